"""Look inside a learner's function: is it still the starter, and where did it fail?"""

import dis
import inspect
import linecache
import traceback
from itertools import pairwise
from types import CodeType
from typing import Any

from gamelib.interface import instructions_in

# The instructions of a function that does nothing, apart from loading None.
_EMPTY_BODY = {"RESUME", "NOP", "RETURN_VALUE"}


def rule_of(answer: Any) -> Any:
    """Return the function behind a Game, and anything else as it is."""
    return getattr(answer, "rule", answer)


def _code(answer: Any) -> CodeType | None:
    return getattr(inspect.unwrap(rule_of(answer)), "__code__", None)


def is_empty(answer: Any) -> bool:
    """Is this `...` itself, or a function with only `...`, `pass` or a docstring for a body?"""
    if isinstance(answer, list | tuple | set):
        return any(item is ... for item in answer)
    if isinstance(answer, dict):
        return all(item is ... for item in answer.values()) and bool(answer)
    code = _code(answer)
    if code is None:
        return answer is ...
    return all(
        step.opname in _EMPTY_BODY or ("CONST" in step.opname and step.argval is None)
        for step in instructions_in(code)
    )


def has_blank(answer: Any) -> bool:
    """Does the answer still use `...` as a value, as in `return ...`?"""
    if isinstance(answer, dict):
        return any(item is ... for item in answer.values())
    code = _code(answer)
    return code is not None and any(_is_blank(step.argval) for step in instructions_in(code))


def _is_blank(constant: Any) -> bool:
    return constant is ... or (type(constant) is tuple and any(map(_is_blank, constant)))


def returns_a_value(answer: Any) -> bool:
    """Does the function have a `return` of anything but None?"""
    code = _code(answer)
    if code is None:
        return True
    for before, step in pairwise(dis.get_instructions(code)):
        if step.opname == "RETURN_CONST" and step.argval is not None:
            return True
        gives_none = (before.opname, before.argval) == ("LOAD_CONST", None)
        if step.opname == "RETURN_VALUE" and (step.is_jump_target or not gives_none):
            return True
    return False


def failing_line(error: BaseException, answer: Any) -> str:
    """Return the last line of the answer's own file or cell that ran before the error."""
    code, line = _code(answer), ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if code is not None and frame.f_code.co_filename == code.co_filename:
            line = linecache.getline(code.co_filename, number or 0).strip()
    return line[:200]
