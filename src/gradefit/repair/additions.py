"""What a student added to a locked cell, as cells of their own around the restored one."""

import ast
import re
from collections.abc import Sequence

from gradefit.notebooks.parsing import MOST_CHARACTERS
from gradefit.notebooks.statements import Statement, split
from gradefit.repair.compared_cells import Cell, ReleasedCell, unfenced

_MOST_LINES_ADDED = 500  # a cell that grew by more is kept whole
_MOST_CELLS = 20
_DRAWS = re.compile(r"\b(rng|random)\b")


def additions(cell: Cell, released: ReleasedCell) -> tuple[list[Cell], list[Cell]]:
    """The cells to go before the restored cell, and after it."""
    if released.cell_type != "code":
        text = added_prose(cell, released)
        if cell.cell_type == "code" and cell.defined - released.defined:
            return [Cell("code", text)] if text else [], []
        return [], [Cell("markdown", text, attachments=cell.attachments)] if text else []
    source = cell.source if cell.cell_type == "code" else unfenced(cell.source)
    growth = source.count("\n") + source.count(";") - released.source.count("\n")
    if growth > _MOST_LINES_ADDED or len(source) > MOST_CHARACTERS:
        return [Cell("code", source)], []
    return _added_code(source, released)


def added_prose(cell: Cell, released: ReleasedCell) -> str:
    kept = []
    for line in cell.source.split("\n"):
        if line.strip() not in released.line_set:
            starts = [old for old in released.lines if len(old) > 20 and line.startswith(old)]
            kept.append(line[max(map(len, starts)) :].lstrip() if starts else line)
    return "\n".join(kept).strip()


def _added_code(source: str, released: ReleasedCell) -> tuple[list[Cell], list[Cell]]:
    original, edited = split(released.source), split(source)
    known = {statement.key for statement in original}
    added = {s for s in edited if s.key not in known and not _is_commented_out(s, released)}
    statements = _with_missing(edited, original)
    needed = _needed(statements, added)
    if _can_run_twice([s for s in needed if s not in added]):
        return _cells(needed, added), []
    # What uses the cell's results then follows it, unless it would change them.
    given = {name for s in original if not s.is_definition for name in s.changes}
    early = {s for s in added if s.is_definition or s.changes & given}
    before = _needed([s for s in statements if s.is_definition or s in early], early)
    return _cells(before, added), _cells([s for s in edited if s in added - early], added)


def _is_commented_out(statement: Statement, released: ReleasedCell) -> bool:
    return statement.is_comment and statement.text.lstrip("# \t").strip() in released.line_set


def _with_missing(edited: Sequence[Statement], original: Sequence[Statement]) -> list[Statement]:
    """Put back each deleted statement, ahead of the student's, which may use their own paths."""
    merged, position = list(edited), 0
    for statement in original:
        keys = [other.key for other in merged]
        if statement.key in keys:
            position = keys.index(statement.key)
        else:
            merged.insert(position, statement)
        position += 1
    return merged


def _needed(statements: list[Statement], added: set[Statement]) -> list[Statement]:
    """The added statements, and the earlier ones that make what they use."""
    wanted: set[str] = set()
    needed = []
    for statement in reversed(statements):
        if statement in added or statement.changes & wanted:
            needed.append(statement)
            wanted |= statement.reads
    return needed[::-1]


def _can_run_twice(statements: list[Statement]) -> bool:
    """Whether they neither alter nor draw random numbers from what an earlier cell made."""
    made_here: set[str] = set()
    from_outside: set[str] = set()
    seeded = False
    for statement in statements:
        from_outside |= statement.reads - made_here
        seeded = seeded or bool(re.search(r"(default_rng|RandomState|seed)\(\w", statement.text))
        draws = _DRAWS.search(statement.text) and not seeded
        if not statement.is_definition and (draws or statement.changes & from_outside):
            return False
        made_here |= statement.changes
    return True


def _cells(statements: list[Statement], added: set[Statement]) -> list[Cell]:
    """The statements as cells, split after each added one that may fail, so that the rest run."""
    groups: list[list[str]] = [[]]
    for statement in statements:
        has_room = len(groups) < _MOST_CELLS
        if statement.is_broken and has_room:
            groups.append([])
        groups[-1].append(statement.text)
        is_safe = statement.is_comment or isinstance(statement.node, ast.FunctionDef)
        if statement in added and not is_safe and has_room:
            groups.append([])
    return [Cell("code", "\n".join(group)) for group in groups if group]
