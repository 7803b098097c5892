"""Writing what students get: an assignment's folder in release/, and its handouts.

The handouts are the release as one zip, and as notebooks that carry their own files. They are made
from the release alone, so they hold nothing that the check for leaks has not read.
"""

import shutil
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.files import read_files_in, write_atomically, write_files, zipped
from gradefit.notebooks.files_cell import carrying

MOST_CARRIED_MB = 10  # zipped; editors labour under a larger cell


def write_release(course: Course, assignment: str, files: dict[str, bytes]) -> bool:
    """Replace the release folder in one step. Returns whether anything in it changed."""
    folder = course.release(assignment)
    if files == read_files_in(folder):
        return False
    fresh, old = course.workspace / "new-release", course.workspace / "old-release"
    for leftover in (fresh, old):
        shutil.rmtree(leftover, ignore_errors=True)
    write_files(fresh, files)
    folder.parent.mkdir(parents=True, exist_ok=True)
    if folder.exists():
        shutil.move(folder, old)
    shutil.move(fresh, folder)
    shutil.rmtree(old, ignore_errors=True)
    return True


def write_handouts(course: Course, assignment: str) -> None:
    """Bring the assignment's handouts into line with its folder in release/."""
    files = read_files_in(course.release(assignment))
    whole = course.handouts / f"{assignment}.zip"
    notebooks = _notebooks(files)
    wanted = {whole: zipped(files)}
    beside = {name: content for name, content in files.items() if name not in notebooks}
    if len(cargo := zipped(beside)) <= MOST_CARRIED_MB * 10**6:
        for name in notebooks:
            is_shared = _owners(course, name) - {assignment}
            place = course.handouts / (assignment if is_shared else "") / name
            wanted[place] = carrying(files[name], cargo) if beside else files[name]
    else:
        terminal.warn(
            f"{assignment}: its files are over {MOST_CARRIED_MB} MB, too large for a notebook to "
            f"carry. Hand out {whole.name}."
        )
    for name in {*notebooks, *_notebooks_in(whole)}:
        earlier = {course.handouts / assignment / name}
        if (owners := _owners(course, name)) <= {assignment} or len(owners) > 1:
            earlier.add(course.handouts / name)
        for path in earlier - wanted.keys():
            path.unlink(missing_ok=True)
    for path, content in wanted.items():
        if not path.is_file() or path.read_bytes() != content:
            write_atomically(path, content)


def _notebooks(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.endswith(".ipynb") and "/" not in name]


def _notebooks_in(archive: Path) -> list[str]:
    with suppress(FileNotFoundError, zipfile.BadZipFile), zipfile.ZipFile(archive) as opened:
        return _notebooks(opened.namelist())
    return []


def _owners(course: Course, notebook: str) -> set[str]:
    """The assignments that have a notebook of this name."""
    return {name for name in course.assignments() if (course.source(name) / notebook).is_file()}
