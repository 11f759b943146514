"""An answer is held to its limits, whether or not a thread can start."""

import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from itertools import count
from pathlib import Path

import pytest

from course.exercises.checker import grade
from course.exercises.kinds import Function
from course.guard import limits

WINS = Function(
    id="99-wins",
    cases=lambda: [*range(12), 10**18],
    truth=lambda n: n % 4 != 0,
    why=lambda n: f"{n} leaves {n % 4}.",
)
QUICK = replace(WINS, seconds=0.15)


@pytest.fixture(autouse=True, params=["threads", "no threads"])
def threads(request, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    if request.param == "no threads":
        monkeypatch.setattr(threading.Thread, "start", refuse)


def hooks():
    """Return everything that the guard changes while an answer runs."""
    tools = [sys.monitoring.get_tool(i) for i in range(6)] if sys.version_info >= (3, 12) else []
    watchdogs = [thread for thread in threading.enumerate() if thread.name == "course.check"]
    return sys.gettrace(), sys.stdout, sys.stderr, input, tools, watchdogs


def spins(n):
    while True:
        pass


def floods(n):
    while True:
        print("again " * 50)


def dozes(n):
    while True:
        time.sleep(0.01)


def swallows(n):
    while True:
        try:
            spins(n)
        except BaseException:
            continue


def swallows_at_every_level(n):
    while True:
        try:
            while True:
                try:
                    swallows(n)
                except BaseException:
                    n += 1
        except BaseException:
            pass


def swallows_and_guesses(n):
    try:
        spins(n)
    except BaseException:
        return n % 4 != 0


def swallows_without_a_call(n):
    while True:
        try:
            while True:
                continue
        except BaseException:
            continue


def swallows_without_a_loop(n, depth=60):
    if depth:
        try:
            swallows_without_a_loop(n, depth - 1)
        finally:
            swallows_without_a_loop(n, depth - 1)


def loops_in_a_generator(n):
    return any(k < 0 for k in count())


def loops_in_a_built_in(n):
    return any(map(lambda k: k < 0, count()))  # noqa: C417


def squares(n):
    n = 3
    while True:
        n *= n


@pytest.mark.parametrize(
    "answer",
    [
        spins,
        floods,
        dozes,
        squares,
        loops_in_a_generator,
        loops_in_a_built_in,
        swallows,
        swallows_at_every_level,
        swallows_and_guesses,
        swallows_without_a_call,
        swallows_without_a_loop,
    ],
)
def test_endless_answers_time_out_and_leave_nothing_behind(answer, capsys):
    before = hooks()
    verdict = grade(QUICK, answer)
    assert verdict.status == "time-out"
    assert len(repr(verdict)) < 1200
    assert capsys.readouterr().out == ""
    assert hooks() == before
    assert grade(WINS, WINS.truth)


def test_a_slow_method_is_stopped_at_the_large_case():
    def wins(n):
        while n >= 4:
            n -= 4
        return n != 0

    assert f"wins({10**18})" in repr(grade(QUICK, wins))


def test_waiting_for_the_processor_is_not_charged():
    def wins(n):
        time.sleep(1.2 if n == 0 else 0)
        return n % 4 != 0

    assert grade(replace(WINS, seconds=1), wins)


@pytest.mark.parametrize("measured_by", ["psutil", "/proc"])
def test_a_growing_list_is_stopped(measured_by, monkeypatch):
    if measured_by == "psutil":
        pytest.importorskip("psutil")
    elif Path("/proc/self/statm").exists():
        monkeypatch.setitem(sys.modules, "psutil", None)
    else:
        pytest.skip("without psutil, memory is measured only on Linux")

    def wins(n):
        hoard = []
        while True:
            hoard.append(str(len(hoard)) * 20)

    monkeypatch.setattr(limits, "MEMORY", 20 << 20)
    assert "out of memory" in repr(grade(replace(WINS, seconds=30), wins))


def test_an_answer_that_is_stopped_can_clean_up():
    cleaned = []

    def wins(n):
        try:
            for _ in count():
                pass
        finally:
            for step in range(3):
                cleaned.append(abs(step))

    assert grade(QUICK, wins).status == "time-out"
    assert cleaned == [0, 1, 2]


def test_an_endless_answer_gets_its_seconds_and_little_more():
    began = time.process_time()
    assert grade(replace(WINS, seconds=0.5), spins).status == "time-out"
    assert 0.5 <= time.process_time() - began < 2


def test_an_interrupt_stops_the_cell_and_leaves_nothing_behind():
    def wins(n):
        raise KeyboardInterrupt

    before = hooks()
    with pytest.raises(KeyboardInterrupt):
        grade(WINS, wins)
    assert hooks() == before


@pytest.mark.parametrize("extra_depth", range(6))
def test_a_recursion_with_no_base_case_is_named(extra_depth):
    def bottomless(n):
        return not bottomless(n - 1)

    def wins(n, depth=extra_depth):
        return any(map(wins, [n], [depth - 1])) if depth else bottomless(n)

    text = repr(grade(WINS, wins))
    assert "base case" in text and "printed" not in text


def test_an_answer_that_survives_a_full_stack_is_still_stopped():
    def wins(n):
        with suppress(RecursionError):
            wins_by_recursion(n)
        spins(n)

    def wins_by_recursion(n):
        return not wins_by_recursion(n - 1)

    assert grade(QUICK, wins).status == "time-out"


def test_importing_is_not_charged(tmp_path, monkeypatch):
    (tmp_path / "slow_to_import.py").write_text(
        "from time import process_time\n"
        "began = process_time()\n"
        "while process_time() < began + 0.8: pass\n"
    )
    monkeypatch.syspath_prepend(tmp_path)

    def wins(n):
        import_module("slow_to_import")
        return n % 4 != 0

    assert grade(replace(WINS, seconds=0.4), wins)
    del sys.modules["slow_to_import"]


def test_compiling_is_not_charged():
    numba = pytest.importorskip("numba")
    seconds = 0.4

    def wins(n):
        """Compile afresh on the first case, until that has taken twice the limit."""
        began = time.process_time()
        while n == 0 and time.process_time() < began + 2 * seconds:
            numba.njit(lambda n: n + 1)(n)
        return n % 4 != 0

    assert grade(replace(WINS, seconds=seconds), wins)
