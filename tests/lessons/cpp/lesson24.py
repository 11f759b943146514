from itertools import product

from support.cpp import CppCall, compare

from course.problems.contests import hdu2486

SMALL = list(product(range(1, 41), range(1, 6)))
LARGE = [(10**8, 10**5), (5, 10**18), *product([10**18 - 1, 10**18], [1, 2, 3, 100])]


def by_search(n, k):
    return min(
        (n - move.parts[0].state[0] for move in hdu2486.start(n, k).winning_moves()), default=0
    )


CHECKS = {
    "k-times": compare(
        CppCall("greedy_sum", SMALL + LARGE, hdu2486.spaced_sum),
        CppCall("smallest_opening", SMALL, by_search),
    )
}
