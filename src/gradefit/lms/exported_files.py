"""Writing files for the instructor: in a fit place, and never over a person's work.

An export is replaced only if it is, byte for byte, one that was exported from this course. So the
record has a digest of every export. Which marks the latest ones held is in `status/sent.py`.
"""

import csv
import hashlib
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.lms.grade_files import read_sheet
from gradefit.lms.person import Platform


def check_place(course: Course, path: Path, option: str, suffix: str) -> None:
    """Refuse another kind of file, or one among the students' files or the course's own."""
    if path.resolve().suffix.lower() != suffix or path.is_dir():
        raise GradefitError(f"{option} takes a file that ends in {suffix}, not {path}.")
    course.check_output(path)


def check_zip_target(course: Course, path: Path) -> None:
    check_place(course, path, "--zip", ".zip")
    _refuse_to_replace(course, path)


def check_target(course: Course, path: Path, into: Path | None = None) -> None:
    """Refuse a path that is no place for a CSV file of grades."""
    check_place(course, path, "--to", ".csv")
    target = path.resolve()
    if into and into.exists() and target.exists() and target.samefile(into):
        raise GradefitError(f"--into never changes {into}. Give --to another name for the copy.")
    if not into and _is_from_a_platform(target):
        raise GradefitError(
            f"{path} is a platform's grade file. To fill it in, use --into {path} --to upload.csv."
        )


def _is_from_a_platform(path: Path) -> bool:
    try:
        return read_sheet(path).platform is not Platform.BY_HAND
    except GradefitError:
        return False


def write_rows(rows: Iterable[Sequence[str]], path: Path) -> None:
    """Write a file for a person to fill in. No export will replace it."""
    write_atomically(path, csv_bytes(rows))


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte-order mark, Excel reads the names in the local code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text(text: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_exported(course: Course, files: Mapping[Path, bytes]) -> None:
    """Write all of the files, or none if one would replace a person's work."""
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            _refuse_to_replace(course, path)
    digests = _exported(course).union(map(_digest, files.values()))
    write_atomically(_record(course), "\n".join(sorted(digests)))
    for path, content in files.items():
        write_atomically(path.resolve(), content)


def _refuse_to_replace(course: Course, path: Path) -> None:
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
