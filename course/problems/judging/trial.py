"""Try a solution on each test in turn, and narrow a failure down to one case."""

import re
import signal
import tempfile
import time
from bisect import bisect_left
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gamelib.interface import N_, Progress, gettext, join_sentences, ngettext

from ..errors import ProblemError
from ..spec import Case
from . import in_page, process
from .comparison import first_wrong_line, format_hint, hidden_difference, lines
from .solution import CompileError, Solution
from .suite import Suite
from .verdict import JudgeVerdict, Status

_SPARE_DISK = 2**24  # bytes that must be free before a failure is blamed on the solution
_STOPS: dict[process.Limit, tuple[Status, str]] = {
    "time": ("time limit", N_("Your solution was stopped at the limit of {seconds} s.")),
    "memory": ("runtime error", N_("Your solution was stopped for using over 1 GB of memory.")),
    "output": ("wrong answer", N_("Your solution was stopped for printing far too much output.")),
    "processes": (
        "runtime error",
        N_("Your solution was stopped for starting too many processes."),
    ),
}


class _FailedTest(NamedTuple):
    cases: list[Case]
    verdict: JudgeVerdict


def try_solution(suite: Suite, solution: Solution) -> JudgeVerdict:
    """Return the verdict on `solution`, or raise ProblemError if the computer is at fault."""
    try:
        with tempfile.TemporaryDirectory(
            prefix="course-judge-", ignore_cleanup_errors=True
        ) as name:
            verdict = _verdict_in(Path(name), suite, solution)
    except OSError as error:
        message = gettext(
            "The judge could not work in its temporary folder, so your solution was not judged: "
            "{cause}. Free some disk space, or set TMPDIR to another folder."
        )
        raise ProblemError(message.format(cause=error.strerror or error)) from None
    if not verdict and solution.is_starter(compiles=verdict.status != "compile error"):
        advice = gettext("Replace each `...` with your own code, then judge it again.")
        return JudgeVerdict("not attempted", suite.id, advice)
    notes = [*verdict.notes, *suite.notes, *solution.notes]
    if in_page.IS_NEEDED and verdict.status in ("time limit", "runtime error"):
        notes.append(in_page.limits_note())
    return replace(verdict, notes=tuple(notes))


def _verdict_in(folder: Path, suite: Suite, solution: Solution) -> JudgeVerdict:
    started = time.time()
    try:
        verdict = _Trial(suite, solution, folder).verdict()
    except CompileError as error:
        summary = gettext("It does not compile.")
        verdict = JudgeVerdict("compile error", suite.id, summary, error=str(error))
    finally:
        process.kill_detached(folder, started)
    if not verdict:
        # A program's output is lost on a full disk. Unlike asking, writing also meets any quota.
        (folder / ".spare").write_bytes(bytes(_SPARE_DISK))
    if verdict.status in ("compile error", "runtime error"):
        solution.check_tools(folder)
    return verdict


