"""Grundy values of Wythoff's game, with one bitset of values for each row, column and diagonal.

The table is symmetric, so it is always filled as many short lines across its longer side.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import jit
from ...errors import SearchLimit
from ...jit import kernel
from ...text import brief, gettext
from ..cells import as_slice, count
from ..limits.memory import require_memory
from ..limits.progress import Progress
from .arrays import allocate, highest, holding
from .sequence import SLICE

PLAIN_CELLS = 100_000
_KEPT_CELLS = 10**8
_LARGEST_HEAP = 2**30
_FULL = np.uint64(2**64 - 1)
_ONE = np.uint64(1)


class WythoffValues:
    """Makes tables, and keeps one rectangle of values for questions about single positions."""

    def __init__(self) -> None:
        self._kept: NDArray[Any] = np.zeros((1, 1), np.uint8)

    def up_to(self, a: int, b: int) -> NDArray[Any]:
        """Return the values from (0, 0) to (a, b). The caller must not change them."""
        long, short = max(a, b) + 1, min(a, b) + 1
        kept = self._kept
        if long > kept.shape[0] or short > kept.shape[1]:
            if long * short > _KEPT_CELLS:
                raise SearchLimit(
                    gettext(
                        "The Grundy value of wythoff({a}, {b}) is out of reach. No formula is "
                        "known, and a lone value is computed only while a * b is under {most:,}. "
                        "Played alone, the position has an outcome and winning moves at any size."
                    ).format(a=brief(a), b=brief(b), most=_KEPT_CELLS)
                )
            # With room to spare, a loop over growing positions doesn't start again at each one.
            roomy = [
                max(had, need + need // 8)
                for had, need in zip(kept.shape, (long, short), strict=True)
            ]
            shape = (
                roomy
                if roomy[0] * roomy[1] <= min(4 * long * short + 10_000, 2 * _KEPT_CELLS)
                else [long, short]
            )
            kept = self._kept = self.table(*map(range, shape))
        return kept[:long, :short] if a >= b else kept[:long, :short].T

    def table(self, rows: range, columns: range) -> NDArray[Any]:
        """Return a new table of values on these axes."""
        if highest(rows) < highest(columns):
            return self.table(columns, rows).T
        if rows.step < 0:
            return self.table(rows[::-1], columns)[::-1]
        long, short = highest(rows) + 1, highest(columns) + 1
        require_memory(count((rows, columns)))
        if long > _LARGEST_HEAP:
            raise SearchLimit(
                gettext(
                    "No formula is known for the Grundy values of wythoff, so they are computed "
                    "from (0, 0), for heaps below {most:,}. An outcome table has no such limit."
                ).format(most=_LARGEST_HEAP)
            )
        # No value is more than the sum of its heaps.
        table = allocate((len(rows), len(columns)), holding(long + short - 2))
        is_small = long * (short + long // 1000) <= PLAIN_CELLS
        lines = _plain_lines if is_small or not jit.available() else _kernel_lines
        filled = 0
        with Progress("wythoff", long * short) as bar:
            for start, block in lines(long, short):
                wanted = block[rows[filled] - start :: rows.step, as_slice(columns)]
                table[filled : filled + len(wanted)] = wanted
                filled += len(wanted)
                bar.update((start + len(block)) * short)
        return table


def _plain_lines(long: int, short: int) -> Iterator[tuple[int, NDArray[Any]]]:
    in_column, in_diagonal = [0] * short, [0] * (long + short)
    for a in range(long):
        in_line, values = 0, []
        for b in range(short):
            seen = in_line | in_column[b] | in_diagonal[a - b]
            bit = ~seen & (seen + 1)
            values.append(bit.bit_length() - 1)
            in_line |= bit
            in_column[b] |= bit
            in_diagonal[a - b] |= bit
        yield a, np.array([values])


def _kernel_lines(long: int, short: int) -> Iterator[tuple[int, NDArray[Any]]]:
    words = (long + short) // 64 + 1
    require_memory(8 * words * (2 * short + 1))
    in_column, in_diagonal = np.zeros((2, short, words), np.uint64)
    in_line = np.zeros(words, np.uint64)
    first_gap = np.zeros(short, np.int64)
    at_once = max(1, SLICE // (short * (100 + short // 64)))
    for start in range(0, long, at_once):
        block = np.empty((min(at_once, long - start), short), np.uint32)
        _fill(block, start, in_line, in_column, in_diagonal, first_gap)
        yield start, block


@kernel
def _fill(
    block: NDArray[np.uint32],
    start: int,
    in_line: NDArray[np.uint64],
    in_column: NDArray[np.uint64],
    in_diagonal: NDArray[np.uint64],
    first_gap: NDArray[np.int64],
) -> None:
    """Fill `block` with the lines from `start` on, updating the bitsets of the values seen so far.

    `first_gap[b]` is the first word of column b that isn't full. The diagonals form a ring: each
    line begins one, in the place of the one that has just left the table.
    """
    short = block.shape[1]
    for a in range(start, start + block.shape[0]):
        diagonal = a % short
        lowest = first_gap[0]
        for b in range(short):
            lowest = min(lowest, first_gap[b])
        for stale in range(lowest, (a + short) // 64 + 1):
            in_line[stale] = in_diagonal[diagonal, stale] = 0
        line_gap = lowest
        for b in range(short):
            word = np.uint64(max(first_gap[b], line_gap))
            while True:
                seen = in_line[word] | in_column[b, word] | in_diagonal[diagonal, word]
                if seen != _FULL:
                    break
                word += _ONE
            bit = ~seen & (seen + _ONE)
            exponent = (np.float64(bit).view(np.int64) >> 52) - 1023
            block[a - start, b] = 64 * np.int64(word) + exponent
            in_line[word] |= bit
            in_column[b, word] |= bit
            in_diagonal[diagonal, word] |= bit
            while in_column[b, first_gap[b]] == _FULL:
                first_gap[b] += 1
            while in_line[line_gap] == _FULL:
                line_gap += 1
            diagonal = diagonal - 1 if diagonal else short - 1


def warm() -> None:
    """Compile this file's kernel."""
    next(_kernel_lines(1, 1))
