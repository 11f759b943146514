"""Each problem's test data, from tests/course/problems/contests/ID.py. Such a file defines:

WORDS            the output for a win and for a loss of the first player, and perhaps for a draw
by_the_rule      instead of WORDS: a function from the starting position to the output
by_the_case      instead of both: a function from the case to the output, by searching the game
within_limits    a function that is true for the cases that the statement allows
within_total     optional: a function that is true for a list of cases that one input may hold
SOLUTION         a learner's Python source, which follows PRELUDE. It shares no code with the
                 course, and fills a table from the rules wherever one fits.
SLIPS            pairs of a text in SOLUTION and a mistaken text, which the judge must catch
PAST_THE_LIMITS  optional: more cases on which the solver must agree with the rule
IS_INFERRED      optional: true if the statement must say that it is partly inferred
"""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

FOLDER = Path(__file__).parents[1] / "course" / "problems" / "contests"
PRELUDE = """\
import sys
from functools import cache, reduce
from operator import xor
words = sys.stdin.read().split()[::-1]
def num(): return int(words.pop())
def nums(): return [num() for _ in range(num())]
"""


@cache
def data_of(id):
    defaults = {"by_the_rule": None, "by_the_case": None, "within_total": None}
    defaults |= {"PAST_THE_LIMITS": [], "IS_INFERRED": False}
    return SimpleNamespace(**defaults | runpy.run_path(str(FOLDER / f"{id}.py")))
