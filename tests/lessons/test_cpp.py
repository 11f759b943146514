"""Every block of C++ in a notebook is folded, compiles without a warning, and is right."""

import re
import runpy
from pathlib import Path

import nbformat
import pytest
from lessons.notebooks import LESSONS, NOTEBOOKS, read
from nbformat.v4 import new_markdown_cell, new_notebook
from support.cpp import CppCall, compare, judged

from course import contents
from gamelib import mex

FENCE = re.compile(r"(?ms)^ *```([^\n]*)\n(.*?)^ *```")


def blocks(path):
    """Return the source of each block of C++ in a notebook, by its name."""
    found = {}
    for cell in read(path).cells:
        for fence in FENCE.finditer(cell.source if cell.cell_type == "markdown" else ""):
            language, source = fence[1].strip(), fence[2]
            if (
                language.lower() not in ("cpp", "c++", "cc", "cxx", "c")
                and "#include" not in source
            ):
                continue
            assert language == "cpp", f"start this block with ```cpp:\n{source}"
            before = cell.source[: fence.start()]
            assert before.count("<details") > before.count("</details>"), f"fold this:\n{source}"
            named = re.match(r"// ([\w-]+): \S", source)
            assert named, f"start this block with `// NAME: what it does`:\n{source}"
            assert named[1] not in found, f"two blocks are named {named[1]}"
            assert "bits/" not in source, "name each header: <bits/stdc++.h> is slow to compile"
            found[named[1]] = source
    return found


def checks(path):
    name = f"lesson{path.name[:2]}" if path.name[:2].isdigit() else path.stem
    file = Path(__file__).parent / "cpp" / f"{name}.py"
    return runpy.run_path(str(file))["CHECKS"] if file.exists() else {}


def check_notebook(path, own_checks):
    found = blocks(path)
    assert own_checks.keys() <= found.keys(), "a check has no block"
    for name, source in found.items():
        if name in own_checks:
            own_checks[name](source)
        elif path not in LESSONS and any(source in blocks(other).values() for other in LESSONS):
            pass  # an exact copy of a lesson's block, which is checked there
        else:
            assert name in contents().problems, f"nothing in tests/lessons/cpp checks {name}"
            judged(name)(source)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_cpp_of_a_notebook(path):
    check_notebook(path, checks(path))
    assert blocks(path) or path not in LESSONS, "the lesson needs its algorithm in C++"


MEX = """// mex: the least number that is missing
#include <vector>
int mex(const std::vector<int>& values) {
    std::vector<bool> seen(values.size() + 1);
    for (int value : values) if (value < (int)seen.size()) seen[value] = true;
    int least = 0;
    while (seen[least]) ++least;
    return least;
}
"""
CARDS = """// hdu1847: multiples of 3 lose
#include <cstdio>
int main() {
    for (int n; std::scanf("%d", &n) == 1;) std::puts(n % 3 ? "Kiki" : "Cici");
}
"""
MEX_CHECKS = {"mex": compare(CppCall("mex", [[], [1], [1, 0], [0, 2]], mex))}


def folded(source):
    return f"<details><summary>In C++</summary>\n\n```cpp\n{source}```\n\n</details>"


def notebook_with(folder, text):
    nbformat.write(new_notebook(cells=[new_markdown_cell(text)]), folder / "sample.ipynb")
    return folder / "sample.ipynb"


def test_right_blocks_pass(tmp_path):
    path = notebook_with(tmp_path, folded(MEX) + "\n" + folded(CARDS))
    assert list(blocks(path)) == ["mex", "hdu1847"]
    check_notebook(path, MEX_CHECKS)


@pytest.mark.parametrize(
    ("text", "own_checks", "complaint"),
    [
        (folded(MEX.replace("// mex", "// other")), {}, "nothing .* checks other"),
        ("No C++.", MEX_CHECKS, "a check has no block"),
        (f"```cpp\n{MEX}```", MEX_CHECKS, "fold this"),
        (folded(MEX).replace("```cpp", "```"), MEX_CHECKS, "start this block with ```cpp"),
        (folded(MEX.replace("least;\n}", "least % 2;\n}")), MEX_CHECKS, "gave 0, not 2"),
        (
            folded(MEX.replace("least = 0", "least = 2147483647, x = ++least; (void)x")),
            MEX_CHECKS,
            "crashed",
        ),
        (folded(CARDS.replace("n % 3", "n % 4")), {}, "wrong answer"),
        (folded(CARDS.replace("int n;", "int n, spare;")), {}, "unused"),
    ],
    ids=range(8),
)
def test_a_faulty_block_fails(tmp_path, text, own_checks, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_notebook(notebook_with(tmp_path, text), own_checks)


def test_values_of_each_type_reach_cpp_and_come_back():
    driver = """
    using namespace std;
    using Mixed = pair<vector<string>, pair<long long, unsigned long long>>;
    optional<Mixed> keep(bool wanted, Mixed& value) {
        return wanted ? optional(value) : nullopt;
    }
    """
    value = (['a "b', ""], (-(2**63), 2**64 - 1))
    call = CppCall("keep", [(True, value), (False, value)], lambda keep, v: v if keep else None)
    compare(call, driver=driver)("")
