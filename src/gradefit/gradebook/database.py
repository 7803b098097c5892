"""Opening nbgrader's gradebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nbgrader.api import Base, Gradebook
from sqlalchemy import URL, create_engine, make_url
from sqlalchemy.exc import DatabaseError

from gradefit.course import GRADEBOOK_FILE, Course, default_db_url
from gradefit.errors import GradefitError


@contextmanager
def open_gradebook(course: Course) -> Iterator[Gradebook]:
    """The gradebook, made if there is none. The caller holds the course's lock."""
    url = make_url(course.db_url)
    if course.db_url == default_db_url(course.root):
        url = URL.create("sqlite", database=GRADEBOOK_FILE)
    try:
        if url.get_backend_name() == "sqlite" and url.database and "uri" not in url.query:
            path = course.root / url.database
            url = url.set(database=str(path)).update_query_dict({"timeout": "60"})
            if not path.exists() or path.stat().st_size == 0:
                _create(path)
        # Not as text, in which a folder's ? or % would have a meaning.
        with Gradebook(url, course.course_id) as gradebook:
            yield gradebook
    except DatabaseError as error:
        raise GradefitError(f"The gradebook cannot be read or written: {error.orig}.") from error


def _create(path: Path) -> None:
    """Make a gradebook. nbgrader needs `alembic` on the PATH, and leaves half of one if killed."""
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory
    from nbgrader.dbutil import ALEMBIC_DIR

    partial = path.with_name(f"{path.name}.partial")
    for leftover in (partial, Path(f"{partial}-journal"), Path(f"{path}-journal")):
        leftover.unlink(missing_ok=True)
    engine = create_engine(URL.create("sqlite", database=str(partial)))
    with engine.begin() as connection:
        Base.metadata.create_all(connection)
        MigrationContext.configure(connection).stamp(ScriptDirectory(ALEMBIC_DIR), "head")
    engine.dispose()
    partial.replace(path)
