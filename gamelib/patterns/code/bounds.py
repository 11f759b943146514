"""Where C++ arithmetic would differ from Python's: overflow, and dividing a negative number.

The program is run on intervals instead of numbers. The intervals may be too wide, which only
costs an `__int128` or a `floor_div` that was not needed.
"""

import ast
from math import inf, isqrt
from typing import Any

Span = tuple[Any, Any]  # least and greatest value: ints, or infinite
Scope = dict[str, Span]

_INT64 = 2**63 - 1
_MOST_TURNS = 10**6  # no loop of ours runs longer: trial division of 10^12


class Bounds:
    """`wide`: some value may pass 64 bits. `signed`: the divisions that may meet a negative."""

    def __init__(self, functions: list[ast.FunctionDef], arguments: list[Span]) -> None:
        self.wide = False
        self.signed: set[ast.AST] = set()
        self._functions = {function.name: function for function in functions}
        self._running: set[ast.FunctionDef] = set()
        self._call(functions[-1], arguments)

    def _call(self, function: ast.FunctionDef, arguments: list[Span]) -> Span:
        if function in self._running:  # nothing is known of what a recursive call returns
            return self._note(-inf, inf)
        self._running.add(function)
        scope = dict(zip((arg.arg for arg in function.args.args), arguments, strict=True))
        results: list[Span] = []
        self._block(function.body, scope, results)
        self._running.remove(function)
        return _hull(results)

    def _block(self, body: list[ast.stmt], scope: Scope, results: list[Span]) -> Scope | None:
        """Return the scope after these statements, or None if they always return."""
        for statement in body:
            match statement:
                case ast.Return(value=ast.expr() as value):
                    results.append(self._span(value, scope))
                    return None
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)):
                    spans = [self._span(value, scope) for value in values]
                    scope = scope | dict(zip(map(ast.unparse, names), spans, strict=True))
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    scope = scope | {name: self._span(value, scope)}
                case ast.AugAssign(target=ast.Name(id=name), op=op, value=value):
                    span = self._operate(statement, op, scope[name], self._span(value, scope))
                    scope = scope | {name: span}
                case ast.Expr(value=ast.Call(func=ast.Attribute(value=items), args=[value])):
                    name = ast.unparse(items)
                    scope = scope | {name: _hull([scope[name], self._span(value, scope)])}
                case ast.If(test=test, body=yes, orelse=no):
                    self._span(test, scope)
                    ways = [
                        self._block(yes, self._given(test, True, scope), results),
                        self._block(no, self._given(test, False, scope), results),
                    ]
                    if not (going_on := [way for way in ways if way is not None]):
                        return None
                    scope = _merge(going_on)
                case ast.While():
                    scope = self._loop(statement, scope, results)
        return scope

    def _loop(self, loop: ast.While, scope: Scope, results: list[Span]) -> Scope:
        def turn(before: Scope) -> Scope:
            self._span(loop.test, before)
            after = self._block(loop.body, self._given(loop.test, True, before), results)
            return _merge([before, after or before])

        first = turn(turn(scope))
        second = turn(first)
        third = turn(second)
        # A bound that moves by equal steps is a counter; one that speeds up has no limit.
        widened = {
            name: (
                _extend(first[name][0], second[name][0], third[name][0]),
                _extend(first[name][1], second[name][1], third[name][1]),
            )
            for name in third
        }
        return turn(turn(widened))

    def _given(self, test: ast.expr, holds: bool, scope: Scope) -> Scope:
        """Return the scope narrowed by knowing whether `test` holds."""
        match test:
            case ast.BoolOp(op=ast.And(), values=tests) if holds:
                for each in tests:
                    scope = self._given(each, True, scope)
            case ast.Compare(left=ast.Name(id=name), ops=[op], comparators=[other]):
                low, high = scope[name]
                least = self._span(other, scope)[0]
                if isinstance(op, ast.GtE if holds else ast.Lt):
                    low = max(low, least)
                elif isinstance(op, ast.Gt if holds else ast.LtE):
                    low = max(low, least + 1)
                elif isinstance(op, ast.Eq) and not holds and _is_number(other, low):
                    low += 1
                return scope | {name: (low, max(low, high))}
        return scope

    def _span(self, node: ast.expr, scope: Scope) -> Span:
        match node:
            case ast.Constant(value=int(value)):
                return self._note(value, value)
            case ast.Name(id=name):
                return scope[name]
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return _hull([self._span(item, scope) for item in items])
            case ast.Subscript(value=items, slice=place):
                self._span(place, scope)
                return self._span(items, scope)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                low, high = self._span(operand, scope)
                return -high, -low
            case ast.BinOp(left=left, op=op, right=right):
                return self._operate(node, op, self._span(left, scope), self._span(right, scope))
            case ast.IfExp(test=test, body=yes, orelse=no):
                self._span(test, scope)
                return _hull([self._span(yes, scope), self._span(no, scope)])
            case ast.BoolOp(op=op, values=tests):
                for test in tests:
                    self._span(test, scope)
                    scope = self._given(test, isinstance(op, ast.And), scope)
            case ast.Call(func=ast.Attribute(value=number)):  # bit_count and bit_length
                size = _size(self._span(number, scope))
                return 0, 128 if size == inf else size.bit_length()
            case ast.Call(func=ast.Name(id=name), args=args):
                return self._result(name, [self._span(arg, scope) for arg in args])
            case _:
                for child in ast.iter_child_nodes(node):
                    if isinstance(child, ast.expr):
                        self._span(child, scope)
        return 0, 1

    def _result(self, name: str, spans: list[Span]) -> Span:
        lows, highs = zip(*spans, strict=True)
        size = max(map(_size, spans))
        match name:
            case "min":
                return min(lows), min(highs)
            case "max":
                return max(lows), max(highs)
            case "abs" | "gcd":
                return 0, size
            case "isqrt":
                return 0, size if size == inf else isqrt(size)
            case "len" | "bisect_left" | "bisect_right":
                return 0, _MOST_TURNS
        return self._call(self._functions[name], spans)

    def _operate(self, node: ast.AST, op: ast.operator, left: Span, right: Span) -> Span:
        signed = min(left[0], right[0]) < 0
        match op:
            case ast.Add():
                return self._note(left[0] + right[0], left[1] + right[1])
            case ast.Sub():
                return self._note(left[0] - right[1], left[1] - right[0])
            case ast.Mult():
                products = [x * y if x and y else 0 for x in left for y in right]
                return self._note(min(products), max(products))
            case ast.LShift():
                size = inf if right[1] > 128 else _size(left) * 2 ** max(right[1], 0)
                return self._note(-size if left[0] < 0 else 0, size)
            case ast.FloorDiv() | ast.Mod() if signed:
                self.signed.add(node)
                size = _size(right if isinstance(op, ast.Mod) else left)
                return (0 if isinstance(op, ast.Mod) and right[0] >= 0 else -size), size
            case ast.FloorDiv():
                return 0, left[1] if left[1] == inf else left[1] // max(right[0], 1)
            case ast.Mod():
                return 0, min(left[1], max(right[1] - 1, 0))
            case ast.BitAnd() if left[0] >= 0:
                return 0, left[1]
        size = max(_size(left), _size(right))
        size = size if size == inf else 2 ** size.bit_length()
        return self._note(-size if signed else 0, size - 1)

    def _note(self, low: Any, high: Any) -> Span:
        self.wide |= _size((low, high)) > _INT64
        return (-inf if low < -(2**200) else low), (inf if high > 2**200 else high)


def _is_number(node: ast.expr, value: int) -> bool:
    return isinstance(node, ast.Constant) and node.value == value


def _size(span: Span) -> Any:
    return max(abs(span[0]), abs(span[1]))


def _hull(spans: list[Span]) -> Span:
    return min(low for low, _ in spans), max(high for _, high in spans)


def _merge(scopes: list[Scope]) -> Scope:
    shared = [name for name in scopes[0] if all(name in scope for scope in scopes)]
    return {name: _hull([scope[name] for scope in scopes]) for name in shared}


def _extend(first: Any, second: Any, third: Any) -> Any:
    if third == second or abs(third) == inf:
        return third
    if abs(third - second) <= abs(second - first):
        return third + (third - second) * _MOST_TURNS
    return inf if third > second else -inf
