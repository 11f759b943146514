from functools import cache
from itertools import count

import pytest
from support.widgets import User

from course import explore, problem
from course.problems.catalogue import load, titles
from gamelib import Game, GameError, ScoreGame, games, limits


def take_away(n, most=3):
    return range(max(0, n - most), n)


def true_values(amounts, size):
    @cache
    def value(n):
        seen = {value(n - take) for take in amounts if take <= n}
        return next(v for v in count() if v not in seen)

    return [str(value(n)) for n in range(size)]


def cells(user):
    """Each cell's text, without the small index that a large cell carries."""
    elements = user.page.elements
    return [
        cell.text.removeprefix(after.text if after.tag == "small" else "")
        for cell, after in zip(elements, [*elements[1:], elements[0]], strict=True)
        if cell.tag == "b" and "data-act" in cell.attributes
    ]


def marked(user, mark):
    return {cell.attributes["title"] for cell in user.targets("b") if mark in cell.classes}


def test_sliders_change_the_setting_and_the_size():
    user = User(explore(Game(take_away), 12, most=range(1, 9)))
    assert cells(user) == true_values({1, 2, 3}, 12)
    user.set("most", 5).set("table size", 150)
    assert cells(user) == true_values(range(1, 6), 150)


def test_the_picker_changes_the_set_of_moves():
    user = User(explore(games.subtraction, 30, amounts={1, 3, 4}))
    user.set("1", False).set("7", True)
    assert cells(user) == true_values({3, 4, 7}, 30)
    assert "amounts = {3, 4, 7}" in repr(user.view)


def test_row_width_lines_a_period_up():
    user = User(explore(games.subtraction({1, 3, 4}), 28)).set("row width", 7)
    assert "repeat(7," in user.view._screen.model.html
    assert repr(user.view).count("0 1 0 1 2 3 2") == 4


def test_selecting_shows_the_options_and_their_mex():
    user = User(explore(games.subtraction({1, 3, 4}), 20)).click("6")
    assert marked(user, "sg-selected") == {"6"}
    assert marked(user, "sg-option") == {"5", "3", "2"}
    assert "mex{0, 1, 3} = 2" in user.text
    user.set("table size", 4)
    assert "mex" not in user.text


def test_two_axes_with_letters_as_well_as_colours():
    user = User(explore(games.wythoff, 6, 8)).click("P and N", "4, 6")
    letters = dict(
        zip((c.attributes["title"] for c in user.targets("b")), cells(user), strict=True)
    )
    losses = {name for name, letter in letters.items() if letter == "P"}
    assert losses == {"0, 0", "1, 2", "2, 1", "3, 5", "5, 3", "4, 7"}
    assert "The option (3, 5) is P" in user.text
    user.set("table rows", 3).set("table columns", 2).click("Grundy values")
    assert cells(user) == list("011220")


def test_a_function_of_an_axis_and_a_slider():
    view = explore(lambda other, n: games.nim(n, other), range(1, 9), other=range(8))
    user = User(view).set("other", 5).click("3")
    assert cells(user) == [str(n ^ 5) for n in range(1, 9)]
    assert marked(user, "sg-option") == {"1", "2"}


@pytest.mark.parametrize(
    ("game", "letters"),
    [(games.nim.misere(), "NPNN"), (Game(lambda n: [[], [0], [3], [2]][n]), "PNDD")],
)
def test_games_without_grundy_values_show_outcomes(game, letters):
    user = User(explore(game, 4))
    assert cells(user) == list(letters)
    assert "The table shows who wins, because Grundy values are not defined here." in user.text
    assert user.text.startswith(f"{game.name}P the mover loses")


