"""The actions that ships bring, with their notation."""

from catan_lab.model import BuildRoute, Edge, TurnAction, put_in_order


class BuildShip(BuildRoute):
    """Build a ship on an edge that borders the sea."""

    notation = "ship {edge}"
    says = "seat {seat} builds a ship on {edge}"
    piece = "ship"
    at_sea = True


class MoveShip(TurnAction):
    """Lift a ship from an open end, and lay it where a new one could go."""

    origin: Edge
    destination: Edge
    says = "seat {seat} moves a ship from {origin} to {destination}"

    def __post_init__(self) -> None:
        put_in_order(self, "origin")
        put_in_order(self, "destination")
