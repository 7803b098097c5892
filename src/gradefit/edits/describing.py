"""Saying how edited code differs from the student's."""

import ast
import difflib
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product, starmap, takewhile

from gradefit.edits.code import Code, is_balanced, is_library
from gradefit.notebooks.parsing import new_tree, parse
from gradefit.notebooks.syntax import called_name, imported_names
from gradefit.runtime.wording import tr

_TOKEN = re.compile(r"\w+(?:\.\d+)?|[=<>!*/+-]=|\*\*|//|\S")
_TOKENS_OF: dict[type, int] = {ast.For: 2, ast.comprehension: 2, ast.IfExp: 2, ast.keyword: 2}
_ONE_TOKEN = (
    *(ast.Name, ast.Constant, ast.Attribute, ast.Assign, ast.If, ast.While, ast.Lambda),
    *(ast.operator, ast.unaryop, ast.cmpop, ast.boolop),
)
_COPYING = ("copy", "deepcopy", "array", "asarray", "list", "tuple", "float", "ravel", "flatten")


@dataclass(frozen=True)
class Difference:
    line: int  # the first of the original's that it concerns
    before: str
    after: str
    summary: str

    @property
    def column(self) -> int:
        """Where on its first line the change begins."""
        pairs = zip(self.before.encode(), self.after.encode(), strict=False)
        return sum(takewhile(bool, (old == new for old, new in pairs)))


def differences(original: str, edited: str) -> list[Difference]:
    if (tree := parse(original)) and ast.unparse(tree) == original.rstrip():
        edited = ast.unparse(new_tree(edited)) + original[len(original.rstrip()) :]  # as tidy as it
    old, new = original.split("\n"), edited.split("\n")
    if (moved := _moved(old, new)) is not None:
        return [moved]
    found = []
    for kind, a, b, c, d in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if kind == "equal":
            continue
        if b - a == d - c and any(
            x.strip() != y.strip() for x, y in zip(old[a:b], new[c:d], strict=True)
        ):
            stretches = [(n, n + 1, c + n - a, c + n - a + 1) for n in range(a, b)]
        else:
            stretches = [(a, b, c, d)]
        for first, last, start, end in stretches:
            before, after = "\n".join(old[first:last]), "\n".join(new[start:end]).rstrip()
            # A new line is shown at the one below it, unless it ends its block.
            is_above = (
                _indent("".join(old[first : first + 1])) == _indent(after) and old[first:][1:]
            )
            line = first + 1 if last > first or is_above else max(first, 1)
            found.append(Difference(line, before, after, _summary(before, after)))
    return found


def as_typed(change: Difference, line: str) -> Difference:
    """A change to a line of the normal form, made to the line that was typed, if it fits."""
    old, new, typed = (
        [token for token in _TOKEN.finditer(text) if token[0] not in "()"]
        for text in (change.before, change.after, line)
    )
    head, tail = _in_common(old, new), _in_common(old[::-1], new[::-1])
    tail = min(tail, len(old) - head, len(new) - head)
    is_one_line = old and new and "\n" not in change.before + change.after
    if line == change.before or len(typed) != len(old) or not is_one_line:
        return change
    # Either the changed tokens alone are carried over, or the brackets beside them too.
    for own, added in zip(_stretches(typed, head, tail), _stretches(new, head, tail), strict=True):
        edited = line[: own.start] + change.after[added] + line[own.stop :]
        is_apart = len(_TOKEN.findall(re.sub("[()]", " ", edited))) == len(new)  # not `2for`
        if is_apart and (tree := _line_tree(change.after)) and _line_tree(edited) == tree:
            return Difference(change.line, line, edited, _summary(line, edited))
    return change


def _stretches(tokens: list[re.Match[str]], head: int, tail: int) -> Iterator[slice]:
    """The ways to cut out what lies between the first `head` tokens and the last `tail`."""
    ends = [tokens[0].start(), *(token.end() for token in tokens)]
    starts = [*(token.start() for token in tokens), len(tokens[0].string)]
    last = len(tokens) - tail
    for start, stop in product((starts[head], ends[head]), (ends[last], starts[last])):
        yield slice(start, max(start, stop))


def _line_tree(line: str) -> str:
    """What a line means, also where it opens a block; "" if it is not Python."""
    code = re.sub("^elif ", "if ", line.strip())
    tree = parse(f"{code} pass" if code.endswith(":") else code)
    return ast.dump(tree) if tree else ""


def tokens_added(original: str, edited: str) -> int:
    """How many names, numbers and operators the edit brings in. Brackets do not count."""
    old, new = Counter(_essential(original)), Counter(_essential(edited))
    gone = " ".join(old.keys() - new.keys())  # `a * x` brings in one token where it was `ax`
    added = (new - old).elements()
    return sum(not (token.isidentifier() and token in gone) for token in added)


