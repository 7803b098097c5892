"""Keeping the receipts of versions 0.1.0 and 0.2.0 up to date, without rewriting them.

Those versions' digests are worked out once, and stored beside the digest that they stand for.
"""

from contextlib import suppress

from nbgrader.api import Gradebook
from sqlalchemy import Column, MetaData, String, Table, column, table
from sqlalchemy.exc import DBAPIError

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook import digests
from gradefit.gradebook.database import insert_rows, read_rows
from gradefit.notebooks.source import read_notebooks

_MIGRATED = Table(
    "gradefit_migrated_digests",
    MetaData(),
    Column("assignment", String(128), primary_key=True),
    Column("older", String(64), primary_key=True),
    Column("digest", String(64), nullable=False),
)
# The digests of 0.1.0 that each of its own stood for.
_KEPT_BY_0_2_0 = table("gradefit_older_digests", column("older"), column("digest"))
_OLD_LIMITS = {
    "cell_seconds": 10,
    "call_seconds": 5,
    "notebook_seconds": 180,
    "memory_mb": 1024,
    "processes": 64,
    "file_mb": 64,
    "output_mb": 16,
}


def older_digests(course: Course, gradebook: Gradebook, assignment: str, digest: str) -> set[str]:
    """The older versions' digests that stand for this one. The first call migrates the course."""
    db = gradebook.db
    rows = [row._asdict() for row in read_rows(db, _MIGRATED)]
    migrated = {row["assignment"] for row in rows}
    if assignment not in migrated:
        # All at once, since an edit to one assignment's data changes the others' old digests.
        new = []
        for name in set(course.assignments()) - migrated:
            with suppress(GradefitError, OSError):  # it is migrated once it can be read
                new += _rows_for(course, gradebook, name)
        rows += new
        try:
            _MIGRATED.create(db.connection(), checkfirst=True)
            insert_rows(db, _MIGRATED, new)
            db.commit()
        except DBAPIError:  # a read-only gradebook can still be exported
            db.rollback()
    return {row["older"] for row in rows if row["digest"] == digest}


def _rows_for(course: Course, gradebook: Gradebook, assignment: str) -> list[dict[str, str]]:
    notebooks = read_notebooks(course, assignment)
    limits = [float(course.config.Gradefit.get(name, n)) for name, n in _OLD_LIMITS.items()]
    private = {
        *digests.modules_used(course, assignment, notebooks),
        *digests.private_data(course.root),
    }
    files = digests.files_used(course, assignment, notebooks, private)
    with_prose = {
        name: [(c.cell_type, c.source, c.metadata.get("nbgrader")) for c in notebook.cells]
        for name, notebook in notebooks.items()
    }
    code = digests.code_and_points(course, notebooks)
    of_0_1_0 = digests.digest_of(limits, with_prose, files)
    of_0_2_0 = digests.digest_of(limits, code, digests.without_prose(files, code))
    older = {of_0_1_0, of_0_2_0}
    older.update(row.older for row in read_rows(gradebook.db, _KEPT_BY_0_2_0, digest=of_0_2_0))
    digest = digests.assignment_digest(course, assignment)
    return [{"assignment": assignment, "older": each, "digest": digest} for each in older]
