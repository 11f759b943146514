"""Run a lesson's own definitions, so that a test checks the code that learners read."""

import ast
from types import SimpleNamespace

from lessons.notebooks import LESSONS, _needed, _parse, read


def defined_in(lesson, *names, **replacements):
    """Return these functions and values of a lesson, without running its widgets.

    A keyword replaces a global name that they read.
    """
    (path,) = (path for path in LESSONS if int(path.name[:2]) == lesson)
    cells = [cell for cell in read(path).cells if cell.cell_type == "code"]
    statements = [statement for cell in cells for statement in _parse(cell.source).body]
    page = {"__name__": f"lesson{lesson}"}
    needed = _needed(statements, ast.parse(", ".join(names)).body)
    exec(compile(ast.Module(needed, []), path.name, "exec"), page)
    page |= replacements
    return SimpleNamespace(**{name: page[name] for name in names})
