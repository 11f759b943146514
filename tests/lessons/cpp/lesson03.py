from support.cpp import CppCall, compare

from gamelib import LOSS, cases, games

HEAPS = [*map(list, cases.lists(3, range(7))), [10**18, 10**18 + 7, 123_456_789], [2**62, 2**62]]


def wins_if_possible(move, heaps):
    i, take = move
    if games.nim(*heaps).outcome() is LOSS:
        return move == [-1, 0]
    after = [*heaps[:i], heaps[i] - take, *heaps[i + 1 :]]
    return i >= 0 and 1 <= take <= heaps[i] and games.nim(*after).outcome() is LOSS


CHECKS = {
    "nim": compare(
        CppCall("nim_sum", HEAPS, lambda heaps: games.nim(*heaps).grundy()),
        CppCall("nim_move", HEAPS, accepts=wins_if_possible),
    )
}
