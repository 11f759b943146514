"""The stored form of a notebook is repeatable, and nbval really compares it."""

import re
import subprocess
import sys

import nbformat
from lessons.notebooks import ROOT
from nbformat.v4 import new_code_cell, new_notebook

WIDGET = """\
import ipywidgets
from IPython.display import display
box = ipywidgets.HTML('live')
display({**box._repr_mimebundle_(), 'text/html': 'still', 'text/plain': 'still'}, raw=True)"""


def run(*arguments, cwd):
    command = [sys.executable, "-X", "utf8", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=600)


def write(path, *sources):
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)


def refresh(path):
    return run(ROOT / "tools" / "refresh_lessons.py", path, cwd=path.parent)


def test_refreshing_keeps_the_still_picture_and_is_repeatable(tmp_path):
    path, stored = tmp_path / "lesson.ipynb", []
    write(path, WIDGET, "print( '必败态' )", "6*7", "6*7")
    ids = [cell.id for cell in nbformat.read(path, as_version=4).cells]
    for _ in range(2):
        assert refresh(path).returncode == 0
        stored.append(path.read_bytes())
    assert stored[0] == stored[1]
    cells = nbformat.read(path, as_version=4).cells
    assert cells[0].outputs[0].data == {"text/html": "still", "text/plain": "still"}
    assert (cells[1].source, cells[1].outputs[0].text) == ('print("必败态")', "必败态\n")
    assert [cell.id for cell in cells] == ids, "translations name the English cells by their ids"


def test_a_failing_notebook_is_left_alone(tmp_path):
    path = tmp_path / "lesson.ipynb"
    write(path, "1/0")
    before, result = path.read_bytes(), refresh(path)
    assert result.returncode == 1
    assert "ZeroDivisionError" in result.stderr
    assert path.read_bytes() == before


def test_a_wrong_stored_value_fails_nbval(tmp_path):
    path = tmp_path / "lesson.ipynb"
    table = "games.subtraction({1, 3, 4}).grundy_table(8)"
    write(path, "from gamelib import games", table, table, table)
    assert refresh(path).returncode == 0
    notebook = nbformat.read(path, as_version=4)
    for cell, view in zip(notebook.cells[2:], ["text/plain", "text/html"], strict=True):
        data = cell.outputs[0].data
        data[view], changes = re.subn(r"(?<=[ >])3(?=[ <])", "4", data[view])
        assert changes
    nbformat.write(notebook, path)

    result = run("-m", "pytest", "--nbval", "--nbval-current-env", "-v", path.name, cwd=tmp_path)
    assert "2 failed, 2 passed" in result.stdout
    assert "Cell 3 FAILED" in result.stdout
    assert "Cell 2 FAILED" in result.stdout
