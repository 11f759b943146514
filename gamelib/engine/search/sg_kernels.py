"""Kernels that give a Grundy value to every state of a `Batch`.

`value` is indexed by state number, and is already final below `base`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...jit import helper, kernel

Ints = NDArray[Any]

INFINITE = -1
_UNSEEN = -2
_OPEN = -3

# The columns of `loop`, which is kept only for games with cycles. A component is a largest set of
# states that can all reach each other. Within one, the rank counts the rounds of Smith's rule that
# a state waited for its value. An infinite state's finite option values are exits[FIRST:LAST].
COMPONENT, RANK, FIRST, LAST = range(4)


@kernel
def sg_pass(base: int, offsets: Ints, stream: Ints, value: Ints) -> bool:
    """Fill in `value` by depth-first search. Return False on a cycle or an infinite value."""
    count = len(offsets) - 1
    widest = 0
    for i in range(count):
        value[base + i] = _UNSEEN
        widest = max(widest, offsets[i + 1] - offsets[i])
    stamp = np.zeros(widest + 1, np.int32)
    path = np.empty(count, np.int32)
    resume = np.empty(count, np.int64)
    for root in range(count):
        if value[base + root] != _UNSEEN:
            continue
        top = 0
        path[0], resume[0], value[base + root] = root, offsets[root], _OPEN
        while top >= 0:
            i, e = path[top], resume[top]
            while e < offsets[i + 1] and (stream[e] < 0 or value[stream[e]] >= 0):
                e += 1
            if e < offsets[i + 1]:
                if value[stream[e]] != _UNSEEN:
                    return False
                resume[top] = e
                top += 1
                path[top] = stream[e] - base
                resume[top] = offsets[path[top]]
                value[stream[e]] = _OPEN
                continue
            e = offsets[i]
            while e < offsets[i + 1]:
                e, total, _, _ = _option(stream, e, value)
                if total <= widest:
                    stamp[total] = i + 1
            missing = 0
            while stamp[missing] == i + 1:
                missing += 1
            value[base + i] = missing
            top -= 1
    return True


@helper
def _option(stream: Ints, e: int, value: Ints) -> tuple[int, int, int, int]:
    """Read the option at entry `e`.

    Return the next entry, the Nim-sum of the finite parts, how many others there are, and one.
    """
    end = e + 1
    if stream[e] < 0:
        end = e - stream[e]
        e += 1
    total = infinite = part = 0
    while e < end:
        if value[stream[e]] >= 0:
            total ^= value[stream[e]]
        else:
            infinite += 1
            part = stream[e]
        e += 1
    return end, total, infinite, part


@kernel
def components(base: int, offsets: Ints, stream: Ints, loop: Ints) -> Ints:
    """Fill in the COMPONENT column by Tarjan's method.

    Return the batch's states (less `base`), grouped by component, each after all that it can reach.
    """
    count = len(offsets) - 1
    met = np.zeros(count, np.int32)
    low = np.empty(count, np.int32)
    path = np.empty(count, np.int32)
    resume = np.empty(count, np.int64)
    waiting = np.empty(count, np.int32)
    order = np.empty(count, np.int32)
    clock = waits = done = 0
    for root in range(count):
        if met[root]:
            continue
        top = 0
        path[0], resume[0] = root, offsets[root]
        while top >= 0:
            i, e = path[top], resume[top]
            if not met[i]:
                clock += 1
                met[i] = low[i] = clock
                loop[base + i, COMPONENT] = -1
                waiting[waits] = i
                waits += 1
            while e < offsets[i + 1] and (stream[e] < base or met[stream[e] - base]):
                if stream[e] >= base and loop[stream[e], COMPONENT] < 0:
                    low[i] = min(low[i], low[stream[e] - base])
                e += 1
            if e < offsets[i + 1]:
                resume[top] = e
                top += 1
                path[top] = stream[e] - base
                resume[top] = offsets[path[top]]
                continue
            top -= 1
            while low[i] == met[i] and loop[base + i, COMPONENT] < 0:
                waits -= 1
                loop[base + waiting[waits], COMPONENT] = base + i
                order[done] = waiting[waits]
                done += 1
    return order


@kernel
def smith_pass(
    base: int,
    offsets: Ints,
    stream: Ints,
    order: Ints,
    value: Ints,
    loop: Ints,
    exits: Ints,
    used: int,
) -> int:
    """Fill in `value`, `loop` and `exits[used:]` by Smith's rule, one component at a time.

    Return how much of `exits` is used, or -1 - s if state s lies on a cycle through a split.
    """
    count = len(order)
    # The moves that stay within a component, reversed, as linked lists.
    head = np.empty(count, np.int64)
    link = np.empty((len(stream), 2), np.int64)
    for i in range(count):
        head[i], value[base + i], loop[base + i, RANK] = -1, _UNSEEN, 0
    for i in range(count):
        parts = 0
        for e in range(offsets[i], offsets[i + 1]):
            if stream[e] < 0:
                parts = -stream[e]
            elif loop[stream[e], COMPONENT] == loop[base + i, COMPONENT]:
                if parts > 0:
                    return -1 - base - i
                link[e, 0], link[e, 1] = i, head[stream[e] - base]
                head[stream[e] - base] = e
            parts -= 1
    work = np.empty((3, count), np.int64)
    stamp = np.zeros(len(stream) + 2, np.int32)
    start = 0
    while start < count:
        stop = start + 1
        component = loop[base + order[start], COMPONENT]
        while stop < count and loop[base + order[stop], COMPONENT] == component:
            stop += 1
        members = order[start:stop]
        start = stop
        if len(members) == 1 and _plain_mex(members[0], base, offsets, stream, value, stamp):
            continue
        level = 0
        while _settle(level, members, base, offsets, stream, value, loop, exits, head, link, work):
            level += 1
        for i in members:
            loop[base + i, FIRST] = used
            e = offsets[i]
            while value[base + i] == INFINITE and e < offsets[i + 1]:
                e, total, infinite, _ = _option(stream, e, value)
                if not infinite:
                    exits[used] = total
                    used += 1
            loop[base + i, LAST] = used
    return used


@helper
def _plain_mex(i: int, base: int, offsets: Ints, stream: Ints, value: Ints, stamp: Ints) -> bool:
    """Give state `base + i` its value if all its options are finite."""
    e = offsets[i]
    while e < offsets[i + 1]:
        e, total, infinite, _ = _option(stream, e, value)
        if infinite:
            return False
        if total < len(stamp):
            stamp[total] = i + 1
    missing = 0
    while stamp[missing] == i + 1:
        missing += 1
    value[base + i] = missing
    return True


@helper
def _settle(
    level: int,
    members: Ints,
    base: int,
    offsets: Ints,
    stream: Ints,
    value: Ints,
    loop: Ints,
    exits: Ints,
    head: Ints,
    link: Ints,
    work: Ints,
) -> bool:
    """Find the members worth `level`. Return whether any could still be worth more.

    A state with options of every smaller value is worth `level` if it has no such option itself,
    and from each option that isn't smaller there is a move back to `level`.
    """
    hit, need, queue = work[0], work[1], work[2]  # has such an option; options with no way back
    component = loop[base + members[0], COMPONENT]
    for i in members:
        hit[i] = 0
        e = offsets[i]
        while e < offsets[i + 1]:
            e, total, infinite, _ = _option(stream, e, value)
            if not infinite and total == level:
                hit[i] = 1
    tail = 0
    for i in members:
        need[i] = hit[i]
        e = offsets[i]
        while value[base + i] == _UNSEEN and e < offsets[i + 1]:
            e, total, infinite, part = _option(stream, e, value)
            if not infinite:
                continue
            back = False
            if loop[part, COMPONENT] == component:
                back = hit[part - base] == 1
            elif infinite == 1:
                for x in range(loop[part, FIRST], loop[part, LAST]):
                    back |= exits[x] ^ total == level
            need[i] += not back
        if value[base + i] == _UNSEEN and need[i] == 0:
            queue[tail] = i
            tail += 1
    for k in range(tail):
        value[base + queue[k]] = level
    k = 0
    while k < tail:
        settled = queue[k]
        k += 1
        e = head[settled]
        while e >= 0:
            before, e = link[e, 0], link[e, 1]
            if hit[before] or value[base + before] >= 0:
                continue
            hit[before] = 1
            f = head[before]
            while f >= 0:
                i, f = link[f, 0], link[f, 1]
                need[i] -= 1
                if need[i] == 0 and value[base + i] == _UNSEEN:
                    value[base + i] = level
                    loop[base + i, RANK] = loop[base + settled, RANK] + 1
                    queue[tail] = i
                    tail += 1
    left = False
    for i in members:
        if value[base + i] == _UNSEEN:
            if hit[i]:
                left = True
            else:
                value[base + i] = INFINITE
    return left
