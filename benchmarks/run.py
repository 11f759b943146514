"""Measure gamelib against C++, and print the Markdown tables of docs/performance.md.

The exit status is 1 if two programs disagree about an answer. A missed target is only marked.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from measure import COMPILER_FLAGS, HERE, Bench, Result

PAGE = HERE.parent / "docs" / "performance.md"
BEGIN, END = "<!-- figures -->\n", "<!-- end of figures -->\n"
TITLES = {
    "squares": "take a square",
    "lasker": "Lasker's Nim",
    "grundy": "Grundy's game",
    "wythoff": "Wythoff's game",
    "sub134": "take 1, 3 or 4",
    "officers": "Officers, 0.6",
    "king": "a king on a grid",
    "helper": "take a square, from a helper generator",
    "listed": "take an odious number, from a helper's list",
    "race": "count up by 1 to 100",
    "doubling": "count up by a square, or double",
    "sprint": "count up by 1, 3 or 4",
    "coins": "Kayles as a bitmask",
    "cram": "Cram as a bitmask, five wide",
    "token": "a token on a shuffled graph",
    "retrograde": "retrograde analysis",
}


class Section(NamedTuple):
    title: str
    columns: str
    measure: Callable[..., list[str]]
    rows: list[tuple[Any, ...]]


def against_tuned(bench: Bench, workload: str, size: int, engine: str, target: float) -> list[str]:
    cpp, ours = bench.race(["tuned", engine], workload, size)
    ratio = cpp.seconds / max(ours.seconds, 1e-4)
    speed = f"**{ratio:.2f}x**" if ratio < 10 else f"**{ratio:.0f}x**"
    goal = f"{target}x" + (" (missed)" if ratio < target else "") if target else ""
    cells = [_time(ours), _time(cpp), speed, goal, _memory(ours), _memory(cpp)]
    return _work(workload, size) + ([] if engine == "mask" else [ours.path]) + cells


def general_search(bench: Bench, workload: str, size: int, engine: str) -> list[str]:
    is_table = engine == "search"
    ours, plain = bench.race([engine, "cached" if is_table else "cached_position"], workload, size)
    ratio = ours.seconds / plain.seconds
    return [
        *_work(workload, size),
        "table" if is_table else "last cell",
        _time(ours),
        _time(plain),
        f"**{ratio:.2f}**" + (" (missed)" if ratio > 1.5 else ""),
        _memory(ours),
        _memory(plain),
    ]


def long_table(bench: Bench, workload: str, size: int) -> list[str]:
    (ours,) = bench.race(["catalogue"], workload, size)
    return [*_work(workload, size), _time(ours), _memory(ours)]


def proof(bench: Bench, code: str, preperiod: int, period: int) -> list[str]:
    (ours,) = bench.race(["proof"], code, 5_000_000, once=True)
    found = ours.checksum or [0, 0, 0]
    if found[:2] != [preperiod, period]:
        bench.faults.append(f"{code}: found {found[:2]}, not the published {[preperiod, period]}")
    return [code, *(f"{number:,}" for number in found), _time(ours), _memory(ours)]


def others(bench: Bench, workload: str, size: int, engine: str) -> list[str]:
    has_peer = bench.has_peer and workload in ("squares", "wythoff", "sub134", "retrograde")
    engines = [engine, "set", *["peer"] * has_peer]
    ours, cpp, *peer = bench.race(engines, workload, size, once=True)
    cells = [ours.path, _time(ours), "" if workload == "retrograde" else _time(cpp), _memory(ours)]
    return _work(workload, size) + cells + ([_time(*peer), _memory(*peer)] if peer else ["", ""])


_RACE = "game | size | path | gamelib | tuned C++ | speed | target | memory | C++ memory"
SECTIONS = {
    "rules": Section(
        "A rule of your own, compiling included",
        _RACE,
        against_tuned,
        [
            ("squares", 2_000_000, "rule", 0.5),
            ("lasker", 60_000, "rule", 0.5),
            ("grundy", 120_000, "rule", 0.5),
            ("wythoff", 1_200, "rule", 0.5),
            ("helper", 10**6, "rule", 0.5),
            ("listed", 10**6, "rule", 0.5),
            ("race", 2_000_000, "rule", 0.5),
            ("doubling", 2_000_000, "rule", 0.5),
            ("sprint", 2_000_000, "rule", 0.5),
            ("token", 10**6, "rule", 0),
        ],
    ),
    "positions": Section(
        "One position of a rule of your own, compiling included",
        _RACE.replace("path | ", ""),
        against_tuned,
        [("coins", 20, "mask", 0.5), ("cram", 25, "mask", 0.5)],
    ),
    "catalogue": Section(
        "The catalogue, and `retrograde` on arrays",
        _RACE,
        against_tuned,
        [
            ("sub134", 50_000_000, "catalogue", 10),
            ("wythoff", 1_000, "catalogue", 30),
            ("officers", 100_000, "catalogue", 5),
            ("grundy", 100_000, "catalogue", 5),
            ("retrograde", 5_000_000, "catalogue", 0.8),
        ],
    ),
    "long": Section(
        "Unsolved games to 2^20 heaps",
        "game | size | gamelib | memory",
        long_table,
        [("officers", 2**20), ("grundy", 2**20)],
    ),
    "periods": Section(
        "Proved periods",
        "code | preperiod | period | heaps in the proof | gamelib | memory",
        proof,
        [
            ("0.16", 105351, 149459),
            ("0.56", 326640, 144),
            ("0.127", 46578, 4),
            ("0.376", 2268248, 4),
        ],
    ),
    "search": Section(
        "The general search, with compiling turned off",
        "game | size | question | gamelib | `functools.cache` | ratio | memory | its memory",
        general_search,
        [
            ("squares", 30_000, "search"),
            ("wythoff", 120, "search"),
            ("grundy", 2_500, "search"),
            ("sub134", 10**6, "search"),
            ("king", 1_000, "search"),
            ("king", 1_000, "position"),
        ],
    ),
    "others": Section(
        "Against `std::set` and ogdoad, at sizes that they can manage",
        "game | size | path | gamelib | C++ with `set` | memory | ogdoad | ogdoad's memory",
        others,
        [
            ("squares", 100_000, "rule"),
            ("lasker", 8_000, "rule"),
            ("wythoff", 250, "rule"),
            ("wythoff", 250, "catalogue"),
            ("sub134", 2_000_000, "catalogue"),
            ("officers", 20_000, "catalogue"),
            ("retrograde", 1_000_000, "catalogue"),
        ],
    ),
}


def _work(workload: str, size: int) -> list[str]:
    if workload in ("coins", "cram"):
        return [TITLES[workload], f"{size} bits"]
    square = workload in ("wythoff", "king")
    return [TITLES[workload], f"{size:,} x {size:,}" if square else f"{size:,}"]


def _time(result: Result) -> str:
    return f"{result.seconds:.2f} s" if result.seconds >= 0.1 else f"{result.seconds * 1e3:.1f} ms"


def _memory(result: Result) -> str:
    return "" if result.peak is None else f"{result.peak / 1e6:,.0f} MB"


def _machine(bench: Bench) -> str:
    processor = platform.processor() or platform.machine()
    if (info := Path("/proc/cpuinfo")).exists():
        lines = info.read_text(encoding="utf-8").splitlines()
        processor = next((x.split(": ")[1] for x in lines if x.startswith("model name")), processor)
    tools = [f"Python {platform.python_version()}"]
    tools += [
        f"{name} {version(name)}" for name in ["numba", "numpy", *["ogdoad"] * bench.has_peer]
    ]
    if bench.compiler:
        number = subprocess.check_output([bench.compiler, "-dumpversion"], encoding="utf-8").strip()
        tools.append(f"{Path(bench.compiler).name} {number} with `{' '.join(COMPILER_FLAGS)}`")
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}.\n{', '.join(tools)}.\n"


def report(bench: Bench, wanted: list[str]) -> str:
    tables = [_machine(bench)]
    for name, section in SECTIONS.items():
        rows = [row for row in section.rows if {name, row[0], f"{name}/{row[0]}"} & set(wanted)]
        if rows:
            lines = [section.columns, " | ".join(["---"] * (section.columns.count("|") + 1))]
            lines += [" | ".join(section.measure(bench, *row)) for row in rows]
            tables.append(f"### {section.title}\n\n" + "".join(f"| {line} |\n" for line in lines))
    return "\n".join(tables)


def main() -> int:
    rows = [(name, row[0]) for name, section in SECTIONS.items() for row in section.rows]
    known = {word for row in rows for word in (*row, "/".join(row))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "rows",
        nargs="*",
        help=f"a section ({', '.join(SECTIONS)}), a game ({', '.join(TITLES)}), or section/game",
    )
    parser.add_argument(
        "--repeat",
        type=int,
        default=2,
        help="keep the fastest of this many runs (four times as many for quick rows)",
    )
    parser.add_argument("--write", action="store_true", help="also update docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.rows) - known:
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    if options.repeat < 1:
        parser.error("--repeat must be at least 1")
    if options.write and options.rows:
        parser.error("--write needs a full run, so name no rows")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.repeat)
        text = report(bench, options.rows or list(SECTIONS))
    print(text)
    for fault in bench.faults:
        print(f"WRONG ANSWER: {fault}", file=sys.stderr)
    if options.write and not bench.faults:
        page = PAGE.read_text(encoding="utf-8")
        before, after = page[: page.index(BEGIN)], page[page.index(END) :]
        PAGE.write_text(f"{before}{BEGIN}{text}\n{after}", encoding="utf-8", newline="\n")
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
