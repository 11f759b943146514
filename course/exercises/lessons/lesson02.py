"""Exercises for lesson 2: mex and the SG recursion."""

from collections.abc import Iterator

from gamelib import Game, Position, games
from gamelib.interface import N_

from ..kinds import Function, Move, Value
from ..reasons import hint_grundy, why_grundy

_ARROWS = {"F": "", "E": "F", "D": "E", "C": "EF", "B": "CD", "A": "BCF"}
_TAKE = games.subtraction({1, 3, 4})


@Game
def _token(node: str) -> Iterator[str]:
    yield from _ARROWS[node]


@Game
def _at_most_half(n: int) -> Iterator[int]:
    for take in range(1, n // 2 + 1):
        yield n - take


@Game
def divide(n: int) -> Iterator[int]:
    if n > 0:
        yield from (n // 2, n // 3, n // 6)


def _balance(n: int, k: int) -> tuple[int, int] | None:
    move = (_TAKE(n) + games.nim(k)).best_move()
    if move is None or move.grundy() != 0:
        return None
    return move.parts[0].state, move.parts[1].state


def _after(left: tuple[int, int], n: int, k: int) -> Position | None:
    heap, nim_heap = left
    if type(heap) is not int or type(nim_heap) is not int or min(left) < 0:
        return None
    legal = (heap == n and nim_heap < k) or (nim_heap == k and n - heap in (1, 3, 4))
    return _TAKE(heap) + games.nim(nim_heap) if legal else None


EXERCISES = [
    Value(
        id="02-by-hand",
        truth=lambda: {node: _token(node).grundy() for node in _ARROWS},
        why=lambda node: hint_grundy(_token(node)),
        praise=N_("Did you notice that the move from B to C raises the value?"),
    ),
    Function(
        id="02-at-most-half",
        cases=lambda: [*range(41), 127, 255, 299, 300],
        truth=lambda n: _at_most_half(n).grundy(),
        why=lambda n: why_grundy(_at_most_half(n)),
        praise=N_("Print the first twenty values: there is a pattern to find."),
    ),
    Function(
        id="02-divide",
        cases=lambda: [*range(100), 1000, 5000, 10**17, 3**37, 2**59, 10**18],
        truth=lambda n: divide(n).grundy(),
        why=lambda n: why_grundy(divide(n)),
        praise=N_("You solved about a thousand positions, and skipped the rest."),
    ),
    Move(
        id="02-balance",
        cases=lambda: [
            *sorted(((n, k) for n in range(15) for k in range(6)), key=sum),
            *((n, k) for n in (96, 100) for k in (0, 1, 2, 3, 10**18)),
        ],
        truth=_balance,
        after=_after,
        praise=N_("You have just played two games at once, perfectly."),
    ),
]
