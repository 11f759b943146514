"""The gettext catalogues: which messages the source has, and whether each is translated."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from . import ROOT

FOLDER = ROOT / "course" / "locale" / "zh" / "LC_MESSAGES"
COMPILED = FOLDER / "course.mo"  # all the catalogues as one
# The files of each catalogue. A message that several use belongs to the first.
SOURCES = {
    "gamelib": ["gamelib/**/*.py"],
    "widgets": ["course/widgets/**/*.py"],
    "exercises": ["course/exercises/**/*.py"],
    "problems": ["course/problems/contests/*.py"],
    "commands": ["course/**/*.py", "run.py"],
}
_MARKERS = {"gettext": None, "ngettext": (1, 2), "N_": None}
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same messages give the same files


@cache
def _messages() -> dict[str, Catalog]:
    """Return the messages in the source, as an untranslated catalogue for each domain."""
    found = {domain: _empty() for domain in SOURCES}
    seen: set[Path] = set()
    for domain, patterns in SOURCES.items():
        for path in sorted({path for pattern in patterns for path in ROOT.glob(pattern)} - seen):
            seen.add(path)
            for _, text, _, _ in extract_from_file("python", path, _MARKERS):
                owner = next((other for other in found.values() if text in other), found[domain])
                owner.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return found


def _empty() -> Catalog:
    return Catalog(
        "zh_Hans",
        header_comment="# Simplified Chinese. Model-written; no native reader has checked it.",
        project="sprague-grundy-course",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        fuzzy=False,
    )


def _stored(domain: str) -> Catalog:
    path = FOLDER / f"{domain}.po"
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True) if path.exists() else _empty()


def _compiled() -> bytes:
    data, whole = io.BytesIO(), _empty()
    for message in (message for domain in SOURCES for message in _stored(domain) if message.id):
        whole[message.id] = message
    write_mo(data, whole)
    return data.getvalue()


def update(domains: Iterable[str]) -> None:
    """Make these catalogues hold the source's messages, keeping translations, and compile them."""
    known = {message.id: message for domain in SOURCES for message in _stored(domain)}
    for domain in domains:
        catalogue = _empty()
        for message in filter(lambda message: message.id, _messages()[domain]):
            old = known.get(message.id, Message(message.id))
            new = catalogue.add(message.id, old.string, message.locations, old.flags & {"fuzzy"})
            new.user_comments = old.user_comments
        with (FOLDER / f"{domain}.po").open("wb") as file:
            write_po(file, catalogue, width=100, include_lineno=False)
    COMPILED.write_bytes(_compiled())


def faults(domain: str) -> Iterator[str]:
    """Yield a line for each thing in a catalogue that needs attention."""
    stored, wanted = _stored(domain), _messages()[domain]
    for message in filter(lambda message: message.id, wanted):
        translation = stored.get(message.id)
        if translation is None or translation.id != message.id:
            yield f"{domain}.po lacks {message.id!r}: run `update`"
        elif complaint := complaint_about(translation):
            yield f"{domain}.po {complaint}: {message.id!r}"
    for message in stored:
        if message.id and message.id not in wanted:
            yield f"{domain}.po has a message that is not in the source: {message.id!r}"


def compiled_faults() -> Iterator[str]:
    """Yield a line if the compiled catalogue is out of date."""
    if not COMPILED.exists() or _table(COMPILED.read_bytes()) != _table(_compiled()):
        yield f"{COMPILED.name} differs from the .po files: run `update`"


def _table(compiled: bytes) -> list[object]:
    """Return a .mo file's messages without its header, which names Babel's version."""
    return [(message.id, message.string) for message in read_mo(io.BytesIO(compiled)) if message.id]


def complaint_about(message: Message) -> str | None:
    """Say what is wrong with a message's translation. Chinese has one form for every number."""
    english, chinese = _forms(message.id)[-1], _forms(message.string)[0]
    if not chinese or message.fuzzy:
        return "has no translation for"
    try:
        if _fields(chinese) != _fields(english):
            return "has different fields from"
    except ValueError:
        return "has an unmatched brace in its translation of"
    if sorted(re.findall("`(.+?)`", chinese)) != sorted(re.findall("`(.+?)`", english)):
        return "changes the `code` in"
    return None


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _fields(text: str) -> set[object]:
    """Return the {fields} of a message, and the %(fields)s that argparse's messages have.

    A translation may leave out the comma that groups digits, but no other part of a format.
    """
    braces = {
        (name, conversion, (form or "").replace(",", ""))
        for _, name, form, conversion in Formatter().parse(text)
        if name is not None
    }
    return {*braces, *re.findall(r"%(?:\(\w+\))?[sr]\b", text)}
