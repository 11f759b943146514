"""From the bytes that editors and shells save, to text."""

import json
import logging

from bs4.dammit import UnicodeDammit

# Latin-1 accepts any bytes, so the result never depends on which detectors are installed.
_ENCODINGS = ("utf-8", "gb18030", "cp1252", "latin-1")

# Beautiful Soup logs a false warning about undecodable characters when the text is empty.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode(data: bytes, declared: str = "utf-8") -> str:
    """Return the text of a user's file, with its line ends unchanged. This never raises.

    A byte-order mark gives the encoding. Without one, it is the first that fits of `declared`,
    UTF-8, GB18030 (which includes GBK) and Windows-1252. UTF-16 and UTF-32 need no mark if the
    text starts with an ASCII character.

    >>> [decode("# 必胜".encode(name)) for name in ("gbk", "utf-16", "utf-16-be")]
    ['# 必胜', '# 必胜', '# 必胜']
    """
    # Beautiful Soup would read unmarked UTF-16 as UTF-8. The json module tells them apart.
    first = json.detect_encoding(data) if declared == "utf-8" else declared
    return UnicodeDammit(data, user_encodings=[first, *_ENCODINGS]).unicode_markup or ""
