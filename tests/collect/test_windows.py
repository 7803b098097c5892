"""Names that Windows refuses or misreads, and a terminal that lacks a name's letters."""

import io
import sys
from pathlib import PureWindowsPath

import pytest
from collect.downloads import NOTEBOOK, canvas, moodle, zipped

from gradefit import terminal

SENT = {
    "hw/D:/notes.txt": "hw/D_/notes.txt",
    "plot 10:30?.png": "plot 10_30_.png",
    "plot 10:30*.png": "plot 10_30_ (2).png",
    "con": "_con",
    "aux/NUL.tar.gz": "_aux/_NUL.tar.gz",
    "notes./.. /a": "notes_/.._/a",
    "timestamp.txt.": "timestamp.txt_",
    "console.py": "console.py",
}


def test_files_get_names_that_windows_takes(course):
    download = {canvas("a_101", 5, "work.zip"): zipped({name: name for name in SENT})}
    course.collect(download)
    placed = course.submitted()["101"]
    assert placed.keys() == set(SENT.values())
    assert sorted(placed.values()) == sorted(SENT)
    for again in ((), ("--force",)):
        assert "1 unchanged" in course.collect(download, *again)


@pytest.mark.parametrize("name", ["con", "Bo Ray Jr.", "Aux. Lee"])
def test_students_get_folders_that_windows_takes(course, name):
    course.collect({moodle(name, 11): "a"}, expect=1)
    course.collect({moodle(name, 21, "a.ipynb"): "b"}, assignment="hw2")
    [student] = course.students()
    assert course.submitted() == {student: {NOTEBOOK: "a"}}
    assert student == student.rstrip(". ")
    assert PureWindowsPath(student).name.split(".")[0].lower() not in ("con", "aux")


def test_a_name_outside_the_code_page_is_still_told(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", stream)
    terminal.say("Zoë 王")
    terminal.table(["Student"], [["王"]])
    assert stream.buffer.getvalue().count(rb"\u738b") == 2
    assert b"Zo\xeb" in stream.buffer.getvalue()
