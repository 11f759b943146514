"""`explore`: a table under sliders."""

import operator
from collections.abc import Sequence
from contextvars import Context
from html import escape
from itertools import islice, product
from typing import Any

import gamelib
from gamelib import DRAW, LOSS, WIN, Game, ScoreGame, UndefinedGrundy
from gamelib.interface import (
    N_,
    AnyPosition,
    BadType,
    BadValue,
    ScorePosition,
    brief,
    gettext,
    ngettext,
    plain_table_html,
    warm,
)

from ...markup import block, quiet, row
from ..base.colours import text_of, value_chip
from ..base.controls import Control, control
from ..base.division import division_hint, hint_html
from ..base.naming import is_count, position_text
from ..base.page import Page
from ..base.view import View
from .inspection import Inspection, ScoreInspection, inspect_position
from .sources import IndexedPositions, TableSource
from .table import Index, table_html

# Cells along one axis, by the number of axes.
MOST_CELLS = {1: 2000, 2: 64}
_OPENING = {1: 40, 2: 12}
_SLIDES_TO = {1: 200, 2: 32}

_KINDS = {"grundy": N_("Grundy values"), "outcome": N_("P and N"), "lead": N_("Leads")}
_MEANINGS = {LOSS: N_("the mover loses"), WIN: N_("the mover wins"), DRAW: N_("a draw")}


def explore(
    source: Any,
    /,
    *sizes: int | range,
    kind: str | None = None,
    width: int | None = None,
    select: int | tuple[int, int] | None = None,
    discover: bool = True,
    **sliders: Any,
) -> View:
    """Return a widget with a game's table under sliders. Selecting a cell shows its options.

    - `source` is a Game or a ScoreGame, a function that returns one, a function of one or two ints
      that returns a position, or a problem.
    - `sizes` are the opening axes, each an int or a range.
    - `kind` is "grundy", "outcome" or, with scores, "lead". Without it, the widget has a switch.
    - `width` is the opening row width of a table with one axis.
    - `select` is the cell that is selected at first.
    - `discover=False` hides the button that looks for a formula.
    - Each of `sliders` makes a control for a setting or a parameter, as in `vary`.

    Raises GameError if `source` has no table, an axis has more than 2,000 cells (64 with two
    axes), or another argument is unusable. An error in the rule is shown inside the widget.

    >>> from gamelib import games
    >>> explore(games.subtraction, 14, amounts={1, 3, 4}, width=7, select=6)
    amounts = {1, 3, 4}, table size = 14, row width = 7
    subtraction({1, 3, 4}) Grundy values, range(0, 14)
    0 1 0 1 2 3 2
    0 1 0 1 2 3 2
    6: mex{0, 1, 3} = 2
    """
    if kind is not None and kind not in _KINDS:
        message = gettext('kind is "grundy", "outcome" or "lead"; got {value}.')
        raise BadValue(message.format(value=brief(kind)))
    if width is not None and not (is_count(width) and 1 <= width <= 200):
        message = gettext("width is a whole number from 1 to 200; got {value}.")
        raise BadValue(message.format(value=brief(width)))
    return Explorer(TableSource(source, sliders), sizes, kind, width or 10, select, discover)


def _axes(
    sizes: Sequence[int | range], names: tuple[str, ...], own: Sequence[range]
) -> list[range]:
    count = len(names)
    if len(sizes) not in (0, 1, count):
        message = ngettext(
            "The axes are {names}, but there is {count} size.",
            "The axes are {names}, but there are {count} sizes.",
            len(sizes),
        )
        raise BadValue(message.format(names=", ".join(names), count=len(sizes)))
    sizes = [*(sizes or own or [_OPENING[count]])]
    starts = [axis.start for axis in own] or [0] * count
    axes = [
        size if isinstance(size, range) else range(start, start + _whole(size))
        for start, size in zip(starts, sizes * count, strict=False)
    ]
    for axis in axes:
        if not axis or axis[MOST_CELLS[count] :]:
            message = gettext(
                "An axis has from 1 to {most} cells; got {value}. "
                "For a bigger table, call grundy_table or outcome_table."
            )
            raise BadValue(message.format(most=MOST_CELLS[count], value=brief(axis)))
    return axes


def _whole(size: int) -> int:
    try:
        return operator.index(size)
    except TypeError:
        message = gettext("A size is an int or a range; got {value}.")
        if isinstance(size, list):
            message += " " + gettext("For a list of cases, call outcome_table: it draws itself.")
        raise BadType(message.format(value=brief(size))) from None


