"""Completing a formula's statements into a Python program, and running it."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import gcd, isqrt
from typing import Any

from ...text import gettext
from ..notation import later_clause
from .toolbox import MEANINGS, TOOLS

_IMPORTS = {"bisect": ("bisect_left", "bisect_right"), "math": ("gcd", "isqrt")}
_WIDTH = 88


def define(name: str, parameters: Sequence[str], body: str) -> str:
    """Return the source of a function with this body."""
    return f"def {name}({', '.join(parameters)}):\n{indent(body)}"


def indent(lines: str) -> str:
    return textwrap.indent(lines, "    ")


def program(functions: Iterable[str]) -> str:
    """Return these functions, preceded by the tools and imports that they use."""
    own = list(dict.fromkeys(functions))
    parts = [*map(_tool_source, _tools_used("\n".join(own))), *own]
    called = _called("\n".join(parts))
    imports = [
        f"from {module} import {', '.join(used)}"
        for module, names in _IMPORTS.items()
        if (used := [name for name in names if name in called])
    ]
    return wrap("\n\n\n".join(filter(None, ["\n".join(imports), *parts]))) + "\n"


def load(source: str, name: str) -> Callable[..., Any]:
    """Run a program, and return its function `name`."""
    namespace: dict[str, Any] = {}
    exec(compile(source, "<formula>", "exec"), namespace)
    return namespace[name]


@lru_cache(maxsize=8192)
def expression(code: str, names: tuple[str, ...]) -> Callable[..., int]:
    """Return one expression as a function of `names`."""
    scope = {**TOOLS, "gcd": gcd, "isqrt": isqrt}
    return eval(f"lambda {', '.join(names)}: {code}", scope)


def glossary(text: str) -> dict[str, str]:
    """Return a line that explains each tool which `text` names."""
    lines = {}
    for name in TOOLS.keys() & _called(text):
        head = _tool_source(name).partition(":")[0].removeprefix("def ")
        lines[name] = f"{head}: {later_clause(gettext(MEANINGS[name]))}"
    return dict(sorted(lines.items()))


def needs_primes(source: str) -> bool:
    """Whether a program factorises by trial division, which is slow past 10^12."""
    return "least_factor" in _called(source)


@lru_cache(maxsize=8192)
def work_of(code: str, size: int) -> int:
    """Return about how many moves' work it is to run some code once, at indexes of this size."""
    tools = _tools_used(code)
    work = 10 if "while " in "".join([code, *map(_tool_source, tools)]) else 2
    if "least_factor" in tools:
        work += isqrt(size) // 20
    if "nim_product" in tools:
        work += 2 * size.bit_length() ** 2
    return work


def plus(code: str, constant: int) -> str:
    """Return the code for `code + constant`, with no needless sign or zero."""
    return linear([(1, code)], constant)


def linear(terms: Iterable[tuple[int, str]], constant: int = 0) -> str:
    """Return the code for a sum of multiples.

    >>> linear([(-1, "a"), (2, "b + 1")], -3)
    '2 * (b + 1) - a - 3'
    """
    pieces = [
        (factor, _summand(code, factor) if abs(factor) == 1 else f"{abs(factor)} * {atom(code)}")
        for factor, code in terms
        if factor
    ]
    if constant or not pieces:
        pieces.append((constant, str(abs(constant))))
    pieces.sort(key=lambda piece: piece[0] < 0)
    text = " ".join(f"{'-' if factor < 0 else '+'} {code}" for factor, code in pieces)
    if text[0] == "+":
        return text[2:]
    is_plain = re.fullmatch(r"(\d+ \* )?[\w@]+", pieces[0][1])  # so a sign may go before it
    return f"-{text[2:]}" if is_plain else f"0 {text}"


def atom(code: str) -> str:
    """Return `code`, in brackets unless it is a name, a number or a call."""
    return f"({code})" if " " in _outside_brackets(code) else code


def operand(code: str) -> str:
    """Return `code` as one side of a comparison, which C++ binds tighter than ^, & and |."""
    return f"({code})" if re.search(r"[&|^<>]| (if|AND|OR) ", _outside_brackets(code)) else code


def wrap(source: str) -> str:
    """Break long lines after their commas, which are always inside brackets."""
    lines = []
    for line in source.split("\n"):
        if len(line) <= _WIDTH or line.count(", ") < 6:
            lines.append(line)
            continue
        margin = " " * (len(line) - len(line.lstrip()) + 4)
        glued = re.sub(r"(?<!,) ", "\0", line)
        broken = textwrap.wrap(
            glued, _WIDTH, subsequent_indent=margin, break_long_words=False, break_on_hyphens=False
        )
        lines += [piece.replace("\0", " ") for piece in broken]
    return "\n".join(lines)


def _summand(code: str, sign: int) -> str:
    loose = sign < 0 and re.search(r" [-+] ", _outside_brackets(code))
    return f"({code})" if loose else operand(code)


def _outside_brackets(code: str) -> str:
    count = 1
    while count:
        code, count = re.subn(r"\([^()]*\)|\[[^\[\]]*\]", "_", code)
    return code


def _called(source: str) -> set[str]:
    return set(re.findall(r"(?<![\w.])(\w+)\(", source))


def _tools_used(source: str) -> list[str]:
    used: set[str] = set()
    while new := (_called(source) & TOOLS.keys()) - used:
        used |= new
        source = "\n".join(map(_tool_source, new))
    return [name for name in TOOLS if name in used]


@cache
def _tool_source(name: str) -> str:
    source = re.sub(r": int| -> int", "", inspect.getsource(TOOLS[name]))
    head, body = source[source.index("def ") :].rstrip().split("\n", 1)
    return f'{head}\n    """{MEANINGS[name]}"""\n{body}'
