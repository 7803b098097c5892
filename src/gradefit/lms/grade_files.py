"""The platforms' grade files: reading one, choosing its columns, and writing the uploads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.lms import blackboard, brightspace, canvas, moodle, titles
from gradefit.lms.exported_files import write_exported
from gradefit.lms.person import Platform
from gradefit.lms.roster import GradeColumn, Roster, is_class_list, read_class_list
from gradefit.lms.table import Row, Table, read_table

_KINDS = [
    (canvas.is_header, canvas.read),
    (brightspace.is_header, brightspace.read),
    (blackboard.is_header, blackboard.read),
    (moodle.is_header, moodle.read),
    (is_class_list, read_class_list),
    (canvas.is_damaged_header, canvas.refuse_damaged),
]


class _Format(Protocol):
    """What a platform's module knows of a grade file that has a column for each assignment."""

    UPLOAD: str  # where the file goes, with a blank for {file}

    def headings(self, header: Sequence[str]) -> list[titles.Heading]: ...

    def needed_columns(self, table: Table) -> list[int]: ...

    def grade_column(self, table: Table, index: int, /) -> GradeColumn: ...


_FORMATS: dict[Platform, _Format] = {
    Platform.CANVAS: canvas,
    Platform.BRIGHTSPACE: brightspace,
    Platform.BLACKBOARD: blackboard,
}


def choose_columns(
    roster: Roster, saved: Mapping[str, str | None], chosen: str | None
) -> dict[str, GradeColumn]:
    """The column of each assignment that has one. `saved` has each one's heading from before."""
    table, names = roster.table, ", ".join(saved)
    if roster.platform is Platform.MOODLE:
        if len(saved) > 1:
            raise GradefitError(f"A Moodle worksheet is for one assignment. Name it: {names}.")
        if chosen:
            raise GradefitError("A Moodle worksheet has one grade column. Leave out --column.")
        return dict.fromkeys(saved, moodle.grade_column(table))
    if roster.platform not in _FORMATS:
        raise GradefitError(
            f"{table.path} is neither a Canvas gradebook, a Moodle worksheet, nor a Brightspace "
            "or Blackboard grade file with a column of grades."
        )
    if len(saved) > 1 and chosen:
        raise GradefitError(f"--column is for one assignment. Name it: {names}.")

    form = _FORMATS[roster.platform]
    headings, columns = form.headings(table.header), {}
    for name, before in saved.items():
        if chosen:
            found = titles.named(table, headings, chosen)
        elif before:
            found = [
                h for old in form.headings([before]) for h in titles.matching_saved(headings, old)
            ]
        else:
            found = titles.resembling(headings, name)
        if (index := titles.only_one(table, found, name)) is not None:
            columns[name] = form.grade_column(table, index)
    if not columns:
        there = ", ".join(repr(table.header[h.index]) for h in headings if not h.is_by_hand)
        wanted = chosen or ", ".join(before or name for name, before in saved.items())
        raise GradefitError(
            f"{table.path} has no column for {wanted}. "
            f"Choose with --column; its assignments are: {there or 'none'}."
        )
    if len({column.index for column in columns.values()}) < len(columns):
        raise GradefitError(
            f"One title in {table.path} fits several assignments. Export each alone, with --column."
        )
    return columns


def write_uploads(
    course: Course,
    roster: Roster,
    columns: Mapping[str, GradeColumn],
    filled: Mapping[str, list[Row]],
    to: Path,
) -> list[str]:
    """Write the filled cells and no others. Returns what to tell the instructor.

    A platform takes any cell, even a blank, for a change. So assignments share a file only if the
    same students have a grade in each.
    """
    table, form = roster.table, _FORMATS.get(roster.platform) or moodle
    groups = defaultdict(list)
    for name, rows in filled.items():
        if rows:
            groups[tuple(row.line for row in rows)].append(name)
    first, *others = list(groups.values()) or [list(filled)]
    files = {to: first} | {to.with_stem(f"{to.stem}-{names[0]}"): names for names in others}
    if any(path.exists() and path.samefile(table.path) for path in files):
        raise GradefitError(f"--into never changes {table.path}. Give --to another name.")
    takes_semicolons = roster.platform in (Platform.CANVAS, Platform.MOODLE)
    delimiter = ";" if takes_semicolons and table.delimiter == ";" else ","
    said, uploads = [], {}
    for path, names in files.items():
        kept = sorted({*form.needed_columns(table), *(columns[name].index for name in names)})
        uploads[path] = table.to_bytes(filled[names[0]], kept, delimiter)
        said.append(f"Wrote {path}, for {', '.join(names)}.")
    write_exported(course, uploads)
    if not groups:
        return [f"No grade is ready, so {to} has only headings. There is nothing to upload."]
    if others:
        said.append("These are separate files, because a blank cell would erase a grade.")
    return said + [form.UPLOAD.format(file=path) for path in files]


def read_sheet(path: Path) -> Roster:
    """Read a grade file or a class list, of whichever kind its headings show."""
    table = read_table(path, lambda cells: any(is_header(cells) for is_header, _ in _KINDS))
    if table is None:
        raise GradefitError(
            f"{path} lacks the columns of a Canvas gradebook (Student, ID), a Moodle worksheet "
            "(Identifier, Grade), a Brightspace or Blackboard grade file (Username) or a class "
            "list (Username or id, and a name), separated by commas, semicolons or tabs. "
            "Download it again, and keep its columns and their order."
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
