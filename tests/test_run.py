"""run.py, in a tiny stand-in project that installs without a network."""

import json
import os
import re
import runpy
import shutil
import signal
import socket
import subprocess
import sys
import time
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from course import cli

ROOT = Path(__file__).parents[1]

PROJECT = {
    "constraints.txt": "",
    "pyproject.toml": """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
""",
    "backend.py": """
import os, pathlib, time, zipfile

def build_editable(folder, *_, **__):
    if os.path.exists("fail"):
        raise SystemExit("the mirror is down")
    if os.path.exists("hang"):
        pathlib.Path("hanging").touch()
        time.sleep(600)
    name = "tiny-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("tiny.pth", os.getcwd())
        about = "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1"
        wheel.writestr("tiny-1.dist-info/METADATA", about)
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return name
""",
    "course/__init__.py": "",
    "course/__main__.py": "import os, sys; print(os.getcwd(), *sys.argv[1:]); sys.exit(7)",
    "gamelib/interface.py": "def warm(): open('warmed', 'w').close()",
    "pytest.py": "import os, sys; print(os.getcwd(), *sys.argv[1:])",
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith("PIP_") or name.lower().endswith("_proxy") or name == "PYTHONPATH":
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    root = tmp_path / "a 克隆"
    for name, text in PROJECT.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    shutil.copy(ROOT / "run.py", root)
    return root


def run(project, *words):
    command = [sys.executable, project / "run.py", *words]
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


@pytest.mark.skipif(os.name == "nt", reason="kills a process group")
def test_it_recovers_from_a_kill_then_starts_without_installing(project, tmp_path, monkeypatch):
    (tmp_path / "pip.conf").write_text("[global]\nuser = true\n", encoding="utf-8")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    (project / "hang").touch()
    first = subprocess.Popen([sys.executable, project / "run.py"], start_new_session=True)
    while not (project / "hanging").exists() and first.poll() is None:
        time.sleep(0.1)
    os.killpg(first.pid, signal.SIGKILL)
    first.wait()
    (project / "hang").unlink()
    (project / ".venv/half-unpacked").touch()

    second = run(project)
    assert (second.returncode, second.stdout) == (7, f"{tmp_path} start\n"), second.stderr
    assert "didn't finish" in second.stderr and "[3/3]" in second.stderr
    assert (project / "warmed").exists() and not (project / ".venv/half-unpacked").exists()

    (tmp_path / "course.py").write_text("raise SystemExit('a decoy')", encoding="utf-8")
    third = run(project, "solve", "a b")
    assert (third.stdout, third.stderr) == (f"{tmp_path} solve a b\n", "")
    assert run(project, "--no-browser").stdout == f"{tmp_path} start --no-browser\n"

    tested = run(project, "test", "course.py::test_x", "-k", "home")
    assert "[2/3] Fetching" in tested.stderr
    state = json.loads((project / ".venv/course-install.json").read_text(encoding="utf-8"))
    assert (state["testing"], state["live"]) == (True, False)
    assert tested.stdout == f"{project} -n 2 {tmp_path / 'course.py'}::test_x -k home\n"

    (project / "constraints.txt").write_text("six==1.17.0", encoding="utf-8")
    (project / "fail").touch()
    failed = run(project)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "the mirror is down" in failed.stderr and "run this again" in failed.stderr
    assert "not a common one" in failed.stderr and "Check the network" not in failed.stderr


@pytest.fixture(scope="module")
def closed_port():
    """A port of our own on which nothing listens, to stand for a proxy or an index that is down."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{reserved.getsockname()[1]}"


def advice_from(script, failing):
    with pytest.raises(script["SetupError"]) as failure:
        failing()
    return str(failure.value).split("\n\n")[-1]


@pytest.fixture
def script(project):
    """The names in run.py, with this Python in place of the one in .venv, which is slow to make."""
    names = runpy.run_path(str(project / "run.py"))["main"].__globals__
    names["VENV"].mkdir()
    names["PYTHON"] = Path(sys.executable)
    return names


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("all_proxy", "socks5://{port}", "SOCKS proxy"),
        ("http_proxy", "http://ann:secret@{port}", "through your proxy"),
        ("PIP_TIMEOUT", "5", "Check the network"),
        ("PIP_NO_INDEX", "1", "not offered a version"),
    ],
)
def test_a_real_failure_of_pip_is_named(script, monkeypatch, closed_port, variable, value, cause):
    monkeypatch.setenv(variable, value.format(port=closed_port))
    index = f"http://{closed_port}/simple"
    pip = [sys.executable, "-m", "pip", "download", "--retries=1", "--disable-pip-version-check"]
    advice = advice_from(script, lambda: script["step"]("", [*pip, "-i", index, "six"]))
    assert cause in advice and "secret" not in advice
    assert (variable in advice) == variable.endswith("_proxy")


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [Errno 122] Disk quota exceeded", "disk is full"),
        ("not created successfully because ensurepip is not\navailable.", "python3-venv"),
        ("this system does not have Windows Long Path support enabled", "too long"),
        ("OSError: [WinError 32] The process cannot access the file", "Close JupyterLab"),
        ("Retrying (Retry(total=4)) after [SSL: CERTIFICATE_VERIFY_FAILED]", "PIP_CERT"),
        ("Can't connect to HTTPS URL because the SSL module is not available.", "no ssl module"),
        ("THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE", "damaged"),
        ("ERROR: Failed building wheel for llvmlite", "no ready-made build"),
        ("Downloading numpy-2.4.6.tar.gz (20 MB)\nmetadata-generation-failed", "no ready-made"),
        ("ReadTimeoutError: HTTPSConnectionPool(port=443): Read timed out.", "Check the network"),
        ("OSError: [Errno 13] Permission denied: '.venv/lib'", "can't be written"),
    ],
)
def test_other_common_causes_are_named(script, printed, cause):
    assert cause in script["advice_on"](printed)


@pytest.mark.parametrize("setting", ["target = elsewhere", "prefix = elsewhere", "no-deps = yes"])
def test_a_setting_that_would_install_the_wrong_thing_is_named(script, monkeypatch, setting):
    Path("pip.conf").write_text(f"[install]\n{setting}\n", encoding="utf-8")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.path.abspath("pip.conf"))
    assert f"`{setting}`" in advice_from(script, script["check_pip_settings"])


def test_a_mistyped_command_is_refused_before_installing(project):
    refused = run(project, "doktor")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr == "There is no command 'doktor'. Did you mean doctor?\n"
    assert not (project / ".venv").exists()


def test_it_knows_the_same_commands_as_the_command_line(script, capsys):
    cli.main([])
    commands = re.findall(r"^    (\w+) ", capsys.readouterr().err, re.MULTILINE)
    assert script["COMMANDS"] == commands
    assert ", ".join(commands) in " ".join(script["__doc__"].split())


def test_an_old_python_gets_a_plain_message(project):
    code = (
        "import runpy, sys; sys.version_info = (3, 8, 0); sys.version = '3.8.0 (old)'\n"
        "runpy.run_path(sys.argv[1])"
    )
    done = subprocess.run([sys.executable, "-c", code, project / "run.py"], capture_output=True)
    assert done.returncode == 2
    assert b"needs Python 3.11 or later, and this is Python 3.8.0" in done.stderr
    assert not (project / ".venv").exists()


@pytest.mark.parametrize(
    ("system", "machine"),
    [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")],
)
def test_constraints_pin_every_dependency_once_on_each_platform(system, machine):
    def applying(lines):
        platform = {"sys_platform": system, "platform_machine": machine, "python_version": "3.13"}
        return [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(platform)]

    text = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[a-z0-9-]+==[\w.]+(; .*)?", line) for line in lines)
    pinned = {pin.name: str(pin.specifier).removeprefix("==") for pin in applying(lines)}
    assert len(pinned) == len(applying(lines))

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = applying(chain(project["dependencies"], *project["optional-dependencies"].values()))
    assert all(pinned[need.name.lower()] in need.specifier for need in needed)
    assert "numba" in [need.name for need in needed]
    assert pinned["numba"].startswith("0.62.") == ((system, machine) == ("darwin", "x86_64"))
