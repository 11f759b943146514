"""`course present`: a lesson as slides, with its cells run and its widgets live."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from gamelib.interface import gettext

from .. import languages, syllabus
from ..errors import UsageError
from ..learner import workspace
from ..learner.folder import PRIVATE
from . import launch, settings

EXTENSIONS = Path(__file__).resolve().parent / "extensions"


def present(lesson: str, folder: Path, options: Sequence[str]) -> int:
    """Present the folder's copy of a lesson, or any notebook given by its path."""
    named = Path(lesson).resolve()
    is_original = named.is_relative_to(syllabus.lessons_dir())
    if named.suffix == ".ipynb" and named.is_file() and not is_original:
        notebook = named
    elif named.suffix == ".ipynb" and len(Path(lesson).parts) > 1 and not named.exists():
        raise UsageError(gettext("There is no notebook {path}").format(path=named))
    else:
        notebook = languages.edition_in(folder) / syllabus.find(lesson).name
    for message in workspace.update(folder):
        print(message)

    env = launch.environment(folder, languages.current())
    print(gettext("Compiling the game solvers, so that no slide waits for them."), flush=True)
    launch.warm(env)
    print(gettext("Presenting {path}").format(path=notebook))
    print(
        gettext(
            "Space, the arrows or a clicker move; F11 fills the screen; Ctrl-C twice here stops."
        )
    )
    return launch.replace_process(command(notebook, folder, options), env)


def command(notebook: Path, folder: Path, options: Sequence[str]) -> list[str]:
    """The command that serves `notebook` as slides."""
    # jupyterlab-deck saves "presenting" as a user setting. Slides therefore have their own
    # settings folder, or the user's other notebooks would open as slides too.
    private = folder / PRIVATE / "slides"
    shutil.rmtree(private / "settings" / "@deathbeds" / "jupyterlab-deck", ignore_errors=True)
    shutil.rmtree(private / "tabs", ignore_errors=True)
    changes = settings.for_server(notebook.parent, f"/lab/tree/{quote(notebook.name)}") | {
        "LabApp.extra_labextensions_path": EXTENSIONS,
        "LabApp.user_settings_dir": private / "settings",
        "LabApp.workspaces_dir": private / "tabs",
        # The slides' script shows these. They are written here so that they can be translated.
        "SlideMessages.running": gettext("Running the lesson..."),
        "SlideMessages.failed": gettext(
            "A cell failed, so later slides may be empty. Correct it, and press Ctrl+Enter."
        ),
    }
    return launch.command(folder, options, **changes)
