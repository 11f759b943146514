"""`explore`, `draw`, `step_through` and `vary`, given scores, partizan games and cases."""

import pytest
from support.widgets import User

from course import draw, explore, step_through, vary
from gamelib import GameError, Partizan, ScoreGame, again, cases, games, outcome_table


@ScoreGame
def collect(n, most=2):
    for take in range(1, min(n, most) + 1):
        yield take, n - take


take = Partizan(games.subtraction({1}), games.subtraction({2}))


def cells(user, mark=None):
    found = [e for e in user.targets("b") if mark is None or mark in e.classes]
    return [e.attributes["title"] for e in found]


def test_explore_shows_leads_under_sliders_and_explains_a_cell():
    user = User(explore(collect, 8, most=range(1, 5)))
    assert repr(user.view).splitlines()[1:] == ["collect Leads, range(0, 8)", "0 1 2 1 0 1 2 1"]
    user.click("4")
    assert "→ 3: 1 - 1 = 0" in user.text and "→ 2: 2 - 2 = 0" in user.text
    assert cells(user, "sg-option") == ["2", "3"]
    assert "The best move is to 1, so the lead is 3 - 1 = 2." in user.set("most", 3).text
    assert "no move, so the lead is 0" in user.click("0").text
    assert "Grundy values" not in user.buttons()
    assert "D N N N N N D N" in repr(user.click("P and N").view)
    assert "0 1 2 3 2 1 0 1" in repr(user.click("Leads").view)


def test_explore_takes_a_function_of_two_axes_with_negative_leads():
    game = ScoreGame(lambda a, b: [(-b, again((a - 1, b)))] if a else [])
    user = User(explore(lambda a, b: game(a, b + 1), 3, 2, select=(2, 1)))
    assert repr(user.view).splitlines()[-2:] == [
        "-2 -4",
        "(2, 2): The best move is to (1, 2), so the lead is -2 + (-2) = -4.",
    ]
    assert cells(user, "sg-option") == ["1, 1"] and "ends behind" in user.still
    assert "1 0 1 0" in repr(explore(lambda k: collect.with_settings(most=k), 5, k=range(1, 3)))


def test_explore_refuses_what_it_has_no_table_for():
    for source, sizes, message in [
        (take, (), "who starts"),
        (take(3), (), "who starts"),
        (collect(3), (), "not one position"),
        (games.nim, (cases.heaps(2, 2),), "list of cases"),
    ]:
        with pytest.raises(GameError, match=message):
            explore(source, *sizes)
    assert "who starts" in repr(explore(lambda n: take(n)))
    assert "position itself" in repr(explore(lambda n: take(n).outcome("left"), kind="outcome"))
    assert "no Grundy value" in repr(explore(collect, kind="grundy"))
    assert "ScoreGame" in repr(explore(games.nim, kind="lead"))


def test_draw_and_vary_show_the_new_positions_and_tables():
    assert repr(draw(collect(4), labels="outcome")) == "4\noutcome: D"
    assert "<img" in draw(take(3) + games.nim(2), collect(5))._repr_html_()
    table = outcome_table(lambda heaps: games.nim(*heaps), cases.heaps(2, 2))
    assert repr(draw(table)) == repr(table) and "(2, 2)" in draw(table)._repr_html_()
    assert "Left wins" in User(vary(lambda n: take(n).explain(), n=range(1, 9))).text


@pytest.mark.parametrize("position", [collect(3), take(3)], ids=repr)
def test_pictures_of_impartial_theory_refuse_them(position):
    for show in (
        lambda: draw(position, board="graph"),
        lambda: draw(position, board="binary"),
        lambda: draw(position, labels="grundy"),
        lambda: draw(take(3), labels="outcome"),
        lambda: step_through(position),
    ):
        with pytest.raises(GameError, match="needs a position of a Game"):
            show()
