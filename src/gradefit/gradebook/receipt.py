"""The receipt beside a student's graded notebooks: what was graded, and how it ended.

It is written last, so a submission counts as graded only when everything else is stored.
"""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.judge.graded import FORMAT

FILE_NAME = "gradefit.json"

ByCell = dict[str, dict[str, str]]  # by notebook, then by cell id


@dataclass
class Receipt:
    fingerprint: str = ""  # of the submission and the assignment; "" while grading is under way
    problem: str = ""
    try_again: bool = False
    repairs: list[str] = field(default_factory=list)
    scores: dict[str, dict[str, float | None]] = field(default_factory=dict)
    work: ByCell = field(default_factory=dict)  # see GradedNotebook.work
    look_again: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, course: Course, student: str, assignment: str) -> "Receipt":
        """An absent or damaged one means: not graded yet."""
        try:
            stored = json.loads((course.autograded(student, assignment) / FILE_NAME).read_bytes())
            if stored.pop("format") > FORMAT:
                raise GradefitError("This course was graded by a newer gradefit. Upgrade yours.")
            return cls(**stored)
        except (FileNotFoundError, ValueError, TypeError, KeyError, AttributeError):
            return cls()

    def write(self, course: Course, student: str, assignment: str) -> None:
        text = json.dumps({"format": FORMAT} | asdict(self))
        write_atomically(course.autograded(student, assignment) / FILE_NAME, text)


def fingerprint(folder: Path, assignment_digest: str) -> str:
    """By content, since copying a course changes every file's date."""
    digest = hashlib.sha256(assignment_digest.encode())
    for parent, folders, names in os.walk(folder):
        folders.sort()
        for path in (Path(parent, name) for name in sorted(names)):
            relative = path.relative_to(folder).as_posix()
            if relative == "timestamp.txt" or path.name == ".DS_Store":  # they change no mark
                continue
            digest.update(os.fsencode(relative) + b"\0")
            if path.is_file() and not path.is_symlink() and os.access(path, os.R_OK):
                with path.open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
