"""Translating a formula's Python program into C++17."""

import ast

from .bounds import Bounds
from .python import indent, wrap

_SYMBOLS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "/", ast.Mod: "%"},
    **{ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "&&", ast.Or: "||"},
}
# How tightly code binds. Bit operations get brackets everywhere, as C++ ranks them oddly.
_CHOICE, _LOGIC, _TEST, _BITS, _SUM, _PRODUCT, _ATOM = range(7)

# `Int` stands for the program's integer type. Bits are counted only in numbers that fit 64.
_SUPPORT = {
    "floor_mod": "Int floor_mod(Int x, Int y) { return (x % y + y) % y; }",
    "floor_div": "Int floor_div(Int x, Int y) {\n"
    "    return x / y - (x % y != 0 && (x < 0) != (y < 0));\n}",
    "absolute": "Int absolute(Int x) { return x < 0 ? -x : x; }",
    "bit_count": "Int bit_count(Int x) { return __builtin_popcountll(x < 0 ? -x : x); }",
    "bit_length": "Int bit_length(Int x) { return x ? 64 - __builtin_clzll(x < 0 ? -x : x) : 0; }",
    "isqrt": "Int isqrt(Int x) {  // Newton's method, in whole numbers\n"
    "    Int root = x, next = (x + 1) / 2;\n"
    "    while (next < root) root = next, next = (root + x / root) / 2;\n"
    "    return root;\n}",
}


def translate(source: str, starts: tuple[int, ...], limit: int, result: str) -> str:
    """Return `source` in C++. Its last function takes indexes from `starts` to `limit`."""
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    writer = _Writer(Bounds(functions, [(start, max(start, limit)) for start in starts]))
    own = [writer.function(function) for function in functions[:-1]]
    own.append(writer.function(functions[-1], result))
    support = [code for name, code in _SUPPORT.items() if name in writer.support]
    text = "\n\n".join(support + own)
    if writer.bounds.wide:
        text = f"using Int = __int128;  // some steps may not fit in 64 bits\n\n{text}"
    else:
        text = text.replace("Int(1)", "1LL").replace("Int", "long long")
    includes = "".join(f"#include <{header}>\n" for header in sorted(writer.headers))
    return wrap(f"{includes}\n{text}\n".lstrip())


