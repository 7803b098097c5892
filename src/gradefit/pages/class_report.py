"""The instructor's page on a class: one for each assignment, in reports/."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from urllib.parse import quote

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, Refusals
from gradefit.exercises.verdict import Verdict
from gradefit.files import write_atomically
from gradefit.gradebook.result import HeldWork, Result, Student
from gradefit.gradebook.standings import load_results
from gradefit.gradebook.submission_history import AttemptLog, flag_untimed, platform_notes
from gradefit.judge.graded import read_graded, verdicts
from gradefit.languages import in_english
from gradefit.notebooks.source import read_notebooks
from gradefit.pages.class_findings import (
    FEWEST_FOR_SEPARATION,
    Distribution,
    Findings,
    Group,
    read_work,
)
from gradefit.pages.code_view import Excerpt, excerpts
from gradefit.pages.copying.model_answers import ModelAnswers
from gradefit.pages.copying.pairs import SharedWork
from gradefit.pages.copying.traces import given_keys
from gradefit.pages.cores import on_every_core
from gradefit.pages.feedback import notebook_names
from gradefit.pages.page import render

MOST_EXAMPLES = 12  # groups of unexplained answers that are shown with their code


@dataclass(frozen=True)
class Report:
    assignment: str
    path: Path
    submitted: int
    need_attention: int
    unmarked: int
    held: int
    without_feedback: int


def write_reports(
    course: Course, assignments: list[str], refusals: Refusals = STOP_AT_ONCE
) -> list[Report]:
    """Write a report for each assignment. The caller holds the course's lock."""
    linked = [a for a in course.assignments() if a in assignments or _path(course, a).exists()]
    reports = []
    for assignment in assignments:
        with refusals.apart(assignment):
            links = partial(_links, course, assignment, notebook_names(course, assignment))
            report, page = report_page(course, assignment, linked, links)
            write_atomically(report.path, page)
            reports.append(report)
    return reports


def first_to_open(reports: list[Report]) -> Report:
    return min(
        reports,
        key=lambda report: (not (report.need_attention or report.held), not report.submitted),
    )


def _path(course: Course, assignment: str) -> Path:
    return course.root / "reports" / f"{assignment}.html"


@in_english()
def report_page(
    course: Course, assignment: str, linked: list[str], links_of: Callable[[str], dict[str, str]]
) -> tuple[Report, str]:
    """`links_of` gives the addresses of a student's feedback, by notebook."""
    path = _path(course, assignment)
    results = sorted(load_results(course, assignment), key=lambda r: _plain_name(r.student))
    links = {
        result.student.id: links_of(result.student.id) for result in results if result.has_marks
    }
    log = AttemptLog.load(course, assignment)
    results = flag_untimed(course, log, results)
    sources = read_notebooks(course, assignment).values()
    shared, model_answers = SharedWork(given_keys(sources)), ModelAnswers(assignment, sources)
    findings = Findings(several_notebooks=len(sources) > 1)
    read = partial(read_work, course)
    for result, reading in on_every_core(course, read, results, f"Report on {assignment}"):
        findings.add(result, reading)
        model_answers.add(result.student, reading.traces)
        if result.marks and not result.is_teammates_work:
            shared.add(result.student, reading.traces)
    report = Report(
        assignment,
        path,
        submitted=len(results) - len(findings.missing),
        need_attention=len({s.id for group in findings.attention.values() for s in group}),
        unmarked=sum(map(len, findings.unmarked.values())),
        held=sum(mark.is_held for result in results for mark in result.marks),
        without_feedback=sum(not pages for pages in links.values()),
    )
    unexplained = findings.unexplained
    notes = platform_notes(course, log)
    noted: dict[str, list[Student]] = defaultdict(list)
    for result in results:
        for note in notes.get(result.student.id, []):
            noted[note].append(result.student)
    return report, render(
        "report.html",
        course_id=course.course_id,
        report=report,
        made=datetime.now().astimezone(course.settings.timezone),
        tabs={name: _address(_path(course, name), path) for name in linked},
        results=results,
        findings=findings,
        held=HeldWork(results),
        distribution=Distribution.of(results),
        fewest_for_separation=FEWEST_FOR_SEPARATION,
        examples=[(g, *_example(course, assignment, g)) for g in unexplained[:MOST_EXAMPLES]],
        others=_in_brief(unexplained[MOST_EXAMPLES:]),
        pairs=shared.pairs(),
        matches=model_answers.matches(),
        namesakes=_namesakes(results),
        most_sharing=shared.most_sharing,
        noted=noted,
        links=links,
    )


def _plain_name(student: Student) -> str:
    """The name that the report shows, without its case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", (student.name or student.id).casefold())
    plain = "".join(_plain_letter(each) for each in letters if not unicodedata.combining(each))
    return " ".join(plain.split())


def _plain_letter(letter: str) -> str:
    """Unicode does not take ł, ø or æ apart, but names each after its plain letters."""
    named = re.match(r"LATIN SMALL \w+ (?:DOTLESS )?(\w+)", unicodedata.name(letter, ""))
    return named[1].lower() if named else letter


def _namesakes(results: list[Result]) -> set[str]:
    """The ids of the students whom a name does not tell apart."""
    names = {result.student.id: _plain_name(result.student) for result in results}
    counts = Counter(names.values())
    return {student for student, name in names.items() if counts[name] > 1}


def _in_brief(groups: list[Group]) -> list[Group]:
    """The groups, with answers that are like no other put together by exercise."""
    unlike: dict[str, Group] = {}
    for group in groups:
        if len(group.students) == 1:
            empty = Group(group.place, group.exercise, alike=False)
            unlike.setdefault(group.exercise, empty).students += group.students
    return [*(group for group in groups if len(group.students) > 1), *unlike.values()]


def _links(course: Course, assignment: str, notebooks: list[str], student: str) -> dict[str, str]:
    folder, report = course.feedback(student, assignment), _path(course, assignment)
    pages = {notebook: folder / f"{notebook}.html" for notebook in notebooks}
    return {name: _address(page, report) for name, page in pages.items() if os.path.exists(page)}  # noqa: PTH110


def _address(target: Path, report: Path) -> str:
    """A link from the report. It is relative, so that the course folder can move."""
    return quote(os.fsencode(Path(os.path.relpath(target, report.parent)).as_posix()))


def _example(course: Course, assignment: str, group: Group) -> tuple[Verdict, list[Excerpt]]:
    """The verdict and the answer of the group's first student."""
    notebook_name, test = group.place
    notebook = read_graded(course, group.students[0].id, assignment, notebook_name)
    verdict = verdicts(notebook)[test]
    return verdict, excerpts(notebook, verdict)


def show_reports(reports: list[Report]) -> None:
    terminal.table(
        ["Assignment", "Handed in", "Need attention", "Answers to mark"],
        [(r.assignment, r.submitted, r.need_attention, r.unmarked + r.held) for r in reports],
    )
    if any(report.without_feedback for report in reports):
        terminal.say("For links to the students' pages, run `gradefit feedback`, then this again.")
    terminal.say(f"Class report: {first_to_open(reports).path}")
