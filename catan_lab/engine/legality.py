"""What may be done now, and why not. Both answers go by the same rules."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from catan_lab.engine import notation
from catan_lab.engine.actions import Action, Outcome, Pass
from catan_lab.engine.errors import IllegalAction, Objection, quoted
from catan_lab.engine.guard import is_ours
from catan_lab.engine.pauses import Chance, Question

if TYPE_CHECKING:
    from catan_lab.engine.state import State

TIMING = "turn_order"  # The name under which the agenda itself objects.


def legal_actions(state: State) -> tuple[Action, ...]:
    """The candidates that no rule objects to."""
    question: Any = state.question
    if not question.asks:
        return ()
    if (options := question.options(state)) is not None:
        legal = (*{action: None for action in options if is_allowed(state, action)},)
    else:
        legal = state.ruleset.menus[type(question)].legal_actions(state)
    return (*legal, Pass()) if question.optional and is_allowed(state, Pass()) else legal


def is_allowed(state: State, action: Action) -> bool:
    """Does no rule object? Whether the action is on offer, and answers the question, is not asked."""
    hooks, kind = state.ruleset.hooks, type(action)
    for requirement in hooks.requirements[kind]:
        if requirement(state, kind):
            return False
    return not hooks.is_vetoed(state, action)


def kinds(state: State) -> tuple[type[Action], ...]:
    question = state.question
    if isinstance(question, Chance):
        return tuple(dict.fromkeys(map(type, question.weights(state))))
    if not isinstance(question, Question):
        return ()
    options = question.options(state)
    found = (
        state.ruleset.hooks.offered[type(question)]
        if options is None
        else (*map(type, options), *question.accepts)
    )
    return tuple(dict.fromkeys((*found, Pass) if question.optional else found))


def candidates(state: State) -> Iterator[Action]:
    """Every action that is put to the rules now, allowed or not."""
    if isinstance(question := state.question, Question):
        yield from question.options(state) or ()
        for kind in kinds(state):
            yield from (action for _, offer in state.ruleset.hooks["offers", kind] for action in offer(state))


def is_possible(state: State, action: object) -> bool:
    """Is this very object among the legal actions, or among the outcomes of chance?"""
    if isinstance(state.question, Chance):
        return isinstance(action, Outcome) and action in state.question.weights(state)
    return action in state.legal_actions()


def read(state: State, action: Action | str) -> Action:
    """The action that is meant. An object goes through its notation too, which checks and tidies it."""
    if not isinstance(action, Action | str):
        raise _not_an_action(action)
    try:
        text = str(action)
    except (TypeError, ValueError) as error:
        raise IllegalAction(f"This {type(action).__name__} has a field of the wrong kind: {error}") from None
    if not state.ruleset.is_built_in and (choice := _choice_spelt(state, text)):
        return choice
    if isinstance(action, str):
        return notation.read(state, text, _kinds_for(state, text))
    is_free_form = notation.WORD in notation.spellings(type(action)).values()
    return action if is_free_form else notation.read(state, text, [type(action)])


def _choice_spelt(state: State, text: str) -> Action | None:
    """A house rule's field may hold any value, such as True or (2, 3). Its text alone cannot tell which."""
    choices = {str(choice): choice for choice in (*candidates(state), *state.chances())}
    typed = notation.loosely(text)
    alike = (choice for words, choice in choices.items() if notation.loosely(words) == typed)
    return choices.get(text) or next(alike, None)


def _kinds_for(state: State, text: str) -> list[type[Action]]:
    """The kinds that may be meant: those that are due or on offer, or else all that the rule set knows."""
    likely = [*kinds(state), *state.ruleset.kinds]
    if notation.first_word(text) in map(notation.verb, likely):
        return likely
    known = [kind for kind in state.ruleset.classes() if issubclass(kind, Action)]
    return [*likely, *(kind for kind in known if not _is_family(kind, known))]


def _is_family(kind: type[Action], known: list[type[Action]]) -> bool:
    """Such as Purchase. A student's subclass of Roll does not make a family of that."""
    if kind in (Action, Outcome):
        return True
    members = [one for one in known if one is not kind and issubclass(one, kind)]
    return "notation" not in vars(kind) and any(is_ours(one) == is_ours(kind) for one in members)


