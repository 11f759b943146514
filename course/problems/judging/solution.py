"""What the judge needs from a solution, in any language."""

from pathlib import Path

from gamelib.interface import gettext


class CompileError(Exception):
    """The source is not a program. The message is the compiler's."""


class Solution:
    """A learner's program. Each `folder` is the temporary one in which it is built and run."""

    is_fast = False  # whether it is also given the tests that are too heavy for plain Python

    def __init__(self) -> None:
        self.notes: list[str] = []  # for the verdict, whatever its status

    def build(self, folder: Path) -> list[str]:
        """Return the command that runs the solution, or raise CompileError."""
        raise NotImplementedError

    def is_starter(self, compiles: bool) -> bool:
        """Return whether `...` still stands where code should be."""
        raise NotImplementedError

    def take_traceback(self, folder: Path) -> str:
        """Return the exceptions that the last run did not catch, in any of its threads."""
        return ""

    def check_tools(self, folder: Path) -> None:
        """Raise ProblemError if this computer could not build and run a right solution either."""

    def note_lost_backslash(self) -> None:
        """Explain a quotation mark with no partner, in source that came in a Python string."""
        self.notes.append(
            gettext(
                "A line of this source ends inside quotation marks. In a plain Python string, "
                '`\\n` becomes a real line break. Start the string with `r"""` to keep each `\\n`.'
            )
        )
