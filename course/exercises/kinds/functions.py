"""Exercises whose answer is a function that returns a value or a move."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamelib import LOSS, Position
from gamelib.interface import gettext, join_sentences

from ..reasons import refutation
from ..values import same, show, type_fault
from .base import Case, ExerciseWithCases, LazyVerdict


@dataclass(kw_only=True)
class Function(ExerciseWithCases):
    """An exercise whose answer is a function that agrees with `truth` on every case.

    - `cases()` gives the cases, smallest first. Each is a tuple of arguments, or one argument.
    - `truth(*case)` is the right value, and `why(*case)` explains it.
    - `fault(value, *case)` is for when several values are right. It says what is wrong with one
      that differs from the truth, or returns None to accept it.
    - `id`, `praise` and `seconds` are as for every `Exercise`.

    An error in `cases`, `truth` or `why` is the author's, so checking raises it.

    >>> from course.exercises.checker import grade
    >>> wins = Function(
    ...     id="15-wins",
    ...     cases=lambda: range(20),
    ...     truth=lambda n: n % 4 != 0,
    ...     why=lambda n: "The multiples of 4 are lost.",
    ... )
    >>> grade(wins, lambda n: n % 4 > 0)
    ✓ Correct. All 20 cases pass.
    """

    why: Callable[..., str]
    fault: Callable[..., str | None] | None = None

    def attempt(self, answer: Any, case: Case, expected: Any) -> LazyVerdict | None:
        actual = self._call(answer, case)
        if same(actual, expected):
            return None
        why: Callable[[], str] = partial(self.why, *case)
        comparable = not (actual is None or expected is None or type_fault(actual, expected))
        if self.fault and comparable:
            fault = self.fault(actual, *case)
            if fault is None:
                return None
            why = partial(str, fault)
        return partial(self._mismatch, answer, case, expected, actual, why)


@dataclass(kw_only=True)
class Move(ExerciseWithCases):
    """An exercise whose answer is a function that returns any winning move, or None if none wins.

    - `cases()` gives the cases, smallest first. Each is a tuple of arguments, or one argument.
    - `truth(*case)` is one right answer.
    - `after(move, *case)` is the Position that a move leaves. For an illegal move it returns None,
      or raises TypeError, ValueError or LookupError.
    - `id`, `praise` and `seconds` are as for every `Exercise`.

    An error in `cases` or `truth` is the author's, so checking raises it.

    >>> from course.exercises.checker import grade
    >>> from gamelib import games
    >>> game = games.subtraction({1, 3})
    >>> take = Move(
    ...     id="15-take",
    ...     cases=lambda: range(10),
    ...     truth=lambda n: 1 if n % 2 else None,
    ...     after=lambda take, n: game(n - take) if take in (1, 3) and take <= n else None,
    ... )
    >>> grade(take, lambda n: min(n, 3) if n % 2 else None)
    ✓ Correct. All 10 cases pass.
    """

    after: Callable[..., Position | None]

    def attempt(self, answer: Any, case: Case, expected: Any) -> LazyVerdict | None:
        actual = self._call(answer, case)
        if same(actual, expected):
            return None
        left = self._position_after(actual, case)
        if left is not None and left.outcome() is LOSS:
            return None

        def why() -> str:
            if actual is None:
                message = gettext("There is a winning move here, such as {move}.")
                return message.format(move=show(expected))
            return join_sentences(
                gettext("That move is not legal.") if left is None else refutation(left),
                gettext("No move wins here, so return None.") if expected is None else "",
            )

        return partial(self._mismatch, answer, case, expected, actual, why)

    def _position_after(self, move: Any, case: Case) -> Position | None:
        try:
            return None if move is None else self.after(move, *deepcopy(case))
        except (TypeError, ValueError, LookupError):  # the value doesn't have the form of a move
            return None
