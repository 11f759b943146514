"""Whether the code in a translated cell is still the English cell's code."""

import ast
import re
from collections.abc import Iterator
from itertools import zip_longest

_FENCE = re.compile(r"(?ms)^ *```(\w*)[^\n]*\n(.*?)^ *```")
_COMMENTS = {"cpp": r"\s*//.*", "sh": r"\s*#.*", "bash": r"\s*#.*"}
_TAKE_AN_ID = ("check", "judge", "problem")


def code_differs(english: str, chinese: str, *, strings_may_differ: bool) -> str | None:
    """Say how two pieces of Python differ, apart from comments and translated strings.

    >>> code_differs('print(f"{a} of {b}")', 'print(f"{b} 中的 {a}")', strings_may_differ=True)
    >>> code_differs('play(g, board="pins")', 'play(g, board="row")', strings_may_differ=True)
    "the string 'pins' became 'row', which is not a translation"
    """
    try:
        trees = [ast.parse(re.sub(r"(?m)^(\s*)[%!]", r"\1", code)) for code in (english, chinese)]
    except SyntaxError:  # a fragment, so it must be the same apart from comments
        same = re.sub(r"\s*#.*", "", english) == re.sub(r"\s*#.*", "", chinese)
        return None if same else "its code differs from the English"
    return next(_differences(trees[0], trees[1], strings_may_differ), None)


def _differences(english: object, chinese: object, strings_may_differ: bool) -> Iterator[str]:
    if _is_text(english) and _is_text(chinese):
        assert isinstance(english, ast.expr) and isinstance(chinese, ast.expr)
        before, after = ast.unparse(english), ast.unparse(chinese)
        if before == after:
            return
        if not strings_may_differ:
            yield f"the string {before} must not be translated"
        elif after.isascii() and re.search("[A-Za-z]", _words(chinese)):
            yield f"the string {before} became {after}, which is not a translation"
        fields = [sorted(_fields(text), key=_blank_dump) for text in (english, chinese)]
        if len(fields[0]) != len(fields[1]):
            yield f"the string {before} has other fields than {after}"
        else:
            yield from _differences(fields[0], fields[1], strings_may_differ)
    elif type(english) is not type(chinese):
        yield "its code differs from the English"
    elif isinstance(english, list) and isinstance(chinese, list):
        for pair in zip_longest(english, chinese):
            yield from _differences(*pair, strings_may_differ)
    elif isinstance(english, ast.AST):
        if isinstance(english, ast.Call) and getattr(english.func, "id", "") in _TAKE_AN_ID:
            yield from _differences(english.args[:1], getattr(chinese, "args", [])[:1], False)
        is_docstring = isinstance(english, ast.Expr) and _is_text(english.value)
        for field, value in ast.iter_fields(english):
            yield from _differences(
                value, getattr(chinese, field, None), strings_may_differ or is_docstring
            )
    elif english != chinese:
        yield f"its code has {chinese!r} where the English has {english!r}"


def _is_text(node: object) -> bool:
    return isinstance(node, ast.JoinedStr) or (
        isinstance(node, ast.Constant) and isinstance(node.value, str)
    )


def _words(text: ast.expr) -> str:
    """Return a string's own text, without the fields of an f-string."""
    parts = text.values if isinstance(text, ast.JoinedStr) else [text]
    return "".join(str(part.value) for part in parts if isinstance(part, ast.Constant))


def _fields(text: ast.expr) -> list[ast.expr]:
    """Return the expressions in an f-string. Their formats, such as widths, may differ."""
    parts = text.values if isinstance(text, ast.JoinedStr) else []
    return [part.value for part in parts if isinstance(part, ast.FormattedValue)]


def _blank_dump(node: ast.expr) -> str:
    """A key that orders expressions alike in both languages."""
    return re.sub(r"""'[^']*'|"[^"]*\"""", "", ast.unparse(node))


def fenced_code_differs(english: str, chinese: str) -> str | None:
    """Say how the blocks of code in two Markdown cells differ, apart from comments."""
    blocks = _FENCE.findall(english), _FENCE.findall(chinese)
    if [kind for kind, _ in blocks[0]] != [kind for kind, _ in blocks[1]]:
        return "it has other blocks of code than the English"
    for (kind, before), (_, after) in zip(*blocks, strict=True):
        if kind == "python":
            if complaint := code_differs(before, after, strings_may_differ=False):
                return complaint
        elif (comment := _COMMENTS.get(kind)) and (
            re.sub(comment, "", before).split() != re.sub(comment, "", after).split()
        ):
            return f"its {kind} block differs from the English in more than comments"
    return None
