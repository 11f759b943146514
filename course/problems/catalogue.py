"""The problems, which are the modules in `contests`, and how a typed id finds one."""

import pkgutil
import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache
from importlib import import_module

from gamelib.interface import gettext, listed

from . import contests
from .errors import ProblemError
from .spec import Spec

# Other names that people use for the sites.
_SITES = {"hdoj": "hdu", "hduoj": "hdu", "杭电": "hdu", "pku": "poj", "shuoj": "shu", "tju": "toj"}


@cache
def ids() -> tuple[str, ...]:
    """Return the id of every problem, in alphabetical order, without loading any."""
    return tuple(sorted(module.name for module in pkgutil.iter_modules(contests.__path__)))


def titles() -> dict[str, str]:
    """Return the title of every problem, by id."""
    return {id: gettext(_spec(id).title) for id in ids()}


def taught_in(lesson: int) -> tuple[str, ...]:
    """Return the ids of a lesson's problems, in the order in which they are listed."""
    specs = [spec for spec in map(_spec, ids()) if spec.lesson == lesson]
    return tuple(spec.id for spec in sorted(specs, key=lambda spec: spec.order))


def load(typed: str | int) -> Spec:
    """Return the problem that someone means."""
    return _spec(resolve(typed))


def resolve(typed: str | int) -> str:
    """Return the id that someone means, or raise ProblemError.

    >>> resolve("HDU 1847"), resolve(1847), resolve("poj2505")
    ('hdu1847', 'hdu1847', 'hdu1517')
    """
    found = matches(typed)
    if len(found) == 1:
        return found.pop()
    if found:
        message = gettext("{typed} could be {ids}. Give the whole id.")
        raise ProblemError(message.format(typed=typed, ids=listed(sorted(found), either=True)))
    key, owners = _letters_and_digits(str(typed)[:200]), _owners()
    nearest = owners[max(owners, key=lambda name: _likeness(key, name, owners[name]))]
    message = gettext(
        "There is no problem {typed!r}. The nearest is {id} ({title}); "
        "`course list` shows them all."
    )
    raise ProblemError(message.format(typed=str(typed)[:60], id=nearest, title=titles()[nearest]))


def matches(typed: str | int) -> set[str]:
    """Return the id of each problem that someone could mean."""
    key = _letters_and_digits(str(typed)[:200])
    if key in ids():
        return {key}
    site, number = _site_and_number(key)
    return {
        id
        for name, id in _owners().items()
        if _site_and_number(name)[1] == number and site in ("", _site_and_number(name)[0])
    }


def _owners() -> dict[str, str]:
    """Return our id for each id on any site."""
    return {name: id for id in ids() for name in (id, *_spec(id).other_ids)}


def _spec(id: str) -> Spec:
    return import_module(f"{contests.__name__}.{id}").SPEC


def _letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _site_and_number(id: str) -> tuple[str, str]:
    """Split an id before its first digit.

    >>> _site_and_number("hdoj01847"), _site_and_number("agc017d"), _site_and_number("418")
    (('hdu', '1847'), ('agc', '17d'), ('', '418'))
    """
    site = re.split(r"\d", id)[0]
    return _SITES.get(site, site), id.removeprefix(site).lstrip("0")


def _likeness(key: str, name: str, id: str) -> tuple[bool, float]:
    """Rank `name`, an id of the problem `id`. The right digits in any order count for most."""
    number = _site_and_number(name)[1]
    title = _spec(id).title
    spellings = (name, number, *map(_letters_and_digits, (title, gettext(title))))
    same_digits = sorted(re.findall(r"\d", key)) == sorted(re.findall(r"\d", name))
    return same_digits, max(SequenceMatcher(None, key, s).ratio() for s in spellings)
