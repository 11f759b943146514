"""Follow docs/homework.md from top to bottom, as a coach and two students."""

import csv
import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

PAGE = (Path(__file__).parents[3] / "docs" / "homework.md").read_text(encoding="utf-8")
IDEA, MODULE, NOTEBOOK, ANSWERS, SAVE = re.findall(r"(?s)```python\n(.*?)```", PAGE)
HAND_OUT, RESULTS, JUDGE = re.findall(r"(?s)```console\n(.*?)```", PAGE)
CPP = """#include <cstdio>
int main() {
    int n, size, total = 0;
    for (std::scanf("%d", &n); n-- && std::scanf("%d", &size);) total ^= __builtin_ctz(size);
    std::puts(total ? "First" : "Second");
}
"""


def follow(session, place="."):
    """Type each command of a console block, and compare what it prints."""
    for step in session.split("$ ")[1:]:
        command, _, shown = step.partition("\n")
        words = [sys.executable, "-P", "-m", *shlex.split(command)]
        env = {**os.environ, "PYTHONUTF8": "1"}
        done = subprocess.run(words, cwd=place, env=env, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        assert doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), (
            done.stdout
        )


def test_the_page_from_the_idea_to_the_marks(home):
    Path("hw1").mkdir()
    Path("hw1/divisors.py").write_text(MODULE, encoding="utf-8")
    cells = [new_code_cell(source) for source in re.split(r"\n\n+(?=#)", NOTEBOOK)]
    nbformat.write(new_notebook(cells=cells), "hw1/homework-1.ipynb")
    follow(HAND_OUT)

    mine = home / "sprague-grundy-lessons"
    notebook = nbformat.read(mine / "homework-1.ipynb", 4)
    one_pass = "check(divisors.losses, {1, 3, 5, 7})\nimport shutil\n"
    one_pass += "shutil.copy('progress.json', 'early.json')"
    pattern = "assert [heap(n).grundy() for n in (7, 6, 12, 32)] == [0, 1, 2, 5]"
    notebook.cells += map(new_code_cell, [IDEA, pattern, one_pass, ANSWERS, SAVE])
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": mine}}).execute()
    shown = [cell.outputs[0].data["text/plain"] for cell in notebook.cells[1 : len(cells)]]
    assert all("Your turn" in text for text in shown[:4])
    assert "A move takes from one heap" in shown[4] and "not attempted" in shown[5]
    nbformat.write(notebook, mine / "homework-1.ipynb")
    work = (mine / "homework-1.ipynb").read_bytes()

    corrected = MODULE.replace("the winner", "the winner's name")
    Path("hw1/divisors.py").write_text(corrected, encoding="utf-8")
    nbformat.write(new_notebook(cells=cells[:-1]), "hw1/homework-1.ipynb")
    follow(HAND_OUT.partition("\n")[0] + "\nUpdated divisors.py\nKept your ...new.ipynb\n")
    assert (mine / "divisors.py").read_text(encoding="utf-8") == corrected
    assert (mine / "homework-1.ipynb").read_bytes() == work

    Path("handed-in").mkdir()
    shutil.copy(mine / "progress.json", "handed-in/ann.json")
    shutil.copy(mine / "early.json", "handed-in/张三.json")
    follow(RESULTS)
    with open("class.csv", encoding="utf-8-sig", newline="") as file:
        marks = [(row["learner"], row["hw1"], row["hw1-losses"]) for row in csv.DictReader(file)]
    assert marks == [("ann", "1", "1"), ("张三", "0", "1")]

    (mine / "divisors.cpp").write_text(CPP, encoding="utf-8")
    follow(JUDGE, mine)
