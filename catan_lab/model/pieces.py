"""What stands on the board."""

from bisect import bisect, insort
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeVar

from catan_lab.engine import FrozenMap, Record
from catan_lab.model.geometry import Edge
from catan_lab.shapes import Symbol

K = TypeVar("K")


class Piece(Record):
    """A seat's piece, such as a road, a settlement or a city."""

    kind: str
    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat}'s {self.kind}"


class Pieces(FrozenMap[K, Piece]):
    """The pieces on the board, by place. Rules keep asking for one seat's, so it has an index of those."""

    __slots__ = ("places",)
    places: dict[int, dict[str | None, tuple[K, ...]]]  # By seat and by kind, where None is every kind.

    def __init__(self, items: Mapping[K, Piece] | Iterable[tuple[K, Piece]] = ()) -> None:
        super().__init__(items)
        self.places = {}
        for place, piece in self.items():
            self._enter(place, piece)

    def having(self, place: Any, piece: Piece) -> Self:
        others = self.without(place) if place in self else self
        places, pieces = [*others], [*others.values()]
        index = bisect(places, place)
        places.insert(index, place)
        pieces.insert(index, piece)
        new = others._but(zip(places, pieces, strict=True))
        new._enter(place, piece)
        return new

    def without(self, place: K) -> Self:
        new = self._but(self)
        if piece := dict.pop(new, place, None):
            own = new.places[piece.seat] = self.places[piece.seat].copy()
            for kind in piece.kind, None:
                index = own[kind].index(place)
                own[kind] = own[kind][:index] + own[kind][index + 1 :]
        return new

    def _but(self, items: Any) -> Self:
        """These items, which are in order, with a copy of this index, to be mended."""
        new = dict.__new__(type(self))
        dict.update(new, items)
        new.places = self.places.copy()
        return new

    def _enter(self, place: Any, piece: Piece) -> None:
        own = self.places[piece.seat] = self.places.get(piece.seat, {}).copy()
        for kind in piece.kind, None:
            places: list[Any] = [*own.get(kind, ())]
            insort(places, place)
            own[kind] = tuple(places)


def indexed(pieces: Mapping[K, Piece]) -> Pieces[K]:
    """A state may hold a plain map of pieces, from a saved position or from `replace`."""
    return pieces if type(pieces) is Pieces else Pieces(pieces)


def by_kind(pieces: Mapping[K, Piece], seat: int) -> dict[str | None, tuple[K, ...]]:
    """Where a seat's pieces are, by kind. Under None are all of them."""
    return indexed(pieces).places.get(seat) or {}


class Marker(Record):
    """Something that a rule wants drawn on the board, beyond buildings, routes and the robber."""

    kind: str  # Its name, such as "volcano".
    on: str  # "vertex", "edge" or "hex"
    place: int | Edge | None  # None is beside the board.
    seat: int | None = None
    label: str = ""  # A few characters, such as a level.
    active: bool = True
    look: Symbol = ()  # Without one it looks like the piece of its name, or else is a tag with its label.
    words: str = ""  # Its text form, where its kind and label do not say it well.
