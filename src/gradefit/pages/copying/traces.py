"""What copying leaves in a notebook: runs of words, the form of its code, and wrong results."""

import ast
import hashlib
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate

from markupsafe import Markup
from nbformat import NotebookNode

from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import comments_in, parse
from gradefit.notebooks.syntax import all_nodes
from gradefit.selfcheck.fonts import HAN

RUN = 5  # words
LONGEST = 20_000  # characters of a cell that are read
# Below this many names, constants and operations, independent answers often have the same form.
LEAST_FORM = 40
_WORD = re.compile(r"[\u2e80-\ud7af]|[^\W_\u2e80-\ud7af]+")  # some scripts have no spaces
_NAME_FIELDS = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}


class TraceKind(StrEnum):
    WRITING = "writing"
    COMMENTS = "comments"
    RESULTS = "results"
    FORM = "form"
    SET = "set"  # one of a set of answers, by its form


@dataclass(frozen=True)
class Trace:
    """Something in one cell that another student's work could share."""

    kind: TraceKind
    place: str  # the cell's id, or "" for one that the student added
    text: str  # the cell's source
    keys: frozenset[int]
    is_telling: bool = True  # a short right answer is not


def traces(notebook: NotebookNode, verdicts: Mapping[str, Verdict]) -> Iterator[Trace]:
    """The traces in the answers and in the cells that the student added."""
    by_exercise = {verdict.exercise: verdict for verdict in verdicts.values()}
    for cell in notebook.cells:
        if cells.is_instructors(cell):
            continue
        place, text = cells.grade_id(cell), cell.source[:LONGEST]
        found = dict(_keys(cell.cell_type, text))
        if (verdict := by_exercise.get(place)) and _is_unusual(verdict):
            results = _key(TraceKind.RESULTS, place, verdict.signature)
            found[TraceKind.RESULTS] = frozenset([results])
        form = found.pop(TraceKind.SET, None)
        if form and verdict and verdict.outcome is not Outcome.NOT_ATTEMPTED:
            is_telling = bool(found[TraceKind.FORM]) or verdict.outcome is not Outcome.RIGHT
            yield Trace(TraceKind.SET, place, text, form, is_telling)
        yield from (Trace(kind, place, text, keys) for kind, keys in found.items() if keys)


def given_keys(sources: Iterable[NotebookNode]) -> set[int]:
    """The keys of the instructor's own text and solutions, which are no evidence."""
    given: set[int] = set()
    for cell in (cell for notebook in sources for cell in notebook.cells):
        # Anyone may quote the question, in a comment too.
        given |= run_keys(cell.source).union(*_keys(cell.cell_type, cell.source).values())
    return given


def run_keys(text: str, kind: TraceKind = TraceKind.WRITING, length: int = RUN) -> frozenset[int]:
    return frozenset(key for key, _, _ in _runs_in(text, kind, length))


def marked_runs(text: str, keys: frozenset[int], kind: TraceKind, length: int = RUN) -> Markup:
    """The text as HTML, with those of its runs marked that have one of these keys."""
    spans: list[list[int]] = []
    for key, start, end in _runs_in(text, kind, length):
        if key in keys and spans and start <= spans[-1][1]:
            spans[-1][1] = end
        elif key in keys:
            spans.append([start, end])
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], Markup("<mark>{}</mark>").format(text[start:end])]
        done = end
    return Markup().join([*parts, text[done:]])


def _runs_in(text: str, kind: TraceKind, length: int) -> Iterator[tuple[int, int, int]]:
    """Each run of words in a cell's prose or comments: its key, and where it starts and ends."""
    stretches = _comments(text) if kind is TraceKind.COMMENTS else [(0, len(text))]
    words = [word for start, end in stretches for word in _WORD.finditer(text, start, end)]
    folded = [unicodedata.normalize("NFKC", word[0]).casefold() for word in words]
    # A Chinese word has about two characters, and a term such as 最小二乘法 is nobody's own.
    reach = [0, *accumulate(0.5 if HAN.match(word) else 1 for word in folded)]
    for first in range(len(words)):
        if (end := bisect_left(reach, reach[first] + length, first)) <= len(words):
            yield _key(*folded[first:end]), words[first].start(), words[end - 1].end()


def _is_unusual(verdict: Verdict) -> bool:
    """Whether it gives wrong numbers that nothing explains. Many make the same error alone."""
    is_wrong = verdict.outcome in (Outcome.WRONG, Outcome.PARTLY_RIGHT)
    has_numbers = any(re.search(r"\d", check.returned) for check in verdict.checks)
    return is_wrong and has_numbers and bool(verdict.signature) and not verdict.mistake


def _key(*parts: str) -> int:
    text = "\0".join(parts).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest())


@lru_cache(maxsize=1024)
def _keys(cell_type: str, text: str) -> dict[TraceKind, frozenset[int]]:
    if cell_type != "code":
        return {TraceKind.WRITING: run_keys(text)}
    form, size = _form(text)
    return {
        TraceKind.COMMENTS: run_keys(text, TraceKind.COMMENTS),
        TraceKind.FORM: frozenset([form] if size >= LEAST_FORM else []),
        TraceKind.SET: frozenset([form] if size else []),
    }


def _comments(code: str) -> list[tuple[int, int]]:
    """Where the comments are, as far as the code can be read."""
    if "#" not in code:
        return []
    starts, found = [0, *(match.end() for match in re.finditer("\n", code))], []
    for comment in comments_in(code):
        start = starts[comment.start[0] - 1] + comment.start[1]
        found.append((start, start + len(comment.string)))
    return found


def _form(code: str) -> tuple[int, int]:
    """A key for code that ignores its layout, comments, docstrings and names; and its size."""
    tree = parse(code)
    nodes = list(ast.walk(tree)) if tree else []
    bare = (n for n in nodes if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant))
    docstrings = set(all_nodes(bare))
    numbers: dict[str, int] = {}
    parts, size = [], 0
    for node in nodes:
        if node in docstrings:
            continue
        size += isinstance(node, ast.expr)
        parts.append(type(node).__name__)
        if field := _NAME_FIELDS.get(type(node)):
            parts.append(str(numbers.setdefault(getattr(node, field), len(numbers))))
        elif isinstance(node, ast.Attribute):
            parts.append(node.attr)
        elif isinstance(node, ast.Constant) and not isinstance(node.value, str):
            with suppress(ValueError):  # an integer too long to print
                parts.append(repr(node.value))
    return _key(TraceKind.FORM, *parts), size
