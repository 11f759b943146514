"""What a user might write in a module of their own. The stored pickles refer to these names."""

from gamelib import DRAW, LOSS, WIN, Game, games, split


@Game
def take_away(n, most=3):
    for take in range(1, min(n, most) + 1):
        yield n - take


@Game
def kayles(n):
    for left in range(n):
        for take in (1, 2):
            if left + take <= n:
                yield split(left, n - left - take)


@Game
def rook(a, b):
    for x in range(a):
        yield x, b
    for y in range(b):
        yield a, y


@Game
def any_heaps(*heaps):
    for i, heap in enumerate(heaps):
        for left in range(heap):
            yield (*heaps[:i], left, *heaps[i + 1 :])


@Game
def loop(node):
    yield from {"a": "b", "b": "ac", "c": "", "d": "d", "e": "ce", "f": "de"}[node]


@Game
def broken(n):
    yield n // 0


@Game
def endless(n):
    yield n + 1


def one_or_two(n):
    return [n - take for take in (1, 2) if take <= n]


def two_or_three(n):
    return [n - take for take in (2, 3) if take <= n]


def draw_at_one(n):
    return DRAW if n == 1 else LOSS


def heap_beside_five(n):
    return games.nim(n, 5)


# The parts of one exercise of each kind, on take_away.


def cases():
    return range(12)


def losses():
    return {0, 4, 8}


def wins(n):
    return take_away(n).outcome() is WIN


def winning_take(n):
    return n % 4 or None


def after_take(take, n):
    return take_away(n - take) if 1 <= take <= min(n, 3) else None


def why(n):
    return "A multiple of 4 is lost."
