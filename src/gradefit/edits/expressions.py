"""Edits to operators, constants, brackets and calls."""

import ast
import itertools
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

import numpy as np

from gradefit.edits.code import Code, Edit, Vocabulary, combined, is_balanced, is_library
from gradefit.notebooks.parsing import new_tree
from gradefit.notebooks.syntax import called_name, used_names

_OPERATOR = re.compile(r"\*\*|//|[<>=!]=|is not|not in|\b(and|or|is|in)\b|[-+*/@%^&|<>]")
# What each operator is likeliest to have been typed for comes first.
_INSTEAD = {
    "+": "- * |",
    "-": "+ / *",
    "*": "** @ / + -",
    "/": "* // -",
    "//": "/",
    "%": "/",
    "**": "*",
    "^": "**",
    "@": "*",
    "&": "| and ==",
    "|": "& or",
    "<": "<= > >= ==",
    "<=": "< >= > ==",
    ">": ">= < <= ==",
    ">=": "> <= < ==",
    "==": "!= >= <= >",
    "!=": "==",
    "is": "==",
    "and": "or",
    "or": "and",
}
_RELATED = [
    group.split()
    for group in (
        "sum mean median len prod cumsum max",
        "min max argmin argmax",
        "minimum maximum",
        "log log2 log10 exp log1p",
        "std var mean",
        "sqrt square abs",
        "floor ceil round",
        "int float round",
        "zeros ones empty",
        "zeros_like ones_like",
        "any all",
        "dot multiply outer",
        "hstack vstack column_stack concatenate",
        "c_ r_",
        "inv pinv transpose",
        "fit_transform transform fit",
        "predict predict_proba",
        "sort unique argsort",
        "xlabel ylabel title",
        "set_xlabel set_ylabel set_title",
        "plot scatter",
        "gca gcf",
        "subplots subplot figure",
        "dropna drop_duplicates",
        "append extend",
        "size ndim",
        "iloc loc",
        "coef_ intercept_",
        "diff gradient",
        "arange linspace",
        "logical_and logical_or",
        "ravel flatten",
    )
]
_KEYWORDS = {
    "sum mean std var min max concatenate insert append delete stack any all dropna drop": (
        "axis=0",
        "axis=1",
    ),
    "std var cov": ("ddof=0", "ddof=1"),
    "sorted sort": ("reverse=True",),
    "array asarray zeros_like ones_like empty_like full": ("dtype=float",),
    "read_csv": ("header=None",),
    "lineplot": ("estimator=None",),
    "dropna drop replace sort_values": ("inplace=True",),
}
_SETTING = re.compile(r"""\b[a-z_]{4,}=(?:"[^"\n]*"|[\w.]+)""")
_MARK = re.compile(r"[^\w\s]")  # such as a separator, or the sign for a missing value
_MOST_FROM_TEXT = 12
_VALUES = (ast.Name, ast.Call, ast.BinOp, ast.Subscript, ast.Compare, ast.List)


def edits(code: Code, vocabulary: Vocabulary) -> Iterator[Edit]:
    yield from _counted_from_one(code)
    for node in code.nodes:
        yield from _operators(code, node)
        yield from _constants(code, node, vocabulary)
        yield from _brackets(code, node)
        yield from _related(code, node, vocabulary)
        yield from _arguments(code, node, vocabulary)
        yield from _dropped(code, node, vocabulary)
        yield from _indices(code, node)
        if is_worth_adding_to(code, node):
            yield from _added(code, node, vocabulary.numpy)


def as_constants(edited: str, made: Edit) -> Iterator[Edit]:
    """Edits that put 0 or 1 for each operation that an edit has written or changed."""
    code = Code(edited)
    for node in (node for node in code.nodes if isinstance(node, ast.BinOp) and used_names([node])):
        start, end = code.span(node)
        if start <= made.start + len(made.new) and made.start <= end:
            yield from (Edit(start, end, number, 0, made.cell) for number in ("0", "1"))


def _counted_from_one(code: Code) -> Iterator[Edit]:
    """`w[1]` and `w[2]` for `w[0]` and `w[1]`."""
    for name in sorted({*re.findall(r"(\w+)\[2\]", code.text)}):
        digits = [*re.finditer(rf"(?<=\b{name}\[)\d(?=\])", code.text)]
        if digits and all(each[0] != "0" for each in digits):
            lowered = [Edit(*each.span(), str(int(each[0]) - 1)) for each in digits]
            yield combined(code.text, lowered, 1.3)


