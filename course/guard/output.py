"""Capturing what an answer prints, and refusing to let it wait for input."""

import builtins
import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn

from gamelib.interface import gettext

_MOST_CHARACTERS, _MOST_LINES = 600, 8


class CapturedOutput(io.TextIOBase):
    """A stream that keeps the start of what is written to it."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= _MOST_CHARACTERS:
            self.text += text[: _MOST_CHARACTERS + 1]
        return len(text)

    def excerpt(self) -> str:
        kept = "\n".join(self.text[:_MOST_CHARACTERS].splitlines()[:_MOST_LINES]).rstrip()
        return kept + " …" if len(kept) < len(self.text.rstrip().replace("\r\n", "\n")) else kept

    @contextmanager
    def capturing(self) -> Iterator[None]:
        """Stand in for standard output and error, and make `input` raise EOFError."""
        real_input, builtins.input = builtins.input, _no_input
        stream: Any = self
        try:
            with redirect_stdout(stream), redirect_stderr(stream):
                yield
        finally:
            builtins.input = real_input


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError(gettext("there is nothing to read here: the position arrives as the arguments"))
