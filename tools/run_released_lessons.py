"""Run the notebooks of an earlier commit, solutions included, against today's code.

python tools/run_released_lessons.py f922fbb          every notebook of that commit
python tools/run_released_lessons.py f922fbb 03 play  those whose names start like this

Learners keep their copies of the lessons, so those must always run. Each exercise is run as it was
shipped, and then with its folded solution, which must pass. Outputs are not compared.
"""

import argparse
import ast
import os
import re
import subprocess
import sys
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import nbformat
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from refresh_lessons import ROOT, execute


def git(*words: str) -> str:
    return subprocess.check_output(["git", *words], cwd=ROOT, encoding="utf-8")


def solved(starter: str, solution: str) -> str:
    """Return code that defines the folded solution, and asserts that the starter's check passes."""
    code = re.findall(r"(?s)```python\n(.*?)```", solution)[0]
    check = ast.unparse(ast.parse(starter).body[-1])
    return f"{code}\n_verdict = {check}\nassert _verdict, _verdict"


def add_solutions(notebook: NotebookNode) -> int:
    """Put a code cell in place of each folded solution, and return how many there are."""
    starter, count = "", 0
    for place, cell in enumerate(notebook.cells):
        tags = cell.metadata.get("tags", [])
        if "exercise" in tags:
            starter = cell.source
        elif "solution" in tags and starter:
            notebook.cells[place] = nbformat.v4.new_code_cell(solved(starter, cell.source))
            starter, count = "", count + 1
    return count


def runs(commit: str, path: PurePosixPath) -> bool:
    """Run one notebook in an empty folder, and print how it went."""
    notebook = nbformat.reads(git("show", f"{commit}:{path}"), as_version=4)
    count = add_solutions(notebook)
    try:
        with TemporaryDirectory() as folder:
            execute(notebook, Path(folder))
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        print(f"FAILED {path.name}\n{error}", flush=True)
        return False
    print(f"ok     {path.name} (solutions passed: {count})", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a commit's lessons against today's code.")
    parser.add_argument("commit", help="the commit or tag whose notebooks to run")
    parser.add_argument("names", nargs="*", help="the start of a notebook's name")
    args = parser.parse_args()
    try:
        files = git("ls-tree", "-rz", "--name-only", args.commit, "lessons").split("\0")
    except subprocess.CalledProcessError:
        parser.error(f"git can't list the lessons of {args.commit!r}")
    notebooks = [PurePosixPath(file) for file in files if file.endswith(".ipynb")]
    paths: list[PurePosixPath] = []
    for name in args.names or [""]:
        found = [path for path in notebooks if path.name.startswith(name)]
        if not found:
            parser.error(f"{args.commit} has no lesson called {name!r}")
        paths += found
    os.environ["PYTHONPATH"] = str(ROOT)  # the kernels must import this checkout
    results = [runs(args.commit, path) for path in paths]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
