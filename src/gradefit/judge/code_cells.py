"""A notebook's code cells as the judge runs them, and what came of each."""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from nbformat import NotebookNode

from gradefit.notebooks import cells
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import defined_names, is_stub_statement
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.failures import Failure
from gradefit.runtime.source_locations import GIVEN_CELL

FIRST_NUMBER = "gradefit_first_cell"  # in a notebook's metadata, the number to count cells from
NamesIn = Callable[[str], frozenset[str]]  # from a module of the student's to what it defines


@dataclass(eq=False)
class CodeCell:
    """One code cell. Of a test cell, it is the part that students see."""

    source: str
    number: int
    is_students: bool
    statements: list[Statement]  # those that can be run
    test: str = ""  # the id of a test cell
    answer: str = ""  # the id of an answer cell
    as_released: bool = False
    node: NotebookNode = field(default_factory=NotebookNode)  # its place in a notebook
    # From the notebook's first run:
    failures: list["Failed"] = field(default_factory=list)
    finished: list[Statement] = field(default_factory=list)  # those that may be run again
    displaced_an_answer: bool = False  # after it, the name of one holds something else

    @property
    def filename(self) -> str:
        return f"<cell {self.number}>" if self.is_students else f"{GIVEN_CELL} {self.number}>"

    @property
    def failure(self) -> Failure | None:
        return self.failures[0].failure if self.failures else None


class CellStatement(NamedTuple):
    """A statement, with the cell that it is in."""

    cell: CodeCell
    statement: Statement

    @property
    def order(self) -> tuple[int, int]:
        return self.cell.number, self.statement.line

    @property
    def failures(self) -> list[Failure]:
        """How it failed in the notebook's first run."""
        return [each.failure for each in self.cell.failures if each.statement is self.statement]


class Failed(NamedTuple):
    cell: CodeCell
    statement: Statement
    failure: Failure


def up_to(code_cells: Sequence[CodeCell], number: int) -> list[CodeCell]:
    """Those as far as this number. They are numbered as the student saw them, not always from 1."""
    return [cell for cell in code_cells if cell.number <= number]


def code_cell(source: str, number: int, is_students: bool) -> CodeCell:
    return CodeCell(source, number, is_students, [each for each in split(source) if each.node])


def read_code_cells(
    notebook: NotebookNode, plan: NotebookPlan, names_in: NamesIn
) -> Iterator[CodeCell]:
    """Each cell that has code. A stub is left out once its name has an answer."""
    released = {node.source for node in plan.released.cells}
    code = (node for node in notebook.cells if node.cell_type == "code")
    answered: set[str] = set()
    runnable = (node for node in code if node.source.strip() or cells.is_test(node))
    for number, node in enumerate(runnable, start=notebook.metadata.get(FIRST_NUMBER, 1)):
        is_answer, as_released = cells.is_answer(node), node.source in released
        is_extra = cells.is_optional(node) and bool(defined_names(node.source))
        is_students = is_answer or is_extra or not (cells.is_instructors(node) or as_released)
        cell = code_cell(node.source, number, is_students)
        cell.node, cell.as_released = node, as_released
        cell.test = cells.grade_id(node) if cells.is_test(node) else ""
        cell.answer = cells.grade_id(node) if is_answer else ""
        for statement in list(cell.statements) if is_students else []:
            if not is_stub(statement, plan):
                answered |= statement.defines | _imported_from_own(statement, names_in)
            elif statement.defines <= answered and not _is_starting_value(statement, cell):
                cell.statements.remove(statement)
        yield cell


def is_stub(statement: Statement, plan: NotebookPlan) -> bool:
    """Whether the statement is a placeholder for one of the notebook's answers."""
    released = [plan.stubs[name] for name in statement.defines if name in plan.stubs]
    if not released or statement.node is None:
        return False
    is_as_released = any("NotImplementedError" in key and statement.key == key for key in released)
    return is_as_released or is_stub_statement(statement.node)


def _is_starting_value(statement: Statement, cell: CodeCell) -> bool:
    """As `best = None` is, above a loop that assigns `best`."""
    below = cell.statements[cell.statements.index(statement) + 1 :]
    return any(each.binds & each.reads_now & statement.defines for each in below)


def _imported_from_own(statement: Statement, names_in: NamesIn) -> frozenset[str]:
    node = statement.node
    own = names_in(node.module or "") if isinstance(node, ast.ImportFrom) else frozenset[str]()
    return own if "*" in statement.binds or not own else statement.binds
