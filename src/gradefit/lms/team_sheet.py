"""Teams from a CSV file: a row for each team, or a row for each student with a group column."""

import re
import unicodedata
from collections import defaultdict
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
    for row in table.rows if table else _bare_rows(path, students):
        group = _group(table, row) if table else ()
        team = group if any(group) else row.line
        try:
            typed = _headed(table, row, students) if table else _bare(row, students)
            members = [students.id_or_new(each, new) for each in typed]
        except GradefitError as error:
            raise GradefitError(f"{path}, line {row.line}: {error}") from None
        for student in members:
            earlier, line = lines.setdefault(student, (team, row.line))
            if earlier != team:
                where = f"{path}, lines {line} and {row.line}"
                raise GradefitError(f"{where}: {student} is in two teams.")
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


def _cells_under(title: re.Pattern[str], table: Table, row: Row) -> list[str]:
    pairs = zip(table.header, row.cells, strict=True)
    return [cell for heading, cell in pairs if title.fullmatch(title_key(heading))]


def _group(table: Table, row: Row) -> tuple[str, ...]:
    labels = (tidy(cell).casefold() for cell in _cells_under(_GROUP, table, row))
    return tuple("" if _NO_GROUP.fullmatch(title_key(label)) else label for label in labels)


def _headed(table: Table, row: Row, students: ClassList) -> list[str]:
    """What names each student on a row under headings."""
    if cells := _cells_under(_MEMBER, table, row):
        return [typed for cell in cells for typed in _in_cell(cell, students)]
    return [_in_row(table, row, students)] if any(_group(table, row)) else []


def _bare_rows(path: Path, students: ClassList) -> list[Row]:
    """A file without headings, parted by the delimiter that finds the most students."""

    def fit(rows: list[Row]) -> tuple[int, int]:
        cells = [cell for row in rows for cell in row.cells]
        return sum(bool(students.fitting(cell)) for cell in cells), len(cells)

    return max(read_rows(path), key=fit, default=[])


def _bare(row: Row, students: ClassList) -> list[str]:
    """Without headings, each row is a team. Its first cell may be a name such as Team 3."""
    first, *others = row.cells
    is_label = re.match(r"(?i)(team|group)\b", tidy(first)) and not students.fitting(first)
    cells = others if is_label else row.cells
    return [typed for cell in cells for typed in _in_cell(cell, students)]


def _in_cell(cell: str, students: ClassList) -> list[str]:
    """One student, even as "Lee, Ann", or else a list of them."""
    parts = (
        [cell] if students.fitting(cell) else re.split(";" if ";" in cell else _SEPARATORS, cell)
    )
    return list(filter(None, map(_plain, parts)))


def _plain(text: str) -> str:
    """A numeric id without the decimals or the wide digits that a spreadsheet may give it."""
    number = re.fullmatch(r"(\d+)(\.0+)?", unicodedata.normalize("NFKC", text).strip())
    return number[1] if number else tidy(text)


def _in_row(table: Table, row: Row, students: ClassList) -> str:
    """The first of this row's ids, addresses and names that is one known student's."""
    ids = [_plain(table.text(row, title)) for title in (*_IDS, *_OTHER_IDS)]
    first = table.text(row, "first name", "given name")
    last = table.text(row, "last name", "surname", "family name")
    name = table.text(row, "name", "full name", "student name") or tidy(f"{first} {last}")
    others = [
        row.text(at)
        for at, title in enumerate(table.header)
        if not _GROUP.fullmatch(title_key(title))
    ]
    clues = list(filter(None, [*ids, name])) or list(filter(None, others))
    if not clues:
        raise GradefitError("this row names no student.")
    return next((clue for clue in clues if len(students.fitting(clue)) == 1), clues[0])
