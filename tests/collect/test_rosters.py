"""A roster gives names and says who is missing; a student stays one student."""

import pytest
from collect.downloads import (
    CANVAS_GRADEBOOK,
    GERMAN_WORKSHEET,
    MOODLE_WORKSHEET,
    NOTEBOOK,
    blackboard,
    canvas,
    moodle,
)

from gradefit.course import Course
from gradefit.gradebook.submission_history import AttemptLog, platform_notes

FROM_CANVAS = {canvas("leeann_101", 5): "a", canvas("müllerzoë_102", 6): "z"}
FROM_MOODLE = {moodle("Ann Lee", 11): "a", moodle("Zoë Müller", 12): "z"}
TWINS = MOODLE_WORKSHEET.replace("Zoë Müller", "Ann Lee")


def roster(course, text, encoding="utf-8"):
    return "--roster", course.file("roster.csv", text.encode(encoding))


def test_canvas(course):
    printed = course.collect(FROM_CANVAS, *roster(course, CANVAS_GRADEBOOK))
    assert "1 missing: Bo O'Neil (103)" in printed
    assert course.students() == {
        "101": ("Ann", "Lee", None),
        "102": ("Zoë", "Müller", "zmuller@example.edu"),
        "103": ("Bo", "O'Neil", None),
    }


def test_canvas_with_names_in_two_columns(course):
    text = "LastName,FirstName,ID,Section\nvan Lee,Ann Marie,101,A\n"
    printed = course.collect(FROM_CANVAS, *roster(course, text), expect=1)
    assert course.students()["101"] == ("Ann Marie", "van Lee", None)
    assert "102 handed in, but is not in the roster" in printed


def test_a_blank_never_wipes_a_detail_but_a_correction_is_taken(course):
    course.collect(FROM_CANVAS, *roster(course, CANVAS_GRADEBOOK))
    before = course.students()
    course.collect(FROM_CANVAS)
    thin = 'Student,ID\n,101\n"M?ller, Zo?",102\n"Park, Bo",103\n'
    course.collect(FROM_CANVAS, *roster(course, thin))
    assert course.students() == before | {"103": ("Bo", "Park", None)}


def test_students_known_by_their_login_stay_one_student(course):
    course.collect({f"alee/{NOTEBOOK}": "mailed"}, *roster(course, CANVAS_GRADEBOOK))
    course.collect({canvas("leeann_101", 5, "a.ipynb"): "a"}, assignment="hw2")
    assert course.students().keys() == {"alee", "102", "103"}
    assert course.submitted("hw2") == {"alee": {"a.ipynb": "a"}}

    course.collect({f"boneil/{NOTEBOOK}": "b"}, *roster(course, CANVAS_GRADEBOOK))
    assert course.submitted().keys() == {"alee", "103"}


def test_a_student_number_is_not_mistaken_for_a_canvas_id(course):
    course.collect({canvas("a_101", 5): "a"})
    text = 'Student,ID,SIS User ID\n"Two, B",102,101\n'
    course.collect({canvas("b_102", 6): "b"}, *roster(course, text))
    assert course.submitted() == {"101": {NOTEBOOK: "a"}, "102": {NOTEBOOK: "b"}}


@pytest.mark.parametrize("worksheet", [MOODLE_WORKSHEET, GERMAN_WORKSHEET], ids=["en", "de"])
def test_moodle(course, worksheet):
    assert "missing: Bo O'Neil" in course.collect(FROM_MOODLE, *roster(course, worksheet))
    assert course.submitted() == {
        "alee@example.edu": {NOTEBOOK: "a"},
        "zmuller@example.edu": {NOTEBOOK: "z"},
    }
    assert course.students()["zmuller@example.edu"] == ("Zoë", "Müller", "zmuller@example.edu")

    course.collect({moodle("Bo ONeil", 23, "a.ipynb"): "b"}, assignment="hw2")
    assert list(course.submitted("hw2")) == ["boneil@example.edu"]


