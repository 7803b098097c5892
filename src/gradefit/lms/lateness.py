"""Keeping work whose lateness is unknown from passing as punctual in an export."""

import shlex
from dataclasses import replace

from gradefit.course import Course
from gradefit.gradebook.result import Result, Status
from gradefit.gradebook.submission_history import AttemptLog, Record


def flag_untimed(course: Course, log: AttemptLog, results: list[Result]) -> list[Result]:
    """The results, in which work that the platform calls late needs attention if it has no time."""
    untimed = _untimed(course, log, results)
    flagged = []
    for result in results:
        if (record := untimed.get(result.student.id)) and record.notes:
            result = replace(
                result, status=Status.NEEDS_ATTENTION, problem=_why(course, result, record)
            )
        flagged.append(result)
    return flagged


def cautions(course: Course, log: AttemptLog, results: list[Result]) -> list[str]:
    """What to say of times that are on record but, lacking a zone, did not count."""
    zoneless = sum(bool(record.clock) for record in _untimed(course, log, results).values())
    if not zoneless:
        return []
    return [
        f"The times of some submissions ({zoneless}) have no zone, so their lateness is unchecked. "
        "Set c.Gradefit.timezone in nbgrader_config.py, then collect and grade again."
    ]


def _untimed(course: Course, log: AttemptLog, results: list[Result]) -> dict[str, Record]:
    """By student, the marked attempts that a late policy cannot be applied to."""
    if not course.settings.late.late_percent_per_day:
        return {}
    ids = {r.student.id for r in results if r.has_marks and r.submitted_at is None}
    return {s: past.current for s, past in log.students.items() if s in ids and past.current}


def _why(course: Course, result: Result, record: Record) -> str:
    if record.clock:
        return "It is late, but its time has no zone. Set c.Gradefit.timezone, then collect again."
    folder = course.submitted(result.student.id, result.assignment)
    command = [
        "gradefit",
        "collect",
        result.assignment,
        str(folder),
        "--student",
        result.student.id,
    ]
    return (
        "It is late, but has no time to work out the penalty from. "
        f"Give one with `{shlex.join(command)} --submitted-at TIME`."
    )
