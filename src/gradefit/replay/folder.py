"""The folder that `gradefit replay` writes: a student's notebook, its files and failing calls."""

from collections import ChainMap
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.verdict import Outcome
from gradefit.files import write_files
from gradefit.gradebook.result import Result
from gradefit.gradebook.standings import load_results
from gradefit.gradebook.store_results import may_be_kept
from gradefit.judge.graded import read_graded, verdicts
from gradefit.judge.scratch import Files
from gradefit.notebooks import cells
from gradefit.notebooks.syntax import defined_names
from gradefit.release.blueprint import Blueprint, make_blueprint
from gradefit.release.leaks import refuse_leaks
from gradefit.repair import read_submission
from gradefit.replay.calls import Literals, failing_calls

_INTRODUCTION = """\
# Replay

**Running this notebook runs the student's code with your own rights. Read it first.**

It is the notebook as it was graded. Below the test of each exercise that failed is a cell for each
failing call, with its full arguments and the expected result. Code that was stopped for time will
not be stopped here.

The grader mends some things that Jupyter does not, such as a mistake carried over from an earlier
answer, so a result here can differ from the one in the feedback."""
_GOES_ON = "raises-exception"  # Run All goes on past an error in a cell with this tag
_ROOM = 200e6  # bytes of the student's own files


@dataclass
class Replay:
    """What went into the folder."""

    notebooks: list[Path] = field(default_factory=list)
    calls: int = 0
    without_calls: list[str] = field(default_factory=list)  # exercises that lost points otherwise


def write_replay(course: Course, assignment: str, student: str, folder: Path) -> Replay:
    """Write a new folder. It runs no student code. The caller holds the course's lock."""
    _check_destination(course, folder)
    sender = _graded_result(course, assignment, student).sender
    blueprint = make_blueprint(course, assignment)
    done, literals = Replay(), Literals()
    notebooks, added = {}, {}
    for name in blueprint.notebooks:
        graded = read_graded(course, student, assignment, name)
        calls = _calls_by_cell(graded, blueprint, literals, done)
        added[f"{name}.ipynb"] = "\n".join(c for each in calls.values() for c in each).encode()
        notebooks[f"{name}.ipynb"] = nbformat.writes(_runnable(graded, calls)).encode()
        done.notebooks.append(folder / f"{name}.ipynb")
    # The student's own work is left out of this: a right answer may well equal the solution.
    try:
        refuse_leaks(course, replace(blueprint, files=blueprint.files | literals.files | added))
    except GradefitError as leak:
        raise GradefitError(
            f"No folder was written, since it fails the check for leaks. {leak}"
        ) from leak
    own = _own_files(blueprint, course.submitted(sender, assignment))
    write_files(folder, blueprint.files | literals.files | notebooks)
    for name, content in own.items():
        if not (folder / name).exists():
            with suppress(FileExistsError, NotADirectoryError):  # ours is in its way
                write_files(folder, {name: content})
    return done


def _check_destination(course: Course, folder: Path) -> None:
    if (folder.exists() or folder.is_symlink()) and (not folder.is_dir() or any(folder.iterdir())):
        raise GradefitError(f"{folder} is in use. Name a new or empty folder.")
    course.check_output(folder)


def _graded_result(course: Course, assignment: str, student: str) -> Result:
    results = load_results(course, assignment, student)
    result = next((r for r in results if r.student.id == student), None)
    if result is None:
        raise GradefitError(f"No student has the id {student!r}.")
    if result.problem:
        raise GradefitError(f"{student} has no marks to replay. {result.problem}")
    if result.by_hand:
        raise GradefitError(f"{student} was marked by hand, so there is nothing to replay.")
    if not result.has_marks:
        raise GradefitError(f"{student} has not handed in {assignment}.")
    return result


def _calls_by_cell(
    graded: NotebookNode, blueprint: Blueprint, literals: Literals, done: Replay
) -> dict[int, list[str]]:
    """The new cells, by the position of the cell that they follow."""
    found = verdicts(graded)
    placed: dict[int, list[str]] = {}
    for position, cell in enumerate(graded.cells):
        verdict = found.get(cells.grade_id(cell))
        if verdict is None or verdict.outcome in (Outcome.RIGHT, Outcome.NOT_ATTEMPTED):
            continue
        exercise = blueprint.exercises.get(verdict.exercise)
        calls = failing_calls(exercise.key, verdict, literals) if exercise else []
        done.calls += len(calls)
        done.without_calls += [] if calls else [verdict.exercise]
        # The grader takes the better of the answer at the test and the last one, so both are tried.
        later = [
            index
            for index, other in enumerate(graded.cells[position:], position)
            if other.cell_type == "code" and verdict.exercise in defined_names(other.source)
        ]
        for index in {position, *later[-1:]}:
            placed.setdefault(index, []).extend(calls)
    return placed


def _runnable(graded: NotebookNode, calls: dict[int, list[str]]) -> NotebookNode:
    """The graded notebook's text and the new cells, without its outputs, verdicts and locks."""
    kernel = {key: value for key, value in graded.metadata.items() if key == "kernelspec"}
    notebook: NotebookNode = new_notebook(cells=[new_markdown_cell(_INTRODUCTION)], metadata=kernel)
    for position, cell in enumerate(graded.cells):
        if cell.cell_type == "code":
            notebook.cells.append(new_code_cell(cell.source, metadata={"tags": [_GOES_ON]}))
        else:
            notebook.cells.append(nbformat.from_dict(cell | {"metadata": {}, "id": f"c{position}"}))
        for source in calls.get(position, []):
            tags = [_GOES_ON, "failing-call"]
            notebook.cells.append(new_code_cell(source, metadata={"tags": tags}))
    return notebook


def _own_files(blueprint: Blueprint, submitted: Path) -> dict[str, bytes]:
    """The files that the notebooks had beside them, except those that Jupyter runs unasked."""
    released = {name: plan.released for name, plan in blueprint.notebooks.items()}
    homes = {each.path.parent for each in read_submission(submitted, released).values()}
    own = ChainMap(*(Files({}, home, _ROOM).own for home in sorted(homes)))
    return {name: path.read_bytes() for name, path in own.items() if may_be_kept(name)}
