"""The map of the course, read from the notebooks and the problems' modules."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path

from gamelib.interface import N_, gettext, listed

from . import languages
from .errors import UsageError
from .learner.folder import lessons_dir
from .problems import catalogue

# Each part, by the number of its first lesson.
PARTS = {
    0: N_("Part I: the ideas"),
    8: N_("Part II: the problems"),
    13: N_("Part III: further"),
    15: N_("Part IV: the contest toolbox"),
}
# The shorter ways through the course. Each holds every lesson that its lessons build on.
ROUTES = {
    N_("An evening: lessons {numbers}."): range(5),
    N_("The core in a week: lessons {numbers}."): (*range(13), 15, 16),
}
PLAYGROUND = "playground"
# The notebooks that are not lessons, each with its title and its purpose.
REFERENCES = {
    "handbook": (N_("Handbook"), N_("which tool to use, every theorem, and the C++")),
    PLAYGROUND: (N_("Playground"), N_("any game, or your own rule")),
}
BUILDS_ON = "**Builds on:**"  # starts the paragraph of a lesson's first cell that links to others


@dataclass(frozen=True)
class Lesson:
    """One notebook. Pass `part` to `gettext` to show it."""

    path: Path  # of the English edition

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @property
    def part(self) -> str:
        return PARTS[max(first for first in PARTS if first <= self.number)]

    @property
    def title(self) -> str:
        """The notebook's heading, without its number, in the language in use."""
        text = _first_cell(languages.edition_in(self.path.parent) / self.path.name)
        return text.partition("\n")[0].removeprefix(f"# {self.number}. ")

    @property
    def builds_on(self) -> tuple[int, ...]:
        """The numbers of the lessons to read first."""
        paragraph = _first_cell(self.path).partition(BUILDS_ON)[2].partition("\n\n")[0]
        return tuple(sorted(set(map(int, re.findall(r"\]\(([0-9]{2})-", paragraph)))))

    @property
    def problems(self) -> tuple[str, ...]:
        """The ids of the problems whose modules name this lesson."""
        return catalogue.taught_in(self.number)


@cache
def _first_cell(path: Path) -> str:
    try:
        return "".join(json.loads(path.read_bytes())["cells"][0]["source"])
    except (OSError, ValueError, LookupError):
        message = gettext("The lesson {path} is missing or damaged. Install the course again.")
        raise UsageError(message.format(path=path)) from None


def _lessons() -> tuple[Lesson, ...]:
    # The first lesson is the page that JupyterLab opens, so it is listed even if it is missing.
    paths = {lessons_dir() / "00-start-here.ipynb", *lessons_dir().glob("[0-9][0-9]-*.ipynb")}
    return tuple(map(Lesson, sorted(paths)))


LESSONS = _lessons()


def references() -> list[str]:
    """Return the names of the shipped notebooks that are not lessons."""
    return [name for name in REFERENCES if (lessons_dir() / f"{name}.ipynb").is_file()]


def find(typed: str) -> Path:
    """Return a shipped lesson, given its number, its file name, or a part that no other has.

    It is the edition of the language in use.
    """
    edition = languages.edition_in(lessons_dir())
    originals = {path.stem: path for path in sorted(edition.glob("*.ipynb"))}
    word = Path(unicodedata.normalize("NFKC", typed).strip().lower()).name.removesuffix(".ipynb")
    word = re.sub(r"[\s_]+", "-", re.sub(r"^lesson[\s_-]*", "", word))
    if re.fullmatch(r"[0-9]{1,2}", word):
        matches = [name for name in originals if name.startswith(f"{int(word):02}-")]
    else:
        matches = [name for name in originals if word in (name, name[3:])]
        matches = matches or [name for name in originals if word and word in name]
    if len(matches) == 1:
        return originals[matches[0]]
    if matches:
        message = gettext("{typed!r} could be {names}. Give its number.")
    elif matches := difflib.get_close_matches(word, originals, n=1):
        message = gettext("There is no lesson {typed!r}. Did you mean {names}?")
    else:
        message = gettext("There is no lesson {typed!r}. `course list` shows them all.")
    raise UsageError(message.format(typed=typed, names=listed(matches, either=True)))


