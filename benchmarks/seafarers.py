"""What a `seafarers` turn costs beside an `official` one, and how well `greedy` plays each scenario.

Run: python benchmarks/seafarers.py [GAMES]
GAMES, for each scenario and number of players, is 30 unless given. It exits with an error if a turn costs
more than twice, or if greedy ends under 99% of its games within 300 turns or wins under 90% against `random`.
"""

import sys
import time
from collections import Counter

import catan_lab as cl

SCENARIOS = {name: cl.ruleset("seafarers", scenario=name) for name in ("new_shores", "four_islands", "fog")}
QUIETLY = {"n_jobs": 1, "progress": False}
ROUNDS = 20


def turn_costs(bot, games):
    """The rule sets take turns, round by round, so that a busy machine slows all alike. Maps are included."""
    rulesets = {"official": cl.ruleset("official"), **SCENARIOS}
    turns, seconds = Counter(), Counter()
    for round in range(ROUNDS + 1):
        for name, rules in rulesets.items():
            start = time.process_time()
            results = cl.simulate(rules, bot, games, seed=round * games, players=4, **QUIETLY)
            if round:  # The first round only warms up.
                seconds[name] += time.process_time() - start
                turns[name] += results.games["turns"].sum()
    costs = {name: seconds[name] / turns[name] for name in rulesets}
    for name, cost in costs.items():
        print(f"{bot:>6}, {name:<12}: {cost * 1e6:5.0f} µs a turn, {cost / costs['official']:.2f} times")
    return max(costs.values()) <= 2 * costs["official"]


def strength(name, games):
    rules = SCENARIOS[name]
    tables = [
        cl.simulate(rules, "greedy", games, seed=1, players=n, max_turns=300, **QUIETLY) for n in (3, 4)
    ]
    ended = 2 * games - sum(results.unfinished for results in tables)
    medians = " and ".join(f"{results.games['turns'].median():.0f}" for results in tables)
    against = cl.simulate(rules, ["greedy", "random", "random", "random"], games, seed=1, **QUIETLY)
    won = (against.games["winning_bot"] == "greedy").sum()
    print(
        f"{name}: {ended} of {2 * games} games end within 300 turns (medians {medians}, with 3 and 4 players)"
    )
    print(f"{name}: greedy wins {won} of {games} against three random", flush=True)
    return ended >= 0.99 * 2 * games and won >= 0.9 * games


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 30
    passed = [
        turn_costs("random", 5),
        turn_costs("greedy", 5),
        *(strength(name, games) for name in SCENARIOS),
    ]
    sys.exit(not all(passed))
