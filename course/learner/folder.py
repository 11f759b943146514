"""Where the learner's folder is, and where the originals of its lessons are."""

import os
from pathlib import Path

DEFAULT_NAME = "sprague-grundy-lessons"
PRIVATE = ".course"  # the course's own files; its presence marks a learner's folder


def lessons_dir() -> Path:
    """Return the shipped lessons' folder: in the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def is_learners(folder: Path) -> bool:
    return os.path.isdir(folder / PRIVATE)


def enclosing(place: Path) -> Path | None:
    """The learner's folder that is `place` or holds it, if there is one."""
    return next((folder for folder in (place, *place.parents) if is_learners(folder)), None)


def writable_home() -> Path | None:
    home = Path(os.path.expanduser("~"))
    return home if home.is_absolute() and home.is_dir() and os.access(home, os.W_OK) else None


def choose(given: str | None) -> Path:
    """The folder named, else the one we are in, else the default one in the home directory."""
    if given is not None:
        return Path(os.path.expanduser(given)).resolve()
    return enclosing(Path.cwd()) or (writable_home() or Path.cwd()) / DEFAULT_NAME
