"""What gradefit needs of a grade file, whichever platform wrote it."""

import re
from dataclasses import dataclass

from gradefit.lms.person import Person, Platform
from gradefit.lms.table import Row, Table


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


def has_decimal_comma(rows: list[Row], *columns: int) -> bool:
    cells = (row.text(column) for row in rows for column in columns)
    return any(re.fullmatch(r"[\d. ]+,\d+", cell) for cell in cells)


def whole_id(table: Table, row: Row, column: int | None) -> str:
    """The id in a cell, unless a spreadsheet has rounded it away."""
    text = row.text(column)
    if re.fullmatch(r"\d[.,]?\d*E\+\d+", text, re.IGNORECASE):
        raise table.error(row, f"a spreadsheet rounded the id to {text}. Download the file again.")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)  # as a cell formatted with decimals has it
