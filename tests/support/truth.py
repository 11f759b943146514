"""Grundy values straight from the games' descriptions, sharing no code with gamelib."""

from functools import cache
from itertools import count


def mex(values):
    values = set(values)
    return next(value for value in count() if value not in values)


def subtraction_values(amounts, size):
    g = []
    for n in range(size):
        g.append(mex(g[n - amount] for amount in amounts if amount <= n))
    return g


def octal_values(code, size, unequal=False):
    digits = [int(digit) for digit in code.replace(".", "")]
    g = []
    for n in range(size):
        seen = set()
        for take, digit in enumerate(digits[: n + 1]):
            rest = n - take
            if digit % 2 and rest == 0:
                seen.add(0)
            if digit // 2 % 2 and rest > 0:
                seen.add(g[rest])
            if digit >= 4:
                seen |= {g[a] ^ g[rest - a] for a in range(1, rest) if not unequal or 2 * a != rest}
        g.append(mex(seen))
    return g


def lasker_values(size):
    g = []
    for n in range(size):
        g.append(mex(g + [g[a] ^ g[n - a] for a in range(1, n)]))
    return g


def wythoff_values(rows, columns):
    g = [[0] * columns for _ in range(rows)]
    for a in range(rows):
        for b in range(columns):
            diagonal = [g[a - k][b - k] for k in range(1, min(a, b) + 1)]
            g[a][b] = mex(g[a][:b] + [g[x][b] for x in range(a)] + diagonal)
    return g


@cache
def euclid_value(a, b):
    small, large = sorted((a, b))
    if small == 0:
        return 0
    return mex(euclid_value(small, large - k * small) for k in range(1, large // small + 1))


def least_period(g):
    """The (preperiod, period) of a list whose whole last half is periodic."""
    half = len(g) // 2
    period = next(p for p in range(1, half) if g[half:-p] == g[half + p :])
    exceptions = [n for n in range(half) if g[n] != g[n + period]]
    return max(exceptions, default=-1) + 1, period
