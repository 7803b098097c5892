"""An assignment, worked out from its source: what is released, and how it is tested."""

import ast
import re
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.declaration import Declaration
from gradefit.exercises.loading import load_exercises
from gradefit.names import COURSE_PACKAGES, PRIVATE_PACKAGES, SELF_CHECK_FILE
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import IMPORTS, bound_names, definitions, imported_modules
from gradefit.release import selfcheck_file, source, stripping
from gradefit.release.hidden_parts import check_hidden_parts, runnable_segments
from gradefit.release.stripping import Segment


@dataclass(frozen=True)
class NotebookPlan:
    source: NotebookNode
    released: NotebookNode
    tests: dict[str, list[Segment]]  # by cell id
    stubs: dict[str, str]  # each name that an answer binds, and its statement as released
    given: list[ast.stmt]  # the imports and functions that the judge has copies of its own


@dataclass(frozen=True)
class Blueprint:
    assignment: str
    folder: Path
    notebooks: dict[str, NotebookPlan]
    files: dict[str, bytes]
    exercises: dict[str, Declaration]


def make_blueprint(course: Course, assignment: str) -> Blueprint:
    files = source.read_files(course, assignment)
    with _instructors_code(course):
        exercises = load_exercises(course.root, assignment)
        if exercises and SELF_CHECK_FILE in files:
            text = selfcheck_file.selfcheck_source(exercises.values())
            files[SELF_CHECK_FILE] = text.encode()
        for exercise in exercises.values():
            exercise.key  # noqa: B018 - once, before judges fork, and to report a fault early
    plans = {
        name: _plan(course, notebook, exercises, f"{assignment}/{name}.ipynb")
        for name, notebook in source.read_notebooks(course, assignment).items()
    }
    return Blueprint(assignment, course.source(assignment), plans, files, exercises)


def libraries_used(course: Course, assignments: list[str]) -> list[str]:
    """What the source notebooks import, for the warm process to load ahead."""
    modules = set()
    for assignment in assignments:
        for notebook in source.read_notebooks(course, assignment).values():
            for cell in notebook.cells:
                if cell.cell_type == "code" and "import" in cell.source:
                    parts = stripping.segments(course, cell.source)
                    visible = "\n".join(part.source for part in parts if not part.hidden)
                    modules |= imported_modules(parse_cell(visible))
    private = ("", *PRIVATE_PACKAGES)
    return sorted(module for module in modules if module.partition(".")[0] not in private)


@contextmanager
def _instructors_code(course: Course) -> Iterator[None]:
    # Bytecode is matched to its source by the second, and could hide a quick edit.
    earlier, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    except GradefitError:
        raise
    except Exception as error:
        steps = traceback.extract_tb(error.__traceback__)
        own = [s for s in steps if set(Path(s.filename).parts) & set(COURSE_PACKAGES)]
        where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
        cause = re.sub(r"\s+", " ", f"{type(error).__name__}: {error}")
        raise GradefitError(f"The tests in grader_tests do not work{where}: {cause}") from error
    finally:
        sys.dont_write_bytecode = earlier


def _plan(
    course: Course, notebook: NotebookNode, exercises: dict[str, Declaration], label: str
) -> NotebookPlan:
    whole = stripping.with_header_and_footer(course, notebook, label)
    values = [name for name, exercise in exercises.items() if exercise.is_value]
    released = stripping.strip(course, whole, values, label)
    tests = {
        cells.grade_id(cell): runnable_segments(stripping.segments(course, cell.source))
        for cell in whole.cells
        if cells.is_test(cell)
    }
    check_hidden_parts(whole, tests, exercises, label)
    stubs = _stubs(whole, released, exercises)
    return NotebookPlan(whole, released, tests, stubs, _given(whole, released))


def _code(notebook: NotebookNode, answers: bool) -> list[list[ast.stmt]]:
    chosen = (c for c in notebook.cells if c.cell_type == "code" and cells.is_answer(c) == answers)
    return [parse_cell(cell.source) for cell in chosen]


def _stubs(
    whole: NotebookNode, released: NotebookNode, exercises: dict[str, Declaration]
) -> dict[str, str]:
    """A name that several cells bind is left out: its last definition may be another exercise's."""
    answers, given = _code(whole, answers=True), _code(released, answers=False)
    binders = Counter(name for cell in (*answers, *given) for name in bound_names(cell))
    asked = {name for cell in answers for name in definitions(cell)}
    ids = {cells.grade_id(cell) for cell in whole.cells}
    if exercises and all(
        cells.exercise_name(c) in exercises for c in whole.cells if cells.is_test(c)
    ):
        asked = set()  # the rest are the solutions' working variables
    names = {name for name in asked if binders[name] == 1} | (ids & set(exercises))
    handed_out = {
        n: ast.unparse(s) for cell in _code(released, True) for s in cell for n in definitions([s])
    }
    return {name: handed_out.get(name, "") for name in sorted(names)}


def _given(whole: NotebookNode, released: NotebookNode) -> list[ast.stmt]:
    answers = [statement for cell in _code(whole, answers=True) for statement in cell]
    asked = bound_names(statement for statement in answers if not isinstance(statement, IMPORTS))
    statements = [statement for cell in _code(released, answers=False) for statement in cell]
    statements += [s for cell in _code(released, True) for s in cell if isinstance(s, IMPORTS)]
    return [
        statement
        for statement in statements
        if isinstance(statement, (*IMPORTS, ast.FunctionDef))
        and not bound_names([statement]) & asked
    ]
