"""The feedback of the lessons' own exercises. tests/lessons tries the notebooks' answers."""

import re

import pytest

from course import check
from course.exercises import catalogue
from course.exercises.kinds import Function, Rule
from gamelib import games

EXERCISES = [catalogue.find(id) for ids in catalogue.ids().values() for id in ids]


@pytest.mark.parametrize(
    "exercise",
    [exercise for exercise in EXERCISES if isinstance(exercise, Function | Rule)],
    ids=lambda exercise: exercise.id,
)
def test_small_and_large_cases_have_a_reason_with_every_field_filled(exercise):
    cases = [case for case, _ in exercise.trials]
    for case in [*cases[:40], cases[-1]]:
        reason = exercise.why(*case)
        assert reason.endswith(".") and not re.search(r"\{[a-z]", reason), reason


@pytest.mark.parametrize("take", [1, 2])
def test_the_first_exercise_invites_a_wrong_answer_and_keeps_the_right_one_back(take):
    numbers = re.findall(r"\d+", repr(check("00-first-move", take)))
    assert numbers == [str(take), str(31 - take)]


def test_no_losing_move_in_nim_is_answered_with_the_winning_one():
    for move in games.nim(9, 12, 7).moves():
        left = tuple(part.state for part in move.parts)
        if left != (9, 12, 5):
            text = repr(check("03-by-hand", left))
            assert "Why: " in text and not re.search(r"9\D+12\D+5\b", text)


@pytest.mark.parametrize(
    ("id", "key", "wrong"),
    [
        ("02-by-hand", "D", 7),
        ("02-by-hand", "C", 7),
        ("02-by-hand", "A", 7),
        ("04-by-hand", "row of 6", 9),
        ("04-by-hand", "sum", 12),
        ("12-by-hand", 0, 7),
        ("12-by-hand", 2, 7),
    ],
)
def test_a_wrong_entry_is_not_told_its_value(id, key, wrong):
    answer = catalogue.find(id).truth()
    right, answer[key] = answer[key], wrong
    text = repr(check(id, answer))
    # A bag's number, and the states in a list of options, are not values.
    without_names = re.sub(r"Bag \d|entry: .*|options of \S+|g\([^)]*\)", "", text)
    assert "Why: " in text and str(right) not in re.findall(r"-?\d+", without_names)


def test_a_wrong_label_gets_the_same_advice_whatever_the_right_one_is():
    labels, advice = catalogue.find("05-by-hand").truth(), set()
    for node in "abcdef":
        text = repr(check("05-by-hand", labels | {node: "?"}))
        advice.add(re.sub(r"\b([a-f]|end)\b( or \w+)?", "x", text))
    assert len(advice) == 1
