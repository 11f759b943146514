"""Every small case of a common shape, for the axis of a table.

Each function returns a list with no repeats, ordered by size and then lexicographically, so the
first case that breaks a guess is a smallest one. None makes more than a million cases.
"""

import operator
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations_with_replacement, islice, product
from math import comb
from typing import Any

from .engine.cells import MOST_CASES
from .engine.limits.memory import require_memory
from .engine.states import plain
from .errors import BadType, BadValue
from .text import brief, gettext

__all__ = ["grids", "heaps", "lists", "strings", "trees"]

_LARGEST_TREE = 16  # there are 376,464 trees up to this size, and 1,011,311 up to the next


def heaps(count: int, size: int) -> list[tuple[int, ...]]:
    """Return the non-decreasing tuples of 1 to `count` heaps, each from 1 to `size`.

    Raises:
        GameError: if an argument is not a non-negative int, or there are over a million cases.

    >>> heaps(2, 2)
    [(1,), (2,), (1, 1), (1, 2), (2, 2)]
    """
    count, size = _size("count", count), _size("size", size)
    lengths = range(1, count + 1 if size else 0)
    _require_room(count if size else 0, ((comb(size + n - 1, n), 8 * n) for n in lengths))
    return [case for n in lengths for case in combinations_with_replacement(range(1, size + 1), n)]


def lists(length: int, values: Iterable[Hashable]) -> list[tuple[Any, ...]]:
    """Return the tuples of 1 to `length` items, each one of `values`.

    Values that can't be compared are ordered as they are given.

    Raises:
        GameError: if `length` is not a non-negative int, `values` is not a collection of hashable
            values, or there are over a million cases.

    >>> lists(2, [0, 1])
    [(0,), (1,), (0, 0), (0, 1), (1, 0), (1, 1)]
    """
    return list(_sequences(_size("length", length), _distinct("values", values), 8))


def strings(length: int, alphabet: Iterable[str]) -> list[str]:
    """Return the strings of 1 to `length` letters, each from `alphabet`.

    Raises:
        GameError: if `length` is not a non-negative int, `alphabet` holds anything but single
            letters, or there are over a million cases.

    >>> strings(2, "BR")
    ['B', 'R', 'BB', 'BR', 'RB', 'RR']
    """
    length, letters = _size("length", length), _distinct("alphabet", alphabet)
    for letter in letters:
        if not isinstance(letter, str) or len(letter) != 1:
            message = gettext('An alphabet holds single letters, as in "ab", not {given}.')
            raise BadType(message.format(given=brief(letter)))
    return list(map("".join, _sequences(length, letters, 1)))


def grids(rows: int, columns: int, values: Iterable[Hashable]) -> list[tuple[tuple[Any, ...], ...]]:
    """Return the grids from 1 x 1 to `rows` x `columns`, each cell one of `values`.

    A grid is a tuple of rows, and a row is a tuple. Those with the fewest cells come first.

    Raises:
        GameError: if a size is not a non-negative int, `values` is not a collection of hashable
            values, or there are over a million cases.

    >>> grids(2, 1, [0, 1])[:4]
    [((0,),), ((1,),), ((0,), (0,)), ((0,), (1,))]
    """
    rows, columns = _size("rows", rows), _size("columns", columns)
    items = _distinct("values", values)
    if not (rows and columns and items):
        return []
    heights, widths = range(1, rows + 1), range(1, columns + 1)
    sizes = ((len(items) ** (h * w), 8 * (h + w)) for h in heights for w in widths)
    _require_room(rows * columns, sizes)
    # Grids are sorted as tuples of row numbers, since the values may have no order of their own.
    patterns = sorted(row for w in widths for row in product(range(len(items)), repeat=w))
    of_width: dict[int, list[int]] = {w: [] for w in widths}
    for number, row in enumerate(patterns):
        of_width[len(row)].append(number)
    numbered = [grid for w in widths for h in heights for grid in product(of_width[w], repeat=h)]
    numbered.sort(key=lambda grid: (len(grid) * len(patterns[grid[0]]), grid))
    filled = [tuple(items[i] for i in row) for row in patterns]
    return [tuple(map(filled.__getitem__, grid)) for grid in numbered]


