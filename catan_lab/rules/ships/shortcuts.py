"""Quicker ways to list where ships may be built and moved, which change no rule."""

from collections.abc import Collection
from functools import lru_cache
from itertools import chain

from catan_lab.engine import shortcut
from catan_lab.model import BuildRoute, Edge, Grid, State
from catan_lab.rules.kit import blocked, free_routes, lanes, occupants
from catan_lab.rules.ships.actions import BuildShip, MoveShip
from catan_lab.rules.ships.lines import ends_and_rings, has_ring
from catan_lab.rules.ships.sailing import closed_after_all, new_ships

FOR_A_BERTH = ("any_ship_edge", "afloat", "connected_route", "vacant_edge", "leaves_the_building")
FOR_A_VOYAGE = ("any_voyage", "fit_to_sail", "keep_the_link", "fit_destination", *FOR_A_BERTH)

_voyage = lru_cache(maxsize=1 << 12)(MoveShip)  # The same ones are offered turn after turn.


@shortcut(BuildShip, "have_the_piece", *FOR_A_BERTH)
def ships_at_once(state: State) -> tuple[BuildRoute, ...]:
    """While any are left, ships go on the free edges of the sea that are in reach."""
    return free_routes(state, BuildShip)


@shortcut(MoveShip, *FOR_A_VOYAGE)
def voyages_at_once(state: State) -> tuple[MoveShip, ...]:
    """No ship need be lifted to see where it could go: that would only take its loose end out of reach."""
    return voyages(state)


def voyages(state: State, barred: Collection[Edge] = ()) -> tuple[MoveShip, ...]:
    """Every move of a ship that neither starts nor ends on a `barred` edge."""
    seat = state.seat
    if not (fleet := state.routes_of(seat, "ship")):
        return ()
    ports, stops = state.buildings_of(seat), blocked(state, seat)
    onward, lifts, is_ringed = _survey(state.board.grid, lanes(state, BuildShip), fleet, ports, stops)
    stuck, taken = new_ships(state).union(barred), state.routes.keys()
    if is_ringed or occupants(state) is not state.buildings:
        stuck |= closed_after_all(state, seat)
    berths = [edge for edge in onward if edge not in taken and edge not in barred]
    return tuple(
        [
            _voyage(ship, edge)
            for ship, lost in lifts
            if ship not in stuck
            for edge in berths
            if edge not in lost
        ]
    )


@lru_cache(maxsize=16)
def _survey(
    grid: Grid, sea: frozenset[Edge], fleet: tuple[Edge, ...], ports: tuple[int, ...], stops: frozenset[int]
) -> tuple[list[Edge], list[tuple[Edge, list[Edge]]], bool]:
    """The edges next to a fleet; each open ship, with the edges that only it leads to; and is there a ring?"""
    is_loose = dict.fromkeys(ports, False)
    for vertex in chain(*fleet):
        is_loose[vertex] = vertex not in is_loose
    in_reach = is_loose.keys() - stops
    onward, beyond = set(), {}
    for here in in_reach:
        outward = beyond[here] = []
        for there, edge in grid.exits[here]:
            if there not in in_reach and edge in sea:
                onward.add(edge)
                if is_loose[here]:
                    outward.append(edge)
            elif here < there and edge in sea:
                onward.add(edge)
    is_ringed = has_ring(fleet)
    ships = (
        ends_and_rings(fleet, ports)
        if is_ringed
        else [(a, b) for a, b in fleet if is_loose[a] or is_loose[b]]
    )
    lifts = [(ship, beyond.get(ship[0], []) + beyond.get(ship[1], [])) for ship in ships]
    return sorted(onward.difference(fleet)), lifts, is_ringed
