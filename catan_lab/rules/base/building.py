"""Roads, settlements and cities, and where they may stand.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from collections.abc import Iterable
from itertools import chain

from catan_lab.engine import FrozenMap, Steps, adjusts, cached, forbids, group, offers, on, optional, quantity
from catan_lab.model import (
    BuildCity,
    BuildOnEdge,
    BuildOnVertex,
    BuildRoad,
    BuildRoute,
    BuildSettlement,
    Edge,
    Piece,
    Place,
    State,
    things_of,
)
from catan_lab.model.places import write_edge
from catan_lab.rules.base.costs import DiscountedBuild
from catan_lab.rules.base.narrowing import in_force


class OpeningPlacement(DiscountedBuild):
    """A question whose building stands on fresh ground: it needs no road, and a city no settlement."""


def is_upgrade(state: State, build: BuildOnVertex) -> bool:
    return bool(build.replaces) and not isinstance(state.question, OpeningPlacement)


@quantity
def occupants(state: State) -> FrozenMap[int, Piece]:
    """Whatever stands on a vertex, and so blocks other players' routes."""
    return state.buildings


@cached
def blocked(state: State, seat: int) -> frozenset[int]:
    """The vertices where an opponent stands in a seat's way."""
    return frozenset([vertex for vertex, piece in occupants(state).items() if piece.seat != seat])


def route_ends(state: State, seat: int, kind: str) -> frozenset[int]:
    """The vertices that a seat's routes of one kind touch."""
    return frozenset(chain.from_iterable(state.routes_of(seat, kind)))


def route_names(state: State, ending: str = "") -> str:
    """What may be built on an edge, for use in a sentence."""
    return " or ".join(kind.piece + ending for kind in state.ruleset.kinds if issubclass(kind, BuildRoute))


@quantity
def reach(state: State, seat: int, piece: str) -> frozenset[int]:
    """The vertices at which a seat's next piece of this kind would be connected."""
    if piece == "settlement":
        return route_ends(state, seat, "road")
    return (route_ends(state, seat, piece) - blocked(state, seat)).union(state.buildings_of(seat))


@quantity
def route_sites(state: State, piece: str) -> tuple[Edge, ...]:
    """The edges that are worth considering for a route. Narrowing them only saves time."""
    return state.board.edges


@quantity
def building_sites(state: State) -> tuple[int, ...]:
    """The vertices that are worth considering for a settlement."""
    return tuple(state.board.vertices)


def city_sites(state: State) -> Iterable[int]:
    is_free = isinstance(state.question, OpeningPlacement) or not in_force(state, upgrade)
    return state.board.vertices if is_free else state.buildings_of(state.seat, "settlement")


@offers(BuildRoad)
def any_edge(state: State) -> list[BuildRoad]:
    """Roads go on edges."""
    return [BuildRoad(edge) for edge in route_sites.fold(state, "road")]


@offers(BuildSettlement)
def any_vertex(state: State) -> list[BuildSettlement]:
    """Settlements go on vertices."""
    return [BuildSettlement(vertex) for vertex in building_sites.fold(state)]


@offers(BuildCity)
def any_city_vertex(state: State) -> list[BuildCity]:
    """Cities go on vertices."""
    return [BuildCity(vertex) for vertex in city_sites(state)]


@forbids(BuildOnVertex)
def upgrade(state: State, build: BuildOnVertex) -> str | None:
    """A city replaces one of your settlements, which returns to your supply."""
    if is_upgrade(state, build) and state.buildings.get(build.vertex) != Piece(build.replaces, state.seat):
        old = things_of(state.ruleset).pieces[build.replaces].plural
        return f"A {build.piece} replaces one of your {old}, and you have none on vertex {build.vertex}."
    return None


@on(BuildOnEdge, order=-1)
def lay_route(state: State, build: BuildOnEdge) -> Steps:
    """The piece goes on its edge."""
    yield Place(build.edge, Piece(build.piece, state.seat))


