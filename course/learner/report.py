"""`course progress`: what one learner, or a class, has passed."""

import csv
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gamelib.interface import columns_of, gettext, listed

from ..errors import UsageError
from ..listing import natural_order
from . import collecting, folder, progress, storage
from .collecting import ProgressRecord

Rows = Sequence[tuple[str, ProgressRecord]]  # each learner's name and record
_FIRST_COLUMNS = ("learner", "exercises", "problems", "note")  # of the CSV
_WIDEST = 100  # columns of a terminal, for the table of ids that are not the course's


@dataclass(frozen=True)
class LessonTasks:
    """The ids that can be passed in one lesson."""

    number: int
    title: str
    exercises: Sequence[str]
    problems: Sequence[str]

    @property
    def ids(self) -> list[str]:
        return [*self.exercises, *self.problems]


def show(
    places: Sequence[str], lessons: Sequence[LessonTasks], as_csv: bool, output: str | None
) -> int:
    """Report on `places`, or else on the user. Return 1 if a record could not be read, else 0."""
    if places:
        records, skipped = collecting.collect(places)
    else:
        records, skipped = [collecting.read(folder.choose(None) / progress.FILE)], []
    troubles = [record.trouble for record in records if record.trouble]
    notes = [_printable(str(note)) for note in (*troubles, *skipped)]
    if len(troubles) == len(records):
        raise UsageError("\n".join(notes))

    names = map(_printable, collecting.owners([record.path for record in records]))
    rows = list(zip(names, records, strict=True))
    if output is not None:
        storage.create(Path(os.path.expanduser(output)), _csv(rows, lessons))
    elif as_csv:
        sys.stdout.buffer.write(_csv(rows, lessons))
    else:
        print(_learner_table(*rows[0], lessons) if len(rows) == 1 else _class_table(rows, lessons))
    sys.stdout.flush()  # so that the notes come last
    for note in notes:
        print(f"course: {note}", file=sys.stderr)
    return 1 if troubles else 0


def _printable(text: str) -> str:
    """Replace control characters, and the bytes of a file's name that could not be decoded."""
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def _count(record: ProgressRecord, ids: Sequence[str]) -> int:
    return sum(name in record.passed for name in ids)


def _exercises_and_problems(lessons: Sequence[LessonTasks]) -> tuple[list[str], list[str]]:
    return (
        [name for lesson in lessons for name in lesson.exercises],
        [name for lesson in lessons for name in lesson.problems],
    )


def _other_ids(records: Iterable[ProgressRecord], lessons: Sequence[LessonTasks]) -> list[str]:
    """Return the ids that someone has passed and that no lesson has, with hw2 before hw10."""
    passed = {task for record in records for task in record.passed}
    others = passed.difference(*(lesson.ids for lesson in lessons))
    return sorted(others, key=natural_order)


def _learner_table(name: str, record: ProgressRecord, lessons: Sequence[LessonTasks]) -> str:
    lines = [gettext("Progress of {name}").format(name=name), ""]
    for lesson in lessons:
        left = [task for task in lesson.ids if task not in record.passed]
        if not left:
            note = gettext("done")
        else:
            note = "" if left == lesson.ids else gettext("to do: {ids}").format(ids=listed(left))
        title = lesson.title + _padding(lesson.title, 30)
        score = f"{_count(record, lesson.ids)}/{len(lesson.ids)}"
        lines.append(f"{lesson.number:02}  {title}{score:>6}  {note}".rstrip())
    exercises, problems = _exercises_and_problems(lessons)
    total = gettext(
        "Passed {exercises} of {all_exercises} exercises and {problems} of {all_problems} problems."
    ).format(
        exercises=_count(record, exercises),
        all_exercises=len(exercises),
        problems=_count(record, problems),
        all_problems=len(problems),
    )
    lines += ["", total]
    if others := _other_ids([record], lessons):
        message = gettext("Also passed, outside the lessons: {ids}.")
        lines.append(message.format(ids=listed(map(_printable, others))))
    return "\n".join(lines)


def _class_table(rows: Rows, lessons: Sequence[LessonTasks]) -> str:
    columns = [(f"{lesson.number:02}", lesson.ids) for lesson in lessons]
    columns.append(("  " + gettext("all"), [task for lesson in lessons for task in lesson.ids]))
    tables = [_table(gettext("lesson"), columns, rows, with_totals=True)]
    others = _other_ids((record for _, record in rows), lessons)
    columns = [(" " + _printable(task), [task]) for task in others]
    if columns:
        room = _WIDEST - max(columns_of(name) for name in (gettext("other"), *dict(rows))) - 1
        across = max(1, room // max(columns_of(heading) + 1 for heading, _ in columns))
        for first in range(0, len(columns), across):
            tables.append(_table(gettext("other"), columns[first : first + across], rows))
    return "\n\n".join(tables)


def _table(
    corner: str, columns: Sequence[tuple[str, list[str]]], rows: Rows, with_totals: bool = False
) -> str:
    """Count each learner's passes in each column, which is a heading and some ids."""
    headings = [heading for heading, _ in columns]
    lines = [(corner, headings)]
    if with_totals:
        lines.append((gettext("out of"), [str(len(ids)) for _, ids in columns]))
    for name, record in rows:
        counts = ["?" if record.trouble else _count(record, ids) or "." for _, ids in columns]
        lines.append((name, [str(count) for count in counts]))
    widest = max(columns_of(name) for name, _ in lines)
    return "\n".join(
        name
        + _padding(name, widest + 1)
        + "".join(
            _padding(cell, columns_of(heading) + 1) + cell
            for cell, heading in zip(cells, headings, strict=True)
        )
        for name, cells in lines
    )


def _padding(text: str, columns: int) -> str:
    return " " * (columns - columns_of(text))


def _csv(rows: Rows, lessons: Sequence[LessonTasks]) -> bytes:
    """One row for each learner. The byte-order mark tells Excel that this is UTF-8."""
    ids = [task for lesson in lessons for task in lesson.ids]
    others = _other_ids((record for _, record in rows), lessons)
    headings = [*_FIRST_COLUMNS, *ids]
    headings += [f"{t} (id)" if t in _FIRST_COLUMNS else _as_text(_printable(t)) for t in others]
    ids += others
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    for name, record in rows:
        if record.trouble:
            writer.writerow([_as_text(name), "", "", "record unreadable", *[""] * len(ids)])
        else:
            totals = [_count(record, kind) for kind in _exercises_and_problems(lessons)]
            writer.writerow([_as_text(name), *totals, "", *(_count(record, [t]) for t in ids)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Stop a spreadsheet from taking a name for a formula, or from mangling a student number.

    >>> print(*map(_as_text, ["=1+1", "007", "3-12", "2026001", "张三"]))
    '=1+1 '007 '3-12 2026001 张三
    """
    plain = unicodedata.normalize("NFKC", name).strip()
    if re.fullmatch(r"[1-9][0-9]{0,10}", name):
        return name
    return f"'{name}" if re.match(r"[=+\-@]|[0-9][0-9eE.:/%, -]*$", plain) else name
