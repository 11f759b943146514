"""The strip of white and black pieces."""

import pytest
from support.widgets import User

from course import draw, play, problem
from gamelib import GameError


def squares(user):
    return [int(spot.text.removeprefix("square ")) for spot in user.targets("g")]


def test_black_places_the_pieces_and_each_side_slides_its_own():
    user = User(play(problem("p2490").position(9, 4, 2), opponent="person"))
    user.click("square 9", "square 1", "square 4", "square 6")
    assert "White slides" in user.text and squares(user) == [2, 3, 7, 8]
    assert "1 → 2, 6 → 8" in user.click("square 2", "square 8").text
    assert "Black slides" in user.text and squares(user) == [3]
    user.click("square 3")
    assert "4 → 3" in user.text and "Player 1 wins" in user.text


@pytest.mark.parametrize(("n", "layout"), [(31, (1, 2)), (5, (1, 6))])
def test_a_long_strip_or_a_piece_off_the_strip_is_refused(n, layout):
    with pytest.raises(GameError, match="n up to 30"):
        draw(problem("p2490").game.with_settings(n=n)(layout, "white"), board="pieces")
