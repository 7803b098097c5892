"""Work on an earlier release: what the instructor has changed since is not the student's doing."""

from gradefit.repair.cells import Cell, ReleasedCell


def is_from_earlier_release(cells: list[Cell], release: list[ReleasedCell]) -> bool:
    """Whether it has a cell that is just as it was released, and that the release now lacks."""
    current = {cell.checksum for cell in release}
    return any(cell.pristine and cell.checksum not in current for cell in cells)


def without_retired(cells: list[Cell], release: list[ReleasedCell]) -> list[Cell]:
    """Less the untouched cells that are no longer released, unless the student's code uses them."""
    ids = {cell.grade_id for cell in release}
    asked = frozenset[str]().union(*(cell.asks_for for cell in release))
    given = frozenset[str]().union(*(cell.defined for cell in release if cell.cell_type == "code"))
    retired = {cell for cell in cells if cell.pristine and cell.grade_id not in ids}
    used = {word for c in cells if c.cell_type == "code" and not c.pristine for word in c.words}
    for cell in reversed(cells):
        if cell in retired and cell.cell_type == "code" and cell.defined & used - given - asked:
            retired.remove(cell)
            used |= cell.words
    return [cell for cell in cells if cell not in retired]
