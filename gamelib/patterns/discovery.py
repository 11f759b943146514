"""`discover` and its result. The search itself is loaded on first use."""

import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import NDArray

from ..display.discovery import DiscoveryCard, discovery_html, discovery_text
from ..engine import cells
from ..engine.solver import one_job
from ..errors import BadIndex, BadType, BadValue, GameError
from ..outcome import LOSS, WIN, Outcome
from ..table import Table
from ..text import brief, gettext, join_sentences, listed, tightened

if TYPE_CHECKING:
    from .checking.comparison import Failure
    from .checking.verdict import ByFlag
    from .family import Index, Sample
    from .formula import Formula

Values = Sequence[Any] | NDArray[Any]


def discover(table: Table | Callable[..., Any] | Values, *axes: int | range) -> "Discovery":
    """Find the simplest formula that fits some values, and test it on values far past them.

    The result's `status` is "proved", "checked" or "none", and its `reason` says why.

    There may be one or two axes, and any number of flags. An axis of at most four values is a
    flag, unless one formula holds when it is extended. Each value of a flag has its own formula.

    Args:
        table: a table of Grundy values, outcomes or leads. Or a function that returns ints, bools
            (True if the player to move wins) or Outcomes. Or a list or array of those, indexed
            from 0, whose later values are held back to test the guess.
        axes: for a function, one for each argument: a range, or n for range(n).

    Raises:
        GameError: for an axis of cases, too many axes, or values of another or of mixed types.
            An error that the function raises within its axes passes through.

    >>> from gamelib import games
    >>> found = discover(games.lasker.grundy_table(100))
    >>> found.status, found(10**18 - 1)
    ('checked', 1000000000000000000)
    >>> discover(lambda stones: stones % 4 > 1, 40).formula
    'P ⟺ stones mod 4 < 2'
    >>> discover([0, 1, 2] * 20).formula
    'f(n) = n mod 3'
    """
    from .checking.verdict import finding_for  # slow to import

    with one_job(isolated=True):
        status, reason, *_ = finding = finding_for(_as_table(table, axes))
    return Discovery(
        status,
        reason,
        sample=finding.sample,
        formula=finding.formula,
        failure=finding.failure,
        reach=finding.reach,
        tried=finding.tried,
        by_flag=finding.by_flag,
    )


def _as_table(given: Any, axes: tuple[Any, ...]) -> Table:
    from .own_values import OwnFunction, table_of_values  # slow to import

    if callable(given):
        function = OwnFunction(given, len(axes))
        return function.first_table(_checked(cells.as_axes(axes)))
    table = given if isinstance(given, Table) else table_of_values(given)
    if axes:
        raise BadType(gettext("Only a function needs axes. Give discover a table or a list alone."))
    _checked(table.axes)
    return table


def _checked(axes: cells.Axes) -> cells.Axes:
    from .frame import is_short  # slow to import

    if cells.has_cases(axes):
        raise BadValue(
            gettext(
                "discover needs axes of numbers, and can't extend a list of cases. Use a range, "
                "such as range(2) for a flag. To test a guess on cases, use table.check(guess)."
            )
        )
    if (count := sum(not is_short(axis) for axis in axes)) > 2:
        raise BadValue(
            gettext(
                "discover reads tables of one or two axes, and this has {count}, not counting "
                "flags of at most four values. "
                "Hold the others fixed: grundy_table(lambda a, b: game(a, b, 5), 30, 30)."
            ).format(count=count)
        )
    return axes


