"""Calling a function at each step of an answer on Python 3.11, which has no `sys.monitoring`.

This file is the project's one exception to "no interpreter tricks". Delete it when 3.11 is no
longer supported. It uses a trace function, and needs two tricks:

- A thread can only trace itself. So the watchdog thread injects an exception through the C API,
  and that exception's constructor, which runs in the answer's thread, starts the tracing.
- Python stops tracing when a trace function raises, and then a loop that swallows exceptions would
  run for ever. It also releases that trace function, whose `__del__` starts the tracing again.
"""

import ctypes
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from .limits import StopAnswer, answer_frames


class TracingHook:
    """Once started, it calls `on_step` at every line run by the thread that made it."""

    def __init__(self, on_step: Callable[..., None]) -> None:
        self.on_step = on_step
        self._thread = threading.get_ident()
        self._earlier_tracer = sys.gettrace()

    def start(self) -> None:
        """Begin the calls. From another thread, this also raises StopAnswer in the answer."""
        if threading.get_ident() == self._thread:
            sys.settrace(self._trace_new_frame)
            return
        hook = self

        class StopAndTrace(StopAnswer):
            def __init__(self) -> None:
                # Let the guard count this exception as its own attempt to stop the answer.
                with suppress(StopAnswer):
                    hook.on_step()
                hook.trace_running_frames(sys._getframe(1))

        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(self._thread), ctypes.py_object(StopAndTrace)
        )

    def stop_gently(self) -> None:
        """From within `on_step`, raise StopAnswer so that the answer's `finally` blocks run."""
        raise StopAnswer

    def close(self) -> None:
        if sys.gettrace() is not self._earlier_tracer:
            sys.settrace(self._earlier_tracer)

    def trace_running_frames(self, innermost: FrameType | None) -> None:
        if threading.get_ident() == self._thread and (frames := answer_frames(innermost)):
            for frame in frames:
                if not isinstance(frame.f_trace, _LineTracer):
                    frame.f_trace = _LineTracer(self)
            sys.settrace(self._trace_new_frame)

    def _trace_new_frame(self, frame: FrameType, event: str, arg: Any) -> Any:
        # Tracing `__del__` would make another tracer to release, and so on without end.
        return None if frame.f_code is _LineTracer.__del__.__code__ else _LineTracer(self)


class _LineTracer:
    """The trace function of one frame. Only that frame may hold a reference to it."""

    def __init__(self, hook: TracingHook) -> None:
        self.hook = hook

    def __call__(self, frame: FrameType, event: str, arg: Any) -> None:
        on_step = self.hook.on_step
        del self  # a traceback keeps a call's variables, and this one would delay `__del__`
        if event == "line":
            on_step()

    def __del__(self) -> None:
        try:
            if sys.gettrace() is None:
                self.hook.trace_running_frames(sys._getframe().f_back)
        except RecursionError:
            pass  # the stack is full, so the tracer of a frame further out will do it
