"""The Chinese notebooks: each cell records the English cell that it translates, and its version."""

import copy
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from .code import code_differs, fenced_code_differs

LANGUAGE_CELL = "language"  # the id of the one cell that translates nothing
_LANGUAGE_CALL = 'from course import language\n\nlanguage("zh")'
_LINK = re.compile(r"\]\(([\w.-]+\.ipynb)")


def chinese_path(english: Path) -> Path:
    return english.parent / "zh" / english.name


def _version(cell: NotebookNode) -> str:
    return hashlib.sha256(cell.source.encode("utf-8")).hexdigest()[:12]


def _translations(english: Path) -> dict[str, NotebookNode]:
    """Return the Chinese cells, by the id of the English cell that each translates."""
    path = chinese_path(english)
    cells = nbformat.read(path, as_version=4).cells if path.exists() else []
    return {cell.metadata.get("translates", {}).get("cell", cell.id): cell for cell in cells}


def _in_step(english: Path) -> NotebookNode:
    """Return the Chinese notebook with the English one's cells, order and metadata.

    A cell that has no translation yet is a copy of the English, with no version.
    """
    notebook, translations = nbformat.read(english, as_version=4), _translations(english)
    for place, original in enumerate(notebook.cells):
        cell = translations.get(original.id)
        if cell is None or cell.cell_type != original.cell_type:
            cell = copy.deepcopy(original)
        version = cell.metadata.get("translates", {}).get("version")
        cell.metadata = original.metadata | {
            "translates": {"cell": original.id, "version": version}
        }
        notebook.cells[place] = cell
    call = translations.get(LANGUAGE_CELL) or new_code_cell(id=LANGUAGE_CELL)
    call.source, call.metadata = _LANGUAGE_CALL, {"slideshow": {"slide_type": "skip"}}
    kinds = [cell.cell_type for cell in notebook.cells]
    notebook.cells.insert([*kinds, "code"].index("code"), call)
    return nbformat.from_dict(notebook)


def _write(notebook: NotebookNode, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def update(english: Path) -> None:
    """Add, remove and reorder the Chinese notebook's cells to match the English."""
    _write(_in_step(english), chinese_path(english))


def accept(english: Path) -> None:
    """Record that every Chinese cell translates today's version of its English cell."""
    versions = {cell.id: _version(cell) for cell in nbformat.read(english, as_version=4).cells}
    notebook = _in_step(english)
    for cell in notebook.cells:
        if record := cell.metadata.get("translates"):
            record["version"] = versions[record["cell"]]
    _write(notebook, chinese_path(english))


def faults(english: Path) -> Iterator[str]:
    """Yield a line for each thing in a Chinese notebook that needs attention."""
    path = chinese_path(english)
    name = f"zh/{path.name}"
    if not path.exists():
        yield f"{name} is missing: run `update`"
        return
    notebook = nbformat.read(path, as_version=4)
    if notebook != _in_step(english):
        yield f"{name} differs from the English in its cells or their metadata: run `update`"
    originals = {cell.id: cell for cell in nbformat.read(english, as_version=4).cells}
    for number, cell in enumerate(notebook.cells, 1):
        record = cell.metadata.get("translates", {})
        if (original := originals.get(record.get("cell"))) and (
            complaint := _complaint(original, cell, record.get("version"))
        ):
            start = original.source.partition("\n")[0][:40]
            yield f"{name}, cell {number} ({start!r}): {complaint}"


def _complaint(original: NotebookNode, cell: NotebookNode, version: str | None) -> str | None:
    if version is None:
        return "it is not translated yet"
    if version != _version(original):
        return "the English has changed since it was translated"
    if original.cell_type == "code":
        is_exercise = "exercise" in original.metadata.get("tags", [])
        return code_differs(original.source, cell.source, strings_may_differ=not is_exercise)
    if set(_LINK.findall(original.source)) != set(_LINK.findall(cell.source)):
        return "it links to other notebooks than the English does"
    return fenced_code_differs(original.source, cell.source)
