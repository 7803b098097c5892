"""Marks and rubrics in the gradebook."""

from dataclasses import replace

import pytest
from classroom import results
from marking.marking_support import DOUBLE, HOW, WHY, give, hand_in_as, opened, student
from nbgrader.api import Gradebook
from support import gradefit

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.manual_marks import load_earned_items
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.standings import load_results
from gradefit.marking import queue as queue_module
from gradefit.marking.changes import MARKED_MEANWHILE, NOT_GRADED, MarkChange, Marking
from gradefit.pages import cores


def ids(queue, *positions):
    return [queue.marks.rubric().items[position].id for position in positions]


def scores(queue):
    return [entry.manual for entry in queue.entries() if entry.manual is not None]


def test_a_class_that_is_shared_among_cores_reads_the_same(course, monkeypatch, capsys):
    def read():
        with opened(course) as queues:
            return {key: queue.entries() for key, queue in queues.by_key.items()}

    (course / "autograded" / student(7) / "ps/gradefit.json").unlink()
    alone, said = read(), capsys.readouterr().out
    monkeypatch.setattr(cores, "_jobs", lambda course, most: 2)
    assert read() == alone
    assert capsys.readouterr().out == said and "graded them: 1." in said


def test_one_students_result_is_read_without_the_others(course):
    with opened(course) as queues:
        give(queues.by_key[WHY], 3, adjustment=1, comment="Nearly")
    found = Course.find(course)
    everyone = load_results(found, "ps")
    assert everyone[3].comments
    assert load_results(found, "ps", student(3)) == [everyone[3]]
    assert load_results(found, "ps", f"{student(3)[:-1]}[34]") == everyone[3:5]


def test_formgrader_sees_our_marks_and_its_own_replace_the_ticks(course):
    with opened(course) as queues, Gradebook(f"sqlite:///{course}/gradebook.db") as theirs:
        why = queues.by_key[WHY]
        for number in (0, 1):
            give(why, number, ticks=ids(why, 0, 1), comment="Good.")
        give(why, 2, ticks=ids(why, 3))
        [seen] = why.entries([student(0)])
        grade = theirs.find_grade("why", "sums", "ps", student(0))
        assert (grade.score, grade.needs_manual_grade) == (5, False)
        assert theirs.find_comment("why", "sums", "ps", student(0)).comment == "Good."
        grade.manual_score = 9
        theirs.db.commit()

        late = MarkChange(seen.student, seen.work, seen.marking, Marking(adjustment=1))
        assert why.save([late]) == {student(0): MARKED_MEANWHILE}
        item = why.marks.rubric().items[0]
        assert why.change_item(item, replace(item, points=1)) == 1
        assert scores(why) == [9, 4, 0]
        with pytest.raises(GradefitError, match="Someone else"):
            why.change_item(item, replace(item, points=4))
        with pytest.raises(GradefitError, match="Untick"):
            why.change_item(replace(item, points=1), None)
        with pytest.raises(GradefitError, match="out of range"):
            give(why, 3, adjustment=11)
    assert set(load_earned_items(Course.find(course), "ps")) == {student(1), student(2)}


def test_an_edit_to_the_source_keeps_ticks_and_markers_own_edits(course):
    with opened(course) as queues:
        why = queues.by_key[WHY]
        give(why, 0, ticks=ids(why, 0, 1, 2))
        item = why.marks.rubric().items[0]
        why.change_item(item, replace(item, text="Names the law."))
    path = course / "source/ps/sums.ipynb"
    text = path.read_text().replace("2 points: Names the rule", "1 point: Names the rule")
    text = text.replace("Gives a reason", "Gives one reason").replace("Gives an example", "Is tidy")
    path.write_text(text.replace("Has a slip in the arithmetic", "Is rude"))
    with opened(course) as queues:
        why = queues.by_key[WHY]
        ticks = why.entries()[0].marking.ticks
        assert [(item.text, item.id in ticks) for item in why.marks.rubric().items] == [
            ("Names the law.", True),
            ("Gives one reason.", True),
            ("Is tidy.", False),
            ("Is rude.", False),
            ("Gives an example.", True),
        ]
        assert scores(why) == [9]


def test_held_exercises_wait_and_any_automatic_mark_can_be_overridden(course):
    with opened(course) as queues:
        double, how = queues.by_key[DOUBLE], queues.by_key[HOW]
        assert [e.student for e in double.entries() if e.waiting] == [student(5)]
        assert len({e.group for e in how.entries() if e.waiting}) == 4
        give(double, 5, adjustment=2)
        give(double, 0, adjustment=0.5, comment="Copied from the board.")
        give(double, 1, adjustment=0)
        give(double, 1)
        assert not any(entry.waiting for entry in double.entries())
    marked = results(course, "ps")
    assert [marked[student(n)].auto_score for n in (0, 1, 5)] == [0.5, 2, 2]
    assert marked[student(0)].comments == {("sums", "double"): "Copied from the board."}


def test_nothing_is_saved_on_a_student_whom_grade_is_storing(course, monkeypatch):
    monkeypatch.setattr(queue_module, "_PAUSES", ())
    with opened(course) as queues:
        why = queues.by_key[WHY]
        [seen] = why.entries([student(0)])
        Receipt().write(queues.course, student(0), "ps")
        change = MarkChange(seen.student, seen.work, seen.marking, Marking(adjustment=1))
        assert why.save([change]) == {student(0): NOT_GRADED}
        assert why.marks.read()[student(0)].ticks.score is None


@pytest.mark.slow
def test_marks_and_comments_on_changed_work_wait_until_each_is_settled(course):
    with opened(course) as queues:
        why, double = queues.by_key[WHY], queues.by_key[DOUBLE]
        give(why, 0, ticks=ids(why, 2))
        give(double, 0, comment="Neat.")
        hand_in_as(course, 0, why="Other words.", double="def double(x):\n    return 2 * x")
        gradefit("grade", "--unconfined", cwd=course, expect=1)
        item = why.marks.rubric().items[2]
        why.change_item(item, replace(item, points=4))
        assert all(queue.entries()[0].marking.wants_another_look for queue in (why, double))
        give(why, 0, ticks=ids(why, 2))
        assert results(course, "ps")[student(0)].look_again == ["double"]
        give(double, 0, comment="Neat.")
        assert results(course, "ps")[student(0)].look_again == []
        assert not any(queue.entries()[0].waiting for queue in (why, double))
        assert scores(why) == [4]
