"""Compare a learner's value with the expected one: strict on meaning, lenient on containers."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from gamelib import Outcome
from gamelib.interface import N_, brief, gettext, join_sentences, ngettext

_MOST_ITEMS = 1_000_000
_MOST_ENTRIES_SHOWN = 24
_COLLECTIONS = (list, tuple, set, frozenset)
_NOUNS: dict[type, str] = {
    bool: N_("True or False"),
    int: N_("an int"),
    float: N_("a float"),
    str: N_("a string"),
    list: N_("a list"),
    tuple: N_("a tuple"),
    set: N_("a set"),
    frozenset: N_("a set"),
    dict: N_("a dict"),
    Outcome: N_("an Outcome (WIN, LOSS or DRAW)"),
    type(None): N_("None"),
}
_ADVICE: dict[tuple[type, type], str] = {
    (bool, int): N_("Turn the number into a comparison, such as x != 0."),
    (bool, Outcome): N_("Compare it: outcome == WIN."),
    (int, float): N_("Divide with //, because / makes a float."),
    (list, set): N_("The order matters here, and sorted() makes a list."),
}


def show(value: object) -> str:
    """Return a short repr with no memory address in it."""
    if isinstance(value, dict):
        entries = [
            f"{show(key)}: {brief(item)}"
            for key, item in islice(value.items(), _MOST_ENTRIES_SHOWN)
        ]
        text = "{" + ", ".join(entries + ["..."] * (len(value) > _MOST_ENTRIES_SHOWN)) + "}"
    else:
        text = brief(value)
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)


def is_shortened(value: object) -> bool:
    """Does `show` leave out a part of this value?"""
    return "..." in show(value)


def noun(value: object) -> str:
    """Name the type of a value, such as "a list"."""
    if type(value) in _NOUNS:
        return gettext(_NOUNS[type(value)])
    return gettext("an object of type {name}").format(name=type(value).__name__)


def plain(value: Any) -> Any:
    """Turn numpy values into Python's, and ranges and iterators into lists."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Iterator | range):
        value = list(islice(value, _MOST_ITEMS + 1))
        if len(value) > _MOST_ITEMS:
            message = gettext("it produced more than {most:,} items")
            raise OverflowError(message.format(most=_MOST_ITEMS))
    if type(value) in _COLLECTIONS:
        return type(value)(map(plain, value))
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    return value


def type_fault(actual: Any, expected: Any) -> str | None:
    """Say why `actual` is the wrong sort of thing, or return None if it is the right sort."""
    if actual is None or expected is None or type(actual) is type(expected):
        return None
    if isinstance(expected, set | frozenset) and isinstance(actual, _COLLECTIONS):
        return None
    if isinstance(expected, list | tuple) and isinstance(actual, list | tuple):
        return None
    fault = gettext("The answer should be {expected}, not {actual}.")
    advice = _ADVICE.get((type(expected), type(actual)))
    return join_sentences(
        fault.format(expected=noun(expected), actual=noun(actual)),
        gettext(advice) if advice else "",
    )


def frozen(value: Any) -> Any:
    """Return a hashable copy, in which a list equals the tuple of the same items."""
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, set | frozenset):
        return frozenset(map(frozen, value))
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items())
    return value


def same(actual: Any, expected: Any) -> bool:
    """A set may be given as any collection; a list and a tuple stand for each other."""
    if actual is None or expected is None:
        return actual is expected
    if type_fault(actual, expected):
        return False
    if isinstance(expected, set | frozenset):
        return frozenset(frozen(actual)) == frozen(expected)
    if isinstance(expected, list | tuple):
        return len(actual) == len(expected) and all(map(same, actual, expected))
    if isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            same(actual[k], expected[k]) for k in actual
        )
    return bool(actual == expected)


def first_difference(actual: Any, expected: Any) -> str | None:
    """Say where two collections first differ, for when they are too long to show whole."""
    if actual is None or type_fault(actual, expected):
        return None
    if isinstance(expected, set | frozenset):
        item = in_order(set(frozen(actual)) ^ frozen(expected))[0]
        if item in expected:
            return gettext("{item} should be there").format(item=show(item))
        return gettext("{item} should not be there").format(item=show(item))
    if isinstance(expected, list | tuple):
        actual, expected = dict(enumerate(actual)), dict(enumerate(expected))
    if not isinstance(expected, dict):
        return None
    for key, value in expected.items():
        if key not in actual:
            message = gettext("entry {key} should be {value}, and yours is missing")
            return message.format(key=show(key), value=show(value))
        if not same(actual[key], value):
            message = gettext("entry {key} should be {value}, and yours is {yours}")
            return message.format(key=show(key), value=show(value), yours=show(actual[key]))
    return ngettext(
        "there should be {count} entry, not {yours}",
        "there should be {count} entries, not {yours}",
        len(expected),
    ).format(count=len(expected), yours=len(actual))


def in_order(items: Any) -> list[Any]:
    """Sort, by repr if the items can't be compared."""
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)
