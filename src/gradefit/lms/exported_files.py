"""Writing exported files, and never over a person's work.

A file is replaced only if it is, byte for byte, one that was exported from this course. So the
record has a digest of every export. Which marks the latest ones held is in `status/sent.py`.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically


def write_exported(course: Course, files: Mapping[Path, bytes]) -> None:
    """Write all of the files, or none if one would replace a person's work."""
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            refuse_to_replace(course, path)
    digests = _exported(course).union(map(_digest, files.values()))
    write_atomically(_record(course), "\n".join(sorted(digests)))
    for path, content in files.items():
        write_atomically(path.resolve(), content)


def refuse_to_replace(course: Course, path: Path) -> None:
    content = path.read_bytes() if path.exists() else b""
    if content and _digest(content) not in _exported(course):
        raise GradefitError(
            f"{path} may hold someone's work: it was changed after it was exported, or is not on "
            "record as an export. Give another name, or move that file away."
        )


def _exported(course: Course) -> set[str]:
    record = _record(course)
    return set(record.read_text().split()) if record.exists() else set()


def _record(course: Course) -> Path:
    return course.workspace / "exported-files.txt"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
