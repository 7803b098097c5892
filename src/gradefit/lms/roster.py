"""A class list. Each platform's grade file is one, with grades beside the students."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform
from gradefit.lms.table import Row, Table, title_key

_IDS = ("username", "id", "studentid")
_DETAILS = {"firstname", "lastname", "name", "email", "emailaddress"}


@dataclass(frozen=True)
class GradeColumn:
    index: int
    out_of: float | None  # None if the file does not say
    decimal_comma: bool
    closed: dict[int, str]  # by line: why that cell must stay as it is, with a blank for {people}


class Roster:
    """A plain list of students, such as the CSV file that nbgrader imports."""

    platform = Platform.BY_HAND
    how_to_upload: str  # with a blank for {file}
    _NEEDED: tuple[str, ...]  # the titles of the `needed_columns`

    def __init__(self, table: Table) -> None:
        self.table = table
        self.students = [(row, person) for row in table.rows if (person := self._person(row))]
        # Someone may have two rows.
        self.people = list({person.tag: person for _, person in self.students}.values())
        if not self.students:
            raise GradefitError(f"{table.path} lists no students.")
        first_seen: dict[str, tuple[int, str]] = {}
        for row, person in self.students:
            line, name = first_seen.setdefault(person.key, (row.line, person.name))
            if name != person.name:
                problem = f"the id {person.key} is also that of {name}, on line {line}."
                raise table.error(row, problem)

    @classmethod
    def is_header(cls, cells: list[str]) -> bool:
        titles = set(map(title_key, cells))
        return not titles.isdisjoint(_IDS) and not titles.isdisjoint(_DETAILS)

    def _person(self, row: Row) -> Person | None:
        """The student on this row, if it is a student's."""
        table = self.table
        if not (key := table.id(row, *_IDS)):
            raise table.error(row, "this student has no id or username.")
        first, last = table.text(row, "First name"), table.text(row, "Last name")
        name = f"{last}, {first}" if first or last else table.text(row, "Name")
        email = table.text(row, "Email", "Email address")
        aliases = tuple(filter(None, [table.text(row, "Student ID")]))
        return Person(Platform.BY_HAND, key, key, name, email, aliases)

    def choose_columns(
        self, saved: Mapping[str, str | None], chosen: str | None
    ) -> dict[str, GradeColumn]:
        """The column of each assignment that has one. `saved` has each one's earlier heading."""
        raise GradefitError(
            f"{self.table.path} is neither a Canvas gradebook, a Moodle worksheet, nor a "
            "Brightspace or Blackboard grade file with a column of grades."
        )

    def needed_columns(self) -> list[int]:
        """Those that an upload has beside the grades."""
        return self.table.columns(*self._NEEDED)


def has_decimal_comma(rows: list[Row], *columns: int) -> bool:
    cells = (row.text(column) for row in rows for column in columns)
    return any(re.fullmatch(r"[\d. ]+,\d+", cell) for cell in cells)
