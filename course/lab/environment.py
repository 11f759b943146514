"""The environment variables of a Jupyter server that runs the course.

`course doctor` uses this module, so it must load even when numpy or numba is broken.
"""

import os
import sys
from pathlib import Path

from ..learner.folder import PRIVATE, writable_home

CONFIG = Path(__file__).resolve().parent / "config"

# Where Jupyter, IPython, matplotlib and numba write, normally under the home directory.
_HOME_VARIABLES = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "MPLCONFIGDIR",
    "NUMBA_CACHE_DIR",
)


def environment(folder: Path, language: str = "en") -> dict[str, str]:
    """The environment for a server whose menus are in `language`, and its kernels and terminals."""
    env = dict(os.environ)
    places = [("PATH", Path(sys.executable).parent), ("JUPYTER_CONFIG_PATH", CONFIG)]
    if (CONFIG / language).is_dir():
        places.append(("JUPYTER_CONFIG_PATH", CONFIG / language))
    for name, first in places:
        env[name] = os.pathsep.join(filter(None, [str(first), env.get(name)]))
    if _is_utf8_in_another_locale(CONFIG) or _is_utf8_in_another_locale(folder):
        env.setdefault("PYTHONUTF8", "1")
    if writable_home() is None:
        for name in _HOME_VARIABLES:
            if not env.get(name):
                place = folder / PRIVATE / "home" / name.lower()
                place.mkdir(mode=0o700, parents=True, exist_ok=True)
                env[name] = str(place)
    return env


def _is_utf8_in_another_locale(path: Path) -> bool:
    """Whether a name is in UTF-8 although the locale, such as GBK, is not. numba fails on those."""
    try:
        return os.fsencode(path).decode("utf-8") != str(path)
    except UnicodeError:
        return False
