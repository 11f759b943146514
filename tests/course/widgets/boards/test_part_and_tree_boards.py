"""The boards of lessons 16 and 17: sheet, tokens, jars, intervals and tree."""

from itertools import combinations
from random import Random

import pytest
from support.widgets import User

from course import draw, play, problem
from course.problems.contests.poj2311 import safe_cuts
from course.problems.rooted import cut_edges, random_tree
from course.widgets.base.colours import STROKES
from course.widgets.drawing.canvas import distance
from course.widgets.drawing.rooted_layout import lay_out_rooted
from gamelib import Game, GameError, games

token = Game(lambda vertex: list({"A": "", "B": "A", "C": "AB"}[vertex]))


def two_people(position, board=None):
    return User(play(position, board=board, opponent="person"))


def spots(user):
    return [element.text.strip("★") for element in user.targets("g")]


def states(user):
    return [part.state for part in user.view._turn.position.parts]


@pytest.mark.parametrize(
    ("position", "board"),
    [
        (problem("poj2311").position(4, 4), None),
        *((problem(id).position(), None) for id in ["abc206f", "p3185", "agc017d", "poj3710"]),
        (safe_cuts(7, 8), "sheet"),
        (token("C", "C", "B"), "tokens"),
        (cut_edges(((0, 0), (1, 0), (0, 1), (1, 2), (2, 2))), "tree"),
    ],
    ids=range(8),
)
def test_clicking_the_hinted_spots_beats_the_computer(position, board):
    user = User(play(position, board=board))
    while "Your move" in repr(user.view):
        assert all(user.view._turn.ways_to_click), "every move can be made on the board"
        user.click("Hint", "Hint")
        hinted = [spot.attributes["data-act"] for spot in user.targets("g") if "★" in spot.text]
        assert hinted
        for act in hinted:
            user.send(act)
        user.click(*(label for label in user.buttons() if label.startswith("Play ")))
        user.wait()
    assert "You win" in repr(user.view)


def test_a_strip_lets_the_opponent_win():
    user = User(play(problem("poj2311").position(2, 3))).click("cut 2×3 into 2×2 and 2×1")
    assert states(user) == [((2, 2), (2, 1))]
    user.wait()
    assert "2×1 → 1×1 + 1×1" in user.text and "computer wins" in user.text


def test_the_cuts_that_the_rule_forbids_are_red_and_mirror_cuts_can_both_be_clicked():
    user = two_people(safe_cuts(2, 5), "sheet")
    lines = [e.attributes["stroke"] for e in user.page.elements if e.tag == "line"]
    assert lines == [STROKES[name] for name in ("red", "red", "blue", "blue", "red")]
    assert spots(user) == ["cut 2×5 into 2×2 and 2×3", "cut 2×5 into 2×3 and 2×2"]
    assert sorted(states(user.click(spots(user)[1]))) == [(2, 2), (2, 3)]


def test_tokens_share_a_graph_only_within_one_game():
    step = Game(lambda n, k=1: [n - k] if n >= k else [])
    long_step = step.with_settings(k=2)

    def graphs(position):
        return draw(position, board="tokens").live.count("<svg")

    assert graphs(step(3) + step(2)) == 1
    assert graphs(long_step(3) + step.with_settings(k=2)(4)) == 1
    assert graphs(step(3) + long_step(3)) == 2


def test_only_the_chosen_token_offers_vertices():
    user = two_people(token("B", "C"), "tokens")
    assert spots(user) == ["the token on B", "the token on C"]
    assert "move to B" not in spots(user.click("the token on B"))
    assert states(user.click("the token on C", "move to A")) == ["B", "A"]


@pytest.mark.parametrize(("jars", "after"), [("12", (0, 1, 1)), ("11", (0, 2, 0))])
def test_two_beans_go_to_two_jars_or_to_one(jars, after):
    user = two_people(problem("p3185").position(1, 0, 0)).click("jar 0")
    for jar in jars:
        user.click(f"add a bean to jar {jar}")
    assert states(user) == [after]


def test_a_claim_removes_the_intervals_that_overlap_it_but_not_those_that_touch_it():
    user = two_people(problem("abc206f").position((1, 3), (2, 4), (3, 5), (1, 3)))
    assert spots(user.click("claim [1, 3)")) == ["claim [3, 5)"]


def test_what_loses_its_link_to_the_root_falls():
    user = two_people(cut_edges(((0, 1), (0, 2), (1, 2), (2, 3))))
    assert spots(user.click("cut 0–2")) == ["cut 0–1", "cut 1–2", "cut 2–3"]
    assert spots(user.click("cut 1–2")) == ["cut 0–1"]


def test_the_vertices_of_a_rooted_graph_never_overlap():
    rng = Random(0)
    for size in [*range(2, 20)] * 3:
        extra = [(rng.randint(1, size), rng.randint(1, size)) for _ in range(rng.randint(0, 3))]
        points = lay_out_rooted((*random_tree(rng, size, 4), *extra))
        assert len(points) == size and points[1][1] == 0
        assert min(distance(a, b) for a, b in combinations(points.values(), 2)) >= 40


@pytest.mark.parametrize(
    ("position", "board"),
    [
        (safe_cuts(2, 17), "sheet"),
        (games.nim(10**9), "tokens"),
        (games.lasker(3), "tokens"),
        (problem("p3185").position(*[0] * 22), "jars"),
        (Game(lambda state: [])(frozenset()), "intervals"),
        (cut_edges(((0, 1), (2, 3))), "tree"),
        (cut_edges(((0, 1),) * 5), "tree"),
        (games.nim(3), "tree"),
    ],
    ids=range(8),
)
def test_a_board_refuses_what_it_can_not_show(position, board):
    with pytest.raises(GameError, match=f'"{board}" can\'t show .* It draws'):
        draw(position, board=board)
