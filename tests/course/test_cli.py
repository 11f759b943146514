import subprocess
import sys

import pytest

from course import syllabus
from course.lab import launch


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["begin"], "begin"),
        (["solve"], "ID"),
        (["judge", "hdu1847"], "SOLUTION"),
        (["list", "--colour"], "--colour"),
        (["start", "a", "b"], "b"),
        (["start", "--no-launch", "--port=1"], "--port"),
        (["start", "a file"], "is a file"),
        (["start", "a file/below"], "a file"),
        (["start", ""], "empty"),
        (["export", "a file"], "is a file"),
        (["export", ""], "empty"),
        (["reset", "99"], "no lesson '99'"),
        (["reset", "3"], "not a learner's folder"),
        (["present", "playgrund"], "Did you mean playground?"),
        (["present", "and"], "could be"),
        (["present", "gone/03-nim.ipynb"], "no notebook"),
        (["progress"], "not a learner's folder"),
        (["progress", "a file"], "isn't JSON"),
        (["progress", "missing.json"], "missing.json can't be read"),
        (["progress", ""], "empty"),
        (["progress", "home"], "not a learner's folder"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(course, tmp_path, home, words, cause):
    (tmp_path / "a file").write_bytes(b"text")
    status, out, err = course(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(home.iterdir())


def test_solve_reads_standard_input_without_loading_the_heavy_packages():
    command = [sys.executable, "-X", "importtime", "-m", "course", "solve", "HDU", "1847"]
    done = subprocess.run(command, input="1\n3\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "Kiki\nCici\n")
    assert "ipywidgets" not in done.stderr and "jupyter" not in done.stderr


@pytest.mark.parametrize("word", ["--help", "list"])
def test_the_quick_commands_load_none_of_the_heavy_packages(word):
    command = [sys.executable, "-X", "importtime", "-m", "course", word]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "argparse" in loaded
    assert not loaded & {"numba", "matplotlib", "ipywidgets", "IPython"}


@pytest.mark.parametrize("typed", ["3", "03", "３", "nim", "Lesson 3", "lessons/03-nim.ipynb"])
def test_a_lesson_is_found_as_people_type_it(typed):
    assert syllabus.find(typed).name == "03-nim.ipynb"


@pytest.mark.parametrize(
    "words",
    [
        ["mine", "--port", "8890", "--no-browser"],
        ["--port", "8890", "--no-browser", "mine"],
        ["--port", "8890", "mine", "--no-browser"],
    ],
)
def test_other_options_reach_jupyterlab(course, monkeypatch, tmp_path, words):
    launched = []
    monkeypatch.setattr(launch, "replace_process", lambda argv, env: launched.extend(argv) or 0)
    assert course("start", *words)[0] == 0
    assert launched[-3:] == ["--port", "8890", "--no-browser"]
    assert f"--ServerApp.root_dir={tmp_path / 'mine'}" in launched
