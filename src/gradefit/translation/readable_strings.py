"""Which strings in the course's code a student may read."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from gradefit.edits.code import Code
from gradefit.notebooks.syntax import called_name

_SHOWN_BY_CALL = {"step", "Picture", "Mismatch", "check", "print", "show_figure"}
_SHOWN_BY_CALL |= {"set_title", "set_xlabel", "set_ylabel", "suptitle", "text", "annotate"}
_SHOWN_BY_KEYWORD = {"label", "title", "xlabel", "ylabel", "zlabel", "x_label", "y_label"}
_NEVER_DRAWN = {"print", "show_figure", "slider"}
_CODE_CALLS = {"self_check", "answered", "hasattr", "getattr", "errstate", "float", "Close"}
_CODE_CALLS |= {"ValueError", "TypeError", "AssertionError", "filterwarnings", "simplefilter"}
_CODE_CALLS |= {"known_mistakes", "hint_of"}
_CODE_KEYWORDS = re.compile(
    r"why|equivalent|rules_out|requires|name|loc|[hv]a|axis|which|cmap|solver|class_weight|dtype"
    r"|encoding|method|kind|where|mode|aspect|origin|marker|.*(colou?rs?|styles?|size|weight|_kw)"
    r"|.*(coords|props|scale|alignment)|bbox|hatch"
)
_CODE = re.compile(r"[\w-]*([_.][\w-]+)+_?|_\w*|\w*_|[a-z]*[A-Z]\w*[A-Z0-9]\w*|[a-z]+[A-Z]\w*")
_STYLES = {"grey", "gray", "black", "white", "silver", "none", "center", "left", "right", "top"}
_STYLES |= {"bottom", "dotted", "dashed", "solid", "equal", "log", "arrowstyle", "wspace", "hspace"}
_STYLES |= {"color", "source", "nan"}


@dataclass(frozen=True)
class StringLiteral:
    node: ast.Constant | ast.JoinedStr
    text: str  # an f-string's is as it would be typed
    is_shown: bool  # for certain; otherwise the code may also rely on it
    may_be_drawn: bool


def readable_literals(code: Code) -> Iterator[StringLiteral]:
    """Each string with words in it, less docstrings and those that are plainly code."""
    for node in code.parents:
        if not isinstance(node, ast.Constant | ast.JoinedStr):
            continue
        above = list(code.ancestors(node))
        if isinstance(above[0], ast.Expr) or any(map(_is_code, above)):
            continue
        text, parent = _text(node), above[0]
        is_shown = called_name(parent) in _SHOWN_BY_CALL
        is_shown |= isinstance(parent, ast.keyword) and parent.arg in _SHOWN_BY_KEYWORD
        if _has_words(text.strip(), is_shown):
            yield StringLiteral(
                node, text, is_shown, _NEVER_DRAWN.isdisjoint(map(called_name, above))
            )


def _has_words(text: str, is_shown: bool) -> bool:
    bare = re.sub(r"\{[^{}]*\}", "{}", text)
    if is_shown:
        return bool(re.search("[a-z]{2}", bare))
    is_code = text in _STYLES or _CODE.fullmatch(bare.replace("{}", "x"))
    return bool(re.search("[a-z]{3}", bare)) and not is_code


def _is_code(node: ast.AST) -> bool:
    """Whether no string inside this is a text by itself."""
    match node:
        case ast.keyword(arg=str(name)):
            return bool(_CODE_KEYWORDS.fullmatch(name))
        case ast.Assign(targets=[ast.Name(id="__all__")]) | ast.JoinedStr() | ast.arg():
            return True
    return called_name(node) in _CODE_CALLS


def _text(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(_part_as_typed, parts))
    return ""


def _part_as_typed(part: ast.expr) -> str:
    if not isinstance(part, ast.FormattedValue):
        return _text(part).replace("{", "{{").replace("}", "}}")
    conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
    layout = f":{_text(part.format_spec)}" if part.format_spec else ""
    return f"{{{ast.unparse(part.value)}{conversion}{layout}}}"
