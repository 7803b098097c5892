"""The grades as a CSV file: a row for each student and assignment."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.gradebook.result import Result, Status
from gradefit.gradebook.submission_history import attempts_folder
from gradefit.lms.person import Platform
from gradefit.lms.reading import read_sheet

_COLUMNS = (
    "student_id",
    "last_name",
    "first_name",
    "email",
    "assignment",
    "status",
    "score",
    "max_score",
    "auto_score",
    "max_auto_score",
    "late_penalty",
    "hours_late",
    "submitted_at",
    "problem",
)
UNMARKED_ADVICE = (
    "The unmarked have no score yet. "
    "Run `gradefit mark`, or leave written answers out with --auto-only."
)


@dataclass
class Account:
    """What to tell the instructor about one assignment's export."""

    heading: str
    remarks: list[str] = field(default_factory=list)
    to_look_at: list[str] = field(default_factory=list)

    def show(self) -> None:
        terminal.say(self.heading, "bold")
        for remark in self.remarks:
            terminal.say(f"  {remark}")
        for problem in self.to_look_at:
            terminal.say(f"  {problem}", "yellow")


def write_grades(results: Iterable[Result], path: Path) -> None:
    write_rows([_COLUMNS, *map(_row, results)], path)


def write_rows(rows: Iterable[Sequence[str]], path: Path) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte-order mark, Excel reads the names in the local code page.
    write_atomically(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def automatic_part(result: Result) -> Result:
    """The result as it would be if the assignment had only its tests."""
    marks = [mark for mark in result.marks if not mark.by_marker]
    status = result.status
    if result.has_marks:
        status = Status.UNMARKED if any(mark.awaits_marker for mark in marks) else Status.GRADED
    return replace(
        result,
        status=status,
        marks=marks,
        max_score=result.max_auto_score,
        late_penalty=result.auto_late_penalty,
    )


def describe(assignment: str, results: Sequence[Result]) -> Account:
    counts = Counter(result.status for result in results)
    listed = ", ".join(f"{counts[status]} {status}" for status in Status if counts[status])
    account = Account(f"{assignment}: {listed}" if listed else f"{assignment}: no students yet")
    if counts[Status.UNMARKED]:
        account.remarks.append(UNMARKED_ADVICE)
    stuck = defaultdict(list)
    for result in results:
        if result.status is Status.NEEDS_ATTENTION:
            stuck[result.problem].append(result.student.id)
    account.to_look_at = [f"{', '.join(ids)}: {problem}" for problem, ids in stuck.items()]
    return account


def refuse_course_folders(course: Course, path: Path, option: str) -> None:
    """Refuse to write grades where students' files or the course's own are."""
    steps = map(course.step, ("source", "release", "submitted", "autograded", "feedback"))
    for folder in (*steps, course.handouts, attempts_folder(course), course.root / "grader_tests"):
        if path.resolve().is_relative_to(folder.resolve()):
            raise GradefitError(f"Grades do not belong in {folder.name}/. Choose another {option}.")


def check_target(course: Course, path: Path, into: Path | None) -> Path:
    """Where to write, once it is known that nothing of value is there."""
    target = path.resolve()
    if target.suffix.lower() != ".csv" or target.is_dir():
        raise GradefitError(f"--to takes a file that ends in .csv, such as grades.csv, not {path}.")
    refuse_course_folders(course, path, "--to")
    if into and into.exists() and target.exists() and target.samefile(into):
        raise GradefitError(f"--into never changes {into}. Give --to another name for the copy.")
    if not into and _is_from_a_platform(target):
        raise GradefitError(
            f"{path} is a platform's grade file. To fill it in, use --into {path} --to upload.csv."
        )
    return target


def number_text(value: float | None, places: int = 4) -> str:
    return "" if value is None else f"{value:z.{places}f}".rstrip("0").rstrip(".")


def _is_from_a_platform(path: Path) -> bool:
    try:
        return read_sheet(path).platform is not Platform.BY_HAND
    except GradefitError:
        return False


def _row(result: Result) -> list[str]:
    student, time = result.student, result.submitted_at
    about = (student.id, student.last_name, student.first_name, student.email, result.assignment)
    points = (result.score, result.max_score, result.auto_score, result.max_auto_score)
    return [
        *map(as_text, about),
        result.status.value,
        *map(number_text, points),
        number_text(result.late_penalty if result.has_marks else None),
        number_text(result.seconds_late / 3600 if time else None),
        f"{time:%Y-%m-%d %H:%M:%S} UTC" if time else "",
        as_text(result.problem),
    ]


def as_text(text: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
