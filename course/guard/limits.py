"""The time and memory that an answer may use, and how to tell its frames from the checker's."""

import mmap
import time
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import TypeVar

T = TypeVar("T")

MEMORY = 1 << 30  # bytes by which the process may grow
_WAIT_FACTOR = 10  # an answer that sleeps or waits may take this many times its seconds
_LOADERS = {"importlib", "_frozen_importlib", "numba"}


class OutOfTime(Exception):
    """The answer used up its seconds."""


class StopAnswer(BaseException):
    """Raised inside an answer to end it. `except Exception` does not catch this."""


def run_answer(work: Callable[[], T]) -> T:
    """Call `work`. This function's frame marks where the answer begins on the stack."""
    return work()


def answer_frames(innermost: FrameType | None) -> list[FrameType]:
    """Return the frames called from `run_answer`: none, if the answer is not running."""
    frames: list[FrameType] = []
    while innermost is not None:
        if innermost.f_code is run_answer.__code__:
            return frames
        frames.append(innermost)
        innermost = innermost.f_back
    return []


class AnswerLimits:
    """Add up what an answer uses. `exceeded` becomes the error for the first limit it passes."""

    def __init__(self, seconds: float) -> None:
        self.exceeded: Exception | None = None
        self._resident_memory = _memory_reader()
        self._most_memory = self._resident_memory() + MEMORY
        # The main limit is on processor time, so that a busy machine can't fail a right answer.
        self._processor_left, self._clock_left = seconds, _WAIT_FACTOR * seconds
        self._processor, self._clock = time.process_time(), time.monotonic()

    def charge(self, frames: list[FrameType]) -> None:
        """Charge the time since the last call, unless `frames` are importing or compiling."""
        processor, clock = time.process_time(), time.monotonic()
        packages = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame in frames}
        if frames and not packages & _LOADERS:
            self._processor_left -= processor - self._processor
            self._clock_left -= clock - self._clock
            if self._processor_left < 0 or self._clock_left < 0:
                self.exceeded = OutOfTime()
            elif self._resident_memory() > self._most_memory:
                self.exceeded = MemoryError()
        self._processor, self._clock = processor, clock


def _memory_reader() -> Callable[[], int]:
    """Return a function that gives the bytes this process uses, or 0 where that is unknown.

    It is unknown in a browser, which has its own limit and raises MemoryError past it.
    """
    try:
        import psutil
    except ImportError:
        pages = Path("/proc/self/statm")
        if not pages.exists():
            return lambda: 0
        return lambda: int(pages.read_bytes().split()[1]) * mmap.PAGESIZE
    process = psutil.Process()
    return lambda: process.memory_info().rss
