"""`gradefit.grade_submission`: one call that grades one submission, with no gradebook."""

import json
import os
import pickle
import secrets
import subprocess
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gradefit.errors import FaultLog, GradefitError, GraderFault, NeedsAttention
from gradefit.exercises.verdict import Verdict
from gradefit.own_process import command_for

if TYPE_CHECKING:
    from nbformat import NotebookNode


@dataclass(frozen=True)
class GradedSubmission:
    """What the tests made of one submission. Written answers and lateness play no part."""

    verdicts: dict[str, Verdict]  # by exercise name
    held: list[str]  # the exercises that the grader could not mark, and a person must
    files: dict[str, bytes] = field(repr=False)  # that the student's code wrote
    repairs: list[str]
    notices: list[str]  # what an instructor should look into
    _texts: dict[str, str] = field(repr=False)

    @cached_property
    def notebooks(self) -> dict[str, "NotebookNode"]:
        """The graded notebooks, by name without .ipynb."""
        from nbformat.v4 import to_notebook  # beside Jupyter, this import takes over a second

        return {name: to_notebook(json.loads(text)) for name, text in self._texts.items()}

    @property
    def score(self) -> float | None:
        """The points on the tests. None while an exercise is held, which is not a 0."""
        return None if self.held else round(sum(v.points for v in self.verdicts.values()), 4)

    @property
    def max_score(self) -> float:
        return round(sum(verdict.max_points for verdict in self.verdicts.values()), 4)


def grade_submission(
    course: str | os.PathLike[str],
    assignment: str,
    path: str | os.PathLike[str],
    *,
    unconfined: bool = False,
) -> GradedSubmission:
    """Grade the notebook, or the folder, at `path`. Nothing is written in the course.

    Raises NeedsAttention if the work cannot be graded as it stands, its subclass GraderFault if
    the tests or the machine failed, and GradefitError if the course, the assignment or the path
    is at fault, or if the student's code cannot be confined.
    """
    if not Path(course).is_dir():
        raise GradefitError(f"There is no course folder at {course}.")
    if not (Path(path).is_file() or Path(path).is_dir()):
        raise GradefitError(f"There is no notebook or folder at {path}.")
    log_file = Path(tempfile.gettempdir(), f"gradefit-faults-{secrets.token_hex(8)}.log")
    log = FaultLog(log_file, str(log_file))
    return _judge_in_subprocess(
        log, Path(course).resolve(), assignment, Path(path).resolve(), unconfined
    )


def _judge_in_subprocess(log: FaultLog, *request: object) -> GradedSubmission:
    """Judge in a new interpreter, so that the caller neither forks nor imports a course's code."""
    with tempfile.TemporaryDirectory(prefix="gradefit-") as folder:
        answer = Path(folder, "answer")
        done = subprocess.run(
            command_for("gradefit.judge.single"),
            input=pickle.dumps((answer, log, request)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        if done.returncode or not answer.exists():
            printed = done.stdout.decode(errors="replace")
            log.add(f"The grader ended with status {done.returncode}.", printed)
            raise GraderFault(f"The grader stopped unexpectedly. See {log.name}.")
        outcome: GradedSubmission | GradefitError | NeedsAttention = pickle.loads(
            answer.read_bytes()
        )
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
