"""One function for each thing that is checked.

Each runs in a process of its own, since a broken package can crash it.
`python -m course.doctor.probes NAME` prints what it found, or exits with what is wrong.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from gettext import gettext
from importlib.metadata import version
from pathlib import Path

from .. import locale
from ..learner import folder


def python() -> str:
    if sys.maxsize < 2**32:
        sys.exit(gettext("this Python is 32-bit"))
    return gettext("{version} at {path}").format(
        version=platform.python_version(), path=sys.executable
    )


def lessons() -> str:
    from .. import syllabus

    for name in [*(lesson.name for lesson in syllabus.LESSONS), *syllabus.REFERENCES]:
        json.loads((syllabus.lessons_dir() / f"{name}.ipynb").read_bytes())
    return gettext("{count} lessons, the handbook and the playground, in {path}").format(
        count=len(syllabus.LESSONS), path=syllabus.lessons_dir()
    )


def learners_folder() -> str:
    place = folder.choose(None)
    nearest = next(path for path in (place, *place.parents) if path.exists())
    with tempfile.TemporaryFile(dir=nearest):
        if nearest == place:
            return str(place)
        return gettext("{path} (`course start` will make it)").format(path=place)


def kernel() -> str:
    from jupyter_client.manager import KernelManager

    from ..lab.server import OwnKernel

    manager = KernelManager(kernel_spec_manager=OwnKernel())
    manager.start_kernel()
    try:
        client = manager.client()
        client.start_channels()
        client.wait_for_ready(120)
        reply = client.execute("import course", reply=True, timeout=120)["content"]
    finally:
        manager.shutdown_kernel(now=True)
    if reply["status"] != "ok":
        sys.exit(
            gettext("in the kernel, {error}: {text}").format(
                error=reply["ename"], text=reply["evalue"]
            )
        )
    return gettext("ipykernel {ipykernel} answers, for JupyterLab {jupyterlab}").format(
        ipykernel=version("ipykernel"), jupyterlab=version("jupyterlab")
    )


def _need_extensions(*names: str) -> None:
    from jupyter_core.paths import jupyter_path
    from jupyterlab.commands import get_app_dir
    from jupyterlab_server.config import get_federated_extensions, get_page_config

    places = jupyter_path("labextensions")
    config = get_page_config(places, os.path.join(get_app_dir(), "settings"))
    for name in names:
        if name not in get_federated_extensions(places):
            sys.exit(gettext("JupyterLab lacks the extension {name}").format(name=name))
        if name in config.get("disabledExtensions", ()):
            command = f"jupyter labextension enable {name}"
            sys.exit(gettext("it is switched off; first try: {command}").format(command=command))


def widgets() -> str:
    import anywidget
    import ipywidgets

    _need_extensions("@jupyter-widgets/jupyterlab-manager", "anywidget")
    return gettext("ipywidgets {ipywidgets} and anywidget {anywidget}").format(
        ipywidgets=ipywidgets.__version__, anywidget=anywidget.__version__
    )


def slides() -> str:
    _need_extensions("@deathbeds/jupyterlab-deck", "@deathbeds/jupyterlab-fonts")
    return f"jupyterlab-deck {version('jupyterlab-deck')}"


def solvers() -> str:
    import numba

    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        sys.exit(gettext("NUMBA_DISABLE_JIT is set; first try unsetting it"))
    from gamelib import games
    from gamelib.interface import warm

    warm()
    values = games.subtraction({1, 3, 4}).grundy_table(7).values.tolist()
    if values != [0, 1, 0, 1, 2, 3, 2]:
        sys.exit(gettext("a known table came out as {values}").format(values=values))
    return gettext("{numba}, with numpy {numpy}, compiles the solvers").format(
        numba=version("numba"), numpy=version("numpy")
    )


def cache() -> str:
    """Follows `solvers`, so whatever that compiled should now load from disk."""
    from gamelib.interface import kernel_cache_folders, warm

    warm()
    places = kernel_cache_folders()
    if not places:
        sys.exit(gettext("nothing compiled was kept, so each lesson will compile again"))
    return gettext("in use, under {path}").format(path=os.path.commonpath(list(places)))


def compiler() -> str:
    found = shutil.which("g++") or shutil.which("clang++")
    if found is None:
        sys.exit(gettext("neither g++ nor clang++ is on PATH"))
    with tempfile.TemporaryDirectory() as scratch:
        source, program = Path(scratch, "sum.cpp"), Path(scratch, "sum.exe")
        source.write_bytes(b"#include <iostream>\nint main() { std::cout << (3 ^ 5); }\n")
        built = subprocess.run([found, "-std=c++17", source, "-o", program], capture_output=True)
        if built.returncode or subprocess.run([program], capture_output=True).stdout != b"6":
            sys.exit(gettext("{compiler} can't make a working program").format(compiler=found))
    return found


if __name__ == "__main__":
    with locale.for_standard_gettext(os.environ.get("LANGUAGE", "en")):
        print(globals()[sys.argv[1]]())
