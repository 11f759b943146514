"""JupyterLab's terminals: they open in the learner's folder, with `course` on their PATH."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any

from jupyter_server_terminals.terminalmanager import TerminalManager

_BOURNE_SHELLS = {"sh", "ash", "bash", "dash", "ksh", "zsh"}
_LOGIN_OPTIONS = {"-l", "--login", "-il", "-li"}


class LearnersTerminals(TerminalManager):
    """Starts each terminal inside the served folder, and keeps the course's commands on PATH."""

    def new_terminal(self, **options: Any) -> Any:
        # Jupyter takes "the current folder" to be the one that the server was started from.
        root = Path(self.parent.root_dir).resolve()  # type: ignore[union-attr]
        asked = Path(options.get("cwd") or root)
        cwd = str(asked if asked.is_relative_to(root) else root)
        path = os.pathsep.join(_command_folders())
        shell = _after_profile(list(self.shell_command), path, cwd)
        env = {"PATH": os.pathsep.join([path, os.environ.get("PATH", os.defpath)])}
        return super().new_terminal(
            **options | {"cwd": cwd, "shell_command": shell, "extra_env": env}
        )


def _command_folders() -> list[str]:
    """The folders of this install's `python` and `course`, which differ after `pip --user`."""
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    scripts = [sysconfig.get_path("scripts", scheme) for scheme in schemes]
    with_course = [place for place in scripts if shutil.which("course", path=place)]
    return list(dict.fromkeys([os.path.dirname(sys.executable), *with_course[:1]]))


def _after_profile(shell: list[str], path: str, cwd: str) -> list[str]:
    """Return a command for `shell` that adds `path` and enters `cwd` after any login profile.

    Jupyter asks for a login shell when its own output is not a terminal, as on a hub. A profile
    often replaces PATH, so the login shell only reads it, and then starts an ordinary shell.
    """
    ordinary = [word for word in shell if word not in _LOGIN_OPTIONS]
    if ordinary == shell or Path(shell[0]).name not in _BOURNE_SHELLS:
        return shell
    script = 'export PATH="$1:$PATH"; cd "$2"; shift 2; exec "$@"'
    return [shell[0], "-l", "-c", script, shell[0], path, cwd, *ordinary]
