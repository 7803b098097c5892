"""What students sent to the hand-in service, as sent, in attempts/STUDENT/ASSIGNMENT/received/.

Saving takes no lock, so no command can hold it up. An upload's record stays in
attempts/.waiting/ASSIGNMENT/ until the work has been placed in submitted/, and then joins its file.
"""

import os
import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from gradefit.course import Course
from gradefit.files import flush
from gradefit.gradebook import stored


@dataclass(frozen=True)
class HandIn:
    """One upload, or the choice to go back to one. Times are in UTC, without a zone."""

    id: str
    sender: str
    arrived: datetime
    filename: str
    size: int
    sha256: str  # of the upload
    digest: str  # of its files, as they are placed
    chosen_at: datetime | None = None  # a choice is a copy of the upload's record, with this
    score: float | None = None  # on the tests, when it was last graded

    @property
    def since(self) -> datetime:
        """When it was meant to start counting."""
        return self.chosen_at or self.arrived


class HandIns:
    """One assignment's hand-ins."""

    def __init__(self, course: Course, assignment: str) -> None:
        self._root, self._attempts = course.root, course.attempts
        self._assignment = assignment
        self._waiting = self._attempts / ".waiting" / assignment

    def file(self, hand_in: HandIn) -> Path:
        return self._folder(hand_in.sender) / hand_in.sha256

    def add(self, hand_in: HandIn, content: bytes | None = None) -> None:
        """Save a new upload with its content, or a choice. It is on the disk when this returns."""
        if content is not None:
            self._write(self.file(hand_in), content)
        self._write(self._waiting / _name(hand_in), stored.encode(hand_in).encode())

    def waiting_senders(self) -> set[str]:
        return {_sender(path) for path in _records(self._waiting)}

    def waiting(self, senders: Collection[str]) -> list[HandIn]:
        """Those that have yet to be placed, the oldest first."""
        return _read([path for path in _records(self._waiting) if _sender(path) in senders])

    def sent_by(self, senders: Collection[str]) -> list[HandIn]:
        """All their uploads and choices, the oldest first."""
        waiting = self.waiting(senders)  # read first, so that one that moves meanwhile is seen
        found = {_name(hand_in): hand_in for hand_in in (*waiting, *self._read_placed(senders))}
        return sorted(found.values(), key=lambda hand_in: hand_in.since)

    def note_placed(self, hand_in: HandIn) -> None:
        """The caller holds the course's lock."""
        (self._waiting / _name(hand_in)).replace(self._placed(hand_in))

    def note_score(self, senders: Collection[str], digest: str, score: float) -> None:
        """Keep a score with each placed upload of these files. The caller holds the lock."""
        for each in self._read_placed(senders):
            if each.digest == digest and each.score != score:
                self._write(self._placed(each), stored.encode(replace(each, score=score)).encode())

    def _read_placed(self, senders: Collection[str]) -> list[HandIn]:
        return _read([path for sender in senders for path in _records(self._folder(sender))])

    def _folder(self, sender: str) -> Path:
        return self._attempts / sender / self._assignment / "received"

    def _placed(self, hand_in: HandIn) -> Path:
        return self._folder(hand_in.sender) / _name(hand_in)

    def _write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{secrets.token_hex(8)}.partial")
        try:
            partial.write_bytes(content)
            flush(partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        flush(*(folder for folder in path.parents if folder.is_relative_to(self._root)))


def _name(hand_in: HandIn) -> str:
    return f"{hand_in.since:%Y%m%dT%H%M%S%f}-{hand_in.id}.{hand_in.sender}.json"


def _sender(record: Path) -> str:
    return record.stem.partition(".")[2]


def _records(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in os.listdir(folder) if name.endswith(".json")]  # noqa: PTH208
    except FileNotFoundError:
        return []


def _read(records: list[Path]) -> list[HandIn]:
    redo = "have the student hand in again"
    found = (stored.read(path, HandIn, redo) for path in sorted(records))
    return list(filter(None, found))  # one may just have been placed
