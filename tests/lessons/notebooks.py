"""Read the lessons: their prose, and each exercise with its starter and folded solution."""

import ast
import linecache
import re
import runpy
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

import nbformat

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = sorted((ROOT / "lessons").glob("*.ipynb"))
CHINESE = sorted((ROOT / "lessons" / "zh").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if path.name[:2].isdigit()]


@cache
def read(path):
    return nbformat.read(path, as_version=4)


def tags(cell):
    return cell.metadata.get("tags", [])


def stated(lesson, pattern):
    """Return the number that `pattern` captures in a lesson's prose or printed output."""
    (path,) = (path for path in LESSONS if int(path.name[:2]) == lesson)
    texts = [cell.source for cell in read(path).cells if cell.cell_type == "markdown"]
    texts += [out.get("text", "") for cell in read(path).cells for out in cell.get("outputs", [])]
    found = re.search(pattern, "\n".join(texts))
    assert found, f"{path.name} no longer says {pattern!r}"
    return ast.literal_eval(found[1].replace(",", ""))


def word_count(notebook):
    """Count the words a reader sees: no code, markup, formulas or folded text."""
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    text = re.sub(r"(?s)<details>.*?</details>|```.*?```|\$\$.*?\$\$", " ", text)
    text = re.sub(r"\$.*?\$", "x", text)
    text = re.sub(r"</?[a-z][^>\n]*>|\]\(.*?\)", " ", text)
    return sum(bool(re.search(r"\w", word)) for word in text.split())


@dataclass
class Task:
    """An exercise as its notebook holds it."""

    path: Path
    place: int
    checker: str
    id: str

    @property
    def starter(self):
        return read(self.path).cells[self.place].source

    def folded(self, tag):
        """Return the hint or the solution, from the two cells that follow the starter."""
        following = read(self.path).cells[self.place + 1 : self.place + 3]
        return next((cell.source for cell in following if tag in tags(cell)), "")

    @property
    def solution(self):
        block = re.search(r"(?s)```python\n(.*?)```", self.folded("solution"))
        return block[1] if block else ""

    def verdict(self, answer=""):
        """Return what a learner sees, who runs the cells above and types `answer` in this one."""
        *setup, call = ast.parse(self.starter).body
        own = [
            *setup,
            *ast.parse(answer).body,
            ast.parse(f"_verdict = {ast.unparse(call)}").body[0],
        ]
        source = "\n".join(map(ast.unparse, [*_needed(self._earlier(), own), *own]))
        name = f"<{self.id} {hash(source)}>"
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        page = ModuleType("__main__")
        main, sys.modules["__main__"] = sys.modules["__main__"], page
        try:
            exec(compile(source, name, "exec"), vars(page))
        finally:
            sys.modules["__main__"] = main
        return page._verdict

    def _earlier(self):
        cells = [cell for cell in read(self.path).cells[: self.place] if cell.cell_type == "code"]
        return [statement for cell in cells for statement in _parse(cell.source).body]


def _parse(source):
    return ast.parse(re.sub(r"(?m)^\s*%.*$", "", source))


def _names(statement):
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}


def _changed(statement):
    """Return the global names that a top-level statement binds or modifies."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
    if isinstance(statement, ast.Assign):
        return set().union(*map(_names, statement.targets))
    if isinstance(statement, ast.Expr | ast.Assert):
        return set()
    changed = set()
    for node in ast.walk(statement):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            changed |= _names(node.value if isinstance(node, ast.Subscript) else node)
        elif isinstance(node, ast.Attribute) and node.attr in ("append", "add", "extend", "update"):
            changed |= _names(node.value)
    return changed


def _free(statement):
    """Return the names that a statement reads, less a function's own variables."""
    if not isinstance(statement, ast.FunctionDef):
        return _names(statement)
    function = compile(ast.Module([statement], []), "", "exec").co_consts
    own = {
        name
        for code in function
        if getattr(code, "co_name", "") == statement.name
        for name in (*code.co_varnames, *code.co_cellvars)
    }
    outside = [*statement.decorator_list, *statement.args.defaults]
    return (_names(statement) - own).union(*map(_names, outside))


def _needed(earlier, statements):
    """Pick the earlier statements that these depend on: running whole lessons would be slow."""
    wanted, kept = set().union(*map(_free, statements)), set()
    while more := [s for s in earlier if s not in kept and _changed(s) & wanted]:
        kept.update(more)
        wanted = wanted.union(*map(_free, more))
    return [statement for statement in earlier if statement in kept]


def tasks(path):
    found = []
    for place, cell in enumerate(read(path).cells):
        if "exercise" in tags(cell):
            last = ast.unparse(ast.parse(cell.source).body[-1])
            call = re.match(r"(check|judge)\('(.+?)',", last)
            assert call, (
                f'{path.name}: an exercise must end in check("id", ...) or judge("id", ...)'
            )
            found.append(Task(path, place, *call.groups()))
    return found


def wrong_answers(path):
    """Return the plausible wrong answers to a lesson's exercises, by id."""
    file = Path(__file__).parent / "wrong" / f"lesson{path.name[:2]}.py"
    return runpy.run_path(str(file))["WRONG"] if file.exists() else {}
