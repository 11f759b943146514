"""Games that take counters and split heaps: the octal games, and Grundy's game."""

import re
from collections.abc import Hashable, Iterator

from ..engine.tuned.octal import LEAVE_NONE, LEAVE_ONE, LEAVE_TWO, OctalSequence
from ..errors import BadType, BadValue
from ..game import Game, catalogue_game
from ..split import split
from ..text import brief, gettext
from ._common import named, shared
from ._heaps import SequenceShortcuts


def octal(code: str) -> Game:
    """Return the octal game with this code, such as "0.77", ".137" or "4.3".

    The k-th digit after the point says what may be left of a heap after taking k counters from
    it: add 1 for nothing, 2 for one heap and 4 for two. A 4 before the point allows a split that
    takes nothing.

    Raises:
        GameError: if `code` is not such a string.

    >>> octal("0.77").grundy_table(10).values.tolist()
    [0, 1, 2, 3, 1, 4, 3, 2, 1, 4]
    >>> octal(".770") is octal("0.77")
    True
    """
    code = _standard(code)
    return shared(("octal", code), lambda: _build(code))


def _standard(code: str) -> str:
    if not isinstance(code, str):
        message = gettext('An octal code is a string such as "0.77", in quotes, not {code}.')
        raise BadType(message.format(code=brief(code)))
    match = re.fullmatch(r"([0-9]*)[.·]([0-9]*)", code.strip())
    if match is None or not any(match.groups()):
        message = gettext(
            '{code} is not an octal code. Write a point and digits, as in "0.77" or ".137".'
        )
        raise BadValue(message.format(code=brief(code)))
    before, after = match.groups()
    if before not in ("", "0", "4"):
        message = gettext(
            "The digit before the point of {code} must be 0 or 4: "
            "a move that takes nothing can only split the heap."
        )
        raise BadValue(message.format(code=brief(code)))
    if too_large := re.search("[89]", after):
        message = gettext(
            "The digits of an octal code are 0 to 7, but {code} has the digit {digit}."
        )
        raise BadValue(message.format(code=brief(code), digit=too_large[0]))
    return f"{before or 0}.{after.rstrip('0') or 0}"


def _build(code: str) -> Game:
    digits = tuple(int(digit) for digit in code.replace(".", ""))

    def rule(n: int) -> Iterator[Hashable]:
        """An octal game: take counters, and leave what the code's digit for that many allows."""
        for take, digit in enumerate(digits):
            rest = n - take
            if digit & LEAVE_NONE and rest == 0:
                yield 0
            if digit & LEAVE_ONE and rest > 0:
                yield rest
            if digit & LEAVE_TWO:
                for small in range(1, rest // 2 + 1):
                    yield split(small, rest - small)

    name = f'octal("{code}")'
    shortcuts = SequenceShortcuts(OctalSequence(name, digits))
    return catalogue_game(rule, name, shortcuts, (octal, (code,)))


def _grundys_rule(n: int) -> Iterator[Hashable]:
    """Grundy's game: split a heap into two heaps of different sizes."""
    for small in range(1, (n + 1) // 2):
        yield split(small, n - small)


grundys_game = named(
    "grundys_game",
    _grundys_rule,
    SequenceShortcuts(OctalSequence("grundys_game", (LEAVE_TWO,), unequal=True)),
)
