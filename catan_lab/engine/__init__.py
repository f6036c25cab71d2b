"""States, rules, rule sets and the agenda: the part that would serve any turn-based game."""

from catan_lab.engine.actions import Action, Outcome, Pass
from catan_lab.engine.cache import cached
from catan_lab.engine.errors import IllegalAction, Objection, RuleError, unknown
from catan_lab.engine.notation import Spelling
from catan_lab.engine.pauses import Chance, End, Question, Skipped, Tie, Win
from catan_lab.engine.quantities import Option, Quantity, quantity
from catan_lab.engine.rules import (
    Rule,
    Verdict,
    adjusts,
    arranges,
    clashes,
    forbids,
    group,
    guesses,
    hides,
    invariant,
    offers,
    on,
    optional,
    reads,
    requires,
    shortcut,
)
from catan_lab.engine.ruleset import Library, Ruleset, blank
from catan_lab.engine.slots import SeatSlot, Slot
from catan_lab.engine.state import ONLOOKER
from catan_lab.engine.steps import Idle, Set, Settled, Started, Step, Steps
from catan_lab.engine.values import HIDDEN, FrozenMap, Record, changed, replaced

__all__ = [
    "HIDDEN", "ONLOOKER", "Action", "Chance", "End", "FrozenMap", "Idle", "IllegalAction", "Library",
    "Objection", "Option", "Outcome", "Pass", "Quantity", "Question", "Record", "Rule", "RuleError",
    "Ruleset", "SeatSlot", "Set", "Settled", "Skipped", "Slot", "Spelling", "Started", "Step", "Steps", "Tie",
    "Verdict", "Win", "adjusts", "arranges", "blank", "cached", "changed", "clashes", "forbids", "group",
    "guesses", "hides", "invariant", "offers", "on", "optional", "quantity", "reads", "replaced", "requires",
    "shortcut", "unknown",
]  # fmt: skip
