"""Tell a `...` that stands for missing Python code from one that is finished code."""

import ast
import warnings
from collections.abc import Iterable

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def has_blank(sources: Iterable[str]) -> bool:
    """Return whether the program made of `sources` still has a blank to fill in.

    >>> has_blank(["wins = ..."]), has_blank(["def wins(n): ...", "print(wins(3))"])
    (True, True)
    >>> has_blank(["def debug(*values): ...", "debug(3); print(3)"])
    False
    """
    nodes = [node for source in sources for node in ast.walk(_parse(source))]
    parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
    prints = any(_name(node) in ("print", "stdout", "write") for node in nodes)

    def result_is_used(function: _Function) -> bool:
        """Is it called other than as a statement, or handed to a call such as `map`?"""
        calls = [(node, parents[node]) for node in nodes if _name(node) == function.name]
        return any(
            isinstance(call, ast.Call)
            and (use is not call.func or not isinstance(parents[call], ast.Expr))
            for use, call in calls
        )

    def is_blank(dots: ast.AST) -> bool:
        parent = parents[dots]
        if not isinstance(parent, ast.Expr):
            while isinstance(parent, ast.Tuple):
                parent = parents[parent]
            # tuple[int, ...], lambda *values: ..., def f(start=...) and `start is ...` are code.
            if isinstance(parent, ast.Compare):
                return not isinstance(parent.ops[0], ast.Is | ast.IsNot)
            return not isinstance(parent, ast.Subscript | ast.Lambda | ast.arguments)
        owner = parents[parent]
        if isinstance(owner, _Function) and all(map(_is_constant, owner.body)):
            return result_is_used(owner) or not prints
        if isinstance(owner, ast.If) and owner.orelse:  # it means `pass` if the other branch works
            return all(map(_is_constant, owner.body + owner.orelse)) or not prints
        return not isinstance(owner, ast.ExceptHandler | ast.ClassDef)

    return any(is_blank(n) for n in nodes if isinstance(n, ast.Constant) and n.value is ...)


def _parse(source: str) -> ast.AST:
    """Return the tree of `source`, which is empty if that is not Python."""
    if source.startswith((" ", "\t")):  # a nested function
        source = f"if True:\n{source}"
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse("")


def _name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def _is_constant(statement: ast.stmt) -> bool:
    """Return whether a statement is only a docstring or `...`."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
