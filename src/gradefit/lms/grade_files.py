"""The grade files of Canvas, Brightspace and Blackboard, and telling which kind a file is."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gradefit.errors import GradefitError
from gradefit.lms.moodle import Worksheet
from gradefit.lms.person import Person, Platform, name_key, student_id, tidy
from gradefit.lms.roster import GradeColumn, Roster, has_decimal_comma
from gradefit.lms.table import Row, Table, parse_number, read_table, title_key

_EXCUSED = "Left alone, excused: {people}"


@dataclass(frozen=True)
class Heading:
    """The heading of a column that takes grades."""

    index: int
    title: str
    id: str = ""  # the platform's
    is_by_hand: bool = False  # not as the platform writes one, so it may be a total's


class _GradeFile(Roster, ABC):
    """One with a column for each assignment."""

    _HEADING: re.Pattern[str]  # has the group `title`, and perhaps `id`

    @classmethod
    def headings(cls, header: Sequence[str]) -> list[Heading]:
        return [
            Heading(index, found["title"], found.groupdict().get("id", ""))
            for index, cell in enumerate(header)
            if (found := cls._HEADING.fullmatch(tidy(cell)))
        ]

    @classmethod
    def fitting(
        cls, header: Sequence[str], assignment: str, saved: str | None, chosen: str | None
    ) -> list[Heading]:
        """The headings that fit what is chosen, or else the saved one, or else the assignment."""
        headings = cls.headings(header)
        if chosen:
            names = {h: (tidy(header[h.index]), h.title, h.id) for h in headings}
            return [h for h in headings if tidy(chosen).casefold() in map(str.casefold, names[h])]
        if saved and (before := cls.headings([saved])):
            [old] = before
            same = [h for h in headings if h.id == old.id != ""]
            # In a copy of the course, only the title is the same.
            return same or [h for h in headings if h.title.casefold() == old.title.casefold()]
        wanted = _words(assignment)
        same = [h for h in headings if _words(h.title) == wanted]
        return same or [
            h for h in headings if not h.is_by_hand and f" {wanted} " in f" {_words(h.title)} "
        ]

    def choose_columns(
        self, saved: Mapping[str, str | None], chosen: str | None
    ) -> dict[str, GradeColumn]:
        header, path = self.table.header, self.table.path
        if len(saved) > 1 and chosen:
            raise GradefitError(f"--column is for one assignment. Name it: {', '.join(saved)}.")
        columns = {}
        for name, before in saved.items():
            found = self.fitting(header, name, before, chosen)
            if len(found) > 1:
                titles = ", ".join(repr(header[heading.index]) for heading in found)
                raise GradefitError(
                    f"{path} has several columns for {name}: {titles}. "
                    f"Export {name} alone, and choose with --column."
                )
            if found:
                columns[name] = self._grade_column(found[0].index)
        if not columns:
            there = [repr(header[h.index]) for h in self.headings(header) if not h.is_by_hand]
            wanted = chosen or ", ".join(before or name for name, before in saved.items())
            raise GradefitError(
                f"{path} has no column for {wanted}. "
                f"Choose with --column; its assignments are: {', '.join(there) or 'none'}."
            )
        if len({column.index for column in columns.values()}) < len(columns):
            raise GradefitError(
                f"One title in {path} fits several assignments. Export each alone, with --column."
            )
        return columns

    @abstractmethod
    def _grade_column(self, index: int) -> GradeColumn: ...


def _words(title: str) -> str:
    """A title's plain words: "hw 1" for hw1, HW 01 and Homework #1, but not for HW 1.5."""
    words = re.findall(r"\d+(?:\.\d+|[^\W\d_]\b)?|[^\W\d_]+", title.casefold())
    return " ".join("hw" if word == "homework" else word.lstrip("0") or "0" for word in words)


