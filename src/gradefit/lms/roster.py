"""What gradefit needs of a grade file, whichever platform wrote it."""

import re
from dataclasses import dataclass

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform
from gradefit.lms.table import Row, Table, parse_number, title_key

_IDS = ("username", "id", "studentid")
_DETAILS = {"firstname", "lastname", "name", "email", "emailaddress"}


@dataclass(frozen=True)
class Roster:
    platform: Platform
    table: Table
    students: list[tuple[Row, Person]]

    @property
    def people(self) -> list[Person]:
        """Each person once, although someone may have two rows."""
        return list({person.tag: person for _, person in self.students}.values())


@dataclass(frozen=True)
class GradeColumn:
    index: int
    out_of: float | None  # None if the file does not say
    decimal_comma: bool
    closed: dict[int, str]  # by line: why that cell must stay as it is, with a blank for {people}
    allows_extra_credit: bool


def points_column(
    table: Table, index: int, maximum: re.Pattern[str], closed: dict[int, str]
) -> GradeColumn:
    """A column whose heading gives its maximum, on a platform that reads only commas."""
    heading = table.header[index]
    found = maximum.search(heading)
    out_of = parse_number(found[1]) if found else None
    if found and out_of is None:
        raise GradefitError(f"The maximum in {heading!r} in {table.path} is unclear.")
    # Beside semicolons, decimal commas are a spreadsheet's and not the site's.
    decimal_comma = table.delimiter != ";" and has_decimal_comma(table.rows, index)
    return GradeColumn(index, out_of, decimal_comma, closed, allows_extra_credit=True)


def has_decimal_comma(rows: list[Row], *columns: int) -> bool:
    cells = (row.text(column) for row in rows for column in columns)
    return any(re.fullmatch(r"[\d. ]+,\d+", cell) for cell in cells)


def whole_id(table: Table, row: Row, column: int | None) -> str:
    """The id in a cell, unless a spreadsheet has rounded it away."""
    text = row.text(column)
    if re.fullmatch(r"\d[.,]?\d*E\+\d+", text, re.IGNORECASE):
        raise table.error(row, f"a spreadsheet rounded the id to {text}. Download the file again.")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)  # as a cell formatted with decimals has it


def is_class_list(cells: list[str]) -> bool:
    titles = set(map(title_key, cells))
    return not titles.isdisjoint(_IDS) and not titles.isdisjoint(_DETAILS)


def read_class_list(table: Table) -> Roster:
    """A plain list of students: Blackboard's gradebook, or the CSV that nbgrader imports."""
    user, number = table.column(*_IDS), table.column("Student ID")
    first, last, name = map(table.column, ("First name", "Last name", "Name"))
    email = table.column("Email", "Email address")
    students = []
    for row in table.rows:
        if not (key := whole_id(table, row, user)):
            raise table.error(row, "this student has no id or username.")
        in_parts = row.text(first) or row.text(last)
        full_name = f"{row.text(last)}, {row.text(first)}" if in_parts else row.text(name)
        aliases = tuple(filter(None, [row.text(number)]))
        person = Person(Platform.BY_HAND, key, key, full_name, row.text(email), aliases)
        students.append((row, person))
    return Roster(Platform.BY_HAND, table, students)
