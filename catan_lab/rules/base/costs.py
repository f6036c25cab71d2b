"""What things cost, and what they are made from.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from typing import Any

from catan_lab.engine import Option, Question, Record, Steps, group, invariant, on, quantity, requires
from catan_lab.engine.errors import quoted
from catan_lab.engine.guard import is_our_module
from catan_lab.engine.rules import calling_module
from catan_lab.model import (
    GOODS,
    NOTHING,
    Build,
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    Cards,
    Pay,
    Purchase,
    State,
    piece_stock,
    read_cards,
    things_of,
)
from catan_lab.model.standard import CITY, ROAD, SETTLEMENT
from catan_lab.rules.base.material import pieces_in_use, pieces_left


class Price(Option[Cards]):
    def accept(self, value: Any, rules: Any = None) -> Cards:
        things = things_of(rules)
        return read_cards(value, dict.fromkeys((*GOODS, *things.goods)), things.synonyms)


def price_option(name: str, cost: str, what: str) -> Price:
    """A price that a rule set's keyword may change, as in `ruleset("base", city_price="2 wheat 2 ore")`."""
    option = Price(name, Cards(cost), f"What {what} costs.")
    option.module = calling_module()
    option.is_built_in = is_our_module(option.module)
    return option


road_price = price_option("road_price", ROAD.cost, "a road")
settlement_price = price_option("settlement_price", SETTLEMENT.cost, "a settlement")
city_price = price_option("city_price", CITY.cost, "a city")
card_price = price_option("card_price", "wool, wheat, ore", "a development card")

PRICES = {
    BuildRoad: road_price,
    BuildSettlement: settlement_price,
    BuildCity: city_price,
    BuyCard: card_price,
}


@quantity
def price(state: State, kind: type[Purchase]) -> Cards:
    """The usual price of a kind of purchase."""
    if not isinstance(kind, type):
        raise TypeError(f"A price belongs to a kind of purchase, such as BuildCity, not to {quoted(kind)}.")
    return PRICES[kind](state) if kind in PRICES else NOTHING


class DiscountedBuild(Question):
    """A question whose answer has a price of its own: nothing, unless a subclass says otherwise."""

    def price(self, usual: Cards) -> Cards:
        return NOTHING


def price_now(state: State, kind: type[Purchase]) -> Cards:
    """What a purchase would cost at this moment."""
    question: Any = state.question
    usual = price(state, kind)
    return question.price(usual) if hasattr(question, "price") else usual


class Shortfall(Record):
    """An objection that is only put into words if someone asks, since it is raised at every decision."""

    due: Cards
    hand: Cards

    def __str__(self) -> str:
        return f"It costs {self.due}, and you lack {self.due - self.hand}."


@quantity
def price_of(state: State, purchase: Purchase) -> Cards:
    """What one purchase would cost at this moment, where that depends on more than its kind."""
    return price_now(state, type(purchase))


@requires(Purchase)
def afford(state: State, kind: type[Purchase]) -> Shortfall | None:
    """You must hold the price."""
    due, hand = price_now(state, kind), state.hands[state.seat]
    return None if hand.covers(due) else Shortfall(due, hand)


@on(Purchase, order=-2)  # Before the piece is placed, which might change the price.
def pay(state: State, purchase: Purchase) -> Steps:
    """The price goes to the bank."""
    if due := price_of.fold(state, purchase):
        yield Pay(state.seat, due)


cost = group(
    "cost",
    "You must hold the price of what you build or buy, and pay it to the bank.",
    road_price,
    settlement_price,
    city_price,
    afford,
    pay,
)


@requires(Build)
def have_the_piece(state: State, kind: type[Build]) -> str | None:
    """You must have the piece in your supply."""
    if pieces_left(state, state.seat)[kind.piece]:
        return None
    if kind.piece not in piece_stock(state):
        return f"This game has no {kind.piece} pieces."
    return f"You have no {kind.piece} left: all {piece_stock(state)[kind.piece]} are on the board."


@invariant
def pieces_are_conserved(state: State) -> str | None:
    """Nobody has more pieces on the board than the box gave them."""
    for seat in state.seats:
        if surplus := pieces_in_use(state, seat) - piece_stock(state):
            return f"Seat {seat} has more pieces than the box holds: {surplus} too many."
    return None


supply = group(
    "supply", "You can only build a piece that you still have.", have_the_piece, pieces_are_conserved
)
