"""Exercises that are checked in the page. docs/writing-lessons.md says how to write one."""

from .checker import check

__all__ = ["check"]
