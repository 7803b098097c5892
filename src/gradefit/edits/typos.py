"""Edits to code that is not valid Python. The normal form has taken out its comments."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate

from gradefit.edits.code import Edit
from gradefit.notebooks.parsing import syntax_error
from gradefit.runtime.error_hints import TO_PLAIN

_TOKEN = re.compile(r"\d+\.?\d*|\w+|[=<>!*/+-]=|\*\*|\S")
_LOOK_ALIKES = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "²": "**2"})
_INSTEAD = {"=": ["=="], ")": ["]"], "]": [")"], ";": [":", ","], ".": [","], ",": ["."]}
_INSTEAD_OF_TWO = {"=>": ">=", "=<": "<=", "&&": "&", "||": "|", "<>": "!=", "else if": "elif"}


def edits(text: str, error: SyntaxError) -> Iterator[Edit]:
    """Those that mend the error, on its line or near it."""
    plain = unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES | TO_PLAIN))
    found = [Edit(0, len(text), plain, 0.5), Edit(0, len(text), text.expandtabs(4), 0.5)]
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    reported = min(error.lineno or 1, len(lines)) - 1
    above = [n for n in range(reported) if lines[n].strip()][-1:]
    for number in (reported, *above):
        found += _on_line(lines[number][:300], starts[number], 1 + (number != reported) / 4)
    return (edit for edit in found if not syntax_error(edit.applied_to(text)))


def _on_line(line: str, start: int, cost: float) -> Iterator[Edit]:
    code = line.rstrip()
    yield Edit(start, start + len(line), "", cost + 0.5)
    indent = len(code) - len(code.lstrip())
    for columns in range(0, 17, 2):
        yield Edit(start, start + indent, " " * columns, cost + abs(columns - indent) / 20)
    for old, new in _INSTEAD_OF_TWO.items():
        for found in re.finditer(re.escape(old), code):
            yield Edit(start + found.start(), start + found.end(), new, cost)
    for token in reversed(list(_TOKEN.finditer(code))):
        first, last = start + token.start(), start + token.end()
        for rank, added in enumerate([":", ")", "]", ",", " *", '"', "'"]):
            yield Edit(last, last, added, cost + rank / 50)
        yield from (Edit(first, first, added, cost + 0.2) for added in "([")
        for other in ["", *_INSTEAD.get(token[0], [])]:
            yield Edit(first, last, other, cost + 0.1)
        for word in ("return", "for", "def", "import", "while"):
            if token[0] != word and sorted(token[0].lower()) == sorted(word):
                yield Edit(first, last, word, cost)
