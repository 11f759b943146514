"""What an expression can be. Only ints exist at run time; the rest describe how to get ints."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Union

from ...text import N_
from .machine import LEAST, MOST, Int, const

Value = Union[Int, "Known", "Row", "Indexed", "Stream", "NestedFunction"]
Use = Callable[[Value], None]  # emits the code that uses a value


class Unsupported(Exception):
    """The code can't be compiled. The argument is a message with a field for that code."""

    def __init__(self, message: str = N_("`{code}` is not plain arithmetic on ints")) -> None:
        super().__init__(message)


class Consumer(NamedTuple):
    """The body of a loop."""

    take: Use
    may_leave: bool = False  # whether it can jump out before the last item
    in_any_order: bool = False  # whether the order of the items, and repeats, don't matter


@dataclass(frozen=True)
class Known:
    """A Python object other than an int, such as a function or a list, that the rule only reads."""

    value: Any


@dataclass(frozen=True)
class Row:
    """A tuple, list, set or split that is written out."""

    items: tuple[Value, ...]
    kinds: frozenset[type]  # here and below, the Python types that the value may have


@dataclass(frozen=True)
class Indexed:
    """A collection in which any item can be fetched by its place, such as a range."""

    count: Int
    item: Callable[[Int], Value]
    kinds: frozenset[type]
    contains: Callable[[Int], Any] | None = None  # if there is a quicker way than a loop


@dataclass(frozen=True)
class Stream:
    """A generator or a comprehension. `each` emits its code around the body of a loop.

    A list is computed again for every loop over it. Python would compute all of it at once, and so
    meet any error in it, which is why a list is `unchecked` until code has run it to its end.
    """

    each: Callable[[Consumer], None]
    kinds: frozenset[type]
    unchecked: bool = False


@dataclass(frozen=True)
class NestedFunction:
    """A function that is defined inside the rule. `call` inlines it, and uses each result."""

    call: Callable[[list[Value], Use], None]


TUPLE, LIST, SET = (frozenset({kind}) for kind in (tuple, list, set))
ITERATOR: frozenset[type] = frozenset({Iterator})  # can be looped over only once


def from_python(thing: Any) -> Value:
    # numpy's ints are left out: they wrap where Python's grow.
    return const(thing) if type(thing) in (int, bool) and LEAST < thing <= MOST else Known(thing)


def as_int(value: Value) -> Int:
    if isinstance(value, Int):
        return value
    raise Unsupported(N_("`{code}` is not a 64-bit Python int"))


def is_none(value: Value) -> bool:
    return isinstance(value, Known) and value.value is None


def may_be(value: Value, *kinds: type) -> bool:
    """Return whether a value may have one of these Python types."""
    if isinstance(value, Known):
        return type(value.value) in kinds
    return not getattr(value, "kinds", frozenset()).isdisjoint(kinds)
