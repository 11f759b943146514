"""List the files of a user's folder."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

# What Python and the systems leave in a folder, besides names that start with a dot.
_LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}


def files_under(folder: Path) -> Iterator[Path]:
    """Yield everything under `folder` but folders, hidden names and litter, always in one order.

    A link is followed, unless it leads to a folder that holds it.

    Raises OSError if a folder can't be read.
    """

    def walk(place: Path, above: frozenset[Path]) -> Iterator[Path]:
        for name in sorted(os.listdir(place), key=natural_order):
            path = place / name
            if name.startswith(".") or name in _LITTER:
                continue
            if not path.is_dir():
                yield path
            elif not any(outer.is_relative_to(path.resolve()) for outer in above):
                yield from walk(path, above | {path.resolve()})

    return walk(folder, frozenset([folder.resolve()]))


def natural_order(name: str) -> tuple[str, str]:
    """Return a key that sorts the numbers in names by value.

    >>> sorted(["hw10", "hw2"], key=natural_order)
    ['hw2', 'hw10']
    """
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name), name
