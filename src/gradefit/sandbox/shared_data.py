"""A course's private paths, and the folders of data that it lets student code read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlalchemy import make_url

import gradefit
from gradefit.course import CONFIG_FILE, STEPS, Course
from gradefit.files import cache_folder
from gradefit.names import COURSE_PACKAGES
from gradefit.settings import bad_setting

_NBGRADERS_EXCHANGE = "/usr/local/share/nbgrader/exchange"


def shared_folders(course: Course) -> list[Path]:
    """The folders of `shared_data`, with links resolved. Raises if one cannot be shared."""
    folders = [(course.root / each).resolve() for each in course.settings.shared_data]
    for folder in folders:
        if not folder.is_dir():
            raise bad_setting("shared_data", f"names {folder}, which is not a folder")
        if opened := next(_opened_by(folder, course), None):
            raise bad_setting(
                "shared_data",
                f"names {folder}, which would let students read {opened}. "
                "Put the data in a folder of its own, outside the course.",
            )
    return folders


def _opened_by(folder: Path, course: Course) -> Iterator[Path]:
    """The private places that sharing this folder would open."""
    engine = Path(gradefit.__file__).parent
    closed = [*private_paths(course), cache_folder(), engine, Path("/proc"), Path("/dev")]
    for place in (each.resolve() for each in closed):
        if place.is_relative_to(folder):
            yield place
        elif folder.is_relative_to(place):
            yield folder
    # A folder within one of these may be shared, but not the whole.
    for place in (Path.home(), Path(tempfile.gettempdir())):
        if place.resolve().is_relative_to(folder):
            yield place
    # Another course, such as last year's.
    yield from (above for above in folder.parents if (above / CONFIG_FILE).exists())
    yield from (config.parent for config in folder.rglob(CONFIG_FILE))


def private_paths(course: Course) -> Iterator[Path]:
    """The course's folder, and those of its parts that may lie elsewhere."""
    yield from (course.root, Path(course.config.Exchange.get("root", _NBGRADERS_EXCHANGE)))
    if database := make_url(course.db_url).database:
        yield course.root / database
    steps = [course.step(name) for name in STEPS]
    yield from steps
    # The course's code, or a student's folder, may be a link to somewhere else.
    yield from (course.root / name for name in (*COURSE_PACKAGES, "attempts", "reports"))
    for step in steps:
        yield from _links_in(step, depth=2)


def _links_in(folder: Path, depth: int) -> Iterator[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.is_symlink() and (entry.name.endswith(".ipynb") or entry.is_dir()):
                    yield Path(entry)
            if depth > 1:
                yield from _links_in(Path(entry), depth - 1)
