import pytest
from support.widgets import User

from course import draw, explore, play, step_through, vary
from gamelib import Game

WIDGETS = {
    "play": lambda game: play(game(6)),
    "explore": lambda game: explore(game, 9),
    "step_through": lambda game: step_through(game(6)),
    "draw": lambda game: vary(lambda: draw(game(6), board="graph")),
}


@pytest.mark.parametrize("make", WIDGETS.values(), ids=WIDGETS)
def test_true_division_gets_a_hint_and_floor_division_none(make):
    wrong = User(make(Game(lambda n: [n - 1] + [n / 2] * (n == 6) if n > 0 else [])))
    assert "moves from 6 to 3.0" in wrong.text
    assert "write //" in wrong.text
    assert "float" not in User(make(Game(lambda n: [n - 1, n // 2] if n else []))).text


def test_a_float_inside_a_tuple_is_found():
    game = Game(lambda a, b: [(a / 2, b)] if a > 1 else [])
    assert "from (4, 1) to (2.0, 1)" in User(play(game(4, 1))).text


def test_halving_for_ever_gets_the_hint_with_the_error():
    assert "write `//`" in User(step_through(Game(lambda n: [n / 2] if n else [])(6))).text


def test_a_game_of_floats_gets_no_hint():
    assert "float" not in User(play(Game(lambda x: [x - 0.5] if x > 0 else [])(2.0))).text
