"""Real JupyterLab, a real kernel and Chromium."""

import io
import re

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

LESSON = "01-p-and-n-positions.ipynb"
IMPORTS = "from course import explore, play, predict, step_through, vary\nfrom gamelib import games"


def widgets(page, having):
    return page.locator(".sg-widget").filter(has=page.locator(having))


def slider(widget, name):
    return widget.locator(".widget-slider").filter(has_text=name).locator(".noUi-handle")


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def shows_still_pictures(page):
    expect(page.get_by_text("This is a still picture").first).to_be_attached()
    picture = page.locator(".jp-OutputArea img[src^='data:image/svg']").first
    picture.scroll_into_view_if_needed()
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 50
    expect(page.locator(".sg-widget")).to_have_count(0)
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_a_lesson_from_first_opening_to_reopening(lab, browser):
    notebook = lab.open(browser, LESSON)
    page = notebook.page
    shows_still_pictures(page)
    notebook.run_all()
    assert notebook.errors() == []

    explorer = widgets(page, ".sg-table").filter(has_text="row width").first
    cells = explorer.locator(".sg-table b")
    expect(cells.first).to_be_visible()
    before = cells.count()
    handle = slider(explorer, "table size")
    handle.hover()
    spot = handle.bounding_box()
    page.mouse.down()
    page.mouse.move(spot["x"] + 50, spot["y"] + 5, steps=5)
    page.mouse.up()
    size = int(float(handle.get_attribute("aria-valuenow")))
    assert size > before
    expect(cells).to_have_count(size)
    cells.nth(5).click()
    expect(explorer).to_contain_text("the player to move")

    game = widgets(page, "[data-group=board]").first
    game.locator(".sg-spot .sg-hit").first.click()
    expect(game.locator("[data-say]").first).to_contain_text("The computer played")

    notebook.save()
    expect(button(game, "Restart")).to_be_visible()
    notebook.close()
    assert "widget-view" not in notebook.path.read_text(encoding="utf-8")
    reopened = lab.open(browser, LESSON)
    shows_still_pictures(reopened.page)
    reopened.close()


def test_the_keyboard_is_enough(lab, browser):
    sources = [
        IMPORTS,
        "explore(games.subtraction({1, 3, 4}), 20)",
        "play(games.nim(2, 3))",
        "step_through(games.nim(2))",
        "predict('Who?', ['first', 'second'], 'second', 'By copying.')",
        "vary(lambda n: play(games.nim(n, 5)), n=range(10**9, 10**9 + 9))",
    ]
    notebook = lab.open(browser, lab.write("keys.ipynb", sources), dark=True)
    page = notebook.page
    notebook.run_all()
    explorer, game, stepper, question, varied = map(page.locator(".sg-widget").nth, range(5))

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    slider(explorer, "table size").press("ArrowRight")
    expect(explorer.locator(".sg-table b")).to_have_count(21)
    button(explorer, "Discover the pattern").focus()
    press("Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    expect(explorer).to_contain_text("mex{0, 1, 2} = 3")
    press("ArrowLeft", " ")
    expect(explorer.locator(".sg-selected")).to_have_attribute("title", "11")
    button(explorer, "Discover the pattern").press("Enter")
    expect(explorer).to_contain_text(re.compile("proved", re.IGNORECASE))

    button(game, "Two people").focus()
    press("Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    expect(game.locator("[data-say]").first).to_contain_text("The computer played 2 → 1")
    expect(game.locator(".sg-spot:focus")).to_have_count(1)

    button(stepper, "Next ›").press("Enter")
    expect(stepper).to_contain_text("Step 1 of 4")
    press("Enter")
    expect(stepper).to_contain_text("Step 2 of 4")
    button(stepper, "Run").press("Enter")
    expect(stepper).to_contain_text("Step 4 of 4")

    button(question, "first").press("ArrowRight")
    press("Enter")
    expect(question).to_contain_text("Well predicted")

    slider(varied, "n").press("ArrowRight")
    expect(varied).to_contain_text("From 1000000001")
    varied.locator("input").press_sequentially("4")
    press("Enter")
    expect(varied.locator("[data-say]").first).to_contain_text("The computer played 5 → 4")

    assert page.locator(".jp-Cell").count() <= len(sources) + 1  # no key reached the notebook
    notebook.close()


def test_a_reader_who_resumes_in_mid_lesson_can_follow_the_picture(lab, browser):
    notebook = lab.open(browser, "03-nim.ipynb")
    page = notebook.page
    cell = page.locator(".jp-CodeCell").filter(has_text="play(nim(6, 9, 11, 13)")
    instruction = cell.get_by_text("This is a still picture")
    menu, item = re.search(r"choose (.*) ▸ (.*), and then", instruction.inner_text()).groups()
    instruction.click()
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.get_by_role("menuitem", name=item, exact=True).click()
    page.keyboard.press("Shift+Enter")
    cell.locator(".sg-hit").first.click()
    expect(cell).to_contain_text("The computer played")
    assert notebook.errors() == []
    notebook.close()


def test_keys_that_a_widget_does_not_use_reach_the_notebook(lab, browser):
    sources = [IMPORTS, "play(games.nim(2, 3), opponent='person')", "0", "1"]
    notebook = lab.open(browser, lab.write("shortcuts.ipynb", sources))
    page = notebook.page
    notebook.run_all()
    game = page.locator(".sg-widget")
    game.locator(".sg-hit").first.click()
    expect(game).to_contain_text("Player 2 to move")

    page.keyboard.press("ControlOrMeta+s")
    page.wait_for_function("() => !jupyterapp.shell.currentWidget.context.model.dirty")
    assert "Play nim" in notebook.path.read_text(encoding="utf-8")

    expect(game.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(".jp-Cell").nth(1)).to_be_focused()
    expect(game).to_contain_text("Player 2 to move")

    page.evaluate("() => addEventListener('click', () => { window.clicked = true; }, true)")
    button(game, "Restart").focus()
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-Cell").nth(2)).to_have_class(re.compile("jp-mod-active"))
    assert not page.evaluate("() => window.clicked")
    notebook.close()


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_the_focus_ring_stands_out(lab, browser, dark):
    sources = [IMPORTS, "explore(games.nim, 20)", "play(games.wythoff(3, 3), board='queen')"]
    notebook = lab.open(browser, lab.write(f"ring-{dark}.ipynb", sources), dark=dark)
    page = notebook.page
    notebook.run_all()
    page.keyboard.press("Tab")  # rings are for the keyboard only
    for selector in (".sg-table b", ".sg-spot", ".sg-button"):
        target = page.locator(selector).first
        widget = page.locator(".sg-widget").filter(has=page.locator(selector)).first
        widget.scroll_into_view_if_needed()
        before = imread(io.BytesIO(widget.screenshot()))[..., :3].mean(axis=2)
        target.evaluate("element => { element.tabIndex = 0; element.focus(); }")
        after = imread(io.BytesIO(widget.screenshot()))[..., :3].mean(axis=2)
        box = target.bounding_box()
        # At least a line of pixels all the way round changes from dark to pale, or the reverse.
        assert np.sum(abs(after - before) > 0.5) >= 2 * (box["width"] + box["height"]), selector
    notebook.close()
