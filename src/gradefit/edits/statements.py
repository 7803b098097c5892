"""Edits to whole statements: their place, what they assign or return, and those left out."""

import ast
import itertools
import re
from collections.abc import Iterator

from gradefit.edits.code import Code, Edit, Span, Vocabulary, assigned_in
from gradefit.notebooks.syntax import bound_names, called_name, used_names

_BLOCKS = (ast.For, ast.While, ast.If, ast.With)


def edits(code: Code, vocabulary: Vocabulary) -> Iterator[Edit]:
    for node in (code.tree, *code.nodes):
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            if isinstance(block, list) and block and all(_has_own_lines(code, s) for s in block):
                yield from _moved(code, node, block)
                for statement in block:
                    yield from _rewritten(code, statement, len(block), vocabulary)
        if isinstance(node, ast.FunctionDef):
            yield from _returned(code, node)
            yield from _axes_returned(code, node)
            yield from _parameters(code, node)
            start = code.text.index(node.name, code.span(node).start + len("def"))
            yield Edit(start, start + len(node.name), vocabulary.answer, 1.5)
    for node in code.nodes:
        yield from _missing(code, node)


def _has_own_lines(code: Code, statement: ast.stmt) -> bool:
    return not code.lines[statement.lineno - 1][: statement.col_offset].strip()


def _lines(code: Code, first: ast.stmt, last: ast.stmt | None = None) -> Span:
    end = (last or first).end_lineno or first.lineno
    return Span(code.offset(first.lineno), code.offset(end) + len(code.lines[end - 1]))


def _shifted(code: Code, span: Span, columns: int) -> str:
    text = code.text[slice(*span)]
    if columns > 0:
        return re.sub(r"(?m)^(?=.*\S)", " " * columns, text)
    return re.sub(rf"(?m)^[ \t]{{0,{-columns}}}", "", text)


def _moved(code: Code, node: ast.AST, block: list[ast.stmt]) -> Iterator[Edit]:
    visible = [statement for statement in block if statement in code.visible]
    for one, other in itertools.pairwise(visible):
        yield code.swap(_lines(code, one), _lines(code, other), 1.9)
        if isinstance(one, _BLOCKS) and _has_own_lines(code, one.body[0]):
            step = one.body[0].col_offset - one.col_offset
            position = block.index(other)
            for last in block[position : position + 3]:
                span = _lines(code, other, last)
                yield Edit(*span, _shifted(code, span, step), 1.3 if last is other else 1.6)
    if not isinstance(node, _BLOCKS):
        return
    step = node.col_offset - block[0].col_offset
    for first in block[1:][-3:]:
        span = _lines(code, first, block[-1])
        yield Edit(*span, _shifted(code, span, step), 1 if first is block[-1] else 1.4)
    if not isinstance(node, ast.For | ast.While) or block is not node.body:
        return
    head, body = code.offset(node.lineno), code.offset(block[0].lineno)
    siblings = getattr(code.parents[node], "body", [])
    above = siblings[: siblings.index(node)] if node in siblings else []
    # What is set once and should be set each time round, or the other way about.
    for count in (1, 2):
        if len(block) > count:
            span = _lines(code, block[0], block[count - 1])
            moved = f"{_shifted(code, span, step)}\n{code.text[head : span.start - 1]}"
            yield Edit(head, span.end, moved, 1.4 + count / 10)
        for position in range(max(0, len(above) - 4), len(above) - count + 1):
            span = _lines(code, above[position], above[position + count - 1])
            moved = f"{code.text[span.end + 1 : body]}{_shifted(code, span, -step)}\n"
            yield Edit(span.start, body, moved, 1.5 + count / 10)


