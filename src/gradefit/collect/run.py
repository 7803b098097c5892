"""Collecting a whole download. The caller holds the course's lock."""

from itertools import chain
from pathlib import Path

from gradefit import terminal
from gradefit.collect import students
from gradefit.collect.attempt_files import Unpacker
from gradefit.collect.from_gradescope import take_teams
from gradefit.collect.layout import Names, read_download, refuse_another_assignment
from gradefit.collect.own_dates import take_worksheet_dates
from gradefit.collect.placing import Placer
from gradefit.collect.summary import Change, Summary
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.result import Student
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.gradebook.teams import with_work
from gradefit.gradebook.times import SET_TIMEZONE, clock_stamp, parse_stamp, stamp
from gradefit.lms.download import Download
from gradefit.lms.downloaded_files import list_download
from gradefit.lms.moodle import Worksheet
from gradefit.lms.person import Platform
from gradefit.lms.roster import Roster
from gradefit.names import TIMESTAMP


def collect_download(
    course: Course, assignment: str, path: Path, roster: Roster | None, force: bool = False
) -> Summary:
    _refuse_own_folders(course, path)
    encoding = course.settings.zip_encoding
    on_roster = roster.people if roster else []
    with list_download(path, encoding) as downloaded, open_gradebook(course) as gradebook:
        known = students.known_students(course, gradebook)
        other_ids = [text for row in on_roster for text in (row.id, *row.aliases)]
        names = Names(course, assignment, [*known, *other_ids])
        download = read_download(path, downloaded, names)
        if not force:
            refuse_another_assignment(download, names)
        summary = Summary(f"{assignment}, from {path} ({download.platform}):")
        senders = list(download.uploads)
        rows = students.roster_rows(senders, roster) if roster else {}
        if isinstance(roster, Worksheet):
            roster.add_to(download, rows)
        elif download.platform is Platform.MOODLE and not roster:
            summary.remarks.append(
                "Moodle's download has no times, and includes drafts. "
                "Give the grading worksheet as --roster, which tells both."
            )
        _set_times(course, download, summary)
        listed = {row.tag: row for row in (*on_roster, *rows.values())}
        people = [*listed.values(), *(sender for sender in senders if sender not in rows)]
        with Placer(course, assignment) as placer:
            remembered = placer.log.ids
            earlier = {row.tag: remembered[s.tag] for s, row in rows.items() if s.tag in remembered}
            ids, remarks = students.assign_ids(people, known, remembered | earlier)
            summary.to_look_at += remarks
            remembered.update(ids)
            for sender in terminal.progress(senders, len(senders), "Collecting"):
                person, uploads = rows.get(sender, sender), download.uploads[sender]
                student = remembered[sender.tag] = ids[person.tag]
                summary.changes[student] = placer.attempts(student).take(uploads, force)
                said = (*uploads[-1].troubles, *uploads[-1].remarks)
                summary.to_look_at += [f"{student}: {text}" for text in said]
                if roster and sender not in rows:
                    summary.to_look_at.append(f"{student} handed in, but is not in the roster.")
            if download.platform in (Platform.CANVAS, Platform.MOODLE):
                _settle_repeats(placer, download, summary)
        entered = {ids[person.tag]: person for person in people}
        students.enter(gradebook, entered, {ids[tag] for tag in listed})
        if download.teams:
            groups = [[remembered[sender.tag] for sender in team] for team in download.teams]
            take_teams(course, gradebook, assignment, groups, summary)
        known = students.known_students(course, gradebook)
        handed_in = with_work(course, gradebook.db, assignment)

    summary.missing = [_label(known[absent]) for absent in sorted(known.keys() - handed_in)]
    if isinstance(roster, Worksheet):
        take_worksheet_dates(course, assignment, roster, ids, summary)
    _point_out_lateness(course, assignment, placer.log, summary)
    summary.to_look_at += [f"Not placed: {file.origin}. {why}" for file, why in download.unplaced]
    if any(s.platform is Platform.CANVAS and not s.key.isdecimal() for s in senders):
        summary.to_look_at.append("Canvas's anonymous ids cannot be matched to its gradebook.")
    return summary


def _settle_repeats(placer: Placer, download: Download, summary: Summary) -> None:
    """Take earlier work as handed in again, if others' new work shows that the download is new."""
    if download.platform is Platform.CANVAS:  # where a file that is sent again may keep its id
        signs, repeated = {Change.REPLACED}, Change.SUPERSEDED
    else:
        signs, repeated = {Change.REPLACED, Change.NEW}, Change.REPEATED
    if signs.isdisjoint(summary.changes.values()):
        return
    unpacker = Unpacker(placer.course)  # the first has counted these zips towards its limit
    for sender, [*_, upload] in download.uploads.items():
        student = placer.log.ids[sender.tag]
        attempts = placer.attempts(student)
        may_replace = attempts.current and not (attempts.current.chosen or upload.clock)
        if summary.changes[student] is repeated and may_replace:
            summary.changes[student] = attempts.take_again(upload, unpacker.unpack(upload))


def _refuse_own_folders(course: Course, path: Path) -> None:
    path = path.resolve()
    own = (course.step("submitted").resolve(), course.attempts.resolve())
    if course.root.is_relative_to(path) or any(map(path.is_relative_to, own)):
        raise GradefitError(
            f"{path} holds what is already collected. Give the download itself, "
            "or choose one file with --student ID."
        )


def _set_times(course: Course, download: Download, summary: Summary) -> None:
    zone, platform = course.settings.timezone, download.platform
    if zone is None and any(made[-1].clock for made in download.uploads.values()):
        # Moodle also says who is late, so export can hold their grades back.
        if course.settings.late.late_percent_per_day and platform is not Platform.MOODLE:
            raise GradefitError(
                f"{platform}'s times have no zone, and late work costs marks. {SET_TIMEZONE}"
            )
        summary.remarks.append(
            f"{platform}'s times have no zone, so they do not count yet. "
            f"{SET_TIMEZONE} Then collect again, to record them."
        )
    for upload in chain.from_iterable(download.uploads.values()):
        upload.time = upload.time or clock_stamp(upload.clock, zone)
        if upload.timestamp:
            upload.time = stamp(parse_stamp(course, upload.timestamp.first_lines()))
            if not upload.time:
                upload.files.append(upload.timestamp)
                upload.troubles.append(f"{TIMESTAMP} cannot be read, so the work has no time.")


def _point_out_lateness(course: Course, assignment: str, log: AttemptLog, summary: Summary) -> None:
    """Pass on who the platform says is late, where there is no time for a penalty."""
    has_policy = course.settings.late.late_percent_per_day > 0
    untimed = [
        s for s in summary.changes if not (course.submitted(s, assignment) / TIMESTAMP).exists()
    ]
    counted = {student: log.students[student].current for student in sorted(untimed)}
    late = [f"{s}: {note}" for s, record in counted.items() if record for note in record.notes]
    (summary.to_look_at if has_policy else summary.remarks).extend(late)
    if has_policy and untimed:
        summary.remarks.append(
            f"Work that came without a time ({len(untimed)} here) gets no late penalty. If the "
            "platform marks it as late, its grade is not exported until it has a time. "
            f"To give one: gradefit collect {assignment} FILE --student ID --submitted-at TIME"
        )


def _label(student: Student) -> str:
    return student.id if student.name == student.id else student.label
