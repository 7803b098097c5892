"""A notebook's code cells as the judge runs them, and what came of each."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from nbformat import NotebookNode

from gradefit.notebooks import cells
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import is_stub_statement
from gradefit.release.plan import NotebookPlan
from gradefit.selfcheck.failures import Failure
from gradefit.selfcheck.places import GIVEN_CELL

NamesIn = Callable[[str], frozenset[str]]  # from a module of the student's to what it defines


@dataclass(eq=False)
class Step:
    """One code cell. Of a test cell, it is the part that students see."""

    source: str
    number: int
    is_students: bool
    statements: list[Statement]  # those that can be run
    test: str = ""  # the id of a test cell
    answer: str = ""  # the id of an answer cell
    as_released: bool = False
    # From the notebook's first run:
    failures: list["Failed"] = field(default_factory=list)
    finished: list[Statement] = field(default_factory=list)  # those that may be run again

    @property
    def filename(self) -> str:
        return f"<cell {self.number}>" if self.is_students else f"{GIVEN_CELL} {self.number}>"

    @property
    def failure(self) -> Failure | None:
        return self.failures[0].failure if self.failures else None


class Piece(NamedTuple):
    """A statement, with the cell that it is in."""

    step: Step
    statement: Statement


class Failed(NamedTuple):
    piece: Piece
    failure: Failure


def step_of(source: str, number: int, is_students: bool) -> Step:
    return Step(source, number, is_students, [each for each in split(source) if each.node])


def steps_of(
    notebook: NotebookNode, plan: NotebookPlan, names_in: NamesIn
) -> Iterator[tuple[NotebookNode, Step]]:
    """Each cell that has code. A stub is left out once its name has an answer."""
    released = {cell.source for cell in plan.released.cells}
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    answered: set[str] = set()
    runnable = (cell for cell in code if cell.source.strip() or cells.is_test(cell))
    for number, cell in enumerate(runnable, start=1):
        is_answer, as_released = cells.is_answer(cell), cell.source in released
        is_students = is_answer or not (cells.is_instructors(cell) or as_released)
        step = step_of(cell.source, number, is_students)
        step.test = cells.grade_id(cell) if cells.is_test(cell) else ""
        step.answer, step.as_released = cells.grade_id(cell) if is_answer else "", as_released
        for statement in list(step.statements) if is_students else []:
            if not is_stub(statement, plan):
                answered |= statement.defines | _imported_from_own(statement, names_in)
            elif statement.defines <= answered and not _is_starting_value(statement, step):
                step.statements.remove(statement)
        yield cell, step


def is_stub(statement: Statement, plan: NotebookPlan) -> bool:
    """Whether the statement is a placeholder for one of the notebook's answers."""
    node, asked = statement.node, statement.defines & plan.stubs.keys()
    return node is not None and any(is_stub_statement(node, plan.stubs[name]) for name in asked)


def _is_starting_value(statement: Statement, step: Step) -> bool:
    """As `best = None` is, above a loop that assigns `best`."""
    below = step.statements[step.statements.index(statement) + 1 :]
    return any(each.binds & each.reads_now & statement.defines for each in below)


def _imported_from_own(statement: Statement, names_in: NamesIn) -> frozenset[str]:
    node = statement.node
    own = names_in(node.module or "") if isinstance(node, ast.ImportFrom) else frozenset[str]()
    return own if "*" in statement.binds or not own else statement.binds
