"""The robber: he stops a hex from producing, and whoever moves him steals a card.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from collections.abc import Mapping

from catan_lab.engine import (
    Chance,
    Question,
    Set,
    Step,
    Steps,
    adjusts,
    forbids,
    group,
    offers,
    on,
    optional,
    quantity,
)
from catan_lab.model import Draw, Give, MoveRobber, State, Steal, some
from catan_lab.rules.base.other_answers import other_answers
from catan_lab.rules.base.production import Share, harvest
from catan_lab.rules.base.turns import Rolled


class RobberCalled(Step):
    """Something lets a seat move the robber. The `cause` is "seven", "knight", or "rule" for any other."""

    seat: int
    cause: str


class Robbery(Step):
    """A seat has moved the robber, and now steals."""

    seat: int


@quantity
def robber_mover(state: State, seat: int, cause: str) -> int | None:
    """Who moves the robber when this seat calls him. None leaves him where he is."""
    return seat


class PlaceRobber(Question):
    """Where the robber goes. The theft follows."""

    accepts = (MoveRobber,)

    def describe(self, state: State) -> str:
        return " or the ".join([f"seat {self.seat} must move the robber", *other_answers(state, self)])

    def then(self, state: State, answer: object) -> Steps:
        if isinstance(answer, MoveRobber):  # A variant may offer something else to move.
            yield Robbery(self.seat)


class StolenCard(Chance):
    victim: int
    says = "seat {seat} must draw a card from seat {victim}"
    stream = "theft"

    def weights(self, state: State) -> Mapping[Draw, int]:
        return {Draw(card): count for card, count in state.hands[self.victim].items()}

    def then(self, state: State, draw: Draw) -> Steps:
        yield Give(self.victim, self.seat, some(draw.card), secret=True)


class ChooseVictim(Question):
    says = "seat {seat} must choose whom to rob"
    accepts = (Steal,)

    def then(self, state: State, answer: object) -> Steps:
        if isinstance(answer, Steal):
            yield StolenCard(self.seat, answer.victim)


class MayChooseVictim(ChooseVictim):
    says = "seat {seat} may choose whom to rob, or pass"
    optional = True


class ChooseAmong(ChooseVictim):
    """A theft that has nothing to do with the robber's hex. With None, any opponent may be robbed."""

    among: tuple[int, ...] | None


class MayChooseAmong(ChooseAmong):
    says = MayChooseVictim.says
    optional = True


def seats_at(state: State, hex: int | None) -> set[int]:
    """The seats with a building at a hex."""
    corners = () if hex is None else state.board.corners(hex)
    return {state.buildings[vertex].seat for vertex in corners if vertex in state.buildings}


@adjusts(harvest, order=1)
def blockade(state: State, shares: tuple[Share, ...], _number: int) -> tuple[Share, ...]:
    """The robber's hex produces nothing."""
    return tuple([share for share in shares if share.hex != state.robber])


@on(Rolled)
def seven_calls_him(state: State, roll: Rolled) -> Steps:
    """A 7 calls the robber, after the discards."""
    if roll.total == 7:
        yield RobberCalled(roll.seat, "seven")


@on(RobberCalled)
def ask_where(state: State, call: RobberCalled) -> Steps:
    """Whoever calls the robber moves him."""
    if (seat := robber_mover(state, call.seat, call.cause)) is not None:
        yield PlaceRobber(seat)


@offers(MoveRobber)
def any_hex(state: State) -> list[MoveRobber]:
    """The robber stands on a hex."""
    return [*map(MoveRobber, state.board.grid.hexes)]


@forbids(MoveRobber)
def other_land(state: State, move: MoveRobber) -> str | None:
    """The robber must go to a different land hex."""
    if move.hex == state.robber:
        return "The robber is already there, and must move."
    if move.hex not in state.board.land:
        return f"The robber never goes to {state.board.hexes[move.hex].terrain}."
    return None


@on(MoveRobber, order=-1)
def move_him(state: State, move: MoveRobber) -> Steps:
    """The robber goes to the chosen hex."""
    yield Set("robber", move.hex)


@offers(Steal)
def any_seat(state: State) -> list[Steal]:
    """The thief names a seat."""
    return [Steal(seat) for seat in state.seats]


@forbids(Steal)
def a_fit_victim(state: State, steal: Steal) -> str | None:
    """The victim is an opponent who has a card, and a building at the robber's hex."""
    if steal.victim == state.seat:
        return "You cannot rob yourself."
    if isinstance(question := state.question, ChooseAmong):
        if question.among is not None and steal.victim not in question.among:
            return f"Seat {steal.victim} is not among those who can be robbed now."
    elif steal.victim not in seats_at(state, state.robber):
        return f"Seat {steal.victim} has no building at the robber's hex."
    return None if state.hands[steal.victim] else f"Seat {steal.victim} has no cards."


robber = group(
    "robber",
    "The robber blocks his hex. Whoever moves him, as after a 7, robs an opponent there of a random card.",
    blockade,
    seven_calls_him,
    ask_where,
    any_hex,
    other_land,
    move_him,
    any_seat,
    a_fit_victim,
    optional=True,
)


@on(Robbery)
def may_steal(state: State, robbery: Robbery) -> Steps:
    """The thief may steal, or decline."""
    yield MayChooseVictim(robbery.seat)


@optional(instead_of="may_steal")
@on(Robbery)
def must_steal(state: State, robbery: Robbery) -> Steps:
    """The thief must steal, if anyone can be robbed."""
    yield ChooseVictim(robbery.seat)