def test_an_error_in_the_rule_is_shown_and_the_widget_recovers():
    user = User(explore(Game(lambda n: [n - 1 + 0 // (n - 15)] if n else []), 10))
    user.set("table size", 20)
    assert "ZeroDivisionError" in user.text
    assert "15" in user.text
    assert "Widget error" in repr(user.view)
    user.set("table size", 6)
    assert cells(user) == list("010101")


def test_a_runaway_rule_stops_at_the_limits_that_the_widget_was_made_under():
    with limits(positions=500):
        user = User(explore(Game(lambda n: [n - 1]), 5))
    assert "more than 500 positions" in user.click("Try again").text


def test_a_slider_never_compiles_the_rule():
    pytest.importorskip("numba")

    @Game
    def nim(n):
        for left in range(n):  # noqa: UP028
            yield left

    assert explore(nim, 1100)._table.path == "search"
    assert Game(nim.rule).grundy_table(1100).path == "compiled"


def test_a_change_to_a_global_is_noticed():
    amounts = [1]
    user = User(explore(Game(lambda n: [n - a for a in amounts if a <= n]), 9))
    amounts.append(2)
    assert cells(user.click("4")) == true_values({1, 2}, 9)


def test_two_explorers_share_nothing():
    game = Game(take_away)
    one, other = (User(explore(game, 12, most=range(1, 9))) for _ in range(2))
    before = other.view._screen.model.html
    one.set("most", 1).click("5")
    assert other.set("most", 4).set("most", 3).view._screen.model.html == before


def test_discover_answers_for_the_table_that_is_showing():
    user = User(explore(games.subtraction, 60, amounts={1, 3, 4})).click("Discover the pattern")
    assert user.wait()
    assert "proved" in user.text.lower()
    assert [user.view._discovery(n) for n in (7000, 7005)] == [0, 3]
    assert "proved" in user.click("5").text.lower()
    assert "proved" not in user.set("2", True).text.lower()


def test_discover_reads_leads():
    pay = ScoreGame(lambda coins: [(-2, coins - 1)] if coins else [])
    for source in (pay, lambda coins: pay(coins)):
        user = User(explore(source, 40)).click("Discover the pattern")
        assert user.wait()
        assert "The lead is -2 when coins is odd" in user.text


def test_a_lesson_can_hide_what_it_has_not_taught():
    assert User(explore(games.nim, kind="outcome", discover=False)).buttons() == []


@pytest.mark.parametrize("name", titles())
def test_each_problem_has_a_table_or_says_why_not(name):
    if load(name).table is None:
        with pytest.raises(GameError, match="has no table"):
            explore(problem(name))
        return
    user = User(explore(problem(name)))
    user.send(user.targets("b")[-1].attributes["data-act"])
    assert len(marked(user, "sg-selected")) == 1


@pytest.mark.parametrize(
    ("arguments", "keywords", "message"),
    [
        ((games.nim(3),), {}, "whole game"),
        ((5,), {}, "needs a Game"),
        ((lambda n: (yield n - 1),), {}, "Write @Game above it"),
        ((games.nim, "9"), {}, "an int or a range"),
        ((Game(lambda *heaps: []),), {}, "which numbers are the axes"),
        ((games.nim, 0), {}, "1 to 2000 cells"),
        ((games.nim, 10**30), {}, "1 to 2000 cells"),
        ((games.nim, 5, 5), {}, "2 sizes"),
        ((games.nim,), {"kind": "sg"}, "grundy"),
        ((games.nim,), {"width": 0}, "width"),
        ((games.nim, 5), {"select": 9}, "not in the opening table"),
        ((games.nim,), {"most": range(3)}, "no setting called most"),
        ((lambda a, b, c: games.nim(a, b, c),), {}, "one or two axes"),
        ((lambda a: games.nim(a),), {"a": range(3)}, "should return a Game"),
    ],
)
def test_bad_calls_name_the_cause(arguments, keywords, message):
    with pytest.raises(GameError, match=message):
        explore(*arguments, **keywords)


def test_a_sum_of_heaps_is_not_written_as_an_addition():
    user = User(explore(lambda a, b: games.nim(a, b, 2), 16, 16, kind="outcome", select=(15, 14)))
    assert "(15, 14, 2) N" in user.text
    assert "The option (12, 14, 2) is P" in user.text
    assert " + " not in user.text + repr(user.view)
    assert "→ 1 + 3" in User(explore(games.octal("0.77"), select=5)).text  # the pieces of one row
