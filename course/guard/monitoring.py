"""Calling a function at each step of an answer, on Python 3.12 and later."""

import sys
import threading
from collections.abc import Callable
from typing import Any

from .limits import StopAnswer

_monitoring: Any = getattr(sys, "monitoring", None)
_TOOL_IDS = (3, 4, 0, 1, 2, 5)  # the first two are not reserved for debuggers and profilers


class MonitoringHook:
    """Once started, it calls `on_step` at every jump and every call, in any thread.

    Code that never ends must keep jumping or calling, so `on_step` can stop it by raising.
    """

    def __init__(self, on_step: Callable[..., None]) -> None:
        self._events = (_monitoring.events.JUMP, _monitoring.events.PY_START)
        self._tool = next(tool for tool in _TOOL_IDS if _monitoring.get_tool(tool) is None)
        _monitoring.use_tool_id(self._tool, "course.check")
        for event in self._events:
            _monitoring.register_callback(self._tool, event, on_step)

    def start(self) -> None:
        """Begin the calls. Any thread may do this, any number of times."""
        _monitoring.set_events(self._tool, sum(self._events))

    def stop_gently(self) -> None:
        """From within `on_step`, raise StopAnswer so that the answer's `finally` blocks run.

        Some versions of Python skip a frame's handlers for an exception raised at a jump, so this
        one is raised at the next instruction.
        """
        thread, instruction = threading.get_ident(), _monitoring.events.INSTRUCTION

        def raise_once(*event: object) -> None:
            if threading.get_ident() == thread:
                self.start()
                raise StopAnswer

        _monitoring.register_callback(self._tool, instruction, raise_once)
        _monitoring.set_events(self._tool, sum(self._events) | instruction)

    def close(self) -> None:
        _monitoring.set_events(self._tool, 0)
        for event in (*self._events, _monitoring.events.INSTRUCTION):
            _monitoring.register_callback(self._tool, event, None)
        _monitoring.free_tool_id(self._tool)
