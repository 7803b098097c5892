"""Each student's feedback page, where nbgrader's release_feedback looks for it."""

import secrets
from dataclasses import dataclass, field
from datetime import UTC
from fnmatch import fnmatchcase
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook.result import Result, Status
from gradefit.gradebook.standings import load_results
from gradefit.judge.graded import read_graded, verdicts
from gradefit.names import SECRET, TIMESTAMP
from gradefit.notebooks.cells import grade_id
from gradefit.pages.lines import Line
from gradefit.pages.notebook_view import output_html, source_html
from gradefit.pages.page import write_page
from gradefit.pages.prose import prose


@dataclass
class Batch:
    """What became of the chosen students on one assignment."""

    chosen: int = 0
    provisional: int = 0
    pages: list[Path] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)  # why a submitter got no page, by id


def write_feedback(course: Course, assignment: str, students: str = "*") -> list[Path]:
    """The pages written. The caller holds the course's lock."""
    return write_batch(course, assignment, students).pages


def write_batch(course: Course, assignment: str, students: str) -> Batch:
    results = _chosen(course, load_results(course, assignment), students)
    notebooks = notebook_names(course, assignment)
    uses_exchange = any(
        (course.submitted(student, assignment) / SECRET).is_file()
        for student in course.submitters(assignment)
    )
    batch = Batch(chosen=len(results))
    for result in terminal.progress(results, len(results), f"Feedback on {assignment}"):
        folder = course.feedback(result.student.id, assignment)
        pages = [folder / f"{notebook}.html" for notebook in notebooks]
        if result.status is Status.MISSING:
            _remove(folder, pages)
            continue
        problem = _write_pages(course, result, pages) if result.has_marks else result.problem
        if problem or not result.has_marks:
            batch.problems[result.student.id] = problem
            _withdraw(course, result, pages)
        else:
            batch.pages += pages
            batch.provisional += result.status is Status.UNMARKED
        if folder.is_dir():
            _copy_exchange_files(
                course.submitted(result.student.id, assignment), folder, uses_exchange
            )
    return batch


def notebook_names(course: Course, assignment: str) -> list[str]:
    return sorted(path.stem for path in course.source(assignment).glob("[!.]*.ipynb"))


def _chosen(course: Course, results: list[Result], pattern: str) -> list[Result]:
    excluded = str(course.option("student_id_exclude", "")).split(",")
    exact = [r for r in results if r.student.id == pattern and pattern != "*"]
    matching = exact or [r for r in results if fnmatchcase(r.student.id, pattern)]
    return [result for result in matching if result.student.id not in excluded]


def _write_pages(course: Course, result: Result, pages: list[Path]) -> str:
    """What went wrong, if anything did. One bad notebook must not stop the class's feedback."""
    try:
        for page in pages:
            _write_page(course, result, page)
    except Exception as error:
        terminal.complain(f"No page for {result.student.id} on {result.assignment}: {error}")
        return "Its graded copy could not be shown. Run `gradefit grade --force`."
    return ""


def _write_page(course: Course, result: Result, path: Path) -> None:
    name = path.stem
    notebook = read_graded(course, result.student.id, result.assignment, name)
    explained = verdicts(notebook)
    release = course.release(result.assignment)
    elsewhere: dict[str, list[float]] = {}
    for mark in result.marks:
        if mark.notebook != name:
            earned, possible = elsewhere.get(mark.notebook, (0, 0))
            elsewhere[mark.notebook] = [earned + (mark.points or 0), possible + mark.max_points]
    handed_in = result.submitted_at
    if handed_in:
        handed_in = handed_in.replace(tzinfo=UTC).astimezone(course.settings.timezone or UTC)
    write_page(
        path,
        "feedback.html",
        course_id=course.course_id,
        result=result,
        title=name.replace("_", " ").capitalize(),
        handed_in=handed_in,
        lines={m.cell: Line(m, explained.get(m.cell)) for m in result.marks if m.notebook == name},
        elsewhere=elsewhere,
        comments={
            cell: prose(text)
            for (where, cell), text in result.comments.items()
            if where == name and text.strip()
        },
        cells=[(grade_id(cell), cell, source_html(cell, release)) for cell in notebook.cells],
        cell_names={grade_id(cell) for cell in notebook.cells},
        output_html=output_html,
    )


def _withdraw(course: Course, result: Result, pages: list[Path]) -> None:
    """An old page may have been released. A notice in its place replaces that copy as well."""
    for page in pages:
        if page.exists():
            write_page(page, "withdrawn.html", course_id=course.course_id, result=result)


def _remove(folder: Path, pages: list[Path]) -> None:
    for path in (*pages, folder / TIMESTAMP, folder / SECRET):
        path.unlink(missing_ok=True)


def _copy_exchange_files(submitted: Path, folder: Path, uses_exchange: bool) -> None:
    """release_feedback stops at the first page that lacks either, so a hand-in by other means
    gets stand-ins in a class that uses the exchange."""
    for name, stand_in in ((TIMESTAMP, ""), (SECRET, secrets.token_hex(64))):
        if (submitted / name).is_file():
            write_atomically(folder / name, (submitted / name).read_text("utf-8", "replace"))
        elif uses_exchange and not (folder / name).exists():
            write_atomically(folder / name, stand_in)
