"""Choosing a language, in a kernel and on the command line."""

import json
from pathlib import Path

import pytest

from course import check, judge, language, languages, markup, problem
from course.doctor import checks, probes
from course.learner import progress
from gamelib import GameError, games


@pytest.fixture
def chinese():
    with languages.speaking("zh"):
        yield


def test_messages_are_chinese_but_statuses_and_outputs_are_not(chinese):
    verdict = judge("hdu1847", "print('Kiki')")
    assert verdict.status == "wrong answer" and "答案错误" in repr(verdict)
    assert problem("hdu1847").solve("3\n") == "Cici\n"
    answer = check("00-first-move", 1)
    assert answer.status == "wrong" and "。 " not in repr(answer) and "Why" not in repr(answer)
    with pytest.raises(GameError, match="[\u4e00-\u9fff]"):
        games.nim.misere()(2).grundy()
    language("en")
    assert "Why" in repr(check("00-first-move", 1))


def test_a_plot_needs_no_chinese_font(chinese):
    table = games.nim.grundy_table(5)
    assert "SG 值" in repr(table) and table.plot().get_title().isascii()


def test_bold_opens_after_a_chinese_word():
    assert markup.prose("是**必败态**。2**3**4") == "是<b>必败态</b>。2**3**4"


def test_an_unknown_language_is_refused(course):
    with pytest.raises(ValueError, match="en or zh"):
        language("fr")
    status, _, err = course("start", "--no-launch", "--lang", "fr")
    assert status == 2 and "en or zh" in err and not list(Path("home").iterdir())


def test_the_choice_is_remembered_and_switching_keeps_edits_and_progress(course, monkeypatch):
    assert course("start", "mine", "--no-launch")[0] == 0
    assert not Path("mine/zh").exists()
    Path("mine/03-nim.ipynb").write_text("my work")
    monkeypatch.chdir("mine")
    progress.record("hdu1847")

    course("start", "--lang=zh_CN", "--no-launch")
    assert json.loads(Path(".course/settings.json").read_bytes()) == {
        "version": 1,
        "settings": {"language": "zh"},
    }
    assert "Nim 游戏" in course("list")[1] and "Nim 游戏" in course("progress")[1]
    assert "Nim 游戏" not in course("list", "--lang", "en")[1]
    shipped = Path("zh/03-nim.ipynb").read_bytes()
    Path("zh/03-nim.ipynb").write_text("我的", encoding="utf-8")
    monkeypatch.chdir("zh")
    progress.record("hdu2188")
    monkeypatch.chdir("../..")

    assert course("reset", "3", "--dir", "mine")[0] == 0
    assert Path("mine/zh/03-nim.ipynb").read_bytes() == shipped
    assert Path("mine/backups/zh/03-nim.ipynb").read_text(encoding="utf-8") == "我的"
    assert "Your lessons" in course("start", "mine", "--lang", "en", "--no-launch")[1]
    assert Path("mine/03-nim.ipynb").read_text() == "my work"
    assert progress.read(Path("mine/progress.json")).keys() == {"hdu1847", "hdu2188"}


@pytest.mark.parametrize("text", ["{", '{"version": 1, "settings": {"language": "xx"}}'])
def test_a_damaged_choice_is_reported_and_can_be_made_again(course, home, text):
    course("start", "--no-launch")
    (home / "sprague-grundy-lessons/.course/settings.json").write_text(text)
    status, out, err = course("list")
    assert status == 0 and "Start here" in out and "--lang" in err
    course("start", "--no-launch", "--lang", "zh")
    assert course("list")[2] == "" and "从这里开始" in course("list")[1]


def test_help_and_mistakes_are_in_chinese(course):
    assert "usage" not in course("--lang", "zh")[2] and "用法" in course("--lang", "zh")[2]
    assert "required" not in course("judge", "--lang", "zh")[2]
    assert "required" in course("judge")[2]


def test_the_doctor_and_its_probes_speak_chinese(capsys):
    assert checks.run([checks.InstallCheck("x", probes.lessons, "")], language="zh") == 0
    out = capsys.readouterr().out
    assert "手册" in out and "ready" not in out


def test_export_follows_the_choice(course, originals):
    (originals / "zh").mkdir()
    source = Path(__file__).parents[2] / "lessons" / "zh" / "00-start-here.ipynb"
    (originals / "zh" / source.name).write_bytes(source.read_bytes())
    assert course("export", "site", "--lang", "zh")[0] == 0
    page = Path("site/00-start-here.html").read_text(encoding="utf-8")
    assert '<html lang="zh-CN">' in page and "从这里开始" in page and "Contents" not in page
