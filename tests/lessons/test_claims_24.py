"""Lesson 24's theorems and numbers, against searches of the rule and of all sums."""

from itertools import chain, pairwise
from random import Random

import pytest
from lessons.lesson_code import defined_in
from lessons.notebooks import stated

from course import problem
from course.exercises import catalogue
from course.problems.contests import hdu2486
from course.problems.errors import ProblemError


@pytest.fixture(scope="module")
def lesson():
    return defined_in(24, "terms_up_to", "greedy_sum")


def winning_takes(n, k, allowance=None):
    game = problem("hdu2486").game.with_settings(k=k)
    position = game(n, n - 1 if allowance is None else allowance)
    return sorted(n - move.parts[0].state[0] for move in position.winning_moves())


def test_the_positions_that_the_lesson_names():
    assert winning_takes(19, 3) == [4]
    assert (winning_takes(8, 3), winning_takes(9, 3), winning_takes(7, 3, 3)) == ([], [1], [1])
    assert winning_takes(27, 3, 5) == []
    assert (winning_takes(17, 2), winning_takes(12, 2)) == ([1, 4], [1])
    lost = [n for n in range(1, 32) if not winning_takes(n, 4)]
    assert catalogue.find("24-terms").truth() == lost


@pytest.mark.parametrize("k", range(1, 7))
def test_each_number_has_one_spaced_sum_which_is_the_greedy_one(lesson, k):
    sums = [[]]
    for term in lesson.terms_up_to(300, k):
        sums += [[term, *rest] for rest in sums if not rest or term > k * rest[0]]
    small = sorted((terms for terms in sums if 0 < sum(terms) <= 300), key=sum)
    assert small == [lesson.greedy_sum(n, k) for n in range(1, 301)]


@pytest.mark.parametrize("k", range(1, 5))
def test_the_smallest_term_is_the_smallest_winning_move(lesson, k):
    for n in range(1, 41):
        assert winning_takes(n, k, n)[0] == lesson.greedy_sum(n, k)[-1]
        assert winning_takes(n, k) == catalogue.find("24-all-openings").truth(n, k)


def test_k_1_is_binary_and_k_2_is_zeckendorf(lesson):
    assert lesson.terms_up_to(2**60, 1) == [2**i for i in range(61)]
    fibonacci = [1, 2]
    while fibonacci[-1] < 10**18:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    assert lesson.terms_up_to(10**18, 2) == fibonacci
    for i, term in enumerate(fibonacci):
        assert [f for f in fibonacci if 2 * f < term] == fibonacci[: max(0, i - 1)]
    for n in range(1, 200):
        assert lesson.greedy_sum(n, 1)[-1] == n & -n
        places = map(fibonacci.index, lesson.greedy_sum(n, 2))
        assert all(high - low >= 2 for high, low in pairwise(places))


def test_the_length_of_the_list(lesson):
    assert stated(24, r"k = +2 +terms below 10\^8: +(\d+)") == 38
    assert round(stated(24, r"k = 100,000 +terms below 10\^8: +([\d,]+)"), -4) == 750_000
    for k in 1, 2, 3, 10, 100:
        terms = lesson.terms_up_to(10**8, k)
        assert terms[: k + 1] == list(range(1, k + 2))
        assert all(later >= 2 * term for term, later in zip(terms, terms[k:], strict=False))


def test_the_solvers_runs_are_the_lessons_terms(lesson):
    rng = Random(24)
    for k in [*range(1, 20), 100, 1000]:
        n = rng.randint(1, 10**8)
        terms = lesson.terms_up_to(n, k)
        assert list(chain.from_iterable(hdu2486.runs_of_terms(n, k)))[: len(terms)] == terms
        assert hdu2486.spaced_sum(n, k) == lesson.greedy_sum(n, k)


def test_the_solver_refuses_too_many_terms():
    with pytest.raises(ProblemError, match=r"line 2: .*too large to solve"):
        problem("hdu2486").solve(f"1\n{10**18} {10**9}\n")
