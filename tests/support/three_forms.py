"""Running a Discovery's Python and C++ sources beside its call."""

import os
import random
import re
import shutil
import subprocess

from gamelib import WIN, Outcome
from gamelib.patterns.frame import settings_of, with_flags

COMPILER = shutil.which("g++") or shutil.which("clang++")


def far_indexes(found, count=60):
    """Return indexes from the first to the last that a formula allows, awkward ones included."""
    formula, chance = found._formula, random.Random(5)
    limit = 10**formula.exponent
    if formula.exponent < 18:  # each costs a trial division
        count //= 10
    sizes = [limit - k for k in range(4)] + [2**k - d for k in (31, 32, 39, 53, 59) for d in (0, 1)]
    sizes += [3**25, 3**37, 10**9, 999_999_999**2, 679_891_637_638_612_258, 420_196_140_727_489_673]
    sizes += [chance.randrange(10 ** chance.randint(1, formula.exponent)) for _ in range(count)]
    columns = [
        [axis.index_at(axis.first + k) for k in range(80)]
        + [
            n
            for size in sizes
            if axis.start <= (n := size - (size - axis.origin) % axis.step) <= limit
        ]
        for axis in formula.frame
        if not axis.flag_size
    ]
    settings = settings_of(formula.frame)
    indexes = [(n,) for n in columns[0]] if len(columns) == 1 else _pairs(*columns, chance, count)
    whole = (with_flags(s, formula.frame, index) for index in indexes for s in settings)
    return list(filter(formula.covers, whole))


def _pairs(rows, others, chance, count):
    pairs = [(a, b) for a in rows[:8] + rows[80:96] for b in others[:8] + others[80:96]]
    pairs += [(chance.choice(rows), chance.choice(others)) for _ in range(count)]
    return pairs + [(a, a - k) for a in rows for k in range(3)]


def as_int(answer):
    """Return what `grundy` or `wins` should give for the call's answer."""
    return int(answer is WIN) if isinstance(answer, Outcome) else answer


def function_name(found):
    return "wins" if found._formula.kind == "outcome" else found._formula.kind


def run_python(found, indexes):
    namespace = {}
    exec(found.python(), namespace)
    return [namespace[function_name(found)](*index) for index in indexes]


def run_cpp(jobs, folder):
    """Compile many (Discovery, indexes) as one program that traps on overflow, and run it."""
    includes, spaces, calls = {"#include <cstdio>"}, [], []
    for number, (found, indexes) in enumerate(jobs):
        source = found.cpp()
        includes.update(re.findall("#include .*", source))
        spaces.append(f"namespace game{number} {{\n{re.sub('#include .*', '', source)}}}")
        names = "abcdef"[: len(indexes[0])]
        arguments, first = ", ".join(names), "".join(f"long long {n} = next(); " for n in names)
        call = f"show(game{number}::{function_name(found)}({arguments}));"
        calls.append(f"for (int i = 0; i < {len(indexes)}; i++) {{ {first}{call} }}")
    program = "\n".join([*sorted(includes), *spaces, _HARNESS, "int main() {", *calls, "}"])
    (folder / "all.cpp").write_text(program, encoding="utf-8")
    binary = folder / "all.exe"
    traps = ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"] * (os.name != "nt")
    subprocess.run([COMPILER, "-std=c++17", *traps, folder / "all.cpp", "-o", binary], check=True)
    given = " ".join(str(n) for _, indexes in jobs for index in indexes for n in index)
    done = subprocess.run([binary], input=given, capture_output=True, encoding="ascii", check=True)
    words = iter(map(int, done.stdout.split()))
    return [[(next(words) << 64) + next(words) for _ in indexes] for _, indexes in jobs]


_HARNESS = r"""
long long next() { long long n = 0; return scanf("%lld", &n) == 1 ? n : 0; }
void show(__int128 x) { printf("%lld %llu\n", (long long)(x >> 64), (unsigned long long)x); }
"""
