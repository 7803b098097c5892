"""Running a notebook as it is solved and as it is released, for the audit and for `build`."""

from collections.abc import Iterator
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from gradefit.exercises.verdict import Outcome
from gradefit.judge.runner import Ran, solved_notebook
from gradefit.judge.submission import Judge
from gradefit.names import TESTS_PACKAGE
from gradefit.notebooks import cells
from gradefit.runtime.failures import Failure

MAY_FAIL = "raises-exception"  # Jupyter's tag for a cell that is meant to


class TrialFault(NamedTuple):
    text: str
    bars_release: bool = True


def trial_faults(judge: Judge, assignment: str, name: str) -> Iterator[TrialFault]:
    blueprint = judge.blueprint_for(assignment)
    for exercise in blueprint.exercises:
        if not any(f"test_{exercise}" in plan.tests for plan in blueprint.notebooks.values()):
            yield TrialFault(
                f"{exercise}: it is declared, but there is no cell test_{exercise}. Add that cell, "
                f"or take the exercise out of {TESTS_PACKAGE}/{assignment}."
            )

    notebook = solved_notebook(blueprint, name)
    ran = judge.runner.run(assignment, name, notebook, with_self_checks=True)
    for test, verdict in ran.verdicts.items():
        is_wrong = verdict.outcome is not Outcome.RIGHT
        if is_wrong or verdict.notes:
            yield TrialFault(f"{test}: the solution does not pass. {verdict.as_text()}", is_wrong)
    for label, _, failure in _failed_cells(notebook, ran):
        yield TrialFault(f"solved, cell {label} fails. {failure.describe()}")

    notebook = nbformat.from_dict(blueprint.notebooks[name].released)
    ran = judge.runner.run(assignment, name, notebook, with_self_checks=True)
    for test, verdict in ran.verdicts.items():
        if verdict.points:
            yield TrialFault(f"{test}: the stub earns {verdict.points:g} points", False)
    # An ordinary assignment has no `answered`, so its given cells cannot wait for an answer.
    for label, cell, failure in _failed_cells(notebook, ran) if blueprint.exercises else []:
        if failure.name != NotImplementedError.__name__:
            text = f"as released, cell {label} fails. {failure.describe()}"
            yield TrialFault(text, not cells.is_test(cell))


def _failed_cells(notebook: NotebookNode, ran: Ran) -> Iterator[tuple[str, NotebookNode, Failure]]:
    """Each with its id, or else its place in the source."""
    failures = {cell.number: cell.failure for cell in ran.code_cells}
    for place, cell in enumerate(notebook.cells, start=1):
        failure = failures.get(cell.get("execution_count"))
        if failure and MAY_FAIL not in cell.metadata.get("tags", []):
            yield cells.grade_id(cell) or str(place), cell, failure
