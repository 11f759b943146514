"""The maze, and the dominoes that it can show."""

import pytest
from support.widgets import User

from course import draw, play, problem
from course.widgets.boards.catalogue import BOARDS, place_on_boards
from gamelib import WIN, GameError

MAZES = problem("p4055")


def spots(user):
    return [element.text for element in user.targets("g")]


@pytest.mark.parametrize("board", [None, "maze-dominoes"])
def test_placing_the_token_and_winning(board):
    user = User(play(MAZES.position(), board=board))
    assert len(spots(user)) == 5
    user.click("square (2, 3)")
    assert "the token on (2, 3)" in user.text
    user.wait()
    assert spots(user) == ["square (2, 1)", "square (3, 2)"]
    user.click("square (3, 2)")
    assert "You win" in user.text


def test_in_every_position_the_dominoes_show_who_wins_and_how():
    start = MAZES.position(".....", "#...#", "#.#..", "...##")
    (opening,) = place_on_boards(start, ["maze-dominoes"])
    waiting, seen = list(start.moves()), set()
    while waiting:
        position = waiting.pop()
        seen.add(position)
        waiting += set(position.moves()) - seen
        here, unvisited = position.parts[0].state
        dominoes = BOARDS["maze-dominoes"].dominoes(opening.after(0, position.parts, ()))
        partner = dict(dominoes) | {b: a for a, b in dominoes}
        assert len(partner) == 2 * len(dominoes) and set(partner) <= unvisited | {here}
        assert (here in partner) == (position.outcome() is WIN)
        if here in partner:
            assert partner[here] in [move.parts[0].state[0] for move in position.winning_moves()]
    assert len(seen) > 200


def test_a_maze_of_walls_is_drawn_and_a_wide_one_is_refused():
    assert "<img" in draw(MAZES.position("##"), board="maze")._repr_html_()
    with pytest.raises(GameError, match="from 1 to 20"):
        draw(MAZES.position("." * 21), board="maze")


def test_the_solver_refuses_a_bad_or_huge_maze():
    for text, cause in [("2 2\n..\n.x\n", "line 3: .*'x'"), ("301 300\n", "too many to solve")]:
        with pytest.raises(ValueError, match=cause):
            MAZES.solve(text)
