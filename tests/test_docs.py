"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import course
import gamelib
from course import syllabus

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "README.zh.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def pages_with(marker):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if marker in text(page)], ids=lambda page: page.name
    )


@pages_with(">>> ")
def test_sessions_give_what_they_show(page):
    failed, tried = doctest.testfile(
        str(page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert tried and not failed


@pytest.mark.parametrize("name", ["widgets.md", "writing-lessons.md"])
def test_code_blocks_run(name):
    blocks = re.findall(r"```python\n(.*?)```", text(ROOT / "docs" / name), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {"__name__": "__main__"})


@pages_with("](")
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_public_name_is_documented():
    manual = "\n".join(map(text, PAGES))
    for name in [*gamelib.__all__, *gamelib.games.__all__, *course.__all__]:
        assert re.search(rf"`[\w. ]*\b{name}\b", manual), name


def test_the_readmes_count_the_lessons_and_problems():
    lessons, problems = len(syllabus.LESSONS), len(course.contents().problems)
    assert f" {lessons} lessons" in text(PAGES[0]) and f" {problems} contest" in text(PAGES[0])
    assert f" {lessons} 课" in text(PAGES[1]) and f" {problems} 道" in text(PAGES[1])


def test_the_readmes_map_leads_to_each_lesson_from_all_that_it_builds_on():
    def before(number, arrows):
        return set().union(*({n} | before(n, arrows) for n in arrows.get(number, ())))

    readme = text(PAGES[0])
    drawn = {
        int(end): list(map(int, starts.split("&")))
        for starts, end in re.findall(r"(?m)^ +([\d &]+) --> (\d+)$", readme)
    }
    stated = {lesson.number: lesson.builds_on for lesson in syllabus.LESSONS}
    for lesson in syllabus.LESSONS:
        assert f'{lesson.number}["{lesson.number}. {lesson.title}"]' in readme
        assert before(lesson.number, drawn) == before(lesson.number, stated)


def test_the_instructors_guide_has_each_lesson():
    guide = text(ROOT / "docs" / "teaching.md")
    numbers = [str(lesson.number) for lesson in syllabus.LESSONS]
    assert re.findall(r"(?m)^### (\d+)\. ", guide) == numbers
    assert re.findall(r"(?m)^\| \[(\d+)\. ", guide) == numbers
