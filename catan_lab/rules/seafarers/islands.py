"""Islands: which may be a home, and the bonus for settling another."""

from catan_lab.engine import SeatSlot, Steps, adjusts, arranges, cached, forbids, group, on
from catan_lab.model import (
    Announce,
    BuildCity,
    BuildSettlement,
    State,
    badges,
    by_seat,
    public_points,
    read_number,
    several,
)
from catan_lab.rules.kit import OpeningPlacement, position_keyword
from catan_lab.rules.seafarers.fog import explored
from catan_lab.rules.seafarers.scenarios import island_bonus, scenario, usual_bonus

Island = frozenset[int]  # its hexes

landings: SeatSlot[tuple[int, ...]] = SeatSlot(
    "landings", (), "The vertex of a seat's first settlement on each island that is not its home."
)


@cached
def islands(state: State) -> tuple[Island, ...]:
    """The groups of land hexes that border each other, the largest first."""
    board = state.board
    found: list[Island] = []
    for hex in sorted(board.land):
        joined = [island for island in found if not island.isdisjoint(board.grid.hexes_around[hex])]
        found = [island for island in found if island not in joined] + [frozenset([hex]).union(*joined)]
    return tuple(sorted(found, key=len, reverse=True))


def island_at(state: State, vertex: int) -> Island:
    """The island that a vertex is on. At sea it is empty."""
    return _by_vertex(state).get(vertex, frozenset())


@cached
def _by_vertex(state: State) -> dict[int, Island]:
    corners = state.board.grid.corners
    return {vertex: island for island in islands(state) for hex in island for vertex in corners[hex]}


@cached
def home_sites(state: State) -> frozenset[int]:
    """Where a seat may start. In new shores that is the largest island, and never is it land from the fog."""
    homes = islands(state)
    if scenario(state) == "new_shores":
        homes = tuple(island for island in homes if len(island) == len(homes[0]))
    was_hidden = explored(state) if explored in state.ruleset else {}
    corners = state.board.corners
    return frozenset().union(*[corners(hex) for island in homes for hex in island if hex not in was_hidden])


def settled_islands(state: State, seat: int, but: int | None = None) -> set[Island]:
    return {island_at(state, vertex) for vertex in state.buildings_of(seat) if vertex != but}


@forbids(BuildSettlement)
@forbids(BuildCity)
def start_at_home(state: State, build: BuildSettlement | BuildCity) -> str | None:
    """The scenario says where the opening settlements may stand."""
    is_opening = isinstance(state.question, OpeningPlacement) and not state.turn
    if not is_opening or build.vertex in home_sites(state) or not island_at(state, build.vertex):
        return None
    where = "the main island" if scenario(state) == "new_shores" else "land that was known from the start"
    return f"An opening settlement must stand on {where}."


@on(BuildSettlement)
def first_to_land(state: State, build: BuildSettlement) -> Steps:
    """After the opening, your first settlement on each island earns the bonus, whoever else is there."""
    seat, island = state.seat, island_at(state, build.vertex)
    if state.turn and island and island not in settled_islands(state, seat, but=build.vertex):
        yield landings.set(seat, tuple(sorted((*landings(state, seat), build.vertex))))
        if bonus := island_bonus(state):
            yield Announce(f"seat {seat} has settled a new island, for {bonus} more point{'s' * (bonus > 1)}")


@adjusts(public_points)
def landing_points(state: State, points: int, seat: int) -> int:
    """Each new island that you have settled is worth the bonus."""
    count = len(landings(state, seat))
    return points + count * int(island_bonus(state)) if count else points


@adjusts(badges)
def show_landings(state: State, labels: tuple[str, ...], seat: int) -> tuple[str, ...]:
    """Everyone sees these points."""
    count = len(landings(state, seat))
    points = count * island_bonus(state)
    return (*labels, f"{count} new island{'s' * (count > 1)} +{points}") if points else labels


@position_keyword("landings", lambda state, seat: [*landings(state, seat)], derived=True)
def arrange_landings(state: State, given: object) -> State:
    """`landings={0: [40]}`: the building on vertex 40 has earned the bonus for its island."""
    for seat, places in by_seat(state.seats, "landings", given):
        vertices = sorted({read_number("vertex", place, state.board.vertices) for place in several(places)})
        for vertex in set(vertices).difference(state.buildings_of(seat)):
            raise ValueError(f"Seat {seat} has no building on vertex {vertex} to be a landing.")
        state = landings.set(seat, tuple(vertices)).apply(state)
    return state


@arranges(order=-1)
def landed_already(state: State) -> State:
    """In a position, a seat that has a home has earned the bonus for each island that cannot be one."""
    for seat in state.seats:
        buildings = state.buildings_of(seat)
        homes = [vertex for vertex in buildings if vertex in home_sites(state)]
        counted = {island_at(state, vertex) for vertex in (*homes, *landings(state, seat))}
        firsts = {island_at(state, vertex): vertex for vertex in reversed(buildings)}
        new = [vertex for island, vertex in firsts.items() if homes and island and island not in counted]
        state = landings.set(seat, tuple(sorted((*landings(state, seat), *new)))).apply(state)
    return state


new_islands = group(
    "new_islands",
    "You start on your home islands. Your first settlement on each other island earns a bonus.",
    scenario,
    island_bonus,
    usual_bonus,
    landings,
    start_at_home,
    first_to_land,
    landing_points,
    show_landings,
    arrange_landings,
    landed_already,
    optional=True,
)
