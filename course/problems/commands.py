"""`course solve` and `course judge`. Each prints its result and returns the exit code."""

import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TextIO

from gamelib.interface import gettext

from ..decoding import decode
from ..learner import progress
from . import catalogue
from .errors import InputError, ProblemError
from .judging.api import suite_for
from .judging.submission import as_solution
from .judging.trial import try_solution
from .judging.verdict import shortened

LARGEST_INPUT = 2**31


def solve(id: str, file: str | os.PathLike[str] | None = None) -> int:
    """Answer the contest input in `file`, or on standard input if that is None or "-"."""
    path = None if file is None or str(file) == "-" else Path(file)
    source = gettext("standard input") if path is None else str(path)
    try:
        spec = catalogue.load(id)
        if path is None and sys.stdin.isatty():
            if os.name == "nt":
                prompt = gettext("Type the input for {id}, then press Ctrl-Z and Enter.")
            else:
                prompt = gettext("Type the input for {id}, then press Ctrl-D.")
            _write(prompt.format(id=spec.id) + "\n", sys.stderr)
        with nullcontext(sys.stdin.buffer) if path is None else path.open("rb") as stream:
            output = spec.solve(decode(_read_whole(stream)))
    except InputError as error:
        return _refuse("solve", gettext("{path}, {error}").format(path=source, error=error))
    except ProblemError as error:
        return _refuse("solve", str(error))
    except OSError as error:
        message = gettext("Can't read {path}: {cause}.")
        return _refuse("solve", message.format(path=source, cause=error.strerror))
    if not output:
        remark = gettext("{path} holds no cases.").format(path=source)
        _write(f"course solve: {remark}\n", sys.stderr)
    _write(output, sys.stdout)
    return 0


def judge(id: str, path: str | os.PathLike[str]) -> int:
    """Judge the solution in the file `path`. `id` names a problem, or a folder of tests."""
    try:
        suite = suite_for(id)
        with _exit_when_terminated():
            verdict = try_solution(suite, as_solution(Path(path)))
    except ProblemError as error:
        return _refuse("judge", str(error))
    _write(f"{verdict}\n", sys.stdout)
    if not suite.is_on_disk and shortened(verdict.input) != verdict.input.rstrip():
        _write(f"\n{_save_input(suite.id, verdict.input)}\n", sys.stdout)
    if verdict and suite.is_recorded:
        progress.record(suite.id)
    return 0 if verdict else 1


def _read_whole(stream: BinaryIO) -> bytes:
    blocks, size = [], 0
    # Unlike `read`, `read1` stops at the first Ctrl-D in a terminal.
    while block := stream.read1(2**20):  # type: ignore[attr-defined]
        blocks.append(block)
        size += len(block)
        if size > LARGEST_INPUT:
            message = gettext("The input is over {size:,} MB, which is too big to solve.")
            raise ProblemError(message.format(size=LARGEST_INPUT >> 20))
    return b"".join(blocks)


def _save_input(id: str, text: str) -> str:
    """Save a failing input in a temporary file, and return a sentence that says where."""
    try:
        handle, name = tempfile.mkstemp(prefix=f"{id}-", suffix=".in")
        with open(handle, "w", encoding="utf-8") as saved:
            saved.write(text)
    except OSError as error:
        return gettext("The whole input could not be saved: {cause}.").format(cause=error.strerror)
    return gettext("The whole input is in {path}").format(path=name)


@contextmanager
def _exit_when_terminated() -> Iterator[None]:
    """Turn a request to stop into SystemExit, so that the solution is stopped too."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _refuse(command: str, message: str) -> int:
    _write(f"course {command}: {message}\n", sys.stderr)
    return 2


def _write(text: str, stream: TextIO) -> None:
    """Write `text`, escaping whatever the terminal's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
