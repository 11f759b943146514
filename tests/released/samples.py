"""One or more of every kind of result that can be pickled, made with public calls only.

A Problem and the live widgets hold local functions, so `pickle` refuses them.
"""

from math import gcd, isqrt

import numpy as np

import course
from course.exercises import kinds
from gamelib import (
    Game,
    Outcome,
    discover,
    games,
    grundy_table,
    limits,
    outcome_table,
    period,
    retrograde,
    split,
)

from . import user_code as user


def _games():
    """Yield each game with its name and a small state."""
    for name in ("nim", "lasker", "grundys_game"):
        yield name, getattr(games, name), (7,)
    for name in ("wythoff", "euclid"):
        yield name, getattr(games, name), (4, 6)
    yield "subtraction", games.subtraction({1, 3, 4}), (9,)
    yield "octal", games.octal("0.77"), (6,)
    yield "misere nim", games.nim.misere(), (1, 1, 2)
    yield "misere octal", games.octal("0.07").misere(), (6,)
    yield "decorated rule", user.take_away, (9,)
    yield "plain rule", Game(user.one_or_two), (8,)
    yield "settings", user.take_away.with_settings(most=4), (9,)
    yield "misere settings", user.take_away.with_settings(most=2).misere(), (8,)
    yield "ending", Game(user.two_or_three, ending=user.draw_at_one), (8,)
    yield "splits", user.kayles, (5,)
    yield "two parameters", user.rook, (2, 3)
    yield "any number of parameters", user.any_heaps, (1, 2, 2)
    yield "cycle", user.loop, ("e",)


def _tables():
    yield "searched", user.take_away.grundy_table(20)
    yield "searched outcomes", user.take_away.outcome_table(range(5, 40, 3))
    yield "compiled", user.rook.grundy_table(90, 90)
    yield "compiled outcomes", user.rook.outcome_table(90, 90)
    yield "tuned", games.octal("0.77").grundy_table(200)
    yield "tuned subtraction", games.subtraction({1, 3, 4}).outcome_table(60)
    yield "tuned on two axes", games.wythoff.outcome_table(12, 15)
    yield "misere", games.nim.misere().outcome_table(10)
    yield "draws", Game(user.two_or_three, ending=user.draw_at_one).outcome_table(15)
    yield "function", grundy_table(user.heap_beside_five, 12)
    yield "three axes", outcome_table(lambda a, b, c: games.nim(a, b, c), 3, 4, 5)
    yield "huge values", games.nim.grundy_table(range(10**30, 10**30 + 4))
    yield "empty", games.nim.grundy_table(0)


def _values(function, *axes):
    """Return a table whose Grundy values are the function's."""
    return grundy_table(lambda *index: games.nim(function(*index)), *axes)


def _wins(function, *axes):
    return outcome_table(lambda *index: games.nim(int(function(*index))), *axes)


