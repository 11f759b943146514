"""Run a program under limits, and leave nothing of it running."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .family import ProcessFamily, kill_marked

if sys.platform != "win32":
    import resource

MEMORY = 2**30
STACK = 2**29  # the most that a Mac allows
OUTPUT = 2**22
PROCESSES = 64
_POLL_SECONDS = 0.04
# Every descendant of a solution inherits this variable, even one that detaches itself.
_FOLDER_VARIABLE = "COURSE_JUDGE_FOLDER"

Limit = Literal["time", "memory", "output", "processes"]


@dataclass(frozen=True)
class FinishedRun:
    """How a program ended."""

    stopped_for: Limit | None
    code: int
    stdout: str
    stderr: str


def run(
    command: Sequence[str],
    text: str,
    folder: Path,
    seconds: float,
    variables: Mapping[str, str] | None = None,
    expected_bytes: int = 0,
) -> FinishedRun:
    """Run `command` in `folder` with the input `text`, and these extra environment variables.

    The limit is on processor time, so that a busy machine doesn't change a verdict. A program
    that only waits is stopped after the same time on the clock. The limit on output grows with
    `expected_bytes`, the size of the right output.
    """
    paths, most = stream_files(folder, text), most_output(expected_bytes)
    ours = {_FOLDER_VARIABLE: str(folder), "OPENBLAS_NUM_THREADS": "1"}
    with paths[0].open("rb") as stdin, paths[1].open("wb") as out, paths[2].open("wb") as err:
        child = subprocess.Popen(
            _with_large_stack(command),
            stdin=stdin,
            stdout=out,
            stderr=err,
            cwd=folder,
            env={**os.environ, **ours, **(variables or {})},
            start_new_session=True,
        )
    family = ProcessFamily(child.pid)
    try:
        _set_system_limits(child.pid, seconds, most)
        limit = _watch(child, family, paths[1:], seconds, most)
    finally:
        _kill(child, family)
    return finished(paths, limit, child.returncode, most)


def stream_files(folder: Path, text: str) -> list[Path]:
    """Return the files of a run's standard input, which now holds `text`, output and error."""
    paths = [folder / f".{name}" for name in ("stdin", "stdout", "stderr")]
    paths[0].write_text(text, encoding="utf-8", newline="\n")
    return paths


def most_output(expected_bytes: int) -> int:
    """Return the bytes that a run may print, with room for a space and CRLF after each line."""
    return max(OUTPUT, 3 * expected_bytes)


def finished(paths: list[Path], limit: Limit | None, code: int, most: int) -> FinishedRun:
    """Collect what a run left in its `stream_files`."""
    if _printed_too_much(paths[1:], most):
        limit = "output"
    return FinishedRun(limit, code, _read(paths[1], most), _read(paths[2], OUTPUT))


def kill_detached(folder: Path, since: float) -> None:
    """Kill whatever a program that ran in `folder` has left behind in a session of its own."""
    kill_marked(_FOLDER_VARIABLE, str(folder), since)


def _with_large_stack(command: Sequence[str]) -> Sequence[str]:
    """Start `command` by way of a shell, because a stack's limit must be set before it starts."""
    if sys.platform == "win32":
        return command
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    size = STACK if hard == resource.RLIM_INFINITY else min(STACK, hard)
    return ["/bin/sh", "-c", f'ulimit -S -s {size // 1024} 2>/dev/null; exec "$@"', "sh", *command]


def _watch(
    child: subprocess.Popen[bytes],
    family: ProcessFamily,
    outputs: list[Path],
    seconds: float,
    output_bytes: int,
) -> Limit | None:
    """Wait for `child` to end or to pass a limit."""
    started = last_busy = time.monotonic()
    used = 0.0
    while True:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_POLL_SECONDS)
            return None
        usage, now = family.measure(), time.monotonic()
        if usage.running or usage.seconds > used + 0.05:
            used, last_busy = usage.seconds, now
        if usage.memory > MEMORY:
            return "memory"
        if usage.processes > PROCESSES:
            return "processes"
        if _printed_too_much(outputs, output_bytes):
            return "output"
        if used > seconds or now - last_busy > seconds or now - started > 20 * seconds:
            return "time"


def _set_system_limits(pid: int, seconds: float, output_bytes: int) -> None:
    """Ask the system for looser limits, which hold even if the judge is paused or killed."""
    if sys.platform == "linux":
        for kind, most in (
            (resource.RLIMIT_CPU, int(3 * seconds) + 5),
            (resource.RLIMIT_DATA, 4 * MEMORY),
            (resource.RLIMIT_FSIZE, 64 * output_bytes),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(OSError, ValueError):
                resource.prlimit(pid, kind, (most, most))


def _kill(child: subprocess.Popen[bytes], family: ProcessFamily) -> None:
    if child.returncode is None:
        family.measure()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    family.kill()
    child.kill()
    child.wait()


def _printed_too_much(outputs: list[Path], output_bytes: int) -> bool:
    stdout, stderr = (path.stat().st_size if path.exists() else 0 for path in outputs)
    return stdout > output_bytes or stderr > 16 * OUTPUT  # debugging output gets more room


def _read(path: Path, most: int) -> str:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(most).decode("utf-8", "replace").replace("\r\n", "\n")
    return ""
