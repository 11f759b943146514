"""Whatever happens to the kernels' cache, the answer is that of today's source."""

import os
import subprocess
import sys

import pytest

pytest.importorskip("numba")

MODULE = "from gamelib.jit import kernel\n@kernel\ndef f(n):\n    return n + {}\n"
ASK = (
    "import k; from gamelib.interface import kernel_cache_folders as hits;"
    "print(k.f(0), bool(hits()))"
)
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096));"


@pytest.fixture
def ask(tmp_path):
    """Return a function that runs the kernel in a new process: its result, and if it was cached."""
    (tmp_path / "k.py").write_text(MODULE.format(1))

    def run(before="", folder=tmp_path / "cache"):
        settings = {"NUMBA_CACHE_DIR": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [sys.executable, "-c", before + ASK]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | settings, text=True)

    return run


def test_a_damaged_file_is_a_miss_and_is_replaced(ask, tmp_path):
    assert ask() == "1 False\n"
    (file,) = (path for path in (tmp_path / "cache").rglob("*") if path.is_file())
    whole = file.read_bytes()
    for damaged in (b"", whole[:2000] + bytes(500) + whole[2500:]):
        file.write_bytes(damaged)
        assert ask() == "1 False\n"
    assert ask() == "1 True\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_failed_save_is_no_error_and_never_brings_back_old_code(ask, tmp_path):
    assert ask() == "1 False\n"
    (tmp_path / "k.py").write_text(MODULE.format(2))
    assert ask(FULL_DISK) == "2 False\n"
    assert not list(tmp_path.rglob("*.part"))
    assert ask() == "2 False\n"


def test_a_user_with_another_cache_folder_reads_the_installed_kernels(ask):
    assert ask(folder="") == "1 False\n"  # beside the source, as when an administrator warms it
    assert ask() == "1 True\n"
