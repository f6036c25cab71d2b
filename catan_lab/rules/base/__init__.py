"""The base game, as two rulebooks tell it."""

from catan_lab.engine import Ruleset
from catan_lab.rules.base import (
    arranging,
    awards,
    banking,
    building,
    cards,
    costs,
    discarding,
    island,
    longest_road,
    material,
    opening,
    production,
    robbery,
    secrecy,
    shortcuts,
    trading,
    turns,
    winning,
)

BASE = Ruleset(
    "base",
    [
        material.material,
        island.island,
        island.reds_apart,
        island.pip_cap,
        opening.roll_off,
        opening.opening,
        opening.starting_cards,
        building.building,
        building.connection,
        building.vacancy,
        building.distance,
        building.dry_land,
        costs.cost,
        costs.supply,
        discarding.discard,
        robbery.robber,
        robbery.may_steal,
        production.production,
        production.bank_shortage,
        production.bank_stocks_it,
        banking.bank_trade,
        trading.player_trade,
        secrecy.secret_hands,
        cards.development_cards,
        awards.largest_army,
        longest_road.longest_road,
        longest_road.road_tie_returns,
        turns.turn_order,
        winning.building_points,
        winning.points_to_win,
        winning.win_at_turn_end,
        arranging.positions,
        shortcuts.shortcuts,
    ],
)

OFFICIAL = (
    BASE.without("pip_cap")
    .replace("may_steal", robbery.must_steal)
    .replace("road_tie_returns", longest_road.road_tie_keeps)
    .replace("win_at_turn_end", winning.win_at_once)
    .named("official")
)
