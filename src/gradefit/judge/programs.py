"""Putting together, from a student's own statements, the program that one answer needs."""

import ast
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from gradefit.judge.code_cells import CellStatement, CodeCell, Failed, is_stub, up_to
from gradefit.judge.dependencies import BUILTINS, EFFECTS, Dependencies, Needs
from gradefit.judge.session import Session
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import DEFINITIONS, imported_modules
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.calling import quietly
from gradefit.runtime.failures import Failure, Kind

_LIBRARIES = {*sys.stdlib_module_names, "numpy", "scipy", "pandas", "sklearn", "matplotlib"}


class Programs:
    """A notebook's statements, or those of its first cells, which then know nothing of the rest."""

    def __init__(self, code_cells: Sequence[CodeCell], plan: NotebookPlan) -> None:
        self.code_cells, self.plan = code_cells, plan
        self.pieces = [
            CellStatement(cell, each)
            for cell in code_cells
            if not cell.test
            for each in cell.statements
        ]
        self._first_cells: dict[CodeCell, Programs] = {}

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.pieces, self.plan.functions)

    @cached_property
    def _own_functions(self) -> set[str]:
        nodes = (statement.node for cell, statement in self.pieces if cell.is_students)
        return {node.name for node in nodes if isinstance(node, DEFINITIONS)}

    @property
    def variables(self) -> set[str]:
        """The names that the notebook assigns values to."""
        assigned = (s.binds for _, s in self.pieces if not s.is_definition)
        return set().union(*assigned) - self._own_functions - self.dependencies.imported

    def end_at(self, test: CodeCell) -> int:
        return sum(cell.number < test.number for cell, _ in self.pieces)

    def version_after(self, cell: CodeCell) -> "Version":
        """The version on which no later cell has any bearing."""
        if cell not in self._first_cells:
            self._first_cells[cell] = Programs(up_to(self.code_cells, cell.number), self.plan)
        return Version(self._first_cells[cell], len(self._first_cells[cell].pieces))

    def versions(self, name: str, test: CodeCell) -> Iterator["Version"]:
        """The answer at its test, at the end of its own cell, and with the help of later cells."""
        yield (at_test := self.version_after(test))
        for cell in up_to(self.code_cells, test.number):
            if cell.answer == name and (in_its_cell := self.version_after(cell)).end < at_test.end:
                yield in_its_cell
        if at_test.needs(name, {}).missing:
            yield Version(self, at_test.end)
        last = self.dependencies.needs([name], len(self.pieces)).pieces
        students = [piece for piece in last if piece.cell.is_students]
        if students and students[-1].cell.number > test.number:
            yield Version(self, self.pieces.index(students[-1]) + 1)

    def definition(self, name: str, end: int) -> CellStatement | None:
        """The last statement of the student's, other than a stub, to set this name."""
        own = (piece for piece in reversed(self.pieces[:end]) if piece.cell.is_students)
        binders = (piece for piece in own if name in self.dependencies.touches(piece.statement))
        return next((p for p in binders if not is_stub(p.statement, self.plan)), None)

    def is_stub_at(self, name: str, end: int) -> bool:
        """Whether the last statement to bind this name is a stub."""
        touches, statements = self.dependencies.touches, (s for _, s in self.pieces[:end])
        binders = [s for s in statements if name in touches(s) or s.imports_everything]
        return bool(binders) and is_stub(binders[-1], self.plan)

    def first_version_of(self, name: str) -> "Version | None":
        """Where a name is first bound, other than by a stub."""
        for end, (_, statement) in enumerate(self.pieces, 1):
            if name in statement.binds and not is_stub(statement, self.plan):
                return Version(self, end)
        return None

    def strays(self, answer: str, end: int) -> Callable[[CellStatement, str], bool]:
        """Whether a statement's change to a name is no part of the work on this answer."""
        home = self.definition(answer, end)
        number = home.cell.number if home else 0
        is_value = answer not in self.plan.functions
        # A value may be worked out over several cells, from the test before it on.
        begins = max((c.number for c in up_to(self.code_cells, number) if c.test), default=0)
        given = [statement for cell, statement in self.pieces if not cell.is_students]
        given_names = {name for statement in given for name in statement.binds} - self.plan.asked
        given_code = {name for each in given if each.is_definition for name in each.binds}

        def is_stray(piece: CellStatement, name: str) -> bool:
            cell, statement = piece
            if not cell.is_students or name == answer or (is_value and cell.number == number):
                return False
            if not name:  # it may write over a file that a given cell reads
                return any(statement.quoted & each.quoted for each in given)
            if isinstance(statement.node, ast.Import) and name in statement.binds:
                return name in given_code and any(a.asname for a in statement.node.names)
            if name in given_code or name in self._own_functions or name in BUILTINS:
                return name in given_code or not isinstance(statement.node, DEFINITIONS)
            if name in self.dependencies.imported:
                return not statement.is_definition
            return name in given_names and not (is_value and cell.number > begins)

        return is_stray


