"""The cells of a table, in row-major order."""

import operator
from collections.abc import Hashable, Iterable, Sequence, Sized
from itertools import islice, product
from math import prod
from typing import Any

import numpy as np

from ..errors import BadType, BadValue
from ..split import Split
from ..text import brief, gettext
from .states import plain

MOST_CASES = 1_000_000

Axis = range | tuple[Any, ...]  # numbers, or cases of any shape
Axes = tuple[Any, ...]  # of Axis. Only the general search is given axes that are not all ranges.
GivenAxis = int | Iterable[Hashable]


def as_axes(given: Sequence[Any]) -> Axes:
    """Check the axes that a user gave."""
    if not given:
        raise BadType(
            gettext("A table needs an axis: a range, n for range(n), or a list of cases.")
        )
    return tuple(map(_as_axis, given))


def _as_axis(given: Any) -> Axis:
    if isinstance(given, range):
        return given
    try:
        size = operator.index(given)
    except TypeError:
        return _cases(given)
    if size < 0:
        raise BadValue(gettext("An axis can't have a negative size, {size}.").format(size=size))
    return range(size)


def _cases(given: Any) -> tuple[Any, ...]:
    if isinstance(given, np.ndarray):
        given = given.tolist()
    if isinstance(given, set | frozenset):
        raise BadType(
            gettext("An axis needs an order, and a set has none. Write sorted(...) around it.")
        )
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        message = gettext("An axis is a range, an int or a list of cases, not {given}.")
        raise BadType(message.format(given=brief(given)))
    if not isinstance(given, Sized):
        given = list(islice(given, MOST_CASES + 1))
        if len(given) > MOST_CASES:
            message = gettext("An iterator may give at most {most:,} cases. Does this one end?")
            raise BadValue(message.format(most=MOST_CASES))
    return tuple(map(_case, given))


def _case(given: Any) -> Any:
    try:
        hash(given)
    except TypeError:
        raise BadType(
            gettext(
                "A case must be hashable, and {case} is not. "
                "Use a tuple for a list, and a frozenset for a set."
            ).format(case=brief(given))
        ) from None
    return plain(given)


def has_cases(axes: Axes) -> bool:
    return not all(isinstance(axis, range) for axis in axes)


def has_splits(axes: Axes) -> bool:
    return any(Split in map(type, axis) for axis in axes if type(axis) is tuple)


def default_names(count: int) -> tuple[str, ...]:
    """Return names for this many axes of numbers."""
    return ("n",) if count == 1 else tuple(chr(ord("a") + i) for i in range(count))


def shape_of(axes: Axes) -> tuple[int, ...]:
    """Return the lengths of the axes, even those too long for `len`."""
    return tuple(
        (axis[-1] - axis[0]) // axis.step + 1 if axis and isinstance(axis, range) else len(axis)
        for axis in axes
    )


def count(axes: Axes) -> int:
    return prod(shape_of(axes))


def indexes(axes: Axes) -> Iterable[tuple[Any, ...]]:
    # `product` would first copy a long axis into memory.
    return zip(axes[0]) if len(axes) == 1 else product(*axes)


def states(axes: Axes, arity: int | None) -> Iterable[Any]:
    return axes[0] if arity == 1 else indexes(axes)


def state_at(index: tuple[Any, ...], arity: int | None) -> Any:
    return index[0] if arity == 1 else index


def index_at(axes: Axes, cell: int) -> tuple[Any, ...]:
    """Return the index of the cell that comes `cell`-th."""
    index = []
    for axis in reversed(axes):
        cell, place = divmod(cell, len(axis))
        index.append(axis[place])
    return tuple(reversed(index))


def as_slice(axis: range, first: int = 0) -> slice:
    """Return the slice that picks the axis's values out of an array indexed from `first`."""
    stop = axis.stop - first
    return slice(axis.start - first, stop if stop >= 0 else None, axis.step)


def bare(index: Sequence[Any]) -> Any:
    """Return an index as users write it: one value for one axis, else a tuple."""
    return index[0] if len(index) == 1 else tuple(index)
