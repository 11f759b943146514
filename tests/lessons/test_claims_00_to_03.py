"""What the prose and the predictions of lessons 0 to 3 say, where no cell shows it."""

from functools import reduce
from operator import xor

import pytest
from lessons.notebooks import LESSONS, read, stated
from support.cpp import COMPILER

from course import judge, problem
from course.exercises import catalogue
from course.exercises.lessons.lesson02 import divide
from gamelib import LOSS, WIN, games, outcome_table

TAKE = games.subtraction({1, 3, 4})
nim = games.nim


def up_to(most):
    return games.subtraction(range(1, most + 1))


def test_each_opening_game_has_the_winning_moves_promised():
    assert up_to(3)(20).winning_moves() == []
    assert TAKE(20).winning_moves() == [TAKE(16)]
    assert (TAKE(5) + nim(5)).winning_moves() == [TAKE(5) + nim(3)]
    assert nim(3, 4, 5).winning_moves() == [nim(1, 4, 5)]
    assert len(nim(3, 4, 5).moves()) == 12


def test_the_learner_can_win_the_later_games():
    for position in (up_to(3)(22), problem("shu418").position(7, 9), nim(6, 9, 11, 13)):
        assert position.outcome() is WIN


def test_predictions():
    assert up_to(4)(20).outcome() is LOSS
    assert TAKE.outcome_table(10).losses() == [0, 2, 7, 9]
    assert up_to(10)(100).winning_moves() == [up_to(10)(99)]
    assert (TAKE(1) + nim(1)).outcome() is LOSS
    assert TAKE(1) + nim(1) in (TAKE(4) + nim(1)).winning_moves()
    assert [TAKE(n).grundy() for n in (7, 6, 4, 3)] == [0, 2, 2, 1]
    assert nim(4, 7).winning_moves() == [nim(4, 4)]
    assert [move.grundy() for move in nim(1, 3).moves()] in ([3, 1, 0, 3], [3, 3, 0, 1])


@pytest.mark.parametrize("amounts", [{1, 3, 5}, {1, 3, 7}])
def test_odd_moves_make_the_even_heaps_p(amounts):
    assert games.subtraction(amounts).outcome_table(60).losses() == list(range(0, 60, 2))


def test_two_five_seven_takes_22_heaps_to_repeat():
    row = games.subtraction({2, 5, 7}).outcome_table(200).values.tolist()
    assert next(p for p in range(1, 50) if row[100:150] == row[100 + p : 150 + p]) == 22


@pytest.mark.parametrize("most", range(1, 11))
def test_takes_up_to_m_give_the_remainder(most):
    assert up_to(most).grundy_table(60).check(lambda n: n % (most + 1))


def test_the_calls_of_the_plain_recursion():
    calls = []
    for n in range(101):
        calls.append(1 + sum(calls[move.state] for move in TAKE(n).moves()))
    assert calls[25] == stated(2, r"g\(25\) = \d, after ([\d,]+) calls")
    assert round(calls[100] / calls[99], 1) == stated(2, r"multiplies the calls by about (\d\.\d)")


def test_dividing_reaches_about_a_thousand_positions():
    reached, level, depth = set(), {divide(10**18)}, 0
    while level := {move for position in level for move in position.moves()}:
        reached |= level
        depth += 1
    assert round(len(reached), -3) == 1000
    assert depth == stated(2, r"about a thousand of them, and the recursion is at most (\d+) calls")


def test_the_odd_heaps_of_at_most_half_repeat_the_sequence():
    g = catalogue.find("02-at-most-half").truth
    assert all(g(2 * n) == n and g(2 * n + 1) == g(n) for n in range(100))


def test_the_nim_sum_of_one_to_n():
    wins = catalogue.find("03-one-to-n").truth
    for n in range(1, 300):
        total = reduce(xor, range(n + 1))
        assert total == [n, 1, n + 1, 0][n % 4]
        assert wins(n) == (total != 0)


def test_a_third_heap_exchanges_blocks_of_columns():
    for c in (1, 2, 3, 4):
        losses = outcome_table(lambda a, b, c=c: nim(a, b, c), 8, 8).losses()
        assert losses == [(a, a ^ c) for a in range(8)]


def cell_that_submits_cpp():
    (cell,) = (cell for cell in read(LESSONS[1]).cells if "have_compiler" in cell.source)
    return cell.source


def test_lesson_1_needs_no_compiler_until_the_reader_asks(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    exec(cell_that_submits_cpp(), {"judge": judge})
    assert capsys.readouterr().out == ""


@pytest.mark.skipif(not COMPILER, reason="no C++ compiler")
def test_the_cpp_that_lesson_1_submits_is_accepted(capsys):
    source = cell_that_submits_cpp().replace("have_compiler = False", "have_compiler = True")
    exec(source, {"judge": judge})
    assert capsys.readouterr().out.startswith("hdu2188: accepted")


def test_nim_by_hand_has_one_winning_move_in_28():
    assert (len(nim(9, 12, 7).winning_moves()), len(nim(9, 12, 7).moves())) == (1, 28)
