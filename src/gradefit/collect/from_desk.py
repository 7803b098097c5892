"""Placing what the hand-in service has received. The caller holds the course's lock."""

import io
from collections.abc import Iterable

from gradefit import terminal
from gradefit.collect import times
from gradefit.collect.attempt_files import Unpacker
from gradefit.collect.placing import Placer
from gradefit.course import Course
from gradefit.errors import Refusals, describe
from gradefit.files import FOLDER_ERRORS, flush
from gradefit.gradebook.hand_ins import HandIn, HandIns
from gradefit.gradebook.submission_history import log_path
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import DOWNLOAD_LIMIT, DownloadedFile


def place_waiting(course: Course, assignments: Iterable[str], refusals: Refusals) -> bool:
    """Place the hand-ins that the service has not. Returns whether all could be placed."""
    all_placed = True
    for assignment in assignments:
        with refusals.apart(assignment):
            for sender in sorted(HandIns(course, assignment).waiting_senders()):
                try:
                    place_waiting_of(course, assignment, sender)
                except FOLDER_ERRORS as error:
                    problem = f"{assignment}, {sender}: a hand-in cannot be placed."
                    terminal.say(f"{problem} {describe(error)}", "yellow")
                    all_placed = False
    return all_placed


def place_waiting_of(course: Course, assignment: str, sender: str) -> None:
    for hand_in in HandIns(course, assignment).waiting([sender]):
        _place(course, assignment, hand_in)


def _place(course: Course, assignment: str, hand_in: HandIn) -> None:
    """Place one that is waiting. After an interruption, it can be run again."""
    received, sender = HandIns(course, assignment), hand_in.sender
    upload, files = unpack(course, hand_in.filename, received.file(hand_in).read_bytes())
    upload.time = times.written(hand_in.arrived)
    placer = Placer(course, assignment, only=sender)
    with placer.transaction():
        history = placer.history(sender)
        if hand_in.chosen_at:
            placer.insist(sender, upload, files)
            assert history.current
            history.current.preferred_at = times.written(hand_in.chosen_at)
        else:
            placer.offer(sender, upload, files, latest=True)
    folder = course.submitted(sender, assignment)
    flush(*folder.rglob("*"), folder, folder.parent, log_path(course, assignment, sender))
    received.note_placed(hand_in)


def unpack(course: Course, filename: str, content: bytes) -> tuple[Upload, list[DownloadedFile]]:
    """One file as an upload, and the files that it becomes in submitted/."""
    file = DownloadedFile((filename,), len(content), filename, lambda: io.BytesIO(content), "")
    upload = Upload([file])
    return upload, Unpacker(DOWNLOAD_LIMIT, course.settings.zip_encoding).unpack(upload)
