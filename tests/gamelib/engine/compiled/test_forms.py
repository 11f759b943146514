"""What compiles gives what Python gives, and what doesn't says why."""

import linecache
import random
import subprocess
import sys

import pytest
from support.rule_texts import define

from gamelib import DRAW, LOSS, Game, RuleError, SearchLimit, limits
from gamelib.engine import compiled
from gamelib.engine.limits import progress
from gamelib.engine.search import graph, int_explorer
from gamelib.engine.tables import tabulate

pytest.importorskip("numba")


def both_ways(rule, *axes, kind="grundy"):
    """Return the table made with compiling on, after comparing it with Python's."""
    tables = []
    for threshold in (None, 0):
        with compiled.threshold(threshold):
            tables.append(getattr(Game(rule), f"{kind}_table")(*axes))
    assert tables[1].values.tolist() == tables[0].values.tolist()
    return tables[1]


@pytest.fixture
def no_search(monkeypatch):
    """Make it an error for a compiled table to fall back on the search, which is slower."""
    search = tabulate._search

    def only_in_python(*arguments):
        assert compiled.THRESHOLD.get() is None
        return search(*arguments)

    monkeypatch.setattr(tabulate, "_search", only_in_python)


@pytest.mark.parametrize(
    "source",
    [
        "def rule(n): return range(n)",
        "def rule(n, most=K): return [n - k for k in range(1, most + 1) if k <= n]",
        "def rule(n): return [n for n in range(n) if n % 2] if n > 2 else None",
        "def rule(n):\n for k in range(n - 1): yield split(k, n - 2 - k)",
        "def rule(n):\n if n: yield n * BIG // BIG - 1",  # overflows from n = 2
        "def rule(n):\n if n > 0: yield n - 3",  # leaves the table
        "def rule(n):\n if n == 7: yield 12\n elif n: yield n // 2",  # points upward once
        "def rule(n): return range(n) if n != 3 else [250, 256]",
        "def rule(n):\n x = 12 // n\n yield from range(1, n)",
        "def rule(n):\n if n < 260: yield from (n + 1, n + 4)",
        "def rule(n): return [n + 1, 2 * n + 1] if n < 200 else []",
    ],
)
@pytest.mark.parametrize("axis", [range(1, 258), range(257, 0, -3), range(20, 40)])
def test_any_axis_compiles(source, axis):
    assert both_ways(define(source + "\n"), axis).path == "compiled"


@pytest.mark.parametrize(
    "source",
    [
        "def less(n): return n - 1\ndef rule(n):\n if n: yield less(n)",
        "def roots(n): return range(1, math.isqrt(n) + 1)\n"
        "def rule(n):\n for k in roots(n): yield n - k * k",
        "def powers():\n k = 1\n while True:\n  yield k\n  k *= 2\n"
        "def rule(n):\n for k in powers():\n  if k > n: break\n  yield n - k",
        "def cuts(n):\n for k in range(n): yield split(k, n - 1 - k)\n"
        "def rule(n):\n yield from cuts(n)\n yield from cuts(n - 1)",
        "def prime(k): return k > 1 and all(k % d for d in range(2, int(k ** 0.5) + 1))\n"
        "def rule(n): return [n - k for k in range(n + 1) if prime(k)]",
        "def rule(n):\n moves = []\n"
        " for k in TAKES:\n  if k <= n: moves.append(n - k)\n return moves",
        "def divisors(n):\n found: list[int] = []\n"
        " for d in range(1, n):\n  if n % d == 0: found += [d]\n return found\n"
        "def rule(n):\n ds = divisors(n + 2)\n return {n - d for d in ds if d <= n}",
        "def digit_sum(n):\n total = 0\n while n:\n  n, last = divmod(n, 10)\n  total += last\n"
        " return total\nrule = lambda n: [n - digit_sum(n), n - 1] if n else []",
        "def rule(n):\n def fits(k): return k <= n\n return [n - k for k in SET if fits(k)]",
        "def only(test, items): return [k for k in items if test(k)]\n"
        "def odd(k): return k % 2\nrule = lambda n: only(odd, range(n))",
        "import functools\ndef take(most, n): return range(max(0, n - most), n)\n"
        "rule = functools.partial(take, 3)",
        "min = max\ndef rule(n):\n if n: yield min([0, n - 1])",
        "def rule(n):\n x = 0\n for k in [x + i for i in range(3)]:\n  x += 5\n  if k < n: yield k",
        "def rule(n):\n if n < 280:\n  for k in range(1, 30): yield n + k",
        "def rule(n):\n if n < 290:\n  for k in range(1, 30 + 2000 * (n == 289)): yield n + k",
        "def rule(n): return [2 * n + 1, n + 1] if n < 300 else []",
    ],
)
def test_these_fill_the_table_in_order(source, no_search):
    for kind in ("grundy", "outcome"):
        assert both_ways(define(source + "\n"), 300, kind=kind).path == "compiled"


