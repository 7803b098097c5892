"""Moodle's grading worksheet for one assignment.

Its headings are in the site's language. Where the English ones are absent, columns are found by
what every language keeps: their order, their content, and two headings like "Last modified (…)".
"""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import combinations
from zoneinfo import ZoneInfo

from gradefit.errors import GradefitError
from gradefit.lms.download import read_clock
from gradefit.lms.person import Person, Platform, name_key, tidy
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma, is_class_list, whole_id
from gradefit.lms.table import Row, Table, parse_number, title_key
from gradefit.selfcheck.fonts import HAN

_PARTICIPANT = re.compile(r"\D*(\d+)")
UPLOAD = (
    "In the Moodle assignment's submissions, choose Upload grading worksheet and give it {file}. "
    "Do so before you upload the feedback, or Moodle skips the grades."
)
_NO = {"no", "nein", "non", "não", "nee", "nej", "nie", "否"}
_DRAFT = re.compile(
    r"(draft|entwurf|brouillon|borrador|rascunho|bozza|concept|utkast|草稿)\b", re.I
)
_LATE = re.compile(r"\d[\w ]* late\b")
_IS_DRAFT = "Moodle has this as a draft that was never submitted. It is graded like the rest."
_BRACKETED = re.compile(r"(?P<opening>.*\w) ?[(（](?P<word>.*[^\W\d].*)[)）]")
_EXTENSION = re.compile(r" - [^\d:：]+[:：] ?(?P<time>[^:：]*20\d\d.*)")  # "… until: TIME"
_DATE_OR_NONE = re.compile(r"-?|(?!.* - ).*\d[:.]\d\d.*")
_FEWEST_BEFORE_TIMES = 5  # identifier, status, grade, maximum, and whether it can be changed


def is_header(cells: list[str]) -> bool:
    if "identifier" in map(title_key, cells) or is_class_list(cells):
        return len(cells) > 2 and _titled_grade(cells) is not None
    return len(cells) > 2 and bool(_titled_grade(cells) is not None or _two_times(cells))


def read(table: Table) -> Roster:
    identifier = _identifier_column(table)
    name, email = _name_column(table, identifier), _email_column(table)
    username, number = map(table.column, ("Username", "ID number"))
    states, (handed_in, _) = _status_columns(table), _time_columns(table)
    students = []
    for row in table.rows:
        participant = _PARTICIPANT.fullmatch(row.text(identifier))
        if not participant:
            raise table.error(
                row,
                f"{row.text(identifier)!r} is not an identifier such as 'Participant 123'. "
                "Keep the rows and the order of the columns as Moodle wrote them.",
            )
        late = _search(_LATE, row, states)
        # The address comes first because a spreadsheet leaves it alone, unlike 007.
        own_id = row.text(email) or whole_id(table, row, username) or whole_id(table, row, number)
        person = Person(
            Platform.MOODLE,
            key=participant[1],
            id=own_id,
            name=row.text(name) or ("" if own_id else participant[0]),
            email=row.text(email),
            aliases=tuple(filter(None, (row.text(username), row.text(number)))),
            note=f"Moodle marks this submission as {late[0]}." if late else "",
            remark=_IS_DRAFT if any(_DRAFT.match(row.text(c)) for c in states) else "",
            handed_in=row.text(handed_in).strip("-"),
        )
        students.append((row, person))
    return Roster(Platform.MOODLE, table, students)


def own_dates(roster: Roster) -> dict[str, str]:
    """By tag, each due date that a worksheet gives. An extension holds over an override."""
    if roster.platform is not Platform.MOODLE:
        return {}
    states, due = _status_columns(roster.table), _due_column(roster.table)
    dates = {}
    for row, person in roster.students:
        extension = _search(_EXTENSION, row, states)
        if date := extension["time"] if extension else row.text(due).strip("-"):
            dates[person.tag] = date
    return dates


def needed_columns(table: Table) -> list[int]:
    """Who each row is, and the time by which Moodle tells that its own grade is newer."""
    identifier, (_, graded) = _identifier_column(table), _time_columns(table)
    who = (identifier, _name_column(table, identifier), _email_column(table))
    return [column for column in (*who, graded) if column is not None]


def rewrite_grade_times(table: Table, rows: Sequence[Row], zone: ZoneInfo | None) -> set[int]:
    """Put "Last modified (grade)" in ISO form. Returns the lines on which it is unclear.

    Moodle writes it in the user's language and zone, but reads it as English in the server's
    zone, and skips the row if its own grade then seems newer.
    """
    _, column = _time_columns(table)
    unclear = set()
    for row in rows:
        if column is not None and (clock := read_clock(row.text(column))):
            time = datetime.fromisoformat(clock).replace(tzinfo=zone, fold=1)  # the later, if two
            row.cells[column] = time.isoformat()
        elif row.text(column).strip("-"):
            unclear.add(row.line)
    return unclear


