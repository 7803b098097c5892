"""Noticing, from the files' sizes and times alone, that a build would change nothing."""

import hashlib
import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import gradefit
from gradefit.course import GRADEBOOK_FILE, Course, default_db_url
from gradefit.files import stamps, write_atomically
from gradefit.names import COURSE_PACKAGES

_STUDENTS_STEPS = ("submitted", "autograded", "feedback")


class LastBuild:
    """The state in which the course's last whole build left it. The caller holds the lock."""

    def __init__(self, course: Course, request: object) -> None:
        """`request` is all that the command was asked, which must be the same as last time."""
        root, self._file = course.root, course.workspace / "last-build"
        self._made = [course.step("release"), course.handouts, root / GRADEBOOK_FILE]
        students = [*map(course.step, _STUDENTS_STEPS), course.attempts]
        # Links to folders are not followed, so each folder that may be one is named.
        linked = [*map(course.source, course.assignments()), *map(root.joinpath, COURSE_PACKAGES)]
        read = [root, course.step("source"), *linked, Path(gradefit.__file__).parent]
        files = _files_in(read, left_out={*self._made, *students, *root.glob(".*")})
        libraries = [folder for folder in sys.path if "-packages" in folder]
        # Taken before the build, so that an edit made during it counts as a change.
        self._before = (request, repr(course.config), sorted(stamps([*files, *libraries]).items()))
        self._is_usable = course.db_url == default_db_url(root)

    @property
    def is_current(self) -> bool:
        with suppress(OSError):
            return self._is_usable and self._file.read_text("ascii") == self._digest()
        return False

    def record(self) -> None:
        write_atomically(self._file, self._digest())

    def _digest(self) -> str:
        made = sorted(stamps([*self._made, *_files_in(self._made)]).items())
        return hashlib.sha256(repr((self._before, made)).encode()).hexdigest()


def _files_in(folders: Iterable[Path], left_out: Collection[Path] = ()) -> Iterator[Path]:
    for top in folders:
        for folder, inner, names in os.walk(top):
            inner[:] = [n for n in inner if n != "__pycache__" and Path(folder, n) not in left_out]
            yield from (path for name in names if (path := Path(folder, name)) not in left_out)
