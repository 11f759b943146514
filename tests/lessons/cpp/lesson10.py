from support.cpp import CppCall, compare

from gamelib import WIN, Game, cases, games, split


@Game
def take(n):
    yield from range(n)


@Game
def take_or_split(n):
    yield from range(n)
    yield from (split(a, n - a) for a in range(1, n))


SMALL = [list(heaps) for heaps in cases.lists(4, range(4))]
HUGE = [[2**31 - 1], [2**31 - 1, 2**31], [2**40, 2**40], [2**40, 1], [10**18 - 1, 10**18, 1]]

CHECKS = {
    "misere-nim": compare(
        CppCall("misere_wins", SMALL, lambda heaps: take.misere()(*heaps).outcome() is WIN),
        CppCall("misere_wins", HUGE, lambda heaps: games.nim.misere()(*heaps).outcome() is WIN),
    ),
    "lasker-nim": compare(
        CppCall("lasker_value", range(60), lambda n: take_or_split(n).grundy()),
        CppCall("lasker_value", [2**31 - 1, 10**18], lambda n: games.lasker(n).grundy()),
        CppCall("lasker_wins", SMALL + HUGE, lambda heaps: games.lasker(*heaps).outcome() is WIN),
    ),
}
