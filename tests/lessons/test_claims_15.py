"""Lesson 15's theorem and counterexamples, against searches of the rules."""

from itertools import product

import pytest
from lessons.lesson_code import defined_in
from lessons.notebooks import stated
from support.cpp import COMPILER

from course import judge
from course.exercises import catalogue
from course.exercises.checker import grade
from gamelib import WIN, cases, outcome_table


@pytest.fixture(scope="module")
def lesson():
    names = "halves options wins second_guess even_lists thorough source john_wins misere_nim"
    return defined_in(15, *names.split(), "euclid", "euclid_wins")


def test_the_theorem_with_empty_heaps_and_in_any_order(lesson):
    for heaps in [*product(range(5), repeat=4), *product(range(3), repeat=6)]:
        assert lesson.wins(heaps) == (lesson.halves(heaps).outcome() is WIN)
        assert set(lesson.options(heaps)) == set(lesson.halves.rule(heaps))


def test_only_more_heaps_break_the_second_guess(lesson):
    assert outcome_table(lesson.halves, lesson.even_lists(4, 6)).check(lesson.second_guess)
    failed = outcome_table(lesson.halves, lesson.even_lists(6, 2)).check(lesson.second_guess)
    assert failed.counterexample == (1, 1, 1, 1, 2, 2)


@pytest.mark.skipif(not COMPILER, reason="no C++ compiler")
def test_the_cpp_fails_only_on_an_unsorted_list(lesson):
    assert judge(lesson.thorough, lesson.source).input == "4\n3 1 2 1\n"
    mended = lesson.source.replace("smallest = heap;", "smallest = heap, count = 0;")
    assert judge(lesson.thorough, mended)


def test_exercise_1_accepts_just_the_real_counterexamples(lesson):
    found = []
    for heaps in cases.heaps(4, 4):
        is_wrong = lesson.john_wins(heaps) != (lesson.misere_nim(*heaps).outcome() is WIN)
        assert bool(grade(catalogue.find("15-john"), heaps)) == is_wrong
        found += [heaps] * is_wrong
    assert found[0] == (1, 1, 2)


def test_exercise_2_accepts_just_the_real_counterexamples(lesson):
    found = []
    for pair in [(a, int(1.618 * a) + more) for a in range(1, 600) for more in (0, 1, 2)]:
        is_wrong = lesson.euclid_wins(*pair) != (lesson.euclid(*pair).outcome() is WIN)
        assert bool(grade(catalogue.find("15-euclid"), pair)) == is_wrong
        found += [pair] * is_wrong
    a, b = found[0]
    assert (a, b) == (stated(15, r"The smallest is (\d+),"), stated(15, r"is 233, (\d+):"))
    assert round(b / a, 6) == stated(15, r"whose ratio ([\d.]+) lies")
