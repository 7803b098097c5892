"""The question on a student's own code: a right answer of theirs, with one change that breaks it.

Its results are printed, so they come from a worker that has seen no graded call.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from nbformat import NotebookNode

from gradefit import terminal
from gradefit.audit.mutants import mutants
from gradefit.course import Course
from gradefit.edits.dead_code import remove_dead_code
from gradefit.exercises.declaration import Declaration
from gradefit.exercises.parts import Rng
from gradefit.exercises.practice import for_practice
from gradefit.exercises.verdict import Outcome
from gradefit.judge.answers import Question
from gradefit.judge.code_cells import CellStatement, code_cell, read_code_cells
from gradefit.judge.graded import read_graded, verdicts
from gradefit.judge.grader import Grader, open_grader
from gradefit.judge.pool import run_judges
from gradefit.judge.programs import Programs, run_program
from gradefit.judge.session import Session
from gradefit.notebooks.syntax import DEFINITIONS
from gradefit.quiz.variants import Secret
from gradefit.release.blueprint import Blueprint
from gradefit.runtime.calling import CallResult
from gradefit.runtime.sheet import Case

MOST_LINES, MOST_COLUMNS, LONGEST_CALL, LONGEST_RESULT = 14, 90, 150, 80  # that fit on the paper
_ENOUGH_LINES = 4  # to make finding the line a task
_MOST_ANSWERS, _MOST_CHANGES, _MOST_CALLS = 4, 12, 3  # that are tried
_SECONDS = 1  # for a changed answer's call, which may never end
_UNFIT_TO_SHOW = re.compile(r"…|<|\b(nan|inf)\b")
# What would point to the changed line: a new bracket, `+x`, `-0`, `+ 0`, `* 1` and the like.
_TELLTALE = re.compile(r"\(|\+(?=[\w(])|([+-] ?0|[*/] 1)(\.0)?(?![\w.])")


@dataclass(frozen=True)
class OwnCode:
    name: str
    lines: list[str]  # with the change
    changed: int  # the line's number, from 1
    original: str  # that line as the student wrote it
    call: str
    expected: str
    returned: str


@dataclass(frozen=True)
class _Answer:
    exercise: Declaration
    notebook: str
    code: str  # its function, helpers and constants, without comments, layout or dead code
    pieces: list[CellStatement]  # all that it needs in order to run


def own_code_questions(
    course: Course, assignment: str, students: Sequence[str], secret: Secret, confined: bool
) -> dict[str, OwnCode]:
    """By student, for those who have a right answer that suits."""
    graded = [each for each in students if course.autograded(each, assignment).is_dir()]
    if not graded:
        return {}
    with open_grader(course, [assignment], confined) as grader:
        done = run_judges(grader, partial(_question_for, course, assignment, secret), graded, None)
        found = dict(terminal.progress(done, len(graded), "Changing the students' code"))
    return {student: own for student, own in found.items() if isinstance(own, OwnCode)}


def _question_for(
    course: Course, assignment: str, secret: Secret, grader: Grader, student: str
) -> OwnCode | None:
    blueprint, rng = grader.blueprint_for(assignment), secret.rng(assignment, "own code", student)
    answers: list[_Answer] = []
    for name in blueprint.notebooks:
        with suppress(OSError, ValueError, RecursionError):  # not graded, damaged or absurd
            graded = read_graded(course, student, assignment, name)
            answers += _right_answers(graded, name, blueprint)
    answers = [answers[index] for index in rng.permutation(len(answers))]
    answers.sort(key=lambda answer: len(answer.code.split("\n")) < _ENOUGH_LINES)
    for answer in answers[:_MOST_ANSWERS]:
        with closing(grader.runner(assignment, answer.notebook).open_session()) as session:
            if own := _find_change(answer, session, rng):
                return own
    return None


def _right_answers(graded: NotebookNode, notebook: str, blueprint: Blueprint) -> Iterator[_Answer]:
    plan = blueprint.notebooks[notebook]
    code_cells = list(read_code_cells(graded, plan, lambda module: frozenset()))
    programs, tests = Programs(code_cells, plan), {cell.test: cell for cell in code_cells}
    for test, verdict in verdicts(graded).items():
        exercise = blueprint.exercises.get(name := verdict.exercise)
        if not exercise or verdict.outcome is not Outcome.RIGHT or not _calls_to_show(exercise):
            continue
        pieces = programs.version_after(tests[test]).needs(name, {}, effects=False).pieces
        nodes = [statement.node for cell, statement in pieces if cell.is_students]
        own = {node.name: ast.unparse(node) for node in nodes if isinstance(node, DEFINITIONS)}
        if name not in own:
            continue
        helpers = [code for other, code in own.items() if other not in blueprint.exercises]
        constants = [ast.unparse(node) for node in nodes if node and _is_constant(node)]
        tree = ast.parse("\n".join([*constants, *helpers, own[name]]))
        remove_dead_code([tree], name, programs.dependencies.imported, draws=False)
        code = re.sub(r"\n\n+", "\n", ast.unparse(tree))
        lines = code.split("\n")
        if len(lines) <= MOST_LINES and max(map(len, lines)) <= MOST_COLUMNS:
            yield _Answer(exercise, notebook, code, pieces)


def _is_constant(node: ast.stmt) -> bool:
    """Whether it is a line such as `POWER = 2`, without which the code cannot be read."""
    return isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)


@cache
def _calls_to_show(exercise: Declaration) -> list[tuple[str, Case]]:
    """The shortest practice calls that can be printed whole. None of them is graded."""
    practice = None if exercise.score else for_practice(exercise)
    if practice is None or not practice.key.has_plain_results:
        return []
    sheet = practice.key.sheet
    calls = {sheet.show_call(case): case for case in sheet.cases if case.expected is not None}
    fit = [text for text in calls if len(text) <= LONGEST_CALL and not _UNFIT_TO_SHOW.search(text)]
    return [(text, calls[text]) for text in sorted(fit, key=len)[:_MOST_CALLS]]


def changes_to(code: str) -> list[str]:
    """The code with each small change that a person might have typed."""
    signs = len(_TELLTALE.findall(code))
    return [changed for _, changed in mutants(code) if len(_TELLTALE.findall(changed)) <= signs]


def _find_change(answer: _Answer, session: Session, rng: Rng) -> OwnCode | None:
    """A change whose effect shows, if the checks pass the code without it and fail it with it."""

    def is_right(code: str) -> bool:
        _define(code, session)
        return _as_asked(answer).try_in(session, [], None).is_right

    run_program(session, answer.pieces)
    _define(answer.code, session)
    before = {}  # their own results: the reference's may differ in form, which would mislead
    for call, case in _calls_to_show(answer.exercise):
        result = _as_asked(answer).call(session, case.args)
        if case.problem(result):
            return None
        before[call] = _show(case, result)
    limits, session.limits = session.limits, replace(session.limits, call_seconds=_SECONDS)
    changes = changes_to(answer.code)
    tried = (changes[index] for index in rng.permutation(len(changes))[:_MOST_CHANGES])
    own = next(filter(None, (_shown_wrong(answer, code, session, before) for code in tried)), None)
    session.limits = limits
    return own if own and is_right(answer.code) and not is_right("\n".join(own.lines)) else None


def _shown_wrong(
    answer: _Answer, code: str, session: Session, before: dict[str, str]
) -> OwnCode | None:
    """The question, if this changed code gives a wrong result on a call that can be shown."""
    lines, original = re.split(r"\n+", code), answer.code.split("\n")
    [changed, *_] = (n for n, line in enumerate(lines) if line != original[n])
    _define(code, session)
    for call, case in _calls_to_show(answer.exercise):
        result = _as_asked(answer).call(session, case.args)
        if not result.was_read:
            return None
        shown = before[call], _show(case, result)
        fits = all(0 < len(s) <= LONGEST_RESULT and not _UNFIT_TO_SHOW.search(s) for s in shown)
        if fits and shown[0] != shown[1] and case.problem(result):
            line = original[changed].strip()
            return OwnCode(answer.exercise.name, lines, changed + 1, line, call, *shown)
    return None


def _show(case: Case, result: CallResult) -> str:
    """1 beside 1.0 would look like the change's doing, so both are written as 1."""
    _, returned = case.show_results(result)
    return re.sub(r"(?<=\d)\.0\b", "", returned)


def _as_asked(answer: _Answer) -> Question:
    """The exercise, with no memory of an earlier change that never ended."""
    return Question(answer.exercise, points=1, reads_in_worker=False, stuck=set())


def _define(code: str, session: Session) -> None:
    cell = code_cell(code, len(session.plan.released.cells) + 1, True)
    session.run(cell, cell.statements)