class Version(NamedTuple):
    """An answer as it stands at one point of the notebook."""

    programs: Programs  # the cells that it may draw on
    end: int  # the pieces before this one count
    tidied: bool = False  # stray lines that rebind what it relies on are left out

    @property
    def pieces(self) -> list[CellStatement]:
        return self.programs.pieces[: self.end]

    def needs(
        self,
        name: str,
        right: Mapping[str, "Version"],
        stand_ins: Collection[str] = (),
        effects: bool = True,
        also: Collection[str] = (),
    ) -> Needs:
        """The statements to run for this answer, and for the names `also` wanted, in order.

        An earlier answer that it uses is taken in the version that is `right`. That, and whatever
        the student ran out of order, comes first.
        """
        programs, dependencies = self.programs, self.programs.dependencies
        is_stray = programs.strays(name, self.end) if self.tidied else lambda piece, name: False
        provided, first = set(stand_ins), list[Needs]()
        others = {other: its for other, its in right.items() if other != name}
        passed = programs.plan.takes_answers.get(name, [])
        while True:
            needs = dependencies.needs([name, *also], self.end, provided, is_stray, effects, passed)
            needs.reads |= {*passed, *(right.keys() & also)}
            moved = self._to_move(needs, others, provided | {name})
            if not moved:
                break
            provided |= moved.keys()
            for other, its in moved.items():
                if other in others:
                    first.append(its.needs(other, others, stand_ins, effects))
                else:
                    first.append(dependencies.needs([other], its.end, provided - {other}))
        pieces = [piece for each in (*first, needs) for piece in each.pieces]
        missing = {name for each in (*first, needs) for name in each.missing}.difference(also)
        reads = {name for each in (*first, needs) for name in each.reads}
        stars = [p for p in programs.pieces if p.statement.imports_everything and p not in pieces]
        for star in (piece for piece in stars if not self.tidied and piece in self.pieces):
            later = (n for n, each in enumerate(pieces) if each.order > star.order)
            pieces.insert(next(later, len(pieces)), star)
        if missing:  # they may come from anywhere, and must hide nothing
            pieces = [*(piece for piece in stars if piece not in pieces), *pieces]
        return Needs(pieces, reads, missing)

    def _to_move(
        self, needs: Needs, right: Mapping[str, "Version"], provided: set[str]
    ) -> dict[str, "Version"]:
        moved = {}
        for name in sorted(needs.reads - provided):
            if its := right.get(name):
                here = self.programs.definition(name, self.end)
                if its.programs.definition(name, its.end) != here:
                    moved[name] = its
            elif name in needs.missing and (first := self.programs.first_version_of(name)):
                moved[name] = first
        return moved

    def everything(self, name: str) -> list[CellStatement]:
        """The statements of a full replay: all the student's, less any strays if it is tidied.

        A given statement is left out if it has no effects and changes no name that those mention.
        """
        dependencies = self.programs.dependencies
        own = [piece for piece in self.pieces if piece.cell.is_students]
        if self.tidied:
            is_stray = self.programs.strays(name, self.end)
            own = [
                p for p in own if not any(is_stray(p, n) for n in dependencies.touches(p.statement))
            ]
        mentioned = {
            name
            for _, statement in own
            for name in statement.reads | statement.binds | statement.words
        }
        needs = dependencies.needs((), self.end, effects=True, throughout=mentioned)
        chosen = {*own, *(piece for piece in needs.pieces if not piece.cell.is_students)}
        return [piece for piece in self.pieces if piece in chosen]

    def shares_state(self, needs: Needs) -> bool:
        """Whether a student's statement outside `needs` could reach an object that they use."""
        objects = _objects_in(needs)
        own = {n for cell, s in needs.pieces if cell.is_students for n in s.binds}
        if not objects & (needs.reads | own):
            return False
        reach = (own | objects) - self.programs.dependencies.imported
        left_out = set(self.pieces).difference(needs.pieces)
        return any(statement.reads & reach for cell, statement in left_out if cell.is_students)

    def calls_may_change(self, needs: Needs) -> bool:
        """Whether a call of the student's functions could change something that `needs` use."""
        if _objects_in(needs) or any(_may_hold_state(each) for _, each in needs.pieces):
            return True
        own = (statement for cell, statement in self.pieces if cell.is_students)
        return any(each.changes_later or each.words or each.mentions & EFFECTS for each in own)

    def may_differ_from(self, needs: Needs, name: str) -> bool:
        """Whether the function may behave otherwise after all these pieces than after `needs`."""
        wanted, relied_on = set(needs.pieces), needs.reads | {name}
        if needs.pieces != [piece for piece in self.pieces if piece in wanted]:
            return True
        for cell, statement in self.pieces:
            is_wanted = (cell, statement) in wanted
            if cell.displaced_an_answer:
                return True
            if cell.failure and cell.failure.was_stopped:
                # A given cell that only ran into an answer's endless loop changes no other answer.
                is_bystander = not cell.is_students and cell.failure.kind is Kind.CUT_SHORT
                if not is_bystander or is_wanted:
                    return True
            is_left_out = cell.is_students and not cell.as_released and not is_wanted
            is_harmless = statement.is_inert and not statement.imports_everything
            if is_left_out and (not is_harmless or statement.changes & relied_on):
                return True
        return False


