"""Trading with the bank, and the harbours that make it cheaper.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from math import inf

from catan_lab.engine import (
    FrozenMap,
    Option,
    Steps,
    adjusts,
    forbids,
    group,
    offers,
    on,
    optional,
    quantity,
    requires,
)
from catan_lab.model import ANY, BankTrade, Gain, Pay, State, bank_stock, some
from catan_lab.rules.base.narrowing import in_force

Rates = FrozenMap[str, int]

bank_rate = Option(
    "bank_rate", 4, "How many equal cards buy one other from the bank, with no harbour.", least=1
)


@quantity
def trade_rates(state: State, seat: int) -> Rates:
    """For each kind of card, how many of it this seat gives the bank for one other."""
    return FrozenMap(dict.fromkeys(bank_stock(state), bank_rate(state, seat)))


def at_most(rates: Rates, rate: int, *cards: str) -> Rates:
    """The rates, with these cards at `rate` unless they are already cheaper."""
    return FrozenMap({card: min(old, rate) if card in cards else old for card, old in rates.items()})


@optional()
@adjusts(trade_rates)
def harbours(state: State, rates: Rates, seat: int) -> Rates:
    """A building at a harbour trades any card 3:1, or the harbour's own resource 2:1."""
    own = set(state.buildings_of(seat))
    for edge, harbour in state.board.harbours.items():
        if not own.isdisjoint(edge):
            rates = at_most(rates, 3, *rates) if harbour == ANY else at_most(rates, 2, harbour)
    return rates


@requires(BankTrade)
def enough_of_a_kind(state: State, _: type[BankTrade]) -> bool:
    """You do not hold enough of any one kind to trade with the bank."""
    return not surpluses(state)


def surpluses(state: State) -> list[str]:
    rates, hand = trade_rates(state, state.seat), state.hands[state.seat]
    return [card for card, count in hand.items() if count >= rates.get(card, inf)]


@offers(BankTrade)
def any_surplus(state: State) -> list[BankTrade]:
    """Any kind that you hold enough of may buy any other."""
    stock = bank_stock(state)
    if not in_force(state, both_can_pay):
        return [BankTrade(give, get) for give in stock for get in stock]
    return [BankTrade(give, get) for give in surpluses(state) for get in stock if get != give]


@forbids(BankTrade)
def both_can_pay(state: State, trade: BankTrade) -> str | None:
    """You must hold enough for your rate, and the bank must have the card."""
    rate, held = trade_rates(state, state.seat).get(trade.give), state.hands[state.seat][trade.give]
    if trade.give == trade.get:
        return "A trade is for a different kind of card."
    if rate is None:
        return f"The bank does not deal in {trade.give}."
    if held < rate:
        return f"Your rate for {trade.give} is {rate}:1, and you hold {held}."
    return None if state.bank[trade.get] else f"The bank has no {trade.get}."


@on(BankTrade, order=-1)
def exchange(state: State, trade: BankTrade) -> Steps:
    """The cards change hands at your best rate."""
    yield Pay(state.seat, some(trade.give, trade_rates(state, state.seat)[trade.give]))
    yield Gain(state.seat, some(trade.get))


bank_trade = group(
    "bank_trade",
    "Four of a kind buy any one other card from the bank. A harbour makes it three, or two.",
    bank_rate,
    harbours,
    enough_of_a_kind,
    any_surplus,
    both_can_pay,
    exchange,
    optional=True,
)
