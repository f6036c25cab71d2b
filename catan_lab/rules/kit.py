"""Building blocks for house rules and variants: `from catan_lab.rules import kit`.

Our own variants import the base game from here and from nowhere else, so a student could have written them.
"""

from catan_lab.rules.base import OFFICIAL
from catan_lab.rules.base.advice import (
    Project,
    action_worth,
    destinations,
    open_sites,
    projects,
    site_bonus,
    worth,
)
from catan_lab.rules.base.awards import award
from catan_lab.rules.base.banking import at_most, trade_rates
from catan_lab.rules.base.blocks import (
    discard,
    free_build,
    free_card,
    free_road,
    move_robber,
    place,
    remove,
    robbers_home,
    steal,
    table_sizes,
    take_resource,
    trade_and_build,
    with_awards,
)
from catan_lab.rules.base.building import (
    OpeningPlacement,
    blocked,
    occupants,
    reach,
    route_ends,
    route_sites,
)
from catan_lab.rules.base.cards import FreeRoute, development_card
from catan_lab.rules.base.choices import ChooseGift, ChooseOpponent, HandOver, Opponent, Pick
from catan_lab.rules.base.costs import DiscountedBuild, price, price_of, price_option
from catan_lab.rules.base.deck import CardDrawn, CardEarned, TopCard
from catan_lab.rules.base.deck import deck as cards_left
from catan_lab.rules.base.discarding import hand_limit
from catan_lab.rules.base.island import (
    SPIRAL,
    Layout,
    lay_tokens,
    layouts,
    robber_start,
    shuffled,
    shuffled_tokens,
    until_it_fits,
)
from catan_lab.rules.base.keywords import position_keyword
from catan_lab.rules.base.lanes import free_routes, lanes
from catan_lab.rules.base.longest_road import longest_trail, road_length
from catan_lab.rules.base.material import declare, pieces_in_use, pieces_left
from catan_lab.rules.base.narrowing import in_force
from catan_lab.rules.base.new_decks import deck
from catan_lab.rules.base.new_pieces import piece
from catan_lab.rules.base.new_things import good, island, terrain
from catan_lab.rules.base.odds import DiceDeck, Pile, dice_deck, one_roll_slots, piles
from catan_lab.rules.base.opening import Founded, GameStarted, deal, one_card_each, opening_buildings
from catan_lab.rules.base.production import Produced, Share, TakeResource, building_yield, harvest
from catan_lab.rules.base.robbery import PlaceRobber, RobberCalled, robber_mover, seats_at
from catan_lab.rules.base.secrecy import face_down, revealed, turn_up
from catan_lab.rules.base.turns import (
    DiceFall,
    FirstRoll,
    NextRoll,
    Rolled,
    TradeAndBuild,
    TurnEnded,
    TurnStarted,
    dice,
    rolls_per_turn,
)
from catan_lab.rules.base.winning import points_to_win

__all__ = [  # noqa: RUF022 (grouped by purpose)
    # New things
    "good", "terrain", "piece", "island", "award", "deck", "declare", "position_keyword", "price_option",
    # Steps to yield
    "deal", "discard", "free_build", "free_card", "free_road", "move_robber", "place", "remove", "steal",
    "take_resource", "trade_and_build",
    # Further events
    "CardDrawn", "CardEarned", "Founded", "GameStarted", "RobberCalled",
    # Questions to recognise or extend, and their answers
    "ChooseGift", "ChooseOpponent", "DiceFall", "DiscountedBuild", "FirstRoll", "FreeRoute", "HandOver",
    "NextRoll", "OpeningPlacement", "Opponent", "Pick", "PlaceRobber", "TakeResource", "TopCard",
    "TradeAndBuild",
    # Further quantities
    "layouts", "occupants", "opening_buildings", "pieces_in_use", "price_of", "reach", "revealed",
    "road_length", "robber_mover", "robber_start", "route_sites",
    # Advice to the bots
    "Project", "action_worth", "destinations", "open_sites", "projects", "site_bonus", "worth",
    # What the probability lab asks
    "DiceDeck", "Pile", "dice_deck", "one_roll_slots", "piles",
    # Reading a state
    "at_most", "blocked", "cards_left", "face_down", "longest_trail", "one_card_each",
    "pieces_left", "route_ends", "robbers_home", "seats_at", "table_sizes", "turn_up", "with_awards",
    "Share",
    # Saving time in an offer
    "free_routes", "in_force", "lanes",
    # The rule set that variants start from
    "OFFICIAL",
    # Laying out an island
    "SPIRAL", "Layout", "lay_tokens", "shuffled", "shuffled_tokens", "until_it_fits",
    # Also at the top level, which a variant inside the package cannot import
    "Produced", "Rolled", "TurnEnded", "TurnStarted", "building_yield", "development_card",
    "dice", "hand_limit", "harvest", "points_to_win", "price", "rolls_per_turn", "trade_rates",
]  # fmt: skip
