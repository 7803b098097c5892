"""Brightspace's grade file, as Grades > Enter Grades > Export writes it."""

import re
from collections.abc import Sequence

from gradefit.lms.person import Person, Platform, student_id
from gradefit.lms.roster import GradeColumn, Roster, points_column, whole_id
from gradefit.lms.table import Table, title_key
from gradefit.lms.titles import Heading, headings_like

UPLOAD = (
    "In Brightspace, open Grades > Enter Grades > Import and upload {file}. "
    "Upload the feedback after that."
)
_ITEM = re.compile(r"(?P<title>.+?) Points Grade(?: ?<.*>)?", re.IGNORECASE)
_MAXIMUM = re.compile(r"Max ?Points: ?([\d.,]+)", re.IGNORECASE)
_IDS = ("Username", "OrgDefinedId")
_END = "End-of-Line Indicator"


def is_header(cells: list[str]) -> bool:
    titles = set(map(title_key, cells))
    is_ours = title_key(_END) in titles or bool(headings(cells))
    return "orgdefinedid" in titles or ("username" in titles and is_ours)


def read(table: Table) -> Roster:
    first, last, email, end = map(table.column, ("First Name", "Last Name", "Email", _END))
    columns = list(map(table.column, _IDS))
    students = []
    for row in table.rows:
        ids = [text for c in columns if (text := whole_id(table, row, c).removeprefix("#"))]
        if not ids:
            raise table.error(row, "this student has no Username or OrgDefinedId.")
        if end is not None and not row.text(end):
            raise table.error(row, f"{ids[0]!r} has no # under {_END}. Add one, or remove the row.")
        # Work that was collected without a class list lies under the student's name.
        folder = f"{row.text(first)} {row.text(last)}".strip()
        name = f"{row.text(last)}, {row.text(first)}" if folder else ""
        aliases = (*ids[1:], *([folder, student_id(folder)] if folder else []))
        # These ids are not the download's numbers, so they are no ids of Platform.BRIGHTSPACE.
        person = Person(Platform.BY_HAND, ids[0], ids[0], name, row.text(email), aliases)
        students.append((row, person))
    return Roster(Platform.BRIGHTSPACE, table, students)


def headings(header: Sequence[str]) -> list[Heading]:
    return headings_like(_ITEM, header)


def needed_columns(table: Table) -> list[int]:
    return table.columns(*_IDS, "Last Name", "First Name", _END)


def grade_column(table: Table, index: int) -> GradeColumn:
    return points_column(table, index, _MAXIMUM, closed={})
