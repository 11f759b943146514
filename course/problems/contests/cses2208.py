"""Another Game: take one coin from each of any heaps.

The state is the tuple of all the heaps. A move involves several, so the game is not a sum.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext, listed, ngettext

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists
from ..spec import Case, Spec, Statement, either, length_and_list

Heaps = tuple[int, ...]

TOP = 10**9
_HEAP = Field(N_("a heap"))

STATEMENT = Statement(
    story=N_(
        "There are n heaps of coins. A move chooses one or more heaps that are not empty, and "
        "takes exactly one coin from each of them. Whoever takes the last coin wins."
    ),
    case=N_(
        "A case is a line with the number of heaps n (at least 1), then a line with their sizes, "
        "each from 1 to 1000000000. All the cases together have at most 200000 heaps."
    ),
    output=N_("For each case, `first` or `second`: the player who wins."),
    example=[(1, 2), (2, 2), (3, 4, 4, 6)],
)


@Game
def one_from_each(heaps: Heaps) -> Iterator[Heaps]:
    for left in product(*((size, size - 1) if size else (0,) for size in heaps)):
        if left != heaps:
            yield left


def start(*heaps: int) -> Position:
    return one_from_each(heaps)


def wins(*heaps: int) -> bool:
    return any(size % 2 for size in heaps)


def explain(*heaps: int) -> str:
    if odd := [size for size in heaps if size % 2]:
        return ngettext(
            "The first player wins by taking a coin from the heap of {sizes}.",
            "The first player wins by taking a coin from each of the heaps of {sizes}.",
            len(odd),
        ).format(sizes=listed(odd))
    return gettext("The second player wins by repeating each move of the first player.")


def near_even(rng: Random, length: int, odd: int) -> Case:
    """Return random heaps, of which exactly `odd` are odd."""
    heaps = [2 * rng.randint(1, TOP // 2) - (i < odd) for i in range(length)]
    rng.shuffle(heaps)
    return tuple(heaps)


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP,), (TOP - 1,), (TOP - 1, TOP - 1), (*(TOP,) * 999, 1)]
    for length, odd in product((2, 3, 10, 1000), (0, 0, 1, 2)):
        yield near_even(rng, length, odd)


SPEC = Spec(
    id="cses2208",
    title=N_("Another Game"),
    lesson=22,
    order=1,
    statement=STATEMENT,
    game=one_from_each,
    board="heaps",
    start=start,
    default=(3, 4, 5),
    table=(lambda a, b: start(a, b), (range(1, 11), range(1, 11))),
    framing=Counted(200_000),
    read=lambda reader: reader.counted(_HEAP, 1),
    write=length_and_list,
    answer=either(wins, "first", "second"),
    small=lambda: all_lists((1, 2, 3), range(1, 6)),
    large=large,
    heavy=lambda rng: [near_even(rng, 100_000, odd) for odd in (0, 1)],
    explain=explain,
)