class _Trial:
    def __init__(self, suite: Suite, solution: Solution, folder: Path) -> None:
        self._suite, self._solution, self._folder = suite, solution, folder
        self._command = solution.build(folder)

    def verdict(self) -> JudgeVerdict:
        suite = self._suite
        passed: set[Case] = set()
        with Progress(gettext("Judging"), suite.count) as bar:
            for cases in suite.tests(self._solution.is_fast):
                if failure := self._try(cases):
                    return self._report(self._narrow(failure))
                passed.update(cases)
                if suite.count:
                    bar.update(len(passed))
        return JudgeVerdict("accepted", suite.id, suite.say_passed(len(passed)))

    def _try(self, cases: list[Case], seconds: int | None = None) -> _FailedTest | None:
        suite = self._suite
        text, expected = suite.input_of(cases), suite.expected_for(cases)
        limit = suite.seconds + suite.seconds_per_mb * ((len(text) + len(expected)) >> 20)
        size = len(expected.encode())
        if in_page.IS_NEEDED:
            ended = in_page.run(self._command[-1], text, self._folder, seconds or limit, size)
        else:
            ended = process.run(self._command, text, self._folder, seconds or limit, None, size)
        error = self._solution.take_traceback(self._folder)
        status: Status
        if ended.stopped_for:
            status, summary = _STOPS[ended.stopped_for]
            summary = gettext(summary).format(seconds=limit)
        elif ended.code:
            status, summary = "runtime error", _describe_exit(ended.code)
            error = error or ended.stderr
        elif first_wrong_line(expected, ended.stdout) is None:
            return None
        elif error:  # Python exits with code 0 after an exception in a thread
            status = "runtime error"
            summary = gettext("A thread of your solution ended with an error.")
        else:  # if it printed nothing, standard error may say why
            status, summary = "wrong answer", ""
            error = "" if ended.stdout.strip() else ended.stderr
        error = re.sub(r" at 0x[0-9a-fA-F]+", "", error.replace(str(self._folder), "."))
        verdict = JudgeVerdict(status, suite.id, summary, text, expected, ended.stdout, error)
        return _FailedTest(cases, verdict)

    def _narrow(self, failure: _FailedTest) -> _FailedTest:
        """Return the first case that fails alone, or else a short run of cases that fails."""
        cases, verdict = failure
        if len(cases) == 1:
            smaller = [] if verdict.status == "time limit" else self._suite.skipped_before(cases[0])
            return next(filter(None, (self._try([case]) for case in smaller)), failure)
        if verdict.status == "wrong answer":
            # Most answers have equally many lines, so the first wrong line points at the case.
            wrong = first_wrong_line(verdict.expected, verdict.actual)
            first = (wrong.place if wrong else 0) * len(cases) // len(list(lines(verdict.expected)))
            if first < len(cases) and (alone := self._try([cases[first]])):
                return alone

        # Looking for a slow case takes several runs, so each gets only part of the limit.
        slow = verdict.status == "time limit"
        seconds = max(1, self._suite.seconds // 5) if slow else None

        def fails(some: list[Case]) -> bool:
            return self._try(some, seconds) is not None

        end = 1  # the least number of cases, from the first, that fail together
        if not fails(cases[:1]):
            end = bisect_left(range(len(cases)), True, lo=2, key=lambda n: fails(cases[:n]))
        if alone := self._try([cases[end - 1]]):
            return alone
        if slow:
            return failure
        length = bisect_left(range(end), True, lo=1, key=lambda n: fails(cases[end - n : end]))
        return self._try(cases[end - length : end]) or failure

    def _report(self, failure: _FailedTest) -> JudgeVerdict:
        cases, verdict = failure
        notes = []
        if len(cases) == 1:
            where = self._suite.say_failed(cases[0])
            if verdict.status == "wrong answer" and not verdict.summary:
                outputs = verdict.expected, verdict.actual
                notes.append(hidden_difference(*outputs))
                notes.append(format_hint(*outputs) or self._suite.explain(cases[0]))
        elif verdict.status == "time limit":
            where = ngettext(
                "This {count} case is too slow. Is any work done repeatedly?",
                "These {count} cases are too slow together. Is any work done repeatedly?",
                len(cases),
            ).format(count=len(cases))
        else:
            where = gettext(
                "It fails on these cases together, though not on the last one alone. Does it "
                "read every case, and start each one afresh?"
            )
        summary = join_sentences(verdict.summary, where)
        return replace(verdict, summary=summary, notes=tuple(filter(None, notes)))


def _describe_exit(code: int) -> str:
    if code > 0:
        return gettext("Your solution ended with an error (exit code {code}).").format(code=code)
    if code == -signal.SIGSEGV:
        return gettext(
            "Your solution crashed (SIGSEGV: an index out of range, or recursion that is too deep)."
        )
    if code == -signal.SIGFPE:
        return gettext("Your solution crashed (SIGFPE: a division by zero).")
    name = next((known.name for known in signal.Signals if known == -code), -code)
    return gettext("Your solution crashed (signal {name}).").format(name=name)
