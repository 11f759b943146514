"""Game: staircase Nim on boxes of cards.

The state is the tuple of counts, box 1 first.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, heaps_with_xor, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list

STATEMENT = Statement(
    story=N_(
        "Boxes numbered 1 to n hold cards. Alice and Bob take turns, Alice first. A move picks "
        "two boxes A and B, with B < A and A + B an odd multiple of 3, and carries any "
        "positive number of cards from A to B. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with n (1 ≤ n ≤ 10000), then a line with the number of cards in each "
        "box, from 0 to 100."
    ),
    output=N_("For case number i, counting from 1, `Case i: Alice` or `Case i: Bob`."),
    example=[(0, 3), (4, 0, 2, 1), (0, 2, 0, 0, 1, 3)],
)


@Game
def boxes(counts: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for a, cards in enumerate(counts, 1):
        for b in range(1, a):
            if (a + b) % 6 == 3:
                for moved in range(1, cards + 1):
                    after = list(counts)
                    after[a - 1] -= moved
                    after[b - 1] += moved
                    yield tuple(after)


def start(*counts: int) -> Position:
    return boxes(counts)


def tell(counts: tuple[int, ...], after: tuple[int, ...]) -> str:
    b, a = (i for i in range(len(counts)) if counts[i] != after[i])
    move = gettext("carry {cards} from box {source} to box {target}")
    return move.format(cards=after[b] - counts[b], source=a + 1, target=b + 1)


def is_odd_step(box: int) -> bool:
    """Return whether a card in this box always has an odd number of moves left."""
    return box % 6 in (0, 2, 5)


def wins(*counts: int) -> bool:
    return xor_all(cards for box, cards in enumerate(counts, 1) if is_odd_step(box)) != 0


def large(rng: Random) -> Iterator[Case]:
    for n in range(7, 19):
        yield (0,) * (n - 1) + (1,)
    for n in (5, 6, 7, 8, 9, 10, 11, 12, 13, 20, 50, 100, 1000, 9999, 10000):
        steps = sum(map(is_odd_step, range(1, n + 1)))
        for target in (0, 1 << rng.randrange(7)):
            heaps = iter(heaps_with_xor(rng, steps, 100, target))
            yield tuple(
                next(heaps) if is_odd_step(i + 1) else rng.randint(0, 100) for i in range(n)
            )


SPEC = Spec(
    id="hdu3389",
    title=N_("Game"),
    lesson=11,
    order=2,
    statement=STATEMENT,
    game=boxes,
    board="boxes",
    start=start,
    default=(0, 2, 1, 0, 3, 2, 1),
    table=(lambda box: start(*[0] * (box - 1), 1), (range(1, 37),)),
    tell=tell,
    framing=Counted(100),
    read=lambda reader: reader.counted(Field(N_("the number of cards in a box"))),
    write=length_and_list,
    answer=either(wins, "Alice", "Bob"),
    label="Case {}: ",
    small=lambda: chain(all_lists((1, 2), range(4)), all_lists(range(3, 9), range(2))),
    large=large,
)
