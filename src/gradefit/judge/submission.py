"""The unit of work: from one submission to its result. It writes nothing in the course."""

import json
from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
import nbformat
from nbformat import NotebookNode
from nbgrader.utils import compute_checksum, determine_grade

from gradefit.errors import GraderFault, NeedsAttention
from gradefit.exercises.verdict import Verdict
from gradefit.judge.code_cells import FIRST_NUMBER
from gradefit.judge.graded import (
    FORMAT,
    EarlyResults,
    GradedNotebook,
    Hold,
    Judged,
    is_held,
    work_digests,
)
from gradefit.judge.grader import Grader
from gradefit.judge.pool import run_judges
from gradefit.judge.runner import Runner
from gradefit.notebooks import cells, outputs
from gradefit.notebooks.defuse import defuse
from gradefit.repair import Repaired, read_submission


class Submission(NamedTuple):
    assignment: str
    folder: Path


def judge_submissions(
    grader: Grader, submissions: Iterable[Submission], jobs: int | None, early: bool = False
) -> Generator[tuple[Submission, Judged], None, None]:
    """Each submission with what came of it, as they finish. A fault is retried once."""
    work = partial(judge_submission, early=early)
    with closing(run_judges(grader, work, submissions, jobs)) as answers:
        for submission, answer in answers:
            yield submission, as_judged(answer)


def as_judged(answer: Judged | GraderFault) -> Judged:
    if isinstance(answer, GraderFault):
        return Judged(problem=str(answer), try_again=True)
    return answer


def judge_submission(grader: Grader, submission: Submission, early: bool = False) -> Judged:
    """Repair it, run it and write in its verdicts, with early results if asked."""
    assignment, folder = submission
    plans = grader.blueprint_for(assignment).notebooks
    try:
        repaired = read_submission(folder, {name: plan.released for name, plan in plans.items()})
    except NeedsAttention as problem:
        cause = problem.__cause__ if isinstance(problem.__cause__, NeedsAttention) else problem
        return Judged(problem=grader.scrub(str(problem)), cause=grader.scrub(str(cause)))
    graded = {
        name: _grade(grader, grader.runner(assignment, name), each, early)
        for name, each in repaired.items()
    }
    notices = dict.fromkeys(notice for each in repaired.values() for notice in each.notices)
    return Judged(
        graded,
        notices=grader.scrub(list(notices)),
        is_incomplete=any(each.is_missing for each in repaired.values()),
        has_early=early,
    )


def _grade(grader: Grader, runner: Runner, repaired: Repaired, early: bool) -> GradedNotebook:
    notebook, scrub = repaired.notebook, grader.scrub
    notebook.metadata[FIRST_NUMBER] = repaired.first_number
    run = runner.run(notebook, repaired.path.parent)
    if run.was_disturbed:  # if that happens again, the answers that it strikes are held
        grader.log.add(f"A worker was killed from outside on {repaired.path}.", "")
        run = runner.run(notebook, repaired.path.parent)
    repairs = [*repaired.repairs, *run.notes()]
    notebook.metadata["gradefit"] = {"format": FORMAT, "repairs": repairs}
    if early:
        shown = EarlyResults(run.early_verdicts(), repaired.repairs)
        notebook.metadata["gradefit"]["early"] = scrub(msgspec.to_builtins(shown))
    for cell in notebook.cells:
        if cell.get("outputs"):
            cell.outputs = nbformat.from_dict(scrub(cell.outputs))
    found = msgspec.convert(scrub(msgspec.to_builtins(run.verdicts)), dict[str, Verdict])
    return _finish(notebook, found, scrub(run.printed), repairs, run.written)


def _finish(
    notebook: NotebookNode,
    found: dict[str, Verdict],
    printed: dict[str, str],
    repairs: list[str],
    files: dict[str, bytes],
) -> GradedNotebook:
    """Write the verdicts into a notebook that has run, in a form that nbgrader can score."""
    held = {name: Hold(v.summary, v.package) for name, v in found.items() if is_held(v)}
    # Optional problems that were left out of the run must not look like unfinished work.
    notebook.cells = [
        c for c in notebook.cells if c.get("execution_count") or not cells.is_optional(c)
    ]
    work = work_digests(notebook)
    scores: dict[str, float | None] = {}
    unanswered = set()
    for cell in notebook.cells:
        name = cells.grade_id(cell)
        if cells.is_test(cell):
            verdict = found[name]
            cell.metadata["gradefit"] = {"verdict": msgspec.to_builtins(verdict)}
            cell.outputs = [
                outputs.stream(f"{printed.get(name, '')}{verdict.as_text()}\n"),
                outputs.result({"text/plain": repr(float(verdict.points))}, cell.execution_count),
            ]
        if cells.has_points(cell):
            scores[name] = None if cells.is_task(cell) or name in held else determine_grade(cell)[0]
        checksum = cell.metadata.get("nbgrader", {}).get("checksum")
        if cells.is_answer(cell) and checksum == compute_checksum(cell):
            unanswered.add(name)
    defuse(notebook)
    text = json.dumps(notebook, ensure_ascii=False, sort_keys=True)
    return GradedNotebook(text, scores, unanswered, work, repairs, held, files)
