"""Switch lights: a coin-turning game in two dimensions, solved by the Nim product.

The state is the frozenset of the lit `(x, y)`, counted from 1. The solver takes coordinates below
2^64.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from gamelib import Game, Position, nim_product
from gamelib.interface import N_, gettext, listed, ngettext

from ..formats.framing import Counted
from ..formats.reader import Field, Reader
from ..generators import xor_all
from ..spec import Case, Spec, Statement, either, many_lines, one_line

Light = tuple[int, int]

TOP = 10**4
LARGEST_COORDINATE = 2**64 - 1

STATEMENT = Statement(
    story=N_(
        "Lights form a grid, with rows and columns numbered from 1. A move chooses a light "
        "(x, y) that is on, a row a with 1 ≤ a ≤ x, and a column b with 1 ≤ b ≤ y. It switches "
        "each different light among (a, b), (a, y), (x, b) and (x, y) once, so one, two or four "
        "lights change. Whoever can't move loses."
    ),
    case=N_(
        "A case is a line with n (1 ≤ n ≤ 1000), then n lines `x y`, each number from 1 to "
        "10000. These are the lights that are on, and they are all different."
    ),
    output=N_(
        "For each case, `Have a try, lxhgww.` if the first player wins, and "
        "`Don't waste your time.` if not."
    ),
    example=[((2, 3),), ((2, 2), (1, 3)), ((1, 4), (2, 2))],
    caveat=N_("The lower limit on n is ours."),
)


@Game
def switch_lights(lit: frozenset[Light]) -> Iterator[frozenset[Light]]:
    for x, y in sorted(lit):
        for a, b in product(range(1, x + 1), range(1, y + 1)):
            yield lit ^ {(a, b), (a, y), (x, b), (x, y)}


def start(*lights: Light) -> Position:
    return switch_lights(frozenset(lights))


def tell(lit: frozenset[Light], after: frozenset[Light]) -> str:
    switched = sorted(lit ^ after)
    move = ngettext("switch the light {lights}", "switch the lights {lights}", len(switched))
    return move.format(lights=listed(map(str, switched)))


def grundy(*lights: Light) -> int:
    return xor_all(nim_product(x, y) for x, y in lights)


def read(reader: Reader) -> Case:
    count = reader.number(N_("the number of lights"))
    lights = reader.rows(count, *(Field(name, 1, LARGEST_COORDINATE) for name in "xy"))
    if len(set(lights)) < count:
        ((light, _),) = Counter(lights).most_common(1)
        cause = gettext("the light {light} is listed more than once")
        raise reader.error(cause.format(light=light))
    return lights


def small() -> Iterator[Case]:
    grid = list(product(range(1, 4), repeat=2))
    for count in (1, 2, 3):
        yield from combinations(grid, count)


def with_value(rng: Random, count: int, top: int, value: int) -> Case:
    """Return `count` different lights that are worth `value`. Random ones nearly always win."""
    lights: set[Light] = set()
    while len(lights) < count - 2:
        lights.add((rng.randint(2, top), rng.randint(2, top)))
    rest = grundy(*lights) ^ value
    while True:
        x, y = rng.randint(2, top), rng.randint(2, top)
        last = rest ^ nim_product(x, y)  # the light (1, last) is worth `last`
        if (x, y) not in lights and 1 <= last <= TOP:
            return (*sorted(lights), (x, y), (1, last))


def large(rng: Random) -> Iterator[Case]:
    yield from [((TOP, TOP),), ((1, TOP), (TOP, 1)), ((4, 4), (6, 1)), ((256, 256), (1, 384))]
    for count, top in ((2, 15), (3, 15), (2, 255), (5, 255), (2, TOP), (9, TOP), (1000, TOP)):
        for value in (0, 1 << rng.randrange(top.bit_length())):
            yield with_value(rng, count, top, value)
    yield with_value(rng, 5, TOP, 1 << 15)


SPEC = Spec(
    id="hdu3404",
    title=N_("Switch lights"),
    lesson=25,
    order=1,
    statement=STATEMENT,
    game=switch_lights,
    board="lights",
    start=start,
    default=((1, 3), (2, 2), (2, 3), (3, 3)),
    table=(lambda x, y: start((x, y)), (range(1, 4), range(1, 4))),
    tell=tell,
    framing=Counted(100),
    read=read,
    write=lambda *lights: one_line(len(lights)) + many_lines(lights),
    answer=either(
        lambda *lights: grundy(*lights) != 0, "Have a try, lxhgww.", "Don't waste your time."
    ),
    small=small,
    large=large,
    heavy=lambda rng: [with_value(rng, 1000, TOP, value) for value in (0, 1)] * 50,
    searchable=lambda *lights: all(max(light) <= 3 for light in lights),
)
