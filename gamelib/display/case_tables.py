"""A table over one list of cases: the cases in groups by their result, losses first."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..text import gettext, ngettext, whole
from .markup import chip, line, pill, row, stack
from .palette import outcome_style, result_label, result_style
from .shapes import Shape, shape_of
from .table_data import TableData

_MOST_IN_FIRST_GROUP = 100
_MOST_IN_OTHER_GROUPS = 30
_MOST_VALUES = 8  # Grundy values with a group of their own
_MOST_SIZES = 12  # each starts a new line
_TEXT_WIDTH = 96


class _Group(NamedTuple):
    label: str
    style: str
    heading: str
    entries: list[tuple[Any, int]]  # the first cases, each with its result
    hidden: int
    mixed: bool  # whether the results can differ


def case_table_text(table: TableData) -> str:
    groups, shape = _groups(table)
    lines = [table.heading()]
    for group in groups:
        lines.append(f"[{group.label}] {group.heading}")
        for entries in _by_size(group, shape):
            lines.append("")
            for case, result in entries:
                word = shape.text(case) + (f" [{whole(result)}]" if group.mixed else "")
                if lines[-1] and len(lines[-1]) + len(word) > _TEXT_WIDTH:
                    lines.append("")
                lines[-1] += f"  {word}"
        if group.hidden:
            lines.append(f"  {_more(group)}")
    return "\n".join([*lines, gettext(shape.key)] if shape.key else lines)


def case_table_html(table: TableData) -> str:
    groups, shape = _groups(table)
    blocks = [f"<div><b>{escape(table.heading())}</b></div>"]
    for group in groups:
        blocks.append(f"<div>{chip(group.label, group.style)} {escape(group.heading)}</div>")
        for entries in _by_size(group, shape):
            blocks.append(row(_entry_html(table, group, shape, *entry) for entry in entries))
        if group.hidden:
            blocks.append(line(_more(group)))
    return stack(blocks)


def _entry_html(table: TableData, group: _Group, shape: Shape, case: Any, result: int) -> str:
    mark = f" {chip(whole(result), result_style(table.kind, result))}" if group.mixed else ""
    return pill(shape.html(case) + mark)


def _by_size(group: _Group, shape: Shape) -> list[list[tuple[Any, int]]]:
    runs = [list(run) for _, run in groupby(group.entries, lambda entry: shape.size(entry[0]))]
    return runs if len(runs) <= _MOST_SIZES else [group.entries]


def _more(group: _Group) -> str:
    message = ngettext("... and {count:,} more", "... and {count:,} more", group.hidden)
    return message.format(count=group.hidden)


def _groups(table: TableData) -> tuple[list[_Group], Shape]:
    groups: list[_Group] = []
    for label, style, heading, chosen, mixed in (
        _by_value(table.array) if table.kind == "grundy" else _by_sign(table)
    ):
        places = np.flatnonzero(chosen)
        if groups and not len(places):
            continue
        shown = places[: _MOST_IN_OTHER_GROUPS if groups else _MOST_IN_FIRST_GROUP].tolist()
        entries = [(table.axes[0][place], table.array.item(place)) for place in shown]
        heading = heading.format(count=len(places), total=len(table.array), value=label)
        groups.append(_Group(label, style, heading, entries, len(places) - len(shown), mixed))
    return groups, shape_of([case for group in groups for case, _ in group.entries])


# Each of these yields a group's label, style and heading, which cases are in it, and `mixed`.
_Selection = tuple[str, str, str, NDArray[Any], bool]


def _by_sign(table: TableData) -> Iterator[_Selection]:
    headings = {
        -1: gettext("The player to move loses ({count:,} of {total:,}):"),
        0: gettext("The player to move draws ({count:,} of {total:,}):"),
        1: gettext("The player to move wins ({count:,} of {total:,}):"),
    }
    signs = np.sign(table.array)
    for k, heading in headings.items():
        mixed = table.kind == "lead" and k != 0
        yield result_label("outcome", k), outcome_style(k), heading, signs == k, mixed


def _by_value(values: NDArray[Any]) -> Iterator[_Selection]:
    heading = gettext("The player to move loses ({count:,} of {total:,}):")
    value = 0
    for _ in range(_MOST_VALUES):
        yield whole(value), result_style("grundy", value), heading, values == value, False
        larger = values > value
        if not larger.any():
            return
        heading = gettext("The value is {value} ({count:,} of {total:,}):")
        value = int(values[larger].min())
    heading = gettext("The value is larger ({count:,} of {total:,}):")
    yield result_label("outcome", 1), outcome_style(1), heading, larger, True
