"""Seafarers: ships, the pirate, and three scenarios on maps of several islands."""

from catan_lab.rules.kit import OFFICIAL
from catan_lab.rules.seafarers import advice, fog, islands, maps, pirate, scenarios, shortcuts
from catan_lab.rules.seafarers.pirate import MovePirate
from catan_lab.rules.ships import seafaring

SEAFARERS = (
    OFFICIAL.with_rule(seafaring)
    .replace("island", maps.sea_maps)
    .replace("points_to_win", scenarios.points_to_win)
    .with_rule(scenarios.scenarios, pirate.pirate, islands.new_islands, fog.fog, advice.sea_advice)
    .with_rule(shortcuts.sea_shortcuts)
    .named("seafarers")
)

__all__ = ["SEAFARERS", "MovePirate"]
