"""The term's grades as a CSV file: a row for each student, with their totals."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from gradefit.gradebook.result import Mark, Result, Status
from gradefit.lms.export import as_text, number_text, write_rows

_ABOUT = ("student_id", "last_name", "first_name", "email")
_TOTALS = ("total", "max_total", "percent", "missing", "unfinished")


def write_term(results: Mapping[str, Sequence[Result]], path: Path, exercises: bool) -> list[str]:
    """Write the file from each assignment's results. Returns what to tell the instructor."""
    begun = {
        name: {result.student.id: result for result in found}
        for name, found in results.items()
        if any(result.status is not Status.MISSING for result in found)
    }
    most = {name: results[name][0].max_score for name in begun}
    parts = {name: _exercises(results[name]) if exercises else {} for name in begun}
    header = list(_ABOUT)
    for name in begun:
        header += [name, *parts[name].values(), *([f"{name}/late_penalty"] if exercises else [])]

    rows = [[*map(as_text, header), *_TOTALS]]
    students = {r.student.id: r.student for found in results.values() for r in found}
    for key, student in sorted(students.items()):
        row = list(map(as_text, (key, student.last_name, student.first_name, student.email)))
        own = {name: found.get(key) for name, found in begun.items()}
        for name, result in own.items():
            row.append(number_text(result.score if result else None))
            if exercises:
                row += _details(result, list(parts[name]))
        rows.append(row + _totals(own, sum(most.values())))
    write_rows(rows, path)

    said = [
        "A total counts missing work as 0, and is empty while any of its marking is unfinished."
    ]
    if waiting := [name for name in results if name not in begun]:
        said.append(f"Left out, as nobody has handed in yet: {', '.join(waiting)}.")
    return said


def _exercises(results: Sequence[Result]) -> dict[tuple[str, str], str]:
    """The heading of each graded cell, by notebook and cell."""
    marks = {(mark.notebook, mark.cell): mark for result in results for mark in result.marks}
    names = [mark.name for mark in marks.values()]

    def heading(mark: Mark) -> str:
        own = mark.name if names.count(mark.name) == 1 else f"{mark.notebook}/{mark.cell}"
        return f"{results[0].assignment}/{own}"

    return {key: heading(mark) for key, mark in marks.items()}


def _details(result: Result | None, cells: list[tuple[str, str]]) -> list[str]:
    marks = result.marks if result else []
    points = {(m.notebook, m.cell): m.points for m in marks if not m.awaits_marker}
    penalty = result.late_penalty if result and result.score is not None else None
    return [*(number_text(points.get(cell)) for cell in cells), number_text(penalty)]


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
