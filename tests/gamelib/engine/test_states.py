"""A rule receives Python values, however deep in a state the numpy values were."""

from enum import Enum

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from gamelib.engine.states import plain

Colour = Enum("Colour", "RED")


def collections_of(pairs):
    """Make a tuple or a frozenset from each side of a list of pairs."""
    return st.builds(
        lambda kind, items: (kind(a for a, _ in items), kind(b for _, b in items)),
        st.sampled_from([tuple, frozenset]),
        st.lists(pairs, max_size=4),
    )


# Each pair is a state that may hold numpy ints, and the same state with Python's.
leaves = st.builds(lambda n, kind: (kind(n), n), st.integers(0, 9), st.sampled_from([int, np.int8]))
twins = st.recursive(leaves, collections_of)


def kinds_in(state):
    inside = state if isinstance(state, tuple | frozenset) else ()
    return {type(state)}.union(*map(kinds_in, inside))


@given(twins)
def test_numpy_values_are_replaced_at_any_depth(pair):
    mixed, clean = pair
    assert plain(mixed) == clean
    assert kinds_in(plain(mixed)) <= {int, tuple, frozenset}
    assert plain(clean) is clean


def test_values_at_the_bottom_of_a_long_chain_are_seen():
    state = frozenset({np.int64(7), Colour.RED})
    for _ in range(100):
        state = (0, state)
    other_classes = set()
    assert kinds_in(plain(state, other_classes)) == {int, tuple, frozenset, Colour}
    assert other_classes == {Colour}
