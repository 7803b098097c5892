"""Each page goes to its own student, and the zip replaces nothing of value."""

import zipfile

import pytest
from collect.downloads import brightspace, moodle

from gradefit.course import Course
from gradefit.gradebook.result import Student
from gradefit.lms import exported_files, feedback_zip


def pack(course, *students):
    """The zip's pages, each of which holds its student's id, and what needs a look."""
    found, path = Course.find(course.root), course.root / "feedback.zip"
    pages = {s: [course.file(f"{s.id}/hw1/nb.html", s.id)] for s in students}
    account = feedback_zip.pack(found, "hw1", pages, path, provisional=False)
    exported_files.check_zip_target(found, path)  # it may be written again
    with zipfile.ZipFile(path) as archive:
        return {n: archive.read(n).decode() for n in archive.namelist()}, account.to_look_at


def test_moodle_takes_no_underscore_in_a_name(course):
    course.collect({moodle("Ann Lee", 11): "a", moodle("Ann Lee", 12): "b"}, expect=1)
    pages, [problem] = pack(course, Student("Ann Lee_11"), Student("Ann Lee_12"), Student("cy"))
    assert pages == {
        f"Ann Lee {n}_{n}_assignsubmission_file_/nb.html": f"Ann Lee_{n}" for n in (11, 12)
    }
    assert "from Moodle had them: cy" in problem


def test_a_chosen_file_keeps_its_brightspace_folder(course):
    course.collect({brightspace("Ann Lee", 1, "Oct 5, 2026 930 AM"): "a"})
    course.collect(course.file("mended.ipynb", "b"), "--student", "Ann Lee")
    pages, _ = pack(course, Student("Ann Lee"))
    assert pages == {"1-500001 - Ann Lee - Oct 5, 2026 930 AM/nb.html": "Ann Lee"}


def test_a_zip_that_someone_added_to_is_kept(course):
    pack(course, Student("a"))
    with zipfile.ZipFile(course.root / "feedback.zip", "a") as archive:
        archive.writestr("a - notes.txt", "See me.")
    assert "someone's work" in course.refused("feedback", "hw1", "--zip", "feedback.zip")


def test_a_name_is_never_a_path(course):
    pages, _ = pack(course, Student("a", "../x", "C:"), Student("b"))
    assert pages == {".._x C_ (a) - nb.html": "a", "b - nb.html": "b"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--zip f.zip", "for one assignment"),
        ("hw1 --zip gradebook.db", "ends in .zip"),
        ("hw1 --zip release/hw1/f.zip", "release/"),
        ("hw1 --zip ../downloads/download.zip", "may hold someone's work"),
    ],
)
def test_mistakes(course, arguments, cause):
    course.zip({"a": "b"})
    assert cause in course.refused("feedback", *arguments.split())
