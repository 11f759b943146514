"""Putting the lessons and handouts into the learner's folder, never over their work.

The manifests, `.course/lessons.json` and `handouts.json`, describe the versions last delivered.
Each step writes a whole file or nothing: first the backup, then the lesson, last the manifest.
A run that is killed between two steps is finished by the next one.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gamelib.interface import gettext, ngettext

from .. import languages
from ..errors import UsageError
from . import handout, progress, storage
from .folder import PRIVATE, lessons_dir

BACKUPS = "backups"
_LARGEST_MANIFEST = {"lessons": storage.LARGEST_RECORD, "handouts": 50_000_000}  # bytes

# The metadata that a person sets on purpose. Editors add keys of their own, which are not edits.
# Learners' manifests hold digests of these fields, so one that a shipped lesson has must stay.
_AUTHORED_METADATA = {
    "@deathbeds/jupyterlab-fonts",  # styles set with the slide tools
    "authors",
    "course",
    "jupyterlab-deck",
    "rise",
    "slideshow",
    "tags",
    "title",
}


def update(folder: Path, handouts: Sequence[str] = ()) -> list[str]:
    """Copy missing lessons and bring in new versions. Returns what to tell the learner.

    The lessons are those of the language in use. The files of the folders in `handouts` are
    delivered too, by the same rules.
    """
    originals = sorted(languages.edition_in(lessons_dir()).glob("*.ipynb"))
    lessons = {_name_of(path): path for path in originals}
    if not lessons:
        message = gettext("There are no lessons in {folder}. Install again.")
        raise UsageError(message.format(folder=lessons_dir()))
    editions = languages.NAMES.keys() - {languages.ENGLISH}
    taken = [*(path.name for path in originals), *editions, BACKUPS, progress.FILE]
    extras = handout.files(handouts, folder, taken)
    copied, news = _deliver(folder, "lessons", lessons)
    if copied:
        message = ngettext(
            "Copied {count} notebook to {folder}", "Copied {count} notebooks to {folder}", copied
        )
        news.insert(0, message.format(count=copied, folder=folder))
    if extras:
        copied, changes = _deliver(folder, "handouts", extras)
        if copied:
            message = ngettext(
                "Copied {count} file of the handout to {folder}",
                "Copied {count} files of the handout to {folder}",
                copied,
            )
            news.append(message.format(count=copied, folder=folder))
        news += changes
    return news


def reset(folder: Path, source: Path) -> str:
    """Restore one lesson as shipped, keeping the learner's copy in the backups folder."""
    name, shipped = _name_of(source), source.read_bytes()
    target = folder / name
    with _locked_manifest(folder, "lessons") as manifest:
        message = gettext("{path} is as shipped.").format(path=target)
        if target.exists() and (theirs := target.read_bytes()) != shipped:
            message = gettext("Reset {path}\nYour copy is kept as {backup}").format(
                path=target, backup=storage.keep(folder / BACKUPS / name, theirs)
            )
        target.parent.mkdir(exist_ok=True)
        storage.write(target, shipped)
        _note_delivery(manifest, name, shipped)
    return message


def _name_of(original: Path) -> str:
    """Return a shipped lesson's path in a learner's folder, such as "zh/03-nim.ipynb"."""
    return original.relative_to(lessons_dir()).as_posix()


def _deliver(folder: Path, kind: str, sources: dict[str, Path]) -> tuple[int, list[str]]:
    """Deliver each source under its name. Return how many were missing, and the other news."""
    copied, news = 0, []
    with _locked_manifest(folder, kind) as manifest:
        for name, source in sources.items():
            target, shipped = folder / name, source.read_bytes()
            if not os.path.lexists(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                storage.write(target, shipped)
                copied += 1
            elif change := _upgrade(folder, name, shipped, manifest.get(name, {})):
                news.append(change)
            _note_delivery(manifest, name, shipped)
    return copied, news


def _upgrade(folder: Path, name: str, shipped: bytes, last: dict[str, str]) -> str | None:
    """Deal with a file that is already there. `last` describes the version last delivered."""
    if last.get("file") == _digest(shipped):
        return None
    target = folder / name
    theirs = target.read_bytes() if target.is_file() else b""
    if theirs == shipped:
        return None
    if _digest(theirs) == last.get("file"):
        storage.write(target, shipped)
        return gettext("Updated {name}").format(name=name)
    if _authored_digest(shipped) in (_authored_digest(theirs), last.get("cells")):
        return None  # only the stored outputs are new
    if _authored_digest(theirs) == last.get("cells"):
        backup = storage.keep(folder / BACKUPS / name, theirs)
        storage.write(target, shipped)
        message = gettext("Updated {name}, which you had run but not edited (now {backup})")
        return message.format(name=name, backup=backup.relative_to(folder))
    beside = storage.keep(target.with_stem(f"{target.stem}.new"), shipped)
    message = gettext("Kept your {name}; the new version is beside it as {new_name}")
    return message.format(name=name, new_name=beside.name)


@contextmanager
def _locked_manifest(folder: Path, kind: str) -> Iterator[dict[str, Any]]:
    """Lock the folder, making it if need be, and give what was last delivered to it.

    Changes to the result are stored at the end, even after an error.
    """
    if folder.resolve() == lessons_dir().resolve():
        message = gettext("{folder} holds the originals of the lessons. Name another folder.")
        raise UsageError(message.format(folder=folder))
    if folder.exists() and not folder.is_dir():
        message = gettext("{folder} is a file. Name a folder for the lessons.")
        raise UsageError(message.format(folder=folder))
    (folder / PRIVATE).mkdir(parents=True, exist_ok=True)
    path = folder / PRIVATE / f"{kind}.json"
    with storage.lock(path.with_suffix(".lock")):
        try:
            stored = storage.read_record(path, kind, _LARGEST_MANIFEST[kind])
        except storage.DamagedFile:  # without it, any file that differs counts as edited
            storage.set_aside(path)
            stored = {}
        manifest = {name: entry for name, entry in stored.items() if isinstance(entry, dict)}
        try:
            yield manifest
        finally:
            if manifest != stored:
                storage.write_record(path, kind, manifest)


def _note_delivery(manifest: dict[str, Any], name: str, shipped: bytes) -> None:
    if manifest.get(name, {}).get("file") != _digest(shipped):
        manifest[name] = {"file": _digest(shipped), "cells": _authored_digest(shipped)}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _authored_digest(data: bytes) -> str:
    """A digest of what a person wrote in a notebook: running and saving it changes nothing."""
    try:
        notebook = json.loads(data)
        written = [_authored(notebook["metadata"])] + [
            [cell["cell_type"], source, cell.get("attachments") or {}, _authored(cell["metadata"])]
            for cell in notebook["cells"]
            # Shift+Enter on the last cell adds an empty one.
            if (source := "".join(cell["source"]).replace("\r\n", "\n")).strip()
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return _digest(data)
    return _digest(json.dumps(written, sort_keys=True).encode("ascii"))


def _authored(metadata: dict[str, Any]) -> dict[str, Any]:
    return {
        key: value
        for key, value in metadata.items()
        if key in _AUTHORED_METADATA and value and value != {"slide_type": ""}
    }
