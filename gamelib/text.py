"""The words that users read: marking them for translation, and fitting values into them.

A message is one whole sentence with named fields, so that a translator can reorder it:

>>> gettext("{name} has no move.").format(name="nim(0)")
'nim(0) has no move.'
>>> ngettext("{count} move wins.", "{count} moves win.", 2).format(count=2)
'2 moves win.'

Call `gettext` when the message is shown. Text that is stored before then, as in a constant, is
marked with `N_` where it is written.
"""

import re
import reprlib
from collections.abc import Iterable
from gettext import NullTranslations
from unicodedata import combining, east_asian_width

_HAN, _WIDE_MARKS = "\u4e00-\u9fff", "，。、：；？！（）"
_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    """Take every later message from these catalogues."""
    global _translations
    _translations = translations


def gettext(message: str) -> str:
    """Return a message in the user's language."""
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of a message that suits `count`, in the user's language."""
    return _translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for translation, and return it unchanged."""
    return message


def listed(items: Iterable[object], *, most: int | None = None, either: bool = False) -> str:
    """Join items as in a sentence. Those after the first `most` are only counted.

    >>> listed([1, 2, 3]), listed("ab", either=True), listed(range(9), most=2), listed([])
    ('1, 2 and 3', 'a or b', '0, 1 and 7 more', '')
    """
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        hidden = len(words) - most
        words[most:] = [ngettext("{count} more", "{count} more", hidden).format(count=hidden)]
    if len(words) < 2:
        return "".join(words)
    pattern = gettext("{others} or {last}") if either else gettext("{others} and {last}")
    return tightened(pattern.format(others=gettext(", ").join(words[:-1]), last=words[-1]))


def join_sentences(*sentences: str) -> str:
    """Join whole sentences, leaving out any that are empty. Chinese has no space between them.

    >>> join_sentences("It is P.", "", "You lose."), join_sentences("必败。", "", "换一步。")
    ('It is P. You lose.', '必败。换一步。')
    """
    text = ""
    for sentence in filter(None, sentences):
        text += sentence if not text or text[-1] in _WIDE_MARKS else f" {sentence}"
    return text


def tightened(text: str) -> str:
    """Remove the spaces that a Chinese message has around a field, if the field is Chinese too.

    >>> tightened("n 是 完全平方数")
    'n 是完全平方数'
    """
    return re.sub(f"(?<=[{_HAN}]) (?=[{_HAN}{_WIDE_MARKS}])|(?<=[{_WIDE_MARKS}]) ", "", text)


def columns_of(text: str) -> int:
    """Return the width of `text` in a terminal.

    >>> columns_of("张三 Li")
    7
    """
    return sum(1 + (east_asian_width(c) in "WF") for c in text if not combining(c))


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print ints of thousands of digits.
        if x.bit_length() > 1000:
            return gettext("<an int of {bits:,} bits>").format(bits=x.bit_length())
        return super().repr_int(x, level)


_BRIEF = _Brief()
_BRIEF.maxlong = _BRIEF.maxstring = _BRIEF.maxother = 100
_BRIEF.maxtuple = _BRIEF.maxlist = _BRIEF.maxset = _BRIEF.maxfrozenset = 24


def brief(value: object) -> str:
    """Return `repr(value)`, shortened enough to fit in a message."""
    return _BRIEF.repr(value)


def whole(number: int) -> str:
    """Return all the digits of an int, unless there are more than Python will print."""
    try:
        return str(number)
    except ValueError:
        return brief(number)
