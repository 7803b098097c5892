"""Finding the cells and lines of a graded notebook that its verdicts are about."""

from collections.abc import Iterable
from dataclasses import dataclass

from nbformat import NotebookNode

from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.notebooks.cells import grade_id, is_answer
from gradefit.pages.listing import Stretch, excerpt
from gradefit.runtime.source_locations import Place


@dataclass(frozen=True)
class Excerpt:
    cell: int | None  # its number, if it ran
    stretches: list[Stretch]
    is_marked: bool


def marked_in(cell: NotebookNode, verdicts: Iterable[Verdict]) -> frozenset[int]:
    """The numbers of the cell's lines that any of the verdicts points at."""
    number = cell.get("execution_count")
    return frozenset(p.line for verdict in verdicts for p in verdict.places if p.cell == number)


def excerpts(notebook: NotebookNode, verdict: Verdict) -> list[Excerpt]:
    """The cells that the verdict points at, or else the cell that the answer was asked for in."""
    code = [(c, marked_in(c, [verdict])) for c in notebook.cells if c.cell_type == "code"]
    shown = [(cell, marked) for cell, marked in code if marked]
    if not shown and verdict.outcome is not Outcome.NOT_ATTEMPTED:
        shown = [
            (c, marked) for c, marked in code if is_answer(c) and grade_id(c) == verdict.exercise
        ]
    return [
        Excerpt(cell.get("execution_count"), excerpt(cell.source, marked), bool(marked))
        for cell, marked in shown
        if cell.source.strip()
    ]


def without_marked_line(text: str, verdict: Verdict, shown: list[Excerpt]) -> str:
    """The text without its quotation of a line, if that is the only one marked in the code."""
    if len(verdict.places) != 1 or not any(each.is_marked for each in shown):
        return text
    [only] = verdict.places
    return text.replace(f"\n{Place(only.cell, only.line, only.text).describe()}", "")
