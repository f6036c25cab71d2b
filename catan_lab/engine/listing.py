"""Listing the legal actions: of each kind, every candidate that is offered, less those that are vetoed."""

from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any

from msgspec import Struct

from catan_lab.engine.actions import Action
from catan_lab.engine.cache import cached
from catan_lab.engine.hooks import Functions, Hooks
from catan_lab.engine.pauses import Question
from catan_lab.engine.rules import Rule

Lister = Callable[[Any], tuple[Action, ...]]


class Listing(Struct, frozen=True):
    """A kind of action, what must hold for any of it, and how to list those that no rule vetoes."""

    kind: type[Action]
    requirements: Functions
    unopposed: Lister


class Menu(Struct, frozen=True):
    """The kinds of action that may answer a question, and perhaps a shortcut that rules some of them out."""

    listings: list[Listing]
    rule_out: Callable[[Any], Container[type]] | None

    def legal_actions(self, state: Any) -> tuple[Action, ...]:
        """This is the engine's busiest code, hence the plain loops."""
        legal: tuple[Action, ...] = ()
        hopeless = self.rule_out(state) if self.rule_out else ()
        for listing in self.listings:
            if listing.kind not in hopeless:
                for requirement in listing.requirements:
                    if requirement(state, listing.kind):
                        break
                else:
                    legal += listing.unopposed(state)
        return legal


def menu_for(hooks: Hooks, rules: Mapping[str, Rule], question: type[Question]) -> Menu:
    """A question's menu. A shortcut is taken if it is among these `rules`, with all that it stands for."""
    listings = [_listing(hooks, rules, kind) for kind in hooks.offered[question] if kind.listed]
    rule_out, _ = next(_shortcuts(rules, "rules_out", question), (None, ()))
    return Menu(listings, rule_out)


def _listing(hooks: Hooks, rules: Mapping[str, Rule], kind: type[Action]) -> Listing:
    for shortcut, done in _shortcuts(rules, "shortcut", kind):
        if _knows_enough(hooks, kind, done):
            requirements = tuple(one for one in hooks.requirements[kind] if one not in done)
            vetoes = tuple(one for one in hooks.vetoes[kind] if one not in done)
            return Listing(kind, requirements, _lister((shortcut,), vetoes) if vetoes else shortcut)
    lister = _lister(hooks.functions("offers", kind), hooks.vetoes[kind])
    return Listing(kind, hooks.requirements[kind], _kept_by_seat(lister) if kind.seldom_changes else lister)


def _lister(offers: Functions, vetoes: Functions) -> Lister:
    def unopposed(state: Any) -> tuple[Action, ...]:
        found: dict[Action, None] = {}  # A set that keeps its order.
        for offer in offers:
            for action in offer(state):
                for veto in vetoes:
                    if veto(state, action):
                        break
                else:
                    found[action] = None
        return tuple(found)

    return unopposed


def _kept_by_seat(lister: Lister) -> Lister:
    @cached
    def for_seat(state: Any, _seat: int) -> tuple[Action, ...]:
        return lister(state)

    return lambda state: for_seat(state, state.seat)


def _shortcuts(rules: Mapping[str, Rule], how: str, target: type) -> Iterator[tuple[Any, set[object]]]:
    """Each shortcut whose rules are all here, the last first, with the functions of those rules."""
    for rule in reversed([*rules.values()]):
        for hook in rule.hooks:
            if hook.kind == how and hook.target is target and rules.keys() >= set(hook.stands_for):
                yield hook.function, {rules[name].function for name in hook.stands_for}


def _knows_enough(hooks: Hooks, kind: type[Action], done: set[object]) -> bool:
    """Would a shortcut that does the work of these functions miss nothing?"""
    if not done.issuperset(hooks.functions("offers", kind)):
        return False  # Another rule offers more.
    # A ship may move to where a new one could go, so that shortcut lists new ships on the way. Nobody puts
    # those to the remaining vetoes afterwards, and so there must be none.
    on_the_way = [one for one in hooks.kinds if one is not kind and done & {*hooks.functions("offers", one)}]
    return all(done.issuperset(hooks.vetoes[one]) for one in on_the_way)
