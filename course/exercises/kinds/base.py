"""What the kinds of exercise share."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gamelib.interface import N_, gettext, ngettext

from ..inspection import returns_a_value, rule_of
from ..values import first_difference, is_shortened, noun, plain, show, type_fault
from ..verdict import ExerciseVerdict, Facts

Case = tuple[Any, ...]
# A call that makes a verdict. Explaining a failure may search a game, so the checker makes the
# call after the learner's time has stopped being counted.
LazyVerdict = Callable[[], ExerciseVerdict]


@dataclass(kw_only=True)
class Exercise(ABC):
    """Something to check.

    `id` names a pass in the learner's progress; in a lesson, it starts with the lesson's number.
    `praise` follows "Correct.", and is translated when it is shown. `seconds` is the processor time
    that an answer may use on all the cases together.
    """

    id: str
    praise: str = ""
    seconds: float = 3.0

    @property
    @abstractmethod
    def trials(self) -> list[tuple[Case, Any]]:
        """Each case with its expected value, smallest first."""

    @abstractmethod
    def attempt(self, answer: Any, case: Case, expected: Any) -> LazyVerdict | None:
        """Try the answer on one case, and return None if it passes."""

    def misfit(self, answer: Any) -> str | None:
        """Say why the answer can't be tried at all, or return None if it can."""
        return None

    def locate(self, answer: Any, case: Case) -> Facts:
        """Return the facts that name the case in a verdict."""
        return ()

    def summary(self) -> str:
        """Say what a right answer has passed."""
        return ""


@dataclass(kw_only=True)
class ExerciseWithCases(Exercise):
    """An exercise whose answer is a function. A case is a tuple of arguments, or one argument."""

    cases: Callable[[], Iterable[Any]] | Iterable[Any]
    truth: Callable[..., Any]

    @cached_property
    def trials(self) -> list[tuple[Case, Any]]:
        given = self.cases() if callable(self.cases) else self.cases
        cases = [case if type(case) is tuple else (case,) for case in given]
        if not cases:
            raise ValueError(gettext("The exercise {id!r} has no cases.").format(id=self.id))
        return [(case, self._call(self.truth, case)) for case in cases]

    def _call(self, function: Callable[..., Any], case: Case) -> Any:
        return plain(function(*deepcopy(case)))

    def misfit(self, answer: Any) -> str | None:
        if not callable(answer):
            return gettext(
                "This exercise wants a function, not {kind}. "
                "Give check the function's name, with no brackets after it."
            ).format(kind=noun(answer))
        case = self.trials[0][0]
        try:
            inspect.signature(answer).bind(*case)
        except TypeError:
            message = gettext("Your function must take the starter's parameters, as in {call}.")
            return message.format(call=_call_text(answer, case))
        except ValueError:  # a built-in with no signature
            pass
        return None

    def locate(self, answer: Any, case: Case) -> Facts:
        return ((N_("call"), _call_text(answer, case)),)

    def summary(self) -> str:
        count = len(self.trials)
        message = ngettext("{count:,} case passes.", "All {count:,} cases pass.", count)
        return message.format(count=count)

    def _comparison(self, answer: Any, case: Case, expected: Any, actual: Any) -> Facts:
        values = ((N_("expected"), show(expected)), (N_("yours"), show(actual)))
        return (*self.locate(answer, case), *values)

    def _mismatch(
        self, answer: Any, case: Case, expected: Any, actual: Any, why: Callable[[], str]
    ) -> ExerciseVerdict:
        facts = self._comparison(answer, case, expected, actual)
        none_is_an_answer = any(value is None for _, value in self.trials)
        if actual is None and not (none_is_an_answer and returns_a_value(answer)):
            message = gettext(
                "Your function gave None. Is a return missing on this path? Printing is not enough."
            )
            return ExerciseVerdict("no return", message, facts, why())
        if fault := type_fault(actual, expected):
            return ExerciseVerdict("wrong type", fault, facts)
        may_be_hidden = is_shortened(actual) or is_shortened(expected)
        if may_be_hidden and (difference := first_difference(actual, expected)):
            facts += ((N_("difference"), difference),)
        message = gettext("Here is the smallest case that fails.")
        return ExerciseVerdict("wrong", message, facts, why())


def _call_text(answer: Any, case: Case) -> str:
    """Write the call as Python, such as `wins(3, 4)`."""
    name = getattr(rule_of(answer), "__name__", "answer").replace("<lambda>", "answer")
    return f"{name}({', '.join(map(show, case))})"
