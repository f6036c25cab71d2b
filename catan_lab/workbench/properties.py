"""What must hold in any game, whatever its rules. Each property yields its complaints about one case."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from catan_lab.engine import ONLOOKER, Action, Chance, IllegalAction, Question, agenda, legality
from catan_lab.engine.state import State

SAMPLE = 12  # How many of a state's actions are examined closely.


@dataclass(frozen=True)
class Case:
    """A state, and the action that is about to be taken in it. At the end of a game there is none."""

    state: State
    action: Action | None
    seed: int

    def some(self, actions: Iterable[Action]) -> list[Action]:
        """The action to be taken, and a few of these others."""
        others = list(actions)
        chosen = Random(self.seed).sample(others, min(SAMPLE, len(others)))
        return [self.action, *chosen] if self.action else chosen


Property = Callable[[Case], Iterator[str]]


def differing(one: State, other: State) -> str:
    return " and ".join(
        f"state.{name}" for name, value in one.fields().items() if value != getattr(other, name)
    )


def invariants(case: Case) -> Iterator[str]:
    """Every invariant holds."""
    for objection in case.state.ruleset.hooks.objections("invariant", None, case.state):
        yield str(objection)


def chances(case: Case) -> Iterator[str]:
    """Chances are positive, and sum to 1."""
    question = case.state.question
    if isinstance(question, Chance):
        for outcome, weight in question.weights(case.state).items():
            if not hasattr(weight, "denominator") or weight <= 0:
                yield f"“{outcome}” has the weight {weight!r}. A weight is a whole number from 1 up."
        if (total := sum(case.state.chances().values())) != 1:
            yield f"The chances sum to {total}."


def values(case: Case) -> Iterator[str]:
    """States can be hashed, and no action changes the state that it is taken in."""
    state = case.state
    for name, value in state.fields().items():
        try:
            hash(value)
        except TypeError as error:
            yield f"state.{name} holds something that can change ({error}). Use a tuple or a frozenset."
    copy = state.uncached()
    if case.action:
        copy.apply(case.action)
    if copy != state or hash(copy) != hash(state):
        yield f"Taking “{case.action}” changed {differing(copy, state)} in the state before it."


def purity(case: Case) -> Iterator[str]:
    """The rules depend on the state alone: asked twice, they answer alike."""
    state, twin, action = case.state, case.state.uncached(), case.action
    advice = "Keep what a rule remembers in a slot, and leave luck to a Chance step."
    answers = [dict.fromkeys(each.legal_actions()) or each.chances() for each in (state, twin)]
    if [*answers[0].items()] != [*answers[1].items()]:
        odd = sorted(f"“{each}”" for each, _ in answers[0].items() ^ answers[1].items()) or ["their order"]
        yield f"Asked twice about the same state, the rules changed their mind on {odd[0]}. {advice}"
        return
    for tried in case.some(legality.candidates(state)):
        if state.why_not(tried) != twin.why_not(tried):
            yield f"Asked twice about the same state, the rules changed their mind on “{tried}”. {advice}"
    if action and (one := state.apply(action)) != (other := twin.apply(action)):
        yield f"Taken twice in one state, “{action}” gave two values of {differing(one, other)}. {advice}"


def notation(case: Case) -> Iterator[str]:
    """Every action is read back from its notation."""
    state = case.state
    for action in case.some(state.legal_actions() or state.chances()):
        try:
            if (read := legality.read(state, str(action))) != action:
                yield f"The {_spelt_out(action)} is written “{action}”, which reads as {_spelt_out(read)}."
        except IllegalAction as error:
            yield f"The {_spelt_out(action)} is written “{action}”, which is not understood. {error}"


def _spelt_out(action: Action) -> str:
    fields = ", ".join(repr(getattr(action, name)) for name in action.__struct_fields__)
    return f"action {type(action).__name__}({fields})"


def why_not(case: Case) -> Iterator[str]:
    """An action is among `legal_actions()` exactly when `why_not` has nothing against it."""
    state = case.state
    if not isinstance(state.question, Question):
        return
    legal = state.legal_actions()
    # `why_not` takes a listed action on trust, so here the rules are asked about it directly.
    hooks = state.ruleset.hooks
    for action in case.some(legal):
        kind = type(action)
        for objection in (
            *legality.objections_to_kind(state, kind),
            *hooks.objections("forbids", kind, state, action),
        ):
            yield f"“{action}” is a legal action, though a rule objects: {objection}"
    if state.ruleset.is_built_in and state.question.options(state) is None:
        for action in legality.candidates(state):
            if action.listed and action not in legal and legality.is_allowed(state, action):
                yield f"No rule objects to “{action}”, but a shortcut leaves it out of legal_actions()."
    for action in (*case.some(legality.candidates(state)), *case.some(_out_of_place(state))):
        if action.listed and (action in legal) == bool(state.why_not(action)):
            yield f"legal_actions() and why_not disagree on “{action}”."


def _out_of_place(state: State) -> Iterator[Action]:
    """Actions that answer some other question than the open one."""
    accepted = legality.kinds(state)
    for kind in state.ruleset.kinds:
        for _, offer in state.ruleset.hooks["offers", kind] if kind not in accepted else ():
            with suppress(Exception):  # The engine would not ask this rule now, so it need not cope.
                yield from offer(state)


def sentences(case: Case) -> Iterator[str]:
    """Every question and step can be put into words."""
    state = case.state
    assert state.question is not None
    entries = agenda.logged(state, case.action)[1].entries if case.action else []
    yield from not_text([state.question.describe(state)])
    yield from not_text(entry.sentence(viewer) for entry in entries for viewer in (None, ONLOOKER))


def not_text(labels: Iterable[object]) -> Iterator[str]:
    for label in labels:
        if not isinstance(label, str):
            yield f"{label!r} is to be shown as a sentence or label, but it is not text."


def views(case: Case) -> Iterator[str]:
    """A view leaks nothing, and a state sampled from it looks the same."""
    state, rng = case.state, Random(case.seed)
    for viewer in dict.fromkeys((state.seat, rng.choice(state.seats))):
        view = state.seen_by(viewer)
        twin = view.sample(rng)
        if (again := twin.seen_by(viewer)) != view:
            yield f"A state sampled from the view of seat {viewer} has another {differing(view, again)}."
        for objection in state.ruleset.hooks.objections("invariant", None, twin):
            if objection.rule in state.ruleset and state.ruleset[objection.rule].is_built_in:
                yield f"A state sampled from the view of seat {viewer} is impossible. {objection}"
        if viewer == state.to_act:
            yield from _telling_refusals(case, twin)
    yield from _telling_outcomes(state, rng)


def _telling_refusals(case: Case, twin: State) -> Iterator[str]:
    """The twin differs only in what is hidden, so the seat to act must get the same answers in both."""
    state = case.state
    odd = sorted(set(state.legal_actions()) ^ set(twin.legal_actions()), key=str)
    for action in (*odd, *case.some(legality.candidates(state))):
        if (here := state.why_not(action)) != (there := twin.why_not(action)):
            objection = next(o for o in (*here, *there) if (o in here) != (o in there))
            yield (
                f"The ruling on “{action}” depends on what seat {state.seat} cannot see, "
                f"and so gives it away: {objection}"
            )


def _telling_outcomes(state: State, rng: Random) -> Iterator[str]:
    """Two secret outcomes that the log tells in the same words must leave an onlooker with the same view."""
    secret = [outcome for outcome in state.chances() if outcome.seen_by(state, ONLOOKER) != outcome]
    if len(secret) > 1:
        pair = rng.sample(secret, 2)
        afters, logs = zip(*(agenda.logged(state, outcome) for outcome in pair), strict=True)
        told = [[text for entry in log.entries if (text := entry.sentence(ONLOOKER))] for log in logs]
        one, other = (after.seen_by(ONLOOKER) for after in afters)
        if told[0] == told[1] and one != other:
            yield f"An onlooker can tell “{pair[0]}” from “{pair[1]}”, by looking at {differing(one, other)}."


ALWAYS: tuple[Property, ...] = (invariants, chances)  # Quick enough for every state.
SOMETIMES: tuple[Property, ...] = (values, purity, notation, why_not, sentences, views)
