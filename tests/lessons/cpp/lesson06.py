from support.cpp import CppCall, compare

from gamelib import LOSS, cases, games

AMOUNTS = [1, 3, 4]
game = games.subtraction(AMOUNTS)
NIM_HEAPS = [*map(list, cases.heaps(4, 7)), [10**18, 10**18 + 7, 10**18 + 64]]
SUMS = [(heaps, AMOUNTS, list(game.grundy_table(10))) for heaps in cases.heaps(3, 9)]


def by_trying(heaps, amounts, sg):
    return [
        (i, take)
        for i, n in enumerate(heaps)
        for take in amounts
        if take <= n and game(*heaps[:i], n - take, *heaps[i + 1 :]).outcome() is LOSS
    ]


CHECKS = {
    "winning-moves": compare(
        CppCall("count_nim_wins", NIM_HEAPS, lambda heaps: len(games.nim(*heaps).winning_moves())),
        CppCall("winning_takes", SUMS, by_trying),
    )
}
