"""A shortcut lists just what the rules that it stands for would, in the same order."""

from collections import Counter
from functools import cache

import pytest

import catan_lab as cl
from catan_lab.engine import shortcut
from catan_lab.rules import LIBRARY, kit
from tests.rules.seafarers.scenes import at_sea
from tests.rules.test_vetoes import GAMES, moments, rare_moments

MIXED = {
    "four_islands": cl.ruleset("seafarers", scenario="four_islands"),
    "fog + event_cards": cl.ruleset("seafarers", scenario="fog").with_rule("event_cards"),
    "two_player + event_cards": cl.ruleset("two_player").with_rule("event_cards"),
    "two_player + pirate": cl.ruleset("two_player").with_rule("pirate"),
    "cities_knights + ships": cl.ruleset("cities_knights").with_rule("ships"),
    "other prices": cl.ruleset("official", road_price="2 wood", city_price="nothing", bank_rate=1),
}
EVERY_GAME = GAMES | MIXED


def stands_for(rule):
    return [name for hook in rule.hooks for name in hook.stands_for]


SHORTCUTS = [rule for rule in LIBRARY.values() if stands_for(rule)]


@cache
def the_long_way(rules):
    return rules.without(*[rule for rule in SHORTCUTS if rule in rules])


def assert_alike(state):
    plain = state.replace(ruleset=the_long_way(state.ruleset)).uncached()
    assert state.uncached().legal_actions() == plain.legal_actions()


@pytest.mark.parametrize("name", EVERY_GAME)
def test_the_legal_actions_are_the_same_without_the_shortcuts(name):
    for state in moments(EVERY_GAME[name], 1200):
        assert_alike(state)


def test_so_they_are_at_rare_moments():
    cut_line = at_sea(settlements={0: [13], 1: [24]}, ships={0: ["9-13-18-24-30"]})
    sunken = at_sea(settlements={0: [13, 24]}, hands={0: "3 ore 2 wheat"})
    no_city_left = cl.position(settlements={0: [26]}, cities={0: [0, 2, 11, 15]}, hands={0: "3 ore 2 wheat"})
    for state in (*rare_moments(), cut_line, sunken, no_city_left):
        assert_alike(state)


@pytest.mark.parametrize("name", sorted({name for rule in SHORTCUTS for name in stands_for(rule)}))
def test_a_shortcut_leaves_with_each_rule_that_it_stands_for(name):
    fewer = cl.ruleset("seafarers").without(name)
    for state in sailing_moments():
        assert_alike(state.replace(ruleset=fewer))


@cache
def sailing_moments():
    """One for each mixture of kinds that was legal, and a ship that the pirate holds or hinders."""
    found = {frozenset(map(type, state.legal_actions())): state for state in moments(GAMES["seafarers"], 700)}
    moored = {"settlements": {0: [13]}, "ships": {0: ["13-18"]}, "hands": {0: "wood wool"}}
    return [*[*found.values()][:16], at_sea(pirate=5, **moored)]


def test_each_name_that_a_shortcut_stands_for_belongs_to_one_rule():
    """A misspelt name would only switch it off, and a shared one would silence the wrong rule."""
    owners = Counter(rule.name for rule in {rule for rules in EVERY_GAME.values() for rule in rules.walk()})
    assert {owners[name] for rule in SHORTCUTS for name in stands_for(rule)} == {1}


def test_shortcuts_are_taken_in_a_built_in_game():
    menu = GAMES["seafarers"].menus[kit.TradeAndBuild]
    taken = {menu.rule_out.__name__, *(listing.unopposed.__name__ for listing in menu.listings)}
    assert taken >= {"out_of_the_question", "quick_roads", "quick_bank_trades", "quick_safe_voyages"}


def test_a_house_rule_is_heard_even_on_what_a_shortcut_never_asks():
    @cl.adjusts(kit.route_sites)
    def only_the_first(state, edges, piece):
        return edges[:1]

    things = {"settlements": {0: [18]}, "hands": {0: "wood brick"}}
    state = cl.position(cl.ruleset("official").with_rule(only_the_first), **things)
    edges = [action.edge for action in state.legal_actions() if isinstance(action, cl.BuildRoad)]
    assert edges == [min(state.board.edges_at(18))]


def test_a_declaration_counts_as_a_house_rule_though_we_wrote_its_parts():
    rules = cl.ruleset("official").with_rule(kit.piece("tower", "vertex", cost="ore", supply=1))
    assert rules.menus[kit.TradeAndBuild].rule_out is None


def test_a_house_rules_own_shortcut_is_never_taken():
    @shortcut(cl.EndTurn, "may_end")
    def wrong(state):
        return ()

    assert cl.EndTurn() in cl.position(cl.ruleset("official").with_rule(wrong)).legal_actions()


@pytest.mark.parametrize("name", EVERY_GAME)
def test_a_length_that_was_kept_is_the_one_that_measuring_again_gives(name):
    for state in moments(EVERY_GAME[name], 1200):
        if state.question.settles and (judged := state.standings.get("longest_road")):
            assert judged == tuple(kit.road_length(state.uncached(), seat) for seat in state.seats)


@pytest.mark.parametrize(
    ("listed", "words"), [([0], "a shortcut leaves it out"), (range(19), "a rule objects")]
)
def test_check_tells_when_a_shortcut_and_its_rules_disagree(listed, words):
    wrong = shortcut(cl.MoveRobber, "any_hex", "other_land")(lambda state: tuple(map(cl.MoveRobber, listed)))
    wrong.is_built_in = True
    assert words in str(cl.check(cl.ruleset("official").with_rule(wrong), games=2, seed=1))
