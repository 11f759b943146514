import csv
import errno
import io
import os
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest

from course import syllabus
from course.exercises import catalogue
from course.learner import collecting, progress

PROBLEMS = sum(len(lesson.problems) for lesson in syllabus.LESSONS)
RECORD = b'{"version": 1, "passed": {"01-a": "2026-03-01T09:30:00+00:00"}}'


@pytest.fixture(autouse=True)
def exercises(monkeypatch):
    monkeypatch.setattr(catalogue, "ids", lambda: {1: ["01-a", "01-b"], 3: ["03-c"]})


def rows(out):
    assert out.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(out[1:], newline="")))


def names(out):
    return [row["learner"] for row in rows(out)]


def hand_in(files):
    """Fill the folder `class`. Each file holds one pass, unless its bytes are given."""
    for name, data in (files if isinstance(files, dict) else dict.fromkeys(files, RECORD)).items():
        path = Path("class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def test_one_learner_sees_what_is_left(course, learner):
    learner("ann", "01-a", "hdu2188", "03-c", "99-unknown")
    status, out, _ = course("progress")
    assert status == 0
    assert "2/5  to do: 01-b, cses1729 and shu418" in out
    assert "1/1  done" in out
    assert f"Passed 2 of 3 exercises and 1 of {PROBLEMS} problems." in out


def test_a_class_can_be_named_in_several_ways(course, learner, tmp_path):
    folders = [learner("ann", "01-a", "shu418"), learner("张三/sprague-grundy-lessons")]
    handed_in = tmp_path / "class" / "李四.json"
    handed_in.write_bytes((folders[0] / "progress.json").read_bytes())
    for places in ([*folders, handed_in], [tmp_path / "class"], [tmp_path / "class" / "*"]):
        status, out, _ = course("progress", "--csv", *places)
        table = [(r["learner"], r["exercises"], r["problems"], r["01-a"]) for r in rows(out)]
        assert status == 0
        assert table == [("ann", "1", "1", "1"), ("张三", "0", "0", "0"), ("李四", "1", "1", "1")]
    lines = course("progress", tmp_path / "class")[1].splitlines()
    assert [line.split()[-1] for line in lines] == ["all", str(3 + PROBLEMS), "2", ".", "2"]


def test_namesakes_are_told_apart(course, learner):
    folders = [learner("a/li", "01-a"), learner("b/li")]
    assert names(course("progress", "--csv", *folders)[1]) == ["a/li", "b/li"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "007", "1e5"])
def test_no_name_becomes_a_formula_or_another_number(course, learner, name):
    assert rows(course("progress", "--csv", learner(name))[1])[0]["learner"] == f"'{name}"


def test_one_bad_record_does_not_hide_the_class(course, learner, tmp_path):
    folders = [learner("ann", "01-a"), learner("bob"), tmp_path / "typo"]
    (folders[1] / "progress.json").write_bytes(b"{")
    status, out, err = course("progress", "--csv", *folders)
    assert (status, [row["exercises"] for row in rows(out)]) == (1, ["1", "", ""])
    assert "damaged" in err and "typo can't be read" in err
    assert (folders[1] / "progress.json").read_bytes() == b"{"


def test_output_writes_the_csv_but_never_over_a_file(course, learner, tmp_path):
    learner("张三", "01-a")
    target = tmp_path / "marks.csv"
    assert course("progress", "--output", target)[0] == 0
    written = target.read_bytes()
    assert written.decode() == course("progress", "--csv")[1]
    progress.record("01-b")
    assert (course("progress", "--output", target)[0], target.read_bytes()) == (2, written)


def test_a_failed_output_leaves_no_file_so_it_can_be_tried_again(course, tmp_path, monkeypatch):
    hand_in(["ann.json"])
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        failure = course("progress", "class", "--output", "marks.csv")
    assert failure == (2, "", "course: marks.csv: No space left\n")
    assert sorted(os.listdir()) == ["class", "home"]
    assert course("progress", "class", "--output", "marks.csv")[0] == 0
    assert names((tmp_path / "marks.csv").read_bytes().decode()) == ["ann"]