def test_a_worksheet_without_names_keeps_those_of_the_download(course):
    nameless = MOODLE_WORKSHEET.replace("Ann Lee", "")
    course.collect(FROM_MOODLE, *roster(course, nameless))
    assert course.students()["alee@example.edu"] == ("Ann", "Lee", "alee@example.edu")


def test_moodle_says_who_is_late(course):
    course.collect(FROM_MOODLE, *roster(course, MOODLE_WORKSHEET))
    found = Course.find(course.root)
    assert platform_notes(found, AttemptLog.load(found, "hw1")) == {
        "zmuller@example.edu": ["Moodle marks this submission as 2 hours 5 mins late."]
    }


def test_a_worksheet_given_later_makes_no_second_student(course):
    course.collect(FROM_MOODLE)
    assert "2 unchanged" in course.collect(FROM_MOODLE, *roster(course, MOODLE_WORKSHEET))
    assert course.students().keys() == {"Ann Lee", "Zoë Müller", "boneil@example.edu"}
    assert course.students()["Ann Lee"] == ("Ann", "Lee", "alee@example.edu")


def test_two_students_with_one_name_stay_two(course):
    twins = {moodle("Ann Lee", 11): "one", moodle("Ann Lee", 12): "two"}
    assert "More than one student is called Ann Lee" in course.collect(twins, expect=1)
    assert course.submitted() == {"Ann Lee_11": {NOTEBOOK: "one"}, "Ann Lee_12": {NOTEBOOK: "two"}}

    course.collect(twins, *roster(course, TWINS))
    swapped = TWINS.replace("t 11", "t 22").replace("t 12", "t 21").replace("t 13", "t 23")
    second = {moodle("Ann Lee", 22, "a"): "one", moodle("Ann Lee", 21, "a"): "two"}
    course.collect(second, *roster(course, swapped), assignment="hw2")
    assert course.submitted("hw2") == {"Ann Lee_11": {"a": "one"}, "Ann Lee_12": {"a": "two"}}


def test_a_namesake_in_a_later_download_replaces_nobody(course):
    course.collect({moodle("Ann Lee", 11): "one"})
    course.collect({moodle("Ann Lee", 12): "two"}, expect=1)
    assert course.submitted() == {"Ann Lee": {NOTEBOOK: "one"}, "Ann Lee_12": {NOTEBOOK: "two"}}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('"Last Name"\t"First Name"\t"Username"\t"Student ID"\nLée\tAnn\ts_ann\t7\n', "utf-16"),
        ("id,first_name,last_name\ns_ann,Ann,Lée\n", "utf-8"),
        ("```\nid,first_name,last_name\n---,---,---\ns_ann,Ann,Lée\n```\n", "utf-8"),
    ],
    ids=["blackboard", "nbgrader", "pasted"],
)
def test_class_list(course, text, encoding):
    course.collect({blackboard("s_ann", "10-05-21-30-00"): "a"}, *roster(course, text, encoding))
    assert course.students() == {"s_ann": ("Ann", "Lée", None)}


@pytest.mark.parametrize(
    ("download", "text", "cause"),
    [
        (FROM_MOODLE, MOODLE_WORKSHEET.replace("ant 1", "ant 2"), "another assignment"),
        ({moodle("Ann Lee", 12): "a"}, MOODLE_WORKSHEET, "another assignment"),
        (FROM_MOODLE, CANVAS_GRADEBOOK, "Nobody who handed in"),
        (FROM_CANVAS, CANVAS_GRADEBOOK.replace(",10", ",50"), "Nobody who handed in"),
        (FROM_CANVAS, "a,b\n1,2\n", "lacks the columns"),
    ],
    ids=["other ids", "swapped ids", "other platform", "other course", "no roster"],
)
def test_the_wrong_roster(course, download, text, cause):
    assert cause in course.refused("collect", "hw1", course.zip(download), *roster(course, text))
