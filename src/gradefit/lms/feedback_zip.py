"""An assignment's feedback pages as a zip, named so that the platform gives each to its student."""

from collections.abc import Mapping
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import zipped
from gradefit.gradebook.result import Student
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.lms.export import ExportSummary
from gradefit.lms.exported_files import write_exported
from gradefit.lms.person import Platform, portable, tidy

_UPLOAD = {
    Platform.MOODLE: "Upload the grades first. Then, in the Moodle assignment's submissions, "
    "choose Upload multiple feedback files in a zip and give it {file}.",
    Platform.BRIGHTSPACE: "Upload the grades first. Then, in the Brightspace assignment's "
    "submissions, choose Add Feedback Files, give it {file}, and publish the feedback.",
    Platform.BY_HAND: "Upload the grades first. Then unzip {file}, and attach or send each page to "
    "the student that it is named after. In Canvas, attach it to a comment.",
}
_UNREACHED = {  # such as a member of a team who handed nothing in
    Platform.MOODLE: "Not in the zip, as no download or worksheet from Moodle had them: {people}. "
    "Collect with the worksheet as --roster, or send them their pages from feedback/ yourself.",
    Platform.BRIGHTSPACE: "Not in the zip, as Brightspace takes feedback only for those who handed "
    "in there: {people}. Send them their pages from feedback/ yourself.",
    Platform.BLACKBOARD: "Blackboard has no attempt to attach a page to for {people}. "
    "Send them theirs from the zip yourself.",
}


def pack(
    course: Course, assignment: str, pages: dict[Student, list[Path]], path: Path, provisional: bool
) -> ExportSummary:
    """Write the zip, and say what is in it and where it goes."""
    if not pages:
        raise GradefitError(f"There is no page to put in {path}, so it was not written.")
    students = {student.id: student for student in pages}
    log = AttemptLog.load(course, assignment)
    platform, folders = _folders(log, students)
    files: dict[str, bytes] = {}
    for student, own in pages.items():
        if student.id in folders:
            files |= {folders[student.id] + page.name: page.read_bytes() for page in own}
    write_exported(course, {path: zipped(files)})

    summary = ExportSummary(f"Wrote {path}. Pages in it: {len(files)}.")
    summary.left_out = students.keys() - folders.keys()
    if left_out := ", ".join(sorted(summary.left_out)):
        summary.to_look_at.append(_UNREACHED[platform].format(people=left_out))
    senders = {s for tag, s in log.ids.items() if tag.startswith(Platform.BLACKBOARD)}
    if senders and (others := ", ".join(sorted(students.keys() - senders))):
        summary.to_look_at.append(_UNREACHED[Platform.BLACKBOARD].format(people=others))
    if provisional:
        summary.remarks.append("Some pages are provisional. Pack them again when marking is done.")
    summary.show()
    terminal.say(_UPLOAD[platform].format(file=path))
    return summary


def _folders(log: AttemptLog, students: Mapping[str, Student]) -> tuple[Platform, dict[str, str]]:
    """Where the work came from, and what goes before a page's name for each student."""
    brightspace = {
        student: f"{record.folder}/"
        for student, history in log.students.items()
        for record in (*sorted(history.earlier, key=lambda r: r.clock), history.current)
        if record and record.folder
    }
    if brightspace:
        return Platform.BRIGHTSPACE, brightspace
    moodle = {
        student: tag.partition(":")[2]
        for tag, student in log.ids.items()
        if tag.startswith(Platform.MOODLE)
    }
    if moodle:
        # Moodle splits the name at its underscores, and skips one that begins with a dot.
        return Platform.MOODLE, {
            key: f"{_name(student).replace('_', ' ').strip(' .') or 'Participant'}_{moodle[key]}"
            "_assignsubmission_file_/"
            for key, student in students.items()
            if key in moodle
        }
    return Platform.BY_HAND, {
        key: f"{key} - " if student.name in ("", key) else f"{_name(student)} ({key}) - "
        for key, student in students.items()
    }


def _name(student: Student) -> str:
    return portable(tidy(student.name or student.id)[:60])
