"""Try an answer on an exercise's cases, and name the first thing that goes wrong."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from gamelib.interface import N_, gettext, join_sentences

from ..guard import CapturedOutput, OutOfTime, guarded
from ..learner import progress
from . import catalogue
from .inspection import failing_line, has_blank, is_empty
from .kinds.base import Exercise, LazyVerdict
from .verdict import ExerciseVerdict

_ADVICE: dict[type[BaseException], str] = {
    RecursionError: N_(
        "The recursion has no base case, or goes too deep: a loop has no such limit."
    ),
    MemoryError: N_("It ran out of memory. A list grows without end, or the case needs a formula."),
    NameError: N_("Check the spelling, and that you have run the cells above."),
}


def check(exercise_id: str | Exercise, answer: object) -> ExerciseVerdict:
    """Check an answer to an exercise, and record a pass in the learner's folder.

    `exercise_id` is the id in the lesson's starter code, or a `Value`, `Function`, `Move` or `Rule`
    of your own, from `course.exercises.kinds`. `answer` is the value, function or rule that the
    exercise asks for. Put the call on a cell's last line, so that the verdict is shown. The verdict
    is true for a pass, and its `.status` names the kind of failure.

    No answer makes this raise, so Run All goes on. An unknown id, an error in the answer and an
    answer that runs too long are all verdicts. If a pass can't be recorded, a message on standard
    error says why.

    Raises ValueError if an exercise of your own has one of the course's ids, or has no cases. An
    error in its own functions, such as `truth`, is raised too.

    >>> check("00-first-move", ...).status
    'not started'
    >>> check("00-winning-take", lambda n: 1 if n else None)
    ✗ Not yet. Here is the smallest case that fails.
      call: answer(2)
      expected: 2
      yours: 1
    Why: Your move leaves 1, and the opponent wins by moving to 0.
    """
    exercise = _meant_by(exercise_id)
    if exercise is None:
        return ExerciseVerdict("unknown", _why_unknown(exercise_id))
    verdict = grade(exercise, answer)
    if verdict:
        progress.record(exercise.id)
    return verdict


def _meant_by(given: object) -> Exercise | None:
    if not isinstance(given, Exercise):
        return catalogue.find(given) if isinstance(given, str) else None
    is_ours = isinstance(given.id, str) and catalogue.find(given.id) is given
    if not is_ours and (fault := catalogue.fault_in_own_id(given.id)):
        raise ValueError(fault)
    return given


def grade(exercise: Exercise, answer: Any) -> ExerciseVerdict:
    """Return the verdict, recording nothing."""
    if is_empty(answer):
        return _not_started()
    if misfit := exercise.misfit(answer):
        return ExerciseVerdict("wrong type", misfit)
    verdict = _run(exercise, answer)
    return _not_started() if not verdict and has_blank(answer) else verdict


def _not_started() -> ExerciseVerdict:
    message = gettext("Replace each ... with your answer, then run the cell again.")
    return ExerciseVerdict("not started", message)


def _run(exercise: Exercise, answer: Any) -> ExerciseVerdict:
    trials, printed = exercise.trials, CapturedOutput()
    case = trials[0][0]

    def first_failure() -> LazyVerdict | None:
        nonlocal case
        for case, expected in trials:
            printed.text = ""
            if failure := exercise.attempt(answer, case, expected):
                return failure
        return None

    try:
        with printed.capturing():
            failure = guarded(first_failure, exercise.seconds)
    except KeyboardInterrupt:
        raise
    except NotImplementedError:
        return _not_started()
    except OutOfTime:
        message = gettext(
            "Your code was still running, so it was stopped. Look for a loop that never ends. "
            "If the case is large, look for a method that does less work."
        )
        verdict = ExerciseVerdict("time-out", message, exercise.locate(answer, case))
    except BaseException as error:  # exit() included
        facts = (*exercise.locate(answer, case), (N_("error"), _describe(error)))
        if line := failing_line(error, answer):
            facts += ((N_("line"), line),)
        advice = _ADVICE.get(type(error), N_("Here is where."))
        verdict = ExerciseVerdict("error", gettext(advice), facts)
    else:
        if failure is None:
            praise = exercise.praise and gettext(exercise.praise)
            return ExerciseVerdict("passed", join_sentences(exercise.summary(), praise))
        verdict = failure()
    if printed.text.strip():
        verdict = replace(verdict, _facts=(*verdict._facts, (N_("printed"), printed.excerpt())))
    return verdict


def _describe(error: BaseException) -> str:
    try:
        message = str(error)[:300]
    except Exception:  # such as a KeyError for an int too long to print
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def _why_unknown(exercise_id: object) -> str:
    if not isinstance(exercise_id, str):
        return gettext(
            'The id comes first, in quotes: check("03-nim-move", answer). For homework, the '
            "exercise itself comes first. A problem goes to judge, not to check."
        )
    known = [name for names in catalogue.ids().values() for name in names]
    if nearest := get_close_matches(exercise_id, known, n=1):
        message = gettext("No exercise is called {id!r}. Did you mean {nearest!r}?")
        return message.format(id=exercise_id[:80], nearest=nearest[0])
    return gettext("No exercise is called {id!r}.").format(id=exercise_id[:80])
