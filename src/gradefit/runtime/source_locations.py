"""Telling a student's own code from the course's and the libraries', and pointing at its lines."""

import linecache
import os
import re
import sys
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from .wording import tr

# How the grader's file names for the instructor's code begin.
GIVEN_CELL, TEST_CELL = INSTRUCTORS = ("<given cell", "<test cell")

notebook_folder = os.path.abspath("")  # noqa: PTH100 - the grader sets it for each notebook


def cut_to_size(record: object, **most: int) -> None:
    """Shorten these fields of a frozen record, which a student's code or its worker has filled."""
    for field, length in most.items():
        object.__setattr__(record, field, getattr(record, field)[:length])


@dataclass(frozen=True)
class Place:
    """A line of the student's code."""

    cell: int  # its number in the graded notebook; 0 in a module, or in the student's own kernel
    line: int
    text: str
    file: str = ""  # for a module

    def __post_init__(self) -> None:
        cut_to_size(self, text=200, file=200)

    def describe(self) -> str:
        if not self.text:
            return tr("In cell {cell}.", cell=self.cell) if self.cell else ""
        if self.cell:
            return tr(
                "At line {line} of cell {cell}: `{text}`",
                line=self.line,
                cell=self.cell,
                text=self.text,
            )
        if self.file:
            return tr(
                "At line {line} of {file}: `{text}`", line=self.line, file=self.file, text=self.text
            )
        return tr("At line {line}: `{text}`", line=self.line, text=self.text)


def place_at(filename: str, line: int, text: str | None = None) -> Place:
    text = linecache.getline(filename, line) if text is None else text
    cell = re.fullmatch(r"<cell (\d+)>", filename)
    file = os.path.relpath(filename, notebook_folder) if is_own_module(filename) else ""
    return Place(int(cell[1]) if cell else 0, line, text.strip(), file)


def line_above(code: CodeType, instruction: int) -> int:
    """For the jump at the end of a loop, which may have no line of its own."""
    lines = [line for start, _, line in code.co_lines() if line and start <= instruction]
    return lines[-1] if lines else code.co_firstlineno


def is_students(frame: FrameType, namespace: dict[str, Any]) -> bool:
    """Whether the frame runs the student's cells, or a module of theirs."""
    if frame.f_globals is namespace:
        return not frame.f_code.co_filename.startswith(INSTRUCTORS)
    return is_own_module(frame.f_code.co_filename)


def is_own_module(filename: str) -> bool:
    """Whether the file is in the notebook's folder, and no part of a Python installed there."""
    if not filename.startswith(notebook_folder + os.sep):
        return False
    installed = filename.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep))
    return not (installed or "-packages" in filename or filename.endswith("selfcheck.py"))


def is_within(module: str | None, package: str) -> bool:
    """Whether a dotted name is the package itself, or one of its modules."""
    return f"{module}.".startswith(f"{package}.")
