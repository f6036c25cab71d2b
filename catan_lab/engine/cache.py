"""The cache, which lets rules be written plainly and still run about four times as fast.

A built-in rule is a pure function of the state, and most read only a few of its fields. `@cached` notes
which fields a call reads, and reuses its result for as long as those fields stay the same.

A house rule may also read a constant that is edited in another cell. So it is always handed a real state,
by `for_house_code`, and no result that it had a part in is kept.
"""

from collections.abc import Callable
from functools import cache, wraps
from inspect import Parameter, signature
from operator import attrgetter
from typing import Any, TypeVar, cast

from msgspec import Struct, defstruct

F = TypeVar("F", bound=Callable[..., Any])
K = TypeVar("K")
T = TypeVar("T")

# For each function and its arguments: how to read the fields, their values, and the result.
Cache = dict[Any, Any]
NO_ENTRY = (id, None, None)  # No state's id is None, so this entry is never up to date.
HOUSE_RULE = object()  # In place of a result: a house rule had a part in it, so noting reads is no use.


def cached(function: F) -> F:
    """Keep the last result of a pure function of a state, for each set of further (hashable) arguments."""
    if not str(function.__module__).startswith("catan_lab."):
        return function  # Copied into a house rule, it does nothing.
    _, *further = signature(function).parameters
    has_key = takes_one(function)

    def look_up(state: Any, key: Any = ()) -> Any:
        try:
            read_fields, values, result = state._cache[look_up][key]
        except KeyError:
            read_fields, values, result = NO_ENTRY
        except AttributeError:
            raise TypeError(f"{function.__name__} takes a state first, such as game.state.") from None
        now = read_fields(state)
        return result if now is values or now == values else work_out(state, key, result)

    def look_up_several(state: Any, *args: Any, **named: Any) -> Any:
        return look_up(state, positional(function, state, *args, **named)[1:] if named else args)

    def work_out(state: Any, key: Any, last: Any) -> Any:
        if last is HOUSE_RULE:
            return function(state, key) if has_key else function(state, *key)
        ruleset, kept = state.ruleset, state._cache
        recorder, before = state._recorder_class(state, ruleset, kept), ruleset.house_runs
        result = function(recorder, key) if has_key else function(recorder, *key)
        read_fields = _reader(*recorder.__dict__)
        entry = (read_fields, read_fields(state), result)
        if look_up not in kept:
            kept[look_up] = {}
        kept[look_up][key] = entry if ruleset.house_runs == before else (id, None, HOUSE_RULE)
        return result

    if has_key:
        _rename_key(look_up, further[0])
    return cast(F, wraps(function)(look_up if has_key or not further else look_up_several))


def kept_while(basis: object, function: Callable[[Any, K], T], state: Any, key: K) -> T:
    """`function(state, key)`, kept for as long as `basis` stays the same.

    It is for a result that depends on just a part of some field, which a recorder cannot tell. So the `basis`
    must hold all that the built-in rules read for it. In a game with a house rule nothing is kept.
    """
    if not state.ruleset.is_built_in:
        return function(state, key)
    kept = state._cache.get((function, key))
    if kept is None or kept[0] is not state.ruleset or kept[1] != basis:
        kept = state._cache[function, key] = state.ruleset, basis, function(state, key)
    result: T = kept[2]
    return result


def takes_one(function: Callable[..., Any]) -> bool:
    """Has it just one argument beside the state?"""
    _, *further = signature(function).parameters.values()
    return len(further) == 1 and further[0].default is Parameter.empty


def _rename_key(look_up: Callable[..., Any], name: str) -> None:
    """Let `key` be given by its own name, as in `seat=0`. Taking `**named` would slow all play by 4%."""
    state, _, *others = look_up.__code__.co_varnames
    look_up.__code__ = look_up.__code__.replace(co_varnames=(state, name, *others))
    look_up.__defaults__ = None


def for_house_code(state: Any) -> Any:
    """The state to hand to a student's function, which is about to run."""
    state.ruleset.house_runs += 1
    return state.replace() if isinstance(state, Recorder) else state


def positional(function: Callable[..., Any], /, *args: Any, **named: Any) -> tuple[Any, ...]:
    """The arguments of a call in their order, however they were given."""
    call = signature(function).bind(*args, **named)
    call.apply_defaults()
    return call.args


def cached_by_class(function: F) -> F:
    """`functools.cache`, for a function of a class: mypy takes some classes to be unhashable."""
    return cast(F, cache(function))


class Recorder:
    """Stands in for a state while a cached function runs. Its `__dict__` fills up with what is read."""

    _source: Any
    _cache: Cache
    fields: Callable[[], dict[str, Any]]
    _recorder_class: Any
    ruleset: Any

    def replace(self, **changes: Any) -> Any:
        return self._source.replace(**self.fields() | changes)  # A copy depends on every field.

    def supposing(self, **changes: Any) -> Any:
        # It reads through this recorder, so what it reads is noted here too.
        supposed = self._recorder_class(self, changes.pop("ruleset", self.ruleset), self._cache)
        vars(supposed).update(changes)
        return supposed


class RecordedField:
    """A field of a recorder. Its value is copied from the source when first read, and so is noted."""

    def __init__(self, field: str) -> None:
        self.field = field

    def __get__(self, recorder: Any, _owner: type) -> Any:
        value = recorder.__dict__[self.field] = getattr(recorder._source, self.field)
        return value


def recorder_class(state_class: type, fields: tuple[str, ...]) -> type:
    watched = {name: RecordedField(name) for name in (*fields, "_bookmarks") if name != "ruleset"}
    members = {**watched, "_names": fields, "_kind": state_class, "__hash__": state_class.__hash__}
    given, bases = ["_source", "ruleset", "_cache"], (Recorder, state_class, Struct)
    made = defstruct(state_class.__name__, given, bases=bases, namespace=members, eq=False, dict=True)
    made._recorder_class = made  # type: ignore[attr-defined]
    return made


@cache
def _reader(*noted: str) -> Callable[[Any], Any]:
    return attrgetter("ruleset", *[name for name in noted if name != "_legal"])
