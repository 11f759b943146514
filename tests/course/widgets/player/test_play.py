from random import Random

import pytest
from support.widgets import User

from course import play, problem
from course.problems.catalogue import titles
from gamelib import DRAW, LOSS, WIN, Game, GameError, games, limits, split
from gamelib.interface import PartizanPosition, ScorePosition

TAKE = games.subtraction({1, 2, 3})
KAYLES = games.octal("0.77")
LOOP = Game({"a": ["b", "c"], "b": ["a"], "c": ["d"], "d": []}.get)

CASES = {
    **{name: (problem(name).position(), None) for name in titles()},
    "a sum across games": (games.nim(2) + games.wythoff(2, 3) + KAYLES(4), None),
    "two heaps": (games.wythoff(3, 4), "heaps"),
    "track": (TAKE(9), "track"),
    "staircase": (problem("hdu3389").position(), "staircase"),
    "pins that only split": (games.lasker(5), "pins"),
    "pins that grow": (Game(lambda n: {2: [split(3, 3), 0], 3: [0]}.get(n))(2), "pins"),
    "heaps that go negative": (Game(lambda n: [n - 2, n - 3] if n > 0 else [])(7), "heaps"),
    "list": (games.nim(2, 2, 1), "list"),
}


def position(user):
    return user.view._turn.position


def make(user, index):
    """Make the move with this number, by the clicks that the page offers for it."""
    turn = user.view._turn
    move, ways_to_click = turn.moves[index], turn.ways_to_click[index]
    keys = sorted(ways_to_click[-1].keys, key=str) if ways_to_click else ()
    for key in turn.click_order(move) or keys:
        if user.view._turn is turn:
            act = f"{user.view._turn_serial}:{move.number}:{key}"
            assert act in {target.attributes["data-act"] for target in user.targets()}
            user.send(act)
    if user.view._turn is turn:
        user.click(("Play " if ways_to_click else "") + turn.describe(move))


