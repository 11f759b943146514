"""Compile the C++ of a lesson, and compare it with the truth.

tests/lessons/cpp/lessonNN.py (or handbook.py) defines CHECKS, a dict from a block's name to its
check. A check is what `compare` returns, or any function that takes the block's source and asserts.
"""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from course import judge

COMPILER = shutil.which("g++") or shutil.which("clang++")
STRICT = ["-std=c++17", "-Wall", "-Werror"]
# A signed overflow, or an index outside a vector, stops the program.
TRAPS = ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"]
DRIVER = Path(__file__).with_name("cpp_driver.h")


@dataclass
class CppCall:
    """A C++ function, and what it must return.

    A case is a tuple of arguments, or one argument that is not a tuple. Arguments and results are
    integers, bools, strings, vectors and pairs, nested at will. A result may be an optional.
    Give `truth(*case)`, or `accepts(result, *case)` where several results are right.
    """

    function: str
    cases: Iterable
    truth: Callable | None = None
    accepts: Callable | None = None


def compare(*calls, driver=""):
    """Return the check that makes these calls.

    `driver` is C++ that follows the block. Define a function there, and call that, to reach a
    struct, a template, a global table or another type.
    """
    assert calls

    def check(source):
        branches = "".join(
            f"if (*argv[1] == {ord('a') + i}) driver::call_on_each_case(::{call.function});\n"
            for i, call in enumerate(calls)
        )
        # The block comes first, so that it must have its own #include lines.
        whole = f'{source}\n#include "{DRIVER.as_posix()}"\n{driver}\n'
        with compiled(f"{whole}int main(int, char** argv) {{\n{branches}}}\n") as run:
            for i, call in enumerate(calls):
                _compare(call, run, chr(ord("a") + i))

    return check


def _compare(call, run, letter):
    cases = [case if isinstance(case, tuple) else (case,) for case in call.cases]
    words = [len(cases), *(word for case in cases for value in case for word in _words(value))]
    done = run(" ".join(map(str, words)), letter)
    results = done.stdout.splitlines()
    for case, line in zip(cases, results, strict=False):
        result = json.loads(line)
        if call.accepts:
            assert call.accepts(result, *case), f"{call.function}{case} gave {result}"
        else:
            right = json.loads(json.dumps(call.truth(*case), default=lambda array: array.tolist()))
            assert result == right, f"{call.function}{case} gave {result}, not {right}"
    assert done.returncode == 0 and len(results) == len(cases), (
        f"{call.function} crashed, overflowed or left an array on "
        f"{cases[len(results) :][:1]}: {done.stderr}"
    )
    assert len(set(results)) > 1, f"{call.function} needs cases with different results"


def _words(value):
    if isinstance(value, str):
        value = value.encode("ascii")
    if isinstance(value, Iterable):
        items = list(value)
        return [len(items), *(word for item in items for word in _words(item))]
    return [int(value)]


@contextmanager
def compiled(source):
    """Compile a whole program, and yield `run(input, *arguments)`, giving a CompletedProcess."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "program.exe"
        _compile(source, *TRAPS, "-o", program)

        def run(text="", *arguments):
            command = [program, *arguments]
            return subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)

        yield run


def judged(id, status="accepted"):
    """Return the check that a whole program gets this verdict on a problem."""

    def check(source):
        _compile(source, "-fsyntax-only")
        verdict = judge(id, source)
        assert verdict.status == status, verdict

    return check


def _compile(source, *options):
    if not COMPILER and not os.environ.get("CI"):
        pytest.skip("no C++ compiler")
    command = [COMPILER, *STRICT, "-x", "c++", "-", *options]
    done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
