"""Python's integer arithmetic in 64-bit LLVM code, which jumps away when it can't be exact.

Each value carries bounds that are known before it runs, and most checks are left out by them.
"""

import ctypes
import sys
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from llvmlite import binding, ir

from ...text import N_, gettext
from ..limits import budget
from . import NotCompiled

I64 = ir.IntType(64)
LEAST, MOST = -(2**63), 2**63 - 1
MOST_TURNS = 2**27  # of loops for one state, which can't be interrupted
_MOST_STATEMENTS = 1000  # with helpers inlined; more would take seconds to compile


class Status(IntEnum):
    """Why the machine code came back."""

    DONE = 0
    OVERFLOW = 1
    RAISED = 2
    TOO_LONG = 3
    OUTSIDE = 4  # in a table: an option is not among the cells done so far
    WIDEN = 5  # in a table: a value doesn't fit the table's type


REASONS = {
    Status.OVERFLOW: N_("its arithmetic needs more than 64-bit ints"),
    Status.RAISED: N_("the rule raises exceptions, or meets a value that is not an int"),
    Status.TOO_LONG: N_("the rule's loops for one state are too long"),
}


class Int(NamedTuple):
    ir: Any
    low: int = LEAST
    high: int = MOST


def const(number: int) -> Int:
    return Int(I64(int(number)), int(number), int(number))


