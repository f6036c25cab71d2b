"""The development deck: buying a card, keeping it secret, and when one may be played.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from collections.abc import Iterable, Mapping
from random import Random

from catan_lab.engine import (
    Chance,
    SeatSlot,
    Set,
    Slot,
    Step,
    Steps,
    cached,
    changed,
    forbids,
    group,
    guesses,
    hides,
    invariant,
    offers,
    on,
    replaced,
    requires,
)
from catan_lab.model import HIDDEN, NOTHING, BuyCard, Cards, Draw, PlayCard, State, card_stock, some
from catan_lab.rules.base.costs import card_price
from catan_lab.rules.base.narrowing import in_force
from catan_lab.rules.base.secrecy import only_own, turn_up
from catan_lab.rules.base.turns import TurnStarted

played = SeatSlot("played", NOTHING, "The cards that a seat has played. They never return to the deck.")
fresh = SeatSlot("fresh", NOTHING, "The cards that a seat has drawn in this turn.")
card_played = Slot("card_played", False, "Has a card been played in this turn?")


def deck(state: State) -> Cards:
    """The deck is a bag of unknown order: every card that is neither held nor played."""
    return _deck_as_seen(state, state.viewer)


@cached
def _deck_as_seen(state: State, viewer: int | None) -> Cards:
    left = card_stock(state) - sum(filter(None, (*state.cards, *played.all(state))), NOTHING)
    if viewer is None:
        return left
    return some(HIDDEN, left.total() - sum(cards.get(HIDDEN, 0) for cards in state.cards))


class CardDrawn(Step):
    """A card joins those that a seat holds. Nobody else sees which."""

    seat: int
    card: str

    def apply(self, state: State) -> State:
        return state.replace(cards=replaced(state.cards, self.seat, state.cards[self.seat] + some(self.card)))

    def describe(self, state: State) -> str:
        return f"seat {self.seat} draws {'a' if self.card == HIDDEN else f'the {self.card}'} card"

    def seen_by(self, state: State, viewer: int) -> Step:
        return self if viewer == self.seat else changed(self, card=HIDDEN)


class CardEarned(Step):
    """A seat may draw a card for free, from whatever deck the game has."""

    seat: int


class TopCard(Chance):
    """A seat draws the top card of the development deck."""

    says = "seat {seat} must draw a development card"

    def weights(self, state: State) -> Mapping[Draw, int]:
        return {Draw(card): count for card, count in deck(state).items()}

    def then(self, state: State, draw: Draw) -> Steps:
        yield CardDrawn(self.seat, draw.card)


@offers(BuyCard)
def may_buy(state: State) -> list[BuyCard]:
    """Development cards are for sale."""
    return [BuyCard()]


@forbids(BuyCard)
def cards_remain(state: State, _: BuyCard) -> bool:
    """The deck is empty."""
    return not deck(state)


@on(BuyCard)
@on(CardEarned)
def draw_one(state: State, cause: BuyCard | CardEarned) -> Steps:
    """Whoever buys or earns a card draws one at random."""
    yield TopCard(cause.seat if isinstance(cause, CardEarned) else state.seat)


@offers(PlayCard)
def any_card_held(state: State) -> Iterable[PlayCard]:
    """You may play the cards that you hold."""
    return map(PlayCard, state.cards[state.seat] if in_force(state, hold_the_card) else card_stock(state))


@forbids(PlayCard)
def hold_the_card(state: State, play: PlayCard) -> str | None:
    """You can only play a card that you hold."""
    return None if state.cards[state.seat][play.card] else f"You have no {play.card} card."


@on(PlayCard, order=-1)
def lay_it_open(state: State, play: PlayCard) -> Steps:
    """A played card lies open in front of its owner."""
    yield Set("cards", state.cards[state.seat] - some(play.card), state.seat)
    yield played.set(state.seat, played(state, state.seat) + some(play.card))


@hides
@cached
def hide_cards(state: State, viewer: int) -> dict[str, object]:
    """Other players' unplayed cards are face down."""
    return {"cards": only_own(state.cards, viewer), fresh.name: only_own(fresh.all(state), viewer)}


@guesses
def guess_cards(view: State, rng: Random) -> dict[str, object]:
    """The cards that have not been seen are in other hands or in the deck."""
    cards = turn_up(view.cards, card_stock(view) - sum(played.all(view), NOTHING), rng)
    new = [turn_up([fresh(view, seat)], cards[seat], rng)[0] for seat in view.seats]
    return {"cards": cards, fresh.name: tuple(new)}


@invariant
def deck_is_conserved(state: State) -> str | None:
    """No more cards are held or played than the deck had."""
    surplus = sum((*state.cards, *played.all(state)), NOTHING) - card_stock(state)
    return f"More cards are held or played than the deck has: {surplus} too many." if surplus else None


development_deck = group(
    "development_deck",
    "You may buy a card from the deck, keep it secret, and play it in your own turn.",
    card_price,
    played,
    fresh,
    may_buy,
    cards_remain,
    draw_one,
    any_card_held,
    hold_the_card,
    lay_it_open,
    hide_cards,
    guess_cards,
    deck_is_conserved,
)


@requires(PlayCard)
def none_played_yet(state: State, _: type[PlayCard]) -> bool:
    """You have already played a card in this turn."""
    return card_played(state)


@on(PlayCard, order=-1)
def note_the_play(state: State, _: PlayCard) -> Steps:
    """Playing a card uses up this turn's one."""
    yield card_played.set(True)


@on(TurnStarted)
def allow_another(state: State, _: TurnStarted) -> Steps:
    """A new turn allows a new card."""
    if card_played(state):
        yield card_played.set(False)


one_card_a_turn = group(
    "one_card_a_turn",
    "You may play one development card in a turn, before or after the roll.",
    card_played,
    none_played_yet,
    note_the_play,
    allow_another,
    optional=True,
)


@on(CardDrawn)
def mark_fresh(state: State, drawn: CardDrawn) -> Steps:
    """A card is fresh in the turn in which it is drawn."""
    yield fresh.set(drawn.seat, fresh(state, drawn.seat) + some(drawn.card))


@forbids(PlayCard)
def not_fresh(state: State, play: PlayCard) -> str | None:
    """A fresh card must wait."""
    if 0 < state.cards[state.seat][play.card] <= fresh(state, state.seat)[play.card]:
        return f"You got that {play.card} card in this turn, so it must wait for your next."
    return None


@on(TurnStarted)
def cards_mature(state: State, _: TurnStarted) -> Steps:
    """When any turn starts, no card is fresh any more."""
    if any(fresh.all(state)):
        yield Set(fresh.name, fresh.start(len(state.seats)))


fresh_card = group(
    "fresh_card",
    "A card cannot be played in the turn in which you got it.",
    fresh,
    mark_fresh,
    not_fresh,
    cards_mature,
    optional=True,
)
