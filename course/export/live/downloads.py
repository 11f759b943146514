"""What the browser edition is made from. Each file is pinned by its digest, and fetched once."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from gamelib.interface import gettext, listed

from ...errors import UsageError

_WHEELS = Path(__file__).with_name("wheels.txt")
_PLATFORM = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
# The version and SHA-256 digest of each package from npm.
_NPM_PACKAGES = {
    "pyodide": ("314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"),
    "fflate": ("0.8.4", "fb742a2bbbd6a68afe814a60ae109e18433e2fee4a6a4980f3dec0141306c952"),
}
# The modules of the extra "live", with the packages that they come from.
_TOOLS = {"jupyterlite_core": "jupyterlite-core", "pip": "pip", "pooch": "pooch"}


def require_tools() -> None:
    """Raise UsageError unless the build's tools are installed."""
    if missing := [package for module, package in _TOOLS.items() if not find_spec(module)]:
        message = gettext(
            "--live needs {packages}. In a clone, `python3 run.py export DIR --live` installs "
            'them. Otherwise install the course with its extra: `pip install "CLONE[live]"`.'
        )
        raise UsageError(message.format(packages=listed(missing)))


def _cache() -> Path:
    import pooch

    folder = Path(os.environ.get("COURSE_DOWNLOADS") or pooch.os_cache("sprague-grundy-course"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def npm_package(name: str) -> Path:
    """Return the archive of a package from npm, or from the mirror in npm's own variable."""
    import pooch

    version, digest = _NPM_PACKAGES[name]
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or "https://registry.npmjs.org"
    file = f"{name}-{version}.tgz"
    pooch.get_logger().setLevel("WARNING")
    try:
        return Path(
            pooch.retrieve(f"{registry.rstrip('/')}/{name}/-/{file}", digest, file, _cache())
        )
    except (OSError, ValueError) as error:  # ValueError: the digest is wrong
        message = gettext(
            "{file} could not be fetched from npm: {cause}\n"
            "To use a mirror, set NPM_CONFIG_REGISTRY."
        )
        raise UsageError(message.format(file=file, cause=error)) from None


def wheels() -> dict[str, Path]:
    """Return the pinned wheels, by the names of their packages."""
    folder = _cache() / f"wheels-{hashlib.sha256(_WHEELS.read_bytes()).hexdigest()[:12]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
            _fetch_wheels(Path(draft) / "wheels").rename(folder)
    return {package_of(path.name): path for path in sorted(folder.glob("*.whl"))}


def package_of(wheel: str) -> str:
    """Return the name of the package in a wheel.

    >>> package_of("pure_eval-0.2.4-py3-none-any.whl")
    'pure-eval'
    """
    return wheel.partition("-")[0].replace("_", "-").lower()


def _fetch_wheels(folder: Path) -> Path:
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--require-hashes", "-r", str(_WHEELS), "-d", str(folder), *_PLATFORM]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        message = gettext(
            "The browser's wheels could not be fetched:\n{cause}\n"
            "To use a mirror of PyPI, set PIP_INDEX_URL."
        )
        raise UsageError(message.format(cause="\n".join(done.stderr.splitlines()[-6:])))
    return folder
