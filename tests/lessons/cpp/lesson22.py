"""The C++ of lesson 22, against the definition of a balanced position."""

from itertools import product
from math import comb
from random import Random

from support.cpp import CppCall, compare

from course.problems.contests import p2490
from gamelib import cases

rng = Random(22)
POSITIONS = [(list(heaps), k) for heaps in cases.heaps(4, 7) for k in (1, 2, 3)]
POSITIONS += [([rng.randrange(2**63) for _ in range(20)], k) for k in range(1, 25)]


def is_balanced(heaps, k):
    return all(sum(heap >> bit & 1 for heap in heaps) % (k + 1) == 0 for bit in range(63))


def is_best(left, heaps, k):
    lowered = [(new, old) for new, old in zip(left, heaps, strict=True) if new != old]
    legal = len(lowered) <= k and all(0 <= new < old for new, old in lowered)
    return legal and is_balanced(left, k) and bool(lowered) != is_balanced(heaps, k)


def by_total(p, k, most):
    totals = [sum(heaps) for heaps in product(range(most + 1), repeat=p) if is_balanced(heaps, k)]
    return [totals.count(total) for total in range(most + 1)]


def counts_the_lost_layouts(ways, p, k, most):
    lost = sum(count * comb(most + p - total, p) for total, count in enumerate(ways))
    return lost % (10**9 + 7) == p2490.lost_layouts(most + 2 * p, 2 * p, k)


CHECKS = {
    "moore_nim": compare(
        CppCall("moore_move", POSITIONS, accepts=is_best),
        CppCall("moore_wins", POSITIONS, lambda heaps, k: not is_balanced(heaps, k)),
    ),
    "balanced_by_total": compare(
        CppCall("balanced_by_total", list(product((1, 3, 4), (1, 2), (0, 6))), by_total),
        CppCall(
            "balanced_by_total", [(50, 1, 9900), (50, 7, 900)], accepts=counts_the_lost_layouts
        ),
    ),
}
