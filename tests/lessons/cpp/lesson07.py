from itertools import pairwise, product
from random import Random

from support.cpp import CppCall, compare

from course import problem
from course.problems.contests import hdu4678
from gamelib import WIN, games

FIBONACCI = [1, 2]
while sum(FIBONACCI[-2:]) < 2**63:
    FIBONACCI.append(sum(FIBONACCI[-2:]))
RATIO_LIMIT = 3 * 10**9
PAIRS = [*product(range(1, 30), repeat=2), *pairwise(FIBONACCI)]
PAIRS += [(a, RATIO_LIMIT) for a in (1, RATIO_LIMIT - 1)]


def first_wins(a, b):
    return games.euclid(a, b).outcome() is WIN


def boards():
    """Yield rows of letters. The boards of 3 x 4 are small enough to search."""
    random = Random(7)
    for n, m in [(1, 1), (1, 4), (3, 4), (6, 9), (12, 5)] * 12:
        cells = list(product(range(n), range(m)))
        mines = tuple(sorted(random.sample(cells, random.randint(0, len(cells) // 5 + 1))))
        if hdu4678.keeps_promise((n, m, mines)):
            yield ["".join(".*"[(r, c) in mines] for c in range(m)) for r in range(n)]


def board_value(rows):
    n, m = len(rows), len(rows[0])
    mines = tuple((r, c) for r, c in product(range(n), range(m)) if rows[r][c] == "*")
    if n * m <= 12:
        return problem("hdu4678").position(n, m, mines).grundy()
    return hdu4678.grundy(n, m, mines)


CHECKS = {
    "euclid": compare(
        CppCall("first_wins", PAIRS, first_wins),
        CppCall("first_wins_by_ratio", [p for p in PAIRS if max(p) <= RATIO_LIMIT], first_wins),
    ),
    "minesweeper": compare(CppCall("board_value", list(boards()), board_value)),
}
