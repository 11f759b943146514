"""A row of numbers, taken from its ends."""

import pytest
from support.widgets import User

from course import draw, play, problem
from gamelib import GameError, ScoreGame

ends = problem("cses1097").game


def spots(user):
    return [spot.text for spot in user.targets("g")]


def test_only_the_ends_can_be_taken_and_the_numbers_keep_their_places():
    user = User(play(ends((3, 9, 1, 2))))
    assert spots(user) == ["take 3, in place 1", "take 2, in place 4"]
    assert "the right end, for 2 points" in user.click("take 2, in place 4").text
    user.wait()
    assert spots(user) == ["take 9, in place 2", "take 1, in place 3"]
    user.click("take 9, in place 2").wait()
    assert "You 11 : The computer 4" in user.text and "You win!" in user.text


def test_of_equal_numbers_the_clicked_one_goes():
    user = User(play(ends((5, 5, 5)), opponent="person")).click("take 5, in place 3")
    assert spots(user) == ["take 5, in place 1", "take 5, in place 2"]
    assert spots(user.click("take 5, in place 1")) == ["take 5, in place 2"]


def test_another_kind_of_move_is_a_button():
    middle = ScoreGame(lambda row: [(row[1], row[:1] + row[2:])] if len(row) > 2 else [])
    user = User(play(middle((1, 2, 3)), board="ends"))
    assert spots(user) == []
    assert "You win!" in user.click("(1, 2, 3) → (1, 3), for 2 points").text


def test_a_long_row_is_refused():
    with pytest.raises(GameError, match="up to 40 whole numbers"):
        draw(ends((1,) * 41), board="ends")