def _not_an_action(given: object) -> TypeError:
    advice = " To take several, write *actions." if isinstance(given, list | tuple) else ""
    if isinstance(given, type) and issubclass(given, Action):
        advice = (
            f" That is a kind of action. Make one: {given.__name__}({', '.join(given.__struct_fields__)})."
        )
    return TypeError(
        f"An action is a text in the notation, or an Action object, not {quoted(given)}.{advice}"
    )


def objections(state: State, action: Action) -> tuple[Objection, ...]:
    if is_possible(state, action):
        return ()
    kind = type(action)
    found = list(objections_to_kind(state, kind))
    if isinstance(state.question, Question) and _is_put_to_vetoes(state, action):
        found += state.ruleset.hooks.objections("forbids", kind, state, action)
    if not found and (kind.listed or isinstance(state.question, Chance)):
        choices = [str(choice) for choice in state.legal_actions() or state.chances() if type(choice) is kind]
        among = f": {', '.join(choices)}" if 0 < len(choices) <= 8 else ""
        offering = [rule for rule, _ in state.ruleset.hooks["offers", kind]] or [TIMING]
        found.append(Objection(offering[0], f"“{action}” is not among the possibilities{among}."))
    return tuple(found)


def objections_to_kind(state: State, kind: type[Action]) -> Iterator[Objection]:
    question = state.question
    assert question is not None
    if state.is_over:
        result = "it is a tie" if state.winner is None else f"seat {state.winner} has won"
        yield Objection(TIMING, f"The game is over: {result}.")
    elif _is_foreign(state, kind):
        yield Objection(TIMING, f"“{notation.verb(kind)}” is no part of this game: no rule offers it.")
        return
    elif kind not in kinds(state):
        yield Objection(TIMING, f"“{notation.verb(kind)}” is not possible now: {question.describe(state)}.")
    if isinstance(question, Question):
        yield from state.ruleset.hooks.objections("requires", kind, state, kind)


def _is_put_to_vetoes(state: State, action: Action) -> bool:
    """In a game from nothing no spelling checks a field, so a veto is spared a square that does not exist."""
    if state.ruleset.is_blank and type(action).listed:
        return action in candidates(state) or type(action) is Pass
    return not _is_foreign(state, type(action))


def _is_foreign(state: State, kind: type[Action]) -> bool:
    """Would this be the time for such an action, if only the rule set had it?"""
    question = state.question
    is_due = isinstance(question, Question) and question.is_answered_by(kind)
    return is_due and kind not in state.ruleset.kinds and kind not in kinds(state)


def objections_to_family(state: State, family: type[Action]) -> tuple[Objection, ...]:
    """The objections to a kind of action. To a family of kinds there are none while one kind is open."""
    if not issubclass(family, Action):
        raise _not_an_action(family)
    known = (*kinds(state), *state.ruleset.kinds)
    members = [] if family in known else [kind for kind in known if issubclass(kind, family)]
    found = [tuple(objections_to_kind(state, kind)) for kind in members or [family]]
    return tuple(dict.fromkeys(chain(*found))) if all(found) else ()


def accepted(state: State, action: Action | str) -> Action:
    """The action that is meant, if it is allowed."""
    legal = state.legal_actions()
    try:
        return legal[legal.index(action)]
    except ValueError:
        pass  # It may be a text, an outcome, or of a kind that is not listed.
    action = read(state, action)
    if found := objections(state, action):
        reasons = "".join(f"\n  - {objection}" for objection in found)
        raise IllegalAction(f"“{action}” is not allowed:{reasons}{_on_chance(state, action)}", found)
    return action


def _on_chance(state: State, refused: Action) -> str:
    """Advice for one who expected chance to be settled when it was not, or the other way round."""
    if isinstance(state.question, Chance) and not isinstance(refused, Outcome):
        return "\nOnly a Game settles chance. A state needs to be given one of its `chances()`."
    if isinstance(state.question, Question) and isinstance(refused, Outcome):
        return (
            "\nGive an outcome in the same call as the action that leads to it, or a Game settles it first."
        )
    return ""
