"""What gradefit needs of a grade file, whichever platform wrote it."""

import re
from dataclasses import dataclass

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform
from gradefit.lms.table import Row, Table, parse_number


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
