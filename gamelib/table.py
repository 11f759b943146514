"""Tables of Grundy values, outcomes or leads, and checking a guess against one."""

import numbers
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .display.markup import notice
from .display.table_data import TableData
from .display.tables import table_html, table_text
from .engine import cells
from .engine.arrays import Widening, narrowest
from .engine.cells import Axes
from .engine.limits.progress import Progress
from .engine.shortcuts import Kind
from .errors import BadIndex, BadType, GameError
from .outcome import WIN, Outcome
from .text import brief, gettext, join_sentences, ngettext

if TYPE_CHECKING:
    from matplotlib.axes import Axes as PlotAxes

_CHUNK = 1 << 16


class Table:
    """The Grundy values, outcomes or leads of many positions, indexed by axis value.

    >>> from gamelib import games
    >>> table = games.subtraction({1, 2}).grundy_table(10)
    >>> table[5], table.losses()
    (2, [0, 3, 6, 9])
    >>> table.check(lambda n: n % 2).counterexample
    2
    """

    def __init__(
        self,
        _array: NDArray[Any],
        _axes: Axes,
        _kind: Kind,
        *,
        _title: str = "",
        _names: tuple[str, ...] = (),
        _source: Callable[..., Any] | None = None,
        _path: str = "search",
        _why_not_compiled: str | None = None,
    ) -> None:
        self.axes = tuple(_axes)
        self.kind = _kind
        self.names = _names if len(_names) == len(self.axes) else _default_names(self.axes)
        self.path = _path
        self.why_not_compiled = _why_not_compiled
        self._array = narrowest(np.asarray(_array)).reshape(cells.shape_of(self.axes))
        self._array.flags.writeable = False
        self._title = _title
        self._source = _source

    @property
    def values(self) -> NDArray[Any]:
        """A read-only array, indexed from 0, with outcomes as 1, -1 and 0."""
        return self._array.view(Widening)

    def __getitem__(self, index: Any) -> Any:
        is_one_case = len(self.axes) == 1 and cells.has_cases(self.axes)
        index = (index,) if is_one_case or not isinstance(index, tuple) else index
        if len(index) != len(self.axes):
            message = gettext("Index this table as table[{names}].")
            raise BadIndex(message.format(names=", ".join(self.names)))
        value = self._array.item(*map(_place, self.names, self._places, index))
        return Outcome(value) if self.kind == "outcome" else value

    @cached_property
    def _places(self) -> list[range | dict[Any, int]]:
        """The axes, with a dict of places for a list of cases. Of equal cases, the first counts."""
        return [
            axis if isinstance(axis, range) else {axis[i]: i for i in reversed(range(len(axis)))}
            for axis in self.axes
        ]

    def __len__(self) -> int:
        return self._array.size

    def __iter__(self) -> Iterator[Any]:
        flat = self._array.reshape(-1)
        chunks = (flat[start : start + _CHUNK].tolist() for start in range(0, len(flat), _CHUNK))
        values = chain.from_iterable(chunks)
        if self.kind != "outcome":
            return values
        return map({outcome.value: outcome for outcome in Outcome}.__getitem__, values)

    def losses(self) -> list[Any]:
        """Return the indexes that are lost for the player to move, in row-major order.

        On an axis of cases, the index is the case. A lead is lost if it is negative.

        >>> from gamelib import games
        >>> games.subtraction({1, 2}).outcome_table(7).losses()
        [0, 3, 6]
        """
        places = np.nonzero(self._data().lost())
        columns = [[a[i] for i in at.tolist()] for a, at in zip(self.axes, places, strict=True)]
        return columns[0] if len(columns) == 1 else list(zip(*columns, strict=True))

    def check(self, guess: Callable[..., Any]) -> "Report":
        """Compare `guess(*index)` with every cell, and report the first that differs.

        For an outcome table the guess returns an Outcome, or True where the player to move wins.

        Raises:
            GameError: if the guess returns the wrong kind of value. Its own errors pass through.

        >>> from gamelib import games
        >>> games.subtraction({1, 2}).outcome_table(7).check(lambda n: n % 2 == 1)
        The guess fails at n = 2: it says False, but the table has WIN.
        """
        if not callable(guess):
            message = gettext("A guess is a function of {names}, not {given}.")
            raise BadType(message.format(names=", ".join(self.names), given=brief(guess)))
        with Progress(gettext("Checking"), len(self)) as bar:
            for done, (index, truth) in enumerate(zip(cells.indexes(self.axes), self, strict=True)):
                if not done & 1023:
                    bar.update(done)
                try:
                    said = guess(*index)
                except Exception as error:
                    note = gettext("The guess raised this at {index}.")
                    error.add_note(note.format(index=self._where(index)))
                    raise
                if not _agrees(said, truth, self.kind):
                    said = said.item() if isinstance(said, np.generic) else said
                    return Report(
                        cells.bare(index),
                        gettext(
                            "The guess fails at {index}: it says {said}, but the table has {truth}."
                        ).format(index=self._where(index), said=brief(said), truth=brief(truth)),
                        _failed=True,
                    )
        message = ngettext(
            "The guess agrees with the {count:,} entry of the table.",
            "The guess agrees with all {count:,} entries of the table.",
            len(self),
        )
        return Report(None, message.format(count=len(self)))

    def plot(self, ax: "PlotAxes | None" = None) -> "PlotAxes":
        """Draw a table of one or two axes with matplotlib, and return the axes drawn on.

        Args:
            ax: matplotlib's axes to draw on. Without them, it makes a new figure.

        Raises:
            GameError: if the table is empty or has more axes, or matplotlib is not installed.

        >>> from gamelib import games
        >>> from matplotlib.figure import Figure
        >>> games.nim.grundy_table(9).plot(Figure().subplots()).get_title()
        'Grundy values of nim'
        """
        if find_spec("matplotlib") is None:
            raise GameError(gettext("A plot needs matplotlib, which is not installed here."))
        from .display.plots import plot_table  # matplotlib is slow to import

        return plot_table(self._data(), ax)

    def _data(self) -> TableData:
        return TableData(self.kind, self._title, self.names, self.axes, self._array)

    def _where(self, index: tuple[Any, ...]) -> str:
        pairs = zip(self.names, index, strict=True)
        return ", ".join(f"{name} = {brief(at)}" for name, at in pairs)

    def _position(self, *index: Any) -> Any:
        return self._known_source()(*index)

    def _known_source(self) -> Callable[..., Any]:
        if self._source is None:
            raise GameError(
                gettext("This table has only its values: the rule behind it is not known.")
            )
        return self._source

    def __getstate__(self) -> dict[str, Any]:
        # Only a catalogue game is sure to exist in the process that loads this.
        portable = getattr(self._source, "_in_catalogue", False)
        state = {**vars(self), "_source": self._source if portable else None}
        state.pop("_places", None)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._array.flags.writeable = False

    def __repr__(self) -> str:
        return table_text(self._data())

    def _repr_html_(self) -> str:
        return table_html(self._data())


