"""Every verdict, every form of Python solution, and solutions that misbehave."""

import errno
import os
import pickle
import re
import subprocess
import sys
import time
from dataclasses import replace
from functools import cache
from pathlib import Path

import nbformat
import psutil
import pytest
from nbclient import NotebookClient

from course import judge
from course.learner import progress
from course.problems import commands
from course.problems.catalogue import load
from course.problems.errors import ProblemError
from course.problems.judging import process
from course.problems.judging.submission import as_solution
from course.problems.judging.suite import suite_of
from course.problems.judging.trial import try_solution

CARDS = 'import sys\nfor n in map(int, sys.stdin):\n    print("Kiki" if n % 3 else "Cici")\n'


def hurried(source):
    """Judge a solution to hdu1847 with a short time limit."""
    return try_solution(replace(suite_of(load("hdu1847")), seconds=1), as_solution(source))


def before_each_answer(line):
    return CARDS.replace("    print", f"    {line}\n    print")


def test_an_accepted_solution_is_recorded_and_a_wrong_one_is_not(monkeypatch):
    recorded = []
    monkeypatch.setattr(progress, "record", recorded.append)
    assert not judge("1847", CARDS.replace("3", "2"))
    assert recorded == []
    assert judge("1847", CARDS)
    assert recorded == ["hdu1847"]


def test_a_wrong_answer_shows_the_smallest_case_and_the_missed_move():
    verdict = judge("hdu1847", CARDS.replace("n % 3", "n % 3 and n < 8"))
    assert verdict.status == "wrong answer"
    assert (verdict.input, verdict.expected, verdict.actual) == ("8\n", "Kiki\n", "Cici\n")
    for view in (repr(verdict), verdict._repr_html_()):
        assert re.search("take [28] from a heap of 8", view)


def test_a_numbered_case_is_shown_alone():
    source = """
        for case in range(1, int(input()) + 1):
            input()
            boxes = input().split()
            print(f"Case {case}:", "Alice" if set(boxes) != {"0"} else "Bob")
    """
    verdict = judge("hdu3389", source)
    assert (verdict.input, verdict.expected) == ("1\n1\n1\n", "Case 1: Bob\n")
    assert "has no move, and loses" in repr(verdict)


def test_state_kept_between_cases_is_shown_with_the_cases_it_needs():
    source = "total = 0\n" + before_each_answer("n = total = total + n")
    verdict = judge("hdu1847", source)
    assert (verdict.status, verdict.input) == ("wrong answer", "1\n2\n")
    assert "afresh" in repr(verdict)


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        (CARDS.replace("Kiki", "kiki"), "capitals"),
        (CARDS.replace("print", "str"), "printed nothing"),
        (before_each_answer("print('n is', n)"), "exactly one line"),
    ],
)
def test_a_mistake_in_printing_is_named(source, hint):
    verdict = judge("hdu1847", source)
    assert verdict.status == "wrong answer" and hint in repr(verdict)


def test_spaces_at_the_ends_of_lines_and_debugging_output_are_forgiven():
    source = before_each_answer("print(n, file=sys.stderr)").replace('"Cici")', '"Cici", " \\r")')
    assert judge("hdu1847", source + "print()\nsys.exit(0)\n")


def test_a_runtime_error_shows_its_case_and_line_but_no_path():
    verdict = judge("hdu1847", before_each_answer("[0][n // 40]"))
    assert (verdict.status, verdict.input) == ("runtime error", "40\n")
    assert "line 3: [0][n // 40]\n    IndexError" in repr(verdict)
    assert "course-judge" not in repr(verdict)


def test_right_answers_with_a_failing_exit_code_are_a_runtime_error():
    assert judge("hdu1847", CARDS + "sys.exit(3)").status == "runtime error"


def test_a_syntax_error_is_a_compile_error():
    verdict = judge("hdu1847", "import sys\nfor line in sys.stdin\n    print(1)\n")
    assert verdict.status == "compile error" and "line 2" in repr(verdict)


def test_output_stays_text():
    verdict = judge("hdu1847", r"print('<script>\x1b[2J')")
    assert "<script>" not in verdict._repr_html_()
    assert "\x1b" not in repr(verdict)


