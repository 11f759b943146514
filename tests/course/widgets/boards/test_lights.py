"""The grid of lights, against the rule of flipping the corners of a rectangle."""

from itertools import product

import pytest
from support.widgets import User

from course import draw, play, problem
from gamelib import Game, GameError

LIGHTS = problem("hdu3404")


@pytest.mark.parametrize("order", [1, -1])
def test_two_opposite_corners_flip_the_rectangle(order):
    lit = {(1, 2), (2, 2), (3, 2)}
    user = User(play(LIGHTS.position(*lit), opponent="person"))
    for x, y in lit:
        for a, b in product(range(x), range(y)):
            user.click("Restart", *[f"corner {(x, y)}", f"corner {(a, b)}"][::order])
            after = lit ^ set(filter(all, product((a, x), (b, y))))
            (picture,) = (e for e in user.page.elements if e.tag == "svg")
            assert picture.attributes["aria-label"] == str(sorted(after)).translate(
                {91: 123, 93: 125}
            )
            assert f"the rectangle from {(x, y)} to {(a, b)}" in user.text


def test_a_move_that_is_no_rectangle_gets_a_button():
    @Game
    def all_off(lit):
        if lit:
            yield frozenset()

    user = User(play(all_off(frozenset({(1, 1), (2, 2)})), board="lights"))
    assert user.targets("g") == []
    assert "You win" in user.click("{(1, 1), (2, 2)} → {}").text


@pytest.mark.parametrize("light", [(0, 1), (17, 1)])
def test_a_light_off_the_grid_is_refused(light):
    with pytest.raises(GameError, match="each from 1 to 16"):
        draw(LIGHTS.game(frozenset({light})), board="lights")
