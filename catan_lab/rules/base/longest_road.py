"""The longest road: a longest trail in a graph, and two rulebooks' answers to a tie."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain

from catan_lab.engine import Settled, Steps, cached, group, on, optional, quantity, reads
from catan_lab.model import Edge, State
from catan_lab.rules.base.awards import award_card, contest, standings
from catan_lab.rules.base.building import blocked


@lru_cache(maxsize=64)
def longest_trail(edges: tuple[Edge, ...], stops: frozenset[int] = frozenset()) -> int:
    """The most edges in a walk that uses no edge twice. It may start or end at a stop, but not pass one.

    >>> longest_trail(((0, 1), (1, 2), (1, 3)))
    2
    """
    return _longest_trail(edges, stops.intersection(chain(*edges)))


@lru_cache(maxsize=256)  # A stop that is out of the way is no reason to start again.
def _longest_trail(edges: tuple[Edge, ...], stops: frozenset[int]) -> int:
    """Dead ends need no search. They are cut off edge by edge, until only rings and their links are left."""
    neighbours = defaultdict(list)
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    # At each vertex: the longest trail that was cut off there, and the next longest.
    tail, second_tail, best = dict.fromkeys(neighbours, 0), dict.fromkeys(neighbours, 0), 0
    for here in neighbours:
        while len(neighbours[here]) == 1:
            there, length = neighbours[here].pop(), tail[here] + 1
            neighbours[there].remove(here)
            if length + tail[there] > best:
                best = length + tail[there]
            if length > second_tail[there] and there not in stops:
                second_tail[there] = length
                if length > tail[there]:
                    tail[there], second_tail[there] = length, tail[there]
            here = there
    if any(neighbours.values()):
        rings = tuple([(a, b) for a, b in edges if neighbours[a] and neighbours[b]])
        for (start, end), length in _trails(rings, stops).items():
            best = max(best, tail[start] + length + (second_tail if end == start else tail)[end])
    return best


@lru_cache(maxsize=64)  # Dead ends grow all the time, but rings seldom change.
def _trails(edges: tuple[Edge, ...], stops: frozenset[int]) -> dict[tuple[int, int], int]:
    """For each start and end, the longest trail between them, found by trying all."""
    ways = defaultdict(list)  # From each vertex: where an edge leads, and its bit.
    for number, (a, b) in enumerate(edges):
        ways[a].append((b, 1 << number))
        ways[b].append((a, 1 << number))
    longest: dict[tuple[int, int], int] = {}

    def walk(start: int, here: int, used: int) -> None:
        """`used` has one bit set for each edge walked so far."""
        for there, bit in ways[here]:
            if not used & bit:
                if start <= there and longest.get((start, there), 0) <= used.bit_count():
                    longest[start, there] = used.bit_count() + 1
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
    return tuple([road_length.fold(state, seat) for seat in state.seats])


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
