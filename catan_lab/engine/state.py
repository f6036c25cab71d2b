"""A state is a value: it never changes, and equal states are interchangeable."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from numbers import Rational
from random import Random
from typing import Any, ClassVar, NoReturn, Self

from msgspec import Struct, defstruct

from catan_lab.engine import agenda, legality
from catan_lab.engine.actions import Action, Outcome
from catan_lab.engine.agenda import Bookmark
from catan_lab.engine.cache import Cache, cached_by_class, recorder_class
from catan_lab.engine.display import Shown
from catan_lab.engine.errors import Objection, quoted
from catan_lab.engine.pauses import Chance, End, Pause, Question
from catan_lab.engine.ruleset import Ruleset
from catan_lab.engine.slots import check_nothing_is_hidden, deal_hidden_cards
from catan_lab.engine.steps import Step

ONLOOKER = -1  # The viewer who has no seat, and so sees only what is public.


class State(Shown):
    """The fields that every game has. A game adds its own, and each slot of its rules adds one more."""

    shown_by = "views.reprs.show_blank_state"

    ruleset: Ruleset
    seats: range
    agenda: tuple[Step, ...]  # What is still to come, the open question first.
    question: Pause | None  # The pause that is open, or is being answered.
    seat: int  # The seat that the question is for.
    winner: int | None
    viewer: int | None  # Whose view this is; None for the full state.
    _bookmarks: tuple[Bookmark, ...]  # The engine's own: steps that rules have yet to react to.
    _names: ClassVar[tuple[str, ...]]
    _kind: ClassVar[type[State]]
    _cache: Cache
    _legal: tuple[Action, ...] | None = None  # Worked out when first asked for.

    @classmethod
    def of(cls, ruleset: Ruleset, players: int, **fields: Any) -> Self:
        """A state with these fields, an empty agenda, and every slot at its initial value."""
        fields |= {"ruleset": ruleset, "seats": range(players), "agenda": (), "question": None}
        fields |= {"seat": 0, "winner": None, "viewer": None}
        for slot in ruleset.slots:
            if slot.name in fields or hasattr(cls, slot.name):
                raise ValueError(f"A state already has {slot.name!r}. Give the slot another name.")
            fields[slot.name] = slot.start(players)
        state: Self = _build(cls, fields)
        return state

    @property
    def to_act(self) -> int | None:
        """The seat that decides now. None when chance is due, and at the end."""
        return self.seat if isinstance(self.question, Question) else None

    @property
    def is_over(self) -> bool:
        """Has the game ended, with a win or a tie?"""
        return isinstance(self.question, End)

    def seats_from(self, seat: int) -> tuple[int, ...]:
        """Every seat in playing order, starting with this one."""
        return _rotated(len(self.seats), seat)

    def opponents(self, seat: int) -> tuple[int, ...]:
        """The other seats in playing order, starting with the next."""
        return self.seats_from(seat)[1:]

    def legal_actions(self) -> tuple[Action, ...]:
        """Everything that may be done now, in the same order in every process."""
        legal = self._legal
        if legal is None:
            before = self.ruleset.house_runs
            legal = legality.legal_actions(self)
            if self.ruleset.house_runs == before:  # As in the cache, nothing of a house rule's is kept.
                self.__dict__["_legal"] = legal
        return legal

    def chances(self) -> dict[Outcome, Fraction]:
        """Each outcome with its exact probability, when chance is due."""
        weights = self.question.weights(self) if isinstance(self.question, Chance) else {}
        exact = {outcome: _exactly(weight) for outcome, weight in weights.items()}
        total = sum(exact.values())
        return {outcome: Fraction(weight, total) for outcome, weight in exact.items()}

    def why_not(self, action: Action | str | type[Action]) -> tuple[Objection, ...]:
        """Every objection to an action, or to a whole kind of action. Empty if there is none."""
        if self.viewer is not None and self.to_act not in (None, self.viewer):
            return (Objection(legality.TIMING, f"It is seat {self.seat} who decides now."),)
        if isinstance(action, type):
            return legality.objections_to_family(self, action)
        return legality.objections(self, legality.read(self, action))

    def apply(self, *actions: Action | str) -> Self:
        """The state after these actions. Chance is never settled for you: give its outcome as an action."""
        if self.viewer is not None:
            raise ValueError("A view lacks what is hidden, so it cannot be played on. Use view.sample(rng).")
        state = self
        for action in actions:
            state = agenda.answer(state, legality.accepted(state, action))
        return state

    def asking(self, question: Question) -> Self:
        """This state as it would be if `question` were put now, for rules that look ahead."""
        return self.supposing(agenda=(question, *self.agenda), question=question, seat=question.seat)

    def supposing(self, **changes: Any) -> Self:
        """Like `replace`, for a rule that only looks at the copy: it depends on no more than it reads."""
        return self.replace(**changes)

    def seen_by(self, seat: int) -> Self:
        """This state without what `seat` may not know."""
        if seat != ONLOOKER and seat not in self.seats:
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {self.seats[-1]}.")
        if self.viewer is not None and self.viewer != seat:
            raise ValueError(f"This is the view of seat {self.viewer}, which cannot tell what another sees.")
        return self if self.viewer is not None else self._view(seat, self._cache_for(seat))

    def _view(self, seat: int, cache: Cache) -> Self:
        changes = {"viewer": seat, "_cache": cache}
        for _, hide in self.ruleset.hooks["hides", None]:
            changes.update(hide(self, seat))
        view = self.replace(**changes)
        view.__dict__["_legal"] = self.legal_actions() if self.seat == seat else ()
        return view

    def sample(self, rng: Random) -> Self:
        """A full state that fits this view, chosen at random."""
        if self.viewer is None:
            return self
        if not hasattr(rng, "shuffle"):
            raise TypeError(f"A sample needs a generator, such as random.Random(1), not {quoted(rng)}.")
        changes: dict[str, Any] = {"viewer": None}
        changes.update(deal_hidden_cards(self, rng))
        for _, guess in self.ruleset.hooks["guesses", None]:
            changes.update(guess(self, rng))
        sample = self.replace(**changes)
        check_nothing_is_hidden(sample)
        return sample

    def uncached(self) -> Self:
        """An equal state with an empty cache, which so asks every rule afresh."""
        return self.replace(_cache={})

    def _cache_for(self, viewer: object) -> Cache:
        """Views have a cache of their own, in which nothing hidden was ever written."""
        own: Cache = self._cache.setdefault("views", {}).setdefault(viewer, {})
        return own

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed. No rule is asked, and none reacts."""
        raise NotImplementedError  # The record class of each rule set supplies it: see `_record_class`.

    def fields(self) -> dict[str, Any]:
        """Everything that this state consists of, by name."""
        return {name: getattr(self, name) for name in self._names}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return False
        return self.fields() == other.fields() and self._bookmarks == other._bookmarks

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(frozenset(self.fields().items()))

    def __setattr__(self, name: str, _value: object = None) -> NoReturn:
        raise AttributeError(f"A state never changes. In a rule, yield a step that changes {name}.")

    __delattr__ = __setattr__

    def __deepcopy__(self, _memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__

    def __repr__(self) -> str:
        lines = [f"{slot.name}: {getattr(self, slot.name)!r}" for slot in self.ruleset.slots]
        now = f": {self.question.describe(self)}" if self.question else ""
        return "\n".join([f"{self.ruleset.title}{now}", *lines])

    def __reduce__(self) -> tuple[Any, ...]:
        return _build, (self._kind, self.fields(), self._bookmarks), self._legal

    def __setstate__(self, legal: tuple[Action, ...]) -> None:
        self.__dict__["_legal"] = legal


def _exactly(weight: Any) -> Any:
    """A house rule that gives the weight 0.1 means a tenth, which no float quite is."""
    return weight if isinstance(weight, Rational) else Fraction(str(weight)).limit_denominator(10**9)


@cache
def _rotated(seats: int, first: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))


def _build(kind: type[State], fields: dict[str, Any], bookmarks: tuple[Bookmark, ...] = ()) -> Any:
    return _record_class(kind, tuple(fields))(*fields.values(), bookmarks, {})


@cached_by_class
def _record_class(kind: type[State], names: tuple[str, ...]) -> Any:
    """A kind of state with exactly these fields, as a msgspec Struct, which is very quick to copy."""
    extras = {
        "_kind": kind,
        "_names": names,
        "_recorder_class": recorder_class(kind, names),
        "__doc__": kind.__doc__,
    }
    extras |= {"replace": Struct.__replace__, "__hash__": kind.__hash__}
    fields, bases = [*names, "_bookmarks", "_cache"], (kind, Struct)
    return defstruct(kind.__name__, fields, bases=bases, namespace=extras, eq=False, dict=True)
