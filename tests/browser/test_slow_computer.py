"""Widgets on a page that is too slow for anywidget's deadline, or where their script fails."""

from playwright.sync_api import expect

SOURCES = [
    "from course import explore, play, vary\nfrom gamelib import games",
    "explore(games.subtraction({1, 3, 4}), 20)",
    "vary(lambda n: play(games.nim(n, 3)), n=range(2, 9))",
]
# anywidget imports a widget's script from a Blob. This puts some code in front of that script.
PREPEND = """code => {
    const Original = Blob;
    window.Blob = class extends Original {
        constructor(parts, options) {
            super(options?.type === "text/javascript" ? [code, ...parts] : parts, options);
        }
    };
}"""


def test_a_lesson_works_in_a_browser_that_is_25_times_slower(lab, browser):
    notebook = lab.open(browser, "02-mex-and-sg.ipynb")
    page = notebook.page
    count = page.get_by_text("This is a still picture").count()
    notebook.slow_down(25)
    notebook.run_all()
    notebook.slow_down(1)
    assert count >= 7
    screens = page.locator(".sg-screen")
    expect(screens).to_have_count(count)
    expect(page.locator(".sg-advice")).to_have_count(0)
    for screen in screens.all():
        expect(screen).not_to_be_empty()
        targets = screen.locator(".sg-table b:not(.sg-selected), .sg-hit, [data-group] button")
        if targets.count():
            before = screen.inner_text()
            targets.first.click()
            expect(screen).not_to_have_text(before, use_inner_text=True)
    notebook.close()


def test_a_script_that_loads_after_the_deadline_still_gets_every_update(lab, browser):
    notebook = lab.open(browser, lab.write("late.ipynb", SOURCES))
    page = notebook.page
    page.evaluate(PREPEND, "await new Promise(resolve => setTimeout(resolve, 3000));")
    notebook.run_all()
    page.locator(".sg-table b").nth(6).click()
    expect(page.locator(".sg-screen").first).to_contain_text("mex{0, 1, 3} = 2")
    page.locator(".noUi-handle").last.press("ArrowRight")
    expect(page.locator(".sg-spot")).to_have_count(6)
    page.locator(".sg-hit").first.click()
    expect(page.locator(".sg-screen").last).to_contain_text("The computer wins")
    notebook.close()


def test_a_script_that_never_starts_leaves_the_picture_and_advice(lab, browser):
    notebook = lab.open(browser, lab.write("broken.ipynb", SOURCES))
    page = notebook.page
    page.evaluate(PREPEND, "throw new Error('no script');")
    notebook.run_all()
    game = page.locator(".sg-widget .sg-widget")
    expect(game.get_by_text("save the notebook, reload the page")).to_be_visible()
    expect(game.locator("img")).to_be_visible()
    expect(page.locator(".sg-screen")).to_have_count(0)
    notebook.close()


def test_the_picture_stays_away_when_the_page_gets_the_kernels_state_again(lab, browser):
    sources = [SOURCES[0], "view = explore(games.nim, 9)\nview"]
    notebook = lab.open(browser, lab.write("restored.ipynb", sources))
    notebook.run_all()
    page = notebook.page
    expect(page.locator(".sg-screen")).to_have_count(1)
    expect(page.locator(".sg-advice")).to_have_count(0)
    page.evaluate(
        "code => { jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        ".requestExecute({ code }); }",
        "view._screen.widgets[1].send_state(); view._screen.model.html = 'sent after it'",
    )
    expect(page.locator(".sg-screen")).to_have_text("sent after it")
    expect(page.locator(".sg-advice")).to_have_count(1)
    assert not page.locator(".sg-fallback").is_visible()
    notebook.close()
