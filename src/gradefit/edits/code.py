"""A cell's code as text with a syntax tree, and edits to that text."""

import ast
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from gradefit.notebooks.parsing import new_tree
from gradefit.notebooks.syntax import called_name

_ATOMS = (ast.Name, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp, ast.Constant)


class Edit(NamedTuple):
    start: int
    end: int
    new: str
    cost: float = 0  # the lower, the likelier as a slip, and the sooner a teacher would make it
    cell: int = 0  # its place among the answer's cells
    removes: bool = False  # it only takes a piece out

    def applied_to(self, text: str) -> str:
        return f"{text[: self.start]}{self.new}{text[self.end :]}"


NO_EDIT = Edit(0, 0, "")


def applied(texts: Sequence[str], edit: Edit) -> list[str]:
    """Several cells' code after this edit."""
    return [edit.applied_to(text) if n == edit.cell else text for n, text in enumerate(texts)]


def combined(text: str, edits: Sequence[Edit], cost: float) -> Edit:
    """One edit that makes all of these, which are in the text's order and do not overlap."""
    rest = (text[one.end : other.start] + other.new for one, other in pairwise(edits))
    return Edit(edits[0].start, edits[-1].end, edits[0].new + "".join(rest), cost)


@dataclass(frozen=True)
class Vocabulary:
    """What an edit may bring in from outside the code."""

    variables: list[str] = field(default_factory=list)  # the notebook's
    functions: list[str] = field(default_factory=list)  # earlier answers
    modules: list[str] = field(default_factory=list)
    answer: str = ""
    numbers: Sequence[str] = ()  # in the question
    quoted_code: str = ""  # in the question, for its keywords
    numpy: str = ""  # the name under which it is imported
    sorts: Mapping[str, str] = field(default_factory=dict)  # of the names, as seen in one call


class Span(NamedTuple):
    start: int
    end: int


class Code:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.tree = new_tree(text)
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parents = {c: node for node in ast.walk(self.tree) for c in ast.iter_child_nodes(node)}
        self.nodes = list(self._walk(self.tree))
        self.visible = set(self.nodes)
        # Dozens of edits ask these of each node.
        self.span, self._is_bare = cache(self._span), cache(self._is_bare_operand)

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes that can change a result: no text, message, import or annotation."""
        for child in ast.iter_child_nodes(node):
            if not _is_inessential(child) and child is not getattr(node, "returns", None):
                yield child
                yield from self._walk(child)

    @cached_property
    def first_bound(self) -> dict[str, int]:
        """Where each name is first given a value, or is a parameter."""
        parameters = [(n.arg, self.span(n)) for n in self.parents if isinstance(n, ast.arg)]
        stored = [(node.id, self.span(node)) for node in assigned_in(self.tree)]
        return {name: span.start for name, span in sorted([*parameters, *stored], reverse=True)}

    def offset(self, line: int, column: int = 0) -> int:
        """`column` counts bytes, as the tree does."""
        return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def _span(self, node: Any) -> Span:
        start = self.offset(node.lineno, node.col_offset)
        return Span(start, self.offset(node.end_lineno, node.end_col_offset))

    def outer_span(self, node: ast.AST) -> Span:
        """An operand's span, with any brackets round it."""
        start, end = self.span(node)
        while True:
            before, after = self.text[:start].rstrip(), self.text[end:].lstrip()
            if not (before.endswith("(") and after.startswith(")")):
                return Span(start, end)
            start, end = len(before) - 1, len(self.text) - len(after) + 1

    def of(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def operand(self, node: ast.AST) -> str:
        """Its text, in brackets unless it needs none."""
        return self.of(node) if isinstance(node, _ATOMS) else f"({self.of(node)})"

    def replace(self, node: ast.AST, new: str, cost: float = 0, is_atom: bool = True) -> Edit:
        """An edit of one node. Unless `new` is an atom, it gets brackets where it needs them."""
        needs_brackets = not is_atom and self._is_bare(node)
        return Edit(*self.span(node), f"({new})" if needs_brackets else new, cost)

    def before(self, node: ast.AST, added: str, cost: float) -> Edit:
        start = self.span(node).start
        return Edit(start, start, added, cost)

    def after(self, node: ast.AST, added: str, cost: float) -> Edit:
        end = self.span(node).end
        return Edit(end, end, added, cost)

    def _is_bare_operand(self, node: ast.AST) -> bool:
        parent = self.parents.get(node)
        is_operand = isinstance(parent, ast.BinOp | ast.UnaryOp | ast.Attribute | ast.Compare) or (
            isinstance(parent, ast.Subscript) and parent.value is node
        )
        return is_operand and self.outer_span(node) == self.span(node)

    def swap(self, one: Span, other: Span, cost: float) -> Edit:
        """Two spans, the first before the second, in each other's place."""
        text = self.text
        new = text[slice(*other)] + text[one.end : other.start] + text[slice(*one)]
        return Edit(one.start, other.end, new, cost)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])


def assigned_in(tree: ast.AST) -> list[ast.Name]:
    """Each place where a name is given a value, at any depth."""
    return [n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]


def is_balanced(text: str) -> bool:
    """Whether the text closes each bracket that it opens, and no other."""
    depths = [0, *accumulate((each in "([{") - (each in ")]}") for each in text)]
    return min(depths) == depths[-1] == 0


def is_library(node: ast.AST, modules: Collection[str]) -> bool:
    """Whether the node only names a module or something in one, as `np.linalg.inv` does."""
    while isinstance(node, ast.Attribute):
        node = node.value
    is_imported_here = called_name(node) in ("__import__", "import_module")
    return is_imported_here or (isinstance(node, ast.Name) and node.id in modules)


def _is_inessential(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.JoinedStr() | ast.arg() | ast.pattern():
            return True
        case ast.Expr(value=ast.Call() as call):
            return called_name(call) in ("print", "display", "self_check")
        case ast.keyword(arg=name):
            return name in ("color", "c", "label", "figsize", "fontsize", "title", "loc")
    return isinstance(node, ast.Import | ast.ImportFrom)
