"""The cause that is named when one state passes several limits at once."""

import pytest

from gamelib.engine.limits import runaway


def test_a_huge_state_is_named_before_the_memory_that_is_estimated_from_it(monkeypatch):
    monkeypatch.setattr(runaway, "resident_memory", lambda: None)
    with pytest.raises(runaway.LimitReached, match="size"):
        runaway.MemoryWatch().check("a" * 2**21, start="a", root=0, count=1000)
