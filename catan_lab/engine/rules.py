"""A rule is a small named function. A decorator says which of the engine's questions it answers."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from importlib import import_module
from typing import Any, NamedTuple, Protocol, Self

from catan_lab.engine.actions import Action, Outcome
from catan_lab.engine.display import Shown
from catan_lab.engine.errors import quoted
from catan_lab.engine.guard import is_our_module
from catan_lab.engine.pauses import Skipped
from catan_lab.engine.steps import Step
from catan_lab.engine.values import Record

Verdict = str | Record | bool | None  # To object: True, a sentence, or a Record that prints as one.
NAMED_TARGETS = ("offers", "requires", "forbids", "adjusts", "on")  # Their target is a class or a quantity.


class Named(Protocol):
    name: str


class Hook(NamedTuple):  # No Record: its function may lead back to its rule, a cycle that must be collected.
    """Where a function is plugged in: its `kind` is a decorator's name, and its `target` the argument."""

    kind: str
    target: Any  # A class, a quantity or a word.
    function: Callable[..., Any]
    order: int = 0
    stands_for: tuple[str, ...] = ()  # For a shortcut: the rules whose work it does.

    @property
    def key(self) -> str:
        return key_of(self.kind, self.target)


def key_of(kind: str, target: Any) -> str:
    """What a hook is filed under: its target's module and name.

    Running a cell again makes a new class, which keeps the old one's hooks. But a student's `Produced` or
    `payout` is not ours.
    """
    if isinstance(target, type):
        return f"{target.__module__}.{target.__name__}"
    if isinstance(target, str) and kind in NAMED_TARGETS:
        raise TypeError(f"A hook of the kind {kind!r} needs the class or quantity itself, not {target!r}.")
    return target if isinstance(target, str) else str(target.key)


class Rule(Shown):
    """A name, an explanation and some hooks. A group is a rule that is made of other rules, its `parts`."""

    shown_by = "views.reprs.show_rule"
    # What a rule says of itself, with `@optional` or the keywords of `group`:
    optional = False  # A game can do without it.
    lendable = False  # Any game can borrow it...
    needs = ""  # ...if it has the rule of this name.
    instead_of = ""  # The rule that settles the same matter in another way. Adding one drops the other.

    def __init__(
        self,
        name: str,
        doc: str,
        hooks: Iterable[Hook] = (),
        parts: Iterable[Rule] = (),
        function: Callable[..., Any] | None = None,
        module: str = "",
    ) -> None:
        self.name = name
        self.doc = " ".join(doc.split())
        self.hooks = tuple(hooks)
        self.parts = tuple(parts)
        self.function = function
        self.module = str(function.__module__) if function else module
        self.is_built_in = is_our_module(self.module)

    @classmethod
    def of(cls, function: Callable[..., Any], *hooks: Hook) -> Self:
        """The rule that takes its name from a function, and its explanation from the docstring."""
        if not hasattr(function, "__name__"):
            raise TypeError(f"A rule takes its name from a function, and {quoted(function)} has none.")
        return cls(function.__name__, function.__doc__ or "", hooks, function=function)

    @property
    def line(self) -> int | None:
        """Where a house rule starts, in its file or cell."""
        codes = [code for rule in self.walk() if (code := getattr(rule.function, "__code__", None))]
        return codes[0].co_firstlineno if codes and not self.is_built_in else None

    @property
    def source(self) -> str:
        """The code of this rule and of its parts."""
        return "\n\n".join(_source(rule.function) for rule in self.walk() if rule.function)

    def walk(self) -> Iterator[Rule]:
        """This rule and every rule inside it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def with_parts(self, parts: Iterable[Rule]) -> Rule:
        """A copy of this group, made of other parts."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), parts=tuple(parts))
        return copy

    def __call__(self, *args: Any, **named: Any) -> Any:
        if self.function is None:
            raise TypeError(f"{self.name} has no function of its own to call.")
        return self.function(*args, **named)

    def __repr__(self) -> str:
        return f"<rule {self.name}: {self.doc}>"

    def __deepcopy__(self, _memo: object = None) -> Rule:
        return self  # A rule only equals itself.

    __copy__ = __deepcopy__

    def __reduce_ex__(self, protocol: Any) -> Any:
        # A module's rules travel by name, and so stay the same objects. A notebook cannot be imported.
        if self.module != "__main__" and self.module in sys.modules:
            for name, value in vars(sys.modules[self.module]).items():
                if value is self:
                    return imported, (self.module, name)
            for name, value in vars(sys.modules[self.module]).items():
                if isinstance(value, Rule) and self in (inside := [*value.walk()]):
                    return imported_part, (self.module, name, inside.index(self))
        return super().__reduce_ex__(protocol)


def imported(module: str, name: str) -> Any:
    return getattr(import_module(module), name)


def imported_part(module: str, name: str, number: int) -> Any:
    return [*imported(module, name).walk()][number]


def _source(function: Callable[..., Any]) -> str:
    try:
        return inspect.getsource(function)
    except (OSError, TypeError):
        return f"# The source of {function.__name__} is not available.\n"


def calling_module() -> str:
    """The name of the module that called the caller."""
    return str(sys._getframe(2).f_globals.get("__name__", ""))


def group(
    name: str,
    doc: str,
    *parts: Rule,
    optional: bool = False,
    lendable: bool = False,
    needs: str = "",
    instead_of: str = "",
) -> Rule:
    """One rule made of several. Objections and the log use the group's name."""
    rule = Rule(name, doc, parts=map(checked, parts), module=calling_module())
    rule.optional, rule.lendable, rule.needs, rule.instead_of = optional, lendable, needs, instead_of
    return rule


