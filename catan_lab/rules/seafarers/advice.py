"""What new islands, the fog and the pirate are worth, for the bots to go by. It changes no rule."""

from collections.abc import Iterable

from catan_lab.engine import Action, FrozenMap, adjusts, cached, group
from catan_lab.model import State, public_points
from catan_lab.rules.kit import action_worth, destinations, seats_at, site_bonus
from catan_lab.rules.seafarers.fog import hidden_hexes
from catan_lab.rules.seafarers.islands import islands, landings, settled_islands
from catan_lab.rules.seafarers.pirate import MovePirate, pirate_hex, shipowners
from catan_lab.rules.seafarers.scenarios import island_bonus
from catan_lab.rules.ships import MoveShip

WAY_TO_THE_SEA = 0.25  # A first settlement on the coast.
DISCOVERY = 0.8  # A hidden hex: most likely a card now, and a place to settle later.
STOLEN_CARD = 0.2

Prizes = FrozenMap[int, float]  # by vertex


@cached
def coastline(state: State) -> set[int]:
    return {vertex for edge in state.board.edges if state.board.is_coast(edge) for vertex in edge}


@adjusts(site_bonus)
def islands_beckon(state: State, bonus: Prizes, seat: int) -> Prizes:
    """For the bots: open on the coast, and later make for the islands that still bring the bonus."""
    board = state.board
    if len(state.buildings_of(seat)) < 2:  # It is still the opening.
        coast = coastline(state)
        has_a_port = not coast.isdisjoint(state.buildings_of(seat))
        return bonus if has_a_port else added(bonus, coast, WAY_TO_THE_SEA)
    if landings not in state.ruleset or not island_bonus(state):
        return bonus
    new = set(islands(state)) - settled_islands(state, seat)
    return added(
        bonus,
        {vertex for island in new for hex in island for vertex in board.corners(hex)},
        island_bonus(state),
    )


@adjusts(destinations)
def fog_beckons(state: State, prizes: Prizes, _seat: int) -> Prizes:
    """For the bots: each hidden hex makes its corners worth reaching."""
    corners = state.board.grid.corners
    return added(prizes, [end for hex in hidden_hexes(state) for end in corners[hex]], DISCOVERY)


def added(prizes: Prizes, vertices: Iterable[int], points: float) -> Prizes:
    more = dict(prizes)
    for vertex in vertices:
        more[vertex] = more.get(vertex, 0) + points
    return FrozenMap(more)


@adjusts(action_worth)
def sail_into_the_fog(state: State, points: float | None, action: Action) -> float | None:
    """For the bots: moving a ship up to the fog explores it for free."""
    if not isinstance(action, MoveShip):
        return points
    prizes, (one_end, other_end) = destinations(state, state.seat), action.destination
    return max(prizes.get(one_end, 0), prizes.get(other_end, 0)) or points


@adjusts(action_worth)
def pirate_or_robber(state: State, points: float | None, action: Action) -> float | None:
    """For the bots: move the pirate if the robber does well where he is, or if the pirate is in your way."""
    if not isinstance(action, MovePirate):
        return points
    if not prefers_the_pirate(state, state.seat) or state.seat in (owners := shipowners(state, action.hex)):
        return 0
    victims = [public_points(state, owner) for owner in owners if state.hands[owner]]
    return STOLEN_CARD + max(victims) / 100 if victims else 0


@cached
def prefers_the_pirate(state: State, seat: int) -> bool:
    robbed, lair = seats_at(state, state.robber), pirate_hex(state)
    is_in_the_way = lair is not None and seat in shipowners(state, lair)
    return seat not in robbed and (bool(robbed) or is_in_the_way)


sea_advice = group(
    "sea_advice",
    "What the bots should make of new islands, the fog and the pirate. It changes no rule.",
    islands_beckon,
    fog_beckons,
    sail_into_the_fog,
    pirate_or_robber,
)
