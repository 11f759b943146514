"""Rules as a user would write them, without a thought for speed."""

from collections.abc import Hashable, Iterator
from math import isqrt

from gamelib import split


def sub134(n: int) -> Iterator[int]:
    for take in (1, 3, 4):
        if take <= n:
            yield n - take


def squares(n: int) -> Iterator[int]:
    for root in range(1, isqrt(n) + 1):
        yield n - root * root


def lasker(n: int) -> Iterator[Hashable]:
    for left in range(n):  # noqa: UP028
        yield left
    for small in range(1, n // 2 + 1):
        yield split(small, n - small)


def grundy(n: int) -> Iterator[Hashable]:
    for small in range(1, (n + 1) // 2):
        yield split(small, n - small)


def wythoff(a: int, b: int) -> Iterator[tuple[int, int]]:
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k


def king(a: int, b: int) -> Iterator[tuple[int, int]]:
    if a:
        yield a - 1, b
    if b:
        yield a, b - 1
    if a and b:
        yield a - 1, b - 1


# Rules that call helpers.


def squares_up_to(n: int) -> Iterator[int]:
    root = 1
    while root * root <= n:
        yield root * root
        root += 1


def helper(n: int) -> Iterator[int]:
    for square in squares_up_to(n):
        yield n - square


def is_odious(k: int) -> bool:
    return bin(k).count("1") % 2 == 1


def odious_takes(n: int) -> list[int]:
    takes = []
    for k in range(1, min(n, 400) + 1):
        if is_odious(k):
            takes.append(k)
    return takes


def listed(n: int) -> list[int]:
    return [n - k for k in odious_takes(n)]


# Totals that count up to `size`.


def race(total: int, size: int = 0) -> Iterator[int]:
    if total < size:
        for k in range(1, 101):
            yield total + k


def sprint(total: int, size: int = 0) -> Iterator[int]:
    for step in (1, 3, 4):
        if total + step < size:
            yield total + step


def doubling(total: int, size: int = 0) -> Iterator[int]:
    if total < size:
        yield 2 * total + 1
        for root in range(1, isqrt(total) // 8 + 2):
            yield total + root * root


# Bitmasks of `size` bits.


def coins(mask: int, size: int = 0) -> Iterator[int]:
    for i in range(size):
        if mask >> i & 1:
            yield mask ^ (1 << i)
            if mask >> (i + 1) & 1:
                yield mask ^ (3 << i)


def neighbours(cell: int) -> Iterator[int]:
    if cell % 5 < 4:
        yield cell + 1
    yield cell + 5


def cram(free: int, size: int = 0) -> Iterator[int]:
    for cell in range(size):
        for other in neighbours(cell):
            domino = 1 << cell | 1 << other
            if free & domino == domino:
                yield free - domino


ROADS: list[list[int]] = []


def token(town: int) -> list[int]:
    return ROADS[town]
