"""What the prose and the predictions of lesson 14 say, where no cell shows it."""

import os
import subprocess
import sys

import pytest
from lessons.notebooks import LESSONS, ROOT, read, stated, tasks

from course import problem
from course.problems.contests import cses2207
from gamelib import WIN, games, period

kayles = games.octal("0.77")


def test_kayles():
    g = list(kayles.grundy_table(200))
    exceptions = [n for n in range(200) if g[n] != g[72 + n % 12]]
    assert kayles(8, 11).outcome() is WIN
    assert max(exceptions) == 70
    assert sum(n < 12 for n in exceptions) == 5
    proof = period(kayles)
    compared = range(proof.preperiod, proof.heaps - proof.period)
    assert len(compared) == stated(14, r"It takes (\d+) comparisons")
    assert all(g[167 - small] == g[155 - small] for small in range(1, 84))


def test_the_false_period_of_016():
    values = list(games.octal("0.16").grundy_table(range(2913, 2997)))
    assert values[:72] == values[:3] * 24
    assert values[72:75] != values[:3]


def test_the_codes_to_try():
    assert period(games.octal("0.07")).period == 34
    stuck = [code for code in ("0.07", "0.333", "0.6") if not games.octal(code)(1).moves()]
    assert stuck == ["0.07", "0.6"]
    assert period(games.octal("0.137"), 8000)
    assert period(games.octal("0.156"), 8000)
    assert period(games.octal("0.356"), 10_000) is None
    assert period(games.octal("0.356"), stated(14, r"0\.356 needs a limit of ([\d,]+\d)"))
    assert period(games.octal("0.007"), 10_000) is None


def test_the_number_of_splits():
    def splits(n):
        return (n - 1) // 2

    assert all(len(games.grundys_game(n).moves()) == splits(n) for n in range(1, 50))
    heaps = 2 ** stated(14, r"give each of them \$2\^\{(\d+)\}\$ heaps")
    billions = sum(map(splits, range(1, heaps))) // 10**9
    assert billions // 10 * 10 == stated(14, r"over (\d+) billion splits")


def test_the_long_period_that_the_text_quotes():
    pytest.importorskip("numba")
    found = period(games.octal("0.16"))
    assert found.period == stated(14, r"0\.16 has period ([\d,]+\d)")
    assert found.preperiod == stated(14, r"0\.16 has period .* from heap ([\d,]+\d)")


def test_the_solver_of_cses2207_knows_every_p_heap_that_it_accepts():
    pytest.importorskip("numba")
    losses = games.grundys_game.grundy_table(cses2207.CHECKED_TO + 1).losses()
    assert cses2207.losses() == set(losses)
    assert losses[-1] == stated(14, r"another P heap after ([\d,]+\d)")


def test_the_solver_of_cses2207_refuses_a_heap_that_was_not_computed():
    assert problem("cses2207").solve("1 1048575") == "first\n"
    with pytest.raises(ValueError, match="line 2: n must be at most 1048575"):
        problem("cses2207").solve("1\n1048576")


def test_the_lesson_runs_without_numba_and_matplotlib_and_says_so(tmp_path):
    (path,) = (path for path in LESSONS if path.name.startswith("14"))
    (last_rare,) = (task for task in tasks(path) if task.id == "14-last-rare")
    script = ['import sys; sys.modules["matplotlib"] = None']
    for cell in read(path).cells:
        if cell.cell_type == "code":
            script.append(cell.source)
            script += ["print(picture)"] if cell.source.endswith("\npicture") else []
    script += [last_rare.solution, 'assert check("14-last-rare", last_rare)', "print(found)"]
    (tmp_path / "lesson.py").write_text("\n".join(script), encoding="utf-8")
    search_path = os.pathsep.join(map(str, [ROOT, ROOT / "tests" / "support" / "numpy_alone"]))
    shown = subprocess.check_output(
        [sys.executable, "-X", "utf8", "lesson.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": search_path},
        encoding="utf-8",
        timeout=300,
    )
    assert shown.count("Without numba") == shown.count("Without matplotlib") == 2
    assert 'octal("0.156") has period 349' in shown
    assert "42 P heaps, the last at 1222" in shown
