"""`course export`: one page for each lesson, from its stored outputs, and an index."""

import os
import re
from html import escape
from pathlib import Path
from string import Template

import nbformat
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from pygments.formatters import HtmlFormatter
from traitlets.config import Config

from gamelib.interface import gettext

from .. import languages, syllabus
from ..errors import UsageError
from ..learner import storage
from .live import build
from .maths import typeset

_PAGE = Path(__file__).with_name("page.html")
_GENERATOR_TAG = b'<meta name="generator" content="sprague-grundy-course">'
# Pictures and HTML first. A stored widget view has no kernel to talk to, so it is never chosen.
_PREFERRED_FORMATS = [
    "text/html",
    "image/svg+xml",
    "image/png",
    "image/jpeg",
    "text/markdown",
    "text/latex",
    "text/plain",
]


def export(destination: str, live: bool = False) -> Path:
    """Write the site, and return its front page. Only files of an earlier export are replaced.

    A still site has the current language. A live one has every language, and runs the lessons.
    """
    site = Path(os.path.expanduser(destination)).resolve()
    editions = {languages.current(): site}
    if live:
        editions = {code: languages.edition_in(site, code) for code in languages.NAMES}
        build.check_can_build(site)
    for folder in editions.values():
        _check_can_write(folder)
    for folder in editions.values():
        folder.mkdir(parents=True, exist_ok=True)
    if live:
        build.build(site)
    for code, folder in editions.items():
        with languages.speaking(code):
            _write_pages(folder, live)
    return editions[languages.current()] / "index.html"


def _notebooks() -> list[Path]:
    return sorted(languages.edition_in(syllabus.lessons_dir()).glob("*.ipynb"))


def _check_can_write(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        message = gettext("{path} is a file. Name a folder for the site.")
        raise UsageError(message.format(path=folder))
    for name in ["index", *(notebook.stem for notebook in _notebooks())]:
        page = folder / f"{name}.html"
        if page.exists() and _GENERATOR_TAG not in page.read_bytes():
            message = gettext("{path} is not from an export, so it stays. Name another folder.")
            raise UsageError(message.format(path=page))


def _write_pages(folder: Path, live: bool) -> None:
    exporter = HTMLExporter(
        template_name="basic",
        exclude_input_prompt=True,
        exclude_output_prompt=True,
        exclude_anchor_links=True,
        config=Config({"NbConvertBase": {"display_data_priority": _PREFERRED_FORMATS}}),
    )
    bodies = {notebook.stem: _body(exporter, notebook) for notebook in _notebooks()}
    bodies = {"index": _front_page(live), **bodies}
    titles = {name: body.h1.get_text() if body.h1 else name for name, body in bodies.items()}
    for name, body in bodies.items():
        for link in body.select("a[href]"):
            link["href"] = re.sub(r"^([\w./-]+)\.ipynb(?=#|$)", r"\1.html", str(link["href"]))
        page = _page(name, body, titles, _live_links(name) if live else "")
        storage.write(folder / f"{name}.html", page.encode("utf-8"))


def _live_links(name: str) -> str:
    """Return a page's link that runs it, and its links to the other languages."""
    top = "" if languages.current() == languages.ENGLISH else "../"
    notebook, label = f"{name}.ipynb", gettext("Run this lesson")
    if name == "index":
        notebook, label = syllabus.LESSONS[0].path.name, gettext("Run the first lesson")
    links = [f'<a class="run" href="{top}{build.address_of(notebook)}">▶ {escape(label)}</a>']
    for code, own_name in languages.NAMES.items():
        if code != languages.current():
            page = languages.edition_in(Path(top), code) / f"{name}.html"
            links.append(f'<a href="{page.as_posix()}" lang="{code}">{own_name}</a>')
    return f"<nav>{' '.join(links)}</nav>"


def _front_page(live: bool) -> BeautifulSoup:
    title = gettext("The Sprague-Grundy course")
    motto = gettext(
        "Play a game, tabulate it, guess the pattern, prove it, "
        "and solve a contest problem with it."
    )
    if live:
        how = gettext(
            "Read these pages, or run a lesson to play its games and have your answers checked. "
            "It runs in your browser, with nothing to install, and your work is kept only there."
        )
    else:
        how = gettext(
            "These pages are for reading. To move the sliders, play the games and have your "
            "answers checked, run the course in JupyterLab."
        )
    welcome = f"<h1>{escape(title)}</h1><p>{escape(motto)}</p><p>{escape(how)}</p>"
    contents = f'<div class="contents">{syllabus.contents()._repr_html_()}</div>'
    return BeautifulSoup(welcome + contents, "html.parser")


def _body(exporter: HTMLExporter, notebook: Path) -> BeautifulSoup:
    lesson = nbformat.read(notebook, as_version=4)
    for cell in lesson.cells:
        # Folded code holds the answer to the question that it shows.
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            cell.metadata["transient"] = {"remove_source": True}
    body = BeautifulSoup(exporter.from_notebook_node(lesson)[0], "html.parser")
    for invitation in body.select(".sg-how-to-run"):
        invitation.extract()
    for table in body.select(".text_cell_render table"):
        table.wrap(body.new_tag("div", attrs={"class": "scrolls"}))
    for element in body.select(".text_cell_render, .output_markdown, .output_latex, .output_html"):
        typeset(element)
    return body


def _page(name: str, body: BeautifulSoup, titles: dict[str, str], live_links: str) -> str:
    names = list(titles)
    at = names.index(name)
    contents, unfold_all = gettext("Contents"), gettext("Unfold all hints and solutions")
    links = [
        *(f'<a href="{n}.html" rel="prev">← {escape(titles[n])}</a>' for n in names[1:at][-1:]),
        *([f'<a href="index.html">{escape(contents)}</a>'] if at else []),
        *(f'<a href="{n}.html" rel="next">{escape(titles[n])} →</a>' for n in names[at + 1 :][:1]),
    ]
    unfold = f'<label><input type="checkbox" id="unfold"> {escape(unfold_all)}</label>'
    return Template(_PAGE.read_text(encoding="utf-8")).substitute(
        title=escape(titles[name]),
        highlighting=HtmlFormatter().get_style_defs(".highlight"),
        language=languages.LAB_LOCALES[languages.current()].replace("_", "-"),
        links=" ".join(links),
        live_links=live_links,
        unfold=unfold if body.details else "",
        body=body,
    )
