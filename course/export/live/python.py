"""The site's Python: Pyodide, the pinned wheels, and this install's `gamelib` and `course`."""

import hashlib
import io
import json
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import nbformat

import gamelib

from ...learner.folder import lessons_dir
from . import downloads

# The wheels that hold parts of the page. Of these, only anywidget has Python that the kernel needs.
PAGE_WHEELS = ("anywidget", "jupyterlab-widgets", "jupyterlite-pyodide-kernel")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_KERNEL_PACKAGES = ("ipykernel", "piplite", "pyodide-kernel")  # inside JupyterLite's own wheel
_PACKAGE_FILES = (".py", ".js", ".css", ".mo")
# A browser's stack is small. At Python's usual limit, a deep recursion through `functools.cache`
# kills the kernel; at this one it raises RecursionError.
_AT_START = "import sys\nsys.setrecursionlimit(350)\n"


def write(folder: Path) -> dict[str, object]:
    """Write Python into `folder`, at the top of the site, and return the kernel's settings."""
    folder.mkdir()
    with tarfile.open(downloads.npm_package("pyodide")) as archive:
        for name in _RUNTIME:
            (folder / name).write_bytes(member(archive, name))
        lock = json.loads(member(archive, "pyodide-lock.json"))
    with zipfile.ZipFile(folder / "python_stdlib.zip", "a") as library:
        library.writestr(zipfile.ZipInfo("sitecustomize.py"), _AT_START)

    lock["packages"] = {}  # npm's list names hundreds that are not here
    for file, data in _packages():
        (folder / file).write_bytes(data)
        name = downloads.package_of(file)
        lock["packages"][name] = {
            "name": name,
            "version": file.removesuffix(".zip").split("-")[1],
            "file_name": file,
            "sha256": hashlib.sha256(data).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
    listing = json.dumps(lock).encode("ascii")
    (folder / "pyodide-lock.json").write_bytes(listing)
    return {
        "pyodideUrl": f"./{folder.name}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": list(lock["packages"]),
            # With the digest in its address, a browser can't use the list of an earlier version.
            "lockFileURL": f"./{folder.name}/pyodide-lock.json?{_short_digest(listing)}",
        },
    }


def member(archive: tarfile.TarFile, name: str) -> bytes:
    """Return a file of a package from npm."""
    file = archive.extractfile(f"package/{name}")
    assert file, name
    return file.read()


def _packages() -> Iterator[tuple[str, bytes]]:
    """Yield the name and contents of each file that the kernel installs when it starts."""
    wheels = downloads.wheels()
    for name, path in wheels.items():
        if name not in PAGE_WHEELS[1:]:
            yield path.name, path.read_bytes()
    with zipfile.ZipFile(wheels["jupyterlite-pyodide-kernel"]) as outer:
        for entry in outer.namelist():
            file = entry.rpartition("/")[2]
            if file.endswith(".whl") and downloads.package_of(file) in _KERNEL_PACKAGES:
                yield file, outer.read(entry)
    own = _own_packages()
    yield f"course-0+{_short_digest(own)}.zip", own


def _own_packages() -> bytes:
    """Return `gamelib` and `course` as a zip file, which is the same for the same source."""
    files = {}
    for package in (Path(gamelib.__file__).parent, Path(__file__).parents[2]):
        for path in package.rglob("*"):
            if path.suffix in _PACKAGE_FILES:
                files[path.relative_to(package.parent).as_posix()] = path.read_bytes()
    for path in lessons_dir().glob("**/[!.]*.ipynb"):
        if ".ipynb_checkpoints" not in path.parts:
            notebook = nbformat.read(path, as_version=4)
            del notebook.cells[1:]  # the map of the course reads only a lesson's first cell
            name = f"course/lessons/{path.relative_to(lessons_dir()).as_posix()}"
            files[name] = nbformat.writes(notebook).encode("utf-8")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _short_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
