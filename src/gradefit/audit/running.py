"""The audit's tasks. Each is done by a judge, with a real worker."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from gradefit.audit.junk import junk_faults
from gradefit.audit.mutants import mutants
from gradefit.audit.trial import trial_faults
from gradefit.edits import Vocabulary
from gradefit.exercises.declaration import Declaration
from gradefit.exercises.rules import faults_in_rules
from gradefit.exercises.scoring import MOST_FOR_A_CONSTANT, score
from gradefit.exercises.value_check import sealed
from gradefit.exercises.verdict import Outcome
from gradefit.judge.answers import Question
from gradefit.judge.code_cells import CodeCell, code_cell
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.tracing import steps_reached
from gradefit.judge.grader import Grader
from gradefit.judge.runner import Runner
from gradefit.judge.session import Session
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python
from gradefit.release.blueprint import Blueprint
from gradefit.runtime.calling import make_call
from gradefit.runtime.diagnosis import diagnose
from gradefit.runtime.sheet import Case, Sheet
from gradefit.runtime.watching import Sighting
from gradefit.selfcheck.sealed import ValueSheet
from gradefit.selfcheck.self_checks import unpack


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
            faults = _faults_in(exercise, blueprint.has_self_checks)
            found.faults += [f"{name}: {fault}" for fault in faults]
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
            found.faults += _step_faults(exercise, solution, session)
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


def _faults_in(exercise: Declaration, is_released: bool) -> Iterator[str]:
    """The faults in a declaration's rules on calls, and in its known mistakes."""
    sheet = exercise.key.sheet
    own = unpack(*exercise.packed) if is_released else None  # with the students' rounded numbers
    yield from faults_in_rules(exercise)
    required = {name: Sighting() for name in sheet.watched if name not in sheet.rules_out}
    for mistake in exercise.mistakes:
        results = [make_call(mistake.function, case.args, sheet.read) for case in sheet.cases]
        verdict = score(exercise.key, results, required, 1)
        if verdict.outcome is Outcome.RIGHT:
            yield f"the mistake {mistake.name} earns full marks"
        elif mistake.other_method and verdict.points > MOST_FOR_A_CONSTANT:
            yield f"the mistake {mistake.name} is another method, and earns over a fifth"
        elif verdict.mistake != mistake.name:
            yield f"the mistake {mistake.name} {_draws(verdict.mistake)}"
        if isinstance(own, Sheet):
            on_examples = [make_call(mistake.function, case.args, own.read) for case in own.cases]
            if not any(map(Case.problem, own.cases, on_examples)):
                yield f"the mistake {mistake.name} passes the self-check"
            elif (named := diagnose(own, on_examples)[0]) != mistake.name:
                yield f"in the self-check, the mistake {mistake.name} {_draws(named)}"
    if isinstance(own, ValueSheet):
        for known in (each for each in sheet.mistakes if sealed(exercise.key, each)):
            if (named := (own.mistake_in(known.results[0].reading) or [""])[0]) != known.name:
                yield f"in the self-check, the mistake {known.name} {_draws(named)}"
    if isinstance(own, Sheet):
        examples = {sheet.show_call(case) for case in own.cases}
        for shown in sorted(examples & {sheet.show_call(case) for case in sheet.cases}):
            yield f"the self-check gives away a hidden call: {shown[:120]}"


def _draws(named: str) -> str:
    if named:
        return f"draws the hint of {named}"
    return "is not named: its results are constant, only errors, or those of another mistake"


def _step_faults(exercise: Declaration, solution: CodeCell, session: Session) -> Iterator[str]:
    """The faults in an exercise's declared steps. `session` has run the cells above it."""
    for route in exercise.worked_steps.routes if not exercise.is_value else []:
        for step in (step for step in route if not step.varies):
            yield f"{exercise.name}: the step “{step.label}” is the same for every input"
    reads = {name for statement in solution.statements for name in statement.reads}
    hands_on = exercise.is_value and any(each.name in reads for each in exercise.builds_on)
    if exercise.routes and not hands_on:  # an earlier answer may do all of a value's working
        draft = Draft([solution], [solution.source], [], [], Vocabulary(), exercise)
        if steps_reached(draft, session, {}) is None:
            yield f"{exercise.name}: the solution computes none of its steps"
