import itertools
import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course.learner import workspace

NAME = "03-nim.ipynb"


def ship(originals, text, name=NAME, output="1"):
    code = new_code_cell("answer = ...", outputs=[new_output("stream", text=output)])
    nbformat.write(new_notebook(cells=[new_markdown_cell(text), code]), originals / name)
    return (originals / name).read_bytes()


def save(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook)
    nbformat.write(notebook, path)
    return path.read_bytes()


def edit(notebook):
    notebook.cells[1].source = "answer = '异或'"


def run(notebook):
    notebook.metadata.language_info = {"name": "python", "version": "3.99"}
    notebook.cells[1].update(execution_count=7, outputs=[new_output("stream", text="mine")])
    notebook.cells[1].metadata.update(trusted=True, scrolled=True, tags=[])
    notebook.cells.append(new_code_cell(""))


def notebooks(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.ipynb")}


@pytest.fixture
def mine(tmp_path, originals):
    ship(originals, "first")
    folder = tmp_path / "我的 课程"
    workspace.update(folder)
    return folder


def test_the_default_folder_is_in_the_home_directory(course, originals, home):
    shipped = ship(originals, "first")
    status, out, _ = course("start", "--no-launch")
    assert (status, notebooks(home)) == (0, {f"sprague-grundy-lessons/{NAME}": shipped})
    assert str(home) in out


def test_inside_a_learners_folder_that_one_is_the_default(course, mine, home, monkeypatch):
    monkeypatch.chdir(mine)
    assert course("start", "--no-launch")[0] == 0
    assert not notebooks(home)


@pytest.mark.parametrize("change", [edit, run])
def test_starting_again_changes_nothing(mine, change):
    theirs = save(mine / NAME, change)
    assert workspace.update(mine) == []
    assert notebooks(mine) == {NAME: theirs}


def test_a_deleted_lesson_comes_back(mine, originals):
    (mine / NAME).unlink()
    workspace.update(mine)
    assert notebooks(mine) == notebooks(originals)


def test_an_upgrade_refreshes_an_untouched_lesson(mine, originals):
    for text in ("second", "third"):
        shipped = ship(originals, text)
        assert workspace.update(mine) == [f"Updated {NAME}"]
        assert notebooks(mine) == {NAME: shipped}


def test_an_upgrade_refreshes_a_lesson_that_was_only_run_and_keeps_its_outputs(mine, originals):
    theirs, shipped = save(mine / NAME, run), ship(originals, "second")
    workspace.update(mine)
    assert notebooks(mine) == {NAME: shipped, f"backups/{NAME}": theirs}


def open_in_vs_code(notebook):
    notebook["metadata"].update(orig_nbformat=4, vscode={"interpreter": {"hash": "00"}})
    notebook["cells"][1]["metadata"].update(vscode={"languageId": "python"})


def open_in_pycharm(notebook):
    notebook["cells"][1]["metadata"].update(ExecuteTime={"end_time": "9"}, pycharm={"name": "#%%"})


def open_in_colab(notebook):
    notebook["metadata"].update(colab={"provenance": []}, accelerator="GPU")
    notebook["cells"][0]["metadata"].update(id="x1", outputId="y2")


def open_in_an_editor_of_the_future(notebook):
    notebook["metadata"].update(unheard_of=1)
    notebook["cells"][0]["source"] = ["# Nim\r\n", "Take any number."]


@pytest.mark.parametrize(
    "opened", [open_in_vs_code, open_in_pycharm, open_in_colab, open_in_an_editor_of_the_future]
)
def test_an_editors_metadata_is_not_an_edit_in_a_folder_of_version_0_1(mine, originals, opened):
    text = {"slideshow": {"slide_type": "slide"}, "tags": ["theorem"]}
    notebook = {
        "metadata": {"course": {"format": 1}, "kernelspec": {"name": "python3"}},
        "cells": [
            {"cell_type": "markdown", "source": ["# Nim\n", "Take any number."], "metadata": text},
            {
                "cell_type": "code",
                "source": "1 ^ 2",
                "metadata": {"jupyter": {"source_hidden": True}},
            },
        ],
    }
    stored_by_0_1 = "ff1007d41fbfac9749cd64065ea19e67e198465c55ff0cbebc41ee1fb3142198"
    manifest = {"version": 1, "lessons": {NAME: {"file": "0" * 64, "cells": stored_by_0_1}}}
    (mine / ".course/lessons.json").write_text(json.dumps(manifest), encoding="utf-8")
    opened(notebook)
    (mine / NAME).write_bytes(theirs := json.dumps(notebook).encode())
    shipped = ship(originals, "second")
    workspace.update(mine)
    assert notebooks(mine) == {NAME: shipped, f"backups/{NAME}": theirs}


@pytest.mark.parametrize(
    "change",
    [
        edit,
        lambda nb: nb.cells[0].metadata.update(tags=["mine"]),
        lambda nb: nb.cells[0].metadata.update({"jupyterlab-deck": {"layer": "deck"}}),
        lambda nb: nb.cells.pop(),
        lambda nb: nb.cells.reverse(),
        lambda nb: nb.cells.append(new_markdown_cell("a thought")),
        lambda nb: nb.cells[0].metadata.update(slideshow={"slide_type": "skip"}),
        lambda nb: nb.cells[0].update(attachments={"a.png": {"image/png": "AA=="}}),
        lambda nb: nb.metadata.update(title="mine"),
    ],
)
def test_an_edited_lesson_stays_and_the_new_version_goes_beside_it_once(mine, originals, change):
    theirs, shipped = save(mine / NAME, change), ship(originals, "second")
    workspace.update(mine)
    assert workspace.update(mine) == []
    assert notebooks(mine) == {NAME: theirs, "03-nim.new.ipynb": shipped}
    (mine / "03-nim.new.ipynb").unlink()
    workspace.update(mine)
    assert notebooks(mine) == {NAME: theirs}


def test_work_in_the_copy_beside_survives_the_next_upgrade(mine, originals):
    theirs = save(mine / NAME, edit)
    ship(originals, "second")
    workspace.update(mine)
    more, third = save(mine / "03-nim.new.ipynb", edit), ship(originals, "third")
    workspace.update(mine)
    assert notebooks(mine) == {NAME: theirs, "03-nim.new.ipynb": more, "03-nim.new-2.ipynb": third}


def test_new_outputs_alone_do_not_bother_the_learner(mine, originals):
    theirs = save(mine / NAME, edit)
    ship(originals, "first", output="2")
    assert workspace.update(mine) == []
    assert notebooks(mine) == {NAME: theirs}


@pytest.mark.parametrize("theirs", [b"", b"{ half a notebook", b"[]", b'{"cells": [1]}'])
def test_an_unreadable_notebook_is_kept(mine, originals, theirs):
    (mine / NAME).write_bytes(theirs)
    ship(originals, "second")
    workspace.update(mine)
    assert (mine / NAME).read_bytes() == theirs


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b'{"version": 1, "lessons": {"%s": 3}}'])
def test_a_damaged_manifest_loses_nothing(mine, originals, damage):
    theirs, shipped = save(mine / NAME, edit), ship(originals, "second")
    (mine / ".course/lessons.json").write_bytes(damage.replace(b"%s", NAME.encode()))
    workspace.update(mine)
    assert notebooks(mine) == {NAME: theirs, "03-nim.new.ipynb": shipped}


