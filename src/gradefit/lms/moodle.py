"""Moodle's grading worksheet for one assignment.

Its headings are in the site's language. Where the English ones are absent, columns are found by
what every language keeps: their order, their content, and "(grade)" in a later heading.
"""

import re
from collections.abc import Mapping

from gradefit.errors import GradefitError
from gradefit.lms.person import Person, Platform, name_key
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma, whole_id
from gradefit.lms.table import Table, title_key

_PARTICIPANT = re.compile(r"\D*(\d+)")
_NO = {"no", "nein", "non", "não", "nee", "nej", "nie"}


def is_header(cells: list[str]) -> bool:
    return len(cells) > 2 and _grade_index(cells) is not None


def read(table: Table) -> Roster:
    identifier = table.column("Identifier") or next(
        index for index, heading in enumerate(table.header) if heading.strip()
    )
    name, email = _name_column(table, identifier), _email_column(table)
    username, number, status = map(table.column, ("Username", "ID number", "Status"))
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
        )
        students.append((row, person))
    return Roster(Platform.MOODLE, table, students)


def grade_column(roster: Roster) -> GradeColumn:
    table = roster.table
    grade = _grade_index(table.header)
    assert grade is not None  # or this would not be a worksheet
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


def _grade_index(header: list[str]) -> int | None:
    titles = list(map(title_key, header))
    if "identifier" in titles:
        return titles.index("grade") if "grade" in titles else None
    bracketed = {title_key(word) for cell in header for word in re.findall("[(（](.+)[)）]", cell)}
    return next((index for index, title in enumerate(titles) if title in bracketed - {""}), None)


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
