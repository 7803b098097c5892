"""Following the due dates that a platform gives single students. The caller holds the lock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from gradefit.collect.summary import Summary
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook import stored
from gradefit.gradebook.due_dates import changing_dates
from gradefit.gradebook.rows import AssignmentRows, extensions, grant_extension
from gradefit.gradebook.submission_history import ledger_folder
from gradefit.gradebook.times import clock_in_utc
from gradefit.lms.download import read_clock
from gradefit.lms.moodle import Worksheet


@dataclass
class _WorksheetDates:
    """What Moodle's worksheet said, kept because an extension counts from the class's date."""

    clocks: dict[str, str] = field(default_factory=dict)  # by student id; empty for no date
    given: dict[str, float] = field(default_factory=dict)  # the extensions, in seconds


def follow_extensions(
    rows: AssignmentRows, lengths: Mapping[str, timedelta], given: dict[str, float]
) -> None:
    """Give the platform's extensions, except where a person has given a longer one here.

    `given` has the seconds that the platform gave before, and is brought up to date.
    """
    granted = extensions(rows)
    for student, length in lengths.items():
        present = granted.get(student, timedelta())
        if present.total_seconds() == given.get(student, 0) or length >= present:
            if length != present:
                grant_extension(rows, student, length)
            given[student] = length.total_seconds()


def take_worksheet_dates(
    course: Course, assignment: str, sheet: Worksheet, ids: Mapping[str, str], summary: Summary
) -> None:
    """Record a Moodle worksheet's overrides and extensions. `ids` are student ids by tag."""
    dates, texts = _load(course, assignment), sheet.own_dates()
    if not (texts or dates.clocks):
        return
    for person in sheet.people:
        student, text = ids[person.tag], texts.get(person.tag, "")
        if text and not read_clock(text):
            summary.to_look_at.append(
                f"{student}: The worksheet's due date, {text!r}, is unclear, so it does not count. "
                "Download the worksheet again, and give it as Moodle wrote it."
            )
        else:
            dates.clocks[student] = read_clock(text)
    _save(course, assignment, dates)
    if course.settings.timezone is None:  # no time counts yet
        return
    with changing_dates(course, assignment) as standing:
        before = extensions(standing.rows)
        follow_worksheet(course, assignment, standing.rows)
        after = extensions(standing.rows)
    if later := ", ".join(sorted(student for student in after if dates.clocks.get(student))):
        summary.remarks.append(f"These have a later date, which `gradefit due` shows: {later}.")
    if cut := ", ".join(sorted(s for s in before if after.get(s, timedelta()) < before[s])):
        summary.to_look_at.append(
            f"This worksheet gives less time than the last one did to {cut}. "
            "If it is an old one, collect again with a new one."
        )


def follow_worksheet(course: Course, assignment: str, rows: AssignmentRows) -> None:
    """Extend the class's date to each later one that the worksheet gave."""
    dates, zone = _load(course, assignment), course.settings.timezone
    if not (dates.clocks and zone and rows.due):
        return
    lengths = dict.fromkeys(dates.clocks, timedelta())
    for student, clock in dates.clocks.items():
        if clock:
            lengths[student] = max(clock_in_utc(clock, zone) - rows.due, timedelta())
    follow_extensions(rows, lengths, dates.given)
    _save(course, assignment, dates)


def _load(course: Course, assignment: str) -> _WorksheetDates:
    redo = "collect with the worksheet again"
    return stored.read(_path(course, assignment), _WorksheetDates, redo) or _WorksheetDates()


def _save(course: Course, assignment: str, dates: _WorksheetDates) -> None:
    write_atomically(_path(course, assignment), stored.encode(dates))


def _path(course: Course, assignment: str) -> Path:
    return ledger_folder(course) / "moodle" / f"{assignment}.json"
