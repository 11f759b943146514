"""What is checked, in which order, and the remedy for each failure."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from gettext import gettext
from pathlib import Path
from unicodedata import east_asian_width

from .. import locale
from ..lab.environment import environment
from ..learner import folder
from . import probes

TIMEOUT = 300  # seconds for one check, on a slow machine with nothing compiled


@dataclass(frozen=True)
class InstallCheck:
    name: str
    probe: Callable[[], str]
    remedy: str
    essential: bool = True  # whether the lessons need it


def _reinstall(packages: str) -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    command = f"{python} -m pip install --force-reinstall {packages}"
    return gettext("Run: {command}").format(command=command)


def _get_compiler() -> str:
    if sys.platform == "win32":
        return gettext(
            "Only judging C++ needs it. "
            "Install g++ from https://www.msys2.org and add its bin folder to PATH."
        )
    if sys.platform == "darwin":
        return gettext("Only judging C++ needs it. Run: xcode-select --install")
    return gettext(
        "Only judging C++ needs it. Install g++; on Debian or Ubuntu, run: sudo apt install g++"
    )


def all_checks() -> list[InstallCheck]:
    get_python = gettext("Install a 64-bit one from https://www.python.org/downloads/")
    get_lessons = gettext("Install the course again, or restore lessons/ with git.")
    name_folder = gettext("Name one you can write to: course start DIR")
    move_cache = gettext("Set NUMBA_CACHE_DIR to a new, writable folder.")
    return [
        InstallCheck("Python", probes.python, get_python),
        InstallCheck(gettext("lessons"), probes.lessons, get_lessons),
        InstallCheck(gettext("your folder"), probes.learners_folder, name_folder),
        InstallCheck(gettext("kernel"), probes.kernel, _reinstall("jupyterlab ipykernel")),
        InstallCheck(gettext("widgets"), probes.widgets, _reinstall("ipywidgets anywidget")),
        InstallCheck("numba", probes.solvers, _reinstall("numba")),
        InstallCheck(gettext("numba cache"), probes.cache, move_cache, False),
        InstallCheck(gettext("slides"), probes.slides, _reinstall("jupyterlab-deck"), False),
        InstallCheck("C++", probes.compiler, _get_compiler(), False),
    ]


def _attempt(check: InstallCheck, env: dict[str, str]) -> tuple[bool, str]:
    """Whether the check passed, and the last thing that its probe said."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", probes.__name__, check.probe.__name__],
            env=env | {"PYTHONIOENCODING": "utf-8:replace"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        return False, gettext("no answer in {seconds} s").format(seconds=TIMEOUT)
    lines = (done.stderr if done.returncode else done.stdout).strip().splitlines()
    crashed = gettext("it crashed ({status})").format(status=done.returncode)
    return not done.returncode, lines[-1] if lines else crashed


def run(checks: Sequence[InstallCheck] = (), language: str = "en") -> int:
    """Print one line for each check (by default, all). Return 1 if the lessons won't work."""
    with locale.for_standard_gettext(language):  # the probes inherit it, as LANGUAGE
        return _run(checks or all_checks())


def _run(checks: Sequence[InstallCheck]) -> int:
    broken = []
    with tempfile.TemporaryDirectory() as scratch:
        place = folder.choose(None)
        env = environment(place if folder.is_learners(place) else Path(scratch))
        for check in checks:
            passed, seen = _attempt(check, env)
            mark = "ok" if passed else "FAIL" if check.essential else "warn"
            wide = sum(east_asian_width(letter) == "W" for letter in check.name)
            print(f"{mark:5} {check.name:{12 - wide}} {seen}", flush=True)
            if not passed:
                print(f"{'':18} {check.remedy}", flush=True)
            if mark == "FAIL":
                broken.append(check.name)
    print()
    if broken:
        print(gettext("Mend these first: {names}.").format(names=gettext(", ").join(broken)))
    else:
        print(gettext("The course is ready."))
    return 1 if broken else 0
