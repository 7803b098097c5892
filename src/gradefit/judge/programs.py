"""Putting together, from a student's own statements, the program that one answer needs."""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from gradefit.judge.code_cells import CellStatement, CodeCell, Failed, is_stub
from gradefit.judge.dependencies import BUILTINS, Dependencies, Needs, imports_everything, quoted
from gradefit.judge.session import Session
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import DEFINITIONS
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.calling import quietly
from gradefit.runtime.failures import Kind


class Version(NamedTuple):
    """One reading of an answer."""

    end: int  # the pieces before this one count
    tidied: bool = False  # stray lines that rebind what it relies on are left out


class Programs:
    def __init__(self, code_cells: Sequence[CodeCell], plan: NotebookPlan) -> None:
        self.code_cells, self._plan = code_cells, plan
        self._tests = [cell.number for cell in code_cells if cell.test]
        self.pieces = [
            CellStatement(s, each) for s in code_cells if not s.test for each in s.statements
        ]
        self.position = {piece: number for number, piece in enumerate(self.pieces)}
        self.dependencies = Dependencies(self.pieces, plan.functions)
        given = [statement for cell, statement in self.pieces if not cell.is_students]
        self._given = {name for statement in given for name in statement.binds} - plan.asked
        self._given_texts = {text for statement in given for text in quoted(statement)}
        self._given_code = {n for each in given if each.is_definition for n in each.binds}
        self._own_functions = {
            statement.node.name
            for cell, statement in self.pieces
            if cell.is_students and isinstance(statement.node, DEFINITIONS)
        }

    @property
    def variables(self) -> set[str]:
        """The names that the notebook assigns values to."""
        assigned = (s.binds for _, s in self.pieces if not s.is_definition)
        return set().union(*assigned) - self._own_functions - self.dependencies.imported

    def end_at(self, test: CodeCell) -> int:
        return sum(cell.number < test.number for cell, _ in self.pieces)

    def versions(self, name: str, test: CodeCell) -> list[Version]:
        """The answer as it stands at its test and, if that differs, as it stands last."""
        ends = [self.end_at(test)]
        last = self.dependencies.needs([name], len(self.pieces)).pieces
        students = [piece for piece in last if piece.cell.is_students]
        if students and students[-1].cell.number > test.number:
            ends.append(self.position[students[-1]] + 1)
        return [Version(end, tidied) for end in ends for tidied in (False, True)]

    def definition(self, name: str, end: int) -> CellStatement | None:
        """The last statement of the student's, other than a stub, to set this name."""
        own = (piece for piece in reversed(self.pieces[:end]) if piece.cell.is_students)
        binders = (piece for piece in own if name in self.dependencies.touches(piece.statement))
        return next((p for p in binders if not is_stub(p.statement, self._plan)), None)

    def is_stub_at(self, name: str, end: int) -> bool:
        """Whether the last statement to bind this name is a stub."""
        touches, statements = self.dependencies.touches, (s for _, s in self.pieces[:end])
        binders = [s for s in statements if name in touches(s) or imports_everything(s)]
        return bool(binders) and is_stub(binders[-1], self._plan)

    def program(
        self,
        name: str,
        version: Version,
        right: Mapping[str, Version],
        stand_ins: Collection[str] = (),
        effects: bool = True,
        also: Collection[str] = (),
    ) -> Needs:
        """The statements to run for this answer, and for the names `also` wanted, in order.

        An earlier answer that it uses is taken in the version that is `right`. That, and whatever
        the student ran out of order, comes first.
        """
        is_stray = self._strays(name, version) if version.tidied else lambda piece, name: False
        provided, first = set(stand_ins), list[Needs]()
        others = {other: its for other, its in right.items() if other != name}
        while True:
            needs = self.dependencies.needs([name, *also], version.end, provided, is_stray, effects)
            needs.reads |= right.keys() & also
            moved = self._to_move(needs, version, others, provided | {name})
            if not moved:
                break
            provided |= moved.keys()
            for other, its in moved.items():
                if other in others:
                    first.append(self.program(other, its, others, stand_ins, effects))
                else:
                    first.append(self.dependencies.needs([other], its.end, provided - {other}))
        pieces = [piece for each in (*first, needs) for piece in each.pieces]
        missing = {name for each in (*first, needs) for name in each.missing}.difference(also)
        reads = {name for each in (*first, needs) for name in each.reads}
        stars = [p for p in self.pieces if imports_everything(p.statement) and p not in pieces]
        if not version.tidied:
            pieces = self._with([p for p in stars if self.position[p] < version.end], pieces)
        if missing:  # they may come from anywhere, and must hide nothing
            pieces = [*(piece for piece in stars if piece not in pieces), *pieces]
        return Needs(pieces, reads, missing)

    def _to_move(
        self, needs: Needs, version: Version, right: Mapping[str, Version], provided: set[str]
    ) -> dict[str, Version]:
        moved = {}
        for name in sorted(needs.reads - provided):
            if name in right:
                if self.definition(name, right[name].end) != self.definition(name, version.end):
                    moved[name] = right[name]
            elif name in needs.missing:
                numbered = enumerate(self.pieces, 1)
                binders = ((n, piece) for n, piece in numbered if name in piece.statement.binds)
                ends = (n for n, piece in binders if not is_stub(piece.statement, self._plan))
                if end := next(ends, None):
                    moved[name] = Version(end)
        return moved

    def _with(self, extra: list[CellStatement], pieces: list[CellStatement]) -> list[CellStatement]:
        """Each extra piece goes in before the first one that follows it in the notebook."""
        pieces = list(pieces)
        for piece in extra:
            later = (
                n for n, each in enumerate(pieces) if self.position[each] > self.position[piece]
            )
            pieces.insert(next(later, len(pieces)), piece)
        return pieces

    def _strays(self, answer: str, version: Version) -> Callable[[CellStatement, str], bool]:
        """Whether a statement's change to a name is no part of the work on this answer."""
        home = self.definition(answer, version.end)
        number = home.cell.number if home else 0
        is_value = answer not in self._plan.functions
        # A value may be worked out over several cells, from the test before it on.
        begins = max((test for test in self._tests if test < number), default=0)

        def is_stray(piece: CellStatement, name: str) -> bool:
            cell, statement = piece
            if not cell.is_students or name == answer or (is_value and cell.number == number):
                return False
            if not name:  # it may write over a file that a given cell reads
                return not self._given_texts.isdisjoint(quoted(statement))
            if isinstance(statement.node, ast.Import) and name in statement.binds:
                return name in self._given_code and any(a.asname for a in statement.node.names)
            if name in self._given_code or name in self._own_functions | BUILTINS:
                return name in self._given_code or not isinstance(statement.node, DEFINITIONS)
            if name in self.dependencies.imported:
                return not statement.is_definition
            return name in self._given and not (is_value and cell.number > begins)

        return is_stray


def run_program(session: Session, pieces: Sequence[CellStatement]) -> list[Failed]:
    """Run these statements, but none that has already looped for ever or crashed by itself."""
    failed: list[Failed] = []
    with quietly():  # a stand-in may draw
        for cell, group in groupby(pieces, key=lambda piece: piece.cell):
            hopeless = {
                each.piece.statement
                for each in cell.failures
                if each.failure.kind in (Kind.TIME, Kind.CRASH)
                and not each.failure.function.isidentifier()
            }
            statements = [piece.statement for piece in group if piece.statement not in hopeless]
            failed += [each for each in cell.failures if each.piece.statement.is_broken]
            for run in _ascending(statements):
                failed += session.run(cell, run).failures
    return failed


def _ascending(statements: list[Statement]) -> Iterator[list[Statement]]:
    """Stretches that are in their cell's order, since a statement may be wanted twice."""
    start = 0
    for end, statement in enumerate(statements):
        if end and statement.line <= statements[end - 1].last_line:
            yield statements[start:end]
            start = end
    if statements:
        yield statements[start:]