def grade_column(table: Table) -> GradeColumn:
    if table.column("Scale") is not None:
        raise GradefitError(f"{table.path} is graded on a scale. Set Moodle's grade type to Point.")
    grade = _grade_index(table)
    maximum, changeable = table.column("Maximum grade"), [table.column("Grade can be changed")]
    decimal_comma = False  # English and Chinese sites read none, whatever a spreadsheet wrote
    if not _is_english(table) and grade + 3 < len(table.header):
        maximum, changeable = grade + 1, [grade + 2, grade + 3]  # a workflow state may come between
        is_chinese = HAN.search(table.header[grade])
        decimal_comma = not is_chinese and has_decimal_comma(table.rows, grade, maximum)
    limits = set() if maximum is None else {table.number(row, maximum) for row in table.rows}
    if len(limits - {None}) > 1 or limits == {None}:
        raise GradefitError(f"{table.path} does not give one maximum grade. Download it again.")
    closed = {
        row.line: "Left alone, locked in Moodle: {people}"
        for row in table.rows
        if any(row.text(column).casefold() in _NO for column in changeable)
    }
    out_of = next(iter(limits - {None}), None)
    return GradeColumn(grade, out_of, decimal_comma, closed, allows_extra_credit=False)


def refuse_another_assignment(roster: Roster, names: Mapping[str, str]) -> None:
    """Refuse a worksheet that disagrees with `names`, the known participants' names by tag."""
    listed = {person.tag: name_key(person.name) for person in roster.people}
    shared = {tag: name_key(name) for tag, name in names.items() if tag in listed}
    everyone = set(listed.values()) - {""}
    swapped = any(name != listed[tag] and name in everyone for tag, name in shared.items())
    if swapped or (names and not shared):
        raise GradefitError(
            f"{roster.table.path} is the worksheet of another assignment: its participant ids are "
            "not those of the submissions. Download the worksheet of this one."
        )


def _search(pattern: re.Pattern[str], row: Row, columns: Sequence[int]) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(row.text(column)) for column in columns)), None)


def _is_english(table: Table) -> bool:
    return table.column("Identifier") is not None


def _bracketed(header: Sequence[str]) -> dict[int, re.Match[str]]:
    """The headings that end with words in brackets."""
    return {
        i: found for i, cell in enumerate(header) if (found := _BRACKETED.fullmatch(tidy(cell)))
    }


def _two_times(header: Sequence[str]) -> tuple[int, int] | None:
    """The first two headings that differ only in their brackets."""
    for (i, first), (j, second) in combinations(_bracketed(header).items(), 2):
        if i >= _FEWEST_BEFORE_TIMES and title_key(first["opening"]) == title_key(
            second["opening"]
        ):
            return i, j
    return None


def _time_columns(table: Table) -> tuple[int | None, int | None]:
    """The columns "Last modified (submission)" and "Last modified (grade)"."""
    if _is_english(table):
        return table.column("Last modified (submission)"), table.column("Last modified (grade)")
    return _two_times(table.header) or (None, max(_bracketed(table.header), default=None))


def _titled_grade(header: Sequence[str]) -> int | None:
    """The grade's column in a language that also has its heading in "Last modified (grade)"."""
    titles = list(map(title_key, header))
    words = {title_key(found["word"]) for found in _bracketed(header).values()}
    words = {"grade"} if "identifier" in titles else words
    return next((index for index, title in enumerate(titles) if title in words), None)


def _grade_index(table: Table) -> int:
    if (titled := _titled_grade(table.header)) is not None:
        return titled
    # Before the times come the grade, its maximum, perhaps a workflow state, and a yes or no.
    handed_in, _ = _time_columns(table)
    assert handed_in  # or else it would be no worksheet
    has_workflow = all(parse_number(row.text(handed_in - 2)) is None for row in table.rows)
    maximum = handed_in - (3 if has_workflow else 2)
    if all(parse_number(row.text(maximum)) is None for row in table.rows):
        raise GradefitError(
            f"{table.path} has no maximum grade where Moodle puts it. Keep the order of the "
            "columns as Moodle wrote them, and set Moodle's grade type to Point."
        )
    return maximum - 1


def _status_columns(table: Table) -> Sequence[int]:
    """Where the status may be. Which details of a student come before it varies by site."""
    if _is_english(table):
        return table.columns("Status")
    identifier = _identifier_column(table)
    return range((_name_column(table, identifier) or identifier) + 1, _grade_index(table))


def _due_column(table: Table) -> int | None:
    """With overrides, the middle of three dates that follow the status."""
    if _is_english(table):
        return table.column("Due date")
    cells = {column: {row.text(column) for row in table.rows} for column in _status_columns(table)}
    dates = [c for c, texts in cells.items() if all(map(_DATE_OR_NONE.fullmatch, texts))]
    middles = (c for c in dates if c - 1 in dates and c + 1 in dates and cells[c] != {""})
    return next(middles, None)


def _identifier_column(table: Table) -> int:
    return table.column("Identifier") or next(
        index for index, heading in enumerate(table.header) if heading.strip()
    )


def _name_column(table: Table, identifier: int) -> int | None:
    if _is_english(table):
        return table.column("Full name")
    # With anonymous marking the status stands there instead, and repeats itself.
    values = {row.text(identifier + 1) for row in table.rows}
    are_names = 2 * len(values) >= len(table.rows) and not any("@" in text for text in values)
    return identifier + 1 if are_names else None


def _email_column(table: Table) -> int | None:
    if (titled := table.column("Email address")) is not None:
        return titled
    for column in range(_grade_index(table)):  # students' own text comes later
        values = [text for row in table.rows if (text := row.text(column))]
        if values and all(re.fullmatch(r"[^\s@]+@[^\s@]+", value) for value in values):
            return column
    return None
