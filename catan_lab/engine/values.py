"""Values that never change, which states are made of."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from numbers import Number
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, TypeVar, dataclass_transform

import msgspec

K = TypeVar("K")
V = TypeVar("V")

HIDDEN = "hidden"  # In a view: what the viewer may not know, such as a card that lies face down.

if TYPE_CHECKING:  # Type checkers do not know that a Struct inherits `frozen` from its parent.

    @dataclass_transform(frozen_default=True)
    class Record:
        __struct_fields__: ClassVar[tuple[str, ...]]

else:

    class Record(msgspec.Struct, frozen=True, gc=False):  # Plain data forms no cycles, so none are sought.
        """A frozen bundle of named fields. Unlike a named tuple, it only ever equals one of its own class."""


R = TypeVar("R", bound=Record)


def fields_of(record: Record) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__struct_fields__}


def changed(record: R, **changes: object) -> R:
    """A copy of a record with some fields changed."""
    return type(record)(**fields_of(record) | changes)


def face_down(record: R) -> R:
    """A copy of a record with every field hidden. No `__post_init__` gets to object to that."""
    hidden = copy(record)
    for name in record.__struct_fields__:
        msgspec.structs.force_setattr(hidden, name, HIDDEN)  # type: ignore[arg-type]
    return hidden


def replaced(items: tuple[V, ...], index: int, item: V) -> tuple[V, ...]:
    """A copy of a tuple with one item changed."""
    new = list(items)
    new[index] = item
    return tuple(new)


class SortedSet(frozenset[V]):
    """A frozenset that is gone through in one order, whatever the process."""

    __slots__ = ()

    def __iter__(self) -> Iterator[V]:
        return iter(sorted(super().__iter__(), key=repr))

    def __repr__(self) -> str:
        return f"frozenset({{{', '.join(map(repr, self))}}})"


def in_steady_order(value: Any) -> Any:
    """Python orders a set of texts anew in each process, so a seed would not repeat. Numbers stay put."""
    return SortedSet(value) if type(value) is frozenset and not all(map(_is_numeric, value)) else value


def _is_numeric(value: object) -> bool:
    return all(map(_is_numeric, value)) if isinstance(value, tuple) else isinstance(value, Number)


class FrozenMap(dict[K, V]):
    """A read-only dictionary. Its keys are sorted, so that equal maps behave alike in every way."""

    __slots__ = ("_hash",)
    _hash: int

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        dict.update(self, sorted(dict(items).items()))

    def having(self, key: K, value: V) -> Self:
        return type(self)(self | {key: value})

    def without(self, key: K) -> Self:
        return type(self)({other: value for other, value in self.items() if other != key})

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash = hash(tuple(self.items()))
            return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A state and its parts never change. In a rule, yield a step that makes the change.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse
