"""Moodle's worksheet in each language: its overrides and extensions, and regrades."""

import pytest
from collect.downloads import NOTEBOOK, moodle
from lms.moodle_site import LANGUAGES, MoodleSite, Participant, on
from lms.standing import marked
from support import nbgrader_cell, write_notebook

from gradefit.gradebook.times import in_utc

ANN, BO, CY = (f"{login}@example.edu" for login in ("alee", "bo", "cy"))


def site_in(language, **options):
    participants = {
        11: Participant("王小明", ANN, on(4)),
        12: Participant("Bo O'Neil", BO, on(7)),
        13: Participant("Cy Ray", CY),
    }
    return MoodleSite(language, participants, **options)


@pytest.fixture(autouse=True)
def _set_up(course):
    write_notebook(course.root / "source/hw1" / NOTEBOOK, [nbgrader_cell("test", "t", "pass", 20)])
    course.configure(timezone="America/Chicago", late_percent_per_day=10)


def collect(course, site, expect=0):
    download = {moodle("王小明", 11): "a", moodle("Bo O'Neil", 12): "b"}
    worksheet = course.file("worksheet.csv", site.worksheet())
    return course.collect(download, "--roster", worksheet, expect=expect)


def export(course, worksheet, expect=0):
    into = course.file("worksheet.csv", worksheet)
    return course.run("export", "hw1", "--into", into, "--to", "upload.csv", expect=expect)


def own_dates(course):
    """The day and time at which each student with an extension is due."""
    lines = [line.split() for line in course.run("due", "hw1").splitlines() if "@" in line]
    return {words[1]: f"{words[2][-2:]} {words[3]}" for words in lines}


@pytest.mark.parametrize("has_workflow", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_regrade_is_not_skipped(course, results, language, has_workflow):
    site = site_in(language, has_workflow=has_workflow)
    site.participants[12].override, site.participants[13].is_locked = on(8), True
    for points in (10.5, 12.25):
        results[:] = [marked(student, points, 0) for student in (ANN, BO, CY)]
        assert "locked in Moodle: Cy Ray" in export(course, site.worksheet())
        site.upload_grades(course.root / "upload.csv")
        assert site.grades() == [points, points, None]

    site.participants[11].grade, site.participants[11].graded = 19, site.now  # since the download
    site.upload_grades(course.root / "upload.csv")
    assert site.grades()[0] == 19


@pytest.mark.parametrize("language", LANGUAGES)
def test_overrides_and_extensions_are_followed(course, language):
    site = site_in(language)
    site.participants[13].extension = on(9, 12, 0)
    collect(course, site)
    course.run("due", "hw1", "2026-10-05")
    assert own_dates(course) == {CY: "09 12:00:00"}
    assert course.submitted()[BO]["timestamp.txt"] == "2026-10-08 04:30:00.000000 UTC"

    site.participants[12].override = site.participants[13].override = on(8, 17, 0)
    assert f"shows: {BO}, {CY}" in collect(course, site)
    course.run("due", "hw1", "2026-10-06")
    assert own_dates(course) == {BO: "08 17:00:00", CY: "09 12:00:00"}


def test_a_longer_extension_stays_and_a_lost_override_is_pointed_out(course):
    site = site_in("en")
    site.participants[12].override = site.participants[13].override = on(8)
    course.run("due", "hw1", "2026-10-05")
    collect(course, site)
    course.run("extend", "hw1", CY, "--days", 5)
    assert f"less time than the last one did to {BO}." in collect(course, site_in("en"), expect=1)
    assert own_dates(course) == {CY: "10 23:59:59"}


def test_an_override_that_was_not_collected_holds_the_penalty_back(course, results):
    site = site_in("zh_cn")
    site.participants[12].override = on(8)
    late = {"submitted_at": in_utc(on(7)), "seconds_late": 171_001, "late_penalty": 2}
    results += [marked(ANN, 10, 0, **late), marked(BO, 10, 0, **late), marked(CY, 1, 0)]
    assert "allows for: Bo O'Neil (12)." in export(course, site.worksheet(), expect=1)
    site.upload_grades(course.root / "upload.csv")
    assert site.grades() == [8, None, 1]


def test_a_time_that_a_spreadsheet_made_unclear_is_pointed_out(course, results):
    site = site_in("de")
    site.participants[11].graded = on(12)
    results += [marked(student, 10, 0) for student in (ANN, BO, CY)]
    resaved = site.worksheet().replace(b"Montag, 12. Oktober 2026,", b"12.10.2026")
    assert "Moodle may skip 王小明 (11)," in export(course, resaved, expect=1)


def test_a_chinese_site_gets_a_decimal_point(course, results):
    site = site_in("zh_tw")
    results += [marked(student, 10.5, 0) for student in (ANN, BO, CY)]
    export(course, site.worksheet().replace(b"20.00", b'"20,00"'))
    site.upload_grades(course.root / "upload.csv")
    assert site.grades() == [10.5] * 3


def test_a_class_list_with_two_such_headings_is_no_worksheet(course):
    header = "id,name,email,year,section,Phone (home),Phone (mobile)"
    course.collect({"a/x.ipynb": "a"}, "--roster", course.file("c.csv", f"{header}\na,A B\nb,C D"))
    assert course.students().keys() == {"a", "b"}
