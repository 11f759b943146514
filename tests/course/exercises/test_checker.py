"""The checker names each sort of mistake, and survives whatever an answer does."""

import sys
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from course import check
from course.exercises import catalogue
from course.exercises.checker import grade
from course.exercises.kinds import Function
from course.learner import progress
from gamelib import WIN, Game

WINS = Function(
    id="99-wins",
    cases=lambda: [*range(12), 10**18],
    truth=lambda n: n % 4 != 0,
    why=lambda n: f"{n} leaves {n % 4}.",
)


def test_a_pass_is_recorded_and_a_failure_is_not(course, tmp_path, monkeypatch):
    course("start", tmp_path / "ann", "--no-launch")
    monkeypatch.chdir(tmp_path / "ann")
    assert not check("00-first-move", 1)
    assert progress.read(Path("progress.json")) == {}
    assert check("00-first-move", 3)
    assert list(progress.read(Path("progress.json"))) == ["00-first-move"]


def test_a_pass_that_is_not_recorded_says_so_once_and_is_still_a_pass(capsys):
    assert check("00-first-move", 3)
    assert capsys.readouterr().err.count("not recorded") == 1
    assert not check("00-first-move", 1)
    assert capsys.readouterr().err == ""


def test_a_pass_counts_its_cases():
    assert repr(grade(WINS, lambda n: n % 4 > 0)) == "✓ Correct. All 13 cases pass."
    assert repr(grade(replace(WINS, cases=lambda: [1]), bool)) == "✓ Correct. 1 case passes."


def test_an_unknown_id_is_a_verdict_that_suggests_the_nearest():
    real = catalogue.ids()[0][0]
    assert f"Did you mean {real!r}?" in repr(check(real + "x", 1))
    assert check(len, real).status == "unknown"


def only_dots(n):
    """A docstring is not an answer."""
    ...


def with_a_blank(n):
    return n % ... != 0


def not_implemented(n):
    raise NotImplementedError


@pytest.mark.parametrize(
    "starter", [only_dots, cache(only_dots), Game(only_dots), with_a_blank, not_implemented, ...]
)
def test_starters(starter):
    assert grade(WINS, starter).status == "not started"


def test_dots_left_above_an_answer_do_not_hide_it():
    def wins(n):
        ...
        return n % 3 != 0

    assert grade(WINS, wins).status == "wrong"


def test_a_wrong_answer_gets_its_smallest_case_and_the_reason():
    def wins(n):
        return n % 4 != 0 and n not in (6, 9)

    assert repr(grade(WINS, wins)).splitlines()[1:] == [
        "  call: wins(6)",
        "  expected: True",
        "  yours: False",
        "Why: 6 leaves 2.",
    ]


def test_printing_instead_of_returning():
    verdict = grade(WINS, lambda n: print(n % 4 != 0))
    assert verdict.status == "no return"
    assert "printed: False" in repr(verdict)


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (lambda n: n % 4, "!= 0"),
        (lambda n: WIN, "== WIN"),
        (lambda n: "False", "not a string"),
        (lambda: True, "parameters"),
        (True, "wants a function"),
    ],
)
def test_wrong_types(answer, advice):
    verdict = grade(WINS, answer)
    assert verdict.status == "wrong type"
    assert advice in repr(verdict)


def test_numpy_values_count_as_python_values():
    assert grade(WINS, lambda n: np.int64(n) % 4 != 0)


def test_an_error_shows_its_case_and_line():
    def wins(n):
        return [False, True, True, True][n]

    text = repr(grade(WINS, wins))
    assert "wins(4)" in text
    assert "IndexError: list index out of range" in text
    assert "line: return [False, True, True, True][n]" in text


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda n: sys.exit(), "SystemExit"),
        (lambda n: input(), "arrives as the arguments"),
        (lambda n: len([0] * n) % 4 != 0, "needs a formula"),
        (lambda n: count(), "more than 1,000,000 items"),
    ],
)
def test_other_errors(answer, words):
    verdict = grade(replace(WINS, seconds=30), answer)
    assert verdict.status == "error"
    assert words in repr(verdict)


def test_the_learners_text_stays_text():
    def raises(n):
        print("<i>")
        raise ValueError("<i>")

    for answer in (raises, lambda n: "<i>"):
        html = grade(WINS, answer)._repr_html_()
        assert "<i>" not in html
        assert "&lt;i&gt;" in html


def test_verdicts_hold_no_addresses():
    assert "0x" not in repr(grade(WINS, lambda n: object()))


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        (dict.fromkeys(range(9), 0), {**dict.fromkeys(range(8), 0), 8: 1}, "7: 0, 8: 1}"),
        ([0] * 99, [0] * 98 + [1], "entry 98 should be 0, and yours is 1"),
        ([0] * 99, [0] * 100, "99 entries, not 100"),
        (dict.fromkeys(range(99), 0), dict.fromkeys(range(98), 0), "yours is missing"),
        (set(range(99)), set(range(100)), "99 should not be there"),
    ],
)
def test_a_difference_shows_however_long_the_answer(right, wrong, words):
    assert words in repr(grade(replace(WINS, truth=lambda n: right), lambda n: wrong))
