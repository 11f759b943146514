"""Build JupyterLite with the lessons, and give it a page for each language."""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from urllib.parse import quote

from gamelib.interface import gettext

from ... import languages
from ...errors import UsageError
from ...learner.folder import lessons_dir
from . import downloads, python

FOLDER = "live"  # in the exported site
_MARKER = "sprague-grundy-course.json"  # shows that a folder is ours to replace
_KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
_LAB_SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # page.js saves after each edit
}


def address_of(notebook: str) -> str:
    """Return where a lesson in the current language runs, relative to the top of the site."""
    path = languages.edition_in(Path()) / notebook
    return f"{FOLDER}/{_app(languages.current())}/index.html?path={quote(path.as_posix())}"


def _app(code: str) -> str:
    return "lab" if code == languages.ENGLISH else f"lab-{code}"


def check_can_build(site: Path) -> None:
    """Raise UsageError if a tool is missing, or the build would replace someone's files."""
    downloads.require_tools()
    target = site / FOLDER
    if target.exists() and not (target / _MARKER).is_file():
        message = gettext("{path} is not from an export, so it stays. Name another folder.")
        raise UsageError(message.format(path=target))


def build(site: Path) -> None:
    """Write the folder `live` in `site`. An earlier one is replaced only when this one is whole."""
    with tempfile.TemporaryDirectory(dir=site, prefix=".building-") as name:
        work = Path(name)
        output = _run_jupyterlite(work)
        config = {
            "appName": "Sprague-Grundy",
            "exposeAppInBrowser": True,  # page.js uses it
            "litePluginSettings": {_KERNEL_PLUGIN: python.write(output / "pyodide")},
            "settingsOverrides": _LAB_SETTINGS,
        }
        _configure(output, config)
        with tarfile.open(downloads.npm_package("fflate")) as archive:
            (output / "fflate.js").write_bytes(python.member(archive, "umd/index.js"))
            (output / "fflate-LICENSE.txt").write_bytes(python.member(archive, "LICENSE"))
        shutil.copyfile(Path(__file__).with_name("page.js"), output / "page.js")
        plain_app = (output / "lab").rename(work / "lab")
        for code in languages.NAMES:
            with languages.speaking(code):
                _add_app(plain_app, output / _app(code))
        (output / _MARKER).write_text('{"version": 1}\n', encoding="utf-8")
        if (site / FOLDER).exists():
            (site / FOLDER).rename(work / "earlier")
        output.rename(site / FOLDER)


def _run_jupyterlite(work: Path) -> Path:
    for code in languages.NAMES:
        folder = languages.edition_in(work / "files", code)
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in languages.edition_in(lessons_dir(), code).glob("*.ipynb"):
            shutil.copyfile(notebook, folder / notebook.name)
    wheels = downloads.wheels()
    options = {
        "apps": ["lab"],
        "output_dir": "output",
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],  # from this install, only the language pack
        "federated_extensions": [str(wheels[name]) for name in python.PAGE_WHEELS],
    }
    config = json.dumps({"LiteBuildConfig": options})
    (work / "jupyter_lite_config.json").write_text(config, encoding="utf-8")
    command = [sys.executable, "-P", "-X", "utf8", "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=work, capture_output=True, encoding="utf-8")
    if done.returncode:
        message = gettext("JupyterLite could not build the site:\n{cause}")
        raise UsageError(message.format(cause="\n".join(done.stderr.splitlines()[-12:])))
    return work / "output"


def _configure(folder: Path, changes: dict[str, object]) -> None:
    path = folder / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    config["jupyter-config-data"] |= changes
    path.write_text(json.dumps(config), encoding="utf-8")


def _add_app(plain_app: Path, folder: Path) -> None:
    """Make a copy of JupyterLab's page that speaks the current language, and runs page.js."""
    shutil.copytree(plain_app, folder)
    locale = {"locale": languages.LAB_LOCALES[languages.current()]}
    config: dict[str, object] = {
        "appUrl": f"/{folder.name}",
        "settingsOverrides": {"@jupyterlab/translation-extension:plugin": locale},
    }
    _configure(folder, config)
    messages = json.dumps(_messages()).replace("<", "\\u003c")
    ours = Path(__file__).with_name("bar.html").read_text(encoding="utf-8")
    page = folder / "index.html"
    html = page.read_text(encoding="utf-8")
    html = html.replace("</body>", ours.replace("$messages", messages) + "</body>")
    html = html.replace("</head>", '<link rel="icon" href="data:,"></head>')  # not the host's
    page.write_text(html, encoding="utf-8")


def _messages() -> dict[str, str]:
    """Return what page.js says. It is written here so that it can be translated."""
    return {
        "loading": gettext("Python is loading. You can start reading."),
        "running": gettext("Running the lesson..."),
        "stopped": gettext(
            "The lesson ran as far as the first cell that you changed. Press Shift+Enter to go on."
        ),
        "kept": gettext("Your work is kept in this browser only."),
        "download": gettext("Download my work"),
        "failed": gettext("Your work could not be saved: {cause}"),
    }
