"""`gradefit audit`."""

from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, Jobs, find_course
from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, GraderFault, Refusals


def audit(
    assignment: AnyAssignment = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Leave out the mutants and the junk.")
    ] = False,
    jobs: Jobs = None,
) -> None:
    """Test the tests: with the solutions, the stubs, the known mistakes, mutants and quizzes."""
    course, assignments = find_course(assignment)
    with Refusals(assignments) as refusals:
        is_sound = show_audit(course, assignments, quick, jobs, refusals)
        is_sound &= _show_quiz_audit(course, assignments, refusals)
    if not is_sound:
        raise typer.Exit(1)


def _show_quiz_audit(course: Course, assignments: list[str], refusals: Refusals) -> bool:
    from gradefit.quiz.variants import Secret, draw_quiz, quiz_file

    rows, faults = [], []
    for name in assignments:
        if name not in refusals and (course.root / quiz_file(name)).is_file():
            with refusals.apart(name):
                quiz = draw_quiz(course.root, name, Secret.of(course))
                variants = sum(map(len, quiz.variants.values()))
                figures = sum(bool(each and each[0].png) for each in quiz.variants.values())
                rows.append((name, len(quiz.variants), figures, variants, len(quiz.faults)))
                faults += quiz.faults
    if rows:
        terminal.table(["Quiz", "Questions", "With a figure", "Variants", "Faults"], rows)
    terminal.warn(*faults)
    return not faults


def show_audit(
    course: Course,
    assignments: list[str],
    quick: bool,
    jobs: int | None,
    refusals: Refusals = STOP_AT_ONCE,
) -> bool:
    """Audit the assignments and print what was found. Returns whether all is well."""
    from gradefit.audit.running import AuditResult, perform, tasks_for
    from gradefit.audit.vetting import is_confined
    from gradefit.judge.grader import open_grader
    from gradefit.judge.pool import run_judges

    with open_grader(course, assignments, is_confined(course), refusals) as grader:
        found: dict[str, list[AuditResult]] = {name: [] for name in grader.blueprints}
        tasks = [task for each in grader.blueprints.values() for task in tasks_for(each, quick)]
        done = run_judges(grader, perform, tasks, jobs)
        for task, findings in terminal.progress(done, len(tasks), "Auditing"):
            if isinstance(findings, GraderFault):
                findings = AuditResult([f"{task.mutate or task.notebook}: {findings}"])
            found[task.assignment].append(findings)
    if not found:
        return False
    rows, notes, faults = [], [], []
    for name, parts in found.items():
        own = sorted(f"{name}, {fault}" for part in parts for fault in part.faults)
        exercises = len(grader.blueprints[name].exercises)
        mistakes = sum(part.mistakes for part in parts)
        mutants = "–" if quick else sum(part.mutants for part in parts)
        equivalent = "–" if quick else sum(part.equivalent for part in parts)
        rows.append((name, exercises, mistakes, mutants, equivalent, len(own)))
        notes += sorted(f"{name}, {note}" for part in parts for note in part.notes)
        faults += own
    terminal.table(
        ["Assignment", "Exercises", "Known mistakes", "Mutants", "Equivalent", "Faults"], rows
    )
    for note in notes:
        terminal.say(note)
    terminal.warn(*faults)
    if any("keeps full marks: " in fault for fault in faults):
        terminal.say(
            "Add a hidden call on which each mutant goes wrong. If there can be none, list it in "
            "`equivalent`: see docs/exercises.md."
        )
    return not faults
