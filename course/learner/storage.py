"""Writing files so that a crash, or a second writer, loses nothing."""

import errno
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Any

from gamelib.interface import gettext

from ..errors import UsageError

LOCK_SECONDS = 30
LARGEST_RECORD = 1_000_000  # bytes; a finished course takes about 5,000
_LOCKS_UNSUPPORTED = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}


class DamagedFile(UsageError):
    """A stored file is not in its format."""


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Keep other processes out, by a lock that the system releases if its holder dies.

    A browser and some network drives have no such locks. There the work goes ahead without one.
    """
    with ExitStack() as held:
        if sys.platform != "emscripten" and (find_spec("fcntl") or find_spec("msvcrt")):
            from filelock import FileLock, Timeout

            try:
                held.enter_context(FileLock(path, timeout=LOCK_SECONDS, fallback_to_soft=False))
            except Timeout:
                message = gettext("Another program is holding {path}. Close it, and try again.")
                raise UsageError(message.format(path=path)) from None
            except OSError as error:
                if error.errno not in _LOCKS_UNSUPPORTED:
                    raise
        yield


def write(path: Path, data: bytes) -> None:
    """Create or replace `path`, whole or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:  # name the file that the user knows, not the draft
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses to replace a file while a reader has it open, so there we try again."""
    for pause in (0.05, 0.2, 1) if os.name == "nt" else ():
        try:
            return os.replace(draft, path)
        except PermissionError:
            time.sleep(pause)
    os.replace(draft, path)


def create(path: Path, data: bytes) -> None:
    """Write a file that must not exist yet. If that fails, no file is left."""
    try:
        path.touch(exist_ok=False)  # claims the name, so that nobody else's file is replaced
    except FileExistsError:
        message = gettext("{path} already exists. Choose another name.")
        raise UsageError(message.format(path=path)) from None
    try:
        write(path, data)
    except BaseException:
        path.unlink()
        raise


def keep(path: Path, data: bytes) -> Path:
    """Store `data` at `path`, or at a numbered name if that is taken by something else."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        free = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        if not os.path.lexists(free):
            write(free, data)
            break
        if free.is_file() and free.read_bytes() == data:
            break
    return free


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that a fresh one can take its place."""
    for number in count(1):
        free = path.with_stem(f"{path.stem}.damaged" + (f"-{number}" if number > 1 else ""))
        if not os.path.lexists(free):
            break
    return path.rename(free)


def read_record(path: Path, field: str, largest: int = LARGEST_RECORD) -> dict[str, Any]:
    """The mapping under `field` in a version 1 JSON file; empty if there is no file."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except FileNotFoundError:
        return {}
    if len(data) > largest:
        message = gettext("{path} is damaged: it is larger than {limit:,} bytes.")
        raise DamagedFile(message.format(path=path, limit=largest))
    try:
        record = json.loads(data)  # bytes, so that UTF-16 and byte-order marks are recognised
    except (ValueError, RecursionError) as error:
        message = gettext("{path} is damaged: it isn't JSON ({cause}).")
        raise DamagedFile(message.format(path=path, cause=error)) from None
    version = record.get("version") if isinstance(record, dict) else None
    if isinstance(version, int) and version > 1:
        message = gettext("{path} was written by a newer version of the course. Upgrade first.")
        raise UsageError(message.format(path=path))
    if version != 1 or not isinstance(record.get(field), dict):
        message = gettext('{path} is damaged: it needs "version": 1 and a "{field}" object.')
        raise DamagedFile(message.format(path=path, field=field))
    return record[field]


def write_record(path: Path, field: str, values: dict[str, Any]) -> None:
    text = json.dumps({"version": 1, field: dict(sorted(values.items()))}, indent=1)
    write(path, text.encode("ascii") + b"\n")
