"""Blackboard Original's grade file, as Grade Center > Work Offline > Download writes it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gradefit.errors import GradefitError
from gradefit.lms.person import Platform, tidy
from gradefit.lms.roster import GradeColumn, Roster, points_column, read_class_list
from gradefit.lms.table import Table, title_key
from gradefit.lms.titles import Heading, headings_like

UPLOAD = (
    "In Blackboard's Full Grade Center, choose Work Offline > Upload and give it {file}. "
    "Read the changes that it lists, then submit."
)
_COLUMN = re.compile(r"(?P<title>.*?) ?(?:\[[^\[]*\])? ?\|(?P<id>\d+)")
_MAXIMUM = re.compile(r"\[[^\[\d]*(\d[\d.,]*)[^\[]*$")
_NOT_POINTS = re.compile(r"(Percentage|Letter|Text|Complete/Incomplete)\] ?\|\d+$", re.IGNORECASE)


def is_header(cells: list[str]) -> bool:
    return "username" in map(title_key, cells) and bool(headings(cells))


def read(table: Table) -> Roster:
    return replace(read_class_list(table), platform=Platform.BLACKBOARD)


def headings(header: Sequence[str]) -> list[Heading]:
    return headings_like(_COLUMN, header)


def needed_columns(table: Table) -> list[int]:
    return table.columns("Last Name", "First Name", "Username", "Student ID")


def grade_column(table: Table, index: int) -> GradeColumn:
    if _NOT_POINTS.search(heading := tidy(table.header[index])):
        raise GradefitError(
            f"{heading!r} in {table.path} does not hold points. "
            "Set that column's primary display to Score, and download the file again."
        )
    exempt = (row.line for row in table.rows if row.text(index).casefold() == "exempt")
    closed = dict.fromkeys(exempt, "Left alone, excused: {people}")
    return points_column(table, index, _MAXIMUM, closed)
