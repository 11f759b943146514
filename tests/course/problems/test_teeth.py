"""The judge accepts a plain solution to every problem, and rejects the usual slips."""

import pytest
from support.problem_data import PRELUDE, data_of

from course import judge, problem
from course.problems.catalogue import ids

SLIPS = [
    pytest.param(id, right, wrong, id=f"{id}-{number}")
    for id in ids()
    for number, (right, wrong) in enumerate(data_of(id).SLIPS)
]


@pytest.mark.parametrize("id", ids())
def test_a_plain_solution_is_accepted(id):
    assert data_of(id).SLIPS
    verdict = judge(id, PRELUDE + data_of(id).SOLUTION)
    assert verdict and verdict.status == "accepted", verdict


@pytest.mark.parametrize(("id", "right", "wrong"), SLIPS)
def test_a_slip_is_rejected(id, right, wrong):
    source = data_of(id).SOLUTION
    assert right in source
    verdict = judge(id, PRELUDE + source.replace(right, wrong))
    assert not verdict
    assert verdict.status in ("wrong answer", "runtime error"), verdict
    assert "NameError" not in repr(verdict)
    assert problem(id).solve(verdict.input) == verdict.expected != verdict.actual
