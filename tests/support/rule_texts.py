"""Rules given as text, and seeded random ones that use everything the compiler takes."""

import itertools
import linecache
import math
from collections import defaultdict

import numpy as np

from gamelib import split

CONSTANTS = {
    "K": 3,
    "BIG": 2**62,
    "TAKES": [1, 4, 2],
    "SET": {5, 2, 11},
    "STEPS": ((1, 2), (2, 1)),
    "NUMPY": np.uint8(200),
    "ROWS": [[3, 1], [], [4], (1, 5, 9), range(2, 6, 2)],
    "GRID": [[2, 7, 1], [8, 2, 8]],
    "NEAR": {3: 1, 0: -4, 1: 5, 2: True},
    "FAR": {10**12: 2, -5: 7, 1: 3, 2**62: 6},
    "LISTS": {0: [2, 3], 2: [], 5: [1]},
    "PAIRS": [[(1, 2)], [], [(3, 4), (5, 6)]],
}
_cells = itertools.count()


def define(source):
    """Define a rule as a notebook does: its source is only in linecache."""
    name = f"<cell {next(_cells)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    scope = {"split": split, "math": math, "__name__": "__main__", **CONSTANTS}
    scope["DEFAULTS"] = defaultdict(list, CONSTANTS["LISTS"])
    exec(compile(source, name, "exec"), scope)
    return scope["rule"]


# In these forms, {e} is an expression, {c} a collection and {n} an expression that may read `i`.
ARITHMETIC = [
    "({e} + {e})",
    "({e} - {e})",
    "({e} * {e})",
    "({e} // ({e} or 1))",
    "({e} % ({e} or -5))",
    "({e} & {e})",
    "({e} | {e})",
    "({e} ^ {e})",
    "({e} << {e} % 70)",
    "({e} >> abs({e}))",
    "({e} ** ({e} % 4))",
    "({e} ** 2)",
    "(-{e})",
    "(~+{e})",
    "(not {e})",
    "({e} and {e})",
    "({e} or {e})",
    "({e} < {e} <= {e})",
    "({e} == {e})",
    "({e} if {e} else {e})",
    "min({e}, {e})",
    "max({e}, {e}, {e})",
    "abs({e})",
    "math.isqrt(abs({e}))",
    "int(abs({e}) ** 0.5)",
    "math.gcd({e}, {e})",
    "({e}).bit_length()",
    "({e}).bit_count()",
    "({e} in SET)",
    "({e} not in (1, {e}))",
    "TAKES[{e} % 6 - 3]",
    "bool({e})",
    "({e} // {e})",
    "bin({e}).count('1')",
    "divmod({e}, {e} or 3)[{e} % 2]",
    "pow({e}, 2)",
    "GRID[{e} % 2][{e} % 5 - 2]",
    "NEAR[{e} % 4]",
    "FAR.get({e}, 9)",
    "NEAR.get({e}, 0)",
    "({e} in FAR)",
    "({e} in NEAR)",
    "len(ROWS[{e} % 5])",
    "({e} in range({e} % 5, 9, {e} % 3 - 4))",
    "({e} in {c})",
    "sum({c})",
    "max([{e}, {e}])",
    "any({n} for i in {c})",
    "all([{n} for i in {c}])",
    "len([i for i in {c} if {n}])",
    "min({n} for i in range(1, 3))",
    "(1 if ROWS[{e} % 5] else 2)",
]
COLLECTIONS = [
    "range({e} % 9)",
    "range({e} % 9 - 4, {e} % 9 - 4, -2)",
    "range({e} % 9 - 4, {e} % 9, 3)",
    "reversed(range(1, {e} % 9, 2))",
    "({e}, {e})",
    "TAKES",
    "SET",
    "ROWS[{e} % 5]",
    "reversed(GRID[{e} % 2])",
    "LISTS.get({e} % 6, ())",
    "DEFAULTS[{e} % 6]",
    "NEAR",
    "[{n} for i in range({e} % 4)]",
    "({n} for i in TAKES if {n})",
    "[i * j for i, j in PAIRS[{e} % 3]]",
    "list({c})",
    "(i + j for i, j in enumerate({c}, 1))",
    "(TAKES if {e} else range(2))",
]


