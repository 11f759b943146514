"""The call that submits a solution."""

import os
import re
from collections.abc import Callable
from numbers import Integral

from gamelib.interface import gettext

from ...learner import progress
from .. import catalogue
from ..api import ContestProblem
from ..errors import ProblemError
from .folders import suite_in
from .submission import as_solution
from .suite import Suite, SuiteSource, suite_of
from .trial import try_solution
from .verdict import JudgeVerdict


def judge(
    id: str | int | os.PathLike[str] | ContestProblem | SuiteSource,
    solution: Callable[[], object] | str | os.PathLike[str],
) -> JudgeVerdict:
    """Test a solution to a problem, small cases first. The verdict is true if it is accepted.

    `id` is a problem of the course or its id, a `Problem` of your own, or a folder that holds each
    NAME.in beside its NAME.out or NAME.ans. An id wins over a folder of that name: write "./1847".

    `solution` is a function that reads standard input and prints, the path of a .py, .cpp or .c
    file, or Python or C++ source. It runs in another process, with all your rights. If the problem
    has an id, an accepted solution is recorded in your progress.

    Raises ProblemError, a ValueError, if there can be no verdict: the id is unknown, a file can't
    be read, the tests are faulty, the compiler is missing or broken, or the disk is full.

    >>> verdict = judge("hdu1847", "for line in open(0): print('Kiki')")
    >>> verdict.status, verdict.input, verdict.expected, verdict.actual
    ('wrong answer', '3\\n', 'Cici\\n', 'Kiki\\n')
    """
    suite = suite_for(id)
    verdict = try_solution(suite, as_solution(solution))
    if verdict and suite.is_recorded:
        progress.record(suite.id)
    return verdict


def suite_for(given: object) -> Suite:
    """Return the tests of whatever `judge` takes as its first argument."""
    if isinstance(given, SuiteSource):
        return given._suite()
    if isinstance(given, ContestProblem):
        return suite_of(catalogue.load(given.id))
    if isinstance(given, os.PathLike) or (isinstance(given, str) and _means_a_folder(given)):
        return suite_in(given)
    if not isinstance(given, str | Integral):
        message = gettext(
            "judge needs a problem, an id or a folder first, and then the solution; got {type}."
        )
        raise ProblemError(message.format(type=type(given).__name__))
    return suite_of(catalogue.load(str(given)))


def _means_a_folder(text: str) -> bool:
    """An id may be typed with any punctuation, so "hdu/1847" is one unless that folder exists."""
    if re.match(r"[./\\~]|[A-Za-z]:[/\\]", text):
        return True
    has_slash, exists = "/" in text or "\\" in text, os.path.exists(text)
    return (has_slash and exists) or ((has_slash or exists) and not catalogue.matches(text))
