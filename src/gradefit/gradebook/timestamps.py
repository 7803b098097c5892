"""When a submission was handed in."""

import re
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gradefit.course import Course
from gradefit.errors import NeedsAttention

_STAMP = re.compile(r"(\d{4}-\d\d-\d\d[ T][\d:.]+)\s*(\S*)")


def submission_time(course: Course, folder: Path) -> datetime | None:
    """From nbgrader's timestamp.txt, in UTC without a zone, as the gradebook holds it."""
    path = folder / "timestamp.txt"
    if not path.is_file() or path.is_symlink():
        return None
    with path.open("rb") as file:
        text = file.read(200).decode("utf-8-sig", "replace").strip()
    try:
        return _parse(course, text).astimezone(UTC).replace(tzinfo=None) if text else None
    except (ValueError, OverflowError, OSError, ZoneInfoNotFoundError):
        if not course.settings.late.late_percent_per_day:
            return None  # no mark depends on it
        raise NeedsAttention(
            f"timestamp.txt holds {text[:60]!r}, so lateness cannot be worked out. "
            "Write it as, for example, 2025-03-01 14:00:00 UTC or 2025-03-01 15:00:00 +0100."
        ) from None


def _parse(course: Course, text: str) -> datetime:
    """nbgrader's own parser reads an abbreviation that it does not know, such as PDT, as UTC."""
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
