"""The statements of a notebook that an answer needs, found from the names that they use."""

import ast
import builtins
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from gradefit.judge.code_cells import CellStatement
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import DEFINITIONS, IMPORTS, called_name

BUILTINS = frozenset(vars(builtins)) | {"get_ipython", "display"}

# Calls that a later line may rely on, though it reads no name that they bind.
EFFECTS = {
    *("seed", "chdir", "exec", "globals", "setattr", "system", "run_cell_magic"),
    *("open", "write_text", "to_csv", "to_pickle", "save", "savez", "savetxt", "dump"),
}
_ALWAYS_BIND = (ast.Assign, ast.AnnAssign, *DEFINITIONS, ast.ImportFrom)


@dataclass
class Needs:
    pieces: list[CellStatement]  # in the notebook's order
    reads: set[str]
    missing: set[str]  # names that are read before anything binds them


class Dependencies:
    def __init__(self, pieces: Sequence[CellStatement], functions: Collection[str]) -> None:
        """`functions` are the answers that are functions."""
        self.pieces, self._functions = pieces, set(functions)
        self.imported = {name for _, statement in pieces for name in statement.imports}
        self._alters: dict[str, set[str]] = {}  # the globals that each function may change
        for _, statement in pieces:
            if isinstance(statement.node, DEFINITIONS):
                changed = self._alters.setdefault(statement.node.name, set())
                changed |= statement.changes_later - self.imported
        self.touches = cache(self._touches)

    def needs(
        self,
        names: Iterable[str],
        end: int,
        provided: Collection[str] = (),
        is_stray: Callable[[CellStatement, str], bool] = lambda piece, name: False,
        effects: bool = False,
        throughout: Iterable[str] = (),
    ) -> Needs:
        """What, of the first `end` pieces, gives these names their values.

        `provided` names come from elsewhere. A piece is passed over for a name for which it
        `is_stray`; for its `effects`, that name is "". Every value that the names `throughout`
        have had is wanted, and not just the last.
        """
        names, in_functions = set(names), set(throughout)
        while True:
            wanted, found, reads, chosen = set(names), set[str](), set[str](), []
            for piece in reversed(self.pieces[:end]):
                statement = piece.statement
                touched = (self.touches(statement) & (wanted | in_functions)).difference(provided)
                touched = frozenset(name for name in touched if not is_stray(piece, name))
                if touched or (effects and _has_effects(statement) and not is_stray(piece, "")):
                    chosen.append(piece)
                    wanted -= self._replaced(piece) & touched
                    wanted |= self._reads_now(statement)
                    reads |= self._reads_now(statement) | statement.reads_later
                    found |= statement.reads_later
            # A function reads its globals whenever it is called, so every binding of them counts.
            if found <= in_functions:
                break
            in_functions |= found
        bound = {name for piece in chosen for name in piece.statement.binds}
        is_settled = {name for name in bound if name in self.imported or name in self._functions}
        missing = ((wanted - is_settled) | (in_functions - bound)) - BUILTINS - set(provided)
        return Needs(chosen[::-1], reads, missing)

    def _touches(self, statement: Statement) -> frozenset[str]:
        """The names that it may change, itself or through the functions that it calls."""
        names = statement.binds | statement.stores_into | statement.changes - self.imported
        for call in statement.calls:
            called = called_name(call)
            names |= self._alters.get(called, set())
            is_helper = called in self._alters and called not in self._functions
            if isinstance(statement.node, ast.Expr) and (is_helper or called == "shuffle"):
                names |= {each.id for each in call.args if isinstance(each, ast.Name)}
        return names

    def _replaced(self, piece: CellStatement) -> frozenset[str]:
        """The names whose earlier values no longer matter after it."""
        node, binds = piece.statement.node, piece.statement.binds
        if isinstance(node, DEFINITIONS):
            return binds
        if not isinstance(node, _ALWAYS_BIND) or (piece.failures and isinstance(node, IMPORTS)):
            return frozenset()
        return binds - self._functions  # which a result or an import only displaces

    def _reads_now(self, statement: Statement) -> frozenset[str]:
        """The names that it reads, and the answers that it quotes, as in `answered("predict")`."""
        return statement.reads_now | (self._functions & statement.quoted)


def _has_effects(statement: Statement) -> bool:
    if statement.magic == "cd" or (statement.calls and {"sys", "path"} <= statement.mentions):
        return True
    return any(called_name(call) in EFFECTS for call in statement.calls)
