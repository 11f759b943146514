"""Rewrite the table in docs/problems.md, or in the file named, from the problems' modules."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path

from course.problems import catalogue, contests
from gamelib.interface import definition_of

MANUAL = Path(__file__).parents[1] / "docs" / "problems.md"
HEADER = "| Id | `.position(...)` | Settings | Board | Time | Notes |\n|---|---|---|---|---|---|\n"


def row(id: str) -> str:
    """Return a problem's row. Its notes are its module's docstring, after the first line."""
    spec = catalogue.load(id)
    arguments = ", ".join(
        f"*{name}" if parameter.kind is parameter.VAR_POSITIONAL else name
        for name, parameter in inspect.signature(spec.start).parameters.items()
    )
    settings = definition_of(spec.start(*spec.default).parts[0].game).settings
    notes = (import_module(f"{contests.__name__}.{id}").__doc__ or "").partition("\n")[2]
    cells = [id, f"`{arguments}`", ", ".join(f"`{name}`" for name in settings), spec.board]
    return f"| {' | '.join([*cells, f'{spec.seconds} s', ' '.join(notes.split())])} |\n"


def main(path: Path) -> None:
    table = HEADER + "".join(map(row, catalogue.ids()))
    text = re.sub(r"(?m)^\| Id \|.*\n(\|.*\n)*", lambda _: table, path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else MANUAL)
