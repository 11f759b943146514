from itertools import combinations

from support.cpp import CppCall, compare

from course import problem
from gamelib import cases

stairs, strip, coins = map(problem, ["cses1099", "poj1704", "hdu3537"])
STRIPS = [list(some[::-1]) for n in range(1, 5) for some in combinations(range(1, 9), n)]
ROWS = [list(heads) for heads in cases.lists(3, range(6))]  # some list a place twice

CHECKS = {
    "staircase-nim": compare(
        CppCall(
            "staircase_value",
            map(list, cases.lists(4, range(3))),
            lambda steps: stairs.position(0, *steps).grundy(),  # stair 1 is the floor
        ),
        CppCall("strip_value", STRIPS, lambda squares: strip.position(*squares).grundy()),
    ),
    "mock-turtles": compare(
        CppCall("coins_value", ROWS, lambda heads: coins.position(*heads).grundy()),
        CppCall(
            "turtle",
            [2**40, 2**40 + 1, 10**18],
            accepts=lambda value, x: value // 2 == x and value.bit_count() % 2 == 1,
        ),
    ),
}