def trees(size: int) -> list[tuple[tuple[int, ...], ...]]:
    """Return one rooted tree of each shape with 1 to `size` vertices.

    `tree[v]` is the tuple of v's neighbours, in increasing order. The root is 0, and a parent's
    number is below its children's.

    Raises:
        GameError: if `size` is not a non-negative int, or is above 16, which gives over a million.

    >>> trees(3)
    [((),), ((1,), (0,)), ((1,), (0, 2), (1,)), ((1, 2), (0,), (0,))]
    """
    size = _size("size", size)
    if size > _LARGEST_TREE:
        raise _too_many()
    shared: dict[tuple[int, ...], tuple[int, ...]] = {}  # equal tuples are stored once
    return [
        tree
        for vertices in range(1, size + 1)
        for tree in sorted(_tree(depths, shared) for depths in _depth_lists(vertices))
    ]


def _depth_lists(vertices: int) -> Iterator[list[int]]:
    """Yield each shape as its vertices' depths in preorder (Beyer and Hedetniemi's method).

    Of the lists for one shape only the greatest is yielded, from the path down to the star.
    """
    depths = list(range(vertices))
    while True:
        yield depths
        last = parent = vertices - 1
        while last and depths[last] == 1:
            last = parent = last - 1
        if not last:
            return
        while depths[parent] >= depths[last]:
            parent -= 1
        for vertex in range(last, vertices):  # repeat what is left of the parent's subtree
            depths[vertex] = depths[vertex - (last - parent)]


def _tree(depths: list[int], shared: dict[Any, Any]) -> tuple[tuple[int, ...], ...]:
    neighbours: list[tuple[int, ...]] = [()]
    latest = [0] * len(depths)  # the latest vertex at each depth
    for vertex, depth in enumerate(depths[1:], 1):
        parent, latest[depth] = latest[depth - 1], vertex
        neighbours[parent] += (vertex,)
        neighbours.append((parent,))
    return tuple(map(shared.setdefault, neighbours, neighbours))


def _sequences(length: int, items: list[Any], item_bytes: int) -> Iterator[tuple[Any, ...]]:
    length = length if items else 0
    lengths = range(1, length + 1)
    _require_room(length, ((len(items) ** n, item_bytes * n) for n in lengths))
    return (case for n in lengths for case in product(items, repeat=n))


def _size(name: str, given: Any) -> int:
    try:
        size = operator.index(given)
    except TypeError:
        message = gettext("`{name}` must be an int, not {given}.")
        raise BadType(message.format(name=name, given=brief(given))) from None
    if size < 0:
        message = gettext("`{name}` can't be negative, and it is {given}.")
        raise BadValue(message.format(name=name, given=brief(size)))
    return size


def _distinct(name: str, given: Any) -> list[Any]:
    """Return the different values, sorted if they can be."""
    if not isinstance(given, Iterable):
        message = gettext("`{name}` must be a collection, such as a list or a range, not {given}.")
        raise BadType(message.format(name=name, given=brief(given)))
    values = list(islice(given, MOST_CASES + 1))
    if len(values) > MOST_CASES:
        raise _too_many()
    try:
        values = list(dict.fromkeys(map(plain, values)))
    except TypeError:
        message = gettext("Each of `{name}` must be hashable, but they are {given}.")
        raise BadType(message.format(name=name, given=brief(values))) from None
    try:
        return sorted(values)
    except TypeError:
        return values


def _require_room(shapes: int, sizes: Iterable[tuple[int, int]]) -> None:
    """Refuse too many cases. For each shape, `sizes` gives their number and the bytes in one."""
    if shapes > MOST_CASES:
        raise _too_many()
    total = needed = 0
    for count, each in sizes:
        total += count
        needed += count * (each + 64)
        if total > MOST_CASES:
            raise _too_many()
    require_memory(needed)


def _too_many() -> BadValue:
    message = gettext("That is more than {most:,} cases. Ask for smaller ones.")
    return BadValue(message.format(most=MOST_CASES))
