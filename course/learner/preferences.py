"""What a learner has chosen for their folder, stored in `.course/settings.json`."""

import sys
from pathlib import Path

from gamelib.interface import gettext

from .. import languages
from ..errors import UsageError, cause_of
from . import storage
from .folder import PRIVATE

_FILE = Path(PRIVATE, "settings.json")


def language_of(folder: Path) -> str | None:
    """Return the code of the folder's language, or None if none was chosen or it can't be read."""
    try:
        chosen = storage.read_record(folder / _FILE, "settings").get("language")
        return None if chosen is None else languages.code_of(chosen)
    except NotADirectoryError:
        return None
    except (UsageError, OSError, ValueError) as error:
        message = gettext("The folder's language is not known. Choose it with --lang. {cause}")
        print(message.format(cause=cause_of(error)), file=sys.stderr)
        return None


def remember_language(folder: Path, code: str) -> None:
    """Store the language of a learner's folder, which must exist."""
    path = folder / _FILE
    with storage.lock(path.with_suffix(".lock")):
        try:
            settings = storage.read_record(path, "settings")
        except storage.DamagedFile:
            storage.set_aside(path)
            settings = {}
        storage.write_record(path, "settings", settings | {"language": code})
