"""The exported pages, as a reader meets them in Chromium."""

import pytest
from playwright.sync_api import expect
from support.lab import chromium

from course.export.site import export


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return export(str(tmp_path_factory.mktemp("site")))


def test_the_exported_site_reads_offline(browser, index):
    page = browser.new_page(offline=True)
    page.goto(index.as_uri())
    page.get_by_role("link", name="Nim", exact=True).click()
    expect(page.locator("math").first).to_be_visible()
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    solution = page.locator("details .highlight").first
    expect(solution).to_be_hidden()
    page.get_by_label("Unfold all").check()
    expect(solution).to_be_visible()
    page.locator("a[rel=next]").first.click()
    expect(page.locator("h1")).to_contain_text("Sums of games")
    page.close()


@pytest.mark.parametrize("width", [320, 390])
def test_no_page_is_wider_than_a_phone(browser, index, width):
    page, widths = browser.new_page(viewport={"width": width, "height": 800}), {}
    for path in sorted(index.parent.iterdir()):
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        widths[path.name] = page.evaluate("document.documentElement.scrollWidth")
    page.goto(index.as_uri())
    contents = page.locator("main table").bounding_box()
    page.close()
    assert set(widths.values()) == {width}, widths
    assert contents["x"] + contents["width"] <= width  # it needs no scrolling of its own either
