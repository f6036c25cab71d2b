"""`greedy`: a bot that saves towards whichever goal brings most for the wait, and can say why.

It has goals for its turn, and a habit for each other question of the base game. Whatever else a rule
asks or offers, it tries out.
"""

from random import Random

from catan_lab.bots.greedy.advice import Advice
from catan_lab.bots.greedy.habits import by_habit
from catan_lab.bots.greedy.trying import best_answer, is_open_ended
from catan_lab.bots.greedy.turns import can_only_end, is_forced, take_turn
from catan_lab.engine import Action
from catan_lab.model import State

__all__ = ["Advice", "advise", "greedy"]


def advise(view: State, rng: Random | None = None) -> Advice:
    """What greedy would do now, and why."""
    if not isinstance(view, State):
        raise ValueError(
            f"greedy and lookahead play only Catan, and {view.ruleset.name} is another game. "
            "The bots 'mcts' and 'random' play any."
        )
    if not view.legal_actions():
        raise ValueError("There is nothing to advise on: this seat has no decision to make.")
    rng = rng or Random(0)
    advice = take_turn(view, rng) if is_open_ended(view) else by_habit(view)
    return advice or best_answer(view, rng)


def greedy(view: State, rng: Random) -> Action:
    """Saves towards the goal that brings most for the wait, and trades to get there sooner."""
    if isinstance(view, State) and (is_forced(view) or can_only_end(view)):
        return view.legal_actions()[0]  # There is nothing to weigh, and nobody has asked for a reason.
    return advise(view, rng).action
