"""A turn: the cards that greedy knows, then its goals, and before it stops, a try at all the rest."""

from collections.abc import Iterator
from random import Random

from catan_lab.bots.greedy import cards
from catan_lab.bots.greedy.advice import Advice
from catan_lab.bots.greedy.appraisal import IN_HAND, UNKNOWN_CARD
from catan_lab.bots.greedy.goals import Buy, Explore, Goal, LongestRoad, Settle, one_purchase
from catan_lab.bots.greedy.hints import is_discouraged, recommended, stated_worths
from catan_lab.bots.greedy.planning import open_goals
from catan_lab.bots.greedy.spending import spend, with_cards
from catan_lab.bots.greedy.trading import might_ask_the_others
from catan_lab.bots.greedy.trying import gains, is_open_ended, spread, worth_doing
from catan_lab.engine import Action, Pass, agenda, cached
from catan_lab.engine.cache import cached_by_class
from catan_lab.model import (
    BankTrade,
    BuildCity,
    BuildRoute,
    BuildSettlement,
    BuyCard,
    Edge,
    EndTurn,
    PlayCard,
    Purchase,
    Roll,
    State,
    points,
)
from catan_lab.rules.base.advice import open_sites, projects
from catan_lab.rules.base.building import occupants
from catan_lab.rules.base.costs import price
from catan_lab.rules.base.winning import points_to_win
from catan_lab.rules.cities_knights import Activate, BuildWall, Hire, Improve, MoveKnight, Promote
from catan_lab.rules.ships import MoveShip

# The kinds of action that need no trying out, since they serve goals or close a step.
FAMILIAR = (
    EndTurn, Roll, Pass, BankTrade, BuildRoute, BuildSettlement, BuildCity, BuyCard,
    Hire, Activate, Promote, Improve, BuildWall,
)  # fmt: skip
BIGGEST_STEP = 2  # points that one action may bring: an award
ROLL = Advice(Roll(), "Nothing is worth doing before the dice.")
HOARD = 3  # With so many cards from the decks, it plays any that does no harm.


def is_forced(state: State) -> bool:
    """Is there one legal action, at a moment when no offer can be made either?"""
    legal = state.legal_actions()
    return len(legal) == 1 and (type(legal[0]) is Roll or not is_open_ended(state))


def can_only_end(view: State) -> bool:
    """Is there nothing to buy, to trade or to ask the others for, whatever the goal?"""
    return view.legal_actions() == (EndTurn(),) and not (_novel_purchases(view) or might_ask_the_others(view))


def take_turn(view: State, rng: Random) -> Advice | None:
    legal = view.legal_actions()
    if len(legal) > 1 and (advice := _winning_move(view, rng) or _recommended_action(view)):
        return advice
    rolled = ROLL.action not in legal
    others = [action for action in legal if not _is_familiar(type(action))]
    for play in others:
        reason_to = cards.REASONS.get(play.card) if isinstance(play, PlayCard) else None
        if reason_to and (reason := reason_to(view, rolled)) and not is_discouraged(view, play):
            return Advice(play, reason)
    advice = spend(view, (*_novel_goals(view, rng), *_recommended_goals(view))) if rolled else ROLL
    if others and (advice is None or isinstance(advice.action, EndTurn | Pass | Roll)):
        return try_extras(view, rng) or advice
    return advice


@cached_by_class
def _is_familiar(kind: type[Action]) -> bool:
    return issubclass(kind, FAMILIAR)


def _winning_move(view: State, rng: Random) -> Advice | None:
    """Near the end, points are all that counts."""
    options = [action for action in view.legal_actions() if isinstance(action, (Purchase, PlayCard))]
    if not options or not 0 < points_to_win(view) - points(view, view.seat) <= BIGGEST_STEP:
        return None
    goals = open_goals(view, view.seat)
    one_route_short = any(isinstance(goal, LongestRoad) and goal.cost == goal.due for goal in goals)
    tried = [action for action in options if one_route_short or not isinstance(action, BuildRoute)]
    state = view.sample(rng) if tried else view
    for action in tried:
        if points(agenda.answer(state, action), view.seat) >= points_to_win(view):
            return Advice(action, "This brings the points that win the game.")
    return None


def try_extras(view: State, rng: Random) -> Advice | None:
    """The best of the cards and other actions that greedy has no habit for, if it does some good."""
    actions = [action for action in view.legal_actions() if not _is_familiar(type(action))]
    plays = [play for play in actions if isinstance(play, PlayCard) and play.card not in cards.REASONS]
    is_hoarding = view.cards[view.seat].total() >= HOARD
    if advice := worth_doing(view, plays, rng, bonus=(UNKNOWN_CARD + 0.02) * is_hoarding):
        return advice
    return worth_doing(view, [action for action in actions if _is_worth_trying(view, action)], rng)


def _is_worth_trying(view: State, action: Action) -> bool:
    """Ships and knights have dozens of moves, of which few serve a goal, push a rival or clear a site."""
    if isinstance(action, MoveShip):
        return action.destination in _next_edges(view, view.seat)
    if isinstance(action, MoveKnight):
        in_the_way = not any(vertex in view.buildings for vertex in view.board.neighbours(action.vertex))
        return action.to in occupants(view) or (in_the_way and action.to not in open_sites(view))
    return not isinstance(action, PlayCard | Purchase)


@cached
def _next_edges(state: State, seat: int) -> set[Edge]:
    """Where the ways to a seat's goals begin."""
    steps = [goal.way.first for goal in open_goals(state, seat) if isinstance(goal, (Settle, Explore))]
    return {step.edge for step in steps if step}


@cached
def _novel_purchases(state: State) -> tuple[type[Purchase], ...]:
    kinds = state.ruleset.kinds
    return tuple(kind for kind in kinds if issubclass(kind, Purchase) and not issubclass(kind, FAMILIAR))


def _recommended_action(view: State) -> Advice | None:
    """Purchases are left out: they compete with the other goals."""
    return recommended(view, (action for action in view.legal_actions() if not isinstance(action, Purchase)))


def _recommended_goals(view: State) -> Iterator[Goal]:
    """A familiar purchase that the seat can afford is a goal too, if a rule thinks well of it."""
    purchases = (action for action in view.legal_actions() if isinstance(action, Purchase))
    for action, worth in stated_worths(view, purchases).items():
        if worth > 0 and isinstance(action, Purchase) and issubclass(type(action), FAMILIAR):
            yield one_purchase(view, worth, f"“{action}”", action)


def _novel_goals(view: State, rng: Random) -> Iterator[Goal]:
    """What a house rule has for sale is worth what trying it shows, with the price put in the hand."""
    for kind in _novel_purchases(view):
        if any(type(one) is kind for project in projects(view, view.seat) for one in project.purchases):
            continue  # The rules have said what it is worth.
        cost = price(view, kind)
        lacking = cost - view.hands[view.seat]
        if not view.bank.covers(lacking):
            continue
        rich = with_cards(view, lacking).replace(bank=view.bank - lacking)
        on_sale = [action for action in rich.legal_actions() if type(action) is kind]
        if tried := [*stated_worths(rich, on_sale)] or spread(on_sale, 6):
            found = gains(rich, tried, rng)
            if (gain := max(found)) > 0:
                best = tried[found.index(gain)]
                yield Buy(gain + IN_HAND * cost.total(), cost, cost, (best,), f"“{best}”")