def test_two_axes_in_any_direction(no_search):
    rule = define("rule = lambda a, b: [(a - i, b - j) for i, j in STEPS if a > -4 and b > -3]\n")
    assert both_ways(rule, range(-5, 20), range(-4, 9)).path == "compiled"
    rule = define("rule = lambda a, b: [(a + 1, b), (a, b - 2)] if a < 20 and b > 0 else []\n")
    assert both_ways(rule, 20, range(30, 0, -1)).path == "compiled"


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("def rule(n):\n if n: yield int(n / 2)", "`n / 2`"),
        ("def rule(n):\n if n > 250: yield (NUMPY + 50) // 2", "`NUMPY`"),
        ("def rule(n):\n if n >= 0: k = n\n if k: yield k - 1", "before it is assigned"),
        ("def rule(n):\n if n: yield n * BIG // BIG - 1", "64-bit"),
        ("def rule(n):\n global K\n if n > K: yield n - K", "`global K`"),
        ("exec('def rule(n): return range(n % 5)')", "source"),
        ("def rule(n): return sorted(range(n % 5))", "`sorted(range(n % 5))` is a call"),
        ("def rule(n): return [n - int(d) for d in str(n) if d != '0']", "`str(n)` is a call"),
        (
            "def f(n): return n and f(n // 9) + 1\nrule = lambda n: range(n and f(n) - 1)",
            "recursive",
        ),
        (
            "import functools\n@functools.cache\n"
            "def f(n): return n % 5\nrule = lambda n: range(f(n))",
            "`f(n)`",
        ),
        ("def rule(*heaps): return [(k,) for k in range(heaps[0] % 5)]", "variable number"),
        # Each of these would give a wrong answer if it were compiled naively.
        ("def rule(n):\n g = (k for k in range(n % 5))\n sum(g)\n yield from g", "iterator"),
        (
            "def rule(n):\n x = 0\n"
            " for k in (x + i for i in TAKES):\n  x += 1\n  if k < n: yield k",
            "changes later",
        ),
        ("def rule(n):\n x = 0\n def f(): return x\n x = 1\n if n: yield n - f()", "changes later"),
        ("def rule(n):\n for k in {n % 5, n % 3}:\n  if n > 9: yield k\n  break", "order"),
        (
            "def rule(n):\n x = 1\n for k in TAKES:\n  if x and n > k: yield n - k\n  x = []",
            "another kind",
        ),
        ("def rule(n):\n r = []\n for k in range(n % 5): r.append(len(r))\n return r", "r.append"),
        (
            "def rule(n): return [0] if n and DEFAULTS[9] == [] and 9 in DEFAULTS else []",
            "DEFAULTS",
        ),
    ],
)
def test_these_say_why_they_run_in_python(source, why):
    table = both_ways(define(source + "\n"), 1000)
    assert table.path == "search"
    assert why in table.why_not_compiled


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("def rule(n):\n if n: yield n - 1 + 0 * TAKES[n // 30]", r"IndexError at rule\(90\)"),
        ("def rule(n):\n if n: yield 0 * NEAR[n // 20]", r"KeyError at rule\(80\)"),
        ("def rule(n): return ROWS[3] if n == 70 else []", r"At rule\(70\) the rule returned"),
        (
            "def rule(n):\n for k in [1 // (n - 9 * i) for i in (99, 5)]: break\n yield from ()",
            r"rule\(45\)",
        ),
        ("def rule(n):\n unused = [1 // (n - 9 * i) for i in (99, 5)]\n return []", r"rule\(45\)"),
        (
            "def f(n):\n if n != 60: return 0\ndef rule(n):\n if n: yield f(n) + 0",
            r"TypeError at rule\(60\)",
        ),
        (
            "def rule(n):\n if n: yield min(k for k in range(abs(n - 50)))",
            r"ValueError at rule\(50\)",
        ),
        ("def rule(n):\n a, b = ROWS[n // 55]\n return []", r"ValueError at rule\(55\)"),
    ],
)
def test_an_error_in_the_rule_is_not_lost(source, error):
    for ask in (lambda g: g.grundy_table(100), lambda g: g(*range(100)).grundy()):
        with compiled.threshold(0), pytest.raises(RuleError, match=error):
            ask(Game(define(source + "\n")))


def test_cycles_endings_and_misere_play_are_searched_with_the_compiled_rule():
    rule = define("rule = lambda n: [n, n // 2] if n else []\n")
    table = both_ways(rule, 50, kind="outcome")
    assert (table.path, table.values[:4].tolist()) == ("compiled", [-1, 1, 0, 0])
    halving = Game(
        define("rule = lambda n: [n // 2] if n > 2 else []\n"), lambda n: [LOSS, DRAW][n % 2]
    )
    with compiled.threshold(0):
        table = halving.outcome_table(6)
        assert Game(rule).misere()(9).outcome() is DRAW
    assert (table.path, table.values.tolist()) == ("compiled", [-1, 0, -1, 0, 1, 1])


