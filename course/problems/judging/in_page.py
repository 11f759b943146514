"""Run a Python solution inside this kernel, for the browser edition, which has no processes."""

import builtins
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from gamelib.interface import gettext

from ...guard import OutOfTime, guarded
from . import process, run_python

IS_NEEDED = sys.platform == "emscripten"


def run(job: str, text: str, folder: Path, seconds: float, expected: int) -> process.FinishedRun:
    """Do what `process.run` does for the runner of this job. Each run loads the job afresh."""
    paths = process.stream_files(folder, text)
    limit: process.Limit | None = None
    code = 0
    with _as_a_program(paths):
        try:
            guarded(lambda: run_python.run(job), seconds)
        except OutOfTime:
            limit = "time"
        except MemoryError:
            limit = "memory"
        except SystemExit as ended:
            code = ended.code if isinstance(ended.code, int) else int(ended.code is not None)
    return process.finished(paths, limit, code, process.most_output(expected))


def limits_note() -> str:
    """Return what a solution that failed here may have met, and would not meet on a real judge."""
    return gettext(
        "In a browser, Python is several times slower, has no threads, and allows a recursion of "
        "only about 300 calls. The installed course has none of these limits."
    )


@contextmanager
def _as_a_program(paths: list[Path]) -> Iterator[None]:
    """Use these files as the standard streams, and afterwards restore what a program may change."""
    saved = sys.stdin, sys.stdout, sys.stderr, builtins.input, sys.argv, sys.path[:]
    main, depth = sys.modules["__main__"], sys.getrecursionlimit()
    with ExitStack() as streams:
        try:
            sys.stdin, sys.stdout, sys.stderr = (
                streams.enter_context(_stream(number, path)) for number, path in enumerate(paths)
            )
            builtins.input = _input
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, builtins.input, sys.argv, sys.path[:] = saved
            sys.modules["__main__"] = main
            sys.setrecursionlimit(depth)


@contextmanager
def _stream(number: int, path: Path) -> Iterator[Any]:
    """Make a file the descriptor of this number too, for solutions that call `open(0)`."""
    kept = os.dup(number)
    try:
        with path.open("w" if number else "r", encoding="utf-8") as file:
            os.dup2(file.fileno(), number)
            yield file
    finally:
        os.dup2(kept, number)
        os.close(kept)


def _input(prompt: object = "") -> str:
    """Python's own `input`, which the kernel replaces with one that asks in the page."""
    sys.stdout.write(str(prompt))
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError("EOF when reading a line")
