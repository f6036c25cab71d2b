"""What a player may know: how many cards the others hold, but not which."""

from collections.abc import Sequence
from random import Random

from catan_lab.engine import group, guesses, hides, quantity
from catan_lab.model import HIDDEN, NOTHING, Cards, State, bank_stock, some
from catan_lab.model.cards import counted
from catan_lab.rules.base.island import shuffled


def face_down(cards: Cards) -> Cards:
    """The cards as another seat sees them: only their number shows."""
    return some(HIDDEN, cards.total()) if cards else cards


def only_own(holdings: Sequence[Cards], viewer: int) -> tuple[Cards, ...]:
    """Each seat's cards, with all but the viewer's face down."""
    return tuple([cards if seat == viewer else face_down(cards) for seat, cards in enumerate(holdings)])


def turn_up(holdings: Sequence[Cards], among: Cards, rng: Random) -> tuple[Cards, ...]:
    """Deal a real card for each face-down one. `among` is all the cards that these holdings share."""
    pile = shuffled((among - sum(holdings, NOTHING)).elements(), rng)

    def dealt(cards: Cards) -> Cards:
        hidden = cards[HIDDEN]
        return cards - some(HIDDEN, hidden) + counted(*sorted([pile.pop() for _ in range(hidden)]))

    return tuple([dealt(cards) if HIDDEN in cards else cards for cards in holdings])


@quantity
def revealed(state: State, viewer: int) -> tuple[Cards, ...]:
    """For each seat, the cards in its hand that are on show to this viewer."""
    return (NOTHING,) * len(state.seats)


@hides
def hide_hands(state: State, viewer: int) -> dict[str, object]:
    """Other players' hands are face down, apart from what a rule reveals."""
    hands = list(state.hands)
    for seat, shown in enumerate(revealed.fold(state, viewer)):
        if seat != viewer:
            hand = hands[seat]
            hands[seat] = face_down(hand - shown) + (shown & hand) if shown else face_down(hand)
    return {"hands": tuple(hands)}


@guesses
def guess_hands(view: State, rng: Random) -> dict[str, object]:
    """The cards that are neither in the bank nor in sight are in the other hands."""
    return {"hands": turn_up(view.hands, bank_stock(view) - view.bank, rng)}


secret_hands = group(
    "secret_hands", "You see how many cards the others hold, but not which.", hide_hands, guess_hands
)
