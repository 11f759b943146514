import os
import shutil
import sys
import time
from pathlib import Path

import pytest
from jupyter_server.serverapp import ServerApp
from support.lab import PATIENCE

from course.lab.terminal import LearnersTerminals

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses Unix shells")

# Written under another name first, so that the test never reads half of it.
REPORT = "(pwd; command -v course; echo $MINE) > ~/part; mv ~/part ~/report"


@pytest.fixture
def report(home):
    """Give the user a profile that replaces PATH and leaves the folder. Read what REPORT wrote."""
    for name in (".profile", ".zprofile"):
        (home / name).write_text("export PATH=/usr/bin:/bin MINE=read; cd\n", encoding="utf-8")
    (home / ".zshrc").touch()

    def read():
        deadline = time.monotonic() + PATIENCE
        while not (home / "report").exists():
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return (home / "report").read_text(encoding="utf-8").splitlines()

    return read


COURSE = str(Path(sys.executable).with_name("course"))


@pytest.mark.parametrize(
    ("shell", "asked", "expected"),
    [
        ("bash -l", None, "."),
        ("bash --login", "it's mine/notes", "notes"),
        ("sh -l", ".", "."),
        ("zsh -l", ".", "."),
        ("bash", ".", "."),
    ],
)
def test_any_shell_starts_in_the_folder_with_course_on_its_path(report, shell, asked, expected):
    words = shell.split()
    if words[0] == "zsh" and not shutil.which("zsh"):
        pytest.skip("needs zsh")
    folder = Path("it's mine").resolve()
    (folder / "notes").mkdir(parents=True)
    terminals = LearnersTerminals(shell_command=words, parent=ServerApp(root_dir=str(folder)))
    terminal = terminals.new_terminal(**({"cwd": os.path.abspath(asked)} if asked else {}))
    try:
        terminal.ptyproc.write(REPORT + "\n")
        assert report() == [str(folder / expected), COURSE, "read" if words[1:] else ""]
    finally:
        terminal.ptyproc.close(force=True)


def test_the_terminal_of_a_server_whose_output_is_redirected(opened, report, monkeypatch):
    monkeypatch.setenv("SHELL", shutil.which("bash"))
    with opened("start", "mine") as page:
        page.wait_for_selector(".jp-Notebook h1")
        page.get_by_role("button", name="New Launcher").first.click()
        with page.expect_websocket(lambda socket: "terminals" in socket.url):
            page.locator(".jp-LauncherCard", has_text="Terminal").click()
        page.locator(".xterm-screen").click()
        page.keyboard.type(REPORT + "\n")
        assert report() == [str(Path("mine").resolve()), COURSE, "read"]
