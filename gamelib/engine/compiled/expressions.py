"""The expressions that a compiled rule may use."""

import ast
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from types import FunctionType, ModuleType
from typing import Any

from ...text import N_, gettext
from . import NotCompiled
from .library import ONLY_PYTHON, Library
from .machine import Int, Status, const
from .source import outer_value
from .values import (
    LIST,
    SET,
    TUPLE,
    Known,
    NestedFunction,
    Row,
    Unsupported,
    Use,
    Value,
    as_int,
    from_python,
    is_none,
)

Comprehension = ast.GeneratorExp | ast.ListComp | ast.SetComp
_ORDERS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_KINDS = {ast.Tuple: TUPLE, ast.List: LIST, ast.Set: SET}


class Evaluated(ast.expr):
    """Stands in a syntax tree for an expression whose code was already emitted."""

    _fields = ()
    result: Value
    original: ast.expr


@contextmanager
def blaming(node: ast.AST) -> Iterator[None]:
    """Quote `node` in the reason for not compiling."""
    try:
        yield
    except Unsupported as reason:
        text = ast.unparse(getattr(node, "original", node)).partition("\n")[0]
        code = text if len(text) < 60 else text[:57] + "..."
        raise NotCompiled(gettext(reason.args[0]).format(code=code)) from None


