"""The longest road: a longest trail in a graph, and two rulebooks' answers to a tie."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain

from catan_lab.engine import Settled, Steps, cached, group, on, optional, quantity, reads
from catan_lab.engine.cache import kept_while
from catan_lab.model import Edge, State
from catan_lab.model.pieces import by_kind
from catan_lab.rules.base.awards import award_card, contest, standings
from catan_lab.rules.base.building import blocked, occupants

NO_TAILS = (0, 0)


@lru_cache(maxsize=64)
def longest_trail(edges: tuple[Edge, ...], stops: frozenset[int] = frozenset()) -> int:
    """The most edges in a walk that uses no edge twice. It may start or end at a stop, but not pass one.

    >>> longest_trail(((0, 1), (1, 2), (1, 3)))
    2
    """
    return _longest_trail(edges, frozenset(stops).intersection(chain(*edges)))


@lru_cache(maxsize=256)  # A stop that is out of the way is no reason to start again.
def _longest_trail(edges: tuple[Edge, ...], stops: frozenset[int]) -> int:
    """Dead ends need no search. Walk in from each and cut it off, until only rings and their links remain."""
    neighbours: dict[int, list[int]] = {}
    for a, b in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    tails: dict[int, tuple[int, int]] = {}  # At each fork, the two longest trails that were cut off there.
    found = [0]  # The lengths of trails that may be the longest.
    for start, ways in neighbours.items():
        here, onward, length = start, ways, 0
        while len(onward) == 1:
            there = onward.pop()
            onward = neighbours[there]
            onward.remove(here)
            here, length = there, length + 1
            if here in stops:
                found.append(length)
                length = 0
            elif here in tails or len(onward) != 1:
                first, second = tails.get(here, NO_TAILS)
                found.append(first + length)
                tails[here] = (length, first) if length > first else (first, max(length, second))
                length = tails[here][0]
    if any(neighbours.values()):
        rings = tuple([(a, b) for a, b in edges if neighbours[a] and neighbours[b]])
        for (start, end), length in _trails(rings, stops.intersection(chain(*rings))).items():
            before, (first, second) = tails.get(start, NO_TAILS)[0], tails.get(end, NO_TAILS)
            found.append(before + length + (second if end == start else first))  # No tail is walked twice.
    return max(found)


@lru_cache(maxsize=64)  # Dead ends grow all the time, but rings seldom change.
def _trails(edges: tuple[Edge, ...], stops: frozenset[int]) -> dict[tuple[int, int], int]:
    """For each start and end, the lower first, the longest trail between them, found by trying all."""
    ways = defaultdict(list)  # From each vertex: where an edge leads, and its bit.
    for number, (a, b) in enumerate(edges):
        ways[a].append((b, 1 << number))
        ways[b].append((a, 1 << number))
    longest: dict[tuple[int, int], int] = {}

    def walk(start: int, here: int, used: int) -> None:
        """`used` has one bit set for each edge walked so far."""
        for there, bit in ways[here]:
            if not used & bit:
                if start <= there and (length := used.bit_count() + 1) > longest.get((start, there), 0):
                    longest[start, there] = length
                if there not in stops:
                    walk(start, there, used | bit)

    for start in ways:
        walk(start, start, 0)
    return longest


@quantity
def road_length(state: State, seat: int) -> int:
    """The length of a seat's longest trail of roads. An opponent's piece on a vertex cuts it."""
    return longest_trail(state.routes_of(seat, "road"), blocked(state, seat))


@cached
def _lengths(state: State) -> tuple[int, ...]:
    """A new route changes one seat's length, so the others' are not measured again.

    A built-in rule that made `road_length` depend on anything else would have to add it to the basis here.
    """
    at_vertices, lengths = (state.buildings, occupants(state)), []
    for seat in state.seats:
        lengths.append(kept_while((by_kind(state.routes, seat), at_vertices), road_length.fold, state, seat))
    return tuple(lengths)


longest_road = group(
    "longest_road",
    "Two points for the longest trail of at least five roads. It cannot pass an opponent's building.",
    standings,
    award_card("longest_road"),
    reads(road_length),
    optional=True,
)


@on(Settled)
def road_tie_returns(state: State, _: Settled) -> Steps:
    """While the longest road is tied, nobody holds the card."""
    return contest(state, "longest_road", _lengths(state), least=5, holder_keeps_tie=False)


@optional(instead_of="road_tie_returns")
@on(Settled)
def road_tie_keeps(state: State, _: Settled) -> Steps:
    """In a tie for the longest road, a holder among the tied keeps the card. Otherwise nobody has it."""
    return contest(state, "longest_road", _lengths(state), least=5, holder_keeps_tie=True)