def _operators(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left=left, right=right) | ast.AugAssign(target=left, value=right):
            operands = [left, right]
        case ast.Compare(left=left, comparators=rest):
            operands = [left, *rest]
        case ast.BoolOp(values=operands):
            joint = " & " if isinstance(node.op, ast.And) else " | "
            yield code.replace(node, joint.join(map(code.operand, operands)), 1, False)
        case _:
            return
    for left, right in itertools.pairwise(operands):
        found = _OPERATOR.search(code.text, code.span(left).end, code.span(right).start)
        if found is None:
            continue
        for rank, other in enumerate(_INSTEAD.get(found[0], "").split()):
            yield Edit(*found.span(), other, 1.08 + rank / 4)
            if isinstance(node, ast.BinOp):
                yield from _regrouped(code, node, (left, other, right), 1.1 + rank / 4)
        if isinstance(node, ast.BinOp) and found[0] in ("-", "/", "@", "**"):
            yield code.swap(code.outer_span(left), code.outer_span(right), 1.2)
            yield from _regrouped(code, node, (right, found[0], left), 1.22)


def _regrouped(
    code: Code, node: ast.BinOp, parts: tuple[ast.expr, str, ast.expr], cost: float
) -> Iterator[Edit]:
    """A changed operation, with brackets that the student may have typed and did not need.

    The normal form of `(x - y) ^ 2` is `x - y ^ 2`.
    """
    left, operator, right = parts

    def forms(operand: ast.expr) -> Iterable[str]:
        return dict.fromkeys([code.text[slice(*code.outer_span(operand))], code.operand(operand)])

    _, *bracketed = itertools.product(forms(left), forms(right))
    for one, other in bracketed:  # each in the usual layout, so that one that is no different goes
        yield Edit(*code.span(node), ast.unparse(new_tree(f"{one} {operator} {other}")), cost)


def _constants(code: Code, node: ast.AST, vocabulary: Vocabulary) -> Iterator[Edit]:
    if not isinstance(node, ast.Constant):
        return
    value = node.value
    if isinstance(value, bool):
        yield code.replace(node, str(not value), 1)
    elif isinstance(value, int | float):
        near = [value - 1, value + 1, 0, 1, 2] if abs(value) < 1e6 else []
        scaled = [value * 10, value / 10, 1 - value, value * 2, value / 2] if value % 1 else []
        for rank, other in enumerate([*near, *scaled, 0.5, -1]):
            if other != value:
                yield code.replace(node, f"{other:.12g}", 1.1 + rank / 5)
        alike = sorted(vocabulary.numbers, key=lambda text: abs(float(text) - value))
        for rank, text in enumerate(alike[:_MOST_FROM_TEXT] if value not in (0, 1, 2) else []):
            yield code.replace(node, text, 1.2 + rank / 6)
        if isinstance(code.parents[node], ast.keyword):
            yield code.replace(node, "None", 1.4)
        if isinstance(value, float) and value.is_integer():
            yield code.replace(node, str(int(value)), 1.5)
        elif isinstance(value, int) and isinstance(code.parents[node], ast.List):
            yield code.replace(node, f"{value}.0", 2.5)
    elif value is None:
        yield from (code.replace(node, other, 2.2) for other in ("0", "1"))
    elif isinstance(value, str) and len(value) < 30:
        constants = (each for each in code.nodes if isinstance(each, ast.Constant))
        texts = {each: each.value for each in constants if isinstance(each.value, str)}
        others = [text for text in texts.values() if len(text) < 30]
        pairs = {"left": "right", "right": "left", "all": "any", "-": "o", "o": "-"}
        respelt = [pairs.get(value, ""), value.lower(), value.capitalize(), value.strip()]
        for text in [*respelt, *others]:
            if text and text != value:
                yield code.replace(node, repr(text), 2.5)
        quoted = re.findall(r"""["'`]([^"'`\n]+)(?=["'`])""", vocabulary.quoted_code)
        for text in [*get_close_matches(value, quoted), *filter(_MARK.fullmatch, quoted)]:
            yield code.replace(node, repr(text), 1.3)
        for following in [each for each in texts if code.span(each) > code.span(node)][:1]:
            yield code.swap(code.span(node), code.span(following), 1.3)
        if value.isdecimal():
            yield code.replace(node, value, 1.5)
    if type(value) is int and isinstance(code.parents[node], ast.Compare):
        yield code.replace(node, repr(str(value)), 2.5)


