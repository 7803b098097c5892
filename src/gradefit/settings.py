"""What an instructor can set in nbgrader_config.py, as `c.Gradefit.NAME = VALUE`."""

import codecs
import difflib
import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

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
    hand_ins: HandInLimits
    zip_encoding: str  # of the names in a zip that does not say
    timezone: ZoneInfo | None = None  # of times that lack one, as in Blackboard's file names
    unconfined: bool = False
    jobs: int | None = None  # submissions graded at once; None for as many as the machine can hold
    slip_percent: float = SLIP_PERCENT  # for right work with one slip; 0 for no method marks
    canvas_course: str | None = None  # its address, ending in /courses/NUMBER
    language: Language = Language.ENGLISH  # of what the engine writes to students
    shared_data: tuple[Path, ...] = ()  # folders that student code may read
    service_url: str | None = None  # of `gradefit serve`, as students reach it; it ends in /

    @classmethod
    def from_config(cls, section: Mapping[str, Any]) -> "Settings":
        given = {name: _read(name, value) for name, value in section.items()}
        given.setdefault("zip_encoding", _ZIP_ENCODINGS[given.get("language", cls.language)])

        def take(group: Any) -> Any:
            return group(**{f.name: given.pop(f.name) for f in fields(group) if f.name in given})

        return cls(take(Limits), take(LatePolicy), take(HandInLimits), **given)


def _read(name: str, value: object) -> Any:
    if name not in _RULES:
        nearest = difflib.get_close_matches(name, _RULES, n=1, cutoff=0)[0]
        raise bad_setting(name, f"is not a setting; did you mean {nearest}?")
    if value is None and getattr(Settings, name, False) is None:  # as it is by default
        return None
    with suppress(TypeError, ValueError, LookupError, OSError):
        if (setting := _RULES[name].read(value)) is not None:
            return setting
    raise bad_setting(name, f"must be {_RULES[name].wanted.format(value)}")


def _number(fits: Callable[[float], bool]) -> Callable[[Any], float | None]:
    return lambda n: n if type(n) in (int, float) and math.isfinite(n) and fits(n) else None


def _encoding(name: object) -> str:
    "".encode(str(name))  # refuses a codec that is not for text
    return codecs.lookup(str(name)).name


def _folders(named: Any) -> tuple[Path, ...] | None:
    names = named if isinstance(named, list | tuple) else [named]
    return tuple(Path(name).expanduser() for name in names) if all(names) else None


def _canvas_course(address: object) -> str | None:
    pattern = r"(https?://[\w.-]+(?::\d{1,5})?/courses/\d+)(?:[/?#].*)?"
    found = re.fullmatch(pattern, str(address).strip().lower())
    return found[1] if found else None


def _service_url(address: object) -> str | None:
    own_machine = r"http://(?:127\.0\.0\.1|localhost)"
    pattern = rf"((?:https://[\w.-]+|{own_machine})(?::\d{{1,5}})?)((?:/[\w.~-]+)*)/?"
    found = re.fullmatch(pattern, str(address).strip(), re.ASCII)
    return f"{found[1].lower().removesuffix(':443')}{found[2]}/" if found else None


class _Rule(NamedTuple):
    read: Callable[[Any], Any]  # for a bad value, it raises or returns None
    wanted: str  # with a blank for the bad value, unless that may hold a password


_ABOVE_ZERO = _Rule(_number(lambda n: n > 0), "a number above 0, not {!r}")
_ZERO_OR_MORE = _Rule(_number(lambda n: n >= 0), "a number 0 or more, not {!r}")
_RULES = {
    **{f.name: _ABOVE_ZERO for f in fields(Limits) + fields(HandInLimits)},
    **{f.name: _ZERO_OR_MORE for f in fields(LatePolicy)},
    "timezone": _Rule(lambda name: ZoneInfo(str(name)), "a name such as 'Europe/Paris', not {!r}"),
    "unconfined": _Rule(lambda flag: flag if isinstance(flag, bool) else None, "True or False"),
    "jobs": _Rule(_number(lambda n: type(n) is int and n > 0), "a whole number above 0, not {!r}"),
    "slip_percent": _Rule(_number(lambda n: 0 <= n <= 100), "a number from 0 to 100, not {!r}"),
    "canvas_course": _Rule(
        _canvas_course, "an address such as 'https://canvas.example.edu/courses/123'"
    ),
    "language": _Rule(Language, f"one of {', '.join(Language)}, not {{!r}}"),
    "zip_encoding": _Rule(_encoding, "one such as 'gbk' or 'cp950', not {!r}"),
    "shared_data": _Rule(_folders, "a list such as ['/srv/data'], not {!r}"),
    "service_url": _Rule(
        _service_url, "an https address such as 'https://grades.example.edu/regression/'"
    ),
}


def bad_setting(name: str, problem: str) -> GradefitError:
    return GradefitError(f"nbgrader_config.py: c.Gradefit.{name} {problem}")
