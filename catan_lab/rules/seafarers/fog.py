"""The fog: hexes that nobody knows until a ship or a road gets there.

Nothing is decided beforehand. A hex is drawn from what is left at the moment when it is found, so no view
can give it away, and its odds are exact.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain

from catan_lab.engine import (
    Chance,
    FrozenMap,
    Outcome,
    Slot,
    Step,
    Steps,
    adjusts,
    cached,
    group,
    invariant,
    on,
    quantity,
    replaced,
)
from catan_lab.model import (
    Board,
    BuildCity,
    BuildRoute,
    BuildSettlement,
    Cards,
    Hex,
    State,
    notices,
    read_number,
    several,
)
from catan_lab.rules.kit import Pile, deal, one_card_each, piles, position_keyword, terrain
from catan_lab.rules.seafarers.art import CLOUD, FOG_COLOUR
from catan_lab.rules.ships import MoveShip

FOG = "fog"
HIDDEN_TERRAIN = Cards(sea=2, gold=2, fields=2, hills=2, mountains=2, pasture=1, forest=1)
HIDDEN_TOKENS = (3, 4, 5, 6, 8, 9, 10, 11, 12)  # and one more, by the number of players

fog_hex = terrain(
    FOG, supply=0, land=False, colour=FOG_COLOUR, glyph=CLOUD, doc="A hex that nobody has seen yet."
)
explored: Slot[FrozenMap[int, Hex]] = Slot("explored", FrozenMap(), "What was found in the fog, by hex.")


def hidden_tokens(state: State) -> Counter[int]:
    return Counter((*HIDDEN_TOKENS, 3 if len(state.seats) == 3 else 11))


@quantity
def fog_terrain(state: State) -> Cards:
    """The terrain that the fog may still hold. Any hidden hex beyond the twelfth is sea."""
    return HIDDEN_TERRAIN - Cards([tile.terrain for tile in explored(state).values()]) or Cards(sea=1)


@quantity
def fog_tokens(state: State) -> FrozenMap[int, int]:
    """The tokens that the fog may still hold, each with its copies."""
    found = Counter(number for tile in explored(state).values() for number in tile.numbers)
    return FrozenMap(hidden_tokens(state) - found)


@cached
def hidden_hexes(state: State) -> frozenset[int]:
    return frozenset([hex for hex, tile in enumerate(state.board.hexes) if tile.terrain == FOG])


class FindTerrain(Outcome):
    """The terrain of a hidden hex."""

    terrain: str
    notation = "terrain {terrain}"
    instead = "Only a piece that reaches the fog lifts it: yield cl.BuildShip(edge)."


class FindToken(Outcome):
    """The token of land that was hidden."""

    number: int
    notation = "number {number}"
    instead = FindTerrain.instead


class FogLifted(Step):
    """A hidden hex turns out to be this one."""

    seat: int
    hex: int
    tile: Hex
    is_headline = True

    def apply(self, state: State) -> State:
        old = state.board
        bare = Board(old.grid.rows, replaced(old.hexes, self.hex, self.tile))
        harbours = {edge: kind for edge, kind in old.harbours.items() if bare.is_coast(edge)}
        board = Board(old.grid.rows, bare.hexes, harbours, old.robber)
        return state.replace(board=board, explored=explored(state).having(self.hex, self.tile))

    def describe(self, state: State) -> str:
        return f"seat {self.seat} finds {str(self.tile).replace('-', ' ')} in the fog, on hex {self.hex}"


class DrawTerrain(Chance):
    hex: int
    says = "seat {seat} must draw the terrain of hex {hex}"
    stream = "fog"

    def weights(self, state: State) -> Mapping[FindTerrain, int]:
        return {FindTerrain(kind): copies for kind, copies in fog_terrain(state).items()}

    def then(self, state: State, found: FindTerrain) -> Steps:
        if found.terrain == "sea":
            yield FogLifted(self.seat, self.hex, Hex("sea"))
        else:
            yield DrawToken(self.seat, self.hex, found.terrain)


class DrawToken(Chance):
    hex: int
    terrain: str
    says = "seat {seat} must draw a token for the {terrain} on hex {hex}"
    stream = "fog tokens"

    def weights(self, state: State) -> Mapping[FindToken, int]:
        return {FindToken(number): copies for number, copies in fog_tokens(state).items()}

    def then(self, state: State, found: FindToken) -> Steps:
        yield FogLifted(self.seat, self.hex, Hex(self.terrain, (found.number,)))


@on(BuildRoute, order=1)
@on(MoveShip, order=1)
@on(BuildSettlement, order=1)
@on(BuildCity, order=1)
def explore(state: State, action: BuildRoute | MoveShip | BuildSettlement | BuildCity) -> Steps:
    """A piece that reaches a corner of a hidden hex reveals it. Several are revealed in order of number."""
    if isinstance(action, MoveShip):
        corners: Iterable[int] = action.destination
    else:
        corners = action.edge if isinstance(action, BuildRoute) else [action.vertex]
    if hidden := hidden_hexes(state):
        for hex in sorted(hidden.intersection(chain(*map(state.board.hexes_at, corners)))):
            yield DrawTerrain(state.seat, hex)


@on(FogLifted)
def finders_reward(state: State, lifted: FogLifted) -> Steps:
    """Land pays its finder one of its resource, gold one of their choice, and sea nothing."""
    return deal(state, lifted.seat, one_card_each(state, [lifted.hex]))


@adjusts(notices)
def tell_what_is_hidden(state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    """Anyone could count what has been found, so everyone sees what is left."""
    return (*lines, f"In the fog: {fog_terrain(state)}") if hidden_hexes(state) else lines


@adjusts(piles)
def odds_of_the_fog(state: State, others: FrozenMap[str, Pile], _seat: int) -> FrozenMap[str, Pile]:
    """While a hex is hidden, its terrain and its token are each drawn from a pile."""
    if not (hidden := len(hidden_hexes(state))):
        return others
    hexes = Pile(fog_terrain(state), min(hidden, fog_terrain(state).total()))
    return others.having(FOG, hexes).having("fog tokens", Pile(fog_tokens(state)))


@invariant
def fog_is_conserved(state: State) -> str | None:
    """No more land and tokens are found than the fog held."""
    land = [tile for tile in explored(state).values() if tile.terrain != "sea"]
    if surplus := Cards([tile.terrain for tile in land]) - HIDDEN_TERRAIN:
        return f"More was explored than the fog holds: {surplus} too many."
    for number in Counter(number for tile in land for number in tile.numbers) - hidden_tokens(state):
        return f"More was explored than the fog holds: a token {number} too many."
    return None


@position_keyword("explored", lambda state: [*explored(state)], by_seat=False)
def arrange_explored(state: State, given: object) -> State:
    """`explored=[20, 21]`: what the board has on these hexes was found in the fog, and is no longer in it."""
    hexes = [read_number("hex", hex, state.board.grid.hexes) for hex in several(given)]
    return state.replace(explored=FrozenMap({hex: state.board.hexes[hex] for hex in hexes}))


fog = group(
    "fog",
    "A piece that reaches a hidden hex reveals it, by chance from what is left. Land pays its finder a card.",
    fog_hex,
    explored,
    explore,
    finders_reward,
    tell_what_is_hidden,
    odds_of_the_fog,
    fog_is_conserved,
    arrange_explored,
)