@pytest.mark.parametrize("container", [list, dict])
def test_a_token_on_a_shuffled_graph(container):
    rng = random.Random(3)
    names = rng.sample(range(3000), 3000)
    roads = {names[v]: [names[rng.randrange(v)] for _ in range(min(v, v % 5))] for v in range(3000)}
    roads = roads if container is dict else [roads[v] for v in range(3000)]
    assert both_ways(lambda town: roads[town], 3000).path == "compiled"


def test_an_edited_helper_or_lookup_is_noticed():
    rule = define("def most(): return TAKES[0]\nrule = lambda n: range(max(0, n - most()), n)\n")
    game, scope = Game(rule), rule.__globals__
    with compiled.threshold(0):
        values = [(game(11).grundy(), game.grundy_table(12)[11])]
        scope["TAKES"] = [3]
        values.append((game(11).grundy(), game.grundy_table(12)[11]))
        scope["most"] = define("def rule(): return 5\n")
        values.append((game(11).grundy(), game.grundy_table(12)[11]))
    assert values == [(1, 1), (3, 3), (5, 5)]


@pytest.mark.parametrize("line", [0, 1])
def test_source_edited_since_it_ran_is_not_trusted(line):
    rule = define("def most(): return 5\ndef rule(n): return range(n % (most() + 0 * 5))\n")
    lines = linecache.cache[rule.__code__.co_filename][2]
    lines[line] = lines[line].replace("5", "5 + 2")
    assert "changed" in both_ways(rule, 30).why_not_compiled


def test_only_large_tables_are_compiled():
    game = Game(lambda n: range(n))
    assert game.grundy_table(300).path == "search"
    large = game.grundy_table(66_000)
    assert (large.path, large[65_999], large.values.itemsize) == ("compiled", 65_999, 4)


def test_a_small_query_never_loads_the_compiler():
    script = (
        "import sys; from gamelib import Game\n"
        "game = Game(lambda n: range(n)); game(99).grundy(); game.misere().outcome_table(200)\n"
        "print('gamelib.engine.compiled.machine' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def coins(mask):
    """Kayles on a row of pins, one for each bit."""
    for i in range(mask.bit_length()):
        if mask >> i & 1:
            yield mask ^ 1 << i
            if mask >> i & 2:
                yield mask ^ 3 << i


def is_compiled(game):
    return game._solver.kept[0].grundy.graph.is_compiled


def test_a_large_search_switches_to_the_compiled_rule_and_back():
    game = Game(coins)
    assert (game(2**10 - 1).grundy(), is_compiled(game)) == (2, False)  # Kayles: OEIS A002186
    assert (game(2**18 - 1).grundy(), is_compiled(game)) == (3, True)
    assert game(2**18 - 1).best_move().grundy() == 0
    assert (game(2**15 - 1 << 70).grundy(), is_compiled(game)) == (7, False)
    assert game(2**18 - 1).grundy() == 3


def test_a_slow_rule_with_few_moves_is_compiled(monkeypatch):
    monkeypatch.setattr(graph, "_SLOW", -1)
    assert Game(coins).grundy_table(50).path == "compiled"


def test_a_state_with_more_options_than_a_slice_holds(monkeypatch):
    monkeypatch.setattr(int_explorer, "_SLICE_ENTRIES", 16)
    with compiled.threshold(0):
        assert Game(lambda n: range(n))(300).grundy() == 300


@pytest.mark.parametrize("limit", [{"positions": 3000}, {"moves": 5000}])
@pytest.mark.parametrize("rule", ["lambda n: [n - 1, n - 3]", "lambda n: range(10**9)"])
def test_a_runaway_gets_the_same_message(rule, limit):
    rule, messages = define(f"rule = {rule}\n"), set()
    for threshold in (None, 0, 1000):
        with limits(**limit), compiled.threshold(threshold), pytest.raises(SearchLimit) as caught:
            Game(rule)(5).grundy()
        messages.add(str(caught.value))
    assert len(messages) == 1


def test_the_budget_counts_each_part_of_a_split():
    rule = define("rule = lambda n: [split(n - 1, 0, 0), split(), n - 1] if n else []\n")
    with compiled.threshold(0):
        with limits(moves=500, positions=101):
            assert Game(rule)(100).grundy() == 2
        for limit in ({"moves": 499}, {"positions": 100}):
            with limits(**limit), pytest.raises(SearchLimit, match=next(iter(limit))):
                Game(rule)(100).grundy()


@pytest.mark.parametrize("ask", [lambda g: g.grundy_table(300), lambda g: g(299).outcome()])
def test_the_progress_bar_says_why_the_rule_runs_in_python(ask, monkeypatch, capsys):
    monkeypatch.setenv("GAMELIB_PROGRESS", "1")
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    with compiled.threshold(0):
        ask(Game(lambda n: sorted(range(n))))
    note = "(This runs in Python, because `sorted(range(n))` is a call that only Python can make.)"
    assert capsys.readouterr().err.count(note) == 1
