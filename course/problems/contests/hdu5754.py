"""Life Winner Bo: four chess pieces, one of which can draw.

`piece` is 1 to 4, or `"king"`, `"rook"`, `"knight"` or `"queen"`; the setting is its name. The
state is `(down, right)`, the distances to go, from `(n - 1, m - 1)` to `(0, 0)`. There are draws,
and so no Grundy values.
"""

from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from gamelib import DRAW, LOSS, WIN, Game, Outcome, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Counted
from ..formats.reader import Reader
from ..generators import around
from ..spec import Case, Spec, Statement, one_line

PIECES = ("king", "rook", "knight", "queen")

STATEMENT = Statement(
    story=N_(
        "A chess piece stands on the square (1, 1) of a board with n rows and m columns. B and "
        "G take turns, B first, to move it as in chess, except that neither its row nor its "
        "column may ever decrease. Whoever moves it to (n, m) wins. If it gets stuck anywhere "
        "else, the game is a draw, which both players prefer to a loss."
    ),
    case=N_(
        "A case is a line `type n m` (2 ≤ n, m ≤ 1000). The type is 1 for a king, 2 for a "
        "rook, 3 for a knight and 4 for a queen."
    ),
    output=N_("For each case, the winner, `B` or `G`, or `D` for a draw."),
    example=[(1, 3, 4), (2, 6, 6), (3, 2, 3), (3, 3, 5), (4, 2, 3)],
)


def chess_moves(down: int, right: int, piece: str = "knight") -> Iterator[tuple[int, int]]:
    """The state is the distance that is still to go."""
    steps = {
        "king": [(0, 1), (1, 0), (1, 1)],
        "rook": [(0, 1), (1, 0)],
        "knight": [(1, 2), (2, 1)],
        "queen": [(0, 1), (1, 0), (1, 1)],
    }
    for rows, columns in steps[piece]:
        a, b = down - rows, right - columns
        while a >= 0 and b >= 0:
            yield a, b
            if piece in ("king", "knight"):
                break
            a, b = a - rows, b - columns


def stuck(down: int, right: int) -> Outcome:
    return LOSS if down == right == 0 else DRAW


chess = Game(chess_moves, ending=stuck)


def start(piece: int, n: int, m: int) -> Position:
    return chess.with_settings(piece=PIECES[piece - 1])(n - 1, m - 1)


def tell(distance: tuple[int, int], after: tuple[int, int]) -> str:
    move = gettext("move from {before} to {after}, counting rows and columns from the goal, (0, 0)")
    return move.format(before=distance, after=after)


def times_phi(k: int) -> int:
    """Return k times the golden ratio, rounded down, without floating point."""
    return (k + isqrt(5 * k * k)) // 2


def outcome(piece: int, n: int, m: int) -> Outcome:
    a, b = sorted((n - 1, m - 1))
    match PIECES[piece - 1]:
        case "king":
            return LOSS if a % 2 == b % 2 == 0 else WIN
        case "rook":
            return LOSS if a == b else WIN
        case "queen":
            return LOSS if a == times_phi(b - a) else WIN
    if a == b and a % 3 == 0:
        return LOSS
    return WIN if b == a + 1 and a % 3 == 1 else DRAW


def read(reader: Reader) -> Case:
    piece = reader.number(N_("the type of piece"), 1, 4)
    return piece, reader.number("n", 1), reader.number("m", 1)


def write(piece: int | str, n: int, m: int) -> str:
    return one_line(PIECES.index(piece) + 1 if piece in PIECES else piece, n, m)


def large(rng: Random) -> Iterator[Case]:
    yield from product((1, 2, 3, 4), (2, 998, 999, 1000), (2, 998, 999, 1000))
    for piece in (1, 2, 3):
        for n in rng.sample(range(14, 1000), 15):
            yield from ((piece, n, m) for m in around([n, rng.randint(2, 1000)], 2, 1000))
    # Each of the queen's losses, because a rounded golden ratio is wrong on only a few of them.
    for gap in range(5, 382):
        n, m = rng.sample([times_phi(gap) + 1, times_phi(gap) + gap + 1], 2)
        yield 4, n, m
        if gap % 4 == 0:
            yield 4, n - 1, m - 1


SPEC = Spec(
    id="hdu5754",
    title=N_("Life Winner Bo"),
    lesson=5,
    order=1,
    statement=STATEMENT,
    game=chess,
    board="chessboard",
    start=start,
    default=(4, 7, 8),
    table=(lambda n, m: start(3, n, m), (range(1, 15), range(1, 15))),
    tell=tell,
    framing=Counted(1000),
    read=read,
    write=write,
    answer=lambda *case: {WIN: "B", LOSS: "G", DRAW: "D"}[outcome(*case)],
    small=lambda: product((1, 2, 3, 4), range(2, 14), range(2, 14)),
    large=large,
    size=lambda piece, n, m: (n + m, piece),
    seconds=15,
)
