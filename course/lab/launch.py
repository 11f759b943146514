"""Starting JupyterLab in a learner's folder, with the course's configuration."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from gamelib.interface import gettext

from .. import languages
from . import settings
from .environment import environment


def command(folder: Path, options: Sequence[str] = (), **changes: object) -> list[str]:
    """The command that serves `folder`. `changes` override our settings, and `options` both."""
    chosen = settings.for_lessons(folder) | changes
    return [sys.executable, "-P", "-m", "jupyterlab", *settings.as_options(chosen, options)]


def lessons(folder: Path, options: Sequence[str]) -> int:
    """Start JupyterLab at the first lesson."""
    message = gettext("Starting JupyterLab. Leave this window open; Ctrl-C twice stops it.")
    print(message, flush=True)
    env = environment(folder, languages.current())
    return replace_process(command(folder, options), env)


def warm(env: dict[str, str]) -> None:
    """Fill the numba cache that kernels with this environment will read."""
    code = "from gamelib.interface import warm; warm()"
    done = subprocess.run([sys.executable, "-P", "-c", code], env=env, capture_output=True)
    if done.returncode:
        print(gettext("The solvers did not compile, so slides may be slow. Try `course doctor`."))


def replace_process(argv: list[str], env: dict[str, str]) -> int:
    """Run `argv` in place of this process, so that it gets the signals and sets the exit status."""
    sys.stdout.flush()
    if os.name != "nt":
        os.execve(argv[0], argv, env)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows gives Ctrl-C to the child as well
    return subprocess.call(argv, env=env)
