"""The C++ of lesson 25, against gamelib's Nim product."""

from itertools import product
from random import Random

from support.cpp import CppCall, compare

from gamelib import nim_product

rng = Random(25)
PAIRS = [*product(range(18), repeat=2), *product((255, 256, 2**16, 2**32, 2**64 - 1), repeat=2)]
PAIRS += [(rng.getrandbits(a), rng.getrandbits(b)) for a, b in product(range(4, 65, 6), repeat=2)]

CHECKS = {"nim_product": compare(CppCall("nim_product", PAIRS, nim_product))}