@dataclass(frozen=True, repr=False)
class Report:
    """True if a guess agreed everywhere. If not, `counterexample` is the first bad index."""

    counterexample: Any
    _verdict: str
    _failed: bool = False  # a case may be None itself. Some stored pickles lack this field.

    def __bool__(self) -> bool:
        return self.counterexample is None and not self._failed

    def __repr__(self) -> str:
        return self._verdict

    def _repr_html_(self) -> str:
        return notice(self._verdict, good=bool(self))


def _default_names(axes: Axes) -> tuple[str, ...]:
    if len(axes) == 1 and cells.has_cases(axes):
        return ("case",)
    return cells.default_names(len(axes))


def _place(name: str, axis: range | dict[Any, int], at: Any) -> int:
    try:
        return axis.index(operator.index(at)) if isinstance(axis, range) else axis[at]
    except TypeError:
        message = (
            gettext("A table's index is an int, not {at}. For slices, use table.values.")
            if isinstance(axis, range)
            else gettext("A case must be hashable, and {at} is not. For slices, use table.values.")
        )
        raise BadType(message.format(at=brief(at))) from None
    except ValueError:
        message = gettext("{name} = {at} is not in the table's {axis}.")
        raise BadIndex(message.format(name=name, at=brief(at), axis=axis)) from None
    except KeyError:
        message = gettext("{name} = {at} is not one of the table's cases.")
        raise BadIndex(message.format(name=name, at=brief(at))) from None


def _agrees(said: Any, truth: Any, kind: Kind) -> bool:
    if kind == "outcome":
        return _same_outcome(said, truth)
    if type(said) is int or isinstance(said, numbers.Real | np.bool_):
        return bool(said == truth)
    if kind == "lead":
        message = gettext("A guess at leads must return an int, but it returned {said}.")
    else:
        message = gettext("A guess at Grundy values must return an int, but it returned {said}.")
    raise _unusable(said, message)


def _same_outcome(said: Any, truth: Outcome) -> bool:
    if isinstance(said, bool | np.bool_):
        return bool(said) == (truth is WIN)
    if isinstance(said, Outcome):
        return said is truth
    raise _unusable(
        said,
        gettext(
            "A guess at outcomes must return an Outcome, or True where the player to move wins, "
            "but it returned {said}."
        ),
    )


def _unusable(said: Any, message: str) -> BadType:
    sentences = [message.format(said=brief(said))]
    if said is None:
        sentences.append(gettext("Is a `return` missing?"))
    elif isinstance(said, numbers.Integral):
        sentences.append(gettext("If that is a Grundy value, compare it: `value != 0`."))
    return BadType(join_sentences(*sentences))
