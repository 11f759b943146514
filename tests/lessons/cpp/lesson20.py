"""The C++ of lesson 20, against every subset, and against the solver on large heaps."""

from itertools import combinations
from random import Random

from support.cpp import CppCall, compare

from course.problems.contests import p4301
from gamelib import cases, nim_sum

SMALL = [list(heaps) for heaps in cases.heaps(4, 7)]
rng = Random(20)
LARGE = [[rng.randint(1, top) for _ in range(100)] for top in (10**9, 10**16)]


def subsets(heaps):
    return [some for count in range(len(heaps) + 1) for some in combinations(heaps, count)]


def fewest(heaps):
    independent = (kept for kept in subsets(heaps) if all(map(nim_sum, subsets(kept)[1:])))
    return sum(heaps) - max(map(sum, independent))


def counts(heaps, size):
    found = list(map(nim_sum, subsets(heaps)))
    return [found.count(value) for value in range(size)]


CHECKS = {
    "xor_basis": compare(
        CppCall("fewest_discarded", SMALL, fewest),
        CppCall("fewest_discarded", LARGE, lambda heaps: sum(p4301.discarded(*heaps))),
        CppCall(
            "rank_of",
            [[2**63, 2**63 + 1, 1], [2**bit for bit in range(64)], [0]],
            lambda values: {3: 2, 64: 64, 1: 0}[len(values)],
        ),
        driver="""
        int rank_of(std::vector<unsigned long long> values) {
            XorBasis basis;
            for (auto value : values) basis.insert(value);
            return basis.rank;
        }
        """,
    ),
    "counts_by_xor": compare(
        CppCall("counts_by_xor", [(heaps, 8) for heaps in SMALL], counts),
        CppCall(
            "counts_by_xor",
            [([1] * 40, 2), ([1] * 200, 2)],
            lambda heaps, size: [2 ** (len(heaps) - 1) % (10**9 + 7)] * size,
        ),
    ),
}
