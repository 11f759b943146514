"""The board of Moore's Nim: its clicks, and the counts under its columns."""

import re
from itertools import product

import pytest
from support.widgets import User

from course import draw, play
from gamelib import Game, GameError


@Game
def moore(heaps, k=2):
    for left in product(*(range(heap + 1) for heap in heaps)):
        if 1 <= sum(map(int.__ne__, left, heaps)) <= k:
            yield left


def counts_and_remainders(user, heaps):
    """Read the last two numbers of each of the three columns, from the highest."""
    texts = [e.text for e in user.page.elements if e.tag == "text"]
    end = next(i for i, text in enumerate(texts) if text.startswith("= "))
    height = heaps + 3
    return [tuple(map(int, texts[at - 2 : at])) for at in (end, end - height, end - 2 * height)]


def test_every_move_can_be_clicked():
    start = moore((1, 2, 3))
    user = User(play(start, board="columns", opponent="person"))
    for move in start.moves():
        user.click("Restart")
        for heap, (old, new) in enumerate(zip(start.state, move.state, strict=True), 1):
            if new < old:
                user.click(f"heap {heap}: take {old - new}, leave {new}")
        user.click(*(button for button in user.buttons() if re.match(r"Play \(", button)))
        assert f"(1, 2, 3) → {move.state}. Player 2" in user.text


def test_the_columns_count_what_the_clicks_so_far_would_leave():
    user = User(play(moore((4, 5, 6)), board="columns"))
    assert counts_and_remainders(user, 3) == [(3, 0), (1, 1), (1, 1)]
    user.click("heap 3: take 3, leave 3")
    assert counts_and_remainders(user, 3) == [(2, 2), (1, 1), (2, 2)]
    assert "mod 3" in user.text


@pytest.mark.parametrize("position", [moore((21, 1)), moore((1,) * 11), Game(lambda h: [])((1, 2))])
def test_what_it_cannot_show_is_refused(position):
    with pytest.raises(GameError, match="up to 10 heaps of up to 20 counters"):
        draw(position, board="columns")
