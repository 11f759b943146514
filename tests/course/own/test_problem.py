"""Stress testing against a problem of your own."""

import itertools
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from course import Problem, judge
from course.learner import progress
from course.problems.errors import ProblemError
from course.problems.judging import cpp
from gamelib import WIN, cases, games
from gamelib.engine.limits import progress as bars

NIM = {
    "cases": cases.heaps(3, 3),
    "write": lambda heaps: f"{len(heaps)}\n{' '.join(map(str, heaps))}\n",
    "answer": lambda heaps: "First" if games.nim(*heaps).outcome() is WIN else "Second",
}
ECHO = {"cases": [1, 2], "write": str, "answer": str}
CPP = """#include <cstdio>
int main() {
    int n, heap, total = 0;
    for (std::scanf("%d", &n); n-- && std::scanf("%d", &heap);) total ^= heap;
    std::puts(total ? "First" : "Second");
}
"""


@pytest.fixture(autouse=True)
def recorded(monkeypatch):
    ids = []
    monkeypatch.setattr(progress, "record", ids.append)
    return ids


def test_cpp_is_compiled_once_and_its_pass_is_recorded(monkeypatch, recorded):
    compiled, compile = [], cpp._compile
    monkeypatch.setattr(cpp, "_compile", lambda *given: compiled.append(1) or compile(*given))
    Path("nim.cpp").write_text(CPP)
    verdict = judge(Problem(id="作业 1", **NIM), "nim.cpp")
    assert repr(verdict) == "作业 1: accepted\nAll 19 cases are right."
    assert (compiled, recorded) == ([1], ["作业 1"])


def test_the_first_failing_case_is_shown(recorded):
    def parity_of_the_total():
        input()
        print("First" if sum(map(int, input().split())) % 2 else "Second")

    verdict = judge(Problem(id="hw1", **NIM), parity_of_the_total)
    assert (verdict.input, verdict.expected, verdict.actual) == ("1\n2\n", "First\n", "Second\n")
    assert verdict.status == "wrong answer" and "number 2 of 19" in verdict.summary
    assert recorded == []


def test_without_an_id_nothing_is_recorded(recorded):
    assert judge(Problem(**ECHO), "print(input())")
    assert recorded == []


@pytest.mark.parametrize(
    ("source", "status"),
    [("while 1: pass", "time limit"), ("1 / 0", "runtime error"), ("n = ...", "not attempted")],
)
def test_the_other_verdicts(source, status):
    assert judge(Problem(**ECHO, seconds=1), source).status == status


def test_cases_may_be_lists_from_a_generator_and_may_be_changed():
    problem = Problem(
        cases=([n, 0] for n in (1, 2)),
        write=lambda pair: f"{pair.pop()} {pair.pop()}",
        answer=lambda pair: np.int64(pair.pop(0)),
    )
    for _ in range(2):
        assert judge(problem, "print(input().split()[1])")


@pytest.mark.parametrize("name", ["write", "answer"])
@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda n: str(1 // (2 - n)), "case 2.*ZeroDivisionError"),
        (lambda n: open("missing"), "case 1.*FileNotFoundError"),  # noqa: SIM115
        (lambda a, b: "", "as one argument. TypeError"),
        (lambda n: sys.exit(), "SystemExit"),
        (lambda n: None, "returned None"),
        (lambda n: WIN, "must return a string"),
    ],
)
def test_a_fault_in_the_problem_is_not_blamed_on_the_solution(name, function, cause):
    with pytest.raises(ProblemError, match=f"in the problem.*`{name}`.*{cause}"):
        judge(Problem(**ECHO | {name: function}), "print(input())")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        *(
            ({"id": id}, "belongs to the course")
            for id in ("hdu1847", "HDU 1847", "1847", "poj2505", "00-first-move")
        ),
        *(({"id": id}, "An id is a string") for id in ("", " hw1", "a\nb", 7, "x" * 101)),
        ({"cases": []}, "is empty"),
        ({"cases": 5}, "must be a list"),
        ({"cases": {1, 2}}, "smallest first"),
        ({"cases": itertools.count()}, "too many"),
        ({"write": "{n}"}, "`write` must be a function"),
        ({"statement": None}, "must be a string"),
        ({"seconds": 0}, "whole number"),
    ],
)
def test_a_bad_argument_is_named(change, cause):
    with pytest.raises(ProblemError, match=cause):
        Problem(**ECHO | change)


def test_the_statement_is_drawn_as_text():
    problem = Problem(id="<i>", statement="\n  One <b> `n`.\n  \n  Two.\n", **ECHO)
    assert repr(problem) == "<i>\n\nOne <b> `n`.\n\nTwo.\n\nExample input:\n1\n\nExample output:\n1"
    html = problem._repr_html_()
    assert "One &lt;b&gt; <code>n</code>." in html and "<i>" not in html


def test_a_long_run_shows_its_progress(monkeypatch):
    drawn = []
    monkeypatch.setenv("GAMELIB_PROGRESS", "1")
    monkeypatch.setattr(bars, "DELAY", 0)
    monkeypatch.setattr(bars, "_REFRESH", 0)
    monkeypatch.setattr(bars.Progress, "_draw_in_terminal", lambda bar, done: drawn.append(done))
    judge(Problem(**ECHO), "print(input())")
    assert drawn == [1, 2]


def test_a_problem_can_be_made_and_drawn_without_the_judges_processes():
    code = (
        "import sys, threading; sys.modules.update(psutil=None, yaml=None)\n"
        "from course import Problem\n"
        "repr(Problem(id='hw1', cases=[1], write=str, answer=str))\n"
        "assert 'course.problems.judging.process' not in sys.modules\n"
        "assert threading.active_count() == 1"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
