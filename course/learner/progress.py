"""The record of passed exercises and accepted problems in a learner's folder."""

import os
import sys
from datetime import UTC, datetime
from pathlib import Path

from gamelib.interface import gettext

from ..errors import cause_of
from . import folder, storage

FILE = "progress.json"


def record(passed_id: str) -> bool:
    """Store a pass in the learner's folder, and return whether it is stored.

    If it is not, one sentence on standard error says why, so callers need add nothing. This never
    raises: a pass that can't be stored is still a pass.
    """
    try:
        if sys.platform == "emscripten":
            _tell_the_page(passed_id)
            return True
        here, notebook = Path.cwd(), _open_notebook()
        learners = folder.enclosing(here) or (notebook and folder.enclosing(notebook.parent))
        if learners:
            _store(learners, passed_id)
            return True
        if notebook is None and here.is_relative_to(folder.lessons_dir()):
            return False  # a tool is running the originals, to test them or to store their outputs
        message = gettext(
            "This pass was not recorded, because {place} is outside the learner's folder "
            "that `course start` makes."
        ).format(place=here)
    except Exception as error:
        message = gettext("This pass could not be recorded: {cause}").format(cause=cause_of(error))
    print(message, file=sys.stderr)
    return False


def read(path: Path) -> dict[str, str]:
    """Return each id passed, with the time of its first pass."""
    passed = storage.read_record(path, "passed")
    for name, when in passed.items():
        if not isinstance(when, str):
            message = gettext("{path} is damaged: {name!r} has no time beside it.")
            raise storage.DamagedFile(message.format(path=path, name=name))
    return passed


def _tell_the_page(passed_id: str) -> None:
    """In the browser edition the page keeps the record: a kernel can't always reach its files."""
    from comm import create_comm

    create_comm(target_name="course.pass", data={"id": passed_id}).close()


def _open_notebook() -> Path | None:
    """Return the notebook that this kernel serves, if VS Code or a Jupyter server named it.

    The kernel's directory may be elsewhere: an editor can choose it, and a cell can change it.
    """
    in_vs_code = getattr(sys.modules["__main__"], "__vsc_ipynb_file__", None)
    name = in_vs_code or os.environ.get("JPY_SESSION_NAME")
    return Path(name).absolute() if name else None


def _store(learners: Path, passed_id: str) -> None:
    path = learners / FILE
    with storage.lock(learners / folder.PRIVATE / "progress.lock"):
        try:
            passed = read(path)
        except storage.DamagedFile:
            message = gettext(
                "{file} was damaged, so it is set aside as {kept}. "
                "Run your solved exercises again to record them."
            )
            print(message.format(file=FILE, kept=storage.set_aside(path).name), file=sys.stderr)
            passed = {}
        if passed_id not in passed:
            passed[passed_id] = datetime.now(UTC).isoformat(timespec="seconds")
            storage.write_record(path, "passed", passed)
