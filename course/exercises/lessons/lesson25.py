"""Exercises for lesson 25: coins in two dimensions."""

from itertools import combinations, product
from random import Random
from typing import Any

from gamelib import nim_product, nim_sum
from gamelib.interface import N_, gettext, listed

from ..kinds import Function, Value

Lights = list[tuple[int, int]]

_BY_HAND = {
    (16, 7): N_("16 is a Fermat power, and 7 is smaller. Which rule is for that case?"),
    (16, 16): N_("The product of a Fermat power with itself is not the ordinary product."),
    (17, 17): N_("Expand (16 ⊕ 1) ⊗ (16 ⊕ 1) into four terms. Two of them cancel."),
    (32, 16): N_("32 is not a Fermat power. Write it as 2 ⊗ 16, and find 16 ⊗ 16 first."),
}


def _squares(side: int) -> Lights:
    return list(product(range(1, side + 1), range(1, side + 1)))


def _small_boards(side: int, most_lights: int) -> list[Lights]:
    squares = _squares(side)
    return [list(lit) for n in range(1, most_lights + 1) for lit in combinations(squares, n)]


def _value(lit: Lights) -> int:
    return nim_sum(nim_product(x, y) for x, y in lit)


def _corner_boards() -> list[Lights]:
    random, squares = Random(25), _squares(30)
    large = [random.sample(squares, count) for count in (2, 3, 5, 8, 12)]
    return [*_small_boards(3, 3), [(4, 4), (1, 6)], [(16, 16), (24, 1)], *large]


def _value_after(lit: Lights, x: int, y: int, a: int, b: int) -> int:
    return _value([*lit, (x, y), (a, y), (x, b), (a, b)])


def _rectangle(lit: Lights) -> tuple[int, int, int, int] | None:
    total = _value(lit)
    moves = ((x, y, a, b) for x, y in lit for a in range(x) for b in range(y))
    return next(((x, y, a, b) for x, y, a, b in moves if nim_product(x ^ a, y ^ b) == total), None)


def _rectangle_fault(move: Any, lit: Lights) -> str | None:
    if len(move) != 4 or not all(type(number) is int for number in move):
        return gettext("A move is four whole numbers: (x, y, a, b).")
    x, y, a, b = move
    if (x, y) not in lit or not (0 <= a < x and 0 <= b < y):
        return gettext("The light (x, y) must be on, with 0 ≤ a < x and 0 ≤ b < y.")
    if value := _value_after(lit, x, y, a, b):
        return gettext("Your move leaves the value {value}, not 0.").format(value=value)
    return None


def _why_rectangle(lit: Lights) -> str:
    if value := _value(lit):
        message = gettext(
            "The position is worth {value}, so some move wins. Remember 0 for a and b."
        )
        return message.format(value=value)
    return gettext("The position is worth 0, so no move wins. Return None.")


def _filled_boards() -> list[Lights]:
    random = Random(25)

    def coordinate() -> int:
        return random.randrange(1, 100, 2) << random.randrange(53)

    large = [[(coordinate(), coordinate()) for _ in range(count)] for count in (1, 2, 5, 10)]
    single = [[light] for light in _squares(8)]
    return [*single, *_small_boards(3, 2)[9:], [(10**18, 10**18)], *large]


def _ruler_values(lit: Lights) -> Lights:
    return [(x & -x, y & -y) for x, y in lit]


def _why_filled(lit: Lights) -> str:
    return gettext(
        "By the Tartan theorem, the values of the single lights are {products}. "
        "The value of the position is their XOR."
    ).format(products=listed(f"{a} ⊗ {b} = {nim_product(a, b)}" for a, b in _ruler_values(lit)))


EXERCISES = [
    Value(
        id="25-by-hand",
        truth=lambda: [nim_product(x, y) for x, y in _BY_HAND],
        why=lambda index: gettext([*_BY_HAND.values()][index]),
    ),
    Function(
        id="25-rectangle",
        cases=_corner_boards,
        truth=_rectangle,
        why=_why_rectangle,
        fault=_rectangle_fault,
    ),
    Function(
        id="25-filled",
        cases=_filled_boards,
        truth=lambda lit: _value(_ruler_values(lit)),
        why=_why_filled,
        praise=N_("Two games in one dimension have solved a game in two."),
    ),
]
