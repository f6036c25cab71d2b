"""Listing the legal actions: of each kind, every candidate that is offered, less those that are vetoed."""

from collections.abc import Callable, Container
from typing import Any

from msgspec import Struct

from catan_lab.engine.actions import Action
from catan_lab.engine.cache import cached

Functions = tuple[Callable[..., Any], ...]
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


def lister(offers: Functions, vetoes: Functions) -> Lister:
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


def kept_by_seat(unopposed: Lister) -> Lister:
    """For a kind whose list seldom changes."""
    for_seat = cached(lambda state, _seat: unopposed(state))
    return lambda state: for_seat(state, state.seat)
