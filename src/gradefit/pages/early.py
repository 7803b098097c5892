"""A student's early results as a page."""

from markupsafe import Markup

from gradefit.course import Course
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.result import Result
from gradefit.judge.graded import early_results, read_graded
from gradefit.pages.code_view import excerpts
from gradefit.pages.lines import Line
from gradefit.pages.page import render


def has_early_results(course: Course, result: Result) -> bool:
    """Whether the work has marks, and was graded with early results."""
    is_judged = result.has_marks and not result.by_hand
    return is_judged and Receipt.read(course, result.student.id, result.assignment).has_early


def early_page(course: Course, result: Result) -> str:
    """A whole page, for work that `has_early_results`.

    Its stamp is empty, so that it is never taken for up-to-date feedback.
    """
    results = early_fragment(course, result)
    return render("early.html", course_id=course.course_id, stamp="", result=result, early=results)


def early_fragment(course: Course, result: Result) -> Markup:
    """The marks and what to fix, for a page that has base.css and feedback.css.

    Of a graded notebook, only the early results and the cells' sources are used.
    """
    tests = [mark for mark in result.marks if not mark.by_marker]
    rows, repairs = [], []
    for name in dict.fromkeys(mark.notebook for mark in tests):
        notebook = read_graded(course, result.student.id, result.assignment, name)
        if (early := early_results(notebook)) is None:
            raise ValueError("it was graded without early results")
        repairs += early.repairs
        for mark in (mark for mark in tests if mark.notebook == name):
            verdict = early.verdicts[mark.cell]
            rows.append((Line(mark, verdict), excerpts(notebook, verdict)))
    return Markup(render("early_results.html", result=result, rows=rows, repairs=repairs))
