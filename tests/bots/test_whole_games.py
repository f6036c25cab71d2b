"""Every bot plays every rule set, house rules included. `benchmarks/bots.py` measures how well."""

import os
import subprocess
import sys
from functools import cache

import pytest

import catan_lab as cl
from catan_lab.bots import advise
from catan_lab.rules import RULESETS
from tests.bots.house_rules import HOUSE

ALL_RULES = {**RULESETS, **HOUSE}


def simulate(rules, bots, games=1, **options):
    return cl.simulate(rules, bots, games, seed=1, n_jobs=1, **options)


@cache
def greedy_games(name, games):
    played = []
    simulate(ALL_RULES[name], "greedy", games, max_turns=200, measures={"kept": played.append})
    return played


def actions(name, games):
    return [action for game in greedy_games(name, games) for action in game.actions]


@pytest.mark.parametrize("name", ALL_RULES)
def test_greedy_plays_to_a_win(name):
    assert greedy_games(name, 1)[0].state.winner is not None


@pytest.mark.parametrize("name", RULESETS)
def test_random_plays(name):
    assert simulate(name, "random", max_turns=30).games["turns"][0] == 30


@pytest.mark.parametrize("name", ALL_RULES)
def test_lookahead_plays_to_a_win_in_a_short_game(name):
    rules = ALL_RULES[name].with_options(points_to_win=4 + name.startswith(("two", "cities")))
    others = len(cl.Game(rules).names) - 1
    assert simulate(rules, ["lookahead", *["greedy"] * others], max_turns=100).unfinished == 0


def test_greedy_beats_three_random_bots_and_four_of_it_finish_as_people_do():
    assert simulate("official", ["greedy", "random", "random", "random"], 20)["greedy wins"].value >= 0.9
    assert simulate("official", "greedy", 12)["turns"].high < 100


def test_greedy_trades_with_the_bank_and_with_players():
    assert {cl.BankTrade, cl.Offer, cl.Accept, cl.Trade} <= set(map(type, actions("official", 1)))


def test_greedy_builds_and_moves_ships():
    game = cl.simulate("two_player", "greedy", games=1, seed=0).game(0)
    assert {cl.BuildShip, cl.MoveShip} <= set(map(type, game.actions))


def test_greedy_uses_knights_improvements_and_every_progress_card():
    taken = actions("cities_knights", 5)
    assert {cl.Hire, cl.Activate, cl.Promote, cl.Chase, cl.Improve, cl.BuildWall} <= set(map(type, taken))
    drawn = {action.card for action in taken if isinstance(action, cl.Draw)} - {*cl.RESOURCES}
    played = {action.card for action in taken if isinstance(action, cl.PlayCard)}
    assert len(played) >= 22
    assert drawn - played <= {"printer", "constitution", "paper", "cloth", "coin", "intrigue"}


def test_greedy_plays_intrigue_on_a_knight_that_stands_where_it_would_settle():
    pieces = {"settlements": {0: [14]}, "cities": {1: [40]}, "knights": {1: {24: (2, True)}}}
    state = cl.position(
        "cities_knights", players=3, cards={0: ["intrigue"]}, roads={0: ["14-19-24"]}, **pieces
    )
    assert str(advise(state.seen_by(0)).action) == "play intrigue"


def test_the_bots_play_the_same_in_every_process():
    code = (
        "import catan_lab as cl; from catan_lab.bots import ask, BOTS\n"
        "game = cl.Game('cities_knights', 3, 5)\n"
        "while game.state.turn < 15: game.play(ask([*BOTS.values()][game.state.seat], game))\n"
        "print(game.actions)"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert runs[0] == runs[1]
    assert b"<roll>" in runs[0]


@pytest.mark.parametrize("name", ["official", "cities_knights", "seafarers", "two_player"])
def test_greedy_plays_as_it_advises_though_it_is_spared_precautions_and_forced_moves(name):
    def advised(view, rng):
        return advise(view, rng).action

    measures = {"played": lambda game: " ".join(map(str, game.actions))}
    ours, theirs = (simulate(name, bot, 2, measures=measures).games["played"] for bot in ("greedy", advised))
    assert ours.tolist() == theirs.tolist()
