"""Gems Fight!: a game with a score, solved over subsets.

`bags` is written as `[[1, 1, 2], [2]]`. The state is `(unused, lead)`: a tuple of bag numbers,
counted from 0, and the mover's lead. A move is a whole turn, the outcome says who finishes ahead,
and there are no Grundy values. The solver takes 24 bags, if 2^bags × the colours that can fuse is
at most 2^30. Python is tested on 13 bags, and C++ on 21.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, pairwise, permutations
from random import Random

import numpy as np

from gamelib import DRAW, LOSS, WIN, Game, Outcome, Position
from gamelib.interface import N_, gettext, kernel, listed, ngettext

from ..errors import InputError
from ..formats.framing import UntilZeros
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, one_line

Bags = tuple[tuple[int, ...], ...]
State = tuple[tuple[int, ...], int]

MOST_BAGS = 24
MOST_WORK = 2**30  # subsets of bags, times colours
_LOW_BAGS = 6  # the first bags, whose subsets are the columns of the solver's arrays

STATEMENT = Statement(
    story=N_(
        "Alice and Bob have B bags of coloured gems, whose contents both know, and one empty "
        "pot. A move empties an unused bag into the pot. Whenever the pot holds S gems of one "
        "colour, they fuse into a stone, which the mover keeps; one bag may make several "
        "stones. A player who makes a stone moves again, and otherwise the turn passes.\n\n"
        "Alice starts, and play ends when no bag is left. Each player wants to finish as far "
        "ahead as possible."
    ),
    case=N_(
        "A case is a line `G B S` (0 ≤ G ≤ 8, 0 ≤ B ≤ 21, 1 ≤ S ≤ 19), then a line for each "
        "bag: its number of gems, from 1 to 10, and their colours, each from 1 to G. A blank "
        "line follows each case."
    ),
    output=N_("For each case, Alice's stones minus Bob's, which may be negative."),
    example=[(2, ((1,), (1,))), (3, ((1, 1, 1, 2), (2, 2), (1, 2), (1, 1)))],
    caveat=N_("The lower limit on S is ours."),
)
_BAGS = ((1, 1), (1, 2), (2, 2, 3), (1, 3), (3, 3, 2), (1,))


def stones(unused: tuple[int, ...], s: int, bags: Bags) -> int:
    """Return how many stones have been made when only the `unused` bags are left."""
    pot = [gem for number, bag in enumerate(bags) if number not in unused for gem in bag]
    return sum(pot.count(colour) // s for colour in set(pot))


def turns(unused: tuple[int, ...], lead: int, s: int = 3, bags: Bags = _BAGS) -> Iterator[State]:
    """A move is a whole turn: bags that score, then one that doesn't, if any is left."""
    before = stones(unused, s, bags)
    for bag in unused:
        rest = tuple(other for other in unused if other != bag)
        gain = stones(rest, s, bags) - before
        if gain and rest:
            yield from turns(rest, lead + gain, s, bags)
        else:
            yield rest, -(lead + gain)


def ahead(unused: tuple[int, ...], lead: int) -> Outcome:
    return WIN if lead > 0 else LOSS if lead < 0 else DRAW


gems = Game(turns, ending=ahead)


def start(s: int, bags: Bags) -> Position:
    return gems.with_settings(s=s, bags=bags)(tuple(range(len(bags))), 0)


def tell(unused: tuple[int, ...], left: tuple[int, ...], s: int, bags: Bags) -> str:
    """Describe a turn that leaves the bags `left`, in an order that the rules allow."""

    def is_one_turn(order: tuple[int, ...]) -> bool:
        made = [stones(left + order[done:], s, bags) for done in range(len(order) + 1)]
        *scores, last_scores = (before < after for before, after in pairwise(made))
        return all(scores) and not (last_scores and left)

    order = next(filter(is_one_turn, permutations(bag for bag in unused if bag not in left)))
    return ngettext(
        "empty bag {bags}, counting the bags from 0",
        "empty bags {bags} in that order, counting the bags from 0",
        len(order),
    ).format(bags=listed(order))


@kernel
def _count_stones(low: np.ndarray, high: np.ndarray, s: int, made: np.ndarray) -> None:
    """Add to `made[i, j]` the stones from the gems `high[colour, i] + low[colour, j]`."""
    for colour in range(len(low)):
        whole, spare = low[colour] // s, low[colour] % s
        for i in range(high.shape[1]):
            base, lacking = high[colour, i] // s, s - high[colour, i] % s
            for j in range(low.shape[1]):
                made[i, j] += base + whole[j] + (spare[j] >= lacking)


