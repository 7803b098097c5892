"""Handing out personal links: the file for a mail merge, and one person's link."""

import os
from pathlib import Path

from nbgrader.api import Gradebook

from gradefit import terminal
from gradefit.collect.students import assign_ids, enter, known_students
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.links import (
    TOKEN,
    Role,
    Visitor,
    holder_of,
    holders,
    new_token,
    withdraw_tokens,
)
from gradefit.gradebook.rows import add_students
from gradefit.lms.exported_files import as_text, check_place, write_rows
from gradefit.lms.grade_files import read_sheet
from gradefit.lms.naming import ClassList
from gradefit.service.address import Address

_COLUMNS = ["student_id", "name", "email", "link", "token"]


def check_target(course: Course, path: Path) -> None:
    check_place(course, path, "--to", ".csv")
    if path.exists() and not _tokens_in(path):
        raise GradefitError(f"{path} is not a file of links, so it is kept. Choose another --to.")


def add_roster(course: Course, gradebook: Gradebook, roster: Path) -> None:
    people = read_sheet(roster).people
    ids, remarks = assign_ids(people, known_students(course, gradebook), {})
    enter(gradebook, {ids[person.tag]: person for person in people}, set(ids.values()))
    terminal.warn(*remarks)


def write_links(course: Course, gradebook: Gradebook, path: Path) -> None:
    """Write a working link for each student: the one in the file, or else one more."""
    db, address = gradebook.db, Address.of(course)
    students = _enrol(course, gradebook).by_id
    chosen = sorted(course.choose_students(students, "*"))
    if not chosen:
        raise GradefitError("There are no students yet. Add them with --roster FILE.")
    earlier = holders(db)
    kept = {holder_of(db, token): token for token in (_tokens_in(path) if path.exists() else ())}
    rows, fresh = [_COLUMNS], []
    for student in map(students.__getitem__, chosen):
        visitor = Visitor(Role.STUDENT, student.id)
        token = kept.get(visitor) or new_token(db, visitor)
        fresh += [] if visitor in kept else [visitor]
        details = map(as_text, (student.id, student.name, student.email))
        rows.append([*details, address.link(token), token])
    db.commit()  # first, so that the file never holds a link that does not work
    mask = os.umask(0o077)
    try:
        write_rows(rows, path)
    finally:
        os.umask(mask)
    terminal.say(f"Links in {path}: {len(chosen)}, of which {len(fresh)} are new.")
    if second := len(earlier.intersection(fresh)):
        terminal.say(f"Of those, {second} are for students whose earlier links still work too.")
    terminal.say("Whoever has a link can act as that student, so send each only their own.")


def one_link(course: Course, gradebook: Gradebook, visitor: Visitor) -> str:
    """One more link for this person."""
    _enrol(course, gradebook)
    token = new_token(gradebook.db, visitor)
    gradebook.db.commit()
    return Address.of(course).link(token)


def withdraw(course: Course, gradebook: Gradebook, typed: str, is_marker: bool) -> Visitor:
    """Withdraw every link of the student or marker who is meant."""
    students, marker = _enrol(course, gradebook), Visitor(Role.MARKER, typed)
    if marker not in holders(gradebook.db):
        if is_marker:
            raise GradefitError(f"No marker is called {typed!r}.")
        visitor = Visitor(Role.STUDENT, students.id_of(typed, "No marker has that name either."))
    elif is_marker or not (student := students.find(typed)):
        visitor = marker
    elif student == typed:
        visitor = Visitor(Role.STUDENT, student)
        terminal.say(f"That is a student's id. For the marker of that name, add --marker {typed}.")
    else:
        raise GradefitError(f"Give --renew {student} for the student, or add --marker {typed}.")
    withdraw_tokens(gradebook.db, visitor)
    gradebook.db.commit()
    terminal.say(f"The earlier links of {visitor.name} no longer work.")
    return visitor


def _enrol(course: Course, gradebook: Gradebook) -> ClassList:
    """The class, with a row in the gradebook for those who so far had only a folder."""
    students = known_students(course, gradebook)
    add_students(gradebook.db, students)
    return ClassList(students.values())


def _tokens_in(path: Path) -> list[str]:
    """A token is the same in whatever encoding or layout a spreadsheet has saved the file."""
    return TOKEN.findall(path.read_bytes().replace(b"\0", b"").decode("ascii", "replace"))
