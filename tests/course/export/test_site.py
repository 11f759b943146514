import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course import syllabus
from course.export.site import export

NOTEBOOKS = sorted(syllabus.lessons_dir().glob("*.ipynb"))


def read(page):
    return BeautifulSoup(page.read_bytes(), "html.parser")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return export(str(tmp_path_factory.mktemp("网 站"))).parent


def test_every_page_is_linked_and_needs_nothing_from_elsewhere(site):
    pages = {page.name for page in site.iterdir()}
    assert pages == {"index.html", *(f"{path.stem}.html" for path in NOTEBOOKS)}
    assert {a["href"] for a in read(site / "index.html").select("a")} == pages - {"index.html"}
    for name in pages:
        page = read(site / name)
        links = {a["href"].partition("#")[0] for a in page.select("a[href]")}
        assert {link for link in links if link and not link.startswith("http")} <= pages
        for fetched in page.select("[src], link"):
            assert (fetched.get("src") or fetched["href"]).startswith("data:")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_figure_formula_and_fold_is_there(site, path):
    cells, page = nbformat.read(path, 4).cells, read(site / f"{path.stem}.html")
    prose = [cell.source for cell in cells if cell.cell_type == "markdown"]
    outputs = [out.get("data", {}) for cell in cells for out in cell.get("outputs", ())]

    assert len(page.select(".output_html")) == sum("text/html" in data for data in outputs)
    pictures = [d for d in outputs if "text/html" not in d and any("image/" in k for k in d)]
    assert len(page.select(".output_png img, .output_svg > *")) == len(pictures)

    code = [cell for cell in cells if cell.cell_type == "code"]
    shown = [cell for cell in code if not cell.metadata.get("jupyter", {}).get("source_hidden")]
    assert len(page.select(".input_area")) == len(shown)
    assert "Shift+Enter" not in "".join(output.text for output in page.select(".output_html"))

    folds = page.select(".text_cell_render details")
    assert len(folds) == sum(text.count("<details") for text in prose)
    assert all(fold.summary and "```" not in fold.text for fold in folds)

    without_code = [re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL) for text in prose]
    formulas = sum(len(re.findall(r"\$\$?[^$]+\$\$?", text)) for text in without_code)
    drawn = page.select(".text_cell_render math")
    assert len(drawn) == formulas
    assert [math["alttext"] for math in drawn if re.search(r"\\[a-zA-Z]|&", math.text)] == []


def test_text_stays_text_and_code_is_not_a_formula(originals, tmp_path):
    prose = "# T\n\n$a<b$ and `$x$` in <b>$c_1*d_1*e$</b>\n\n<div>$y$</div>\n\n[on](03-nim.ipynb#A)"
    printed = new_output("stream", text="<script>$1 $2</script>")
    cells = [new_markdown_cell(prose), new_code_cell("print(1)", outputs=[printed])]
    nbformat.write(new_notebook(cells=cells), originals / "03-nim.ipynb")
    main = read(export(str(tmp_path / "site")).with_name("03-nim.html")).main
    assert [math["alttext"] for math in main.select("math")] == ["a<b", "c_1*d_1*e", "y"]
    assert main.code.text == "$x$"
    assert main.script is None and "<script>$1 $2</script>" in main.text
    assert main.a["href"] == "03-nim.html#A"


def test_only_an_earlier_export_is_overwritten(course, originals, tmp_path):
    nbformat.write(new_notebook(cells=[new_markdown_cell("# T")]), originals / "03-nim.ipynb")
    assert [course("export", "site")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "site/index.html").write_bytes(b"my home page")
    status, _, err = course("export", "site")
    assert (status, (tmp_path / "site/index.html").read_bytes()) == (2, b"my home page")
    assert "index.html" in err
