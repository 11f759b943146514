import errno
import json
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from course.learner import progress, storage


def test_a_pass_outside_a_learners_folder_is_said_to_be_unrecorded(tmp_path, home, capsys):
    (home / "sprague-grundy-lessons/.course").mkdir(parents=True)
    assert progress.record("01-a") is False
    assert not list(tmp_path.rglob("*.json"))
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert f"not recorded, because {tmp_path} is outside" in err


@pytest.fixture(params=["VS Code", "JupyterLab"])
def open_notebook(request, monkeypatch):
    """Name the kernel's notebook, as each editor does."""
    if request.param == "JupyterLab":
        return lambda path: monkeypatch.setenv("JPY_SESSION_NAME", str(path))
    main = vars(sys.modules["__main__"])
    return lambda path: monkeypatch.setitem(main, "__vsc_ipynb_file__", str(path))


def test_a_kernel_that_runs_elsewhere_records_beside_its_notebook(
    learner, open_notebook, tmp_path, monkeypatch, capsys
):
    folder = learner("ann")
    monkeypatch.chdir(tmp_path)
    open_notebook(folder / "03-nim.ipynb")
    assert progress.record("01-a") is True
    assert list(progress.read(folder / "progress.json")) == ["01-a"]
    assert capsys.readouterr() == ("", "")


def test_in_the_originals_a_person_is_told_but_a_tool_is_not(
    originals, open_notebook, monkeypatch, capsys
):
    monkeypatch.chdir(originals)
    assert (progress.record("01-a"), capsys.readouterr()) == (False, ("", ""))
    open_notebook(originals / "03-nim.ipynb")
    assert not progress.record("01-a")
    assert "not recorded" in capsys.readouterr().err


def test_a_full_disk_is_named_and_keeps_the_earlier_passes(learner, monkeypatch, capsys):
    folder = learner("ann", "01-a")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
    assert progress.record("01-b") is False
    assert f"recorded: {folder / 'progress.json'}: No space left" in capsys.readouterr().err
    assert list(progress.read(folder / "progress.json")) == ["01-a"]
    assert sorted(os.listdir(folder)) == [".course", "progress.json"]


def test_a_lock_that_is_never_released_is_named(learner, monkeypatch, capsys):
    monkeypatch.setattr(storage, "LOCK_SECONDS", 0)
    with storage.lock(learner("ann") / ".course/progress.lock"):
        assert progress.record("01-a") is False
    assert "Another program is holding" in capsys.readouterr().err


WITHOUT_THREADS_OR_LOCKS = """
import errno, fcntl, sys, threading
from unittest.mock import Mock

threading.Thread.start = Mock(side_effect=RuntimeError("can't start new thread"))
if sys.argv[1] == "no module":
    sys.modules["fcntl"] = None
else:
    fcntl.flock = Mock(side_effect=OSError(getattr(errno, sys.argv[1]), "no locks here"))

from course.learner.progress import record
print(record("01-a"), record("01-b"))
"""


@pytest.mark.skipif(os.name == "nt", reason="replaces fcntl")
@pytest.mark.parametrize("failure", ["no module", "ENOSYS", "ENOLCK", "ENOTSUP"])
def test_passes_are_recorded_without_threads_or_file_locks(learner, failure):
    folder = learner("ann")
    command = [sys.executable, "-c", WITHOUT_THREADS_OR_LOCKS, failure]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True True\n", "")
    assert list(progress.read(folder / "progress.json")) == ["01-a", "01-b"]


def test_the_first_pass_is_kept_also_from_a_subfolder(learner, monkeypatch):
    folder = learner("ann")
    stored = {"version": 1, "passed": {"01-a": "2001-01-01T00:00:00+00:00"}}
    (folder / "progress.json").write_text(json.dumps(stored), encoding="utf-8")
    (folder / "sub").mkdir()
    monkeypatch.chdir(folder / "sub")
    progress.record("01-a")
    progress.record("01-b")
    passed = progress.read(folder / "progress.json")
    assert list(passed) == ["01-a", "01-b"]
    assert passed["01-a"].startswith("2001")


def test_kernels_recording_at_once_lose_nothing(learner):
    folder = learner("ann")
    code = (
        "import sys; from course.learner.progress import record; print(flush=True); input()\n"
        "for n in range(25): record(f'{sys.argv[1]}{n}')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", code, k], **pipes) for k in "abcd"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert len(progress.read(folder / "progress.json")) == 100


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"version": 1, "passed": {"01-a": "20',
        b"\x00\xff\xfe",
        b"[]",
        b'{"version": "1", "passed": {}}',
        b'{"version": 1, "passed": []}',
        b'{"version": 1, "passed": {"01-b": false}}',
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b" " * 1_000_001, id="huge"),
    ],
)
def test_a_damaged_file_is_set_aside(learner, damage, capsys):
    folder = learner("ann")
    for kept in ("progress.damaged.json", "progress.damaged-2.json"):
        (folder / "progress.json").write_bytes(damage)
        progress.record("01-a")
        assert (folder / kept).read_bytes() == damage
        assert kept in capsys.readouterr().err
        assert list(progress.read(folder / "progress.json")) == ["01-a"]


def test_a_newer_file_is_left_as_it_is(learner, capsys):
    path = learner("ann") / "progress.json"
    path.write_bytes(b'{"version": 2}')
    progress.record("01-a")
    assert path.read_bytes() == b'{"version": 2}'
    assert "newer version" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_on_windows_reads_the_same(learner, encoding):
    path = learner("ann", "01-a") / "progress.json"
    before = progress.read(path)
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert progress.read(path) == before
