"""The exercise whose answer is the rule of a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamelib.interface import N_, gettext, parts_of

from ..inspection import rule_of
from ..values import in_order, noun, show
from ..verdict import ExerciseVerdict
from .base import Case, ExerciseWithCases, LazyVerdict


@dataclass(kw_only=True)
class Rule(ExerciseWithCases):
    """An exercise whose answer is a rule or a Game with the right options, in any order.

    - `cases()` gives the states, smallest first. Each is a tuple of arguments, or one argument.
    - `truth` is the right rule, or a Game.
    - `why(*case)` reminds the learner what the rules allow there.
    - `id`, `praise` and `seconds` are as for every `Exercise`.

    An error in `cases`, `truth` or `why` is the author's, so checking raises it.

    >>> from course.exercises.checker import grade
    >>> nim = Rule(
    ...     id="15-nim",
    ...     cases=lambda: range(10),
    ...     truth=lambda n: range(n),
    ...     why=lambda n: "A move may take the whole heap.",
    ... )
    >>> grade(nim, lambda n: range(1, n))
    ✗ Not yet. Your rule misses the move to 0.
      call: answer(1)
      expected: [0]
      yours: []
    Why: A move may take the whole heap.
    """

    why: Callable[..., str]

    def _call(self, function: Callable[..., Any], case: Case) -> Any:
        return super()._call(rule_of(function), case)

    def misfit(self, answer: Any) -> str | None:
        return super().misfit(rule_of(answer))

    def attempt(self, answer: Any, case: Case, expected: Any) -> LazyVerdict | None:
        actual = self._call(answer, case)
        if fault := _fault_in_types(actual, expected):
            facts = (*self.locate(answer, case), (N_("yours"), show(actual)))
            return partial(ExerciseVerdict, "wrong type", fault, facts)
        right, given = set(expected or ()), set(actual or ())
        if right == given:
            return None
        facts = self._comparison(answer, case, in_order(right), in_order(given))
        if actual is None:
            message = gettext(
                "Your rule gave no options, and there are some here. Is a yield missing?"
            )
            return lambda: ExerciseVerdict("no return", message, facts, self.why(*case))
        if given - right:
            message = gettext("Your rule allows a move to {option}: not legal.")
        else:
            message = gettext("Your rule misses the move to {option}.")
        message = message.format(option=show(in_order(given - right or right - given)[0]))
        return lambda: ExerciseVerdict("wrong", message, facts, self.why(*case))


def _fault_in_types(options: Any, expected: Any) -> str | None:
    if options is None:
        return None
    if not isinstance(options, list | set | frozenset):
        message = gettext("A rule yields each option, and yours returned {kind}. Use yield.")
        return message.format(kind=noun(options))
    if any(isinstance(option, list | set | dict) for option in options):
        return gettext("A position must be hashable: yield tuples, not lists or sets.")
    if _has_float(options) and not _has_float(expected or ()):
        return gettext("Your rule yields a float. Divide with //, because / makes a float.")
    return None


def _has_float(states: Iterable[Any]) -> bool:
    parts = (part for state in states for part in parts_of(state))
    return any(type(x) is float or (type(x) is tuple and _has_float(x)) for x in parts)
