"""Moves after which the same player moves again."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from .text import brief


@dataclass(slots=True, unsafe_hash=True, repr=False)
class Again:
    """An option that keeps the turn. Only `again` builds one."""

    option: Any

    def __repr__(self) -> str:
        return f"again({brief(self.option)})"


def again(option: Hashable) -> Hashable:
    """Mark an option of a ScoreGame, so that the player who moves to it also moves next.

    >>> from gamelib import ScoreGame
    >>> @ScoreGame
    ... def boxes(n):
    ...     if n:
    ...         yield 1, again(n - 1)
    >>> boxes(3).lead()
    3
    """
    return Again(option)
