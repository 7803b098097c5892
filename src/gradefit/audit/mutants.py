"""Small changes to a solution, each of which the tests ought to notice."""

import ast
from collections.abc import Iterator

_SWAPS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div, ast.Add),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Div,),
    ast.Pow: (ast.Mult,),
    ast.MatMult: (ast.Mult,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
}


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant of an answer cell's solution: its changed line, and the cell's new code."""
    try:
        tree = ast.parse(source)
    except SyntaxError:  # a magic
        return
    original, solution = ast.unparse(tree).split("\n"), _solution_lines(source)
    seen = {"\n".join(original)}
    for node in list(ast.walk(tree)):
        if getattr(node, "lineno", 0) not in solution:
            continue
        for field, changed in _changes(node):
            kept = getattr(node, field)
            setattr(node, field, changed)
            code = ast.unparse(tree)
            setattr(node, field, kept)
            if code not in seen:
                seen.add(code)
                lines = zip(code.split("\n"), original, strict=False)
                yield next(new for new, old in lines if new != old).strip(), code


def _solution_lines(source: str) -> set[int]:
    inside, lines = "BEGIN SOLUTION" not in source, set()
    for number, line in enumerate(source.split("\n"), start=1):
        inside = (inside or "BEGIN SOLUTION" in line) and "END SOLUTION" not in line
        if inside:
            lines.add(number)
    return lines


def _changes(node: ast.AST) -> Iterator[tuple[str, object]]:
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (("op", other()) for other in _SWAPS.get(type(op), ()))
        case ast.Compare(ops=[comparison]):
            yield from (("ops", [other()]) for other in _SWAPS.get(type(comparison), ()))
        case ast.UnaryOp(op=ast.USub() | ast.Invert()):
            yield "op", ast.UAdd()
        case ast.Constant(value=bool(value)):
            yield "value", not value
        case ast.Constant(value=int(number) | float(number)):
            yield "value", number + 1
            if number >= 1:
                yield "value", number - 1
        case ast.Call(func=ast.Name(id="range"), args=[*start, stop]) if len(start) < 2:
            for step in (ast.Add(), ast.Sub()):
                yield "args", [*start, ast.BinOp(stop, step, ast.Constant(1))]
            if not start:
                yield "args", [ast.Constant(1), stop]
        case ast.Subscript(slice=ast.Name() as index):
            yield "slice", ast.BinOp(index, ast.Sub(), ast.Constant(1))
