"""Canvas's gradebook, as Grades > Export writes it."""

import re
from collections.abc import Sequence

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform, name_key, tidy
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma, whole_id
from gradefit.lms.table import Row, Table, title_key
from gradefit.lms.titles import Heading, headings_like

_ASSIGNMENT = re.compile(r"(?P<title>.*?) ?[(（](?P<id>\d+)[)）]")
_CLOSED = {
    "EX": "Left alone, excused: {people}",
    "N/A": "Left alone, not assigned, or hidden for anonymous grading: {people}",
}
_ABOUT_STUDENTS = {"student", "lastname", "firstname", "id", "section", "rootaccount"}
_OTHER_IDS = {"sisuserid", "sisloginid", "integrationid"}
UPLOAD = (
    "In Canvas, open Grades > Import and upload {file}. Read the changes that it lists, then save."
)


def is_header(cells: list[str]) -> bool:
    titles = set(map(title_key, cells))
    return {"student", "id"} <= titles or {"lastname", "firstname", "id", "section"} <= titles


def is_damaged_header(cells: list[str]) -> bool:
    """Whether these are Canvas's headings, if perhaps not all that it needs."""
    titles = set(map(title_key, cells))
    has_grades = bool(headings_like(_ASSIGNMENT, cells))
    return not titles.isdisjoint(_OTHER_IDS) or (has_grades and bool(titles & _ABOUT_STUDENTS))


def refuse_damaged(table: Table) -> Roster:
    raise GradefitError(
        f"{table.path} looks like a Canvas gradebook, but lacks its column "
        f"{'Student' if table.column('Student') is None else 'ID'}. "
        "Download it again from Grades > Export, and keep its first columns."
    )


def read(table: Table) -> Roster:
    names = [table.column(title) for title in ("Student", "LastName", "FirstName")]
    user, login, number = map(table.column, ("ID", "SIS Login ID", "SIS User ID"))
    students = []
    for row in table.rows:
        name = ", ".join(filter(None, map(row.text, names)))
        key = whole_id(table, row, user)
        aliases = tuple(filter(None, (row.text(login), row.text(number))))
        if _is_points_row(row) or not (name or key or aliases):  # the second holds posting policies
            continue
        if name_key(name) == "student test" and not row.text(number):  # Canvas's Student View
            continue
        if not (key.isdecimal() if key else aliases):
            problem = f"{name!r} has {key!r} for a Canvas ID. Correct that, or remove the row."
            raise table.error(row, problem)
        key = key or aliases[0]
        email = row.text(login) if "@" in row.text(login) else ""
        students.append((row, Person(Platform.CANVAS, key, key, name, email, aliases)))
    return Roster(Platform.CANVAS, table, students)


def headings(header: Sequence[str]) -> list[Heading]:
    found = {heading.index: heading for heading in headings_like(_ASSIGNMENT, header)}
    return [
        found.get(index) or Heading(index, tidy(cell), is_by_hand=True)
        for index, cell in enumerate(header)
        if title_key(cell) not in {"", *_ABOUT_STUDENTS, *_OTHER_IDS}
    ]


def needed_columns(table: Table) -> list[int]:
    return table.columns(*_ABOUT_STUDENTS, *_OTHER_IDS)


def grade_column(table: Table, index: int) -> GradeColumn:
    points_row = next(filter(_is_points_row, table.rows), None)
    cells = {row.line: row.text(index).upper() for row in table.rows}
    return GradeColumn(
        index,
        out_of=table.number(points_row, index) if points_row else None,
        decimal_comma=has_decimal_comma(table.rows, index),
        closed={line: _CLOSED[cell] for line, cell in cells.items() if cell in _CLOSED},
        allows_extra_credit=True,
    )


def _is_points_row(row: Row) -> bool:
    return any(title_key(cell) == "pointspossible" for cell in row.cells)
