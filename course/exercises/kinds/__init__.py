"""The kinds of exercise. docs/writing-lessons.md shows one of each."""

from .base import Exercise
from .functions import Function, Move
from .rule import Rule
from .value import Value

__all__ = ["Exercise", "Function", "Move", "Rule", "Value"]
