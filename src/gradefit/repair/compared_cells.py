"""The cells that repair compares, the student's and the release's, and the repaired ones."""

import builtins
import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from nbformat import NotebookNode
from nbgrader import utils

from gradefit.languages import ANY_STUB
from gradefit.notebooks.parsing import parse
from gradefit.notebooks.statements import split
from gradefit.notebooks.syntax import defined_names

Attachments = dict[str, dict[str, str]]

_FENCE = re.compile(r"[ \t]*(```|~~~)[\w +-]*")


@dataclass(eq=False)
class Cell:
    """A cell's content, and the views of it by which cells are compared."""

    cell_type: str
    source: str
    grade_id: str = ""
    cell_id: str = ""
    checksum: str = ""
    pristine: bool = False  # it matches its own checksum, so it is as it once was released
    attachments: Attachments = field(default_factory=dict)

    @cached_property
    def lines(self) -> tuple[str, ...]:
        """The lines that say something, without trailing space."""
        return tuple(line.rstrip() for line in self.source.split("\n") if line.strip())

    @cached_property
    def line_set(self) -> frozenset[str]:
        return frozenset(line.strip() for line in self.lines)

    @cached_property
    def uncommented(self) -> frozenset[str]:
        return frozenset(line.lstrip("# ") for line in self.line_set)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.source))

    @cached_property
    def defined(self) -> frozenset[str]:
        return defined_names(self.source)


class Role(Enum):
    ANSWER = auto()  # code that tests judge
    WRITTEN = auto()  # an answer that a person marks, usually in markdown
    TEST = auto()
    GIVEN = auto()  # any other locked cell, code or prose
    FREE = auto()  # not locked: the student may change it


class ReleasedCell(Cell):
    """A cell as the instructor released it."""

    def __init__(self, node: NotebookNode) -> None:
        grading = node.metadata.get("nbgrader", {})
        grade_id, checksum = grading.get("grade_id", ""), grading.get("checksum", "")
        super().__init__(node.cell_type, node.source, grade_id, node.get("id", ""), checksum)
        self.node = node
        self.role = _role(node)
        self.asks_for: frozenset[str] = frozenset()  # the names that an answer here defines

    @property
    def takes_answer(self) -> bool:
        return self.role in (Role.ANSWER, Role.WRITTEN)

    def answers_in(self, cell: Cell) -> frozenset[str]:
        """The names asked for here that `cell` defines, as functions where the stub does."""
        names = self.asks_for & cell.defined
        return names - (_functions(self.source) - _functions(cell.source))

    def is_untouched(self, cell: Cell) -> bool:
        """Whether `cell` is this one with nothing of the student's in it."""
        if cell.source == self.source or cell.lines == self.lines:
            return True
        if cell.pristine and cell.grade_id == self.grade_id:  # the instructor has changed it since
            return not self.takes_answer or bool(ANY_STUB.search(cell.source))
        return self.cell_type != "code" and cell.source.split() == self.source.split()

    def likeness(self, cell: Cell) -> float:
        """From 0 to 1: how much of this cell's text is in `cell`."""
        if cell.lines == self.lines:
            return 1
        if not self.words or not cell.words:
            return 0
        kept = sum(map(len, self.uncommented & cell.uncommented)) / sum(map(len, self.uncommented))
        shared = len(self.words & cell.words)
        overlap = shared / (len(self.words) + len(cell.words) - shared)
        return 0.85 * max(kept, overlap) + 0.1 * overlap


@dataclass(eq=False)
class Slot:
    """A cell of the repaired notebook. Without `released`, it is the student's own."""

    cell: Cell
    released: ReleasedCell | None = None
    put_back: bool = False  # the student's notebook lacked it
    is_moved: bool = False  # it is out of the release's order
    copy_of: ReleasedCell | None = None  # for a cell of their own that began as a copy

    @property
    def holds_work(self) -> bool:
        if self.released:
            return not self.released.is_untouched(self.cell)
        is_bare_copy = self.copy_of and self.copy_of.is_untouched(self.cell)
        return bool(self.cell.lines) and not is_bare_copy


def _functions(source: str) -> set[str]:
    return {a or b for a, b in re.findall(r"\bdef +(\w+)|(\w+) *= *lambda\b", source)}


def _role(node: NotebookNode) -> Role:
    if utils.is_solution(node):
        by_marker = utils.is_grade(node) or node.cell_type != "code"
        return Role.WRITTEN if by_marker else Role.ANSWER
    if utils.is_grade(node):
        return Role.TEST
    return Role.GIVEN if utils.is_locked(node) else Role.FREE


def read_release(notebook: NotebookNode) -> list[ReleasedCell]:
    """A released notebook's cells, each answer cell with the names that it asks for."""
    release = [ReleasedCell(node) for node in notebook.cells]
    code = [cell for cell in release if cell.cell_type == "code"]
    for position, cell in enumerate(code):
        if cell.takes_answer:
            named = cell.defined & {cell.grade_id} or cell.defined
            cell.asks_for = named or _new_in_test(code[: position + 1], code[position + 1 :])
    return release


def asked_names(release: list[ReleasedCell]) -> set[str]:
    """Every name that an answer is to define."""
    return {name for cell in release for name in cell.asks_for}


def _new_in_test(above: list[ReleasedCell], below: list[ReleasedCell]) -> frozenset[str]:
    """For a stub that names nothing: what its test uses, and no earlier cell mentions."""
    if not below or below[0].role is not Role.TEST:
        return frozenset()
    statements = split(below[0].source)
    used = frozenset(name for statement in statements for name in statement.reads)
    made = (statement.changes for statement in statements)
    mentioned = (cell.words for cell in above[:-1])
    return used.difference(dir(builtins), *made, *mentioned)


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
