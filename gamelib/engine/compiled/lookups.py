"""The lists, sets and dicts that a rule only reads, copied into arrays for the machine code."""

from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...text import N_
from .machine import I64, Int, Machine, const
from .values import Indexed, Unsupported, Value

COLLECTIONS = (list, tuple, set, frozenset, range, bytes, bytearray)
MAPPINGS = (dict, defaultdict)
_MOST_ITEMS = 50_000_000  # on one level of nesting
_MOST_LEVELS = 4
_NOT_INTS = N_("`{code}` holds something that is not a 64-bit Python int")

Fetch = Callable[[Machine, Int], Value]  # emits the code that reads the item at a place
Find = Callable[[Machine, Int], Int]  # emits the code that gives the place of a key, or -1


class Lookups:
    """The copies made for one rule. They serve every program that is compiled from it."""

    def __init__(self) -> None:
        self._copies: dict[tuple[Any, ...], tuple[Any, Any]] = {}

    def items(self, collection: Collection[Any]) -> Fetch:
        """Read a collection, or the keys of a dict, in the order of a loop."""
        return self._once(collection, "items", lambda: _copied(list(collection)))

    def values(self, mapping: dict[Any, Any], *default: Any) -> Fetch:
        """Read the values of a dict. A default comes after them."""
        return self._once(mapping, repr(default), lambda: _copied([*mapping.values(), *default]))

    def places(self, collection: Collection[Any]) -> Find:
        return self._once(collection, "places", lambda: _finder(_as_array(list(collection))))

    def _once(self, collection: Any, purpose: str, make: Callable[[], Any]) -> Any:
        key = id(collection), purpose
        if key not in self._copies:
            _check_size(len(collection))
            self._copies[key] = collection, make()  # it is kept, so that its id is not used again
        return self._copies[key][1]


def _copied(items: list[Any], level: int = 1) -> Fetch:
    kinds = frozenset(map(type, items))
    if not kinds or not kinds.issubset(COLLECTIONS) or level == _MOST_LEVELS:
        numbers = _as_array(items)
        return lambda m, place: m.element(numbers, place)
    try:
        lengths = list(map(len, items))
    except OverflowError:  # a huge range
        lengths = [_MOST_ITEMS + 1]
    _check_size(sum(lengths))
    counts = np.array(lengths, np.int64)
    starts, shortest, longest = np.cumsum(counts) - counts, int(counts.min()), int(counts.max())
    inner = _copied(list(chain.from_iterable(items)), level + 1)

    def fetch(m: Machine, place: Int) -> Value:
        if shortest == longest:
            start, count = m.mul(place, const(longest)), const(longest)
        else:
            start, count = m.element(starts, place), m.element(counts, place)
        return Indexed(count, lambda i: inner(m, m.add(start, i)), kinds)

    return fetch


def _finder(keys: NDArray[np.int64]) -> Find:
    if not len(keys):
        return lambda m, x: const(-1)
    low, high = int(keys.min()), int(keys.max())
    if high - low < 4 * len(keys) + 1000:  # close together, so a table of places is small
        table = np.full(high - low + 2, -1, np.int64)
        table[keys - low] = np.arange(len(keys))

        def look_up(m: Machine, x: Int) -> Int:
            offset, beyond = m.b.sub(x.ir, I64(low)), I64(len(table) - 1)
            inside = m.b.icmp_unsigned("<", offset, beyond)
            return m.element(table, Int(m.b.select(inside, offset, beyond)))

        return look_up
    order = np.argsort(keys).astype(np.int64)
    ordered = keys[order]

    def search_by_halving(m: Machine, x: Int) -> Int:
        place, size = const(0), len(keys)
        while size > 1:
            middle = m.add(place, const(size // 2))
            place = m.choose(m.test(x, "<", m.element(ordered, middle)), place, middle)
            size -= size // 2
        found = m.test(x, "==", m.element(ordered, place))
        return m.choose(found, m.element(order, place), const(-1))

    return search_by_halving


def _as_array(items: list[Any]) -> NDArray[np.int64]:
    try:
        if {int, bool}.issuperset(map(type, items)):
            return np.array(items, np.int64)
    except OverflowError:
        pass
    raise Unsupported(_NOT_INTS)


def _check_size(count: int) -> None:
    if count > _MOST_ITEMS:
        raise Unsupported(N_("`{code}` holds more than 50 million items"))
