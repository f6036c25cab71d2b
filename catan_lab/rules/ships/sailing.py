"""Moving a ship: which ships are open, and where one may go.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from collections.abc import Iterable

from catan_lab.engine import Slot, Steps, forbids, group, offers, on, requires
from catan_lab.model import Edge, Piece, Place, State, write_edge
from catan_lab.rules.kit import TurnStarted, in_force, occupants, route_sites
from catan_lab.rules.ships.actions import BuildShip, MoveShip
from catan_lab.rules.ships.lines import core, ends_and_rings, links

new_ships: Slot[frozenset[Edge]] = Slot("new_ships", frozenset(), "The ships built in this turn.")
ship_moved = Slot("ship_moved", False, "Has a ship been moved in this turn?")


def open_ships(state: State, seat: int) -> tuple[Edge, ...]:
    """The ships at a loose end or in a ring. `closed_lines` makes two exceptions."""
    return ends_and_rings(state.routes_of(seat, "ship"), state.buildings_of(seat))


def closed_after_all(state: State, seat: int) -> set[Edge]:
    """The open ships that are in a ring within a link, or that end at a piece such as a knight."""
    fleet = state.routes_of(seat, "ship")
    if len(occupants(state)) == len(state.buildings) and not core(fleet):
        return set()  # There is no ring, and nothing but buildings stands on a vertex.
    ports = tuple([vertex for vertex, piece in occupants(state).items() if piece.seat == seat])
    still_open = set(ends_and_rings(fleet, ports)) - links(core(fleet, ports), ports)
    return set(open_ships(state, seat)) - still_open


def berths(state: State) -> list[Edge]:
    """Where a new ship could go, leaving price and supply aside."""
    is_vetoed, edges = state.ruleset.hooks.is_vetoed, route_sites.fold(state, "ship")
    return [edge for edge in edges if not is_vetoed(state, BuildShip(edge))]


@offers(MoveShip)
def any_voyage(state: State) -> Iterable[MoveShip]:
    """An open ship may go where a new one could."""
    only_open, only_berths = in_force(state, fit_to_sail), in_force(state, fit_destination)
    ships = open_ships(state, state.seat) if only_open else state.board.edges
    edges = berths(state) if ships and only_berths else state.board.edges
    return [MoveShip(ship, edge) for ship in ships for edge in edges]


@requires(MoveShip)
def one_voyage_a_turn(state: State, _: type[MoveShip]) -> bool:
    """You have already moved a ship in this turn."""
    return ship_moved(state)


@forbids(MoveShip)
def fit_to_sail(state: State, move: MoveShip) -> str | None:
    """The ship is yours, dates from an earlier turn, and is open."""
    if state.routes.get(move.origin) != Piece("ship", state.seat):
        return f"You have no ship on edge {write_edge(move.origin)}."
    if move.origin in new_ships(state):
        return "A ship cannot move in the turn in which it was built."
    if move.origin not in open_ships(state, state.seat):
        return "Only a ship at an open end may move. This one has your building or ship at both ends."
    return None


@forbids(MoveShip)
def keep_the_link(state: State, move: MoveShip) -> bool:
    """That ship is part of a closed line, which has your buildings or knights at its ends."""
    return move.origin in closed_after_all(state, state.seat)


closed_lines = group(
    "closed_lines",
    "A ring in a link between two of your buildings is closed all round. Your knight closes a line too.",
    keep_the_link,
)


@forbids(MoveShip)
def fit_destination(state: State, move: MoveShip) -> str | None:
    """Once it is lifted, the ship goes where a new one could."""
    if move.destination == move.origin:
        return "The ship is already there, and must move."
    lifted = state.supposing(routes=state.routes.without(move.origin))
    against = state.ruleset.hooks.objections("forbids", BuildShip, lifted, BuildShip(move.destination))
    return next((objection.reason for objection in against), None)


@on(MoveShip, order=-1)
def sail(state: State, move: MoveShip) -> Steps:
    """The ship is lifted and laid in one go, so no award is judged in between."""
    yield Place(move.origin, None)
    yield Place(move.destination, Piece("ship", state.seat))
    yield ship_moved.set(True)


@on(BuildShip)
def launch(state: State, build: BuildShip) -> Steps:
    """A ship is new in the turn in which it is built."""
    yield new_ships.set(new_ships(state) | {build.edge})


@on(TurnStarted)
def fair_wind(state: State, _: TurnStarted) -> Steps:
    """When any turn starts, no ship is new any more, and none has moved."""
    if new_ships(state):
        yield new_ships.set(frozenset())
    if ship_moved(state):
        yield ship_moved.set(False)


move_ship = group(
    "move_ship",
    "Once a turn you may lift an older ship from an open end, and lay it where a new one could go.",
    new_ships,
    ship_moved,
    any_voyage,
    one_voyage_a_turn,
    fit_to_sail,
    closed_lines,
    fit_destination,
    sail,
    launch,
    fair_wind,
)
