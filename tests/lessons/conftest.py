import pytest

from course.learner import progress


@pytest.fixture(autouse=True)
def recorded(monkeypatch):
    """The ids of the passes recorded during a test, which reach no learner's folder."""
    ids = []
    monkeypatch.setattr(progress, "record", ids.append)
    return ids
