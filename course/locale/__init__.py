"""The translated messages: each language's .po files, and the one .mo file compiled from them.

This module imports nothing of ours, so that `course doctor` can use it when gamelib is broken.
"""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
DOMAIN = "course"


@cache
def translations(code: str) -> gettext.NullTranslations:
    """Return the messages of a language. English has no catalogue, and needs none."""
    return gettext.translation(DOMAIN, FOLDER, [code], fallback=True)


@contextmanager
def for_standard_gettext(code: str) -> Iterator[None]:
    """Translate for code that calls Python's own `gettext.gettext`: argparse, and the doctor."""
    domain, chosen = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(DOMAIN, FOLDER)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = code
    try:
        yield
    finally:
        gettext.textdomain(domain)
        del os.environ["LANGUAGE"]
        if chosen is not None:
            os.environ["LANGUAGE"] = chosen
