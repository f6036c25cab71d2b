"""Where things go: free buildings, free routes and the robber."""

from math import fsum

from catan_lab.bots.greedy.advice import Advice
from catan_lab.bots.greedy.goals import Explore, LongestRoad, Settle, founding_worths
from catan_lab.bots.greedy.planning import ranked
from catan_lab.bots.land import site_worths
from catan_lab.model import BuildCity, BuildRoute, BuildSettlement, MoveRobber, State, Steal, public_points
from catan_lab.rules.base.advice import open_sites
from catan_lab.rules.base.lanes import lanes


def richest_sites(view: State) -> list[BuildSettlement | BuildCity]:
    """The legal places for a free building, best first."""
    builds = [action for action in view.legal_actions() if isinstance(action, BuildSettlement | BuildCity)]
    if not builds:
        return []
    worths = founding_worths(view, view.seat, [build.vertex for build in builds], builds[0].piece)
    return sorted(builds, key=dict(zip(builds, worths, strict=True)).__getitem__, reverse=True)


def found(view: State) -> Advice | None:
    """A free building goes where it brings most."""
    if not (builds := richest_sites(view)):
        return None
    best = builds[0]
    pips = view.board.pips_at(best.vertex)
    return Advice(best, f"With its {pips} pips, vertex {best.vertex} adds most to the cards that come in.")


def lay_route(view: State) -> Advice | None:
    """A free route serves a goal if it can, and otherwise heads for good land."""
    legal = view.legal_actions()
    if view.turn:
        for goal in ranked(view):
            if isinstance(goal, Settle | Explore | LongestRoad):
                for step in goal.steps(view):
                    if step in legal:
                        return Advice(step, f"This is a step towards {goal.title()}.")
    routes = [action for action in legal if isinstance(action, BuildRoute)]
    if not routes:
        return None
    return Advice(max(routes, key=lambda route: _outlook(view, route)), "The best open land lies this way.")


def _outlook(view: State, route: BuildRoute) -> float:
    """The worth of the open sites that are one more route away. The very best will soon be taken."""
    exits, suited, sites = view.board.grid.exits, lanes(view, type(route)), open_sites(view)
    beyond = [there for end in route.edge for there, side in exits[end] if there in sites and side in suited]
    worths = [min(worth, 10) for worth in site_worths(view, view.seat, beyond)]
    return max(worths, default=0) + fsum(worths) / 4


def threats(view: State) -> list[float]:
    """For each seat, how much its loss is the deciding seat's gain."""
    return [-20 if seat == view.seat else 2 + public_points(view, seat) for seat in view.seats]


def move_robber(view: State) -> Advice | None:
    """The robber goes where he costs the leaders most, and where there is a card to steal."""
    moves = [action for action in view.legal_actions() if isinstance(action, MoveRobber)]
    if not moves:
        return None
    board, threat = view.board, threats(view)
    pips = [tile.pips for tile in board.hexes]
    harm = [0.0] * len(pips)
    for vertex, piece in view.buildings.items():
        weight = threat[piece.seat] * (2 if piece.kind == "city" else 1)
        for hex in board.hexes_at(vertex):
            harm[hex] += weight * (pips[hex] + bool(view.hands[piece.seat]))
    best = max(moves, key=lambda move: harm[move.hex])
    if harm[best.hex] <= 0:
        return Advice(best, f"No hex would hurt an opponent, and hex {best.hex} does least harm.")
    return Advice(
        best, f"On hex {best.hex}, with {pips[best.hex]} pips, he costs the leading opponents most."
    )


def choose_victim(view: State) -> Advice | None:
    thefts = [action for action in view.legal_actions() if isinstance(action, Steal)]
    if not thefts:
        return None
    best = max(
        thefts, key=lambda steal: (public_points(view, steal.victim), view.hands[steal.victim].total())
    )
    return Advice(best, f"Of those who can be robbed, seat {best.victim} has the most points.")
