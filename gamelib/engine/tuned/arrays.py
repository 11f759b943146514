"""Turning axes and formulas into the arrays that tables hold."""

from collections.abc import Callable, Iterator
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...outcome import LOSS, WIN
from ...text import gettext
from ..arrays import narrowest
from ..cells import count, shape_of
from ..limits.memory import require_memory
from ..limits.progress import Progress
from ..shortcuts import Kind

_BLOCK = 1 << 16
_BYTES_FOR_A_BIG_INT = 48


def holding(largest: int) -> np.dtype[Any]:
    """Return the narrowest type of table entry that holds 0 to `largest`."""
    return narrowest(np.array([largest], object)).dtype


def as_kind(kind: Kind, values: NDArray[Any]) -> NDArray[Any]:
    """Return a new array of these Grundy values, or of their outcomes, in the narrowest type."""
    if kind == "outcome":
        return np.where(values == 0, np.int8(LOSS.value), np.int8(WIN.value))
    return values.astype(holding(int(values.max())), order="C")


def highest(axis: range) -> int:
    """Return the largest value on an axis that isn't empty."""
    return max(axis[0], axis[-1])


def allocate(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    """Return an empty table, or raise SearchLimit if it wouldn't fit in memory."""
    each = _BYTES_FOR_A_BIG_INT if dtype.hasobject else dtype.itemsize
    require_memory(prod(shape) * each)
    return np.empty(shape, dtype)


def formula_table(
    kind: Kind, axes: tuple[range, ...], formula: Callable[..., NDArray[Any]]
) -> NDArray[Any]:
    """Tabulate `formula`, which maps one flat array for each axis to an array of Grundy values."""
    table = allocate(shape_of(axes), np.dtype(np.int8))
    with Progress(gettext("Tabulating"), table.size) as bar:
        for start, stop, states in _blocks(axes):
            block = as_kind(kind, formula(*states))
            if not table.dtype.hasobject and int(block.max()) > np.iinfo(table.dtype).max:
                wider = allocate(table.shape, block.dtype)
                wider.reshape(-1)[:start] = table.reshape(-1)[:start]
                table = wider
            table.reshape(-1)[start:stop] = block
            bar.update(stop)
    return table


def _blocks(axes: tuple[range, ...]) -> Iterator[tuple[int, int, list[NDArray[Any]]]]:
    """Yield runs of the table's cells, in row-major order, with their coordinates."""
    shape, cells = shape_of(axes), count(axes)
    fits = all(max(highest(axis), abs(axis.step)) < 2**62 for axis in axes)
    for start in range(0, cells, _BLOCK):
        stop = min(start + _BLOCK, cells)
        run = np.arange(start, stop, dtype=np.int64)
        indexes = np.divmod(run, shape[1]) if len(shape) == 2 else (run,)
        yield (
            start,
            stop,
            [
                axis.start + axis.step * (index if fits else index.astype(object))
                for axis, index in zip(axes, indexes, strict=True)
            ],
        )
