"""The path under which stored pickles of a Discovery name these two classes."""

from .checking.comparison import Break, Failure

__all__ = ["Break", "Failure"]
