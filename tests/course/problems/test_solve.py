"""`course solve`: input as people save it, and input that must be refused."""

import subprocess
import sys
import tracemalloc
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course import problem
from course.problems import commands
from course.problems.catalogue import ids, load
from course.problems.errors import InputError, ProblemError
from course.problems.formats import reader
from course.problems.formats.framing import UntilZeros

FULL_WIDTH = {ord("0") + i: 0xFF10 + i for i in range(10)} | {32: 0x3000}
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-no-mark": lambda text: text.encode("utf-16-le"),
    "utf-16-be-no-mark": lambda text: text.encode("utf-16-be"),
    "utf-16-no-mark-full-width": lambda text: (" " + text.translate(FULL_WIDTH)).encode(
        "utf-16-le"
    ),
    "utf-32": lambda text: text.encode("utf-32"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    "full-width": lambda text: text.translate(FULL_WIDTH).encode(),
    "full-width-gbk": lambda text: text.translate(FULL_WIDTH).encode("gbk"),
    "no-break-space": lambda text: text.replace(" ", "\xa0").encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
}


@pytest.fixture
def solve(tmp_path, capsys):
    def solve(id, data):
        path = tmp_path / "输入 1.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return commands.solve(id, str(path)), *capsys.readouterr()

    return solve


@pytest.mark.parametrize("id", ids())
def test_input_as_people_save_it(id, solve):
    example = problem(id).example
    expected = (0, problem(id).solve(example), "")
    for name, save in SAVED.items():
        assert solve(id, save(example)) == expected, name


@pytest.mark.parametrize("id", [id for id in ids() if isinstance(load(id).framing, UntilZeros)])
def test_the_terminator_may_be_missing(id):
    example = problem(id).example
    without = "\n".join(example.splitlines()[:-1])
    assert problem(id).solve(without) == problem(id).solve(example) != ""


@pytest.mark.parametrize(
    ("id", "text", "line", "cause"),
    [
        ("hdu1907", "", 1, "number of cases is missing"),
        ("hdu1907", "3\n1\n5\n\n", 3, "promises 3 cases, but it has 1"),
        ("hdu1907", "1\n3\n5 6\n", 3, "found 2 of 3"),
        ("hdu1907", "1\n999999999999999999999\n5 6\n", 3, "ends too soon"),
        ("hdu1907", "1\n1\n5\n\n7\n", 5, "7 is left over"),
        ("hdu1907", "1\n3\n5\n-6\n7\n", 4, "at least 0, but is -6"),
        ("hdu1850", "2\n1 2\n0\n2\n", 4, "left over after the closing 0"),
        ("hdu2149", "4 2\n3\n", 2, "N is missing"),
        ("hdu2149", "4 2\n1 99999999999999999999\n", 2, "too many to list"),
        ("hdu2147", "1 2\n0 5\n", 2, "at least 1"),
        ("hdu1847", "1\r\n2\r\nthree\r\n", 3, "found 'three'"),
        ("hdu1847", "1\n1_000\n", 2, "whole number"),
        ("hdu1847", "1\n2.5\n", 2, "whole number"),
        ("hdu1847", "1\n2²\n", 2, "whole number"),
        ("hdu1847", "1\n\x1b[2J\n", 2, r"'\x1b[2J'"),
        ("hdu1847", b"1\n\xff\x81\n", 2, "whole number"),
        ("hdu1847", b"1\n2\x003\n", 2, "whole number"),
        pytest.param("hdu1847", "1\n" + "9" * 5000, 2, "1000 digits", id="long number"),
        ("hdu1079", "2\n2001 11 3\n1900 2 29\n", 3, "no date 1900-02-29"),
        ("hdu1079", "1\n2001 13 1\n", 2, "month must be at most 12"),
        ("hdu1079", "1\n2001 11 5\n", 2, "after 2001-11-04"),
        ("hdu1404", "12\n123456789012\n", 2, "12 digits"),
        ("hdu1404", "12\n-1\n", 2, "string of digits"),
        ("hdu1517", "1\n", 1, "at least 2"),
        ("hdu2897", "9 5 4\n", 1, "below p"),
        ("hdu4642", "1\n2 2\n0 1\n2 1\n", 4, "at most 1"),
        ("hdu4678", "2\n1 1 0\n3 3 2\n0 2\n2 0\n", 3, "(1, 1) touches two"),
        ("hdu4678", "1\n2 5 2\n1 4\n4 1\n", 4, "row of a mine must be at most 1"),
        ("hdu4678", "1\n1000000 1000000 0\n", 2, "too many to solve"),
        ("hdu4778", "2 1 2\n2 1 3\n", 2, "colour must be at most 2"),
        ("hdu4778", "1 1 0\n1 1\n", 1, "S must be at least 1"),
        pytest.param("hdu4778", "1 40 2\n" + "1 1\n" * 40, 1, "40 bags", id="many bags"),
        ("hdu5754", "1\n5 3 3\n", 2, "at most 4"),
        ("poj1704", "1\n3\n4 2\n4\n", 4, "two counters stand on square 4"),
        ("shu418", "1\n1000000000 2\n", 2, "table stops"),
        ("toj4172", "1\n4\n011\n", 3, "4 bits, but has 3"),
        ("toj4172", "1\n3\n121\n", 3, "0s and 1s"),
    ],
)
def test_bad_input_gets_its_line_and_cause_and_no_answer(id, text, line, cause, solve):
    code, out, err = solve(id, text)
    assert (code, out) == (2, "")
    assert f"line {line}: " in err and cause in err
    assert err.count("\n") == 1


