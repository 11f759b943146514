"""The handbook's glossary and the lessons pair the same English and Chinese terms."""

import re
from functools import cache
from typing import NamedTuple

import pytest
from lessons.notebooks import LESSONS, NOTEBOOKS, ROOT, read

HAN = "[\u4e00-\u9fff]+"
NAME = "[A-Z][A-Za-z]*(?:[–-][A-Za-z]+)?"  # such as Nim, Guy–Smith or Multi-SG
# A term may hold a Latin name, as "SG 函数" and "反 Nim 游戏" do, or start like "(step 值)".
TERM = re.compile(rf"(?:\b{NAME} |(?<=\()[a-z]+ )?{HAN}(?: {NAME} {HAN})?")
ROW = re.compile(r"\| (.+) \| (.+) \| (.+) \| \[(\d+)\]\((.+)\) \|")

USERS = [path for path in NOTEBOOKS if path.stem != "handbook"]
every_notebook = pytest.mark.parametrize("path", USERS, ids=lambda path: path.stem)


class Entry(NamedTuple):
    english: str
    chinese: list[str]
    number: int
    lesson: str


@cache
def entries():
    lines = source(ROOT / "lessons" / "handbook.ipynb").partition("## Glossary")[2].splitlines()
    found = []
    for line in [line for line in lines if line.startswith("|")][2:]:
        row = ROW.fullmatch(line)
        assert row, f"A row needs English, Chinese, a meaning and a link to a lesson: {line}"
        found.append(Entry(row[1], row[2].split(", "), int(row[4]), row[5]))
    return found


def english_for():
    return {term: entry.english for entry in entries() for term in entry.chinese}


def source(path):
    return "\n".join(cell.source for cell in read(path).cells)


def bold_pairs(text):
    """Yield (English, Chinese) for each term written as **English** (Chinese)."""
    for english, brackets in re.findall(r"\*\*([^*\n]+)\*\* \(([^()\n]+)\)", text):
        for term in TERM.findall(f"({brackets})"):
            yield english.lower().removeprefix("the ").removesuffix("s"), term


def test_terms_are_found_whole():
    text = "**The options** (后继局面), **anti-Nim** (反 Nim 游戏) and g (SG 函数). We say 打表."
    assert TERM.findall(text) == ["后继局面", "反 Nim 游戏", "SG 函数", "打表"]
    assert list(bold_pairs(text)) == [("option", "后继局面"), ("anti-nim", "反 Nim 游戏")]


@every_notebook
def test_every_chinese_term_is_in_the_glossary(path):
    missing = set(TERM.findall(source(path))) - set(english_for())
    assert not missing, f"Add {sorted(missing)} to the handbook's glossary"


@every_notebook
def test_lessons_translate_as_the_glossary_does(path):
    for english, term in bold_pairs(source(path)):
        assert english in english_for().get(term, "").lower(), f"{english} ({term})"


def test_each_entry_names_the_first_lesson_to_use_it():
    terms = {path.name: set(TERM.findall(source(path))) for path in LESSONS}
    for entry in entries():
        users = [name for name in terms if terms[name] & set(entry.chinese)]
        assert users[:1] == [entry.lesson], entry.english
        assert entry.number == int(entry.lesson[:2]), entry.english


def test_entries_are_in_order_and_none_is_repeated():
    english = [entry.english.lower() for entry in entries()]
    assert english == sorted(set(english))
    assert len(english_for()) == sum(len(entry.chinese) for entry in entries())
