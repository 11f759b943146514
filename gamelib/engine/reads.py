"""Everything that a function reads: its code's globals, its closure, its defaults, and theirs."""

import builtins
import functools
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from .bytecode import instructions_in
from .states import ATOMS

COLLECTIONS = (tuple, list, set, frozenset, dict)
_LIBRARIES = sys.stdlib_module_names | {"gamelib", "numba", "numpy", "sympy"}
_ATTRIBUTE_STEPS = ("LOAD_ATTR", "LOAD_METHOD", "STORE_ATTR", "DELETE_ATTR")


class CodeFacts(NamedTuple):
    """What a function's code names, with that of the functions and comprehensions inside it."""

    global_names: tuple[str, ...]
    attributes: frozenset[str]
    operations: frozenset[str]  # the names of its bytecode instructions


@functools.lru_cache(maxsize=1024)
def facts_of(code: CodeType) -> CodeFacts:
    steps = instructions_in(code)
    return CodeFacts(
        tuple(dict.fromkeys(s.argval for s in steps if s.opname in ("LOAD_GLOBAL", "LOAD_NAME"))),
        frozenset(step.argval for step in steps if step.opname in _ATTRIBUTE_STEPS),
        frozenset(step.opname for step in steps),
    )


def is_users(module: str | None) -> bool:
    """Return whether a module may hold a user's own code, as no well-known library does."""
    return (module or "").partition(".")[0] not in _LIBRARIES


def walk(
    roots: Iterable[object], opens: Callable[[Any], bool]
) -> Iterator[tuple[Any, tuple[Any, ...] | None]]:
    """Yield each object that can be read from `roots`, with the values directly inside it.

    Atoms, such as ints, appear only as values inside something. A collection for which `opens` is
    false comes with None. Of a module or a user's object, only the attributes that some code names
    can be read, so it is yielded again whenever more of them are named.
    """
    waiting: deque[Any] = deque()
    seen: dict[int, object] = {}
    named: set[str] = set()
    owners: list[tuple[Any, set[str]]] = []  # each with the attributes that were already read

    def opened(thing: Any, inside: tuple[Any, ...]) -> tuple[Any, tuple[Any, ...]]:
        if not ATOMS.issuperset(map(type, inside)):
            waiting.extend(value for value in inside if type(value) not in ATOMS)
        return thing, inside

    yield opened((), tuple(roots))
    while waiting:
        thing = waiting.popleft()
        if id(thing) not in seen:
            seen[id(thing)] = thing
            if isinstance(thing, COLLECTIONS) and not opens(thing):
                yield thing, None
            else:
                yield opened(thing, tuple(_inside(thing, named)))
            if _has_attributes(thing):
                owners.append((thing, set()))
        if not waiting:
            for owner, done in owners:
                if names := sorted(named - done):
                    done.update(names)
                    yield opened(owner, tuple(_attributes(owner, names)))


def _inside(thing: Any, named: set[str]) -> Iterable[Any]:
    """Return what `thing` holds, but no attributes. Add those that its code names to `named`."""
    if isinstance(thing, dict):
        return (*thing, *thing.values())
    if isinstance(thing, COLLECTIONS):
        return thing
    if isinstance(thing, CodeType):
        return thing.co_consts
    if isinstance(thing, FunctionType):
        return _read_by(thing, named)
    if isinstance(thing, functools.partial):
        return thing.func, thing.args, thing.keywords
    if isinstance(thing, MethodType):
        return thing.__func__, thing.__self__
    if hasattr(type(thing), "cache_info"):  # a function under functools.cache
        return (thing.__wrapped__,)
    if type(thing).__module__.startswith("gamelib.") and hasattr(
        thing, "_functions"
    ):  # one of gamelib's games
        return thing._functions()
    return ()


def _read_by(function: FunctionType, named: set[str]) -> Iterator[Any]:
    yield from (function.__defaults__, function.__kwdefaults__)
    for cell in function.__closure__ or ():
        value = ...  # stands for a variable that is not yet assigned
        with suppress(ValueError):
            value = cell.cell_contents
        yield value
    if is_users(function.__globals__.get("__name__")):
        yield function.__code__
        facts, scope = facts_of(function.__code__), function.__globals__
        named |= facts.attributes
        for name in facts.global_names:
            yield scope.get(name, getattr(builtins, name, ...))


def _has_attributes(thing: object) -> bool:
    kind = thing if isinstance(thing, type) else type(thing)
    return kind in (ModuleType, SimpleNamespace) or is_users(kind.__module__)


def _attributes(owner: Any, names: list[str]) -> Iterator[Any]:
    """Yield the attributes that are stored on an object or its classes. No code is run."""
    classes = (owner if isinstance(owner, type) else type(owner)).__mro__
    stores = [getattr(owner, "__dict__", {}), *(vars(c) for c in classes if is_users(c.__module__))]
    return (store[name] for name in names for store in stores if name in store)