class _Writer:
    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.headers: set[str] = set()
        self.support: set[str] = set()

    def function(self, node: ast.FunctionDef, result: str | None = None) -> str:
        """Return one function. The one that users call has a `result` type."""
        names = [arg.arg for arg in node.args.args]
        comment = ast.get_docstring(node)
        lines = self._block(node.body[1:] if comment else node.body, set(names))
        if result and self.bounds.wide:
            lines.insert(0, f"Int {', '.join(f'{name} = given_{name}' for name in names)};")
            names = [f"given_{name}" for name in names]
        parameters = ", ".join(f"{'long long' if result else 'Int'} {name}" for name in names)
        head = f"// {comment}\n" if comment else ""
        return f"{head}{result or 'Int'} {node.name}({parameters}) {_braces(lines)}"

    def _block(self, body: list[ast.stmt], outer: set[str]) -> list[str]:
        declared = set(outer)
        return [self._statement(statement, declared) for statement in body]

    def _statement(self, node: ast.stmt, declared: set[str]) -> str:
        match node:
            case ast.Return(value=ast.expr() as value):
                return f"return {self._code(value)};"
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                names = [ast.unparse(target) for target in targets]
                if declared.isdisjoint(names):
                    declared.update(names)
                    pairs = zip(names, map(self._code, values), strict=True)
                    return f"Int {', '.join(f'{name} = {code}' for name, code in pairs)};"
                self.headers.add("tuple")
                return f"std::tie({', '.join(names)}) = std::make_tuple({self._list(values)});"
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Tuple(elts=items) as table):
                shape = f"[][{len(items[0].elts)}]" if isinstance(items[0], ast.Tuple) else "[]"
                return f"static const long long {name}{shape} = {self._code(table)};"
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.List(elts=items)):
                self.headers.add("vector")
                return f"std::vector<Int> {name} = {{{self._list(items)}}};"
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                kind = "" if name in declared else "Int "
                declared.add(name)
                return f"{kind}{name} = {self._code(value)};"
            case ast.AugAssign(target=ast.Name(id=name) as target, op=op, value=value):
                if node in self.bounds.signed:
                    return f"{name} = {self._floor(op, target, value)};"
                return f"{name} {_SYMBOLS[type(op)]}= {self._code(value)};"
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=items_, attr="append")) as call):
                return f"{self._code(items_)}.push_back({self._list(call.args)});"
            case ast.Assert(test=test):
                self.headers.add("cassert")
                return f"assert({self._code(test)});"
            case ast.While(test=test, body=body):
                return f"while ({self._code(test)}) {_braces(self._block(body, declared))}"
            case ast.If(test=test, body=yes, orelse=no):
                lines, otherwise = self._block(yes, declared), self._block(no, declared)
                short = len(lines) == 1 and not no and "\n" not in lines[0]
                text = f"if ({self._code(test)}) {lines[0] if short else _braces(lines)}"
                if len(no) == 1 and isinstance(no[0], ast.If):
                    return f"{text} else {otherwise[0]}"
                return f"{text} else {_braces(otherwise)}" if no else text
        raise NotImplementedError(ast.unparse(node))

    def _code(self, node: ast.expr, needed: int = _CHOICE) -> str:
        code, binding = self._expression(node)
        return code if binding >= needed else f"({code})"

    def _list(self, items: list[ast.expr]) -> str:
        return ", ".join(map(self._code, items))

    def _expression(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.Constant() | ast.Name():
                text = ast.unparse(node)
                return {"True": "true", "False": "false"}.get(text, text), _ATOM
            case ast.Tuple(elts=items):
                return f"{{{self._list(items)}}}", _ATOM
            case ast.UnaryOp(op=op, operand=operand):
                return (
                    f"{'!' if isinstance(op, ast.Not) else '-'}{self._code(operand, _ATOM)}",
                    _ATOM,
                )
            case ast.Subscript(value=table, slice=ast.UnaryOp(operand=back)):
                name, steps = self._code(table), self._code(back)
                return f"{name}.back()" if steps == "1" else f"{name}.end()[-{steps}]", _ATOM
            case ast.Subscript(value=table, slice=place):
                return f"{self._code(table)}[{self._code(place)}]", _ATOM
            case ast.BinOp(left=left, op=op, right=right) if node in self.bounds.signed:
                return self._floor(op, left, right), _ATOM
            case ast.BinOp(left=ast.Constant(value=1), op=ast.LShift(), right=right):
                return f"Int(1) << {self._code(right, _ATOM)}", _BITS
            case ast.BinOp(left=left, op=op, right=right):
                symbol = _SYMBOLS[type(op)]
                rank = _SUM if symbol in "+-" else _PRODUCT if symbol in "*/%" else _BITS
                first, second = (_PRODUCT, _PRODUCT) if rank == _BITS else (rank, rank + 1)
                return f"{self._code(left, first)} {symbol} {self._code(right, second)}", rank
            case ast.BoolOp(op=op, values=tests):
                codes = [self._code(test, _TEST) for test in tests]
                return f" {_SYMBOLS[type(op)]} ".join(codes), _LOGIC
            case ast.IfExp(test=test, body=yes, orelse=no):
                return "{} ? {} : {}".format(*(self._code(x, _LOGIC) for x in (test, yes, no))), 0
            case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as op], comparators=[group]):
                return self._member(left, group, isinstance(op, ast.In))
            case ast.Compare(left=left, ops=ops, comparators=others):
                sides = [self._code(side, _SUM) for side in (left, *others)]
                links = [
                    f"{sides[i]} {_SYMBOLS[type(o)]} {sides[i + 1]}" for i, o in enumerate(ops)
                ]
                return " && ".join(links), _TEST if len(links) == 1 else _LOGIC
            case ast.Call(func=ast.Attribute(value=number, attr=method)):
                self.support.add(method)
                return f"{method}({self._code(number)})", _ATOM
            case ast.Call(func=ast.Name(id=name), args=args):
                return self._call(name, args), _ATOM
        raise NotImplementedError(ast.unparse(node))

    def _member(self, item: ast.expr, group: ast.expr, inside: bool) -> tuple[str, int]:
        if isinstance(group, ast.Tuple):
            sign, joint = ("==", " || ") if inside else ("!=", " && ")
            code = self._code(item, _SUM)
            return joint.join(f"{code} {sign} {self._code(each)}" for each in group.elts), _LOGIC
        self.headers.add("algorithm")
        name = self._code(group)
        search = f"std::binary_search({name}.begin(), {name}.end(), {self._code(item)})"
        return search if inside else f"!{search}", _ATOM

    def _call(self, name: str, args: list[ast.expr]) -> str:
        first = self._code(args[0])
        match name:
            case "min" | "max":
                self.headers.add("algorithm")
                return f"std::{name}<Int>({self._list(args)})"
            case "gcd":
                self.headers.add("numeric")
                return f"std::gcd<long long, long long>({self._list(args)})"
            case "len":
                return f"int({first}.size())"
            case "bisect_left" | "bisect_right":
                self.headers.add("algorithm")
                bound = "lower_bound" if name == "bisect_left" else "upper_bound"
                place = f"std::{bound}({first}.begin(), {first}.end(), {self._code(args[1])})"
                return f"({place} - {first}.begin())"
        name = "absolute" if name == "abs" else name
        self.support.add(name)
        return f"{name}({self._list(args)})"

    def _floor(self, op: ast.operator, left: ast.expr, right: ast.expr) -> str:
        name = "floor_mod" if isinstance(op, ast.Mod) else "floor_div"
        self.support.add(name)
        return f"{name}({self._list([left, right])})"


def _braces(lines: list[str]) -> str:
    return "{\n" + indent("\n".join(lines)) + "\n}"
