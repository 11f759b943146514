"""Subtraction games: bit windows where the amounts lie close together, else a stamped mex."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import comb, gcd
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import jit
from ...jit import helper, kernel
from .cycles import Cycle, last_repeat, preperiod
from .sequence import SLICE, HeapSequence

PLAIN_WORK = 2 * 10**8
_PLAIN_STEP = 60  # what Python takes for one move, in steps of work
_WINDOW_BITS = 1 << 27
_SEARCHABLE = 5_000_000
_ONE = np.uint64(1)


class SubtractionSequence(HeapSequence):
    """The values of the game that takes any of `amounts`, which are sorted and distinct."""

    farthest = 10**9
    heaps_to_try = 10**8
    growth = 2

    def __init__(self, name: str, amounts: tuple[int, ...]) -> None:
        # A mex of k values is at most k.
        super().__init__(name, np.uint8 if len(amounts) < 256 else np.uint32)
        self.amounts = amounts

    def options_worth(self, heap: int, value: int) -> Iterator[int]:
        for amount in self.amounts[: bisect_right(self.amounts, heap)]:
            if self.value(heap - amount) == value:
                yield heap - amount

    def _better_searched(self, heap: int, cells: int) -> bool:
        usable = self.amounts[: bisect_right(self.amounts, heap)]
        if not usable:
            return heap > 100 * cells
        depth = heap // usable[0]
        positions = heap // gcd(*usable) + 1
        if min(depth, len(usable)) < 64:
            positions = min(positions, comb(depth + len(usable), len(usable)))
        return positions <= _SEARCHABLE and 100 * positions * len(usable) * cells < heap

    def _find_cycle(self) -> Cycle | None:
        # A value depends only on the `window` values before it, so one repeated window is a proof.
        window = max(self.amounts[-1:], default=1)
        values = self.values[: self.size]
        period = last_repeat(values, window) if window < self.size else None
        if period is None:
            return None
        start = preperiod(values, period)
        return Cycle(start, period, start + period + window)

    def _advance(self, stop: int, goal: int) -> None:
        amounts = self.amounts[: bisect_left(self.amounts, stop)]
        cost = len(amounts) + 8
        if self.work + (stop - self.size) * cost * _PLAIN_STEP <= PLAIN_WORK or not jit.available():
            cost *= _PLAIN_STEP
            stop = min(stop, self.size + PLAIN_WORK // cost + 1)
            _fill_plainly(self.values, self.size, stop, amounts)
        else:
            array = np.array(amounts, np.int64)
            words, bits = _pack(array)
            if 2 * len(words) < len(amounts) and len(amounts) * amounts[-1] < _WINDOW_BITS:
                cost = 3 * len(words) + len(amounts) // 32 + 8
                stop = min(stop, self.size + SLICE // cost + 1)
                _fill_by_windows(self.values, self.size, stop, len(amounts) + 1, words, bits)
            else:
                stop = min(stop, self.size + SLICE // cost + 1)
                _fill_by_stamps(self.values, self.size, stop, array)
        self.work += (stop - self.size) * cost
        self.size = stop


def _pack(amounts: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.uint64]]:
    """Return the amounts as a bitset: the numbers of its non-zero words, and those words."""
    words, word_of = np.unique(amounts >> 6, return_inverse=True)
    bits = np.zeros(len(words), np.uint64)
    np.bitwise_or.at(bits, word_of, _ONE << (amounts & 63).astype(np.uint64))
    return words, bits


def _fill_plainly(values: NDArray[Any], start: int, stop: int, amounts: tuple[int, ...]) -> None:
    known = values[max(0, start - max(amounts, default=0)) : start].tolist()
    first = len(known)
    for heap in range(first, first + stop - start):
        seen = {known[heap - amount] for amount in amounts if amount <= heap}
        mex = 0
        while mex in seen:
            mex += 1
        known.append(mex)
    values[start:stop] = known[first:]


@kernel
def _fill_by_windows(
    values: NDArray[Any],
    start: int,
    stop: int,
    value_count: int,
    words: NDArray[np.int64],
    bits: NDArray[np.uint64],
) -> None:
    """Fill `values[start:stop]`, 64 heaps at a time.

    `barred[v]` is a ring of bits, one for each coming heap, set if that heap has a move to value v.
    A heap takes the least value not barred to it, and bars that value to the heaps that move to it.
    The ring is rebuilt from the heaps just before `start`, so no state lasts between calls.
    """
    ring = 2
    while ring < words[-1] + 2:
        ring *= 2
    barred = np.zeros((value_count, ring), np.uint64)
    used = 0
    for block in range(max(0, (start >> 6) - words[-1] - 1), ((stop - 1) >> 6) + 1):
        here, base = block & (ring - 1), block << 6
        waiting = np.uint64(0)
        for heap in range(base, min(base + 64, stop)):
            if heap < start:
                _bar(barred[values[heap]], heap, words, bits)
                used = max(used, values[heap] + 1)
            else:
                waiting |= _ONE << np.uint64(heap - base)
        value = 0
        while waiting:
            free = waiting & ~barred[value, here]
            if free:
                lowest = free & (~free + _ONE)
                waiting ^= lowest
                heap = base + int(np.float64(lowest).view(np.int64) >> 52) - 1023  # its exponent
                values[heap] = value
                _bar(barred[value], heap, words, bits)
            else:
                value += 1
        used = max(used, value + 1)
        for value in range(used):
            barred[value, here] = 0


@helper
def _bar(
    ring: NDArray[np.uint64], heap: int, words: NDArray[np.int64], bits: NDArray[np.uint64]
) -> None:
    """Set the ring's bit for `heap` plus each amount."""
    shift = np.uint64(heap & 63)
    for i in range(len(words)):
        word = (heap >> 6) + words[i]
        ring[np.uint64(word & (len(ring) - 1))] |= bits[i] << shift
        ring[np.uint64((word + 1) & (len(ring) - 1))] |= bits[i] >> _ONE >> (np.uint64(63) - shift)


@kernel
def _fill_by_stamps(
    values: NDArray[Any], start: int, stop: int, amounts: NDArray[np.int64]
) -> None:
    """Fill `values[start:stop]`, stamping each option's value with the heap that saw it."""
    seen = np.zeros(len(amounts) + 2, np.int64)
    usable = 0
    for heap in range(start, stop):
        while usable < len(amounts) and amounts[usable] <= heap:
            usable += 1
        for i in range(usable):
            seen[values[np.uint64(heap - amounts[i])]] = heap
        mex = 0
        while seen[mex] == heap:
            mex += 1
        values[heap] = mex


def warm() -> None:
    """Compile this file's kernels."""
    amounts = np.ones(1, np.int64)
    for dtype in (np.uint8, np.uint32):
        _fill_by_stamps(np.zeros(2, dtype), 1, 2, amounts)
        _fill_by_windows(np.zeros(2, dtype), 1, 2, 2, *_pack(amounts))
