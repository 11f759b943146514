"""The browser edition, built for real and used in Chromium. It needs the extra "live"."""

import ast
import os
import re
import zipfile

import nbformat
import pytest
from lessons.notebooks import NOTEBOOKS, read, tasks
from playwright.sync_api import expect
from support.lab import chromium
from support.live import SUB_PATH, execute, hosting, visiting, wait_until_started

from course import cli
from course.errors import UsageError
from course.export.live import downloads
from course.export.site import export

FIRST = "00-start-here.ipynb"
SET_SOURCE = """([old, text]) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(
        cell => cell.model.sharedModel.source.startsWith(old));
    const model = notebook.activeCell.model.sharedModel;
    model.setSource(model.source.replace(old, text));
    return jupyterapp.commands.execute("notebook:run-cell");
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    try:
        downloads.require_tools()
    except UsageError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    return export(str(tmp_path_factory.mktemp("host") / SUB_PATH), live=True).parent


@pytest.fixture(scope="module")
def address(site):
    with hosting(site.parents[1]) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def kernel(browser, address):
    with visiting(browser, address) as page:
        page.goto(f"{address}live/lab/index.html?path=handbook.ipynb")
        wait_until_started(page)
        execute(page, "import os; os.environ['GAMELIB_PROGRESS'] = '0'")

        def run(code):
            result = execute(page, code)
            assert not result["error"], f"{code}\n{result['error']}"
            return result["text"]

        yield run


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_lesson_runs_and_its_solutions_pass(kernel, path):
    kernel("%reset -f")
    exercises = {task.place: task for task in tasks(path)}
    for place, cell in enumerate(read(path).cells):
        if cell.cell_type != "code":
            continue
        said = kernel(cell.source)
        assert "Widget error" not in said, said
        stored = "".join(out.get("text") or out.data["text/plain"] for out in cell.outputs)
        # Lesson 14 makes smaller tables, and says so. `discover` checks its guesses less far.
        if path.name[:2] != "14" and not re.search(r"numba is missing|[Cc]hecked|^none:", said):
            assert said.split() == stored.split(), cell.source
        elif status := re.match(r"(proved|checked|none): ", stored):
            assert said.startswith(status[0]), said
        if task := exercises.get(place):
            call = ast.unparse(ast.parse(task.starter).body[-1])
            verdict = kernel(f"{task.solution}\n{call}")
            assert re.search("✓ Correct|: accepted", verdict), verdict


def test_runaway_answers_are_stopped_and_the_kernel_lives(kernel):
    kernel("import functools\nfrom course import check, judge")
    kernel("def endless(*_):\n    while True: pass")
    kernel("@functools.cache\ndef deep(n=0): return sorted([n + 1], key=deep)")
    assert kernel("check('00-winning-take', endless).status") == "'time-out'"
    assert "RecursionError" in kernel("check('00-winning-take', deep)")
    assert kernel("judge('hdu1847', endless).status") == "'time limit'"
    assert "RecursionError" in kernel("judge('hdu1847', deep)")
    assert kernel("judge('hdu1847', 'def f(): f()\\nf()').status") == "'runtime error'"
    assert "wrong answer" in kernel("judge('hdu1847', 'for _ in open(0): print(\"Kiki\")')")


def test_discover_is_right_past_32_bits(kernel):
    kernel("from gamelib import discover, games")
    wythoff = "discover(games.wythoff.outcome_table(30, 30))"
    assert kernel(f"{wythoff}(1618033988749, 2618033988749)") == "LOSS"
    assert kernel("discover(lambda n: n * 10**10 + n % 2, 60)(10**6 + 1)") == "10000010000000001"


def test_from_the_front_page_to_handed_in_work(browser, address, site, tmp_path, capsys):
    with visiting(browser, address) as page:
        page.goto(address)
        page.get_by_role("link", name="Start here", exact=True).click()
        page.get_by_role("link", name="Run this lesson").click()
        wait_until_started(page)

        game = page.locator(".sg-widget").first
        game.locator("[data-group=board] [data-act]").last.click()
        expect(game).to_contain_text("16")
        slider = page.locator(".sg-widget", has_text="table size")
        slider.locator(".noUi-handle").first.press("ArrowRight")
        expect(slider.locator(".widget-readout").first).to_have_text("4")
        expect(slider.locator("b[role=button]", has_text="P")).to_have_count(6)  # 0, 5, ..., 25

        page.evaluate(SET_SOURCE, ["my_take = ...", "my_take = 3"])
        expect(page.locator(".jp-Notebook")).to_contain_text("✓ Correct.")
        page.evaluate(SET_SOURCE, ["lost_heaps = ...", "lost_heaps = {1, 5, 9, 13}  # 张三"])
        expect(page.get_by_text("✓ Correct.")).to_have_count(2)
        page.wait_for_function("() => !jupyterapp.shell.currentWidget.model.dirty")

        # A new version of the site changes an edited lesson and an untouched one.
        for name, heading in ((FIRST, "Start here"), ("03-nim.ipynb", "Nim")):
            file = site / "live" / "files" / name
            text = file.read_text(encoding="utf-8")
            file.write_text(text.replace(f". {heading}\\n", ". Newer\\n", 1), encoding="utf-8")
        page.reload()
        wait_until_started(page)
        expect(page.locator(".jp-Notebook")).to_contain_text("my_take = 3")
        expect(page.locator(".jp-Notebook")).not_to_contain_text("model not found")
        expect(page.locator(".course-bar")).to_contain_text("first cell that you changed")

        with page.expect_download() as download:
            page.get_by_role("button", name="Download my work").click()
        download.value.save_as(tmp_path / "ann.zip")

    with zipfile.ZipFile(tmp_path / "ann.zip") as work:
        cells = nbformat.reads(work.read(FIRST).decode(), as_version=4).cells
        assert any("# 张三" in cell.source for cell in cells)
        assert "从这里开始" in work.read(f"zh/{FIRST}").decode()
        assert b"3. Newer" in work.read("03-nim.ipynb")
    assert cli.main(["progress", str(tmp_path / "ann.zip"), "--lang=en"]) == 0
    assert "Passed 2 of" in capsys.readouterr().out


def test_the_chinese_edition_has_chinese_menus_and_widgets(browser, address):
    with visiting(browser, address) as page:
        page.goto(f"{address}00-start-here.html")
        page.get_by_role("link", name="简体中文").click()
        page.locator("a.run").click()
        wait_until_started(page)
        expect(page.locator("#jp-MainMenu")).to_contain_text("运行")
        expect(page.locator(".sg-widget").first).to_contain_text("重新开始")


def test_the_build_replaces_nobodys_files(site, tmp_path):
    (tmp_path / "live").mkdir()
    with pytest.raises(UsageError, match="not from an export"):
        export(str(tmp_path), live=True)
    assert [path.name for path in tmp_path.iterdir()] == ["live"]
