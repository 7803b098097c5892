"""Translating the text in Python source, and leaving every other character as it is."""

import ast
import json
import re
import textwrap
import tokenize
from collections.abc import Iterable, Iterator

from gradefit.edits.code import Code, Edit
from gradefit.languages import MAYBE_CODE, Passage, Translator
from gradefit.notebooks.parsing import comments_in
from gradefit.translation.readable_strings import StringLiteral, readable_literals

FIGURE_TEXT = "figure_text"  # selfcheck's, which chooses by the fonts that are installed
_NOT_PROSE = re.compile(r"###|# (noqa|type:)|.*(BEGIN|END) (SOLUTION|HIDDEN|MARK)")
_DECLARING = re.compile(r"\b(check|mistake)\b")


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
    for literal in readable_literals(code) if is_given else ():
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
    for literal in readable_literals(code):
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
    literal: StringLiteral, kind: str, place: str, maybe_code: str, translate: Translator
) -> str:
    """The literal as it would be typed in the other language, or "" if it stays as it is."""
    english = literal.text.strip()
    text = translate(Passage(english, kind, place, "" if literal.is_shown else maybe_code))
    return _typed(literal, literal.text.replace(english, text)) if text != english else ""


def _typed(literal: StringLiteral, text: str) -> str:
    return ("f" if isinstance(literal.node, ast.JoinedStr) else "") + _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _edited(source: str, edits: list[Edit]) -> str:
    for edit in sorted(edits, reverse=True):
        source = edit.applied_to(source)
    return source
