"""Quicker ways to list where ships may be built and moved, which change no rule."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from itertools import chain
from typing import Any

from msgspec.structs import force_setattr

from catan_lab.engine import Record, group, shortcut
from catan_lab.model import BuildRoute, Edge, Grid, State
from catan_lab.rules.kit import blocked, free_routes, lanes, occupants
from catan_lab.rules.ships.actions import BuildShip, MoveShip
from catan_lab.rules.ships.lines import core, ends_and_rings, loose_ends
from catan_lab.rules.ships.sailing import closed_after_all, new_ships

FOR_A_BERTH = ("any_ship_edge", "afloat", "connected_route", "vacant_edge", "leaves_the_building")
FOR_A_VOYAGE = ("any_voyage", "fit_to_sail", "keep_the_link", "fit_destination", *FOR_A_BERTH)
ANY_MOVE: Any = MoveShip((0, 1), (0, 1))


@shortcut(BuildShip, "have_the_piece", *FOR_A_BERTH)
def quick_ships(state: State) -> tuple[BuildRoute, ...]:
    """While any are left, ships go on the free edges of the sea that are in reach."""
    return free_routes(state, BuildShip)


@shortcut(MoveShip, *FOR_A_VOYAGE)
def quick_voyages(state: State) -> tuple[MoveShip, ...]:
    """No ship need be lifted to see where it could go: that would only take its loose end out of reach."""
    return voyages(state)


ship_shortcuts = group(
    "ship_shortcuts",
    "Quicker ways to list what ships may do. They change no rule.",
    quick_ships,
    quick_voyages,
)


def voyages(state: State, barred: Collection[Edge] = ()) -> tuple[MoveShip, ...]:
    """Every move of a ship that neither starts nor ends on a `barred` edge."""
    seat = state.seat
    if not (fleet := state.routes_of(seat, "ship")):
        return ()
    ports, stops = state.buildings_of(seat), blocked(state, seat)
    survey = _survey(state.board.grid, lanes(state, BuildShip), fleet, ports, stops)
    stuck, taken = new_ships(state).union(barred), state.routes.keys()
    if survey.has_ring or occupants(state) is not state.buildings:  # Such as knights, which close lines.
        stuck |= closed_after_all(state, seat)
    berths = [edge for edge in survey.onward if edge not in taken and edge not in barred]
    moves = []
    for ship, lost in survey.open_ships.items():
        if ship not in stuck:
            moves += [_voyage(ship, edge) for edge in berths if edge not in lost]
    return tuple(moves)


def _voyage(origin: Edge, destination: Edge) -> MoveShip:
    """`MoveShip(origin, destination)` in a third of the time, for edges that are known to be in order.

    An action never changes once it is made. This copy is still being made, as nobody else has seen it.
    """
    move = ANY_MOVE.__copy__()
    force_setattr(move, "origin", origin)
    force_setattr(move, "destination", destination)
    return move  # type: ignore[no-any-return]


class Survey(Record):
    """What a fleet could do if no other route were in the way."""

    onward: list[Edge]  # The edges of the sea that it leads to.
    open_ships: dict[Edge, list[Edge]]  # Each with those of the onward edges that it alone leads to.
    has_ring: bool


@lru_cache(maxsize=16)
def _survey(
    grid: Grid, sea: frozenset[Edge], fleet: tuple[Edge, ...], ports: tuple[int, ...], stops: frozenset[int]
) -> Survey:
    loose = loose_ends(fleet, ports)
    in_reach = {*chain(*fleet), *ports} - stops
    near, beyond = [], defaultdict(list)
    for here in in_reach:
        for there, edge in grid.exits[here]:
            if there not in in_reach:
                near.append(edge)
                if here in loose:
                    beyond[here].append(edge)
            elif here < there:
                near.append(edge)
    open_ships = {(a, b): beyond[a] + beyond[b] for a, b in ends_and_rings(fleet, ports)}
    return Survey(sorted(sea.intersection(near).difference(fleet)), open_ships, bool(core(fleet)))
