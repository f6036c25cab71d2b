"""The bots need no rule that a game can do without."""

import pytest

import catan_lab as cl
from catan_lab.bots import ask, greedy, lookahead
from catan_lab.rules import kit

OFFICIAL = cl.ruleset("official")
LEFT_OUT = [
    ("longest_road", "largest_army"),
    ("longest_road", "largest_army", "development_cards", "player_trade", "bank_trade", "robber", "discard"),
    ("exchange",),
    ("ask_around",),
    ("deals",),
    ("hold_what_is_asked",),
    *((rule.name,) for rule in OFFICIAL if rule.name not in ("material", "island", "turn_order", "building")),
]


@pytest.mark.parametrize("names", LEFT_OUT, ids=" ".join)
def test_the_bots_play_on_without(names):
    game = cl.Game(OFFICIAL.without(*names), seed=2)
    for _ in range(500):
        state = game.state
        if state.turn == 14 or state.winner is not None:
            return
        game.play(ask(lookahead if state.turn in (5, 10) else greedy, game))
    pytest.fail(f"The bots go round in circles: {game.actions[-4:]}")


def test_greedy_makes_no_offer_in_a_step_that_takes_none():
    class OnlyBuild(kit.TradeAndBuild):
        accepts = (cl.Purchase, cl.EndTurn)

    hands = {0: "2 ore 2 wheat 2 wood", 1: "5 ore"}
    state = cl.position("official", settlements={0: [18]}, hands=hands)
    free, bound = state, state.asking(OnlyBuild(0))
    assert [type(ask(greedy, cl.Game(each, seed=1))) is cl.Offer for each in (free, bound)] == [True, False]
