"""Teams from a CSV file: a row for each team, or a row for each student with a group column."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gradefit.errors import GradefitError
from gradefit.lms.naming import ClassList
from gradefit.lms.person import tidy
from gradefit.lms.table import Row, Table, read_rows, read_table, title_key

# These are matched against title_key. Canvas, Moodle and Blackboard use the longer forms.
_GROUP = re.compile(
    r"(project|lab|canvas)?(team|group)s?(name|code|number|no|id)?|gruppen?|(小组|小組|分组|分組)(名称|名稱)?"
)
_MEMBER = re.compile(r"(team|group)?(members?|partners?|students|student(?=\d))\d*(name|email|id)?")
_IDS = ("username", "login_id", "SIS login ID", "id", "student_id", "user_id", "SIS user ID")
_OTHER_IDS = ("canvas_user_id", "ID number", "student", "email", "email address")
_NO_GROUP = re.compile(r"|none|na|unassigned|no(group|team)s?|defaultgroup|notamember.*")
_SEPARATORS = re.compile(r"[;,，、\n]")


def read_team_sheet(path: Path, students: ClassList, new: bool) -> list[list[str]]:
    """The ids in each team. One that is not understood stops them all."""
    table = read_table(path, lambda cells: _is_header(cells, students))
    teams: dict[object, list[str]] = defaultdict(list)
    lines: dict[str, tuple[object, int]] = {}  # each student's team, and the line that said so
    for team, row, student in (
        _headed(table, students, new) if table else _bare(path, students, new)
    ):
        earlier, line = lines.setdefault(student, (team, row.line))
        if earlier != team:
            raise GradefitError(f"{path}, lines {line} and {row.line}: {student} is in two teams.")
        if student not in teams[team]:
            teams[team].append(student)
    if not any(len(members) > 1 for members in teams.values()):
        raise GradefitError(
            f"There is no team in {path}. Give each team a row, with a cell for each member, or "
            "each student a row, under the headings `student` and `team`."
        )
    return list(teams.values())


def _is_header(cells: list[str], students: ClassList) -> bool:
    titles = list(filter(None, map(title_key, cells)))
    is_titled = any(_GROUP.fullmatch(title) or _MEMBER.fullmatch(title) for title in titles)
    return is_titled and len(titles) > 1 and not any(map(students.fitting, filter(None, cells)))


def _headed(table: Table, students: ClassList, new: bool) -> Iterator[tuple[object, Row, str]]:
    titles = list(map(title_key, table.header))
    groups = [at for at, title in enumerate(titles) if _GROUP.fullmatch(title)]
    groups = [at for at in groups if any(row.text(at) for row in table.rows)]
    members = [at for at, title in enumerate(titles) if _MEMBER.fullmatch(title)]
    for row in table.rows:
        labels = (row.text(at).casefold() for at in groups)
        group = tuple("" if _NO_GROUP.fullmatch(title_key(text)) else text for text in labels)
        with _on_line(table.path, row):
            if members:
                found = [s for at in members for s in _in_cell(row.cells[at], students, new)]
            else:
                found = [_in_row(table, row, students, new)] if any(group) else []
        yield from ((group if any(group) else row.line, row, student) for student in found)


def _bare(path: Path, students: ClassList, new: bool) -> Iterator[tuple[object, Row, str]]:
    """Without headings, each row is a team. Its first cell may be a name such as Team 3."""

    def fit(rows: list[Row]) -> tuple[int, int]:
        cells = [cell for row in rows for cell in row.cells]
        return sum(bool(students.fitting(cell)) for cell in cells), len(cells)

    for row in max(read_rows(path), key=fit, default=[]):
        first, *others = row.cells
        is_label = re.match(r"(?i)(team|group)\b", tidy(first)) and not students.fitting(first)
        with _on_line(path, row):
            cells = others if is_label else row.cells
            found = [student for cell in cells for student in _in_cell(cell, students, new)]
        yield from ((row.line, row, student) for student in found)


def _in_cell(cell: str, students: ClassList, new: bool) -> list[str]:
    """One student, even as "Lee, Ann", or else a list of them."""
    parts = (
        [cell] if students.fitting(cell) else re.split(";" if ";" in cell else _SEPARATORS, cell)
    )
    return [students.id_or_new(part, new) for part in map(_plain, parts) if part]


def _plain(text: str) -> str:
    """A numeric id without the decimals or the wide digits that a spreadsheet may give it."""
    number = re.fullmatch(r"(\d+)(\.0+)?", unicodedata.normalize("NFKC", text).strip())
    return number[1] if number else tidy(text)


def _in_row(table: Table, row: Row, students: ClassList, new: bool) -> str:
    """The student of this row, by the first of its ids, addresses and names that is known."""
    ids = [_plain(row.text(table.column(title))) for title in (*_IDS, *_OTHER_IDS)]
    first = row.text(table.column("first name", "given name"))
    last = row.text(table.column("last name", "surname", "family name"))
    name = row.text(table.column("name", "full name", "student name")) or tidy(f"{first} {last}")
    others = [
        row.text(at)
        for at, title in enumerate(table.header)
        if not _GROUP.fullmatch(title_key(title))
    ]
    clues = list(filter(None, [*ids, name])) or list(filter(None, others))
    if not clues:
        raise GradefitError("this row names no student.")
    known = (clue for clue in clues if len(students.fitting(clue)) == 1)
    return students.id_or_new(next(known, clues[0]), new)


@contextmanager
def _on_line(path: Path, row: Row) -> Iterator[None]:
    try:
        yield
    except GradefitError as error:
        raise GradefitError(f"{path}, line {row.line}: {error}") from None