def _brackets(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Brackets added, dropped or moved, within one statement's expression."""
    if not isinstance(node, ast.expr) or isinstance(code.parents[node], ast.expr | ast.keyword):
        return
    parts = [part for part in ast.walk(node) if isinstance(part, ast.expr)]
    operations = [part for part in parts if isinstance(part, ast.BinOp | ast.Compare)]
    if not operations or len(parts) > 120:
        return
    operands = [o for each in operations for o in ast.iter_child_nodes(each) if o in parts]
    operands += [each.operand for each in parts if isinstance(each, ast.UnaryOp)]
    spans = [code.outer_span(each) for each in operands]
    starts, ends = sorted({each.start for each in spans}), sorted({each.end for each in spans})
    text, whole = code.text, {*spans, *map(code.span, parts)}
    for start, end in itertools.product(starts, ends):
        if start < end and (start, end) not in whole and is_balanced(text[start:end]):
            yield Edit(start, end, f"({text[start:end]})", 1.3)
    for each in operations:
        if isinstance(each, ast.BinOp) and isinstance(each.op, ast.BitAnd | ast.BitOr):
            yield from _comparisons_bracketed(code, code.parents[each])
    pairs = []  # of brackets: where each starts, where its inside does, and where it ends
    for operand, (start, end) in zip(operands, spans, strict=True):
        if (start, end) != code.span(operand):
            pairs.append((start, start + 1, end))
            yield Edit(start, end, text[start + 1 : end - 1], 1.6)
    for call in (part for part in parts if isinstance(part, ast.Call) and len(part.args) == 1):
        pairs.append((code.span(call).start, code.span(call.func).end + 1, code.span(call).end))
    for start, inside, end in pairs:
        opening = text[start:inside]
        for other in ends:
            if other > end and is_balanced(text[end:other]):
                yield Edit(end - 1, other, f"{text[end:other]})", 1.5)
            elif inside < other < end - 1 and is_balanced(text[inside:other]):
                yield Edit(other, end, f"){text[other : end - 1]}", 1.5)
        if text[end:].lstrip().startswith("**"):  # the power was meant for all that is inside
            other = min((each for each in ends if each > end), default=end)
            yield Edit(inside, other, f"({text[inside : end - 1]}){text[end:other]})", 1.5)
        for other in starts:
            if other < start and is_balanced(text[other:start]):
                yield Edit(other, inside, f"{opening}{text[other:start]}", 1.8)
            elif inside < other < end and is_balanced(text[inside:other]):
                yield Edit(start, other, f"{text[inside:other]}{opening}", 1.8)


def _comparisons_bracketed(code: Code, node: ast.AST) -> Iterator[Edit]:
    """`a == 1 & b == 1` as it was meant."""
    if isinstance(node, ast.Compare):
        yield code.replace(node, "({})".format(re.sub(r" *([&|]) *", r") \1 (", code.of(node))), 1)


def _related(code: Code, node: ast.AST, vocabulary: Vocabulary) -> Iterator[Edit]:
    """Another function or attribute of the same family."""
    parent = code.parents[node]
    is_called = isinstance(parent, ast.Call) and parent.func is node
    if isinstance(node, ast.Attribute):
        name, owner = node.attr, code.of(node.value)
    elif isinstance(node, ast.Name) and is_called:
        name, owner = node.id, ""
    else:
        return
    end = code.span(node).end
    for group in (group for group in _RELATED if name in group):
        for other in group:
            gap = abs(group.index(other) - group.index(name))
            yield Edit(end - len(name), end, other, 0.9 + gap / 4)
    if owner and is_called:
        other = name.removeprefix("set_") if name.startswith("set_") else f"set_{name}"
        if name.endswith(("label", "title", "lim")):
            yield Edit(end - len(name), end, other, 1)
    if vocabulary.numpy and is_called and owner in ("", "math"):
        related = [name, *(each for group in _RELATED if name in group for each in group[:2])]
        related.append({"max": "maximum", "min": "minimum"}.get(name, name))
        for rank, other in enumerate(related):
            if other in vars(np):
                yield code.replace(node, f"{vocabulary.numpy}.{other}", 1.4 + rank / 4)
    if owner == vocabulary.numpy and name in ("inv", "solve", "pinv", "lstsq", "norm"):
        yield Edit(end - len(name), end, f"linalg.{name}", 1)
    if not is_called and owner and not isinstance(parent, ast.Attribute | ast.Subscript):
        yield Edit(end, end, "()", 1.5)
        yield Edit(end, end, "[0]", 2.5)


def _arguments(code: Code, node: ast.AST, vocabulary: Vocabulary) -> Iterator[Edit]:
    items = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
    if isinstance(node, ast.IfExp):
        items = [node.body, node.orelse]
    if len(items) <= 5:
        for one, other in itertools.combinations(items, 2):
            yield code.swap(code.span(one), code.span(other), 1.09 if len(items) == 2 else 1.2)
    pairs = [getattr(each, "elts", []) for each in items]
    for first, second in itertools.pairwise(pairs):  # given across instead of down
        if len(first) == len(second) == 2:
            yield code.swap(code.span(first[1]), code.span(second[0]), 1.9)
    if len(items) > 2:
        start, end = code.span(items[0]).start, code.span(items[-1]).end
        yield Edit(start, end, ", ".join(map(code.of, items[::-1])), 1.6)
    if not isinstance(node, ast.Call):
        return
    name, end = called_name(node), code.span(node).end - 1
    given = [*node.args, *node.keywords]
    for position, each in enumerate(given if len(given) > 1 or node.keywords else []):
        start, stop = code.span(each)
        if position:
            start = code.text.rfind(",", 0, start)
        elif len(given) > 1:
            stop = code.text.find(",", stop) + 1
        yield Edit(start, stop, "", 1.5 if isinstance(each, ast.keyword) else 1.9)
    usual = [each for names, added in _KEYWORDS.items() if name in names.split() for each in added]
    stated = _SETTING.findall(vocabulary.quoted_code) if len(name) > 5 else []
    for setting in dict.fromkeys([*usual, *stated[:_MOST_FROM_TEXT]]):
        yield Edit(end, end, f", {setting}" if given else setting, 1.8)
    if len(node.args) > 1 and not node.keywords:
        inside = ", ".join(map(code.of, node.args))
        yield Edit(code.span(node.args[0]).start, code.span(node.args[-1]).end, f"[{inside}]", 2)
    if len(node.args) == 1 and isinstance(inner := node.args[0], ast.Call) and len(inner.args) == 1:
        yield code.swap(code.span(node.func), code.span(inner.func), 1.8)
    if len(node.args) == 1 and not node.keywords:
        yield code.replace(node, f"{code.of(node.func)}[{code.of(node.args[0])}]", 2.2)
        if isinstance(node.func, ast.Name | ast.BinOp | ast.Constant):
            gap = code.outer_span(node.func).end
            yield Edit(gap, gap, " * ", 2.2)
    if not given and isinstance(node.func, ast.Attribute):
        yield code.replace(node, code.of(node.func), 2)
    if name == "range" and len(node.args) == 1:
        yield code.replace(node.args[0], f"1, {code.of(node.args[0])}", 1.6)
        yield code.replace(node.args[0], f"len({code.of(node.args[0])})", 1.8)


def _dropped(code: Code, node: ast.AST, vocabulary: Vocabulary) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left=left, right=right):
            kept = [(left, _dropping(right)), (right, _dropping(left))]
        case ast.UnaryOp(operand=operand):
            kept = [(operand, 1.2)]
        case ast.Call(func=ast.Attribute(value=owner), args=args):
            kept = [(owner, 1.8), *((each, 1.8) for each in args[:1])]
        case ast.Call(args=[first, *_]):
            kept = [(first, 1.8)]
        case ast.Attribute(value=owner, attr="T"):
            kept = [(owner, 1.3)]
        case ast.Subscript(value=owner, ctx=ast.Load()):
            kept = [(owner, 1.7)]
        case ast.BoolOp(values=values) | ast.Tuple(elts=values, ctx=ast.Load()):
            is_result = isinstance(code.parents[node], ast.Return)
            kept = [(each, 1.3 if is_result else 1.9) for each in values[:3]]
        case _:
            return
    if isinstance(code.parents[node], ast.Expr):
        return  # it is as good as dropping the statement
    for part, cost in kept:
        if not is_library(part, vocabulary.modules) or isinstance(node, ast.BinOp):  # `np.pi`
            edit = code.replace(node, code.of(part), cost, code.operand(part) == code.of(part))
            is_sign = isinstance(node, ast.UnaryOp)  # any sign would do
            yield edit._replace(removes=not is_sign and not _is_work_of(part, node))


