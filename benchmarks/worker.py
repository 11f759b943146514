"""One measurement, in a fresh process: `worker.py ENGINE WORKLOAD SIZE` prints it as JSON.

Importing and making the input are never timed. Compiling a user's rule always is.
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from itertools import product
from time import process_time
from typing import Any

import numpy as np
import psutil
import rules
from numpy.typing import NDArray

from gamelib import Game, games, period, retrograde
from gamelib.engine import compiled
from gamelib.engine.warm import warm, warm_search

Job = Callable[[], Any]
_CHUNK = 1009 * 256


def rule(workload: str, size: int) -> Job:
    game = _game(workload, size)
    if workload == "token":
        warm()
        rules.ROADS[:] = _roads(size)
    return lambda: game.grundy_table(*_axes(workload, size))


def mask(workload: str, size: int) -> Job:
    """Solve the position in which every bit is set."""
    warm()
    return _game(workload, size)(2**size - 1).grundy


def search(workload: str, size: int) -> Job:
    return _uncompiled(rule(workload, size))


def position(workload: str, size: int) -> Job:
    """Solve the table's last cell alone, from which play reaches all the others."""
    return _uncompiled(_game(workload, size)(*(end - 1 for end in _axes(workload, size))).grundy)


def cached(workload: str, size: int) -> Job:
    """Fill a table as one would without gamelib, by recursion under functools.cache."""
    options = getattr(rules, workload)

    @cache
    def one(n: int) -> int:
        return _mex({one(option) for option in options(n)})

    @cache
    def pair(state: tuple[int, int]) -> int:
        return _mex({pair(option) for option in options(*state)})

    @cache
    def splitting(n: int) -> int:
        return _mex({splitting(a) ^ splitting(b) for a, b in (s.given for s in options(n))})

    if len(_axes(workload, size)) == 2:
        return lambda: [pair(cell) for cell in product(range(size), repeat=2)]
    return lambda: list(map(splitting if workload == "grundy" else one, range(size)))


def cached_position(workload: str, size: int) -> Job:
    table = cached(workload, size)
    return lambda: table()[-1]  # from the last cell alone, the recursion would be too deep


def _mex(seen: set[int]) -> int:
    missing = 0
    while missing in seen:
        missing += 1
    return missing


def _game(workload: str, size: int) -> Game:
    function = getattr(rules, workload)
    return Game(function).with_settings(size=size) if function.__defaults__ else Game(function)


def _uncompiled(job: Job) -> Job:
    warm_search()
    return compiled.never()(job)


def _roads(size: int) -> list[list[int]]:
    """Build the graph of baseline.cpp's `token`."""
    roads: list[list[int]] = [[] for _ in range(size)]
    for v in range(size):
        ends = (((v * 7 + k) * 2654435761 >> 7) % v for k in range(v % 7))
        roads[v * 7919 % size] = [end * 7919 % size for end in ends]
    return roads


def catalogue(workload: str, size: int) -> Job:
    warm()
    if workload == "retrograde":
        graph = _graph(size)
        return lambda: retrograde(graph)
    game = {
        "sub134": games.subtraction({1, 3, 4}),
        "wythoff": games.wythoff,
        "officers": games.octal("0.6"),
        "grundy": games.grundys_game,
    }[workload]
    return lambda: game.grundy_table(*_axes(workload, size))


def proof(workload: str, size: int) -> Job:
    warm()
    return lambda: period(games.octal(workload), limit=size)


def peer(workload: str, size: int) -> Job:
    """ogdoad takes lists of successors, so for a table the rule's time is part of the job."""
    import ogdoad

    if workload == "retrograde":
        offsets, targets = (array.tolist() for array in _graph(size))
        successors = [targets[offsets[v] : offsets[v + 1]] for v in range(size)]
        return lambda: ogdoad.outcomes(successors)
    options = getattr(rules, workload)
    if workload == "wythoff":
        cells = list(product(range(size), repeat=2))
        return lambda: ogdoad.grundy_graph([[a * size + b for a, b in options(*c)] for c in cells])
    return lambda: ogdoad.grundy_graph([list(options(n)) for n in range(size)])


def _axes(workload: str, size: int) -> tuple[int, ...]:
    return (size, size) if workload in ("wythoff", "king") else (size,)


def _graph(size: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Build baseline.cpp's graph, in pieces so that building doesn't set the peak memory."""
    offsets = np.zeros(size + 1, np.int32)
    np.cumsum(np.arange(size, dtype=np.int32) % 5, dtype=np.int32, out=offsets[1:])
    targets = np.empty(offsets[-1], np.int32)
    for start in range(0, len(targets), _CHUNK):
        edges = np.arange(start, min(start + _CHUNK, len(targets)), dtype=np.int64)
        targets[start : start + _CHUNK] = (edges * 2654435761 >> 7) % size
    return offsets, targets


def _checksum(values: Any) -> int:
    flat = np.asarray(values).reshape(-1)
    weights = np.arange(_CHUNK, dtype=np.int64) % 1009 + 1
    chunks = (flat[start : start + _CHUNK] for start in range(0, len(flat), _CHUNK))
    return sum(int(chunk @ weights[: len(chunk)]) for chunk in chunks)


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _facts(engine: str, workload: str, result: Any) -> dict[str, Any]:
    if engine == "proof":
        return {"checksum": result and [result.preperiod, result.period, result.heaps]}
    if engine == "peer":
        if workload == "retrograde":
            result = [("Win" in name) - ("Loss" in name) for name in map(str, result)]
        return {"checksum": _checksum(result)}
    if workload == "retrograde":
        return {"checksum": _checksum(result.outcomes), "path": "tuned"}
    if engine in ("mask", "position", "cached", "cached_position"):
        return {"checksum": _checksum(result)}
    return {"checksum": _checksum(result.values), "path": result.path}


def main(engine: str, workload: str, size: int) -> None:
    engines = {
        make.__name__: make
        for make in (rule, mask, search, position, cached, cached_position, catalogue, proof, peer)
    }
    job = engines[engine](workload, size)
    start = process_time()
    result = job()
    seconds, peak = process_time() - start, _peak_bytes()
    costs = {"seconds": seconds, "peak": peak}
    print(json.dumps(costs | _facts(engine, workload, result)))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
