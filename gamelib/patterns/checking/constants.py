"""The numbers written into a rule. A game may behave differently once an index passes one."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from ...engine.reads import is_users, walk
from ...table import Table
from ..own_values import HeldBack, OwnFunction

_NUMBERS = (int, float, np.integer)
_SHORT = 16  # a longer collection is a table, such as the primes, and its items aren't thresholds
_STANDS_FOR_INFINITY = 10**15
_MOST_VISITS = 2000


class Constants(NamedTuple):
    thresholds: list[int]  # numbers in the rule, which a check must pass
    hints: list[int]  # worth a look: the ends of long tables, and numbers in a table's function


def constants_of(table: Table) -> Constants:
    """Return the numbers that a table's rules read, themselves or through their helpers."""
    source: Any = table._source
    if isinstance(source, HeldBack):
        return Constants([], [])
    if isinstance(source, OwnFunction):
        calls = [source.function, type(source.function).__call__]
        return Constants(*map(sorted, _numbers_read_by(calls)))
    games = [source]  # a function that returns Outcomes doesn't show which games it asks
    with suppress(Exception):  # no source, or one that has since been broken
        games = [game for game, _ in table._position(*(axis[-1] for axis in table.axes))._parts]
    thresholds, hints = _numbers_read_by(games)
    return Constants(sorted(thresholds), sorted(hints.union(*_numbers_read_by([source]))))


def _numbers_read_by(things: Iterable[object]) -> tuple[set[int], set[int]]:
    """Return the lone numbers that can be reached, and the greatest in each long collection."""
    lone: set[int] = set()
    ends: set[int] = set()
    for thing, inside in islice(walk(things, lambda items: len(items) <= _SHORT), _MOST_VISITS):
        if inside is None:
            ends.add(max(_sizes(thing), default=0))
        elif not isinstance(thing, ModuleType) or is_users(thing.__name__):
            lone.update(_sizes(inside))
            lone.update(
                _sizes(end for r in inside if type(r) is range for end in (r.start, r.stop))
            )
    return lone, ends


def _sizes(things: Iterable[Any]) -> list[int]:
    numbers: list[Any] = [thing for thing in things if isinstance(thing, _NUMBERS)]
    return [int(abs(number)) for number in numbers if abs(number) < _STANDS_FOR_INFINITY]
