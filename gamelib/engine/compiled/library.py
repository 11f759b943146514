"""What can be done with values: loops, indexing, membership, and the built-in functions."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

from ...split import Split, split
from ...text import N_
from .lookups import COLLECTIONS, MAPPINGS, Lookups
from .machine import I64, LEAST, Int, Machine, Status, const
from .values import (
    ITERATOR,
    LIST,
    TUPLE,
    Consumer,
    Indexed,
    Known,
    Row,
    Stream,
    Unsupported,
    Value,
    as_int,
    from_python,
    may_be,
)

ONLY_PYTHON = N_("`{code}` is a call that only Python can make")
_NOT_A_COLLECTION = N_("`{code}` is not a range or a collection of ints")
_UNORDERED = (set, frozenset, Split)


class Library:
    """Emits the operations on values into one program."""

    def __init__(self, machine: Machine, lookups: Lookups) -> None:
        self.m = machine
        self._lookups = lookups

    def each(self, value: Value, body: Consumer) -> None:
        """Emit a loop."""
        is_new_set = isinstance(value, Row | Stream) and may_be(value, set)
        if may_be(value, Split) or (is_new_set and not body.in_any_order):
            raise Unsupported(N_("`{code}` has an order that only Python knows"))
        if isinstance(value, Row):
            for item in value.items:
                body.take(item)
        elif isinstance(value, Stream):
            (self._checked(value) if body.may_leave else value).each(body)
        else:
            self._count_through(self._indexed(value), body)

    def kept(self, value: Value) -> Value:
        """Return a value that is to be used later, perhaps twice or not at all."""
        if may_be(value, Iterator):
            raise Unsupported(N_("`{code}` keeps an iterator for later"))
        return self._checked(value) if isinstance(value, Stream) else value

    def unpacked(self, value: Value, count: int) -> list[Value]:
        if isinstance(value, Row):
            if len(value.items) != count or may_be(value, *_UNORDERED):
                raise Unsupported(N_("`{code}` has the wrong number of values"))
            return list(value.items)
        items = self._indexed(value)
        if not items.count.low <= count <= items.count.high:
            raise Unsupported(N_("`{code}` has the wrong number of values"))
        self.m.within(items.count, count, count, Status.RAISED)
        return [items.item(const(place)) for place in range(count)]

    def truth(self, value: Value) -> Any:
        return self.m.test(value if isinstance(value, Int) else self._length(value), "!=", 0)

    def item(self, owner: Value, index: Int) -> Value:
        m = self.m
        if isinstance(owner, Known) and may_be(owner, *MAPPINGS):
            factory = getattr(owner.value, "default_factory", None)
            if factory in (list, tuple, set, int):
                return self._look_up(owner.value, index, factory())
            place = m.within(self._place(owner.value, index), 0, len(owner.value), Status.RAISED)
            return self._lookups.values(owner.value)(m, place)
        if may_be(owner, Iterator, *_UNORDERED):
            raise Unsupported(_NOT_A_COLLECTION)
        items = self._indexed(owner)
        place = m.choose(m.test(index, "<", 0), m.add(index, items.count), index)
        place = index if index.low >= 0 else place
        if place.low < 0 or place.high >= items.count.low:
            m.stop_if(m.b.icmp_unsigned(">=", place.ir, items.count.ir), Status.RAISED)
        return items.item(Int(place.ir, 0, max(items.count.high - 1, 0)))

    def contains(self, owner: Value, x: Int) -> Any:
        m = self.m
        if may_be(owner, bytes, bytearray, defaultdict):
            raise Unsupported(_NOT_A_COLLECTION)
        if isinstance(owner, Known) and may_be(owner, list, tuple, set, frozenset, dict):
            return m.test(self._place(owner.value, x), ">=", 0)
        if isinstance(owner, Known | Indexed) and (quick := self._indexed(owner).contains):
            return quick(x)
        return self.truth(self._any(owner, lambda item: m.test(as_int(item), "==", x)))

    def method(self, owner: Value, name: str, arguments: list[Value]) -> Value:
        match owner, name, arguments:
            case Int(), "bit_length" | "bit_count", []:
                return getattr(self.m, name)(owner)
            case Known(mapping), "get", [key, Known(default)] if type(mapping) is dict:
                return self._look_up(mapping, as_int(key), default)
            case Known(mapping), "get", [key, Int(_, low, high)] if type(mapping) is dict:
                if low == high:
                    return self._look_up(mapping, as_int(key), low)
        raise Unsupported(ONLY_PYTHON)

    @staticmethod
    def knows(function: Any) -> bool:
        return function is split or id(function) in _NAMES

    def call(self, function: Any, arguments: list[Value]) -> Value:
        """Emit a call of a built-in function, or of `split`."""
        m = self.m
        if function is split:
            return Row(tuple(arguments), frozenset({Split}))
        name = _NAMES[id(function)]
        match name, arguments:
            case "range", [_] | [_, _] | [_, _, _]:
                return self._range(*map(as_int, arguments))
            case "min" | "max" | "gcd", [_, _, *_]:
                fold = {"min": m.least, "max": m.greatest, "gcd": m.gcd}[name]
                return reduce(fold, map(as_int, arguments))
            case "min" | "max", [items]:
                return self._extreme(items, m.least if name == "min" else m.greatest)
            case "int", [x]:
                return as_int(x)
            case "bool", [x]:
                return m.flag(self.truth(x))
            case "abs" | "isqrt", [x]:
                return (m.absolute if name == "abs" else m.isqrt)(as_int(x))
            case "divmod", [x, y]:
                return Row(m.divmod(as_int(x), as_int(y)), TUPLE)
            case "pow", [x, y]:
                return m.power(as_int(x), as_int(y))
            case "len", [items]:
                return self._length(items)
            case "sum", [items]:
                return self._total(items, as_int)
            case "any", [items]:
                return self._any(items, self.truth)
            case "all", [items]:
                return m.sub(const(1), self._any(items, lambda x: m.b.not_(self.truth(x))))
            case "list", [items]:
                return Stream(lambda body: self.each(items, body), LIST, unchecked=True)
            case "enumerate", [items, *start] if len(start) < 2:
                first = as_int(start[0]) if start else const(0)
                return Stream(lambda body: self._enumerate(items, first, body), ITERATOR)
            case "reversed", [items] if not may_be(items, Iterator, *_UNORDERED):
                row = self._indexed(items)
                last = m.sub(row.count, const(1))
                return Indexed(row.count, lambda i: row.item(m.sub(last, i)), ITERATOR)
        raise Unsupported(ONLY_PYTHON)

    def _indexed(self, value: Value) -> Indexed:
        match value:
            case Indexed():
                return value
            case Known(range() as span):
                return self._range(
                    *(as_int(from_python(x)) for x in (span.start, span.stop, span.step))
                )
            case Known(items) if type(items) in (*COLLECTIONS, dict):
                fetch, kinds = self._lookups.items(items), frozenset({type(items)})
                return Indexed(const(len(items)), lambda place: fetch(self.m, place), kinds)
            case Row(items, kinds) if items and not may_be(value, *_UNORDERED):
                numbers = list(map(as_int, items))
                return Indexed(const(len(items)), lambda place: self.m.pick(numbers, place), kinds)
        raise Unsupported(_NOT_A_COLLECTION)

    def _count_through(self, items: Indexed, body: Consumer) -> None:
        m = self.m
        if items.count.high == 0:
            return
        if not body.may_leave:
            m.spend(items.count)
        counter = m.slot(I64(0))
        with m.loop() as end:
            place = Int(m.b.load(counter), 0, items.count.high - 1)
            m.jump_if(m.test(place, ">=", items.count), end)
            if body.may_leave:
                m.spend(const(1))
            body.take(items.item(place))
            m.b.store(m.add(place, const(1)).ir, counter)

    def _checked(self, stream: Stream) -> Stream:
        if stream.unchecked:
            stream.each(Consumer(lambda item: None, in_any_order=may_be(stream, set)))
        return replace(stream, unchecked=False)

    def _range(self, *arguments: Int) -> Indexed:
        m = self.m
        start, stop, step = (
            (const(0), *arguments, const(1)) if len(arguments) == 1 else (*arguments, const(1))[:3]
        )
        count = m.sub(stop, start)  # with this span inside 64 bits, no step along it can overflow
        if (step.low, step.high) != (1, 1):
            count = m.sub(const(0), m.divmod(m.sub(start, stop), step)[0])
        count = m.greatest(count, const(0))
        low = start.low if step.low > 0 else min(start.low, stop.low)
        high = max(start.low, stop.high - 1) if step.low > 0 else max(start.high, stop.high)

        def item(place: Int) -> Int:
            along = m.b.mul(place.ir, step.ir, flags=["nsw"])
            return Int(m.b.add(start.ir, along, flags=["nsw"]), low, high)

        def contains(x: Int) -> Any:
            place, rest = m.divmod(m.sub(x, start), step)
            return m.b.and_(m.test(rest, "==", 0), m.b.icmp_unsigned("<", place.ir, count.ir))

        return Indexed(count, item, frozenset({range}), contains)

    def _place(self, keys: Any, key: Int) -> Int:
        return self._lookups.places(keys)(self.m, key)

    def _look_up(self, mapping: dict[Any, Any], key: Int, default: Any) -> Value:
        place = self._place(mapping, key)
        place = self.m.choose(self.m.test(place, "<", 0), const(len(mapping)), place)
        return self._lookups.values(mapping, default)(self.m, place._replace(low=0))

    def _length(self, value: Value) -> Int:
        if may_be(value, Iterator):
            raise Unsupported(_NOT_A_COLLECTION)
        if isinstance(value, Known) and may_be(value, list, tuple, set, frozenset, dict):
            return const(len(value.value))
        if isinstance(value, Row | Stream):
            return self._total(value, lambda item: const(1))
        return self._indexed(value).count

    def _total(self, items: Value, worth: Callable[[Value], Int]) -> Int:
        m, total = self.m, self.m.slot(I64(0))

        def add(item: Value) -> None:
            m.b.store(m.add(Int(m.b.load(total)), worth(item)).ir, total)

        self.each(items, Consumer(add))
        return Int(m.b.load(total))

    def _any(self, items: Value, test: Callable[[Value], Any]) -> Int:
        m, found, end = self.m, self.m.slot(I64(1)), self.m.block()
        self.each(items, Consumer(lambda x: m.jump_if(test(x), end), True, may_be(items, set)))
        m.b.store(I64(0), found)
        m.enter(end)
        return Int(m.b.load(found), 0, 1)

    def _extreme(self, items: Value, better: Callable[[Int, Int], Int]) -> Int:
        m, best, count = self.m, self.m.slot(I64(LEAST)), self.m.slot(I64(0))

        def compare(item: Value) -> None:
            x, is_first = as_int(item), m.test(Int(m.b.load(count)), "==", 0)
            m.b.store(m.choose(is_first, x, better(x, Int(m.b.load(best)))).ir, best)
            m.b.store(I64(1), count)

        self.each(items, Consumer(compare, in_any_order=True))
        m.within(Int(m.b.load(count)), 1, 1, Status.RAISED)
        return Int(m.b.load(best))

    def _enumerate(self, items: Value, first: Int, body: Consumer) -> None:
        m, counter = self.m, self.m.slot(first.ir)

        def numbered(item: Value) -> None:
            place = Int(m.b.load(counter), first.low)
            m.b.store(m.add(place, const(1)).ir, counter)
            body.take(Row((place, self.kept(item)), TUPLE))

        self.each(items, Consumer(numbered, body.may_leave))


_BUILT_IN = (range, min, max, int, bool, abs, divmod, pow, len, sum, any, all, list, enumerate)
_NAMES = {id(f): f.__name__ for f in (*_BUILT_IN, reversed, math.gcd, math.isqrt)}
