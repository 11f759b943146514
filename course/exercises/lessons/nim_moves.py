"""Moves written as (heap number, counters taken), in normal or misère Nim."""

from gamelib import Game, Position


def winning_take(nim: Game, heaps: list[int]) -> tuple[int, int] | None:
    """Return a winning move, or None if there is none."""
    for move in nim(*heaps).winning_moves():
        for i, part in enumerate(move.parts):
            if part.state != heaps[i]:
                return i, heaps[i] - part.state
    return None


def after_take(nim: Game, move: tuple[int, int], heaps: list[int]) -> Position | None:
    """Return the position that a move leaves, or None if it is illegal."""
    i, take = move
    if type(take) is not int or i not in range(len(heaps)) or not 1 <= take <= heaps[i]:
        return None
    return nim(*heaps[:i], heaps[i] - take, *heaps[i + 1 :])
