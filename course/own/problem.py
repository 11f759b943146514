"""A problem of your own: its cases, and how to write and answer each."""

import os
import traceback
from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import islice
from numbers import Integral
from pathlib import Path
from typing import Any

from gamelib.interface import brief, gettext, ngettext

from .. import markup
from ..exercises.catalogue import fault_in_own_id
from ..problems.errors import ProblemError
from ..problems.judging.suite import SECONDS, Suite, SuiteSource
from ..problems.judging.verdict import shortened
from . import package

MOST_CASES = 1_000_000
MOST_SECONDS = 3600


class Problem(SuiteSource):
    """A problem of your own, for `judge`. At the end of a cell, it draws its statement.

    - `cases` are values of any kind, smallest first. The solution is run once for each, in order.
    - `write(case)` returns a whole input, as a string.
    - `answer(case)` returns the right output, as a string or an int.
    - `id` names an accepted solution in the learner's progress. Without one, nothing is recorded.
    - `statement` is plain text. Blank lines separate paragraphs, and `backticks` mark code.
    - `seconds` is the processor time that a solution may use on one case.

    Raises ProblemError, a ValueError, if the id is one of the course's, or there are no cases or
    over a million. `judge` and `save` raise it if `write` or `answer` fails.

    >>> from course import judge
    >>> take = Problem(
    ...     id="hw1",
    ...     cases=range(10),
    ...     write=lambda n: f"{n}\\n",
    ...     answer=lambda n: "First" if n % 4 else "Second",
    ... )
    >>> verdict = judge(take, "print('First' if int(input()) else 'Second')")
    >>> verdict.status, verdict.input, verdict.expected
    ('wrong answer', '4\\n', 'Second\\n')
    """

    def __init__(
        self,
        id: str | None = None,
        *,
        cases: Iterable[Any] | Callable[[], Iterable[Any]],
        write: Callable[[Any], str],
        answer: Callable[[Any], str | int],
        statement: str = "",
        seconds: int = SECONDS,
    ) -> None:
        if id is not None and (fault := fault_in_own_id(id)):
            raise ProblemError(fault)
        for name, function in (("write", write), ("answer", answer)):
            if not callable(function):
                message = gettext("`{name}` must be a function that takes one case; got {value}.")
                raise ProblemError(message.format(name=name, value=brief(function)))
        if not isinstance(statement, str):
            message = gettext("`statement` must be a string; got {value}.")
            raise ProblemError(message.format(value=brief(statement)))
        if not (isinstance(seconds, int) and 1 <= seconds <= MOST_SECONDS):
            message = gettext("`seconds` must be a whole number from 1 to {most:,}; got {value}.")
            raise ProblemError(message.format(most=MOST_SECONDS, value=brief(seconds)))
        self._id, self._cases, self._seconds = id, _listed(cases), seconds
        self._write, self._answer, self._statement = write, answer, statement

    @property
    def id(self) -> str | None:
        """The id, or None."""
        return self._id

    def save(self, folder: str | os.PathLike[str]) -> Path:
        """Write an ICPC problem package, print what a setter must still add, and return its path.

        `folder` must be new, empty, or an earlier package to which nothing has been done since.

        Raises ProblemError, a ValueError, if it is not, or if there are over 10,000 cases, and
        OSError if the files can't be written.

        >>> from tempfile import TemporaryDirectory
        >>> double = Problem(cases=range(3), write=str, answer=lambda n: 2 * n)
        >>> with TemporaryDirectory() as place:  # doctest: +ELLIPSIS
        ...     sorted(path.name for path in double.save(place).iterdir())
        Saved 3 tests in ...
        ['data', 'problem.yaml', 'problem_statement']
        """
        if not os.fspath(folder).strip():
            raise ProblemError(gettext("The name of the folder is empty."))
        if len(self._cases) > package.MOST_TESTS:
            message = gettext("A package may have {most:,} cases, and this problem has {count:,}.")
            raise ProblemError(message.format(most=package.MOST_TESTS, count=len(self._cases)))
        path = Path(os.path.expanduser(folder))
        tests = ((self._input(place), self._output(place)) for place in range(len(self._cases)))
        print(package.save(path, self._id or path.resolve().name, self._paragraphs(), tests))
        return path

    @property
    def _name(self) -> str:
        return self._id or gettext("your problem")

    def _suite(self) -> Suite:
        count = len(self._cases)
        # The suite's cases are places in our list, because a user's cases need not be hashable.
        return Suite(
            self._name,
            self._seconds,
            tests=lambda full_size: ([(place,)] for place in range(count)),
            input_of=lambda cases: self._input(*cases[0]),
            expected_for=lambda cases: self._output(*cases[0]),
            say_passed=lambda passed: ngettext(
                "The {count:,} case is right.", "All {count:,} cases are right.", passed
            ).format(count=passed),
            say_failed=lambda case: gettext(
                "This is the first case that fails: number {number:,} of {count:,}."
            ).format(number=case[0] + 1, count=count),
            count=count,
            is_recorded=self._id is not None,
        )

    def _input(self, place: int) -> str:
        return self._text("write", self._write, self._cases[place])

    def _output(self, place: int) -> str:
        return self._text("answer", self._answer, self._cases[place])

    def _text(self, name: str, function: Callable[[Any], object], case: Any) -> str:
        """Return what `write` or `answer` gives for a case, as whole lines."""
        try:
            value = function(deepcopy(case))  # it may change a list, for example by sorting it
            text = str(value).encode().decode()  # fails on what a file can't hold
        except (Exception, SystemExit) as error:
            message = gettext(
                "The fault is in the problem, not in a solution: its `{name}` failed on the case "
                "{case}, which it receives as one argument. {error}"
            )
            said = traceback.format_exception_only(error)[-1].strip()
            raise ProblemError(message.format(name=name, case=brief(case), error=said)) from error
        if not isinstance(value, str | Integral):
            message = gettext(
                "The fault is in the problem, not in a solution: its `{name}` must return a "
                "string or an int, and for the case {case} it returned {value}."
            )
            raise ProblemError(message.format(name=name, case=brief(case), value=brief(value)))
        return text.replace("\r\n", "\n").removesuffix("\n") + "\n"

    def _paragraphs(self) -> list[str]:
        lines = "\n".join(line.strip() for line in self._statement.splitlines())
        return [text.strip() for text in lines.split("\n\n") if text.strip()]

    def _example(self) -> dict[str, str]:
        return {
            gettext("Example input"): shortened(self._input(0)),
            gettext("Example output"): shortened(self._output(0)),
        }

    def __repr__(self) -> str:
        example = [markup.under(heading, text) for heading, text in self._example().items()]
        return "\n\n".join([self._name, *self._paragraphs(), *example])

    def _repr_html_(self) -> str:
        body = [*map(markup.paragraph, self._paragraphs()), markup.panes(self._example())]
        return markup.card("#4c78a8", self._name, "".join(body))


def _listed(cases: Iterable[Any] | Callable[[], Iterable[Any]]) -> list[Any]:
    given = cases() if callable(cases) else cases
    if not isinstance(given, Iterable) or isinstance(given, str | set | frozenset):
        message = gettext("`cases` must be a list or a range, smallest first; got {value}.")
        raise ProblemError(message.format(value=brief(given)))
    found = list(islice(given, MOST_CASES + 1))
    if not found:
        raise ProblemError(gettext("`cases` is empty. A problem needs at least one case."))
    if len(found) > MOST_CASES:
        message = gettext("`cases` has over {most:,} cases, which is too many to run.")
        raise ProblemError(message.format(most=MOST_CASES))
    return found
