"""Run a learner's code in this process, and stop it if it passes its limits.

A watchdog thread measures the answer, which runs at full speed until it must be stopped. Where no
thread can start, as in a browser, the answer measures itself: a hook runs at each of its steps.
Either way, it is stopped by an exception that the hook raises. This needs no signals, so it works
on Windows, and no pickling, so it works on functions defined in a cell.
"""

import sys
import threading
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from .limits import AnswerLimits, StopAnswer, answer_frames, run_answer

if sys.version_info >= (3, 12):
    from .monitoring import MonitoringHook as Hook
else:
    from .python311 import TracingHook as Hook

T = TypeVar("T")

_MEASURING_INTERVAL = 0.05
_CLEANUP_SECONDS = 0.25  # for `finally` blocks, between the first StopAnswer and the rest
# Reading the clock costs more than a typical step, so while steps are quick it is read less often.
_QUICK_SECONDS, _QUICK_STEPS = 0.0005, 8


def guarded(work: Callable[[], T], seconds: float) -> T:
    """Return `work()`, or raise `OutOfTime` or `MemoryError` if it had to be stopped."""
    return _Guard(seconds).run(work)


class _Guard:
    def __init__(self, seconds: float) -> None:
        self.limits = AnswerLimits(seconds)
        self.thread = threading.get_ident()
        self.finished = threading.Event()
        self.steps_to_clock = 0
        self.last_clock = self.last_measured = monotonic()
        self.first_stopped: float | None = None
        self.hook = Hook(self.on_step)

    def run(self, work: Callable[[], T]) -> T:
        try:
            watchdog = self.start_watching()
            try:
                result = run_answer(work)
            finally:
                self.finished.set()
                if watchdog:
                    watchdog.join()
        except BaseException as error:
            # On Python 3.11, a StopAnswer may arrive late, in the `finally` block above.
            self.finished.set()
            if self.limits.exceeded is None or isinstance(error, KeyboardInterrupt):
                raise
        finally:
            self.hook.close()
        if self.limits.exceeded:
            raise self.limits.exceeded
        return result

    def start_watching(self) -> threading.Thread | None:
        watchdog = threading.Thread(target=self.watch, name="course.check", daemon=True)
        try:
            watchdog.start()
        except RuntimeError:
            self.hook.start()
            return None
        return watchdog

    def watch(self) -> None:
        """The watchdog thread's work."""
        while not self.finished.wait(_MEASURING_INTERVAL):
            frames = answer_frames(sys._current_frames().get(self.thread))
            if not self.limits.exceeded:
                self.limits.charge(frames)
            if self.limits.exceeded and frames and not self.is_cleaning_up(monotonic()):
                self.hook.start()

    def on_step(self, *event: object) -> None:
        """Measure the answer now and then. Once it is past a limit, raise StopAnswer in it.

        After the first StopAnswer it has a moment to clean up. If it is still running then, it has
        swallowed the exception, and every step raises another.
        """
        self.steps_to_clock -= 1
        if self.steps_to_clock > 0 or threading.get_ident() != self.thread:
            return
        now = monotonic()
        if not self.limits.exceeded and now - self.last_measured > _MEASURING_INTERVAL:
            self.last_measured = now
            self.limits.charge(answer_frames(sys._getframe(1)))
        if not self.limits.exceeded:
            self.steps_to_clock = _QUICK_STEPS if now - self.last_clock < _QUICK_SECONDS else 1
            self.last_clock = now
        elif not self.is_cleaning_up(now) and answer_frames(sys._getframe(1)):
            if self.first_stopped is not None:
                raise StopAnswer
            self.first_stopped = now
            self.hook.stop_gently()

    def is_cleaning_up(self, now: float) -> bool:
        return self.first_stopped is not None and now < self.first_stopped + _CLEANUP_SECONDS
