from itertools import combinations, product

from support.cpp import CppCall, compare

from gamelib import WIN, Partizan, cases, games

ONE, NO_MOVE = 2**50, 2**62
BOUNDS = [-NO_MOVE, *(k * ONE // 8 for k in range(-20, 21)), NO_MOVE]
STALKS = [*cases.strings(6, "BR"), "B" * 50, "BR" * 25, "R" + "B" * 49]
AMOUNTS = [[1], [2], [1, 4], [2, 3]]


def cut(colour):
    return lambda stalk: [stalk[:i] for i, edge in enumerate(stalk) if edge == colour]


def simplest(a, b):
    """Try all the sixteenths from -4 to 4, simplest first."""
    between = [k * ONE // 16 for k in range(-64, 65) if a < k * ONE // 16 < b]
    return min(between, key=lambda x: (x % ONE != 0, -(x & -x) if x % ONE else abs(x)))


def left_wins(n, left, right):
    return Partizan(games.subtraction(left), games.subtraction(right))(n).outcome("left") is WIN


stalks = Partizan(cut("B"), cut("R"))
CHECKS = {
    "partizan-numbers": compare(
        CppCall("simplest", combinations(BOUNDS, 2), simplest),
        CppCall("stalk_value", STALKS, lambda stalk: int(stalks(stalk).number() * ONE)),
    ),
    "partizan-table": compare(
        CppCall("left_wins", product(range(12), AMOUNTS, AMOUNTS), left_wins)
    ),
}
