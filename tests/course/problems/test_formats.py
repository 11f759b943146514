"""Inputs of one case, numbered cases, rows and letters: in the solver, and in the judge."""

from dataclasses import replace

import pytest

from course.problems.catalogue import load
from course.problems.errors import InputError
from course.problems.formats.framing import Counted, Numbered, Single
from course.problems.formats.reader import Field, Reader
from course.problems.judging import suite
from course.problems.judging.submission import as_solution
from course.problems.judging.trial import try_solution
from course.problems.spec import many_lines

CARDS = load("hdu1847")
SINGLE = replace(CARDS, framing=Single(), large=lambda rng: [(1000,), (999,)])
NUMBERED = replace(CARDS, framing=Numbered(word="Test"), label="Test {}: ")


def verdict_on(spec, source):
    return try_solution(suite.suite_of(spec), as_solution(source))


def test_cases_are_written_and_read_back():
    assert SINGLE.input_of([(4,)]) == "4\n" and SINGLE.solve("4") == "Kiki\n"
    text = NUMBERED.input_of([(4,), (6,)])
    assert text == "2\nTest 1\n4\nTest 2\n6\n"
    assert NUMBERED.solve(text) == "Test 1: Kiki\nTest 2: Cici\n"


@pytest.mark.parametrize(
    ("spec", "text", "message"),
    [
        (SINGLE, "", "line 1: the input ends too soon: n is missing"),
        (SINGLE, "1\n4\n", "line 2: 4 is left over: the input holds exactly one case"),
        (NUMBERED, "1\n4\n", "line 2: expected the line 'Test 1', but found 4"),
        (NUMBERED, "2\nTest 1\n4\nTest 3\n4", "line 4: expected the line 'Test 2', but found 3"),
        (NUMBERED, "1\nTest", "line 2: the input ends too soon: Test 1 is missing"),
    ],
)
def test_a_bad_layout_is_named(spec, text, message):
    with pytest.raises(InputError, match=message):
        spec.solve(text)


def test_rows_are_written_and_read_back():
    rows, fields = ((1, 5), (2, 6), (3, 7)), (Field("x", 1, 3), Field("y", 5))
    assert Reader(many_lines(rows)).rows(3, *fields) == rows
    assert Reader("").rows(0, *fields) == ()
    with pytest.raises(InputError, match="line 2: y must be at least 5"):
        Reader("1 5\n2 4").rows(2, *fields)


def test_letters_are_checked():
    assert Reader("．#.").letters("a row", ".#", 3) == ".#."
    with pytest.raises(InputError, match="a row may hold only '.' and '#', but holds 'x'"):
        Reader(".x.").letters("a row", ".#", 3)
    with pytest.raises(InputError, match="the length of a row should be 3, but is 2"):
        Reader("..").letters("a row", ".#", 3)


def test_few_inputs_of_one_case_are_run():
    spec = replace(SINGLE, heavy=lambda rng: [(2000,), (3000,)])
    tests = list(suite.tests(spec, full_size=True))
    assert len(tests) == 34 and tests == sorted(tests)
    assert tests[0] == [(1,)] and tests[-2:] == [[(2000,)], [(3000,)]]


def test_the_smallest_failure_is_found_among_the_cases_that_were_skipped():
    tried = [n for ((n,),) in suite.tests(SINGLE, full_size=False)]
    first = next(n for n in range(1, 200) if n not in tried)
    source = f"n = int(input())\nprint('Kiki' if n % 3 and n != {first} and n < 100 else 'Cici')"
    assert first % 3 and verdict_on(SINGLE, source).input == f"{first}\n"


def test_the_smallest_failure_is_found_when_an_answer_has_two_lines():
    spec = replace(CARDS, framing=Counted(), answer=lambda n: f"{n}\n{n}")
    source = "for _ in range(int(input())):\n n = int(input()); print(n); print(min(n, 6))"
    assert verdict_on(spec, source).input == "1\n7\n"
