"""Cards, and counted collections of them: a hand, a price, the bank, a deck."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from numbers import Real
from operator import index
from typing import Any

from catan_lab.engine import HIDDEN as HIDDEN
from catan_lab.engine import FrozenMap, Rule, unknown
from catan_lab.engine.display import Shown
from catan_lab.engine.errors import quoted
from catan_lab.model import standard
from catan_lab.model.card_text import counts_in, unreadable

RESOURCES = tuple(good.name for good in standard.GOODS)
COMMODITIES = ("paper", "cloth", "coin")
GOODS = RESOURCES + COMMODITIES
CHOICE = standard.CHOICE

SYNONYMS = {word: good.name for good in standard.GOODS for word in good.synonyms}
SYNONYMS |= {"coins": "coin", "soldier": "knight", "commercial-harbor": "commercial-harbour"}
# What text may name without commas between, when no rule set is at hand to say which cards there are.
COMMON_NAMES = frozenset({
    *GOODS, HIDDEN, CHOICE, "nothing", "knight", "monopoly", "road-building", "year-of-plenty",
    "victory-point", "road", "settlement", "city",
})  # fmt: skip
_new, _fill = dict.__new__, dict.update
RANK = {card: rank for rank, card in enumerate(GOODS)}


@lru_cache(maxsize=1 << 10)
def spelled(card: str | Rule) -> str:
    """The one spelling of a card's name. A declaration, such as a new good, stands for its name."""
    name = re.sub(r"[\s_]+", "-", str(card.name if isinstance(card, Rule) else card).strip().lower())
    return SYNONYMS.get(name, name)


def read_card(card: object, known: Iterable[str] = GOODS, synonyms: Mapping[str, str] = SYNONYMS) -> str:
    word = spelled(card if isinstance(card, Rule) else str(card))
    name = synonyms.get(word, word)
    if name not in known:
        raise unknown("card", card, known)
    return name


class Cards(FrozenMap[str, int], Shown):
    """How many there are of each kind of card. A kind that is lacking counts 0.

    >>> hand = Cards(wood=2, ore=1)
    >>> hand["wool"], hand.total(), str(hand - Cards(wood=1))
    (0, 3, '1 wood, 1 ore')
    """

    __slots__ = ()
    shown_by = "views.reprs.show_cards"

    def __init__(self, cards: Mapping[str, int] | Iterable[str] = (), /, **counts: int) -> None:
        if not hasattr(cards, "items"):
            cards = _counted(cards)
        counted: dict[str, int] = {}
        for card, count in (*cards.items(), *counts.items()):
            name = card if card in RANK else spelled(card)
            counted[name] = counted.get(name, 0) + (count if type(count) is int else _whole(card, count))
        if counted and min(counted.values()) < 0:
            raise ValueError(f"A number of cards cannot be negative: {counted}.")
        dict.__init__(self, {card: counted[card] for card in _ordered(*counted) if counted[card]})

    def __missing__(self, card: str) -> int:
        return 0 if card in RANK else self.get(spelled(card), 0)

    def total(self) -> int:
        """How many cards there are in all."""
        return sum(self.values())

    def elements(self) -> list[str]:
        """Each single card."""
        return [card for card, count in self.items() for _ in range(count)]

    def covers(self, other: Mapping[str, int]) -> bool:
        """Are all of the other's cards among these?"""
        wanted = other if type(other) is Cards else Cards(other)
        for card in wanted:  # noqa: SIM110 (a plain loop is three times as fast here)
            if card not in self or self[card] < wanted[card]:
                return False
        return True

    def __add__(self, other: Mapping[str, int]) -> Cards:
        more = other if type(other) is Cards else Cards(other)
        if not self or not more:
            return self or more
        counts = self.copy()
        for card, count in more.items():
            counts[card] = counts.get(card, 0) + count
        total = _new(Cards)  # The counts are known to be good, so they are not checked again.
        if len(counts) > len(self):
            _fill(total, _ordered(*counts))
        _fill(total, counts)
        return total

    def __sub__(self, other: Mapping[str, int]) -> Cards:
        """What is left without the other's cards. No count goes below zero."""
        counts = self.copy()
        for card, count in (other if type(other) is Cards else Cards(other)).items():
            if (left := counts.get(card, 0) - count) > 0:
                counts[card] = left
            else:
                counts.pop(card, None)
        rest = _new(Cards)
        _fill(rest, counts)
        return rest

    def __and__(self, other: Mapping[str, int]) -> Cards:
        """The cards that both have."""
        return self if type(other) is Cards and other.covers(self) else self - (self - other)

    def __mul__(self, times: int) -> Cards:
        return Cards({card: count * times for card, count in self.items()})

    __rmul__ = __mul__

    def __str__(self) -> str:
        return ", ".join([f"{count} {card}" for card, count in self.items()]) or "nothing"

    def __repr__(self) -> str:
        return f"Cards({dict(self)})"


def _counted(cards: Iterable[str]) -> Mapping[str, int]:
    """The cards in a list or a text. "wood brick" and "2 knight" are two, but "road building" is one."""
    if isinstance(cards, Rule):
        return {cards.name: 1}
    if not isinstance(cards, Iterable):
        raise unreadable(cards)
    counts: dict[str, int] = {}
    for card in [cards] if isinstance(cards, str) else cards:
        is_text = card is cards or (isinstance(card, str) and card[:1].isdigit())
        for name, count in counts_in(card, COMMON_NAMES, spelled) if is_text else [(card, 1)]:
            counts[name] = counts.get(name, 0) + count
    counts.pop("nothing", None)
    return counts


def _whole(card: str, count: Any) -> int:
    if not isinstance(count, Real) or count % 1:
        raise ValueError(f"The number of {card} must be a whole number, not {quoted(count)}.")
    return int(float(count))


@lru_cache(maxsize=1 << 10)
def _ordered(*kinds: str) -> dict[str, int]:
    """Resources and commodities in their usual order, then the rest by name."""
    return dict.fromkeys(sorted(kinds, key=lambda card: (RANK.get(card, len(RANK)), card)), 0)


NOTHING = Cards()


@lru_cache(maxsize=1 << 10)
def some(card: str, count: int = 1) -> Cards:
    """So many cards of one kind."""
    return Cards({card: count})


@lru_cache(maxsize=1 << 10)
def counted(*cards: str) -> Cards:
    """These single cards, or pieces, by kind."""
    return Cards(cards)


def read_cards(cards: Any, known: Iterable[str] = GOODS, synonyms: Mapping[str, str] = SYNONYMS) -> Cards:
    """Cards as people give them: {"wood": 2}, ["wood", "wood"] or "2 wood, 1 ore"."""
    pairs: list[tuple[Any, Any]]
    if isinstance(cards, str):
        pairs = list(counts_in(cards, {*known, *synonyms, *COMMON_NAMES}, spelled))
    elif isinstance(cards, Mapping):
        pairs = list(cards.items())
    elif isinstance(cards, Iterable):
        pairs = [(name, 1) for name in cards]
    else:
        raise unreadable(cards)
    counts: Counter[str] = Counter()
    for name, count in pairs:
        if not hasattr(count, "__index__") or count < 0:
            raise ValueError(f"The number of {name} must be a whole number from 0 up, not {quoted(count)}.")
        if name != "nothing":
            counts[read_card(name, known, synonyms)] += index(count)
    return Cards(counts)