OWNERS = {
    "ann.json": "ann",
    "张三.json": "张三",
    "progress.json": "class",
    "bo/bo.json": "bo",
    "cy/lessons/progress.json": "cy",
    "di/sprague-grundy-lessons (2)/progress (1).json": "di",
    "ed.json.txt": "ed",
    "fay.txt": "fay",
    "gus": "gus",
    "group 2/hal/Desktop/hal/sprague-grundy-lessons/progress.json": "hal",
    "group 2/j.smith.json.json": "j.smith",
    "kim/progress - 副本.json": "kim",
    "zhang.JSON": "zhang",
}


def test_every_record_is_counted_whatever_lies_beside_it(course):
    hand_in(list(OWNERS))
    hand_in({"._ann.json": b"\0\5", "__MACOSX/bo/._bo.json": b"\0\5", ".DS_Store": b"\0"})
    hand_in([".ipynb_checkpoints/ann-checkpoint.json"])
    status, out, err = course("progress", "--csv", "class")
    assert (status, err) == (0, "")
    assert sorted(names(out)) == sorted(OWNERS.values())
    assert {row["exercises"] for row in rows(out)} == {"1"}


@pytest.mark.parametrize("other", ["progress (1).json", "sprague-grundy-lessons/progress.json"])
@pytest.mark.parametrize("is_learners", [False, True])
def test_records_with_no_name_are_told_apart_by_their_paths(course, other, is_learners):
    hand_in(["ann.json", "progress.json", other] + [".course/lessons.json"] * is_learners)
    expected = {"ann", "progress.json", other.removesuffix("/progress.json")}
    assert set(names(course("progress", "--csv", "class")[1])) == expected


def test_whatever_is_not_counted_is_named(course, tmp_path):
    too_deep = "deep/" * (collecting.DEEPEST + 1) + "progress.json"
    hand_in(["ann.json", "ok/" * collecting.DEEPEST + "progress.json", "group/bo.json", too_deep])
    hand_in({"cy.zip": b"PK", "di/03-nim.ipynb": b"{}", "ed.txt": b"", "group/fay/fay.json": b"{"})
    status, out, err = course("progress", "--csv", "class")
    assert (status, names(out)) == (0, ["ann", "bo", "ok"])
    skipped = ["cy.zip", "deep", "di", "ed.txt", "group/fay"]
    for line, name in zip(err.splitlines(), skipped, strict=True):
        assert line.startswith("course: Skipped") and str(tmp_path / "class" / name) in line
    assert "unpack" in err


@pytest.mark.parametrize(
    "name", ["bo.JSON", "bo.json.txt", "bo/bo.json", "bo/lessons/progress.json"]
)
def test_a_damaged_record_gets_a_row_wherever_it_was_handed_in(course, name):
    hand_in({"ann.json": RECORD, name: RECORD[:30]})
    status, out, err = course("progress", "--csv", "class")
    assert (status, names(out), rows(out)[1]["note"]) == (1, ["ann", "bo"], "record unreadable")
    assert "isn't JSON" in err


@pytest.mark.parametrize("place", ["class", "class/*"])
def test_the_rest_of_a_home_or_a_learners_folder_is_not_reported(course, place):
    hand_in(["ann/sprague-grundy-lessons/progress.json", "bo/progress.json"])
    others = ["ann/notes.txt", "ann/web/package.json", "bo/03-nim.ipynb", "bo/backups/a.ipynb"]
    hand_in(dict.fromkeys(others, b"{}") | {"ann/.profile": b""})
    status, out, err = course("progress", "--csv", place)
    assert (status, names(out), err) == (0, ["ann", "bo"], "")


