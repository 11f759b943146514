"""Lesson 19's openings, theorems and exercises, against searches of the rules."""

from itertools import combinations, product

import pytest
from lessons.lesson_code import defined_in

from course import problem
from course.exercises import catalogue
from gamelib import LOSS, WIN, Game, games


@pytest.fixture(scope="module")
def lesson():
    return defined_in(19, "chomp", "winning_bites", "survives", "dawson")


def left_by_wins(position):
    return [move.parts[0].state for move in position.winning_moves()]


def test_the_ring_and_the_row(lesson):
    rings = [problem("poj2484").position(n) for n in range(1, 12)]
    assert [ring.outcome() for ring in rings] == [WIN] * 2 + [LOSS] * 9
    ring = rings[-1].parts[0].game
    assert all(ring(frozenset(range(length))).outcome() is WIN for length in range(1, 11))
    assert frozenset({1, 2, 3, 4, 7, 8, 9, 10}) in left_by_wins(ring(frozenset(range(1, 11))))
    for n in range(3, 9):
        assert all(
            lesson.survives(n, [c]) and lesson.survives(n, [c, (c + 1) % n]) for c in range(n)
        )


def test_a_symmetric_row_of_four_is_won_in_the_middle(lesson):
    assert lesson.dawson(4).winning_moves() == [lesson.dawson(1, 1)]


def test_the_bites_that_the_lesson_names(lesson):
    chomp = lesson.chomp
    assert len(chomp((3, 3, 3)).moves()) == 8
    assert left_by_wins(chomp((3, 3, 3))) == left_by_wins(chomp((3, 3, 2))) == [(3, 1, 1)]
    assert all((1, 1) in lesson.winning_bites((n,) * n) for n in range(2, 7))
    assert left_by_wins(chomp((4, 1, 1))) == [(3, 1, 1)]


def test_the_stealing_theorem_applies_to_every_bar_but_one(lesson):
    for height, width in product(range(1, 6), repeat=2):
        bar = lesson.chomp((width,) * height)
        if height == width == 1:
            assert bar.outcome() is LOSS
            continue
        smaller = lesson.chomp((width,) * (height - 1) + (width - 1,))
        assert {smaller, *smaller.moves()} == set(bar.moves())
        assert bar.outcome() is WIN


def test_euclids_game_is_a_case_of_stealing():
    start, waiting = games.euclid(7, 18), games.euclid(7, 11)
    assert {waiting, *waiting.moves()} == set(start.moves())


def test_stealing_and_copying_in_every_game_of_five_positions():
    pairs = list(combinations(range(5), 2))
    for chosen in product([False, True], repeat=len(pairs)):
        moves = [pair for pair, kept in zip(pairs, chosen, strict=True) if kept]
        options = [{low for low, high in moves if high == v} for v in range(5)]
        wins, both = [], {}
        for v in range(5):
            wins.append(not all(wins[option] for option in options[v]))
        assert wins[4] or not any(options[h] <= options[4] for h in options[4])
        for a, b in product(range(5), repeat=2):
            after = [(x, b) for x in options[a]] + [(a, x) for x in options[b]]
            both[a, b] = not all(both[option] for option in after)
        assert not both[4, 4]


def test_the_centre_domino_wins_and_even_boards_are_lost():
    @Game
    def dominoes(empty):
        for a, b in combinations(empty, 2):
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1:
                yield empty - {a, b}

    for rows, columns in [*product([2], range(1, 7)), (4, 1), (4, 3), (4, 4), (6, 1)]:
        domino = catalogue.find("19-dominoes").truth(rows, columns)
        board = frozenset(product(range(rows), range(columns)))
        assert dominoes(board - set(domino or ())).outcome() is LOSS


def test_only_1_fits_the_stealing_theorem():
    @Game
    def divisors(numbers):
        return [frozenset(d for d in numbers if chosen % d) for chosen in numbers]

    start = divisors(frozenset(range(1, 13)))
    fitting = [h for h in start.moves() if set(h.moves()) <= set(start.moves())]
    assert fitting == [divisors(frozenset(range(1, 13)) - {catalogue.find("19-steal").truth()})]
    assert start.outcome() is WIN


def test_two_rows_have_at_most_one_winning_bite(lesson):
    for top in range(1, 13):
        for bottom in range(top + 1):
            truth = catalogue.find("19-two-rows").truth(top, bottom)
            assert left_by_wins(lesson.chomp((top, bottom))) == ([truth] if truth else [])
