"""What is in the box, and what becomes of it: nothing is ever created or lost."""

from catan_lab.engine import Rule, adjusts, cached, group, invariant, quantity
from catan_lab.engine.rules import calling_module
from catan_lab.model import NOTHING, Cards, Good, PieceKind, State, Terrain, bank_stock, piece_stock, standard
from catan_lab.model.cards import counted
from catan_lab.model.catalogue import declaring
from catan_lab.model.pieces import by_kind


def declare(name: str, doc: str, *things: Good | Terrain | PieceKind) -> Rule:
    """One rule that makes several things known to its rule set, and puts their supplies in the box."""
    hooks = [declaring(thing) for thing in things]
    if goods := {thing.name: thing.supply for thing in things if isinstance(thing, Good)}:
        hooks += adjusts(bank_stock)(lambda state, stock: Cards(stock | goods)).hooks
    if pieces := {thing.name: thing.supply for thing in things if isinstance(thing, PieceKind)}:
        hooks += adjusts(piece_stock)(lambda state, stock: Cards(stock | pieces)).hooks
    return Rule(name, doc, hooks, module=calling_module())


resources = declare("resources", "The bank starts with 19 cards of each resource.", *standard.GOODS)
pieces = declare("pieces", "Each player has 15 roads, 5 settlements and 4 cities.", *standard.PIECES)


@quantity
def pieces_in_use(state: State, seat: int) -> Cards:
    """A seat's pieces that are on the board."""
    kinds: list[str] = []
    for kind, places in (*by_kind(state.buildings, seat).items(), *by_kind(state.routes, seat).items()):
        if kind is not None:  # Under None, all are listed again.
            kinds += [kind] * len(places)
    return counted(*kinds)


@cached
def pieces_left(state: State, seat: int) -> Cards:
    """A seat's supply."""
    return piece_stock(state) - pieces_in_use.fold(state, seat)


@invariant
def cards_are_conserved(state: State) -> str | None:
    """Every card is in the bank or in a hand."""
    found = sum(state.hands, state.bank)
    if surplus := found - bank_stock(state):
        return f"The bank and the hands hold too much: {surplus}."
    if (lost := bank_stock(state) - found) != NOTHING:
        return f"The bank and the hands have lost {lost}."
    return None


material = group("material", "The cards and pieces in the box.", resources, pieces, cards_are_conserved)
