"""The exercise whose answer is one value, which the learner works out by hand.

Its verdicts say where an answer is wrong and why, and never show the right value.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from gamelib.interface import N_, gettext, join_sentences, ngettext

from ..values import frozen, in_order, noun, plain, same, show, type_fault
from ..verdict import ExerciseVerdict
from .base import Case, Exercise, LazyVerdict


@dataclass(kw_only=True)
class Value(Exercise):
    """An exercise whose answer is a value equal to `truth()`.

    - `why(x)` explains a mistake, and should not state the right value. For a list or dict, `x` is
      the first index or key that is wrong. For a set, it is the learner's smallest wrong member.
      For anything else, it is the learner's answer.
    - `fault(answer)` is for when several answers are right. It says what is wrong with one that
      differs from the truth, or returns None to accept it. If the truth is a set, so is `answer`.
    - `id`, `praise` and `seconds` are as for every `Exercise`.

    An error in `truth` is the author's, so checking raises it.

    >>> from course.exercises.checker import grade
    >>> losses = Value(
    ...     id="15-losses",
    ...     truth=lambda: {0, 4, 8},
    ...     why=lambda n: f"From {n} you can move to a multiple of 4.",
    ... )
    >>> grade(losses, {0, 5})
    ✗ Not yet. Here is your smallest item that does not belong.
      item: 5
    Why: From 5 you can move to a multiple of 4.
    """

    truth: Callable[[], Any]
    why: Callable[[Any], str] | None = None
    fault: Callable[[Any], str | None] | None = None

    @cached_property
    def trials(self) -> list[tuple[Case, Any]]:
        return [((), plain(self.truth()))]

    def attempt(self, answer: Any, case: Case, expected: Any) -> LazyVerdict | None:
        actual = plain(answer)
        yours = ((N_("yours"), show(actual)),)
        if same(actual, expected):
            return None
        if actual is None:
            message = gettext("The answer should be {kind}, and yours is None.")
            return partial(ExerciseVerdict, "no return", message.format(kind=noun(expected)))
        if fault := type_fault(actual, expected):
            return partial(ExerciseVerdict, "wrong type", fault, yours)
        if isinstance(expected, set | frozenset) and isinstance(actual, list | tuple):
            actual = set(frozen(actual))
        if self.fault:
            fault = self.fault(actual)
            if fault is None:
                return None
            message = gettext("That one doesn't work.")
            return partial(ExerciseVerdict, "wrong", message, yours, fault)
        if isinstance(expected, set | frozenset):
            return lambda: self._wrong_set(frozen(actual), frozen(expected))
        if isinstance(expected, list):
            return partial(self._wrong_entry, dict(enumerate(actual)), dict(enumerate(expected)))
        if isinstance(expected, dict):
            return partial(self._wrong_entry, actual, expected)
        message = gettext("That is not the value.")
        return lambda: ExerciseVerdict("wrong", message, yours, self._explain(actual))

    def _explain(self, mistake: Any) -> str:
        return self.why(mistake) if self.why else ""

    def _wrong_entry(self, actual: dict[Any, Any], expected: dict[Any, Any]) -> ExerciseVerdict:
        for key, value in expected.items():
            if key not in actual or not same(actual[key], value):
                yours = show(actual[key]) if key in actual else gettext("missing")
                facts = ((N_("entry"), show(key)), (N_("yours"), yours))
                if fault := type_fault(actual.get(key), value):
                    return ExerciseVerdict("wrong type", fault, facts)
                message = gettext("Here is the first entry that fails.")
                return ExerciseVerdict("wrong", message, facts, self._explain(key))
        message = ngettext(
            "There should be {count} entry, not {yours}.",
            "There should be {count} entries, not {yours}.",
            len(expected),
        )
        return ExerciseVerdict("wrong", message.format(count=len(expected), yours=len(actual)))

    def _wrong_set(self, actual: frozenset[Any], expected: frozenset[Any]) -> ExerciseVerdict:
        if actual <= expected:
            count = len(expected - actual)
            message = ngettext(
                "Your set has nothing wrong in it, but it needs {count} more item.",
                "Your set has nothing wrong in it, but it needs {count} more items.",
                count,
            )
            return ExerciseVerdict("wrong", message.format(count=count))
        item = in_order(actual - expected)[0]
        facts = ((N_("item"), show(item)),)
        if fault := type_fault(item, next(iter(expected), None)):
            message = join_sentences(gettext("Look at each item."), fault)
            return ExerciseVerdict("wrong type", message, facts)
        try:
            reason = self._explain(item)
        except Exception:  # the learner's item may not be a position at all
            reason = gettext("That is not one of the positions in question.")
        message = gettext("Here is your smallest item that does not belong.")
        return ExerciseVerdict("wrong", message, facts, reason)
