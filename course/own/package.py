"""Write a problem in the ICPC problem package format, in its "legacy" version.

The first line of problem.yaml holds a digest of all the rest. By that, a later save knows a folder
in which nothing has been added or edited. A file of our own would not be allowed in a package.
"""

import hashlib
import json
import os
import re
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gamelib.interface import brief, gettext, ngettext

from ..problems.errors import ProblemError

MOST_TESTS = 10_000
_SETTINGS = "problem.yaml"
_STAMP = b"# Written by Problem.save, version 1: "
_LATEX = {sign: "\\" + sign for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
}


def save(folder: Path, name: str, paragraphs: list[str], tests: Iterable[tuple[str, str]]) -> str:
    """Write the package, and return what to tell its setter. A test is an input and its answer."""
    _earlier_files(folder)  # refuses before the answers are worked out, which may take long
    answers = _without_repeats(tests)
    files = {
        _SETTINGS: _settings(name, answers),
        "problem_statement/problem.en.tex": _statement(name, paragraphs),
        **_data(answers),
    }
    contents = {path: text.encode() for path, text in files.items()}
    contents[_SETTINGS] = _stamp(contents) + contents[_SETTINGS]
    _remove(folder, _earlier_files(folder))
    try:
        for path, data in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
    except BaseException:  # half a package would look like somebody's work, and block the next save
        _remove(folder, contents)
        raise
    saved = ngettext(
        "Saved {count:,} test in {path}.", "Saved {count:,} tests in {path}.", len(answers)
    ).format(count=len(answers), path=folder)
    advice = gettext(
        "Before a judge imports it, add an input validator in input_validators, a right solution "
        "in submissions/accepted, and the author and license in problem.yaml. Make sure that the "
        "statement gives the input, the output and the limits."
    )
    return f"{saved}\n{advice}"


def _without_repeats(tests: Iterable[tuple[str, str]]) -> dict[str, str]:
    answers: dict[str, str] = {}
    for text, answer in tests:
        if answers.setdefault(text, answer) != answer:
            message = gettext(
                "Two cases have the input {input}, but different answers. "
                "Does `write` leave out a part of the case?"
            )
            raise ProblemError(message.format(input=brief(text)))
    return answers


def _data(answers: dict[str, str]) -> dict[str, str]:
    """The samples are the first test and the first with another answer, if one stays secret."""
    first = next(iter(answers))
    different = [text for text, answer in answers.items() if answer != answers[first]]
    samples = [first, *different[:1]][: len(answers) - 1]
    files: dict[str, str] = {}
    for number, (text, answer) in enumerate(answers.items(), 1):
        group = "sample" if text in samples else "secret"
        stem = f"data/{group}/{number:0{len(str(len(answers)))}}"
        files |= {f"{stem}.in": text, f"{stem}.ans": answer}
    return files


def _settings(name: str, answers: dict[str, str]) -> str:
    lines = [
        f"name: {json.dumps(name, ensure_ascii=False)}",
        f"uuid: {uuid.uuid4()}",
        "validator_flags: case_sensitive",
    ]
    megabytes = 2 * max(len(answer.encode()) for answer in answers.values()) // 2**20 + 1
    if megabytes > 8:  # the format's default
        lines += ["limits:", f"  output: {megabytes}"]
    return "\n".join(lines) + "\n"


def _statement(name: str, paragraphs: list[str]) -> str:
    heading = f"\\problemname{{{_escaped(name)}}}\n%% plainproblemname: {name}"
    return "\n\n".join([heading, *map(_as_latex, paragraphs)]) + "\n"


def _as_latex(paragraph: str) -> str:
    r"""Keep every character as text.

    >>> print(_as_latex("Print `a_1` for 50% of $n."))
    Print \texttt{a\_1} for 50\% of \$n.
    """
    pieces = [_escaped(piece) for piece in re.split(r"`([^`]*)`", paragraph)]
    pieces[1::2] = [f"\\texttt{{{piece}}}" for piece in pieces[1::2]]
    return "".join(pieces)


def _escaped(text: str) -> str:
    return text.translate(str.maketrans(_LATEX))


def _stamp(contents: dict[str, bytes]) -> bytes:
    digests = {path: hashlib.sha256(data).hexdigest() for path, data in contents.items()}
    whole = hashlib.sha256(json.dumps(digests, sort_keys=True).encode())
    return _STAMP + whole.hexdigest().encode() + b"\n"


def _earlier_files(folder: Path) -> list[str]:
    """Return the files of an untouched package in `folder`. Refuse if it holds anything else."""
    if not os.path.lexists(folder) or (folder.is_dir() and not os.listdir(folder)):
        return []
    if (folder / _SETTINGS).is_file() and (folder / _SETTINGS).read_bytes().startswith(_STAMP):
        paths = [path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()]
        if all(path.is_file() and not path.is_symlink() for path in paths):
            contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
            stamp, _, contents[_SETTINGS] = contents[_SETTINGS].partition(b"\n")
            if stamp + b"\n" == _stamp(contents):
                return list(contents)
    message = gettext(
        "{path} holds other files, or a package that has been edited, so nothing was saved. "
        "Name a new or empty folder."
    )
    raise ProblemError(message.format(path=folder))


def _remove(folder: Path, paths: Iterable[str]) -> None:
    """Remove these files of a package, and any of their folders that this leaves empty."""
    places: set[Path] = set()
    for path in map(Path, paths):
        with suppress(FileNotFoundError, NotADirectoryError):
            (folder / path).unlink()
        places.update(path.parents[:-1])
    for place in sorted(places, reverse=True):
        with suppress(OSError):
            (folder / place).rmdir()
