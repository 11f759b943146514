"""Functions that a formula may call. Their source is copied into the code that users get.

Each keeps to the subset that `cpp` translates, and ends on every int, zero and negatives too.
"""

from collections.abc import Callable
from math import isqrt

from ...text import N_

Tool = Callable[..., int]
TOOLS: dict[str, Tool] = {}
MEANINGS: dict[str, str] = {}  # shown under a formula, and as a docstring in the copied source


def _tool(meaning: str) -> Callable[[Tool], Tool]:
    def register(function: Tool) -> Tool:
        TOOLS[function.__name__], MEANINGS[function.__name__] = function, meaning
        return function

    return register


@_tool(N_("How many zeros end n in binary."))
def trailing_zeros(n: int) -> int:
    return max((n & -n).bit_length() - 1, 0)


@_tool(N_("The greatest power of 2 that is at most n."))
def highest_bit(n: int) -> int:
    return (1 << n.bit_length()) // 2


@_tool(N_("Counting from 0, the n-th number with an odd number of binary ones."))
def odious(n: int) -> int:
    return 2 * n + 1 - n.bit_count() % 2


@_tool(N_("The sum of the digits of n."))
def digit_sum(n: int, base: int) -> int:
    total = 0
    while n > 0:
        total += n % base
        n //= base
    return total


@_tool(N_("How many digits n has."))
def digit_count(n: int, base: int) -> int:
    digits = 0
    while n > 0:
        digits += 1
        n //= base
    return digits


@_tool(N_("The leftmost digit of n."))
def first_digit(n: int, base: int) -> int:
    while n >= base:
        n //= base
    return n


@_tool(N_("How many times the base divides n."))
def final_zeros(n: int, base: int) -> int:
    zeros = 0
    while n > 0 and n % base == 0:
        zeros += 1
        n //= base
    return zeros


@_tool(N_("What is left of n after dividing by the base as often as possible."))
def without_zeros(n: int, base: int) -> int:
    while n > 0 and n % base == 0:
        n //= base
    return n


@_tool(N_("The place of the last such digit, counted from 1 at the right, or 0 if there is none."))
def place_of(n: int, digit: int, base: int) -> int:
    place = 1
    while n > 0:
        if n % base == digit:
            return place
        place += 1
        n //= base
    return 0


@_tool(N_("How many terms n has as a greedy sum of Fibonacci numbers."))
def fibonacci_terms(n: int) -> int:
    small, large = 1, 2
    while large <= n:
        small, large = large, small + large
    terms = 0
    while n > 0:
        if small <= n:
            n -= small
            terms += 1
        small, large = large - small, small
    return terms


@_tool(N_("The place in 1, 2, 3, 5, ... of the least term of n as a greedy Fibonacci sum."))
def fibonacci_place(n: int) -> int:
    if n < 1:
        return 0
    small, large, place = 1, 2, 1
    while large <= n:
        small, large, place = large, small + large, place + 1
    while small != n:
        if small < n:
            n -= small
        small, large, place = large - small, small, place - 1
    return place


@_tool(N_("The least term of n as a greedy sum of Fibonacci numbers."))
def fibonacci_term(n: int) -> int:
    if n < 1:
        return 0
    small, large = 1, 2
    while large <= n:
        small, large = large, small + large
    while small != n:
        if small < n:
            n -= small
        small, large = large - small, small
    return n


@_tool(N_("The greatest k with k * (k + 1) / 2 <= n."))
def triangular_root(n: int) -> int:
    return (isqrt(8 * n + 1) - 1) // 2


@_tool(N_("The cube root of n, rounded down."))
def cube_root(n: int) -> int:
    root, bit = 0, 1 << 20
    while bit > 0:
        if (root + bit) * (root + bit) * (root + bit) <= n:
            root += bit
        bit //= 2
    return root


@_tool(N_("The least prime factor of n."))
def least_factor(n: int) -> int:
    factor = 2
    while factor * factor <= n:
        if n % factor == 0:
            return factor
        factor += 1
    return n


@_tool(N_("How many prime factors n has, counting repeats."))
def prime_factors(n: int) -> int:
    total = 0
    while n > 1:
        n //= least_factor(n)
        total += 1
    return total


@_tool(N_("How many different primes divide n."))
def distinct_primes(n: int) -> int:
    total = 0
    while n > 1:
        n = without_zeros(n, least_factor(n))
        total += 1
    return total


@_tool(N_("How many divisors n has."))
def divisor_count(n: int) -> int:
    total = 1
    while n > 1:
        prime = least_factor(n)
        total *= final_zeros(n, prime) + 1
        n = without_zeros(n, prime)
    return total


@_tool(N_("The Nim-sum of the exponents in the factorisation of n."))
def exponents_xor(n: int) -> int:
    total = 0
    while n > 1:
        prime = least_factor(n)
        total ^= final_zeros(n, prime)
        n = without_zeros(n, prime)
    return total


@_tool(N_("The greatest exponent in the factorisation of n."))
def greatest_exponent(n: int) -> int:
    greatest = 0
    while n > 1:
        prime = least_factor(n)
        greatest = max(greatest, final_zeros(n, prime))
        n = without_zeros(n, prime)
    return greatest


@_tool(N_("The sum of the quotients in Euclid's algorithm."))
def quotient_sum(a: int, b: int) -> int:
    total = 0
    while a > 0 and b > 0:
        total += a // b
        a, b = b, a % b
    return total


@_tool(N_("The value of Euclid's quotients as a stack of Nim heaps, played from the first."))
def quotient_stack(a: int, b: int) -> int:
    a, b = max(a, b), min(a, b)
    if b < 1:
        return 0
    first, repeats = a // b, 0
    while b > 0 and a // b == first:
        a, b, repeats = b, a % b, repeats + 1
    larger_next = b > 0 and a // b > first
    return first - 1 if larger_next == (repeats % 2 == 1) else first


@_tool(N_("The nim product of a and b."))
def nim_product(a: int, b: int) -> int:
    if a < 2 or b < 2:
        return a * b
    half = 1 << (((a | b).bit_length() - 1).bit_length() - 1)
    a_high, b_high = a >> half, b >> half
    a_low, b_low = a ^ (a_high << half), b ^ (b_high << half)
    low = nim_product(a_low, b_low)
    high = nim_product(a_high ^ a_low, b_high ^ b_low) ^ low
    return (high << half) ^ low ^ nim_product(nim_product(a_high, b_high), 1 << (half - 1))
