"""Turning code into the notation that a reader sees, and sentences into clauses."""

import re
from collections.abc import Iterable

from ..text import gettext

_NOTATION = [
    (r"(\w+|\([^()]*\))\.bit_(count|length)\(\)", r"bit_\2(\1)"),
    (r"\(\(([^()]*)\)\)", r"(\1)"),
    (r"\b(\w+|isqrt\(\w+\)) \* \1\b(?!\()", r"\1²"),
    (r"\b(\d+) \* (?=[(@]|[a-z]\b)", r"\1"),
    (r"abs\(([^()]*)\)", r"|\1|"),
    (r"1 << ", "2 ** "),
    (r"((?:[\w@]+|\([^()]*\)) % (?:\w+|\([^()]*\))) //", r"(\1) //"),
    (r"not \((-?\d+) <= (.*) <= (-?\d+)\)", r"\2 < \1 or \2 > \3"),
]
_SIGNS = {
    **{" % ": " mod ", " // ": " div ", " ^ ": " ⊕ ", " ** ": "^", " * ": "·", " & ": " AND "},
    **{" | ": " OR ", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥", " not in ": " ∉ ", "-": "−"},
}


def maths(code: str) -> str:
    """Return an expression in ordinary notation.

    >>> maths("(2 * n - 1) % 3 == a ^ b")
    '(2n − 1) mod 3 = a ⊕ b'
    """
    for old, new in _NOTATION:
        code = re.sub(old, new, code)
    for old, new in _SIGNS.items():
        code = code.replace(old, new)
    code = code.replace(" and ", gettext(" and ")).replace(" or ", gettext(" or "))
    return re.sub(r" in \(([^()]*)\)", r" ∈ {\1}", code)


def sequence(items: Iterable[object], most: int = 40) -> str:
    """Return the notation for a sequence of terms. A long one is cut short.

    >>> sequence(range(3)), sequence(range(9), 3)
    ('0, 1, 2', '0, 1, 2, …')
    """
    terms = list(map(str, items))
    return ", ".join(terms if len(terms) <= most else [*terms[:most], "…"])


def first_clause(sentence: str) -> str:
    """Return a sentence as the start of a longer one: without its full stop."""
    return sentence.rstrip(".。")


def later_clause(sentence: str) -> str:
    """Return a sentence as the end of a longer one: without its capital or its full stop."""
    starts_with_initials = sentence[:2].isupper() and sentence[:2].isalpha()  # such as "SG"
    return first_clause(sentence if starts_with_initials else sentence[0].lower() + sentence[1:])