def _objects_in(needs: Needs) -> set[str]:
    """The names that they bind to anything but a function or an import."""
    return {n for _, s in needs.pieces if not s.is_import_or_function for n in s.binds}


def _may_hold_state(statement: Statement) -> bool:
    """Whether it brings a cache, a changeable default, or a module that may have either."""
    if isinstance(node := statement.node, ast.FunctionDef):
        defaults = filter(None, [*node.args.defaults, *node.args.kw_defaults])
        if node.decorator_list or not all(isinstance(each, ast.Constant) for each in defaults):
            return True
    modules = imported_modules([node] if node else [])
    return not {name.partition(".")[0] for name in modules} <= _LIBRARIES


def run_program(session: Session, pieces: Sequence[CellStatement]) -> list[Failed]:
    """Run these statements, but none that has already looped for ever or crashed by itself."""
    failed: list[Failed] = []
    with quietly():  # a stand-in may draw
        for cell, group in groupby(pieces, key=lambda piece: piece.cell):
            hopeless = {each.statement for each in cell.failures if _is_own_fault(each.failure)}
            statements = [piece.statement for piece in group if piece.statement not in hopeless]
            failed += [each for each in cell.failures if each.statement.is_broken]
            for run in _ascending(statements):
                failed += session.run(cell, run).failures
    return failed


def _is_own_fault(failure: Failure) -> bool:
    """Whether a line of the student's was seen to hang or crash outside any of their functions."""
    is_located = failure.place is not None and bool(failure.place.text)
    is_fatal = failure.kind in (Kind.TIME, Kind.TIME_IN_SERIES, Kind.CRASH)
    return is_fatal and is_located and not failure.function.isidentifier()


def _ascending(statements: list[Statement]) -> list[list[Statement]]:
    """Stretches that are in their cell's order, since a statement may be wanted twice."""
    stretches: list[list[Statement]] = []
    for statement in statements:
        if not stretches or statement.line <= stretches[-1][-1].last_line:
            stretches.append([])
        stretches[-1].append(statement)
    return stretches
