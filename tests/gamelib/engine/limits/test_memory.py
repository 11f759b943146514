"""The memory check respects the limits of the process and of its container."""

import subprocess
import sys

import pytest

from gamelib import Game, SearchLimit, games
from gamelib.engine.limits import memory

MB = 10**6


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces these limits")
@pytest.mark.parametrize("kind", ["RLIMIT_DATA", "RLIMIT_AS"])
def test_the_limit_of_the_process(kind):
    script = f"""
import resource
from gamelib import Game
resource.setrlimit(resource.{kind}, (2 * 10**9, 2 * 10**9))
Game(lambda n: [n - 1] if n else []).grundy_table(3 * 10**9)
"""
    errors = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "SearchLimit: This needs about 3,000 MB" in errors


VERSION_2 = {
    "cgroup": "0::/class/ann\n",
    "class/ann/memory.max": "max\n",
    "class/ann/memory.current": "1\n",
    "class/memory.max": f"{500 * MB}\n",
    "class/memory.current": f"{450 * MB}\n",
    "class/memory.stat": f"anon 5\ninactive_file {40 * MB}\n",
}
# Inside a container, the path names a group on the host, and the container's own is at the top.
VERSION_1 = {
    "cgroup": "5:cpu,cpuacct:/docker/1f\n4:memory:/docker/1f\n",
    "memory/memory.limit_in_bytes": f"{500 * MB}\n",
    "memory/memory.usage_in_bytes": f"{450 * MB}\n",
    "memory/memory.stat": f"inactive_file 0\ntotal_inactive_file {40 * MB}\n",
}


@pytest.fixture(params=[VERSION_1, VERSION_2], ids=["cgroup 1", "cgroup 2"])
def small_container(request, tmp_path, monkeypatch):
    for name, text in request.param.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "cgroup")
    monkeypatch.setattr(memory, "_ALL_GROUPS", tmp_path)


def test_a_table_must_fit_the_container(small_container):
    with pytest.raises(SearchLimit, match="about 100 MB of memory, and 90 MB are free"):
        games.nim.outcome_table(100 * MB)


def test_a_search_stops_before_it_fills_the_container(small_container):
    with pytest.raises(SearchLimit, match="more memory than is free"):
        Game(lambda text: [text + "a"])("a" * 100_000).outcome()
