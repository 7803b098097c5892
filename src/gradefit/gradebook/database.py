"""Opening nbgrader's gradebook, its tables, and the tables of records that gradefit adds."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from typing import Any, Generic, TypeVar

from nbgrader import api
from sqlalchemy import (
    URL,
    Column,
    MetaData,
    Row,
    String,
    Table,
    TableClause,
    Text,
    bindparam,
    create_engine,
    delete,
    insert,
    inspect,
    make_url,
    select,
    text,
    update,
)
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from gradefit.course import GRADEBOOK_FILE, Course, default_db_url
from gradefit.errors import GradefitError
from gradefit.gradebook import stored

GRADE, COMMENT, STUDENT = api.Grade.__table__, api.Comment.__table__, api.Student.__table__
NOTEBOOK, SUBMISSION = api.SubmittedNotebook.__table__, api.SubmittedAssignment.__table__

T = TypeVar("T")


@contextmanager
def open_gradebook(course: Course) -> Iterator[api.Gradebook]:
    """The gradebook, made if there is none. The caller holds the course's lock."""
    url, path = _location(course)
    try:
        if path:
            url = url.set(database=str(path)).update_query_dict({"timeout": "60"})
            if not path.exists() or path.stat().st_size == 0:
                _create(path)
        # Not as text, in which a folder's ? or % would have a meaning.
        with api.Gradebook(url, course.course_id) as gradebook:
            yield gradebook
    except DatabaseError as error:
        raise GradefitError(f"The gradebook cannot be read or written: {error.orig}.") from error


@contextmanager
def open_snapshot(course: Course) -> Iterator[api.Gradebook]:
    """A copy of the gradebook in memory, which needs no lock. A database server's is not copied."""
    _, path = _location(course)
    if path is None:
        with open_gradebook(course) as gradebook:
            yield gradebook
        return
    memory = f"file:{api.new_uuid()}?mode=memory&cache=shared"
    # The copy lasts as long as this connection.
    with closing(sqlite3.connect(memory, uri=True)) as copy:
        try:
            if path.exists() and path.stat().st_size:
                with closing(
                    sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=60, uri=True)
                ) as original:
                    original.backup(copy)
        except sqlite3.Error as error:
            raise GradefitError(
                f"The gradebook cannot be read: {error}. "
                "If a command was interrupted, run it again."
            ) from error
        # nbgrader needs `alembic` on the PATH if it finds no table at all.
        copy.execute("CREATE TABLE IF NOT EXISTS alembic_version (version_num VARCHAR(32))")
        url = URL.create("sqlite", database=memory, query={"uri": "true"})
        with api.Gradebook(url, course.course_id) as gradebook:
            yield gradebook


def _location(course: Course) -> tuple[URL, Path | None]:
    """The gradebook's URL, and its file if it is a plain SQLite one."""
    url = make_url(course.db_url)
    if course.db_url == default_db_url(course.root):
        url = URL.create("sqlite", database=GRADEBOOK_FILE)
    if url.get_backend_name() == "sqlite" and url.database and "uri" not in url.query:
        return url, course.root / url.database
    return url, None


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


@contextmanager
def exclusively(db: Session) -> Iterator[None]:
    """A transaction during which no other marker, and no `grade`, reads or writes."""
    try:
        if db.get_bind().dialect.name == "sqlite":
            db.execute(text("BEGIN EXCLUSIVE"))
        else:
            db.execute(select(api.Course.id).with_for_update())
        yield
        db.commit()
    finally:
        db.rollback()


def has_table(db: Session, table: TableClause) -> bool:
    return inspect(db.connection()).has_table(table.name)


def read_rows(db: Session, table: TableClause, *conditions: Any, **key: str) -> Sequence[Row[Any]]:
    """The rows that match. One of gradefit's tables is absent until it is first written."""
    query = select(table).where(*conditions).filter_by(**key)
    return db.execute(query).all() if has_table(db, table) else []


def replace_rows(
    db: Session, table: Table, rows: list[dict[str, Any]], *conditions: Any, **key: str
) -> None:
    """Put `rows`, each with the `key` added, in place of those that match. It does not commit."""
    table.create(db.connection(), checkfirst=True)
    db.execute(delete(table).where(*conditions).filter_by(**key))
    insert_rows(db, table, [row | key for row in rows])


def insert_rows(db: Session, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:  # an empty list would insert one row of defaults
        db.execute(insert(table), rows)


def add_missing(db: Session, table: Table, **values: Collection[str]) -> list[str]:
    """Give one of nbgrader's tables a row for each combination of values. Returns their ids."""
    columns = [table.c[name] for name in values]
    query = select(table.c.id, *columns).where(*(c.in_(values[c.name]) for c in columns))
    present = {tuple(found): key for key, *found in db.execute(query)}
    missing = [
        {"id": api.new_uuid()} | dict(zip(values, wanted, strict=True))
        for wanted in product(*values.values())
        if wanted not in present
    ]
    insert_rows(db, table, missing)
    return [*present.values(), *(row["id"] for row in missing)]


def update_rows(db: Session, table: Table, rows: list[dict[str, Any]]) -> None:
    """Each has the id of a row as its `key`, and that row's new values."""
    if rows:
        db.execute(update(table).where(table.c.id == bindparam("key")), rows)


def update_row(db: Session, table: Table, key: str, **values: object) -> None:
    update_rows(db, table, [{"key": key, **values}])


def student_table(name: str, value: Column[Any]) -> Table:
    """A table with one value for each student on each assignment."""
    assignment = Column("assignment_id", String(32), primary_key=True)
    student = Column("student_id", String(128), primary_key=True)
    return Table(name, MetaData(), assignment, student, value)


class Records(Generic[T]):
    """A table with one JSON record for each id in the column `key`."""

    def __init__(self, name: str, key: str, kind: type[T]) -> None:
        self._key, self._kind = Column(key, String(32), primary_key=True), kind
        self.table = Table(name, MetaData(), self._key, Column("record", Text, nullable=False))

    def read(self, db: Session, key: str) -> T:
        """The record under this id, or else an empty one."""
        return self.decode(self.read_stored(db, [key]).get(key))

    def write(self, db: Session, key: str, record: T) -> None:
        self.write_stored(db, {key: stored.encode(record)})

    def decode(self, text: str | None) -> T:
        return stored.decode(text, self._kind) if text else self._kind()

    def read_stored(self, db: Session, keys: Collection[str]) -> dict[str, str]:
        """By id, the JSON of those that have a record."""
        return {row[0]: row.record for row in read_rows(db, self.table, self._key.in_(keys))}

    def write_stored(self, db: Session, texts: Mapping[str, str | None]) -> None:
        """None removes a record."""
        rows = [{self._key.name: key, "record": text} for key, text in texts.items() if text]
        replace_rows(db, self.table, rows, self._key.in_(texts))
