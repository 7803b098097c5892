"""What Moodle's worksheet adds to its download: times, drafts and extensions."""

import pytest
from collect.downloads import GERMAN_WORKSHEET, MOODLE_WORKSHEET, NOTEBOOK, moodle

from gradefit.lms.download import read_clock

ANN = "alee@example.edu"


def collect(course, work, worksheet=MOODLE_WORKSHEET, hour=9, expect=0):
    roster = course.file("worksheet.csv", worksheet.replace("9:00 PM", f"{hour}:00 PM"))
    return course.collect({moodle("Ann Lee", 11): work}, "--roster", roster, expect=expect)


def counted(work, hour):
    return {ANN: {NOTEBOOK: work, "timestamp.txt": f"2026-10-05 {hour}:00:00.000000 UTC"}}


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("Tuesday, 6 October 2026, 12:05 AM", "2026-10-06 00:05:00"),
        ("Tuesday, October 6, 2026, 11:59 PM", "2026-10-06 23:59:00"),
        ("martes, 6 de octubre de 2026, 23:59", "2026-10-06 23:59:00"),
        ("2026年10月6日 星期二 23:59", "2026-10-06 23:59:00"),
        ("2026年10月6日 Tuesday 23:59", "2026-10-06 23:59:00"),
        ("2026年 10月 6日(週二) 23:59", "2026-10-06 23:59:00"),
        ("2026年 10月 6日(二) 23:59", "2026-10-06 23:59:00"),
        ("tiistai, 6. lokakuuta 2026, 23.59", "2026-10-06 23:59:00"),
        ("2026-10-06 23:59", "2026-10-06 23:59:00"),
        ("06/10/2026 23:59", ""),
        ("6 October 2026", ""),
        ("46301.99", ""),
    ],
)
def test_a_time_is_read_only_if_it_is_clear(text, clock):
    assert read_clock(text) == clock


def test_times_order_the_attempts(course):
    course.configure(timezone="Europe/Paris")
    collect(course, "A", hour=7)
    collect(course, "B", hour=8)
    collect(course, "A", hour=7)
    assert course.submitted() == counted("B", 18)
    collect(course, "A", hour=8, expect=1)  # an old download with the new worksheet
    assert course.submitted() == counted("B", 18)
    collect(course, "A", hour=9)
    assert course.submitted() == counted("A", 19)


def test_new_work_with_an_old_worksheet_is_pointed_out(course):
    course.configure(timezone="UTC")
    collect(course, "A", hour=7)
    assert "its time has not" in collect(course, "B", hour=7, expect=1)
    collect(course, "B", hour=9)
    assert course.submitted() == counted("B", 21)


def test_the_worksheet_times_a_file_that_was_chosen_before(course):
    course.configure(timezone="UTC")
    assert "includes drafts" in course.collect({moodle("Ann Lee", 11): "broken"})
    course.collect(course.file(NOTEBOOK, "mended"), "--student", "Ann Lee")
    collect(course, "broken")
    assert course.submitted()["Ann Lee"] == counted("mended", 21)[ANN]


def test_a_german_worksheet(course):
    course.configure(timezone="UTC")
    text = GERMAN_WORKSHEET.replace("Ja;-", "Ja;Montag, 5. Oktober 2026, 21:00", 1)
    text = text.replace("Zur Bewertung abgegeben", "Entwurf (nicht abgegeben)", 1)
    assert f"{ANN}: Moodle has this as a draft" in collect(course, "A", text, expect=1)
    assert course.submitted() == counted("A", 21)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Submitted for grading,", "Draft (not submitted),", "as a draft"),
        ("grading,", "grading - Extension granted until: 07/10/2026 21:00,", "is unclear"),
        ("Monday, 5 October 2026, 9:00 PM", "05/10/2026 21:00", "is unclear"),
    ],
)
def test_what_is_pointed_out(course, old, new, said):
    assert said in collect(course, "A", MOODLE_WORKSHEET.replace(old, new, 1), expect=1)
    assert course.submitted() == {ANN: {NOTEBOOK: "A"}}
