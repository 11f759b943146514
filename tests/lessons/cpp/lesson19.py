from functools import cache
from itertools import combinations_with_replacement

from support.cpp import CppCall, compare

OPENINGS = [
    (n, [(first + i) % n for i in range(count)])
    for n in range(3, 12)
    for first in range(n)
    for count in (1, 2)
]


def row_left(n, opening):
    return [(opening[-1] + i) % n for i in range(1, n - len(opening) + 1)]


def middle(n, opening):
    row = row_left(n, opening)
    while len(row) > 2:
        row = row[1:-1]
    return row


def image(n, opening, move):
    row = row_left(n, opening)
    return [row[-1 - row.index(coin)] for coin in reversed(move)]


LATER = [
    (n, opening, row_left(n, opening)[i : i + count])
    for n, opening in OPENINGS
    for i in range(n - len(opening))
    for count in (1, 2)
]


@cache
def bites(squares):
    return [
        (r, c)
        for r, c in sorted(squares - {(0, 0)})
        if not bites(frozenset((i, j) for i, j in squares if i < r or j < c))
    ]


def bites_of(rows):
    return bites(frozenset((r, c) for r, length in enumerate(rows) for c in range(length)))


BARS = [list(rows) for rows in combinations_with_replacement(range(5, -1, -1), 4)]
CHECKS = {
    "ring-mirror": compare(
        CppCall("first_reply", OPENINGS, middle), CppCall("later_reply", LATER, image)
    ),
    "chomp": compare(CppCall("winning_bites", BARS, bites_of)),
}