def fibonacci(n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a


@pytest.mark.parametrize(
    ("id", "text", "output"),
    [
        ("hdu1404", "0123456789012", "Yes"),
        ("hdu1517", f"{9 * 18**40} {9 * 18**40 + 1}", "Stan wins.\nOllie wins."),
        # Consecutive Fibonacci numbers force every move, so the winner alternates from (1, 2).
        ("hdu1525", f"{fibonacci(200)} {fibonacci(201)}", "Stan wins"),
        ("hdu1525", f"{fibonacci(201)} {fibonacci(202)}", "Ollie wins"),
        ("hdu1847", str(3 * 10**30), "Cici"),
        ("hdu2516", f"{fibonacci(200)} {fibonacci(200) + 1}", "Second win\nFirst win"),
        ("hdu3032", f"1 3 {2**70 - 1} {2**70 + 1} 1", "Bob"),
        ("hdu4678", "1 1 3 2 0 1 0 1", "Case #1: Fanglaoshi"),
        ("hdu4778", f"{10**30} 2 2 1 {10**30} 1 {10**30}", "-1"),
        # Every other pair of neighbouring Fibonacci numbers is a loss in Wythoff's game.
        ("hdu5754", f"1 4 {fibonacci(200) + 1} {fibonacci(201) + 1}", "G"),
    ],
)
def test_values_past_the_limits_are_answered_exactly(id, text, output):
    assert problem(id).solve(text) == output + "\n"


def result(spec, text):
    try:
        return spec.solve(text)
    except InputError as error:
        return str(error)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.sampled_from(["hdu1525", "hdu1850", "hdu1907", "hdu3537"]),
    st.lists(st.sampled_from([*"00112x３ ", "\n", "\r\n", " 0 ", " 1 ", " 2\n"])).map("".join),
    st.integers(1, 5),
)
def test_where_the_input_is_cut_changes_neither_answer_nor_error(id, text, size):
    whole = result(load(id), text)
    with patch.object(reader, "_CHUNK_SIZE", size):
        assert result(load(id), text) == whole


def test_the_words_of_a_large_input_are_never_all_held(monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_SIZE", 10**4)
    spec, case = load("hdu3032"), "5000\n" + "123456 " * 5000

    def peak(count):
        text = f"{count}\n" + case * count
        tracemalloc.start()
        try:
            assert spec.solve(text) == "Bob\n" * count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(30) < 1.5 * peak(3)


def test_an_input_past_the_size_limit_is_refused(solve, monkeypatch):
    monkeypatch.setattr(commands, "LARGEST_INPUT", 2**20)
    code, out, err = solve("hdu1847", "7 " * 2**20)
    assert (code, out) == (2, "") and "over 1 MB" in err


def test_a_missing_file_and_a_folder_are_refused(tmp_path, capsys):
    for path in (tmp_path / "absent.in", tmp_path):
        assert commands.solve("1847", path) == 2
        assert "Can't read" in capsys.readouterr().err


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"])
def test_an_input_without_cases_is_valid_but_remarked_on(data):
    command = [sys.executable, "-m", "course", "solve", "hdu1847"]
    done = subprocess.run(command, input=data, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
    assert done.stderr.strip() == b"course solve: standard input holds no cases."


def test_solve_wants_text():
    with pytest.raises(ProblemError, match="as a string"):
        problem(1847).solve(5)


def test_the_command_reads_standard_input():
    command = [sys.executable, "-m", "course", "solve", "HDU 1847"]
    done = subprocess.run(command, input="1\r\n3".encode("utf-16"), capture_output=True)
    assert (done.returncode, done.stdout.split(), done.stderr) == (0, [b"Kiki", b"Cici"], b"")
