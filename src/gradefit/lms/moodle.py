"""Moodle's grading worksheet for one assignment.

Its headings are in the site's language. Where the English ones are absent, columns are found by
what every language keeps: their order, their content, and "(grade)" in a later heading.
"""

import re
from collections.abc import Mapping, Sequence

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform, name_key
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma, whole_id
from gradefit.lms.table import Table, title_key
from gradefit.lms.titles import Heading

_PARTICIPANT = re.compile(r"\D*(\d+)")
UPLOAD = (
    "In the Moodle assignment's submissions, choose Upload grading worksheet and give it {file}. "
    "Do so before you upload the feedback, or Moodle skips the grades."
)
_NO = {"no", "nein", "non", "não", "nee", "nej", "nie"}
_DRAFT = re.compile(
    r"(draft|entwurf|brouillon|borrador|rascunho|bozza|concept|utkast|草稿)\b", re.I
)


def is_header(cells: list[str]) -> bool:
    return len(cells) > 2 and _grade_index(cells) is not None


def read(table: Table) -> Roster:
    identifier = _identifier_column(table)
    name, email = _name_column(table, identifier), _email_column(table)
    username, number, status = map(table.column, ("Username", "ID number", "Status"))
    handed_in = _submission_time_column(table)
    if status is None and table.column("Identifier") is None:
        status = max(identifier, name or 0, email or 0) + 1
    students = []
    for row in table.rows:
        participant = _PARTICIPANT.fullmatch(row.text(identifier))
        if not participant:
            raise table.error(
                row,
                f"{row.text(identifier)!r} is not an identifier such as 'Participant 123'. "
                "Keep the rows and the order of the columns as Moodle wrote them.",
            )
        late = re.search(r"\d[\w ]* late\b", row.text(status))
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
            remark=_remark(row.text(status)),
            handed_in=row.text(handed_in).strip("-"),
        )
        students.append((row, person))
    return Roster(Platform.MOODLE, table, students)


def headings(header: Sequence[str]) -> list[Heading]:
    grade = _grade_index(header)
    return [] if grade is None else [Heading(grade, header[grade])]


def needed_columns(table: Table) -> list[int]:
    """Who each row is, and the time by which Moodle tells that its own grade is newer."""
    identifier = _identifier_column(table)
    who = (identifier, _name_column(table, identifier), _email_column(table))
    return [column for column in (*who, _grade_time_column(table)) if column is not None]


def grade_column(table: Table, grade: int) -> GradeColumn:
    if table.column("Scale") is not None:
        raise GradefitError(f"{table.path} is graded on a scale. Set Moodle's grade type to Point.")
    maximum, changeable = table.column("Maximum grade"), [table.column("Grade can be changed")]
    decimal_comma = False  # an English site reads none, whatever a spreadsheet made of the file
    if table.column("Identifier") is None and grade + 3 < len(table.header):
        maximum, changeable = grade + 1, [grade + 2, grade + 3]  # a workflow state may come between
        decimal_comma = has_decimal_comma(table.rows, grade, maximum)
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


def _remark(status: str) -> str:
    if _DRAFT.match(status):
        return "Moodle has this as a draft that was never submitted. It is graded like the rest."
    if "extension granted" in status.casefold():
        return "Moodle has granted an extension, which counts here only after `gradefit extend`."
    return ""


def _grade_time_column(table: Table) -> int | None:
    """The column "Last modified (grade)", whatever the language."""
    grade = title_key(table.header[_grade_index(table.header) or 0])
    return next((i for i, cell in enumerate(table.header) if grade in _bracketed(cell)), None)


def _submission_time_column(table: Table) -> int | None:
    """The column "Last modified (submission)": the other heading that begins as that one does."""
    if (titled := table.column("Last modified (submission)")) is not None:
        return titled
    if (graded := _grade_time_column(table)) is None:
        return None
    openings = [title_key(re.split("[(（]", cell)[0]) for cell in table.header]
    first = openings.index(openings[graded])
    return first if first != graded else None


def _bracketed(heading: str) -> set[str]:
    """What a heading has in brackets after its own words."""
    return {title_key(word) for word in re.findall(r"\w\s*[(（](.+)[)）]", heading)} - {""}


def _grade_index(header: Sequence[str]) -> int | None:
    titles = list(map(title_key, header))
    if "identifier" in titles:
        return titles.index("grade") if "grade" in titles else None
    bracketed = {word for cell in header for word in _bracketed(cell) if not word.isdecimal()}
    return next((index for index, title in enumerate(titles) if title in bracketed), None)


def _identifier_column(table: Table) -> int:
    return table.column("Identifier") or next(
        index for index, heading in enumerate(table.header) if heading.strip()
    )


def _name_column(table: Table, identifier: int) -> int | None:
    if table.column("Identifier") is not None:
        return table.column("Full name")
    # With anonymous marking the status stands there instead, and repeats itself.
    values = {row.text(identifier + 1) for row in table.rows}
    are_names = 2 * len(values) >= len(table.rows) and not any("@" in text for text in values)
    return identifier + 1 if are_names else None


def _email_column(table: Table) -> int | None:
    if (titled := table.column("Email address")) is not None:
        return titled
    for column in range(_grade_index(table.header) or 0):  # students' own text comes later
        values = [text for row in table.rows if (text := row.text(column))]
        if values and all(re.fullmatch(r"[^\s@]+@[^\s@]+", value) for value in values):
            return column
    return None
