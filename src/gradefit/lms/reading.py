"""Telling which kind of grade file this is, and reading it."""

from pathlib import Path

from gradefit.errors import GradefitError
from gradefit.lms import blackboard, brightspace, canvas, class_list, moodle
from gradefit.lms.roster import Roster
from gradefit.lms.table import read_table

_KINDS = [
    (canvas.is_header, canvas.read),
    (brightspace.is_header, brightspace.read),
    (blackboard.is_header, blackboard.read),
    (moodle.is_header, moodle.read),
    (class_list.is_header, class_list.read),
    (canvas.is_damaged_header, canvas.refuse_damaged),
]


def read_sheet(path: Path) -> Roster:
    table = read_table(path, lambda cells: any(is_header(cells) for is_header, _ in _KINDS))
    if table is None:
        raise GradefitError(
            f"{path} lacks the columns of a Canvas gradebook (Student, ID), a Moodle worksheet "
            "(Identifier, Grade), a Brightspace or Blackboard grade file (Username) or a class "
            "list (Username or id, and a name), separated by commas, semicolons or tabs. "
            "Download it again."
        )
    roster = next(read(table) for is_header, read in _KINDS if is_header(table.header))
    if not roster.students:
        raise GradefitError(f"{path} lists no students.")
    first_seen: dict[str, tuple[int, str]] = {}
    for row, person in roster.students:
        line, name = first_seen.setdefault(person.key, (row.line, person.name))
        if name != person.name:
            raise table.error(row, f"the id {person.key} is also that of {name}, on line {line}.")
    return roster
