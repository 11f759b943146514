from itertools import product

from support.cpp import CppCall, compare


def partner(n, row, column):
    """Lay the dominoes one after another along the zigzag, as the lesson does."""
    path = [(r, c) for r in range(n) for c in range(n)[:: -1 if r % 2 else 1]][n % 2 :]
    return path[path.index((row, column)) ^ 1]


SQUARES = [
    (n, *square)
    for n in range(2, 9)
    for square in product(range(n), repeat=2)
    if n % 2 == 0 or square != (0, 0)
]

CHECKS = {"domino-reply": compare(CppCall("domino_reply", SQUARES, partner))}
