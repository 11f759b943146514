"""The user's own function or list as a Table, whose source gives values instead of positions."""

import inspect
import operator
from collections.abc import Callable, Sequence
from math import inf
from time import process_time
from typing import Any, NamedTuple

import numpy as np

from .. import function_tables
from ..base_game import BaseGame
from ..base_position import BasePosition
from ..engine import cells
from ..engine.limits import meter
from ..engine.limits.memory import require_memory
from ..engine.limits.progress import Progress
from ..errors import BadType, BadValue, GameError
from ..outcome import Outcome
from ..table import Table
from ..text import brief, gettext, join_sentences
from .family import MOST_FLAG_VALUES, Index

_CALL_WORK = 20  # in moves. What the function does inside a call can't be counted.
# So the clock limits its larger tables: to this many seconds, and a multiple of the first table's.
_SECONDS = 7
_TIMES_THE_FIRST_TABLE = 8


class UnusableValue(BadType):
    """A value is not an int, a bool or an Outcome, or is of another type than the first."""


class SlowFunction(GameError):
    """The user's function has had all its time."""


class _Reader:
    """Turns values into the numbers of a Table, and requires them all to be of one type."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self._type: type | None = None
        self._first = ""

    def number(self, given: Any, index: Index) -> int:
        if type(given) is int is self._type:
            return given
        own: type
        if isinstance(given, Outcome):
            own, number = Outcome, given.value
        elif isinstance(given, bool | np.bool_):
            own, number = bool, 1 if given else -1
        else:
            try:
                own, number = int, int(operator.index(given))
            except TypeError:
                raise UnusableValue(self._why_unusable(given, index)) from None
        if self._type is None:
            self._type, self._first = own, self._told(given, index)
        if own is not self._type:
            message = gettext(
                "The values must be all ints, all bools or all Outcomes, but there is {first} "
                "and {other}. Put int(...) or bool(...) around each."
            )
            raise UnusableValue(message.format(first=self._first, other=self._told(given, index)))
        return number

    def place(self, index: Index) -> str:
        return ", ".join(f"{name} = {at}" for name, at in zip(self.names, index, strict=True))

    def table(self, numbers: Any, axes: Sequence[range], source: Any) -> Table:
        kind: Any = "lead" if self._type is int else "outcome"  # only leads may be negative
        return Table(np.array(numbers, object), (*axes,), kind, _names=self.names, _source=source)

    def _told(self, given: Any, index: Index) -> str:
        return gettext("{value} at {place}").format(value=brief(given), place=self.place(index))

    def _why_unusable(self, given: Any, index: Index) -> str:
        message = gettext("discover needs ints, bools or Outcomes, but there is {value}.")
        sentences = [message.format(value=self._told(given, index))]
        if given is None:
            sentences.append(gettext("Is a `return` or an entry missing?"))
        elif isinstance(given, float | np.floating):
            sentences.append(gettext("Divide with //, and make arrays with dtype=int."))
        elif isinstance(given, BasePosition):
            sentences.append(gettext("Ask the position for its grundy(), outcome() or lead()."))
        return join_sentences(*sentences)


class OwnFunction:
    """The source of a table that `discover(f, *axes)` made.

    `last_index` is where it was last called, and `slowest` is its longest call, in seconds.
    """

    def __init__(self, function: Callable[..., Any], count: int) -> None:
        self.function = function
        self.last_index: Index = ()
        self.slowest = 0.0
        self._reader = _Reader(_names_of(function, count))
        self._seconds = 0.0
        self._most_seconds = inf

    def __call__(self, *index: int) -> int:
        """Return the value at an index, as a Table holds it."""
        meter.charge(_CALL_WORK)
        self.last_index, began = index, process_time()
        try:
            given = self.function(*index)
        except Exception as error:
            note = gettext("The function raised this at {index}.")
            error.add_note(note.format(index=self._reader.place(index)))
            raise
        finally:
            seconds = process_time() - began
            self._seconds, self.slowest = self._seconds + seconds, max(self.slowest, seconds)
        return self._reader.number(given, index)

    def first_table(self, axes: Sequence[range]) -> Table:
        table = self.table(axes)
        self._most_seconds = _SECONDS + _TIMES_THE_FIRST_TABLE * self._seconds
        return table

    def table(self, axes: Sequence[range]) -> Table:
        count = cells.count((*axes,))
        require_memory(16 * count)
        numbers = []
        with Progress(gettext("Tabulating"), count) as bar:
            for index in cells.indexes((*axes,)):
                if self._seconds > self._most_seconds:
                    raise SlowFunction
                numbers.append(self(*index))
                bar.update(len(numbers))
        return self._reader.table(numbers, axes, self)


class HeldBack(NamedTuple):
    """The source of a table that has the first part of the user's list."""

    whole: Table


