#!/usr/bin/env python3
"""Set up the course in .venv, then start it or test it. Needs only Python 3.11 or later.

python3 run.py                  open lesson 00 in JupyterLab
python3 run.py test [ARGS]      run the tests, every notebook included; ARGS go to pytest
python3 run.py COMMAND [ARGS]   any `course` command: start, list, solve, judge, present,
                                progress, reset, doctor, export
python3 run.py --lang zh        use the Chinese edition; any command takes this option
"""

# Old Pythons must be able to parse this file, or they never reach the message below.
import contextlib
import difflib
import gettext as catalogues
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write(
        "The course needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ".\nInstall a newer one from https://www.python.org/downloads/ and run this with it.\n"
    )
    sys.exit(2)

from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STATE = VENV / "course-install.json"
LOCK = VENV / "course-install.lock"
LOG = VENV / "course-install.log"
NEWEST_PINNED = (3, 14)  # constraints.txt has wheels for every Python up to this one
COMMANDS = ["start", "list", "solve", "judge", "present", "progress", "reset", "doctor", "export"]
EXTRAS = {"testing": "test,lint", "live": "live"}  # optional tools, by their key in STATE

messages = catalogues.NullTranslations()


def gettext(message: str) -> str:
    return messages.gettext(message)


def N_(message: str) -> str:
    """Mark a message that is translated later."""
    return message


def choose_language(words: list[str]) -> None:
    """Speak the language of `--lang`. The `course` command checks the option."""
    global messages
    if typed := re.search(r"--lang[= ](\w\w)", " ".join(words).lower()):
        folder = ROOT / "course" / "locale"
        messages = catalogues.translation("course", folder, [typed[1]], fallback=True)


# What pip prints when the fault lies between it and its server.
SOCKS = r"Missing dependencies for SOCKS"
PROXY = r"ProxyError|Tunnel connection failed|[Pp]roxy URL"
NETWORK = r"Retrying \(Retry|ConnectionError|TimeoutError|Max retries exceeded"
NO_VERSION = r"No matching distribution|ResolutionImpossible"
# Why an install fails: a pattern in what it printed, and the advice. The first match is given.
CAUSES = {
    r"No space left|Disk quota exceeded|not enough space|WinError 112": N_(
        "The disk is full. The course needs about 1.5 GB, here and in the temporary folder."
    ),
    r"ensurepip is not|No module named .?(venv|ensurepip)": N_(
        "This Python can't make environments. "
        "On Debian or Ubuntu, run `sudo apt install python3-venv`."
    ),
    r"Long Path|WinError 206": N_(
        "A path is too long for Windows. Move the course to a short one, such as C:\\course."
    ),
    r"WinError 32\b": N_("Another program is using a file of the course. Close JupyterLab."),
    SOCKS: N_(
        "pip can't use a SOCKS proxy. Turn the proxy off, or give its http:// address instead."
    ),
    PROXY: N_(
        "pip can't connect through your proxy. Start the proxy, correct its address and password, "
        "or turn it off."
    ),
    r"CERTIFICATE_VERIFY_FAILED|CA certificate bundle": N_(
        "The server's certificate can't be checked. Make sure that the computer's date is right. "
        "If your school or company has its own certificate, set PIP_CERT to that file."
    ),
    r"ssl module in Python is not available|SSL module is not available": N_(
        "This Python has no ssl module. Install another from https://www.python.org/downloads/."
    ),
    r"DO NOT MATCH THE HASHES|Wheel .* is invalid|ncomplete.?(download|Read)": N_(
        "A download was damaged or incomplete. Set PIP_NO_CACHE_DIR=1 to fetch it again."
    ),
    r"Failed building wheel|Downloading \S+\.tar\.gz|Using cached \S+\.tar\.gz": N_(
        "A package has no ready-made build for this Python on this computer. "
        "Use a 64-bit Python, version 3.13, from https://www.python.org/downloads/."
    ),
    NETWORK: N_(
        "pip can't reach the packages. Check the network. "
        "To use a mirror of PyPI, set PIP_INDEX_URL."
    ),
    r"Permission denied|Access is denied|Read-only file system|Operation not permitted": N_(
        "A file can't be written. Copy the course to a folder that you can write to."
    ),
    NO_VERSION: N_(
        "pip was not offered a version that the course needs. A mirror of PyPI may be out of date "
        "or need a password: see `python3 -m pip config list`, or set PIP_INDEX_URL to another. "
        "Also make sure that this Python is a 64-bit one."
    ),
}


