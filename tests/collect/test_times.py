"""Submission times come from the platform or the instructor, never from a student or a guess."""

import pytest
from collect.downloads import NOTEBOOK, blackboard, canvas, moodle, zipped

from gradefit.course import Course
from gradefit.gradebook.submission_history import AttemptLog, platform_notes

EVENING = {blackboard("ann", "10-05-21-30-00"): "a"}
FORGED = "2020-01-01 00:00:00.000000 UTC"


def time_of(course, student="ann"):
    return course.submitted()[student].get("timestamp.txt")


def notes(course):
    found = Course.find(course.root)
    return platform_notes(found, AttemptLog.load(found, "hw1"))


@pytest.mark.parametrize(
    ("clock", "utc"),
    [
        ("10-05-21-30-00", "2026-10-06 02:30:00"),
        ("12-05-21-30-00", "2026-12-06 03:30:00"),
        ("11-01-01-30-00", "2026-11-01 06:30:00"),  # the hour that comes twice: the earlier
    ],
)
def test_blackboard_times_are_in_the_courses_zone(course, clock, utc):
    course.configure(timezone="America/Chicago", late_percent_per_day=10)
    course.collect({blackboard("ann", clock): "a"})
    assert time_of(course) == f"{utc}.000000 UTC"


def test_a_late_policy_needs_the_zone(course):
    course.configure(late_percent_per_day=10)
    assert "c.Gradefit.timezone" in course.refused("collect", "hw1", course.zip(EVENING))


@pytest.mark.parametrize("chosen", [False, True])
def test_no_time_is_guessed_and_collecting_again_puts_it_right(course, chosen):
    assert "c.Gradefit.timezone" in course.collect(EVENING)
    if chosen:
        course.collect(course.file(NOTEBOOK, "mended"), "--student", "ann")
    assert time_of(course) is None
    assert "2026-10-05 21:30:00" in notes(course)["ann"][0]

    for zone, utc in [("Europe/Paris", "19:30"), ("Asia/Tokyo", "12:30")]:
        course.configure(timezone=zone)
        assert "time corrected: ann" in course.collect(EVENING)
        assert time_of(course) == f"2026-10-05 {utc}:00.000000 UTC"
    assert course.submitted()["ann"][NOTEBOOK] == ("mended" if chosen else "a")
    assert notes(course) == {}


@pytest.mark.parametrize(
    "given", ["2026-10-04 12:00", "2026-10-04T05:00-05:00", "2026-10-04 10:00 UTC"]
)
def test_the_instructors_time_stays(course, given):
    course.configure(timezone="Europe/Paris")
    course.collect(EVENING)
    course.collect(course.file(NOTEBOOK, "a"), "--student", "ann", "--submitted-at", given)
    course.collect(EVENING)
    assert time_of(course) == "2026-10-04 10:00:00.000000 UTC"
    assert course.earlier("ann") == {}


def test_a_time_edited_by_hand_stays(course):
    course.configure(timezone="UTC")
    course.collect(EVENING)
    course.write(course.root / "submitted/ann/hw1", {"timestamp.txt": "2026-10-01 00:00:00 UTC"})
    course.collect(EVENING)
    assert time_of(course) == "2026-10-01 00:00:00 UTC"


@pytest.mark.parametrize(
    ("given", "cause"),
    [("2026-10-04 12:00", "offset"), ("04/10/2026 12:00", "such as"), ("2026-10-04", "such as")],
)
def test_an_unclear_time_is_refused(course, given, cause):
    options = ("--student", "ann", "--submitted-at", given)
    assert cause in course.refused("collect", "hw1", course.file(NOTEBOOK, "a"), *options)


@pytest.mark.parametrize(
    "files",
    [
        {canvas("a_101", 5, "timestamp.txt"): FORGED, canvas("a_101", 6): "a"},
        {moodle("Ann", 1, "Timestamp.TXT"): FORGED},
        {moodle("Ann", 1, "submission_secret.txt"): FORGED},
        {blackboard("ann", "10-05-21-30-00", "timestamp.txt"): FORGED},
        {"ann/a.zip": zipped({"timestamp.txt": FORGED}), "ann/a.ipynb": "", "ann/b": ""},
    ],
)
def test_a_students_own_timestamp_does_not_count(course, files):
    course.collect(course.folder(files))
    [placed] = course.submitted().values()
    [name] = [name for name, text in placed.items() if text == FORGED]
    assert name.startswith("sent-")
    assert "timestamp.txt" not in placed


def test_a_copy_of_nbgraders_folders_keeps_its_times(course):
    files = {NOTEBOOK: "a", "timestamp.txt": "2026-10-05 12:00:00 +0200"}
    download = course.folder({f"ann/hw1/{name}": text for name, text in files.items()})
    course.collect(download)
    assert time_of(course) == "2026-10-05 10:00:00.000000 UTC"
    assert "1 unchanged" in course.collect(download)


def test_an_unreadable_time_is_not_dropped_silently(course):
    files = {NOTEBOOK: "a", "timestamp.txt": "Monday evening"}
    printed = course.collect({f"ann/{name}": text for name, text in files.items()}, expect=1)
    assert "ann: timestamp.txt cannot be read" in printed

    folder = course.write(course.root / "submitted/bo/hw1", files)
    assert "--submitted-at" in course.refused(
        "collect", "hw1", folder / NOTEBOOK, "--student", "bo"
    )


def test_canvas_late_is_pointed_out_until_an_extension_lifts_it(course):
    assert notes(course) == {}
    download = {canvas("a_LATE_101", 5): "a", canvas("b_102", 6): "b"}
    assert "101: Canvas marks this submission as late" in course.collect(download)
    course.configure(late_percent_per_day=10)
    said = course.collect(download, expect=1)
    assert "not exported until it has a time" in said and "--submitted-at" in said
    course.collect(course.file(NOTEBOOK, "mended"), "--student", "101")
    assert notes(course) == {"101": ["Canvas marks this submission as late."]}
    assert time_of(course, "101") is None

    course.collect({canvas("a_101", 5): "a", canvas("b_LATE_102", 6): "b"}, expect=1)
    assert list(notes(course)) == ["102"]
