"""The benchmark runs, and notices a wrong answer. Nothing here is timed."""

import shutil
from importlib import import_module
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("g++") or shutil.which("clang++")), reason="needs a C++ compiler"
)


def test_small_rows_agree_with_the_cpp_baseline(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    pytest.importorskip("numba")
    measure = import_module("measure")
    bench = measure.Bench(tmp_path, repeat=1)
    bench.race(["tuned", "set", "catalogue", "search", "cached"], "wythoff", 30, once=True)
    bench.race(["tuned", "rule"], "lasker", 200, once=True)
    bench.race(["tuned", "catalogue"], "retrograde", 5000, once=True)
    for workload in ("helper", "listed", "race", "doubling", "sprint"):
        bench.race(["tuned", "rule"], workload, 130_000, once=True)
    bench.race(["tuned", "rule"], "token", 1000, once=True)
    bench.race(["tuned", "mask"], "coins", 11, once=True)
    bench.race(["tuned", "mask"], "cram", 15, once=True)
    bench.race(["position", "cached_position"], "grundy", 40, once=True)
    assert bench.faults == []

    monkeypatch.setattr(measure, "_run_baseline", lambda command: measure.Result(1, checksum=-1))
    bench.race(["tuned", "catalogue"], "sub134", 100, once=True)
    assert len(bench.faults) == 1
