"""A wrong answer as text that can be edited, with all that it needs around it."""

import ast
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from gradefit.edits import Vocabulary
from gradefit.edits.dead_code import remove_dead_code
from gradefit.edits.describing import size
from gradefit.edits.normal_form import NormalForm, normal_form, without_comments
from gradefit.exercises.declaration import Declaration
from gradefit.judge.code_cells import CellStatement, CodeCell, is_stub
from gradefit.judge.programs import Version
from gradefit.judge.session import as_program
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python, new_tree, parse_cell
from gradefit.notebooks.syntax import (
    DEFINITIONS,
    IMPORTS,
    all_nodes,
    bound_names,
    imported_modules,
    used_names,
)
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.calling import use_of
from gradefit.runtime.source_locations import Place

_MOST_CHARACTERS = 12_000
_QUOTED_CODE = re.compile(r"`[^`\n]+`")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w|\.\d)", re.ASCII)
_NAMES = re.compile(r"\b\w+(?:, \w+)+")


@dataclass(frozen=True)
class Draft:
    code_cells: list[CodeCell]  # the cells that the answer is written in
    texts: list[str]  # of each, the statements that are this answer's, on their own lines
    context: list[CellStatement]  # what is run first
    stand_ins: list[Declaration]
    vocabulary: Vocabulary
    exercise: Declaration
    given: str = ""  # the text of the released notebook
    variables: Collection[str] = ()  # the notebook's

    def upsets_order(self, before: str, after: str) -> bool:
        """Whether a change takes names out of the only order in which the notebook lists them.

        Such a line is right, and the change makes up for a fault on another.
        """
        return any(
            sorted(old.split(", ")) == sorted(new.split(", "))
            and self._lists(old)
            and not self._lists(new)
            for old, new in zip(_NAMES.findall(before), _NAMES.findall(after), strict=False)
        )

    def _lists(self, names: str) -> bool:
        return bool(re.search(rf"\b{names}\b", self.given, re.IGNORECASE))

    def forms(self) -> list[NormalForm]:
        """The answer with all its code and, if some is dead, with only what reaches the result.

        A slip may leave real work unused, so the first is searched too. The second makes sure that
        scratch work cannot use up the search.
        """
        shared = {name for _, s in self.context for name in s.binds | s.reads}
        kept = shared | {self.exercise.name, *(each.name for each in self.stand_ins)}
        uses = {use.code for case in self.exercise.key.sheet.cases if (use := use_of(case.args))}
        keywords = re.findall(r"(\w+)=", "".join(uses))
        try:
            whole = normal_form([new_tree(text) for text in self.texts], kept, keywords)
        except SyntaxError:
            return [NormalForm([without_comments(text) for text in self.texts])]
        live = normal_form(self.pruned(self.texts), kept, keywords)
        return [whole] if live.texts == whole.texts else [whole, live]

    def pruned(self, texts: Sequence[str]) -> list[ast.Module]:
        """New trees of these texts, with only what can reach the result."""
        trees = [new_tree(text) for text in texts]
        draws = not self.exercise.key.has_plain_results and "plt" in self.vocabulary.modules
        remove_dead_code(trees, self.exercise.name, self.vocabulary.modules, draws)
        return trees

    def uses_arguments(self) -> bool:
        """Whether the result can rest on more than half of the answer's parameters."""
        try:
            statements = [each for tree in self.pruned(self.texts) for each in tree.body]
        except SyntaxError:
            return False
        own = [s for s in statements if isinstance(s, DEFINITIONS) and s.name == self.exercise.name]
        functions = own[-1].body if own and isinstance(own[-1], ast.ClassDef) else own[-1:]
        is_read = [
            parameter.arg in used_names(each.body)
            for each in functions
            if isinstance(each, ast.FunctionDef)
            for parameter in each.args.args[: len(each.args.args) - len(each.args.defaults)]
        ]
        return not is_read or 2 * sum(is_read) > len(is_read)

    def builds_on_an_answer(self) -> bool:
        """Whether the result rests on an earlier answer, which its arguments may fail to reach."""
        return not used_names(self.pruned(self.texts)).isdisjoint(self.vocabulary.functions)

    def size(self, texts: Sequence[str]) -> int:
        """How much working there is in these edited texts."""
        return sum(size(ast.unparse(tree), self.vocabulary.modules) for tree in self.pruned(texts))

    def libraries(self, texts: Sequence[str]) -> set[str]:
        """The packages whose names these texts use."""
        inside = [statement for text in texts for statement in parse_cell(text)]
        names = used_names(inside) or _words(texts)
        nodes = [*(s.node for _, s in self.context), *all_nodes(inside)]
        imports = (n for n in nodes if isinstance(n, IMPORTS) and bound_names([n]) & names)
        return {module.partition(".")[0] for module in imported_modules(imports)}

    def place(self, cell: int, line: int) -> Place:
        """A line of one of its cells, as the student typed it."""
        typed = self.code_cells[cell].source.split("\n")[line - 1 : line]
        return Place(self.code_cells[cell].number, line, "".join(typed).strip())


