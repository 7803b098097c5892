"""Bad input gets one line and changes nothing; one student's bad file stops nobody else."""

import io
import stat
import struct
import zipfile

import pytest
from collect.downloads import NOTEBOOK, blackboard, canvas, moodle, zipped

from gradefit.lms import downloaded_files

GOOD = {f"ann/{NOTEBOOK}": "a" * 50}


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def declaring(content, offset, layout, value):
    """The zip, with one field of each entry in its directory changed."""
    first, *entries = content.split(b"PK\x01\x02")
    field = struct.pack(layout, value)
    changed = [entry[: offset - 4] + field + entry[offset - 4 + len(field) :] for entry in entries]
    return b"PK\x01\x02".join([first, *changed])


def compressed_with(method):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        archive.writestr(NOTEBOOK, "a")
    return content.getvalue()


BAD_ZIPS = {
    "../": (zipped(GOOD | {"ann/../../../out.txt": ""}), "leads out"),
    "..\\": (zipped(GOOD | {"..\\..\\out.txt": ""}), "leads out"),
    "absolute": (zipped(GOOD | {"/out.txt": ""}), "leads out"),
    "drive": (zipped(GOOD | {"C:\\out.txt": ""}), "leads out"),
    "link": (zipped(GOOD | {link("bo/a.ipynb"): "../../source"}), "is a link"),
    "huge": (declaring(zipped(GOOD | {"b/a": ""}), 24, "<I", 3000 * 2**20), "limit of"),
    "password": (declaring(zipped(GOOD), 8, "<H", 1), "password"),
    "wrong checksum": (declaring(zipped(GOOD), 16, "<I", 0), "damaged"),
    "larger than it says": (declaring(zipped(GOOD), 24, "<I", 5), "damaged"),
    "bzip2": (compressed_with(zipfile.ZIP_BZIP2), "unusual compression"),
    "cut short": (zipped(GOOD)[:60], "cut short"),
    "not a zip": (b"<html>Please log in</html>", "not a zip"),
}


@pytest.mark.parametrize("case", BAD_ZIPS)
def test_bad_download(course, case):
    content, cause = BAD_ZIPS[case]
    assert cause in course.refused("collect", "hw1", course.file("bad.zip", content))
    assert not list(course.root.parent.rglob("out.txt"))


def test_a_students_bad_zip_is_kept_closed(course):
    cases = dict(enumerate(BAD_ZIPS.values(), start=200))
    files = {canvas(f"x_{user}", 1, "a.zip"): content for user, (content, _) in cases.items()}
    lines = course.collect(files | {canvas("leeann_101", 5): "a"}, expect=1).splitlines()

    placed = course.submitted()
    assert placed["101"] == {NOTEBOOK: "a"}
    for user, (content, cause) in cases.items():
        assert placed[str(user)] == {"a.zip": content.decode("latin-1")}
        assert any(f"{user}: a.zip was not unpacked" in line and cause in line for line in lines)


def test_students_zips_count_towards_the_limit(course, monkeypatch):
    limit = downloaded_files.Limit(files=100, megabytes=1)
    monkeypatch.setattr("gradefit.collect.attempt_files.DOWNLOAD_LIMIT", limit)
    own = zipped({NOTEBOOK: "a" * 600_000})
    assert "together pass the limit" in course.collect({"ann.zip": own, "bo.zip": own}, expect=1)
    assert [list(course.submitted()[s]) for s in ("ann", "bo")] == [[NOTEBOOK], ["bo.zip"]]


def test_too_many_files(course, monkeypatch):
    monkeypatch.setattr(
        downloaded_files, "DOWNLOAD_LIMIT", downloaded_files.Limit(files=2, megabytes=1)
    )
    folder = course.folder({f"{name}.ipynb": "" for name in "abc"})
    assert "limit of 2 files" in course.refused("collect", "hw1", folder)


def test_one_huge_file_is_left_out(course):
    folder = course.folder(GOOD | {"ann/talk.mp4": ""})
    with (folder / "ann/talk.mp4").open("wb") as sparse:
        sparse.truncate(201 * 2**20)
    assert "ann: talk.mp4 was left out" in course.collect(folder, expect=1)
    assert list(course.submitted()["ann"]) == [NOTEBOOK]


def test_link_in_a_folder(course):
    folder = course.folder(GOOD)
    (folder / "bo").symlink_to(course.root / "source/hw1")
    assert "bo is a link" in course.refused("collect", "hw1", folder)


def test_awkward_file_names_stay_in_the_students_folder(course):
    files = {
        canvas("a_101", 5, "../x.ipynb"): "a",
        canvas("b_102", 6, "."): "b",
        canvas("c_103", 7, "é" * 200 + ".ipynb"): "c",
    }
    course.collect(files)
    placed = course.submitted()
    assert placed["101"] == {"sent-._/x.ipynb": "a"}
    assert placed["102"] == {"sent-_": "b"}
    assert [name[-7:] for name in placed["103"]] == ["é.ipynb"]


def test_the_wrong_assignments_download(course):
    course.collect({canvas("a_101", 5): "a", canvas("b_102", 6): "b"})
    wrong = {canvas("a_101", 7, "descent.ipynb"): "", canvas("b_102", 8, "descent-1.ipynb"): ""}
    assert "notebooks of hw2" in course.refused("collect", "hw1", course.zip(wrong))


def test_zipped_notebooks_also_tell_whose_download_it_is(course):
    files = {
        canvas("a_101", 5, "descent.ipynb"): "a",
        canvas("b_102", 6, "work.zip"): zipped({"work/descent.ipynb": "b"}),
        canvas("c_103", 7, "work.pdf"): "c",
    }
    assert "notebooks of hw2" in course.refused("collect", "hw1", course.zip(files))
    course.collect(files | {canvas("c_103", 8, "work.zip"): zipped({NOTEBOOK: "c"})})
    assert sorted(course.submitted()) == ["101", "102", "103"]


def test_two_blackboard_assignments_in_one_folder(course):
    name = blackboard("ann", "10-05-21-30-00")
    download = course.zip({name: "", name.replace("HW_1", "Quiz"): ""})
    assert "several assignments" in course.refused("collect", "hw1", download)


def test_a_class_is_not_one_student(course):
    download = course.file("in/REG101-hw.zip", zipped({moodle("A", 1): "", moodle("B", 2): ""}))
    assert "several students" in course.refused("collect", "hw1", download, "--student", "ann")
    assert "several students" in course.refused("collect", "hw1", download.parent)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hw9", "a.ipynb"], "no assignment 'hw9'"),
        (["hw1", "absent.zip"], "no file or folder"),
        (["hw1", "absent.ipynb", "--student", "ann"], "no file or folder"),
        (["hw1", "."], "already collected"),
        (["hw1", "submitted"], "already collected"),
        (["hw1", ".", "--student", "ann"], "whole course"),
        (["hw1", "../downloads"], "no file in"),
        (["hw1", "a.ipynb", "--student", " "], "needs an id"),
        (["hw1", "a.ipynb", "--submitted-at", "2026-10-05 10:00 UTC"], "--student"),
        (["hw1", "a.ipynb", "--student", "ann", "--roster", "a.csv"], "whole download"),
    ],
)
def test_mistakes(course, arguments, cause):
    assert cause in course.refused("collect", *arguments)


@pytest.mark.parametrize(("stored", "cause"), [('{"format": 2}', "newer"), ("{", "damaged")])
def test_unreadable_ledger(course, stored, cause):
    course.write(course.root, {"attempts/.ledger/hw1.json": stored})
    assert cause in course.refused("collect", "hw1", course.zip(GOOD))
