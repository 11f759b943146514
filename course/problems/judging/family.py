"""Measure and stop a program together with the processes that it starts.

This needs psutil. Without it, only the clock is measured.
"""

import time
from contextlib import suppress
from typing import NamedTuple

try:
    import psutil
except ImportError:
    psutil = None  # type: ignore[assignment]

_CLOCK_ALLOWANCE = 3  # without psutil, this many seconds on the clock count as one of work


class FamilyUsage(NamedTuple):
    seconds: float  # of processor time so far
    memory: int = 0
    processes: int = 1
    running: bool = True  # as opposed to waiting


class ProcessFamily:
    """A process and its descendants, including those that outlive their parents."""

    def __init__(self, pid: int) -> None:
        self._pid, self._started = pid, time.monotonic()
        self._seconds: dict[psutil.Process, float] = {}  # of every member seen so far

    def measure(self) -> FamilyUsage:
        """Look for new members, and return what all of them use. The root must not be reaped."""
        if psutil is None:
            return FamilyUsage((time.monotonic() - self._started) / _CLOCK_ALLOWANCE)
        with suppress(psutil.Error):
            root = psutil.Process(self._pid)
            for process in (root, *root.children(recursive=True)):
                self._seconds.setdefault(process, 0.0)
        memory = alive = 0
        running = False
        for process in self._seconds:
            with suppress(psutil.Error), process.oneshot():
                if process.is_running() and (status := process.status()) != psutil.STATUS_ZOMBIE:
                    times = process.cpu_times()
                    self._seconds[process] = times.user + times.system
                    memory += process.memory_info().rss
                    alive += 1
                    # Other systems report a sleeping process as running.
                    running |= psutil.LINUX and status == psutil.STATUS_RUNNING
        return FamilyUsage(sum(self._seconds.values()), memory, alive, running)

    def kill(self) -> None:
        """Kill every member that `measure` has seen."""
        for process in self._seconds:
            with suppress(psutil.Error):
                process.kill()


def kill_marked(variable: str, value: str, since: float) -> None:
    """Kill each process that started after `since` and has this value in its environment."""
    for process in psutil.process_iter() if psutil else ():
        with suppress(psutil.Error, OSError):
            # The system's record of a start time may be early, if the clock has been adjusted.
            if process.create_time() > since - 60 and process.environ().get(variable) == value:
                process.kill()
