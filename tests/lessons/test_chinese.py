"""The Chinese edition is in step with the English, has no English prose, and renders well."""

import re
import shutil

import nbformat
import pytest
from babel.messages import Message
from lessons.notebooks import CHINESE, NOTEBOOKS, read
from markdown_it import MarkdownIt

from tools.translation import catalogues, notebooks

every_notebook = pytest.mark.parametrize("path", CHINESE, ids=lambda path: path.stem)
# Four words in a row, one of them such as only a sentence has.
ENGLISH = re.compile(r"\b(?=(?:[a-z]+ ){0,3}(?:the|is|you|of|to) )(?:[a-z]+ ){3}[a-z]+\b", re.I)


@pytest.mark.parametrize("english", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_notebook_translates_todays_english(english):
    assert list(notebooks.faults(english)) == [], "run python -m tools.translation"
    assert len(CHINESE) == len(NOTEBOOKS)


@pytest.mark.parametrize("domain", catalogues.SOURCES)
def test_each_message_is_translated_with_its_fields(domain):
    assert [*catalogues.faults(domain), *catalogues.compiled_faults()] == []


@every_notebook
def test_all_bold_closes(path):
    for cell in read(path).cells:
        if cell.cell_type == "markdown":
            html = MarkdownIt().enable("table").render(re.sub(r"\$[^$]+\$", "x", cell.source))
            assert "**" not in re.sub(r"(?s)<code.*?</code>", "", html), cell.source


@every_notebook
def test_no_english_sentence_is_left(path):
    for cell in read(path).cells:
        texts = [
            output.get("text") or output.data.get("text/html") or output.data["text/plain"]
            for output in cell.get("outputs", [])
        ]
        if cell.cell_type == "markdown" and not cell.source.startswith("| 英文 |"):  # the glossary
            texts.append(re.sub(r"(?s)```.*?```|`.*?`|（.*?）", "", cell.source))
        for text in texts:
            # The comments of the code that `discover` writes are code, so they stay English.
            text = re.sub(r"(?:#|//) (?:For|outcome) .*|<style.*?</style>|style=\".*?\"", "", text)
            assert not ENGLISH.findall(text), cell.source


@pytest.fixture
def pair(tmp_path):
    (tmp_path / "zh").mkdir()
    english = shutil.copy(NOTEBOOKS[0], tmp_path)
    shutil.copy(CHINESE[0], tmp_path / "zh")
    return tmp_path / english


@pytest.mark.parametrize(
    ("edition", "old", "new", "complaint"),
    [
        (".", "Twenty **counters**", "Thirty **counters**", "the English has changed"),
        ("zh", "take_away(22)", "take_away(23)", "has 23 where the English has 22"),
        ("zh", '"00-poison"', '"00-毒药"', "must not be translated"),
        ("zh", 'kind="outcome", width', 'kind="grundy", width', "not a translation"),
        ("zh", "take <= 3 &&", "take <= 4 &&", "cpp block differs"),
        ("zh", 'language("zh")', 'language("en")', "run `update`"),
    ],
)
def test_drift_is_found(pair, edition, old, new, complaint):
    path = pair.parent / edition / pair.name
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, path)
    (fault,) = notebooks.faults(pair)
    assert complaint in fault


def test_update_brings_in_a_new_cell_and_keeps_the_translations(pair):
    notebook = nbformat.read(pair, as_version=4)
    notebook.cells.insert(3, nbformat.v4.new_markdown_cell("New words."))
    nbformat.write(notebook, pair)
    notebooks.update(pair)
    (fault,) = notebooks.faults(pair)
    assert "'New words.'" in fault and "not translated yet" in fault
    notebooks.accept(pair)
    assert list(notebooks.faults(pair)) == []


@pytest.mark.parametrize(
    "chinese", ["", "取 {m} 颗，见 `play`", "取 {n 颗，见 `play`", "取 {n} 颗，见 `玩`"]
)
def test_a_faulty_message_is_found(chinese):
    english = "Take {n:,}; see `play`."
    assert catalogues.complaint_about(Message(english, "取 {n} 颗，见 `play`")) is None
    assert catalogues.complaint_about(Message(english, chinese))
