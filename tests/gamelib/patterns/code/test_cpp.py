"""The translation to C++, on random arithmetic that is made to overflow and to go negative."""

import random
import subprocess

import pytest
from support.three_forms import COMPILER, far_indexes, run_cpp

from gamelib import Discovery
from gamelib.patterns.family import Pattern
from gamelib.patterns.formula import Formula
from gamelib.patterns.frame import Axis

pytestmark = pytest.mark.skipif(not COMPILER, reason="needs a C++ compiler")


def discovery(body):
    frame = (Axis("a", "a", 0, 1, 0), Axis("b", "b", 0, 1, 0))
    return Discovery("checked", "", formula=Formula(Pattern("", (), body, 0, 0), frame, "grundy"))


def arithmetic(chance, depth):
    if depth == 0:
        return chance.choice(["a", "b", "a", "b", str(chance.randrange(12))])
    x, y, k = arithmetic(chance, depth - 1), arithmetic(chance, depth - 1), chance.randint(2, 30)
    forms = [f"({x} {sign} {y})" for sign in "+-^&|-"] + [f"({x} {sign} {k})" for sign in "%*"]
    forms += [f"({x} // {k})", f"min({x}, {y})", f"abs({x})", f"({x} % (b + {k}))"]
    return chance.choice([*forms, f"({x} if {y} < {k} else {y})", f"isqrt(a * b + abs({x}))"])


def test_random_arithmetic_means_the_same_in_cpp(tmp_path):
    chance = random.Random(13)
    bodies = [f"x = {arithmetic(chance, 3)}\nreturn x % 1000003" for _ in range(120)]
    jobs = [(found, far_indexes(found, 10)[::5]) for found in map(discovery, bodies)]
    for body, (found, indexes), answers in zip(bodies, jobs, run_cpp(jobs, tmp_path), strict=True):
        assert answers == [found(*index) for index in indexes], body


@pytest.mark.parametrize(
    "body",
    [
        "return gcd(a, b) + max(a, b).bit_count() + isqrt(a * b) + fibonacci_terms(a)",
        "marks = [1]\nwhile marks[-1] < a:\n    marks.append(3 * marks[-1])\n"
        "return bisect_right(marks, b) + (a in marks)",
    ],
)
def test_the_source_brings_its_own_includes(body, tmp_path):
    path = tmp_path / "alone.cpp"
    path.write_text(discovery(body).cpp(), encoding="utf-8")
    command = [COMPILER, "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", path]
    assert subprocess.run(command).returncode == 0
