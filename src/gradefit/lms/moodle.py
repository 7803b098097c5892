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
from gradefit.lms.download import Download, read_clock
from gradefit.lms.person import Person, Platform, name_key, tidy
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma
from gradefit.lms.table import Row, Table, parse_number, title_key
from gradefit.selfcheck.fonts import HAN

_PARTICIPANT = re.compile(r"\D*(\d+)")
_NO = {"no", "nein", "non", "não", "nee", "nej", "nie", "否"}
_DRAFT = re.compile(
    r"^(draft|entwurf|brouillon|borrador|rascunho|bozza|concept|utkast|草稿)\b", re.I
)
_LATE = re.compile(r"\d[\w ]* late\b")
_IS_DRAFT = "Moodle has this as a draft that was never submitted. It is graded like the rest."
_BRACKETED = re.compile(r"(?P<opening>.*\w) ?[(（](?P<word>.*[^\W\d].*)[)）]")
_EXTENSION = re.compile(r" - [^\d:：]+[:：] ?(?P<time>[^:：]*20\d\d.*)")  # "… until: TIME"
_DATE_OR_NONE = re.compile(r"-?|(?!.* - ).*\d[:.]\d\d.*")
_FEWEST_BEFORE_TIMES = 5  # identifier, status, grade, maximum, and whether it can be changed


class Worksheet(Roster):
    platform = Platform.MOODLE
    how_to_upload = (
        "In the Moodle assignment's submissions, choose Upload grading worksheet and give it "
        "{file}. Do so before you upload the feedback, or Moodle skips the grades."
    )

    def __init__(self, table: Table) -> None:
        self._columns = _Columns(table)
        super().__init__(table)

    @classmethod
    def is_header(cls, cells: list[str]) -> bool:
        if "identifier" in map(title_key, cells) or Roster.is_header(cells):
            return len(cells) > 2 and _titled_grade(cells) is not None
        return len(cells) > 2 and bool(_titled_grade(cells) is not None or _two_times(cells))

    def _person(self, row: Row) -> Person:
        table, identifier = self.table, row.text(self._columns.identifier)
        if not (participant := _PARTICIPANT.fullmatch(identifier)):
            raise table.error(
                row,
                f"{identifier!r} is not an identifier such as 'Participant 123'. "
                "Keep the rows and the order of the columns as Moodle wrote them.",
            )
        email = row.text(self._columns.email)
        # The address comes first because a spreadsheet leaves it alone, unlike 007.
        own_id = email or table.id(row, "Username") or table.id(row, "ID number")
        name = row.text(self._columns.name) or ("" if own_id else identifier)
        aliases = tuple(filter(None, (table.text(row, "Username"), table.text(row, "ID number"))))
        return Person(Platform.MOODLE, participant[1], own_id, name, email, aliases)

    def add_to(self, download: Download, listed: Mapping[Person, Person]) -> None:
        """Add what this says of each submission. `listed` has the senders as they are here."""
        rows = {person.tag: row for row, person in self.students}
        for sender, person in listed.items():
            row, upload = rows[person.tag], download.uploads[sender][-1]
            if late := self._in_status(_LATE, row):
                upload.notes.append(f"Moodle marks this submission as {late[0]}.")
            if self._in_status(_DRAFT, row):
                upload.remarks.append(_IS_DRAFT)
            time = row.text(self._columns.handed_in).strip("-")
            if time and download.platform is Platform.MOODLE:
                upload.clock = read_clock(time)
                if not upload.clock:
                    upload.troubles.append(
                        f"The worksheet's time, {time!r}, is unclear, so the work has none. "
                        "Download the worksheet again, and give it as Moodle wrote it."
                    )

    def own_dates(self) -> dict[str, str]:
        """By tag, each due date that it gives. An extension holds over an override."""
        dates = {}
        for row, person in self.students:
            extension = self._in_status(_EXTENSION, row)
            if date := extension["time"] if extension else row.text(self._columns.due).strip("-"):
                dates[person.tag] = date
        return dates

    def _in_status(self, pattern: re.Pattern[str], row: Row) -> re.Match[str] | None:
        found = (pattern.search(row.text(column)) for column in self._columns.status)
        return next(filter(None, found), None)

    def refuse_another_assignment(self, names: Mapping[str, str]) -> None:
        """Refuse a worksheet that disagrees with `names`, the known participants' names by tag."""
        listed = {person.tag: name_key(person.name) for person in self.people}
        shared = {tag: name_key(name) for tag, name in names.items() if tag in listed}
        everyone = set(listed.values()) - {""}
        swapped = any(name != listed[tag] and name in everyone for tag, name in shared.items())
        if swapped or (names and not shared):
            raise GradefitError(
                f"{self.table.path} is the worksheet of another assignment: its participant ids "
                "are not those of the submissions. Download the worksheet of this one."
            )

    def choose_columns(
        self, saved: Mapping[str, str | None], chosen: str | None
    ) -> dict[str, GradeColumn]:
        if len(saved) > 1:
            names = ", ".join(saved)
            raise GradefitError(f"A Moodle worksheet is for one assignment. Name it: {names}.")
        if chosen:
            raise GradefitError("A Moodle worksheet has one grade column. Leave out --column.")
        table, maximum = self.table, self._columns.maximum
        if table.column("Scale") is not None:
            raise GradefitError(
                f"{table.path} is graded on a scale. Set Moodle's grade type to Point."
            )
        limits = set() if maximum is None else {table.number(row, maximum) for row in table.rows}
        if len(limits - {None}) > 1 or limits == {None}:
            raise GradefitError(f"{table.path} does not give one maximum grade. Download it again.")
        closed = {
            row.line: "Left alone, locked in Moodle: {people}"
            for row in table.rows
            if any(row.text(column).casefold() in _NO for column in self._columns.changeable)
        }
        out_of = next(iter(limits - {None}), None)
        column = GradeColumn(self._columns.grade, out_of, self._columns.decimal_comma, closed)
        return dict.fromkeys(saved, column)

    def needed_columns(self) -> list[int]:
        """Who each row is, and the time by which Moodle tells that its own grade is newer."""
        at = self._columns
        return [c for c in (at.identifier, at.name, at.email, at.graded) if c is not None]

    def rewrite_grade_time(self, row: Row, zone: ZoneInfo | None) -> bool:
        """Put "Last modified (grade)" in ISO form. Returns False if it is unclear.

        Moodle writes it in the user's language and zone, but reads it as English in the server's
        zone, and skips the row if its own grade then seems newer.
        """
        column = self._columns.graded
        if column is None or not row.text(column).strip("-"):
            return True
        if clock := read_clock(row.text(column)):
            time = datetime.fromisoformat(clock).replace(tzinfo=zone, fold=1)  # the later, if two
            row.cells[column] = time.isoformat()
        return bool(clock)


