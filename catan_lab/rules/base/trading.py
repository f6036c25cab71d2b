"""Trading between players: an offer, an answer from each other seat, and a handshake."""

from catan_lab.engine import (
    Action,
    FrozenMap,
    Question,
    Slot,
    Steps,
    adjusts,
    forbids,
    group,
    offers,
    on,
    requires,
)
from catan_lab.model import Accept, Cards, Counter, Decline, Give, Offer, State, Trade, bank_stock
from catan_lab.rules.base.narrowing import in_force
from catan_lab.rules.base.secrecy import revealed
from catan_lab.rules.base.turns import TurnEnded

deals: Slot[FrozenMap[int, Offer]] = Slot(
    "deals", FrozenMap(), "The terms to which each seat has agreed, as the offerer would say them."
)
offers_made: Slot[tuple[Offer, ...]] = Slot("offers_made", (), "The offers made in this turn.")


class AnswerOffer(Question):
    offer: Offer
    accepts = (Accept, Decline, Counter)

    def options(self, state: State) -> list[Action]:
        return [Accept(), Decline()]

    def then(self, state: State, answer: Action) -> Steps:
        if isinstance(answer, Accept):
            yield deals.set(deals(state).having(self.seat, self.offer))
        elif isinstance(answer, Counter):
            yield deals.set(deals(state).having(self.seat, Offer(answer.get, answer.give)))

    def describe(self, state: State) -> str:
        terms = f"{self.offer.give} for {self.offer.get}"
        return f"seat {self.seat} must answer seat {offerer(state)}, who offers {terms}"


class CloseTrade(Question):
    says = "seat {seat} must choose whom to trade with, or pass"
    accepts = (Trade,)
    optional = True

    def options(self, state: State) -> list[Trade]:
        return [Trade(seat) for seat in (deals(state) if in_force(state, agreed) else state.seats)]

    def is_moot(self, state: State) -> bool:
        return not deals(state)

    def then(self, state: State, answer: Action) -> Steps:
        if isinstance(answer, Trade):
            terms = deals(state).get(answer.partner) or offers_made(state)[-1]
            yield Give(self.seat, answer.partner, terms.give)
            yield Give(answer.partner, self.seat, terms.get)
        yield deals.set(FrozenMap())


def offerer(state: State) -> int:
    """Whose offer is being answered: the active seat, unless a rule lets another trade."""
    waiting = (step for step in (state.question, *state.agenda) if isinstance(step, CloseTrade))
    return next((step.seat for step in waiting), state.active)


def _lacking(state: State, cards: Cards) -> str | None:
    """Only the speaker's own hand is ever checked, so that no refusal betrays another's."""
    hand = state.hands[state.seat]
    return None if hand.covers(cards) else f"You must hold what you give, and you lack {cards - hand}."


@offers(Offer)
def any_terms(state: State) -> list[Offer]:
    """Any terms may be offered. They are too many to list."""
    return []


@requires(Offer)
def something_to_give(state: State, _: type[Offer]) -> bool:
    """You have no cards to offer."""
    return not state.hands[state.seat]


@forbids(Offer)
@forbids(Counter)
def fair_terms(state: State, terms: Offer | Counter) -> str | None:
    """Each side gives at least one card, and no kind is on both sides."""
    if not terms.give or not terms.get:
        return "Each side must give at least one card."
    if both := [card for card in terms.give if card in terms.get]:
        return f"No kind of card may be on both sides, as {' and '.join(both)} would be."
    if strange := [card for card in terms.get if card not in bank_stock(state)]:
        return f"This game has no {' or '.join(strange)}."
    return None


@forbids(Offer)
@forbids(Counter)
def hold_what_you_offer(state: State, terms: Offer | Counter) -> str | None:
    """You must hold what you offer."""
    return _lacking(state, terms.give)


@forbids(Accept)
def hold_what_is_asked(state: State, _: Accept) -> str | None:
    """To accept, you must hold what is asked for."""
    return _lacking(state, state.question.offer.get) if isinstance(state.question, AnswerOffer) else None


@forbids(Trade)
def agreed(state: State, trade: Trade) -> str | None:
    """You can only trade with a seat that agreed, on terms that you can meet."""
    if trade.partner not in deals(state):
        return f"Seat {trade.partner} has agreed to no trade."
    return _lacking(state, deals(state)[trade.partner].give)


@on(Offer)
def ask_around(state: State, offer: Offer) -> Steps:
    """Each other seat answers in order. Unless all decline, you then choose a partner or pass."""
    yield offers_made.set((*offers_made(state), offer))
    for seat in state.opponents(state.seat):
        yield AnswerOffer(seat, offer)
    yield CloseTrade(state.seat)


@adjusts(revealed)
def promises_show(state: State, shown: tuple[Cards, ...], _viewer: int) -> tuple[Cards, ...]:
    """While a trade is under way, everyone knows that its parties hold what they have promised."""
    if not isinstance(state.question, (AnswerOffer, CloseTrade)):
        return shown
    promised = {seat: terms.get for seat, terms in deals(state).items()}
    promised[offerer(state)] = offers_made(state)[-1].give
    return tuple(promised.get(seat, cards) for seat, cards in enumerate(shown))


@on(TurnEnded, order=-1)
def forget_offers(state: State, _: TurnEnded) -> Steps:
    """Offers are remembered for one turn."""
    if offers_made(state):
        yield offers_made.set(())


player_trade = group(
    "player_trade",
    "After your roll you may trade with another player, on any terms that both accept.",
    deals,
    offers_made,
    any_terms,
    something_to_give,
    fair_terms,
    hold_what_you_offer,
    hold_what_is_asked,
    agreed,
    ask_around,
    promises_show,
    forget_offers,
    optional=True,
)
