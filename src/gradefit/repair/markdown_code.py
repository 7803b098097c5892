"""Code that a student typed into a markdown or raw cell."""

import re

from gradefit.notebooks.parsing import parse
from gradefit.repair.cells import Cell

_FENCE = re.compile(r"[ \t]*(```|~~~)[\w +-]*")


def unfenced(source: str) -> str:
    """The code in a markdown cell. Any prose around its code fences becomes comments."""
    lines = source.split("\n")
    if not any(map(_FENCE.fullmatch, lines)) or parse(source):
        return source
    code, inside = [], False
    for line in lines:
        if _FENCE.fullmatch(line):
            inside = not inside
        else:
            code.append(line if inside or not line.strip() else f"# {line}")
    return "\n".join(code)


def is_code(cell: Cell) -> bool:
    """Whether this is a code cell, or an answer in a cell of another type."""
    return cell.cell_type == "code" or bool(cell.defined and parse(unfenced(cell.source)))
