"""Which of the student's cells is which released cell: by id where there is one, else by text."""

import re
from collections import Counter, defaultdict
from itertools import accumulate, groupby
from operator import itemgetter
from typing import NamedTuple

from gradefit.repair.compared_cells import Cell, ReleasedCell, Role, Slot, is_code

Pair = tuple[int, int]  # positions in the release and in the student's notebook

_BY_ID = 100  # outweighs any likeness of text
_LIKELY = 0.45
_CERTAIN = 0.8  # enough for a cell that is out of its place


def align(cells: list[Cell], release: list[ReleasedCell]) -> list[Slot]:
    """A slot for each of the student's cells, in their order. No released cell is in two."""
    claims = _claims(cells, release)
    weights = _id_weights(claims, cells, release)
    claimed = {s: release[r] for r, group in claims.items() for s in group}
    unclaimed = [s for s in range(len(cells)) if s not in claimed]
    texts = {released.lines: released for released in release if released.lines}
    for r, released in enumerate(release):
        for s in () if r in claims else unclaimed:
            is_another = cells[s].lines in texts and cells[s].lines != released.lines
            if not is_another and (weight := _likeness(released, cells[s])) >= _LIKELY:
                weights[r, s] = weight

    chain = _heaviest_chain(weights, len(cells))
    owners = {s: r for r, s in chain}
    _match_moved(owners, weights, release)
    spare = [s for s in unclaimed if s not in owners and cells[s].lines not in texts]
    by_place = _match_by_place(chain, set(owners.values()), spare, cells, release)
    owners.update((s, r) for r, s in by_place)

    in_order = {s for _, s in chain + by_place}
    slots = []
    for s, cell in enumerate(cells):
        if s in owners:
            slots.append(Slot(cell, release[owners[s]], is_moved=s not in in_order))
        else:
            slots.append(Slot(cell, copy_of=claimed.get(s) or texts.get(cell.lines)))
    return slots


def _claims(cells: list[Cell], release: list[ReleasedCell]) -> dict[int, list[int]]:
    """For each released cell, the student's cells that bear its nbgrader id or else its cell id."""
    grade_ids = {cell.grade_id: r for r, cell in enumerate(release) if cell.grade_id}
    cell_ids = {cell.cell_id: r for r, cell in enumerate(release) if cell.cell_id}
    by_grade_id, by_cell_id = defaultdict(list), defaultdict(list)
    for s, cell in enumerate(cells):
        if cell.grade_id in grade_ids:
            by_grade_id[grade_ids[cell.grade_id]].append(s)
        # An id that only counts cells passes to another cell when a tool renumbers them.
        elif cell.cell_id in cell_ids and not re.fullmatch(r"(cell-)?\d{1,4}", cell.cell_id):
            by_cell_id[cell_ids[cell.cell_id]].append(s)
    return by_cell_id | by_grade_id


def _id_weights(
    claims: dict[int, list[int]], cells: list[Cell], release: list[ReleasedCell]
) -> dict[Pair, float]:
    weights: dict[Pair, float] = {}
    for r, group in claims.items():
        released = release[r]
        if len(group) > 1 and released.role is Role.ANSWER:
            fitness = {s: _fitness_as_answer(released, cells[s]) for s in group}
            best = max(fitness.values())
            group = [s for s in group if fitness[s] == best]
        for s in group:
            # Of copies that are equally in place, a worked answer, or else the last.
            worked = released.takes_answer and not released.is_untouched(cells[s])
            weights[r, s] = _BY_ID + worked
    return weights


def _fitness_as_answer(released: ReleasedCell, cell: Cell) -> tuple[bool, ...]:
    worked = bool(cell.lines) and not released.is_untouched(cell)
    return released.asks_for <= cell.defined, worked, cell.cell_type == "code"


def _likeness(released: ReleasedCell, cell: Cell) -> float:
    likeness = released.likeness(cell)
    same_type = cell.cell_type == released.cell_type
    if released.asks_for and likeness == 1:
        return _CERTAIN  # less than any answer to it
    if released.asks_for & cell.defined and (same_type or is_code(cell)):
        return _CERTAIN + (1 + same_type + likeness) / 20
    return likeness if same_type or likeness >= _CERTAIN else 0


class _Chain(NamedTuple):
    """Pairs that rise on both sides. Of two that weigh the same, the one that ends later wins."""

    weight: float
    last_cell: int
    last_released: int
    pairs: list[Pair]


def _heaviest_chain(weights: dict[Pair, float], width: int) -> list[Pair]:
    """The pairs of greatest total weight that keep the order of both notebooks."""
    empty = _Chain(0, -1, -1, [])
    ending_at = [empty] * width  # for each of the student's cells, the best chain so far
    for r, pairs in groupby(sorted(weights), key=itemgetter(0)):
        before = list(accumulate(ending_at, max, initial=empty))
        for _, s in pairs:
            longer = _Chain(before[s].weight + weights[r, s], s, r, [*before[s].pairs, (r, s)])
            ending_at[s] = max(ending_at[s], longer)
    return max(ending_at, default=empty).pairs


def _match_moved(
    owners: dict[int, int], weights: dict[Pair, float], release: list[ReleasedCell]
) -> None:
    found = set(owners.values())
    repeats = Counter(cell.lines for cell in release)
    for r, s in sorted(weights, key=lambda pair: (-weights[pair], -pair[1])):
        weight = weights[r, s]
        # The text of a bare stub does not say which one it is.
        telling = weight >= _BY_ID or (weight >= _CERTAIN and repeats[release[r].lines] == 1)
        if telling and r not in found and s not in owners:
            owners[s] = r
            found.add(r)


def _match_by_place(
    chain: list[Pair],
    found: set[int],
    spare: list[int],
    cells: list[Cell],
    release: list[ReleasedCell],
) -> list[Pair]:
    """The answers that kept nothing of their stubs, and are known only by their neighbours."""
    weights: dict[Pair, float] = {}
    for r, released in enumerate(release):
        if released.takes_answer and r not in found:
            for s in spare:
                if cells[s].lines and _could_answer(released, cells[s]):
                    weights[r, s] = 0.01 + released.likeness(cells[s]) / 10
    if not weights:
        return []
    anchors = dict.fromkeys(chain, float(_BY_ID))
    return [pair for pair in _heaviest_chain(anchors | weights, len(cells)) if pair in weights]


def _could_answer(released: ReleasedCell, cell: Cell) -> bool:
    if released.cell_type == "code":
        return is_code(cell) and bool(cell.defined or not released.asks_for)
    return not is_code(cell)
