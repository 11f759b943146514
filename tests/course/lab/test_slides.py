"""`course present`, as an instructor meets it in Chromium."""

import json
import os
import re
import string
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect
from support.lab import find_chromium

from course import syllabus

ROOT = Path(__file__).parents[3]
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def cell(source, slide_type=None, new=new_markdown_cell):
    return new(source, metadata={"slideshow": {"slide_type": slide_type}} if slide_type else {})


def test_a_slider_moves_inside_a_slide_and_a_reveal_waits_for_its_key(opened):
    widget = "vary(lambda n: f'{n} squared is {n * n}', n=range(101))"
    cells = [
        cell("# Who wins?", "slide"),
        cell("from course import vary", "skip", new_code_cell),
        cell("Think first."),
        cell("The second player.", "fragment"),
        cell("## Try it", "slide"),
        cell(widget, new=new_code_cell),
        cell("## The end", "slide"),
    ]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), "讲 课.ipynb")

    with opened("present", "讲 课.ipynb", "--dir", "mine") as page:

        def text(words):
            return page.locator(".jp-RenderedMarkdown").get_by_text(words)

        for visit in ("opened", "reloaded"):
            page.wait_for_selector("[data-course-slides=ready]", state="attached")
            expect(text("Think first.")).to_be_in_viewport()
            expect(text("The second player.")).to_be_hidden()
            page.keyboard.press("Space")
            expect(text("The second player.")).to_be_visible()
            page.keyboard.press("ArrowRight")
            expect(text("Who wins?")).to_be_hidden()

            handle = page.get_by_role("slider")
            handle.hover()
            track = page.locator(".noUi-base").bounding_box()
            page.mouse.down()
            page.mouse.move(track["x"] + track["width"] + 20, track["y"], steps=4)
            page.mouse.up()
            expect(page.get_by_text("100 squared is 10000").first).to_be_in_viewport()
            handle.press("ArrowLeft")
            expect(page.get_by_text("99 squared is 9801").first).to_be_in_viewport()

            page.keyboard.press("PageDown")
            expect(text("The end")).to_be_visible()
            if visit == "opened":
                page.reload()

        before = text("The end").bounding_box()
        page.set_viewport_size({"width": 1920, "height": 1080})
        page.wait_for_timeout(1500)  # deck lays the page out again a little later
        after = text("The end").bounding_box()
        for measure in ("y", "height"):
            assert after[measure] == pytest.approx(1.5 * before[measure], rel=0.05)


def ready(page):
    page.wait_for_selector("[data-course-slides=ready]", state="attached")


def on_screen(page):
    return page.locator(".jp-deck-mod-visible")


