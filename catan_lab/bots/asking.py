"""Asking a bot for its action, and saying what went wrong if it has none to give."""

import traceback
from collections.abc import Callable
from random import Random

from catan_lab.bots.greedy import greedy
from catan_lab.bots.greedy.turns import is_forced
from catan_lab.engine import Action, IllegalAction, RuleError, legality
from catan_lab.engine.errors import quoted
from catan_lab.game import Game
from catan_lab.model import State

Bot = Callable[[State, Random], Action | str]


class BotError(Exception):
    """A bot failed. `bot` is its name, `seed` the game's, and `state` the position that it was asked in."""

    def __init__(self, message: str, bot: str = "", seed: int = 0, state: State | None = None) -> None:
        super().__init__(message)
        self.bot = bot
        self.seed = seed
        self.state = state


def bot_name(bot: str | Bot) -> str:
    if isinstance(bot, str):
        return bot.strip().lower()
    function = getattr(bot, "func", bot)  # A functools.partial goes by the name of what it wraps.
    return str(getattr(function, "__name__", type(function).__name__)).replace("<lambda>", "lambda")


def random(view: State, rng: Random) -> Action:
    """Picks uniformly among the legal actions."""
    return rng.choice(view.legal_actions())


def ask(bot: Bot, game: Game) -> Action:
    """The bot's action for whoever decides now. The same seed and history always give the same generator."""
    if game.state.to_act is None:
        raise ValueError("No seat has anything to decide: chance is due, or the game is over.")
    return decide(bot, game.state, Random(f"{game.seed}/bot/{game.timeline.now.depth}"), game.seed)


def decide(bot: Bot, state: State, rng: Random, seed: int) -> Action:
    """The bot's action, once the rules have accepted it."""
    if bot is random:  # It never looks, and making its view would take longer than its choice.
        return rng.choice(state.legal_actions())
    if bot is greedy and state.ruleset.is_built_in:
        return _greedy_choice(state, rng, seed)
    return _accepted(bot, _choice(bot, state.seen_by(state.seat), state, rng, seed), state, seed)


def _greedy_choice(state: State, rng: Random, seed: int) -> Action:
    """Our own bot is spared three precautions, which together cost a tenth of its time.

    It is not asked when it has no choice. Its view shares the game's cache, which holds traces of hidden
    cards and so is kept from other bots. And its offers are not tidied by being written and read back.
    """
    if is_forced(state):
        return state.legal_actions()[0]
    choice = _choice(greedy, state._view(state.seat, state._cache), state, rng, seed)
    if isinstance(choice, Action) and not legality.objections(state, choice):
        return choice
    return _accepted(greedy, choice, state, seed)


def _accepted(bot: Bot, choice: Action | str, state: State, seed: int) -> Action:
    try:
        return legality.accepted(state, choice)
    except IllegalAction as error:
        raise blame(bot, illegal(error), state, seed) from None


def _choice(bot: Bot, view: State, state: State, rng: Random, seed: int) -> Action | str:
    """What the bot says when it is shown the deciding seat's view. The rules have yet to judge it."""
    try:
        choice = bot(view, rng)
    except RuleError:
        raise  # The bot only came upon a faulty rule, which is already named.
    except Exception as error:
        fault = f"failed{_line(bot, error)}. {type(error).__name__}: {error}"
        raise blame(bot, fault, state, seed) from error
    if not isinstance(choice, (Action, str)):
        fault = f"returned {quoted(choice)}. It must return an action, such as one of view.legal_actions()."
        raise blame(bot, fault, state, seed)
    return choice


def illegal(error: IllegalAction) -> str:
    return f"chose an illegal action. {error}"


def blame(bot: Bot, fault: str, state: State, seed: int) -> BotError:
    """The error that names the bot, the seed and the position."""
    assert state.question is not None
    when = "" if state.ruleset.is_blank else f", turn {state.turn}" if state.turn else ", the opening"
    position = f"Seed {seed}{when}: {state.question.describe(state)}."
    return BotError(f"The bot {bot_name(bot)} {fault}\n{position}", bot_name(bot), seed, state)


def _line(bot: Bot, error: Exception) -> str:
    """The last line of the bot's own file or cell that the error passed through."""
    file = getattr(getattr(bot, "__code__", None), "co_filename", None)
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return f" (line {own[-1].lineno}{f': {own[-1].line}' if own[-1].line else ''})" if own else ""