def draft_of(
    exercise: Declaration,
    version: Version,
    right: Mapping[str, Version],
    faulty: Sequence[Declaration],
    replaced: Sequence[Declaration],
) -> Draft | None:
    """None where the student has written nothing, or far too much.

    The `faulty` earlier answers get stand-ins, as do those `replaced` in the answer's best try.
    """
    name, programs, plan = exercise.name, version.programs, version.programs.plan
    # A helper in the answer's own cell is its own, though it has a name that was already taken.
    home = programs.definition(name, version.end)
    beside = home.cell.statements if home and home.cell.answer == name else []
    helpers = {s.node.name for s in beside if isinstance(s.node, DEFINITIONS)}
    helpers -= {name, *(each.name for each in replaced)}
    version = version if helpers else version._replace(tidied=True)
    right = {other: its for other, its in right.items() if other not in helpers}
    stand_ins = [each for each in dict.fromkeys([*faulty, *replaced]) if each.name not in helpers]
    others = plan.stubs.keys() - {name} - helpers
    own = [
        piece
        for piece in version.needs(name, {}, others, effects=False).pieces
        if piece.cell.is_students and not is_stub(piece.statement, plan)
        if not isinstance(piece.statement.node, IMPORTS)
        and "get_ipython" not in piece.statement.mentions
    ]
    in_order = sorted(dict.fromkeys(own), key=lambda piece: piece.order)
    by_cell = groupby(in_order, key=lambda piece: piece.cell)
    texts = {cell: as_program([piece.statement for piece in group]) for cell, group in by_cell}
    if whole := _unfinished_cell(name, programs.code_cells, own):
        texts[whole] = as_python(whole.source)
        own += [CellStatement(whole, statement) for statement in whole.statements]
    if not texts or sum(map(len, texts.values())) > _MOST_CHARACTERS:
        return None

    given = [s for cell, s in version.pieces if not cell.is_students]
    data = [n for s in given if isinstance(s.node, ast.Assign) for n in sorted(s.binds)]
    words = _words(texts.values())
    imports = [
        s.node
        for cell, s in version.pieces
        if isinstance(s.node, ast.Import) and (not cell.is_students or s.binds & words)
    ]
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
    also = {*vocabulary.variables, *vocabulary.functions, *modules, *(words if whole else ())}
    needs = version.needs(name, right, {each.name for each in stand_ins}, also=also)
    edited = set(own)
    others_read = {name for p in needs.pieces if p not in edited for name in p.statement.reads}
    defined = [p for p in own if isinstance(p.statement.node, DEFINITIONS)]
    if any(piece.statement.binds & others_read for piece in defined):
        edited.difference_update(defined)
    context = [piece for piece in needs.pieces if piece not in edited]
    wanted = [each for each in stand_ins if each.name in needs.reads | also]
    code_cells = sorted(texts, key=lambda cell: cell.number)
    written = [texts[cell] for cell in code_cells]
    released = "\n".join(cell.source for cell in plan.released.cells)
    variables = programs.variables
    return Draft(code_cells, written, context, wanted, vocabulary, exercise, released, variables)


def _words(texts: Iterable[str]) -> set[str]:
    """All that may be names, also in text that is not Python."""
    return {word for text in texts for word in re.findall(r"[^\W\d]\w*", without_comments(text))}


def _unfinished_cell(
    name: str, code_cells: Sequence[CodeCell], own: Collection[CellStatement]
) -> CodeCell | None:
    """The cell in which a syntax error, or a misspelt name, keeps the answer from existing."""
    needed = {name}.union(*(piece.statement.reads for piece in own))
    needed -= {name for piece in own for name in piece.statement.binds}
    for cell in reversed(code_cells):
        broken = [each.statement for each in cell.failures if each.statement.is_broken]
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
    place = cells.answer_position(released, name) or 0
    prose = takewhile(lambda cell: cell.cell_type != "code", reversed(released[:place]))
    text = "\n".join(cell.source for cell in (released[place], *prose))
    return sorted(set(_NUMBER.findall(text))), sorted(set(_QUOTED_CODE.findall(text)))
