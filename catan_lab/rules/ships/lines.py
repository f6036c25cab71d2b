"""Lines of ships as a graph: their loose ends, their rings, and the links between ports.

A port is a vertex at which the ships' owner has a piece.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from itertools import chain, pairwise

from catan_lab.model import Edge


@lru_cache(maxsize=64)
def loose_ends(ships: tuple[Edge, ...], ports: tuple[int, ...]) -> frozenset[int]:
    """The vertices that have one ship, and no port.

    >>> loose_ends(((0, 1), (1, 2)), ports=(0,))
    frozenset({2})
    """
    ships_at: dict[int, int] = {}
    for a, b in ships:
        ships_at[a], ships_at[b] = ships_at.get(a, 0) + 1, ships_at.get(b, 0) + 1
    return frozenset([vertex for vertex, count in ships_at.items() if count == 1]).difference(ports)


def has_ring(ships: tuple[Edge, ...]) -> bool:
    """Join the lines ship by ship. A ring is closed by one whose ends already lead to the same vertex."""
    leads_to: dict[int, int] = {}
    for a, b in ships:
        while a in leads_to:
            a = leads_to[a]
        while b in leads_to:
            b = leads_to[b]
        if a == b:
            return True
        leads_to[b] = a
    return False


@lru_cache(maxsize=64)
def core(ships: tuple[Edge, ...], kept: tuple[int, ...] = ()) -> frozenset[Edge]:
    """What is left when every dead end is taken away, ship by ship: the rings, and any line between two.

    A line that ends on a vertex that is `kept` is no dead end.
    """
    if not kept and not has_ring(ships):
        return frozenset()
    at: defaultdict[int, list[Edge]] = defaultdict(list)
    for ship in ships:
        at[ship[0]].append(ship)
        at[ship[1]].append(ship)
    for vertex in [*at]:
        while len(at[vertex]) == 1 and vertex not in kept:
            ship = at[vertex].pop()
            vertex = sum(ship) - vertex  # its other end
            at[vertex].remove(ship)
    return frozenset(chain(*at.values()))


@lru_cache(maxsize=64)
def ends_and_rings(ships: tuple[Edge, ...], ports: tuple[int, ...]) -> tuple[Edge, ...]:
    """The ships that have a loose end, or close a ring."""
    loose, closing = loose_ends(ships, ports), ring_closers(core(ships), ports)
    return tuple([ship for ship in ships if ship[0] in loose or ship[1] in loose or ship in closing])


@lru_cache(maxsize=64)  # A fleet's ends move in most turns, but its core seldom changes.
def ring_closers(ships: frozenset[Edge], ports: tuple[int, ...]) -> frozenset[Edge]:
    return frozenset([ship for ship in ships if closes_a_ring(ship, ships, ports)])


def closes_a_ring(ship: Edge, ships: Collection[Edge], ports: Collection[int]) -> bool:
    """Without this ship, can we still sail from one of its ends to the other, and pass no port?"""
    others = [other for other in ships if other != ship]
    return any(reachable(end, others, ports).issuperset(ship) for end in ship if end not in ports)


def reachable(start: int, ships: Collection[Edge], ports: Collection[int]) -> set[int]:
    """The vertices that these ships lead to. A voyage ends at the first port."""
    found, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        onward = {vertex for ship in ships if here in ship for vertex in ship} - found
        found |= onward
        frontier += [vertex for vertex in onward if vertex not in ports]
    return found


@lru_cache(maxsize=64)
def links(ships: frozenset[Edge], ports: tuple[int, ...]) -> frozenset[Edge]:
    """The ships that lie on some way from one port to another.

    >>> sorted(links(frozenset([(0, 1), (1, 2), (1, 3)]), ports=(0, 2)))
    [(0, 1), (1, 2)]
    """
    legs: set[Edge] = set()
    ways: list[tuple[int, ...]] = [(port,) for port in ports]
    for way in ways:  # The list grows as ways go on.
        if len(way) > 1 and way[-1] in ports:
            legs.update(pairwise(way))
        else:
            ways += [(*way, end) for ship in ships if way[-1] in ship for end in ship if end not in way]
    return ships.intersection(legs)  # Each link was sailed both ways, so one of the two names each ship.
