"""C and C++ solutions, and the compiler."""

import errno
import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gamelib.interface import gettext

from ..errors import ProblemError
from . import in_page, process
from .dialect import WINDOWS_FORMAT, Adaptations, has_lone_quote
from .solution import CompileError, Solution

COMPILE_SECONDS = 60
_PROGRAM = "solution.exe" if sys.platform == "win32" else "solution"
_HEADERS = Path(__file__).with_name("include")  # searched last, so only for what the system lacks
_STACK_OPTIONS = {  # Linux sets the stack when a program starts; these set it when it is linked
    "darwin": [f"-Wl,-stack_size,{process.STACK:#x}"],
    "win32": [f"-Wl,--stack,{process.STACK}"],
}.get(sys.platform, [])
_KNOWN_GOOD = "#include <iostream>\nint main() { std::cout << 1; }\n"


class _Standard(NamedTuple):
    name: str
    language: str  # the compiler's -x
    option: str  # the compiler's -std


# A source is tried as each of these in turn.
_CPP = [_Standard(f"C++{year}", "c++", f"gnu++{year}") for year in (17, 14, 98)]
_C = [_Standard("C17", "c", "gnu17"), _Standard("C89", "c", "gnu89"), _CPP[0]]


class CppSolution(Solution):
    """Source from the file `path`, which is C if its name ends in .c, or from a string."""

    is_fast = True

    def __init__(self, source: str, path: Path | None = None) -> None:
        super().__init__()
        self._source, self._path = source, path
        is_c = path is not None and path.suffix == ".c"
        self._standards, self._file = (_C, "solution.c") if is_c else (_CPP, "solution.cpp")

    def build(self, folder: Path) -> list[str]:
        usual, *others = self._standards
        adaptations, errors = self._adapt(folder, usual, Adaptations())
        if errors is not None:
            for standard in others:
                # Which names clash depends on the standard.
                older, failure = self._adapt(
                    folder, standard, replace(adaptations, renamed=frozenset())
                )
                if failure is None:
                    self.notes.append(_other_standard_note(standard, usual, errors))
                    adaptations, errors = older, None
                    break
        self.notes += adaptations.notes()
        if errors is not None:
            if self._path is None and has_lone_quote(self._source):
                self.note_lost_backslash()
            raise CompileError(errors)
        if _has_windows_format(folder):
            self.notes.append(
                gettext(
                    "A header or a macro of yours has `%I64`, which only Windows understands. "
                    "Here scanf and printf then handle only 32 bits. Write `%ll` instead."
                )
            )
        return [str(folder / _PROGRAM)]

    def is_starter(self, compiles: bool) -> bool:
        code = re.sub(r"/\*.*?\*/", "", self._source, flags=re.DOTALL)
        return not compiles and bool(re.search(r"^\s*\.\.\.;?\s*(//.*)?$", code, re.MULTILINE))

    def check_tools(self, folder: Path) -> None:
        ended = _compile(folder, "check.cpp", _KNOWN_GOOD, _CPP[0], [])
        if ended.code == 0:
            ended = process.run([str(folder / _PROGRAM)], "", folder, COMPILE_SECONDS)
        if ended.code or ended.stopped_for:
            raise _broken_compiler(ended)

    def _adapt(
        self, folder: Path, standard: _Standard, adaptations: Adaptations
    ) -> tuple[Adaptations, str | None]:
        """Compile, adding adaptations until none is new. Return them, and the errors if any."""
        own_headers = ["-iquote", str(self._path.parent)] if self._path else []
        previous = None
        while True:
            source, options = adaptations.apply(self._source), own_headers + adaptations.options()
            ended = _compile(folder, self._file, source, standard, options)
            if ended.stopped_for:
                raise CompileError(gettext("The compiler needed too much time or memory."))
            if "No space left on device" in ended.stderr:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            # Code 1 means a rejected source, unless the system killed one of GCC's programs.
            if ended.code not in (0, 1) or "signal terminated program" in ended.stderr:
                raise _broken_compiler(ended)
            errors = ended.stderr if ended.code else None
            if errors is None:
                more = replace(
                    adaptations, formats=adaptations.formats or _has_windows_format(folder)
                )
            elif previous and adaptations.renaming_failed(errors):
                return previous
            else:
                more = adaptations.extended_for(self._source, errors)
            if (more.apply(self._source), more.options()) == (source, adaptations.options()):
                return adaptations, errors
            previous, adaptations = (adaptations, errors), more


def _compiler() -> str:
    if in_page.IS_NEEDED:
        raise ProblemError(
            gettext(
                "A browser can't compile C++. Submit Python here. To judge C++, install the course "
                "on your computer: get its source, and run `python3 run.py` in that folder."
            )
        )
    compiler = shutil.which("g++") or shutil.which("clang++")
    if compiler is None:
        raise ProblemError(
            gettext(
                "Judging C++ needs g++ or clang++ on PATH, and neither is there. Install one "
                "(`course doctor` says how), or submit Python."
            )
        )
    return os.path.abspath(compiler)


def _compile(
    folder: Path, file: str, source: str, standard: _Standard, options: list[str]
) -> process.FinishedRun:
    (folder / file).write_text(source, encoding="utf-8", errors="replace", newline="")
    command = [_compiler(), "-x", standard.language, f"-std={standard.option}", "-O2", "-w"]
    command += ["-DONLINE_JUDGE", "-idirafter", str(_HEADERS), *_STACK_OPTIONS, *options]
    # `dialect` reads the errors, so they must be in English.
    variables = {"LC_ALL": "C", "TMPDIR": str(folder)}
    return process.run([*command, file, "-o", _PROGRAM], "", folder, COMPILE_SECONDS, variables)


def _has_windows_format(folder: Path) -> bool:
    """Look in the compiled program, which holds no comments and no unused `#ifdef` branches."""
    program = (folder / _PROGRAM).read_bytes().decode("latin-1")
    return sys.platform != "win32" and WINDOWS_FORMAT.search(program) is not None


def _other_standard_note(standard: _Standard, usual: _Standard, errors: str) -> str:
    found = re.search(r"^.*(error|undefined reference).*$", errors, re.MULTILINE)
    return gettext(
        "This source was judged as {standard}. A modern judge that uses {usual} would probably "
        "reject it, with this error: {error}"
    ).format(standard=standard.name, usual=usual.name, error=found[0] if found else errors)


def _broken_compiler(ended: process.FinishedRun) -> ProblemError:
    message = gettext(
        "The compiler {compiler} does not work, so your solution was not judged. `course doctor` "
        "says how to install one. It ended with code {code}, and this message: {message}"
    )
    said = " ".join(ended.stderr.split())[:500]
    return ProblemError(message.format(compiler=_compiler(), code=ended.code, message=said))
