"""What every stored notebook must have, and must not."""

import json
import re
from urllib.parse import unquote

import nbformat
import pytest
from lessons.notebooks import CHINESE, LESSONS, NOTEBOOKS, read, tasks, word_count

every_notebook = pytest.mark.parametrize(
    "path", NOTEBOOKS + CHINESE, ids=lambda path: f"{path.parent.name}/{path.stem}"
)
every_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in read(path).cells if cell.cell_type == kind]


def source(path, kind):
    return "\n".join(cell.source for cell in cells(path, kind))


def outputs(path):
    return [output for cell in cells(path, "code") for output in cell.outputs]


@every_lesson
def test_length(path):
    assert 1200 <= word_count(read(path)) <= 2500


@every_lesson
def test_three_exercises_each_with_a_folded_hint_and_solution(path):
    assert len(tasks(path)) >= 3
    for task in tasks(path):
        for tag in ("hint", "solution"):
            folded = re.fullmatch(r"(?s)<details>.*?</summary>\n\n.+</details>", task.folded(tag))
            assert folded, f"{task.id} needs a folded {tag}"


@every_lesson
def test_a_slider_a_prediction_chinese_terms_and_a_recap(path):
    assert re.search(r"\b(explore|vary)\(", source(path, "code"))
    assert "predict(" in source(path, "code")
    assert re.search("[\u4e00-\u9fff]", source(path, "markdown"))
    assert re.search(r"(?m)^## .*Recap", source(path, "markdown"))


@every_lesson
def test_predictions_do_not_show_their_answers(path):
    for cell in cells(path, "code"):
        if re.search(r"(?m)^predict\(", cell.source):
            assert cell.metadata.get("jupyter", {}).get("source_hidden"), cell.source
            assert cell.source.startswith("#"), "JupyterLab shows a folded cell's first line"


@every_lesson
def test_slide_breaks(path):
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in read(path).cells]
    assert kinds[0] == "slide"
    assert kinds.count("slide") >= 8


@every_lesson
def test_every_lesson_stands_alone(path):
    assert not re.search(r"(?i)\bthe notes\b", source(path, "markdown"))


@every_notebook
def test_it_is_valid_and_has_a_format_version(path):
    nbformat.validate(read(path))
    assert read(path).metadata.course == {"format": 1}


@every_notebook
def test_every_cell_was_run_once_in_order(path):
    """nbval skips the comparison for a cell with no execution count."""
    counts = [cell.execution_count for cell in cells(path, "code")]
    assert counts == list(range(1, len(counts) + 1))


@every_notebook
def test_no_cell_opts_out_of_nbval(path):
    assert not re.search(r"(?i)nbval[-_](skip|ignore|raises)", path.read_text(encoding="utf-8"))


@every_notebook
def test_no_widget_state_is_stored(path):
    assert "widgets" not in read(path).metadata
    assert "application/vnd.jupyter.widget" not in path.read_text(encoding="utf-8")


@every_notebook
def test_outputs_hold_no_error_warning_or_address(path):
    for output in outputs(path):
        assert output.output_type != "error"
        assert output.get("name") != "stderr", output.text
        assert not re.search(r" at 0x[0-9a-fA-F]{6}", json.dumps(output))


@every_notebook
def test_links_resolve(path):
    """A learner's folder holds the notebooks and nothing else, so links stay among them."""
    prose = re.sub(r"(?s)```.*?```|`.*?`|\$.*?\$", "", source(path, "markdown"))
    for link in re.findall(r"\]\((?!https?:|data:|attachment:)([^)\s]+)\)", prose):
        name, _, anchor = unquote(link).partition("#")
        target = path.parent / name if name else path
        assert target in NOTEBOOKS + CHINESE, link
        headings = re.findall(r"(?m)^#+ (.+)$", source(target, "markdown"))
        assert not anchor or anchor in [title.replace(" ", "-") for title in headings], link