@pytest.mark.parametrize("source", ["while True: pass", "import time; time.sleep(1000)"])
def test_a_solution_that_never_ends_is_stopped(source):
    verdict = hurried(source)
    assert (verdict.status, verdict.input) == ("time limit", "1\n")


def test_the_slow_case_is_found():
    verdict = hurried(before_each_answer("while n == 199: pass"))
    assert (verdict.status, verdict.input) == ("time limit", "199\n")


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_stopped(stream):
    verdict = judge("hdu1847", f"import sys\nwhile True: print('x' * 9999, file=sys.{stream})")
    assert not verdict and "too much output" in repr(verdict)
    assert len(repr(verdict)) < 3000


def test_a_memory_hog_is_stopped(monkeypatch):
    monkeypatch.setattr(process, "MEMORY", 100 * 2**20)
    verdict = judge("hdu1847", "import time\nhog = b'x' * 2**28\ntime.sleep(1000)")
    assert verdict.status == "runtime error" and "memory" in repr(verdict)


@pytest.mark.parametrize("detached", [False, True])
@pytest.mark.parametrize("ending", ["", "while True: pass"])
def test_child_processes_are_stopped_too(detached, ending, tmp_path):
    record = tmp_path / "pid"
    hurried(f"""
        import subprocess, sys
        command = [sys.executable, "-c", "import time; time.sleep(100)"]
        child = subprocess.Popen(command, start_new_session={detached})
        with open({str(record)!r}, "w") as file:
            file.write(str(child.pid))
        {ending}
    """)
    pid, deadline = int(record.read_text(encoding="utf-8")), time.monotonic() + 20
    while is_alive(pid):
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gives no notice")
def test_terminating_the_command_stops_the_solution(tmp_path):
    record, path = tmp_path / "pid", tmp_path / "slow.py"
    source = f"import os, time\nopen({str(record)!r}, 'w').write(str(os.getpid()))\ntime.sleep(99)"
    path.write_text(source, encoding="utf-8")
    command = subprocess.Popen([sys.executable, "-m", "course", "judge", "1847", path])
    while not (record.exists() and record.stat().st_size):
        assert command.poll() is None
        time.sleep(0.05)
    command.terminate()
    command.wait()
    assert not is_alive(int(record.read_text(encoding="utf-8")))


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_starter_is_not_a_failure():
    def wins(n): ...

    def solution():
        for line in sys.stdin:
            print("Kiki" if wins(int(line)) else "Cici")

    for starter in (solution, ..., "...", CARDS.replace("n % 3", "not ...")):
        verdict = judge("hdu1847", starter)
        assert not verdict and verdict.status == "not attempted"


def test_dots_in_finished_code_do_not_hide_a_wrong_answer():
    source = "x: tuple[int, ...]\ntry:\n    print('...')\nexcept EOFError:\n    ...\n"
    assert judge("hdu1847", source).status == "wrong answer"


def test_what_can_not_be_judged_is_explained():
    numbers = (n for n in range(3))
    for solution, cause in [
        (lambda n: n % 3, "no arguments"),
        (None, "without calling it"),
        ("absent.py", "Can't read absent.py"),
        (lambda: next(numbers), "can't be sent"),
    ]:
        with pytest.raises(ProblemError, match=cause):
            judge("hdu1847", solution)


def test_functions_from_a_notebook_travel_with_their_helpers():
    cells = [
        """
import sys
from functools import cache
from sys import stdin
from course import judge
from course.learner import progress
from gamelib import WIN, Game

POWERS = [2**k for k in range(10)]

@cache
def wins(n):
    return any(not wins(n - p) for p in reversed(POWERS) if p <= n)

@Game
def cards(n):
    return [n - p for p in POWERS if p <= n]
""",
        """
def by_cache():
    for word in open(0).read().split():
        print("Kiki" if wins(int(word)) else "Cici")
    exit()

def by_game():
    for line in stdin:
        print("Kiki" if cards(int(line)).outcome() == WIN else "Cici")

def by_input():
    while True:
        print("Kiki" if wins(int(input())) else "Cici")

def starter():
    ...

print([judge(1847, f).status for f in (by_cache, by_game, starter)])
print(judge(1847, by_input))
""",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    NotebookClient(notebook, timeout=600, startup_timeout=300).execute()
    printed = "".join(out.text for out in notebook.cells[1].outputs if out.name == "stdout")
    assert printed.startswith("['accepted', 'accepted', 'not attempted']\nhdu1847: runtime error")
    assert 'in by_input: print("Kiki"' in printed and "EOFError" in printed
    assert "ipykernel" not in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "gbk"])
