"""Quicker ways to list the actions that the pirate has a say in, which change no rule."""

from catan_lab.engine import cached, group, shortcut
from catan_lab.model import BuildRoute, State
from catan_lab.rules.kit import free_routes
from catan_lab.rules.seafarers.pirate import MovePirate, his_waters, is_sea, pirate_hex
from catan_lab.rules.ships import FOR_A_BERTH, FOR_A_VOYAGE, BuildShip, MoveShip, voyages


@shortcut(BuildShip, "have_the_piece", *FOR_A_BERTH, "not_near_the_pirate")
def quick_safe_ships(state: State) -> tuple[BuildRoute, ...]:
    """Ships go on the free edges that are in reach, and not in the pirate's waters."""
    return free_routes(state, BuildShip, but=his_waters(state))


@shortcut(MoveShip, *FOR_A_VOYAGE, "held_by_the_pirate", "not_near_the_pirate")
def quick_safe_voyages(state: State) -> tuple[MoveShip, ...]:
    """No ship leaves his waters, or enters them."""
    return voyages(state, his_waters(state))


@cached
def _open_sea(state: State) -> frozenset[int]:
    return frozenset([hex for hex in state.board.grid.hexes if is_sea(state, hex)])


@shortcut(MovePirate, "any_waters", "other_sea")
def quick_lairs(state: State) -> tuple[MovePirate, ...]:
    """The pirate goes to any other sea hex."""
    return tuple(map(MovePirate, sorted(_open_sea(state) - {pirate_hex(state)})))


sea_shortcuts = group(
    "sea_shortcuts",
    "Quicker ways to list the legal actions where there is a pirate. They change no rule.",
    quick_safe_ships,
    quick_safe_voyages,
    quick_lairs,
)
