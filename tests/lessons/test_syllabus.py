"""The map of the course follows from the notebooks, and agrees with them."""

import shutil

import nbformat
import pytest
from lessons.notebooks import NOTEBOOKS, read
from nbformat.v4 import new_markdown_cell, new_notebook

from course import cli, contents, syllabus
from course.errors import UsageError
from course.learner import workspace
from course.problems.catalogue import titles

every_lesson = pytest.mark.parametrize("lesson", syllabus.LESSONS, ids=lambda lesson: lesson.name)


def test_the_map_names_every_notebook_once_and_its_problems():
    names = [lesson.name for lesson in syllabus.LESSONS] + syllabus.references()
    assert names == [path.stem for path in NOTEBOOKS]
    assert len({lesson.number for lesson in syllabus.LESSONS}) == len(syllabus.LESSONS)
    listing, page = repr(contents()), contents()._repr_html_()
    assert all(f'href="{name}.ipynb"' in page for name in names)
    for lesson in syllabus.LESSONS:
        assert all(f"{id:8} {titles()[id]}" in listing and id in page for id in lesson.problems)


@every_lesson
def test_a_lesson_is_headed_by_its_number_and_says_what_it_builds_on(lesson):
    assert read(lesson.path).cells[0].source.startswith(f"# {lesson.number}. {lesson.title}\n")
    assert all(number < lesson.number for number in lesson.builds_on)
    assert lesson.builds_on or lesson.number == 0


@every_lesson
def test_a_route_holds_all_that_its_lessons_build_on(lesson):
    for route in syllabus.ROUTES.values():
        assert lesson.number not in route or set(lesson.builds_on) <= set(route)


@every_lesson
def test_each_lesson_teaches_the_problems_that_the_map_says(lesson):
    """`course progress` counts each of them, so each must be passable in the page."""
    code = "".join(cell.source for cell in read(lesson.path).cells if cell.cell_type == "code")
    missing = {id for id in lesson.problems if f'judge("{id}"' not in code}
    assert not missing


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A course of lesson 0, a new lesson 17 and a handbook."""
    folder = tmp_path / "shipped"
    folder.mkdir()
    shutil.copy(NOTEBOOKS[0], folder)
    opening = "# 17. Trees & <leaves>\n\n**Builds on:** [4](04-c.ipynb) and\n[0](00-a.ipynb).\n\n"
    texts = {"17-trees": opening + "See also [18](18-b.ipynb).", "handbook": "# Handbook"}
    for name, text in texts.items():
        nbformat.write(new_notebook(cells=[new_markdown_cell(text)]), folder / f"{name}.ipynb")
    for module in (syllabus, workspace):
        monkeypatch.setattr(module, "lessons_dir", lambda: folder)
    monkeypatch.setattr(syllabus, "LESSONS", syllabus._lessons())
    return folder


def test_a_notebook_is_all_that_the_commands_need(shipped, tmp_path, capsys):
    def course(*words):
        assert cli.main(list(map(str, words))) == 0
        return capsys.readouterr().out

    listing = course("list")
    assert "Part IV: the contest toolbox\n  17  Trees & <leaves> (builds on 0 and 4)" in listing
    assert "Handbook: " in listing and "Everything: lessons 0 and 17." in listing
    course("start", tmp_path / "ann", "--no-launch")
    assert "17  Trees & <leaves>" in course("progress", tmp_path / "ann")
    course("export", tmp_path / "site")
    index = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert "Trees &amp; &lt;leaves&gt;" in index
    for name in ("17-trees", "handbook"):
        assert (tmp_path / "ann" / f"{name}.ipynb").is_file()
        assert f'href="{name}.html"' in index and (tmp_path / "site" / f"{name}.html").is_file()
    assert syllabus.find("handbook") == shipped / "handbook.ipynb"


def test_a_damaged_lesson_is_named(shipped):
    (shipped / "17-trees.ipynb").write_bytes(b'{"cells": [')
    with pytest.raises(UsageError, match="17-trees.ipynb is missing or damaged"):
        repr(contents())
