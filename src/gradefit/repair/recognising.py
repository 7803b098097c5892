"""Whether a notebook is work on a given release, on an earlier one, or on something else."""

from collections.abc import Sequence

from gradefit.repair.compared_cells import Cell, ReleasedCell, Role, asked_names

ALIKE = 0.6
BELONGS = 0.5


def resemblance(cells: list[Cell], release: list[ReleasedCell]) -> float:
    """How like the release these cells are, from 0 to 1. `BELONGS` or more is work on it.

    Ids alone prove nothing, since two assignments may both have `q1`. Nor does a shared header.
    """
    by_id = {cell.grade_id: cell for cell in cells if cell.grade_id}
    texts = {cell.lines for cell in cells}
    defined = {name for cell in cells for name in cell.defined}

    def is_here(released: ReleasedCell) -> bool:
        twin = by_id.get(released.grade_id)
        if released.asks_for:
            was_this_stub = twin and released.defined and twin.checksum == released.checksum
            return bool(was_this_stub or released.asks_for & defined)
        if released.lines in texts:
            return True
        return any(released.likeness(cell) >= ALIKE for cell in cells)

    answers = [is_here(cell) for cell in release if cell.asks_for]
    tests = [cell.lines in texts for cell in release if cell.role is Role.TEST and cell.lines]
    best = max(_share(answers), _share(tests))
    if best > BELONGS:
        return (_share(answers) + _share(tests) + 2) / 4
    rest = [is_here(cell) for cell in release if cell.lines and not cell.takes_answer]
    if _share(rest) >= 0.75 or _share([is_here(cell) for cell in release]) == 1:
        return BELONGS + _share(rest) / 10
    # With bare stubs and hidden tests, the checksums may be all that there is to go by.
    if (same := _shared_checksums(cells, release)) > 0.5 and (not rest or _share(rest) >= 0.5):
        return BELONGS + same / 10
    if has_foreign_metadata(cells, release):
        return 0
    # What is left of a notebook, or a new one with a few answers: most of it must be ours.
    asked = asked_names(release)
    known = {cell.lines for cell in release}
    ours = [bool(c.defined & asked) or c.lines in known for c in cells if c.defined or c.grade_id]
    return BELONGS if any(answers) and max(_share(ours), _share(rest)) >= 0.5 else 0


def has_foreign_metadata(cells: list[Cell], release: list[ReleasedCell]) -> bool:
    """Whether its nbgrader metadata is that of some other release."""
    checksums = {cell.grade_id: cell.checksum for cell in release}
    return _share([checksums.get(c.grade_id) != c.checksum for c in cells if c.grade_id]) > 0.5


def _shared_checksums(cells: list[Cell], release: list[ReleasedCell]) -> float:
    """Of the cells with a checksum on either side, the share that both sides have."""
    theirs = {(cell.grade_id, cell.checksum) for cell in cells if cell.checksum}
    ours = {(cell.grade_id, cell.checksum) for cell in release if cell.checksum}
    return len(theirs & ours) / (len(theirs | ours) or 1)


def _share(found: Sequence[bool]) -> float:
    return sum(found) / len(found) if found else 0


def is_from_earlier_release(cells: list[Cell], release: list[ReleasedCell]) -> bool:
    """Whether it has a cell that is just as it was released, and that the release now lacks."""
    current = {cell.checksum for cell in release}
    return any(cell.pristine and cell.checksum not in current for cell in cells)


def without_retired(cells: list[Cell], release: list[ReleasedCell]) -> list[Cell]:
    """Drop the untouched cells that are no longer released, unless the student's code uses them."""
    ids = {cell.grade_id for cell in release}
    asked = asked_names(release)
    given = {name for cell in release if cell.cell_type == "code" for name in cell.defined}
    retired = {cell for cell in cells if cell.pristine and cell.grade_id not in ids}
    used = {word for c in cells if c.cell_type == "code" and not c.pristine for word in c.words}
    for cell in reversed(cells):
        if cell in retired and cell.cell_type == "code" and cell.defined & used - given - asked:
            retired.remove(cell)
            used |= cell.words
    return [cell for cell in cells if cell not in retired]
