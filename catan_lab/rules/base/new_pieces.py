"""A new piece, declared in one call: its supply, price, points and look, and the action that builds it."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import defstruct

from catan_lab.engine import Rule, SeatSlot, Steps, adjusts, clashes, forbids, offers, on, reads, unknown
from catan_lab.engine.rules import calling_module
from catan_lab.model import (
    Build,
    BuildOnEdge,
    BuildOnVertex,
    Cards,
    Edge,
    HexIndex,
    Marker,
    Piece,
    PieceKind,
    Player,
    Purchase,
    State,
    Vertex,
    markers,
    public_points,
    some,
)
from catan_lab.model.looks import read_look
from catan_lab.model.places import read_count, write_place
from catan_lab.rules.base.arranging import arranger
from catan_lab.rules.base.building import reach
from catan_lab.rules.base.costs import price, price_option
from catan_lab.rules.base.material import declare, pieces_in_use
from catan_lab.rules.base.new_actions import verb_is_taken
from catan_lab.rules.base.new_things import Named, Words, read_name, read_names
from catan_lab.rules.base.placing import PlacePiece, owners_at, places_of

PLACES = {"vertex": Vertex, "edge": Edge, "hex": HexIndex}


class PieceRule(Rule):
    """The rule that brings a piece into the game. `kind` is the class of the action that builds it."""

    kind: type[Build]

    @property
    def slot(self) -> SeatSlot[tuple[Any, ...]]:
        """Where each seat's pieces are, for one that stands on a hex or beside another."""
        return next(part for part in self.parts if isinstance(part, SeatSlot))


def piece(
    name: str,
    on: str = "vertex",
    *,
    cost: Any,
    supply: int,
    points: int = 0,
    produces: int = 0,
    replaces: Named | None = None,
    beside: Words = (),
    look: Any = None,
    upright: bool = False,
    plural: str | None = None,
    doc: str = "",
    action: type[Build] | None = None,
    supply_rule: str | None = None,
) -> PieceRule:
    """A new piece for a "vertex", an "edge" or a "hex". Each player has `supply`, and each is worth `points`.

    On a vertex it is a building, placed as a settlement is, unless it `replaces` one of your pieces or stands
    `beside` one. It `produces` so many cards from each hex. On an edge it is placed as a road is, and on a
    hex it needs your building at a corner. An `action` of your own needs its own offers and vetoes.
    """
    name = read_name(name, "piece")
    if on not in PLACES:
        raise unknown("kind of place called", on, PLACES)
    kind = PieceKind(
        name,
        read_name(plural or _plural(name), "piece").replace("-", "_"),
        on,
        read_count("The supply", supply),
        _read_cost(cost),
        _whole("points", points),
        read_count("produces", produces),
        read_names(beside, "piece"),
        read_look(look),
        upright,
    )
    if (replaces or produces) and kind.field != "buildings":
        raise ValueError("Only a building, alone on its vertex, can replace another or produce cards.")
    if action is None and (hasattr(Player, kind.plural) or kind.plural in State.__annotations__):
        raise ValueError(f"A game already has {kind.plural}. Give the piece another name, or a plural=.")
    if kind.beside and on == "hex":
        raise ValueError("A piece stands beside another on a vertex or an edge, not on a hex.")
    module, word = calling_module(), name.replace("-", "_")
    worth = f", worth {points} point{'s' * (abs(points) != 1)}" if points else ""
    doc = doc or f"Build {_a(name)}{worth}."
    build = action or _action(kind, None if replaces is None else read_name(replaces, "piece"), doc, module)
    parts = [
        declare(supply_rule or word, f"Each player has {supply} {_words(kind.plural)}.", kind),
        *_counting(kind, word, build),
        *(() if action else _building(kind, word, build)),
    ]
    rule = PieceRule(word, doc, parts=parts, module=module)
    rule.kind = build
    if rule.is_built_in:  # Its parts then travel to other processes by name, as it does.
        for part in parts:
            part.module = module
    return rule


def _counting(kind: PieceKind, word: str, build: type[Build]) -> Iterator[Rule]:
    """What every piece has: a price, points, a place in the state, and a keyword of `position`."""
    a_piece, plural = _a(kind.name), kind.plural
    cost = price_option(f"{word}_price", kind.cost, a_piece)

    @adjusts(price, order=-1)  # First, so that a rule that changes prices finds this one in place.
    def its_price(state: State, usual: Cards, purchase: type[Purchase]) -> Cards:
        return cost(state) if purchase is build else usual

    @adjusts(public_points)
    def its_points(state: State, points: int, seat: int) -> int:
        return points + kind.points * len(places_of(state, kind, seat)) if kind.points else points

    @adjusts(pieces_in_use)
    def in_use(state: State, used: Cards, seat: int) -> Cards:
        return used + some(kind.name, len(places_of(state, kind, seat)))

    @adjusts(markers)
    def draw(state: State, drawn: tuple[Marker, ...]) -> tuple[Marker, ...]:
        own = [(place, seat) for seat in state.seats for place in places_of(state, kind, seat)]
        return (*drawn, *(Marker(kind.name, kind.on, place, seat) for place, seat in own))

    def places(state: State, seat: int) -> tuple[Any, ...]:
        return places_of(state, kind, seat)

    yield cost
    yield _named(f"price_a_{word}", f"{a_piece.capitalize()} costs {kind.cost}.", its_price)
    yield arranger(kind)
    if kind.points:
        yield _named(f"{word}_points", f"Points for each {kind.name}: {kind.points}.", its_points)
    where = f"Where a seat's {_words(plural)} are."
    if kind.field == plural:
        yield SeatSlot(plural, (), where)
        yield _named(f"{plural}_in_use", f"{a_piece.capitalize()} on the board is not in the supply.", in_use)
        yield _named(f"draw_{plural}", f"The board shows each {kind.name}.", draw)
    else:
        places.__name__ = plural
        yield _named(plural, where, reads(places))


