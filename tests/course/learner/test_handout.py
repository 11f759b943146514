"""`course start --with`."""

import json
from pathlib import Path

import pytest

from course.learner import handout


def notebook(source, *outputs):
    cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": outputs}
    return json.dumps({"metadata": {}, "cells": [cell]})


def fill(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, encoding="utf-8")


def delivered():
    paths = (path for path in Path("mine").rglob("*") if path.is_file())
    texts = {path.relative_to("mine").as_posix(): path.read_text("utf-8") for path in paths}
    return {name: text for name, text in texts.items() if not name.startswith((".course", "03"))}


@pytest.fixture
def start(course, originals):
    fill(originals, {"03-nim.ipynb": notebook("nim")})
    return lambda *words: course("start", "--no-launch", *words, "mine")


def test_files_and_subfolders_arrive_and_litter_does_not(start):
    files = {"作业.ipynb": notebook("a"), "hw.py": "x = 1", "data/deep/1.in": ""}
    litter = [".DS_Store", ".ipynb_checkpoints/a.ipynb", "__pycache__/hw.pyc", "data/Thumbs.db"]
    fill("hw 1", files | dict.fromkeys(litter, ""))
    fill("hw2", {"two.py": "2"})
    status, out, _ = start("--with", "hw 1", "--with=hw2", "--with", "hw2/")
    assert status == 0 and "Copied 4 files of the handout" in out
    assert start()[0] == 0
    assert delivered() == files | {"two.py": "2"}


def test_corrections_follow_the_rules_of_the_lessons(start):
    names = ["untouched.py", "edited.py", "deleted.py", "sub/run.ipynb", "sub/edited.ipynb"]
    first, second = (dict.fromkeys(names, notebook(version)) for version in "12")
    fill("hw", first | {"withdrawn.py": "old"})
    start("--with", "hw")
    work = {"edited.py": "mine", "sub/edited.ipynb": notebook("mine"), "earlier.py": "mine"}
    fill("mine", work | {"sub/run.ipynb": notebook("1", "output")})
    Path("mine/deleted.py").unlink()
    fill("hw (1)", second | {"earlier.py": notebook("2")})
    assert "Kept your sub/edited.ipynb" in start("--with", "hw (1)")[1]
    beside = dict.fromkeys(
        ["edited.new.py", "sub/edited.new.ipynb", "earlier.new.py"], notebook("2")
    )
    kept = {"withdrawn.py": "old", "backups/sub/run.ipynb": notebook("1", "output")}
    assert delivered() == second | work | beside | kept
    assert start("--with", "hw (1)")[1].startswith("Your lessons are in")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("03-NIM.ipynb", "itself uses the name"),
        ("progress.json", "itself uses the name"),
        ("backups/a.ipynb", "itself uses the name"),
        ("random.py", "would hide"),
        ("course.py", "would hide"),
        ("two.py", "same name"),
        (".hidden", "no files"),
    ],
)
def test_a_harmful_handout_is_refused_before_anything_is_copied(start, name, cause):
    fill("hw1", {name: ""})
    fill("hw2", {"two.py": ""})
    status, _, err = start("--with", "hw2", "--with", "hw1")
    assert status == 2 and cause in err and not Path("mine").exists()


def test_the_handout_is_a_folder_that_does_not_hold_the_learners(start, monkeypatch):
    fill("hw", {"a.zip": "zip", "b.py": ""})
    assert "not a folder" in start("--with", "hw/a.zip")[2]
    assert "not a folder" in start("--with", "typo")[2]
    assert "inside the handout" in start("--with", ".")[2]
    monkeypatch.setattr(handout, "LARGEST_FILE", 2)
    assert "too big" in start("--with", "hw")[2]
    monkeypatch.setattr(handout, "MOST_FILES", 1)
    assert "too many" in start("--with", "hw")[2]
    assert not Path("mine").exists()


def test_the_handout_may_be_kept_inside_the_learners_folder(start):
    fill("mine/hw1", {"hw.py": "1"})
    assert start("--with", "mine/hw1")[0] == 0
    assert delivered() == {"hw.py": "1", "hw1/hw.py": "1"}
