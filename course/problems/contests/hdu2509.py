"""Be the Winner: misère Nim, even though rows may split.

A position is a sum, with one part for each row, and rows split. Play is misère.
"""

from collections.abc import Hashable, Iterator
from itertools import chain

from gamelib import Game, Position, split
from gamelib.interface import N_, gettext, listed

from ..formats.framing import UntilEnd
from ..formats.reader import Field
from ..generators import all_lists
from ..spec import Spec, Statement, either, length_and_list
from .hdu1907 import misere_traps, wins

STATEMENT = Statement(
    story=N_(
        "Apples are laid out in rows. A move takes one or more neighbouring apples from one "
        "row. Taking them from the middle leaves two separate rows. Whoever takes the very "
        "last apple loses."
    ),
    case=N_(
        "A case is a line with the number of rows n (1 ≤ n ≤ 100), then a line with their "
        "lengths, each from 1 to 100. There is a blank line between cases."
    ),
    output=N_("For each case, `Yes` if the first player wins, and `No` if not."),
    example=[(1, 1), (1, 2, 3), (5,)],
    caveat=N_("The lower limit on the length of a row is ours."),
)


@Game
def apples(row: int) -> Iterator[Hashable]:
    for take in range(1, row + 1):
        for left in range(row - take + 1):
            yield split(*(part for part in (left, row - take - left) if part))


def start(*rows: int) -> Position:
    return apples.misere()(*rows)


def tell(row: int, *left: int) -> str:
    if left:
        move = gettext("take {take} from a row of {row}, leaving {rows}")
    else:
        move = gettext("take {take} from a row of {row}, leaving nothing")
    return move.format(take=row - sum(left), row=row, rows=listed(left))


SPEC = Spec(
    id="hdu2509",
    title=N_("Be the Winner"),
    lesson=10,
    order=2,
    statement=STATEMENT,
    game=apples.misere(),
    board="row",
    start=start,
    default=(3, 4, 5),
    table=(lambda a, b: start(a, b), (range(1, 7), range(1, 7))),
    tell=tell,
    framing=UntilEnd(between="\n"),
    read=lambda reader: reader.counted(Field(N_("the length of a row"))),
    write=length_and_list,
    answer=either(wins, "Yes", "No"),
    small=lambda: chain(all_lists((1, 2, 3), range(1, 6)), all_lists([4], range(1, 4))),
    large=lambda rng: misere_traps(rng, 100, 100),
)