def table_of_values(given: Any) -> Table:
    """Return the first part of a list or array: half of one long axis, or two thirds of two."""
    if not _is_list(given):
        message = gettext(
            "discover needs a Table, such as game.grundy_table(100), a function with its axes, "
            "or a list of values, not {given}."
        )
        raise BadType(message.format(given=brief(given)))
    shape, items = _flattened(given)
    reader, axes = _Reader(cells.default_names(len(shape))), tuple(map(range, shape))
    whole = reader.table(list(map(reader.number, items, cells.indexes(axes))), axes, None)
    long = sum(size > MOST_FLAG_VALUES for size in shape)
    first = [
        size if size <= MOST_FLAG_VALUES else max(size * long // (long + 1), MOST_FLAG_VALUES + 1)
        for size in shape
    ]
    numbers = whole._array[tuple(map(slice, first))]
    return reader.table(numbers, [*map(range, first)], HeldBack(whole))


def remade(table: Table, *axes: range) -> Table:
    """Tabulate what `table` was made from, over other axes."""
    if isinstance(table._source, OwnFunction):
        return table._source.table(axes)
    return function_tables.remade(table, *axes)


def is_own(table: Table) -> bool:
    """Whether a table holds the user's own values, and not those of positions."""
    return isinstance(table._source, OwnFunction | HeldBack)


def _is_list(thing: Any) -> bool:
    if isinstance(thing, np.ndarray):
        return thing.ndim > 0
    return isinstance(thing, Sequence) and not isinstance(thing, str | bytes)


def _flattened(given: Any) -> tuple[list[int], list[Any]]:
    """Return the shape of nested lists, and their items in row-major order."""
    shape: list[int] = []
    items = [given]
    while items and _is_list(items[0]):
        shape.append(len(items[0]))
        if len(shape) > 16 or not all(_is_list(row) and len(row) == shape[-1] for row in items):
            raise BadValue(gettext("discover needs a list whose rows all have the same length."))
        require_memory(100 * len(items) * shape[-1])
        rows = (row.tolist() if isinstance(row, np.ndarray) else row for row in items)
        items = [item for row in rows for item in row]
    return shape, items


def _names_of(function: Callable[..., Any], count: int) -> tuple[str, ...]:
    """Return the names of the first `count` parameters, if the function can take that many."""
    if isinstance(function, BaseGame):
        raise BadType(
            gettext(
                "discover needs a game's table, not the game. "
                "Make one with its grundy_table, outcome_table or lead_table."
            )
        )
    if inspect.isgeneratorfunction(function):
        raise BadType(
            gettext("This function is a rule. Write @Game above it, and give discover its table.")
        )
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # some built-in functions have none
        return cells.default_names(count)
    try:
        bound = signature.bind(*range(count)).arguments
    except TypeError:
        message = gettext(
            "discover needs one axis for each of the function's parameters {parameters}, "
            "and the number of axes is {count}."
        )
        raise BadType(message.format(parameters=signature, count=count)) from None
    names = tuple(name for name, value in bound.items() if type(value) is int)
    return names if len(names) == count else cells.default_names(count)