@kernel
def _best_leads(made: np.ndarray, lead: np.ndarray) -> None:
    """Fill `lead` with what the mover can still gain, for each set of used bags.

    A set is split into a row (the high bags) and a column (the low bags), so that emptying a
    high bag is one vectorised pass along a row.
    """
    rows, columns = made.shape
    lead[-1, -1] = 0
    for i in range(rows - 1, -1, -1):
        made_now, best = made[i], lead[i]
        free = rows - 1 - i
        while free:
            bag = free & -free
            free -= bag
            made_next, later = made[i + bag], lead[i + bag]
            for j in range(columns):
                gain = made_next[j] - made_now[j]
                best[j] = max(best[j], gain + later[j] if gain else -later[j])
        for j in range(columns - 1, -1, -1):
            free = columns - 1 - j
            while free:
                bag = free & -free
                free -= bag
                gain = made_now[j + bag] - made_now[j]
                best[j] = max(best[j], gain + best[j + bag] if gain else -best[j + bag])


def _pots(bags: Bags, colours: dict[int, int]) -> np.ndarray:
    """Return the number of gems of each colour (row) in each set of bags (column)."""
    pots = np.zeros((len(colours), 1), np.int32)
    for bag in bags:
        counts = np.bincount([colours[gem] for gem in bag], minlength=len(colours))
        pots = np.hstack([pots, pots + counts.astype(np.int32)[:, None]])
    return pots


def best_lead(s: int, bags: Bags) -> int:
    totals = Counter(gem for bag in bags for gem in bag)
    fusing = [colour for colour, total in totals.items() if total >= s]
    if not fusing:
        return 0
    if len(bags) > MOST_BAGS:
        cause = ngettext(
            "there is {count} bag, and the solver stops at {most}",
            "there are {count} bags, and the solver stops at {most}",
            len(bags),
        )
        raise InputError(cause.format(count=len(bags), most=MOST_BAGS))
    if len(fusing) << len(bags) > MOST_WORK:
        cause = gettext("{colours} colours are too many to solve with {bags} bags")
        raise InputError(cause.format(colours=len(fusing), bags=len(bags)))
    colours = {colour: row for row, colour in enumerate(fusing)}
    bags = tuple(tuple(gem for gem in bag if gem in colours) for bag in bags)
    low, high = _pots(bags[:_LOW_BAGS], colours), _pots(bags[_LOW_BAGS:], colours)
    made = np.zeros((high.shape[1], low.shape[1]), np.int32)
    _count_stones(low, high, s, made)
    lead = np.full_like(made, np.iinfo(np.int32).min)
    _best_leads(made, lead)
    return int(lead[0, 0])


def explain(s: int, bags: Bags) -> str:
    # The rule knows only wins, losses and draws. If Alice starts behind by exactly her best lead,
    # then the turns that draw are her best ones, and all others lose.
    lead = best_lead(s, bags)
    state = tuple(range(len(bags))), -lead
    best = gems.with_settings(s=s, bags=bags)(*state).best_move()
    if best is None:
        return gettext("There is no bag to empty, so neither player makes a stone.")
    message = gettext("Alice's best first turn: {move}. She ends on {lead:+}.")
    return message.format(move=tell(state[0], best.state[0], s, bags), lead=lead)


def read(reader: Reader) -> Case:
    colours, count, s = reader.number("G"), reader.number("B"), reader.number("S", 1)
    return s, tuple(reader.counted(Field(N_("a colour"), 1, colours)) for _ in range(count))


def write(s: int, bags: Bags) -> str:
    colours = max((gem for bag in bags for gem in bag), default=0)
    return one_line(colours, len(bags), s) + "".join(one_line(len(bag), *bag) for bag in bags)


def small() -> Iterator[Case]:
    kinds = [(1,), (2,), (1, 1), (1, 2), (1, 1, 2, 2)]
    for count in range(4):
        for bags in combinations_with_replacement(kinds, count):
            yield from ((s, bags) for s in (1, 2, 3))


def random_case(rng: Random, colours: int, count: int, s: int) -> Case:
    sizes = (rng.randint(1, 10) for _ in range(count))
    return s, tuple(tuple(rng.choices(range(1, colours + 1), k=size)) for size in sizes)


def large(rng: Random) -> Iterator[Case]:
    yield from [(1, ((8,) * 10,) * 8), (19, ((1,) * 10,) * 9), random_case(rng, 8, 13, 6)]
    for count in (4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 12):
        colours = rng.randint(2, 8)
        yield random_case(rng, colours, count, rng.randint(3, 24 // colours + 3))


SPEC = Spec(
    id="hdu4778",
    title=N_("Gems Fight!"),
    lesson=12,
    order=1,
    statement=STATEMENT,
    game=gems,
    board="gems",
    start=start,
    default=(3, _BAGS),
    framing=UntilZeros(3, between="\n", most=20),
    read=read,
    write=write,
    answer=lambda s, bags: str(best_lead(s, bags)),
    small=small,
    large=large,
    heavy=lambda rng: [random_case(rng, 8, 21, 7), random_case(rng, 3, 21, 19)],
    size=lambda s, bags: (len(bags), sum(map(len, bags)), s),
    seconds=15,
    searchable=lambda s, bags: len(bags) <= 6,
    explain=explain,
)
