"""Quicker ways to list the legal actions. They change no rule, so the game can be learnt without them.

Each gives at one go what the rules that it names would give, candidate by candidate. It is taken only while
all of them are in the game, and no house rule is. Whoever edits one of those rules must edit its shortcut
too, and `cl.check` tells if the two disagree. Ships and Seafarers have shortcuts of their own.
"""

from functools import lru_cache
from math import inf

from catan_lab.engine import cached, group, shortcut
from catan_lab.engine.hooks import Table
from catan_lab.engine.rules import rules_out
from catan_lab.model import (
    BankTrade,
    BuildCity,
    BuildRoad,
    BuildRoute,
    BuildSettlement,
    EndTurn,
    MoveRobber,
    PlayCard,
    Purchase,
    Roll,
    State,
    Steal,
    piece_stock,
)
from catan_lab.rules.base.advice import dry_vertices, open_sites
from catan_lab.rules.base.banking import trade_rates
from catan_lab.rules.base.building import OpeningPlacement, reach
from catan_lab.rules.base.cards import room_for_a_road
from catan_lab.rules.base.costs import price
from catan_lab.rules.base.deck import card_played, fresh
from catan_lab.rules.base.lanes import free_routes
from catan_lab.rules.base.material import pieces_left
from catan_lab.rules.base.robbery import ChooseAmong, seats_at
from catan_lab.rules.base.turns import TradeAndBuild

ON_A_FREE_EDGE = ("connected_route", "vacant_edge", "leaves_the_building")
ON_A_FREE_VERTEX = ("upgrade", "connected_settlement", "vacant_vertex", "distance", "dry_land")
FOR_A_CARD = ("hold_the_card", "not_fresh", "never_played", "room_for_a_road")
JUST_ROLL, JUST_END = (Roll(),), (EndTurn(),)  # Made once, so that a game's history shares them.


@rules_out(TradeAndBuild, "afford")
def out_of_the_question(state: State) -> set[type[Purchase]]:
    """Most hands lack some kind of card for most purchases, and then there is no need to count."""
    return _beyond(state)[tuple(state.hands[state.seat])]


@cached
def _beyond(state: State) -> Table[set[type[Purchase]]]:
    """For the kinds of card in a hand, the purchases that take some other kind."""
    takes = {kind: set(price(state, kind)) for kind in state.ruleset.kinds if issubclass(kind, Purchase)}
    return Table(lambda held: {kind for kind, cards in takes.items() if not cards.issubset(held)})


@shortcut(BuildRoad, "have_the_piece", "any_edge", "dry_land", *ON_A_FREE_EDGE)
def quick_roads(state: State) -> tuple[BuildRoute, ...]:
    """While any are left, roads go on the free edges of the land that are in reach."""
    return free_routes(state, BuildRoad)


@shortcut(BuildSettlement, "have_the_piece", "any_vertex", *ON_A_FREE_VERTEX)
def quick_settlements(state: State) -> tuple[BuildSettlement, ...]:
    """Settlements go on the open sites: in the opening on any, and later on those in reach."""
    sites = open_sites(state)
    if not isinstance(state.question, OpeningPlacement):
        sites &= reach.fold(state, state.seat, "settlement")
    if not sites or not pieces_left(state, state.seat)["settlement"]:
        return ()
    return tuple(map(BuildSettlement, sorted(sites)))


@shortcut(BuildCity, "have_the_piece", "any_city_vertex", *ON_A_FREE_VERTEX)
def quick_cities(state: State) -> tuple[BuildCity, ...]:
    """Cities go on the seat's settlements, or in the opening on open sites."""
    if len(state.buildings_of(state.seat, "city")) >= piece_stock(state)["city"]:
        return ()
    if isinstance(state.question, OpeningPlacement):
        return tuple(map(BuildCity, sorted(open_sites(state))))
    sites = dry_vertices(state).intersection(state.buildings_of(state.seat, "settlement"))
    return tuple(map(BuildCity, sorted(sites)))


@shortcut(BankTrade, "enough_of_a_kind", "any_surplus", "both_can_pay")
def quick_bank_trades(state: State) -> tuple[BankTrade, ...]:
    """Each surplus buys each other kind that the bank has."""
    rates, trades = trade_rates(state, state.seat), []
    for card, count in state.hands[state.seat].items():
        if count >= rates.get(card, inf):
            trades += _trades_of(card, *state.bank)
    return tuple(trades)


@lru_cache(maxsize=64)
def _trades_of(give: str, *on_sale: str) -> list[BankTrade]:
    return [BankTrade(give, get) for get in on_sale if get != give]


@shortcut(MoveRobber, "any_hex", "other_land")
def quick_hideouts(state: State) -> tuple[MoveRobber, ...]:
    """The robber goes to any other land hex."""
    return tuple(map(MoveRobber, sorted(state.board.land - {state.robber})))


@shortcut(Steal, "any_seat", "a_fit_victim")
def quick_victims(state: State) -> tuple[Steal, ...]:
    """The opponents who have a card, and are at the robber's hex or named by the question."""
    question = state.question
    among = question.among if isinstance(question, ChooseAmong) else seats_at(state, state.robber)
    exposed = [seat for seat in state.seats if among is None or seat in among]
    return tuple([Steal(seat) for seat in exposed if seat != state.seat and state.hands[seat]])


@shortcut(PlayCard, "none_played_yet", "any_card_held", *FOR_A_CARD)
def quick_plays(state: State) -> tuple[PlayCard, ...]:
    """The turn's one card is any that is not fresh, and not a point."""
    held, plays = state.cards[state.seat], []
    for card in held:
        if card == "victory-point" or card_played(state) or held[card] <= fresh(state, state.seat)[card]:
            continue
        if not room_for_a_road(state, play := PlayCard(card)):  # A veto is true when it objects.
            plays.append(play)
    return tuple(plays)


@shortcut(Roll, "may_roll")
def quick_roll(state: State) -> tuple[Roll]:
    """There is one way to roll."""
    return JUST_ROLL


@shortcut(EndTurn, "may_end")
def quick_end(state: State) -> tuple[EndTurn]:
    """There is one way to end the turn."""
    return JUST_END


shortcuts = group(
    "shortcuts",
    "Quicker ways to list the legal actions. They change no rule.",
    out_of_the_question,
    quick_roads,
    quick_settlements,
    quick_cities,
    quick_bank_trades,
    quick_hideouts,
    quick_victims,
    quick_plays,
    quick_roll,
    quick_end,
)