def say(text: str, end: str = "\n") -> None:
    sys.stderr.write(text + end)
    sys.stderr.flush()


class SetupError(Exception):
    """The install failed; the message says why."""


def advice_on(output: str) -> str:
    """Name the cause of a failed install from what it printed, and say what to do."""
    pattern = next((pattern for pattern in CAUSES if re.search(pattern, output)), None)
    if pattern is None:
        return gettext(
            "The cause is not a common one. Look for it in the lines above, and correct it."
        )
    # Only the names are shown, because a proxy's address can hold a password.
    proxies = sorted(
        name
        for name, value in os.environ.items()
        if value and re.fullmatch(r"(https?|all|pip)_proxy", name.lower())
    )
    # A recent pip gives the address that it can't reach, and doesn't say that it is the proxy's.
    address = re.search(r"Connection\(host='(.+?)', port=(\d+)", output)
    if address and any(":".join(address.groups()) in os.environ[name] for name in proxies):
        pattern = PROXY
    advice = gettext(CAUSES[pattern])
    if proxies and pattern in (SOCKS, PROXY, NETWORK, NO_VERSION):
        message = gettext("These environment variables set a proxy: {names}.")
        advice += "\n" + message.format(names=", ".join(proxies))
    return advice


def install_digest() -> str:
    """A digest of all that an install depends on, the checkout's location included."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def read_state() -> dict[str, Any]:
    try:
        state = json.loads(STATE.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return state if isinstance(state, dict) else {}


def write_state(**state: object) -> None:
    STATE.write_text(json.dumps({"version": 1, **state}), encoding="utf-8")


def python_works(*imports: str) -> bool:
    """Whether .venv has a Python that runs, is new enough, and finds these packages."""
    code = (
        "import sys; from importlib.util import find_spec; "
        "sys.exit(sys.version_info < (3, 11) or not all(map(find_spec, sys.argv[1:])))"
    )
    try:
        probe = subprocess.run([str(PYTHON), "-I", "-c", code, *imports], capture_output=True)
    except OSError:
        return False
    return probe.returncode == 0


def is_ready(extras: set[str]) -> bool:
    state = read_state()
    return (
        state.get("recipe") == install_digest()
        and all(state.get(extra) is True for extra in extras)
        and python_works("course")
    )


@contextlib.contextmanager
def install_lock() -> Iterator[None]:
    """Wait for any other run.py to finish installing. The lock dies with its process."""
    with LOCK.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with contextlib.suppress(OSError):  # each attempt waits ten seconds
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                say(gettext("Waiting for another run.py to finish installing."))
        else:
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say(gettext("Waiting for another run.py to finish installing."))
                fcntl.flock(file, fcntl.LOCK_EX)
            except OSError:  # some network drives have no locks
                pass
        yield


def step(label: str, command: list[str], advice: str = "") -> None:
    """Run one step of the install, with a dot for each package. Its output goes to the log."""
    say(label, end=" ")
    process = subprocess.Popen(
        command,
        cwd=ROOT,
        env={**os.environ, "PIP_USER": "0"},  # overrides `user = true`, which can't work in .venv
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    with process, LOG.open("wb") as log:
        for line in process.stdout or ():
            log.write(line)
            if line.startswith(b"Collecting"):
                say(".", end="")
            elif line.startswith(b"Installing collected"):
                say("\n      " + gettext("Unpacking them"), end=" ")
    if process.returncode:
        output = LOG.read_text(encoding="utf-8", errors="replace")
        tail = output.splitlines()[-12:]
        advice = advice or advice_on(output) + "\n" + gettext("Then run this again.")
        where = gettext("The full log is {path}").format(path=LOG)
        raise SetupError("\n".join([gettext("failed:"), "", *tail, "", advice, where]))
    say(gettext("done"))


def make_environment() -> None:
    for entry in VENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry not in (STATE, LOCK):
            entry.unlink()
    # The base Python, in case this one belongs to the environment that was just emptied.
    python = getattr(sys, "_base_executable", sys.executable)
    step(
        gettext("[1/3] Making a private Python environment"),
        [python, "-m", "venv", str(VENV)],
    )


def check_pip_settings() -> None:
    """Refuse settings with which pip would install elsewhere, or only part of the course."""
    command = [str(PYTHON), "-m", "pip", "config", "list"]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace").stdout
    pattern = r"^(global|install|:env:)\.(target|prefix|root|no-deps|require-hashes)='(.*)'"
    # Where a setting is given twice, the environment wins, and then the section [install].
    found = re.findall(pattern, listing, re.MULTILINE)
    found.sort(key=lambda setting: ["global", "install", ":env:"].index(setting[0]))
    for name, value in {name: value for _, name, value in found if value}.items():
        if value.lower() not in ("0", "false", "no", "off"):
            message = gettext(
                "pip's setting `{name} = {value}` stops it from installing the course in {path}.\n"
                "`python3 -m pip config debug` shows where that is set. "
                "Remove it, then run this again."
            )
            raise SetupError(message.format(name=name, value=value, path=VENV))


def install(extras: set[str]) -> None:
    state = read_state()
    # pip can't mend a package that it was killed while unpacking, so start afresh.
    interrupted = STATE.exists() and "recipe" not in state
    moved = state.get("root", str(ROOT)) != str(ROOT)
    wanted = {extra: extra in extras or state.get(extra) is True for extra in EXTRAS}
    if interrupted:
        say(gettext("The last install didn't finish, so it starts again."))
    message = gettext(
        "Setting up in {path}. This happens once, needs the network, and takes a few minutes."
    )
    say(message.format(path=VENV))
    write_state(**wanted)
    if interrupted or moved or not python_works("pip"):
        make_environment()
    else:
        say(gettext("[1/3] Keeping the Python environment that is there"))

    check_pip_settings()
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    if sys.version_info[:2] <= NEWEST_PINNED:
        pip += ["-c", "constraints.txt"]
    names = ",".join(EXTRAS[extra] for extra in EXTRAS if wanted[extra])
    step(
        gettext("[2/3] Fetching JupyterLab, numba and the rest"),
        [*pip, "-e", f".[{names}]" if names else "."],
    )
    write_state(recipe=install_digest(), root=str(ROOT), **wanted)
    try:
        step(
            gettext("[3/3] Compiling the game solvers"),
            [str(PYTHON), "-c", "from gamelib.interface import warm; warm()"],
            gettext(
                "They will be compiled on first use instead; `python3 run.py doctor` looks into it."
            ),
        )
    except SetupError as error:
        say(str(error))


def hand_over(arguments: list[str]) -> int:
    """Become the environment's Python, so that Ctrl-C and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    os.environ["PATH"] = str(PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows gives Ctrl-C to the child as well
    return subprocess.call(command)


