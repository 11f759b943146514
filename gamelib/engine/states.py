"""States as rules receive them: hashable, and free of numpy scalars."""

import datetime
import operator
import sys
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np

from ..again import Again
from ..errors import BadType
from ..text import gettext

# Types whose values never change, and whose methods read nothing else.
ATOMS = frozenset(
    {int, bool, float, complex, str, bytes, range, type(None), Fraction}
    | {datetime.date, datetime.timedelta}
)


class MisplacedAgain(BadType):
    """`again(...)` was given as a state, or inside one."""


def plain(state: Any, other_classes: set[type] | None = None) -> Any:
    """Return `state` with Python values for numpy's.

    The class of any item that is not an atom, a tuple or a frozenset is added to `other_classes`.
    """
    kind = type(state)
    if kind in ATOMS:
        return state
    if kind is tuple or kind is frozenset:
        # The first test is the quicker one for a flat state, and the second covers nested ones.
        if ATOMS.issuperset(map(type, state)) or _holds_only_atoms(state):
            return state
        items = [plain(item, other_classes) for item in state]
        return state if all(map(operator.is_, items, state)) else kind(items)
    if isinstance(state, np.generic):
        return state.item()
    if kind is Again:
        message = gettext("{given} is not a state. Only the rule of a ScoreGame may yield it.")
        raise MisplacedAgain(message.format(given=repr(state)))
    if other_classes is not None:
        other_classes.add(kind)
    if isinstance(state, tuple) and hasattr(kind, "_make"):
        return kind._make([plain(item, other_classes) for item in state])
    return state


def _holds_only_atoms(items: Iterable[Any]) -> bool:
    """Tell whether each item is an atom, or a tuple or frozenset of which the same is true."""
    for item in items:  # every new state is tested, and `all` with a generator is much slower
        kind = type(item)
        if kind is tuple or kind is frozenset:
            if not _holds_only_atoms(item):
                return False
        elif kind not in ATOMS:
            return False
    return True


def size_of(state: Any) -> int:
    """Return roughly the bytes in a state and the items directly inside it."""
    items = state if isinstance(state, tuple | frozenset) else ()
    return sys.getsizeof(state) + sum(map(sys.getsizeof, items))


def nested_size_exceeds(state: Any, most_bytes: int) -> bool:
    """Tell whether the tuples in a state take too many bytes, counting each as often as it occurs.

    Hashing visits every occurrence, so `(s, s)` takes twice the time of `s` in no more memory.
    """
    pending = [state] if isinstance(state, tuple) else []
    while pending and most_bytes >= 0:
        items = pending.pop()
        most_bytes -= sys.getsizeof(items)
        pending += [item for item in items if isinstance(item, tuple)]
    return most_bytes < 0


def bits_in(state: Any, depth: int = 2) -> int:
    """Return the length of the longest int in a state, looking `depth` collections deep."""
    if depth and isinstance(state, tuple | frozenset):
        return max((bits_in(item, depth - 1) for item in state), default=0)
    return state.bit_length() if type(state) is int else 0
