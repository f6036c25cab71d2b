"""Quicker ways to list where ships may be built and moved, which change no rule."""

from collections.abc import Collection
from functools import lru_cache
from itertools import chain

from catan_lab.engine import shortcut
from catan_lab.model import BuildRoute, Edge, State
from catan_lab.rules.kit import blocked, free_routes
from catan_lab.rules.ships.actions import BuildShip, MoveShip
from catan_lab.rules.ships.lines import ends_and_rings, loose_ends
from catan_lab.rules.ships.sailing import closed_after_all, new_ships

FOR_A_NEW_SHIP = ("any_ship_edge", "afloat", "connected_route", "vacant_edge", "leaves_the_building")
FOR_A_VOYAGE = ("any_voyage", "fit_to_sail", "keep_the_link", "fit_destination", *FOR_A_NEW_SHIP)

_voyage = lru_cache(maxsize=1 << 11)(MoveShip)  # The same ones are offered turn after turn.


@shortcut(BuildShip, *FOR_A_NEW_SHIP)
def ships_at_once(state: State) -> tuple[BuildRoute, ...]:
    """Ships go on the free edges of the sea that are in reach."""
    return free_routes(state, BuildShip)


@shortcut(MoveShip, *FOR_A_VOYAGE)
def voyages_at_once(state: State, held: Collection[Edge] = ()) -> tuple[MoveShip, ...]:
    """No ship need be lifted to see where it could go: that would only take its loose end out of reach."""
    seat = state.seat
    fleet, ports = state.routes_of(seat, "ship"), state.buildings_of(seat)
    stuck = closed_after_all(state, seat).union(new_ships(state), held)
    if not (ships := [ship for ship in ends_and_rings(fleet, ports) if ship not in stuck]):
        return ()
    berths = [build.edge for build in state.ruleset.hooks.listings[BuildShip].unopposed(state)]
    loose = loose_ends(fleet, ports)
    moored = set(chain(*fleet)).difference(loose, blocked(state, seat)).union(ports)
    loose -= blocked(state, seat)
    moves = []
    for ship in ships:
        in_reach = moored.union(loose.difference(ship))
        moves += [_voyage(ship, edge) for edge in berths if not in_reach.isdisjoint(edge)]
    return tuple(moves)
