"""The roles that nbgrader's metadata gives to a notebook's cells."""

from typing import Any

from nbformat import NotebookNode


def _role(cell: NotebookNode) -> dict[str, Any]:
    return dict(cell.metadata.get("nbgrader", {}))


def grade_id(cell: NotebookNode) -> str:
    return str(_role(cell).get("grade_id", ""))


def points(cell: NotebookNode) -> float:
    return float(_role(cell).get("points", 0))


def is_answer(cell: NotebookNode) -> bool:
    return bool(_role(cell).get("solution"))


def is_task(cell: NotebookNode) -> bool:
    return bool(_role(cell).get("task"))


def has_points(cell: NotebookNode) -> bool:
    return bool(_role(cell).get("grade")) or is_task(cell)


def is_test(cell: NotebookNode) -> bool:
    return has_points(cell) and cell.cell_type == "code" and not is_answer(cell)


def is_instructors(cell: NotebookNode) -> bool:
    """Locked: it holds the instructor's text, whatever the student did to it."""
    return not is_answer(cell) and (has_points(cell) or bool(_role(cell).get("locked")))


def exercise_name(test: NotebookNode) -> str:
    return grade_id(test).removeprefix("test_")
