from course.exercises.reasons import hint_grundy, refutation, why_grundy, why_outcome
from gamelib import DRAW, Game, games


def test_reasons():
    game = games.subtraction({1, 3, 4})
    assert "move to 2, where the opponent loses" in why_outcome(game(5))
    assert "Every move from 7" in why_outcome(game(7))
    assert "no move from 0" in why_outcome(game(0))
    assert why_grundy(game(4)).endswith("The least value missing is 2.")
    assert "3 XOR 5 = 6" in why_grundy(games.nim(3, 5))


def test_a_hint_does_not_state_the_value_that_it_leads_to():
    assert "2" not in hint_grundy(games.subtraction({4, 5, 9})(9))  # its value is 2
    assert "6" not in hint_grundy(games.nim(3, 5))
    assert "0" not in hint_grundy(games.nim(0)).removeprefix("There is no move from 0")


def test_each_way_that_a_move_can_fail():
    stalemate = Game(lambda n: range(n), ending=lambda n: DRAW)
    assert refutation(games.nim(3)).endswith("leaves 3, and the opponent wins by moving to 0.")
    assert refutation(games.nim.misere()(0)).endswith("leaves 0, and the opponent wins.")
    assert refutation(stalemate(1)).endswith("leaves 1, and the opponent draws by moving to 0.")
    assert refutation(stalemate(0)).endswith("leaves 0, and the opponent draws.")
