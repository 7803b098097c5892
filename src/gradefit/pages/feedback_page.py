"""One student's page: the full feedback, stamped with the marks that it shows, or early results."""

import hashlib
import json
import re
from dataclasses import astuple
from pathlib import Path

from markupsafe import Markup
from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.files import FOLDER_ERRORS
from gradefit.gradebook.manual_marks import ItemsByCell
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.result import Result
from gradefit.judge.graded import early_results, read_graded, verdicts
from gradefit.notebooks.cells import grade_id, is_instructors
from gradefit.pages.code_view import excerpts, marked_in
from gradefit.pages.lines import Line
from gradefit.pages.markdown import prose
from gradefit.pages.notebook_view import output_html, source_html
from gradefit.pages.page import render
from gradefit.selfcheck.fonts import HAN

_STAMP = re.compile(rb'<meta name="gradefit-marks" content="(\w*)">')
_HEAD = 1000  # bytes, within which base.html puts it
_UNKNOWN = "unknown"  # differs from every digest


def feedback_page(course: Course, result: Result, name: str, earned: ItemsByCell) -> str:
    """The full feedback on the notebook of this name, for a result that has marks."""
    marks = stamp(course, result, earned)
    if result.by_hand:
        return render("by_hand.html", course_id=course.course_id, stamp=marks, result=result)
    notebook = read_graded(course, result.student.id, result.assignment, name)
    explained = verdicts(notebook)
    release = course.release(result.assignment)
    elsewhere: dict[str, list[float]] = {}
    for mark in result.marks:
        if mark.notebook != name:
            so_far, possible = elsewhere.get(mark.notebook, (0, 0))
            elsewhere[mark.notebook] = [so_far + (mark.points or 0), possible + mark.max_points]
    lines = {m.cell: Line(m, explained.get(m.cell)) for m in result.marks if m.notebook == name}
    to_fix = {
        cell: v for cell, line in lines.items() if line.needs_explaining and (v := line.verdict)
    }
    return render(
        "feedback.html",
        course_id=course.course_id,
        stamp=marks,
        result=result,
        title=_title(name, notebook),
        zone=course.settings.timezone,
        lines=lines,
        code={cell: excerpts(notebook, verdict) for cell, verdict in to_fix.items()},
        elsewhere=elsewhere,
        itemised={cell: items for (where, cell), items in earned.items() if where == name},
        comments={
            cell: prose(text)
            for (where, cell), text in result.comments.items()
            if where == name and text.strip()
        },
        cells=[
            (grade_id(cell), cell, source_html(cell, release, marked_in(cell, to_fix.values())))
            for cell in notebook.cells
        ],
        cell_names={grade_id(cell) for cell in notebook.cells},
        output_html=output_html,
    )


def _title(name: str, notebook: NotebookNode) -> str:
    """The file's name, unless the instructor's first heading is in another script."""
    opening = next((cell.source for cell in notebook.cells if is_instructors(cell)), "")
    heading = re.match(r"# +([^\n`$<*]+)$", opening, re.M)
    if heading and HAN.search(heading[1]):
        return heading[1].strip()
    return name.replace("_", " ").capitalize()


def early_page(course: Course, result: Result) -> str:
    """A whole page, for a result that `has_early`.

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


def stamp(course: Course, result: Result, earned: ItemsByCell) -> str:
    """What a page written now would carry; "" for a student with no marks to show."""
    if not result.has_marks:
        return ""
    shown = [
        [(m.notebook, m.cell, m.points, m.max_points, m.awaits_marker) for m in result.marks],
        sorted(result.comments.items()),
        sorted((cell, astuple(items)) for cell, items in earned.items()),
        result.late_penalty,
        [given and astuple(given) for given in (result.by_hand, result.adjustment)],
        bool(result.team),
        Receipt.read(course, result.student.id, result.assignment).work,
    ]
    return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:16]


def stamp_on(page: Path) -> str:
    """What this page carries; "" if it is absent or withdrawn."""
    try:
        with page.open("rb") as file:
            found = _STAMP.search(file.read(_HEAD))
    except FOLDER_ERRORS:
        return ""
    return found[1].decode() if found else _UNKNOWN
