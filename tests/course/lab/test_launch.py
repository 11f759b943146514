"""`course start` and the hub's launcher, on a machine with Jupyter settings of its own."""

import json
import socket
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from course import languages
from course.lab import hub, launch
from course.learner import workspace

# Each of these alone would stop the server, or hide the lessons, their kernel or our save hook.
CLASHING = """
for name in ("ServerApp", "NotebookApp", "LabApp", "ContentsManager", "FileContentsManager",
             "AsyncLargeFileManager"):
    c[name].root_dir = c[name].preferred_dir = {elsewhere!r}
c.ServerApp.notebook_dir = c.NotebookApp.notebook_dir = c.LabApp.notebook_dir = {elsewhere!r}
c.MappingKernelManager.root_dir = c.AsyncMappingKernelManager.root_dir = {elsewhere!r}
c.ServerApp.file_to_run = {elsewhere!r} + "/other.ipynb"
c.ServerApp.default_url = c.LabApp.default_url = c.NotebookApp.default_url = "/tree"
c.ServerApp.kernel_spec_manager_class = "not_installed_here.Manager"
c.KernelSpecManager.allowed_kernelspecs = {{"julia"}}
c.KernelSpecManager.ensure_native_kernel = False
c.AsyncMappingKernelManager.default_kernel_name = "julia"
c.GatewayClient.url = {gateway!r}

def sign(model, **_):
    model["content"]["metadata"]["signed"] = True

c.FileContentsManager.pre_save_hook = sign
c.ServerApp.tornado_settings = {{"headers": {{"X-Mine": "kept"}}}}
"""


@pytest.mark.parametrize(
    ("file", "exists"),
    [("jupyter_lab_config", True), ("jupyter_server_config", False), ("jupyter_config", True)],
)
def test_a_users_own_settings_apply_unless_they_clash(served, home, monkeypatch, file, exists):
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(home))
    elsewhere = home / "work"
    if exists:
        elsewhere.mkdir()
    with socket.socket() as gateway:  # it never listens
        gateway.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{gateway.getsockname()[1]}"
        config = CLASHING.format(elsewhere=str(elsewhere), gateway=url)
        (home / f"{file}.py").write_text(config, encoding="utf-8")

        with served("start", "mine") as (site, token):

            def ask(method, path, body=None):
                data = None if body is None else json.dumps(body).encode()
                headers = {"Authorization": f"token {token}"}
                return urlopen(Request(site + path, data, headers, method=method))

            with ask("GET", "/") as front:
                assert front.url.rstrip("?").endswith("/lab/tree/00-start-here.ipynb")
                assert front.headers["X-Mine"] == "kept"
            with ask("GET", "/api/kernelspecs") as answer:
                kernels = json.load(answer)
            assert (kernels["default"], list(kernels["kernelspecs"])) == ("python3", ["python3"])
            with ask("POST", "/api/kernels", {"path": ""}) as answer:
                assert json.load(answer)["name"] == "python3"
            with ask("GET", "/api/contents/03-nim.ipynb") as answer:
                lesson = json.load(answer)
            lesson["content"]["metadata"]["widgets"] = {}
            ask("PUT", "/api/contents/03-nim.ipynb", lesson).close()

    saved = json.loads(Path("mine/03-nim.ipynb").read_bytes())["metadata"]
    assert saved["signed"] and "widgets" not in saved


@pytest.mark.parametrize(
    "typed", ["--notebook-dir=.", "--ServerApp.root_dir=.", "--preferred-dir=mine"]
)
def test_a_typed_option_replaces_ours_of_the_same_name(typed):
    name = "preferred_dir" if "preferred" in typed else "root_dir"
    command = launch.command(Path("mine"), [typed])
    assert command[-1] == typed
    assert [word for word in command[:-1] if f".{name}=" in word] == []


@pytest.mark.parametrize("admins_page", [None, "/lab/tree/playground.ipynb"])
def test_the_hub_serves_each_students_folder(home, monkeypatch, admins_page):
    launched = []
    monkeypatch.setattr(launch, "replace_process", lambda argv, env: launched.extend(argv) or 0)
    monkeypatch.setattr(sys, "argv", ["hub", "--debug"])
    if admins_page:
        monkeypatch.setenv("JUPYTERHUB_DEFAULT_URL", admins_page)
    assert hub.main() == 0
    folder = home / "sprague-grundy-lessons"
    assert (folder / "03-nim.ipynb").is_file()
    assert f"--ServerApp.preferred_dir={folder}" in launched and launched[-1] == "--debug"
    assert f"--ServerApp.default_url={admins_page or '/lab/tree/00-start-here.ipynb'}" in launched


def test_start_opens_lesson_00_in_its_own_python_and_saving_is_not_an_edit(opened, home, originals):
    stray = home / "jupyter/kernels/python3/kernel.json"
    stray.parent.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Another install", "language": "python"}
    stray.write_text(json.dumps(spec), encoding="utf-8")
    lesson = Path("我的 课/00-start-here.ipynb")

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(home / "jupyter"))
        with opened("start", str(lesson.parent)) as page:
            shipped = lesson.read_bytes()
            expect(page.locator(".jp-Notebook h1")).to_contain_text("Start here")
            expect(page.locator("#jp-main-statusbar")).to_contain_text("(ipykernel) | Idle")
            page.get_by_role("menuitem", name="Run", exact=True).click()
            page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
            expect(page.locator(".jupyter-widgets").first).to_be_attached()
            expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
            with page.expect_response(lambda r: r.request.method == "PUT" and "contents" in r.url):
                page.keyboard.press("Control+s")
            assert page.locator(".jp-toast-message, .jp-Dialog").count() == 0

            page.locator(".jp-OutputArea a[href*='03-nim']").click()
            expect(page.locator(".jp-Notebook h1:visible")).to_contain_text("Nim")

    saved = lesson.read_bytes()
    assert saved != shipped and b"widget-view" not in saved
    # An upgrade replaces only a lesson that the learner has not edited.
    upgraded = shipped.replace(b"Start here", b"Begin here")
    (originals / lesson.name).write_bytes(upgraded)
    workspace.update(lesson.parent)
    assert lesson.read_bytes() == upgraded


def test_start_in_chinese_opens_the_chinese_lesson_under_chinese_menus(opened):
    with opened("start", "mine", "--lang", "zh") as page:
        expect(page.locator(".jp-Notebook h1")).to_contain_text("从这里开始")
        expect(page.locator("#jp-MainMenu")).to_contain_text("运行")


def test_the_hub_gives_its_language_only_to_students_who_have_not_chosen(course, monkeypatch):
    def first_page(*options):
        launched = []
        monkeypatch.setattr(launch, "replace_process", lambda argv, env: launched.extend(argv))
        monkeypatch.setattr(sys, "argv", ["hub", *options])
        with languages.speaking("en"):
            hub.main()
        assert not any("--lang" in word for word in launched)
        return next(word for word in launched if "default_url" in word).partition("tree/")[2]

    assert first_page("--lang=zh") == first_page() == "zh/00-start-here.ipynb"
    course("start", "--no-launch", "--lang", "en")
    assert first_page("--lang=zh") == "00-start-here.ipynb"
