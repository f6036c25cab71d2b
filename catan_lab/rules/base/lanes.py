"""The edges that suit a kind of route, all at once, for the shortcuts and the bots."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from catan_lab.engine.cache import cached_by_class
from catan_lab.model import BuildRoute, Edge, Grid, State, piece_stock
from catan_lab.rules.base.building import reach
from catan_lab.rules.base.opening import OpeningRoute


def lanes(state: State, kind: type[BuildRoute]) -> frozenset[Edge]:
    """The edges that suit a kind of route: those along land, or for a ship those along the sea."""
    return _lanes(state.board.grid, state.board.land, kind.at_sea)


@lru_cache(maxsize=16)
def _lanes(grid: Grid, land: frozenset[int], at_sea: bool) -> frozenset[Edge]:
    hexes = set(grid.hexes) - land if at_sea else land
    rim = [side for side, beside in grid.hexes_by.items() if len(beside) == 1] if at_sea else []
    return frozenset(rim).union(*[grid.sides[hex] for hex in hexes])


@cached_by_class
def every_route(grid: Grid, kind: type[BuildRoute]) -> dict[Edge, BuildRoute]:
    """The build on each edge, made once."""
    return {edge: kind(edge) for edge in grid.edges}


def free_routes(state: State, kind: type[BuildRoute], but: Iterable[Edge] = ()) -> tuple[BuildRoute, ...]:
    """For a shortcut: while the seat has a route of this kind left, its builds on the free lanes in reach."""
    if len(state.routes_of(state.seat, kind.piece)) >= piece_stock(state)[kind.piece]:
        return ()
    builds, edges_at = every_route(state.board.grid, kind), state.board.grid.edges_at
    near = {edge for vertex in reach(state, state.seat, kind.piece) for edge in edges_at[vertex]}
    if isinstance(state.question, OpeningRoute):
        near.intersection_update(edges_at[state.question.vertex])
    suited = near.intersection(lanes(state, kind)).difference(but)
    return tuple([builds[edge] for edge in sorted(filterfalse(state.routes.__contains__, suited))])
