"""A rule set is a list of rules. A variant is a difference between two lists."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial, reduce
from numbers import Integral
from typing import Any

from catan_lab.engine.actions import Action
from catan_lab.engine.classes import classes_in
from catan_lab.engine.display import Shown
from catan_lab.engine.errors import quoted, unknown
from catan_lab.engine.hooks import Hooks, Table
from catan_lab.engine.listing import menu_for
from catan_lab.engine.quantities import Option
from catan_lab.engine.rules import Rule, calling_module, checked, imported
from catan_lab.engine.slots import AnySlot
from catan_lab.engine.values import FrozenMap, Record

Change = tuple[str, ...]  # ("with", name), ("without", name) or ("replace", old name, new name)
MAX_PLAYERS = 100


class Library(dict[str, Rule]):
    """The rules that a rule set may borrow by name. Keep it in a variable called LIBRARY."""

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        self.module = calling_module()
        for rule in rules:
            for part in rule.walk():
                self.setdefault(part.name, part)

    @cached_property
    def classes(self) -> tuple[type[Record], ...]:
        return classes_in(self.values())

    def __reduce__(self) -> tuple[Any, ...]:
        return imported, (self.module, "LIBRARY")


LIBRARY = Library()  # A game from nothing borrows nothing.


class Ruleset(Shown):
    """A list of rules with a name. It never changes: each method returns a new rule set."""

    shown_by = "views.reprs.show_ruleset"

    def __init__(
        self,
        name: str,
        rules: Iterable[Rule],
        options: Mapping[str, Any] | None = None,
        changes: tuple[Change, ...] = (),
        players: int | None = None,
        library: Library = LIBRARY,
    ) -> None:
        self.name = name
        self.rules = tuple(map(checked, rules))
        self.options = FrozenMap(options or {})
        self.changes = changes  # How it differs from the rule set called `name`.
        self.players = players  # Only a game from nothing has a fixed number.
        self.is_blank = players is not None
        self.library = library
        self.hooks = Hooks(self.rules)
        self.by_name: dict[str, Rule] = {}
        for rule in self.walk():
            self.by_name.setdefault(rule.name, rule)  # A group may share its name with its main part.
        self.is_built_in = not self.is_blank and all(rule.is_built_in for rule in self.walk())
        # A shortcut cannot know what a house rule changes, so then none is taken.
        self.menus = Table(partial(menu_for, self.hooks, self.by_name if self.is_built_in else {}))
        self.house_runs = 0  # How often a house rule has run. The cache keeps nothing while this goes up.

    def with_rule(self, *rules: Rule | str) -> Ruleset:
        """Add rules at the end. A built-in one may be given by name. Yours replaces yours of that name."""
        new = [self._rule(rule) for rule in rules]
        _refuse_shared_names(new)
        result = reduce(Ruleset._adding, new, self)
        if self.is_blank and not self.rules:  # These rules are the game itself, and no change to it.
            result = result.named(self.name)
        return result._checked()

    def without(self, *rules: Rule | str) -> Ruleset:
        """Leave out rules, whole groups or parts of groups."""
        return reduce(Ruleset._dropping, map(_name, rules), self)._checked()

    def replace(self, name: Rule | str, rule: Rule | str) -> Ruleset:
        """Put a rule in the place of another."""
        return self._swapping(_name(name), self._rule(rule))._checked()

    def with_options(self, **options: Any) -> Ruleset:
        """Set some of the `available_options`."""
        values = dict(self.options)
        for name, value in options.items():
            if name not in self.available_options:
                raise unknown(f"option of {self.name} called", name, self.available_options)
            values[name] = self.available_options[name].accept(value, self)
            if values[name] == self.available_options[name].default:
                del values[name]
        return self._but(options=values)._checked()

    def with_changes(self, changes: Iterable[Sequence[str]], house: Mapping[str, Rule]) -> Ruleset:
        """Make another rule set's `changes` to this one. `house` has the rules that are not built in."""
        result = self
        for change in changes:
            match change:
                case ["with", name]:
                    result = result._adding(self._rule(house.get(name, name)))
                case ["without", name]:
                    result = result._dropping(name)
                case ["replace", old, new]:
                    result = result._swapping(old, self._rule(house.get(new, new)))
                case _:
                    raise ValueError(f"{quoted(change)} is not a change to the rules.")
        return result._checked()

    def named(self, name: str) -> Ruleset:
        """The same rules, as a rule set in its own right."""
        return self._but(name=name, changes=())

    def borrowing_from(self, library: Library) -> Ruleset:
        return self._but(library=library)

    def _rule(self, rule: Rule | str) -> Rule:
        if isinstance(rule, str) and rule not in self.library:
            raise unknown("built-in rule", rule, self.library)
        return self.library[rule] if isinstance(rule, str) else checked(rule)

    def _adding(self, rule: Rule) -> Ruleset:
        old = self.by_name.get(rule.name)
        if old is None and (rival := self.rival_of(rule)):
            return self._swapping(rival.name, rule)
        if old is None:
            return self._changed((*self.rules, rule), "with", rule.name)
        if old is not rule and old.is_built_in:
            raise ValueError(
                f"{self.name} already has a rule called {rule.name!r}. "
                f"Give yours another name, or use .replace({rule.name!r}, ...)."
            )
        return self if old is rule else self._but(rules=_swap(self.rules, rule.name, rule))

    def _dropping(self, name: str) -> Ruleset:
        rival = self.rival_of(self.library[name]) if name in self.library and name not in self else None
        if rival and ("replace", name, rival.name) in self.changes:
            return self  # It went when its rival came.
        return self._changed(_swap(self.rules, self[name].name, None), "without", name)

    def _swapping(self, name: str, new: Rule) -> Ruleset:
        old = self[name]
        if new.name != old.name and new.name in self:
            raise ValueError(f"{self.name} already has a rule called {new.name!r}.")
        return self._changed(_swap(self.rules, old.name, new), "replace", old.name, new.name)

    def _changed(self, rules: Iterable[Rule], *change: str) -> Ruleset:
        changed = self._but(rules=rules, changes=(*self.changes, change))
        _refuse_shared_names(rule for rule in changed.walk() if not rule.is_built_in)
        return changed

    def _but(self, **changes: Any) -> Ruleset:
        return Ruleset(**self._parts() | changes)

    def _parts(self) -> dict[str, Any]:
        names = ("name", "rules", "options", "changes", "players", "library")
        return {name: getattr(self, name) for name in names}

    def _checked(self) -> Ruleset:
        for rule in self.walk():
            for hook in rule.hooks:
                if hook.kind == "clashes" and (verdict := hook.function(self)):
                    reason = rule.doc if verdict is True else verdict
                    raise ValueError(f"{self.title} cannot be played. {reason}")
        return self

    def rival_of(self, rule: Rule) -> Rule | None:
        """The rule here that settles the same matter in another way, if there is one."""
        rivals = (one for one in self.walk() if one.name == rule.instead_of or one.instead_of == rule.name)
        return next((rival for rival in rivals if rule.is_built_in or rival.name == rule.instead_of), None)

    def walk(self) -> Iterator[Rule]:
        """Every rule, the parts of groups included."""
        for rule in self.rules:
            yield from rule.walk()

    @cached_property
    def slots(self) -> tuple[AnySlot[Any], ...]:
        """Its slots, each once."""
        return tuple(dict.fromkeys(rule for rule in self.walk() if isinstance(rule, AnySlot)))

    def classes(self) -> tuple[type[Record], ...]:
        """The classes of step and value that its rules use, and then those of the rules it could borrow."""
        house = classes_in(rule for rule in self.walk() if not rule.is_built_in)
        return tuple(dict.fromkeys((*house, *(self.library.classes or classes_in(self.rules)))))

    @cached_property
    def available_options(self) -> dict[str, Option[Any]]:
        """The keywords that this rule set takes, each with its default and explanation."""
        return {rule.name: rule for rule in self.walk() if isinstance(rule, Option)}

    @cached_property
    def settings(self) -> dict[str, Any]:
        """The value of every option. A variant changes a default with an option of the same name."""
        return {name: option.default for name, option in self.available_options.items()} | self.options

    @property
    def kinds(self) -> tuple[type[Action], ...]:
        """The kinds of action that some rule offers."""
        return self.hooks.kinds

    @property
    def title(self) -> str:
        """Its name with its changes, such as "base + two_rolls - distance"."""
        forms = {"with": "+ {0}", "without": "- {0}", "replace": "with {1} for {0}"}
        return " ".join([self.name, *(forms[how].format(*names) for how, *names in self.changes)])

    def __getitem__(self, name: str) -> Rule:
        if name not in self.by_name:
            raise unknown(f"rule in {self.name} called", name, self.by_name)
        return self.by_name[name]

    def __contains__(self, rule: Rule | str) -> bool:
        return _name(rule) in self.by_name

    def __iter__(self) -> Iterator[Rule]:
        return iter(self.rules)

    def __len__(self) -> int:
        return len(self.rules)

    @cached_property
    def _essence(self) -> tuple[Any, ...]:
        return self.options, self.players, *(rule for rule in self.walk() if not rule.parts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self._essence == other._essence

    def __hash__(self) -> int:
        return hash((self.options, len(self._essence)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, tuple(self._parts().values())

    def __repr__(self) -> str:
        return f"<rule set {self.title}: {', '.join(rule.name for rule in self.rules)}>"


def blank(name: str, players: int) -> Ruleset:
    """A rule set with no rules, for a game of your own. Add them with `with_rule`, from `@on(Started)` on."""
    if not isinstance(name, str) or not name.strip():
        raise ValueError(f"A game's name comes first, as in blank('pig', players=2), not {quoted(name)}.")
    if not isinstance(players, Integral) or isinstance(players, bool) or not 0 < int(players) <= MAX_PLAYERS:
        raise ValueError(f"players must be a whole number from 1 to {MAX_PLAYERS}, not {quoted(players)}.")
    return Ruleset(name, (), players=int(players))


def _name(rule: Rule | str) -> str:
    if isinstance(rule, Rule):
        return rule.name
    return rule if isinstance(rule, str) else checked(rule).name


def _refuse_shared_names(rules: Iterable[Rule]) -> None:
    seen: dict[str, Rule] = {}
    for rule in rules:
        first = seen.setdefault(rule.name, rule)
        if rule not in first.walk():
            raise ValueError(f"Two different rules are called {rule.name!r}. Give each a name of its own.")


def _swap(rules: Iterable[Rule], name: str, new: Rule | None) -> Iterator[Rule]:
    """The rules, with the one called `name` exchanged or dropped, however deep it lies."""
    for rule in rules:
        if rule.name == name:
            yield from [new] if new else []
        elif any(part.name == name for part in rule.walk()):
            yield rule.with_parts(_swap(rule.parts, name, new))
        else:
            yield rule