def _building(kind: PieceKind, word: str, build: Any) -> Iterator[Rule]:
    """Where it may go. For buildings and routes, the base rules on connection and vacancy do most of that."""
    a_piece = _a(kind.name)

    @offers(build)
    def anywhere(state: State) -> list[Build]:
        board = state.board
        return [
            *map(build, {"vertex": board.vertices, "edge": board.edges, "hex": board.grid.hexes}[kind.on])
        ]

    @forbids(build)
    def site(state: State, action: Build) -> str | None:
        return _against_the_site(state, kind, getattr(action, kind.on))

    @forbids(build)
    def vacant(state: State, action: Build) -> str | None:
        place = getattr(action, kind.on)
        taken = owners_at(state, kind, place)
        return f"There is already {a_piece} on {kind.on} {write_place(place)}." if taken else None

    @on(build, order=-1)
    def put(state: State, action: Build) -> Steps:
        yield PlacePiece(state.seat, kind.name, getattr(action, kind.on))

    @adjusts(reach)
    def from_a_road(state: State, vertices: frozenset[int], seat: int, piece: str) -> frozenset[int]:
        return vertices | reach(state, seat, "road") if piece == kind.name else vertices

    yield _named(
        f"any_{word}_place",
        f"{a_piece.capitalize()} goes on {_a(kind.on)}.",
        anywhere,
        clashes(verb_is_taken(build)),
    )
    if kind.field != "buildings":
        yield _named(f"{word}_site", f"Where {a_piece} may stand.", site)
    if kind.field == "routes":
        yield _named(
            f"{word}_joins_roads", f"{a_piece.capitalize()} may start where a road could.", from_a_road
        )
    if kind.field == kind.plural:
        yield _named(f"one_{word}_a_place", f"{_a(kind.on).capitalize()} holds one {kind.name}.", vacant)
        yield _named(f"put_{word}", f"The {kind.name} goes on its {kind.on}.", put)


def _against_the_site(state: State, kind: PieceKind, place: Any) -> str | None:
    board, a_piece = state.board, _a(kind.name).capitalize()
    if kind.beside:
        there = state.routes.get(place) if kind.on == "edge" else state.buildings.get(place)
        if there in [Piece(host, state.seat) for host in kind.beside]:
            return None
        return f"{a_piece} needs your {' or '.join(kind.beside)} on {kind.on} {write_place(place)}."
    if board.land.isdisjoint(board.grid.hexes_by[place] if kind.on == "edge" else [place]):
        return f"{a_piece} needs land."
    if kind.on == "hex" and set(board.corners(place)).isdisjoint(state.buildings_of(state.seat)):
        return f"{a_piece} needs a building of yours at a corner of hex {place}."
    return None


def _action(kind: PieceKind, replaces: str | None, doc: str, module: str) -> Any:
    """The class of the action: a tower is built by `BuildTower(vertex)`, which is typed `tower 18`."""
    family = {"buildings": BuildOnVertex, "routes": BuildOnEdge}.get(kind.field, Build)
    where = "{edge}" if kind.on == "edge" else f"{kind.on} {{{kind.on}}}"
    return defstruct(
        "Build" + kind.name.title().replace("-", ""),
        [(kind.on, PLACES[kind.on])] if family is Build else [],
        bases=(family,),
        module=module,
        namespace={
            "__doc__": doc,
            "notation": f"{kind.name} {{{kind.on}}}",
            "says": f"seat {{seat}} builds {_a(kind.name)} on {where}",
            "piece": kind.name,
            "replaces": replaces or "",
        },
    )


def _named(name: str, doc: str, *rules: Rule) -> Rule:
    return Rule(name, doc, [hook for rule in rules for hook in rule.hooks], module=__name__)


def _read_cost(given: Any) -> str:
    if isinstance(given, Mapping):
        given = {getattr(good, "name", good): count for good, count in given.items()}
    return str(Cards(given))


def _whole(what: str, given: Any) -> int:
    return -read_count(what, -given) if isinstance(given, int) and given < 0 else read_count(what, given)


def _a(name: str) -> str:
    return f"{'an' if name[0] in 'aeiou' else 'a'} {_words(name)}"


def _words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def _plural(name: str) -> str:
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"
