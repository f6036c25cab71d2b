"""An offer may leave out what a veto would refuse, but only while that veto is in the game."""

from catan_lab.engine import Rule
from catan_lab.model import State


def in_force(state: State, veto: Rule) -> bool:
    """Is this very rule in the game? Only then may a list of candidates leave out what it forbids."""
    return state.ruleset.by_name.get(veto.name) is veto
