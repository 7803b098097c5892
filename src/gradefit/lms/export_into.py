"""Filling in the grade file that the instructor downloaded from the platform."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from zoneinfo import ZoneInfo

from gradefit.errors import GradefitError
from gradefit.gradebook.due_dates import clock_in_utc
from gradefit.gradebook.result import Result, Status
from gradefit.lms import moodle
from gradefit.lms.download import read_clock
from gradefit.lms.export import UNMARKED_ADVICE, ExportSummary, number_text
from gradefit.lms.matching import match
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
    if roster.platform is Platform.MOODLE:
        participants = {
            tag: by_student[student].student.name
            for tag, student in remembered.items()
            if tag.startswith(Platform.MOODLE) and student in by_student
        }
        moodle.refuse_another_assignment(roster, participants)
    factor = _factor(roster, column, results[0], scale) if results else 1
    ids = match(roster.people, (result.student for result in results), remembered)
    dates = {ids[tag]: text for tag, text in moodle.own_dates(roster).items() if tag in ids}

    # The people of whom each sentence is true.
    notes: dict[str, list[str]] = defaultdict(list)
    problems: dict[str, list[str]] = defaultdict(list)
    stuck: dict[str, list[str]] = defaultdict(list)  # by problem
    filled = []
    for row, person in roster.students:
        result = by_student[ids[person.tag]] if person.tag in ids else None
        if row.line in column.closed:
            notes[column.closed[row.line]].append(person.label)
        elif result is None:
            problems["In the file, but not in the gradebook: {people}"].append(person.label)
        elif result.status is Status.MISSING:
            notes["Left alone, missing: {people}"].append(person.label)
        elif result.status is Status.NEEDS_ATTENTION:
            stuck[result.problem].append(person.label)
        elif result.score is None:
            problems["Left alone, unmarked: {people}"].append(person.label)
        elif _is_charged_too_soon(result, dates, zone):
            problems[_LATER_DATE].append(person.label)
        else:
            score = result.score * factor
            if column.out_of and score > column.out_of + 0.005 and not column.allows_extra_credit:
                problems["Cut to the maximum, as Moodle takes no more: {people}"].append(
                    person.label
                )
                score = column.out_of
            if old := _write(row, column, score):
                notes["Changed: {people}"].append(
                    f"{person.label} from {old} to {row.text(column.index)}"
                )
            filled.append(row)
    if roster.platform is Platform.MOODLE:
        lines = moodle.rewrite_grade_times(roster.table, filled, zone)
        if unclear := [person.label for row, person in roster.students if row.line in lines]:
            problems[_UNCLEAR_TIME] = unclear
    once_listed = _once_listed(roster, remembered)
    for student in sorted(by_student.keys() - set(ids.values())):
        result = by_student[student]
        if student in once_listed:
            notes["Left alone, no longer in the file: {people}"].append(result.student.label)
        else:
            listed = notes if result.status is Status.MISSING else problems
            sentence = f"In the gradebook ({result.status}), but not in the file: {{people}}"
            listed[sentence].append(result.student.label)

    title = roster.table.header[column.index].strip()
    summary = ExportSummary(
        f"{assignment}: {len(filled)} filled in under {title!r} for {roster.platform}"
    )
    lines = {row.line for row in filled}
    summary.left_out = by_student.keys() - {
        ids[p.tag] for r, p in roster.students if r.line in lines
    }
    if factor != 1:
        summary.remarks.append(f"Scaled from {results[0].max_score:g} to {column.out_of:g} points.")
    summary.remarks += [what.format(people="; ".join(who)) for what, who in notes.items()]
    summary.to_look_at = [what.format(people="; ".join(who)) for what, who in problems.items()]
    summary.to_look_at += [
        f"Left alone, needs attention ({problem}): {'; '.join(who)}"
        for problem, who in stuck.items()
    ]
    if any(result.status is Status.UNMARKED for result in results):
        summary.remarks.append(UNMARKED_ADVICE)
    if roster.platform is Platform.MOODLE and roster.table.delimiter == ";":
        summary.remarks.append("When you upload it, choose the semicolon as the separator.")
    return summary, filled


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


def _factor(roster: Roster, column: GradeColumn, result: Result, scale: bool | None) -> float:
    """What to multiply scores by. Where the maximums differ, the instructor must choose."""
    ours, theirs = result.max_score, column.out_of
    title, path = roster.table.header[column.index].strip(), roster.table.path
    if scale and not ours:
        raise GradefitError(f"Cannot scale: {result.assignment} has no maximum.")
    if scale and not theirs:
        raise GradefitError(f"Cannot scale: {title!r} in {path} has no maximum.")
    if not theirs or scale is False or math.isclose(ours, theirs, abs_tol=0.005):
        return 1
    if scale:
        return theirs / ours
    raise GradefitError(
        f"{result.assignment} is out of {ours:g} points, but {title!r} in {path} is out of "
        f"{theirs:g}. Add --scale to scale to {theirs:g}, or --no-scale to write the points as "
        "they are."
    )


def _write(row: Row, column: GradeColumn, score: float) -> str:
    """Put a score in its cell. Returns the different mark that was there, if any."""
    old = row.text(column.index)
    text = number_text(score, places=2)
    if parse_number(old) == float(text):
        return ""
    row.cells[column.index] = text.replace(".", ",") if column.decimal_comma else text
    return "" if old in _BLACKBOARDS_BLANKS else old
