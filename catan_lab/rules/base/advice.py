"""What a variant's things are worth, for the bots to go by. It is all in points, and changes no rule.

A city is worth about 2, a development card 0.6, and a card in the hand 0.12.
"""

from catan_lab.engine import Action, FrozenMap, Record, cached, quantity
from catan_lab.model import NOTHING, Cards, Purchase, State
from catan_lab.rules.base.building import occupants


@quantity
def worth(state: State, seat: int) -> float:
    """For the bots: what a seat's things are worth in points, beyond the points that they have brought.

    They see points, cards and buildings for themselves. Add what pays off later, and take off what hurts.
    """
    return 0.0


@quantity
def action_worth(state: State, action: Action) -> float | None:
    """For the bots: what taking a legal action is worth in points, or None to let them judge.

    Above 0 they take it, or save for it if it is a purchase. At 0 they see no gain, and below 0 avoid it.
    The state is the view of the seat that decides.
    """
    return None


@quantity
def site_bonus(state: State, seat: int) -> FrozenMap[int, float]:
    """For the bots: by vertex, the points that a settlement there is worth beyond the usual.

    They make for the nearest such sites, however far those are.
    """
    return FrozenMap()


@quantity
def destinations(state: State, seat: int) -> FrozenMap[int, float]:
    """For the bots: by vertex, the points that it is worth to get there with a road or a ship."""
    return FrozenMap()


class Project(Record):
    """Something for a bot to save for. Any one of the `purchases`, listed best first, achieves it."""

    title: str  # It follows "for" in a hint.
    worth: float
    purchases: tuple[Purchase, ...]
    later: Cards = NOTHING  # What more must be paid before it is of use.
    price: Cards | None = None  # Where it is not the usual price of its kind.


@quantity
def projects(state: State, seat: int) -> tuple[Project, ...]:
    """For the bots: what else a seat might save for. It is quicker than having them try each purchase out."""
    return ()


@cached
def open_sites(state: State) -> frozenset[int]:
    """The vertices that are free, on land, and not next to a building."""
    neighbours = state.board.grid.neighbours
    crowded = [beside for vertex in state.buildings for beside in neighbours[vertex]]
    return dry_vertices(state).difference(crowded, occupants(state))


@cached
def dry_vertices(state: State) -> frozenset[int]:
    board = state.board
    return frozenset().union(*map(board.corners, board.land))