def size(text: str, modules: Collection[str]) -> int:
    """The number of names, numbers and operators in the code's working.

    Prints, imports, the way to a library's function, and copies of a variable are padding.
    """
    if parse(text) is None:
        return 0
    code = Code(text)
    modules = {*modules, *imported_names(ast.walk(code.tree))}

    def count(node: ast.AST) -> int:
        match node:
            case ast.Assign(value=value) if _is_a_copy(value):
                return 0
            case ast.Attribute() if is_library(node, modules):
                return 1
        parts = (part for part in ast.iter_child_nodes(node) if part in code.visible)
        return _TOKENS_OF.get(type(node), isinstance(node, _ONE_TOKEN)) + sum(map(count, parts))

    return count(code.tree)


def _is_a_copy(value: ast.expr) -> bool:
    """Whether the expression has a variable's own numbers, in whatever container."""
    match value:
        case ast.BinOp(left, op, right):
            neutral = 0 if isinstance(op, ast.Add | ast.Sub) else 1
            others = [each for each in (left, right) if getattr(each, "value", None) != neutral]
            return len(others) == 1 and _is_a_copy(others[0])
        case ast.Call(func, args) if called_name(value) in _COPYING:
            return any(map(_is_a_copy, args[:1] or [getattr(func, "value", value.func)]))
        case ast.Subscript(inner, ast.Slice(None, None, None)) | ast.UnaryOp(ast.UAdd(), inner):
            return _is_a_copy(inner)
    return isinstance(value, ast.Name)


def _essential(text: str) -> list[str]:
    code = re.sub(r"\b(np|numpy)\.|(?<=reshape)\(-1, 1\)", "", text)  # an idiom counts as one
    return [t for t in _TOKEN.findall(code) if t not in ("return", *"()[],.:")]


def _moved(old: list[str], new: list[str]) -> Difference | None:
    """The difference, if the same lines come in another order."""
    bare = [[line.strip() for line in lines] for lines in (old, new)]
    if bare[0] == bare[1] or sorted(bare[0]) != sorted(bare[1]):
        return None
    changed = [n for n, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]
    first, last = changed[0], changed[-1] + 1
    shifted = [n for n in range(first, last) if old[n] not in new[first:last]]
    before, after = "\n".join(old[first:last]), "\n".join(new[first:last])
    return Difference(
        (shifted or changed)[0] + 1, before, after, tr("Change the order of these lines.")
    )


def _summary(before: str, after: str) -> str:
    if not after.strip() or after.strip() == "pass":
        return tr("Remove the line `{line}`.", line=" ".join(before.split()))
    if not before.strip():
        return tr("Add the line `{line}`.", line=" ".join(after.split()))
    if before.split() == after.split():
        deeper = _indent(after) > _indent(before)
        return tr("Indent this further.") if deeper else tr("Indent this less.")
    old, new = list(_TOKEN.finditer(before)), list(_TOKEN.finditer(after))
    if [t[0] for t in old if t[0] not in "()"] == [t[0] for t in new if t[0] not in "()"]:
        return tr("Change the brackets, to `{line}`.", line=after.strip())
    gone, added = _changed_parts(old, new)
    if gone and added:
        return tr("Change `{gone}` to `{added}`.", gone=gone, added=added)
    return tr("Add `{added}`.", added=added) if added else tr("Remove `{gone}`.", gone=gone)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _in_common(old: list[re.Match[str]], new: list[re.Match[str]]) -> int:
    """How many tokens the two begin with."""
    return sum(takewhile(bool, (a[0] == b[0] for a, b in zip(old, new, strict=False))))


def _changed_parts(old: list[re.Match[str]], new: list[re.Match[str]]) -> tuple[str, str]:
    """The shortest stretch of each that differs: with whole brackets, if the lines have them."""

    def between(head: int, tail: int) -> tuple[str, str]:
        parts = (tokens[head : len(tokens) - tail] for tokens in (old, new))
        gone, added = (p[0].string[p[0].start() : p[-1].end()] if p else "" for p in parts)
        return gone, added

    head, tail = _in_common(old, new), _in_common(old[::-1], new[::-1])
    # Where an addition could be on either side of some tokens, all but brackets are quoted too.
    shortest = min(len(old), len(new))
    tail = 0 if head == shortest else tail
    if any(token[0] not in "()" for token in old[shortest - tail : head]):
        head, tail = shortest - tail, shortest - head
    fitting = (each for each in product(range(head + 1), range(tail + 1)) if sum(each) <= shortest)
    trims = sorted(fitting, key=sum, reverse=True)
    whole = (parts for parts in starmap(between, trims) if all(map(is_balanced, parts)))
    return next(whole, between(*trims[0]))
