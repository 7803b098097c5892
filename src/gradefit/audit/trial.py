"""Running a notebook as it is solved and as it is released, for the audit and for `build`."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from gradefit.exercises.verdict import Outcome
from gradefit.judge.notebook import NotebookRun
from gradefit.judge.runner import Runner
from gradefit.names import SELF_CHECK_FILE, TESTS_PACKAGE
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import DEFINITIONS, all_nodes, definitions, used_names
from gradefit.release.leaks import unmarked_solutions
from gradefit.release.stripping import whole_source
from gradefit.runtime.failures import Failure

_MAY_FAIL = "raises-exception"  # Jupyter's tag for a cell that is meant to
_BE_STRICTER = "Make that test stricter."


class TrialFault(NamedTuple):
    text: str
    bars_release: bool = True
    is_weak_test: bool = False  # which `build` warns of


def trial_faults(runner: Runner) -> Iterator[TrialFault]:
    blueprint = runner.blueprint
    for exercise in blueprint.exercises:
        if not any(f"test_{exercise}" in plan.tests for plan in blueprint.notebooks.values()):
            yield TrialFault(
                f"{exercise}: it is declared, but there is no cell test_{exercise}. Add that cell, "
                f"or take the exercise out of {TESTS_PACKAGE}/{blueprint.assignment}."
            )

    source, notebook = runner.plan.source, runner.solved()
    ran = runner.run(notebook, beside_solved=True, with_self_checks=True)
    for test, verdict in ran.verdicts.items():
        is_wrong = verdict.outcome is not Outcome.RIGHT
        if is_wrong or verdict.notes:
            yield TrialFault(f"{test}: the solution does not pass. {verdict.as_text()}", is_wrong)
    for label, _, failure in _failed_cells(source, notebook, ran):
        yield TrialFault(f"solved, cell {label} fails. {failure.describe()}")

    notebook = nbformat.from_dict(runner.plan.released)
    ran = runner.run(notebook, with_self_checks=True)
    earned = {test: verdict.points for test, verdict in ran.verdicts.items() if verdict.points}
    earns_everywhere = earned and len(earned) == len(ran.verdicts)
    if earns_everywhere and not any(map(cells.is_answer, notebook.cells)):
        yield TrialFault("it has no answer cell and passes its tests, so it holds its solutions")
    for test, points in earned.items():
        text = f"{test}: the stub earns {points:g} points"
        if leaks := dict(unmarked_solutions(source, test)):
            yield TrialFault(
                f"{text}, because students are given {', '.join(leaks)}. Mark a solution as an "
                "answer cell. Put code that they are meant to have between two comments that say "
                "BEGIN FOR STUDENTS and END FOR STUDENTS.",
                bars_release=any(leaks.values()),
                is_weak_test=True,
            )
        else:
            yield TrialFault(f"{text}. {_BE_STRICTER}", False, True)
    for test, points in _earned_by_empty_functions(runner).items():
        if test not in earned:
            text = f"{test}: a function of `pass` earns {points:g} points. {_BE_STRICTER}"
            yield TrialFault(text, False, True)
    # Without selfcheck.py a source has no `answered`, so its given cells cannot wait for an answer.
    can_wait = blueprint.exercises and (blueprint.folder / SELF_CHECK_FILE).is_file()
    for label, cell, failure in _failed_cells(source, notebook, ran) if can_wait else []:
        if failure.name != NotImplementedError.__name__:
            text = f"as released, cell {label} fails. {failure.describe()}"
            yield TrialFault(text, not cells.is_test(cell))


def _earned_by_empty_functions(runner: Runner) -> dict[str, float]:
    """The points of each ordinary test that uses a function, and passes when that does nothing."""
    plan, notebook, emptied = runner.plan, runner.solved(), set()
    for cell, released in zip(notebook.cells, plan.released.cells, strict=True):
        is_ordinary = cells.grade_id(cell) not in runner.blueprint.exercises
        if cell.cell_type == "code" and cells.is_answer(cell) and is_ordinary:
            cell.source, names = _with_empty_functions(cell.source, released.source)
            emptied |= names
    tests = [
        test
        for test in plan.ordinary
        if emptied & used_names(parse_cell(whole_source(plan.tests[test])))
    ]
    if not tests:
        return {}
    verdicts = runner.run(notebook, beside_solved=True).verdicts
    return {test: verdicts[test].points for test in tests if verdicts[test].points}


def _with_empty_functions(solved: str, released: str) -> tuple[str, set[str]]:
    """The cell with `pass` in each function that students write, and the names that this alters."""
    given = set(map(ast.dump, all_nodes(parse_cell(released))))
    statements, names = copy.deepcopy(list(parse_cell(solved))), set()
    for statement in statements:
        for node in ast.walk(statement) if isinstance(statement, DEFINITIONS) else ():
            if isinstance(node, ast.FunctionDef) and ast.dump(node) not in given:
                node.body = [ast.Pass()]
                names |= definitions([statement])
    return ("\n".join(map(ast.unparse, statements)) if names else solved), names


def _failed_cells(
    source: NotebookNode, notebook: NotebookNode, ran: NotebookRun
) -> Iterator[tuple[str, NotebookNode, Failure]]:
    """Each failed cell, after the label that it has in the source, and with its failure."""
    failures = {cell.number: cell.failure for cell in ran.code_cells}
    for place, cell in enumerate(notebook.cells, start=1):
        failure = failures.get(cell.get("execution_count"))
        if failure and _MAY_FAIL not in cell.metadata.get("tags", []):
            yield cells.label(source.cells[place - 1], place), cell, failure
