"""The pirate: a robber of the sea, who preys on ships.

Before you edit an offer or a veto here, see `shortcuts.py`.
"""

from catan_lab.engine import Action, Ruleset, Slot, Steps, adjusts, clashes, forbids, group, offers, on
from catan_lab.model import Edge, HexIndex, Marker, State, markers, read_number
from catan_lab.rules.kit import PlaceRobber, position_keyword, steal
from catan_lab.rules.seafarers.art import PIRATE
from catan_lab.rules.ships import BuildShip, MoveShip

pirate_hex: Slot[int | None] = Slot("pirate", None, "The pirate's hex. He starts beside the board.")


class MovePirate(Action):
    """Move the pirate to a sea hex, in place of moving the robber."""

    hex: HexIndex
    notation = "pirate {hex}"
    says = "seat {seat} moves the pirate to hex {hex}"
    button = "Move the pirate"
    answers = (PlaceRobber,)


def is_sea(state: State, hex: int) -> bool:
    return state.board.hexes[hex].terrain == "sea"


def his_waters(state: State) -> tuple[Edge, ...]:
    """The edges of the pirate's hex."""
    lair = pirate_hex(state)
    return () if lair is None else state.board.grid.sides[lair]


def shipowners(state: State, hex: int) -> set[int]:
    """The seats with a ship on an edge of a hex."""
    pieces = map(state.routes.get, state.board.grid.sides[hex])
    return {piece.seat for piece in pieces if piece and piece.kind == "ship"}


@offers(MovePirate)
def any_waters(state: State) -> list[MovePirate]:
    """The pirate lies on a hex, never on the frame."""
    return [*map(MovePirate, state.board.grid.hexes)]


@forbids(MovePirate)
def other_sea(state: State, move: MovePirate) -> str | None:
    """The pirate must go to a different sea hex."""
    if move.hex == pirate_hex(state):
        return "The pirate is already there, and must move."
    return None if is_sea(state, move.hex) else "The pirate stays on the open sea."


@on(MovePirate)
def plunder(state: State, move: MovePirate) -> Steps:
    """He goes to the chosen hex, and robs one opponent who has a ship there."""
    yield pirate_hex.set(move.hex)
    if victims := shipowners(state, move.hex) - {state.seat}:
        yield steal(state.seat, among=victims)


@forbids(BuildShip)
def not_near_the_pirate(state: State, build: BuildShip) -> bool:
    """No ship is built on an edge of the pirate's hex, or moved to one."""
    return build.edge in his_waters(state)


@forbids(MoveShip)
def held_by_the_pirate(state: State, move: MoveShip) -> bool:
    """A ship on an edge of the pirate's hex cannot move."""
    return move.origin in his_waters(state)


@clashes
def ships_to_prey_on(rules: Ruleset) -> bool:
    """The pirate preys on ships, and this game has none."""
    return "ships" not in rules


@adjusts(markers)
def draw_the_pirate(state: State, drawn: tuple[Marker, ...]) -> tuple[Marker, ...]:
    """The board shows him."""
    return (*drawn, Marker("pirate", "hex", pirate_hex(state), look=PIRATE))


@position_keyword("pirate", pirate_hex, by_seat=False, on="hex", alone=True)
def arrange_pirate(state: State, given: object) -> State:
    """`pirate=3`"""
    hex = read_number("hex", given, state.board.grid.hexes)
    if not is_sea(state, hex):
        raise ValueError(f"The pirate cannot lie on hex {hex}, which is {state.board.hexes[hex].terrain}.")
    return state.replace(pirate=hex)


pirate = group(
    "pirate",
    "In place of the robber you may move the pirate, who robs a ship's owner and stops ships at his hex.",
    pirate_hex,
    ships_to_prey_on,
    any_waters,
    other_sea,
    plunder,
    not_near_the_pirate,
    held_by_the_pirate,
    draw_the_pirate,
    arrange_pirate,
    optional=True,
    lendable=True,
    needs="ships",
)