@pytest.mark.parametrize("name", CASES)
def test_the_clicks_make_exactly_the_legal_moves(name):
    start, board = CASES[name]
    user = User(play(start, board=board, opponent="person"))
    legal = start.moves("left") if isinstance(start, PartizanPosition) else start.moves()
    if isinstance(start, ScorePosition):
        legal = [move.position for move in legal]
    assert [move.result for move in user.view._turn.moves] == legal
    for index in range(0, len(legal), len(legal) // 12 + 1):
        make(user, index)
        assert position(user) == legal[index]
        user.click("↶ Undo")


@pytest.mark.parametrize("name", CASES)
def test_the_computer_wins_every_won_game(name):
    start, board = CASES[name]
    if isinstance(start, PartizanPosition):  # Left wins each problem's own case, moving first
        user = User(play(start, side="right", first="left"))
    else:
        user = User(play(start, board=board, first="computer" if start.outcome() is WIN else "you"))
    choose = Random(name)
    while user.view._turn.moves:
        make(user, choose.randrange(min(6, len(user.view._turn.moves))))
        user.wait()
    assert "The computer wins." in user.text
    assert "No mistakes" in user.text


def test_the_review_finds_the_slip_and_goes_back_to_it():
    user = User(play(TAKE(9)))
    for take in ("take 1, leave 8", "take 1, leave 6", "take 1, leave 3"):
        user.click(take).wait()
    assert "The computer wins." in user.text
    assert "You had a win until move 3." in user.text
    assert user.text.count("threw away the win") == 1
    assert "Better: 7 → 4" in user.text
    user.click("Retry from here", "take 3, leave 4").wait()
    user.click("take 3, leave 0")
    assert "You win!" in user.text


def test_hints_come_in_two_steps():
    user = User(play(games.nim(3, 4, 5))).click("Hint")
    assert "There is a move that wins" in user.text
    assert "★" not in user.text
    assert "★ 3 → 1 wins" in user.click("Hint").text
    assert "Every move from here loses" in User(play(TAKE(8))).click("Hint", "Hint").text
    assert "Hint" not in User(play(TAKE(8), hints=False)).buttons()


def test_undo_takes_back_the_reply_too():
    user = User(play(TAKE(21)))
    assert "↶ Undo" not in user.buttons()
    user.click("take 2, leave 19").wait()
    assert position(user) == TAKE(16)
    assert position(user.click("↶ Undo")) == TAKE(21)
    assert not user.click("take 1, leave 20", "↶ Undo").wait()


def test_who_starts_and_restart():
    user = User(play(TAKE(21))).click("Computer starts")
    assert position(user) == TAKE(20)
    user.click("take 1, leave 19").wait()
    assert position(user.click("Restart")) == TAKE(20)
    assert position(user.click("You start")) == TAKE(21)


def test_two_people_take_turns_and_both_are_reviewed():
    user = User(play(TAKE(5))).click("Two people", "2 starts", "take 2, leave 3")
    assert not user.wait()
    assert "Player 1 to move" in user.text
    assert "Player 2 had a win until move 1" in user.click("Review").text
    user.click("take 1, leave 2", "take 2, leave 0")
    assert "Player 2 wins." in user.text
    assert user.text.count("threw away the win") == 2


def test_a_double_click_makes_one_move():
    user = User(play(games.nim(3, 3), opponent="person"))
    acts = [target.attributes["data-act"] for target in user.targets("g")]
    user.send(acts[2])
    user.send(acts[0])
    assert position(user) == games.nim(2, 3)


def test_a_row_keeps_its_gaps_whichever_end_is_clicked():
    user = User(play(KAYLES(7), opponent="person")).click("pin 5", "pin 6")
    assert position(user) == KAYLES(4, 1)
    user.click("pin 1", "pin 1")
    assert {spot.text for spot in user.targets("g")} == {"pin 2", "pin 3", "pin 4", "pin 7"}


def test_a_selection_can_be_changed_or_cancelled():
    user = User(play(KAYLES(7), opponent="person")).click("pin 1", "pin 4")
    assert "Play 7 → 3 + 3" in user.buttons()
    assert "Cancel" not in user.click("Cancel").buttons()
    assert position(user) == KAYLES(7)


def test_in_misere_play_the_last_mover_loses():
    user = User(play(games.nim.misere()(2), binary=True))
    assert "Whoever moves last loses" in user.text
    assert "The computer wins." in user.click("take 2, leave 0").text


def test_endless_play_is_a_draw_and_can_be_thrown_away():
    user = User(play(LOOP("a")))
    assert "a → b holds the draw" in user.click("Hint", "Hint").text
    user.click("a → b").wait()
    assert "play that never ends is a draw" in user.text
    user.click("a → c").wait()
    assert "threw away the draw" in user.text


@pytest.mark.parametrize(
    ("result", "words"), [(DRAW, "It is a draw"), (WIN, "The computer wins"), (LOSS, "You win")]
)
def test_an_ending_decides_the_result(result, words):
    user = User(play(Game(range, ending=lambda n: result)(1)))
    assert words in user.click("take 1, leave 0").text


def test_huge_heaps_are_played_by_typing():
    big = 10**18
    user = User(play(games.nim(big, big - 5)))
    for illegal in (str(big), "-1", "many", ""):
        user.type(illegal)
        assert "Found no move" in user.text
    user.type(str(big - 9))
    user.wait()
    assert position(user) == games.nim(big - 9, big - 9)


def test_any_long_list_of_moves_can_be_typed():
    user = User(play(games.wythoff(70, 90), opponent="person"))
    user.type("60,80")
    assert position(user) == games.wythoff(60, 80)


def test_values_and_binary_columns_follow_the_game():
    user = User(play(games.nim(3, 5) + TAKE(6), values=True, binary=True, opponent="person"))
    assert "3 ⊕ 5 ⊕ 2 = 4" in user.text
    assert "3 ⊕ 1 ⊕ 2 = 0" in user.click("take 4, leave 1").text
    assert "000= 0" in user.text


def test_an_error_in_mid_game_loses_nothing():
    game = Game(lambda n: [n - 1, n - 2] if 6 // (n - 3) else [])
    user = User(play(game(5), board="list", opponent="person")).click("5 → 4", "4 → 3")
    assert "ZeroDivisionError" in user.text
    assert position(user.click("↶ Undo")) == game(5)


def test_two_people_can_play_a_game_too_big_to_solve():
    with limits(positions=100):
        user = User(play(Game(lambda n: [n + 1, 0] if n else [])(1), opponent="person"))
    assert "more than 100 positions" in user.click("1 → 2", "Hint").text
    user.click("Back to the game", "take 2, leave 0")
    assert "Player 2 wins." in user.text
    assert "no review" in user.text


def test_two_games_share_nothing():
    one, other = User(play(TAKE(9))), User(play(TAKE(9)))
    one.click("take 1, leave 8").wait()
    assert position(other.click("take 2, leave 7")) == TAKE(7)
    assert len(other.view._turns) == 2


def test_a_finished_game_can_be_opened():
    for start in (games.nim(0), games.nim()):
        assert "The computer wins." in User(play(start)).text


def test_a_board_that_does_not_suit_says_what_it_draws():
    assert "datetime.date" in User(play(TAKE(5), board="calendar")).text


@pytest.mark.parametrize(
    ("start", "keywords", "message"),
    [
        (games.nim, {}, r"Give it a state: nim\(n\)"),
        (7, {}, "needs a position"),
        (TAKE(5), {"board": "chess"}, "no board 'chess'"),
        (TAKE(5), {"board": ["heaps", "pins"]}, "lists 2 boards"),
        (TAKE(5), {"first": "me"}, '"you" or "computer"'),
        (TAKE(5), {"opponent": "human"}, '"computer" or "person"'),
    ],
)
def test_bad_calls_name_the_cause(start, keywords, message):
    with pytest.raises(GameError, match=message):
        play(start, **keywords)


def test_a_sum_of_heaps_is_not_written_as_an_addition():
    user = User(play(games.nim(15, 13, 2)))
    assert "(15, 13, 2)" in repr(user.view)
    assert "15 + 13" not in user.view._screen.model.html + user.still