@pytest.mark.skipif(os.name == "nt", reason="makes links and a pipe")
def test_links_and_pipes_neither_repeat_a_learner_nor_hang(course):
    hand_in(["ann.json", "bo.json"])
    os.symlink(".", "class/again")
    os.mkfifo("class/pipe.json")
    status, out, err = course("progress", "--csv", "class", "class/bo.json")
    assert (status, names(out), err.count("pipe.json")) == (0, ["ann", "bo"], 1)


def test_a_home_that_cannot_be_listed_is_still_reported(course, monkeypatch):
    hand_in(["ann/sprague-grundy-lessons/progress.json", "bo/lessons/progress.json"])
    listdir = os.listdir

    def refuse_homes(path):
        if Path(path).parent.name == "class":
            raise PermissionError(errno.EACCES, "Permission denied")
        return listdir(path)

    monkeypatch.setattr(os, "listdir", refuse_homes)
    status, out, err = course("progress", "--csv", "class")
    assert status == 1
    assert [(row["learner"], row["exercises"]) for row in rows(out)] == [("ann", "1"), ("bo", "")]
    assert "bo can't be read: Permission denied" in err


def test_passes_outside_the_lessons_are_reported(course, learner, tmp_path):
    learner("bob", "hw2")
    learner("ann", "01-a", "hw10", "hw2", "=1+1", "note", "a\x1bb")
    assert "outside the lessons: =1+1, a?b, hw2, hw10 and note." in course("progress")[1]
    table = course("progress", tmp_path / "class")[1].split("\n\n")[1]
    assert [line.split() for line in table.splitlines()] == [
        ["other", "=1+1", "a?b", "hw2", "hw10", "note"],
        ["ann", *"11111"],
        ["bob", *"..1.."],
    ]
    ann, bob = rows(course("progress", "--csv", tmp_path / "class")[1])
    assert list(ann)[-5:] == ["'=1+1", "a?b", "hw2", "hw10", "note (id)"]
    assert (ann["exercises"], ann["note"], bob["hw2"], bob["hw10"]) == ("1", "", "1", "0")


def test_many_other_ids_are_split_into_tables_that_fit(course, learner, tmp_path):
    ids = [f"week{week}-exercise" for week in range(20)]
    learner("ann", *ids), learner("bob")
    tables = course("progress", tmp_path / "class")[1].partition("\n\n")[2]
    assert [word for word in tables.split() if word.startswith("week")] == ids
    assert max(map(len, tables.splitlines())) <= 100


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def test_work_downloaded_from_the_browser_edition_is_read(course):
    work = zipped(**{"progress.json": RECORD, "03-nim.ipynb": b"{}"})
    repacked = zipped(**{"x/progress.json": RECORD, "__MACOSX/x/._progress.json": b"?"})
    hand_in({"张三.ZIP": work, "ann/sprague-grundy-lessons (1).zip": work, "bo.zip": repacked})
    status, out, err = course("progress", "--csv", "class")
    assert (status, err) == (0, "")
    assert [(row["learner"], row["01-a"]) for row in rows(out)] == [
        (name, "1") for name in ("ann", "bo", "张三")
    ]


@pytest.mark.parametrize(
    "data",
    [
        zipped(**{"progress.json": RECORD, "ann.json": RECORD}),
        zipped(**{"ann/progress.json": RECORD, "bo.zip": b"PK"}),
        zipped(**{"progress.json": RECORD * 50})[:60],
        zipped(**{"progress.json": b"{"}),
    ],
    ids=["two records", "an inner archive", "cut short", "a damaged record"],
)
def test_an_archive_that_is_not_one_whole_record_is_named(course, data):
    hand_in({"all.zip": data, "cy.json": RECORD})
    _, out, err = course("progress", "--csv", "class")
    assert names(out) == ["cy"] and "all.zip" in err
    status, _, err = course("progress", "class/all.zip")
    assert status and "all.zip" in err
