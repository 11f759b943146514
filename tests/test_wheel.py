"""The wheel, installed read-only outside the checkout, in the worst surroundings we support."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux permissions")

# Runs a lesson in the kernel and the environment that `course start` would give it.
RUN_LESSON = """
import os, sys
from pathlib import Path
from course.lab import launch

os.environ.update(launch.environment(Path.cwd()))

import nbclient, nbformat
from course.lab.server import OwnKernel
from jupyter_client import AsyncKernelManager

lesson = nbformat.read(sys.argv[1], 4)
lesson.cells.append(nbformat.v4.new_code_cell(sys.argv[2]))
manager = AsyncKernelManager(kernel_spec_manager=OwnKernel())
nbclient.NotebookClient(lesson, km=manager, timeout=300).execute(cleanup_kc=True)
nbformat.write(lesson, "ran.json")
"""
LAST_CELL = """
import sys, course, gamelib
from course.learner.progress import record
from gamelib.engine.warm import warm_search
from gamelib.jit import dispatchers

warm_search()
assert course.__file__.startswith(sys.prefix) and gamelib.__file__.startswith(sys.prefix)
stats = [kernel.stats for kernel in dispatchers.values()]
assert any(kernel.cache_hits for kernel in stats), "the install's cache was not used"
record("hdu1847")
"""


def set_writable(place, writable):
    subprocess.run(["chmod", "-R", "u+w" if writable else "a-w", place], check=True)


def as_a_user(command, **options):
    """Root ignores permissions unless it gives up that power."""
    drop = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    done = subprocess.run([*drop * (os.geteuid() == 0), *command], capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, so that is tested too."""
    place = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "-n", "-o", place, ROOT], check=True, cwd=place)
    return next(place.glob("*.whl"))


@pytest.fixture(scope="module")
def install(wheel, tmp_path_factory):
    """A new environment with the wheel in it, which borrows this one's dependencies."""
    place = tmp_path_factory.mktemp("install") / "只读 课程"
    venv.create(place, symlinks=True)
    python = place / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-index", "--no-deps"]
    subprocess.run([*pip, wheel], check=True, cwd=place)
    borrowed = next(place.glob("lib/*/site-packages")) / "dependencies.pth"
    borrowed.write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    warm = "from gamelib.engine.warm import warm_search; warm_search()"
    subprocess.run([python, "-c", warm], check=True, cwd=place)
    set_writable(place, False)
    yield place
    set_writable(place, True)


def test_the_wheel_holds_the_lessons_and_the_data_and_no_more(wheel):
    names = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    lessons = [*ROOT.glob("lessons/*.ipynb"), *ROOT.glob("lessons/zh/*.ipynb")]
    expected = {f"course/{path.relative_to(ROOT).as_posix()}" for path in lessons} | {
        path.relative_to(ROOT).as_posix()
        for package in ("course", "gamelib")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and not {"__pycache__", ".ipynb_checkpoints"} & set(path.parts)
    }
    assert names == expected


@pytest.mark.parametrize(
    ("locale", "encoding", "lesson"),
    [("C", "utf-8", "02-mex-and-sg"), ("zh_CN.GBK", "gbk", "01-p-and-n-positions")],
)
def test_a_lesson_runs_with_no_writable_home(install, tmp_path, locale, encoding, lesson):
    home = tmp_path / "home"
    home.mkdir()
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LC_ALL": locale, "GAMELIB_PROGRESS": "0"}
    if encoding == "gbk":
        if not (shutil.which("localedef") and Path("/usr/share/i18n/charmaps/GBK.gz").exists()):
            pytest.skip("needs the locales package")
        subprocess.run(["localedef", "-i", "zh_CN", "-f", "GBK", tmp_path / locale], check=True)
        env["LOCPATH"] = str(tmp_path)
    home.chmod(0o500)
    folder = tmp_path / os.fsdecode("张三 的课".encode(encoding))
    course = [install / "bin/python", "-m", "course"]

    said = as_a_user([install / "bin/course", "start", folder, "--no-launch"], env=env)
    assert "张三 的课" in said.decode(encoding)
    command = [install / "bin/python", "-c", RUN_LESSON, f"{lesson}.ipynb", LAST_CELL]
    as_a_user(command, env=env, cwd=folder)

    cells = json.loads((folder / "ran.json").read_bytes())["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", {}) for o in outputs)
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    marks = as_a_user([*course, "progress", "--csv", folder], env=env).decode("utf-8-sig")
    assert marks.splitlines()[1].startswith('"张三 的课",0,')
    assert "hdu1847" in json.loads((folder / "progress.json").read_bytes())["passed"]
    assert not list(home.iterdir())