def sources(page):
    """The type, text and slide type of each cell of the open notebook."""
    return page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.toJSON().cells
            .map((cell) => [cell.cell_type, cell.source, cell.metadata.slideshow])"""
    )


EXPOSED = "--LabApp.expose_app_in_browser=True"
EVERY_KEY = [
    *string.ascii_lowercase + string.digits + string.punctuation,
    *(f"F{number}" for number in range(1, 13)),
    *[
        "Enter",
        "Escape",
        "Backspace",
        "Delete",
        "Insert",
        "Space",
        "Home",
        "End",
        "PageUp",
        "PageDown",
    ],
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
]
SHORTCUTS = ["Alt+Enter", "Control+Backspace", "Control+Shift+M", "Control+Shift+ArrowUp"]


def test_no_key_edits_the_notebook_but_typing_still_works(opened):
    controls = "from ipywidgets import Button, Text, VBox\nVBox([Button(description='Go'), Text()])"
    cells = [cell("# One", "slide"), cell("Words"), cell(controls, new=new_code_cell)]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), "talk.ipynb")

    with opened("present", "talk.ipynb", "--dir", "mine", EXPOSED) as page:
        ready(page)
        before = sources(page)
        page.evaluate("window.notReloaded = true")
        words = page.locator(".jp-MarkdownCell").last
        code = page.locator(".jp-CodeCell")
        button = page.get_by_role("button", name="Go", exact=True)
        shifted = [f"Shift+{key.upper() if len(key) == 1 else key}" for key in EVERY_KEY]
        for focused in (words, code, button):
            for key in [*EVERY_KEY, *shifted, *SHORTCUTS]:
                focused.focus()
                page.keyboard.press(key)
                page.keyboard.press(key)  # as in D, D
            assert sources(page) == before

        # Some clickers send Tab and Enter, which must not press a button behind the slide.
        page.keyboard.press("Home")
        for _ in range(60):
            page.keyboard.press("Tab")
            if not page.evaluate("document.activeElement.matches('.widget-text input')"):
                for key in ("Enter", "b", "b"):
                    page.keyboard.press(key)
        assert sources(page) == before
        assert page.evaluate("window.notReloaded")
        assert page.locator(".jp-Dialog, .lm-Menu").all_inner_texts() == []

        words.click()
        page.keyboard.press("b")
        expect(page.locator("body[data-course-blank]")).to_have_count(1)
        page.keyboard.press("PageDown")
        expect(page.locator("body[data-course-blank]")).to_have_count(0)

        field = page.locator(".widget-text input")
        field.click()
        page.keyboard.type("x b. dd")
        expect(field).to_have_value("x b. dd")
        code.locator(".cm-content").click()
        page.keyboard.press("Control+End")
        page.keyboard.type("  # x b. dd")
        page.keyboard.press("Shift+Enter")  # in the last cell, where JupyterLab would add one
        before[-1][1] += "  # x b. dd"
        assert sources(page) == before
        with page.expect_response(lambda r: r.request.method == "PUT" and "contents" in r.url):
            page.keyboard.press("Control+s")
    assert "# x b. dd" in json.loads(Path("talk.ipynb").read_bytes())["cells"][-1]["source"][-1]


def test_the_playgrounds_later_slides_follow_a_new_rule(opened):
    def forward_to(heading):
        for _ in range(20):
            if on_screen(page).get_by_role("heading", name=heading).count():
                return
            page.keyboard.press("PageDown")
        pytest.fail(f"no slide is headed {heading}")

    def type_rule(rule):
        page.keyboard.press("Home")
        forward_to("A rule of your own")
        on_screen(page).locator(".cm-content:visible").click()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(rule)

    def take_up_to(most):
        return f"@Game\ndef ours(n):\n    yield from range(max(0, n - {most}), n)"

    with opened("present", "playground", "--dir", "mine") as page:
        ready(page)
        output = on_screen(page).locator(".jp-OutputArea")
        # Leaving the slide is enough: the presenter need not run the rule.
        for most, key in ((6, "Control+Enter"), (4, "PageDown")):
            type_rule(take_up_to(most))
            page.keyboard.press(key)
            forward_to("Discover its pattern")
            expect(output).to_contain_text(re.compile(rf"(%|mod) {most + 1}\b"))

        type_rule("def ours(n:")
        page.keyboard.press("Control+Enter")
        expect(page.locator("body")).to_have_attribute("data-course-message", re.compile("failed"))
        forward_to("Discover its pattern")
        expect(output).to_have_text("")
        type_rule(take_up_to(2))
        page.keyboard.press("Shift+Enter")
        forward_to("Discover its pattern")
        expect(output).to_contain_text(re.compile(r"(%|mod) 3\b"))
        ready(page)


def test_a_link_opens_a_new_tab_and_the_talk_keeps_its_place(opened):
    cells = [cell("# One", "slide"), cell("See [the other](<其 他.ipynb>).", "slide")]
    cells.append(cell("# Three", "slide"))
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), "talk.ipynb")
    nbformat.write(new_notebook(cells=[cell("# Other", "slide")], metadata=KERNEL), "其 他.ipynb")

    with opened("present", "talk.ipynb", "--dir", "mine") as page:
        ready(page)
        page.keyboard.press("PageDown")
        with page.context.expect_page() as new:
            page.get_by_role("link", name="the other").click()
        ready(new.value)
        expect(on_screen(new.value)).to_contain_text("Other")
        new.value.close()
        expect(on_screen(page)).to_contain_text("See the other")
        page.keyboard.press("Space")
        expect(on_screen(page)).to_contain_text("Three")


def test_a_games_review_stays_on_the_screen(opened):
    lesson = nbformat.read(syllabus.find("3"), 4).cells
    at = next(i for i, cell in enumerate(lesson) if "binary=True" in cell.source)
    setup = "from course import play\nfrom gamelib.games import nim"
    cells = [lesson[at - 1], cell(setup, "skip", new_code_cell), lesson[at]]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), "talk.ipynb")

    with opened("present", "talk.ipynb", "--dir", "mine") as page:
        ready(page)
        game = on_screen(page).locator(".jp-OutputArea")
        game.get_by_text("Two people", exact=True).click()
        for _ in range(10):
            before = game.inner_text()
            game.locator("[data-group=board] [data-act]").last.click()
            expect(game).not_to_have_text(before, use_inner_text=True)
        game.get_by_text("Review", exact=True).click()
        expect(game).to_contain_text("Review:")
        expect(game).to_be_in_viewport(ratio=0.99)


def test_the_slide_checker_names_only_the_slide_that_overflows():
    line = "A line of text.\n\n"
    cells = [cell(line * lines, "slide") for lines in (3, 17, 40)]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), "long.ipynb")
    done = subprocess.run(
        [sys.executable, ROOT / "tools/check_slides.py", "long.ipynb"],
        env=os.environ | {"CHROMIUM": find_chromium()},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stderr
    assert "slide 3, cells 2-2" in done.stdout
    assert "3 slides, 2 shrunk, 1 overflow" in done.stdout
