"""Describe the public names, signatures, attributes and commands, as plain data."""

import inspect
import io
import re
from contextlib import redirect_stdout, suppress
from importlib import import_module

import course
from course.cli import main
from gamelib import WIN, discover, games, period, retrograde

PACKAGES = ("gamelib", "gamelib.games", "course")
DOCUMENTED = {
    "course.exercises.kinds": ("Function", "Move", "Rule", "Value"),
    "course.exercises.reasons": ("why_grundy", "why_outcome"),
    "course.lab.hub": ("main",),
}
# Users are given these and never construct them.
_NOT_CONSTRUCTED = {"Discovery", "Outcome", "Position", "Table"}
_OPERATORS = ("__add__", "__bool__", "__call__", "__getitem__", "__iter__", "__len__", "__radd__")


def parameters(thing):
    """Return each parameter's name, kind and default, or None for what has no signature."""
    if not inspect.isroutine(thing) and not inspect.isclass(thing):
        return None
    if thing.__name__ in _NOT_CONSTRUCTED:
        return None
    with suppress(ValueError):  # raised for a built-in, such as an exception class
        return [
            [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
            for p in inspect.signature(thing).parameters.values()
        ]
    return None


def names():
    """Return the parameters of everything that can be imported, by "module:name"."""
    modules = {module: import_module(module).__all__ for module in PACKAGES} | DOCUMENTED
    return {
        f"{module}:{name}": parameters(getattr(import_module(module), name))
        for module, exported in modules.items()
        for name in exported
    }


def public_objects():
    """Return one object of each kind whose attributes are documented."""
    game = games.subtraction({1, 2})
    table = game.grundy_table(30)

    def untouched(): ...

    return {
        "game": game,
        "position": game(4),
        "outcome": WIN,
        "table": table,
        "report": table.check(lambda n: n % 3),
        "analysis": retrograde({0: [1]}),
        "period": period(game),
        "discovery": discover(table),
        "problem": course.problem("hdu1847"),
        "judge verdict": course.judge("hdu1847", untouched),
        "check verdict": course.check("02-at-most-half", ...),
    }


def attributes(result):
    """Return the parameters of each public attribute and operator of an object."""
    public = [name for name in dir(result) if not name.startswith("_") or name in _OPERATORS]
    methods = {name for name in public if inspect.isfunction(getattr(type(result), name, None))}
    return {name: parameters(getattr(result, name)) if name in methods else None for name in public}


def printed(*words):
    """Run the `course` command, and return what it prints."""
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    with redirect_stdout(output), suppress(SystemExit):  # --help exits
        assert main(words) == 0
    output.seek(0)
    return output.read()


def options(*command):
    """Return the options that a command's help lists."""
    return sorted(set(re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)", printed(*command, "--help"))))


def commands():
    return re.findall(r"(?m)^    ([a-z]+)\b", printed("--help"))
