"""The statements that a compiled rule may use, and the inlining of the functions that it calls."""

import ast
import functools
import inspect
from collections.abc import Callable
from types import FunctionType
from typing import Any

from ...text import N_
from .expressions import Comprehension, Evaluated, Expressions, blaming
from .library import ONLY_PYTHON, Library
from .machine import Int, Status, const
from .source import assigned, body_of, definition_of, mentioned, own_nodes, written_set, yields
from .values import (
    ITERATOR,
    LIST,
    SET,
    Consumer,
    Known,
    NestedFunction,
    Stream,
    Unsupported,
    Use,
    Value,
    from_python,
)

_COMPREHENSIONS = {ast.GeneratorExp: ITERATOR, ast.ListComp: LIST, ast.SetComp: SET}


def inline(
    library: Library,
    callers: tuple[FunctionType, ...],
    function: Any,
    given: list[Value],
    named: dict[str, Value],
    use: Use,
) -> None:
    """Emit a call of a Python function, and `use` each result that it may have."""
    while type(function) is functools.partial:
        given = [*map(from_python, function.args), *given]
        named = {name: from_python(value) for name, value in function.keywords.items()} | named
        function = function.func
    if type(function) is not FunctionType or vars(function).keys() & {
        "__wrapped__",
        "__signature__",
    }:
        raise Unsupported(ONLY_PYTHON)
    code = function.__code__
    if code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS):
        raise Unsupported(N_("`{code}` takes a variable number of arguments"))
    if function in callers:
        raise Unsupported(N_("`{code}` is a recursive call"))
    signature = inspect.signature(function)
    try:
        bound = signature.bind(*given, **named).arguments
    except TypeError:
        raise Unsupported(N_("`{code}` has the wrong arguments")) from None
    variables = {name: from_python(p.default) for name, p in signature.parameters.items()} | bound
    local_names = {*code.co_varnames, *code.co_cellvars}
    scope = Statements(library, (*callers, function), local_names, body_of(definition_of(function)))
    scope.call(variables, use)


