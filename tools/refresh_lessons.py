"""Run lessons and store them with their outputs, in the form that the tests expect.

python tools/refresh_lessons.py               every notebook, in each language
python tools/refresh_lessons.py 03 zh/play    those whose paths in lessons/ start like this
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parent.parent
FORMAT = 1
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KEPT_CELL_METADATA = {"tags", "slideshow", "jupyter", "translates"}


def format_code(notebook: NotebookNode, path: Path) -> NotebookNode:
    """Return the notebook with its code cells formatted by ruff."""
    done = subprocess.run(
        [sys.executable, "-m", "ruff", "format", "--stdin-filename", path.name],
        input=nbformat.writes(notebook),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        check=True,
    )
    return nbformat.reads(done.stdout, as_version=4)


def execute(notebook: NotebookNode, folder: Path) -> None:
    """Run every cell in a fresh kernel of this Python."""
    client = NotebookClient(
        notebook,
        timeout=600,
        startup_timeout=180,
        kernel_name="python3",
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    )
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager.kernel_dirs = []  # a user's "python3" may be another Python
    client.execute(env={**os.environ, "GAMELIB_PROGRESS": "0"})


def clean(notebook: NotebookNode) -> None:
    """Remove what depends on the machine or the moment. Cells keep their ids."""
    notebook.nbformat_minor = 5
    notebook.metadata = nbformat.from_dict(
        {
            "course": {"format": FORMAT},
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        }
    )
    for cell in notebook.cells:
        for key in cell.metadata.keys() - KEPT_CELL_METADATA:
            del cell.metadata[key]
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def refresh(path: Path) -> None:
    """Rewrite one notebook. If a cell fails, the file is left as it was."""
    notebook = format_code(nbformat.read(path, as_version=4), path)
    execute(notebook, path.parent)
    clean(notebook)
    nbformat.validate(notebook)
    draft = path.with_suffix(".tmp")
    draft.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    draft.replace(path)


def main() -> int:
    parser = argparse.ArgumentParser(description="Run lessons and store their outputs.")
    parser.add_argument("names", nargs="*", help="a notebook's path, or the start of its name")
    folder = ROOT / "lessons"
    lessons = sorted([*folder.glob("*.ipynb"), *folder.glob("zh/*.ipynb")])
    paths: list[Path] = []
    for name in parser.parse_args().names or [""]:
        found = [path for path in lessons if path.relative_to(folder).as_posix().startswith(name)]
        if not found and not Path(name).is_file():
            parser.error(f"no lesson is called {name!r}")
        paths += found or [Path(name).resolve()]
    failed = False
    for path in paths:
        try:
            refresh(path)
            print(f"refreshed {path.name}")
        except (CellExecutionError, CellTimeoutError, subprocess.CalledProcessError) as error:
            print(f"{path.name} is unchanged, because it failed:\n{error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
