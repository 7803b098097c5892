"""The process in which `grade_submission` does its work."""

import json
import pickle
import shutil
import sys
from collections import Counter
from pathlib import Path

from nbformat.v4 import to_notebook

from gradefit.course import Course
from gradefit.errors import FaultLog, GradefitError, GraderFault, NeedsAttention
from gradefit.judge.api import GradedSubmission
from gradefit.judge.graded import Judged, is_held, verdicts
from gradefit.judge.grader import open_grader
from gradefit.judge.submission import Submission, judge_submissions


def main() -> None:
    answer, log, request = pickle.load(sys.stdin.buffer)
    outcome: GradedSubmission | GradefitError | NeedsAttention
    try:
        outcome = _for_the_caller(_judge(answer.parent / "work", log, *request))
    except (GradefitError, NeedsAttention) as error:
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
    with open_grader(course, [assignment], course.confines(unconfined), log=log) as grader:
        [(_, judged)] = judge_submissions(grader, [Submission(assignment, path)], jobs=1)
    return judged


def _for_the_caller(judged: Judged) -> GradedSubmission:
    """Verdicts go by exercise, except that those which share a name go by NOTEBOOK/CELL_ID."""
    if judged.problem:
        raise (GraderFault if judged.try_again else NeedsAttention)(judged.cause or judged.problem)
    texts = {name: graded.text for name, graded in judged.notebooks.items()}
    found = {
        f"{name}/{cell}": verdict
        for name, text in texts.items()
        for cell, verdict in verdicts(to_notebook(json.loads(text))).items()
    }
    uses = Counter(verdict.exercise for verdict in found.values())
    named = {v.exercise if uses[v.exercise] == 1 else place: v for place, v in found.items()}
    held = [name for name, verdict in named.items() if is_held(verdict)]
    return GradedSubmission(named, held, judged.files, judged.repairs, judged.notices, texts)
