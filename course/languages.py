"""The languages of the course, and the one that this process speaks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gamelib.interface import BadValue, brief, gettext, listed, use_translations

from . import locale

ENGLISH = "en"
# Each language's code, with its name in that language and its code in JupyterLab.
NAMES = {ENGLISH: "English", "zh": "简体中文"}
LAB_LOCALES = {ENGLISH: "en", "zh": "zh_CN"}
_OTHER_SPELLINGS = {
    "zh-cn": "zh",
    "zh-hans": "zh",
    "中文": "zh",
    "简体中文": "zh",
    "en-us": ENGLISH,
}

_current = ENGLISH


def language(code: str) -> None:
    """Set the language of this kernel's messages, gamelib's included.

    `code` is "en" for English or "zh" for Simplified Chinese; anything else is a `ValueError`.
    What is already on the page changes when its cell runs again.

    >>> from gamelib import games
    >>> language("zh")
    >>> "必败" in str(games.nim(2, 2).explain())
    True
    >>> language("en")
    """
    global _current
    _current = code_of(code)
    use_translations(locale.translations(_current))


def current() -> str:
    """Return the code of the language in use."""
    return _current


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use a language until the block ends."""
    before = _current
    language(code)
    try:
        yield
    finally:
        language(before)


def code_of(typed: object) -> str:
    """Return the code of the language that someone means, or raise ValueError.

    >>> code_of("zh_CN"), code_of("EN")
    ('zh', 'en')
    """
    word = str(typed).strip().lower().replace("_", "-")
    if (code := _OTHER_SPELLINGS.get(word, word)) not in NAMES:
        message = gettext("There is no language {name}. Choose {codes}.")
        raise BadValue(message.format(name=brief(typed), codes=listed(NAMES, either=True)))
    return code


def edition_in(folder: Path, code: str | None = None) -> Path:
    """Return the place in `folder` for the lessons of a language, by default the one in use."""
    code = code or _current
    return folder if code == ENGLISH else folder / code
