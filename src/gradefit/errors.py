"""The failures that gradefit reports to people, and the log that holds their tracebacks."""

import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path


class GradefitError(Exception):
    """A command cannot do its work. The message is one line: the cause, and what to do."""


class NotBuilt(GradefitError):
    """An assignment is not fit to release."""

    def __init__(
        self, assignment: str, problem: str, advice: str = "", details: Sequence[str] = ()
    ) -> None:
        first = f"{assignment} was not built: {problem}. Any old release stands. {advice}".strip()
        super().__init__("\n  ".join([first, *(each.replace("\n", "\n    ") for each in details)]))


class NeedsAttention(Exception):
    """One submission cannot be marked as it stands. The message names the cause."""


class GraderFault(NeedsAttention):
    """The tests or the machine failed, not the submission, so it is tried again."""


class Denied(Exception):
    """The service turns a request down, and changes nothing. The reason is for its sender."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status  # HTTP's


def describe(error: BaseException) -> str:
    """What to print about a failure. Only one that nobody foresaw gets a traceback."""
    if isinstance(error, GradefitError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename or 'Stopped'}: {error.strerror or error}."
    return "".join(traceback.format_exception(error)).rstrip()


class Refusals:
    """The assignments that a command had to leave out, so that one stops no other.

    Leaving its `with` block raises one GradefitError for them all.
    """

    def __init__(self, assignments: list[str]) -> None:
        self._assignments = assignments
        self.causes: dict[str, str] = {}

    def __contains__(self, assignment: str) -> bool:
        return assignment in self.causes

    @contextmanager
    def apart(self, assignment: str, *caught: type[Exception]) -> Iterator[None]:
        """Note a failure in this block, by default of any kind, and go on after it."""
        try:
            yield
        except caught or Exception as error:  # noqa: B030
            if assignment not in self._assignments:
                raise
            self.causes[assignment] = describe(error)

    def __enter__(self) -> "Refusals":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if not self.causes or not isinstance(error, Exception | None):
            return
        by_cause: dict[str, list[str]] = {}
        for assignment, cause in sorted(self.causes.items()):
            by_cause.setdefault(cause, []).append(assignment)
        lines = [
            f"Left out {', '.join(names)}. {cause}" if len(self._assignments) > 1 else cause
            for cause, names in by_cause.items()
        ]
        raise GradefitError("\n".join([*lines, describe(error)] if error else lines))


STOP_AT_ONCE = Refusals([])  # for a caller that can leave out no assignment


@dataclass(frozen=True)
class FaultLog:
    """A file that is made at the first fault. Tracebacks quote tests, so it is the instructor's."""

    path: Path
    name: str  # as messages give it

    def add(self, heading: str, details: str) -> None:
        entry = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} {heading}\n{details}\n"
        with suppress(OSError):  # on a full disk, the fault itself is still reported
            self.path.parent.mkdir(exist_ok=True)
            with open(self.path, "ab", buffering=0, opener=partial(os.open, mode=0o600)) as file:
                file.write(entry.encode(errors="replace"))
