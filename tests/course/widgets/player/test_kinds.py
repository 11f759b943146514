"""`play` for score games and partizan games."""

from random import Random

import pytest
from support.widgets import User

from course import play
from course.board_choice import prefer_board
from course.widgets.boards.base import Board, clicks
from course.widgets.boards.catalogue import BOARDS
from course.widgets.drawing.canvas import Box
from gamelib import WIN, GameError, Partizan, ScoreGame, again, games, split


@ScoreGame
def ends(row):
    if row:
        yield row[0], row[1:]
        yield row[-1], row[:-1]


@ScoreGame
def bonus(n):
    for take in range(1, min(n, 3) + 1):
        yield take * take - 2, again(n - take) if (n - take) % 4 == 1 else n - take


def cut(colour):
    return lambda stalk: [stalk[:i] for i, edge in enumerate(stalk) if edge == colour]


def knock(count):
    return lambda n: [split(k, n - count - k) for k in range(n - count + 1)]


stalks = Partizan(cut("B"), cut("R"), name="stalks")
take = Partizan(games.subtraction({1, 4}), games.subtraction({2, 3}))
walk = ScoreGame(lambda a, b: [(a, (a - 1, b))] * (a > 0) + [(b, (a, b - 1))] * (b > 0))
PARTIZAN = {
    "list": stalks("BR", "BRR", "RB"),
    "heaps": take(9, 4),
    "pins": Partizan(knock(1), knock(2))(7),
    "grid": Partizan(lambda a, b: [(a - 1, b)] * (a > 0), lambda a, b: [(a, b - 1)] * (b > 0))(
        3, 3
    ),
    "with a Nim heap": take(5) + games.nim(3),
    "only a Nim heap is left": Partizan(lambda n: [split()], lambda n: [split()])(1) + games.nim(3),
}


def turn(user):
    return user.view._turn


def play_out(user, choose):
    """Make random moves by their clicks, until the game is over."""
    while turn(user).moves:
        if user.wait():
            continue
        now = turn(user)
        index = choose.randrange(len(now.moves))
        move, ways = now.moves[index], now.ways_to_click[index]
        for key in sorted(ways[0].keys) if ways else ():
            if turn(user) is now:
                user.send(f"{user.view._turn_serial}:{move.number}:{key}")
        if turn(user) is now:
            user.click(("Play " if ways else "") + now.describe(move))
        assert turn(user).position == move.result


@pytest.mark.parametrize("start", [ends((3, 9, 1, 2, -4, 7)), bonus(14), walk(3, 4)], ids=repr)
@pytest.mark.parametrize("first", ["you", "computer"])
@pytest.mark.parametrize("seed", range(3))
def test_the_computer_gets_the_lead_that_it_is_owed_and_what_is_thrown_away(start, first, seed):
    user = User(play(start, first=first))
    play_out(user, Random(seed))
    turns = user.view._turns
    costs = [(a.mover, a.cost_of(b)) for a, b in zip(turns, turns[1:], strict=False)]
    assert all(cost >= 0 and not (mover and cost) for mover, cost in costs)
    yours, its = turn(user).scores
    owed = start.lead() if first == "computer" else -start.lead()
    assert its - yours == owed + sum(cost for _, cost in costs)
    assert f"Score: You {yours} : The computer {its}" in user.text
    ending = "The computer wins" if its > yours else "You win" if its < yours else "It is a draw"
    assert ending in user.text


def test_a_score_game_from_hint_to_review():
    user = User(play(ends((3, 9, 1, 2)), values=True))
    assert "lead from here is 7" in user.text
    assert "you end 7 points ahead" in user.click("Hint").text
    assert "A best move: (3, 9, 1, 2) → (3, 9, 1), for 2 points" in user.click("Hint").text
    user.click("(3, 9, 1, 2) → (9, 1, 2), for 3 points").wait()
    assert repr(user.view).endswith("Your move. Score: You 3 : The computer 9")
    assert "you end 5 points behind" in user.click("Hint").text
    assert "✗ cost 12 points of lead" in user.click("Review").text
    assert "Score: You 0 : The computer 0" in user.click("Retry from here").text


