"""The steps by which rules move cards and pieces."""

from typing import Any

from msgspec.structs import force_setattr

from catan_lab.engine import Step, changed, replaced
from catan_lab.model.cards import CHOICE, HIDDEN, Cards, some
from catan_lab.model.fields import read_goods
from catan_lab.model.geometry import Edge
from catan_lab.model.pieces import Piece, Pieces, indexed
from catan_lab.model.state import State


class CardMove(Step):
    """The family of steps that move `cards`, which may be given as a dictionary, or as "2 ore"."""

    def __post_init__(self: Any) -> None:
        if type(self.cards) is not Cards:
            force_setattr(self, "cards", Cards(self.cards))


def _held(state: State, seat: int, cards: Cards) -> Cards:
    """The cards, by the names that they have in the seat's hand."""
    hand = state.hands[seat]
    if hand.covers(cards) or hand.covers(cards := read_goods(state, cards)):
        return cards
    raise ValueError(f"seat {seat} does not hold {cards}.")


class Gain(CardMove):
    """A seat takes cards from the bank, as far as the bank has them."""

    seat: int
    cards: Cards

    def available(self, state: State) -> Cards:
        if state.bank.covers(self.cards):
            return self.cards
        return state.bank & read_goods(
            state, self.cards.without(CHOICE)
        )  # It may only seem short, of a typo.

    def apply(self, state: State) -> State:
        cards = self.available(state)
        hands = replaced(state.hands, self.seat, state.hands[self.seat] + cards)
        return state.replace(hands=hands, bank=state.bank - cards)

    def describe(self, state: State) -> str:
        return f"seat {self.seat} gets {self.available(state)}"


class Pay(CardMove):
    """A seat returns cards to the bank."""

    seat: int
    cards: Cards
    verb: str = "pays"

    def apply(self, state: State) -> State:
        cards = _held(state, self.seat, self.cards)
        hands = replaced(state.hands, self.seat, state.hands[self.seat] - cards)
        return state.replace(hands=hands, bank=state.bank + cards)

    def describe(self, state: State) -> str:
        return f"seat {self.seat} {self.verb} {self.cards}"


class Give(CardMove):
    """Cards pass from one hand to another. If it is `secret`, only those two seats see which."""

    giver: int
    taker: int
    cards: Cards
    secret: bool = False

    def apply(self, state: State) -> State:
        cards = _held(state, self.giver, self.cards)
        hands = replaced(state.hands, self.giver, state.hands[self.giver] - cards)
        return state.replace(hands=replaced(hands, self.taker, hands[self.taker] + cards))

    def describe(self, state: State) -> str:
        cards = str(self.cards).replace(HIDDEN, "card" if self.cards.total() == 1 else "cards")
        return f"seat {self.taker} gets {cards} from seat {self.giver}"

    def seen_by(self, state: State, viewer: int) -> Step:
        if self.secret and viewer not in (self.giver, self.taker):
            return changed(self, cards=some(HIDDEN, self.cards.total()))
        return self


class Place(Step):
    """A piece goes on a vertex or an edge, in place of what was there. None clears the place."""

    place: int | Edge
    piece: Piece | None

    def apply(self, state: State) -> State:
        is_route = isinstance(self.place, tuple)
        pieces: Pieces[Any] = indexed(state.routes if is_route else state.buildings)
        pieces = pieces.having(self.place, self.piece) if self.piece else pieces.without(self.place)
        return state.replace(routes=pieces) if is_route else state.replace(buildings=pieces)


class Announce(Step):
    """A line for the log, which changes nothing."""

    text: str
    says = "{text}"