class RuleWriter:
    """Writes a rule, and the helpers that it calls."""

    def __init__(self, rng):
        self.rng = rng
        self.arithmetic, self.collections = list(ARITHMETIC), list(COLLECTIONS)

    def fill(self, form, names, depth):
        for field, names_there in (("{e}", names), ("{n}", [*names, "i"])):
            while field in form:
                form = form.replace(field, self.expression(names_there, depth - 1), 1)
        return form.replace("{c}", self.collection(names, depth - 1)) if "{c}" in form else form

    def expression(self, names, depth):
        rng = self.rng
        if depth <= 0 or rng.random() < 0.15:
            atoms = ["K", "0", "1", "2", "7", "(-3)", "True", "63", "5", "4", "BIG", "(-BIG)"]
            return rng.choice(names if rng.random() < 0.6 else atoms)
        return self.fill(rng.choice(self.arithmetic), names, depth)

    def collection(self, names, depth):
        return self.fill(self.rng.choice(self.collections), names, depth) if depth > 0 else "TAKES"

    def block(self, names, depth, give, leave):
        """Return indented statements. `give(names)` makes one that produces something."""
        rng, lines = self.rng, []
        for _ in range(rng.randint(1, 2)):
            kind = rng.choice(["give", "give", "set"] + ["if", "for", "for", "while"] * depth)
            k = f"k{depth}"
            if kind == "give":
                lines.append(give(names))
            elif kind == "set":
                lines.append(f"x {rng.choice(['=', '+=', '^='])} {self.expression(names, 2)}")
            elif kind == "if":
                lines += [
                    f"if {self.expression(names, 2)}:",
                    *self.block(names, depth - 1, give, leave),
                ]
                lines += ["else:", *self.block(names, depth - 1, give, leave)]
            else:
                if kind == "for":
                    over = rng.choice([self.collection(names, 2)] * 9 + ["{8, 1, 16}"])
                    lines.append(f"for {k} in {over}:")
                else:
                    lines += [
                        f"{k} = {self.expression(names, 2)} % 6",
                        f"while {k} > 0:",
                        f"    {k} -= 1",
                    ]
                jump = rng.choice(["break", "continue", leave])
                lines += [f"    if {self.expression([k], 1)}: {jump}"] * rng.randint(0, 1)
                lines += self.block([*names, k], depth - 1, give, leave)
                lines += ["else:", f"    {give(names)}"] * (rng.random() < 0.2)
        return ["    " + line for line in lines]

    def helper(self, name):
        """Return a helper's lines, and use it in what is written later."""
        rng, names = self.rng, ["p", "q", "x"]
        start, give, leave, end, forms, call = rng.choice(
            [
                ("pass", "return {e}", "return p", "return x", self.arithmetic, "{}"),
                (
                    "pass",
                    "return {e}, q",
                    "return 0, 1",
                    "return x, p",
                    self.arithmetic,
                    "{}[{{e}} % 2]",
                ),
                ("pass", "yield {e}", "return", "yield from {c}", self.collections, "{}"),
                ("pass", "return [{e}, x]", "return []", "return {c}", self.collections, "{}"),
                ("r = []", "r.append({e})", "return r", "return r", self.collections, "{}"),
            ]
        )
        lines = [f"def {name}(p, q=2):", "    x = 1", f"    {start}"]
        lines += self.block(names, 1, lambda there: self.fill(give, there, 2), leave)
        lines.append("    " + self.fill(end, names, 2))
        arguments = rng.choice(["{e}", "{e}, {e}", "q={e}, p={e}"])
        forms += [call.format(f"{name}({arguments})")] * (len(forms) // 2)
        return lines

    def rule(self, state, option, splits):
        """Return the source of `rule`. `option` has the forms of one option."""
        rng = self.rng

        def give(names):
            one = self.fill(rng.choice(option), names, 3)
            forms = [f"yield {one}", f"yield from ({one} for x in {self.collection(names, 2)})"]
            if splits:
                parts = (self.fill(rng.choice(option), names, 2) for _ in range(rng.randint(0, 3)))
                forms.append(f"yield split({', '.join(parts)})")
            return rng.choice(forms)

        lines = [line for k in range(rng.randint(0, 2)) for line in self.helper(f"helper{k}")]
        lines += [f"def rule({', '.join(state)}):", f"    if 0 in ({', '.join(state)},): return"]
        lines += ["    x = 1", *self.block([*state, "x"], 2, give, "return"), "    yield from ()"]
        return "\n".join(lines) + "\n"
