"""Placing what the hand-in service has received. The caller holds the course's lock."""

from collections.abc import Iterable

from gradefit import terminal
from gradefit.collect.placing import Placer
from gradefit.course import Course
from gradefit.errors import Refusals, describe
from gradefit.files import FOLDER_ERRORS, flush
from gradefit.gradebook.hand_ins import HandIns
from gradefit.gradebook.submission_history import log_path
from gradefit.gradebook.times import stamp
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import DownloadedFile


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
                    terminal.warn(f"{problem} {describe(error)}")
                    all_placed = False
    return all_placed


def place_waiting_of(course: Course, assignment: str, sender: str) -> None:
    """Place one student's hand-ins. After an interruption, it can be run again."""
    received = HandIns(course, assignment)
    for hand_in in received.waiting([sender]):
        file = DownloadedFile.holding(hand_in.filename, received.file(hand_in).read_bytes())
        upload = Upload([file], time=stamp(hand_in.arrived))
        with Placer(course, assignment, only=sender) as placer:
            attempts = placer.attempts(sender)
            attempts.take([upload], force=bool(hand_in.chosen_at))
            if hand_in.chosen_at:
                assert attempts.current
                attempts.current.preferred_at = stamp(hand_in.chosen_at)
        folder = attempts.folder
        flush(*folder.rglob("*"), folder, folder.parent, log_path(course, assignment, sender))
        received.note_placed(hand_in)