class CanvasFile(_GradeFile):
    """Canvas's gradebook, as Grades > Export writes it."""

    platform = Platform.CANVAS
    how_to_upload = (
        "In Canvas, open Grades > Import and upload {file}. "
        "Read the changes that it lists, then save."
    )
    _HEADING = re.compile(r"(?P<title>.*?) ?[(（](?P<id>\d+)[)）]")
    _ABOUT_STUDENTS = ("student", "lastname", "firstname", "id", "section", "rootaccount")
    _OTHER_IDS = ("sisuserid", "sisloginid", "integrationid")
    _NEEDED = (*_ABOUT_STUDENTS, *_OTHER_IDS)

    @classmethod
    def is_header(cls, cells: list[str]) -> bool:
        titles = set(map(title_key, cells))
        return {"student", "id"} <= titles or {"lastname", "firstname", "id", "section"} <= titles

    @classmethod
    def resembles(cls, cells: list[str]) -> bool:
        """Whether these are Canvas's headings, if perhaps not all that it needs."""
        titles = set(map(title_key, cells))
        has_grades = any(heading.id for heading in cls.headings(cells))
        return not titles.isdisjoint(cls._NEEDED if has_grades else cls._OTHER_IDS)

    @classmethod
    def headings(cls, header: Sequence[str]) -> list[Heading]:
        found = {heading.index: heading for heading in super().headings(header)}
        return [
            found.get(index) or Heading(index, tidy(cell), is_by_hand=True)
            for index, cell in enumerate(header)
            if title_key(cell) not in ("", *cls._NEEDED)
        ]

    def _person(self, row: Row) -> Person | None:
        table = self.table
        names = (table.text(row, title) for title in ("Student", "LastName", "FirstName"))
        name = ", ".join(filter(None, names))
        key = table.id(row, "ID")
        login, number = table.text(row, "SIS Login ID"), table.text(row, "SIS User ID")
        aliases = tuple(filter(None, (login, number)))
        if _is_points_row(row) or not (name or key or aliases):  # the second holds posting policies
            return None
        if name_key(name) == "student test" and not number:  # Canvas's Student View
            return None
        if not (key.isdecimal() if key else aliases):
            problem = f"{name!r} has {key!r} for a Canvas ID. Correct that, or remove the row."
            raise table.error(row, problem)
        key = key or aliases[0]
        email = login if "@" in login else ""
        return Person(Platform.CANVAS, key, key, name, email, aliases)

    def _grade_column(self, index: int) -> GradeColumn:
        rows = self.table.rows
        points_row = next(filter(_is_points_row, rows), None)
        cells = {row.line: row.text(index).upper() for row in rows}
        why_closed = {
            "EX": _EXCUSED,
            "N/A": "Left alone, not assigned, or hidden for anonymous grading: {people}",
        }
        return GradeColumn(
            index,
            out_of=self.table.number(points_row, index) if points_row else None,
            decimal_comma=has_decimal_comma(rows, index),
            closed={line: why_closed[cell] for line, cell in cells.items() if cell in why_closed},
        )


def _is_points_row(row: Row) -> bool:
    return any(title_key(cell) == "pointspossible" for cell in row.cells)


class BrightspaceFile(_GradeFile):
    """As Grades > Enter Grades > Export writes it."""

    platform = Platform.BRIGHTSPACE
    how_to_upload = (
        "In Brightspace, open Grades > Enter Grades > Import and upload {file}. "
        "Upload the feedback after that."
    )
    _HEADING = re.compile(r"(?P<title>.+?) Points Grade(?: ?<.*>)?", re.IGNORECASE)
    _MAXIMUM = re.compile(r"Max ?Points: ?([\d.,]+)", re.IGNORECASE)
    _IDS = ("Username", "OrgDefinedId")
    _END = "End-of-Line Indicator"
    _NEEDED = (*_IDS, "Last Name", "First Name", _END)

    @classmethod
    def is_header(cls, cells: list[str]) -> bool:
        titles = set(map(title_key, cells))
        is_ours = title_key(cls._END) in titles or bool(cls.headings(cells))
        return "orgdefinedid" in titles or ("username" in titles and is_ours)

    def _person(self, row: Row) -> Person:
        table, end = self.table, self._END
        ids = [text for title in self._IDS if (text := table.id(row, title).removeprefix("#"))]
        if not ids:
            raise table.error(row, "this student has no Username or OrgDefinedId.")
        if table.columns(end) and not table.text(row, end):
            raise table.error(row, f"{ids[0]!r} has no # under {end}. Add one, or remove the row.")
        first, last = table.text(row, "First Name"), table.text(row, "Last Name")
        # Work that was collected without a class list lies under the student's name.
        folder = f"{first} {last}".strip()
        name = f"{last}, {first}" if folder else ""
        aliases = (*ids[1:], *([folder, student_id(folder)] if folder else []))
        # These ids are not the download's numbers, so they are no ids of Platform.BRIGHTSPACE.
        return Person(Platform.BY_HAND, ids[0], ids[0], name, table.text(row, "Email"), aliases)

    def _grade_column(self, index: int) -> GradeColumn:
        return _points_column(self.table, index, self._MAXIMUM, closed={})


