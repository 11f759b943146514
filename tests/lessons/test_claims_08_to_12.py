"""What the prose and the predictions of lessons 8 to 12 say, where no cell shows it."""

from datetime import date, timedelta
from itertools import combinations, product
from math import factorial

import pytest
from lessons.notebooks import stated

from course import check, problem
from course.exercises import catalogue
from gamelib import DRAW, LOSS, WIN, Game, cases, games, nim_sum, outcome_table

R, G, B, Y = 1, 2, 3, 4


def position(id, *case):
    return problem(id).position(*case)


def states(positions):
    return {position.state for position in positions}


@pytest.mark.parametrize(
    "case",
    [
        ("hdu1517", 1000),
        ("hdu2516", 20),
        ("hdu2147", 6, 7),
        ("hdu2897", 22, 2, 4),
        ("hdu1564", 4),
        ("hdu1079", 2001, 9, 25),
        ("hdu1404", "2031"),
        ("hdu1907", 1, 3, 5),
        ("hdu2509", 3, 4, 6),
        ("hdu3032", 1, 2, 3),
        ("hdu5795", 2, 5, 7),
        ("poj1704", 2, 5, 7, 12),
        ("hdu3537", 1, 3, 4, 6, 7),
        ("hdu3389", 0, 2, 1, 0, 3, 2, 1),
    ],
    ids=lambda case: case[0],
)
def test_the_first_player_can_win_each_game(case):
    assert position(*case).outcome() is WIN


def test_two_of_five_moves_win_from_twenty_cards():
    assert len(position("hdu1847", 20).moves()) == 5
    assert states(position("hdu1847", 20).winning_moves()) == {18, 12}


def test_the_predictions_of_lesson_8():
    assert games.subtraction({1, 4, 9, 16, 25}).outcome_table(range(23, 35)).losses() == [34]
    ends = outcome_table(problem("hdu1517").position, range(2916, 2918))
    assert (ends[2916], ends[2917]) == (WIN, LOSS)


def test_the_move_that_the_quoted_theorem_gives_from_twenty_stones():
    game = problem("hdu2516").game
    assert game(18, 4) in game(20, 19).winning_moves()
    assert game(18, 5).outcome() is WIN


def test_the_least_factor_that_reaches_the_power_of_18_leaves_a_p_need():
    for u in (1, 18, 324):
        for n in range(u + 1, 9 * u + 1):
            factor = next(f for f in range(2, 10) if n <= u * f)
            assert u < 2 * -(-n // factor) <= 2 * u
    assert position("hdu1517", 163).outcome() is LOSS
    assert position("hdu1517", 163 // 18).outcome() is WIN


def test_the_grid_that_the_learner_cannot_lose():
    waiting = {position("hdu4642", [[1, 0, 1], [0, 1, 0], [1, 0, 1]])}
    while waiting:
        assert all(turn.moves() for turn in waiting)
        waiting = {back for turn in waiting for move in turn.moves() for back in move.moves()}


def test_the_five_dates_that_must_jump_a_month():
    calendar = Game(problem("hdu1079").game.rule, fixed=True)
    jumps = {}
    for days in range(1, 3 * 365):
        today = date(2001, 11, 4) - timedelta(days)
        wins = states(calendar(today).winning_moves())
        if wins and today + timedelta(1) not in wins:
            jumps[today.month, today.day] = wins.pop().month
    assert jumps == {(2, 28): 3, (4, 30): 5, (6, 30): 7, (9, 29): 10, (11, 29): 12}


@pytest.mark.parametrize("start", [(0, 1), (1, 1), (1, 2), (2, 2)])
def test_a_stone_that_starts_anywhere_on_a_board_of_five(start):
    trail = problem("hdu1564").game.with_settings(n=5)

    def wins(*state):
        return any(not wins(*option) for option in trail.rule(*state))

    assert wins(start, frozenset({start})) == (sum(start) % 2 == 1)


def test_the_predictions_of_lesson_10():
    assert [games.nim.misere()(n, n).outcome() for n in (1, 2, 3)] == [WIN, LOSS, LOSS]
    for move in games.nim.misere()(3, 3).moves():
        replies = [sorted(filter(None, (p.state for p in m.parts))) for m in move.moves()]
        assert [2, 2] in replies or [1] in replies
    assert games.nim(1, 2, 3).outcome() is games.nim(1, 6, 7).outcome() is LOSS


def test_the_number_of_positions_on_which_misere_nim_is_compared():
    assert len(cases.heaps(4, 5)) == stated(10, r"lists all (\d+) positions")


def test_the_winning_moves_of_the_split_by_hand():
    splits = [(1, 6), (2, 5), (3, 4)]
    wins = set(position("hdu3032", 1, 6, 7).winning_moves())
    assert wins == {position("hdu3032", 1, 6, *parts) for parts in splits}
    assert all(check("10-split", parts) for parts in splits)


def test_the_moves_named_in_lesson_11():
    assert states(position("poj1704", 4, 9).winning_moves()) == {(4, 5)}
    assert (2, 5, 7, 10) in states(position("poj1704", 2, 5, 7, 12).winning_moves())
    assert position("hdu3537", 2, 3).grundy() == 3
    assert check("11-turtles", {7})
    assert check("11-turtles", {1, 2, 4})


def test_turning_two_coins_is_nim():
    @Game
    def coins(heads):
        for rightmost in heads:
            yield heads - {rightmost}
            yield from (heads ^ {other, rightmost} for other in range(rightmost))

    for heads in combinations(range(7), 3):
        assert coins(frozenset(heads)).grundy() == nim_sum(place + 1 for place in heads)


def test_the_staircase_checker_accepts_exactly_the_winning_moves():
    @Game
    def staircase(steps):
        for step, count in product(range(1, len(steps)), range(1, 4 * len(steps))):
            if count <= steps[step]:
                below = steps[step - 1] + count if step > 1 else 0
                yield (*steps[: step - 1], below, steps[step] - count, *steps[step + 1 :])

    exercise = catalogue.find("11-staircase-move")
    for steps in product(range(3), repeat=4):
        for after in staircase((0, *steps)).moves():
            step = max(i for i in range(1, 5) if after.state[i] != steps[i - 1])
            move = [step, steps[step - 1] - after.state[step]]
            assert (exercise.fault(move, list(steps)) is None) == (after.outcome() is LOSS)


def test_only_the_gift_wins_the_puzzle_of_lesson_12():
    puzzle = position("hdu4778", 2, [[R, R, G], [G], [R, B, Y], [R, B, Y]])
    assert states(puzzle.winning_moves()) == {((0, 2, 3), 0)}
    two_big_bags = problem("hdu4778").game.with_settings(s=2, bags=((R, B, Y),) * 2)
    assert two_big_bags((0, 1), 3).outcome() is DRAW


def test_the_orders_of_twenty_one_bags():
    bags = stated(12, r"With (\d+) bags there are")
    seconds_in_a_year = timedelta(365.25).total_seconds()
    years = stated(12, r"at a billion a second, about ([\d,]+) years")
    assert round(factorial(bags) / 1e9 / seconds_in_a_year, -2) == years


def test_the_moves_between_the_sets_of_twenty_one_bags():
    def moves(bags):
        return bags * 2 ** (bags - 1)

    game = problem("hdu4778").game.with_settings(s=9, bags=((R,),) * 5)
    unused = [some for count in range(6) for some in combinations(range(5), count)]
    assert sum(len(game(some, 0).moves()) for some in unused) == moves(5)
    bags = stated(12, r"With (\d+), there are .* moves")
    assert round(moves(bags) / 1e6) == stated(12, r"moves, about (\d+) million")
