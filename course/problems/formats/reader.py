"""Contest input as a stream of words, which knows the line of each."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from gamelib.interface import N_, gettext, listed, ngettext

from ..errors import InputError

MAX_DIGITS = 1000
_CHUNK_SIZE = 2**20  # characters that are split into words at once

_WHOLE = re.compile(r"[+-]?[0-9]+")
_ZERO = re.compile(r"[+-]?0+")
# Full-width forms become ASCII. Byte-order marks, which joined files have anywhere, become spaces.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0xFEFF: 32, 0x2212: 45}
_CTRL_Z = "\x1a"  # ends a file that was typed or joined on Windows


class Field(NamedTuple):
    """A number in the input: its name, marked with `N_`, and the values that are allowed."""

    name: str
    least: int = 0
    most: int | None = None

    def allows(self, value: int) -> bool:
        return self.least <= value and (self.most is None or value <= self.most)


class _Chunk(NamedTuple):
    """A piece of the input that starts and ends between words."""

    text: str
    first_line: int
    words: list[str]


class WordPlace(NamedTuple):
    """The place of a word. Its line is worked out only if an error needs it."""

    chunk: _Chunk
    place: int

    def line(self) -> int:
        line, words = self.chunk.first_line, 0
        for text in self.chunk.text.split("\n"):
            words += len(text.split())
            if words > self.place:
                break
            line += 1
        return line


class Reader:
    """Reads words separated by any white space, and raises InputError at a bad one.

    A `name` says in an error what was being read. Mark it with `N_`, unless it is a single letter.

    >>> reader = Reader("2\\n7 x")
    >>> reader.counted(Field("a heap"))
    Traceback (most recent call last):
    course.problems.errors.InputError: line 2: expected a whole number for a heap, but found 'x'
    """

    def __init__(self, text: str) -> None:
        self._source = _chunks(text)
        self._ahead: deque[_Chunk] = deque()
        self._chunk = _Chunk("", 1, [])
        self._next = 0

    def at_end(self) -> bool:
        """Return whether no word is left."""
        if self._next < len(self._chunk.words):
            return False
        chunk = self._ahead.popleft() if self._ahead else next(self._source, None)
        if chunk is not None:
            self._chunk, self._next = chunk, 0
        return chunk is None

    def next_place(self) -> WordPlace:
        """Return the place of the next word."""
        self.at_end()
        return WordPlace(self._chunk, self._next)

    def error(self, cause: str) -> InputError:
        """Return an error that points at the word just read."""
        return InputError(cause, WordPlace(self._chunk, self._next - 1).line())

    def word(self, name: str) -> str:
        """Read one word."""
        if self.at_end():
            cause = gettext("the input ends too soon: {name} is missing")
            raise self.error(cause.format(name=gettext(name)))
        self._next += 1
        return self._chunk.words[self._next - 1]

    def number(self, name: str, least: int = 0, most: int | None = None) -> int:
        """Read one whole number from `least` to `most`."""
        word = self.word(name)
        if not _WHOLE.fullmatch(word):
            cause = gettext("expected a whole number for {name}, but found {word}")
        elif len(word) > MAX_DIGITS:
            cause = gettext("{name} has more than {digits} digits, which is too many")
        elif (value := int(word)) < least:
            cause = gettext("{name} must be at least {least}, but is {word}")
        elif most is not None and value > most:
            cause = gettext("{name} must be at most {most}, but is {word}")
        else:
            return value
        raise self.error(
            cause.format(
                name=gettext(name), word=quote(word), digits=MAX_DIGITS, least=least, most=most
            )
        )

    def numbers(self, count: int, *fields: Field) -> list[int]:
        """Read `count` numbers, which take the `fields` in turn."""
        values: list[int] = []
        while len(values) < count:
            turn = len(values) % len(fields)
            due = fields[turn:] + fields[:turn]
            if self.at_end():
                cause = ngettext(
                    "the input ends too soon: {name} is missing (found {found} of {count} number)",
                    "the input ends too soon: {name} is missing (found {found} of {count} numbers)",
                    count,
                )
                name = gettext(due[0].name)
                raise self.error(
                    cause.format(name=name, found=len(values), count=quote(str(count)))
                )
            words = self._chunk.words[self._next : self._next + count - len(values)]
            if (plain := _plain_numbers(words, due)) is not None:
                values += plain
                self._next += len(words)
            else:  # one at a time, so that an error has the line of the bad word
                values += [self.number(*due[i % len(due)]) for i in range(len(words))]
        return values

    def counted(self, field: Field, shortest: int = 0) -> tuple[int, ...]:
        """Read a length, and then that many numbers."""
        return tuple(self.numbers(self.number(N_("the length of a list"), shortest), field))

    def rows(self, count: int, *fields: Field) -> tuple[tuple[int, ...], ...]:
        """Read `count` rows, each with one number for each field: edges, say, or intervals."""
        values = self.numbers(count * len(fields), *fields)
        return tuple(zip(*(values[i :: len(fields)] for i in range(len(fields))), strict=True))

    def letters(self, name: str, alphabet: str, length: int) -> str:
        """Read one word of `length` characters, all from `alphabet`."""
        word = self.word(name)
        if stray := word.lstrip(alphabet):
            cause = gettext("{name} may hold only {letters}, but holds {letter}")
        elif len(word) != length:
            cause = gettext("the length of {name} should be {length}, but is {found}")
        else:
            return word
        raise self.error(
            cause.format(
                name=gettext(name),
                letters=listed(map(repr, alphabet)),
                letter=repr(stray[:1]),
                length=quote(str(length)),
                found=len(word),
            )
        )

    def skip_zeros(self, count: int) -> bool:
        """If the next `count` words are all 0, read them and return True."""
        words = self._chunk.words[self._next : self._next + count]
        for chunk in self._ahead:
            words += chunk.words[: count - len(words)]
        while len(words) < count and (more := next(self._source, None)):
            self._ahead.append(more)
            words += more.words[: count - len(words)]
        if len(words) < count or not all(map(_ZERO.fullmatch, words)):
            return False
        for _ in words:
            self.word("0")
        return True

    def finish(self, cause: str, **fields: object) -> None:
        """Raise InputError if a word is left. `cause` is the message, with a field `{word}`."""
        if not self.at_end():
            raise self.error(cause.format(word=quote(self.word("")), **fields))


def quote(word: str) -> str:
    """Return a word of the input as a message shows it: short, and without control characters."""
    short = word if len(word) <= 30 else word[:27] + "..."
    return short if _WHOLE.fullmatch(word) else repr(short)


def _plain_numbers(words: list[str], fields: tuple[Field, ...]) -> list[int] | None:
    """Convert many words at once, or return None unless all are plain digits and in range."""
    digits = "".join(words)
    if not (digits.isascii() and digits.isdigit()) or max(map(len, words)) > MAX_DIGITS:
        return None
    values = list(map(int, words))
    for start, field in enumerate(fields):
        column = values[start :: len(fields)]
        if column and not (field.allows(min(column)) and field.allows(max(column))):
            return None
    return values


def _chunks(text: str) -> Iterator[_Chunk]:
    """Yield chunks that each hold a word, so that a large input is never one list of words."""
    line = 1
    for found in re.finditer(rf"(?s).{{1,{_CHUNK_SIZE}}}\S*\s*", text):
        piece = found[0].replace("\r\n", "\n").replace("\r", "\n").replace(_CTRL_Z, " ")
        piece = piece if piece.isascii() else piece.translate(_PLAIN)
        if words := piece.split():
            yield _Chunk(piece, line, words)
        line += piece.count("\n")
