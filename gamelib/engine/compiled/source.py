"""A function's syntax tree, and the values that its names have right now."""

import ast
import builtins
import functools
import linecache
import warnings
from collections.abc import Iterable
from types import CodeType, FunctionType
from typing import Any

from ...text import gettext
from ..bytecode import codes_in
from . import NotCompiled

Definition = ast.FunctionDef | ast.Lambda


def definition_of(function: FunctionType) -> Definition:
    """Return the tree of a function, if the text in its file or cell is still what was run."""
    code = function.__code__
    module = _parsed("".join(linecache.getlines(code.co_filename, function.__globals__)))
    found = [(top, node) for top, node in _definitions(module) if _starts_like(node, code)]
    if len(found) != 1:
        raise NotCompiled(
            gettext("the source of `{name}` can't be found").format(name=code.co_name)
        )
    top, node = found[0]
    # A notebook compiles each statement alone, and that can change the bytecode.
    if not any(_compiles_to(tree, code) for tree in (ast.Module([top], []), module)):
        message = gettext("the source of `{name}` has changed since it was run")
        raise NotCompiled(message.format(name=code.co_name))
    return node


def outer_value(function: FunctionType, name: str) -> Any:
    """Return the value of a name in a function's closure, its globals or the built-ins."""
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    try:
        if name in cells:
            return cells[name].cell_contents
        return function.__globals__[name] if name in function.__globals__ else vars(builtins)[name]
    except (KeyError, ValueError):
        raise NotCompiled(gettext("`{code}` is not defined").format(code=name)) from None


def written_set(function: FunctionType, node: ast.expr) -> frozenset[Any] | None:
    """Return Python's own copy of a set of literals: only it has the order that a loop takes."""
    if isinstance(node, ast.Set) and all(isinstance(item, ast.Constant) for item in node.elts):
        constants = (c for code in codes_in(function.__code__) for c in code.co_consts)
        members = ast.literal_eval(node)
        return next((c for c in constants if type(c) is frozenset and c == members), None)
    return None


def body_of(node: Definition) -> list[ast.stmt]:
    return [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body


def own_nodes(nodes: Iterable[ast.AST]) -> list[ast.AST]:
    """Return these nodes and all below them, except the insides of nested functions."""
    found = list(nodes)
    for node in found:
        if not isinstance(node, Definition):
            found += ast.iter_child_nodes(node)
    return found


def assigned(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the names that these nodes may assign to, a comprehension's variables included."""
    every = own_nodes(nodes)
    stored = {n.id for n in every if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
    return stored | {node.name for node in every if isinstance(node, ast.FunctionDef)}


def mentioned(node: ast.AST) -> list[str]:
    """Return every use of a name in a node."""
    return [name.id for name in ast.walk(node) if isinstance(name, ast.Name)]


def yields(nodes: Iterable[ast.AST]) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(nodes))


@functools.lru_cache(maxsize=4)
def _parsed(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python gave them when it first read this source
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError):
            return ast.Module([], [])


@functools.lru_cache(maxsize=4)
def _definitions(module: ast.Module) -> list[tuple[ast.stmt, Definition]]:
    """Return every function in a module, with the top-level statement that holds it."""
    return [(top, n) for top in module.body for n in ast.walk(top) if isinstance(n, Definition)]


def _starts_like(node: Definition, code: CodeType) -> bool:
    if isinstance(node, ast.Lambda):
        return code.co_name == "<lambda>" and node.lineno == code.co_firstlineno
    first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
    return node.name == code.co_name and first == code.co_firstlineno


def _compiles_to(tree: ast.Module, code: CodeType) -> bool:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            again = compile(tree, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        except SyntaxError:
            return False
    return any(
        (other.co_name, other.co_firstlineno) == (code.co_name, code.co_firstlineno)
        and _meaning(other) == _meaning(code)
        for other in codes_in(again)
    )


def _meaning(code: CodeType) -> tuple[Any, ...]:
    constants = [_meaning(c) if isinstance(c, CodeType) else (type(c), c) for c in code.co_consts]
    return code.co_code, code.co_names, code.co_varnames, code.co_freevars, constants
