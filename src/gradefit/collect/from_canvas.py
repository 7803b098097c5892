"""`collect --canvas`: the class, its latest attempts and their times. The caller holds the lock."""

import io
import shutil
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from gradefit import terminal
from gradefit.collect import students
from gradefit.collect.attempt_files import LARGEST_FILE_MB
from gradefit.collect.own_dates import follow_extensions
from gradefit.collect.placing import Placer
from gradefit.collect.summary import Change, Summary
from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.due_dates import changing_dates, set_due
from gradefit.gradebook.rows import extensions
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.gradebook.teams import with_work
from gradefit.gradebook.times import in_utc, stamp, time_text
from gradefit.lms.canvas_api.client import CallFailed, CanvasClient
from gradefit.lms.canvas_api.link import CanvasLink, Collected
from gradefit.lms.canvas_api.objects import CanvasAssignment, CanvasSubmission, choose_assignment
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import MB, DownloadedFile
from gradefit.lms.person import Platform


def collect_from_canvas(
    course: Course, assignment: str, client: CanvasClient, column: str | None, force: bool
) -> Summary:
    log = AttemptLog.load(course, assignment)
    remote = choose_assignment(client.assignments(), assignment, log, column)
    link = CanvasLink.load(course, assignment) or CanvasLink(remote.id)
    if link.assignment_id != remote.id:
        link = CanvasLink(remote.id, extensions=link.extensions, due=link.due)
    summary = Summary(f"{assignment}, from {remote.heading!r} in Canvas:")
    people = [user.person for user in client.students()]
    listed = client.submissions(remote.id)
    cache = course.workspace / "canvas" / assignment  # spares a second fetch after a kill
    cache.mkdir(parents=True, exist_ok=True)
    with open_gradebook(course) as gradebook:
        known = students.known_students(course, gradebook)
        with Placer(course, assignment) as placer:
            ids, summary.to_look_at = students.assign_ids(people, known, placer.log.ids)
            placer.log.ids.update(ids)
            placer.log.columns[Platform.CANVAS] = remote.heading
            submissions = {ids[each.tag]: each for each in listed if each.tag in ids}
            for student, each in terminal.progress(
                submissions.items(), len(submissions), "Collecting"
            ):
                attempts = placer.attempts(student)
                seen, current = link.collected.get(student), attempts.current
                is_collected = current and seen and seen.attempt == each.attempt
                if each.submitted_at and is_collected and not force:
                    summary.changes[student] = Change.UNCHANGED
                elif each.submitted_at:
                    try:
                        upload = _fetch(client, each, cache)
                    except CallFailed as failure:
                        summary.to_look_at.append(f"{student} was not collected. {failure}")
                        continue
                    # Only the instructor's own choice can be later than Canvas's latest attempt.
                    is_chosen = current and current.chosen
                    summary.changes[student] = attempts.take([upload], force or not is_chosen)
                    summary.to_look_at += [f"{student}: {text}" for text in upload.troubles]
                link.collected[student] = Collected(each.attempt, each.deadline)
        students.enter(gradebook, {ids[each.tag]: each for each in people}, set(ids.values()))
        handed_in = with_work(course, gradebook.db, assignment)
    summary.remarks += _follow_dates(course, assignment, remote, submissions, link)
    link.save(course, assignment)
    shutil.rmtree(cache)

    summary.missing = [
        person.label
        for person in people
        if (own := submissions.get(ids[person.tag]))
        and not (own.submitted_at or own.excused or ids[person.tag] in handed_in)
    ]
    return summary


def _fetch(client: CanvasClient, submission: CanvasSubmission, cache: Path) -> Upload:
    upload = Upload(
        attachment=max((file.id for file in submission.attachments), default=0),
        time=stamp(submission.submitted_at),
    )
    for file in submission.attachments:
        path, size = cache / str(file.id), file.size or 0
        if size <= LARGEST_FILE_MB * MB:  # or else unpacking leaves it out, and says so
            if not path.exists():
                client.download(file, path, LARGEST_FILE_MB * MB)
            size = path.stat().st_size
        name = file.display_name.replace("/", "_").replace("\\", "_") or "unnamed"
        upload.files.append(DownloadedFile((name,), size, name, partial(io.FileIO, path)))
    if not upload.files:  # a text entry or a link: grading says what is wrong with it
        text = (submission.body or submission.url or "").encode(errors="replace")
        name = "text.html" if submission.body else "link.txt"
        upload.files.append(DownloadedFile.holding(name, text))
    return upload


def _follow_dates(
    course: Course,
    assignment: str,
    remote: CanvasAssignment,
    submissions: Mapping[str, CanvasSubmission],
    link: CanvasLink,
) -> list[str]:
    """Store Canvas's dates, except over those set here. Returns what to tell the instructor."""
    own_dates = [each.cached_due_date for each in submissions.values() if each.cached_due_date]
    for_class = remote.due_at or min(own_dates, default=None)
    theirs = for_class and in_utc(for_class)
    with changing_dates(course, assignment) as standing:
        rows = standing.rows
        follows = rows.due in (None, link.due, theirs)
        if follows and theirs:
            set_due(rows, theirs)
            link.due = theirs
        if rows.due is None:
            return []
        lengths = {}
        for student, submission in submissions.items():
            is_as_class = not follows and submission.deadline == for_class
            lengths[student] = timedelta() if is_as_class else _extension(submission, rows.due)
        follow_extensions(rows, lengths, link.extensions)
        due, others = time_text(course, rows.due), ", ".join(sorted(extensions(rows)))
    remarks = [f"It is due at {due}."]
    if theirs and not follows:
        remarks = [
            f"The due date that was set here, {due}, holds. Canvas has {time_text(course, theirs)}."
        ]
    if others:
        remarks.append(f"These students have another date, which `gradefit due` shows: {others}.")
    return remarks


def _extension(submission: CanvasSubmission, due: datetime) -> timedelta:
    if submission.deadline:
        return in_utc(submission.deadline) - due
    if submission.submitted_at:  # with no due date, it was in time
        return max(in_utc(submission.submitted_at) - due, timedelta())
    return timedelta()
