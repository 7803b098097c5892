"""Chinese names, and zips made on Chinese Windows."""

import zipfile

import pytest
from collect.downloads import NOTEBOOK, brightspace, canvas, zipped

from gradefit.gradebook.result import Student
from gradefit.lms.person import name_key


def from_windows(files, encoding):
    """A zip whose names are in a code page, with no flag to say so."""

    class Member(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits & ~0x800  # the flag for UTF-8

    return zipped({Member(name): content for name, content in files.items()})


@pytest.mark.parametrize(
    ("settings", "encoding", "students", "file"),
    [
        ({"language": "zh-Hans"}, "gbk", ["郑伟", "王小明"], "作业一.ipynb"),  # 郑伟 is valid UTF-8
        ({"language": "zh-Hant"}, "cp950", ["許功蓋", "陳怡君"], "作業一.ipynb"),  # 許 ends in \
        ({"zip_encoding": "gbk"}, "gbk", ["李娜", "王小明"], "作业一.ipynb"),
        ({"language": "zh-Hans"}, "utf-8", ["李娜", "王小明"], "作业一.ipynb"),
        ({"language": "zh-Hans"}, "cp437", ["Zoë Müller", "Ann"], "é.ipynb"),
    ],
)
def test_a_zip_of_the_class_keeps_its_names(course, settings, encoding, students, file):
    course.configure(**settings)
    files = {f"{student}/{file}": "work" for student in students}
    course.collect(course.file("class.zip", from_windows(files, encoding)))
    assert course.submitted() == {student: {file: "work"} for student in students}


@pytest.mark.parametrize(("language", "encoding"), [("en", "gbk"), ("zh-Hans", "cp950")])
def test_names_that_would_be_garbled_are_refused_with_the_cause(course, language, encoding):
    course.configure(language=language)
    files = {f"{student}/作業一.ipynb": "work" for student in ("王小明", "林大中")}
    message = course.refused("collect", "hw1", course.file("a.zip", from_windows(files, encoding)))
    assert "Chinese Windows" in message and "zip_encoding" in message


def test_a_students_own_zip_is_kept_and_mended_by_the_setting(course):
    own = from_windows({NOTEBOOK: "work", "数据.csv": "1"}, "gbk")
    download = {canvas("王小明_101", 5, "作业.zip"): own}
    assert "Chinese Windows" in course.collect(download, expect=1)
    assert course.submitted()["101"][NOTEBOOK] == "work"
    course.configure(zip_encoding="gbk")
    course.collect(download, "--force")
    assert course.submitted()["101"] == {NOTEBOOK: "work", "数据.csv": "1"}


def test_a_name_is_known_with_its_family_name_first_or_last(course):
    roster = course.file("class.csv", "id,name\n2024001,王小明\n2024002,王明小\n")
    download = {brightspace("小明 王", 1, "Oct 5, 2026 1130 PM"): "work"}
    course.configure(timezone="Asia/Shanghai")
    course.collect(download, "--roster", roster)
    assert list(course.submitted()) == ["2024001"]
    assert Student("1", "小明", "王").name == "王小明"
    assert name_key("林 杨") not in (name_key("杨林"), name_key("林杨"))  # either could be meant