def _prime_factors(n):
    p = next((p for p in range(2, isqrt(n) + 1) if n % p == 0), n)
    return 0 if n == 1 else 1 + _prime_factors(n // p)


def at_most_half(n):
    return n // 2 if n % 2 == 0 else at_most_half(n // 2)


def _multiply_to_reach(n):
    while n > 18:
        n = -(-n // 18)
    return n <= 9


def _tables_with_patterns():
    """Yield a table for each status of `discover`, and for each family of formulas."""
    yield "proved", games.subtraction({1, 3, 4}).grundy_table(60)
    yield "proved with a preperiod", games.octal("0.77").grundy_table(200)
    yield "none", games.grundys_game.grundy_table(100)
    yield "none on two axes", games.wythoff.grundy_table(12, 12)
    yield "too small", user.take_away.grundy_table(3)
    yield "counterexample", _values(lambda n: n % 3 if n < 70 else n * n % 11, 40)
    yield "period", user.take_away.outcome_table(40)
    yield "period with a slope", games.lasker.grundy_table(60)
    yield "axis with a step", user.take_away.grundy_table(range(5, 200, 3))
    yield "draws", Game(user.two_or_three, ending=user.draw_at_one).outcome_table(60)
    yield "digits", _values(lambda n: n & -n, range(1, 100))
    yield "recurrence", _values(at_most_half, 100)
    yield "intervals", _wins(_multiply_to_reach, range(2, 7000))
    yield "known set", _wins(lambda n: isqrt(n) ** 2 != n, 200)
    yield "factors", _values(_prime_factors, range(1, 200))
    yield "combination", user.rook.grundy_table(16, 16)
    yield "period in a combination", _values(lambda a, b: (0, 1, 0, 2, 3)[(a + b) % 5], 24, 24)
    yield "recurrence in a combination", _values(lambda a, b: at_most_half(a + b), 40, 40)
    yield "residues", _wins(lambda a, b: a % 2 or b % 2, 16, 16)
    yield "modulo", _wins(lambda a, b: a % (b + 1) != 0, 30, range(1, 20))
    yield "ratio", games.euclid.outcome_table(range(1, 30), range(1, 30))
    yield "Beatty pairs", games.wythoff.outcome_table(40, 40)
    yield "two heaps", _values(lambda a, b: (a % 3) ^ (b % 5), 30, 30)
    yield "automaton", _wins(lambda n: "101" in f"{n:b}", 600)
    yield "cases", _values(lambda a, b: gcd(a, b) if a % 2 else a + b, range(1, 30), range(1, 30))


def _raised(call):
    try:
        call()
    except Exception as error:
        return error
    raise AssertionError("The call should have failed.")


def _errors():
    yield "game", _raised(lambda: games.nim(1) + games.nim.misere()(1))
    yield "undefined", _raised(user.loop("d").grundy)
    yield "rule", _raised(user.broken(1).outcome)
    with limits(positions=100):
        limit = _raised(user.endless(0).outcome)
    yield "limit", limit
    yield "value", _raised(lambda: games.nim(-1))
    yield "type", _raised(lambda: games.nim("a"))
    yield "index", _raised(lambda: games.nim.grundy_table(3)[5])
    yield "problem", _raised(lambda: course.problem("none"))
    yield "input", _raised(lambda: course.problem("hdu1847").solve("x"))


_KIKI = "import sys\nfor n in sys.stdin.read().split():\n    print({})\n"
RIGHT_SOLUTION = _KIKI.format("'Kiki' if int(n) % 3 else 'Cici'")


def _judge_verdicts():
    def untouched(): ...

    for solution in (
        RIGHT_SOLUTION,
        _KIKI.format("'Kiki'"),
        _KIKI.format("1 // 0"),
        "while True:\n    pass\n",
        "#include <cstdio>\nint main() { return x; }\n",
        untouched,
    ):
        verdict = course.judge("hdu1847", solution)
        yield verdict.status, verdict


def _check_verdicts():
    def forever(n):
        while True:
            pass

    def forgets(n):
        print(n)

    for answer in (
        at_most_half,
        ...,
        forgets,
        lambda n: "0",
        lambda n: 0,
        lambda n: 1 // 0,
        forever,
    ):
        verdict = course.check("02-at-most-half", answer)
        yield verdict.status, verdict
    yield "unknown", course.check("none", 1)


def _exercises():
    called = {"cases": user.cases, "praise": "Good.", "seconds": 20.0}
    yield "Value", kinds.Value(id="my-losses", truth=user.losses, why=user.why)
    yield "Function", kinds.Function(id="my-wins", truth=user.wins, why=user.why, **called)
    yield "Move", kinds.Move(id="my-move", truth=user.winning_take, after=user.after_take, **called)
    yield "Rule", kinds.Rule(id="my-rule", truth=user.take_away, why=user.why, **called)


def results(problem_ids):
    """Yield the kind, the name and the object of each sample."""
    for name, game, state in _games():
        yield "game", name, (game, state)
        yield "position", name, game(*state)
        yield "explanation", name, game(*state).explain()
    for id in problem_ids:
        problem = course.problem(id)
        yield "problem_game", id, (problem.game, problem.position())
    for name, position in {
        "sum": games.nim(3, 4) + user.kayles(4) + games.wythoff(1, 2),
        "empty sum": games.nim(),
        "sum with infinite values": user.loop("e", "f", "d") + games.nim(1),
        "many parts": games.nim(*range(1, 4), *[1] * 15),
    }.items():
        yield "position", name, position
        yield "explanation", name, position.explain()
    yield "explanation", "many options", games.nim(40).explain()
    yield "outcomes", "all", list(Outcome)
    yield "split", "nested", split(1, split(2, 3), 3)
    yield "split", "empty", split()
    for name, table in _tables():
        yield "table", name, table
        yield "array", name, table.values
    yield "table_with_game", "proved", games.subtraction({1, 3, 4}).grundy_table(60)
    yield "table_with_game", "checked", games.lasker.grundy_table(60)
    yield "report", "agrees", games.nim.grundy_table(9).check(lambda n: n)
    yield "report", "fails", games.nim.grundy_table(9).check(lambda n: n % 4)
    yield "report", "fails on two axes", user.rook.outcome_table(4, 4).check(lambda a, b: a > b)
    graph = {"a": ["b"], "b": ["a", "c"], "c": [], "d": ["d"]}
    yield "analysis", "dict", (retrograde(graph), list(graph))
    yield "analysis", "arrays", (retrograde((np.array([0, 0, 1, 3]), [0, 1, 2])), [0, 1, 2])
    yield "period", "subtraction", period(games.subtraction({2, 4, 7}))
    yield "period", "octal", period(games.octal("0.77"))
    for name, table in _tables_with_patterns():
        yield "discovery", name, (discover(table), table.axes)
    for kind, made in {
        "error": _errors(),
        "judge_verdict": _judge_verdicts(),
        "check_verdict": _check_verdicts(),
        "exercise": _exercises(),
    }.items():
        for name, result in made:
            yield kind, name, result
    yield "contents", "all", course.contents()
    yield "picture", "position", course.draw(games.nim(3, 4))
    yield "picture", "table", course.draw(games.nim.grundy_table(5))
