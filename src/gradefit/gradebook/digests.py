"""The digests of an assignment under which a receipt is up to date.

Version 0.1.0's digest took in prose too. The gradebook notes which of today's digests each of
those stood for, so that its receipts outlast an edit of prose without being rewritten.
"""

from nbgrader import api
from sqlalchemy import Column, MetaData, String, Table, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from gradefit.course import Course
from gradefit.release.source import assignment_digest, digest_with_prose

_TABLE = Table(
    "gradefit_older_digests",
    MetaData(),
    Column("older", String(64), primary_key=True),
    Column("digest", String(64), primary_key=True),
)


class Digests:
    """An assignment's digest, and the older ones that stand for the same code and tests."""

    def __init__(self, course: Course, gradebook: api.Gradebook, assignment: str) -> None:
        self._db = gradebook.db
        self.current = assignment_digest(course, assignment)
        self.with_prose = digest_with_prose(course, assignment)
        has_table = inspect(self._db.connection()).has_table(_TABLE.name)
        query = select(_TABLE.c.older).where(_TABLE.c.digest == self.current)
        self._noted: set[str] = set(self._db.scalars(query)) if has_table else set()
        self.accepted = {self.current, self.with_prose, *self._noted}

    def remember(self) -> None:
        """Note today's older digest, for when the prose has changed."""
        if self.with_prose in {self.current, *self._noted}:
            return
        self._noted.add(self.with_prose)
        try:
            _TABLE.create(self._db.connection(), checkfirst=True)
            self._db.execute(insert(_TABLE), {"older": self.with_prose, "digest": self.current})
            self._db.commit()
        except DBAPIError:  # a read-only gradebook can still be exported
            self._db.rollback()
