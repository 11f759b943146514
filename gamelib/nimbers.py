"""The operations on Grundy values."""

import operator
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import BadType, BadValue
from .jit import kernel
from .text import brief, gettext


def mex(values: Iterable[int]) -> int:
    """Return the least non-negative integer missing from `values`, an iterable or an array.

    Raises:
        GameError: if a value is negative, or is not an int.

    >>> mex([0, 1, 3])
    2
    >>> mex([])
    0
    """
    numbers = _naturals(values, "mex")
    if isinstance(numbers, list):
        # The mex of k values is at most k, so huge values cannot matter.
        numbers = np.array([n for n in numbers if n < len(numbers)], np.uint64)
    return int(_mex(numbers))


def nim_sum(values: Iterable[int]) -> int:
    """Return the XOR of `values`: their sum in binary, with no carrying.

    Raises:
        GameError: if a value is negative, or is not an int.

    >>> nim_sum([3, 4, 5])
    2
    """
    numbers = _naturals(values, "nim_sum")
    if isinstance(numbers, list):
        return reduce(operator.xor, numbers)
    return int(_nim_sum(numbers))


def nim_product(a: int, b: int) -> int:
    """Return the nim product of two non-negative ints of any size.

    It is the mex of `x*b ^ a*y ^ x*y` over all x < a and y < b, where `*` is the nim product. With
    the Nim-sum as addition it obeys all the usual laws of multiplication.

    Raises:
        GameError: if `a` or `b` is negative, or is not an int.

    >>> nim_product(2, 2), nim_product(2, 4), nim_product(4, 4)
    (3, 8, 6)
    """
    a, b = _natural(a, "nim_product"), _natural(b, "nim_product")
    return _product(a, b)


def _product(a: int, b: int) -> int:
    """Multiply by halves, around F = 2**half, where `half` is a power of two.

    The nim product of F and a smaller number is the ordinary one, and that of F and F is F ^ F/2.
    """
    if a < 2 or b < 2:
        return a * b
    half = 1 << (((a | b).bit_length() - 1).bit_length() - 1)
    (a_high, a_low), (b_high, b_low) = divmod(a, 1 << half), divmod(b, 1 << half)
    times = _small_product if half <= 8 else _product
    low = times(a_low, b_low)
    high = times(a_high ^ a_low, b_high ^ b_low) ^ low
    return (high << half) ^ low ^ times(times(a_high, b_high), 1 << (half - 1))


_small_product = cache(_product)  # for numbers below 256


def _natural(value: Any, caller: str) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        message = gettext("{call} needs ints, but got {given}.")
        raise BadType(message.format(call=caller, given=brief(value))) from None
    if number < 0:
        message = gettext("{call} needs non-negative ints, but got {given}.")
        raise BadValue(message.format(call=caller, given=brief(number)))
    return number


def _naturals(values: Any, caller: str) -> NDArray[np.uint64] | list[int]:
    """Check the values. They stay a list only if one of them needs more than 64 bits."""
    if isinstance(values, np.ndarray):
        values = np.asarray(values).ravel()
        if values.dtype.kind in "iu" and (values.size == 0 or values.min() >= 0):
            return values.astype(np.uint64)
        values = values.tolist()
    if not isinstance(values, Iterable):
        message = gettext("{call} takes a collection of ints, as in {call}([1, 2]), not {given}.")
        raise BadType(message.format(call=caller, given=brief(values)))
    numbers = [_natural(value, caller) for value in values]
    return numbers if max(numbers, default=0) >> 64 else np.array(numbers, np.uint64)


@kernel
def _mex(values: NDArray[np.uint64]) -> int:
    seen = np.zeros(len(values) + 1, np.bool_)
    for value in values:
        if value < len(values):
            seen[value] = True
    missing = 0
    while seen[missing]:
        missing += 1
    return missing


@kernel
def _nim_sum(values: NDArray[np.uint64]) -> np.uint64:
    total = np.uint64(0)
    for value in values:
        total ^= value
    return total
