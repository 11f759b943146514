"""The three programs of lesson 15, and its shell loop, which must find a planted mistake."""

import re
import shutil
import subprocess
import tempfile
from itertools import product
from pathlib import Path

import pytest
from lessons.lesson_code import defined_in
from lessons.notebooks import ROOT, read
from support.cpp import COMPILER, compiled

lesson = defined_in(15, "write", "brute_force", "source")
(LOOP_CELL,) = (
    cell.source
    for cell in read(ROOT / "lessons" / "15-stress-testing.ipynb").cells
    if "```sh" in cell.source
)


def follows_the_rule(source):
    with compiled(source) as run:
        for heaps in [*product((1, 2, 3), repeat=2), *product((1, 2, 3), repeat=4)]:
            right = "First\n" if lesson.brute_force(heaps) else "Second\n"
            assert run(lesson.write(heaps)).stdout == right, heaps


def drives_the_loop(generator):
    if not (COMPILER and shutil.which("sh")):
        pytest.skip("the loop needs a C++ compiler and a Unix shell")
    programs = dict(re.findall(r"(?s)```cpp\n// (\w+):[^\n]*\n(.*?)```", LOOP_CELL))
    loop = re.search(r"(?s)```sh\n(.*?)```", LOOP_CELL)[1]
    with tempfile.TemporaryDirectory() as folder:

        def build(name, source):
            Path(folder, "program.cpp").write_text(source, encoding="utf-8")
            command = [COMPILER, "-std=c++17", "-Wall", "-Werror", "program.cpp", "-o", name]
            subprocess.run(command, cwd=folder, check=True)

        def printed():
            return subprocess.check_output(["sh", "-c", loop], cwd=folder, text=True)

        for name, source in (programs | {"generator": generator}).items():
            build(name, source)
        assert printed() == ""
        build("fast", lesson.source)
        count, *heaps = map(int, printed().split())
        assert count == len(heaps) and heaps != sorted(heaps)


CHECKS = {"generator": drives_the_loop, "brute": follows_the_rule, "fast": follows_the_rule}
