"""Questions and rubrics, as read from source notebooks."""

import pytest
from classroom import hand_in
from marking.marking_support import SOURCE, give, opened, student, write_assignment
from nbformat.v4 import new_markdown_cell
from support import ROOT, copy_course, gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.marking.page_calls import answer_html, question_html
from gradefit.marking.questions import read_questions, split_rubric
from gradefit.release.blueprint import make_blueprint
from gradefit.release.leaks import refuse_leaks


def test_each_of_the_courses_rubrics_is_items_that_add_up():
    course = Course.find(ROOT)
    for assignment in course.assignments():
        written = [q for q in read_questions(course, assignment) if q.is_written]
        assert sum(item.points for question in written for item in question.items) == 10
        for question in written:
            assert "Written question" in question.prompt
            assert f"({sum(item.points for item in question.items):g} points)" in question.prompt
            assert question.model and not question.guidance
            assert all(item.note for item in question.items)


def test_only_a_line_with_a_box_is_shown_to_students():
    model, prose, items = split_rubric(
        "So.\n\n**Rubric:**\n\n- 2 points: secret\n- [ ] 1,5 points: Open.\n  also secret"
    )
    assert (model, prose) == ("So.", "- 2 points: secret")
    assert [(i.points, i.text, i.note) for i in items] == [(1.5, "Open.", "also secret")]


def test_a_rubrics_items_are_not_released_even_without_their_heading(tmp_path):
    write_assignment(tmp_path)
    (tmp_path / "source/ps/notes.md").write_text(SOURCE.partition("**Rubric.**")[2])
    course = Course.find(tmp_path)
    with pytest.raises(GradefitError, match="the answer to why"):
        refuse_leaks(course, make_blueprint(course, "ps"))


@pytest.mark.parametrize("name", ["image.png", "截图.png"])
def test_the_instructors_pasted_pictures_are_shown(tmp_path, name):
    picture = f"![](attachment:{name})"
    asking = new_markdown_cell(f"{picture} ![](attachment:lost.png)")
    asking.attachments = {name: {"image/png": "AAAA"}}
    answer = nbgrader_cell("written", "why", f"{picture}\n\n**Rubric.** {picture}", 1)
    answer.attachments = {name: {"image/png": "BBBB"}}
    write_notebook(copy_course(tmp_path) / "source/ps/sums.ipynb", [asking, answer])
    course = Course.find(tmp_path)
    [question] = read_questions(course, "ps")
    html = question_html(course, question)
    assert "base64,AAAA" in html["prompt"] and "attachment:lost.png" in html["prompt"]
    assert "base64,BBBB" in html["model"] and "base64,BBBB" in html["guidance"]


@pytest.mark.slow
def test_a_task_and_code_that_a_person_marks(tmp_path):
    scheme = (
        "Draw it.\n=== BEGIN MARK SCHEME ===\n- [ ] 3 points: Has axes.\n=== END MARK SCHEME ==="
    )
    task = nbgrader_cell("written", "draw", scheme, 3)
    task.metadata.nbgrader.update(task=True, locked=True, solution=False, grade=False)
    code = nbgrader_cell("answer", "style", "### BEGIN SOLUTION\nx = 1\n### END SOLUTION", 2)
    code.metadata.nbgrader["grade"] = True
    write_notebook(copy_course(tmp_path) / "source/ps/sums.ipynb", [task, code])
    gradefit("build", "--no-run", cwd=tmp_path, expect=0)
    hand_in(tmp_path, student(0), "ps", {"style": "print(6 * 7)"}, {"draw": "print(5 * 111)"})
    gradefit("grade", "--unconfined", cwd=tmp_path, expect=0)
    with opened(tmp_path) as queues:
        draw, style = queues.by_key.values()
        assert draw.question.prompt == "Draw it."
        assert [item.text for item in draw.marks.rubric().items] == ["Has axes."]
        for queue, printed in ((draw, "555"), (style, "42")):
            work = queue.work(student(0))
            assert printed in answer_html(queues.course, queue.question, student(0), work)
            assert queue.count_waiting() == 1
            give(queue, 0, adjustment=2, comment="Fine.")
            [entry] = queue.entries()
            assert (entry.manual, entry.marking.comment, entry.waiting) == (2, "Fine.", False)
