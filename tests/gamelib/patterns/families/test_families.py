"""Each family, fitted on a short table of a known function and compared with it up to 10^18."""

import sys
from functools import cache
from itertools import count, product
from math import gcd, isqrt

import numpy as np
import pytest
from support.pattern_games import divisors, fibonaccis, is_prime
from support.three_forms import COMPILER, as_int, far_indexes, run_cpp, run_python

from gamelib import Discovery
from gamelib.patterns.family import Sample
from gamelib.patterns.formula import Formula
from gamelib.patterns.frame import Axis
from gamelib.patterns.search import simplest


def digits(n, base):
    return [] if n == 0 else [n % base, *digits(n // base, base)]


def times_divides(n, base):
    return next((k for k, digit in enumerate(digits(n, base)) if digit), 0)


def exponents(n):
    found = []
    for p in count(2):
        if p * p > n:
            return found + [1] * (n > 1)
        if n % p == 0:
            found.append(times_divides(n, p))
            n //= p ** found[-1]


def grown(seeds, step):
    terms = list(seeds)
    while terms[-1] < 10**19:
        terms.append(step(terms))
    return terms


def at_most_a(part):
    def grundy(n):
        while n % part:
            n -= n // part + 1
        return n // part

    return grundy


def turnips(n):
    odious = (k for k in count() if bin(k).count("1") % 2)
    return next(
        (value for digit, value in zip(digits(n, 3), odious, strict=False) if digit == 2), 0
    )


def euclid_value(a, b):
    a, b = max(a, b), min(a, b)
    if b == 0:
        return 0
    return a // b - (a // b <= euclid_value(b, a % b))


def subtractions(a, b):
    return a // b + subtractions(b, a % b) if b else 0


def greedy_terms(n):
    terms = []
    for fibonacci in reversed(fibonaccis(n)):
        if fibonacci <= n:
            terms.append(fibonacci)
            n -= fibonacci
    return terms


def beatty(low, high):
    """Losses at (low(k), high(k)) and their mirror images; k is found by bisection."""

    def wins(a, b):
        k = 0
        for bit in reversed(range(61)):
            k += (high(k + (1 << bit)) <= max(a, b)) << bit
        return sorted((a, b)) != [low(k), high(k)]

    return wins


def knight(a, b):
    if a == b and a % 3 == 0:
        return -1
    return int(abs(a - b) == 1 and min(a, b) % 3 == 1)


def lasker(n):
    return n and n - (n % 4 == 0) + (n % 4 == 3)


LAGGED = grown([2, 3, 4, 6], lambda x: x[-1] + x[-4])
THIRDS = grown([0], lambda x: x[-1] * 3 // 2 + 1)
TRIPLES = grown([2, 5], lambda x: 3 * x[-2] + len(x) % 2)

# Each: the kind, the first index, the size of each axis, and the function.
KNOWN = {
    "a period": ("grundy", 0, 60, lambda n: (0, 1, 0, 1, 2, 3, 2)[n % 7]),
    "a period of blocks": ("grundy", 1, 80, lambda n: (n + 3) % 16 // 5),
    "a long preperiod": ("grundy", 1, 200, lambda n: n * n % 7 if n < 50 else n % 3),
    "a period of outcomes": ("wins", 0, 200, lambda n: n * n % 23 < 11),
    "a slope": ("grundy", 0, 40, lasker),
    "a slope for each remainder": ("grundy", 0, 60, lambda n: (n, 2, n // 3)[n % 3]),
    "a fraction of n": ("grundy", 3, 60, lambda n: (2 * n - 5) // 3),
    "values past 64 bits": ("grundy", 0, 60, lambda n: 12 * n + n % 2),
    "the parity of the ones": ("grundy", 0, 40, lambda n: 2 * n + 1 - sum(digits(n, 2)) % 2),
    "the lowest bit of n + 1": ("grundy", 0, 70, lambda n: 2 ** times_divides(n + 1, 2)),
    "the highest bit": ("grundy", 1, 200, lambda n: 2 ** (len(digits(n, 2)) - 1)),
    "final zeros in base 3": ("grundy", 1, 300, lambda n: times_divides(n, 3)),
    "a digit sum in base 10": ("wins", 0, 400, lambda n: sum(digits(n, 10)) % 4 != 1),
    "a digit count in base 4": ("grundy", 0, 1100, lambda n: len(digits(n, 4))),
    "a first digit": ("wins", 2, 1200, lambda n: digits(n - 1, 10)[-1] < 5),
    "Turnips": ("grundy", 0, 300, turnips),
    "Fibonacci digits": ("wins", 1, 200, lambda n: len(greedy_terms(n)) % 2 == 1),
    "Fibonacci places": ("grundy", 1, 200, lambda n: fibonaccis(n).index(greedy_terms(n)[-1])),
    "Rudin-Shapiro": ("wins", 0, 300, lambda n: bin(n & n >> 1).count("1") % 2 == 1),
    "leading digits": ("grundy", 0, 3000, lambda n: int(bin(n)[2:5], 2) * 3 % 7 ^ n % 2),
    "a recurrence by halves": ("grundy", 0, 100, at_most_a(2)),
    "a recurrence by sevenths": ("grundy", 0, 400, at_most_a(7)),
    "a recurrence that scales": (
        "grundy",
        0,
        300,
        lambda n: int("0" + "".join("01"[d == 2] for d in digits(n, 3)[::-1]), 2),
    ),
    "geometric stretches": (
        "wins",
        2,
        1000,
        lambda n: not any(9 * 18**k < n <= 18 ** (k + 1) for k in range(16)),
    ),
    "numbered runs": ("grundy", 0, 500, lambda n: sum(x <= n for x in TRIPLES)),
    "runs that count up": ("grundy", 0, 500, lambda n: n - max(x for x in THIRDS if x <= n)),
    "quadratic runs": ("grundy", 0, 300, lambda n: isqrt(4 * n + 1) % 3),
    "quadratic losses": ("wins", 0, 600, lambda n: n % 3 != 0 or isqrt(n // 3) ** 2 != n // 3),
    "a linear recurrence": ("wins", 2, 300, lambda n: n not in LAGGED),
    "a rounded ratio": ("wins", 0, 300, lambda n: n not in THIRDS),
    "powers": ("wins", 1, 300, lambda n: sum(digits(n + 1, 3)) != 1),
    "squares": ("wins", 0, 100, lambda n: isqrt(n) ** 2 != n),
    "cubes": ("wins", 0, 400, lambda n: round(n ** (1 / 3)) ** 3 != n),
    "triangular roots": ("grundy", 0, 60, lambda n: (isqrt(8 * n + 1) - 1) // 2),
    "Fibonacci numbers": ("wins", 2, 60, lambda n: n not in fibonaccis(n)),
    "primes": ("wins", 1, 100, lambda n: not is_prime(n)),
    "prime factors": ("grundy", 1, 200, lambda n: sum(exponents(n))),
    "the greatest exponent": ("grundy", 2, 200, lambda n: max(exponents(n))),
    "the Nim-sum of exponents": (
        "grundy",
        2,
        200,
        lambda n: int(np.bitwise_xor.reduce(exponents(n))),
    ),
    "the number of divisors": ("grundy", 1, 200, lambda n: len(divisors(n)) - 1),
    "a rule for each parity": (
        "grundy",
        1,
        300,
        lambda n: len(exponents(n)) if n % 2 else times_divides(n, 2),
    ),
    "parities": ("wins", 1, 10, lambda a, b: a * b % 2 == 0),
    "remainders": (
        "grundy",
        0,
        24,
        lambda a, b: (a % 3 * 2 + b % 4 * a % 3) % 5 if a % 3 else b % 4 // 3,
    ),
    "Nim": ("grundy", 0, 16, lambda a, b: a ^ b),
    "a difference": ("grundy", 0, 16, lambda a, b: (a - b) % 5),
    "a line": ("wins", 0, 24, lambda a, b: 2 * a != 3 * b + 1),
    "a product": ("grundy", 0, 16, lambda a, b: a * b),
    "a gcd": ("grundy", 1, 24, lambda a, b: gcd(a, b) - 1),
    "a pattern of the sum": ("grundy", 0, 40, lambda a, b: at_most_a(2)(a + b)),
    "a remainder by the other": ("grundy", 1, 40, lambda a, b: a % (2 * b + 3) // b),
    "a least Fibonacci term": ("wins", 1, 30, lambda a, b: greedy_terms(a)[-1] <= b),
    "the golden ratio": (
        "wins",
        0,
        30,
        lambda a, b: a * b > 0 and (a == b or abs(a * a - b * b) > a * b),
    ),
    "another ratio": ("wins", 1, 40, lambda a, b: b * b > 3 * a * a),
    "Euclid's values": ("grundy", 0, 30, euclid_value),
    "Euclid's steps": ("wins", 1, 30, lambda a, b: subtractions(a, b) % 2 == 1),
    "Wythoff": (
        "wins",
        0,
        30,
        beatty(lambda k: (k + isqrt(5 * k * k)) // 2, lambda k: (3 * k + isqrt(5 * k * k)) // 2),
    ),
    "Beatty pairs of √2": (
        "wins",
        0,
        40,
        beatty(lambda k: isqrt(2 * k * k), lambda k: 2 * k + isqrt(2 * k * k)),
    ),
    "Beatty pairs of √3": (
        "wins",
        0,
        60,
        beatty(lambda k: isqrt(3 * k * k), lambda k: (3 * k + isqrt(3 * k * k)) // 2),
    ),
    "two heaps": ("grundy", 0, 30, lambda a, b: lasker(a) ^ at_most_a(2)(b)),
    "two heaps, outcomes": ("wins", 0, 30, lambda a, b: a * a % 7 != b * b % 7),
    "a knight, with draws": ("outcome", 0, 20, knight),
    "unlike sides of the diagonal": (
        "grundy",
        0,
        30,
        lambda a, b: (a % 3, b % 2 + 3 * (a - b < 3))[a > b],
    ),
    "digits of both": ("wins", 0, 40, lambda a, b: bin(a & b).count("1") % 2 == 1),
}


def sample_of(kind, start, size, truth):
    names = ("n",) if truth.__code__.co_argcount == 1 else ("a", "b")
    cells = [truth(*index) for index in product(range(start, start + size), repeat=len(names))]
    values = np.array(cells, np.int64).reshape((size,) * len(names))
    return Sample(values, (start,) * len(names), names, kind, simplest)


@cache
def fitted(name):
    sample = sample_of(*KNOWN[name])
    names, kind, start = sample.names, sample.kind, sample.starts[0]
    pattern = simplest(sample)
    assert pattern is not None
    frame = tuple(Axis(name, name, 0, 1, start) for name in names)
    return Discovery("checked", "", sample=sample, formula=Formula(pattern, frame, kind))


@pytest.mark.parametrize("name", KNOWN)
def test_the_simplest_fit_is_right_to_the_limit(name):
    found, (kind, _, _, truth) = fitted(name), KNOWN[name]
    indexes = far_indexes(found)
    answers = [found(*index) for index in indexes]
    read = (lambda outcome: outcome.value) if kind == "outcome" else as_int
    assert list(map(read, answers)) == [truth(*index) for index in indexes]
    from_source = run_python(found, indexes)
    assert from_source == list(map(as_int, answers))
    assert set(map(type, from_source)) == {int if kind == "grundy" else bool}


@pytest.mark.parametrize("name", KNOWN)
def test_every_pattern_is_told_and_drawn(name):
    found = fitted(name)
    assert found.sentence[0].isupper() and found.sentence.endswith(".")
    assert not set("@#%$\\") & set(found.sentence + found.formula)
    assert found._repr_html_().count("background:#") >= 7
    assert "{" not in found.sentence  # no field of a message is left unfilled
    assert len(found.python().splitlines()) < 60


@pytest.mark.skipif(not COMPILER, reason="needs a C++ compiler")
def test_the_cpp_agrees_without_overflow(tmp_path):
    jobs = [(found, far_indexes(found)) for found in map(fitted, KNOWN)]
    for name, (found, indexes), answers in zip(KNOWN, jobs, run_cpp(jobs, tmp_path), strict=True):
        assert answers == [as_int(found(*index)) for index in indexes], name


def narrowed(make):
    """Return a numpy function as it is where the default int has 32 bits."""

    def call(*args, **options):
        made = make(*args, **options)
        given = [*args, *options.values()]
        if made.dtype != np.int64 or any(g is np.int64 for g in given):
            return made
        assert np.abs(made).max(initial=0) < 2**31
        return made.astype(np.int32)

    return call


class Numpy32:
    def __getattr__(self, name):
        makers = ("arange", "array", "full", "flatnonzero", "argwhere", "argsort")
        return narrowed(getattr(np, name)) if name in makers else getattr(np, name)


@pytest.mark.parametrize(
    ("start", "size", "kind", "truth"),
    [
        (10**15, 90, "grundy", lambda n: n.bit_count() * n % 11),
        (0, 60, "grundy", lambda n: 10**12 * n + n % 2),
        *((start, size, kind, truth) for kind, start, size, truth in [*KNOWN.values()][::6]),
    ],
)
def test_numpy_with_a_32_bit_default_int_gives_the_same(start, size, kind, truth, monkeypatch):
    def fit():
        sample = sample_of(kind, start, size, truth)
        return simplest(sample), sample.views

    expected = fit()
    for name, module in [*sys.modules.items()]:
        if name.startswith("gamelib.patterns") and hasattr(module, "np"):
            monkeypatch.setattr(module, "np", Numpy32())
    assert fit() == expected
