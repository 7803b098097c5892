"""A code cell for each call that a verdict reports as failed, with its arguments written out."""

import ast
import io
import math
import re
import textwrap
from typing import Any

import numpy as np

from gradefit.exercises.key import Key, Probe
from gradefit.exercises.verdict import CheckResult, Verdict
from gradefit.runtime.calling import EarlierAnswer, File, Use, use_of
from gradefit.runtime.containers import PlainTable, is_pandas
from gradefit.runtime.values import map_arrays, seed_of
from gradefit.selfcheck import RELEASED_PACKAGE

FOLDER = "failing-calls"
MOST_NUMBERS = 1000  # a longer array is read from a file
_WIDTH = 96
_ITEM = re.compile(r"""(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[^,])+,?""")  # up to a comma


class NotData(Exception):
    """The value is an object, whose source could give away the tests or the reference."""


class Literals:
    """Writes values as source that needs only `np` and `pd`, and gathers the files it reads."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def source(self, value: Any) -> str:
        if isinstance(value, EarlierAnswer):
            return value.name
        if isinstance(value, File):
            return repr(self._file(value.name, value.text.encode()))
        if type(value) is np.ndarray:
            return self._array(value)
        if isinstance(value, np.random.Generator):
            return self._generator(value)
        if isinstance(value, PlainTable):
            cells = self.source(value[None] if value.is_series else dict(value))
            kind = "Series" if value.is_series else "DataFrame"
            return f"pd.{kind}({cells}, index={self.source(value.rows)})"
        if is_pandas(value, "DataFrame"):
            pairs = (f"{self.source(name)}: {self._column(each)}" for name, each in value.items())
            return f"pd.DataFrame({{{', '.join(pairs)}}}).set_axis({self._index(value.index)})"
        if is_pandas(value, "Series"):
            named = f".rename({self.source(value.name)})" if value.name is not None else ""
            return f"{self._column(value)}.set_axis({self._index(value.index)}){named}"
        if isinstance(value, np.number | np.bool_):
            return f"np.{type(value).__name__}({self.source(value.item())})"
        if isinstance(value, str):
            return repr(str(value))
        if type(value) is float and not math.isfinite(value):
            return f'float("{value}")'
        if value is None or type(value) in (bool, int, float, bytes, range):
            return repr(value)
        if type(value) is dict:
            pairs = (f"{self.source(key)}: {self.source(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        if type(value) in (list, tuple, set):
            items = ", ".join(map(self.source, value))
            if type(value) is tuple:
                return f"({items}{',' * (len(value) == 1)})"
            return f"[{items}]" if type(value) is list else f"set([{items}])"
        raise NotData(type(value).__name__)

    def _generator(self, generator: np.random.Generator) -> str:
        if (seed := seed_of(generator)) is not None:
            return f"np.random.default_rng({seed})"
        bits = generator.bit_generator
        made, state = f"np.random.{type(bits).__name__}()", self.source(dict(bits.state))
        return f'np.random.Generator((bits := {made}, setattr(bits, "state", {state}))[0])'

    def _column(self, values: Any) -> str:
        """A Series of these values and their type, without their labels."""
        if isinstance(values.dtype, np.dtype) and values.dtype != object:
            return f"pd.Series({self.source(np.array(values))})"
        dtype = repr(str(values.dtype))
        if values.dtype == "category":
            levels = self.source(values.dtype.categories.tolist())
            dtype = f"pd.CategoricalDtype({levels}, {values.dtype.ordered})"
        pairs = zip(values.tolist(), values.isna().tolist(), strict=True)
        cells = [None if is_empty and type(cell) is not float else cell for cell, is_empty in pairs]
        return f"pd.Series({self.source(cells)}, dtype={dtype})"

    def _index(self, index: Any) -> str:
        if index.nlevels > 1:
            labels, names = self.source(index.tolist()), self.source(list(index.names))
            return f"pd.MultiIndex.from_tuples({labels}, names={names})"
        if index.name is None and index.tolist() == list(range(len(index))):
            return f"range({len(index)})"
        return f"pd.Index({self._column(index)}, name={self.source(index.name)})"

    def _array(self, array: "np.ndarray[Any, Any]") -> str:
        if array.dtype.kind in "biufUO" and (0 < array.size <= MOST_NUMBERS or array.dtype == "O"):
            items = array.tolist()
            is_usual = array.dtype in (np.dtype(float), np.dtype(int), np.dtype(bool))
            dtype = "" if is_usual else f", dtype={str(array.dtype)!r}"
            return f"np.array({self.source(items)}{dtype})"
        content = io.BytesIO()
        np.save(content, array, allow_pickle=False)
        return f"np.load({self._file('array.npy', content.getvalue())!r})"

    def _file(self, name: str, content: bytes) -> str:
        same = (p for p, known in self.files.items() if known == content and p.endswith(f"/{name}"))
        path = next(same, f"{FOLDER}/{len(self.files) + 1}/{name}")
        self.files[path] = content
        return path


def failing_calls(key: Key, verdict: Verdict, literals: Literals) -> list[str]:
    """The source of each cell. Checks that failed on the same call share one."""
    failed: dict[str, list[CheckResult]] = {}
    for (_, probes), result in zip(key.checks, verdict.checks, strict=False):
        if result.passed or not result.call:
            continue
        # A verdict has the call in brief, so each call that reads the same is given.
        alike = [probe for probe in probes if key.sheet.show_call(probe.case) == result.call]
        for probe in alike or probes:
            results = failed.setdefault(_code(key, probe, literals), [])
            results += [] if result in results else [result]
    return [f"{_heading(key, results)}\n{code}" for code, results in failed.items()]


def _heading(key: Key, results: list[CheckResult]) -> str:
    sentences = [f"Failed: {result.label}" for result in results]
    sentences += dict.fromkeys(result.problem for result in results)
    if key.exercise.read:
        sentences.append("`expected` is what the test measures on a right result.")
    printable = ("".join(c if c.isprintable() else " " for c in text) for text in sentences)
    return "\n".join(f"# {line}" for text in printable for line in textwrap.wrap(text, _WIDTH))


def _code(key: Key, probe: Probe, literals: Literals) -> str:
    """The call is made in a function, so that its variables do not replace the student's."""
    case, name = probe.case, key.exercise.name
    known = list(key.sheet.parameters[: len(case.args)])
    names = known + [f"argument_{n + 1}" for n in range(len(known), len(case.args))]
    taken = (name, "expected", "np", "pd", *key.exercise.takes_answers)
    names = [f"{each}_" if each in taken else each for each in names]
    values = dict(zip(names, case.args, strict=True))
    if case.expected is not None:  # with its single numbers as floats
        values["expected"] = map_arrays(lambda a: a if a.ndim else a.item(), case.expected)
    try:
        sources = {each: literals.source(value) for each, value in values.items()}
    except NotData as kind:
        return f"# This call cannot be written out, because it has an argument of type {kind}."
    lines = ["def failing_call():", "    import numpy as np"]
    lines += ["    import pandas as pd"] * any("pd." in each for each in sources.values())
    called = name if key.exercise.is_value else f"{name}({', '.join(names)})"
    if use := use_of(case.args):
        lines.append(textwrap.indent(_written_out(use), "    "))
        called = f"{use.name}({', '.join([name, *names])})"
    lines += ["", *(_assignment(*pair) for pair in sources.items())]
    if case.expected is not None:
        rtol, atol = case.tolerance.rtol, case.tolerance.atol
        lines.append(f"    # A number passes within {atol:.3g} + {rtol:.3g} * |expected|.")
        lines.append('    print("Expected:", expected)')
    return "\n".join([*lines, f"    return {called}", "\n\nfailing_call()"])


def _written_out(use: Use) -> str:
    """Its source, fit to stand in a function of a notebook that has imported selfcheck.py."""
    tree = ast.parse(use.code)
    tree.body = [each for each in tree.body if getattr(each, "module", "") != "__future__"]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            node.module, node.level = f"{RELEASED_PACKAGE}.{node.module}", 0
        elif isinstance(node, ast.arg):  # the names in annotations are not released
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return ast.unparse(tree)


def _assignment(name: str, source: str) -> str:
    """Wrapped after commas, which are all inside brackets."""
    first, *others = _ITEM.findall(source)
    lines = [f"    {name} = {first}"]
    for item in others:
        if len(lines[-1]) + len(item) > _WIDTH:
            lines.append(" " * 7)
        lines[-1] += item
    return "\n".join(lines)
