"""Every sample answer is graded as labelled, in a confined worker."""

import symtable
from collections import Counter

import nbformat
import pytest
from support import ROOT

from gradefit.cli.samples import Samples
from gradefit.course import Course
from gradefit.exercises.verdict import Outcome
from gradefit.judge.grader import open_grader
from gradefit.judge.pool import run_judges
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import bound_names
from gradefit.sandbox.confinement import why_not_confinable

pytestmark = pytest.mark.slow

ANSWERS = Samples.load().answers


def excerpt(blueprint, answer):
    """The set-up cell, the answer, its test, and the cells whose names they use."""
    [(name, plan)] = blueprint.notebooks.items()
    code = [
        pair
        for pair in zip(plan.released.cells, plan.source.cells, strict=True)
        if pair[0].cell_type == "code"
    ]
    position = [cells.grade_id(cell) for cell, _ in code].index(answer.exercise)
    [test] = [cell for cell, _ in code if cells.grade_id(cell) == f"test_{answer.exercise}"]
    kept = [code[position][0] | {"source": answer.code}, test]
    needed = free_names(answer.code)
    for index in reversed(range(position)):
        cell, solved = code[index]
        statements = parse_cell(solved.source)
        if not cells.is_test(cell) and (index == 0 or bound_names(statements) & needed):
            kept.insert(0, cell | {"source": solved.source})
            needed = (needed - bound_names(statements)) | free_names(solved.source)
    return name, nbformat.from_dict({"cells": kept, "metadata": {}})


def free_names(source):
    def globals_in(table):
        own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
        return own.union(*map(globals_in, table.get_children()))

    try:
        return globals_in(symtable.symtable(source, "cell", "exec"))
    except SyntaxError:
        return set()


def grade(judge, task):
    assignment, answer = task
    name, notebook = excerpt(judge.blueprint_for(assignment), answer)
    run = judge.runner(assignment, name).run(notebook, with_self_checks=True)
    [verdict] = run.verdicts.values()
    self_check = next(cell for cell in run.code_cells if cell.test)
    return verdict, self_check.failure, *run.early_verdicts().values()


@pytest.fixture(scope="module")
def graded():
    course = Course.find(ROOT)
    with open_grader(course, course.assignments(), confined=not why_not_confinable()) as grader:
        homes = {name: each for each in grader.blueprints.values() for name in each.exercises}
        tasks = [(homes[answer.exercise].assignment, answer) for answer in ANSWERS]
        found = {task[1].id: result for task, result in run_judges(grader, grade, tasks, 1)}
    return found, {name: home.exercises[name] for name, home in homes.items()}


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.id)
def test_sample_is_graded_as_labelled(graded, answer):
    verdict, self_check_failure, _ = graded[0][answer.id]
    if answer.label == "right":
        assert (verdict.outcome, self_check_failure) == (Outcome.RIGHT, None), verdict.as_text()
        assert verdict.points == verdict.max_points
    elif answer.label == "shortcut":
        assert (verdict.outcome, verdict.points) == (Outcome.SHORTCUT, 0), verdict.as_text()
        assert self_check_failure
    else:
        assert verdict.points < verdict.max_points
        assert verdict.mistake == answer.mistake, verdict.as_text()
        assert answer.says in verdict.as_text()


def test_nearly_every_wrong_function_is_shown_early_what_went_wrong(graded):
    wrong = [a for a in ANSWERS if a.label != "right" and not graded[1][a.exercise].is_value]
    pairs = [(graded[0][answer.id][0], graded[0][answer.id][2]) for answer in wrong]
    shown = [early.summary or any(check.problem for check in early.checks) for _, early in pairs]
    for found in (
        shown,
        [early.hint for full, early in pairs if full.hint],
        [early.places for full, early in pairs if full.places],
    ):
        assert sum(map(bool, found)) >= 0.97 * len(found)


def test_most_wrong_answers_have_their_cause_named():
    wrong = [answer for answer in ANSWERS if answer.label == "wrong"]
    assert sum(bool(answer.mistake or answer.says) for answer in wrong) >= 0.8 * len(wrong)


def test_every_exercise_has_samples_and_known_mistakes(graded):
    counts = Counter((answer.exercise, answer.label) for answer in ANSWERS)
    assert len({answer.id for answer in ANSWERS}) == len(ANSWERS)
    main = ("cal_a_b", "Optimization", "normal_equation", "fit_poly", "train_logistic")
    for name, exercise in graded[1].items():
        assert min(counts[name, "right"], counts[name, "wrong"]) >= 2, name
        assert len(exercise.mistakes) >= (5 if name in main else 2), name
