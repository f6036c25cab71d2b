"""The bots' strength on `official`, with intervals, and what a game of theirs costs beside catanatron's.

Run it with `python benchmarks/bots.py`, after `pip install ".[benchmark]"`.
Or name a part: strength, cost, pig. The strength figures depend on the seeds alone.
"""

import statistics
import sys
import time

import catan_lab as cl

ROUNDS, GAMES = 61, 10


def strength():
    """The bots move on by one seat with each game, so each has every seat equally often."""
    for bots, games, figure in (
        (["greedy", "random", "random", "random"], 400, "greedy wins"),
        (["greedy"] * 4, 400, "turns"),
        (["lookahead", "greedy", "greedy", "greedy"], 400, "lookahead wins"),
    ):
        results = cl.simulate("official", bots, games, seed=1)
        print(
            f"{' '.join(bots)}, {games} games, {results.unfinished} unfinished: {figure} {results[figure]}",
            flush=True,
        )


def pig():
    results = cl.simulate(cl.examples.pig, ["mcts", "random"], 12, seed=1)
    print(f"mcts and random at Pig, 12 games: mcts wins {results['mcts wins']}", flush=True)


def catanatron_games(seed, games):
    import catanatron

    for number in range(games):
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        catanatron.Game(players, seed=1 + seed * games + number).play()


def our_games(*bots):
    return lambda seed, games: cl.simulate("official", bots, games, seed, n_jobs=1, progress=False)


def seconds_a_game(play, seed, games):
    start = time.process_time()
    play(seed, games)
    return (time.process_time() - start) / games


def cost():
    """The contestants take turns, round by round, so that a busy machine slows all alike."""
    ways = {
        "four random, catanatron 3.2.1": (catanatron_games, GAMES),
        "four greedy": (our_games(*["greedy"] * 4), GAMES),
        "lookahead and three greedy": (our_games("lookahead", *["greedy"] * 3), 2),
    }
    for play, _ in ways.values():
        play(ROUNDS, 1)  # Imports are not part of a game.
    rounds = [[seconds_a_game(play, seed, games) for play, games in ways.values()] for seed in range(ROUNDS)]
    for index, name in enumerate(ways):
        low, ratio, high = statistics.quantiles(times[index] / times[0] for times in rounds)
        print(
            f"{name:>30}: {1000 * statistics.median(times[index] for times in rounds):4.0f} ms a game, "
            f"{ratio:.2f} times catanatron (quartiles {low:.2f} and {high:.2f})"
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("cost", "strength"):
        {"cost": cost, "strength": strength, "pig": pig}[part]()
