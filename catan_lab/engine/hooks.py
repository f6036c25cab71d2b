"""The hooks of a list of rules, sorted into the tables that the engine looks things up in."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from catan_lab.engine.actions import Action
from catan_lab.engine.errors import Objection
from catan_lab.engine.guard import Suspect, run_guarded
from catan_lab.engine.pauses import Question
from catan_lab.engine.results import check_for
from catan_lab.engine.rules import Hook, Rule, key_of
from catan_lab.engine.steps import Step

T = TypeVar("T")
Bound = tuple[str, Callable[..., Any]]  # The name that a hook speaks under, and its function.
Functions = tuple[Callable[..., Any], ...]


class Table(dict[Any, T]):
    """A dictionary that works out each entry when it is first needed."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out = work_out

    def __missing__(self, key: Any) -> T:
        return self.setdefault(key, self.work_out(key))


class Hooks(dict[tuple[str, Any], tuple[Bound, ...]]):
    """`hooks[kind, target]` is every hook of that kind for that target, in the order in which they run.

    A class as target includes the hooks of its families, unless they are offers. None means any target.
    """

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.entries = sorted(_entries(rules, None, set()), key=lambda entry: entry[2].order)
        self.explanations: dict[Callable[..., Any], str] = {}  # for a rule that objects with just True
        self.speakers: dict[Callable[..., Any], str] = {}
        self.requirements = Table(lambda action: self.functions("requires", action))
        self.vetoes = Table(lambda action: self.functions("forbids", action))
        self.adjusters = Table(lambda quantity: self.functions("adjusts", quantity))
        self.reactions = Table(lambda step: tuple(dict.fromkeys(self.functions("on", step))))
        self.offered = Table(self._offered)
        self.kinds: tuple[type[Action], ...] = tuple(self.targets("offers"))

    def __missing__(self, key: tuple[str, Any]) -> tuple[Bound, ...]:
        kind, target = key
        inherits = isinstance(target, type) and kind != "offers"
        keys = [key_of(kind, one) for one in (target.__mro__ if inherits else [target]) if one is not None]
        found = self[key] = tuple(
            (speaker, self._runnable(speaker, rule, hook))
            for speaker, rule, hook in self.entries
            if hook.kind == kind and (target is None or hook.key in keys)
        )
        return found

    def _runnable(self, speaker: str, rule: Rule, hook: Hook) -> Callable[..., Any]:
        function = hook.function
        if not rule.is_built_in:
            suspect = Suspect(f"The rule {rule.name}", rule.function, (rule.name,))
            function = partial(run_guarded, function, check_for(hook), suspect)
        self.explanations[function] = rule.doc or f"The rule {rule.name} does not allow it."
        self.speakers[function] = speaker
        return function

    def functions(self, kind: str, target: Any) -> Functions:
        return tuple(function for _, function in self[kind, target])

    def targets(self, kind: str) -> list[Any]:
        """Everything that hooks of this kind are attached to."""
        return [*{hook.key: hook.target for _, _, hook in self.entries if hook.kind == kind}.values()]

    def reacts_to_just(self, step: type[Step]) -> bool:
        """Does a rule react to this very kind of step, and not merely to its family?"""
        return any(hook.kind == "on" and hook.target is step for _, _, hook in self.entries)

    def _offered(self, question: type[Question]) -> tuple[type[Action], ...]:
        """The kinds of action that rules offer and a question accepts."""
        return tuple(filter(question.is_answered_by, self.kinds))

    def is_vetoed(self, state: Any, action: Action) -> bool:
        """Does a rule forbid this action? What its kind `requires` is not asked."""
        for veto in self.vetoes[type(action)]:  # noqa: SIM110 (a plain loop is twice as fast here)
            if veto(state, action):
                return True
        return False

    def objections(self, kind: str, target: type | None, *args: Any) -> Iterator[Objection]:
        """What each test of this kind has against these arguments."""
        for speaker, test in self[kind, target]:
            if verdict := test(*args):
                yield Objection(speaker, self.explanations[test] if verdict is True else str(verdict))


def _entries(rules: Iterable[Rule], group: str | None, seen: set[int]) -> Iterator[tuple[str, Rule, Hook]]:
    for rule in rules:
        if id(rule) not in seen:  # Two groups may share a part.
            seen.add(id(rule))
            speaker = rule.name if rule.parts or group is None else group
            yield from ((speaker, rule, hook) for hook in rule.hooks)
            yield from _entries(rule.parts, rule.name, seen)
