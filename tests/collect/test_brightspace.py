"""Brightspace's download has a folder for each attempt, and names but no usernames."""

import pytest
from collect.downloads import BRIGHTSPACE_GRADES, NOTEBOOK, brightspace

MORNING, EVENING = "Oct 9, 2026 1022 AM", "Oct 10, 2026 905 PM"


@pytest.mark.parametrize("flat", [False, True])
def test_two_attempts_are_one_student(course, flat):
    course.configure(timezone="America/Chicago")
    sent = {
        brightspace("Ann Lee-Ray", 10001, EVENING, "my - work.ipynb"): "new",
        brightspace("Ann Lee-Ray", 10001, MORNING): "old",
    }
    download = {name.replace("/", " - ") if flat else name: text for name, text in sent.items()}
    assert "(Brightspace)" in course.collect(download | {"index.html": ""})
    assert course.submitted() == {
        "Ann Lee-Ray": {"my - work.ipynb": "new", "timestamp.txt": "2026-10-11 02:05:00.000000 UTC"}
    }
    assert course.earlier("Ann Lee-Ray")[f"1/{NOTEBOOK}"] == "old"


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("Oct 10, 2026 1205 AM", "00:05"),
        ("10 October, 2026 2_22 PM", "14:22"),
        ("10 October 2026 2026", "20:26"),
        ("10 octobre 2026 14 h 22", "14:22"),
    ],
)
def test_ways_to_write_the_time(course, written, time):
    course.configure(timezone="UTC")
    course.collect({brightspace("Ann Lee", 10001, written): "a"})
    assert course.submitted()["Ann Lee"]["timestamp.txt"] == f"2026-10-10 {time}:00.000000 UTC"


def test_an_unclear_time_and_a_missing_zone_are_not_guessed(course):
    unclear = {brightspace("Ann Lee", 10001, "10-11-2026 1022 AM"): "a"}
    assert "cannot be read" in course.collect(unclear, expect=1)
    course.configure(late_percent_per_day=10)
    download = course.zip({brightspace("Ann Lee", 10001, MORNING): "a"})
    assert "c.Gradefit.timezone" in course.refused("collect", "hw1", download)


def test_a_class_list_given_later_makes_no_second_student(course):
    download = {brightspace("Ann Lee", 10001, MORNING): "a"}
    roster = ("--roster", course.file("grades.csv", BRIGHTSPACE_GRADES))
    course.collect(download)
    second = {brightspace("Zoë Müller", 10002, MORNING, "a.ipynb"): "z"}
    course.collect(second, *roster, assignment="hw2")
    assert "1 unchanged" in course.collect(download, *roster)
    assert course.students().keys() == {"Ann Lee", "zmuller", "boneil"}


def test_namesakes_stay_two_and_neither_is_taken_for_a_listed_student(course):
    twins = {brightspace("Ann Lee", n, MORNING, "a.ipynb"): str(n) for n in (10001, 10004)}
    twins[brightspace("Bo ONeil", 10003, MORNING, "a.ipynb")] = "b"
    roster = course.file("grades.csv", BRIGHTSPACE_GRADES)
    for assignment in ("hw1", "hw2"):
        course.collect(twins, "--roster", roster, assignment=assignment, expect=1)
        assert course.submitted(assignment).keys() == {"Ann Lee_10001", "Ann Lee_10004", "boneil"}
