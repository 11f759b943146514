"""Send a notebook's function to another process, with everything that it uses."""

import builtins
import functools
import inspect
import io
import linecache
import marshal
import sys
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any, NamedTuple

import cloudpickle

from gamelib import Game
from gamelib.interface import definition_of, gettext

from ..errors import ProblemError

_CACHED_FUNCTION = type(functools.cache(int))


class PackedFunction(NamedTuple):
    """A pickled function."""

    data: bytes
    lines: dict[str, list[str]]  # of each cell or file that a packed function comes from
    sources: list[str]  # of the packed functions themselves


def pack(function: Callable[[], object]) -> PackedFunction:
    """Pickle `function` by value, with its helpers and globals."""
    buffer = io.BytesIO()
    pickler = _FunctionPickler(buffer)
    try:
        pickler.dump(function)
    except Exception as error:  # pickling raises whatever an object's own methods raise
        message = gettext(
            "The solution uses a global that can't be sent to the judge ({cause}). "
            "Create that value inside the function."
        )
        raise ProblemError(message.format(cause=error)) from None
    files = {found.__code__.co_filename for found in pickler.functions}
    sources = [source for found in pickler.functions if (source := _source(found))]
    return PackedFunction(
        buffer.getvalue(), {file: linecache.getlines(file) for file in files}, sources
    )


class _FunctionPickler(cloudpickle.Pickler):
    """Mends two things that cloudpickle gets wrong for a notebook.

    It would send a cached function or a Game by its name in the notebook, which the other process
    lacks. And it would send IPython's own `input`, `open`, `exit` and streams, not Python's.
    """

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.functions: list[FunctionType] = []

    def reducer_override(self, value: Any) -> Any:
        for name in ("stdin", "stdout", "stderr"):
            if value is getattr(sys, name):
                return getattr, (sys, name)
        if value is getattr(sys.stdin, "buffer", NotImplemented):
            return getattr, (sys.stdin, "buffer")
        if value is builtins.input:
            return getattr, (builtins, "input")
        if isinstance(value, FunctionType) and getattr(value, "__wrapped__", None) is io.open:  # noqa: UP020
            return getattr, (io, "open")
        if type(value).__module__ == "IPython.core.autocall":  # `exit` and `quit`
            return getattr, (sys, "exit")
        if isinstance(value, CodeType):  # cloudpickle drops the file name, which errors need
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, _CACHED_FUNCTION) and not _importable(value):
            return functools.lru_cache(**value.cache_parameters()), (value.__wrapped__,)
        if isinstance(value, Game) and _is_named_in_notebook(value):
            return Game, (value.rule, definition_of(value).ending)
        if isinstance(value, FunctionType) and (not self.functions or not _importable(value)):
            self.functions.append(value)
        return super().reducer_override(value)


def _is_named_in_notebook(game: Game) -> bool:
    """Return whether `@Game` made it in `__main__`, so that it has taken its rule's name."""
    named = getattr(sys.modules["__main__"], getattr(game.rule, "__name__", ""), None)
    return (
        named is game and game.rule.__module__ == "__main__" and not definition_of(game).is_misere
    )


def _importable(function: Any) -> bool:
    home = sys.modules.get(function.__module__) if function.__module__ != "__main__" else None
    return getattr(home, function.__qualname__, None) is function


def _source(function: FunctionType) -> str:
    try:
        return inspect.getsource(function.__code__)
    except (OSError, SyntaxError):
        return ""
