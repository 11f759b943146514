"""Input that p4301, p5675, p2490, cses2208 and hdu3404 must refuse."""

import pytest

from course import problem
from course.problems.errors import InputError


@pytest.mark.parametrize(
    ("id", "text", "cause"),
    [
        ("p4301", "0\n", "at least 1"),
        ("p4301", "2\n3 0\n", "a heap must be at least 1"),
        ("p5675", "1001\n", "number of heaps must be at most 1000"),
        ("p5675", "1\n4096\n", "a heap must be at most 4095"),
        ("p2490", "10 3 1\n", "k must be even"),
        ("p2490", "3 4 1\n", "k must be at most 3"),
        ("p2490", "9 4 5\n", "d must be at most 4"),
        ("p2490", "100001 4 1\n", "n must be at most 100000"),
        ("cses2208", "1\n0\n", "at least 1"),
        ("hdu3404", "1\n3\n1 1\n2 3\n2 3\n", r"light \(2, 3\) is listed more than once"),
        ("hdu3404", "1\n1\n0 1\n", "x must be at least 1"),
        ("hdu3404", f"1\n1\n1 {2**64}\n", "y must be at most"),
    ],
)
def test_the_cause_is_named(id, text, cause):
    with pytest.raises(InputError, match=cause):
        problem(id).solve(text)
