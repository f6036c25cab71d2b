"""The main part of a turn: build towards the best goal, trade for it, or save."""

from collections.abc import Iterable

from catan_lab.bots.greedy.advice import Advice
from catan_lab.bots.greedy.goals import Goal, Settle
from catan_lab.bots.greedy.hints import is_discouraged
from catan_lab.bots.greedy.planning import ranked
from catan_lab.bots.greedy.trading import ask_the_bank, ask_the_others
from catan_lab.engine import Action, Pass, legality, replaced
from catan_lab.model import BankTrade, Build, BuildSettlement, Cards, EndTurn, State
from catan_lab.rules.base.building import OpeningPlacement
from catan_lab.rules.base.costs import price_of
from catan_lab.rules.base.discarding import hand_limit


def spend(view: State, more: Iterable[Goal] = ()) -> Advice | None:
    """The next purchase or trade. With none worth making, it ends the turn or passes, if it may."""
    hand, legal = view.hands[view.seat], view.legal_actions()
    goals = ranked(view, more)
    while goals and not (step := next_step(view, goals[0])):
        del goals[0]
    if not goals:
        return _any_build(view, hand) or _stop(view, "No goal is within reach.")

    best = goals[0]
    if step and step in legal:
        return Advice(step, f"Nothing brings more for its cards than {best.title()}.")
    spare = hand - best.cost
    advice = ask_the_others(view, best, spare)
    if not advice and len(legal) > 1:
        at_risk = hand.total() > hand_limit(view, view.seat)
        advice = ask_the_bank(view, best, spare) or _second_best(view, goals[1:], spare, at_risk)
        if at_risk:
            advice = advice or ask_the_bank(view, best, spare, partly=True) or _any_build(view, spare)
    return advice or _stop(view, f"It is best to save for {best.title()}, which lacks {best.cost - hand}.")


def _stop(view: State, reason: str) -> Advice | None:
    for action in view.legal_actions():
        if isinstance(action, EndTurn | Pass):
            return Advice(action, reason)
    return None


def _second_best(view: State, goals: list[Goal], spare: Cards, at_risk: bool) -> Advice | None:
    """A step to a lesser goal, from cards that the best can do without, or that a 7 might take."""
    budget = view.hands[view.seat] if at_risk else spare
    for goal in goals:
        if budget.covers(goal.due) and (step := next_step(view, goal)) in view.legal_actions():
            cards = "Cards that a 7 could take" if at_risk else "Spare cards"
            return Advice(step, f"{cards} are better spent on {goal.title()}.")
    if BankTrade not in map(type, view.legal_actions()):
        return None
    for goal in goals:
        if (trade := ask_the_bank(view, goal, budget - goal.due)) and next_step(view, goal):
            return trade
    return None


def _any_build(view: State, budget: Cards) -> Advice | None:
    """Any build at all. A house rule may be holding back a goal until something else stands."""
    for action in view.legal_actions():
        is_cheap = isinstance(action, Build) and budget.covers(price_of(view, action))
        if is_cheap and not is_discouraged(view, action):
            return Advice(action, "These cards have no better use.")
    return None


def next_step(view: State, goal: Goal) -> Action | None:
    """The step to a goal that the rules would allow if the seat held its price."""
    if isinstance(goal, Settle) and goal.way.length and not _may_settle(view, goal.way.site):
        return None
    legal = view.legal_actions()
    rich = None
    for step in goal.steps(view):
        if is_discouraged(view, step):
            continue
        if step in legal:
            return step
        rich = rich or with_cards(view, goal.due)
        if legality.is_allowed(rich, step):
            return step
    return None


def with_cards(state: State, cards: Cards) -> State:
    """The state as if the deciding seat held these cards too."""
    return state.replace(hands=replaced(state.hands, state.seat, state.hands[state.seat] + cards))


def _may_settle(view: State, site: int) -> bool:
    """Would the rules allow a settlement there, once a route has reached it?"""
    build, founding = BuildSettlement(site), view.replace(question=OpeningPlacement(view.seat))
    return not view.ruleset.hooks.is_vetoed(founding, build)
