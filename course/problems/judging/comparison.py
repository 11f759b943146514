"""Compare an output with the right one, and name a difference that is hard to see."""

import os
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from gamelib.interface import gettext

from .verdict import shortened

_LONGEST_FOR_HINTS = 2**20  # characters
_SHOWN = 30  # characters on each side of a difference


class WrongLine(NamedTuple):
    place: int  # from 0
    expected: str | None  # None is past the last line
    actual: str | None


def lines(output: str) -> Iterator[str]:
    """Yield the lines of `output`, without the white space at their ends and after the last.

    A list of them would take ten times the memory of the output.
    """
    return (line[0].rstrip() for line in re.finditer(r"(?m)^.*", output.rstrip()))


def first_wrong_line(expected: str, actual: str) -> WrongLine | None:
    """Return the first line that differs, or None if the output is right.

    >>> first_wrong_line("1\\n2\\n", "1 \\n2"), first_wrong_line("1\\n2\\n", "1\\n")
    (None, WrongLine(place=1, expected='2', actual=None))
    """
    if expected.rstrip() != actual.rstrip():
        for place, (right, given) in enumerate(zip_longest(lines(expected), lines(actual))):
            if right != given:
                return WrongLine(place, right, given)
    return None


def format_hint(expected: str, actual: str) -> str:
    """Name a mistake that is in the printing, not in the game. Return "" if there is none."""

    def letters(text: str) -> list[str]:
        return re.findall(r"-?\d+|[^\W\d]", text.casefold())

    if not actual.strip():
        return gettext("Your solution printed nothing. The judge reads only what it prints.")
    if len(expected) > _LONGEST_FOR_HINTS:
        return ""
    if letters(actual) == letters(expected):
        return gettext("The answer is right, but its capitals, spaces or punctuation differ.")
    right, given = list(lines(expected)), list(lines(actual))
    if len(right) == 1 < len(given) and right[0] in given:
        return gettext(
            "The right line is there, but so are others. Print exactly one line for each case."
        )
    return ""


def hidden_difference(expected: str, actual: str) -> str:
    """Say where the outputs differ, if the right one is too long for a verdict to show whole."""
    if shortened(expected) == expected.rstrip() or not actual.strip():
        return ""
    wrong = first_wrong_line(expected, actual)
    if wrong is None:
        return ""
    same = len(os.path.commonprefix([wrong.expected or "", wrong.actual or ""]))
    start, end = max(0, same - _SHOWN), same + _SHOWN

    def excerpt(line: str | None) -> str:
        if line is None:
            return gettext("the end of the output")
        return repr("..." * (start > 0) + line[start:end] + "..." * (end < len(line)))

    return gettext(
        "The first difference is on line {line:,}: expected {expected}, and found {actual}."
    ).format(line=wrong.place + 1, expected=excerpt(wrong.expected), actual=excerpt(wrong.actual))
