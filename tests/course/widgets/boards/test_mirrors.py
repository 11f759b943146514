"""The ring and the Chomp bar, and the replies that their mirrors show."""

from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from support.widgets import User

from course import draw, play, problem
from course.widgets.boards.mirrors import chomp_mirror, ring_mirror
from gamelib import LOSS, Game, GameError

COINS = problem("poj2484")


@Game
def chomp(rows):
    for r, length in enumerate(rows):
        for c in range(r == 0, length):
            yield rows[:r] + tuple(min(other, c) for other in rows[r:])


def ghosts(user):
    """The text that is drawn after each ghost: on a ring, the number of its coin."""
    elements = user.page.elements
    places = [i for i, e in enumerate(elements) if e.attributes.get("fill") == "#efe7ff"]
    return [elements[i + 1].text for i in places]


def axis(user):
    return [e.attributes for e in user.page.elements if e.tag == "line"]


def take(user, coins):
    """Click one or two coins. A lone coin is played by one click, and any other needs two."""
    user.click(*(f"coin {coin}" for coin in coins))
    if "Cancel" in user.buttons():
        user.click(f"coin {coins[0]}")


def test_coins_are_neighbours_across_zero_but_not_across_a_gap():
    user = User(play(COINS.position(6), opponent="person"))
    take(user, [5, 0])
    assert "coins 0 and 5" in user.text
    take(user, [2])
    user.click("coin 3", "coin 1")
    assert [element.text for element in user.targets("g")] == ["coin 3", "coin 4"]
    assert not ghosts(user) and not axis(user)


@pytest.mark.parametrize("n", [3, 4, 9, 12])
def test_following_the_ghost_wins_and_the_axis_stays_still(n):
    rng = Random(n)
    for _ in range(4):
        user, axes = User(play(COINS.position(n), board="ring-mirror", opponent="person")), []
        assert not axis(user)
        while spots := user.targets("g"):
            assert not ghosts(user)
            take(user, [rng.choice(spots).text.split()[1]])
            axes += axis(user)
            assert ghosts(user)
            take(user, ghosts(user))
            axes += axis(user)
        assert axes and all(line == axes[0] for line in axes)


def test_a_ghost_on_a_ring_is_always_a_winning_move():
    for n in range(1, 9):
        ring = COINS.game.with_settings(n=n)
        for coins in (frozenset(c) for size in range(n + 1) for c in combinations(range(n), size)):
            if found := ring_mirror(coins, n, 1):
                left = ring(coins - found[1])
                assert left.outcome() is LOSS and (not found[1] or left in ring(coins).moves())


def test_a_ghost_on_a_bar_is_the_bite_that_leaves_equal_arms():
    equal_arms = [(arm, *[1] * (arm - 1), *[0] * (4 - arm)) for arm in range(1, 5)]
    for rows in combinations_with_replacement(range(5, -1, -1), 4):
        eaten = chomp_mirror(rows)
        left = tuple(length - sum(r == i for r, _ in eaten) for i, length in enumerate(rows))
        wanted = [option for option in chomp.rule(rows) if option in equal_arms]
        assert wanted == ([left] if eaten else [])


def test_a_game_of_chomp():
    user = User(play(chomp((3, 3, 3)), board="chomp-mirror", opponent="person"))
    assert len(user.targets("g")) == 8 and len(ghosts(user)) == 4
    user.click("bite (1, 1)")
    assert "the bite at (1, 1)" in user.text and not ghosts(user)
    user.click("bite (0, 1)")
    assert len(ghosts(user)) == 2
    user.click("bite (1, 0)")
    assert "No move is left" in user.text


def test_a_move_that_is_no_bite_is_a_button():
    lower_both = Game(lambda rows: [(1, 0)] if rows == (2, 2) else [])
    assert "(2, 2) → (1, 0)" in User(play(lower_both((2, 2)), board="chomp")).buttons()


@pytest.mark.parametrize(
    ("position", "board", "cause"),
    [
        (COINS.position(25), "ring", "up to 24"),
        (chomp((2, 3)), "chomp", "longest first"),
        (chomp((17,)), "chomp", "at most 16"),
    ],
)
def test_what_does_not_fit_is_refused(position, board, cause):
    with pytest.raises(GameError, match=cause):
        draw(position, board=board)
