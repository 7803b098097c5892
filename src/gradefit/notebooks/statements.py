"""A code cell as a list of top-level statements, so that a broken one spoils no other."""

import ast
import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gradefit.notebooks.parsing import MOST_CHARACTERS, as_python, parse, syntax_error
from gradefit.notebooks.syntax import (
    DEFINITIONS,
    IMPORTS,
    bound_names,
    called_name,
    defined_names,
    definitions,
    global_nodes,
    imported_names,
    root_name,
    top_level,
)

_CONTINUES = re.compile(r"[\s#]|$|(else|elif|except|finally)\b")
_FUNCTION = re.compile(r"(async +)?def ")
_LOOKAHEAD = 40  # unindented lines that one statement may span in a cell that does not parse


@dataclass(eq=False)
class Statement:
    text: str  # as typed
    line: int  # its first, in the cell
    node: ast.stmt | None = None  # None for a comment, or for text that is not Python
    python: str = ""  # what is run for it

    @property
    def last_line(self) -> int:
        return self.line + self.text.count("\n")

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip().startswith("#")

    @property
    def is_broken(self) -> bool:
        return self.node is None and not self.is_comment

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, (*IMPORTS, *DEFINITIONS))

    @property
    def is_import_or_function(self) -> bool:
        return isinstance(self.node, (*IMPORTS, ast.FunctionDef))

    @property
    def nodes(self) -> Iterable[ast.AST]:
        """At any depth."""
        return ast.walk(self.node) if self.node else ()

    @cached_property
    def key(self) -> str:
        """Equal for statements that differ only in layout and comments."""
        try:
            return ast.dump(self.node) if self.node else self.text.strip()
        except (RecursionError, ValueError):
            return self.text

    @cached_property
    def defines(self) -> frozenset[str]:
        return frozenset(definitions([self.node])) if self.node else defined_names(self.text)

    @cached_property
    def binds(self) -> frozenset[str]:
        return frozenset(bound_names([self.node]) if self.node else ())

    @cached_property
    def imports(self) -> frozenset[str]:
        """The names that it binds by importing."""
        return frozenset(imported_names(top_level([self.node])) if self.node else ())

    @cached_property
    def _globals(self) -> list[tuple[ast.AST, frozenset[str], bool]]:
        return list(global_nodes(self.node)) if self.node else []

    def _read(self, in_functions: bool) -> frozenset[str]:
        names = set()
        for node, local, later in self._globals:
            name = node.target if isinstance(node, ast.AugAssign) else node
            is_read = isinstance(name, ast.Name) and (name is not node or _is_load(name))
            if is_read and later == in_functions:
                names |= root_name(name) - local
        return frozenset(names)

    @cached_property
    def reads_now(self) -> frozenset[str]:
        """The global names that it reads as it runs."""
        return self._read(in_functions=False)

    @cached_property
    def reads_later(self) -> frozenset[str]:
        """The global names that the functions which it defines read when they are called."""
        return self._read(in_functions=True)

    @property
    def reads(self) -> frozenset[str]:
        return self.reads_now | (self.reads_later - self.binds)

    def _altered(self, in_functions: bool, by_method: bool = True) -> frozenset[str]:
        names = set()
        for node, local, later in self._globals:
            match node if later == in_functions else None:
                case ast.Subscript() | ast.Attribute() as part if not _is_load(part):
                    names |= root_name(part) - local
                case ast.Expr(value=ast.Call(func=ast.Attribute() as method)) if by_method:
                    names |= root_name(method) - local
                case ast.Global(names=declared):
                    names.update(declared)
        return frozenset(names)

    @cached_property
    def stores_into(self) -> frozenset[str]:
        """The names whose items or attributes it assigns."""
        return self._altered(in_functions=False, by_method=False)

    @cached_property
    def changes(self) -> frozenset[str]:
        """The names that it binds, or may alter in place."""
        return self.binds | self._altered(in_functions=False)

    @cached_property
    def changes_later(self) -> frozenset[str]:
        """The global names that the functions which it defines may bind or alter."""
        return self._altered(in_functions=True)

    @cached_property
    def mentions(self) -> frozenset[str]:
        """Every name and attribute in it."""
        nodes = [node for node, _, _ in self._globals]
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        return frozenset(names | {node.attr for node in nodes if isinstance(node, ast.Attribute)})

    @cached_property
    def words(self) -> frozenset[str]:
        """Those in its strings, if it may look names up by them, as `eval` and `globals` do."""
        if self.mentions.isdisjoint({"eval", "exec", "globals", "vars", "modules", "query"}):
            return frozenset()
        return frozenset(re.findall(r"\w+", self.python))

    @cached_property
    def calls(self) -> list[ast.Call]:
        return [n for n, _, later in self._globals if isinstance(n, ast.Call) and not later]

    @property
    def quoted(self) -> set[str]:
        """The strings that it passes to calls."""
        arguments = (each for call in self.calls for each in call.args)
        return {a.value for a in arguments if isinstance(a, ast.Constant) and type(a.value) is str}

    @cached_property
    def magic(self) -> str:
        """`cd`, for `%cd data`."""
        for call in self.calls:
            match called_name(call), call.args:
                case "run_line_magic", [ast.Constant(value=str(name)), _]:
                    return name
        return ""

    @property
    def imports_everything(self) -> bool:
        """Whether it binds names that it does not mention."""
        return "*" in self.binds or self.magic in ("pylab", "run")

    @cached_property
    def is_inert(self) -> bool:
        """Whether it only gives names to things, and so cannot take long."""
        if isinstance(self.node, ast.Assign | ast.AnnAssign):
            return not any(isinstance(node, ast.Call) for node in top_level([self.node]))
        return self.is_definition


