"""A row of red and blue cells."""

import pytest
from support.widgets import User

from course import draw, play, problem
from gamelib import GameError

colouring = problem("cf1704f").game


def test_only_pairs_with_the_movers_colour_can_be_clicked():
    user = User(play(colouring("RBBB"), side="right"))
    assert [spot.text for spot in user.targets("g")] == ["cell 1", "cell 2"]
    assert "RBBB → WWBB" in user.click("cell 2", "cell 1").text


@pytest.mark.parametrize("white", ["cell 1", "cell 3"])
def test_either_white_neighbour_completes_the_move(white):
    user = User(play(colouring("WRW"), side="right"))
    assert "You win!" in user.click("cell 2", white).text


def test_other_letters_are_refused():
    with pytest.raises(GameError, match="each R, B or W"):
        draw(colouring("RG"), board="colouring")
