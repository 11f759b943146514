import ipywidgets
import pytest
from support.widgets import Parsed, User

from course import draw, play, predict, vary
from gamelib import GameError, games


def test_every_kind_of_control_reaches_the_function():
    seen = []

    def record(n=4, piece="rook", **others):
        seen.append({"n": n, "piece": piece, **others})

    view = vary(
        record,
        n=range(9),
        piece=["king", "rook"],
        odd=(range(1, 20, 2), 7),
        game={"Nim": games.nim, "Lasker": games.lasker},
        takes=(range(20, 24), {21}),
        misere=False,
        code="0.77",
    )
    expected = {"n": 4, "piece": "rook", "odd": 7, "game": games.nim, "takes": {21}}
    assert seen == [expected | {"misere": False, "code": "0.77"}]
    user = User(view).set("n", 0).set("piece", "king").set("odd", 19).set("game", "Lasker")
    user.set("23", True).set("misere", True).set("code", "0.6")
    expected = {"n": 0, "piece": "king", "odd": 19, "game": games.lasker, "takes": {21, 23}}
    assert seen[-1] == expected | {"misere": True, "code": "0.6"}
    assert len(seen) == 8


def test_what_is_printed_and_returned_is_shown(capsys):
    def show(n):
        print("n is", n)
        return [f"**{n * n}**", games.nim.grundy_table(n + 1), draw(games.nim(n))]

    user = User(vary(show, n=range(9))).set("n", 6)
    assert "n is 6" in user.text
    assert "<b>36</b>" in user.view._screen.model.html
    assert "0 1 2 3 4 5 6" in repr(user.view)
    assert "<svg" in user.view._screen.model.html
    assert capsys.readouterr().out == ""


def test_a_figure_is_shown_as_an_image():
    from matplotlib.figure import Figure

    assert "data:image/png" in vary(lambda: Figure(figsize=(1, 1)).add_subplot())._screen.model.html


def test_an_error_shows_its_line_and_goes_away():
    user = User(vary(lambda n=1: 12 // n, n=range(4))).set("n", 0)
    assert "ZeroDivisionError" in user.text
    assert "12 // n" in user.text
    assert user.set("n", 3).text == "4"


def test_a_returned_widget_is_live_and_is_closed_when_replaced():
    user = User(vary(lambda n: play(games.nim(n)), n=range(1, 9)))
    open_widgets = len(ipywidgets.widgets.widget._instances)
    user.set("n", 3).set("n", 5)
    assert len(ipywidgets.widgets.widget._instances) == open_widgets
    (inner,) = user.view._inner
    assert inner._box in user.view._box.children
    assert "You win!" in User(inner).click("take 5, leave 0").text


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"m": range(3)}, "no parameter called m"),
        ({}, "needs a control"),
        ({"n": 3}, "doesn't describe a control"),
        ({"n": (1, 9)}, r"range\(1, 10\)"),
        ({"n": []}, "nothing to choose"),
        ({"n": (range(3), 7)}, "can't open at 7"),
        ({"n": {10**30}}, "at most 64"),
        ({"n": {"a"}}, "whole numbers"),
    ],
)
def test_bad_controls_name_the_cause(spec, message):
    with pytest.raises(GameError, match=message):
        vary(lambda n: n, **spec)


def test_the_reason_waits_for_a_choice():
    user = User(predict("Who?", ["first", "second"], "second", "Copying."))
    assert "Copying" not in user.text + repr(user.view)
    assert "You chose: first. The answer: second" in user.click("first").text
    assert "Copying" in user.text
    assert "Well predicted" in user.click("Ask again", "second").text


def test_the_still_form_folds_the_answer():
    page = Parsed(User(predict("Who?", ["first", "second"], "second", "Copying.")).still)
    (fold,) = (element for element in page.elements if element.tag == "details")
    assert "open" not in fold.attributes
    assert "The answer: secondCopying." in fold.text
    assert "Copying" not in page.text.replace(fold.text, "")


def test_pick_all_that_apply():
    user = User(predict("Which?", range(5), {0, 4})).click("0", "3")
    assert "The answer" not in user.text
    assert "✗ 3" in user.click("That is my prediction").text
    user.click("Ask again", "4", "1", "0", "1", "That is my prediction")
    assert "Well predicted" in user.text


def test_each_choice_may_have_its_own_reply():
    user = User(predict("?", "abc", "a", {"a": "Yes.", "b": "Not b.", "c": "Not c."})).click("b")
    assert "Not b.Yes." in user.text
    assert "Not c." not in user.text


@pytest.mark.parametrize("arguments", [("ab", "c"), ("ab", {"a", "c"}), ("ab", "a", {"c": ""})])
def test_the_answer_must_be_a_choice(arguments):
    with pytest.raises(GameError, match="'c' is not one of the choices"):
        predict("?", *arguments)
