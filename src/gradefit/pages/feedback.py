"""Writing each student's feedback pages where nbgrader's release_feedback looks for them."""

import filecmp
import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.files import FOLDER_ERRORS, write_atomically
from gradefit.gradebook.manual_marks import load_earned_items
from gradefit.gradebook.result import Result, Status, Student
from gradefit.gradebook.standings import load_results
from gradefit.names import SECRET, TIMESTAMP
from gradefit.notebooks.source import notebooks_in
from gradefit.pages.cores import on_every_core
from gradefit.pages.feedback_page import early_page, feedback_page, stamp_on
from gradefit.pages.page import render

_HtmlOf = Callable[[Result, str], str]  # a student's page on the notebook of this name


@dataclass
class Batch:
    """The pages that were written for one assignment, and who got none."""

    provisional: int = 0
    pages: dict[Student, list[Path]] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)  # why a submitter got no page, by id
    stamps: dict[str, str] = field(default_factory=dict)  # of each chosen student's pages

    @property
    def files(self) -> list[Path]:
        return [page for own in self.pages.values() for page in own]


def write_batch(course: Course, assignment: str, students: str, early: bool = False) -> Batch:
    """Write the chosen students' pages or early results. The caller holds the course's lock."""
    matching = load_results(course, assignment, students)
    chosen = course.choose_students({result.student.id for result in matching}, students)
    results = [result for result in matching if result.student.id in chosen]
    notebooks = notebook_names(course, assignment)
    uses_exchange = any(
        os.path.isfile(course.submitted(student, assignment) / SECRET)  # noqa: PTH113 - never raises
        for student in course.submitters(assignment)
    )
    earned = load_earned_items(course, assignment)

    def pages_of(result: Result) -> list[Path]:
        folder = course.feedback(result.student.id, assignment)
        return [folder / f"{notebook}.html" for notebook in notebooks]

    def html_of(result: Result, notebook: str) -> str:
        if early and not result.by_hand:
            return early_page(course, result)
        return feedback_page(course, result, notebook, earned[result.student.id])

    def write(result: Result) -> str:
        try:
            return _bring_up_to_date(course, result, pages_of(result), html_of, uses_exchange)
        except FOLDER_ERRORS as error:
            return result.problem or f"{error.filename} cannot be used: {error.strerror}."

    batch = Batch()
    for result, problem in on_every_core(course, write, results, f"Feedback on {assignment}"):
        batch.stamps[result.student.id] = "" if problem else stamp_on(pages_of(result)[0])
        if problem:
            batch.problems[result.student.id] = problem
        elif result.has_marks:
            batch.pages[result.student] = pages_of(result)
            batch.provisional += not early and result.status is Status.UNMARKED
    return batch


def notebook_names(course: Course, assignment: str) -> list[str]:
    return sorted(path.stem for path in notebooks_in(course.source(assignment)))


def _bring_up_to_date(
    course: Course, result: Result, pages: list[Path], html_of: _HtmlOf, uses_exchange: bool
) -> str:
    """Write, withdraw or remove one student's pages. Returns why a submitter has none."""
    folder = course.feedback(result.student.id, result.assignment)
    _remove_copies(folder, pages)
    if result.status is Status.MISSING:
        _remove(folder, pages)
        return ""
    problem = _write_pages(result, pages, html_of) if result.has_marks else result.problem
    if problem:
        _withdraw(course, result, pages)
    if folder.is_dir():
        submitted = course.submitted(result.student.id, result.assignment)
        _copy_exchange_files(submitted, folder, uses_exchange)
        _write_copies(course, result.student.id, result.assignment, pages)
    return problem


def _write_pages(result: Result, pages: list[Path], html_of: _HtmlOf) -> str:
    """Write one student's pages. Returns what went wrong, which must not stop the class."""
    try:
        for page in pages:
            write_atomically(page, html_of(result, page.stem))
    except Exception as error:
        terminal.complain(f"No page for {result.student.id} on {result.assignment}: {error}")
        return "Its graded copy could not be shown. Run `gradefit grade --force`."
    return ""


