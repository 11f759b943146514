"""Exercises for lesson 7: freedom."""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import WIN, Game, Position, games
from gamelib.interface import N_, gettext, ngettext

from ..kinds import Function, Move
from ..reasons import why_outcome

_SEARCHABLE = 30


def _pairs() -> list[tuple[int, int]]:
    small = [(a, b) for b in range(1, 31) for a in range(1, b + 1)]
    large = [(1, 10**18), (7, 10**18), (10**18, 10**18)]
    a, b = 1, 2
    while b <= 10**18:  # Fibonacci neighbours, which defeat floating point
        if a >= 10**17:
            large += [(a, b), (b - a, b)]
        a, b = b, a + b
    random = Random(7)
    large += [(random.randrange(10**17, 10**18), 10**18) for _ in range(20)]
    return small + large


def _euclid_move(a: int, b: int) -> int | None:
    moves = games.euclid(a, b).winning_moves()
    return int(moves[0].state[1]) if moves else None


def _after(left: int, a: int, b: int) -> Position | None:
    legal = type(left) is int and 0 <= left < b and (b - left) % a == 0
    return games.euclid(a, left) if legal else None


@Game
def _queue(heaps: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if heaps:
        yield heaps[1:]
        for left in range(1, heaps[0]):
            yield (left, *heaps[1:])


def _queues() -> list[list[int]]:
    small = [list(heaps) for count in range(1, 6) for heaps in product((1, 2, 3), repeat=count)]
    large = [[1] * ones + [10**18, 1, 10**17] for ones in (0, 1, 2, 99, 100)]
    return [*sorted(small, key=sum), [1] * 99, [1] * 100, *large]


def _queue_wins(heaps: list[int]) -> bool:
    """Backward induction, heap by heap. A heap above 1 can hand the rest to either player."""
    wins = False
    for heap in reversed(heaps):
        wins = heap > 1 or not wins
    return wins


def _why_queue(heaps: list[int]) -> str:
    if sum(heaps) <= _SEARCHABLE:
        return why_outcome(_queue(tuple(heaps)))
    forced = next((i for i, heap in enumerate(heaps) if heap > 1), len(heaps))
    if forced == len(heaps):
        return ngettext(
            "There is {count} move, which is forced, and it wins.",
            "All {count} moves are forced, and the last one wins.",
            forced,
        ).format(count=forced)
    return gettext(
        "The number of forced moves is {count}. Whoever moves next has a choice, and wins."
    ).format(count=forced)


EXERCISES = [
    Move(
        id="07-euclid-move",
        cases=_pairs,
        truth=_euclid_move,
        after=_after,
        praise=N_("There is never a second winning move: only one move leaves a P position."),
    ),
    Function(
        id="07-queue",
        cases=_queues,
        truth=lambda heaps: (
            _queue(tuple(heaps)).outcome() is WIN
            if sum(heaps) <= _SEARCHABLE
            else _queue_wins(heaps)
        ),
        why=_why_queue,
        praise=N_("The first player with a choice wins, and the later heaps never matter."),
    ),
]
