"""Telling a student that an answer uses names which NumPy has removed."""

import ast
from collections.abc import Iterator, Sequence

from gradefit.exercises.verdict import Verdict
from gradefit.judge.code_cells import CodeCell
from gradefit.numpy_names import REMOVED, STARRED
from gradefit.runtime.wording import sentences, tr

_MOST_NAMED = 3


def note_old_numpy(verdicts: dict[str, Verdict], cells: Sequence[CodeCell]) -> None:
    """`verdicts` are by the id of the test cell."""
    spellings = _spellings(cells)
    for test, verdict in verdicts.items():
        written = map(_as_written, _nodes(_answer_cells(verdict.exercise, test, cells)))
        used = sorted({spellings[text] for text in written if text in spellings})
        advice = [
            tr("Newer NumPy has removed `np.{old}`: write `{new}`.", old=old, new=REMOVED[old])
            for old in used[:_MOST_NAMED]
        ]
        if advice:
            verdict.notes.append(sentences(*advice))


def _answer_cells(name: str, test: str, cells: Sequence[CodeCell]) -> list[CodeCell]:
    """The last cell above the test that defines the name, or else the last answer cell."""
    above = cells[: [cell.test for cell in cells].index(test)]
    own = [cell for cell in above if cell.is_students]
    defining = [cell for cell in own if any(name in each.defines for each in cell.statements)]
    return (defining or [cell for cell in own if cell.answer])[-1:]


def _spellings(cells: Sequence[CodeCell]) -> dict[str, str]:
    """Each way in which this notebook's imports let it write a removed name, with that name."""
    spellings: dict[str, str] = {}
    own_names: set[str] = set()
    for node in _nodes(cells):
        match node:
            case ast.alias(name="numpy"):
                spellings |= {f"{node.asname or 'numpy'}.{old}": old for old in REMOVED}
            case ast.ImportFrom(module="numpy", names=[ast.alias(name="*")]):
                spellings |= {old: old for old in STARRED}
            case ast.ImportFrom(module="numpy"):
                spellings |= {a.asname or a.name: a.name for a in node.names if a.name in REMOVED}
            case ast.Import() | ast.ImportFrom():
                own_names |= {alias.asname or alias.name for alias in node.names}
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.FunctionDef(name):
                own_names.add(name)
    return {text: old for text, old in spellings.items() if text not in own_names}


def _as_written(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=ast.Name(id=owner), attr=name):
            return f"{owner}.{name}"
    return ""


def _nodes(cells: Sequence[CodeCell]) -> Iterator[ast.AST]:
    return (node for cell in cells for statement in cell.statements for node in statement.nodes)
