"""When a submission was handed in."""

import re
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gradefit.course import Course
from gradefit.errors import NeedsAttention
from gradefit.names import TIMESTAMP

_STAMP = re.compile(r"(\d{4}-\d\d-\d\d[ T][\d:.]+)\s*(\S*)")


def submission_time(course: Course, folder: Path) -> datetime | None:
    """The time in nbgrader's timestamp.txt, in UTC without a zone, as the gradebook holds it."""
    path = folder / TIMESTAMP
    if not path.is_file() or path.is_symlink():
        return None
    text = ""
    try:
        with path.open("rb") as file:
            text = file.read(200).decode("utf-8-sig", "replace").strip()
        return _parse(course, text).astimezone(UTC).replace(tzinfo=None) if text else None
    except (ValueError, OverflowError, OSError, ZoneInfoNotFoundError):
        if not course.settings.late.late_percent_per_day:
            return None  # no mark depends on it
        raise NeedsAttention(
            f"{TIMESTAMP} cannot be read as a time ({text[:60]!r}), so lateness is unknown. "
            "Write it as, for example, 2025-03-01 14:00:00 UTC or 2025-03-01 15:00:00 +0100."
        ) from None


def _parse(course: Course, text: str) -> datetime:
    """A time with its zone. nbgrader's parser reads an abbreviation such as PDT as UTC."""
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
            time = datetime.fromisoformat(clock).replace(tzinfo=place or None, fold=fold)
            if time.tzname() == zone:
                return time
    raise ValueError(text)
