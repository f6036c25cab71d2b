"""Ships: routes across the sea.

The base rules speak of routes, not only of roads. So a ship already connects to its own kind, needs a free
edge, and may be placed in the opening or by road-building. What is left to say is here.
"""

from functools import lru_cache

from catan_lab.engine import FrozenMap, adjusts, forbids, group, offers
from catan_lab.model import Edge, State, card_texts
from catan_lab.rules.kit import (
    blocked,
    longest_trail,
    piece,
    reach,
    road_length,
    route_ends,
    route_sites,
)
from catan_lab.rules.ships.actions import BuildShip
from catan_lab.rules.ships.sailing import move_ship
from catan_lab.rules.ships.shortcuts import ship_shortcuts
from catan_lab.shapes import moved, outline, owner_mark, standing

HULL_AND_SAIL = outline(
    -0.31, 0, -0.1, 0, -0.1, 0.38, 0.22, 0.08, -0.02, 0.08, -0.02, 0, 0.31, 0, 0.19, -0.24, -0.19, -0.24
)  # fmt: skip
BOAT = moved((*standing(HULL_AND_SAIL), owner_mark(0.085, (0, -0.115))), y=-0.02, scale=0.88)

ship = piece(
    "ship",
    "edge",
    cost="wood, wool",
    supply=15,
    look=BOAT,
    upright=True,
    action=BuildShip,
    supply_rule="fleet",
)


@offers(BuildShip)
def any_ship_edge(state: State) -> list[BuildShip]:
    """Ships go on edges."""
    return [BuildShip(edge) for edge in route_sites.fold(state, "ship")]


@forbids(BuildShip)
def afloat(state: State, build: BuildShip) -> bool:
    """A ship must have sea on at least one side. The frame counts as sea."""
    return len(state.board.land.intersection(state.board.grid.hexes_by[build.edge])) == 2


@adjusts(reach)
def settle_by_ship(state: State, vertices: frozenset[int], seat: int, piece: str) -> frozenset[int]:
    """A settlement may connect by ship."""
    return vertices | route_ends(state, seat, "ship") if piece == "settlement" else vertices


@adjusts(road_length, order=-1)
def ships_count(state: State, by_road: int, seat: int) -> int:
    """Ships count for the longest road. A trail changes between road and ship only at your own building."""
    if not (ships := state.routes_of(seat, "ship")):
        return by_road
    roads = state.routes_of(seat, "road")
    return longest_mixed_trail(roads, ships, state.buildings_of(seat), blocked(state, seat))


@lru_cache(maxsize=64)
def longest_mixed_trail(
    roads: tuple[Edge, ...], ships: tuple[Edge, ...], ports: tuple[int, ...], stops: frozenset[int]
) -> int:
    """Ships get a copy of each vertex to themselves, below zero, and so meet roads only in port."""
    shared = stops.union(ports)  # No trail passes a stop, so that needs no copy either.
    lanes = [(a if a in shared else -1 - a, b if b in shared else -1 - b) for a, b in ships]
    return longest_trail((*roads, *lanes), stops)


@adjusts(card_texts, order=1)
def roads_or_ships(state: State, texts: FrozenMap[str, str]) -> FrozenMap[str, str]:
    """Road-building gives any mix of two."""
    if "road-building" not in texts:
        return texts
    return texts.having("road-building", "Build two roads or ships, or one of each, for free.")


seafaring = group(
    "ships",
    "A ship is a route on an edge that borders the sea. It joins roads only at your own buildings.",
    *ship.parts,
    any_ship_edge,
    afloat,
    settle_by_ship,
    ships_count,
    roads_or_ships,
    move_ship,
    ship_shortcuts,
)
