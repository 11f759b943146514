"""Coloured stalks, with and without a number line, and towers."""

import pytest
from support.widgets import User

from course import draw, play, problem
from gamelib import GameError, Partizan


def cut(colours):
    return lambda stalk: [stalk[:i] for i, edge in enumerate(stalk) if edge in colours]


stalks = Partizan(cut("BG"), cut("RG"))


def spots(user):
    return [spot.text for spot in user.targets("g")]


def test_a_player_can_click_only_their_own_edges_and_green_ones():
    position = stalks("BR", "RGB")
    left, right = (User(play(position, board="stalks", side=side)) for side in ("left", "right"))
    assert spots(left) == ["part 1, height 1", "part 2, height 2", "part 2, height 3"]
    assert spots(right) == ["part 1, height 2", "part 2, height 1", "part 2, height 2"]
    assert "RGB → R" in left.click("part 2, height 2").text


def test_the_number_line_follows_the_game():
    user = User(play(stalks("BR", "BRR", "RB"), board="numberline", opponent="person"))
    assert "sum 1/4" in user.text and "−1/2" in user.text
    assert "sum −1/4" in user.click("part 1, height 1").text


def test_the_number_line_waits_until_every_stalk_is_a_number():
    user = User(play(stalks("BG", "R"), board="numberline", opponent="person"))
    assert "no value" in user.text and "sum" not in user.text
    assert "sum 0" in user.click("part 1, height 2").text


def test_left_takes_the_white_cubes_of_a_tower():
    user = User(play(problem("poj2931").game("BW", "B")))
    assert spots(user) == ["part 1, height 2"]


@pytest.mark.parametrize("stalk", ["BW", "B" * 13])
def test_a_stalk_that_can_not_be_drawn_is_refused(stalk):
    with pytest.raises(GameError, match="up to 12 letters"):
        draw(stalks(stalk), board="stalks")
