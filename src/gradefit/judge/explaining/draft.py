"""A wrong answer as text that can be edited, with all that it needs around it."""

import ast
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import groupby, takewhile

from gradefit.edits import Vocabulary
from gradefit.exercises.declaration import Declaration
from gradefit.judge.code_cells import CellStatement, CodeCell, is_stub
from gradefit.judge.programs import Programs, Version, run_program
from gradefit.judge.session import Session, as_program
from gradefit.judge.stand_ins import install_stand_ins
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python, parse_cell
from gradefit.notebooks.syntax import DEFINITIONS, IMPORTS, imported_modules
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.source_locations import Place

_MOST_CHARACTERS = 12_000
_QUOTED_CODE = re.compile(r"`[^`\n]+`")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w|\.\d)", re.ASCII)


@dataclass(frozen=True)
class Draft:
    code_cells: list[CodeCell]  # the cells that the answer is written in
    texts: list[str]  # of each, the statements that are this answer's, on their own lines
    context: list[CellStatement]  # what is run first
    stand_ins: list[Declaration]
    vocabulary: Vocabulary

    @property
    def libraries(self) -> set[str]:
        """The packages whose names its code mentions."""
        words = set(re.findall(r"\w+", "".join(self.texts)))
        imports = (
            s.node for _, s in self.context if isinstance(s.node, IMPORTS) and s.binds & words
        )
        inside = (node for text in self.texts for node in parse_cell(text))
        return {module.partition(".")[0] for module in imported_modules([*imports, *inside])}

    @contextmanager
    def session(self, open_session: Callable[[], Session]) -> Iterator[Session]:
        """A new worker that is ready for the answer's own cells."""
        with closing(open_session()) as session:
            install_stand_ins(session, self.stand_ins)
            run_program(session, self.context)
            yield session

    def place(self, cell: int, line: int) -> Place:
        """A line of one of its cells, as the student typed it."""
        typed = self.code_cells[cell].source.split("\n")[line - 1 : line]
        return Place(self.code_cells[cell].number, line, "".join(typed).strip()[:200])


def draft_of(
    exercise: Declaration,
    programs: Programs,
    plan: NotebookPlan,
    version: Version,
    right: Mapping[str, Version],
    stand_ins: Sequence[Declaration],
) -> Draft | None:
    """None where the student has written nothing, or far too much."""
    name = exercise.name
    others = plan.stubs.keys() - {name}
    own = [
        piece
        for piece in programs.program(name, version, {}, others, effects=False).pieces
        if piece.cell.is_students and not is_stub(piece.statement, plan)
        if not isinstance(piece.statement.node, IMPORTS)
        and "get_ipython" not in piece.statement.mentions
    ]
    texts = {
        cell: as_program([piece.statement for piece in dict.fromkeys(group)])
        for cell, group in groupby(
            sorted(own, key=programs.position.__getitem__), lambda piece: piece.cell
        )
    }
    if whole := _unfinished_cell(name, programs.code_cells, own):
        texts[whole] = as_python(whole.source)
        own += [CellStatement(whole, statement) for statement in whole.statements]
    if not texts or sum(map(len, texts.values())) > _MOST_CHARACTERS:
        return None

    given = [s for cell, s in programs.pieces[: version.end] if not cell.is_students]
    data = [n for s in given if isinstance(s.node, ast.Assign) for n in sorted(s.binds)]
    imports = [s.node for _, s in programs.pieces[: version.end] if isinstance(s.node, ast.Import)]
    modules = {a.asname or a.name.partition(".")[0]: a.name for node in imports for a in node.names}
    numbers, quoted_code = stated_in_question(plan, name)
    vocabulary = Vocabulary(
        variables=list(dict.fromkeys(data))[::-1] if exercise.is_value else [],
        functions=[each.name for each in exercise.builds_on[::-1] if not each.is_value],
        modules=list(modules),
        answer=name,
        numbers=numbers,
        quoted_code="\n".join(quoted_code),
        numpy=next((alias for alias, module in modules.items() if module == "numpy"), ""),
    )
    words = set(re.findall(r"[^\W\d]\w*", "".join(texts.values())) if whole else ())
    also = {*vocabulary.variables, *vocabulary.functions, *modules, *words}
    needs = programs.program(name, version, right, {each.name for each in stand_ins}, also=also)
    edited = set(own)
    others_read = {name for p in needs.pieces if p not in edited for name in p.statement.reads}
    defined = [p for p in own if isinstance(p.statement.node, DEFINITIONS)]
    if any(piece.statement.binds & others_read for piece in defined):
        edited.difference_update(defined)
    context = [piece for piece in needs.pieces if piece not in edited]
    wanted = [each for each in stand_ins if each.name in needs.reads | also]
    code_cells = sorted(texts, key=lambda cell: cell.number)
    return Draft(code_cells, [texts[cell] for cell in code_cells], context, wanted, vocabulary)


def _unfinished_cell(
    name: str, code_cells: Sequence[CodeCell], own: Collection[CellStatement]
) -> CodeCell | None:
    """The cell in which a syntax error, or a misspelt name, keeps the answer from existing."""
    needed = {name}.union(*(piece.statement.reads for piece in own))
    needed -= {name for piece in own for name in piece.statement.binds}
    for cell in reversed(code_cells):
        broken = [each.piece.statement for each in cell.failures if each.piece.statement.is_broken]
        functions = (
            s.node for home, s in own if home is cell and isinstance(s.node, ast.FunctionDef)
        )
        is_cut_off = any(not isinstance(each.body[-1], ast.Return) for each in functions)
        if any(each.defines & needed or (is_cut_off and "return" in each.text) for each in broken):
            return cell
    homes = (cell for cell in code_cells if cell.answer == name and not cell.as_released)
    return next(homes, None) if name in needed else None


def stated_in_question(plan: NotebookPlan, name: str) -> tuple[list[str], list[str]]:
    """The numbers and the `code` in the released answer cell and the prose just above it.

    Words are left out and the rest is sorted, so that marks are the same in every language.
    """
    released = plan.released.cells
    place = [cells.grade_id(cell) for cell in released].index(name)
    prose = takewhile(lambda cell: cell.cell_type != "code", reversed(released[:place]))
    text = "\n".join(cell.source for cell in (released[place], *prose))
    return sorted(set(_NUMBER.findall(text))), sorted(set(_QUOTED_CODE.findall(text)))
