"""The names that a cell's code defines, uses and imports, found without running it."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain

from gradefit.notebooks.parsing import parse, parse_cell

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef)

_LOOKS_LIKE_A_DEFINITION = re.compile(
    r"^(?:(?:def|class) +(\w+)|([(\[]?\w[\w, ]{0,200}[)\]]?) ?(?::[^=\n]{1,80})?=(?!=))", re.M
)


@lru_cache(maxsize=2048)
def defined_names(source: str) -> frozenset[str]:
    """The names that a cell defines or, where it has a syntax error, sets out to define."""
    if tree := parse(source):
        return frozenset(definitions(tree.body))
    targets = " ".join(a or b for a, b in _LOOKS_LIKE_A_DEFINITION.findall(source))
    return frozenset(re.findall(r"[^\W\d]\w*", targets))


def definitions(statements: Iterable[ast.AST]) -> set[str]:
    """The names given a value by `def`, `class` or any assignment; not by an import or a loop."""
    names = set()
    for node in top_level(statements):
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.Assign):
            names |= bound_names(node.targets)
        elif isinstance(node, ast.AnnAssign | ast.NamedExpr) and node.value:
            names |= bound_names([node.target])
    return names


def is_stub_statement(statement: ast.stmt) -> bool:
    """Whether it is a placeholder, with no work in it."""
    match statement:
        case ast.Assign(value=ast.Constant(value=value)) if value is None or value is Ellipsis:
            return True
        case ast.FunctionDef(body=body):
            code = body[1:] if ast.get_docstring(statement) is not None else body
            match code:
                case [] | [ast.Pass()] | [ast.Expr(value=ast.Constant())]:
                    return True
                case [ast.Raise(exc=error)] if error:
                    return "NotImplementedError" in used_names([error])
    return False


def all_nodes(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node, at any depth."""
    return chain.from_iterable(map(ast.walk, statements))


def top_level(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node that runs in the statements' own scope: not in a function or a comprehension."""
    pending = list(statements)[::-1]
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, SCOPES):
            pending += [*ast.iter_child_nodes(node), *_timed(node)][::-1]


def _timed(node: ast.AST) -> list[ast.stmt]:
    """The statement after `%time`."""
    match node:
        case ast.Call(
            func=ast.Attribute(attr="run_line_magic"),
            args=[ast.Constant(value="time"), ast.Constant(value=str(code))],
        ):
            return parse_cell(code)
    return []


def bound_names(statements: Iterable[ast.AST]) -> set[str]:
    """The names that these statements bind or delete in their own scope, by any means."""
    names = set()
    for node in top_level(statements):
        if isinstance(node, (*DEFINITIONS, ast.ExceptHandler)) and node.name:
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
    return names


def imported_names(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that the imports among these nodes bind."""
    return bound_names(node for node in nodes if isinstance(node, IMPORTS))


def local_names(scope: ast.AST) -> set[str]:
    """The names that belong to a function, a class body or a comprehension."""
    parts = list(ast.iter_child_nodes(scope))
    nodes = list(top_level(parts))
    names = bound_names(parts) | {node.arg for node in nodes if isinstance(node, ast.arg)}
    return names.difference(*(node.names for node in nodes if isinstance(node, ast.Global)))


def global_nodes(statement: ast.AST) -> Iterator[tuple[ast.AST, frozenset[str], bool]]:
    """Each node, with the names that are not global there, and whether it waits for a call."""
    pending = [(statement, frozenset[str](), False)]
    while pending:
        node, local, later = entry = pending.pop()
        yield entry
        children = [*ast.iter_child_nodes(node), *_timed(node)]
        if not isinstance(node, SCOPES):
            pending += [(child, local, later) for child in children]
            continue
        # Defaults, decorators and a comprehension's first sequence are worked out outside.
        inside = local | local_names(node)
        if isinstance(node, COMPREHENSIONS):
            pending += [(child, inside, later) for child in children]
            pending.append((node.generators[0].iter, local, later))
            continue
        body = node.body if isinstance(node.body, list) else [node.body]
        pending += [(child, local, later) for child in children if child not in body]
        if isinstance(node, ast.ClassDef):  # its methods do not see its names
            pending += [(c, local if isinstance(c, FUNCTIONS) else inside, later) for c in body]
        else:
            pending += [(child, inside, True) for child in body]


def blocks_of(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements that are directly under it."""
    blocks = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
    return (block for block in blocks if isinstance(block, list) and block)


def called_name(node: ast.AST) -> str:
    """`f`, for `f(x)` and `a.f(x)`."""
    function = getattr(node, "func", None)
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def root_name(node: ast.AST) -> set[str]:
    """`a`, for `a.b[0].c`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def used_names(statements: Iterable[ast.AST]) -> set[str]:
    """Every name that is read, at any depth."""
    nodes = all_nodes(statements)
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def imported_in(cells: Iterable[Mapping[str, str]]) -> set[str]:
    """The `imported_modules` of a notebook's cells."""
    sources = (cell["source"] for cell in cells if cell["cell_type"] == "code")
    return imported_modules(s for each in sources if "import" in each for s in parse_cell(each))


def imported_modules(statements: Iterable[ast.AST]) -> set[str]:
    """The dotted names that imports mention, at any depth. Some may not be modules."""
    names: set[str] = set()
    for node in all_nodes(statements):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            prefix = module if module.endswith(".") else f"{module}."
            names.update([module, *(prefix + alias.name for alias in node.names)])
    return names
