"""For each kind of result, a function that uses it and returns plain data, with no wording in it.

`pin.py` stores that data beside each pickle, and the test expects the same from the loaded copy.
"""

import builtins
import re
import zlib
from itertools import product

import numpy as np
from matplotlib.figure import Figure

import course
import gamelib
from course.exercises.checker import grade
from gamelib import GameError, UndefinedGrundy, discover, games


def _draws(result):
    assert repr(result).strip() and " object at 0x" not in repr(result)
    assert re.search(r"<\w+", result._repr_html_())


def _states(position):
    return [repr(part.state) for part in position.parts]


def _digest(values):
    return zlib.crc32(repr(values).encode())


def position(position):
    _draws(position)
    _draws(position.explain())
    assert position in {position}
    try:
        value = position.grundy()
    except UndefinedGrundy:
        value = None
    return {
        "states": _states(position),
        "outcome": position.outcome().name,
        "grundy": value,
        "moves": _digest([_states(move) for move in position.moves()]),
        "winning moves": len(position.winning_moves()),
    }


def game(sample):
    game, state = sample
    assert callable(game.rule)
    return {"name": game.name, **position(game(*state))}


def problem_game(sample):
    game, start = sample
    _draws(start)
    assert course.draw(start)._repr_html_()
    return {"name": game.name, "states": _states(start), "outcome": start.outcome().name}


def explanation(explanation):
    _draws(explanation)
    return sorted(set(re.findall(r"\d+|∞", repr(explanation))))


def outcomes(outcomes):
    return [outcome is getattr(gamelib, outcome.name) for outcome in outcomes]


def split(option):
    assert option in {gamelib.split(*reversed(option.parts))}
    return {"parts": option.parts, "grundy": games.nim(option).grundy()}


def table(table):
    _draws(table)
    assert not table.values.flags.writeable
    assert table.check(lambda *index: table[index])
    if len(table) and len(table.axes) <= 2 and table.values.dtype != object:
        assert table.plot(Figure().add_subplot()).has_data()
    return {
        "kind": table.kind,
        "axes": repr(table.axes),
        "names": table.names,
        "path": table.path,
        "says why not compiled": bool(table.why_not_compiled),
        "cells": _digest(list(table)),
        "losses": _digest(table.losses()),
        "values": array(table.values),
    }


def table_with_game(table):
    found = discover(table)
    return {"status": found.status, "far value": found(10**15 + 3)}


def array(values):
    return {
        "shape": values.shape,
        "items": _digest(values.tolist()),
        "arithmetic does not wrap": _digest(np.asarray(values * 100 * 100).tolist()),
    }


def report(report):
    _draws(report)
    return {"agrees": bool(report), "counterexample": report.counterexample}


def analysis(sample):
    analysis, nodes = sample
    assert str(len(nodes)) in repr(analysis)
    return {
        "outcomes": analysis.outcomes.tolist(),
        "nodes": [(analysis.outcome(node).name, analysis.remoteness(node)) for node in nodes],
    }


def period(period):
    _draws(period)
    assert period.reason
    return period.preperiod, period.period, period.heaps


def discovery(sample):
    found, axes = sample
    _draws(found)
    assert found.reason
    facts = {name: getattr(found, name) for name in ("status", "checked_to", "counterexample")}
    if found.status == "none":
        assert found.sentence is found.formula is None
        try:
            found.python()
        except GameError:
            return facts
        raise AssertionError("There is no formula to give.")
    assert found.sentence and found.formula
    steps = (0, 1, 2, 7, 30, 1001, 10**9 + 6)
    indexes = list(product(*([axis.start + axis.step * k for k in steps] for axis in axes)))
    source = {}
    exec(found.python(), source)
    name = "grundy" if "grundy" in source else "wins"
    assert re.search(rf"\b{name}\(long long \w+", found.cpp())
    return facts | {
        "values": " ".join(str(found(*index)) for index in indexes),
        "python": " ".join(str(int(source[name](*index))) for index in indexes),
    }


def error(error):
    assert str(error)
    classes = [*vars(builtins).items(), *((n, getattr(gamelib, n)) for n in gamelib.__all__)]
    return sorted(n for n, kind in classes if isinstance(kind, type) and isinstance(error, kind))


def judge_verdict(verdict):
    _draws(verdict)
    assert all(text.strip() in repr(verdict) for text in verdict.expected.splitlines()[:1])
    return verdict.status, bool(verdict), verdict.input, verdict.expected, verdict.actual


def check_verdict(verdict):
    _draws(verdict)
    return verdict.status, bool(verdict)


def exercise(exercise):
    right = exercise.truth if hasattr(exercise, "cases") else exercise.truth()
    wrong = {
        "my-losses": {0, 4},
        "my-wins": lambda n: True,
        "my-move": lambda n: 1,
        "my-rule": lambda n: range(n),
    }[exercise.id]
    statuses = [grade(exercise, answer).status for answer in (right, wrong)]
    return exercise.id, exercise.praise, exercise.seconds, statuses


def contents(contents):
    _draws(contents)
    return ["hdu1847" in repr(contents), "03-nim.ipynb" in contents._repr_html_()]


def picture(picture):
    _draws(picture)
    return "<img" in picture._repr_html_()
