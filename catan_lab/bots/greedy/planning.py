"""Choosing a goal: the one that brings most for the wait, given the cards in hand."""

from collections.abc import Iterable, Mapping
from functools import partial
from math import fsum

from catan_lab.bots.greedy import goals
from catan_lab.bots.greedy.goals import Goal
from catan_lab.bots.land import income
from catan_lab.engine import Record, cached
from catan_lab.model import Cards, State
from catan_lab.rules.base.banking import trade_rates


class Market(Record):
    """How hard cards are to come by, for one seat. Time is counted in rolls."""

    rates: Mapping[str, int]  # at the bank
    rolls_for: Mapping[str, float]  # one card of a given kind, by production or by trading what is produced
    rolls_for_any: float

    def wait(self, hand: Cards, cost: Cards) -> float:
        """Roughly how many rolls it takes to get from this hand to this cost."""
        lacking, rolls = 0, 0.0
        for card, count in cost.items():
            if (short := count - hand.get(card, 0)) > 0:
                lacking += short
                rolls += short * self.rolls_for.get(card, 99)
        if not lacking:
            return 0
        tradeable = 0.0
        for card, count in hand.items():
            if (spare := count - cost.get(card, 0)) > 0:
                tradeable += spare / self.rates.get(card, 99)
        return rolls * max(0.1, 1 - 0.8 * tradeable / lacking)

    def appeal(self, hand: Cards, goal: Goal) -> float:
        """Points for each roll: those spent waiting, and those that went into the cards."""
        return goal.worth / (1 + self.wait(hand, goal.cost) + self.rolls_for_any * sum(goal.cost.values()))


@cached
def market(state: State, seat: int) -> Market:
    earned, rates = income(state, seat), trade_rates(state, seat)
    bought = 0.5 + 0.6 * fsum([pips / rates.get(card, 99) for card, pips in earned.items()])
    rolls_for = {card: 36 / (pips + bought) for card, pips in earned.items()}
    return Market(dict(rates), rolls_for, 36 / (1 + fsum(earned.values())))


def open_goals(state: State, seat: int) -> tuple[Goal, ...]:
    return goals.on_the_board(state, seat) + goals.development_cards(state) + goals.of_variants(state, seat)


def ranked(view: State, more: Iterable[Goal] = ()) -> list[Goal]:
    """The deciding seat's goals, best first."""
    appeal = partial(market(view, view.seat).appeal, view.hands[view.seat])
    return sorted((*open_goals(view, view.seat), *more), key=appeal, reverse=True)
