"""Being a Good Boy in Spring Festival: count the winning moves of Nim.

A position is a sum, with one part for each heap.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext, listed, ngettext

from ..formats.framing import UntilZeros
from ..formats.reader import Field
from ..generators import all_lists, close_calls, xor_all
from ..spec import Case, Spec, Statement, length_and_list

TOP = 10**6

STATEMENT = Statement(
    story=N_(
        "Several heaps of cards lie on a table. A move takes any positive number of cards from "
        "one heap, and whoever takes the last card wins. In how many ways can the first player "
        "make a first move that wins? Moves in different heaps are different, even if the "
        "heaps are equal."
    ),
    case=N_(
        "A case is a line with the number of heaps n (2 ≤ n ≤ 100), then a line with their "
        "sizes, each from 1 to 1000000."
    ),
    output=N_("For each case, the number of winning first moves, which may be `0`."),
    example=[(3, 4, 5), (6, 6), (2, 3, 7, 7, 4)],
)


@Game
def nim(heap: int) -> Iterator[int]:
    yield from range(heap)


def start(*heaps: int) -> Position:
    return nim(*heaps)


def count_wins(*heaps: int) -> int:
    total = xor_all(heaps)
    return sum(heap ^ total < heap for heap in heaps)


def explain(*heaps: int) -> str:
    total = xor_all(heaps)
    if total == 0:
        return gettext("The Nim-sum is 0, so no first move wins.")
    winning = Counter(heap for heap in heaps if heap ^ total < heap)
    moves = [
        ngettext(
            "take {take} from the heap of {heap}",
            "take {take} from any one of the {count} heaps of {heap}",
            count,
        ).format(take=heap - (heap ^ total), heap=heap, count=count)
        for heap, count in winning.items()
    ]
    return ngettext(
        "There is {count} winning move: {moves}.",
        "There are {count} winning moves: {moves}.",
        winning.total(),
    ).format(count=winning.total(), moves=listed(moves, either=True))


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP, TOP), (1, TOP), (TOP,) * 99, (TOP,) * 100, (1,) * 99]
    yield from close_calls(rng, [2, 3, 3, 4, 5, 10, 30, 99, 100, 100], TOP)
    for length in (3, 5, 8, 20, 50, 100) * 3:
        yield tuple(rng.randint(1, TOP) for _ in range(length))


SPEC = Spec(
    id="hdu1850",
    title=N_("Being a Good Boy in Spring Festival"),
    lesson=6,
    order=1,
    statement=STATEMENT,
    game=nim,
    board="heaps",
    start=start,
    default=(3, 5, 7),
    table=(lambda a, b: start(a, b), (range(1, 13), range(1, 13))),
    framing=UntilZeros(1),
    read=lambda reader: reader.counted(Field(N_("a heap"))),
    write=length_and_list,
    answer=lambda *heaps: str(count_wins(*heaps)),
    small=lambda: all_lists((2, 3), range(1, 8)),
    large=large,
    explain=explain,
)
