"""The audit's tasks. Each is done by a judge, with a real worker."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from gradefit.audit.junk import junk_faults, step_faults
from gradefit.audit.mistakes import faults_in
from gradefit.audit.mutants import mutants
from gradefit.audit.trial import trial_faults
from gradefit.errors import NeedsAttention
from gradefit.judge.answers import Question
from gradefit.judge.code_cells import code_cell
from gradefit.judge.runner import solved_notebook
from gradefit.judge.submission import Judge
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python
from gradefit.release.blueprint import Blueprint


@dataclass(frozen=True)
class Task:
    assignment: str
    notebook: str
    mutate: str = ""  # the exercise whose mutants to try
    junk: bool = False  # with neither of these, it tries the solution, the stub and the mistakes


@dataclass
class AuditResult:
    faults: list[str] = field(default_factory=list)
    mistakes: int = 0
    mutants: int = 0
    equivalent: int = 0


def tasks_for(blueprint: Blueprint, quick: bool) -> Iterator[Task]:
    for name, plan in blueprint.notebooks.items():
        yield Task(blueprint.assignment, name)
        if not quick:
            yield Task(blueprint.assignment, name, junk=True)
            tested = (
                exercise for exercise in blueprint.exercises if f"test_{exercise}" in plan.tests
            )
            yield from (Task(blueprint.assignment, name, exercise) for exercise in tested)


def perform(judge: Judge, task: Task) -> AuditResult:
    try:
        if task.junk:
            return AuditResult(list(junk_faults(judge.runner, task.assignment, task.notebook)))
        return (_mutate if task.mutate else _try_solution_and_mistakes)(judge, task)
    except NeedsAttention as cause:
        return AuditResult([f"{task.mutate or task.notebook}: {cause}"])


def _try_solution_and_mistakes(judge: Judge, task: Task) -> AuditResult:
    blueprint = judge.blueprint_for(task.assignment)
    plan = blueprint.notebooks[task.notebook]
    found = AuditResult([each.text for each in trial_faults(judge, task.assignment, task.notebook)])
    for name, exercise in blueprint.exercises.items():
        if f"test_{name}" in plan.tests:
            found.faults += [
                f"{name}: {fault}" for fault in faults_in(exercise, blueprint.has_self_checks)
            ]
            found.mistakes += len(exercise.mistakes)
    return found


def _mutate(judge: Judge, task: Task) -> AuditResult:
    blueprint, name = judge.blueprint_for(task.assignment), task.mutate
    exercise, found, survivors = blueprint.exercises[name], AuditResult(), set()
    with closing(judge.runner.open_session(task.assignment, task.notebook)) as session:
        code = [c for c in solved_notebook(blueprint, task.notebook).cells if c.cell_type == "code"]
        position = [cells.grade_id(node) for node in code].index(name)
        for number, node in enumerate(code[:position], start=1):
            if not cells.is_test(node):
                cell = code_cell(node.source, number, not cells.is_instructors(node))
                session.run(cell, cell.statements)
        solution = code_cell(as_python(code[position].source), position + 1, True)
        found.faults += step_faults(exercise, solution, session)
        # Most changes to an open-ended solution are other good solutions.
        for line, mutant in () if exercise.score else mutants(code[position].source):
            found.mutants += 1
            cell = code_cell(f"globals().pop({name!r}, None)\n{mutant}", position + 1, True)
            if session.run(cell, cell.statements, repeat=False).failures:
                continue
            question = Question(exercise, 1, blueprint.has_self_checks, stuck=set())
            if question.try_in(session, [], cell).is_right:
                survivors.add(line)
    found.equivalent = len(survivors & set(exercise.equivalent))
    for line in sorted(survivors - set(exercise.equivalent)):
        found.faults.append(f"{name}: this mutant keeps full marks: {line}")
    for line in sorted(set(exercise.equivalent) - survivors):
        found.faults.append(f"{name}: `equivalent` lists no surviving mutant: {line}")
    return found
