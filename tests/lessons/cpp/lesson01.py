from itertools import product

from support.cpp import CppCall, compare

from gamelib import WIN, games

CASES = list(product([1, 2, 9, 200], [[1], [4, 1, 3], [2, 5], [2, 5, 7], [1, 199], [3, 500]]))


def wins(size, amounts):
    return [outcome is WIN for outcome in games.subtraction(amounts).outcome_table(size)]


CHECKS = {
    "win-table": compare(CppCall("by_looking", CASES, wins), CppCall("by_sieve", CASES, wins))
}
