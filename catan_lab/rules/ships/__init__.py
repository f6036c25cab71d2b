"""Ships, which the two-player game and Seafarers share."""

from catan_lab.rules.ships.actions import BuildShip, MoveShip
from catan_lab.rules.ships.building import seafaring
from catan_lab.rules.ships.shortcuts import FOR_A_BERTH, FOR_A_VOYAGE, voyages

__all__ = ["FOR_A_BERTH", "FOR_A_VOYAGE", "BuildShip", "MoveShip", "seafaring", "voyages"]
