"""Grading the one submission in Gradescope's container."""

import json
import shutil
import sys
from pathlib import Path

from gradefit.collect.attempt_files import Unpacker
from gradefit.course import Course
from gradefit.gradescope.results import marked, wrong_file
from gradefit.judge.grader import open_grader
from gradefit.judge.submission import Submission, judge_submissions
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import Refused, list_folder


def run(root: Path, assignment: str) -> None:
    """Write results.json and feedback.txt in `root`. A fault of the grader ends the process."""
    course = Course.find(root / "source" / "course")
    sent = root / "submission"
    folder = _unpacked(course, sent)
    closed = [root, root / "results" / "results.json"]
    with open_grader(course, [assignment], confined=True, closed=closed) as grader:
        [(_, judged)] = judge_submissions(grader, [Submission(assignment, folder)], 1, early=True)
    if judged.try_again:
        log = grader.log.path
        sys.exit(f"{judged.problem}\n{log.read_text('utf-8') if log.exists() else ''}")
    if judged.problem:
        from gradefit.service.screening import broken_zip, why_not  # slow to import

        titles = list(grader.blueprints[assignment].notebooks)
        unopened = [path.name for path in sent.glob("*.zip") if (folder / path.name).is_file()]
        reason = broken_zip(unopened[0]) if unopened else why_not(folder, assignment, titles)
        results, feedback = wrong_file(reason), judged.cause
    else:
        results, feedback = marked(judged)
    (root / "feedback.txt").write_text(feedback, "utf-8", "replace")
    (root / "results" / "results.json").write_text(json.dumps(results, indent=1))


def _unpacked(course: Course, submission: Path) -> Path:
    """The files as `collect` would place them, with any zip among them opened."""
    try:
        upload = Upload(list_folder(submission))
    except Refused:  # such as for a link, which the judge passes over
        return submission
    folder = course.workspace / "submission"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in Unpacker(course).unpack(upload):
        file.copy_into(folder)
    return folder
