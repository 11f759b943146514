"""Python solutions. Each is saved as a job, a dict that `run_python.py` loads and runs."""

import inspect
import os
import pickle
import re
import sys
import traceback
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gamelib.interface import gettext

from ..errors import ProblemError
from .blanks import has_blank
from .packing import pack
from .solution import CompileError, Solution

_STRING_OR_COMMENT = re.compile(r"""(?s)(\"\"\"|''').*?\1|(["'])(\\.|[^\\\n])*?\2|#[^\n]*""")


class PythonSolution(Solution):
    def __init__(self, job: dict[str, Any], sources: list[str]) -> None:
        super().__init__()
        self._job, self._sources = job, sources

    def build(self, folder: Path) -> list[str]:
        job = self._job | {"line_format": gettext("line {line}: {code}")}
        job |= {"function_format": gettext("in {function}: {code}")}
        (folder / ".job").write_bytes(pickle.dumps(job))
        runner = Path(__file__).with_name("run_python.py")
        return [sys.executable, "-P", "-B", "-X", "utf8", str(runner), str(folder / ".job")]

    def is_starter(self, compiles: bool) -> bool:
        return has_blank(self._sources)

    def take_traceback(self, folder: Path) -> str:
        report = folder / ".job.traceback"
        if not report.exists():
            return ""
        text = report.read_text(encoding="utf-8", errors="replace")
        report.unlink()
        return text


class PythonScript(PythonSolution):
    """Source from the file `path`, or from a string."""

    def __init__(self, source: str, path: Path | None = None) -> None:
        file = str(path or "<solution>")
        job = {
            "source": source,
            "file": file,
            "lines": {file: re.split(r"\r\n?|\n", source)},
            "path": [str(path.parent if path else Path.cwd())],
        }
        super().__init__(job, [source])
        self._from_string = path is None

    def build(self, folder: Path) -> list[str]:
        source = self._job["source"]
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(source, self._job["file"], "exec")
        except SyntaxError as error:
            if self._from_string and re.search("[\"']", _STRING_OR_COMMENT.sub("", source)):
                self.note_lost_backslash()
            lines = [f"{type(error).__name__}: {error.msg}"]
            if error.lineno:
                code = (error.text or "").strip()
                lines.insert(0, gettext("line {line}: {code}").format(line=error.lineno, code=code))
            raise CompileError("\n".join(lines)) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise CompileError("".join(traceback.format_exception_only(error))) from None
        return super().build(folder)


class PythonFunction(PythonSolution):
    """A function, which takes along its helpers, its globals and this process's recursion limit."""

    def __init__(self, function: Callable[..., object]) -> None:
        try:
            inspect.signature(function).bind()
        except (TypeError, ValueError):
            message = gettext(
                "The judge calls a solution with no arguments, as it would run a program. Write "
                "`def solution():`, read the cases with input() or sys.stdin, and print the "
                "answers."
            )
            raise ProblemError(message) from None
        packed = pack(function)
        job = {
            "function": packed.data,
            "lines": packed.lines,
            "path": [os.path.abspath(entry) for entry in sys.path],
            "recursion_limit": sys.getrecursionlimit(),
        }
        super().__init__(job, packed.sources)
