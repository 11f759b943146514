"""`check` on an exercise that is not the course's."""

from dataclasses import replace

import pytest

from course import check
from course.exercises import catalogue
from course.exercises.kinds import Function
from course.learner import progress
from gamelib import cases

TOTAL = Function(
    id="hw1-sum", cases=cases.heaps(2, 3), truth=lambda *a: sum(a), why=lambda *a: "Add."
)


@pytest.fixture(autouse=True)
def recorded(monkeypatch):
    ids = []
    monkeypatch.setattr(progress, "record", ids.append)
    return ids


def test_it_gets_the_usual_feedback_and_only_a_pass_is_recorded(recorded):
    assert check(TOTAL, ...).status == "not started"
    wrong = repr(check(TOTAL, lambda *heaps: max(heaps)))
    assert "answer(1, 1)" in wrong and "Why: Add." in wrong and recorded == []
    assert check(TOTAL, lambda *heaps: sum(heaps))
    assert recorded == ["hw1-sum"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "00-first-move"}, "belongs to the course"),
        ({"id": "hdu1847"}, "belongs to the course"),
        ({"id": None}, "An id is a string"),
        ({"cases": []}, "has no cases"),
    ],
)
def test_a_fault_of_the_author_is_raised(change, cause, recorded):
    with pytest.raises(ValueError, match=cause):
        check(replace(TOTAL, **change), lambda *heaps: sum(heaps))
    assert recorded == []


def test_one_of_ours_may_be_passed_whole():
    assert check(catalogue.find("00-first-move"), ...).status == "not started"
