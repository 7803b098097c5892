"""What has been collected for one assignment, kept in attempts/.ledger/ASSIGNMENT.json."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically

FORMAT = 1


@dataclass
class Record:
    """One attempt, as it arrived."""

    number: int  # its folder's name in attempts/, once another attempt counts
    digest: str
    attachment: int = 0  # Canvas's id for its newest file, which grows with time
    clock: str = ""  # Blackboard's time, which has no zone
    time: str = ""  # what collect last wrote to its timestamp.txt
    time_is_given: bool = False  # by the instructor, so `clock` no longer decides it
    chosen: bool = False  # with --student
    notes: list[str] = field(default_factory=list)


@dataclass
class History:
    current: Record | None = None  # the one in submitted/
    earlier: list[Record] = field(default_factory=list)


@dataclass
class AttemptLog:
    path: Path
    students: dict[str, History] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)  # student ids by Person.tag
    moves: list[list[str]] = field(default_factory=list)  # renames that may be still to do

    @classmethod
    def load(cls, course: Course, assignment: str) -> "AttemptLog":
        path = attempts_folder(course) / ".ledger" / f"{assignment}.json"
        if not path.exists():
            return cls(path)
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] != FORMAT:
                raise GradefitError(f"{path} was written by a newer gradefit. Upgrade this one.")
            students = {
                student: History(
                    Record(**history["current"]) if history["current"] else None,
                    [Record(**record) for record in history["earlier"]],
                )
                for student, history in stored["students"].items()
            }
            return cls(path, students, dict(stored["ids"]), list(stored["moves"]))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise GradefitError(
                f"{path} is damaged. Restore it, or delete it and collect the newest download."
            ) from None

    def save(self) -> None:
        students = {student: asdict(history) for student, history in self.students.items()}
        stored = {"format": FORMAT, "students": students, "ids": self.ids, "moves": self.moves}
        text = json.dumps(stored, sort_keys=True)
        if not self.path.exists() or self.path.read_text() != text:
            write_atomically(self.path, text)


def attempts_folder(course: Course) -> Path:
    return course.root / "attempts"


def platform_notes(course: Course, assignment: str) -> dict[str, list[str]]:
    """By student id, what the instructor should know about the attempt that counts."""
    notes = {}
    for student, history in AttemptLog.load(course, assignment).students.items():
        if record := history.current:
            notes[student] = list(record.notes)
            if record.clock and not record.time:
                notes[student].append(
                    f"Blackboard's time, {record.clock}, does not count for lateness until you "
                    "set c.Gradefit.timezone and collect again."
                )
    return {student: found for student, found in notes.items() if found}