def test_a_folder_from_a_newer_course_is_left_alone(course, mine, originals):
    before = notebooks(mine)
    (mine / ".course/lessons.json").write_text(json.dumps({"version": 2}), encoding="utf-8")
    ship(originals, "second")
    status, _, err = course("start", mine, "--no-launch")
    assert (status, notebooks(mine)) == (2, before)
    assert "newer version" in err


def test_each_reset_keeps_its_own_backup(course, mine, originals):
    first = save(mine / NAME, edit)
    assert "backups" in course("reset", "3", "--dir", mine)[1]
    second = save(mine / NAME, run)
    for _ in range(2):
        assert course("reset", "nim", "--dir", mine)[0] == 0
    backups = {f"backups/{NAME}": first, "backups/03-nim-2.ipynb": second}
    assert notebooks(mine) == notebooks(originals) | backups


def test_a_reset_that_cannot_back_up_changes_nothing(course, mine):
    theirs = save(mine / NAME, edit)
    (mine / "backups").write_bytes(b"a file in the way")
    assert course("reset", "3", "--dir", mine)[0] == 2
    assert notebooks(mine) == {NAME: theirs}


def test_the_originals_are_not_a_learners_folder(course, mine, originals):
    assert course("start", originals, "--no-launch")[0] == 2
    assert [path.name for path in originals.iterdir()] == [NAME]


# Dies with no cleaning up, just before its nth operation on a file.
KILLED = """
import os, sys
from pathlib import Path
from course import cli, syllabus
from course.learner import workspace

originals, left, *words = sys.argv[1:]
syllabus.lessons_dir = workspace.lessons_dir = lambda: Path(originals)
left = int(left)

def tick():
    global left
    left -= 1
    if left < 0:
        os._exit(99)

def audit(event, args):
    if event in ("os.rename", "os.remove") or event == "open" and "w" in str(args[1]):
        tick()

os.fsync = lambda _: tick()
sys.addaudithook(audit)
sys.exit(cli.main(words))
"""


@pytest.mark.parametrize("words", [["start", "--no-launch"], ["reset", "3", "--dir"]])
def test_a_kill_at_any_step_loses_nothing(course, mine, originals, tmp_path, words):
    ship(originals, "first", "04-run.ipynb")
    workspace.update(mine)
    work = {save(mine / NAME, edit), save(mine / "04-run.ipynb", run)}
    shipped = {ship(originals, "second"), ship(originals, "second", "04-run.ipynb")}
    unharmed = shutil.copytree(mine, tmp_path / "unharmed")
    course(*words, unharmed)
    for steps in itertools.count():
        folder = shutil.copytree(mine, tmp_path / str(steps))
        command = [sys.executable, "-c", KILLED, originals, str(steps), *words, folder]
        status = subprocess.run(command, capture_output=True).returncode
        if status != 99:
            break
        assert work <= set(notebooks(folder).values()) <= work | shipped
        assert course(*words, folder)[0] == 0
        assert notebooks(folder) == notebooks(unharmed)
    assert status == 0
    assert steps >= 8
