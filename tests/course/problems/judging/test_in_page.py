"""The judge of the browser edition, which runs a solution in its own process."""

import builtins
import os
import sys

import pytest

from course import Problem, judge
from course.problems.errors import ProblemError
from course.problems.judging import in_page

DOUBLE = Problem(cases=range(1, 4), write=str, answer=lambda n: 2 * n, seconds=1)


@pytest.fixture(autouse=True)
def in_the_page(monkeypatch):
    monkeypatch.setattr(in_page, "IS_NEEDED", True)
    monkeypatch.setattr("subprocess.Popen", None)


def state():
    streams = sys.stdin, sys.stdout, sys.stderr, [os.fstat(n).st_ino for n in range(3)]
    return streams, builtins.input, sys.path[:], sys.modules["__main__"], sys.getrecursionlimit()


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("print(2 * int(input()))", "accepted"),
        ("print(2 * int(open(0).read()))", "accepted"),
        ("import os\nos.write(1, b'%d' % (2 * int(os.read(0, 9))))", "accepted"),
        ("import sys\nprint(2 * int(sys.stdin.buffer.read()))\nsys.stdout.close()", "accepted"),
        (
            "import sys\nsys.setrecursionlimit(999)\nprint(2 * int(input()))\nsys.exit()",
            "accepted",
        ),
        ("print(2)", "wrong answer"),
        ("input()\ninput()", "runtime error"),
        ("import sys\nprint(2 * int(input()))\nsys.exit(3)", "runtime error"),
        ("while True:\n    try: pass\n    except BaseException: pass", "time limit"),
        ("for _ in range(10**4): print('x' * 1000)", "wrong answer"),
    ],
)
def test_verdicts_leave_the_kernel_as_it_was(source, status):
    before = state()
    verdict = judge(DOUBLE, source)
    assert verdict.status == status, verdict
    assert ("In a browser" in repr(verdict)) == (status in ("runtime error", "time limit"))
    assert state() == before


def test_each_run_starts_with_fresh_globals():
    seen = []

    def solution():
        seen.append(int(input()))
        print(2 * sum(seen))

    assert judge(DOUBLE, solution) and seen == []


def test_cpp_is_told_how_to_install_the_course():
    with pytest.raises(ProblemError, match="python3 run.py"):
        judge(DOUBLE, "#include <cstdio>\nint main() {}")