class Discovery:
    """What `discover` made of a table. Call it on an index for the value there.

    - `status`: "proved" (by a theorem), "checked" (on fresh values) or "none".
    - `reason`: why, in words.
    - `sentence` and `formula`: the pattern, or None.
    - `checked_to`: the last index of the fresh values, if the status is "checked".
    - `counterexample`: where the simplest guess that fitted the table broke, if it did.

    >>> from gamelib import games
    >>> found = discover(games.subtraction({1, 2}).grundy_table(20))
    >>> found.status, found.formula
    ('proved', 'g(n) = n mod 3')
    """

    # For pickles that were stored without them.
    _tried = ""
    _by_flag: "ByFlag | None" = None

    def __init__(
        self,
        _status: Literal["proved", "checked", "none"],
        _reason: str,
        *,
        sample: "Sample | None" = None,
        formula: "Formula | None" = None,
        failure: "Failure | None" = None,
        reach: "Index | None" = None,
        tried: str = "",
        by_flag: "ByFlag | None" = None,
    ) -> None:
        self.status = _status
        self.reason = tightened(join_sentences(_reason, tried))
        self.checked_to = _bare(reach)
        self.counterexample = _bare(failure.broken.where if failure else None)
        self.sentence = tightened(formula.pattern.sentence) if formula else None
        self.formula = formula.notation() if formula else None
        self._sample, self._formula, self._failure, self._tried = sample, formula, failure, tried
        self._by_flag = by_flag

    def __call__(self, *index: int) -> Any:
        """Return the int, or the Outcome, at an index.

        Args:
            index: one int for each axis of the table.

        Raises:
            IndexError: for an index before the table's start or off its steps, or a value that a
                flag didn't have in the table.
            GameError: if the status is "none", or the index is not one int for each axis.

        >>> from gamelib import games
        >>> discover(games.subtraction({1, 2}).outcome_table(20))(3 * 10**17)
        LOSS
        """
        formula = self._found()
        if len(index) != len(formula.frame):
            message = gettext("This formula takes one int for each axis ({names}), not {count}.")
            names = ", ".join(axis.name for axis in formula.frame)
            raise BadType(message.format(names=names, count=len(index)))
        try:
            index = tuple(map(int, map(operator.index, index)))
        except TypeError:
            message = gettext("An index is an int, not {given}.")
            raise BadType(message.format(given=brief(_bare(index)))) from None
        inside = all(axis.covers(at) for axis, at in zip(formula.frame, index, strict=True))
        if not inside or (formula.exponent < 18 and max(index) > 10 ** (formula.exponent + 2)):
            message = gettext("This formula is for {domain}, not {given}.")
            raise BadIndex(
                message.format(domain=listed(formula.domain()), given=brief(_bare(index)))
            )
        value = formula.function(*index)
        if formula.kind == "wins":
            return WIN if value else LOSS
        return Outcome(value) if formula.kind == "outcome" else int(value)

    def python(self) -> str:
        """Return the source of `grundy`, `lead`, `value` for your own ints, or `wins` for outcomes.

        Raises:
            GameError: if the status is "none".

        >>> from gamelib import games
        >>> print(discover(games.subtraction({1, 2}).grundy_table(20)).python(), end="")
        # For n from 0 to 10^18. Proved.
        def grundy(n):
            return n % 3
        """
        return self._heading("#") + self._found().source

    def cpp(self) -> str:
        """Return the same function in C++17, with its includes and no `main`.

        Raises:
            GameError: if the status is "none".

        >>> from gamelib import games
        >>> print(discover(games.subtraction({1, 2}).outcome_table(20)).cpp(), end="")
        // For n from 0 to 10^18. Proved.
        bool wins(long long n) {
            return n % 3 != 0;
        }
        """
        return self._heading("//") + self._found().cpp()

    def _found(self) -> "Formula":
        if self._formula is None:
            raise GameError(gettext("No formula was found. {reason}").format(reason=self.reason))
        return self._formula

    def _heading(self, comment: str) -> str:
        """Return the comment at the top of the code. Like the code, it is never translated."""
        formula = self._found()
        trust = "Proved."
        if self.checked_to is not None:
            trust = f"Checked up to {self.checked_to}, not proved."
        lines = [f"For {' and '.join(formula.domain(translate=str))}. {trust}"]
        if formula.kind == "outcome":
            lines.append("outcome is 1 for a win, -1 for a loss and 0 for a draw.")
        return "".join(f"{comment} {line}\n" for line in lines)

    def __repr__(self) -> str:
        return discovery_text(self.status, self.sentence, self.formula, self.reason)

    def _repr_html_(self) -> str:
        from .card import diagram_of, diagram_of_break, diagrams_by_flag  # slow to import

        sample, formula, failure = self._sample, self._formula, self._failure
        diagrams = []
        if sample and (formula or not failure):
            diagrams = [diagram_of(sample, formula.pattern if formula else None)]
        if self._by_flag and (formula or not failure):
            diagrams = diagrams_by_flag(*self._by_flag)
        card = DiscoveryCard(
            self.status,
            self.sentence,
            self.formula,
            diagrams,
            self.reason.removesuffix(self._tried).rstrip(),
            diagram_of_break(failure) if failure else None,
            self._tried,
            {"Python": self.python(), "C++": self.cpp()} if formula else {},
        )
        return discovery_html(card)


def _bare(index: "Index | None") -> Any:
    return index[0] if index and len(index) == 1 else index
