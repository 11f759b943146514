"""Parallel tracks, where a turn moves in every unfinished game."""

from itertools import product

import pytest
from support.widgets import User

from course import draw, play, problem
from course.problems.contests import hdu3595
from gamelib import Game, GameError


@Game
def every(heaps):
    if any(heaps):
        yield from product(*([n - t for t in (1, 3, 4) if t <= n] or [n] for n in heaps))


def test_a_turn_needs_one_click_in_each_unfinished_track():
    user = User(play(every((2, 0, 3)), board="tracks"))
    assert "Now click a dashed spot" in user.click("track 3: move to 2").text
    assert "(2, 0, 3) → (1, 0, 2)" in user.click("track 1: move to 1").text
    user.wait()
    assert "You win!" in user.click("track 3: move to 0").text


def test_only_the_countdowns_board_shows_the_steps():
    assert "step" not in User(play(every((2, 3)), board="tracks")).text
    text = User(play(every((2, 3)), board="countdowns")).text
    assert "P, step 2" in text and "N, step 3largest" in text


@pytest.mark.parametrize("pair", [(5, 8), (5, 17), (12, 5)])
def test_a_track_of_pairs_has_the_solvers_step(pair):
    user = User(play(problem("hdu3595").position(pair), board="countdowns"))
    assert f"step {hdu3595.step(*pair)}" in user.text


@pytest.mark.parametrize(
    "position",
    [every((20,)), every((1,) * 7), Game(lambda state: [state])((1,)), Game(range)(3)],
    ids=["long", "many", "cycle", "not a tuple"],
)
def test_what_has_no_tracks_is_refused(position):
    with pytest.raises(GameError, match="at most 20 states"):
        draw(position, board="tracks")
