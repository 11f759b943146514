from itertools import combinations, product
from math import isqrt

from support.cpp import CppCall, compare

from course import problem
from gamelib import WIN, games

TABLES = [list(games.subtraction(takes).grundy_table(40)) for takes in combinations(range(1, 9), 3)]
searched = problem("poj1067").game.outcome_table(25, 25)


def shortest(values):
    fits = [
        (start, period)
        for period, start in product(range(1, len(values)), range(len(values)))
        if start + period <= len(values) // 2 and values[start:-period] == values[start + period :]
    ]
    return min(fits, key=sum, default=(0, 0))


def near_p_positions():
    k, following = 1, 2
    while k < 3 * 10**17:
        low = (k + isqrt(5 * k * k)) // 2
        yield from [(low, low + k), (low + k + 1, low + 1), (low - 1, low + k - 1)]
        k, following = following, k + following
    yield from [(0, 10**18), (10**18, 10**18)]


CHECKS = {
    "repeating-block": compare(CppCall("repeating_block", [*TABLES, [], [0, 1, 2, 3]], shortest)),
    "wythoff": compare(
        CppCall("wythoff_wins", product(range(25), repeat=2), lambda a, b: searched[a, b] is WIN),
        CppCall(
            "wythoff_wins", near_p_positions(), lambda a, b: games.wythoff(a, b).outcome() is WIN
        ),
    ),
}
