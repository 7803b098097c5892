"""The grades as CSV files: a row for each submission, or for each student's whole term."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.result import Result, Status, has_hand_ins, number_text
from gradefit.gradebook.submission_history import AttemptLog, untimed_attempts
from gradefit.lms.exported_files import as_text, csv_bytes, write_exported

_ABOUT = ("student_id", "last_name", "first_name", "email")
_COLUMNS = (
    *_ABOUT,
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
_TOTALS = ("total", "max_total", "percent", "missing", "unfinished")


@dataclass
class ExportSummary:
    """What to tell the instructor about one assignment's export."""

    heading: str
    remarks: list[str] = field(default_factory=list)
    to_look_at: list[str] = field(default_factory=list)
    left_out: set[str] = field(default_factory=set)  # the ids of those whom it could not take

    def show(self) -> None:
        terminal.say(self.heading, "bold")
        for remark in self.remarks:
            terminal.say(f"  {remark}")
        for problem in self.to_look_at:
            terminal.warn(f"  {problem}")


def write_grades(course: Course, results: Iterable[Result], path: Path) -> None:
    write_exported(course, {path: csv_bytes([_COLUMNS, *map(_row, results)])})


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
        by_hand=result.by_hand and replace(result.by_hand, points=result.auto_total),
        max_score=result.max_auto_score,
        late_penalty=result.auto_late_penalty,
    )


def scale_factor(
    results: Sequence[Result], column: str, theirs: float | None, scale: bool | None
) -> float:
    """What to multiply scores by. Where the maximums differ, the instructor must choose."""
    if not results:
        return 1
    assignment, ours = results[0].assignment, results[0].max_score
    if scale and not (ours and theirs):
        raise GradefitError(f"Cannot scale: {column if ours else assignment} has no maximum.")
    if theirs is None or scale is False or math.isclose(ours, theirs, abs_tol=0.005):
        return 1
    if scale:
        return theirs / ours
    raise GradefitError(
        f"{assignment} is out of {ours:g} points, but {column} is out of {theirs:g}. "
        f"Add --scale to scale to {theirs:g}, or --no-scale to keep the points as they are."
    )


def describe(assignment: str, results: Sequence[Result]) -> ExportSummary:
    counts = Counter(result.status for result in results)
    listed = ", ".join(f"{counts[status]} {status}" for status in Status if counts[status])
    if not has_hand_ins(results):  # so nobody's work is missing either
        listed = "nobody has handed in yet" if results else "no students yet"
    summary = ExportSummary(f"{assignment}: {listed}")
    if counts[Status.UNMARKED]:
        summary.remarks.append(UNMARKED_ADVICE)
    stuck = defaultdict(list)
    for result in results:
        if result.status is Status.NEEDS_ATTENTION:
            stuck[result.problem].append(result.student.id)
    summary.to_look_at = [f"{', '.join(ids)}: {problem}" for problem, ids in stuck.items()]
    return summary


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


def cautions(course: Course, log: AttemptLog, results: list[Result]) -> list[str]:
    """What to say of times that are on record but, lacking a zone, did not count."""
    zoneless = sum(bool(record.clock) for record in untimed_attempts(course, log, results).values())
    if not zoneless:
        return []
    return [
        f"The times of some submissions ({zoneless}) have no zone, so their lateness is unchecked. "
        "Set c.Gradefit.timezone in nbgrader_config.py, then collect and grade again."
    ]


def write_term(
    course: Course, results: Mapping[str, Sequence[Result]], path: Path, exercises: bool
) -> list[str]:
    """Write the file from each assignment's results. Returns what to tell the instructor."""
    begun = {name: found for name, found in results.items() if has_hand_ins(found)}
    columns = [column for found in begun.values() for column in _columns(found, exercises)]
    by_student = {name: {r.student.id: r for r in found} for name, found in begun.items()}
    most = sum(found[0].max_score for found in begun.values())
    rows = [[*_ABOUT, *(as_text(heading) for heading, _ in columns), *_TOTALS]]
    students = {r.student.id: r.student for found in results.values() for r in found}
    for key, student in sorted(students.items()):
        about = map(as_text, (key, student.last_name, student.first_name, student.email))
        scores = (number_text(points.get(key)) for _, points in columns)
        own = {name: found.get(key) for name, found in by_student.items()}
        rows.append([*about, *scores, *_totals(own, most)])
    write_exported(course, {path: csv_bytes(rows)})

    said = [
        "A total counts missing work as 0, and is empty while any of its marking is unfinished."
    ]
    if waiting := [name for name in results if name not in begun]:
        said.append(f"Left out, as nobody has handed in yet: {', '.join(waiting)}.")
    return said


def _columns(
    results: Sequence[Result], exercises: bool
) -> Iterator[tuple[str, Mapping[str, float | None]]]:
    """One assignment's columns in the term's file: a heading, and the points by student id."""
    name, by_id = results[0].assignment, {result.student.id: result for result in results}
    yield name, {key: result.score for key, result in by_id.items()}
    if not exercises:
        return
    cells: dict[tuple[str, str, str], dict[str, float | None]] = defaultdict(dict)
    for key, result in by_id.items():
        for mark in result.marks:
            points = None if mark.awaits_marker else mark.points
            cells[mark.name, mark.notebook, mark.cell][key] = points
    uses = Counter(title for title, _, _ in cells)
    for (title, notebook, cell), column in cells.items():
        own = title if uses[title] == 1 else f"{notebook}/{cell}"
        yield f"{name}/{own}", column
    finished = {key: result for key, result in by_id.items() if result.score is not None}
    yield f"{name}/late_penalty", {key: result.late_penalty for key, result in finished.items()}
    if adjusted := {key: r.adjustment.points for key, r in by_id.items() if r.adjustment}:
        yield f"{name}/adjustment", adjusted


def _totals(own: Mapping[str, Result | None], most: float) -> list[str]:
    scores = {n: r.score for n, r in own.items() if r and r.status is not Status.MISSING}
    unfinished = [name for name, score in scores.items() if score is None]
    total = None if unfinished else sum(score or 0 for score in scores.values())
    percent = 100 * total / most if total is not None and most else None
    return [
        number_text(total),
        number_text(most),
        number_text(percent, places=2),
        as_text(" ".join(name for name in own if name not in scores)),
        as_text(" ".join(unfinished)),
    ]
