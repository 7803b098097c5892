"""What an instructor can set in nbgrader_config.py, as `c.Gradefit.NAME = VALUE`."""

import codecs
import difflib
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gradefit.errors import GradefitError
from gradefit.languages import Language

SLIP_PERCENT = 50
_ZIP_ENCODINGS = {
    Language.ENGLISH: "cp437",
    Language.SIMPLIFIED: "gbk",
    Language.TRADITIONAL: "cp950",
}


@dataclass(frozen=True)
class Limits:
    """What one notebook may use."""

    cell_seconds: float = 10
    call_seconds: float = 5
    notebook_seconds: float = 180
    memory_mb: float = 1024
    processes: float = 64
    file_mb: float = 64
    output_mb: float = 16
    usual_memory_mb: float = 0  # the course's own limit, where a container has room for less

    @property
    def is_short_of_memory(self) -> bool:
        return self.memory_mb < self.usual_memory_mb


@dataclass(frozen=True)
class LatePolicy:
    """Each day begun after the grace period costs a percentage of the total, up to a cap."""

    late_percent_per_day: float = 0
    late_grace_minutes: float = 0
    late_cap_percent: float = 100

    def penalty(self, total: float, seconds_late: float) -> float:
        days = math.ceil(max(0, seconds_late - 60 * self.late_grace_minutes) / 86_400)
        percent = min(days * self.late_percent_per_day, self.late_cap_percent, 100)
        return round(max(total, 0) * percent / 100, 2)


@dataclass(frozen=True)
class HandInLimits:
    """What one student, or one team, may send to `gradefit serve` for one assignment."""

    hand_in_mb: float = 25
    attempts_per_day: float = 20

    @property
    def attempts(self) -> int:
        return math.ceil(self.attempts_per_day)


@dataclass(frozen=True)
class Settings:
    limits: Limits
    late: LatePolicy
    timezone: ZoneInfo | None  # of times that come without one, as in Blackboard's file names
    unconfined: bool
    jobs: int | None  # submissions graded at once; None for as many as the machine can hold
    slip_percent: float  # of an exercise, for right work with one slip; 0 for no method marks
    canvas_course: str | None = None  # its address, ending in /courses/NUMBER
    language: Language = Language.ENGLISH  # of what the engine writes to students
    zip_encoding: str = "cp437"  # of the names in a zip that does not say
    shared_data: tuple[Path, ...] = ()  # folders that student code may read
    service_url: str | None = None  # of `gradefit serve`, as students reach it; it ends in /
    hand_ins: HandInLimits = HandInLimits()

    @classmethod
    def from_config(cls, section: Mapping[str, Any]) -> "Settings":
        groups = (Limits, LatePolicy, HandInLimits, cls)
        known = [f.name for group in groups for f in fields(group)]
        known = [name for name in known if name not in ("limits", "late", "hand_ins")]
        for name in section:
            if name not in known:
                nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
                raise bad_setting(name, f"is not a setting; did you mean {nearest}?")
        unconfined = section.get("unconfined", False)
        if not isinstance(unconfined, bool):
            raise bad_setting("unconfined", "must be True or False")
        jobs = section.get("jobs")
        if jobs is not None and (type(jobs) is not int or jobs < 1):
            raise bad_setting("jobs", f"must be a whole number above 0, not {jobs!r}")
        slip = section.get("slip_percent", SLIP_PERCENT)
        if type(slip) not in (int, float) or not 0 <= slip <= 100:
            raise bad_setting("slip_percent", f"must be a number from 0 to 100, not {slip!r}")
        language = _language(section.get("language", Language.ENGLISH))
        return cls(
            Limits(**_numbers(section, Limits, zero_allowed=False)),
            LatePolicy(**_numbers(section, LatePolicy, zero_allowed=True)),
            _zone(section.get("timezone")),
            unconfined,
            jobs,
            slip,
            canvas_course=_canvas_course(section.get("canvas_course")),
            language=language,
            zip_encoding=_encoding(section.get("zip_encoding", _ZIP_ENCODINGS[language])),
            shared_data=_folders(section.get("shared_data", [])),
            service_url=_service_url(section.get("service_url")),
            hand_ins=HandInLimits(**_numbers(section, HandInLimits, zero_allowed=False)),
        )


def _numbers(section: Mapping[str, Any], group: Any, zero_allowed: bool) -> dict[str, float]:
    chosen = {f.name: section[f.name] for f in fields(group) if f.name in section}
    for name, value in chosen.items():
        is_number = type(value) in (int, float) and math.isfinite(value)
        if not is_number or value < 0 or (value == 0 and not zero_allowed):
            least = "0 or more" if zero_allowed else "above 0"
            raise bad_setting(name, f"must be a number {least}, not {value!r}")
    return chosen


def _zone(name: object) -> ZoneInfo | None:
    if name is None:
        return None
    try:
        return ZoneInfo(str(name))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise bad_setting(
            "timezone", f"must be a name such as 'Europe/Paris', not {name!r}"
        ) from None


def _language(name: object) -> Language:
    try:
        return Language(str(name))
    except ValueError:
        raise bad_setting(
            "language", f"must be one of {', '.join(Language)}, not {name!r}"
        ) from None


def _encoding(name: object) -> str:
    try:
        "".encode(str(name))
    except (LookupError, ValueError):
        raise bad_setting(
            "zip_encoding", f"must be one such as 'gbk' or 'cp950', not {name!r}"
        ) from None
    return codecs.lookup(str(name)).name


def _folders(named: object) -> tuple[Path, ...]:
    names: Sequence[Any] = named if isinstance(named, list | tuple) else [named]
    if not all(name and isinstance(name, str | Path) for name in names):
        raise bad_setting("shared_data", f"must be a list such as ['/srv/data'], not {named!r}")
    return tuple(Path(name).expanduser() for name in names)


def _canvas_course(address: object) -> str | None:
    if address is None:
        return None
    pattern = r"(https?://[\w.-]+(?::\d{1,5})?/courses/\d+)(?:[/?#].*)?"
    if not (found := re.fullmatch(pattern, str(address).strip().lower())):
        example = "https://canvas.example.edu/courses/123"
        raise bad_setting("canvas_course", f"must be an address such as {example!r}")
    return found[1]


def _service_url(address: object) -> str | None:
    if address is None:
        return None
    own_machine = r"http://(?:127\.0\.0\.1|localhost)"
    pattern = rf"((?:https://[\w.-]+|{own_machine})(?::\d{{1,5}})?)((?:/[\w.~-]+)*)/?"
    if not (found := re.fullmatch(pattern, str(address).strip(), re.ASCII)):
        example = "https://grades.example.edu/regression/"
        raise bad_setting("service_url", f"must be an https address such as {example!r}")
    return f"{found[1].lower().removesuffix(':443')}{found[2]}/"


def bad_setting(name: str, problem: str) -> GradefitError:
    return GradefitError(f"nbgrader_config.py: c.Gradefit.{name} {problem}")
