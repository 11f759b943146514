"""What can be wrong with a request or with the computer, as opposed to a solution."""

from gamelib.interface import gettext


class ProblemError(ValueError):
    """An unknown id, an unusable input, or a solution that can't be judged at all."""


class InputError(ProblemError):
    """A contest input is malformed, or holds a case that the solver can't answer."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        located = gettext("line {line}: {cause}").format(line=line, cause=cause)
        super().__init__(cause if line is None else located)
        self.cause = cause