class Explorer(View):
    def __init__(
        self,
        source: TableSource,
        sizes: Sequence[int | range],
        kind: str | None,
        width: int,
        select: int | Index | None,
        discover: bool,
    ) -> None:
        self._source, self._offers_discover = source, discover
        self._kind, self._switchable = kind or "grundy", kind is None
        names = source.positions().names
        self._opening = _axes(sizes, names, source.axes)
        self._selected: Index | None = None
        if select is not None:
            self._selected = select if isinstance(select, tuple) else (select,)
            if not _within(self._selected, self._opening):
                message = gettext("select={value} is not in the opening table.")
                raise BadValue(message.format(value=brief(select)))
        titles = [gettext("table size")]
        if len(names) == 2:
            titles = [gettext("table rows"), gettext("table columns")]
        # A problem's sliders stop at its own table: one step further may take far too long.
        longest = 1 if source.axes else _SLIDES_TO[len(names)]
        self._sizes = [
            control(title, (range(1, max(longest, len(axis)) + 1), len(axis)))
            for title, axis in zip(titles, self._opening, strict=True)
        ]
        self._widths: list[Control] = []
        if len(names) == 1:
            self._widths = [control(gettext("row width"), (range(1, max(40, width) + 1), width))]
        self._discovery: Any = None
        self._discovered_for: object = None
        self._searching = False
        self._division_samples: list[AnyPosition] = []
        warm()  # compile every numba kernel now, so that no slider has to wait for one
        super().__init__([*source.controls, *self._sizes, *self._widths])

    def _update(self) -> None:
        self._positions: IndexedPositions = self._source.positions()
        axes = tuple(
            range(axis.start, axis.start + size.read() * axis.step, axis.step)
            for axis, size in zip(self._opening, self._sizes, strict=True)
        )
        first = self._positions.position(*(axis[0] for axis in axes))
        self._kind_of_values = "lead" if isinstance(first, ScorePosition) else "grundy"
        if self._switchable and self._kind != "outcome":
            self._kind = self._kind_of_values
        try:
            self._table = self._positions.table(self._kind, axes)
        except UndefinedGrundy:
            if not self._switchable:
                raise
            self._table = self._positions.table("outcome", axes)
        self._inspection: Inspection | ScoreInspection | None = None
        if self._selected is not None and _within(self._selected, axes):
            position = self._positions.position(*self._selected)
            self._inspection = inspect_position(position, self._table.kind)
        samples: list[AnyPosition] = [self._inspection.position] if self._inspection else []
        samples += [self._positions.position(*i) for i in islice(zip(*axes, strict=False), 12)]
        if samples != self._division_samples:  # most steps of a size slider change none of them
            self._division_samples, self._division_hint = samples, division_hint(samples)
        if self._discovered_for != self._table_key():
            self._discovery = None

    def _table_key(self) -> object:
        return self._positions, self._table.kind, self._table.axes

    def _select(self, index: Index) -> None:
        self._selected = index

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind

    def _begin_discovery(self) -> None:
        self._searching = True

    def _discover(self) -> None:
        self._searching = False
        # An empty Context leaves the widget's small limits behind, and allows the rule compiler.
        self._discovery = Context().run(gamelib.discover, self._table)
        self._discovered_for = self._table_key()

    def _option_cells(self) -> set[Index]:
        if self._inspection is None:
            return set()
        options: set[AnyPosition] = set(self._inspection.options)
        if isinstance(self._positions.position, Game | ScoreGame):
            states = (part.state for option in options for part in option.parts)
            return {state if isinstance(state, tuple) else (state,) for state in states}
        return {i for i in product(*self._table.axes) if self._positions.position(*i) in options}

    def _render(self, page: Page) -> str:
        width = self._widths[0].read() if self._widths else None
        if page.live:
            names, options = self._positions.names, self._option_cells()
            table = table_html(
                page, self._table, names, width or 1, self._selected, options, self._select
            )
        else:
            table = plain_table_html(self._table, width=width)
        panel = self._inspection.html() if self._inspection else ""
        if page.live and not panel:
            panel = quiet(gettext("Click a cell to see its options. They are ringed in the table."))
        html = row([table, block(panel, "flex:1;min-width:250px")], gap=20, align="flex-start")
        html += hint_html(self._division_hint)
        if not page.live:
            return html
        if self._searching:
            # The search starts on a message from the browser, so that these words are seen first.
            search = page.later(0, "search", self._discover)
            html += block(quiet(gettext("Looking for a pattern…")) + search)
        elif self._discovery is not None:
            html += f'<div class="jp-RenderedHTMLCommon">{self._discovery._repr_html_()}</div>'
        if self._table.kind != self._kind:
            why = gettext("The table shows who wins, because Grundy values are not defined here.")
            html += block(quiet(why))
        return self._toolbar(page) + html

    def _toolbar(self, page: Page) -> str:
        items = [f"<b>{escape(self._positions.title)}</b>"] if self._positions.title else []
        if self._switchable and self._table.kind == self._kind:
            labels = {kind: gettext(_KINDS[kind]) for kind in (self._kind_of_values, "outcome")}
            items.append(page.switch("kind", labels, self._kind, self._choose_kind))
        if self._table.kind == "outcome":
            shown = [LOSS, WIN, DRAW] if (self._table.values == 0).any() else [LOSS, WIN]
            key = " &nbsp; ".join(f"{value_chip(o)} {gettext(_MEANINGS[o])}" for o in shown)
            items.append(f'<span style="font-size:14px">{key}</span>')
        if self._offers_discover:
            label = gettext("Discover the pattern")
            items.append(page.button(label, "discover", self._begin_discovery))
        return row(items, gap=14)

    def _summary(self) -> str:
        table = self._table
        words = [text_of(table[i if len(i) > 1 else i[0]]) for i in product(*table.axes)]
        across = self._widths[0].read() if self._widths else len(table.axes[1])
        pad = max(map(len, words))
        kind, axes = gettext(_KINDS[table.kind]), ", ".join(map(str, table.axes))
        lines = [f"{self._positions.title} {kind}, {axes}"]
        for start in range(0, len(words), across):
            lines.append(" ".join(word.rjust(pad) for word in words[start : start + across]))
        if self._inspection:
            verdict = self._inspection.verdict().replace("**", "")
            lines.append(f"{position_text(self._inspection.position)}: {verdict}")
        return "\n".join(lines).strip()


def _within(index: Index, axes: Sequence[range]) -> bool:
    pairs = zip(index, axes, strict=False)
    return len(index) == len(axes) and all(isinstance(n, int) and n in axis for n, axis in pairs)
