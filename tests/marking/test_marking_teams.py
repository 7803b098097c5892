"""A team's answer is marked once."""

import csv
import shutil

import pytest
from classroom import book, results
from marking.marking_support import WHY, Marker, give, manual, opened, student
from support import gradefit

from gradefit.course import Course
from gradefit.gradebook.manual_marks import load_earned_items
from gradefit.marking.page_calls import Request, find_students, show_answer

TEAM = [student(0), student(1), student(2)]


@pytest.fixture(scope="module")
def teamed(small_class, tmp_path_factory):
    """Each was marked alone on `why`, but for the first, whose hand-in then counts."""
    course = shutil.copytree(small_class, tmp_path_factory.mktemp("teamed") / "course")
    with opened(course) as queues:
        queue = queues.by_key[WHY]
        give(queue, 1, ticks=[queue.marks.rubric().items[1].id], comment="Alone.")
    for day, member in enumerate(reversed(TEAM), start=1):
        (course / f"submitted/{member}/ps/timestamp.txt").write_text(f"2027-02-0{day} 12:00:00 UTC")
    gradefit("team", "ps", *TEAM, cwd=course, expect=0)
    gradefit("grade", "--unconfined", cwd=course, expect=0)
    return course


@pytest.fixture
def course(teamed, tmp_path):
    return shutil.copytree(teamed, tmp_path / "course")


def test_one_mark_reaches_every_member_but_one_who_differs(course):
    with opened(course) as queues:
        queue = queues.by_key[WHY]
        assert [entry.student for entry in queue.entries()] == [student(0), student(3)]
        assert queue.count_waiting() == 2
        assert not give(queue, 0, adjustment=8, comment="Together.")
    assert manual(course, "why") == dict.fromkeys(TEAM, 8)
    assert all("Together." in results(course, "ps")[s].comments.values() for s in TEAM)
    with book(course) as gradebook:
        gradebook.find_grade("why", "sums", "ps", student(2)).manual_score = 5
        gradebook.db.commit()
    with opened(course) as queues:
        assert len(queues.by_key[WHY].entries()) == 3
        found = find_students(queues, Request(WHY))["students"]
        named = {each["id"]: [s for s in TEAM if s in each["label"]] for each in found}
        assert named == {student(0): TEAM[:2], student(2): TEAM[2:], student(3): []}
        assert show_answer(queues, Request(WHY, student(0)))["name"] == found[0]["label"]
        assert not give(queues.by_key[WHY], 0, adjustment=9)
    assert manual(course, "why") == dict(zip(TEAM, [9, 9, 5], strict=True))


def test_a_sheet_has_one_row_for_a_team_and_undoing_it_brings_ticks_back(course):
    gradefit("mark", "--to", "sheet.csv", cwd=course, expect=0)
    with (course / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = [row for row in csv.DictReader(file) if "Number 0" in row["answer"]]
    (course / "back.csv").write_text(f"id,points,comment\n{row['id']},7,\n")
    gradefit("mark", "--from", "back.csv", cwd=course, expect=0)
    assert manual(course, "why") == dict.fromkeys(TEAM, 7)
    gradefit("team", "ps", student(0), "--undo", cwd=course, expect=0)
    gradefit("grade", "--unconfined", cwd=course, expect=0)
    assert manual(course, "why") == {student(0): 7, student(1): 3}
    earned = load_earned_items(Course.find(course), "ps")[student(1)]["sums", "why"]
    assert [text for text, _, ticked in earned.items if ticked] == ["Gives a reason."]


@pytest.mark.slow
def test_the_page_finds_a_team_by_any_member(course, start, visit):
    marker = Marker(visit, start())
    marker.find(student(2))
    marker.sees("#answer", "Number 0")
    marker.press("3")
    marker.saved()
    assert manual(course, "why") == dict.fromkeys(TEAM, 5)
