"""Every choice that the playground offers works; nbval sees only the opening ones."""

import ast
import re

import nbformat
import pytest
from support.widgets import User

from course import syllabus
from course.problems.catalogue import titles
from gamelib import Game, games


@pytest.fixture(scope="module")
def playground():
    """The notebook's names, and a User of each widget that comes before the typed rule."""
    names, users = {}, []
    for cell in nbformat.read(syllabus.lessons_dir() / "playground.ipynb", 4).cells:
        if cell.cell_type == "code" and not re.search(r"\bours\b", cell.source):
            *body, last = ast.parse(cell.source).body
            exec(ast.unparse(body), names)
            if not isinstance(last, ast.Expr):
                exec(ast.unparse(last), names)
            elif "found" not in cell.source:
                users.append(User(eval(ast.unparse(last), names)))
    return names, users


def test_every_catalogue_game_can_be_explored_and_played(playground):
    names, (explorer, player, *_) = playground
    offered = names["catalogue"]
    assert {g for g in vars(games).values() if isinstance(g, Game)} <= set(offered.values())
    for label, game in offered.items():
        assert f"{game.name} Grundy values" in repr(explorer.set("game", label).view)
        for misere in (True, False):
            player.set("misere", misere).set("game", label)
            assert "7" in repr(player.view).splitlines()[-1]
            assert "Your move" in repr(player.view)


def test_every_problem_can_be_read_and_played(playground):
    names, (*_, user) = playground
    assert sorted(task.id for task in names["problems"].values()) == sorted(titles())
    for label in names["problems"]:
        assert "Your move" in repr(user.set("action", "Play").set("task", label).view)
        assert "Example input" in user.set("action", "Read the rules").text
    cards = next(label for label in names["problems"] if label.startswith("hdu1847"))
    assert "Grundy values" in repr(user.set("task", cards).set("action", "Explore").view)
