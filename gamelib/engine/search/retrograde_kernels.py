"""Kernels that pass wins and losses backwards through a graph, from where play ends."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import SearchLimit
from ...jit import kernel
from ...text import gettext
from ..limits.memory import require_memory
from ..limits.progress import Progress

Ints = NDArray[Any]
MOST_MOVES = 2**31 - 1
_SLICE = 2_000_000  # moves between two chances to interrupt
_BATCH = 256


def solve_backwards(offsets: Ints, targets: Ints, seeds: Ints, outcome: Ints, depth: Ints) -> None:
    """Fill in `outcome` (int8) and `depth` (int32), in which undecided nodes start as 0.

    `seeds` are the nodes already won or lost, in order of depth; they have no moves.
    """
    if len(targets) > MOST_MOVES:
        message = gettext("Retrograde analysis can't take more than {most:,} moves.")
        raise SearchLimit(message.format(most=MOST_MOVES))
    offsets, targets, seeds = (np.ascontiguousarray(a, np.int32) for a in (offsets, targets, seeds))
    count = len(outcome)
    require_memory(12 * count + 4 * len(targets))
    # numpy allocates, not numba: it asks for large pages, which speed up scattered reads.
    first, sources = np.zeros(count + 1, np.int32), np.empty(len(targets), np.int32)
    queue, cursors = np.empty(count, np.int32), np.zeros(5, np.int64)
    undecided = offsets[1:] - offsets[:-1]
    with Progress(gettext("Retrograde analysis"), count) as bar:
        for start in range(0, len(targets), _SLICE):
            _count_sources(targets[start : start + _SLICE], first)
        np.cumsum(first, dtype=np.int32, out=first)
        start = 0
        while start < count:
            last = np.int32(min(int(offsets[start]) + _SLICE, len(targets)))
            stop = max(start + 1, int(offsets.searchsorted(last, "right")) - 1)
            _list_sources(offsets, targets, start, stop, first, sources)
            start = stop
            bar.update(0)
        while not _decide(first, sources, seeds, undecided, outcome, depth, queue, cursors, _SLICE):
            bar.update(int(cursors[0]))


# These loops wait on memory, so they index with unsigned ints, which numba doesn't test for a sign.


@kernel
def _count_sources(targets: Ints, first: Ints) -> None:
    for target in targets:
        first[np.uint32(target)] += 1


@kernel
def _list_sources(
    offsets: Ints, targets: Ints, start: int, stop: int, first: Ints, sources: Ints
) -> None:
    """Reverse the moves of nodes `start` to `stop`. `first[v]` counts down to where v's begin."""
    for v in range(start, stop):
        for e in range(np.uint32(offsets[v]), np.uint32(offsets[v + 1])):
            target = np.uint32(targets[e])
            first[target] -= 1
            sources[np.uint32(first[target])] = v


@kernel
def _decide(
    first: Ints,
    sources: Ints,
    seeds: Ints,
    undecided: Ints,
    outcome: Ints,
    depth: Ints,
    queue: Ints,
    cursors: Ints,
    budget: int,
) -> bool:
    """Pass results back along about `budget` moves, one depth at a time. Return True when done.

    `undecided[u]` counts u's options not yet known to be wins, and is 0 once u is decided.
    `cursors` holds the loop's variables between calls.
    """
    head, tail, level_end, level, seed = cursors[0], cursors[1], cursors[2], cursors[3], cursors[4]
    batch = np.empty((3, _BATCH), np.int32)
    while budget > 0 and (head < tail or seed < len(seeds)):
        if head == level_end:
            level = level + 1 if head < tail else depth[seeds[seed]]
            while seed < len(seeds) and depth[seeds[seed]] <= level:
                queue[tail] = seeds[seed]
                tail += 1
                seed += 1
            level_end = tail
        # Fetched in a loop with no branches, a batch's scattered reads overlap.
        size = min(_BATCH, level_end - head)
        for i in range(size):
            v = np.uint32(queue[head + i])
            batch[0, i], batch[1, i], batch[2, i] = first[v], first[v + 1], outcome[v]
        head += size
        for i in range(size):
            budget -= 1 + batch[1, i] - batch[0, i]
            for e in range(np.uint32(batch[0, i]), np.uint32(batch[1, i])):
                u = np.uint32(sources[e])
                if undecided[u] == 1 or (undecided[u] and batch[2, i] == -1):
                    undecided[u] = 0
                    outcome[u] = -batch[2, i]
                    depth[u] = level + 1
                    queue[tail] = u
                    tail += 1
                elif undecided[u]:
                    undecided[u] -= 1
    cursors[0], cursors[1], cursors[2], cursors[3], cursors[4] = head, tail, level_end, level, seed
    return head == tail and seed == len(seeds)
