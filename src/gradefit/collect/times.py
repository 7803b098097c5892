"""Submission times, as nbgrader's timestamp.txt holds them."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from gradefit.course import Course
from gradefit.errors import GradefitError, NeedsAttention
from gradefit.gradebook.due_dates import clock_in_utc
from gradefit.gradebook.timestamps import submission_time
from gradefit.lms.downloaded_files import DownloadedFile
from gradefit.names import TIMESTAMP

SET_TIMEZONE = 'Set c.Gradefit.timezone in nbgrader_config.py, such as "America/Chicago".'


def written(utc: datetime) -> str:
    """A time as timestamp.txt holds it. In this form, later times also sort later."""
    return f"{utc.replace(tzinfo=None).isoformat(' ', 'microseconds')} UTC"


def from_folder(course: Course, folder: Path) -> str:
    """The time that grading would use. Empty if there is none that it can read."""
    try:
        time = submission_time(course, folder)
    except NeedsAttention:
        return ""
    return written(time) if time else ""


def from_file(course: Course, timestamp: DownloadedFile) -> str:
    with TemporaryDirectory(dir=course.workspace) as folder:
        (Path(folder) / TIMESTAMP).write_text(timestamp.first_lines(), encoding="utf-8")
        return from_folder(course, Path(folder))


def from_clock(clock: str, zone: ZoneInfo | None) -> str:
    """A local time as UTC. Empty unless both are known."""
    if not (clock and zone):
        return ""
    return written(clock_in_utc(clock, zone))


def from_option(text: str, zone: ZoneInfo | None) -> str:
    try:
        time = datetime.fromisoformat(text.strip().replace(" UTC", "Z"))
    except ValueError:
        time = None
    if time is None or ":" not in text:
        raise GradefitError(
            f"--submitted-at takes a date and time such as '2026-10-05 23:59 UTC', not {text!r}."
        )
    if not (time.tzinfo or zone):
        raise GradefitError(
            f"Add UTC or an offset such as -05:00 to {text!r}, or set c.Gradefit.timezone "
            "in nbgrader_config.py."
        )
    return written(time.replace(tzinfo=time.tzinfo or zone).astimezone(UTC))
