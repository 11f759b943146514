"""The C++ of lesson 16, against gamelib."""

from random import Random

from support.cpp import CppCall, compare

from course.problems.contests.poj2311 import safe_cuts
from gamelib import Game


def graphs():
    rng = Random(16)
    for size in [*range(1, 13)] * 4:
        order = rng.sample(range(size), size)
        arrows = [[] for _ in order]
        for place, vertex in enumerate(order):
            arrows[vertex] = rng.sample(order[:place], rng.randint(0, place))
        yield arrows, rng.choices(order, k=rng.randint(1, 4))


def tokens_value(arrows, tokens):
    return Game(lambda vertex: arrows[vertex])(*tokens).grundy()


def sheet_values(n):
    return [
        [safe_cuts(r, c).grundy() if r and c else 0 for c in range(n + 1)] for r in range(n + 1)
    ]


CHECKS = {
    "dag_tokens": compare(CppCall("tokens_value", list(graphs()), tokens_value)),
    "sheet_values": compare(CppCall("sheet_values", [2, 24], sheet_values)),
}
