"""Wrong answers that nothing explains, marked a group at a time."""

import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from classroom import hand_in, results
from marking.marking_support import Marker, Server
from pages.made_up import blank, wrong
from service.service_support import Service, printed_token
from support import copy_course, gradefit

from gradefit.exercises.scoring import _signature
from gradefit.exercises.verdict import CheckResult, LineChange, Outcome, Verdict
from gradefit.pages.class_findings import kind_of
from gradefit.runtime.calling import CallResult

MEDIANS = "a = np.median(y) / np.ptp(x)\n    return a, np.median(y) - np.max(x)"
CLASS = {
    "ann": "return np.std(y) + np.max(x), np.min(y)  # <img src=x onerror=planted=1>",
    "bo": MEDIANS,
    "cy": "mid = np.median(y)\n    return [mid / (max(x) - min(x)), mid - max(x)]",
    "dee": f"{MEDIANS}  # dee's",
    "eve": f"{MEDIANS}  # eve's",
    "fay": "return np.max(x) + np.std(y), min(y)",
}


def hand_in_line(course, student, body):
    hand_in(course, student, "hw1", {"cal_a_b": f"def cal_a_b(x, y):\n    {body}"})


def given(course):
    """The marks and comments that people gave."""
    return {
        student: (mark.manual, result.comments.get((mark.notebook, "cal_a_b")))
        for student, result in results(course, "hw1").items()
        for mark in result.marks
        if mark.name == "cal_a_b" and mark.manual is not None
    }


@pytest.fixture(scope="module")
def wrong_class(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("wrong") / "course", "hw1")
    for student, body in CLASS.items():
        hand_in_line(course, student, body)
    gradefit("grade", "--unconfined", cwd=course, expect=0)
    return course


@pytest.fixture
def course(wrong_class, tmp_path):
    return shutil.copytree(wrong_class, tmp_path / "course")


def test_only_the_same_results_are_of_one_kind():
    first = wrong("slope", signature="A")
    assert kind_of(first, "ann") == kind_of(replace(first, points=12), "bo") != ""
    other_shape = [first.checks[0], CheckResult("Uneven data", 0.75, False, problem="A column.")]
    for other in (replace(first, signature="B"), replace(first, checks=other_shape)):
        assert kind_of(other, "bo") != kind_of(first, "ann")
    not_python = Verdict("slope", Outcome.ERROR, 0, 40, signature="SyntaxError")
    assert kind_of(not_python, "ann") != kind_of(not_python, "bo")


def test_results_that_differ_only_in_words_are_told_apart():
    readings = ["cat", "dog", [("cat", 1)], [("dog", 1)], {"cat": 1}, {"dog": 1}]
    assert len({_signature([CallResult(each, each)]) for each in readings}) == len(readings)


def test_what_is_explained_blank_or_held_is_left_out():
    change = LineChange(1, 1, "a", "b", "Change a to b.")
    others = [wrong("slope", mistake="swap"), wrong("slope", changes=[change]), blank("slope")]
    others.append(wrong("slope", outcome=Outcome.HELD))
    assert [kind_of(verdict, "ann") for verdict in others] == [""] * 4


@pytest.mark.slow
def test_a_group_is_marked_once_and_a_later_hand_in_is_offered_the_same(course, visit, request):
    server = Server(course, assignment="hw1")
    request.addfinalizer(server.kill)
    marker = Marker(visit, server)
    marker.press("w")
    marker.sees("#groups[open]", "hw1 · cal_a_b")
    assert marker.seen.texts("#group-list b") == ["4", "2"]
    marker.press("Enter")
    marker.sees("#answer", "Call: cal_a_b(")
    marker.page.locator("#members li", has_text="dee's").locator("input").uncheck()
    marker.press("9", "Enter", "c")
    marker.type("Medians do not give least squares.\n")
    marker.press("a")
    marker.saved()
    alike = dict.fromkeys(["bo", "cy", "eve"], (9, "Medians do not give least squares."))
    assert given(course) == alike
    marker.press("u")
    marker.saved()
    assert list(given(course)) == ["bo"]
    marker.page.check("#all-members")
    marker.page.locator("#members li", has_text="dee's").locator("input").uncheck()
    marker.press("a")
    marker.saved()

    hand_in_line(course, "abe", f"{MEDIANS}  # abe's")
    gradefit("grade", "--unconfined", cwd=course, expect=0)
    assert given(course) == alike
    later = Marker(visit, server)
    later.press("w")
    later.sees("#groups[open]", "3 of 5 marked")
    later.press("Enter")
    later.sees("#answer", "abe's")
    later.sees("#group-offer", "Medians do not")
    later.press("a")
    later.saved()
    assert given(course) == alike | {"abe": alike["bo"]}
    assert marker.seen.errors == later.seen.errors == []
    gradefit("report", cwd=course, expect=0)
    report = (course / "reports/hw1.html").read_text()
    assert "explains: 7. Groups with the same results: 2. Marked by a person: 4." in report


@pytest.mark.slow
def test_anothers_mark_is_replaced_only_when_it_is_ticked(course, visit):
    tokens = [printed_token(course, "--marker", name) for name in ("Mo Sample", "Ned Sample")]
    with Service(course) as service:
        mo, ned = (Marker(visit, SimpleNamespace(address=f"{service.url}#{t}")) for t in tokens)
        for marker in (mo, ned):
            marker.page.click("text=Mark answers")
            marker.choose("hw1/least_squares/test_cal_a_b", "cal_a_b")
        mo.find("fay")
        mo.sees("#members", "onerror")
        ned.find("ann")
        ned.sees("#answer", "onerror")
        mo.press("5", "Enter")
        mo.saved()
        ned.sees("#members", "Has by Mo Sample: 5 / 24")
        ned.press("7", "Enter", "a")
        ned.sees("#toast", "No other answer is ticked.")
        ned.saved()
        assert given(course) == {"ann": (7, None), "fay": (5, None)}
        ned.page.check("#members input")
        ned.press("a")
        ned.saved()
        assert given(course) == {"ann": (7, None), "fay": (7, None)}
        assert not mo.seen.planted_script_ran
        assert not ned.seen.planted_script_ran