@on(BuildOnVertex, order=-1)
def raise_building(state: State, build: BuildOnVertex) -> Steps:
    """The piece goes on its vertex."""
    yield Place(build.vertex, Piece(build.piece, state.seat))


building = group(
    "building",
    "Roads go on edges and settlements on vertices. A city replaces one of your settlements.",
    any_edge,
    any_vertex,
    any_city_vertex,
    upgrade,
    lay_route,
    raise_building,
)


@forbids(BuildOnEdge)
def connected_route(state: State, build: BuildOnEdge) -> str | None:
    """A route touches your building, or a route of its own kind where no opponent stands."""
    if not reach(state, state.seat, build.piece).isdisjoint(build.edge):
        return None
    return f"A {build.piece} must start at your building, or at your {build.piece} where no opponent stands."


@forbids(BuildOnVertex)
def connected_settlement(state: State, build: BuildOnVertex) -> str | None:
    """A settlement must touch one of your roads."""
    if build.replaces or isinstance(state.question, OpeningPlacement):
        return None
    if build.vertex in reach(state, state.seat, "settlement"):
        return None
    return f"A {build.piece} must touch one of your {route_names(state, 's')}."


@adjusts(route_sites)
def edges_in_reach(state: State, edges: tuple[Edge, ...], piece: str) -> tuple[Edge, ...]:
    """Edges out of reach need no further thought."""
    if not in_force(state, connected_route):
        return edges
    edges_at = state.board.grid.edges_at
    near = {edge for vertex in reach(state, state.seat, piece) for edge in edges_at[vertex]}
    return tuple(sorted(near if edges is state.board.edges else near.intersection(edges)))


@adjusts(building_sites)
def vertices_in_reach(state: State, vertices: tuple[int, ...]) -> tuple[int, ...]:
    """Nor do vertices out of reach, once the opening is over."""
    if isinstance(state.question, OpeningPlacement) or not in_force(state, connected_settlement):
        return vertices
    return tuple(sorted(reach(state, state.seat, "settlement").intersection(vertices)))


connection = group(
    "connection",
    "What you build must join what you have. A road cannot pass an opponent's building.",
    connected_route,
    connected_settlement,
    edges_in_reach,
    vertices_in_reach,
    optional=True,
)


@forbids(BuildOnEdge)
def vacant_edge(state: State, build: BuildOnEdge) -> str | None:
    """An edge holds one piece."""
    if piece := state.routes.get(build.edge):
        return f"Edge {write_edge(build.edge)} is taken, by {piece}."
    return None


@forbids(BuildOnVertex)
def vacant_vertex(state: State, build: BuildOnVertex) -> str | None:
    """A vertex holds one piece."""
    if not is_upgrade(state, build) and (piece := occupants(state).get(build.vertex)):
        return f"Vertex {build.vertex} is taken, by {piece}."
    return None


@adjusts(route_sites)
def empty_edges(state: State, edges: tuple[Edge, ...], _piece: str) -> tuple[Edge, ...]:
    """Edges that are taken need no further thought."""
    taken = state.routes if in_force(state, vacant_edge) else ()
    return tuple([edge for edge in edges if edge not in taken])


vacancy = group("vacancy", "A vertex or an edge holds one piece.", vacant_edge, vacant_vertex, empty_edges)


@optional()
@forbids(BuildOnVertex)
def distance(state: State, build: BuildOnVertex) -> str | None:
    """A new building needs a free vertex between itself and every other building."""
    if not is_upgrade(state, build):
        for vertex in state.board.neighbours(build.vertex):
            if neighbour := state.buildings.get(vertex):
                return f"Next door, on vertex {vertex}, stands {neighbour}."
    return None


@forbids(BuildRoad)
@forbids(BuildOnVertex)
def dry_land(state: State, build: BuildRoad | BuildOnVertex) -> bool:
    """A road or a building must touch land."""
    grid = state.board.grid
    hexes = grid.hexes_by[build.edge] if isinstance(build, BuildRoad) else grid.hexes_at[build.vertex]
    return state.board.land.isdisjoint(hexes)