def _parts() -> Iterator[tuple[str, Iterator[Lesson]]]:
    return groupby(LESSONS, lambda lesson: gettext(lesson.part))


def _spans(numbers: Iterable[int]) -> str:
    """List increasing numbers, writing three or more in a row as a span.

    >>> _spans([0, 1, 2, 5, 7, 8])
    '0–2, 5, 7 and 8'
    """
    words: list[object] = []
    for _, members in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        row = [number for _, number in members]
        words += [f"{row[0]}–{row[-1]}"] if len(row) > 2 else row
    return listed(words)


def _routes() -> list[str]:
    shipped = [lesson.number for lesson in LESSONS]
    routes = ROUTES | {N_("Everything: lessons {numbers}."): shipped}
    return [
        gettext(sentence).format(numbers=_spans(n for n in shipped if n in numbers))
        for sentence, numbers in routes.items()
    ]


class Contents:
    """The map, as text in a terminal and as a table of links in a notebook."""

    @property
    def problems(self) -> tuple[str, ...]:
        """The id of every contest problem, in alphabetical order."""
        return catalogue.ids()

    def __repr__(self) -> str:
        titles, lines = catalogue.titles(), []
        for part, lessons in _parts():
            lines.append(part)
            for lesson in lessons:
                title = lesson.title
                if lesson.builds_on:
                    pattern = gettext("{title} (builds on {numbers})")
                    title = pattern.format(title=title, numbers=_spans(lesson.builds_on))
                lines.append(f"  {lesson.number:02}  {title}")
                lines += [f"        {name:8} {titles[name]}" for name in lesson.problems]
            lines.append("")
        for name in references():
            title, purpose = map(gettext, REFERENCES[name])
            lines.append(gettext("{title}: {purpose}").format(title=title, purpose=purpose))
        return "\n".join([*lines, "", *_routes()])

    def _repr_html_(self) -> str:
        titles, rows = catalogue.titles(), []
        for part, lessons in _parts():
            headings = map(escape, [part, gettext("Builds on"), gettext("Problems")])
            rows.append(_heading_row(*headings))
            for lesson in lessons:
                problems = " · ".join(
                    f"<b>{name}</b>&nbsp;{escape(titles[name])}" for name in lesson.problems
                )
                link = _link(lesson.name, lesson.title)
                rows.append(_row(f"{lesson.number:02}", link, _spans(lesson.builds_on), problems))
        for name in references():
            title, purpose = map(gettext, REFERENCES[name])
            rows.append(_row("", _link(name, title), "", escape(purpose)))
        routes = "".join(f"<li>{escape(route)}</li>" for route in _routes())
        table = f'<table style="table-layout:auto;margin-left:0">{"".join(rows)}</table>'
        return f"<ul>{routes}</ul>{table}"


def _link(name: str, title: str) -> str:
    return f'<a href="{name}.ipynb" style="white-space:nowrap">{escape(title)}</a>'


def _heading_row(first: str, *others: str) -> str:
    style = 'style="text-align:left;white-space:nowrap;padding:4px 8px"'
    cells = "".join(f"<th {style}>{html}</th>" for html in others)
    return f'<tr><th colspan="2" {style}>{first}</th>{cells}</tr>'


def _row(*cells: str) -> str:
    style = 'style="text-align:left;vertical-align:top;padding:2px 8px"'
    return "<tr>" + "".join(f"<td {style}>{html}</td>" for html in cells) + "</tr>"


def contents() -> Contents:
    """Show the lessons, what each builds on, its contest problems, and three routes through them.

    >>> print(contents())  # doctest: +ELLIPSIS
    Part I: the ideas
      00  Start here
      01  P and N positions...
            hdu2188  Choosing volunteers
    ...
    >>> "hdu1847" in contents().problems
    True
    """
    return Contents()