def optional(lendable: bool = False, needs: str = "", instead_of: str = "") -> Callable[[Rule], Rule]:
    """Marks a rule that a game can do without, or can exchange for the one that it stands `instead_of`."""

    def mark(rule: Rule) -> Rule:
        rule.optional, rule.lendable, rule.needs, rule.instead_of = True, lendable, needs, instead_of
        return rule

    return mark


def checked(rule: object) -> Rule:
    if isinstance(rule, list | tuple):
        raise TypeError(f"A {type(rule).__name__} is not a rule. Give them one by one, or write *rules.")
    if isinstance(rule, type) and issubclass(rule, Step):
        raise TypeError(f"{rule.__name__} is a class, not a rule. Leave it out of the list.")
    if isinstance(inner := getattr(rule, "__wrapped__", None), Rule):
        raise TypeError(f"{inner.name} is no longer a rule: a rule's own decorator must be the topmost.")
    if not isinstance(rule, Rule):
        name = getattr(rule, "__name__", quoted(rule))
        raise TypeError(
            f"{name} is not a rule. Give its function a decorator such as @forbids(...) or @on(...)."
        )
    return rule


def _hook(
    kind: str, target: object = "", order: int = 0, stands_for: tuple[str, ...] = ()
) -> Callable[[Callable[..., Any]], Rule]:
    def decorate(function: Callable[..., Any]) -> Rule:
        others: tuple[Hook, ...] = ()
        if isinstance(function, Rule) and function.function:  # Decorators may be stacked.
            others, function = function.hooks, function.function
        return Rule.of(function, Hook(kind, target, function, order, stands_for), *others)

    return decorate


def _class(kind: object, decorator: str) -> type:
    if isinstance(kind, Rule):
        kind = getattr(kind, "kind", kind)  # A new piece, or a turn action, stands for its class.
    if not isinstance(kind, type):
        raise TypeError(f"Write @{decorator}(Kind), with a class of action or event, not {kind!r}.")
    name, is_choice = kind.__name__, issubclass(kind, Action) and not issubclass(kind, Outcome)
    if decorator == "on" and (not issubclass(kind, Step) or kind.waits or kind is Skipped):
        raise TypeError(f"@on({name}) would never run: rules react to actions and events, and it is neither.")
    if decorator != "on" and (issubclass(kind, Step) or decorator == "offers") and not is_choice:
        raise TypeError(f"@{decorator}({name}) would never run: no player chooses it. React to it with @on.")
    return kind


def offers(kind: type[Action]) -> Callable[[Callable[[Any], Iterable[Action]]], Rule]:
    """`rule(state)` gives candidate actions of this kind. All rules' candidates are pooled."""
    return _hook("offers", _class(kind, "offers"))


def requires(kind: type[Action]) -> Callable[[Callable[[Any, Any], Verdict]], Rule]:
    """`rule(state, kind)` objects to a whole kind of action at once, with True or a sentence."""
    return _hook("requires", _class(kind, "requires"))


def forbids(kind: type) -> Callable[[Callable[[Any, Any], Verdict]], Rule]:
    """`rule(state, action)` objects to one action, with True or a sentence. Any one rule vetoes."""
    return _hook("forbids", _class(kind, "forbids"))


def shortcut(kind: type[Action], *rules: str) -> Callable[[Callable[[Any], tuple[Action, ...]]], Rule]:
    """`rule(state)` lists just the actions that these rules would offer and allow, only sooner.

    It is taken while all of them are in the game. With a house rule in it none is, and every rule is asked.
    """
    return _hook("shortcut", _class(kind, "shortcut"), stands_for=rules)


def rules_out(question: type[Step], *rules: str) -> Callable[[Callable[[Any], Container[type]]], Rule]:
    """A shortcut too: `rule(state)` gives kinds of action that these rules are sure to refuse as answers."""
    return _hook("rules_out", question, stands_for=rules)


def adjusts(quantity: Named, order: int = 0) -> Callable[[Callable[..., Any]], Rule]:
    """`rule(state, value, ...)` returns a quantity's new value, which the next rule adjusts in turn."""
    if not hasattr(quantity, "explain"):
        raise TypeError(f"Write @adjusts(quantity), with a quantity of the game, not {quantity!r}.")
    return _hook("adjusts", quantity, order)


def on(kind: type[Step], order: int = 0) -> Callable[[Callable[[Any, Any], Iterable[Step] | None]], Rule]:
    """`rule(state, step)` yields the steps that follow. Rules react by `order`, then as they are listed."""
    return _hook("on", _class(kind, "on"), order)


def invariant(function: Callable[[Any], Verdict]) -> Rule:
    """`rule(state)` complains, with True or a sentence, of a state that should never arise."""
    return _hook("invariant")(function)


def clashes(function: Callable[[Any], Verdict]) -> Rule:
    """`rule(rules)` objects, with True or a sentence, to a rule set in which it cannot work."""
    return _hook("clashes")(function)


def hides(function: Callable[[Any, int], Mapping[str, Any]]) -> Rule:
    """`rule(state, viewer)` gives the fields that look different to that seat."""
    return _hook("hides")(function)


def guesses(function: Callable[[Any, Any], Mapping[str, Any] | Iterable[Step]]) -> Rule:
    """`rule(view, rng)` yields a `slot.set(...)` for each hidden value, in a way that fits the view."""
    return _hook("guesses")(function)


def arranges(keyword: str = "", order: int = 0) -> Callable[[Callable[..., Any]], Rule]:
    """`rule(state, value)` returns a set-up position with one keyword applied.

    Without a keyword, `rule(state)` adds the last touches to every set-up position.
    """
    return _hook("arranges", keyword, order)


def reads(function: Callable[[Any, int], Any]) -> Rule:
    """`rule(state, seat)` becomes an attribute of each player, under the rule's name."""
    return _hook("reads", function.__name__)(function)
