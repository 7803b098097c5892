"""Edits for slips that NumPy and pyplot invite."""

import ast
import re
from collections.abc import Iterator

from gradefit.edits.code import Code, Edit, Vocabulary, called_name

# Older tutorials still use these, which NumPy has removed.
_RENAMED = {
    **dict.fromkeys(("NaN", "NAN"), "nan"),
    **dict.fromkeys(("Inf", "Infinity", "infty", "PINF"), "inf"),
    **dict.fromkeys(("float", "float_"), "float64"),
    "int": "int64",
    "mat": "asmatrix",
    "product": "prod",
    "round_": "round",
    "in1d": "isin",
    "trapz": "trapezoid",
}


def edits(code: Code, vocabulary: Vocabulary) -> Iterator[Edit]:
    if vocabulary.numpy:
        removed = re.compile(rf"\b({vocabulary.numpy}\.)({'|'.join(_RENAMED)})\b")
        if found := list(removed.finditer(code.text)):
            start, end = found[0].start(), found[-1].end()
            new = removed.sub(lambda name: name[1] + _RENAMED[name[2]], code.text[start:end])
            yield Edit(start, end, new, 0.5)
    for node in code.nodes:
        if isinstance(node, ast.FunctionDef) and "plt." in code.of(node):
            yield from _axes_returned(code, node.body[-1])


def _axes_returned(code: Code, last: ast.stmt) -> Iterator[Edit]:
    """It comes after the edits that return a variable of the student's."""
    is_shown = isinstance(last, ast.Expr) and called_name(last.value) == "show"
    if is_shown or isinstance(last, ast.Return):
        yield code.replace(last, "return plt.gca()", 1)
    else:
        end = code.span(last)[1]
        yield Edit(end, end, f"\n{' ' * last.col_offset}return plt.gca()", 1)
