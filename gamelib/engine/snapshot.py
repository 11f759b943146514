"""A record of what a rule reads, to tell whether the answers kept for it still hold.

A snapshot is complete only if the rule reads nothing but the kinds of value listed here, whose
every change can be seen. Anything else makes it incomplete, so an omission costs only time.
"""

import bisect
import builtins
import functools
import itertools
import math
import operator
from collections.abc import Iterable
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from ..again import again
from ..nimbers import mex, nim_product, nim_sum
from ..outcome import Outcome
from ..split import split
from .reads import COLLECTIONS, facts_of, is_users, walk
from .states import ATOMS

# Comparing takes about 3 ms at most: 200,000 ints in one list, or 2,000 small lists.
_MOST_WORK = 200_000
_WORK_PER_OBJECT = 100

_BUILTINS = (
    "abs all any bin chr divmod enumerate filter hex isinstance iter len map max min next oct ord "
    "pow print reversed round slice sorted sum zip"
)
_SAFE_OBJECTS = [
    *ATOMS,
    *COLLECTIONS,
    *(getattr(builtins, name) for name in _BUILTINS.split()),
    *(v for v in vars(builtins).values() if isinstance(v, type) and issubclass(v, Exception)),
    *(v for m in (math, itertools, bisect) for name, v in vars(m).items() if name[0] != "_"),
    *(functools.reduce, operator.add, operator.mul, operator.xor, operator.or_, operator.and_),
    *(split, again, mex, nim_product, nim_sum, Outcome, *Outcome, ...),
]
_SAFE_IDS = frozenset(map(id, _SAFE_OBJECTS))
# The methods and fields of safe values. `format` is left out, as it can read any attribute.
_SAFE_ATTRIBUTES = frozenset(
    {name for kind in (int, str, *COLLECTIONS) for name in dir(kind) if name[0] != "_"}
    - {"format", "format_map"}
    | {"start", "stop", "step", "from_iterable", "WIN", "LOSS", "DRAW"}
    | {"year", "month", "day", "days", "weekday"}
)
# These reach values without naming a global or an attribute.
_UNSAFE_OPERATIONS = frozenset({"IMPORT_NAME", "LOAD_BUILD_CLASS", "MATCH_CLASS"})


class Snapshot:
    """The objects that `functions` can read. Two snapshots are equal if those are the same ones."""

    def __init__(self, functions: Iterable[object]) -> None:
        self.complete = True
        self._objects: list[Any] = []  # compared by identity, so that 1, 1.0 and True all differ
        self._shapes: list[Any] = []  # compared by value
        work, attributes, in_modules = 0, set[str](), set[str]()
        for thing, inside in walk(functions, _is_quick_to_compare):
            work += _WORK_PER_OBJECT + len(inside or ())
            if work > _MOST_WORK:
                self.complete = False
                return
            self.complete &= inside is not None and _is_safe(thing)
            self._objects += inside or ()
            self._shapes.append(len(thing if inside is None else inside))
            if type(thing) is CodeType:
                attributes |= facts_of(thing).attributes
            elif type(thing) is ModuleType:
                in_modules |= attributes & vars(thing).keys()
            elif isinstance(thing, np.ndarray) and thing.nbytes < _MOST_WORK:
                self._shapes.append(thing.tobytes())
        self.complete &= attributes - in_modules <= _SAFE_ATTRIBUTES

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Snapshot)
            and self._shapes == other._shapes
            and all(map(operator.is_, self._objects, other._objects))
        )


def _is_quick_to_compare(items: Any) -> bool:
    if len(items) <= _MOST_WORK // _WORK_PER_OBJECT:
        return True
    values = items.values() if isinstance(items, dict) else items
    return len(items) <= _MOST_WORK and ATOMS.issuperset(map(type, values))


def _is_safe(thing: Any) -> bool:
    kind = type(thing)
    if kind in COLLECTIONS or kind is slice or id(thing) in _SAFE_IDS:
        return True
    if kind is CodeType:
        return not facts_of(thing).operations & _UNSAFE_OPERATIONS
    if kind is FunctionType:
        return is_users(thing.__globals__.get("__name__")) and not vars(thing)
    if kind is functools.partial:
        return not vars(thing)
    return kind is ModuleType and "__getattr__" not in vars(thing)