def pytest_arguments(words: list[str]) -> list[str]:
    """pytest runs in the checkout, so paths given from another directory are made absolute."""

    def is_path(word: str) -> bool:
        path = Path(word.partition("::")[0])
        return (bool(path.suffix) or len(path.parts) > 1) and os.path.exists(path)

    words = [os.path.abspath(word) if is_path(word) else word for word in words]
    workers = [] if "--pdb" in words else ["-n", "2"]
    return ["-m", "pytest", *workers, *words]


def main(words: list[str]) -> int:
    choose_language(words)
    if words[:1] in (["-h"], ["--help"], ["help"]):
        print(__doc__)
        return 0
    if words[:1] == ["--lang"] and words[2:3] and words[2] in COMMANDS:
        words = [*words[2:], *words[:2]]
    if not words or (words[0].startswith("-") and words[0] != "--version"):
        words = ["start", *words]
    if words[0] not in (*COMMANDS, "test", "--version"):
        if near := difflib.get_close_matches(words[0].lower(), [*COMMANDS, "test"], n=1):
            message = gettext("There is no command {typed!r}. Did you mean {near}?")
        else:
            message = gettext("There is no command {typed!r}. `python3 run.py --help` lists them.")
        say(message.format(typed=words[0], near="".join(near)))
        return 2
    testing = words[0] == "test"
    extras = {"testing"} if testing else set()
    if "--live" in words:
        extras.add("live")
    try:
        if not is_ready(extras):
            VENV.mkdir(exist_ok=True)
            with install_lock():
                if not is_ready(extras):
                    install(extras)
    except SetupError as error:
        say(str(error))
        return 1
    except OSError as error:
        say(gettext("Can't set up in {path}: {cause}").format(path=VENV, cause=error))
        say(advice_on(str(error)))
        return 1
    except KeyboardInterrupt:
        say("\n" + gettext("Stopped. Run this again to finish setting up."))
        return 130
    if testing:
        arguments = pytest_arguments(words[1:])
        os.chdir(ROOT)
        return hand_over(arguments)
    # -P: a learner's random.py in the current directory must not replace the real one.
    return hand_over(["-P", "-m", "course", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
