"""`draw`, and the still pictures that stand in for widgets."""

import base64
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from support.widgets import Parsed, User

from course import draw, explore, play, predict, problem, step_through, vary
from course.problems.catalogue import titles
from course.widgets.boards.catalogue import BOARDS
from gamelib import LOSS, WIN, Game, GameError, games

GUIDE = (Path(__file__).parents[3] / "docs" / "widgets.md").read_text(encoding="utf-8")
MARKUP = '<u x="1">&'


def svgs(html):
    sources = re.findall(r'src="data:image/svg\+xml;base64,([^"]*)"', html)
    return [ElementTree.fromstring(base64.b64decode(source)) for source in sources]


def words(picture):
    return [word for svg in svgs(picture._repr_html_()) for word in svg.itertext()]


def test_binary_columns():
    rows = "".join(words(draw(games.nim(3, 4, 5), board="binary")))
    assert "011= 3100= 4101= 5010= 2" in rows


def test_a_board_labelled_with_outcomes():
    picture = draw(games.wythoff(2, 2), board="queen", labels="outcome")
    assert [word for word in words(picture) if word in "PN"][:9] == list("PNNNNPNPN")
    assert "♛" in words(picture)


def test_the_calendar_shows_its_two_exceptions():
    shown = words(draw(problem("hdu1079").position(2001, 9, 29), labels="outcome"))
    assert shown[shown.index("29") :][:4] == ["29", "N", "30", "N"]
    assert "The last date is 4 November 2001." in shown


def test_the_minefield_counts_its_neighbours():
    assert words(draw(problem("hdu4678").position(2, 4, [(0, 0), (1, 1)]))) == list("2121")


def test_graphs_from_positions_and_dicts():
    assert "2 [2] → 0, 1" in repr(draw(games.nim(2), board="graph", labels="grundy"))
    loop = draw({"a": "b", "b": "a", "c": "d", "e": "e"}, labels="outcome")
    assert re.findall(r"\[(.)\]", repr(loop)) == list("DDNDP")


def test_cells_with_labels_colours_arrows_and_links():
    picture = draw(
        [[WIN, None], ["x", 7]],
        labels=lambda row, column: row + column or None,
        colours={(1, 0): LOSS},
        arrows=[((1, 1), (0, 0), "up")],
        links=[((1, 0), (1, 1))],
        columns="ab",
        caption="A **grid**",
    )
    assert words(picture) == ["N", "x", "1", "7", "2", "a", "b", "up"]
    assert repr(picture).splitlines()[:2] == ["N .", "x:1:P 7:2"]
    assert "A <b>grid</b>" in picture._repr_html_()


def test_the_texts_of_nearby_arrows_do_not_collide():
    (svg,) = svgs(draw(range(7), arrows=[(5, 2, "one"), (6, 2, "two")])._repr_html_())
    one, two = (float(shape.get("y")) for shape in svg if shape.text in ("one", "two"))
    assert abs(one - two) >= 19


def test_a_range_is_addressed_by_its_numbers_and_an_array_by_index():
    assert repr(draw(range(5, 8), labels={5: "five"})) == "5:five 6 7"
    assert repr(draw(np.arange(5, 8), labels={0: "first"})) == "5:first 6 7"


@pytest.mark.parametrize(
    ("thing", "keywords", "message"),
    [
        (range(3), {"arrows": [(0, 9)]}, "nothing at 9"),
        (range(3), {"arrows": [0, 1]}, r"is \(from, to\)"),
        (range(3), {"colours": {0: "pink"}}, "one of red"),
        (range(3), {"labels": "outcome"}, "needs a position"),
        (range(10**30), {}, "5,000 cells"),
        ([], {}, "5,000 cells"),
        ({1: [2]}, {"arrows": [(2, 1)]}, "no move from 2 to 1"),
        (games.nim(3), {"board": "coins"}, "frozenset"),
        (games.nim, {}, "Give it a state"),
    ],
)
def test_bad_calls_name_the_cause(thing, keywords, message):
    with pytest.raises(GameError, match=message):
        draw(thing, **keywords)


@pytest.mark.parametrize("name", titles())
def test_each_problem_is_drawn_on_its_own_board(name):
    task = problem(name)
    assert draw(task) == draw(task.position(), board=task.board)
    trees = len(task.position().parts) if task.board == "tree" else 1  # each has its own picture
    assert len(svgs(draw(task)._repr_html_())) == (0 if task.board == "list" else trees)


def broken(n):
    raise ValueError(MARKUP)


@pytest.mark.parametrize(
    "make",
    [
        lambda: play(Game({MARKUP: [MARKUP * 2]}.get)(MARKUP), first="computer", values=True),
        lambda: step_through({MARKUP: ["\x00"]}, "grundy"),
        lambda: predict(MARKUP, [MARKUP, "b"], MARKUP, MARKUP),
        lambda: vary(lambda text: [text, {text}], text=MARKUP),
        lambda: vary(lambda: draw([MARKUP, 1], arrows=[(0, 1, MARKUP)], caption=MARKUP)),
        lambda: explore(Game(broken)),
        lambda: explore(lambda n: Game(lambda s: [])(MARKUP), select=0),
    ],
)
def test_text_stays_text_and_the_still_picture_needs_no_trust(make):
    user = User(make())
    assert MARKUP in user.text
    assert "u" not in {element.tag for element in user.page.elements}
    still = Parsed(user.still)
    assert MARKUP in still.text + "".join(w for svg in svgs(user.still) for w in svg.itertext())
    assert not {"u", "svg", "style", "button"} & {element.tag for element in still.elements}
    assert "var(--" not in user.still


def test_pictures_are_the_same_in_every_process():
    code = """if True:
        from course import play, step_through
        from gamelib import Game
        game = Game(lambda s: [s - {x} for x in sorted(s)])
        graph = {"a": {"b", "c", "d"}, "b": {"a", "e"}}
        for view in play(game(frozenset("abcd"))), step_through(graph, "retrograde"):
            bundle = view._repr_mimebundle_()
            print(ascii((bundle["text/html"], bundle["text/plain"])))
    """
    runs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": s}
        )
        for s in "12"
    }
    assert len(runs) == 1


def test_the_guides_examples_run_and_it_names_every_board():
    setup, *examples = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    names = {}
    exec(setup, names)
    for line in "".join(examples).splitlines():
        assert "Widget error" not in repr(eval(line, names)), line
    assert [name for name in BOARDS if f'`"{name}"`' not in GUIDE] == []


def test_a_picture_pickles_under_its_released_name():
    picture = draw(games.nim(2))
    assert b"course.widgets.showing" in pickle.dumps(picture)
    assert pickle.loads(pickle.dumps(picture)) == picture
