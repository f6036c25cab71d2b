"""What the island is worth to a seat: its income, the sites still open, and the ways to them.

Income is counted in pips: cards in 36 rolls.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache, partial
from math import fsum

from catan_lab.engine import Record, cached
from catan_lab.engine.hooks import Table
from catan_lab.model import ANY, CHOICE, RESOURCES, Board, BuildRoute, Cards, Edge, State, bank_stock
from catan_lab.model.geometry import Grid
from catan_lab.rules.base.awards import standings
from catan_lab.rules.base.building import blocked, reach
from catan_lab.rules.base.lanes import every_route, lanes
from catan_lab.rules.base.production import building_yield

Income = Mapping[str, float]

USEFULNESS = {"wood": 1.0, "brick": 1.0, "wool": 0.85, "wheat": 1.15, "ore": 1.1}  # Any other card is 1.


@cached
def yields(state: State, building: str) -> Table[Income]:
    """By vertex, the pips of each card that such a building would bring, worked out when first looked up."""
    cards_of = {terrain: building_yield(state, terrain, building) for terrain in _terrains(state)}
    return Table(partial(_yield_at, state.board, cards_of))


@cached
def _terrains(state: State) -> list[str]:
    return [*dict.fromkeys([tile.terrain for tile in state.board.hexes])]


def _yield_at(board: Board, cards_of: Mapping[str, Cards], vertex: int) -> Income:
    found: dict[str, float] = {}
    for hex in board.grid.hexes_at[vertex]:
        tile = board.hexes[hex]
        for card, count in cards_of[tile.terrain].items():
            kinds = RESOURCES if card == CHOICE else (card,)
            for kind in kinds:
                found[kind] = found.get(kind, 0) + count * tile.pips / len(kinds)
    return found


@cached
def income(state: State, seat: int) -> Income:
    """A seat's pips of each card, as if there were no robber."""
    total = dict.fromkeys(bank_stock(state), 0.0)
    own = {vertex: state.buildings[vertex].kind for vertex in state.buildings_of(seat)}
    brings = {kind: yields(state, kind) for kind in set(own.values())}
    for vertex, kind in own.items():
        for card, pips in brings[kind][vertex].items():
            total[card] = total.get(card, 0) + pips
    return total


@cached
def appetite(state: State, seat: int) -> Income:
    """What one more pip of each card is worth to a seat: more, the less of it the seat has."""
    return {
        card: USEFULNESS.get(card, 1) * (0.75 + 1.5 / (3 + pips))
        for card, pips in income(state, seat).items()
    }


def races(state: State) -> Mapping[str, tuple[int, ...]]:
    """For each award, every seat's score. A rule set may have no award at all."""
    return standings(state) if standings in state.ruleset else {}


@cached
def harbours(state: State) -> Mapping[int, str]:
    return {vertex: kind for side, kind in state.board.harbours.items() for vertex in side}


def site_worths(state: State, seat: int, sites: list[int], building: str = "settlement") -> list[float]:
    """What a building on each of these vertices would add to a seat's income, harbours included."""
    wanted, brings, ports = appetite(state, seat), yields(state, building), harbours(state)
    worths = []
    for site in sites:
        worth = 0.0
        for card, pips in brings[site].items():
            worth += pips * wanted.get(card, 1)
        if site in ports:
            earned = income(state, seat)
            worth += fsum(earned.values()) / 14 if ports[site] == ANY else earned.get(ports[site], 0) / 4
        worths.append(worth)
    return worths


@cached
def route_kinds(state: State) -> tuple[type[BuildRoute], ...]:
    return tuple(kind for kind in state.ruleset.kinds if issubclass(kind, BuildRoute))


@lru_cache(maxsize=16)
def _regions(grid: Grid, edges: frozenset[Edge]) -> list[set[int]]:
    """The groups of vertices that these edges join."""
    left, regions = set().union(*edges), []
    while left:
        region = [left.pop()]
        for here in region:  # The list grows as vertices are met.
            for there, side in grid.exits[here]:
                if there in left and side in edges:
                    left.remove(there)
                    region.append(there)
        regions.append(set(region))
    return regions


class Way(Record):
    """How to get to a site: so many routes of one kind, of which `first` comes next."""

    site: int
    length: int
    first: BuildRoute | None


def ways(state: State, seat: int, kind: type[BuildRoute], sites: Collection[int]) -> list[Way]:
    """The shortest way to the nearest of these sites, and to those one route further, breadth first."""
    grid, suited = state.board.grid, lanes(state, kind)
    frontier: dict[int, BuildRoute | None] = dict.fromkeys(sorted(reach(state, seat, kind.piece)))
    found = [Way(vertex, 0, None) for vertex in frontier if vertex in sites]
    if all(region.isdisjoint(frontier) or region.isdisjoint(sites) for region in _regions(grid, suited)):
        return found  # No road leads to another island, however long one searches.
    exits, builds, taken = grid.exits, every_route(grid, kind), state.routes.keys()
    seen, length = {*frontier, *blocked(state, seat)}, 0
    while frontier and not (found and length > found[0].length):
        length += 1
        reached: dict[int, BuildRoute | None] = {}
        for here, first in frontier.items():
            for there, side in exits[here]:
                if there not in seen and side in suited and side not in taken:
                    seen.add(there)
                    reached[there] = first or builds[side]
        found += [Way(vertex, length, reached[vertex]) for vertex in reached if vertex in sites]
        frontier = reached
    return found