class BlackboardFile(_GradeFile):
    """Blackboard Original's, as Grade Center > Work Offline > Download writes it."""

    platform = Platform.BLACKBOARD
    how_to_upload = (
        "In Blackboard's Full Grade Center, choose Work Offline > Upload and give it {file}. "
        "Read the changes that it lists, then submit."
    )
    _HEADING = re.compile(r"(?P<title>.*?) ?(?:\[[^\[]*\])? ?\|(?P<id>\d+)")
    _MAXIMUM = re.compile(r"\[[^\[\d]*(\d[\d.,]*)[^\[]*$")
    _NOT_POINTS = re.compile(r"(?i)(Percentage|Letter|Text|Complete/Incomplete)\] ?\|\d+$")
    _NEEDED = ("Last Name", "First Name", "Username", "Student ID")

    @classmethod
    def is_header(cls, cells: list[str]) -> bool:
        return "username" in map(title_key, cells) and bool(cls.headings(cells))

    def _grade_column(self, index: int) -> GradeColumn:
        table = self.table
        if self._NOT_POINTS.search(heading := tidy(table.header[index])):
            raise GradefitError(
                f"{heading!r} in {table.path} does not hold points. "
                "Set that column's primary display to Score, and download the file again."
            )
        exempt = (row.line for row in table.rows if row.text(index).casefold() == "exempt")
        return _points_column(table, index, self._MAXIMUM, dict.fromkeys(exempt, _EXCUSED))


def _points_column(
    table: Table, index: int, maximum: re.Pattern[str], closed: dict[int, str]
) -> GradeColumn:
    """A column whose heading gives its maximum, on a platform that reads only commas."""
    heading = table.header[index]
    found = maximum.search(heading)
    out_of = parse_number(found[1]) if found else None
    if found and out_of is None:
        raise GradefitError(f"The maximum in {heading!r} in {table.path} is unclear.")
    # Beside semicolons, decimal commas are a spreadsheet's and not the site's.
    decimal_comma = table.delimiter != ";" and has_decimal_comma(table.rows, index)
    return GradeColumn(index, out_of, decimal_comma, closed)


def read_sheet(path: Path) -> Roster:
    """Read a grade file or a class list, of the first kind that its headings fit."""
    kinds = (CanvasFile, BrightspaceFile, BlackboardFile, Worksheet, Roster)

    def is_header(cells: list[str]) -> bool:
        return any(kind.is_header(cells) for kind in kinds) or CanvasFile.resembles(cells)

    table = read_table(path, is_header)
    if table is None:
        raise GradefitError(
            f"{path} lacks the columns of a Canvas gradebook (Student, ID), a Moodle worksheet "
            "(Identifier, Grade), a Brightspace or Blackboard grade file (Username) or a class "
            "list (Username or id, and a name), separated by commas, semicolons or tabs. "
            "Download it again, and keep its columns and their order."
        )
    for kind in kinds:
        if kind.is_header(table.header):
            return kind(table)
    raise GradefitError(
        f"{path} looks like a Canvas gradebook, but lacks its column "
        f"{'Student' if table.column('Student') is None else 'ID'}. "
        "Download it again from Grades > Export, and keep its first columns."
    )
