"""What has been collected for one assignment, kept in attempts/.ledger/ASSIGNMENT.json.

So that one hand-in need not rewrite the whole class's log, a student's part may be kept apart, in
attempts/.ledger/ASSIGNMENT.parts/STUDENT.json. It then prevails, until `collect` takes it back in.
"""

import shlex
from dataclasses import dataclass, field, replace
from pathlib import Path

from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook import stored
from gradefit.gradebook.result import Result, Status


@dataclass
class Attempt:
    """One attempt, as it arrived."""

    number: int  # its folder's name in attempts/, once another attempt counts
    digest: str
    attachment: int = 0  # Canvas's id for its newest file, which grows with time
    clock: str = ""  # the platform's time, which has no zone
    time: str = ""  # what collect last wrote to its timestamp.txt
    time_is_given: bool = False  # by the instructor, so `clock` no longer decides it
    chosen: bool = False  # with --student
    notes: list[str] = field(default_factory=list)  # the platform's, if it says that this is late
    remarks: list[str] = field(default_factory=list)  # the platform's, on anything else
    folder: str = ""  # Brightspace's name for it, under which its feedback goes back
    packed: str = ""  # its newest file's date in the download that brought it
    preferred_at: str = ""  # when the student went back to it, written as `time` is


@dataclass
class History:
    current: Attempt | None = None  # the one in submitted/
    earlier: list[Attempt] = field(default_factory=list)


@dataclass
class AttemptLog:
    """Each student's attempts."""

    students: dict[str, History]
    ids: dict[str, str]  # student ids by Person.tag
    moves: list[list[str]]  # renames that may be still to do
    # By platform, the heading of the column that was chosen for its grades.
    columns: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, course: Course, assignment: str) -> "AttemptLog":
        log = _read(log_path(course, assignment))
        for part in map(_read, _parts_folder(course, assignment).glob("[!.]*.json")):
            log.students |= part.students
            log.moves += part.moves
        return log

    @classmethod
    def load_part(cls, course: Course, assignment: str, student: str) -> "AttemptLog":
        """One student's attempts alone."""
        if (path := log_path(course, assignment, student)).exists():
            return _read(path)
        history = _read(log_path(course, assignment)).students.get(student, History())
        return cls({student: history}, {}, [])

    def save(self, course: Course, assignment: str, part: str = "") -> None:
        """Save the whole log, or else the part that was loaded for this student."""
        path, text = log_path(course, assignment, part), stored.encode(self)
        if not path.exists() or path.read_text() != text:
            write_atomically(path, text)
        if not part:
            for taken_in in list(_parts_folder(course, assignment).glob("*.json")):
                taken_in.unlink()


def _read(path: Path) -> AttemptLog:
    return stored.read(path, AttemptLog, "collect the newest download") or AttemptLog({}, {}, [])


def log_path(course: Course, assignment: str, part: str = "") -> Path:
    if part:
        return _parts_folder(course, assignment) / f"{part}.json"
    return ledger_folder(course) / f"{assignment}.json"


def _parts_folder(course: Course, assignment: str) -> Path:
    return ledger_folder(course) / f"{assignment}.parts"


def ledger_folder(course: Course) -> Path:
    """Holds the records of what came from the platform, and of what went back."""
    return course.attempts / ".ledger"


def platform_notes(course: Course, log: AttemptLog) -> dict[str, list[str]]:
    """By student id, what the instructor should know about the attempt that counts."""
    notes = {}
    # Moodle says who is late, so its times matter only for a penalty.
    told = {student for tag, student in log.ids.items() if tag.startswith("Moodle:")}
    has_policy = course.settings.late.late_percent_per_day > 0
    for student, history in log.students.items():
        if record := history.current:
            notes[student] = [*record.notes, *record.remarks]
            if record.clock and not record.time and (has_policy or student not in told):
                notes[student].append(
                    f"The platform's time, {record.clock}, does not count for lateness until you "
                    "set c.Gradefit.timezone and collect again."
                )
    return {student: found for student, found in notes.items() if found}


def flag_untimed(course: Course, log: AttemptLog, results: list[Result]) -> list[Result]:
    """The results, in which work that the platform calls late needs attention if it has no time."""
    untimed = untimed_attempts(course, log, results)
    return [
        replace(result, status=Status.NEEDS_ATTENTION, problem=_why_untimed(course, result, record))
        if (record := untimed.get(result.student.id)) and record.notes
        else result
        for result in results
    ]


def untimed_attempts(course: Course, log: AttemptLog, results: list[Result]) -> dict[str, Attempt]:
    """By student, the marked attempts that a late policy cannot be applied to."""
    if not course.settings.late.late_percent_per_day:
        return {}
    untimed = (r for r in results if r.has_marks and r.submitted_at is None)
    found = ((r.student.id, log.students.get(r.sender or r.student.id)) for r in untimed)
    return {student: past.current for student, past in found if past and past.current}


def _why_untimed(course: Course, result: Result, record: Attempt) -> str:
    if record.clock:
        return "It is late, but its time has no zone. Set c.Gradefit.timezone, then collect again."
    student, assignment = result.sender or result.student.id, result.assignment
    folder = course.submitted(student, assignment)
    command = ["gradefit", "collect", assignment, str(folder), "--student", student]
    return (
        "It is late, but has no time to work out the penalty from. "
        f"Give one with `{shlex.join(command)} --submitted-at TIME`."
    )
