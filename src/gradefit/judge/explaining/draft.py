"""A wrong answer as text that can be edited, with all that it needs around it."""

import ast
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import groupby, takewhile

from gradefit.edits import Vocabulary
from gradefit.exercises.declaration import Declaration
from gradefit.judge.programs import Programs, Version, run_program
from gradefit.judge.session import Session, as_program
from gradefit.judge.stand_ins import lend
from gradefit.judge.step import Piece, Step, is_stub
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python, parse_cell
from gradefit.notebooks.syntax import DEFINITIONS, IMPORTS, imported_modules
from gradefit.release.plan import NotebookPlan
from gradefit.selfcheck.places import Place

_MOST_CHARACTERS = 12_000
_QUOTED_CODE = re.compile(r"`[^`\n]+`")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w|\.\d)", re.ASCII)


@dataclass(frozen=True)
class Draft:
    steps: list[Step]  # the cells that the answer is written in
    texts: list[str]  # of each, the statements that are this answer's, on their own lines
    context: list[Piece]  # what is run first
    lent: list[Declaration]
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
            lend(session, self.lent)
            run_program(session, self.context)
            yield session

    def place(self, cell: int, line: int) -> Place:
        """A line of one of its cells, as the student typed it."""
        typed = self.steps[cell].source.split("\n")[line - 1 : line]
        return Place(self.steps[cell].number, line, "".join(typed).strip()[:200])


def draft_of(
    exercise: Declaration,
    programs: Programs,
    plan: NotebookPlan,
    version: Version,
    right: Mapping[str, Version],
    lent: Sequence[Declaration],
) -> Draft | None:
    """None where the student has written nothing, or far too much."""
    name = exercise.name
    others = plan.stubs.keys() - {name}
    own = [
        piece
        for piece in programs.program(name, version, {}, others, effects=False).pieces
        if piece.step.is_students and not is_stub(piece.statement, plan)
        if not isinstance(piece.statement.node, IMPORTS)
        and "get_ipython" not in piece.statement.mentions
    ]
    texts = {
        step: as_program([piece.statement for piece in dict.fromkeys(group)])
        for step, group in groupby(
            sorted(own, key=programs.position.__getitem__), lambda piece: piece.step
        )
    }
    if whole := _unfinished_cell(name, programs.steps, own):
        texts[whole] = as_python(whole.source)
        own += [Piece(whole, statement) for statement in whole.statements]
    if not texts or sum(map(len, texts.values())) > _MOST_CHARACTERS:
        return None

    given = [s for step, s in programs.pieces[: version.end] if not step.is_students]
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
    needs = programs.program(name, version, right, {each.name for each in lent}, also=also)
    edited = set(own)
    others_read = {name for p in needs.pieces if p not in edited for name in p.statement.reads}
    defined = [p for p in own if isinstance(p.statement.node, DEFINITIONS)]
    if any(piece.statement.binds & others_read for piece in defined):
        edited.difference_update(defined)
    context = [piece for piece in needs.pieces if piece not in edited]
    wanted = [each for each in lent if each.name in needs.reads | also]
    steps = sorted(texts, key=lambda step: step.number)
    return Draft(steps, [texts[step] for step in steps], context, wanted, vocabulary)


def _unfinished_cell(name: str, steps: Sequence[Step], own: Collection[Piece]) -> Step | None:
    """The cell in which a syntax error, or a misspelt name, keeps the answer from existing."""
    needed = {name}.union(*(piece.statement.reads for piece in own))
    needed -= {name for piece in own for name in piece.statement.binds}
    for step in reversed(steps):
        broken = [each.piece.statement for each in step.failures if each.piece.statement.is_broken]
        functions = (
            s.node for home, s in own if home is step and isinstance(s.node, ast.FunctionDef)
        )
        is_cut_off = any(not isinstance(each.body[-1], ast.Return) for each in functions)
        if any(each.defines & needed or (is_cut_off and "return" in each.text) for each in broken):
            return step
    homes = (step for step in steps if step.answer == name and not step.as_released)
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
