"""What has been collected for one assignment, kept in attempts/.ledger/ASSIGNMENT.json."""

from dataclasses import dataclass, field
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.gradebook import stored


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
class _Contents:
    students: dict[str, History]
    ids: dict[str, str]  # student ids by Person.tag
    moves: list[list[str]]  # renames that may be still to do


@dataclass
class AttemptLog(_Contents):
    """Each student's attempts, and the file that lists them."""

    path: Path

    @classmethod
    def load(cls, course: Course, assignment: str) -> "AttemptLog":
        path = attempts_folder(course) / ".ledger" / f"{assignment}.json"
        if not path.exists():
            return cls({}, {}, [], path)
        if_newer = f"{path} was written by a newer gradefit. Upgrade this one."
        try:
            contents = stored.decode(path.read_bytes(), _Contents, if_newer)
        except ValueError:
            raise GradefitError(
                f"{path} is damaged. Restore it, or delete it and collect the newest download."
            ) from None
        return cls(contents.students, contents.ids, contents.moves, path)

    def save(self) -> None:
        text = stored.encode(_Contents(self.students, self.ids, self.moves))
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
