"""The Jupyter settings that the lessons depend on.

They are given on the command line, where they override the user's configuration files. The user's
other settings, such as a password, a port or a browser, still apply.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from .. import languages
from ..learner.folder import PRIVATE
from ..syllabus import LESSONS


def first_lesson() -> str:
    """The page of the first lesson, in the language in use."""
    return f"/lab/tree/{(languages.edition_in(Path()) / LESSONS[0].path.name).as_posix()}"


def for_server(root: Path, first_page: str) -> dict[str, object]:
    """The settings of a server that shows the files in `root`, and opens at `first_page`."""
    # A setting of a subclass overrides one of its base class, such as ContentsManager, even on the
    # command line. A name of the form ServerApp.Class.setting overrides them both.
    return {
        "ServerApp.root_dir": root,
        "ServerApp.ContentsManager.root_dir": root,
        "ServerApp.MappingKernelManager.root_dir": root,
        "ServerApp.preferred_dir": root,
        "ServerApp.ContentsManager.preferred_dir": "",  # relative to the root
        "ServerApp.file_to_run": "",
        "ServerApp.default_url": first_page,
        "LabApp.default_url": first_page,
        # Only this install's Python, on this machine, is sure to have the course.
        "ServerApp.kernel_spec_manager_class": "course.lab.server.OwnKernel",
        "ServerApp.KernelSpecManager.ensure_native_kernel": True,
        "ServerApp.MappingKernelManager.default_kernel_name": "python3",
        "GatewayClient.url": "",
        "TerminalsExtensionApp.terminal_manager_class": "course.lab.terminal.LearnersTerminals",
        # Nothing uses the network, and no notice appears in front of a class.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
        "LanguageServerManager.autodetect": False,
    }


def for_lessons(folder: Path) -> dict[str, object]:
    """The settings of `course start`, and the basis of those of `course present`."""
    tabs = languages.edition_in(folder / PRIVATE / "tabs")  # each edition reopens its own
    settings = for_server(folder, first_lesson()) | {"LabApp.workspaces_dir": tabs}
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings["ServerApp.allow_root"] = True  # the only user in many containers
    return settings


def as_options(settings: Mapping[str, object], typed: Sequence[str]) -> list[str]:
    """Return the settings as options, followed by those that the user typed.

    Jupyter refuses a setting that is given twice, so a typed option replaces ours of that name.

    >>> as_options({"ServerApp.root_dir": "a", "LabApp.news_url": None}, ["--notebook-dir", "b"])
    ['--LabApp.news_url=None', '--notebook-dir', 'b']
    """
    given = {_setting_name(option) for option in typed if option.startswith("--")}
    ours = [
        f"--{key}={value}" for key, value in settings.items() if _setting_name(key) not in given
    ]
    return [*ours, *typed]


def _setting_name(option: str) -> str:
    """The name of the setting that an option sets, without its class."""
    name = option.partition("=")[0].lstrip("-").rpartition(".")[2].replace("-", "_")
    return {"notebook_dir": "root_dir", "gateway_url": "url"}.get(name, name)
