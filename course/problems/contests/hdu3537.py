"""Daizhenyang's Coin: Mock Turtles.

The state is the frozenset of the places of heads, counted from 0.
"""

from collections.abc import Iterator
from itertools import chain, combinations
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, listed, ngettext

from ..formats.framing import UntilEnd
from ..formats.reader import Field
from ..generators import all_lists, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list

TOP = 10**8 - 1

STATEMENT = Statement(
    story=N_(
        "Coins lie in a long row, in places numbered from 0 on the left. A move turns over "
        "one, two or three coins, which needn't be neighbours. The rightmost of them must go "
        "from heads to tails. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with n (0 ≤ n ≤ 100), then a line with n places that show heads, "
        "each from 0 to 99999999. A place may be listed more than once, and is still one head. "
        "When n is 0, the second line is empty or missing."
    ),
    output=N_("For each case, `Yes` if the first player loses, and `No` if the first player wins."),
    example=[(5,), (), (1, 2, 4, 7), (3, 3)],
)


@Game
def mock_turtles(heads: frozenset[int]) -> Iterator[frozenset[int]]:
    for rightmost in sorted(heads):
        for more in (0, 1, 2):
            for others in combinations(range(rightmost), more):
                yield heads ^ {rightmost, *others}


def start(*heads: int) -> Position:
    return mock_turtles(frozenset(heads))


def tell(heads: frozenset[int], after: frozenset[int]) -> str:
    turned = sorted(heads ^ after)
    move = ngettext("turn over coin {places}", "turn over coins {places}", len(turned))
    return move.format(places=listed(turned))


def grundy(place: int) -> int:
    return 2 * place + 1 - place.bit_count() % 2


def wins(*heads: int) -> bool:
    return xor_all(map(grundy, set(heads))) != 0


def small() -> Iterator[Case]:
    distinct = (heads for n in range(4, 9) for heads in combinations(range(8), n))
    return chain(all_lists(range(4), range(5)), distinct)


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP,), (TOP, TOP), (TOP - 3, TOP - 2, TOP - 1, TOP), (7,) * 100]
    for n in (4, 4, 4, 5, 6, 6, 7, 8, 10, 20, 50, 98, 99):
        while True:  # the places XOR to 0, so only the lowest bit of the values decides
            heads = rng.sample(range(TOP + 1), n - 1)
            heads.append(xor_all(heads))
            if heads[-1] <= TOP:
                break
        yield tuple(heads)
        yield (*heads, rng.choice(heads))
        yield (*heads[1:], min(TOP, heads[0] ^ 1 << rng.randrange(26)))


SPEC = Spec(
    id="hdu3537",
    title=N_("Daizhenyang's Coin"),
    lesson=11,
    order=3,
    statement=STATEMENT,
    game=mock_turtles,
    board="coins",
    start=start,
    default=(1, 3, 4, 6, 7),
    table=(lambda place: start(place), (range(10),)),
    tell=tell,
    framing=UntilEnd(),
    read=lambda reader: reader.counted(Field(N_("the place of a head"))),
    write=length_and_list,
    answer=either(wins, "No", "Yes"),
    small=small,
    large=large,
    searchable=lambda *heads: max(heads, default=0) < 12,
)