class Statements(Expressions):
    """One body of code. `call` and `stream` emit it, each time in a new copy of this scope."""

    def __init__(
        self,
        library: Library,
        callers: tuple[FunctionType, ...],
        local_names: set[str],
        body: list[ast.stmt],
    ) -> None:
        super().__init__(library, callers[-1], local_names)
        self._callers = callers  # the functions being inlined, ending with this one
        self._body = body
        self._on_yield: Consumer | None = None
        self._on_return: Use | None = None
        self._filled: str | None = None  # the name of a list whose items go to `_on_yield`
        self._end: Any = None  # where `return` goes
        self._loops: list[tuple[Any, Any]] = []  # where `continue` and `break` go

    def call(self, variables: dict[str, Value], use: Use) -> None:
        variables = {name: self.library.kept(value) for name, value in variables.items()}
        if yields(self._body):
            use(self.stream(variables, ITERATOR))
        else:
            self._emit(variables, on_return=use)

    def stream(self, variables: dict[str, Value], kinds: frozenset[type]) -> Stream:
        return Stream(lambda body: self._emit(variables, on_yield=body), kinds, kinds != ITERATOR)

    def _emit(
        self,
        variables: dict[str, Value],
        on_yield: Consumer | None = None,
        on_return: Use | None = None,
    ) -> None:
        scope = self._inner(self._body)
        scope._on_yield, scope._on_return, scope._filled = on_yield, on_return, self._filled
        scope._end = self.m.block()
        for name, value in variables.items():
            scope.assign(name, value)
        if scope._run(self._body) and on_return:
            on_return(Known(None))
        self.m.enter(scope._end)

    def _inner(self, body: list[ast.stmt], names: Any = ()) -> "Statements":
        return Statements(self.library, self._callers, self.local_names | set(names), body)

    def _captured(self, hidden: Any = ()) -> dict[str, Value]:
        """Return the values that the variables have here, for code that is emitted later."""
        return {name: self.read(name) for name in self.variables if name not in hidden}

    def inline(self, function: Any, given: list[Value], named: dict[str, Value], use: Use) -> None:
        inline(self.library, self._callers, function, given, named, use)

    def comprehension(self, node: Comprehension) -> Value:
        """Rewrite a comprehension as loops that yield. Its first collection is evaluated now."""
        first = Evaluated()
        first.original = node.generators[0].iter
        first.result = self.value(self._looped_over(first.original))
        loops: ast.stmt = ast.Expr(ast.Yield(node.elt))
        for clause in reversed(node.generators):
            if clause.is_async:
                raise Unsupported
            for test in reversed(clause.ifs):
                loops = ast.If(test, [loops], [])
            over = first if clause is node.generators[0] else clause.iter
            loops = ast.For(clause.target, over, [loops], [], lineno=0)
        own = assigned(clause.target for clause in node.generators)
        return self._inner([loops], own).stream(self._captured(own), _COMPREHENSIONS[type(node)])

    def _run(self, body: list[ast.stmt]) -> bool:
        """Emit statements. Return whether control can reach their end."""
        for place, node in enumerate(body):
            self.m.count_statement()
            if (
                body is self._body
                and self._on_return
                and self._return_list(node, body[place + 1 :])
            ):
                return False
            with blaming(node):
                if not self._statement(node):
                    return False
        return True

    def _statement(self, node: ast.stmt) -> bool:
        m, consumer = self.m, self._on_yield
        match node:
            case ast.Pass() | ast.Expr(value=ast.Constant()):
                pass
            case ast.Expr(value=ast.Yield(value=ast.expr() as item)) if consumer:
                self.with_value(item, consumer.take)
            case ast.Expr(value=ast.YieldFrom(value=items)) if consumer:
                self.with_value(items, lambda value: self.library.each(value, consumer))
            case ast.Expr() | ast.AugAssign() if (
                added := _addition(node, self._filled)
            ) and consumer:
                return self._statement(added)
            case ast.Assign(targets=targets, value=expression):
                value = self.library.kept(self.value(expression))
                for target in targets:
                    self._bind(target, value)
            case ast.AnnAssign(target=target, value=ast.expr() as expression):
                self._bind(target, self.value(expression))
            case ast.AugAssign(target=ast.Name(id=name) as target, op=operator, value=expression):
                self._bind(target, self.value(ast.BinOp(ast.Name(name), operator, expression)))
            case ast.FunctionDef(decorator_list=[]):
                self.assign(node.name, self._nested_function(node))
            case ast.If():
                return self._if(node)
            case ast.For() | ast.While():
                return self._loop(node)
            case ast.Assert(test=test):
                m.stop_if(m.b.not_(self.truth(test)), Status.RAISED)
            case ast.Break() | ast.Continue():
                m.jump(self._loops[-1][isinstance(node, ast.Break)])
                return False
            case ast.Raise():
                m.jump(m.exit(Status.RAISED))
                return False
            case ast.Return(value=result) if self._on_return or self._filled or result is None:
                if self._on_return:
                    self.with_value(result or ast.Constant(None), self._on_return)
                m.jump(self._end)
                return False
            case _:
                raise Unsupported
        return True

    def _bind(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(id=name) if name in self.local_names:
                self.assign(name, value)
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                for part, item in zip(parts, self.library.unpacked(value, len(parts)), strict=True):
                    self._bind(part, item)
            case _:
                with blaming(target):
                    raise Unsupported(N_("`{code}` is not a local variable"))

    def _if(self, node: ast.If) -> bool:
        before, ends = self.variables, []
        with self.m.b.if_else(self.truth(node.test)) as branches:
            for branch, body in zip(branches, (node.body, node.orelse), strict=True):
                with branch:
                    self.variables = dict(before)
                    if self._run(body):
                        ends.append(self.variables)
        self.variables = functools.reduce(_common, ends) if ends else {}
        return bool(ends)

    def _loop(self, node: ast.For | ast.While) -> bool:
        m, end, changed = self.m, self.m.block(), assigned([node])
        # What holds at every turn: an int that the loop changes has no bounds, and others are gone.
        always = {
            name: Int(value.ir) if name in changed and isinstance(value, Int) else value
            for name, value in self.variables.items()
            if name not in changed or isinstance(value, Int)
        }
        jumps = {type(inner) for inner in own_nodes(node.body)}

        def turn(start: Callable[[], None]) -> None:
            before, self.variables, again = self.variables, dict(always), m.block()
            start()
            self._loops.append((again, end))
            self._run(node.body)
            self._loops.pop()
            m.enter(again)
            self.variables = before

        if isinstance(node, ast.While):
            with m.loop() as finished:
                m.spend(const(1))
                turn(lambda: m.jump_if(m.b.not_(self.truth(node.test)), finished))
        else:
            _refuse_late_reads(node)
            passes_on = self._on_yield is not None and self._on_yield.may_leave
            may_leave = passes_on or bool(jumps & {ast.Break, ast.Return})
            body = Consumer(lambda item: turn(lambda: self._bind(node.target, item)), may_leave)
            self.with_value(self._looped_over(node.iter), lambda v: self.library.each(v, body))
        self.variables = dict(always)
        self._run(node.orelse)
        m.enter(end)
        self.variables = always
        return True

    def _looped_over(self, node: ast.expr) -> ast.expr:
        members = written_set(self.function, node)
        return node if members is None else ast.Constant(members)  # type: ignore[arg-type]

    def _nested_function(self, node: ast.FunctionDef) -> NestedFunction:
        """Compile a function that is defined here, if what it reads from here can't change."""
        names = [argument.arg for argument in node.args.args]
        own = assigned(node.body) | set(names)
        later = [n for n in own_nodes(self._body) if getattr(n, "lineno", 0) > node.lineno]
        if ast.unparse(node.args) != ", ".join(map(ast.unparse, node.args.args)):
            raise Unsupported(N_("`{code}` has parameters that are not plain names"))
        if self._loops or assigned(later) & set(mentioned(node)) - own:
            raise Unsupported(N_("`{code}` reads a variable that changes later"))
        scope, captured = self._inner(node.body, own), self._captured(own)

        def call(given: list[Value], use: Use) -> None:
            if len(given) != len(names):
                raise Unsupported(N_("`{code}` has the wrong arguments"))
            scope.call(captured | dict(zip(names, given, strict=True)), use)

        return NestedFunction(call)

    def _return_list(self, node: ast.stmt, rest: list[ast.stmt]) -> bool:
        """Emit `name = []` and the statements after it, if they only fill and return the list."""
        match node:
            case ast.Assign([ast.Name(id=name)], ast.List(elts=[])) | ast.AnnAssign(
                ast.Name(id=name), _, ast.List(elts=[])
            ) if rest and self._on_return:
                every = own_nodes(rest)
                returns = [ast.unparse(n) for n in every if isinstance(n, ast.Return)]
                uses = len(returns) + sum(_addition(n, name) is not None for n in every)
                if set(returns) == {f"return {name}"} == {ast.unparse(rest[-1])} and uses == sum(
                    mentioned(statement).count(name) for statement in rest
                ):
                    scope = self._inner(rest)
                    scope._filled = name
                    self._on_return(scope.stream(self._captured([name]), LIST))
                    return True
        return False


def _addition(node: ast.AST, name: str | None) -> ast.stmt | None:
    """If a statement adds items to the list called `name`, return one that yields them."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(id=owner), method), [added], [])):
            if owner == name and method in ("append", "extend"):
                return ast.Expr(ast.Yield(added) if method == "append" else ast.YieldFrom(added))
        case ast.AugAssign(ast.Name(id=owner), ast.Add(), added) if owner == name:
            return ast.Expr(ast.YieldFrom(added))
    return None


def _refuse_late_reads(loop: ast.For) -> None:
    """A generator expression is compiled with the values that its variables have at the start."""
    for node in ast.walk(loop.iter):
        if isinstance(node, ast.GeneratorExp):
            own = assigned(clause.target for clause in node.generators)
            if assigned([loop.target, *loop.body]) & set(mentioned(node)) - own:
                raise Unsupported(N_("`{code}` reads a variable that changes later"))


def _common(one: dict[str, Value], other: dict[str, Value]) -> dict[str, Value]:
    """Return what is known of the variables where two branches meet."""
    common: dict[str, Value] = {}
    for name, x in one.items():
        y = other.get(name)
        if isinstance(x, Int) and isinstance(y, Int):
            common[name] = Int(x.ir, min(x.low, y.low), max(x.high, y.high))
        elif x is y:
            common[name] = x
    return common
