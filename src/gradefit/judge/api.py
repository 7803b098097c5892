"""`gradefit.grade_submission`: one call that grades one submission, with no gradebook."""

import json
import os
import pickle
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.errors import GradefitError, GraderFault, NeedsAttention
from gradefit.exercises.verdict import Verdict
from gradefit.judge.faults import FaultLog
from gradefit.judge.graded import Judged, is_held, verdicts


@dataclass(frozen=True)
class GradedSubmission:
    """What the tests made of one submission. Written answers and lateness play no part."""

    verdicts: dict[str, Verdict]  # by exercise name
    notebooks: dict[str, NotebookNode] = field(repr=False)  # by name, without .ipynb
    files: dict[str, bytes] = field(repr=False)  # that the student's code wrote
    repairs: list[str]
    notices: list[str]  # what an instructor should look into

    @property
    def held(self) -> list[str]:
        """The exercises that the grader could not mark, and a person must."""
        return [name for name, verdict in self.verdicts.items() if is_held(verdict)]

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
    log = FaultLog.temporary()
    judged = _judge_apart(log, Path(course).resolve(), assignment, Path(path).resolve(), unconfined)
    if judged.problem:
        raise (GraderFault if judged.try_again else NeedsAttention)(judged.cause or judged.problem)
    notebooks = {
        name: nbformat.v4.to_notebook(json.loads(graded.text))
        for name, graded in judged.notebooks.items()
    }
    return GradedSubmission(
        _by_exercise(notebooks), notebooks, judged.files, judged.repairs, judged.notices
    )


def _judge_apart(log: FaultLog, *request: object) -> Judged:
    """Judge in a new interpreter, so that the caller neither forks nor imports a course's code."""
    engine = str(Path(__file__).parents[2])
    program = (
        f"import sys\nif {engine!r} not in sys.path: sys.path.insert(0, {engine!r})\n"
        "from gradefit.imports import quicken_imports; quicken_imports()\n"
        "from gradefit.judge.single import main; main()"
    )
    with tempfile.TemporaryDirectory(prefix="gradefit-") as folder:
        answer = Path(folder, "answer")
        done = subprocess.run(
            [sys.executable, "-P", "-c", program],
            input=pickle.dumps((answer, log, request)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        if done.returncode or not answer.exists():
            printed = done.stdout.decode(errors="replace")
            log.add(f"The grader ended with status {done.returncode}.", printed)
            raise GraderFault(f"The grader stopped unexpectedly. See {log.name}.")
        outcome: Judged | GradefitError = pickle.loads(answer.read_bytes())
    if isinstance(outcome, GradefitError):
        raise outcome
    return outcome


def _by_exercise(notebooks: dict[str, NotebookNode]) -> dict[str, Verdict]:
    """The verdicts. Exercises that share a name are keyed as NOTEBOOK/CELL_ID instead."""
    found = {
        f"{name}/{cell}": verdict
        for name, notebook in notebooks.items()
        for cell, verdict in verdicts(notebook).items()
    }
    uses = Counter(verdict.exercise for verdict in found.values())
    return {v.exercise if uses[v.exercise] == 1 else place: v for place, v in found.items()}
