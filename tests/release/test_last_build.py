"""`build` does nothing when nothing has changed, and only then."""

import shutil

import pytest
from support import copy_course, gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.release.last_build import LastBuild


def append(path):
    with path.open("a") as file:
        file.write("\n")


@pytest.fixture
def course(tmp_path):
    course = Course.find(copy_course(tmp_path, "hw1"))
    LastBuild(course, "hw1").record()
    return course


def test_students_work_is_no_change(course):
    course.submitted("ada", "hw1").mkdir(parents=True)
    append(course.submitted("ada", "hw1") / "least_squares.ipynb")
    assert LastBuild(course, "hw1").is_current
    assert not LastBuild(course, "hw2").is_current


@pytest.mark.parametrize(
    "name",
    [
        "source/hw1/least_squares.ipynb",
        "source/hw1/new.csv",
        "grader_tests/hw1/quoted.py",
        "reference_impl/least_squares.py",
        "release/hw1/selfcheck.py",
        "nbgrader_config.py",
        "gradebook.db",
    ],
)
def test_an_edit_is_a_change(course, name):
    append(course.root / name)
    assert not LastBuild(course, "hw1").is_current


def test_an_environment_and_a_link_to_the_course_hide_no_edit(course):
    (course.root / "pyvenv.cfg").touch()
    (course.root / "here").symlink_to(course.root)
    LastBuild(course, "hw1").record()
    assert LastBuild(course, "hw1").is_current
    append(course.root / "reference_impl/least_squares.py")
    assert not LastBuild(course, "hw1").is_current


def test_a_lost_release_is_a_change(course):
    shutil.rmtree(course.release("hw1"))
    assert not LastBuild(course, "hw1").is_current


def test_an_edit_during_the_build_is_a_change(course):
    running = LastBuild(course, "hw1")
    append(course.source("hw1") / "DATA.md")
    running.record()
    assert not LastBuild(course, "hw1").is_current


@pytest.mark.slow
def test_a_build_that_warned_is_not_skipped(tmp_path):
    def second_build(test):
        answer = nbgrader_cell("answer", "x", "### BEGIN SOLUTION\nx = 1\n### END SOLUTION")
        cells = [answer, nbgrader_cell("test", "x_test", test, 1)]
        write_notebook(tmp_path / "source/ps/ps.ipynb", cells)
        gradefit("build", "--no-run", cwd=tmp_path, expect=0)
        return gradefit("build", "--no-run", cwd=tmp_path, expect=0).stdout

    copy_course(tmp_path)
    assert "Add hidden tests" in second_build("assert x == 1")
    hidden = "### BEGIN HIDDEN TESTS\nassert x == 1\n### END HIDDEN TESTS"
    assert "Nothing has changed" in second_build(hidden)
