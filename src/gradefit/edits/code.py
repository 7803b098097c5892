"""A cell's code as text with a syntax tree, and edits to that text."""

import ast
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

_ATOMS = (ast.Name, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp, ast.Constant)


class Edit(NamedTuple):
    start: int
    end: int
    new: str
    cost: float  # the lower, the likelier as a slip, and the sooner a teacher would make it

    def applied_to(self, text: str) -> str:
        return f"{text[: self.start]}{self.new}{text[self.end :]}"


@dataclass(frozen=True)
class Vocabulary:
    """What an edit may bring in from outside the code."""

    variables: list[str] = field(default_factory=list)  # the notebook's
    functions: list[str] = field(default_factory=list)  # earlier answers, and imported ones
    modules: list[str] = field(default_factory=list)
    answer: str = ""
    text: str = ""  # of the exercise, for its numbers and keywords
    numpy: str = ""  # the name under which it is imported


class Code:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(text)
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parents = {c: node for node in ast.walk(self.tree) for c in ast.iter_child_nodes(node)}
        self.nodes = list(self._walk(self.tree))
        self.visible = set(self.nodes)

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes that can change a result: no text, message, import or annotation."""
        for child in ast.iter_child_nodes(node):
            if not _is_inessential(child) and child is not getattr(node, "returns", None):
                yield child
                yield from self._walk(child)

    def offset(self, line: int, column: int = 0) -> int:
        """`column` counts bytes, as the tree does."""
        return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def span(self, node: Any) -> tuple[int, int]:
        start = self.offset(node.lineno, node.col_offset)
        return start, self.offset(node.end_lineno, node.end_col_offset)

    def outer_span(self, node: ast.AST) -> tuple[int, int]:
        """An operand's span, with any brackets round it."""
        start, end = self.span(node)
        while True:
            before, after = self.text[:start].rstrip(), self.text[end:].lstrip()
            if not (before.endswith("(") and after.startswith(")")):
                return start, end
            start, end = len(before) - 1, len(self.text) - len(after) + 1

    def of(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def operand(self, node: ast.AST) -> str:
        """Its text, in brackets unless it needs none."""
        return self.of(node) if isinstance(node, _ATOMS) else f"({self.of(node)})"

    def replace(self, node: ast.AST, new: str, cost: float, is_atom: bool = True) -> Edit:
        """An edit of one node. What is no atom gets brackets where it would need them."""
        parent = self.parents.get(node)
        is_operand = isinstance(parent, ast.BinOp | ast.UnaryOp | ast.Attribute | ast.Compare) or (
            isinstance(parent, ast.Subscript) and parent.value is node
        )
        is_bare = is_operand and self.outer_span(node) == self.span(node)
        return Edit(*self.span(node), f"({new})" if is_bare and not is_atom else new, cost)

    def swap(self, one: tuple[int, int], other: tuple[int, int], cost: float) -> Edit:
        """Two spans, the first before the second, in each other's place."""
        text = self.text
        new = text[slice(*other)] + text[one[1] : other[0]] + text[slice(*one)]
        return Edit(one[0], other[1], new, cost)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])


def called_name(node: ast.AST) -> str:
    """`f`, for `f(x)` and `a.f(x)`."""
    function = getattr(node, "func", None)
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def _is_inessential(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.JoinedStr() | ast.arg() | ast.pattern():
            return True
        case ast.Expr(value=ast.Call() as call):
            return called_name(call) in ("print", "display", "self_check")
        case ast.keyword(arg=name):
            return name in ("color", "c", "label", "figsize", "fontsize", "title", "loc")
    return isinstance(node, ast.Import | ast.ImportFrom)