def _withdraw(course: Course, result: Result, pages: list[Path]) -> None:
    """Put a notice in place of old pages, so that releasing it replaces the student's copy too."""
    for page in pages:
        if page.exists():
            notice = render("withdrawn.html", course_id=course.course_id, stamp="", result=result)
            write_atomically(page, notice)


def _remove(folder: Path, pages: list[Path]) -> None:
    for path in (*pages, folder / TIMESTAMP, folder / SECRET):
        path.unlink(missing_ok=True)


def _copy_exchange_files(submitted: Path, folder: Path, uses_exchange: bool) -> None:
    """Copy the two files that nbgrader's release_feedback needs beside a page.

    It stops at the first page that lacks either, so a hand-in by other means gets stand-ins.
    """
    for name, stand_in in ((TIMESTAMP, ""), (SECRET, secrets.token_hex(64))):
        if (submitted / name).is_file():
            write_atomically(folder / name, (submitted / name).read_text("utf-8", "replace"))
        elif uses_exchange and not (folder / name).exists():
            write_atomically(folder / name, stand_in)


def _remove_copies(folder: Path, pages: list[Path]) -> None:
    """Remove the copies, while they can still be told by being the same as their pages."""
    for other, page in product(set(folder.glob("*.html")) - set(pages), pages):
        if other.is_file() and page.is_file() and other.read_bytes() == page.read_bytes():
            other.unlink()


def _write_copies(course: Course, student: str, assignment: str, pages: list[Path]) -> None:
    """Copy each page whose notebook was handed in under another name.

    nbgrader's exchange files a page under a hash of its name, and the student's `fetch_feedback`
    looks for the name that they handed in.
    """
    names = _names_handed_in(course, student, assignment)
    unclaimed = [page for page in pages if page.stem not in names and page.is_file()]
    others = sorted(names - {page.stem for page in pages})
    pairs = list(product(others, unclaimed))
    pairs.sort(key=lambda pair: -SequenceMatcher(None, pair[0], pair[1].stem).ratio())
    chosen: dict[str, Path] = {}
    for name, page in pairs:
        if name not in chosen and page not in chosen.values():
            chosen[name] = page
    for name, page in pairs:  # a spare name may be the real work's, as with a scratch notebook
        if chosen.setdefault(name, page) == page:
            write_atomically(page.with_name(f"{name}.html"), page.read_bytes())


def _names_handed_in(course: Course, student: str, assignment: str) -> set[str]:
    """The notebooks' names in the exchange, even if the instructor has since chosen a file."""
    submitted = course.submitted(student, assignment)
    if not (submitted / SECRET).is_file():
        return set()
    kept = (course.attempts / student / assignment).glob(f"*/{SECRET}")
    same = [path.parent for path in kept if filecmp.cmp(path, submitted / SECRET, shallow=False)]
    first = min(same, key=lambda folder: (len(folder.name), folder.name), default=submitted)
    return {notebook.stem for notebook in notebooks_in(first)}


def show_batches(batches: dict[str, Batch], folder: Path) -> None:
    pages = [page for batch in batches.values() for page in batch.files]
    problems = [
        (name, student, problem)
        for name, batch in batches.items()
        for student, problem in batch.problems.items()
    ]
    if not pages and not problems:
        terminal.say("Nothing has been handed in, so there is no feedback to write.")
        return
    terminal.table(
        ["Assignment", "Pages", "Provisional", "Need attention"],
        [(name, len(b.files), b.provisional, len(b.problems)) for name, b in batches.items()],
    )
    if problems:
        terminal.table(["Assignment", "Student", "Cause"], problems, title="No feedback yet for")
    if pages:
        terminal.say(f"Feedback: {pages[0] if len(pages) == 1 else folder}")
