"""Cases that several problems need."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import product
from operator import xor
from random import Random


def xor_all(values: Iterable[int]) -> int:
    """Return the XOR of `values`, which is 0 if there are none."""
    return reduce(xor, values, 0)


def all_lists(lengths: Iterable[int], values: range) -> Iterator[tuple[int, ...]]:
    """Yield every list of these lengths and values."""
    for length in lengths:
        yield from product(values, repeat=length)


def around(centres: Iterable[int], least: int, most: int) -> list[int]:
    """Return each centre and its two neighbours, as far as they lie in `least..most`."""
    near = {centre + step for centre in centres for step in (-1, 0, 1)}
    return sorted(value for value in near if least <= value <= most)


def heaps_with_xor(
    rng: Random, length: int, top: int, target: int, grundy: Callable[[int], int] = int
) -> tuple[int, ...]:
    """Return at least two random heaps in 1..top whose Grundy values have the XOR `target`.

    `grundy` must be its own inverse.
    """
    heaps = [rng.randint(1, top) for _ in range(length - 2)]
    rest = xor_all(map(grundy, heaps)) ^ target
    while True:
        one = rng.randint(1, top)
        other = grundy(rest ^ grundy(one))
        if 1 <= other <= top:
            return (*heaps, one, other)


def close_calls(
    rng: Random, lengths: Iterable[int], top: int, grundy: Callable[[int], int] = int
) -> Iterator[tuple[int, ...]]:
    """Yield, for each length, heaps with a zero XOR and heaps that miss it by one bit.

    Heaps that are merely random are nearly always a win, and so test very little.
    """
    for length in lengths:
        for target in (0, 1 << rng.randrange(top.bit_length())):
            yield heaps_with_xor(rng, length, top, target, grundy)
