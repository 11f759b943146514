import random

import numpy as np
import pytest
from support.truth import mex

from gamelib import GameError, nim_product


def test_nim_product_is_the_mex_that_defines_it():
    table = {}
    for a in range(36):
        for b in range(36):
            smaller = ((x, y) for x in range(a) for y in range(b))
            table[a, b] = mex(table[x, b] ^ table[a, y] ^ table[x, y] for x, y in smaller)
            assert nim_product(a, b) == table[a, b]


def test_published_nim_products():  # OEIS A051775, and the squares A006042
    assert [nim_product(2, n) for n in range(8)] == [0, 2, 3, 1, 8, 10, 11, 9]
    assert [nim_product(n, n) for n in range(1, 17)] == [
        *(1, 3, 2, 6, 7, 5, 4, 13, 12, 14, 15, 11, 10, 8, 9, 24)
    ]


@pytest.mark.parametrize("bits", [8, 16, 32, 64, 128, 512])
def test_large_nim_products_form_a_field(bits):
    rng = random.Random(bits)
    a, b, c = (rng.getrandbits(bits) for _ in range(3))
    assert nim_product(a, b) == nim_product(b, a) < 2**bits
    assert nim_product(a, b ^ c) == nim_product(a, b) ^ nim_product(a, c)
    assert nim_product(nim_product(a, b), c) == nim_product(a, nim_product(b, c))
    assert nim_product(2**bits, a) == a << bits
    assert nim_product(2**bits, 2**bits) == 3 * 2**bits // 2
    power = a
    for _ in range(bits):
        power = nim_product(power, power)
    assert power == a  # as in every field of 2**bits elements


def test_nim_product_takes_only_non_negative_ints():
    assert nim_product(np.int8(100), np.uint64(2**63)) == nim_product(100, 2**63)
    for bad in (-1, 2.0, "2", None, [2]):
        for pair in ((bad, 0), (1, bad)):
            with pytest.raises(GameError, match="nim_product"):
                nim_product(*pair)