@lru_cache(maxsize=1024)
def split(source: str) -> tuple[Statement, ...]:
    """The cell's statements and whole-line comments, in order."""
    source = textwrap.dedent(source) if source[:1].isspace() else source
    if whole := _parsed(source, 1):
        return tuple(whole)
    if len(source) > MOST_CHARACTERS:
        return (Statement(source, 1),)
    pieces: list[str] = []
    for text in source.split("\n"):
        if pieces and _CONTINUES.match(text):
            pieces[-1] += f"\n{text}"
        else:
            pieces.append(text)
    statements, line = [], 1
    while pieces:
        for count in range(1, min(len(pieces), _LOOKAHEAD) + 1):
            if (found := _parsed("\n".join(pieces[:count]), line)) is not None:
                break
        else:
            count, found = 1, _around_error(pieces[0], line)
        statements += found
        line += sum(piece.count("\n") + 1 for piece in pieces[:count])
        del pieces[:count]
    return tuple(statements)


def _around_error(piece: str, line: int) -> list[Statement]:
    """A function is whole if the error comes after the `return` that ends it."""
    lines = piece.split("\n")
    if _FUNCTION.match(piece):
        ends = [n for n, text in enumerate(lines, 1) if re.search(r"\breturn\b", text)]
        for end in ends[::-1][:_LOOKAHEAD]:
            found = _parsed("\n".join(lines[:end]), line)
            node = found[0].node if found else None
            if found and isinstance(node, DEFINITIONS) and isinstance(node.body[-1], ast.Return):
                return [*found, *_broken(lines[end:], line + end)]
    return _broken(lines, line)


def _broken(lines: list[str], line: int) -> list[Statement]:
    blank = next((n for n, text in enumerate(lines) if text.strip()[:1] not in ("", "#")), 0)
    return [Statement("\n".join(lines[blank:]).rstrip(), line + blank)]


def _parsed(source: str, line: int) -> list[Statement] | None:
    """The statements of code that begins on this line of its cell. None if it does not parse."""
    tree = parse(source)
    if tree is None:
        return None
    typed, python = source.split("\n"), as_python(source).split("\n")
    if source.lstrip().startswith("%%") and tree.body and not _is_wrapped(source, python):
        return [Statement(source, line, tree.body[0], as_python(source).strip())]
    statements, done = [], 0
    for node, following in zip(tree.body, [*tree.body[1:], None], strict=False):
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        last = node.end_lineno or first
        statements += _comments(typed, done, first - 1, line)
        code, text = python[first - 1 : last], typed[first - 1 : last]
        if following and following.lineno == last:  # a; b. The offsets count bytes.
            code[-1] = code[-1].encode()[: node.end_col_offset].decode()
            text = code
        if node.col_offset:
            code[0] = code[0].encode()[node.col_offset :].decode()
            text = code
        statement = Statement("\n".join(text), line + first - 1, node, "\n".join(code))
        if syntax_error(statement.python):  # such as a `return` outside any function
            statement.node = None
        statements.append(statement)
        done = last
    return statements + _comments(typed, done, len(typed), line)


def _is_wrapped(source: str, python: list[str]) -> bool:
    """Whether the cell's magic has left its body as ordinary code."""
    return not python[source[: source.index("%%")].count("\n")].strip()


def _comments(lines: list[str], start: int, stop: int, line: int) -> list[Statement]:
    numbered = enumerate(lines[start:stop], start + line)
    return [Statement(text, number) for number, text in numbered if text.lstrip().startswith("#")]


def _is_load(node: ast.Name | ast.Attribute | ast.Subscript) -> bool:
    return isinstance(node.ctx, ast.Load)
