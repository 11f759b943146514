"""The list of problems is derived from their modules, and an id is found as people type it."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from support.problem_data import FOLDER

from course import contents, problem, syllabus
from course.problems import catalogue, contests
from course.problems.catalogue import ids, load, resolve
from course.problems.errors import ProblemError


@pytest.mark.parametrize(
    "typed", ["HDU 1847", "hdu-1847", "1847", 1847, " Hdu_1847 ", "ＨＤＵ１８４７", "HDOJ 1847"]
)
def test_an_id_is_taken_as_typed(typed):
    assert resolve(typed) == "hdu1847"


def test_the_same_problem_on_another_judge():
    assert resolve("POJ 2505") == resolve("2505") == "hdu1517"


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("hdu1848", "hdu1847"),
        ("hdu1874", "hdu1847"),
        ("hdu1704", "poj1704"),
        ("georgia", "poj1704"),
        ("../hdu4778x", "hdu4778"),
    ],
)
def test_an_unknown_id_suggests_the_nearest(typed, nearest, course):
    code, out, err = course("solve", typed)
    assert (code, out) == (2, "")
    assert f"nearest is {nearest}" in err


def test_each_problem_has_its_own_id_its_test_data_and_its_own_place_in_a_lesson():
    specs = [load(id) for id in ids()]
    assert [spec.id for spec in specs] == sorted(path.stem for path in FOLDER.glob("*.py"))
    assert len({(spec.lesson, spec.order) for spec in specs}) == len(specs)
    assert {spec.lesson for spec in specs} <= {lesson.number for lesson in syllabus.LESSONS}


def test_a_new_module_is_all_that_a_new_problem_needs(tmp_path, monkeypatch, request):
    model = Path(contests.__file__).with_name("hdu1847.py").read_text(encoding="utf-8")
    for id in ("abc017d", "cses1847"):
        source = model.replace("hdu1847", id).replace("lesson=8", "lesson=3")
        (tmp_path / f"{id}.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(contests, "__path__", [*contests.__path__, str(tmp_path)])
    request.addfinalizer(catalogue.ids.cache_clear)
    catalogue.ids.cache_clear()

    assert problem("ABC 17 D").solve("3") == "Cici\n"
    assert syllabus.LESSONS[3].problems == ("abc017d", "cses1847")
    assert "abc017d" in contents().problems and "abc017d  Good Luck" in repr(contents())
    with pytest.raises(ProblemError, match="1847 could be cses1847 or hdu1847"):
        problem(1847)


def test_asking_for_one_problem_loads_neither_the_others_nor_the_judge():
    code = (
        "import sys, course; course.problem('hdu1847'); "
        "print(*(name for name in sys.modules if 'contests.' in name or 'judging' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code]).split()
    assert loaded == [b"course.problems.contests.hdu1847"]


def test_a_problem_can_be_pickled():
    assert repr(pickle.loads(pickle.dumps(problem(4778)))) == repr(problem(4778))


def test_a_problem_that_was_pickled_whole_still_loads():
    """This is the shape that cloudpickle wrote in version 0.1.0, with most of the fields cut."""
    stored = (
        b"ccourse.problems.api\nProblem\n)\x81(V_spec\n"
        b"ccourse.problems.spec\nSpec\n)\x81(Vid\nVhdu1907\n"
        b"Vframing\nccourse.problems.framing\nCounted\n)\x81"
        b"Vread\nccourse.problems.reader\nField\ndbdb."
    )
    assert repr(pickle.loads(stored)) == repr(problem("hdu1907"))
