"""The gems board, against the contest's rules played one bag at a time."""

import re
from collections import Counter
from itertools import permutations

import pytest
from support.widgets import User

from course import play, problem
from gamelib import Game

R, G, B, Y = 1, 2, 3, 4
PUZZLE = ((R, R, G), (G,), (R, B, Y), (R, B, Y))
GEMS = problem("hdu4778")


def shown_pot(user):
    return Counter(re.search(r"pot([A-Z]*)\d", user.text)[1])


def shown_lead(user):
    score = re.search(r"is (\d+) (ahead|behind)", user.text)
    return int(score[1]) * (1 if score[2] == "ahead" else -1) if score else 0


@pytest.mark.parametrize(("size", "bags"), [(2, PUZZLE), (3, ((R, R), (R, G), (G, G, G), (R,)))])
def test_every_order_of_clicks_follows_the_rules(size, bags):
    user = User(play(GEMS.position(size, bags), opponent="person"))
    for order in permutations(range(len(bags))):
        user.click("Restart")
        pot, stones, mover = Counter(), [0, 0], 0
        for bag in order:
            assert f"Player {mover + 1} to move" in user.text
            pot.update(" RGBY"[gem] for gem in bags[bag])
            made = sum(count // size for count in pot.values())
            pot = +Counter({colour: count % size for colour, count in pot.items()})
            stones[mover] += made
            if not made or bag == order[-1]:
                mover = 1 - mover
            user.click(f"bag {bag}")
            assert f"bag {bag}" not in [spot.text for spot in user.targets("g")]
            assert shown_pot(user) == pot
            assert shown_lead(user) == stones[mover] - stones[1 - mover]
        winner = "Player 1 wins" if stones[0] > stones[1] else "Player 2 wins"
        assert ("It is a draw" if stones[0] == stones[1] else winner) in user.text


def test_a_bag_that_makes_no_stone_passes_the_turn():
    user = User(play(GEMS.position(2, PUZZLE))).click("bag 1")
    assert "You played bag 1. The computer is thinking" in user.text
    assert user.targets("g") == []


def test_a_turn_is_told_in_the_order_clicked_and_can_be_cancelled():
    user = User(play(GEMS.position(2, ((G,), (R, R), (B, B))))).click("bag 2")
    assert "you move again" in user.text
    assert shown_lead(user.click("Cancel")) == 0
    assert "You played bags 2, 1 and 0, for 2 stones" in user.click("bag 2", "bag 1", "bag 0").text


def test_a_hint_stars_the_bags_in_an_order_that_works():
    user = User(play(GEMS.position(2, ((G,), (B,), (R, R))))).click("Hint", "Hint")
    assert "★ bags 2 and 0, for 1 stone wins" in user.text
    for bag in ("bag 2★", "bag 0★"):
        assert [spot.text for spot in user.targets("g") if "★" in spot.text] == [bag]
        user.click(bag)
    assert "You played bags 2 and 0" in user.text


def test_a_rule_that_disagrees_with_the_board_is_reported():
    def both_at_once(unused, lead, s=2, bags=((R,), (G,))):
        return [((), 0)] if unused else []

    user = User(play(Game(both_at_once)((0, 1), 0), board="gems")).click("bag 0")
    assert "no such move was found in the rule" in user.text
    assert "Your move" in user.click("Back to the game").text
