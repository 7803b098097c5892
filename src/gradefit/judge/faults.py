"""The log of the grader's own faults. Tracebacks quote tests, so it is for the instructor only."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path


@dataclass(frozen=True)
class FaultLog:
    """A file that is made at the first fault."""

    path: Path
    name: str  # as messages give it

    def add(self, heading: str, details: str) -> None:
        entry = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} {heading}\n{details}\n"
        with suppress(OSError):  # on a full disk, the fault itself is still reported
            self.path.parent.mkdir(exist_ok=True)
            with open(self.path, "ab", buffering=0, opener=partial(os.open, mode=0o600)) as file:
                file.write(entry.encode(errors="replace"))
