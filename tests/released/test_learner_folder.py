"""A learner's folder from a release opens, reports and upgrades, and no work in it is lost."""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from released.pin import EDITED, RUN, UNTOUCHED
from released.stored import RELEASES, read

import course

ROOT = Path(course.__file__).parents[1]
PASSED = {"02-at-most-half", "hdu1847"}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def folder(release, tmp_path):
    with ZipFile(release / "learner.zip") as archive:
        archive.extractall(tmp_path / "ann")
    return tmp_path / "ann"


@pytest.fixture
def newer_course(tmp_path):
    """A copy of today's course in which every lesson has one more cell."""
    home = tmp_path / "newer"
    for name in ("course", "gamelib", "lessons"):
        shutil.copytree(ROOT / name, home / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in (home / "lessons").glob("*.ipynb"):
        notebook = json.loads(path.read_bytes())
        cell = {"cell_type": "markdown", "id": "new", "metadata": {}, "source": "A new cell."}
        notebook["cells"].append(cell)
        path.write_text(json.dumps(notebook), encoding="utf-8")
    return home


def run_course(*words, home=ROOT):
    done = subprocess.run(
        [sys.executable, "-m", "course", *map(str, words)], cwd=home, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode("utf-8-sig")


def reported(path):
    (row,) = csv.DictReader(run_course("progress", path, "--csv").splitlines())
    assert row["learner"] == "ann"
    return {id for id, mark in row.items() if mark == "1" and id not in ("exercises", "problems")}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_passes_are_reported(folder):
    assert reported(folder) == PASSED
    assert reported(shutil.copy(folder / "progress.json", folder.with_suffix(".json"))) == PASSED


def test_a_new_pass_joins_the_old_ones(folder, monkeypatch):
    before = json.loads((folder / "progress.json").read_bytes())["passed"]
    monkeypatch.chdir(folder)
    solution = "import sys\nfor n in sys.stdin.read().split()[:-1]:\n"
    solution += "    print('ailyanlu' if int(n) % 2 else '8600')\n"
    assert course.judge("hdu1564", solution)
    assert reported(folder) == PASSED | {"hdu1564"}
    assert all(time in (folder / "progress.json").read_text("utf-8") for time in before.values())


def test_starting_keeps_the_work_and_brings_the_missing_lessons(release, folder):
    before = files(folder)
    run_course("start", folder, "--no-launch")
    after = files(folder)
    assert after[folder / EDITED] == before[folder / EDITED]
    assert before[folder / RUN] in after.values()
    assert {folder / name for name in read(release, "promises.json")["notebooks"]} <= after.keys()
    assert reported(folder) == PASSED


def test_an_upgrade_replaces_only_what_was_not_edited(folder, newer_course):
    before, shipped = files(folder), newer_course / "lessons"
    run_course("start", folder, "--no-launch", home=newer_course)
    after = files(folder)
    for name in (UNTOUCHED, RUN):
        assert after[folder / name] == (shipped / name).read_bytes()
    assert list(files(folder / "backups").values()) == [before[folder / RUN]]
    assert after[folder / EDITED] == before[folder / EDITED]
    assert after[(folder / EDITED).with_suffix(".new.ipynb")] == (shipped / EDITED).read_bytes()
    assert reported(folder) == PASSED
    run_course("start", folder, "--no-launch", home=newer_course)
    assert files(folder) == after


def test_a_reset_keeps_the_edited_lesson(folder):
    edited = (folder / EDITED).read_bytes()
    run_course("reset", EDITED, "--dir", folder)
    assert (folder / EDITED).read_bytes() == (ROOT / "lessons" / EDITED).read_bytes()
    assert edited in files(folder / "backups").values()
