"""The prose in a cell of the student's own, which may be a code cell."""

import ast
import re

from gradefit.notebooks.parsing import parse
from gradefit.notebooks.phrases import CODE_STUBS
from gradefit.notebooks.syntax import used_names
from gradefit.repair.cells import Cell

_SENTENCE = re.compile(r"(?:\b[^\W\d]{1,30}[,.;:']?\s{1,3}){2}[^\W\d]|[\u2e80-\ud7af]{4}")
_COMMENT = re.compile(r"(?:^|\s)#+(.*)")
_CODE_LINE = re.compile(r"\s*([!%]|(def|class|import|from|for|if|while|return|pip)\b|[\w.]+[(\[])")


def prose_in(cell: Cell) -> str:
    """The prose in a cell, as markdown. It is empty if there is none."""
    if cell.cell_type != "code":
        return cell.source.strip()
    if not cell.lines:
        return ""
    tree = parse(cell.source)
    if tree is None:
        sentences = (line for line in cell.lines if not _CODE_LINE.match(line))
        is_prose = any(map(_SENTENCE.search, sentences)) and not _defines_function(cell)
        return cell.source.strip() if is_prose else ""
    comments = [found[1].strip() for line in cell.lines if (found := _COMMENT.search(line))]
    strings = [text for node in tree.body if (text := _text_of(node)) is not None]
    if len(strings) == len(tree.body):  # nothing but words
        words = [text for text in comments if not _is_code(text)] + strings
        return "\n".join(words).strip()
    remarks = [text for text in comments if not _is_code(text)] + _printed(tree)
    if any(map(_SENTENCE.search, remarks + strings)) and not _defines_function(cell):
        return f"````python\n{cell.source.strip()}\n````"
    return ""


def _defines_function(cell: Cell) -> bool:
    return any(line.startswith(("def ", "class ")) for line in cell.lines)


def _is_code(comment: str) -> bool:
    if comment in CODE_STUBS:
        return True
    return bool(re.search(r"[(=]|^(import|from|!|%)", comment) and parse(comment))


def _text_of(node: ast.stmt) -> str | None:
    """The text of `"..."`, or of `answer = "..."` where that is a sentence."""
    match node:
        case ast.Expr(value=ast.Constant(value=str(text))):
            return _valid(text)
        case ast.Assign(value=ast.Constant(value=str(text))) if _SENTENCE.search(text):
            return _valid(text)
    return None


def _valid(text: str) -> str:
    """The text without what a notebook cannot hold, which a literal's escapes can spell."""
    return re.sub("[\0\r\ud800-\udfff]", "", text)


def _printed(tree: ast.Module) -> list[str]:
    calls = (node for node in tree.body if isinstance(node, ast.Expr))
    said = (call for call in calls if "get_ipython" not in used_names([call]))  # not a magic
    parts = (part for call in said for part in ast.walk(call))
    return [p.value for p in parts if isinstance(p, ast.Constant) and isinstance(p.value, str)]
