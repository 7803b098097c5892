"""The audit's tasks. Each is done by a judge, with a real worker."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from gradefit.audit.junk import junk_faults, step_faults
from gradefit.audit.mistakes import faults_in
from gradefit.audit.mutants import mutants
from gradefit.audit.trial import trial_faults
from gradefit.judge.answers import Question
from gradefit.judge.code_cells import code_cell
from gradefit.judge.grader import Grader
from gradefit.judge.runner import Runner
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python
from gradefit.release.blueprint import Blueprint


@dataclass(frozen=True)
class Task:
    assignment: str
    notebook: str
    mutate: str = ""  # the answer cell whose mutants to try
    junk: bool = False  # with neither of these, it tries the solution, the stub and the mistakes


@dataclass
class AuditResult:
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    mistakes: int = 0
    mutants: int = 0
    equivalent: int = 0


def tasks_for(blueprint: Blueprint, quick: bool) -> Iterator[Task]:
    for name, plan in blueprint.notebooks.items():
        yield Task(blueprint.assignment, name)
        if not quick:
            yield Task(blueprint.assignment, name, junk=True)
            for cell in map(cells.grade_id, filter(cells.is_answer, plan.source.cells)):
                if blueprint.answered_in(name, cell):
                    yield Task(blueprint.assignment, name, cell)


def perform(grader: Grader, task: Task) -> AuditResult:
    runner = grader.runner(task.assignment, task.notebook)
    if task.junk:
        return AuditResult(list(junk_faults(runner)))
    return _mutate(runner, task.mutate) if task.mutate else _try_solution_and_mistakes(runner)


def _try_solution_and_mistakes(runner: Runner) -> AuditResult:
    blueprint, found = runner.blueprint, AuditResult([each.text for each in trial_faults(runner)])
    for name, exercise in blueprint.exercises.items():
        if f"test_{name}" in runner.plan.tests:
            found.faults += [
                f"{name}: {fault}" for fault in faults_in(exercise, blueprint.has_self_checks)
            ]
            found.mistakes += len(exercise.mistakes)
    return found


def _mutate(runner: Runner, name: str) -> AuditResult:
    """Try the steps and the mutants of the answer cell that has this id."""
    blueprint = runner.blueprint
    exercises, found, survivors = blueprint.answered_in(runner.name, name), AuditResult(), set()
    forget = "; ".join(f"globals().pop({each.name!r}, None)" for each in exercises)
    equivalent = {line for each in exercises for line in each.equivalent}
    with closing(runner.open_session()) as session:
        code = [c for c in runner.solved().cells if c.cell_type == "code"]
        position = [cells.grade_id(node) for node in code].index(name)
        for number, node in enumerate(code[:position], start=1):
            if not cells.is_test(node):
                cell = code_cell(node.source, number, not cells.is_instructors(node))
                session.run(cell, cell.statements)
        solution = code_cell(as_python(code[position].source), position + 1, True)
        for exercise in exercises:
            found.faults += step_faults(exercise, solution, session)
        has_mutants = any(each.has_mutants for each in exercises)
        for line, mutant in mutants(code[position].source) if has_mutants else ():
            found.mutants += 1
            cell = code_cell(f"{forget}\n{mutant}", position + 1, True)
            if session.run(cell, cell.statements, repeat=False).failures:
                continue
            questions = (Question(each, 1, blueprint.has_self_checks, set()) for each in exercises)
            if all(each.try_in(session, [], cell).is_right for each in questions):
                survivors.add(line)
    found.equivalent = len(survivors & equivalent)
    for line in sorted(survivors - equivalent):
        if all(each.takes_near_misses for each in exercises):
            found.notes.append(f"{name}: its tolerance also accepts {line}")
        else:
            found.faults.append(f"{name}: this mutant keeps full marks: {line}")
    for line in sorted(equivalent - survivors):
        found.faults.append(f"{name}: `equivalent` lists no surviving mutant: {line}")
    return found
