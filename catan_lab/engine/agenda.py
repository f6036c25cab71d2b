"""The engine's one loop: take the next step off the agenda, apply it, and let the rules react."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from catan_lab.engine import faults
from catan_lab.engine.actions import Action
from catan_lab.engine.cache import cached
from catan_lab.engine.errors import RuleError
from catan_lab.engine.guard import is_ours
from catan_lab.engine.log import UNKNOWN, Entry, Log
from catan_lab.engine.pauses import End, Pause, Skipped, Win
from catan_lab.engine.steps import Idle, Settled, Step
from catan_lab.engine.values import Record

if TYPE_CHECKING:
    from catan_lab.engine.state import State

S = TypeVar("S", bound="State")
Reaction = Callable[..., Any]

MAX_STEPS = 2_000  # Between two pauses. The busiest built-in moment takes about a hundred.
EACH_STEP = range(MAX_STEPS)


class Bookmark(Record):
    """A step to come back to, when the agenda has shrunk to `depth` steps again.

    The last `left` rules have yet to react to it. With none left, it is an answer, and its question has yet
    to say what comes `then`.
    """

    depth: int
    step: Step
    question: Pause | None  # The one that was being answered.
    left: int = 0


def begin(state: S, steps: Iterable[Step], log: Log | None = None) -> S:
    """Run some steps, up to the first pause."""
    agenda, log = tuple(steps), log or Log()
    log.origins = [UNKNOWN] * len(agenda)
    return _run(state, agenda, (), log)


def answer(state: S, action: Action, log: Log | None = None) -> S:
    """The state at the next pause, after an action that has been accepted."""
    question: Any = state.question
    closed, follows = question.closed_by(action), type(question).then is not Pause.then
    agenda, bookmarks = state.agenda[1:] if closed else state.agenda, state._bookmarks
    if follows:
        bookmarks += (Bookmark(len(agenda), action, question),)
    if not (log or state.ruleset.is_built_in):
        log = new_log(state)  # If a house rule goes wrong, it tells which.
    if log:
        log.answered(state, closed, follows)
    return _run(state, (action, *agenda), bookmarks, log)


def logged(state: S, action: Action) -> tuple[S, Log]:
    """Like `answer`, with the log of that one action."""
    log = new_log(state)
    return answer(state, action, log), log


def new_log(state: State) -> Log:
    return Log([UNKNOWN] * (len(state.agenda) + len(state._bookmarks)))


def _run(state: S, agenda: tuple[Any, ...], bookmarks: tuple[Bookmark, ...], log: Log | None) -> S:
    """Work through the agenda. A rule that reacts has all its steps run before the next rule is asked."""
    reactions_to = state.ruleset.hooks.reactions
    step: Any = None
    try:
        for _ in EACH_STEP:
            if bookmarks and bookmarks[-1].depth >= len(agenda):
                bookmark, bookmarks = bookmarks[-1], bookmarks[:-1]
                step, (state, reactions) = bookmark.step, _resume(state, bookmark, log)
            elif (step := agenda[0] if agenda else _idle(state, step, log)).waits:
                if step.settles and (last_word := _last_word(state)):
                    agenda = _before_the_pause(state, *last_word, log) + agenda
                elif paused := _pause(state, agenda, bookmarks, log):
                    return paused
                else:
                    agenda = agenda[1:]
                continue
            else:
                if log:
                    log.note(step, state, log.next_origin())
                state, agenda, reactions = step.apply(state), agenda[1:], reactions_to[type(step)]
            for react in reactions:
                if steps := tuple(react(state, step) or ()):
                    left = 0 if react is reactions[-1] else len(reactions) - 1 - reactions.index(react)
                    if left:
                        bookmarks += (Bookmark(len(agenda), step, state.question, left),)
                    agenda = steps + agenda
                    if log:
                        log.expect(len(steps) + bool(left), state.ruleset.hooks.speakers.get(react))
                    break
    except Exception as error:
        if step.waits or (isinstance(error, RuleError) and (error.rules or type(step) is Idle)):
            raise
        raise faults.failed(state, step, log, error) from error
    raise faults.endless(state, log, MAX_STEPS)


def _idle(state: State, last: Step | None, log: Log | None) -> Any:
    """The step that an empty agenda gives, once."""
    if type(last) is Idle:
        raise faults.nothing_to_do(state, log)
    return Idle()


def _resume(state: S, bookmark: Bookmark, log: Log | None) -> tuple[S, tuple[Reaction, ...]]:
    """The state with the bookmark's question restored, and what has yet to react."""
    question: Any = bookmark.question
    if log:
        log.resume()
    if question is not state.question and question is not None:
        state = state.replace(question=question, seat=question.seat)
    if bookmark.left:
        return state, state.ruleset.hooks.reactions[type(bookmark.step)][-bookmark.left :]
    return state, (question.then,)


def _pause(state: S, agenda: tuple[Any, ...], bookmarks: tuple[Bookmark, ...], log: Log | None) -> S | None:
    """The state that waits at the agenda's first step, or None if there is nothing to wait for."""
    pause = agenda[0]
    paused = state.replace(agenda=agenda, _bookmarks=bookmarks, question=pause, seat=pause.seat)
    if not pause.always_asked:
        if isinstance(pause, End):
            if log:
                log.note(pause, state, log.origins[-1])
            winner = pause.seat if isinstance(pause, Win) else None
            return paused.replace(agenda=(pause,), _bookmarks=(), winner=winner)
        if pause.is_moot(paused):
            if log:
                _note_skip(paused, pause, log)
            return None
    if pause.asks and not paused.legal_actions():
        raise faults.stuck(paused, pause)
    return paused


def _note_skip(paused: State, pause: Pause, log: Log) -> None:
    """Built-in rules count on skips, as when nobody can be robbed. A house rule's may be a mistake."""
    rule, cause = log.next_origin()
    if not is_ours(pause) or faults.is_house_rule(paused, rule):
        log.note(Skipped(pause), paused, (rule, cause))


def _last_word(state: State) -> tuple[str, tuple[Step, ...]] | None:
    """The first rule that has something to add before the game pauses, with its steps."""
    for react in state.ruleset.hooks.reactions[Settled]:
        if steps := _reaction_to_settled(state, react):
            return state.ruleset.hooks.speakers[react], steps
    return None


@cached
def _reaction_to_settled(state: State, react: Reaction) -> tuple[Step, ...]:
    return tuple(react(state, Settled()) or ())


def _before_the_pause(state: State, rule: str, steps: tuple[Step, ...], log: Log | None) -> tuple[Step, ...]:
    if log:
        log.current = Entry(Settled(), None, log.entries[0] if log.entries else None, state)
        log.expect(len(steps), rule)
    return steps
