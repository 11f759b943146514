"""Runs a Python solution in the judge's child process. It imports nothing of the course.

An exception is reported without paths or line markers, so that it reads the same everywhere.
"""

import pickle
import sys
import threading
from types import ModuleType
from typing import Any

_THREAD_STACK = 2**26


def run(job_path: str) -> None:
    """Run the job that `python.py` saved, and report its exceptions in a file beside it."""
    job = _load(job_path)
    sys.path[:0] = job["path"]
    sys.argv = ["solution.py"]
    module = sys.modules["__main__"] = ModuleType("__main__")
    try:
        if "function" in job:
            sys.setrecursionlimit(job["recursion_limit"])
            pickle.loads(job["function"])()
        else:
            module.__file__ = job["file"]
            exec(compile(job["source"], job["file"], "exec"), vars(module))
    except Exception as error:
        _report(error, job_path)
        sys.exit(1)


def _load(job_path: str) -> dict[str, Any]:
    with open(job_path, "rb") as file:
        return pickle.load(file)


def _report(error: BaseException | None, job_path: str) -> None:
    if isinstance(error, Exception):
        with open(job_path + ".traceback", "a", encoding="utf-8", errors="replace") as file:
            file.write(_describe(error, _load(job_path)) + "\n")


def _describe(error: Exception, job: dict[str, Any]) -> str:
    """Return the last few of the learner's own lines that led to `error`, and its message."""
    import traceback  # here, because most runs don't need it and it is slow to import

    steps: list[str] = []
    step_format = job["function_format" if "function" in job else "line_format"]
    for frame, number in traceback.walk_tb(error.__traceback__):
        lines = job["lines"].get(frame.f_code.co_filename, [])
        name = frame.f_code.co_name
        if 0 < number <= len(lines) and name not in ("<listcomp>", "<dictcomp>", "<setcomp>"):
            step = step_format.format(function=name, line=number, code=lines[number - 1].strip())
            if step not in steps[-3:]:
                steps.append(step)
    return "\n".join([*steps[-5:], f"{type(error).__name__}: {error}".removesuffix(": ")])


def _main(path: str) -> None:
    threading.excepthook = lambda failure: _report(failure.exc_value, path)
    # By default each thread would reserve as much as the main thread's very large stack.
    threading.stack_size(_THREAD_STACK)
    run(path)


if __name__ == "__main__":
    _main(sys.argv[1])