def test_again_keeps_the_turn_for_either_side():
    game = ScoreGame(lambda n: [(1, again(n - 1) if n != 3 else 2)] if n else [])
    user = User(play(game(4), board="list"))
    user.click("4 → 3, for 1 point and another move")
    assert "You played 4 → 3, for 1 point and another move. Your move." in user.text
    assert not user.wait()
    user.click("3 → 2, for 1 point")
    assert user.wait() and user.wait() and not user.wait()
    assert "It is a draw" in user.text and "No mistakes" in user.text
    assert "You 1 : The computer 0" in user.click("↶ Undo").text


def test_moves_that_differ_only_in_points_can_each_be_played():
    game = ScoreGame(lambda n: [(k, n - 1) for k in range(60 if n == 200 else 2)] if n else [])
    user = User(play(game(2), opponent="person")).click("take 1, leave 1")
    assert "Player 1 0 : Player 2 0" in user.click("Play 2 → 1, for 0 points").text
    typing = User(play(game(200)))
    typing.type("199")
    assert turn(typing).scores == (59, 0)


@pytest.mark.parametrize("name", PARTIZAN)
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("first", ["left", "right"])
def test_the_computer_wins_every_partizan_game_that_it_can(name, side, first):
    start = PARTIZAN[name]
    user = User(play(start, side=side, first=first))
    assert [move.result for move in user.view._turns[0].moves] == start.moves(first)
    assert bool(user.targets("g")) == (name != "list") or not turn(user).moves
    play_out(user, Random(name))
    if (start.outcome(first) is WIN) == (first != side):
        assert "The computer wins." in user.text and "No mistakes" in user.text
    else:
        assert ("You win!" in user.text) != ("threw away the win" in user.text)


def test_the_switches_choose_the_side_and_who_starts():
    user = User(play(stalks("BR"), values=True))
    assert "You are Left, and the computer is Right." in user.text and "BR = 1/2" in user.text
    assert "BR → empty" in user.buttons() and "BR → B" not in user.buttons()
    user.click("Play Right")
    assert "BR → B" in user.buttons() and "Every move from here loses" in user.click("Hint").text
    assert "Right has no move. The computer wins." in user.click("Computer starts").text
    assert "Left to move." in user.click("Two people").text
    assert "Right played BR → B. Left to move." in user.click("Right starts", "BR → B").text


def test_a_partizan_cycle_is_a_draw():
    user = User(play(Partizan(lambda n: [n], lambda n: [n])("x"), values=True))
    user.click("x → x").wait()
    assert "never ends is a draw" in user.text and "gives no number" in user.text


def test_a_new_board_needs_only_states(monkeypatch):
    class Cells(Board):
        def ways_to_reach(self, group, old, new):
            return [clicks(len(new) if new == old[: len(new)] else 0)]

        def paint(self, canvas, groups, context):
            (group,) = groups
            for i, item in enumerate(group.state):
                context.target(canvas, group.first, i, Box(40 * i, 0, 38, 38), f"cell {item}")
            canvas.cover(Box(0, 0, 38, 38))

    monkeypatch.setitem(BOARDS, "cells", Cells())
    assert "You 2" in User(play(ends((3, 9, 2)), board="cells")).click("cell 2").text
    game = Partizan(cut("B"), cut("R"))
    prefer_board(game, "cells")
    assert [spot.text for spot in User(play(game("BRB"), side="right")).targets("g")] == ["cell R"]


@pytest.mark.parametrize(
    ("position", "options", "message"),
    [
        (ends, {}, r"Give it a state: ends\(row\)"),
        (stalks, {}, "whole game"),
        (ends((1,)), {"side": "left"}, "only for a partizan game"),
        (games.nim(1), {"first": "left"}, '"you" or "computer"'),
        (stalks("B"), {"side": "blue"}, '"left" or "right"'),
        (take(3), {"binary": True}, "binary=True needs a position of a Game"),
        (bonus(3), {"binary": True}, "binary=True needs a position of a Game"),
    ],
)
def test_bad_arguments_are_named(position, options, message):
    with pytest.raises(GameError, match=message):
        play(position, **options)


def test_a_faulty_rule_is_shown_in_the_widget():
    assert "yield points, option" in User(play(ScoreGame(lambda n: [n - 1])(3))).text
    assert "Right to move" in User(play(Partizan(range, lambda n: [1 // 0])(3))).text
