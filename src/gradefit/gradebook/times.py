"""Reading, converting and writing times. As in nbgrader's gradebook, they are in UTC, unzoned."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gradefit.course import Course
from gradefit.errors import GradefitError, NeedsAttention
from gradefit.names import TIMESTAMP

SET_TIMEZONE = 'Set c.Gradefit.timezone in nbgrader_config.py, such as "America/Chicago".'
_STAMP = re.compile(r"(\d{4}-\d\d-\d\d[ T][\d:.]+)\s*(\S*)")


def in_utc(moment: datetime) -> datetime:
    """A time that has no zone is in UTC already."""
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def clock_in_utc(clock: str, zone: ZoneInfo) -> datetime:
    """A local time, such as 2026-10-06 23:59:00. Of an hour that the clocks repeat, the first."""
    return in_utc(datetime.fromisoformat(clock).replace(tzinfo=zone))


def days_after(course: Course, due: datetime, days: float) -> timedelta:
    """An extension that ends by the course's clocks, even if they change in between."""
    return in_utc(_local(course, due) + timedelta(days=days)) - due


def time_text(course: Course, moment: datetime) -> str:
    return f"{_local(course, moment):%Y-%m-%d %H:%M:%S %Z}"


def _local(course: Course, moment: datetime) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(course.settings.timezone or UTC)


def parse_due(course: Course, text: str) -> datetime:
    """A time as an instructor types it. A date alone, or 23:59, means the end of that day."""
    with suppress(ValueError, OverflowError):
        if ":" in text:
            due = parse_iso(text)
        else:
            due = datetime.combine(date.fromisoformat(text.strip()), time(23, 59))
        if due.time() == time(23, 59) and "23:59:00" not in text:
            due = due.replace(second=59)
        return _typed_in_utc(course, due, text)
    raise GradefitError(f"A due date looks like 2027-02-01 or '2027-02-01 17:00', not {text!r}.")


def parse_submitted_at(course: Course, text: str) -> datetime:
    with suppress(ValueError, OverflowError):
        if ":" in text:
            return _typed_in_utc(course, parse_iso(text), text)
    raise GradefitError(
        f"--submitted-at takes a date and time such as '2026-10-05 23:59 UTC', not {text!r}."
    )


def parse_iso(text: str) -> datetime:
    """It keeps any zone that follows, which may be UTC, Z or an offset. Raises ValueError."""
    return datetime.fromisoformat(re.sub(" (?=[Z+-])", "", text.strip().replace(" UTC", "Z")))


def _typed_in_utc(course: Course, moment: datetime, text: str) -> datetime:
    if not (zone := moment.tzinfo or course.settings.timezone):
        raise GradefitError(
            f"{text!r} has no time zone. {SET_TIMEZONE} "
            "Or give a time that ends in UTC or an offset such as -05:00."
        )
    return in_utc(moment.replace(tzinfo=zone))


def stamp(moment: datetime | None) -> str:
    """A time as timestamp.txt holds it, or "". In this form, later times also sort later."""
    return f"{in_utc(moment).isoformat(' ', 'microseconds')} UTC" if moment else ""


def clock_stamp(clock: str, zone: ZoneInfo | None) -> str:
    """The stamp of a local time. Empty unless both are known."""
    return stamp(clock_in_utc(clock, zone)) if clock and zone else ""


def submission_time(course: Course, folder: Path, for_penalty: bool = False) -> datetime | None:
    """The time in its timestamp.txt. One that cannot be read is None, unless a mark rests on it."""
    path = folder / TIMESTAMP
    if not path.is_file() or path.is_symlink():
        return None
    text = ""
    with suppress(OSError), path.open("rb") as file:
        text = file.read(200).decode("utf-8-sig", "replace").strip()
        if (moment := parse_stamp(course, text)) or not text:
            return moment
    if for_penalty and course.settings.late.late_percent_per_day:
        raise NeedsAttention(
            f"{TIMESTAMP} cannot be read as a time ({text[:60]!r}), so lateness is unknown. "
            "Write it as, for example, 2025-03-01 14:00:00 UTC or 2025-03-01 15:00:00 +0100."
        )
    return None


def parse_stamp(course: Course, text: str) -> datetime | None:
    """The time in a timestamp.txt that nbgrader or a person wrote, or None if it is unclear."""
    with suppress(ValueError, OverflowError, OSError, ZoneInfoNotFoundError):
        return in_utc(_with_zone(course, text.strip()))
    return None


def _with_zone(course: Course, text: str) -> datetime:
    """nbgrader's own parser reads an abbreviation such as PDT as UTC."""
    if not (match := _STAMP.fullmatch(text)):
        raise ValueError(text)
    clock, zone = match.groups()
    if zone in ("", "UTC", "GMT", "Z"):
        return datetime.fromisoformat(clock).replace(tzinfo=UTC)
    if zone[0] in "+-":
        return datetime.fromisoformat(clock + zone)
    if "/" in zone:
        return datetime.fromisoformat(clock).replace(tzinfo=ZoneInfo(zone))
    exchange = course.config.Exchange.get("timezone")
    for place in (exchange and ZoneInfo(exchange), course.settings.timezone):
        for fold in (0, 1):  # an hour that comes twice has two abbreviations
            moment = datetime.fromisoformat(clock).replace(tzinfo=place or None, fold=fold)
            if moment.tzname() == zone:
                return moment
    raise ValueError(text)
