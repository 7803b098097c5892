"""Opening nbgrader's gradebook, its tables, and the tables of records that gradefit adds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from nbgrader import api
from sqlalchemy import (
    URL,
    Column,
    MetaData,
    String,
    Table,
    Text,
    create_engine,
    delete,
    insert,
    inspect,
    make_url,
    select,
    update,
)
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from gradefit.course import GRADEBOOK_FILE, Course, default_db_url
from gradefit.errors import GradefitError
from gradefit.gradebook import stored
from gradefit.gradebook.receipt import NEWER_FORMAT

GRADE, COMMENT, STUDENT = api.Grade.__table__, api.Comment.__table__, api.Student.__table__
NOTEBOOK, SUBMISSION = api.SubmittedNotebook.__table__, api.SubmittedAssignment.__table__

T = TypeVar("T")


@contextmanager
def open_gradebook(course: Course) -> Iterator[api.Gradebook]:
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
        with api.Gradebook(url, course.course_id) as gradebook:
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
        api.Base.metadata.create_all(connection)
        MigrationContext.configure(connection).stamp(ScriptDirectory(ALEMBIC_DIR), "head")
    engine.dispose()
    partial.replace(path)


def has_table(db: Session, table: Table) -> bool:
    return inspect(db.connection()).has_table(table.name)


def insert_rows(db: Session, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:  # an empty list would insert one row of defaults
        db.execute(insert(table), rows)


def update_row(db: Session, table: Table, key: str, **values: object) -> None:
    db.execute(update(table).filter_by(id=key).values(values))


def record_table(name: str, key: str) -> Table:
    """A table with one JSON record for each id in the column `key`."""
    record = Column("record", Text, nullable=False)
    return Table(name, MetaData(), Column(key, String(32), primary_key=True), record)


def read_record(db: Session, table: Table, key: str, kind: type[T]) -> T:
    """The record under this id, or else an empty one."""
    [column] = table.primary_key
    record = db.scalar(select(table.c.record).where(column == key))
    return stored.decode(record, kind, NEWER_FORMAT) if record else kind()


def write_record(db: Session, table: Table, key: str, record: object) -> None:
    [column] = table.primary_key
    db.execute(delete(table).where(column == key))
    db.execute(insert(table), {column.name: key, "record": stored.encode(record)})
