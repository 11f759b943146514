"""Choose the files that `course start --with` hands out, and refuse any that would do harm."""

import os
import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from gamelib.interface import gettext

from ..errors import UsageError
from ..listing import files_under

MOST_FILES = 25_000  # in one folder
LARGEST_FILE = 2**28  # bytes
# A notebook imports from its own folder first, so a file with such a name would break the lessons.
_MODULES = {*sys.stdlib_module_names, "course", "gamelib", "matplotlib", "numba", "numpy"}


def files(handouts: Sequence[str], learners: Path, taken: Iterable[str]) -> dict[str, Path]:
    """Return the source of each file, by its name in the folder `learners`, or raise UsageError.

    `taken` holds the names that the course itself uses there.
    """
    reserved = {name.casefold() for name in taken}
    found: dict[str, Path] = {}
    for handout in dict.fromkeys(Path(os.path.expanduser(name)).resolve() for name in handouts):
        for source in _sources(handout):
            relative = source.relative_to(handout)
            name, first = relative.as_posix(), relative.parts[0]
            if (learners / name).resolve().is_relative_to(handout):
                message = gettext(
                    "The copies would be made inside the handout {handout}. "
                    "Keep the handout in a folder of its own, apart from {folder}."
                )
                raise UsageError(message.format(handout=handout, folder=learners))
            if first.casefold() in reserved:
                message = gettext(
                    "The course itself uses the name {name}. Rename or remove {path}."
                )
                raise UsageError(message.format(name=first, path=handout / first))
            if first.endswith(".py") and first.removesuffix(".py") in _MODULES:
                message = gettext("{path} would hide Python's module of that name. Rename it.")
                raise UsageError(message.format(path=source))
            if name in found:
                message = gettext("{one} and {other} have the same name. Rename one of them.")
                raise UsageError(message.format(one=found[name], other=source))
            found[name] = source
    return found


def _sources(handout: Path) -> list[Path]:
    if not handout.is_dir():
        message = gettext(
            "{path} is not a folder. Name the handout's folder; unpack an archive first."
        )
        raise UsageError(message.format(path=handout))
    sources = list(islice(files_under(handout), MOST_FILES + 1))
    if not sources:
        raise UsageError(gettext("{path} holds no files to hand out.").format(path=handout))
    if len(sources) > MOST_FILES:
        message = gettext("{path} holds over {most:,} files, which is too many to hand out.")
        raise UsageError(message.format(path=handout, most=MOST_FILES))
    for source in sources:
        if not source.is_file():
            message = gettext("{path} is a broken link, or is not an ordinary file. Remove it.")
            raise UsageError(message.format(path=source))
        if source.stat().st_size > LARGEST_FILE:
            message = gettext("{path} is over {size} MB, which is too big to hand out.")
            raise UsageError(message.format(path=source, size=LARGEST_FILE >> 20))
    return sources
