"""Tables as text and as HTML. Only a corner of a large one is read, so both are instant."""

from html import escape
from typing import Any, NamedTuple

from ..engine.cells import Axis, has_cases
from ..text import brief, gettext
from .case_tables import case_table_html, case_table_text
from .markup import chip, literal
from .palette import LETTERS, outcome_style, result_label, result_style, value_style
from .shapes import shape_of
from .table_data import TableData

_MOST_IN_A_LINE = 400
_MOST_SIDE = 40
_WIDTH = 20


class _Label(NamedTuple):
    text: str
    html: str


class _Grid(NamedTuple):
    corner: str
    columns: list[_Label]
    rows: list[tuple[_Label, list[int]]]
    note: str


def table_text(table: TableData) -> str:
    if _is_list_of_cases(table):
        return case_table_text(table)
    grid = _grid(table, None)
    lines = [(grid.corner, [column.text for column in grid.columns])]
    lines += [(side.text, [result_label(table.kind, v) for v in row]) for side, row in grid.rows]
    left = max(len(label) for label, _ in lines)
    cell = max((len(text) for _, texts in lines for text in texts), default=0)
    body = [f"{label:>{left}} | {' '.join(t.rjust(cell) for t in texts)}" for label, texts in lines]
    return "\n".join(filter(None, [table.heading(), *(body if grid.rows else ()), grid.note]))


def table_html(table: TableData, width: int | None = None) -> str:
    """Draw a table. One of a single range is folded into rows of `width` cells."""
    if _is_list_of_cases(table):
        return case_table_html(table)
    grid, kind = _grid(table, width), table.kind
    # Cells inherit all that they can from the grid, which keeps stored notebooks small.
    items = [f"<i>{escape(grid.corner)}</i>", *(f"<small>{c.html}</small>" for c in grid.columns)]
    for side, row in grid.rows:
        items.append(f'<small style="text-align:right;padding:0 0.4em">{side.html}</small>')
        items += [
            f'<div style="{result_style(kind, v)}">{escape(result_label(kind, v))}</div>'
            for v in row
        ]
    digits = max((len(result_label(kind, v)) for _, row in grid.rows for v in row), default=1)
    small = len(grid.columns) > 25
    cell = max(1.6 if small else 2, 0.65 * digits + 0.4)
    column = f"minmax({cell:.1f}em,max-content)"
    if has_cases(table.axes[-1:]):
        column = "max-content"  # a case is never squeezed
        items[1 : 1 + len(grid.columns)] = [
            f'<small style="min-width:{cell:.1f}em;padding:0.2em 0.4em">{c.html}</small>'
            for c in grid.columns
        ]
    body = (
        f'<div style="display:grid;grid-template-columns:max-content repeat({len(grid.columns)},'
        f"{column});gap:1px;text-align:center;align-items:center;"
        f'overflow-x:auto;line-height:{1.5 if small else 1.9};font-size:{0.8 if small else 1}em">'
        f"{''.join(items)}</div>"
    )
    return literal(
        f'<div><div style="margin-bottom:0.3em"><b>{escape(table.heading())}</b></div>'
        f"{body if grid.rows else ''}"
        f'<div style="margin-top:0.4em">{_legend(table, grid)} {escape(grid.note)}</div></div>'
    )


def _is_list_of_cases(table: TableData) -> bool:
    return len(table.axes) == 1 and has_cases(table.axes) and table.array.size > 0


def _legend(table: TableData, grid: _Grid) -> str:
    if table.kind == "grundy":
        return gettext("{zero} the player to move loses.").format(zero=chip(0, value_style(0)))
    labels = LETTERS if table.kind == "outcome" else {1: "+", -1: "-", 0: "0"}
    win, loss, draw = (chip(labels[k], outcome_style(k)) for k in (1, -1, 0))
    if table.kind == "lead":
        message = gettext("{loss} the player to move ends behind, {win} ahead, {draw} level.")
    elif any(0 in row for _, row in grid.rows):
        message = gettext("{loss} the player to move loses, {win} wins, {draw} draws.")
    else:
        message = gettext("{loss} the player to move loses, {win} wins.")
    return message.format(win=win, loss=loss, draw=draw)


def _label(number: Any) -> _Label:
    return _Label(str(number), str(number))


def _labels(axis: Axis) -> list[_Label]:
    shown = axis[:_MOST_SIDE]
    if isinstance(shown, range):
        return list(map(_label, shown))
    shape = shape_of(shown)
    return [_Label(shape.text(case), shape.html(case)) for case in shown]


def _grid(table: TableData, width: int | None) -> _Grid:
    if not table.array.size:
        return _Grid("", [], [], gettext("The table is empty."))
    if len(table.axes) == 1:
        return _folded(table, width or _WIDTH)
    *fixed, down, across = table.axes
    corner = table.array[(0,) * len(fixed)][:_MOST_SIDE, :_MOST_SIDE]
    held = [
        gettext("at {name} = {value}").format(name=name, value=brief(axis[0]))
        for name, axis in zip(table.names, fixed, strict=False)
    ]
    note = (
        gettext("Showing {rows} × {columns} of {count:,} entries, {places}.")
        if held
        else gettext("Showing {rows} × {columns} of {count:,} entries.")
    ).format(
        rows=corner.shape[0],
        columns=corner.shape[1],
        count=table.array.size,
        places=gettext(", ").join(held),
    )
    return _Grid(
        f"{table.names[-2]} \\ {table.names[-1]}",
        _labels(across),
        list(zip(_labels(down), corner.tolist(), strict=True)),
        note if corner.size < table.array.size else "",
    )


def _folded(table: TableData, width: int) -> _Grid:
    axis, values = table.axes[0], table.array[:_MOST_IN_A_LINE].tolist()
    if len(values) <= max(width, 30 if width == _WIDTH else 0):
        return _Grid(table.names[0], list(map(_label, axis)), [(_label(""), values)], "")
    note = gettext("Showing the first {shown} of {count:,} entries.")
    return _Grid(
        table.names[0],
        [_label(f"{k * axis.step:+}") for k in range(width)],
        [(_label(axis[i]), values[i : i + width]) for i in range(0, len(values), width)],
        note.format(shown=len(values), count=len(axis)) if len(values) < len(axis) else "",
    )
