"""What the lessons call. Only the names in `__all__` are public; every submodule is private."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that the command line starts without numba or ipywidgets.
_MODULE_OF = {
    "Problem": "own.problem",
    "check": "exercises",
    "contents": "syllabus",
    "draw": "widgets",
    "explore": "widgets",
    "judge": "problems.judging.api",
    "language": "languages",
    "play": "widgets",
    "predict": "widgets",
    "problem": "problems",
    "step_through": "widgets",
    "vary": "widgets",
}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'course' has no attribute {name!r}")
    return getattr(import_module(f".{_MODULE_OF[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
