"""Running a learner's code safely: limits on its time and memory, and capture of its output."""

from .limits import OutOfTime
from .output import CapturedOutput
from .running import guarded

__all__ = ["CapturedOutput", "OutOfTime", "guarded"]
