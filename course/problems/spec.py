"""What a problem module provides.

A *case* is a tuple of arguments: the same tuple goes to `start`, `answer` and `write`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamelib import Position
from gamelib.interface import AnyGame, AnyPosition, gettext

from ..board_choice import prefer_board
from .errors import InputError
from .formats.framing import Framing
from .formats.reader import Reader

Case = tuple[Any, ...]
# A table worth exploring: a function from one or two ints to a Position, and its axes.
Tabulation = tuple[Callable[..., Position], tuple[range, ...]]


def one_line(*values: object) -> str:
    """Write a case that is one line of values."""
    return " ".join(map(str, values)) + "\n"


def length_and_list(*values: object) -> str:
    """Write a case that is a length, and then a line of that many values."""
    return one_line(len(values)) + one_line(*values)


def many_lines(rows: Iterable[Iterable[object]]) -> str:
    """Write one line of values for each row."""
    return "".join(one_line(*row) for row in rows)


def either(wins: Callable[..., bool], first: str, second: str) -> Callable[..., str]:
    """Return the `answer` that names the winner, given whether the first player wins."""
    return lambda *case: first if wins(*case) else second


def tell_heap(heap: int, *left: int) -> str:
    """Describe a move in a game of heaps."""
    if len(left) > 1:
        parts = " + ".join(map(str, left))
        return gettext("split a heap of {heap} into {parts}").format(heap=heap, parts=parts)
    return gettext("take {take} from a heap of {heap}").format(take=heap - sum(left), heap=heap)


@dataclass(frozen=True)
class Statement:
    """The prose of a problem, each part marked with `N_`. `Backticks` mark input or output."""

    story: str
    case: str  # the format and limits of one case
    output: str
    example: Sequence[Case]
    caveat: str = ""  # what is inferred, or is our choice


@dataclass(frozen=True, kw_only=True)
class Spec:
    """One problem."""

    id: str  # the name of the module
    title: str  # marked with `N_`
    lesson: int  # the number of the lesson that teaches it
    order: int  # its place in that lesson's list of problems, from 1
    other_ids: tuple[str, ...] = ()  # of the same problem on other sites
    statement: Statement

    # The game, from its rules alone.
    game: AnyGame
    board: str  # the name of the picture that the widgets draw
    start: Callable[..., AnyPosition]  # the position with which a case starts
    default: Case  # a small case to play, which the first player (or Left, moving first) can win
    table: Tabulation | None = None
    # A move in words, given a state and the states left in its place. It numbers squares, bags
    # and the like just as the board does. A score or partizan game gives `explain` instead.
    tell: Callable[..., str] | None = None

    # The format, and the fast solution. `answer` raises InputError for a case beyond it.
    framing: Framing
    read: Callable[[Reader], Case]
    write: Callable[..., str] = one_line
    answer: Callable[..., str]
    label: str = ""  # precedes each answer, with {} for the number of the case

    # The judge's cases, all within the contest's limits.
    small: Callable[[], Iterable[Case]]  # every case up to a size that the rules can search
    large: Callable[[Random], Iterable[Case]]  # limits and traps, light enough for plain Python
    heavy: Callable[[Random], Iterable[Case]] | None = None  # full size, for C++ only
    size: Callable[..., Any] | None = None  # a sort key; by default the count and sum of numbers
    one_test: bool = False  # put all cases in one input, as each run must fill a large table
    seconds: int = 5  # of processor time, for one test

    # How the judge explains a case.
    searchable: Callable[..., bool] | None = None  # false for a case too big to search
    explain: Callable[..., str] | None = None  # given a case; used instead of `tell`

    def __post_init__(self) -> None:
        prefer_board(self.game, self.board)

    def input_of(self, cases: Iterable[Case]) -> str:
        """Return the contest input that holds `cases`."""
        return self.framing.join([self.write(*case) for case in cases])

    def output_of(self, answers: Iterable[str]) -> str:
        """Return the contest output that gives `answers`."""
        return "".join(f"{self.label.format(i)}{text}\n" for i, text in enumerate(answers, 1))

    def solve(self, text: str) -> str:
        """Answer a whole input, or raise InputError."""
        reader = Reader(text)
        return self.output_of(self._answer_next(reader) for _ in self.framing.cases(reader))

    def _answer_next(self, reader: Reader) -> str:
        start = reader.next_place()
        case = self.read(reader)
        try:
            return self.answer(*case)
        except InputError as error:
            raise InputError(error.cause, start.line()) from None