class Machine:
    """One function under construction, which takes nothing and returns a Status."""

    def __init__(self) -> None:
        self.module = ir.Module()
        self._arrays: dict[int, np.ndarray] = {}  # what the code points at, kept alive
        self._statements = 0
        self._function = ir.Function(self.module, ir.FunctionType(I64, []), "run")
        self._entry = ir.IRBuilder(self.block())
        self.b = ir.IRBuilder(self.block())
        self._entry.position_before(self._entry.branch(self.b.block))
        self._exits: dict[Status, Any] = {}
        self.turns = self.slot(I64(0))  # of loops, for the current state
        self._most_turns = min(budget.current().moves, MOST_TURNS)

    def finish(self) -> Any:
        """Optimise the function for this processor. It runs without the GIL while `self` exists."""
        if sys.byteorder != "little":
            raise NotCompiled(gettext("the compiler needs a little-endian processor"))
        self.b.branch(self.exit(Status.DONE))
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        self.module.triple = binding.get_process_triple()
        try:
            features = binding.get_host_cpu_features().flatten()
        except RuntimeError:
            features = ""
        target = binding.Target.from_triple(self.module.triple).create_target_machine(
            binding.get_host_cpu_name(), features, opt=3, jit=True
        )
        self.module.data_layout = str(target.target_data)
        # A context of its own keeps this apart from whatever numba is compiling in another thread.
        code = binding.parse_assembly(str(self.module), binding.create_context())
        code.verify()
        passes = binding.create_pass_builder(target, binding.create_pipeline_tuning_options(3))
        passes.getModulePassManager().run(code, passes)
        engine = binding.create_mcjit_compiler(code, target)
        engine.finalize_object()
        # Left to the garbage collector, the context could be freed before the engine that uses it.
        weakref.finalize(self, engine.close).atexit = False
        return ctypes.CFUNCTYPE(ctypes.c_int64)(engine.get_function_address("run"))

    def count_statement(self) -> None:
        self._statements += 1
        if self._statements > _MOST_STATEMENTS:
            raise NotCompiled(gettext("the rule is too long, with its helpers written out"))

    def block(self) -> Any:
        return self._function.append_basic_block()

    def slot(self, first: Any = None) -> Any:
        """Return a new variable."""
        slot = self._entry.alloca(I64)
        if first is not None:
            self.b.store(first, slot)
        return slot

    def pointer(self, array: np.ndarray) -> Any:
        self._arrays[id(array)] = array
        return self.b.inttoptr(I64(array.ctypes.data), ir.IntType(8 * array.itemsize).as_pointer())

    def load(self, pointer: Any, index: Any) -> Any:
        return self.b.load(self.b.gep(pointer, [index]))

    def store(self, value: Any, pointer: Any, index: Any) -> None:
        self.b.store(self.b.trunc(value, pointer.type.pointee), self.b.gep(pointer, [index]))

    def element(self, array: np.ndarray, place: Int) -> Int:
        """Read an array of int64 that never changes."""
        low, high = (int(array.min()), int(array.max())) if len(array) else (0, 0)
        return Int(self.load(self.pointer(array), place.ir), low, high)

    def jump(self, target: Any) -> None:
        """Go to `target`. What is emitted next can't be reached."""
        self.b.branch(target)
        self.b.position_at_end(self.block())

    def enter(self, block: Any) -> None:
        self.b.branch(block)
        self.b.position_at_end(block)

    def jump_if(self, condition: Any, target: Any) -> Any:
        onward = self.block()
        branch = self.b.cbranch(condition, target, onward)
        self.b.position_at_end(onward)
        return branch

    def exit(self, status: Status) -> Any:
        if status not in self._exits:
            self._exits[status] = self.block()
            ir.IRBuilder(self._exits[status]).ret(I64(int(status)))
        return self._exits[status]

    def stop_if(self, condition: Any, status: Status) -> None:
        self.jump_if(condition, self.exit(status)).set_weights([1, 100_000])

    @contextmanager
    def loop(self) -> Iterator[Any]:
        """Repeat the block's code until it jumps to the target that it is given."""
        start, end = self.block(), self.block()
        self.enter(start)
        yield end
        self.b.branch(start)
        self.b.position_at_end(end)

    def test(self, x: Int, operator: str, y: Int | int) -> Any:
        return self.b.icmp_signed(operator, x.ir, y.ir if isinstance(y, Int) else I64(y))

    def flag(self, condition: Any) -> Int:
        return Int(self.b.zext(condition, I64), 0, 1)

    def within(self, x: Int, low: int, high: int, status: Status) -> Int:
        """Stop unless low <= x <= high."""
        if x.low < low:
            self.stop_if(self.test(x, "<", low), status)
        if x.high > high:
            self.stop_if(self.test(x, ">", high), status)
        return Int(x.ir, min(max(x.low, low), high), max(min(x.high, high), low))

    def spend(self, turns: Int) -> None:
        """Count turns of a loop, and stop if there are too many for one state."""
        turns = self.within(turns, 0, self._most_turns, Status.TOO_LONG)
        total = Int(self.b.add(self.b.load(self.turns), turns.ir), 0, MOST)
        self.b.store(self.within(total, 0, self._most_turns, Status.TOO_LONG).ir, self.turns)

    def choose(self, condition: Any, x: Int, y: Int) -> Int:
        return Int(self.b.select(condition, x.ir, y.ir), min(x.low, y.low), max(x.high, y.high))

    def pick(self, numbers: Sequence[Int], place: Int) -> Int:
        picked = numbers[0]
        for k, number in enumerate(numbers[1:], 1):
            picked = self.choose(self.test(place, "==", k), number, picked)
        return picked

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        """Call one of LLVM's intrinsic functions."""
        kind = ir.FunctionType(result, [argument.type for argument in arguments])
        function = self.module.globals.get(name) or ir.Function(self.module, kind, name)
        return self.b.call(function, arguments)

    def _checked(self, name: str, x: Int, y: Int, ends: Sequence[int]) -> Int:
        low, high = min(ends), max(ends)
        if low >= LEAST and high <= MOST:
            return Int(getattr(self.b, name)(x.ir, y.ir, flags=["nsw"]), low, high)
        both = getattr(self.b, f"s{name}_with_overflow")(x.ir, y.ir)
        self.stop_if(self.b.extract_value(both, 1), Status.OVERFLOW)
        low, high = (min(max(end, LEAST), MOST) for end in (low, high))
        return Int(self.b.extract_value(both, 0), low, high)

    def add(self, x: Int, y: Int) -> Int:
        return self._checked("add", x, y, (x.low + y.low, x.high + y.high))

    def sub(self, x: Int, y: Int) -> Int:
        return self._checked("sub", x, y, (x.low - y.high, x.high - y.low))

    def mul(self, x: Int, y: Int) -> Int:
        return self._checked("mul", x, y, [i * j for i in x[1:] for j in y[1:]])

    def divmod(self, x: Int, y: Int) -> tuple[Int, Int]:
        b = self.b
        if y.low <= 0 <= y.high:
            self.stop_if(self.test(y, "==", 0), Status.RAISED)
        if x.low >= 0 and y.low >= 0:
            most = max(y.high - 1, 0)
            return Int(b.udiv(x.ir, y.ir), 0, x.high), Int(b.urem(x.ir, y.ir), 0, most)
        x = self.within(x, -MOST, MOST, Status.OVERFLOW)
        quotient, rest = b.sdiv(x.ir, y.ir), Int(b.srem(x.ir, y.ir))
        # The machine rounds towards zero, and Python rounds down.
        off = b.and_(self.test(rest, "!=", 0), self.test(Int(b.xor(rest.ir, y.ir)), "<", 0))
        size = max(-x.low, x.high)
        return (
            Int(b.sub(quotient, b.zext(off, I64)), -size, size),
            Int(b.select(off, b.add(rest.ir, y.ir), rest.ir), min(y.low, 0), max(y.high, 0)),
        )

    def power(self, x: Int, y: Int) -> Int:
        y = self.within(y, 0, 64, Status.OVERFLOW)
        if y.low == y.high:
            result = const(1)
            for _ in range(y.low):
                result = self.mul(result, x)
            return result
        product, left = self.slot(I64(1)), self.slot(y.ir)
        with self.loop() as end:
            self.jump_if(self.test(Int(self.b.load(left)), "==", 0), end)
            self.b.store(self.mul(Int(self.b.load(product)), x).ir, product)
            self.b.store(self.b.sub(self.b.load(left), I64(1)), left)
        return Int(self.b.load(product), 0 if x.low >= 0 else LEAST)

    def shift_left(self, x: Int, y: Int) -> Int:
        y = self.within(self.within(y, 0, MOST, Status.RAISED), 0, 62, Status.OVERFLOW)
        return self.mul(x, Int(self.b.shl(I64(1), y.ir), 1 << y.low, 1 << y.high))

    def shift_right(self, x: Int, y: Int) -> Int:
        y = self.least(self.within(y, 0, MOST, Status.RAISED), const(63))
        return Int(self.b.ashr(x.ir, y.ir), min(x.low, 0), max(x.high, 0))

    def bitwise(self, name: str, x: Int, y: Int) -> Int:
        bits = max(end.bit_length() if end >= 0 else (~end).bit_length() for end in x[1:] + y[1:])
        low = 0 if min(x.low, y.low) >= 0 else -(1 << bits)
        return Int(getattr(self.b, name)(x.ir, y.ir), low, (1 << bits) - 1)

    def _better(self, operator: str, end: Callable[[int, int], int], x: Int, y: Int) -> Int:
        picked = self.b.select(self.test(x, operator, y), x.ir, y.ir)
        return Int(picked, end(x.low, y.low), end(x.high, y.high))

    def least(self, x: Int, y: Int) -> Int:
        return self._better("<", min, x, y)

    def greatest(self, x: Int, y: Int) -> Int:
        return self._better(">", max, x, y)

    def absolute(self, x: Int) -> Int:
        size = self.greatest(x, self.sub(const(0), x))
        return size._replace(low=max(size.low, 0))

    def isqrt(self, x: Int, most: int = 2**52) -> Int:
        """Below 2**52, a correctly rounded square root never crosses an integer."""
        x = self.within(self.within(x, 0, MOST, Status.RAISED), 0, most, Status.OVERFLOW)
        root = self.call("llvm.sqrt.f64", ir.DoubleType(), self.b.sitofp(x.ir, ir.DoubleType()))
        return Int(self.b.fptosi(root, I64), 0, int(x.high**0.5) + 1)

    def gcd(self, x: Int, y: Int) -> Int:
        x, y = self.absolute(x), self.absolute(y)
        first, second = self.slot(x.ir), self.slot(y.ir)
        with self.loop() as end:
            divisor = self.b.load(second)
            self.jump_if(self.test(Int(divisor), "==", 0), end)
            self.b.store(self.b.urem(self.b.load(first), divisor), second)
            self.b.store(divisor, first)
        return Int(self.b.load(first), 0, max(x.high, y.high))

    def bit_length(self, x: Int) -> Int:
        zeros = self.b.ctlz(self.absolute(x).ir, ir.IntType(1)(0))
        return Int(self.b.sub(I64(64), zeros), 0, 63)

    def bit_count(self, x: Int) -> Int:
        return Int(self.b.ctpop(self.absolute(x).ir), 0, 63)
