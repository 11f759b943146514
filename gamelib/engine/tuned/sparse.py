"""The sparse-space method, for games in which a move may split a heap in two.

Call a value odd if it has an odd number of ones under some mask, and even otherwise. In many games
a mask can be found under which nearly every heap is odd (common) and few are even (rare). Two
common parts add up to an even value, so an odd option needs a rare part, and all of those can be
listed. Even values are options many times over, so each is soon found by a search. Only a new rare
heap costs a look at every split.

Some games need the meaning of odd and even to swap from each heap to the next. With no useful mask,
every value counts as even and no heap is listed: the searches do all the work.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...jit import helper, kernel

_SEARCH_SPEED = 16  # splits searched in the time that one is marked
_RARITY = 8  # a mask is useful if at most one heap in this many is rare
_SEARCHES = 8  # for each heap; when there are more, marking further ahead is cheaper


class Space(NamedTuple):
    """A heap n of value v is common if `odd[v]` differs from `swap & (n + phase)`."""

    odd: NDArray[np.uint8]
    swap: int
    phase: int
    rare_heaps: NDArray[np.uint32]
    rare_values: NDArray[Any]
    rare_count: int


def choose_space(values: NDArray[Any], bound: int, splits: NDArray[np.int64], room: int) -> Space:
    """Return the space with the fewest rare heaps among `values`, with room for `room` more.

    `bound` is a power of two above every value, and `splits` lists what a splitting move may take.
    """
    odd_heaps, even_heaps = (_walsh(np.bincount(values[n::2], minlength=bound)) for n in (1, 2))
    phase = int(splits[0] & 1) if len(splits) else 0
    # For each mask, the rare heaps less the common ones; then the same with swapping.
    excess = [even_heaps + odd_heaps]
    if np.all(splits & 1 == phase):
        excess.append(odd_heaps - even_heaps if phase else even_heaps - odd_heaps)
    swap, mask = divmod(int(np.argmin(np.concatenate(excess))), bound)
    if (len(values) + excess[swap][mask]) // 2 > len(values) // _RARITY:
        return Space(np.zeros(bound, np.uint8), 0, 0, np.zeros(0, np.uint32), values[:0], 0)
    odd = np.bitwise_count(np.arange(bound) & mask) & 1
    common = odd[values]
    common[1 - phase :: 2] ^= swap
    rare = np.flatnonzero(common[1:] == 0) + 1
    heaps = np.pad(rare, (0, room)).astype(np.uint32)
    return Space(odd, swap, phase, heaps, values[heaps], len(rare))


def _walsh(counts: NDArray[Any]) -> NDArray[np.int64]:
    """Return, for each mask, the count of even values less the count of odd ones."""
    half = 1
    while half < len(counts):
        low, high = counts.reshape(-1, 2, half).transpose(1, 0, 2)
        counts = np.stack((low + high, low - high), axis=1).reshape(-1)
        half *= 2
    return counts


@kernel
def fill(
    values: NDArray[Any],
    backward: NDArray[Any],
    start: int,
    stop: int,
    wholes: NDArray[np.int64],
    singles: NDArray[np.int64],
    splits: NDArray[np.int64],
    unequal: int,
    odd: NDArray[np.uint8],
    swap: int,
    phase: int,
    rare_heaps: NDArray[np.uint32],
    rare_values: NDArray[Any],
    rare_count: int,
    budget: int,
) -> tuple[int, int, int, bool]:
    """Compute heaps from `start` into `values` and `backward`, which is the same array reversed.

    A move takes one of `wholes`, `singles` or `splits` counters, and leaves no heap, one or two.
    `unequal` is 1 if the two must differ. New rare heaps are appended to the two rare arrays.
    Stops at `stop`, when the work passes `budget`, or at a value too large for `odd`. Returns the
    next heap, the new `rare_count`, the work done, and whether a value was too large.
    """
    bound = len(odd)
    seen = np.zeros(bound + 1, np.uint8)
    work = marked = middle = 0
    for heap in range(start, stop):
        if work > budget:
            return heap, rare_count, work, False
        for value in range(bound):
            seen[value] = 0
        for take in wholes:
            if take == heap:
                seen[0] = 1
        for take in singles:
            if take < heap:
                seen[values[heap - take]] = 1
        for take in splits:
            rest = heap - take
            partners = len(values) - 1 - rest  # backward[partners + a] is values[rest - a]
            usable = rare_count
            while usable and rare_heaps[usable - 1] >= rest:
                usable -= 1
            first = 0
            if unequal:  # step over the rare heap, if any, that is half of the rest
                while middle < usable and 2 * rare_heaps[middle] < rest:
                    middle += 1
                _mark(seen, backward, partners, rare_heaps, rare_values, first, middle)
                first = middle + (middle < usable and 2 * rare_heaps[middle] == rest)
            _mark(seen, backward, partners, rare_heaps, rare_values, first, usable)
            _mark(seen, backward, partners, None, values, 1, min(marked, (rest - unequal) // 2) + 1)
            work += (usable + marked) // 2

        even = swap & (heap + phase)
        mex = searches = 0
        while mex < bound:
            if not seen[mex]:
                if odd[mex] != even:
                    break
                searches += 1
                found, first, block = False, marked + 1, 256
                while not found and 2 * first <= heap:
                    for i in range(len(splits)):
                        rest = heap - splits[i]
                        partners = len(values) - 1 - rest
                        end = min(first + block, (rest - unequal) // 2 + 1)
                        found = found or _any_split(values, backward, partners, first, end, mex)
                        work += 10 + block // (2 * _SEARCH_SPEED)
                    first, block = first + block, min(2 * block, 4096)
                if not found:
                    break
            mex += 1
        if mex == bound:
            return heap, rare_count, work, True
        step = 16 + marked // 16
        marked = marked + step if searches > _SEARCHES else max(0, marked - step)
        work += 20 + mex + len(wholes) + len(singles) + len(splits)
        values[heap] = backward[len(values) - 1 - heap] = mex
        if odd[mex] == even and len(rare_heaps):
            rare_heaps[rare_count] = heap
            rare_values[rare_count] = mex
            rare_count += 1
    return stop, rare_count, work, False


@helper
def _mark(
    seen: NDArray[np.uint8],
    backward: NDArray[Any],
    partners: int,
    heaps: NDArray[np.uint32] | None,
    values: NDArray[Any],
    first: int,
    stop: int,
) -> None:
    """Mark the splits in which one part is among `heaps[first:stop]`. None stands for all heaps."""

    def worth(i: int) -> Any:
        # Unsigned indexes spare numba its test for negative ones.
        heap = i if heaps is None else heaps[np.uint64(i)]
        return values[np.uint64(i)] ^ backward[np.uint64(partners + heap)]

    # Some processors hold each read until they know where the last write goes, so read eight first.
    for group in range((stop - first) // 8):
        i = first + 8 * group
        a, b, c, d = worth(i), worth(i + 1), worth(i + 2), worth(i + 3)
        e, f, g, h = worth(i + 4), worth(i + 5), worth(i + 6), worth(i + 7)
        seen[a] = seen[b] = seen[c] = seen[d] = seen[e] = seen[f] = seen[g] = seen[h] = 1
    for i in range(max(first, stop - (stop - first) % 8), stop):
        seen[worth(i)] = 1


@helper
def _any_split(
    values: NDArray[Any], backward: NDArray[Any], partners: int, first: int, stop: int, value: int
) -> bool:
    """Return whether a split whose smaller part is in `range(first, stop)` is worth `value`."""
    # A minimum in the narrow type, with no early exit, is a loop that LLVM vectorises.
    narrow = values.dtype.type
    least = narrow(1)
    for a in range(first, stop):
        worth = values[np.uint64(a)] ^ backward[np.uint64(partners + a)]
        least = min(least, narrow(worth ^ value))
    return least == 0
