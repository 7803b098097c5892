"""`collect --student`: one chosen file as the newest attempt. The caller holds the lock."""

from collections.abc import Mapping
from pathlib import Path

from gradefit.collect import students
from gradefit.collect.attempt_files import Unpacker, sent_files
from gradefit.collect.layout import refuse_a_class
from gradefit.collect.placing import Placer
from gradefit.collect.summary import Summary
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.result import Student
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.submission_history import Attempt
from gradefit.gradebook.teams import read_teams
from gradefit.gradebook.times import parse_submitted_at, stamp
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import list_file
from gradefit.lms.naming import ClassList
from gradefit.lms.person import Person, Platform, tidy
from gradefit.names import SECRET, TIMESTAMP


def collect_chosen(
    course: Course,
    assignment: str,
    path: Path,
    student: str,
    submitted_at: str | None,
    new: bool = False,
) -> Summary:
    """Make a file, or the student's own zip or folder, the attempt that counts."""
    given = "" if submitted_at is None else stamp(parse_submitted_at(course, submitted_at))
    if not tidy(student):
        raise GradefitError("--student needs an id.")
    if course.root.is_relative_to(path.resolve()):
        raise GradefitError(f"{path} holds the whole course. Give the student's own file.")
    # A folder may be an earlier attempt's, whose time is not the one that counts.
    upload = Upload(sent_files(path) if path.is_dir() else list_file(path))
    refuse_a_class(upload.files)
    files = Unpacker(course).unpack(upload)
    if upload.troubles or not files:
        cause = " ".join(upload.troubles) or f"There is no file in {path}."
        raise GradefitError(f"Nothing was collected. {cause}")

    with open_gradebook(course) as gradebook:
        known = students.known_students(course, gradebook)
        summary = Summary(f"{assignment}, from {path}:")
        student = _id_of(student, known, new, summary)
        in_team = student in read_teams(gradebook.db, assignment)
        if in_team and not given:
            student = _sender_for(
                Standings(course, gradebook, assignment, student), student, summary
            )
        with Placer(course, assignment) as placer:
            attempts = placer.attempts(student)
            before = attempts.current or Attempt(0, "")
            upload.attachment, upload.clock = before.attachment, before.clock
            upload.folder, upload.remarks = before.folder, before.remarks
            upload.notes, upload.time = before.notes, given or attempts.time()
            if not upload.time and (unread := attempts.folder / TIMESTAMP).exists():
                raise GradefitError(f"{unread} cannot be read. Add --submitted-at TIME.")
            time_is_given = bool(given) or before.time_is_given or upload.time != before.time
            if (secret := attempts.folder / SECRET).is_file():
                [upload.secret] = list_file(secret)
            summary.changes[student] = attempts.insist(upload, files)
            assert attempts.current
            attempts.current.chosen, attempts.current.time_is_given = True, time_is_given
            attempts.current.preferred_at = "" if given else before.preferred_at
        students.enter(gradebook, {student: Person(Platform.BY_HAND, student)}, listed=set())
        if in_team and given:
            standing = Standings(course, gradebook, assignment, student)
            if (sender := standing.senders.get(student, student)) != student:
                summary.remarks.append(f"For their team, the hand-in by {sender} counts.")

    if student not in known:
        summary.remarks.append(f"{student} was not in the gradebook, and has been added.")
    if upload.time:
        time = upload.time[:19]
        summary.remarks.append(
            f"It counts as handed in at {time} UTC."
            if given
            else f"It counts as handed in at {time} UTC, like the attempt before it; "
            "--submitted-at changes that."
        )
    return summary


def _id_of(typed: str, known: Mapping[str, Student], new: bool, summary: Summary) -> str:
    listed = ClassList(known.values())
    if listed.has_details and not new:
        return listed.id_or_new(typed, new)
    if found := listed.find(typed):
        return found
    person = Person(Platform.BY_HAND, tidy(typed), tidy(typed))
    ids, remarks = students.assign_ids([person], known, {})
    summary.to_look_at += remarks
    return ids[person.tag]


def _sender_for(standing: Standings, student: str, summary: Summary) -> str:
    """Work without a time of its own takes the place of the hand-in that counts for the team."""
    sender = standing.senders.get(student, student)
    if sender != student:
        summary.remarks.append(f"It replaces the hand-in by {sender}, which counts for their team.")
    return sender
