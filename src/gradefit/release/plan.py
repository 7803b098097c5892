"""One notebook, worked out from its source: its release, its tests, and its answers' names."""

import ast
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.exercises.declaration import Declaration
from gradefit.notebooks import cells
from gradefit.notebooks.markup import is_exercise_cell
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import IMPORTS
from gradefit.release import stripping
from gradefit.release.hidden_parts import check_hidden_parts, kept_in_the_judge
from gradefit.release.stripping import Segment
from gradefit.settings import Limits

NBGRADERS_CELL_SECONDS = 30
_NO_LIMIT = 86_400


@dataclass(frozen=True, eq=False)
class NotebookPlan:
    source: NotebookNode
    released: NotebookNode
    tests: dict[str, list[Segment]]  # by cell id
    ordinary: list[str]  # those of `tests` that are of no declared exercise
    in_judge: set[str]  # the ordinary tests whose hidden parts no worker may have
    is_declared: bool  # all its tests are of declared exercises
    limits: Limits
    asked: frozenset[str]  # every name that the source's answers bind or alter
    stubs: dict[str, str]  # each name that is an answer, and the `key` of its released statement
    functions: list[str]  # those of `stubs` that are functions
    takes_answers: dict[str, list[str]]  # the earlier answers that each exercise's calls pass
    given: list[Statement]  # the imports and functions that tests have copies of their own
    mentions: list[str]  # the names and attributes in the code that students are given
    has_lazy_annotations: bool


def make_plan(
    course: Course, whole: NotebookNode, exercises: Mapping[str, Declaration], label: str
) -> NotebookPlan:
    values = [name for name, exercise in exercises.items() if exercise.is_value]
    released = stripping.strip(course, whole, values, label)
    test_cells = [cell for cell in whole.cells if cells.is_test(cell)]
    tests = {cells.grade_id(cell): stripping.segments(course, cell.source) for cell in test_cells}
    ordinary = [cells.grade_id(c) for c in test_cells if cells.exercise_name(c) not in exercises]
    in_judge = kept_in_the_judge(course.root, {test: tests[test] for test in ordinary})
    of_calls = {cells.grade_id(cell) for cell in test_cells if is_exercise_cell(cell)}
    written = {test: parts for test, parts in tests.items() if test not in of_calls}
    check_hidden_parts(whole, written, exercises, in_judge, label)

    is_declared = bool(exercises) and not ordinary
    answers, given = _code(whole, answers=True), _code(released, answers=False)
    solved = [statement for cell in answers for statement in cell]
    handed_out = [statement for cell in _code(released, answers=True) for statement in cell]
    instructors = [statement for cell in given for statement in cell]
    imported = {name for each in (*solved, *instructors) for name in each.imports}
    asked = frozenset(name for each in solved for name in each.defines | (each.changes - imported))

    # A name that several cells bind is left out: its last definition may be another exercise's.
    binders = Counter(n for cell in (*answers, *given) for n in {n for s in cell for n in s.binds})
    names = {cells.exercise_name(cell) for cell in whole.cells} & set(exercises)
    if not is_declared:  # in a declared notebook, other names are only working variables
        names |= {name for each in solved for name in each.defines if binders[name] == 1}
    keys = {name: s.key for s in handed_out if s.node for name in s.defines}
    defs = {
        name for each in solved if isinstance(each.node, ast.FunctionDef) for name in each.binds
    }
    helpers = [each for each in instructors if each.is_import_or_function]
    helpers += [each for each in handed_out if isinstance(each.node, IMPORTS)]
    return NotebookPlan(
        source=whole,
        released=released,
        tests=tests,
        ordinary=ordinary,
        in_judge=in_judge,
        is_declared=is_declared,
        limits=_limits(course, is_declared, len(answers) + len(given)),
        asked=asked,
        stubs={name: keys.get(name, "") for name in sorted(names)},
        functions=sorted(names & (defs | set(exercises)) - set(values)),
        takes_answers={name: each.takes_answers for name, each in exercises.items()},
        given=[each for each in helpers if not each.binds & asked],
        mentions=sorted({name for each in instructors for name in each.mentions}),
        has_lazy_annotations=any(
            isinstance(each.node, ast.ImportFrom) and each.node.module == "__future__"
            for each in instructors
        ),
    )


def _code(notebook: NotebookNode, answers: bool) -> list[tuple[Statement, ...]]:
    chosen = (c for c in notebook.cells if c.cell_type == "code" and cells.is_answer(c) == answers)
    return [split(cell.source) for cell in chosen]


def _limits(course: Course, is_declared: bool, cell_count: int) -> Limits:
    """Gradefit's own settings come first, then nbgrader's timeout, then the defaults."""
    limits, timeout = course.settings.limits, course.cell_timeout
    if timeout is None and is_declared:
        return limits
    seconds = min(NBGRADERS_CELL_SECONDS if timeout is None else timeout, _NO_LIMIT)
    chosen = course.config.Gradefit
    cell = limits.cell_seconds if "cell_seconds" in chosen else seconds
    nbgraders = {
        "cell_seconds": cell,
        "call_seconds": limits.call_seconds if timeout is None else cell,
        "notebook_seconds": max(limits.notebook_seconds, cell * cell_count),
    }
    return replace(limits, **{name: n for name, n in nbgraders.items() if name not in chosen})
