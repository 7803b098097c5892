"""An answer with only its meaning left: no comments, docstrings, layout or choice of names.

Edits are searched for in this form, so that none of those can change a mark.
"""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import count

from gradefit.notebooks.parsing import new_tree
from gradefit.notebooks.syntax import DEFINITIONS, all_nodes, bound_names, called_name, global_nodes
from gradefit.runtime.signs import run_together

# Each variable becomes one letter of the Yi script. No two look alike to the edits, no code has
# them already, and `str.translate` can put the student's names back.
_FIRST_LETTER, _LETTERS = 0xA016, 1100
_TEXT_OR_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|[ \t]*#.*""")


@dataclass(frozen=True)
class NormalForm:
    texts: list[str]  # one for each cell
    names: dict[int, str] = field(default_factory=dict)  # the student's, by the letter for each
    trees: list[ast.Module] = field(default_factory=list)  # with the typed lines' numbers

    def spelt(self, text: str) -> str:
        """With the student's own names."""
        return text.translate(self.names)

    def typed_line(self, cell: int, line: int, column: int) -> int:
        """The line on which the student typed what is at this place in a spelt text."""
        if not self.trees:
            return line
        tree = new_tree(self.spelt(self.texts[cell]))
        above = [
            ((normal.lineno, normal.col_offset), typed.lineno)
            for normal, typed in zip(ast.walk(tree), ast.walk(self.trees[cell]), strict=False)
            if isinstance(normal, ast.stmt | ast.expr) and isinstance(typed, ast.stmt | ast.expr)
            if normal.lineno <= line
            if (normal.lineno, normal.col_offset) <= (line, column) or isinstance(normal, ast.stmt)
        ]
        return max(above, default=((0, 0), 1))[1]


def without_comments(text: str) -> str:
    """Also for text that is not Python. Each line stays where it is."""
    return _TEXT_OR_COMMENT.sub(lambda found: found[1] or "", text)


def normal_form(
    trees: list[ast.Module], kept: Collection[str], keywords: Collection[str]
) -> NormalForm:
    """The trees are changed. Other code relies on the `kept` globals, and passes the `keywords`."""
    for node in all_nodes(trees):
        if isinstance(node, DEFINITIONS) and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    names = _rename([statement for tree in trees for statement in tree.body], kept, keywords)
    return NormalForm([f"{ast.unparse(tree)}\n" for tree in trees], names, trees)


def _rename(
    statements: list[ast.stmt], kept: Collection[str], keywords: Collection[str]
) -> dict[int, str]:
    """Give the variables their letters, in order of appearance."""
    nodes = list(all_nodes(statements))
    spelt_out = {*_names_that_matter(nodes), *_names_passed_on(nodes), *keywords}
    assigned = bound_names(statements).difference(kept)
    letters: dict[tuple[ast.stmt | None, str], int] = {}
    unused = count(_FIRST_LETTER)
    for statement in statements:
        owners: dict[ast.Name | ast.arg, ast.stmt | None] = {}
        for found, local, _ in global_nodes(statement):
            if isinstance(found, ast.Name | ast.arg):
                is_local = isinstance(found, ast.arg) or found.id in local
                # A comprehension's first sequence comes twice, and first in its true scope.
                owners.setdefault(found, statement if is_local else None)
        for node in sorted(owners, key=lambda node: (node.lineno, node.col_offset)):
            attribute = "id" if isinstance(node, ast.Name) else "arg"
            key = owner, name = owners[node], getattr(node, attribute)
            if name not in spelt_out and (owner or name in assigned) and len(letters) < _LETTERS:
                letters[key] = letters.get(key) or next(unused)
                setattr(node, attribute, chr(letters[key]))
    return {letter: name for (_, name), letter in letters.items()}


def _names_that_matter(nodes: list[ast.AST]) -> Iterator[str]:
    """Those whose spelling is part of what the code means, or of a slip in it."""
    own = {node.name for node in nodes if isinstance(node, DEFINITIONS)}
    variables = {node.arg for node in nodes if isinstance(node, ast.arg)}
    variables |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    yield from ("self", *own)
    for node in nodes:
        match node:
            case ast.alias() | ast.ExceptHandler() | ast.ClassDef():
                yield from bound_names(node.body if isinstance(node, ast.ClassDef) else [])
                yield (getattr(node, "asname", None) or node.name or "").partition(".")[0]
            case ast.Global(names=names) | ast.Nonlocal(names=names):
                yield from names
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                # In these, `:=` binds a name of the scope outside.
                yield from (n.target.id for n in ast.walk(node) if isinstance(n, ast.NamedExpr))
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                yield name
            case ast.Attribute(value=ast.Name(id="self"), attr=name):  # `self.` may be forgotten
                yield name.strip("_")
            case ast.Call(keywords=keywords) if called_name(node) in own:
                yield from (keyword.arg or "" for keyword in keywords)
            case ast.Call(func=ast.Name(id=name), keywords=keywords):
                yield name  # a result may have taken a function's name
                yield from (keyword.arg or "" for keyword in keywords if name in variables)
    for name in {node.id for node in nodes if isinstance(node, ast.Name)} - variables:
        for factors in run_together(name, variables):  # `ax` may be `a * x`
            yield from factors


def _names_passed_on(nodes: list[ast.AST]) -> Iterator[str]:
    """Those that a library is given: in code as text, or as keywords for the student's function."""
    parameters = {
        node.name: {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
        for node in nodes
        if isinstance(node, DEFINITIONS)
    }
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        keywords = {keyword.arg for keyword in call.keywords}  # None stands for `**`
        given = {each.id for each in (call.func, *call.args) if isinstance(each, ast.Name)}
        for name in given & parameters.keys():
            yield from (each for each in parameters[name] if keywords & {each, None})
        if called_name(call) in ("eval", "exec", "query") and call.args:
            yield from re.findall(r"\w+", ast.unparse(call.args[0]))
