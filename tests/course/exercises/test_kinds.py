"""What each kind of exercise accepts, and what it says about a mistake."""

import numpy as np
import pytest

from course.exercises.checker import grade
from course.exercises.kinds import Function, Move, Rule, Value
from gamelib import Game, games, split


def test_an_answer_may_change_its_arguments():
    largest = Function(id="99-max", cases=lambda: [[1, 2], [5, 3]], truth=max, why=str)
    for _ in range(2):
        assert grade(largest, lambda heaps: (heaps.sort(), heaps.pop())[1])


def test_a_fault_function_accepts_other_right_answers():
    factor = Function(
        id="99-factor",
        cases=lambda: [6, 15],
        truth=lambda n: 3,
        why=str,
        fault=lambda d, n: f"{d} does not divide {n}." if n % d else None,
    )
    assert grade(factor, lambda n: n // 3)
    assert "2 does not divide 15." in repr(grade(factor, lambda n: 2))


TAKE_ODD = games.subtraction({1, 3})
TAKE = Move(
    id="99-take",
    cases=lambda: range(9),
    truth=lambda n: 1 if n % 2 else None,
    after=lambda take, n: TAKE_ODD(n - take) if take in (1, 3) and take <= n else None,
)


def test_any_winning_move_is_accepted():
    assert grade(TAKE, lambda n: min(n, 3) if n % 2 else None)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda n: n if n % 2 else None, "not legal"),
        (
            lambda n: 1 if n else None,
            "leaves 1, and the opponent wins by moving to 0. No move wins",
        ),
        (lambda n: None if n != 3 else 1, "There is a winning move"),
        (lambda n: [n] if n % 2 else None, "should be an int"),
    ],
)
def test_bad_moves(answer, words):
    verdict = grade(TAKE, answer)
    assert not verdict
    assert words in repr(verdict)


def test_a_mistaken_none_is_told_from_a_forgotten_return():
    def forgets(n):
        print(1 if n % 2 else None)

    def gives_up(n):
        if n == 1:
            return 1

    assert grade(TAKE, forgets).status == "no return"
    assert grade(TAKE, gives_up).status == "wrong"
    assert grade(TAKE, lambda n: 1 if n == 1 else None).status == "wrong"


HALVES = Rule(
    id="99-halves",
    cases=lambda: range(7),
    truth=lambda n: [split(a, n - a) for a in range(1, n)],
    why=lambda n: "Both parts must be non-empty.",
)


def test_rules_are_compared_as_sets_of_options():
    def halves(n):
        for a in range(1, n // 2 + 1):
            yield split(n - a, a)

    assert grade(HALVES, halves)
    assert grade(HALVES, Game(halves))
    assert "misses the move to split(2, 2)" in repr(grade(HALVES, lambda n: [*halves(n)][:1]))
    assert "a move to -1" in repr(grade(HALVES, Game(lambda n: [n - 1])))
    assert "Use yield" in repr(grade(HALVES, lambda n: n - 1))
    assert "Divide with //" in repr(grade(HALVES, lambda n: [split(n / 2, n / 2)]))
    assert "hashable" in repr(grade(HALVES, lambda n: [[n]]))


def test_a_value_is_told_its_first_mistake():
    losses = Value(id="99-set", truth=lambda: {0, 4, 8}, why=lambda n: f"Look at {n + 0}.")
    assert grade(losses, [8, 4, 0])
    assert grade(losses, range(0, 9, 4))
    assert grade(losses, {0, ...}).status == "not started"
    assert grade(losses, 4).status == grade(losses, {0, 4, 8, "9"}).status == "wrong type"
    text = repr(grade(losses, {0, 3}))
    assert "Look at 3." in text
    assert "8" not in text
    assert "needs 1 more item." in repr(grade(losses, {0, 4}))
    assert "needs 2 more items." in repr(grade(losses, {4}))

    row = Value(id="99-list", truth=lambda: [0, 1, 2], why=lambda n: f"Look at {n}.")
    assert grade(row, np.arange(3))
    assert "Look at 1." in repr(grade(row, [0, 2, 1]))
    assert "missing" in repr(grade(row, [0, 1]))
    assert "3 entries, not 4" in repr(grade(row, [0, 1, 2, 3]))
    assert grade(row, [False, True, 2]).status == "wrong type"


@pytest.mark.parametrize(
    ("truth", "answer"),
    [
        (777, 5),
        ("777", "5"),
        ((1, 777), (1, 5)),
        ([1, 777], [1, 5]),
        ([1, 777], [1]),
        ([1, 777], [1, "5"]),
        ({"a": 777}, {"a": 5}),
        ({1, 777}, {1}),
        ({1, 777}, {1, 999}),
    ],
)
def test_a_wrong_value_is_never_shown_the_right_one(truth, answer):
    verdict = grade(Value(id="99-value", truth=lambda: truth, why=repr), answer)
    assert not verdict
    assert "777" not in repr(verdict) + verdict._repr_html_()