class Expressions(ABC):
    """The variables of one inlined function, and the expressions that read them.

    `variables` has those that are sure to be assigned here. An int is kept in memory, and its entry
    has the address in place of the value. Other names in `local_names` can't be read.
    """

    def __init__(self, library: Library, function: FunctionType, local_names: set[str]) -> None:
        self.library, self.m = library, library.m
        self.function = function  # whose closure and globals the other names are in
        self.local_names = local_names
        self.variables: dict[str, Value] = {}
        self._slots: dict[str, Any] = {}

    @abstractmethod
    def inline(self, function: Any, given: list[Value], named: dict[str, Value], use: Use) -> None:
        """Emit a call of a Python function, and `use` each result that it may have."""

    @abstractmethod
    def comprehension(self, node: Comprehension) -> Value: ...

    def assign(self, name: str, value: Value) -> None:
        if isinstance(value, Int):
            if name not in self._slots:
                self._slots[name] = self.m.slot()
            self.m.b.store(value.ir, self._slots[name])
            value = value._replace(ir=self._slots[name])
        elif name in self._slots:
            raise Unsupported(N_("`{code}` gives a variable for ints another kind of value"))
        self.variables[name] = self.library.kept(value)

    def read(self, name: str) -> Value:
        if name in self.variables:
            value = self.variables[name]
            return value._replace(ir=self.m.b.load(value.ir)) if isinstance(value, Int) else value
        if name in self.local_names:
            raise Unsupported(
                N_("`{code}` may be read before it is assigned, or is not always an int")
            )
        return from_python(outer_value(self.function, name))

    def with_value(self, node: ast.expr, use: Use) -> None:
        """Emit an expression, and `use` on each branch of it. Their values may differ in kind."""
        with blaming(node):
            if isinstance(node, ast.IfExp):
                with self.m.b.if_else(self.truth(node.test)) as branches:
                    for branch, operand in zip(branches, (node.body, node.orelse), strict=True):
                        with branch:
                            self.with_value(operand, use)
            elif isinstance(node, ast.Call):
                self._call(node, use)
            else:
                use(self._simple_value(node))

    def value(self, node: ast.expr) -> Value:
        """Emit an expression. If it has several branches, each must give an int or a row."""
        if not isinstance(node, ast.IfExp | ast.Call):
            with blaming(node):
                return self._simple_value(node)
        m, results, slots = self.m, list[Value](), list[Any]()

        def record(value: Value) -> None:
            if is_none(value):  # as when a helper ends without `return`
                m.jump(m.exit(Status.RAISED))
                return
            if isinstance(value, Known) and type(value.value) is tuple and len(value.value) < 9:
                value = Row(tuple(map(from_python, value.value)), TUPLE)
            results.append(value)
            for place, x in enumerate(_ints_in(value)):
                if place == len(slots):
                    slots.append(m.slot())
                m.b.store(x.ir, slots[place])

        self.with_value(node, record)
        if len(results) == 1:
            return results[0]
        with blaming(node):
            shapes = {(getattr(each, "kinds", None), len(_ints_in(each))) for each in results}
            if len(shapes) != 1 or not slots:
                raise Unsupported(N_("`{code}` does not always give the same number of ints"))
        columns = zip(*map(_ints_in, results), strict=True)
        ints = [
            _any_of(m.b.load(slot), column) for slot, column in zip(slots, columns, strict=True)
        ]
        return Row(tuple(ints), results[0].kinds) if isinstance(results[0], Row) else ints[0]

    def number(self, node: ast.expr) -> Int:
        with blaming(node):
            return as_int(self.value(node))

    def truth(self, node: ast.expr) -> Any:
        if isinstance(node, ast.BoolOp):
            steps = [partial(self._flag, operand) for operand in node.values]
            return self.m.test(self._short_circuit(steps, node.op), "!=", 0)
        with blaming(node):
            return self.library.truth(self.value(node))

    def _flag(self, node: ast.expr) -> Int:
        return self.m.flag(self.truth(node))

    def _simple_value(self, node: ast.expr) -> Value:
        m = self.m
        match node:
            case Evaluated():
                return node.result
            case ast.Constant(value=constant):
                return from_python(constant)
            case ast.Name(id=name):
                return self.read(name)
            case ast.Attribute(value=owner, attr=name):
                match self.value(owner):
                    case Known(module) if type(module) is ModuleType and name in vars(module):
                        return from_python(vars(module)[name])
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
                if not isinstance(node, ast.Set):
                    with suppress(ValueError, TypeError):
                        return Known(ast.literal_eval(node))
                values = (self.library.kept(self.value(item)) for item in items)
                return Row(tuple(values), _KINDS[type(node)])
            case ast.GeneratorExp() | ast.ListComp() | ast.SetComp():
                return self.comprehension(node)
            case ast.BinOp(left=left, op=operator, right=right):
                return self._operation(operator)(self.number(left), self.number(right))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return m.flag(m.b.not_(self.truth(operand)))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.number(operand)
            case ast.UnaryOp(op=operator, operand=operand):
                return m.sub(const(-isinstance(operator, ast.Invert)), self.number(operand))
            case ast.BoolOp(op=operator, values=operands):
                return self._short_circuit([partial(self.number, x) for x in operands], operator)
            case ast.Compare():
                return self._comparison(node)
            case ast.Subscript(value=owner, slice=index):
                return self.library.item(self.value(owner), self.number(index))
        raise Unsupported

    def _operation(self, operator: ast.operator) -> Callable[[Int, Int], Int]:
        m = self.m
        operations: dict[type, Callable[[Int, Int], Int]] = {
            ast.Add: m.add,
            ast.Sub: m.sub,
            ast.Mult: m.mul,
            ast.FloorDiv: lambda x, y: m.divmod(x, y)[0],
            ast.Mod: lambda x, y: m.divmod(x, y)[1],
            ast.Pow: m.power,
            ast.LShift: m.shift_left,
            ast.RShift: m.shift_right,
            ast.BitAnd: partial(m.bitwise, "and_"),
            ast.BitOr: partial(m.bitwise, "or_"),
            ast.BitXor: partial(m.bitwise, "xor"),
        }
        if type(operator) not in operations:
            raise Unsupported
        return operations[type(operator)]

    def _short_circuit(self, steps: Sequence[Callable[[], Int]], operator: ast.boolop) -> Int:
        """Return the first value that settles an `and` or an `or`, or else the last."""
        m, result, end, values = self.m, self.m.slot(), self.m.block(), []
        for step in steps:
            values.append(step())
            m.b.store(values[-1].ir, result)
            m.jump_if(m.test(values[-1], "==" if isinstance(operator, ast.And) else "!=", 0), end)
        m.enter(end)
        return _any_of(m.b.load(result), values)

    def _comparison(self, node: ast.Compare) -> Int:
        m, left = self.m, self.number(node.left)
        if len(node.ops) == 1 and isinstance(node.ops[0], ast.In | ast.NotIn):
            found = m.flag(self.library.contains(self.value(node.comparators[0]), left))
            return found if isinstance(node.ops[0], ast.In) else m.sub(const(1), found)

        def link(operator: ast.cmpop, operand: ast.expr) -> Int:
            nonlocal left
            if type(operator) not in _ORDERS:
                raise Unsupported
            before, left = left, self.number(operand)
            return m.flag(m.test(before, _ORDERS[type(operator)], left))

        links = zip(node.ops, node.comparators, strict=True)
        return self._short_circuit([partial(link, *pair) for pair in links], ast.And())

    def _call(self, node: ast.Call, use: Use) -> None:
        if (idiom := self._idiom(node)) is not None:
            return use(idiom)
        if isinstance(node.func, ast.Attribute) and not node.keywords:
            owner = self.value(node.func.value)
            if not (isinstance(owner, Known) and type(owner.value) is ModuleType):
                arguments = list(map(self.value, node.args))
                return use(self.library.method(owner, node.func.attr, arguments))
        function, given = self.value(node.func), []
        if not isinstance(function, Known | NestedFunction) or None in (
            k.arg for k in node.keywords
        ):
            raise Unsupported(ONLY_PYTHON)
        for argument in node.args:
            given.append(self.value(argument))
        named = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        if isinstance(function, NestedFunction) and not named:
            function.call(given, use)
        elif isinstance(function, Known) and self.library.knows(function.value) and not named:
            use(self.library.call(function.value, given))
        else:
            self.inline(getattr(function, "value", None), given, named, use)

    def _idiom(self, node: ast.Call) -> Int | None:
        """Emit a common expression that passes through a float or a string, if `node` is one."""
        match node:
            case ast.Call(ast.Attribute(ast.Call(f, [x], []), "count"), [ast.Constant("1")], []):
                if self._names(f, bin):
                    return self.m.bit_count(self.number(x))
            # The bound is far below 2**52, so a `pow` that is a little off gives the same floor.
            case ast.Call(f, [ast.BinOp(x, ast.Pow(), ast.Constant(0.5))], []):
                if self._names(f, int):
                    return self.m.isqrt(self.number(x), 2**40)
            case ast.Call(f, [ast.Call(root, [x], [])], []):
                if self._names(f, int) and self._names(root, math.sqrt):
                    return self.m.isqrt(self.number(x), 2**40)
        return None

    def _names(self, node: ast.expr, function: Any) -> bool:
        with suppress(NotCompiled):
            if isinstance(node, ast.Name | ast.Attribute):
                return getattr(self.value(node), "value", None) is function
        return False


def _ints_in(value: Value) -> list[Int]:
    """Return the ints of a value that is an int or a row of ints, and none for any other."""
    items = value.items if isinstance(value, Row) else (value,)
    ints = [item for item in items if isinstance(item, Int)]
    return ints if len(ints) == len(items) else []


def _any_of(value: Any, choices: Sequence[Int]) -> Int:
    return Int(value, min(x.low for x in choices), max(x.high for x in choices))
