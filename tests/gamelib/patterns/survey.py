"""Run `discover` on every sample game, and test each formula past where it was checked.

python tests/gamelib/patterns/survey.py [GROUP ...]
"""

import sys
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import monotonic, process_time

sys.path.insert(0, str(Path(__file__).parents[2]))

from support import pattern_games
from support.three_forms import as_int, far_indexes

from gamelib import GameError, discover
from gamelib.engine.limits.meter import metered
from gamelib.function_tables import remade

GROUPS = ("REQUIRED", "ONE_HEAP", "TWO_HEAPS", "HELD_OUT", "NO_FORMULA")
MOVES = 5_000_000
SECONDS = 20


def is_wrong(found, table, truth):
    """Compare with a published formula up to 10^18, or else with a table twice as large."""
    if truth:
        return any(as_int(found(*index)) != truth(*index) for index in far_indexes(found))
    ends = found.checked_to if len(table.axes) == 2 else (found.checked_to,)
    axes = [range(axis.start, 2 * end) for axis, end in zip(table.axes, ends, strict=True)]
    with suppress(GameError), metered(MOVES, monotonic() + SECONDS):
        return not remade(table, *axes).check(found)
    return None


for group in sys.argv[1:] or GROUPS:
    cases, seconds, verdicts = getattr(pattern_games, group), [], []
    for name, case in cases.items():
        table, began = case.table(), process_time()
        found = discover(table)
        seconds.append(process_time() - began)
        if found.status != "none":
            verdicts.append(is_wrong(found, table, case.truth))
        print(f"  {seconds[-1]:4.1f} s  {name}: {found.sentence or 'none'}", flush=True)
    print(
        f"{group}: found {len(verdicts)} of {len(cases)}, {verdicts.count(True)} wrong, "
        f"{verdicts.count(None)} too slow to test further; "
        f"median {median(seconds):.1f} s, most {max(seconds):.1f} s",
        flush=True,
    )
