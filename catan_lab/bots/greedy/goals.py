"""The goals that greedy chooses between: what each costs, what it is worth, and the next step towards it.

Worth is counted in points.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from catan_lab.bots.land import Way, races, route_kinds, site_worths, ways
from catan_lab.engine import Action, Record, cached
from catan_lab.model import (
    NOTHING,
    BuildCity,
    BuildRoute,
    BuildSettlement,
    BuyCard,
    Cards,
    Piece,
    Purchase,
    State,
)
from catan_lab.rules.base.advice import destinations, open_sites, projects, site_bonus
from catan_lab.rules.base.building import reach
from catan_lab.rules.base.costs import price
from catan_lab.rules.base.deck import deck
from catan_lab.rules.base.longest_road import road_length
from catan_lab.rules.base.material import pieces_left

PIP = 0.13  # A pip of income, over the rest of a game.
CARD = 0.6  # A development card.
AWARD = 1.6  # Less than its two points, since it can be lost again.


class Goal(Record):
    """Something to save for. `cost` is the price of all of it, and `due` that of its next step."""

    worth: float
    cost: Cards
    due: Cards

    def steps(self, view: State) -> Iterable[Action]:
        """The actions that could be the next step, best first."""
        raise NotImplementedError

    def title(self) -> str:
        """The goal in words that fit after "for"."""
        raise NotImplementedError


class Buy(Goal):
    """A goal that one action achieves."""

    actions: tuple[Action, ...]
    words: str

    def steps(self, view: State) -> Iterable[Action]:
        return self.actions

    def title(self) -> str:
        return self.words


class Settle(Goal):
    way: Way

    def steps(self, view: State) -> Iterable[Action]:
        return [self.way.first or BuildSettlement(self.way.site)]

    def title(self) -> str:
        return f"a settlement on vertex {self.way.site}"


class Explore(Goal):
    way: Way

    def steps(self, view: State) -> Iterable[Action]:
        return [self.way.first] if self.way.first else []

    def title(self) -> str:
        return f"a way to vertex {self.way.site}"


class LongestRoad(Goal):
    kind: type[BuildRoute]

    def steps(self, view: State) -> Iterable[Action]:
        return lengthening(view, view.seat, self.kind)

    def title(self) -> str:
        return "the longest road"


def lengthening(state: State, seat: int, kind: type[BuildRoute]) -> Iterator[BuildRoute]:
    """The routes that would make a seat's longest road longer."""
    length, piece = road_length(state, seat), Piece(kind.piece, seat)
    sides = {side for vertex in reach(state, seat, kind.piece) for side in state.board.edges_at(vertex)}
    for side in sorted(sides.difference(state.routes)):
        if road_length.fold(state.replace(routes=state.routes.having(side, piece)), seat) > length:
            yield kind(side)


@cached
def usual_prices(state: State) -> list[Cards]:
    """What the next step may cost, for any goal of this file but a variant's."""
    return [price(state, kind) for kind in (*route_kinds(state), BuildSettlement, BuildCity, BuyCard)]


def one_purchase(state: State, worth: float, words: str, *actions: Purchase) -> Buy:
    cost = price(state, type(actions[0]))
    return Buy(worth, cost, cost, actions, words)


@cached
def cities(state: State, seat: int) -> tuple[Goal, ...]:
    """A city is a point, and doubles what its settlement brings."""
    sites = list(state.buildings_of(seat, "settlement"))
    if not sites:
        return ()
    ranked = sorted(zip(site_worths(state, seat, sites), sites, strict=True), reverse=True)
    worth, site = ranked[0]
    builds = [BuildCity(vertex) for _, vertex in ranked]
    return (one_purchase(state, 1 + PIP * worth, f"a city on vertex {site}", *builds),)


def founding_worths(state: State, seat: int, sites: list[int], building: str = "settlement") -> list[float]:
    """What a new building on each of these vertices is worth in pips, with any bonus that the rules name."""
    worths, bonus = site_worths(state, seat, sites, building), site_bonus(state, seat)
    if not bonus:
        return worths
    return [worth + bonus.get(site, 0) / PIP for worth, site in zip(worths, sites, strict=True)]


@lru_cache(maxsize=256)
def _price_of_way(route: Cards, routes: int, building: Cards = NOTHING) -> Cards:
    return route * routes + building


def settlements(state: State, seat: int, supply: Cards) -> list[Goal]:
    """A settlement is a point and new income. Of the sites at each distance, the richest is a goal."""
    goals: list[Goal] = []
    house, sites, bonus = price(state, BuildSettlement), open_sites(state), site_bonus(state, seat)
    for kind in route_kinds(state):
        route, found = price(state, kind), ways(state, seat, kind, sites)
        if found and bonus:
            found += ways(state, seat, kind, sites.intersection(bonus))
        worths = founding_worths(state, seat, [way.site for way in found])
        best: dict[int, tuple[float, Way]] = {}
        for worth, way in zip(worths, found, strict=True):
            if way.length not in best or worth > best[way.length][0]:
                best[way.length] = worth, way
        for length, (worth, way) in best.items():
            if length <= supply[kind.piece]:
                cost = _price_of_way(route, length, house)
                goals.append(Settle(1 + PIP * worth, cost, route if length else house, way))
    return goals


def explorations(state: State, seat: int, supply: Cards) -> Iterator[Goal]:
    """Of the nearest vertices that the rules say are worth reaching, the best for the way."""
    prizes = destinations(state, seat)
    wanted = {vertex for vertex, prize in prizes.items() if prize > 0}
    for kind in route_kinds(state) if wanted else ():
        ahead = wanted - reach(state, seat, kind.piece)
        if found := [way for way in ways(state, seat, kind, ahead) if way.length <= supply[kind.piece]]:
            way, route = max(found, key=lambda way: prizes[way.site] / way.length), price(state, kind)
            yield Explore(prizes[way.site], _price_of_way(route, way.length), route, way)


def longest_road(state: State, seat: int, supply: Cards) -> Iterator[Goal]:
    """The award is a goal when it is a few routes away, or when a rival is about to take it."""
    lengths = races(state).get("longest_road")
    if not lengths:
        return
    to_beat = max(4, *lengths[:seat], *lengths[seat + 1 :])
    held = state.holders["longest_road"] == seat
    needed = to_beat + 1 + held - lengths[seat]
    for kind in route_kinds(state):
        if 0 < needed <= supply[kind.piece]:
            route = price(state, kind)
            yield LongestRoad(AWARD / 4 if held else AWARD, _price_of_way(route, needed), route, kind)


@cached
def on_the_board(state: State, seat: int) -> tuple[Goal, ...]:
    """The goals that change only when pieces do."""
    supply = pieces_left(state, seat)
    return (
        *(cities(state, seat) if supply["city"] else ()),
        *(settlements(state, seat, supply) if supply["settlement"] else ()),
        *longest_road(state, seat, supply),
        *explorations(state, seat, supply),
    )


def development_cards(state: State) -> tuple[Goal, ...]:
    """A card may be a point, a knight or a windfall."""
    return _one_card(state) if BuyCard in state.ruleset.kinds and deck(state) else ()


@cached
def _one_card(state: State) -> tuple[Goal, ...]:
    return (one_purchase(state, CARD, "a development card", BuyCard()),)


@cached
def of_variants(state: State, seat: int) -> tuple[Goal, ...]:
    """The projects that the rules themselves suggest."""
    goals = []
    for project in projects(state, seat):
        if project.purchases:
            due = price(state, type(project.purchases[0])) if project.price is None else project.price
            goals.append(Buy(project.worth, due + project.later, due, project.purchases, project.title))
    return tuple(goals)
