"""What the lessons invite a reader to do with a widget can be done."""

import nbformat
from support.widgets import User

from course import syllabus, vary
from gamelib import games, period


def test_lesson_14_has_a_slider_long_enough_for_the_code_that_it_suggests():
    cells = nbformat.read(syllabus.lessons_dir() / "14-octal-games.ipynb", 4).cells
    at = next(i for i, cell in enumerate(cells) if "0.356" in cell.source)
    assert "0.356 needs a limit of 15,000" in cells[at].source
    definition, call = cells[at + 1].source.rsplit("\n", 1)
    names = {"games": games, "period": period, "vary": vary}
    exec(definition, names)
    user = User(eval(call, names)).set("code", "0.356")
    assert "No proof" in user.set("limit", 14_000).text
    assert "period 142" in user.set("limit", 15_000).text
