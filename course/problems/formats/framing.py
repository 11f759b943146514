"""The ways in which an input says where its cases end.

Each class can describe itself in a statement, step through the cases of an input, and join cases
into an input. `most` is the contest's limit on the number of cases, and `between` separates them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from gamelib.interface import N_, gettext, join_sentences, ngettext

from .reader import Reader, quote


@dataclass(frozen=True)
class UntilEnd:
    """Cases follow each other until the input ends."""

    between: str = ""
    most: int | None = None

    def describe(self) -> str:
        if self.most:
            text = gettext("Up to {most} cases follow each other until the input ends.")
            return text.format(most=self.most)
        return gettext("Cases follow each other until the input ends.")

    def cases(self, reader: Reader) -> Iterator[int]:
        """Yield the number of each case, from 1, when `reader` is at its start."""
        for number in count(1):
            if reader.at_end():
                return
            yield number

    def join(self, cases: Sequence[str]) -> str:
        """Return the whole input that holds these cases."""
        return self.between.join(cases)


@dataclass(frozen=True)
class Counted:
    """The number of cases comes first."""

    most: int | None = None

    def describe(self) -> str:
        if self.most:
            text = gettext("The first line holds the number of cases, T (at most {most}).")
            return text.format(most=self.most)
        return gettext("The first line holds the number of cases, T.")

    def cases(self, reader: Reader) -> Iterator[int]:
        total = reader.number(N_("the number of cases"))
        for number in range(1, total + 1):
            if reader.at_end():
                cause = ngettext(
                    "the input ends too soon: the first number promises {count} case, "
                    "but it has {found}",
                    "the input ends too soon: the first number promises {count} cases, "
                    "but it has {found}",
                    total,
                )
                raise reader.error(cause.format(count=quote(str(total)), found=number - 1))
            yield number
        cause = ngettext(
            "{word} is left over after the last case: the first number promises {count} case",
            "{word} is left over after the last case: the first number promises {count} cases",
            total,
        )
        reader.finish(cause, count=quote(str(total)))

    def join(self, cases: Sequence[str]) -> str:
        return f"{len(cases)}\n" + "".join(cases)


@dataclass(frozen=True)
class UntilZeros:
    """A line of zeros follows the last case. People forget it, so it may be missing."""

    zeros: int
    between: str = ""
    most: int | None = None

    @property
    def _terminator(self) -> str:
        return " ".join("0" * self.zeros)

    def describe(self) -> str:
        if self.most:
            text = gettext(
                "Up to {most} cases follow each other until the line `{zeros}`, "
                "which has no answer."
            )
        else:
            text = gettext("Cases follow each other until the line `{zeros}`, which has no answer.")
        return text.format(most=self.most, zeros=self._terminator)

    def cases(self, reader: Reader) -> Iterator[int]:
        for number in count(1):
            if reader.at_end() or reader.skip_zeros(self.zeros):
                break
            yield number
        cause = gettext("{word} is left over after the closing {zeros}")
        reader.finish(cause, zeros=self._terminator)

    def join(self, cases: Sequence[str]) -> str:
        return self.between.join([*cases, self._terminator + "\n"])


@dataclass(frozen=True, kw_only=True)
class Numbered(Counted):
    """The number of cases comes first, and each case starts with a line such as `Test 1`."""

    word: str

    def describe(self) -> str:
        text = gettext("Case number i, counting from 1, starts with the line `{word} i`.")
        return join_sentences(super().describe(), text.format(word=self.word))

    def cases(self, reader: Reader) -> Iterator[int]:
        for number in super().cases(reader):
            heading = f"{self.word} {number}"
            for due in heading.split():
                if (found := reader.word(heading)) != due:
                    cause = gettext("expected the line {heading!r}, but found {word}")
                    raise reader.error(cause.format(heading=heading, word=quote(found)))
            yield number

    def join(self, cases: Sequence[str]) -> str:
        return super().join([f"{self.word} {i}\n{case}" for i, case in enumerate(cases, 1)])


@dataclass(frozen=True)
class Single:
    """The input is one case, with nothing before or after it."""

    most = 1

    def describe(self) -> str:
        return gettext("The input holds exactly one case.")

    def cases(self, reader: Reader) -> Iterator[int]:
        yield 1
        reader.finish(gettext("{word} is left over: the input holds exactly one case"))

    def join(self, cases: Sequence[str]) -> str:
        (case,) = cases
        return case


Framing = UntilEnd | Counted | UntilZeros | Single
