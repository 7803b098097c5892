"""Translating the text that students read in Python source, and leaving all else as it is."""

import ast
import json
import re
import textwrap
import tokenize
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gradefit.edits.code import Code, Edit
from gradefit.languages import MAYBE_CODE, Passage, Translator
from gradefit.notebooks.parsing import comments_in
from gradefit.notebooks.syntax import called_name

FIGURE_TEXT = "figure_text"  # selfcheck's, which chooses by the fonts that are installed
_NOT_PROSE = re.compile(r"###|# (noqa|type:)|.*(BEGIN|END) (SOLUTION|HIDDEN|MARK)")
_DECLARING = re.compile(r"\b(check|mistake)\b")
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
class _Literal:
    node: ast.Constant | ast.JoinedStr
    text: str  # an f-string's is as it would be typed
    is_shown: bool  # for certain; otherwise the code may also rely on it
    may_be_drawn: bool


def translate_cell(source: str, place: str, is_given: bool, translate: Translator) -> str:
    """Docstrings and comments, and in a given cell whatever it prints or draws."""
    code = Code(source)
    edits = list(_comments(code, place, translate))
    for docstring in _docstrings(ast.walk(code.tree)):
        first, _, rest = str(docstring.value).partition("\n")
        english = f"{first}\n{textwrap.dedent(rest)}".strip()
        text = translate(Passage(english, "docstring", place))
        if text != english:
            lines = f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'
            indented = textwrap.indent(lines.replace("\\", "\\\\"), " " * docstring.col_offset)
            edits.append(code.replace(docstring, indented.lstrip()))
    for literal in _readable_literals(code) if is_given else ():
        kind = "figure or data" if literal.may_be_drawn else "printed or alt text"
        if typed := _translated(literal, kind, place, f"{MAYBE_CODE} in the notebook", translate):
            if literal.may_be_drawn:
                typed = f"{FIGURE_TEXT}({typed}, {_typed(literal, literal.text)})"
            edits.append(code.replace(literal.node, typed))
    return _edited(source, edits)


def translate_tests(source: str, place: str, translate: Translator) -> str:
    """The labels, hints and messages in a module of grader_tests."""
    code, edits = Code(source), []
    for docstring in _docstrings(_declarations(code.tree)):
        english = " ".join(str(docstring.value).split())
        if (text := translate(Passage(english, "check or hint", place))) != english:
            edits.append(code.replace(docstring, f'""{_quoted(text)}""'))
    for literal in _readable_literals(code):
        if typed := _translated(literal, "string", place, f"{MAYBE_CODE} in the tests", translate):
            edits.append(code.replace(literal.node, typed))
    return _edited(source, edits)


def _declarations(tree: ast.AST) -> Iterator[ast.AST]:
    """The functions and classes that become checks or mistakes, by a decorator or by a call."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    declaring = (call for call in calls if _DECLARING.search(ast.unparse(call.func)))
    passed = {arg.id for call in declaring for arg in call.args if isinstance(arg, ast.Name)}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            decorators = " ".join(map(ast.unparse, node.decorator_list))
            if node.name in passed or _DECLARING.search(decorators):
                yield node


def _docstrings(nodes: Iterable[ast.AST]) -> Iterator[ast.Constant]:
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            match node.body[0]:
                case ast.Expr(value=ast.Constant(value=str()) as docstring):
                    yield docstring


def _comments(code: Code, place: str, translate: Translator) -> Iterator[Edit]:
    """Comments on consecutive lines of their own are one passage."""
    blocks: list[list[tokenize.TokenInfo]] = []
    for token in comments_in(code.text):
        if _NOT_PROSE.match(token.string):
            continue
        last = blocks[-1][-1] if blocks else None
        follows = last and last.start == (token.start[0] - 1, token.start[1])
        if follows and all(t.line.strip() == t.string for t in (token, blocks[-1][-1])):
            blocks[-1].append(token)
        else:
            blocks.append([token])
    for block in blocks:
        english = "\n".join(token.string[1:].removeprefix(" ") for token in block)
        if not re.search("[a-z]{2}", english):
            continue
        lines = translate(Passage(english, "comment", place)).split("\n")
        (line, indent), (end_line, end) = block[0].start, block[-1].end
        comment = f"\n{' ' * indent}".join(f"# {text}".rstrip() for text in lines)
        yield Edit(code.offset(line) + indent, code.offset(end_line) + end, comment)


def _translated(
    literal: _Literal, kind: str, place: str, maybe_code: str, translate: Translator
) -> str:
    """The literal as it would be typed in the other language, or "" if it stays as it is."""
    english = literal.text.strip()
    text = translate(Passage(english, kind, place, "" if literal.is_shown else maybe_code))
    return _typed(literal, literal.text.replace(english, text)) if text != english else ""


def _typed(literal: _Literal, text: str) -> str:
    return ("f" if isinstance(literal.node, ast.JoinedStr) else "") + _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _edited(source: str, edits: list[Edit]) -> str:
    for edit in sorted(edits, reverse=True):
        source = edit.applied_to(source)
    return source


def _readable_literals(code: Code) -> Iterator[_Literal]:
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
            may_be_drawn = _NEVER_DRAWN.isdisjoint(map(called_name, above))
            yield _Literal(node, text, is_shown, may_be_drawn)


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
