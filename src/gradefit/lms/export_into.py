"""Filling in the grade file that the instructor downloaded from the platform."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.result import Result, Status, number_text
from gradefit.gradebook.times import clock_in_utc
from gradefit.lms.download import read_clock
from gradefit.lms.export import UNMARKED_ADVICE, ExportSummary, scale_factor
from gradefit.lms.exported_files import write_exported
from gradefit.lms.matching import match
from gradefit.lms.moodle import Worksheet
from gradefit.lms.person import Platform
from gradefit.lms.roster import GradeColumn, Roster
from gradefit.lms.table import Row, parse_number

_BLACKBOARDS_BLANKS = ("Needs Grading", "In Progress")
_LATER_DATE = (
    "Left alone, as Moodle gives them more time than their late penalty allows for: {people}. "
    "Collect with this worksheet as --roster."
)
_UNCLEAR_TIME = (
    "Moodle may skip {people}, as the time of their last grade is unclear. "
    "Download the worksheet again, and give it as Moodle wrote it."
)


def fill_in(
    roster: Roster,
    column: GradeColumn,
    assignment: str,
    results: Sequence[Result],
    remembered: Mapping[str, str],
    scale: bool | None,
    zone: ZoneInfo | None,
) -> tuple[ExportSummary, list[Row]]:
    """Fill in the scores, and return the filled rows. `remembered` are student ids by tag."""
    by_student = {result.student.id: result for result in results}
    ids = match(roster.people, (result.student for result in results), remembered)
    worksheet = roster if isinstance(roster, Worksheet) else None
    dates = {}
    if worksheet:
        participants = {
            tag: by_student[student].student.name
            for tag, student in remembered.items()
            if tag.startswith(Platform.MOODLE) and student in by_student
        }
        worksheet.refuse_another_assignment(participants)
        dates = {ids[tag]: text for tag, text in worksheet.own_dates().items() if tag in ids}
    title = roster.table.header[column.index].strip()
    out_of = column.out_of or None
    factor = scale_factor(results, f"{title!r} in {roster.table.path}", out_of, scale)

    # The people of whom each sentence is true.
    notes: dict[str, list[str]] = defaultdict(list)
    problems: dict[str, list[str]] = defaultdict(list)
    filled = []
    left_out = set(by_student)
    for row, person in roster.students:
        result = by_student[ids[person.tag]] if person.tag in ids else None
        who = person.label
        if row.line in column.closed:
            notes[column.closed[row.line]].append(who)
        elif result is None:
            problems["In the file, but not in the gradebook: {people}"].append(who)
        elif result.status is Status.MISSING:
            notes["Left alone, missing: {people}"].append(who)
        elif result.status is Status.NEEDS_ATTENTION:
            problems[f"Left alone, needs attention ({result.problem}): {{people}}"].append(who)
        elif result.score is None:
            problems["Left alone, unmarked: {people}"].append(who)
        elif _is_charged_too_soon(result, dates, zone):
            problems[_LATER_DATE].append(who)
        else:
            score = result.score * factor
            if worksheet and out_of and score > out_of + 0.005:
                problems["Cut to the maximum, as Moodle takes no more: {people}"].append(who)
                score = out_of
            if worksheet and not worksheet.rewrite_grade_time(row, zone):
                problems[_UNCLEAR_TIME].append(who)
            if old := _write(row, column, score):
                notes["Changed: {people}"].append(f"{who} from {old} to {row.text(column.index)}")
            filled.append(row)
            left_out.discard(result.student.id)
    once_listed = _once_listed(roster, remembered)
    for student in sorted(by_student.keys() - set(ids.values())):
        result = by_student[student]
        if student in once_listed:
            notes["Left alone, no longer in the file: {people}"].append(result.student.label)
        else:
            listed = notes if result.status is Status.MISSING else problems
            sentence = f"In the gradebook ({result.status}), but not in the file: {{people}}"
            listed[sentence].append(result.student.label)

    heading = f"{assignment}: {len(filled)} filled in under {title!r} for {roster.platform}"
    summary = ExportSummary(heading, _sentences(notes), _sentences(problems), left_out)
    if factor != 1:
        summary.remarks.insert(0, f"Scaled from {results[0].max_score:g} to {out_of:g} points.")
    if any(result.status is Status.UNMARKED for result in results):
        summary.remarks.append(UNMARKED_ADVICE)
    if worksheet and worksheet.table.delimiter == ";":
        summary.remarks.append("When you upload it, choose the semicolon as the separator.")
    return summary, filled


def _sentences(people: Mapping[str, list[str]]) -> list[str]:
    # Not `format`, as the reason why work needs attention may hold braces.
    return [what.replace("{people}", "; ".join(who)) for what, who in people.items()]


def _is_charged_too_soon(result: Result, dates: Mapping[str, str], zone: ZoneInfo | None) -> bool:
    """Whether the late penalty counts from before a date that the student or a teammate has."""
    if not (result.late_penalty and result.submitted_at and zone):
        return False
    due = result.submitted_at - timedelta(seconds=result.seconds_late)
    clocks = (read_clock(dates.get(member, "")) for member in result.team or [result.student.id])
    return any(due < clock_in_utc(clock, zone) for clock in clocks if clock)


def _once_listed(roster: Roster, remembered: Mapping[str, str]) -> set[str]:
    """Those whom this platform knew at collecting. If its file lacks them now, they have left."""

    def known_to(platform: Platform) -> set[str]:
        tags = (tag for tag in remembered if not tag.startswith(f"{Platform.CANVAS}:anon_"))
        return {remembered[tag] for tag in tags if tag.startswith(platform)}

    # Brightspace and Blackboard give a student one id in a download, and another in this file.
    return known_to(roster.platform) & known_to(roster.people[0].platform)


def _write(row: Row, column: GradeColumn, score: float) -> str:
    """Put a score in its cell. Returns the different mark that was there, if any."""
    old = row.text(column.index)
    text = number_text(score, places=2)
    if parse_number(old) == float(text):
        return ""
    row.cells[column.index] = text.replace(".", ",") if column.decimal_comma else text
    return "" if old in _BLACKBOARDS_BLANKS else old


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
    table = roster.table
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
        kept = sorted({*roster.needed_columns(), *(columns[name].index for name in names)})
        uploads[path] = table.to_bytes(filled[names[0]], kept, delimiter)
        said.append(f"Wrote {path}, for {', '.join(names)}.")
    write_exported(course, uploads)
    if not groups:
        return [f"No grade is ready, so {to} has only headings. There is nothing to upload."]
    if others:
        said.append("These are separate files, because a blank cell would erase a grade.")
    return said + [roster.how_to_upload.format(file=path) for path in files]
