"""A seven costs large hands half their cards."""

from catan_lab.engine import Option, Question, Steps, forbids, group, on
from catan_lab.model import Discard, Pay, State, bank_stock, some
from catan_lab.rules.base.narrowing import in_force
from catan_lab.rules.base.turns import Rolled

hand_limit = Option("hand_limit", 7, "The most cards that are safe when a 7 is rolled.")


class Discarding(Question):
    """Cards go one at a time, so that there are never more choices than kinds of card."""

    left: int
    accepts = (Discard,)

    def options(self, state: State) -> list[Discard]:
        cards = state.hands[self.seat] if in_force(state, own_cards_only) else bank_stock(state)
        return [Discard(card) for card in cards] if self.left else []

    def then(self, state: State, discard: Discard) -> Steps:
        yield Pay(self.seat, some(discard.card), "discards")
        if self.left > 1:
            yield Discarding(self.seat, self.left - 1)

    def describe(self, state: State) -> str:
        return f"seat {self.seat} must discard {self.left} card{'s' * (self.left > 1)}"


@on(Rolled)
def lose_half(state: State, roll: Rolled) -> Steps:
    """The amounts are fixed when the 7 is rolled, and paid in seat order from the roller."""
    if roll.total == 7:
        for seat in state.seats_from(roll.seat):
            held = state.hands[seat].total()
            if held > hand_limit(state, seat) and held >= 2:
                yield Discarding(seat, held // 2)


@forbids(Discard)
def own_cards_only(state: State, discard: Discard) -> str | None:
    """You can only discard what you hold."""
    if isinstance(state.question, Discarding) and not state.hands[state.seat][discard.card]:
        return f"You have no {discard.card} in your hand."
    return None


discard = group(
    "discard",
    "On a 7, each player with more cards than the hand limit gives up half, rounded down.",
    hand_limit,
    lose_half,
    own_cards_only,
    optional=True,
)
