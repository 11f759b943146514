"""Exercises for lesson 6: counting winning moves."""

from gamelib import games, nim_sum
from gamelib.interface import N_, gettext, listed, ngettext

from ..kinds import Function, Value
from ..reasons import MOST_LISTED
from ..values import show
from .lesson04 import dawson_rows, dawson_wins


def _fault_five_ways(heaps: list[int]) -> str | None:
    if len(heaps) != 6 or any(type(heap) is not int or heap < 1 for heap in heaps):
        return gettext("Give six whole numbers, each at least 1.")
    if len(set(heaps)) != 6:
        return gettext("The six heaps must all have different sizes.")
    count = len(games.nim(*heaps).winning_moves())
    if count == 0:
        return gettext("The Nim-sum is 0, so no move wins.")
    column = 1 << (nim_sum(heaps).bit_length() - 1)
    if count != 5:
        return gettext(
            "The leftmost odd column is that of the {column}s. The number of heaps with a 1 there, "
            "and so of winning moves, is {count}."
        ).format(column=show(column), count=count)
    return None


def _why_dawson(rows: list[int]) -> str:
    dawson = games.octal("0.07")
    values = [dawson(row).grundy() for row in rows]
    total = nim_sum(values)
    if total == 0:
        message = gettext("The rows have values {values}, with Nim-sum 0, so no move wins.")
        return message.format(values=values)
    moves = [f"{rows[i]} → {left} + {rows[i] - 2 - left}" for i, left in dawson_wins(rows)]
    targets = [value ^ total for value in values]
    return ngettext(
        "The rows have values {values}, so their targets are {targets}. "
        "The move that reaches a target is {moves}.",
        "The rows have values {values}, so their targets are {targets}. "
        "The moves that reach a target are {moves}.",
        len(moves),
    ).format(values=values, targets=targets, moves=listed(moves, most=MOST_LISTED))


def _leftmost_odd_column(n: int) -> tuple[int, int]:
    """For the heaps 1..n, return that column's worth and its count of ones, or zeros."""
    for place in reversed(range(n.bit_length())):
        column = 1 << place
        blocks, rest = divmod(n + 1, 2 * column)
        ones = blocks * column + max(0, rest - column)
        if ones % 2:
            return column, ones
    return 0, 0


def _why_one_to_n(n: int) -> str:
    column, ones = _leftmost_odd_column(n)
    if not ones:
        return gettext("Every column is even, so no move wins.")
    return gettext(
        "The leftmost odd column is that of the {column}s, and the number of 1s in it is {ones}."
    ).format(column=column, ones=ones)


EXERCISES = [
    Value(
        id="06-five-ways",
        truth=lambda: [8, 9, 10, 11, 12, 1],
        fault=_fault_five_ways,
        praise=N_("No Nim position has exactly six winning moves, since six is even."),
    ),
    Function(
        id="06-count-dawson",
        cases=dawson_rows,
        truth=lambda rows: len(dawson_wins(rows)),
        why=_why_dawson,
        praise=N_("That includes the moves that raise a value."),
    ),
    Function(
        id="06-one-to-n",
        cases=lambda: [*range(1, 70), *range(2**59 - 4, 2**59 + 4), *range(10**18 - 3, 10**18 + 1)],
        truth=lambda n: _leftmost_odd_column(n)[1],
        why=_why_one_to_n,
        praise=N_("Every answer was odd or zero, as the theorem says."),
    ),
]
