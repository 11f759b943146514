"""Reading a function's code, together with that of the functions and comprehensions inside it."""

import dis
from collections.abc import Iterator
from types import CodeType


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def instructions_in(code: CodeType) -> list[dis.Instruction]:
    return [step for inner in codes_in(code) for step in dis.get_instructions(inner)]
