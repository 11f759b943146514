"""Quadratic irrationals with small coefficients."""

from functools import cache
from itertools import product
from math import gcd, isqrt, sqrt
from typing import NamedTuple

from ..code.python import atom, linear
from ..family import bits
from ..notation import maths

_GREATEST_DISCRIMINANT = 160  # times 10^36, it still fits in __int128


class Surd(NamedTuple):
    """A root of a x² = b x + c, with a > 0: the greater if `sign` is 1, the lesser if -1."""

    a: int
    b: int
    c: int
    sign: int = 1

    @property
    def discriminant(self) -> int:
        return self.b * self.b + 4 * self.a * self.c

    @property
    def value(self) -> float:
        return (self.b + self.sign * sqrt(self.discriminant)) / (2 * self.a)

    @property
    def cost(self) -> float:
        return bits(self.a - 1, self.b, self.c) + (self.sign < 0)

    def plus(self, k: int) -> "Surd":
        return Surd(self.a, self.b + 2 * self.a * k, self.c - k * (self.a * k + self.b), self.sign)

    def inverse(self) -> "Surd":
        side = 1 if self.c > 0 else -1
        return Surd(side * self.c, -side * self.b, side * self.a, side * self.sign)

    def complement(self) -> "Surd":
        """Return y with 1/x + 1/y = 1, whose multiples round down to the numbers that x's miss."""
        return self.plus(-1).inverse().plus(1)

    def times(self, code: str) -> str:
        """Return exact code for this number times a positive int, rounded down."""
        whole, radicand, below = self._lowest_terms()
        root = f"isqrt({radicand} * {atom(code)} * {atom(code)})"
        top = linear([(whole, code), (self.sign, root)], -(self.sign < 0))
        return f"{atom(top)} // {below}" if below > 1 else top

    def __str__(self) -> str:
        whole, radicand, below = self._lowest_terms()
        top = maths(linear([(bool(whole), str(whole)), (self.sign, f"√{radicand}")]))
        return f"{atom(top)}/{below}" if below > 1 else top

    def _lowest_terms(self) -> tuple[int, int, int]:
        if self.b % 2:
            return self.b, self.discriminant, 2 * self.a
        return self.b // 2, self.discriminant // 4, self.a


@cache
def surds() -> list[Surd]:
    """Return the positive ones, simplest first."""
    every = map(Surd._make, product(range(1, 9), range(-12, 13), range(-12, 13), (1, -1)))
    found = [
        surd
        for surd in every
        if 0 < surd.discriminant <= _GREATEST_DISCRIMINANT
        and isqrt(surd.discriminant) ** 2 != surd.discriminant
        and gcd(surd.a, surd.b, surd.c) == 1
        and surd.value > 0
    ]
    return sorted(found, key=lambda surd: surd.cost)