def _rewritten(
    code: Code, statement: ast.stmt, company: int, vocabulary: Vocabulary
) -> Iterator[Edit]:
    if statement not in code.visible or isinstance(statement, ast.FunctionDef):
        return
    is_leftover = isinstance(statement, ast.Raise | ast.Break | ast.Continue)
    dropped = "" if company > 1 else "pass"
    is_needed = _gives_first_value(code, statement)
    cost = 0.5 if is_leftover else 2.2 if is_needed else 1.4
    yield code.replace(statement, dropped, cost)._replace(removes=not is_needed)
    match statement:
        case ast.Assign(targets=[target], value=value):
            start, end = code.span(target).end, code.span(value).start
            if (equals := code.text.find("=", start, end)) >= 0:
                is_new_local = is_needed and code.parents[statement] is not code.tree
                for operator in "" if is_new_local else "+-*":
                    yield Edit(equals, equals, operator, 1.2 + (operator != "+") / 4)
            if isinstance(target, ast.Attribute):  # a method that should have been called
                yield code.replace(statement, f"{code.of(target)}({code.of(value)})", 1.2)
            elif isinstance(value, ast.Call):  # a method that works in place
                yield code.replace(statement, code.of(value), 2.2)
            if isinstance(target, ast.Name) and isinstance(value, ast.Call):
                yield code.replace(target, f"_, {target.id}", 1.7)
                yield code.replace(target, f"{target.id}, _", 1.7)
        case ast.AugAssign(target=target, value=value):
            between = code.text[code.span(target).end : code.span(value).start]
            operator = between.strip("( \t\n\\").removesuffix("=")
            name = code.of(target)
            yield code.replace(statement, f"{name} = {name} {operator} {code.operand(value)}", 1.2)
            yield code.replace(statement, f"{name} = {code.of(value)}", 1.3)
        case ast.Expr(value=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            yield code.replace(statement, f"{code.of(left)} = {code.of(right)}", 0.8)
        case ast.Expr(value=value):  # its result is thrown away
            names = [node.id for node in ast.walk(value) if isinstance(node, ast.Name)]
            names = [name for name in names if name not in vocabulary.modules]
            for name in dict.fromkeys(names[:3]):
                yield code.before(statement, f"{name} = ", 1.5 if name == names[0] else 2)
                yield code.before(statement, f"{name}, _ = ", 2.2)
            if not any(isinstance(each, ast.FunctionDef) for each in code.ancestors(statement)):
                yield code.before(statement, f"{vocabulary.answer} = ", 1.5)
        case ast.Continue():
            yield code.replace(statement, "break", 0.4)
        case ast.Break():
            yield code.replace(statement, "continue", 0.6)
        case ast.If(test=test, orelse=rest):
            yield code.replace(test, f"not {code.operand(test)}", 1.7)
            yield code.before(statement, "el", 1.1)
            if rest and code.of(rest[0]).startswith("elif"):
                start = code.span(rest[0]).start
                yield Edit(start, start + len("el"), "", 1.8)


def _gives_first_value(code: Code, statement: ast.stmt) -> bool:
    """Whether it assigns to a name that had no value."""
    names = bound_names([statement]) if isinstance(statement, ast.Assign) else ()
    return any(code.first_bound.get(name, -1) >= code.span(statement).start for name in names)


def _returned(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    """A `return` that is missing, or is a `print`."""
    last = function.body[-1]
    if isinstance(last, ast.Return):
        if isinstance(last.value, ast.Call) and called_name(last.value) == "print":
            yield code.replace(last.value, ", ".join(map(code.of, last.value.args)), 0.6)
        if last.value:
            return
    if isinstance(last, ast.Expr):
        shown = [last.value]
        if isinstance(last.value, ast.Call) and called_name(last.value) == "print":
            shown = last.value.args
        if shown := [each for each in shown if not isinstance(each, ast.Constant | ast.JoinedStr)]:
            yield code.replace(last, f"return {', '.join(map(code.of, shown))}", 0.6)
    latest_first = sorted(assigned_in(function), key=code.span, reverse=True)
    names = list(dict.fromkeys(node.id for node in latest_first))[:6]
    names += [each.arg for each in function.args.args if each.arg not in names]
    pairs = map(", ".join, itertools.permutations(names[:3], 2))
    first_to_last = ", ".join(names[3::-1])
    for rank, result in enumerate(["0", *names, *pairs, first_to_last]):
        yield _returning(code, last, result, 0.7 + rank / 50)


def _axes_returned(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    """A plot's missing `return`. It costs more than returning a variable of the student's."""
    if "plt." not in code.of(function):
        return
    last = function.body[-1]
    if isinstance(last, ast.Expr) and called_name(last.value) == "show":
        yield code.replace(last, "return plt.gca()", 1)
    else:
        yield _returning(code, last, "plt.gca()", 1)


def _returning(code: Code, last: ast.stmt, result: str, cost: float) -> Edit:
    if isinstance(last, ast.Return):
        return code.replace(last, f"return {result}", cost)
    return _below(code, last, f"return {result}", cost)


def _parameters(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    for one, other in itertools.combinations(function.args.args[:5], 2):
        yield code.swap(code.span(one), code.span(other), 2.3)


def _missing(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A short line: a counter's start or step, a guard, a branch or a loop's exit."""
    above = [each for each in code.ancestors(node) if isinstance(each, ast.stmt)]
    loops = [each for each in above if isinstance(each, ast.For | ast.While)]
    match node:
        case ast.While() | ast.For():
            yield from _updated(code, node)
        case ast.AugAssign(target=ast.Name(id=name)):
            yield from _started(code, loops, name, "0")
        case ast.Assign(targets=[ast.Name(id=name)]) if name in used_names([node.value]):
            yield from _started(code, loops, name, "0")
        case ast.Attribute(value=ast.Name(id=name), attr="append"):
            yield from _started(code, loops, name, "[]")
        case ast.BinOp(op=ast.Div(), right=divisor) if used_names([divisor]):
            yield _above(code, above[0], f"if {code.of(divisor)} == 0: return 0", 1.9)
        case ast.If(body=body) if loops:
            yield _below(code, body[-1], "break", 0.95)
            yield from _completed(code, node, loops[-1])


def _completed(code: Code, choice: ast.If, loop: ast.For | ast.While) -> Iterator[Edit]:
    """A best value so far that is never replaced, or a list that one branch alone adds to."""
    last, fixed = choice.body[-1], code.first_bound.keys() - bound_names([loop])
    if isinstance(test := choice.test, ast.Compare):
        for best, other in itertools.permutations([test.left, test.comparators[0]]):
            if isinstance(best, ast.Name) and best.id in fixed:
                yield _below(code, last, f"{best.id} = {code.of(other)}", 1)
    match last:
        case ast.Expr(ast.Call(ast.Attribute(attr="append") as append)) if not choice.orelse:
            for value in "01":
                line = f"\n{' ' * choice.col_offset}else: {code.of(append)}({value})"
                yield code.after(last, line, 1.2)


def _updated(code: Code, loop: ast.For | ast.While) -> Iterator[Edit]:
    """A variable that the loop never changes is counted on, or takes a value that it leaves."""
    read, assigned, last = used_names([loop]), bound_names([loop]), loop.body[-1]
    for name in sorted(read.intersection(code.first_bound) - assigned):
        if isinstance(loop, ast.While) and name in used_names([loop.test]):
            yield _below(code, last, f"{name} += 1", 0.8)
            yield _below(code, last, f"{name} -= 1", 0.85)
        for other in sorted(bound_names(loop.body) - read):
            yield _below(code, last, f"{name} = {other}", 1.6)


def _started(code: Code, loops: list[ast.For | ast.While], name: str, value: str) -> Iterator[Edit]:
    """Only where nothing above the loop gives the name a value. Such a line could be moved."""
    for loop in loops:
        if code.first_bound.get(name, len(code.text)) > code.span(loop).start:
            yield _above(code, loop, f"{name} = {value}", 0.9)


def _above(code: Code, statement: ast.stmt, line: str, cost: float) -> Edit:
    return code.before(statement, f"{line}\n{' ' * statement.col_offset}", cost)


def _below(code: Code, statement: ast.stmt, line: str, cost: float) -> Edit:
    return code.after(statement, f"\n{' ' * statement.col_offset}{line}", cost)
