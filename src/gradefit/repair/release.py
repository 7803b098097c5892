"""A released notebook's cells, and the names that each answer cell asks for."""

import builtins

from nbformat import NotebookNode

from gradefit.notebooks.statements import split
from gradefit.repair.cells import ReleasedCell, Role


def read_release(notebook: NotebookNode) -> list[ReleasedCell]:
    release = [ReleasedCell(node) for node in notebook.cells]
    code = [cell for cell in release if cell.cell_type == "code"]
    for position, cell in enumerate(code):
        if cell.takes_answer:
            named = cell.defined & {cell.grade_id} or cell.defined
            cell.asks_for = named or _new_in_test(code[: position + 1], code[position + 1 :])
    return release


def _new_in_test(above: list[ReleasedCell], below: list[ReleasedCell]) -> frozenset[str]:
    """For a stub that names nothing: what its test uses, and no earlier cell mentions."""
    if not below or below[0].role is not Role.TEST:
        return frozenset()
    statements = split(below[0].source)
    used = frozenset(name for statement in statements for name in statement.reads)
    made = (statement.changes for statement in statements)
    mentioned = (cell.words for cell in above[:-1])
    return used.difference(dir(builtins), *made, *mentioned)
