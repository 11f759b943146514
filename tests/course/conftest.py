import pytest

from course import cli, syllabus
from course.learner import folder, workspace


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test here may touch the real home directory, or run inside a learner's folder."""
    place = tmp_path / "home"
    place.mkdir()
    monkeypatch.setenv("HOME", str(place))
    monkeypatch.setenv("USERPROFILE", str(place))
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    monkeypatch.chdir(tmp_path)
    return place


@pytest.fixture
def course(capsysbinary):
    """Run the command line, giving its status, output and errors."""

    def run(*words):
        status = cli.main([str(word) for word in words])
        out, err = capsysbinary.readouterr()
        return status, out.decode(), err.decode()

    return run


@pytest.fixture
def originals(tmp_path, monkeypatch):
    """An empty folder that stands in for the shipped lessons."""
    place = tmp_path / "originals"
    place.mkdir()
    for module in (folder, syllabus, workspace):
        monkeypatch.setattr(module, "lessons_dir", lambda: place)
    return place
