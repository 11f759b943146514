"""A whole rule as code that hands each of its options to a program."""

import ast
from collections.abc import Callable
from types import FunctionType

from ...split import Split
from ...text import N_
from ..rule import GameRule
from .expressions import blaming
from .library import Library
from .lookups import Lookups
from .machine import Int, Machine
from .statements import inline
from .values import Consumer, Known, Row, Unsupported, Value, as_int, is_none, may_be

State = list[Int]  # one int for each of the rule's parameters


def emit_rule(
    machine: Machine,
    rule: GameRule,
    lookups: Lookups,
    state: State,
    on_option: Callable[[list[State], bool], None],
) -> None:
    """Emit the rule for one state. `on_option` gets an option's parts, and True for a split."""
    library = Library(machine, lookups)

    def as_state(value: Value) -> State:
        if len(state) == 1:
            return [as_int(value)]
        kinds = {type(value.value)} if isinstance(value, Known) else getattr(value, "kinds", None)
        if kinds != {tuple}:
            raise Unsupported(N_("`{code}` is not a tuple with an int for each parameter"))
        return [as_int(item) for item in library.unpacked(value, len(state))]

    def take(option: Value) -> None:
        parts = _parts_of(option)
        on_option([as_state(part) for part in parts], len(parts) != 1)

    def use_result(options: Value) -> None:
        if may_be(options, tuple, bytes, dict):  # Python reports that the rule returned one state
            raise Unsupported(N_("`{code}` is not a list of options"))
        if not is_none(options):
            library.each(options, Consumer(take, in_any_order=True))

    with blaming(ast.Name(rule.name)):
        if type(getattr(rule.function, "func", rule.function)) is not FunctionType:
            raise Unsupported(N_("the rule of `{code}` is not a plain function"))
        try:
            inline(library, (), rule.function, list(state), {}, use_result)
        except RecursionError:
            raise Unsupported(N_("the rule of `{code}` is nested too deeply")) from None


def _parts_of(option: Value) -> list[Value]:
    if isinstance(option, Row) and may_be(option, Split):
        return [part for item in option.items for part in _parts_of(item)]
    return [option]
