"""`Problem.save`, held to the format by Kattis's own tools."""

import errno
import json
import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from course import Problem, judge
from course.problems.errors import ProblemError

SOLUTION = "print('First' if int(input()) % 3 else 'Second')\n"
VALIDATOR = """import re, sys
sys.exit(42 if re.fullmatch(rb"[1-9][0-9]?\\n", sys.stdin.buffer.read()) else 43)
"""
STATEMENT = "Take 50% & more of $n_1$ #stones {~^} \\input{x} 石子.\n\nPrint `First` if 1 < n."


def take(cases=range(1, 5), **changes):
    arguments = {"id": "hw_1: 取", "write": str, "statement": STATEMENT}
    arguments["answer"] = lambda n: "First" if n % 3 else "Second"
    return Problem(cases=cases, **arguments | changes)


def files(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"),
    reason="problemtools has a wheel only for Linux on x86-64",
)
def test_problemtools_asks_only_for_what_the_setter_is_told_to_add(tmp_path, capsys):
    python = {"compile": "true {files}", "run": f'{sys.executable} "{{mainfile}}"'}  # not PyPy
    put("config/problemtools/languages.yaml", json.dumps({"python3": python}))

    # The HTML converter asks TeX's `kpsewhich` where a file is, and we don't install TeX.
    put("bin/kpsewhich", '#!/bin/sh\nls "$1" "${TEXINPUTS%%:*}/$1" 2>/dev/null | head -1\n')
    Path("bin/kpsewhich").chmod(0o755)

    def run(tool, *words):
        env = {**os.environ, "XDG_CONFIG_HOME": str(tmp_path / "config")}
        env["PATH"] += f":{tmp_path / 'bin'}"
        command = [sys.executable, "-m", f"problemtools.{tool}", "take", *words]
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout + done.stderr

    parts = ["-p", "config", "validators", "graders", "data", "submissions"]
    take().save("take")
    advice = capsys.readouterr().out
    status, said = run("verifyproblem", *parts)
    assert status and "3 errors, 1 warning" in said, said
    assert "No input format validators" in said and "License is" in said
    assert 'one "accepted"' in said and "determine a time limit" in said
    assert all(word in advice for word in ("input_validators", "submissions/accepted", "license"))

    put("take/input_validators/validate.py", VALIDATOR)
    put("take/submissions/accepted/right.py", SOLUTION)
    put("take/submissions/wrong_answer/capitals.py", SOLUTION.replace("First", "first"))
    with open("take/problem.yaml", "a") as settings:
        settings.write("author: The coach\nlicense: cc by-sa\n")
    status, said = run("verifyproblem", *parts)
    assert status == 0 and "0 errors, 0 warnings" in said, said

    status, said = run("problem2html", "--messy", "--dest-dir", "html")
    assert status == 0, said
    page = Path("html/index.html").read_text(encoding="utf-8")
    assert "50% &amp; more of $n_1$ #stones" in page and "石子" in page and "Second" in page


def test_each_input_is_saved_once_and_our_judge_reads_the_package():
    saved = files(take([1, 2, 2, 3, 4]).save("a/b"))
    assert {path: data for path, data in saved.items() if path.endswith(".in")} == {
        "data/sample/1.in": b"1\n",
        "data/secret/2.in": b"2\n",
        "data/sample/3.in": b"3\n",
        "data/secret/4.in": b"4\n",
    }
    assert yaml.safe_load(saved["problem.yaml"])["name"] == "hw_1: 取"
    assert judge("a/b", SOLUTION).summary == "All 4 tests in the folder pass."


@pytest.mark.parametrize("cases", [[1], [1, 3]])
def test_one_case_always_stays_secret(cases):
    assert f"data/secret/{len(cases)}.ans" in files(take(cases).save("take"))


def test_a_long_answer_raises_the_output_limit():
    take([1], answer=lambda n: "x" * 9 * 2**20).save("take")
    assert yaml.safe_load(Path("take/problem.yaml").read_bytes())["limits"]["output"] > 9


def test_an_untouched_package_is_replaced_whole():
    take(range(1, 12)).save("take")
    take([3]).save("take")
    assert files("take").keys() == files(take([3]).save("fresh")).keys()
    assert not Path("take/data/sample").exists()


@pytest.mark.parametrize(
    "path", ["notes.txt", ".hidden", "data/secret/2.ans", "data/secret/9.in", "problem.yaml"]
)
@pytest.mark.parametrize("saved_before", [False, True])
def test_a_folder_with_other_work_is_left_alone(path, saved_before):
    if saved_before:
        take().save("take")
    work = Path("take", path)
    put(work, (work.read_text(encoding="utf-8") if work.exists() else "") + "mine\n")
    before = files("take")
    with pytest.raises(ProblemError, match="nothing was saved"):
        take().save("take")
    assert files("take") == before


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"answer": lambda n: 1 // (4 - n)}, "`answer` failed on the case 4"),
        ({"write": lambda n: "1"}, "different answers"),
        ({"cases": range(10_001)}, "10,000 cases"),
    ],
)
def test_a_faulty_problem_leaves_the_earlier_package(changes, cause):
    before = files(take().save("take"))
    with pytest.raises(ProblemError, match=cause):
        take(**changes).save("take")
    assert files("take") == before


def test_a_full_disk_does_not_block_the_next_save(monkeypatch):
    write = Path.write_bytes

    def until_full(path, data):
        if path.name == "3.in":
            raise OSError(errno.ENOSPC, "No space left")
        return write(path, data)

    with monkeypatch.context() as full, pytest.raises(OSError, match="No space"):
        full.setattr(Path, "write_bytes", until_full)
        take().save("take")
    assert len(files(take().save("take"))) == 10