def _is_work_of(owner: ast.expr, node: ast.AST) -> bool:
    """Whether the node puts a variable to work on others, as `model.predict(x)` does."""
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name() as name), args=[ast.Name(), *_]):
            return name is owner
    return False


def _dropping(operand: ast.expr) -> float:
    """A needless number is dropped before it is made 0 or 1."""
    return 1.05 if isinstance(operand, ast.Constant) else 1.7


def _indices(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An index, a bound or a count that is one out, and the ends of a slice."""
    parent = code.parents[node]
    if isinstance(node, ast.Slice):
        for other in (":", "1:", ":-1", "1:-1", "::-1"):
            yield code.replace(node, other, 1.6)
    is_index = isinstance(parent, ast.Subscript) and parent.slice is node
    is_bound = isinstance(parent, ast.Slice)
    is_count = called_name(node) == "len"
    match parent:
        case ast.Call(args=args) if called_name(parent) in ("range", "ones", "zeros", "arange"):
            is_bound = node in args
        case ast.BinOp(op=ast.Div() | ast.Pow(), right=right) if right is node:
            is_count = True
    is_plain = not isinstance(node, ast.Constant | ast.Slice | ast.Tuple)
    if is_plain and (is_index or is_bound or is_count):
        for change in ("+ 1", "- 1"):
            yield code.replace(node, f"{code.of(node)} {change}", 1.4 + is_count / 2, False)
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        opening, end = code.text.index("[", code.span(node.value).end), code.span(node).end
        yield Edit(opening, end, f"({code.text[opening + 1 : end - 1]})", 2.2)
        if isinstance(node.value, ast.List):
            yield code.after(node.value, ",", 1)
    if isinstance(parent, ast.For | ast.comprehension) and parent.iter is node:
        for form in ("range({})", "range(len({}))", "enumerate({})", "sorted({})", "{}[::-1]"):
            yield code.replace(node, form.format(code.of(node)), 1.8)
        if isinstance(node, ast.Tuple):
            yield code.replace(node, f"zip({', '.join(map(code.of, node.elts))})", 1.2)
    if is_index and not isinstance(node, ast.Tuple):
        yield code.replace(node, f":, {code.of(node)}", 1.9)


def is_worth_adding_to(code: Code, node: ast.AST) -> bool:
    """Whether the node is a value that something may be missing from."""
    if not isinstance(node, _VALUES) or isinstance(getattr(node, "ctx", None), ast.Store):
        return False
    parent = code.parents[node]
    match parent:
        case ast.Expr() | ast.Slice() | ast.Subscript() | ast.If() | ast.While():
            return False
        case ast.Attribute():
            return not isinstance(node, ast.Name)
        case ast.Call(func=function):
            return function is not node and called_name(parent) != "range"
    return True


def is_whole(code: Code, node: ast.AST) -> bool:
    """Whether the node is all of a statement's value, or of an argument."""
    return not isinstance(code.parents[node], ast.BinOp | ast.Compare | ast.Attribute | ast.UnaryOp)


def _added(code: Code, node: ast.AST, numpy: str) -> Iterator[Edit]:
    text, operand = code.of(node), code.operand(node)
    whole = is_whole(code, node)
    cost = 2.4 if whole and not isinstance(node, ast.Name) else 3
    if isinstance(node, ast.Name) and isinstance(code.parents[node], ast.Assign):
        yield code.replace(node, f"{text}.copy()", 1.4)  # before arithmetic, which copies too
    yield code.replace(node, f"{operand}.astype(float)", 2.1 if whole else 3)
    for suffix in (".T", ".copy()", ".reshape(-1, 1)", "[::-1]", "[0]", "[1]", "[-1]"):
        yield code.replace(node, f"{operand}{suffix}", cost + 0.3)
    yield code.replace(node, f"-{operand}", cost - 0.3, False)
    for form in ("{} ** 2", "{} / 2", "2 * {}", "1 - {}", "1 / {}"):
        yield code.replace(node, form.format(operand), cost, False)
    if whole:
        for form in ("1 + {}", "{} - 1", "100 * {}", "{} / 100", "~{}"):
            yield code.replace(node, form.format(operand), cost + 0.4, False)
    functions = ["abs", "len", "float"] if whole else ["abs", "len"]
    if numpy:
        usual = ("sum", "mean", "sqrt", "log", "array")
        rarer = ("log2", "exp", "ravel", "unique", "sort", "max", "min") if whole else ()
        functions += [f"{numpy}.{name}" for name in (*usual, *rarer)]
    for function in functions:
        yield code.replace(node, f"{function}({text})", cost + 0.2)