class _Columns:
    """Where each thing is in a worksheet, or None if it is not there."""

    def __init__(self, table: Table) -> None:
        self.identifier = table.column("Identifier")
        self.name = table.column("Full name")
        self.email = table.column("Email address")
        self.status = table.columns("Status")
        self.due = table.column("Due date")
        self.grade = _grade_column(table)
        self.maximum = table.column("Maximum grade")
        self.changeable = table.columns("Grade can be changed")
        self.handed_in = table.column("Last modified (submission)")
        self.graded = table.column("Last modified (grade)")
        self.decimal_comma = False  # English and Chinese sites read none, whatever was saved
        if self.email is None:  # students' own text comes after the grade
            self.email = next((c for c in range(self.grade) if _holds_addresses(table, c)), None)
        if self.identifier is None:
            self._find_translated(table)

    def _find_translated(self, table: Table) -> None:
        header, rows, grade = table.header, table.rows, self.grade
        self.identifier = next(index for index, heading in enumerate(header) if heading.strip())
        # With anonymous marking the status stands in the name's place, and repeats itself.
        values = {row.text(self.identifier + 1) for row in rows}
        are_names = 2 * len(values) >= len(rows) and not any("@" in text for text in values)
        self.name = self.identifier + 1 if are_names else None
        # Which details of a student come before the status varies by site.
        self.status = list(range((self.name or self.identifier) + 1, grade))
        # With overrides, the due date is the middle of three dates that follow the status.
        cells = {column: {row.text(column) for row in rows} for column in self.status}
        dates = [c for c, texts in cells.items() if all(map(_DATE_OR_NONE.fullmatch, texts))]
        middles = (c for c in dates if c - 1 in dates and c + 1 in dates and cells[c] != {""})
        self.due = next(middles, None)
        last_bracketed = max(_bracketed(header), default=None)
        self.handed_in, self.graded = _two_times(header) or (None, last_bracketed)
        if grade + 3 < len(header):
            self.maximum = grade + 1
            self.changeable = [grade + 2, grade + 3]  # a workflow state may come between
            is_chinese = HAN.search(header[grade])
            self.decimal_comma = not is_chinese and has_decimal_comma(rows, grade, self.maximum)


def _holds_addresses(table: Table, column: int) -> bool:
    values = [text for row in table.rows if (text := row.text(column))]
    return bool(values) and all(re.fullmatch(r"[^\s@]+@[^\s@]+", value) for value in values)


def _bracketed(header: Sequence[str]) -> dict[int, re.Match[str]]:
    """The headings that end with words in brackets."""
    return {
        i: found for i, cell in enumerate(header) if (found := _BRACKETED.fullmatch(tidy(cell)))
    }


def _two_times(header: Sequence[str]) -> tuple[int, int] | None:
    """The first two headings that differ only in their brackets."""
    openings = {i: title_key(found["opening"]) for i, found in _bracketed(header).items()}
    for first, second in combinations(openings, 2):
        if first >= _FEWEST_BEFORE_TIMES and openings[first] == openings[second]:
            return first, second
    return None


def _titled_grade(header: Sequence[str]) -> int | None:
    """The grade's column in a language that also has its heading in "Last modified (grade)"."""
    titles = list(map(title_key, header))
    words = {title_key(found["word"]) for found in _bracketed(header).values()}
    words = {"grade"} if "identifier" in titles else words
    return next((index for index, title in enumerate(titles) if title in words), None)


def _grade_column(table: Table) -> int:
    if (titled := _titled_grade(table.header)) is not None:
        return titled
    # Before the times come the grade, its maximum, perhaps a workflow state, and a yes or no.
    times = _two_times(table.header)
    assert times  # or else it would be no worksheet
    has_workflow = all(parse_number(row.text(times[0] - 2)) is None for row in table.rows)
    maximum = times[0] - (3 if has_workflow else 2)
    if all(parse_number(row.text(maximum)) is None for row in table.rows):
        raise GradefitError(
            f"{table.path} has no maximum grade where Moodle puts it. Keep the order of the "
            "columns as Moodle wrote them, and set Moodle's grade type to Point."
        )
    return maximum - 1
