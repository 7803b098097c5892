"""The process in which `grade_submission` does its work."""

import pickle
import shutil
import sys
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.judge.faults import FaultLog
from gradefit.judge.graded import Judged
from gradefit.judge.grader import Submission, judge_submissions, open_grader


def main() -> None:
    sys.dont_write_bytecode = True  # the course's settings may import its modules
    answer, log, request = pickle.load(sys.stdin.buffer)
    outcome: Judged | GradefitError
    try:
        outcome = _judge(answer.parent / "work", log, *request)
    except GradefitError as error:
        outcome = error
    answer.write_bytes(pickle.dumps(outcome))


def _judge(
    spare: Path, log: FaultLog, root: Path, assignment: str, path: Path, unconfined: bool
) -> Judged:
    course = Course.find(root)
    [assignment] = course.assignments(assignment)
    if path.is_file():  # the files around it may be other students'
        spare.mkdir()
        try:
            shutil.copyfile(path, spare / path.name)
        except PermissionError as error:
            return Judged(problem=f"{path} cannot be read: {error.strerror}.")
        path = spare
    confined = not (unconfined or course.settings.unconfined)
    with open_grader(course, [assignment], confined, log=log) as grader:
        [(_, judged)] = judge_submissions(grader, [Submission(assignment, path)], jobs=1)
    return judged
