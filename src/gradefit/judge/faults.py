"""The log of the grader's own faults. Tracebacks quote tests, so it is for the instructor only."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a caller of `grade_submission` need not wait for it
    from gradefit.course import Course


@dataclass(frozen=True)
class FaultLog:
    """A file that is made at the first fault."""

    path: Path
    name: str  # as messages give it

    @classmethod
    def of(cls, course: "Course") -> "FaultLog":
        name = ".gradefit/faults.log"
        return cls(course.root / name, name)

    @classmethod
    def temporary(cls) -> "FaultLog":
        path = Path(tempfile.gettempdir(), f"gradefit-faults-{secrets.token_hex(8)}.log")
        return cls(path, str(path))

    def add(self, heading: str, details: str) -> None:
        entry = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} {heading}\n{details}\n"
        with suppress(OSError):  # on a full disk, the fault itself is still reported
            self.path.parent.mkdir(exist_ok=True)
            with open(self.path, "ab", buffering=0, opener=_owner_only) as file:
                file.write(entry.encode(errors="replace"))


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
