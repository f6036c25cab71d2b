"""The state of a game of Catan."""

from typing import Any, Self

from catan_lab.engine import FrozenMap, Ruleset, state, unknown
from catan_lab.engine.display import view
from catan_lab.model.board import Board
from catan_lab.model.cards import NOTHING, Cards
from catan_lab.model.geometry import Edge
from catan_lab.model.pieces import Pieces, by_kind
from catan_lab.model.player import Player


class State(state.State):
    """A moment of a game. It never changes: `apply` returns a new one."""

    shown_by = "views.reprs.show_state"

    board: Board
    buildings: Pieces[int]  # by vertex
    routes: Pieces[Edge]
    robber: int | None  # Its hex. On an island with no desert it starts beside the board.
    bank: Cards
    hands: tuple[Cards, ...]  # by seat
    cards: tuple[Cards, ...]  # by seat: unplayed cards from the decks
    holders: FrozenMap[str, int | None]  # by award
    active: int  # Whose turn it is, or last was.
    in_turn: bool  # False during the opening, and between turns.
    turn: int  # How many turns have begun.
    dice: tuple[int, int] | None  # The last roll of this turn.

    @classmethod
    def empty(cls, ruleset: Ruleset, players: int, board: Board) -> Self:
        """An empty table: no piece is placed, and no card is out of the box."""
        return cls.of(
            ruleset,
            players,
            board=board,
            buildings=Pieces(),
            routes=Pieces(),
            robber=board.robber,
            bank=NOTHING,
            hands=(NOTHING,) * players,
            cards=(NOTHING,) * players,
            holders=FrozenMap(),
            active=0,
            in_turn=False,
            turn=0,
            dice=None,
        )

    @property
    def players(self) -> tuple[Player, ...]:
        """Each seat's side of the state."""
        return tuple(Player(self, seat) for seat in self.seats)

    def holder(self, award: str) -> int | None:
        """The seat that holds an award, such as "longest_road"."""
        if award not in self.holders:
            raise unknown("award in this game called", award, self.holders)
        return self.holders[award]

    def buildings_of(self, seat: int, kind: str | None = None) -> tuple[int, ...]:
        """The vertices of a seat's buildings, of one kind or of all."""
        return by_kind(self.buildings, seat).get(kind, ())

    def routes_of(self, seat: int, kind: str | None = None) -> tuple[Edge, ...]:
        """The edges of a seat's routes, of one kind or of all."""
        return by_kind(self.routes, seat).get(kind, ())

    def plot(self, **options: Any) -> Any:
        """A picture that can `.save(path)`. Options: `numbers=True`; `hexes`, `vertices`, `edges` to mark.

        For a heat map: `heat={place: value}`, `on="hex"`, `"vertex"` or `"edge"`, and a `legend`.
        """
        return view("views.plot.plot")(self, **options)

    def __repr__(self) -> str:
        text: str = view("views.text.state_text")(self)
        return text
