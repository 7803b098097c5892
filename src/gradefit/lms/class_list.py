"""A plain list of students: Blackboard's gradebook, or the CSV that nbgrader imports."""

from gradefit.lms.person import Person, Platform
from gradefit.lms.roster import Roster, whole_id
from gradefit.lms.table import Table, title_key

_IDS = ("username", "id", "studentid")
_DETAILS = {"firstname", "lastname", "name", "email", "emailaddress"}


def is_header(cells: list[str]) -> bool:
    titles = set(map(title_key, cells))
    return not titles.isdisjoint(_IDS) and not titles.isdisjoint(_DETAILS)


def read(table: Table) -> Roster:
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
