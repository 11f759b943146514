"""Folders of tests, as people have them."""

import os
from pathlib import Path

import pytest

from course import judge
from course.learner import progress
from course.problems.errors import ProblemError
from course.problems.judging import folders

ECHO = "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())"
ONE = {"1.in": "1\n", "1.out": "1\n"}


def fill(files, folder="tests"):
    for name, data in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def test_every_way_to_name_and_save_a_test_is_read_alike(monkeypatch):
    monkeypatch.setattr(progress, "record", pytest.fail)
    text = "石子 3\n4\n"
    forms = {
        ("1.in", "1.out"): text.encode(),
        ("deep/er/1.in", "deep/er/1.ans"): text.replace("\n", "\r\n").encode("utf-8-sig"),
        ("A.IN", "a.Out"): text.encode("utf-16"),
        ("样例 1.in.txt", "样例 1.ANS.txt"): text.replace("\n", "\r").encode("gbk"),
        ("x.1.in", "x.1.out"): text.rstrip().encode() + b"\x1a",
    }
    fill({name: data for pair, data in forms.items() for name in pair})
    fill(dict.fromkeys(["._1.in", "__MACOSX/2.in", ".ipynb_checkpoints/3.in", "deep/a.out"], ""))
    os.symlink("..", "tests/deep/loop")
    verdict = judge(
        "tests", f"import sys; assert sys.stdin.buffer.read() == {text.encode()}\nprint({text!r})"
    )
    assert repr(verdict) == "tests: accepted\nAll 5 tests in the folder pass."


def test_the_smallest_failing_test_is_named(course):
    inputs = {"a": "1" * 5000, "z/10": "3" * 2000, "z/9": "2" * 2000, "right": "0"}
    fill({f"{name}.{end}": text for name, text in inputs.items() for end in ("in", "ans")})
    Path("zero.py").write_text("print(0)")
    status, out, _ = course("judge", "tests", "zero.py")
    assert status == 1 and "The smallest test that fails is z/9.in." in out
    assert "The whole input" not in out


def test_an_empty_input_still_shows_the_outputs():
    verdict = judge(fill({"1.in": "", "1.out": "Hello"}), "print('Bye')")
    assert "Hello" in repr(verdict) and "Bye" in repr(verdict)


def test_an_id_wins_over_a_folder(course):
    fill(ONE, "1847")
    assert judge("1847", ECHO).problem == judge("hdu/1847", ECHO).problem == "hdu1847"
    assert judge(Path("1847"), ECHO) and judge("1847/", ECHO)
    Path("echo.py").write_text(ECHO)
    assert course("judge", "./1847", "echo.py")[0] == 0


def test_files_that_are_not_used_are_named():
    names = ["2.ans", "data/invalid_input/x.in", "1.out"]
    verdict = judge(fill(ONE | {"1.ans": "1"} | dict.fromkeys(names, "9")), ECHO)
    assert verdict and all(name in " ".join(verdict.notes) for name in names)


@pytest.mark.parametrize(
    ("files", "given", "cause"),
    [
        (ONE | {"sub/2.in": "", "3.in": ""}, "tests", "2 inputs .* 3.in and sub/2.in"),
        ({"in/1.in": "", "out/1.out": ""}, "tests", "no .out or .ans file beside it: in/1.in"),
        ({"notes.txt": ""}, "tests", "no tests in tests"),
        ({}, "home", "no tests in home"),
        ({}, "./1847", "no folder 1847"),
        ({}, "contest/day", "no folder contest"),
        ({"all.zip": ""}, "tests/all.zip", "Unpack"),
        (ONE | {"problem.yaml": "a: ["}, "tests", "problem.yaml can't be read"),
        ({}, print, "a folder first"),
    ],
)
def test_a_faulty_folder_is_an_error(files, given, cause):
    fill(files)
    with pytest.raises(ProblemError, match=cause):
        judge(given, ECHO)


def test_a_broken_link_and_a_huge_file_are_errors(monkeypatch):
    fill(ONE | {"2.out": ""})
    os.symlink("missing", "tests/2.in")
    with pytest.raises(ProblemError, match="2.in is a broken link"):
        judge("tests", ECHO)
    monkeypatch.setattr(folders, "LARGEST_FILE", 1)
    with pytest.raises(ProblemError, match="1.in is over"):
        judge("tests", ECHO)


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("problem.yaml", "validation: custom", "custom checker"),
        ("problem.yaml", "\ufeffvalidation: 'custom interactive'\r\n", "interactive"),
        ("problem.yaml", "type:\n  - scoring\n  - interactive", "interactive"),
        ("problem.yaml", "validator_flags: float_tolerance 1e-6", "tolerance"),
        ("data/test_group.yaml", "output_validator_args: [float_tolerance, '1']", "tolerance"),
        ("output_validators/v/v.cpp", "", "custom checker"),
        ("output_validator/v.py", "", "custom checker"),
        ("data/sample/1.interaction", "", "interactive"),
        ("Checker.cpp", "", "custom checker"),
        ("spj.cc", "", "custom checker"),
        ("files/interactor.cpp", "", "interactive"),
        ("check.cpp", '#include "testlib.h"', "custom checker"),
        ("config.yaml", "checker_type: testlib", "custom checker"),
        ("problem.xml", '<checker type="testlib">', "custom checker"),
        ("domjudge-problem.ini", "special_compare = 'float'", "custom checker"),
    ],
)
@pytest.mark.parametrize("given", ["tests", "tests/data/secret"])
def test_special_judging_is_refused_with_the_reason(name, text, reason, given):
    fill(ONE, "tests/data/secret")
    fill({"problem.yaml": ""} | {name: text})
    with pytest.raises(ProblemError, match=f"{name} .*{reason}"):
        judge(given, ECHO)


def test_an_ordinary_package_is_not_refused():
    settings = "name: An interactive custom\nvalidation: default # or custom\n"
    other = {"check.cpp": 'system("diff a b");', "domjudge-problem.ini": "special_run=''\nname=x"}
    assert judge(fill(ONE | {"problem.yaml": settings} | other), ECHO)


def test_a_test_of_50_mb_is_compared_to_its_last_line():
    text = ("1234567 " * 124 + "1234567\n") * 52_500
    fill({"big.in": text, "big.out": text})
    assert judge("tests", ECHO)
    verdict = judge("tests", ECHO.replace("read()", "read()[:-2] + b'8'"))
    assert "line 52,500: expected '...1234567 1234567" in verdict.notes[0]
    assert verdict.notes[0].endswith("1234568'.") and len(repr(verdict)) < 6000


def test_the_output_limit_follows_the_expected_output():
    fill({"1.in": "", "1.out": "x" * 2**21})
    assert judge("tests", "print('x' * 2**21 + ' ' * 3 * 2**20)")
    assert "too much output" in judge("tests", "print('x' * 2**21 + ' ' * 5 * 2**20)").summary
