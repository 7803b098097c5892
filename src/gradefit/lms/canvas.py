"""Canvas's gradebook, as Grades > Export writes it."""

import re

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform, name_key, tidy
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma, whole_id
from gradefit.lms.table import Row, Table, title_key

_ASSIGNMENT = re.compile(r"(?P<title>.*?) ?[(（](?P<id>\d+)[)）]")
_CLOSED = {
    "EX": "Left alone, excused: {people}",
    "N/A": "Left alone, not assigned, or hidden for anonymous grading: {people}",
}
_ABOUT_STUDENTS = {"student", "lastname", "firstname", "id", "sisuserid", "sisloginid", "section"}


def is_header(cells: list[str]) -> bool:
    titles = set(map(title_key, cells))
    return {"student", "id"} <= titles or {"lastname", "firstname", "id", "section"} <= titles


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


def grade_column(roster: Roster, assignment: str, chosen: str | None) -> GradeColumn | None:
    """The assignment's column, or None if no title resembles its name."""
    table = roster.table
    found = _columns_titled(table, chosen) if chosen else _columns_for(table, assignment)
    if len(found) > 1:
        titles = ", ".join(repr(table.header[index]) for index in found)
        raise GradefitError(
            f"{table.path} has several columns for {assignment}: {titles}. "
            f"Export {assignment} alone, and choose with --column."
        )
    if not found:
        return None
    [index] = found
    points_row = next(filter(_is_points_row, table.rows), None)
    cells = {row.line: row.text(index).upper() for row in table.rows}
    return GradeColumn(
        index,
        out_of=table.number(points_row, index) if points_row else None,
        decimal_comma=has_decimal_comma(table.rows, index),
        closed={line: _CLOSED[cell] for line, cell in cells.items() if cell in _CLOSED},
        allows_extra_credit=True,
    )


def assignment_headings(table: Table) -> list[str]:
    return [cell for cell in table.header if _ASSIGNMENT.fullmatch(tidy(cell))]


def _is_points_row(row: Row) -> bool:
    return any(cell.strip().casefold() == "points possible" for cell in row.cells)


def _columns_titled(table: Table, chosen: str) -> list[int]:
    """The columns that `chosen` names, by whole heading, title, or Canvas's id."""
    found = []
    for index, heading in enumerate(map(tidy, table.header)):
        parts = _ASSIGNMENT.fullmatch(heading)
        spellings = map(str.casefold, [heading, *(parts.groups() if parts else ())])
        if tidy(chosen).casefold() in spellings and title_key(heading) not in _ABOUT_STUDENTS:
            found.append(index)
    return found


def _columns_for(table: Table, assignment: str) -> list[int]:
    """The columns titled like the assignment or, failing that, whose title includes its name."""
    wanted = _words(assignment)
    titles = {}
    for index, heading in enumerate(map(tidy, table.header)):
        if parts := _ASSIGNMENT.fullmatch(heading):
            titles[index] = _words(parts["title"])
        elif _words(heading) == wanted:  # added by hand; a total's heading may include it too
            titles[index] = wanted
    same = [index for index, title in titles.items() if title == wanted]
    return same or [index for index, title in titles.items() if f" {wanted} " in f" {title} "]


def _words(title: str) -> str:
    """A title's plain words: "hw 1" for hw1, HW 01 and Homework #1, but not for HW 1.5."""
    words = re.findall(r"\d+(?:\.\d+|[^\W\d_]\b)?|[^\W\d_]+", title.casefold())
    return " ".join("hw" if word == "homework" else word.lstrip("0") or "0" for word in words)