def test_the_command_accepts_a_file_with_its_own_helper(encoding, tmp_path, capsys):
    (tmp_path / "helper.py").write_text("THREE = 3\n", encoding="utf-8")
    path = tmp_path / "我的 解.py"
    source = "# 上一步是必胜态\nfrom helper import THREE\n" + CARDS.replace("3", "THREE")
    path.write_text(source, encoding=encoding, newline="\r\n")
    assert commands.judge("HDU 1847", str(path)) == 0
    assert "accepted" in capsys.readouterr().out
    assert {path.name for path in tmp_path.iterdir()} == {"home", "helper.py", path.name}


def test_the_command_exits_1_when_wrong_and_2_when_it_can_not_judge(tmp_path, capsys):
    for name in ("wrong.py", "Main.java"):
        (tmp_path / name).write_text("print('Cici')", encoding="utf-8")
    assert commands.judge("1847", tmp_path / "wrong.py") == 1
    assert "Input:\n    1\n" in capsys.readouterr().out
    for id, name in [("1847", "Main.java"), ("1847", "absent.py"), ("9", "wrong.py")]:
        assert commands.judge(id, tmp_path / name) == 2
        out, err = capsys.readouterr()
        assert out == "" and err.count("\n") == 1


def test_a_long_failing_input_is_saved_whole(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    path = tmp_path / "short.py"
    source = """
for _ in range(int(input())):
    rows = [input().split() for _ in range(int(input().split()[0]))]
    print("Alice" if rows[:50][-1][-1] == "1" else "Bob")
"""
    path.write_text(source, encoding="utf-8")
    assert commands.judge("hdu4642", path) == 1
    saved = Path(capsys.readouterr().out.split("The whole input is in ")[1].strip())
    assert len(saved.read_text(encoding="utf-8").splitlines()) == 102


@pytest.mark.parametrize(
    ("first_lines", "encoding"),
    [
        ("# coding: latin-1", "latin-1"),
        ("# Étienne\n# -*- coding: cp850 -*-", "cp850"),
        ("# coding: latin-1", "utf-8-sig"),  # saved again by an editor, which added the mark
        ("# coding: utf-8", "gbk"),
        ("# coding: no-such-name", "utf-8"),
    ],
)
def test_a_source_is_read_as_its_coding_line_says_if_it_can_be(first_lines, encoding, tmp_path):
    source = f'{first_lines}\nassert "Bézout" == "B\\xe9zout"\n{CARDS}'
    (tmp_path / "cards.py").write_text(source, encoding=encoding)
    assert judge("hdu1847", tmp_path / "cards.py")


def test_a_solution_accepted_in_the_terminal_is_recorded(course, tmp_path, monkeypatch):
    (tmp_path / "mine" / ".course").mkdir(parents=True)
    (tmp_path / "mine" / ".course" / "lessons.json").write_text('{"version": 1, "lessons": {}}')
    monkeypatch.chdir(tmp_path / "mine")
    Path("wrong.py").write_text(CARDS.replace("3", "2"))
    Path("right.py").write_text(CARDS)
    assert course("judge", "1847", "wrong.py")[0] == 1 and not Path("progress.json").exists()
    assert course("judge", "1847", "right.py")[::2] == (0, "")
    assert list(progress.read(Path("progress.json"))) == ["hdu1847"]

    monkeypatch.chdir(tmp_path)
    code, _, err = course("judge", "1847", "mine/right.py")
    assert code == 0 and "not recorded" in err


def in_a_thread(body):
    return (
        f"import sys, threading\ndef main():\n    {body}\nthreading.Thread(target=main).start()\n"
    )


def test_an_exception_in_a_thread_is_a_runtime_error():
    verdict = judge("hdu1847", in_a_thread("print(input() % 3)"))
    assert (verdict.status, verdict.input) == ("runtime error", "1\n")
    assert "line 3: print(input() % 3)\n    TypeError" in repr(verdict)


def test_an_exception_in_a_thread_is_shown_when_another_waits_for_it():
    verdict = hurried(in_a_thread("1 / 0") + "threading.Event().wait()")
    assert verdict.status == "time limit" and "ZeroDivisionError" in repr(verdict)


def test_right_answers_are_accepted_though_a_thread_then_fails():
    assert judge(1847, in_a_thread('while True: print("Kiki" if int(input()) % 3 else "Cici")'))


def test_standard_error_is_shown_if_nothing_else_was_printed():
    assert "to the wrong stream" in repr(
        judge(1847, "import os; os.write(2, b'to the wrong stream')")
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets Python have so large a stack")
@pytest.mark.skipif((3, 12) <= sys.version_info < (3, 14), reason="these Pythons cap the C depth")
def test_a_deep_recursion_has_the_stack_and_the_limit_that_it_needs():
    def solution():
        depth = cache(lambda n: n and 1 + depth(n - 1))
        assert depth(100_000) == 100_000  # each call through `cache` also uses the C stack
        for line in sys.stdin:
            print("Kiki" if int(line) % 3 else "Cici")

    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(10**6)
    try:
        verdict = judge("hdu1847", solution)
    finally:
        sys.setrecursionlimit(usual)
    assert verdict, verdict


@pytest.mark.parametrize(
    "finished",
    [
        "def debug(*values): ...\ndebug(1)",
        'def debug(*values):\n    """Silenced."""\n    ...',
        "def nothing(*values): ...\ndebug = print if False else nothing",
        "debug = lambda *values: ...",
        "class Log:\n    def add(self, text): ...\nLog().add(1)",
        "def first(values, start=...):\n    return start is ...",
        "if True:\n    ...\nelse:\n    x = 1",
    ],
)
def test_dots_that_do_nothing_on_purpose_are_not_a_blank(finished):
    assert judge("hdu1847", f"{finished}\nprint('Cici')").status == "wrong answer"


@pytest.mark.parametrize(
    "starter",
    [
        "def solve(): ...\nsolve()",
        "def value(n): ...\nprint(*map(value, [1]))",
        "for line in open(0):\n    ...\nprint('Cici')",
        "print('Kiki' if 1 == ... else 'Cici')",
    ],
)
def test_dots_in_place_of_code_are_a_blank(starter):
    assert judge("hdu1847", starter).status == "not attempted"


def test_a_line_break_that_a_plain_string_put_inside_quotes_is_explained():
    assert 'r"""' in repr(judge("hdu1847", """import sys\nsys.stdout.write("Kiki\n")"""))
    assert 'r"""' not in repr(judge("hdu1847", "# don't\nprint('Kiki'"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a private mount")
@pytest.mark.parametrize("kilobytes", [4, 8])
def test_a_full_disk_is_not_the_solutions_fault(kilobytes, tmp_path):
    (tmp_path / "small").mkdir()
    (tmp_path / "cards.py").write_text(CARDS)
    mount = f"mount -t tmpfs -o size={kilobytes}k none small"
    if subprocess.run(f"unshare -rm {mount}", shell=True, capture_output=True).returncode:
        pytest.skip("this system allows no private mounts")
    script = f'{mount} && TMPDIR=$PWD/small "$0" -m course judge 1847 cards.py'
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, sys.executable], capture_output=True
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"No space left" in done.stderr


def test_a_failure_is_not_reported_if_the_disk_has_no_room(monkeypatch):
    write = Path.write_bytes

    def write_little(path, data):
        if len(data) > 10**6:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_little)
    assert judge("hdu1847", CARDS)
    with pytest.raises(ProblemError, match="not judged: No space left"):
        judge("hdu1847", "print('Cici')")


def test_the_judge_works_without_psutil():
    script = f"""
import sys
sys.modules["psutil"] = None
from dataclasses import replace
from course.problems.judging.api import as_solution, catalogue, suite_of, try_solution
suite = suite_of(catalogue.load(1847))
print(try_solution(suite, as_solution({CARDS!r})).status)
print(try_solution(replace(suite, seconds=0.2), as_solution("while True: pass")).status)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed == "accepted\ntime limit\n"


def test_a_verdict_survives_pickling():
    verdict = judge("hdu1847", "print('Cici')")
    assert pickle.loads(pickle.dumps(verdict)) == verdict
