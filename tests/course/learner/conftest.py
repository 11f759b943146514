import pytest

from course.learner import progress


@pytest.fixture
def learner(tmp_path, monkeypatch):
    """Make a learner's folder with these passes, and go into it."""

    def make(name, *passed):
        folder = tmp_path / "class" / name
        (folder / ".course").mkdir(parents=True)
        monkeypatch.chdir(folder)
        for item in passed:
            progress.record(item)
        return folder

    return make
