"""The tests in a user's folder: each NAME.in, beside its NAME.out or NAME.ans."""

import os
import re
import unicodedata
from collections import defaultdict
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gamelib.interface import gettext, listed, ngettext

from ...decoding import decode
from ...errors import cause_of
from ...listing import files_under
from ..errors import ProblemError
from .checkers import refuse_special_judging
from .suite import SECONDS, Suite

MOST_FILES = 100_000
LARGEST_FILE = 2**28  # bytes
_MOST_NAMED = 20
# Windows hides the ".txt" that its editor adds.
_TEST_FILE = re.compile(r"(?P<name>.+)\.(?P<kind>in|out|ans)(\.txt)?", re.IGNORECASE)
# Where an ICPC package keeps inputs that test its validators, and are not for solutions.
_FOR_VALIDATORS = re.compile(r"(^|/)data/(invalid_(input|answer|output)s?|valid_output)/")


class _Test(NamedTuple):
    input: Path
    answer: Path


def suite_in(given: str | os.PathLike[str]) -> Suite:
    """Return the tests under a folder, smallest input first, or raise ProblemError."""
    folder = Path(os.path.expanduser(given))
    try:
        files = _files_in(folder)
        refuse_special_judging(folder, files)
        tests, notes = _paired(folder, files)
        sizes = {path: _size(path) for test in tests for path in test}
    except OSError as error:
        raise _unreadable(error) from None
    tests.sort(key=lambda test: sizes[test.input])
    return Suite(
        folder.resolve().name,
        SECONDS,
        tests=lambda full_size: ([test] for test in tests),
        input_of=lambda cases: _text(cases[0][0]),
        expected_for=lambda cases: _text(cases[0][1]),
        say_passed=lambda count: ngettext(
            "The {count:,} test in the folder passes.",
            "All {count:,} tests in the folder pass.",
            count,
        ).format(count=count),
        say_failed=lambda test: gettext("The smallest test that fails is {name}.").format(
            name=_names(folder, [test[0]])
        ),
        notes=tuple(notes),
        count=len(tests),
        seconds_per_mb=1,
        is_recorded=False,
        is_on_disk=True,
    )


def _files_in(folder: Path) -> list[Path]:
    if not folder.exists():
        raise ProblemError(gettext("There is no folder {path}.").format(path=folder))
    if not folder.is_dir():
        message = gettext(
            "{path} is a file. Name a problem or the folder of tests first, and then the "
            "solution. Unpack an archive first."
        )
        raise ProblemError(message.format(path=folder))
    files = list(islice(files_under(folder), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        message = gettext("{path} holds over {most:,} files. Name the folder that has the tests.")
        raise ProblemError(message.format(path=folder, most=MOST_FILES))
    return files


def _paired(folder: Path, files: list[Path]) -> tuple[list[_Test], list[str]]:
    """Return the tests, and a sentence about each kind of test file that is not used."""
    inputs: dict[Path, Path] = {}  # the path of each without its suffix, as in `answers`
    answers: dict[Path, list[Path]] = defaultdict(list)
    for_validators = []
    for path in files:
        if parts := _TEST_FILE.fullmatch(path.name):
            if _FOR_VALIDATORS.search(Path(folder.name, path.relative_to(folder)).as_posix()):
                for_validators.append(path)
            elif parts["kind"].lower() == "in":
                inputs[path] = path.parent / parts["name"]
            else:
                answers[_folded(path.parent / parts["name"])].append(path)
    if not inputs:
        message = gettext(
            "There are no tests in {path}. A test is a file NAME.in, beside NAME.out or NAME.ans."
        )
        raise ProblemError(message.format(path=folder))

    choices = {path: _best_first(stem, answers[_folded(stem)]) for path, stem in inputs.items()}
    if lonely := [path for path, found in choices.items() if not found]:
        message = ngettext(
            "{count:,} input in {path} has no .out or .ans file beside it: {names}. "
            "Add its answer, or remove it.",
            "{count:,} inputs in {path} have no .out or .ans file beside them: {names}. "
            "Add their answers, or remove them.",
            len(lonely),
        )
        raise ProblemError(
            message.format(count=len(lonely), path=folder, names=_names(folder, lonely))
        )

    matched = {path for found in choices.values() for path in found}
    # A compiler's default name for a program is a.out.
    strays = [p for ps in answers.values() for p in ps if p not in matched and p.name != "a.out"]
    unused = {
        gettext("These answers have no input, so they were not used: {names}."): strays,
        gettext("These files were not used, as their inputs have another answer file: {names}."): [
            path for found in choices.values() for path in found[1:]
        ],
        gettext("These files test the package's validators, so they were not used: {names}."): (
            for_validators
        ),
    }
    notes = [note.format(names=_names(folder, paths)) for note, paths in unused.items() if paths]
    return [_Test(path, found[0]) for path, found in choices.items()], notes


def _folded(stem: Path) -> Path:
    """Windows and macOS treat such names as equal."""
    return stem.parent / unicodedata.normalize("NFC", stem.name).casefold()


def _best_first(stem: Path, answers: list[Path]) -> list[Path]:
    """Prefer the same capitals, and then .ans: beside one, a .out is some program's output."""
    exact = [path for path in answers if path.name.startswith(stem.name)]
    return sorted(
        exact or answers, key=lambda path: not re.search(r"(?i)\.ans(\.txt)?$", path.name)
    )


def _names(folder: Path, paths: list[Path]) -> str:
    return listed((path.relative_to(folder).as_posix() for path in paths), most=_MOST_NAMED)


def _size(path: Path) -> int:
    if not path.is_file():
        message = gettext("{path} is a broken link, or is not an ordinary file. Remove it.")
        raise ProblemError(message.format(path=path))
    size = path.stat().st_size
    if size > LARGEST_FILE:
        message = gettext("{path} is over {size} MB, which is too big for a test.")
        raise ProblemError(message.format(path=path, size=LARGEST_FILE >> 20))
    return size


def _text(path: Path) -> str:
    """Read a test with Unix line ends, and without the Ctrl-Z that ends a DOS file."""
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise _unreadable(error) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return text if text.endswith("\n") or not text else text + "\n"


def _unreadable(error: OSError) -> ProblemError:
    return ProblemError(gettext("The tests can't be read: {cause}.").format(cause=cause_of(error)))
