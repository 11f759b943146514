"""From what a learner hands to the judge, to a Solution."""

import os
import re
import textwrap
import tokenize
from pathlib import Path

from gamelib.interface import gettext

from ...decoding import decode
from ..errors import ProblemError
from .cpp import CppSolution
from .python import PythonFunction, PythonScript
from .solution import Solution

LARGEST_SOURCE = 2**24
_SUFFIXES = (".py", ".c", ".cpp", ".cc", ".cxx", ".c++")
_LOOKS_LIKE_CPP = re.compile(r"^\s*(#\s*include\s*[<\"]|(int|signed)\s+main\s*\()", re.MULTILINE)


def as_solution(given: object) -> Solution:
    """Return the Solution for a function, a path or a string of source."""
    if given is ...:
        return PythonScript("...")
    if callable(given):
        return PythonFunction(given)
    if isinstance(given, os.PathLike) or (isinstance(given, str) and _is_path(given)):
        return _from_file(Path(given))
    if not isinstance(given, str):
        message = gettext(
            "A solution is a function, a path or a string of source, not {type}. "
            "Pass a function without calling it: judge(id, solution)."
        )
        raise ProblemError(message.format(type=type(given).__name__))
    source = textwrap.dedent(given)
    return CppSolution(source) if _LOOKS_LIKE_CPP.search(source) else PythonScript(source)


def _from_file(path: Path) -> Solution:
    """Read a solution. Its suffix gives its language."""
    path, suffix = Path(os.path.expanduser(path)), path.suffix.lower()
    try:
        if path.stat().st_size > LARGEST_SOURCE:
            message = gettext("{path} is over {size} MB, too big for a solution.")
            raise ProblemError(message.format(path=path, size=LARGEST_SOURCE >> 20))
        if suffix not in _SUFFIXES:
            message = gettext("A solution is a .py, .cpp or .c file, and {path} is none of these.")
            raise ProblemError(message.format(path=path))
        data = path.read_bytes()
    except OSError as error:
        message = gettext("Can't read {path}: {cause}.")
        raise ProblemError(message.format(path=path, cause=error.strerror)) from None
    if suffix == ".py":
        return PythonScript(decode(data, _declared_encoding(data)), path.resolve())
    return CppSolution(decode(data), path.resolve())


def _declared_encoding(data: bytes) -> str:
    """Return the encoding in a Python source's `coding` line, or else UTF-8."""
    # tokenize refuses a line that is not UTF-8, though Python runs such a file.
    lines = re.sub(rb"[^\x01-\x7f]", b"?", data).splitlines(keepends=True)
    try:
        return tokenize.detect_encoding(iter(lines).__next__)[0]
    except SyntaxError:  # an unknown name
        return "utf-8"


def _is_path(text: str) -> bool:
    if "\n" in text or not text.strip(". "):
        return False
    named = text.lower().endswith(_SUFFIXES)
    return named or os.path.exists(text) or re.fullmatch(r"[\w./\\:~-]+\.\w+", text) is not None
