"""Finding learners' progress records, as a class hands them in, and naming their owners."""

import os
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from glob import glob
from pathlib import Path
from typing import cast

from gamelib.interface import gettext

from ..errors import UsageError
from . import folder, progress

DEEPEST = 6  # levels of folders searched below each place that is named

_RECORD_ENDING = re.compile(r"(\.json|\.txt|\.zip)+$", re.IGNORECASE)
_LESSON_FILE = re.compile(r"[0-9]{2}-.*\.ipynb")
_SIGNS_OF_A_HOME = {".bashrc", ".ipython", ".local", ".profile"}
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
# Names that don't tell whose a record is, with what browsers and file managers add to a copy.
_COMMON_NAME = re.compile(
    rf"(progress|lessons|{folder.DEFAULT_NAME})([ _-]*(\([0-9]{{1,3}}\)|copy|副本)|[ -][0-9]\b)*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ProgressRecord:
    path: Path
    passed: dict[str, str] = field(default_factory=dict)
    trouble: str = ""  # why it could not be read


@dataclass(frozen=True)
class SkippedPath:
    """A file or folder in which no record was found."""

    path: Path

    def __str__(self) -> str:
        if os.path.isdir(self.path):
            message = gettext("Skipped the folder {path}: no progress record was found in it.")
        elif self.path.suffix.lower() in _ARCHIVES:
            message = gettext("Skipped the archive {path}. If it holds a record, unpack it.")
        else:
            message = gettext("Skipped {path}: it can't be read as a progress record.")
        return message.format(path=self.path)


def collect(places: Sequence[str]) -> tuple[list[ProgressRecord], list[SkippedPath]]:
    """Return the records in these files and folders, once each, and what was skipped."""
    records: dict[str, ProgressRecord] = {}
    skipped: dict[str, SkippedPath] = {}
    for place in _expanded(places):
        for item in _found_at(place):
            if isinstance(item, ProgressRecord):
                records.setdefault(os.path.realpath(item.path), item)
            else:
                skipped.setdefault(os.path.realpath(item.path), item)
    return list(records.values()), [skipped[path] for path in skipped if path not in records]


def read(path: Path) -> ProgressRecord:
    """Read one record. A learner's folder that has none yet has no passes."""
    try:
        passed = _read_zip(path) if path.suffix.lower() == ".zip" else progress.read(path)
    except UsageError as error:
        return ProgressRecord(path, trouble=str(error))
    except OSError as error:
        return ProgressRecord(path, trouble=_unreadable(path, error))
    if not os.path.exists(path) and not folder.is_learners(path.parent):
        message = gettext("{path} is not a learner's folder; `course start` makes one.")
        return ProgressRecord(path, trouble=message.format(path=path.parent))
    return ProgressRecord(path, passed)


def _read_zip(path: Path) -> dict[str, str]:
    """Read one learner's work, as the browser edition downloads it."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = [
                name
                for name in archive.namelist()
                if re.search(r"\.(json|zip)", name, re.IGNORECASE) and "/." not in f"/{name}"
            ]
            # With any other record inside, it may be a whole class, whose names would be lost.
            if [name.rpartition("/")[2] for name in names] == [progress.FILE]:
                return progress.read(cast(Path, zipfile.Path(archive, names[0])))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        message = gettext("{path} can't be read: {cause}.")
        raise UsageError(message.format(path=path, cause=error)) from None
    message = gettext("{path} is not the work of one learner. Unpack it, and name its folder.")
    raise UsageError(message.format(path=path))


def _unreadable(path: Path, error: OSError) -> str:
    return gettext("{path} can't be read: {cause}.").format(path=path, cause=error.strerror)


def _expanded(places: Sequence[str]) -> Iterator[Path]:
    """Windows shells leave `~` and wildcards for the program to expand."""
    for place in map(os.path.expanduser, places):
        for match in [place] if os.path.exists(place) else sorted(glob(place)) or [place]:
            yield Path(os.path.abspath(match))


def _found_at(place: Path) -> list[ProgressRecord | SkippedPath]:
    """A place that the user named always gives a record, even if only an unreadable one."""
    if os.path.isdir(place):
        found = list(_search(place, 0, expect_records=True))
        if any(isinstance(item, ProgressRecord) for item in found):
            return found
        return [*found, read(place / progress.FILE)]
    try:
        place.stat()
    except OSError as error:
        return [ProgressRecord(place, trouble=_unreadable(place, error))]
    return [read(place)]


def _search(
    place: Path, depth: int, expect_records: bool
) -> Iterator[ProgressRecord | SkippedPath]:
    """Account for everything in a folder, which is `depth` levels below the one named.

    With `expect_records`, what can't be read is taken to be a learner's, and is not just skipped.
    """
    try:
        names = sorted(os.listdir(place))
    except (
        OSError
    ) as error:  # a home directory may let us reach a known name, but not list its names
        names = [n for n in (progress.FILE, folder.DEFAULT_NAME) if os.path.exists(place / n)]
        if not names and (expect_records or place.name == folder.DEFAULT_NAME):
            yield ProgressRecord(place / progress.FILE, trouble=_unreadable(place, error))
            return
    # One learner's own folder or home is full of other things, which aren't worth a mention.
    is_personal = (
        folder.is_learners(place)
        or (progress.FILE in names and any(map(_LESSON_FILE.fullmatch, names)))
        or not _SIGNS_OF_A_HOME.isdisjoint(names)
    )
    expect_records = expect_records and not is_personal
    has_own_record = False
    for name in names:
        path = place / name
        if name.startswith(".") or name == "__MACOSX":  # such as macOS's `._ann.json`
            continue
        if os.path.isdir(path):
            inside = (
                list(_search(path, depth + 1, expect_records and depth == 0))
                if depth < DEEPEST
                else []
            )
            if any(isinstance(item, ProgressRecord) for item in inside):
                yield from inside
            elif not is_personal:
                yield SkippedPath(path)
        elif record := _as_record(path, expect_records):
            has_own_record = True
            yield record
        elif not is_personal or path.suffix.lower() in (".json", *_ARCHIVES):
            yield SkippedPath(path)
    if folder.is_learners(place) and not has_own_record:
        yield read(place / progress.FILE)


def _as_record(path: Path, is_expected: bool) -> ProgressRecord | None:
    """Return a file's record. An unreadable one counts only if it was surely meant as a record."""
    if not os.path.isfile(path) or path.suffix.lower() not in ("", ".json", ".txt", ".zip"):
        return None
    record = read(path)
    is_meant = path.name == progress.FILE or (is_expected and ".json" in path.name.lower())
    return record if is_meant or not record.trouble else None


def owners(paths: Sequence[Path]) -> list[str]:
    """Name each record after its file or nearest folder. Namesakes get more of their paths.

    >>> owners([Path("/c/ann/lessons/progress.json"), Path("/c/ed.json.txt")])
    ['ann', 'ed']
    >>> owners([Path("/c/a/li/progress.json"), Path("/c/b/li.json")])
    ['a/li', 'b/li.json']
    """
    namesakes = defaultdict(list)
    for path in paths:
        parts = [_RECORD_ENDING.sub("", path.name), *(parent.name for parent in path.parents)]
        namesakes[next((p for p in parts if not _COMMON_NAME.fullmatch(p)), "")].append(path)
    names = {}
    for name, group in namesakes.items():
        shared = len(os.path.commonprefix([path.parts for path in group]))
        for path in group:
            rest = Path(*path.parts[shared:]).as_posix().removesuffix(f"/{progress.FILE}")
            names[path] = name if len(group) == 1 else rest
    return [names[path] for path in paths]
