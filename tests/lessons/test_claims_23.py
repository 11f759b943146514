"""The openings, theorems and counterexamples of lesson 23, against searches of the rules."""

from fractions import Fraction
from itertools import product

import pytest
from lessons.lesson_code import defined_in

from course import problem
from course.exercises.lessons.lesson23 import EXERCISES
from gamelib import WIN, Game, GameError, Partizan, cases, games

NAMES = "cuts", "wins", "simplest", "stalk_value"
cuts, wins, simplest, stalk_value = vars(defined_in(23, *NAMES)).values()
stalks = Partizan(lambda s: cuts(s, "B"), lambda s: cuts(s, "R"))


def both_starts(*parts):
    return wins(parts, "B"), wins(parts, "R")


def winning_cuts(*parts):
    return [
        (stalk, rest)
        for i, stalk in enumerate(parts)
        for rest in cuts(stalk, "B")
        if not wins((*parts[:i], rest, *parts[i + 1 :]), "R")
    ]


def test_blue_wins_the_opening_whoever_starts():
    assert both_starts("BR", "BRR", "RB") == (True, False)
    assert winning_cuts("BR", "BRR", "RB") == [("BRR", "")]


def test_br_is_half_a_move():
    assert both_starts("BR") == (True, False)
    assert both_starts("BR", "R") == (False, True)
    assert both_starts("BR", "BR", "R") == (False, False)


def test_the_game_with_the_number_line_has_one_winning_cut():
    parts = "BRRB", "RBB", "BBR", "RRB"
    assert sum(map(stalk_value, parts)) == Fraction(1, 8)
    assert winning_cuts(*parts) == [("BRRB", "BRR")]


def test_the_sign_of_the_sum_decides():
    for parts in cases.lists(3, cases.strings(2, "BR") + ["BRB", "RBB", "RRB"]):
        total = sum(map(stalk_value, parts))
        assert both_starts(*parts) == (total > 0, total < 0)


@pytest.mark.parametrize(
    ("left", "right", "value", "opposite"),
    [
        ("BRR", "B", Fraction(1, 2), "RB"),
        ("R", "BBBBB", 0, ""),
        ("RRR", "BB", 0, ""),
        ("B", "BBBB", 2, "RR"),
        ("BRRR", "BR", Fraction(1, 4), "RBB"),
    ],
)
def test_the_simplest_number_is_the_one_that_cancels(left, right, value, opposite):
    """The part "x" has one move for each player. Beside the opposite stalk, the mover loses."""
    moves = {"B": [left], "R": [right]}
    wins_with_x = defined_in(
        23, "wins", cuts=lambda s, c: moves[c] if s == "x" else cuts(s, c)
    ).wins
    assert simplest(stalk_value(left), stalk_value(right)) == value == -stalk_value(opposite)
    assert not wins_with_x(("x", opposite), "B") and not wins_with_x(("x", opposite), "R")


def test_the_values_of_the_first_exercise_and_the_prediction():
    pairs = [(-3, 2), (1, 4), (Fraction(1, 8), Fraction(1, 2))]
    values = [stalks("BRB").number(), stalks("RRB").number(), *(simplest(*p) for p in pairs)]
    assert EXERCISES[0].truth() == [8 * value for value in values]
    assert stalks("BBRBRB").number() == Fraction(27, 16)


def test_a_green_edge_is_not_a_number():
    assert both_starts("G") == (True, True)
    with pytest.raises(GameError, match="number"):
        stalks("G").number()


def test_the_counts_decide_a_row_and_then_the_mixed_pairs():
    @Game
    def mixed(row):
        for i in range(len(row) - 1):
            if row[i : i + 2] in ("RB", "BR"):
                yield row[:i] + "WW" + row[i + 2 :]

    game = problem("cf1704f").game
    for row in cases.strings(7, "RB")[2:] + ["RBRBRBBRBR"]:
        for player, own, other in [("left", "B", "R"), ("right", "R", "B")]:
            more = row.count(own) - row.count(other)
            expected = more > 0 if more else mixed(row).outcome() is WIN
            assert (game(row).outcome(player) is WIN) == expected
    dawson = games.octal("0.07")
    assert (mixed("RBRBRB").grundy(), mixed("BRBR").grundy()) == (3, 2)
    assert (dawson(6).grundy(), dawson(4).grundy()) == (3, 2)


def test_comparing_sums_answers_the_question_about_every_added_tower():
    towers, added = problem("poj2931"), cases.strings(5, "BR")
    sets = [("BR", "B", "R"), ("BR", "BR", "R"), ("RB", "B", "RB"), ("BRR", "B", "R")]

    def good_with(three):
        return {x for x in added if both_starts(*three, x) == (True, False)}

    def written(three):
        lines = [" ".join(s.replace("B", "W").replace("R", "B")) for s in three]
        return "\n".join([" ".join(str(len(s)) for s in three), *lines])

    for first, second in product(sets, repeat=2):
        answer = "Yes" if good_with(second) <= good_with(first) else "No"
        text = f"1\nTest 1\n{written(first)}\n{written(second)}"
        assert towers.solve(text) == f"Test 1: {answer}\n"
