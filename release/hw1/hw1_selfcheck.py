"""The self-checks of this assignment. Keep this file beside the notebook.

It is generated, and holds no solutions: only example calls, their results, and hints.
"""

import sys
from types import ModuleType

RUNTIME = {
"runtime.wording": r'''"""Putting what a student reads into the course's language.

A process speaks one language at a time. Each message is a whole literal, which is also its key in
the engine's catalog, and its `{fields}` are filled in as by `str.format`.
"""

from collections.abc import Iterable

translations: dict[str, str] = {}  # by the English; empty in an English course


def tr(message: str, /, **fields: object) -> str:
    """The message in the course's language."""
    text = translations.get(message, message)
    return text.format(**fields) if fields else text


def tr_count(one: str, several: str, count: float, /, **fields: object) -> str:
    """A message whose English depends on a number, which it may show as `{count}`."""
    return by_count(one, several, count).format(count=count, **fields)


def by_count(one: str, several: str, count: float) -> str:
    """The singular or the plural message. Chinese has one form for every number."""
    return translations.get(one, one if count == 1 else several)


def translatable(message: str) -> str:
    """Put a constant into the catalog. It goes through `tr` where it is used."""
    return message


def listed(items: Iterable[str]) -> str:
    """Names or numbers in a row, with the language's own comma."""
    return joined(translatable("{first}, {second}"), items)


def sentences(*texts: str) -> str:
    """Sentences in a row, less any that are empty. Chinese puts no space between them."""
    return joined(translatable("{first} {second}"), [text for text in texts if text])


def joined(pair: str, items: Iterable[str]) -> str:
    """Join the items with the separator that `pair` has between `{first}` and `{second}`."""
    return tr(pair, first="", second="").join(items)
''',
"runtime.containers": r'''"""Tables, sets, text and the keys of dicts, for comparing results. It never imports pandas."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np

from .wording import tr


class PlainTable(dict[Any, Any]):
    """Columns by their names: each a float array, or a list of text and None.

    A Series is a table whose one column is named None.
    """

    def __init__(self, columns: Iterable[tuple[Any, Any]], rows: Iterable[Any]) -> None:
        super().__init__(columns)
        self.rows = list(rows)

    @property
    def is_series(self) -> bool:
        return list(self) == [None]

    @property
    def has_named_rows(self) -> bool:
        return not all(type(label) is int for label in self.rows)

    @property
    def counts_rows(self) -> bool:
        """Whether its row labels are those that pandas gives when none are chosen."""
        return self.rows == list(range(len(self.rows)))


def is_pandas(value: Any, *kinds: str) -> bool:
    """Whether it is of one of these classes of pandas, such as "DataFrame" or "Series"."""
    return any(isinstance(value, getattr(sys.modules.get("pandas"), kind, ())) for kind in kinds)


def table_of(value: Any) -> PlainTable | None:
    """A DataFrame or Series as a PlainTable; otherwise None."""
    if isinstance(value, PlainTable):
        return value
    if is_pandas(value, "DataFrame"):
        columns = ((_label(name), _cells(column)) for name, column in value.items())
        return PlainTable(columns, map(_label, value.index.tolist()))
    if is_pandas(value, "Series"):
        return PlainTable([(None, _cells(value))], map(_label, value.index.tolist()))
    return None


def _label(label: Any) -> Any:
    if isinstance(label, tuple):
        return tuple(map(_label, label))
    if isinstance(label, np.generic):
        label = label.item()
    return label if isinstance(label, int | float) and label == label else str(label)


def _cells(column: Any) -> Any:
    if column.dtype.kind in "biuf":
        return np.array(column.to_numpy(float, na_value=np.nan))
    pairs = zip(column.tolist(), column.isna().tolist(), strict=True)
    cells = [None if is_empty else cell for cell, is_empty in pairs]
    if all(cell is None or isinstance(cell, Real | np.bool_) for cell in cells):
        with suppress(OverflowError):
            return np.array(cells, dtype=float)
    return [cell if cell is None else str(cell) for cell in cells]


def as_list(value: Any) -> Any:
    """An array or a column of text as a list. All else is as it was."""
    is_array = isinstance(value, np.ndarray) or is_pandas(value, "Series", "Index")
    return np.asarray(value).tolist() if is_array and value.dtype.kind in "OUT" else value


def in_order(members: Any) -> list[Any]:
    """A set's members, or a dict's keys, in an order that is the same in every process."""
    plain = (str, int, float, tuple, np.generic)  # whose `repr` runs no code of a student's
    return sorted(members, key=lambda each: repr(each) if isinstance(each, plain) else "")


def has_members(got: Any, expected: set[Any]) -> bool:
    """Whether it is a container of just those members, each once."""
    members = got.tolist() if isinstance(got, np.ndarray) else as_list(got)
    try:
        is_container = isinstance(members, set | frozenset | list | tuple)
        return is_container and len(members) == len(expected) and set(members) == expected
    except TypeError:
        return False


def extra_key(got: Any, expected: Any) -> str:
    """A sentence on a key that `got` should not have, or "". It has all that `expected` has."""
    if type(expected) is dict:
        for key in (key for key in got if key not in expected):
            return tr("The result should not have the key {key}.", key=repr(key)[:80])
        pairs = [(got[key], part) for key, part in expected.items()]
    else:
        pairs = list(zip(as_list(got), expected, strict=True)) if isinstance(expected, list) else []
    return next(filter(None, (extra_key(*pair) for pair in pairs)), "")


def words_in(value: Any) -> str:
    """What a plain value holds apart from its numbers."""
    if isinstance(value, dict):
        return "".join(f"{key!r}:{words_in(part)}" for key, part in value.items())
    if isinstance(value, list | set):
        return "".join(map(words_in, in_order(value) if isinstance(value, set) else value))
    return "" if value is None or isinstance(value, np.ndarray) else repr(value)
''',
"runtime.values": r'''"""Comparing values, whatever their containers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from numbers import Number, Rational
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .containers import PlainTable, as_list, extra_key, has_members, in_order, is_pandas, table_of
from .wording import listed, tr

Array = NDArray[Any]


class Mismatch(Exception):
    """A result is not what was asked for. The message is a sentence for the student."""


class Elsewhere:
    """Stands for an object that is in another process."""

    remote_type: str


@dataclass(frozen=True)
class Tolerance:
    """How far a number may be from the right one."""

    rtol: float
    atol: float
    only_these_keys: bool = False  # a dict with more is wrong

    def accepts(self, got: Array, expected: Array) -> Array:
        with np.errstate(all="ignore"):
            near = np.abs(got - expected) <= self.atol + self.rtol * np.abs(expected)
        # Overflow gives inf or nan, depending on the order of operations.
        return np.where(np.isfinite(expected), near, ~np.isfinite(got))


def numbers(value: Any) -> Array:
    """The numbers in any container, as a float array."""
    if type(value) in (np.ndarray, np.float64) and value.dtype == float:
        return np.array(value)
    if isinstance(value, np.poly1d):
        value = value.coeffs
    if isinstance(value, list | tuple) and not all(type(item) in (int, float) for item in value):
        items = [np.squeeze(numbers(item)) for item in value]
        if len({item.shape for item in items}) > 1:
            shapes = listed(_describe_shape(item.shape) for item in items[:4])
            raise Mismatch(
                tr("The result mixes things of different sizes: {shapes}.", shapes=shapes)
            )
        return np.array(items, dtype=float)
    if type(value).__module__.partition(".")[0] == "pandas":
        value = np.asarray(value)
    if isinstance(value, np.ndarray) and value.dtype.kind in "OSUT":
        return numbers(np.asarray(value).tolist())
    if isinstance(value, Number | np.ndarray | np.generic | list | tuple):
        try:
            array = np.asarray(value)
            if array.dtype.kind in "biufO" or (array.dtype.kind == "c" and not array.imag.any()):
                return np.array(array.real, dtype=float)
        except (OverflowError, TypeError, ValueError):
            pass
        raise Mismatch(tr("The result holds something other than real numbers."))
    raise Mismatch(tr("The result holds {value} where a number belongs.", value=kind_of(value)))


def type_name(value: Any) -> str:
    """The name of a value's class, also when the value is in another process."""
    return value.remote_type if isinstance(value, Elsewhere) else type(value).__name__


def kind_of(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, str | bytes):
        return tr("text ({text})", text=repr(value[:20]))
    return tr("a value of type {value}", value=type_name(value))


def plain(value: Any) -> Any:
    """A right or known result as None, text, a set, floats, a table, or a list or dict of those."""
    if value is None or isinstance(value, str):
        return value
    if (table := table_of(value)) is not None and (table.has_named_rows or not table.is_series):
        return table
    if isinstance(value := as_list(value), set | frozenset):
        return set(value)
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [plain(item) for item in value]
        if not all(isinstance(item, np.ndarray) and item.ndim == 0 for item in items):
            return items
    return numbers(value)


def conform(got: Any, expected: Any) -> Any:
    """`got` in the same form as the plain value `expected`, or Mismatch."""
    if expected is None or isinstance(expected, str | set):
        is_same = (got is None or isinstance(got, str)) and got == expected
        if is_same or (isinstance(expected, set) and has_members(got, expected)):
            return expected
        raise Mismatch(_expected_but_found(expected, got))
    if isinstance(expected, PlainTable):
        return _conform_table(got, expected)
    got = as_list(got)
    if isinstance(expected, dict):
        if not isinstance(got, dict):
            raise Mismatch(
                tr("The result should have the parts {names}.", names=listed(map(str, expected)))
            )
        if missing := [key for key in expected if key not in got]:
            raise Mismatch(tr("The result lacks the keys {missing}.", missing=show(missing)))
        return {key: _conform_part(got[key], part, str(key)) for key, part in expected.items()}
    if isinstance(expected, list):
        if str in map(type, expected) and (got is None or isinstance(got, str | dict)):
            raise Mismatch(_expected_but_found(expected, got))
        parts = got if isinstance(got, list | tuple) else np.atleast_1d(numbers(got))
        if len(parts) != len(expected):
            raise Mismatch(
                tr(
                    "The result should have {count} parts, but has {found}.",
                    count=len(expected),
                    found=len(parts),
                )
            )
        return [_conform_part(parts[i], part, i) for i, part in enumerate(expected)]
    array = numbers(got)
    if isinstance(got, np.poly1d) and array.size < expected.size:  # it drops leading zeros
        array = np.concatenate([np.zeros(expected.size - array.size), array])
    if array.squeeze().shape != expected.squeeze().shape:
        raise Mismatch(
            tr(
                "The shape is wrong: expected {shape}, but found {found}.",
                shape=_describe_shape(expected.shape),
                found=_describe_shape(array.shape),
            )
        )
    return array.reshape(expected.shape)


def _expected_but_found(expected: Any, got: Any) -> str:
    right = show(written_like(got, expected))
    return tr("Expected {expected}, but found {got}.", expected=right, got=show(got))


def unless_repeated(problem: str, expected: str, returned: str) -> str:
    """The problem, or "" if it only repeats these two results, which are shown above it."""
    for got in (returned, returned.removesuffix(".0")):
        if problem == tr("Expected {expected}, but found {got}.", expected=expected, got=got):
            return ""
    return problem


def written_like(got: Any, expected: Any) -> Any:
    """The plain value `expected` with whole numbers as integers or, beside booleans, as those."""
    items = got if isinstance(got, list | tuple) and got else [got]
    are_booleans = all(isinstance(each, bool | np.bool_) for each in items)

    def written(array: Array) -> Array:
        if are_booleans and np.isin(array, (0, 1)).all():
            return array.astype(bool)
        is_whole = np.all((array == array.round()) & (abs(array) < 1e9))
        return array.astype(int) if is_whole else array

    return map_arrays(written, expected)


def _conform_part(got: Any, expected: Any, key: Any) -> Any:
    try:
        return conform(got, expected)
    except Mismatch as mismatch:
        raise Mismatch(_in_part(key, str(mismatch))) from None


def _conform_table(got: Any, expected: PlainTable, only: Any = None) -> PlainTable:
    """`got` with its columns and rows in the expected order; just one column, if `only`."""
    table = _as_series(got, expected) if expected.is_series else table_of(got)
    if table is None or table.is_series != expected.is_series:
        raise Mismatch(tr("The result should be a DataFrame, but it is {got}.", got=kind_of(got)))
    if is_pandas(got, "DataFrame") and len(table) < len(got.columns):
        repeated = got.columns[got.columns.duplicated()].tolist()
        raise Mismatch(
            tr(
                "The table has more than one column of the same name: {repeated}.",
                repeated=show(repeated),
            )
        )
    wanted = list(expected) if only is None else [only]
    missing = [name for name in wanted if name not in table]
    extra = [name for name in table if name not in expected] if only is None else []
    if missing and extra:
        raise Mismatch(
            tr(
                "The table lacks the columns {missing}, and has {extra}.",
                missing=show(missing),
                extra=show(extra),
            )
        )
    if missing:
        raise Mismatch(tr("The table lacks the columns {missing}.", missing=show(missing)))
    if extra:
        raise Mismatch(tr("The table should not have the columns {extra}.", extra=show(extra)))
    order = _row_order(table, expected)
    return PlainTable(
        ((n, _conform_column(table[n], order, expected, n)) for n in wanted), expected.rows
    )


def _as_series(got: Any, expected: PlainTable) -> PlainTable:
    """`got` as a Series. Values that have no labels are taken to be in the right order."""
    table = table_of(got)
    if table is not None and len(table) == 1 and table.has_named_rows:
        return PlainTable(((None, cells) for cells in table.values()), table.rows)
    if table is None and isinstance(got, dict):
        return PlainTable([(None, plain(list(got.values())))], got)
    return PlainTable([(None, conform(got, expected[None]))], expected.rows)


def _row_order(table: PlainTable, expected: PlainTable) -> list[int]:
    if len(table.rows) != len(expected.rows):
        raise Mismatch(
            tr(
                "Expected {count} rows, but found {found}.",
                count=len(expected.rows),
                found=len(table.rows),
            )
        )
    is_renumbered = not expected.has_named_rows and (table.counts_rows or expected.counts_rows)
    if is_renumbered or table.rows == expected.rows:
        return list(range(len(table.rows)))
    positions = {label: position for position, label in enumerate(table.rows)}
    are_unique = len(positions) == len(table.rows)
    if expected.has_named_rows and are_unique and positions.keys() == set(expected.rows):
        return [positions[label] for label in expected.rows]
    raise Mismatch(
        tr(
            "The rows' labels should be {rows}, not {found}.",
            rows=show(expected.rows),
            found=show(table.rows),
        )
    )


def _conform_column(column: Any, order: list[int], expected: PlainTable, name: Any) -> Any:
    cells = column[order] if isinstance(column, np.ndarray) else [column[n] for n in order]
    if isinstance(expected[name], np.ndarray):
        return _conform_part(cells, expected[name], name)
    for row, (cell, right) in enumerate(zip(cells, expected[name], strict=True)):
        if (None if isinstance(cell, float) and np.isnan(cell) else cell) != right:
            raise Mismatch(_in_cell(expected, name, row, cell))
    return cells


def _in_cell(expected: PlainTable, name: Any, row: int, found: Any) -> str:
    right, label, found = show(expected[name][row]), show(expected.rows[row]), show(found)
    if expected.is_series:
        return tr(
            "Expected {right} for {label}, but found {found}.",
            right=right,
            label=label,
            found=found,
        )
    return tr(
        "Expected {right} in column {name} of row {label}, but found {found}.",
        right=right,
        name=show(name),
        label=label,
        found=found,
    )


def map_arrays(change: Callable[[Array], Array], value: Any) -> Any:
    """A plain value in the same form, with each of its arrays changed."""
    if isinstance(value, PlainTable):
        return PlainTable(map_arrays(change, dict(value)).items(), value.rows)
    if isinstance(value, dict):
        return {key: map_arrays(change, part) for key, part in value.items()}
    if isinstance(value, list):
        return [map_arrays(change, part) for part in value]
    return change(value) if isinstance(value, np.ndarray) else value


def flatten(value: Any) -> Array:
    """All the numbers of a plain value, in one row."""
    if isinstance(value, np.ndarray | np.generic):
        return np.ravel(value)
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return np.concatenate([np.empty(0), *map(flatten, parts)])


def numbers_in(got: Any, expected: Any) -> Array:
    """All its numbers, if it has any: in the order of `expected`, where it has that form."""
    for form in (partial(conform, expected=expected), plain):
        with suppress(Mismatch):
            return flatten(form(got))
    return np.empty(0)


def difference(got: Any, expected: Any, tolerance: Tolerance, part: Any = None) -> str:
    """How `got` differs from the plain value `expected`, or "" if it does not."""
    try:
        if part is None:
            gap = _first_gap(conform(got, expected), expected, tolerance)
            if gap and _is_said_whole(got):
                return _expected_but_found(expected, got)
            return gap or (extra_key(got, expected) if tolerance.only_these_keys else "")
        if isinstance(expected, PlainTable):
            return _first_gap(_conform_table(got, expected, part), expected, tolerance)
        if isinstance(expected, dict):
            return difference(got, {part: expected[part]}, tolerance)
        mine = conform(got, expected)[part]
        if isinstance(part, slice) and isinstance(expected, np.ndarray):
            whole = expected.copy()  # so that the message counts from the start of the result
            whole[part] = mine
            return _first_gap(whole, expected, tolerance)
        return _first_gap(mine, expected[part], tolerance)
    except Mismatch as mismatch:
        return str(mismatch)


def _is_said_whole(got: Any) -> bool:
    """Whether it is a boolean, a few of them, or a list of one: a bare number would misname it."""
    items = got if type(got) is list else [got]
    if type(got) is list and len(got) == 1:
        return isinstance(got[0], Number)
    return len(items) <= 12 and all(isinstance(each, bool | np.bool_) for each in items)


def _first_gap(got: Any, expected: Any, tolerance: Tolerance) -> str:
    if isinstance(expected, PlainTable):
        for name in (name for name in got if isinstance(expected[name], np.ndarray)):
            for row in np.flatnonzero(~tolerance.accepts(got[name], expected[name]))[:1].tolist():
                return _in_cell(expected, name, row, got[name][row])
        return ""
    if isinstance(expected, dict | list):
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            if gap := _first_gap(got[key], expected[key], tolerance):
                return _in_part(str(key) if isinstance(expected, dict) else key, gap)
        return ""
    if expected is None or isinstance(expected, str | set):
        return ""
    got, expected = np.asarray(got), np.asarray(expected)
    is_near = tolerance.accepts(got, expected)
    if is_near.all():
        return ""
    at = tuple(map(int, np.unravel_index(is_near.argmin(), is_near.shape)))
    right, found = f"{expected[at]:.9g}", f"{got[at]:.9g}"
    if expected.size == 1:
        return tr("Expected {expected}, but found {got}.", expected=right, got=found)
    return tr(
        "Expected {expected} at {at}, but found {got}.", expected=right, at=list(at), got=found
    )


def _in_part(key: Any, problem: str) -> str:
    if key is None:
        return problem
    if isinstance(key, int):
        return tr("Part {number} of the result: {problem}", number=key + 1, problem=problem)
    return tr("For {key}: {problem}", key=key, problem=problem)


def _describe_shape(shape: tuple[int, ...]) -> str:
    if len(shape) > 1:
        return tr("shape {shape}", shape=shape)
    return tr("{count} numbers", count=shape[0]) if shape and shape[0] != 1 else tr("one number")


def show(value: Any, depth: int = 0) -> str:
    """A value as one short line. Never runs the code of a student's object."""
    if isinstance(value, np.poly1d):
        return f"poly1d({show(value.coeffs)})"
    if (table := table_of(value)) is not None:
        return _show_table(table)
    if isinstance(value, np.random.Generator):
        seed = seed_of(value)
        return "<Generator>" if seed is None else f"np.random.default_rng({seed})"
    if type(value).__module__.partition(".")[0] == "pandas":
        value = np.asarray(value)
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        value = value.item()
    if isinstance(value, float):
        return repr(float(f"{value:.9g}"))
    if (
        isinstance(value, Rational)
        and max(abs(int(value.numerator)), int(value.denominator)) > 10**60
    ):
        return tr("a number with very many digits")
    if value is None or isinstance(value, Number | str | bytes):
        return _shorten(repr(value), 80)
    if not isinstance(value, np.ndarray | list | tuple | dict | set):
        return f"<{type_name(value)}>"
    if type(value) is set and not value:
        return "set()"
    if depth > 2:
        return "…"
    most = 12 if len(value) <= 12 else 6
    if isinstance(value, dict):
        items = [f"{show(k, 3)}: {show(v, depth + 1)}" for k, v in list(value.items())[:most]]
    else:
        every = in_order(value) if isinstance(value, set) else value
        first = np.asarray(every)[:most] if isinstance(every, np.ndarray) else list(every)[:most]
        items = [show(item, depth + 1) for item in first]
    if len(value) > most:
        items.append(tr("… {count} in all", count=len(value)))
    ends = "()" if isinstance(value, tuple) else "{}" if isinstance(value, dict | set) else "[]"
    return f"{ends[0]}{_shorten(', '.join(items), 400)}{ends[1]}"


def _show_table(table: PlainTable) -> str:
    index = "" if table.counts_rows else f", index={show(table.rows)}"
    if table.is_series:
        return f"Series({show(table[None])}{index})"
    if len(table.rows) > 12 and len(table) > 4:  # the start of a few columns would tell nothing
        return f"<DataFrame {len(table.rows)} × {len(table)}>"
    return f"DataFrame({show(dict(table))}{index})"


def seed_of(generator: np.random.Generator) -> int | None:
    """The seed from which `default_rng` makes a generator in this state, if there is one."""
    seed = getattr(generator.bit_generator.seed_seq, "entropy", None)
    if type(seed) is not int or type(generator.bit_generator) is not np.random.PCG64:
        return None
    return seed if np.random.PCG64(seed).state == generator.bit_generator.state else None


def _shorten(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"
''',
"runtime.source_locations": r'''"""Telling a student's own code from the course's and the libraries', and pointing at its lines."""

import linecache
import os
import re
import sys
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from .wording import tr

# How the grader's file names for the instructor's code begin.
GIVEN_CELL, TEST_CELL = INSTRUCTORS = ("<given cell", "<test cell")

notebook_folder = os.path.abspath("")  # noqa: PTH100 - the grader sets it for each notebook


def cut_to_size(record: object, **most: int) -> None:
    """Shorten these fields of a frozen record, which a student's code or its worker has filled."""
    for field, length in most.items():
        object.__setattr__(record, field, getattr(record, field)[:length])


@dataclass(frozen=True)
class Place:
    """A line of the student's code."""

    cell: int  # its number in the graded notebook; 0 in a module, or in the student's own kernel
    line: int
    text: str
    file: str = ""  # for a module

    def __post_init__(self) -> None:
        cut_to_size(self, text=200, file=200)

    def describe(self) -> str:
        if not self.text:
            return tr("In cell {cell}.", cell=self.cell) if self.cell else ""
        if self.cell:
            return tr(
                "At line {line} of cell {cell}: `{text}`",
                line=self.line,
                cell=self.cell,
                text=self.text,
            )
        if self.file:
            return tr(
                "At line {line} of {file}: `{text}`", line=self.line, file=self.file, text=self.text
            )
        return tr("At line {line}: `{text}`", line=self.line, text=self.text)


def place_at(filename: str, line: int, text: str | None = None) -> Place:
    text = linecache.getline(filename, line) if text is None else text
    cell = re.fullmatch(r"<cell (\d+)>", filename)
    file = os.path.relpath(filename, notebook_folder) if is_own_module(filename) else ""
    return Place(int(cell[1]) if cell else 0, line, text.strip(), file)


def line_above(code: CodeType, instruction: int) -> int:
    """For the jump at the end of a loop, which may have no line of its own."""
    lines = [line for start, _, line in code.co_lines() if line and start <= instruction]
    return lines[-1] if lines else code.co_firstlineno


def is_students(frame: FrameType, namespace: dict[str, Any]) -> bool:
    """Whether the frame runs the student's cells, or a module of theirs."""
    if frame.f_globals is namespace:
        return not frame.f_code.co_filename.startswith(INSTRUCTORS)
    return is_own_module(frame.f_code.co_filename)


def is_own_module(filename: str) -> bool:
    """Whether the file is in the notebook's folder, and no part of a Python installed there."""
    if not filename.startswith(notebook_folder + os.sep):
        return False
    installed = filename.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep))
    return not (installed or "-packages" in filename or filename.endswith("selfcheck.py"))


def is_within(module: str | None, package: str) -> bool:
    """Whether a dotted name is the package itself, or one of its modules."""
    return f"{module}.".startswith(f"{package}.")
''',
"runtime.failures": r'''"""Why a call or a cell did not finish."""

import errno
import socket
import traceback
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from types import CodeType
from typing import Any

from .source_locations import Place, cut_to_size, is_students, line_above, place_at
from .wording import tr, translatable

_REFUSALS = (errno.EPERM, errno.EACCES, errno.ENOSYS, errno.EAGAIN, errno.EROFS, errno.EMFILE)


class Kind(StrEnum):
    # An exception:
    RAISED = "raised"
    SYNTAX = "syntax"
    UNDEFINED = "undefined"
    ASSERTION = "assertion"
    WARNING = "warning"  # that a setting turned into an error
    NO_PACKAGE = "no_package"
    NO_FILE = "no_file"
    NO_MEMORY = "no_memory"
    REFUSED = "refused"  # by the operating system
    # The grader stopped it, or its process ended:
    TIME = "time"
    TIME_IN_SERIES = "time_in_series"  # of work that was meant for several cores
    CUT_SHORT = "cut_short"
    ENDLESS = "endless"  # its subject lists the names in the loop's condition
    NOTEBOOK_TIME = "notebook_time"
    MEMORY = "memory"
    DISK = "disk"
    PROCESSES = "processes"
    CRASH = "crash"
    KILLED = "killed"  # by the machine, or by something that the code started
    NONSENSE = "nonsense"


_LIMITS = {
    Kind.TIME: translatable("The code ran out of time (the limit is {subject} s)."),
    Kind.CUT_SHORT: translatable(
        "The code was stopped inside `{subject}`, which had already run out of time or memory."
    ),
    Kind.ENDLESS: translatable("The code was stopped in a loop whose condition stays true."),
    Kind.NOTEBOOK_TIME: translatable(
        "The code was not run, because the notebook had used all its time ({subject} s)."
    ),
    Kind.MEMORY: translatable("The code ran out of memory (the limit is {subject} MB)."),
    Kind.DISK: translatable("The code wrote more than {subject} MB, or too many files."),
    Kind.PROCESSES: translatable("The code started more than {subject} processes and threads."),
}
_LIMITS[Kind.TIME_IN_SERIES] = _LIMITS[Kind.TIME]
_STOPS = _LIMITS | {
    Kind.CRASH: translatable("The code ended the Python process ({subject})."),
    Kind.KILLED: translatable("The Python process was killed while this code ran."),
    Kind.NONSENSE: translatable(
        "The code sent the grader a reply that is too large or makes no sense."
    ),
}


@dataclass(frozen=True)
class Failure:
    kind: Kind
    subject: str = ""  # the limit that was passed, or the name, package or file that is missing
    name: str = ""  # of the exception
    message: str = ""
    place: Place | None = None
    function: str = ""  # the student's innermost function, or a method's class

    def __post_init__(self) -> None:
        cut_to_size(self, subject=200, name=60, message=600, function=100)

    @property
    def was_stopped(self) -> bool:
        return self.kind in _STOPS

    @property
    def out_of_resources(self) -> bool:
        return self.kind in _LIMITS

    @property
    def sentence(self) -> str:
        if self.was_stopped:
            return tr(_STOPS[self.kind], subject=self.subject)
        if self.message:
            return tr("The code raised {name}: {message}", name=self.name, message=self.message)
        return tr("The code raised {name}.", name=self.name)

    def describe(self) -> str:
        return f"{self.sentence}\n{self.place.describe() if self.place else ''}".strip()


def failure_from(
    error: BaseException, namespace: dict[str, Any], trusted: Collection[str] = ()
) -> Failure:
    """The error as a Failure. One inside a `trusted` function is put down to its caller."""
    own = [
        (frame.f_code, line or line_above(frame.f_code, frame.f_lasti))
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_students(frame, namespace)
    ]
    message, place, function = message_of(error), None, ""
    if isinstance(error, SyntaxError) and error.text:
        message, place = error.msg, place_at(error.filename or "", error.lineno or 1, error.text)
    elif own:
        inside = (n for n, (code, _) in enumerate(own) if n and _owner(code) in trusted)
        code, line = own[next(inside, 0) - 1]
        place, function = place_at(code.co_filename, line), _owner(own[-1][0])
    kind, subject = _classify(error)
    return Failure(kind, subject, type(error).__name__, message, place, function)


def message_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:  # the student's own class may have a faulty __str__
        return ""


def _owner(code: CodeType) -> str:
    """A function's name or, for a method, its class's."""
    return code.co_name if "<locals>" in code.co_qualname else code.co_qualname.partition(".")[0]


def _classify(error: BaseException) -> tuple[Kind, str]:
    for cause in _causes(error):  # libraries wrap these in exceptions of their own
        if isinstance(cause, ModuleNotFoundError) and cause.name:
            return Kind.NO_PACKAGE, str(cause.name)
        if isinstance(cause, socket.gaierror) or getattr(cause, "errno", None) in _REFUSALS:
            return Kind.REFUSED, ""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if frames and frames[-1].f_code.co_qualname == "Thread.start":
        return Kind.REFUSED, ""
    if isinstance(error, FileNotFoundError):
        return Kind.NO_FILE, str(error.filename or "")
    if isinstance(error, NameError):
        return Kind.UNDEFINED, str(error.name or "")
    if isinstance(error, SyntaxError):
        return Kind.SYNTAX, ""
    if isinstance(error, Warning | FloatingPointError):
        return Kind.WARNING, ""
    if isinstance(error, MemoryError):
        return Kind.NO_MEMORY, ""
    return Kind.ASSERTION if isinstance(error, AssertionError) else Kind.RAISED, ""


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(10):
        if error is not None:
            yield error
            error = error.__cause__ or error.__context__
''',
"runtime.watching": r'''"""Noticing the library calls that a student's own code makes."""

import builtins
import dis
import functools
import gc
import inspect
import itertools
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .source_locations import Place, cut_to_size, is_own_module, is_students, is_within, place_at

_MOST_ITEMS = 3000  # of a container that is searched for a watched function
_MOST_ARGUMENTS = 8  # the same for an argument, which is searched at every call
_is_paused = ContextVar("is_paused", default=False)


@dataclass(frozen=True)
class Sighting:
    """A watched call that the student's code made."""

    called: str = ""  # the function's own name, where a whole package is watched
    place: Place | None = None

    def __post_init__(self) -> None:
        cut_to_size(self, called=80)


def look_up(dotted: str) -> tuple[Any, Any]:
    """The owner and the value of a dotted name, among builtins and modules already imported."""
    first, *rest = dotted.split(".")
    if hasattr(builtins, first):
        first, rest = "builtins", [first, *rest]
    owner, value = None, sys.modules.get(first)
    for part in rest:
        owner = value
        if type(owner) is ModuleType:  # much quicker, and this is done at every call
            value = vars(owner).get(part)
        elif owner is not None:
            value = inspect.getattr_static(owner, part, None)
    return owner, getattr(value, "__func__", value)


def python_code(value: Any) -> CodeType | None:
    """The code that a call of this function or class runs, unless it is compiled."""
    inner = inspect.unwrap(
        inspect.getattr_static(value, "__init__") if isinstance(value, type) else value
    )
    return inner.__code__ if isinstance(inner, FunctionType) else None


class CallWatch:
    """Calls a function, and notes in `seen` which of the named calls the student's code made.

    A call that a library makes counts only if the student's code handed it the function.
    `on_result` is given the result of each such call, before the student's code gets it, and the
    function's variables.
    """

    def __init__(
        self,
        names: Sequence[str],
        namespace: dict[str, Any],
        on_result: Callable[[Any, dict[str, Any]], None] | None = None,
    ) -> None:
        self.names = names
        self.namespace = namespace
        self.on_result = on_result
        self.seen: dict[str, Sighting] = {}

    def note(self, name: str, frame: FrameType | None, called: str = "") -> None:
        """Record a call, at the student's line nearest to this frame."""
        if _is_paused.get():
            return
        while frame and not is_students(frame, self.namespace):
            frame = frame.f_back
        place = place_at(frame.f_code.co_filename, frame.f_lineno) if frame else None
        self.seen.setdefault(name, Sighting(called, place))

    def run(self, function: Any, args: Sequence[Any], use: Callable[..., Any] | None = None) -> Any:
        """Call the function under watch or, if there is a `use`, pass it to that."""
        if not self.names:
            return use(function, *args) if use else function(*args)
        by_code: dict[int, str] = {}
        compiled = {}
        for name in self.names:
            owner, value = look_up(name)
            if value is None or isinstance(value, ModuleType):
                continue
            if code := python_code(value):
                by_code.setdefault(id(code), name)
            elif isinstance(owner, ModuleType):
                compiled[name] = (owner, value)
        launcher, namespace = sys._getframe(), self.namespace
        by_module: dict[Any, str | None] = {}
        handed: dict[CodeType, CodeType] = {}  # a function, and the one that it was handed to

        def on_call(frame: FrameType, event: str, argument: Any) -> Any:
            if frame.f_globals is namespace:
                return None
            if (above := frame.f_back) and (above is launcher or is_students(above, namespace)):
                with suppress(Exception):  # an argument can be any object
                    _note_handed(frame, handed)
            module = frame.f_globals.get("__name__")
            if module not in by_module:
                within = (name for name in self.names if is_within(module, name))
                by_module[module] = next(within, None)
            exact = by_code.get(id(frame.f_code))
            name = exact or by_module[module]
            if name and (self.on_result or name not in self.seen):
                caller = _real_caller(frame)
                is_used = use and caller and caller.f_globals is use.__globals__
                is_answer = caller is launcher or (is_used and _belongs_to(function, frame))
                receiver = handed.get(frame.f_code)
                is_handed = receiver and not _is_a_default(frame.f_code, receiver)
                if is_answer or is_handed or (caller and is_students(caller, namespace)):
                    self.note(name, caller, "" if exact else _public_name(frame))
                    return self._on_event if self.on_result else None
            return None

        with ExitStack() as undo:
            for name, (owner, value) in compiled.items():
                function = _Swap(self, name, value, undo).everywhere(owner, function)
            for module in (threading, sys):
                undo.callback(module.settrace, module.gettrace())
                module.settrace(on_call)
            return use(function, *args) if use else function(*args)

    def _on_event(self, frame: FrameType, event: str, result: Any) -> Any:
        if event == "return" and self.on_result and not _is_raising(frame):
            self.on_result(result, frame.f_locals)
        return self._on_event


@contextmanager
def unwatched() -> Iterator[None]:
    """Pause the watch, while the grader itself calls code of the student's."""
    token = _is_paused.set(True)
    try:
        yield
    finally:
        _is_paused.reset(token)


def _note_handed(frame: FrameType, handed: dict[CodeType, CodeType]) -> None:
    """Note the functions among the arguments of a call that is starting."""
    for name, value in frame.f_locals.items():
        kind = type(value)
        if not (callable(value) or kind in (tuple, list, dict)) or name in frame.f_code.co_freevars:
            continue
        items = value.values() if kind is dict else value if kind in (tuple, list) else [value]
        for item in filter(callable, itertools.islice(items, _MOST_ARGUMENTS)):
            function = item.func if isinstance(item, functools.partial) else item
            function = getattr(function, "__func__", function)
            if isinstance(function, _Watched):
                function.is_theirs = True
            elif not isinstance(function, type) and (code := python_code(function)):
                handed[code] = frame.f_code


@functools.cache
def _is_a_default(code: CodeType, receiver: CodeType) -> bool:
    """Whether the receiver has this function as a default, so that nobody need have passed it."""
    for function in gc.get_referrers(receiver):  # a frame does not say which function it runs
        if isinstance(function, FunctionType):
            defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
            if code in map(python_code, defaults):
                return True
    return False


def _is_raising(frame: FrameType) -> bool:
    """Whether a frame that is ending does so with an error, which tracing calls a return too."""
    instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
    return not instruction.startswith(("RETURN", "YIELD", "RESUME"))


def _belongs_to(answer: Any, frame: FrameType) -> bool:
    """Whether the frame runs the answer itself, or one of its methods."""
    if isinstance(answer, type):
        return isinstance(frame.f_locals.get("self"), answer)
    return getattr(inspect.unwrap(answer), "__code__", None) is frame.f_code


class _Swap:
    """Watches a compiled function, such as a ufunc, which has no frame to trace.

    It is replaced in its module, and wherever the student's code has put it.
    """

    def __init__(self, watch: CallWatch, name: str, real: Any, undo: ExitStack) -> None:
        self._watch, self._name, self._real, self._undo = watch, name, real, undo
        self._visited: set[int] = set()

    def everywhere(self, owner: ModuleType, function: Callable[..., Any]) -> Any:
        """Replace the compiled function, and return what to call in place of `function`."""
        for key in [key for key, held in vars(owner).items() if held is self._real]:
            self._set(owner, key, _Watched(self._watch, self._name, self._real, is_theirs=False))
        self._within(self._watch.namespace)
        return self._within(function)

    def _within(self, value: Any, depth: int = 0) -> Any:
        """`value` with the function replaced: itself, unless it cannot be changed in place."""
        if value is self._real:
            return _Watched(self._watch, self._name, value, is_theirs=True)
        kind = type(value)
        if depth > 8 or kind is _Watched or id(value) in self._visited:
            return value
        if kind in (tuple, list, dict) and len(value) > _MOST_ITEMS:
            return value
        within = functools.partial(self._within, depth=depth + 1)
        if kind is tuple:
            items = tuple(map(within, value))
            return value if all(a is b for a, b in zip(items, value, strict=True)) else items
        if kind is functools.partial and value.func is self._real:
            return kind(within(value.func), *value.args, **value.keywords)
        if kind is staticmethod:
            return within(value.__func__)
        self._visited.add(id(value))
        if kind in (list, dict):
            for key, held in list(value.items() if kind is dict else enumerate(value)):
                if (new := within(held)) is not held:
                    self._undo.callback(value.__setitem__, key, held)
                    value[key] = new
        for holder, attribute in _attributes_to_search(value):
            with suppress(AttributeError, TypeError, ValueError):  # unset, or read-only
                held = getattr(holder, attribute)
                if (new := within(held)) is not held:
                    self._set(holder, attribute, new)
        return value

    def _set(self, holder: Any, attribute: str, new: Any) -> None:
        old = getattr(holder, "__dict__", {}).get(attribute, getattr(holder, attribute))
        setattr(holder, attribute, new)
        self._undo.callback(setattr, holder, attribute, old)


def _attributes_to_search(value: Any) -> list[tuple[Any, str]]:
    """Where the student's own function, class, object or module may keep another function."""
    if isinstance(value, np.vectorize):
        return [(value, "pyfunc")]
    home = value if isinstance(value, ModuleType) else inspect.getmodule(_class_of(value))
    is_own = home and (
        home.__name__ == "__main__" or is_own_module(vars(home).get("__file__") or "")
    )
    if not is_own:
        return []
    if isinstance(value, FunctionType):
        cells = [(cell, "cell_contents") for cell in value.__closure__ or ()]
        return [
            *cells,
            *((value, key) for key in ("__defaults__", "__kwdefaults__", "__globals__")),
        ]
    return [(value, key) for key in getattr(value, "__dict__", ()) if key != "__builtins__"]


def _class_of(value: Any) -> Any:
    return value if isinstance(value, type | FunctionType) else type(value)


class _Watched:
    def __init__(self, watch: CallWatch, name: str, real: Any, is_theirs: bool) -> None:
        self._watch, self._name, self._real, self.is_theirs = watch, name, real, is_theirs

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1)
        if not (self.is_theirs or is_students(caller, self._watch.namespace)):
            return self._real(*args, **kwargs)
        self._watch.note(self._name, caller)
        result = self._real(*args, **kwargs)
        if self._watch.on_result:
            self._watch.on_result(result, {})
        return result

    def __getattr__(self, attribute: str) -> Any:
        return getattr(self._real, attribute)


def _public_name(frame: FrameType) -> str:
    """The name by which a library's function was called, looking past its decorator."""
    held = (frame.f_locals.get(name) for name in frame.f_code.co_freevars)
    names = [each.__qualname__ for each in held if isinstance(each, FunctionType)]
    return (names or [frame.f_code.co_qualname])[0].removesuffix(".__init__")


def _real_caller(frame: FrameType) -> FrameType | None:
    """The calling frame, looking past decorators: those hold the callee in their closure."""
    caller = frame.f_back
    while caller and caller.f_code.co_freevars:
        held = [caller.f_locals.get(name) for name in caller.f_code.co_freevars]
        wraps = any(isinstance(f, FunctionType) and f.__code__ is frame.f_code for f in held)
        if not wraps or caller.f_globals.get("__name__") == "__main__":
            break
        frame, caller = caller, caller.f_back
    return caller
''',
"runtime.required_calls": r'''"""Whether an answer uses the result of a required call, or only makes the call."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .values import Array, Mismatch, flatten, plain
from .watching import CallWatch

_MOST_CALLS = 100  # after these, results are left alone, so that a loop that waits for one ends
_SOLVER = "scipy.optimize.leastsq"


def result_of(name: str) -> str:
    """The name that a watch sees when the result of the call `name` is used."""
    return f"result of {name}"


def note_results_used(watch: CallWatch, result: Any, run: Callable[[CallWatch], Any]) -> None:
    """Run the answer again with other numbers in each required call's result, and compare.

    Any doubt counts as use.
    """
    for name, sighting in list(watch.seen.items()):
        if result_of(name) not in watch.names or result_of(name) in watch.seen:
            continue
        spoiler = _Spoiler(name)
        again = CallWatch([name], watch.namespace, spoiler.spoil)
        try:
            is_same = _as_bytes(result) == _as_bytes(run(again))
        except (Exception, SystemExit):
            is_same = False
        finally:
            spoiler.restore()
        if not is_same or spoiler.missed_one or name not in again.seen:
            watch.seen[result_of(name)] = sighting


def _as_bytes(result: Any) -> bytes:
    numbers = flatten(plain(result))
    if not numbers.size:
        raise Mismatch
    return numbers.tobytes()


class _Spoiler:
    """Overwrites the arrays in results."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.missed_one = False
        self._calls = 0
        self._originals: list[tuple[Array, Array]] = []
        self._rng = np.random.default_rng(0)

    def spoil(self, result: Any, variables: dict[str, Any]) -> None:
        if self._name == _SOLVER and _had_nothing_to_fit(result, variables):
            return  # left alone, so that using this result does not count
        self._calls += 1
        parts = list(_parts(result))
        if not parts or not all(map(_can_overwrite, parts)) or self._calls > _MOST_CALLS:
            self.missed_one = True
            return
        for array in parts:
            self._originals.append((array, array.copy()))
            array[...] = self._rng.uniform(1, 100, array.shape)

    def restore(self) -> None:
        """Put the numbers back, since the notebook may have kept an array."""
        for array, original in reversed(self._originals):
            array[...] = original


def _had_nothing_to_fit(result: Any, variables: dict[str, Any]) -> bool:
    """Whether `leastsq` was told each unknown's value, by a function such as `p - best`.

    In a real fit, some residual is left over, or depends on several unknowns.
    """

    def residuals(unknowns: Array) -> Array:
        return np.array(variables["func"](unknowns.copy(), *variables["args"]), float).ravel()

    try:
        found = result[0]
        left = residuals(found)
        if not np.allclose(left, 0):
            return False
        changes = np.array([residuals(found + step) - left for step in np.eye(found.size)])
    except Exception:
        return False
    if found.size == 1:  # one equation may be a real one, unless it is the unknown less a number
        return bool(np.allclose(np.abs(changes), 1, atol=1e-3))
    return bool((np.count_nonzero(changes, axis=0) <= 1).all())


def _parts(result: Any) -> Iterator[Any]:
    """The parts of a result, less its status codes and messages."""
    if isinstance(result, tuple | dict):
        for part in result.values() if isinstance(result, dict) else result:
            yield from _parts(part)
    elif not isinstance(result, int | str | None):
        yield result


def _can_overwrite(part: Any) -> bool:
    return isinstance(part, np.ndarray) and part.dtype.kind in "iuf" and part.flags.writeable
''',
"runtime.calling": r'''"""Making one call of an answer, and recording what came of it."""

import ast
import copy
import dis
import inspect
import io
import itertools
import sys
import tempfile
import textwrap
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, ValuesView
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from .failures import Failure, failure_from
from .required_calls import note_results_used
from .values import Mismatch, kind_of
from .watching import CallWatch
from .wording import tr, translatable

Reader = Callable[..., Any]
_LAZY = (Iterator, ValuesView, range)
_RETURNED_NONE = translatable("It returned None.")


@dataclass(frozen=True)
class File:
    """As an argument: this text is written to a file, and the file's path is passed."""

    name: str
    text: str


@dataclass(frozen=True)
class EarlierAnswer:
    """As an argument: the function that has this name in the student's notebook is passed."""

    name: str
    reference: Any = None  # passed instead in the judge's own calls; it is never sent or released

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return EarlierAnswer, (self.name,)


@dataclass(frozen=True)
class Use:
    """A function of the course's through which an answer is tested, such as one that uses a class.

    It takes the answer and a call's arguments, and travels as its source.
    """

    name: str
    code: str
    shown: str  # what it does with the answer, as the student reads it
    as_code: tuple[str, ...] = ()  # the parameters whose argument is the text of a function

    @property
    def function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = functions_in(self.code)[self.name]
        return function


class UsedArguments(tuple[Any, ...]):
    """The arguments of a call that goes through a Use."""

    use: Use


def with_use(use: Use, args: Iterable[Any]) -> UsedArguments:
    used = UsedArguments(args)
    used.use = use
    return used


def use_of(args: Sequence[Any]) -> Use | None:
    return args.use if isinstance(args, UsedArguments) else None


@cache
def functions_in(code: str) -> dict[str, Any]:
    """What the course's released code defines. It may import this package's modules."""
    names: dict[str, Any] = {"__name__": f"{__package__}.course", "__package__": __package__}
    exec(compile(code, "<selfcheck>", "exec"), names)
    return names


@dataclass(frozen=True)
class CallResult:
    """What came of one call."""

    reading: Any = None  # what is compared
    result: Any = None
    failure: Failure | None = None
    unreadable: str = ""  # why no reading could be taken from the result
    faults: tuple[str, ...] = ()  # of a known mistake: what each of the properties finds

    @property
    def was_read(self) -> bool:
        """Whether the call ended, with a result that can be compared."""
        return not (self.failure or self.unreadable)

    @property
    def returned_none(self) -> bool:
        return self.unreadable == tr(_RETURNED_NONE)


def is_stub(answer: Any) -> bool:
    """Whether this is a placeholder, or a function that only raises NotImplementedError.

    A class is a stub when all its public methods are.
    """
    if isinstance(answer, type):
        public = [each for name, each in methods_of(answer).items() if not name.startswith("_")]
        return bool(public) and all(map(is_stub, public))
    code = getattr(answer, "__code__", None)
    if code is None:
        return answer is None or answer is Ellipsis
    if code.co_names != ("NotImplementedError",) or code.co_nlocals > code.co_argcount:
        return False
    steps = (step.opname for step in dis.get_instructions(code))
    if next(step for step in steps if step not in ("RESUME", "NOP")) != "LOAD_GLOBAL":
        return False
    source = source_of(answer)  # the compiler drops whatever is below the `raise`
    return not (source and below_stub_line(source))


def methods_of(kind: type) -> dict[str, FunctionType]:
    """A class's methods by name, with those that it inherits."""
    members = (pair for base in reversed(kind.__mro__) for pair in vars(base).items())
    return {name: member for name, member in members if isinstance(member, FunctionType)}


def namespace_of(answer: Any) -> dict[str, Any]:
    """The globals of a function, or of a class's own methods."""
    functions = vars(answer).values() if isinstance(answer, type) else [answer]
    return next((each.__globals__ for each in functions if hasattr(each, "__globals__")), {})


def global_names(code: CodeType) -> set[str]:
    """The global names that a function's code reads, itself or in the code nested in it."""
    steps = dis.get_instructions(code)
    names = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    names.discard("__name__")  # which every class body reads
    return names.union(*map(global_names, filter(inspect.iscode, code.co_consts)))


def source_of(function: Any) -> ast.FunctionDef | None:
    """The function's `def`, with the line numbers that it has in its cell."""
    try:
        lines, first = inspect.getsourcelines(function)
        node = ast.parse("\n" * (first - 1) + textwrap.dedent("".join(lines))).body[0]
    except (OSError, TypeError, SyntaxError, IndexError):
        return None
    return node if isinstance(node, ast.FunctionDef) else None


def below_stub_line(function: ast.FunctionDef) -> int:
    """The line of a `raise NotImplementedError` that has code below it; otherwise 0."""
    for statement in function.body[:-1]:
        if isinstance(statement, ast.Raise) and "NotImplementedError" in ast.unparse(statement):
            return statement.lineno
    return 0


def settled(result: Any) -> Any:
    """The result, with a lazy sequence such as a generator turned into a list."""
    if isinstance(result, _LAZY):
        return list(itertools.islice(result, 100_000))
    return result


def interpret(result: Any, args: Sequence[Any], read: Reader | None) -> CallResult:
    """Take from a result what is to be compared."""
    if result is None:
        return CallResult(unreadable=tr(_RETURNED_NONE))
    if read is None:
        return CallResult(result, result)
    try:
        return CallResult(read(result, *copy.deepcopy(args)), result)
    except Mismatch as mismatch:
        return CallResult(result=result, unreadable=str(mismatch))
    except Exception:  # the same reader works on the reference's result
        return CallResult(result=result, unreadable=not_asked_for(result))


def not_asked_for(result: Any) -> str:
    return tr(
        "It returned {result}, which is not what the exercise asks for.", result=kind_of(result)
    )


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def quietly() -> Iterator[list[Any]]:
    """Hide prints, warnings and figures, and undo changes to how errors are handled.

    Yields the figures that `plt.show()` is called on. It closes them, as it does in Jupyter.
    """
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    show, open_before = (pyplot.show, set(pyplot.get_fignums())) if pyplot else (None, set())
    shown: list[Any] = []

    def close_figures() -> None:
        if plt := sys.modules.get("matplotlib.pyplot"):
            for number in sorted(set(plt.get_fignums()) - open_before):
                shown.append(plt.figure(number))
                plt.close(number)

    def new_figure() -> None:
        if open_before:
            pyplot.figure()  # or the answer would draw on the notebook's current figure

    def pretend_to_show(*args: Any, **kwargs: Any) -> None:
        close_figures()
        new_figure()

    sink: Any = _Discard()
    with (
        warnings.catch_warnings(record=True),
        np.errstate(),
        redirect_stdout(sink),
        redirect_stderr(sink),
    ):
        if pyplot:
            pyplot.show = pretend_to_show
            new_figure()
        try:
            yield shown
        finally:
            if pyplot:
                pyplot.show = show
            close_figures()


def _as_meant(result: Any, shown: list[Any]) -> Any:
    """The figure that was shown, in place of the empty one that pyplot makes afterwards."""
    drawn = [figure for figure in shown if _has_data(figure)]
    if not drawn:
        return result
    pyplot = sys.modules["matplotlib.pyplot"]
    is_figure = isinstance(result, pyplot.Axes | pyplot.Figure)
    figure = pyplot.gcf() if result is pyplot else result.figure if is_figure else None
    return drawn[-1] if figure is not None and not _has_data(figure) else result


def _has_data(figure: Any) -> bool:
    return any(axes.has_data() for axes in figure.axes)


@contextmanager
def fresh_arguments(args: Sequence[Any], namespace: dict[str, Any]) -> Iterator[list[Any]]:
    """Copies of the arguments, with each File written out and each EarlierAnswer looked up."""
    fresh = []
    with ExitStack() as stack:
        for arg in args:
            if isinstance(arg, EarlierAnswer):
                fresh.append(arg.reference or namespace.get(arg.name))
            elif isinstance(arg, File):
                path = Path(stack.enter_context(tempfile.TemporaryDirectory()), arg.name)
                path.write_bytes(arg.text.encode())
                fresh.append(str(path))
            else:
                fresh.append(copy.deepcopy(arg))
        yield fresh


def make_call(
    function: Callable[..., Any],
    args: Sequence[Any],
    read: Reader | None,
    watch: CallWatch | None = None,
    trusted: Collection[str] = (),
) -> CallResult:
    """Call a function in this process. `trusted` are the student's functions that are right."""
    watch = watch or CallWatch((), namespace_of(function))
    use = use_of(args)

    def run_again(other: CallWatch) -> Any:
        with fresh_arguments(args, watch.namespace) as fresh:
            return settled(other.run(function, fresh, use.function if use else None))

    with quietly() as shown, fresh_arguments(args, watch.namespace) as fresh:
        try:
            result = settled(watch.run(function, fresh, use.function if use else None))
        except Mismatch as mismatch:  # from the use
            return CallResult(unreadable=str(mismatch))
        except (Exception, SystemExit) as error:
            return CallResult(failure=failure_from(error, watch.namespace, trusted))
        note_results_used(watch, result, run_again)
        return interpret(_as_meant(result, shown), args, read)
''',
"runtime.plain_data": r'''"""Values as JSON, for self-checks and for messages. Decoding trusts nothing, and runs nothing."""

import base64
import datetime
import math
import re
import sys
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from .calling import EarlierAnswer, File, UsedArguments, with_use
from .containers import PlainTable, in_order
from .values import seed_of
from .wording import tr

MAX_DEPTH = 30
MAX_ITEMS = 1_000_000
MAX_NUMBER_DIGITS = 100_000

_NUMPY = (np.ndarray, np.generic)
_ARRAY_TYPE = re.compile(r"[<>|][biufcSU]\d{1,5}|[<>][mM]8(\[\w{1,2}\])?")
_PANDAS_TYPE = re.compile(r"str|string|boolean|U?Int\d\d?|Float\d\d|datetime64\[[\w, /]+\]")
_SEQUENCES: dict[str, Any] = {k.__name__: k for k in (list, tuple, set, frozenset, deque)}
_MAPPINGS: dict[str, Any] = {k.__name__: k for k in (Counter, OrderedDict, dict)}
_BIT_GENERATORS = {
    kind.__name__: kind
    for kind in (
        np.random.PCG64,
        np.random.PCG64DXSM,
        np.random.MT19937,
        np.random.Philox,
        np.random.SFC64,
    )
}
_TIMES: dict[str, Any] = {k.__name__: k for k in (datetime.datetime, datetime.date, datetime.time)}


class TooLarge(ValueError):
    """A value is too large, or too deeply nested, to be checked."""


class FieldTuple(tuple[Any, ...]):
    """A named tuple's copy. collections.namedtuple would evaluate the worker's field names."""

    _fields: tuple[str, ...] = ()

    def __getattr__(self, name: str) -> Any:
        if name not in self._fields:
            raise AttributeError(name)
        return self[self._fields.index(name)]


def encode(value: Any, refer: Callable[[Any], Any], depth: int = 0) -> Any:
    """JSON for a value. `refer` describes what is not plain data. Subclasses lose their class."""
    kind = type(value)
    if value is None or kind in (bool, float, str) or (kind is int and value.bit_length() < 64):
        return value
    if depth > MAX_DEPTH:
        raise TooLarge(tr("the value is nested too deeply to be checked"))
    if issubclass(kind, _NUMPY) and (flat := _flat_array(value, kind)):
        return flat
    tagged = _take_apart(value, kind) or _take_apart_pandas(value, kind) or ["ref", refer(value)]
    if len(tagged) > MAX_ITEMS:
        raise TooLarge(tr("the value is too large to be checked"))
    return [part if type(part) is str else encode(part, refer, depth + 1) for part in tagged]


def _flat_array(value: Any, kind: type) -> list[Any] | None:
    """An array's JSON, or None if it holds objects."""
    array = np.asarray(value)
    if not _ARRAY_TYPE.fullmatch(dtype := array.dtype.str):
        return None
    if array.size > 16 * MAX_ITEMS:
        raise TooLarge(
            tr("an array of shape {shape} is too large to be checked", shape=array.shape)
        )
    form = "matrix" if kind is np.matrix else "array" if issubclass(kind, np.ndarray) else "item"
    return [form, dtype, base64.b64encode(array.tobytes()).decode(), *array.shape]


def _take_apart(value: Any, kind: type) -> list[Any] | None:
    if kind is tuple or kind is list:
        return [kind.__name__, *value]
    if issubclass(kind, _NUMPY):
        return ["objects", np.shape(value), np.asarray(value).ravel().tolist()]
    if kind is UsedArguments:
        return ["used", value.use, *value]
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return ["named", tuple(value._fields), *value]
    if kind is PlainTable:  # only the course makes these, so a worker's is not believed
        return None
    if kind is set or kind is frozenset:
        return [kind.__name__, *in_order(value)]
    for name, base in _SEQUENCES.items():
        if issubclass(kind, base):
            return [name, *base.__iter__(value)]
    for name, base in _MAPPINGS.items():
        if issubclass(kind, base):
            return [name, *(part for pair in base.items(value) for part in pair)]
    for name, base in _TIMES.items():
        if issubclass(kind, base) and value == value:
            return [name, value.isoformat()]
    for base, tag, parts in _SIMPLE:
        if issubclass(kind, base):
            return [tag, *parts(value)]
    return None


_SIMPLE: list[tuple[Any, str, Callable[[Any], Any]]] = [
    (int, "int", lambda v: [hex(v)]),
    (float, "same", lambda v: [float.__float__(v)]),
    (str, "same", lambda v: [str.__str__(v)]),
    (complex, "complex", lambda v: [v.real, v.imag]),
    (bytes | bytearray, "bytes", lambda v: [base64.b64encode(v).decode()]),
    (Fraction, "fraction", lambda v: [v.numerator, v.denominator]),
    (Decimal, "decimal", lambda v: [str(v)]),
    (slice, "slice", lambda v: [v.start, v.stop, v.step]),
    (datetime.timedelta, "timedelta", lambda v: [v.days, v.seconds, v.microseconds]),
    (PurePath, "path", lambda v: [str(v)]),
    (np.poly1d, "poly1d", lambda v: [v.coeffs]),
    (np.dtype, "dtype", lambda v: [v.str]),
    (EarlierAnswer, "earlier", lambda v: [v.name]),
    (File, "file", lambda v: [v.name, v.text]),
    (np.random.Generator, "generator", lambda v: [seed_of(v) or 0, v.bit_generator.state]),
]


def _take_apart_pandas(value: Any, kind: type) -> list[Any] | None:
    pandas = sys.modules.get("pandas")
    if pandas is None:
        return None
    if value is pandas.NA or value is pandas.NaT:
        return ["same", None]
    if issubclass(kind, pandas.DataFrame):
        columns = [_column(column) for _, column in value.items()]
        return ["frame", value.index, value.columns, *columns]
    if issubclass(kind, pandas.Series):
        return ["series", _column(value), value.index, value.name]
    if issubclass(kind, pandas.MultiIndex):
        return ["levels", list(value), list(value.names)]
    if issubclass(kind, pandas.Index):
        return ["index", _column(value), value.name]
    if issubclass(kind, pandas.api.extensions.ExtensionArray):
        return ["same", np.asarray(value)]
    return None


def generators_in(args: Sequence[Any], kwargs: dict[str, Any]) -> list[np.random.Generator]:
    """The random generators among a call's arguments."""
    return [each for each in (*args, *kwargs.values()) if isinstance(each, np.random.Generator)]


def _column(values: Any) -> tuple[Any, ...]:
    if str(values.dtype) == "category":
        return values.to_numpy(), "category", values.dtype.categories, bool(values.dtype.ordered)
    return values.to_numpy(), str(values.dtype)


def decode(node: Any, resolve: Callable[[Any], Any]) -> Any:
    """The value that `encode` described. Malformed input raises some Exception."""
    left = MAX_ITEMS

    def build(node: Any, depth: int) -> Any:
        nonlocal left
        if type(node) is dict:
            raise ValueError("untagged object")
        if type(node) is not list:
            return node
        left -= len(node)
        if depth > MAX_DEPTH + 1 or left < 0:
            raise TooLarge(tr("the value is too large to be checked"))
        tag = node[0]
        parts = [build(p, depth + 1) if type(p) in (list, dict) else p for p in node[1:]]
        if tag in _BUILDERS:
            return _BUILDERS[tag](*parts)
        if tag == "ref":
            return resolve(*parts)
        if tag in ("set", "frozenset"):
            _refuse_collisions(parts)
        if tag in _SEQUENCES:
            return _SEQUENCES[tag](parts)
        if tag in _MAPPINGS:
            _refuse_collisions(parts[::2])
            return _MAPPINGS[tag](dict(zip(parts[::2], parts[1::2], strict=True)))
        return _TIMES[tag].fromisoformat(*parts)

    return build(node, 0)


def _refuse_collisions(keys: list[Any]) -> None:
    """Keys chosen to share a hash would take quadratic time to insert."""
    if len(keys) > 100 and max(Counter(str(hash(key)) for key in keys).values()) > 100:
        raise TooLarge(tr("the value has too many colliding keys"))


def _shape(sizes: Any) -> tuple[int, ...]:
    # An empty array costs no bytes, whatever its other dimensions claim.
    if any(type(size) is not int or size < 0 for size in sizes) or len(sizes) > 32:
        raise ValueError("not a shape")
    if math.prod(size or 1 for size in sizes) > (
        MAX_ITEMS // 100 if 0 in sizes else 16 * MAX_ITEMS
    ):
        raise TooLarge(tr("the array is too large to be checked"))
    return tuple(sizes)


def _dtype(name: str) -> np.dtype[Any]:
    return np.dtype(name if _ARRAY_TYPE.fullmatch(name) else object)


def _array(dtype: str, data: str, *shape: int) -> Any:
    flat = np.frombuffer(base64.b64decode(data), _dtype(dtype))
    return (flat if shape == flat.shape else flat.reshape(_shape(shape))).copy()


def _objects(shape: tuple[int, ...], items: list[Any]) -> Any:
    return np.fromiter(_exactly(list, items), dtype=object).reshape(_shape(shape))


def _named(fields: tuple[str, ...], *items: Any) -> FieldTuple:
    named = FieldTuple(items)
    named._fields = _exactly(tuple, fields)
    return named


def _generator(seed: int, state: dict[str, Any]) -> np.random.Generator:
    kind = _BIT_GENERATORS[_exactly(dict, state)["bit_generator"]]
    bits: Any = kind(_exactly(int, seed) % 2**128)
    bits.state = state
    # numpy takes on trust the position in a generator's buffer.
    if not (0 <= state["state"].get("pos", 0) <= 624 and 0 <= state.get("buffer_pos", 0) <= 4):
        raise ValueError("not a generator's state")
    return np.random.Generator(bits)


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def _digits(text: str) -> str:
    if len(_exactly(str, text)) > MAX_NUMBER_DIGITS:
        raise TooLarge(tr("the number is too large to be checked"))
    return text


def _pandas(tag: str) -> Callable[..., Any]:
    def build(*parts: Any) -> Any:
        import pandas as pd

        def column(parts: tuple[Any, ...]) -> Any:
            values, dtype = _exactly(np.ndarray, parts[0]), parts[1]
            if dtype == "category":
                return pd.Series(values, dtype=pd.CategoricalDtype(*parts[2:]))
            return pd.Series(values, dtype=dtype if _PANDAS_TYPE.fullmatch(dtype) else values.dtype)

        if tag == "index":
            return pd.Index(column(parts[0]), name=parts[1])
        if tag == "levels":
            return pd.MultiIndex.from_tuples(_exactly(list, parts[0]), names=parts[1])
        if tag == "series":
            return pd.Series(column(parts[0]), name=parts[2]).set_axis(parts[1])
        index, names, *columns = parts
        frame = pd.DataFrame(dict(enumerate(map(column, columns))), index=range(len(index)))
        return frame.set_axis(index).set_axis(names, axis="columns")

    return build


_BUILDERS: dict[str, Callable[..., Any]] = {
    "same": lambda value: value,
    "int": lambda text: int(_digits(text), 16),
    "complex": complex,
    "bytes": base64.b64decode,
    "fraction": lambda top, bottom: Fraction(_exactly(int, top), _exactly(int, bottom)),
    "decimal": lambda text: Decimal(_digits(text)),
    "slice": slice,
    "timedelta": datetime.timedelta,
    "path": Path,
    "poly1d": lambda coefficients: np.poly1d(_exactly(np.ndarray, coefficients)),
    "dtype": _dtype,
    "earlier": lambda name: EarlierAnswer(name),
    "file": File,
    "generator": _generator,
    "used": lambda use, *args: with_use(use, args),
    "array": _array,
    "matrix": lambda *parts: _array(*parts).view(np.matrix),
    "item": lambda dtype, data: _array(dtype, data)[()],
    "objects": _objects,
    "named": _named,
    **{tag: _pandas(tag) for tag in ("frame", "series", "index", "levels")},
}
''',
"runtime.sheet": r'''"""An exercise with its results worked out: all that is needed to judge and explain an answer."""

import copy
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from .calling import CallResult, EarlierAnswer, File, Reader, not_asked_for, use_of
from .plain_data import decode, encode
from .required_calls import result_of
from .values import Array, Mismatch, Tolerance, conform, difference, kind_of, show, written_like
from .wording import tr

Property = Callable[..., object]  # takes a result and the call's arguments, and may raise Mismatch
_LONGEST_FILE_SHOWN = 200  # characters


@dataclass(frozen=True)
class Score:
    """Points by `score(result, true values)`, where lower is better."""

    score: Callable[[Array, Array], Any]
    _: KW_ONLY
    name: str
    bands: Mapping[float, float]  # {at most: weight}

    def score_of(self, reading: Any, true: Array) -> float:
        got = conform(reading, true)
        if not np.isfinite(got).all():
            raise Mismatch(tr("The result holds nan or inf. Look for empty cells, 0/0 or log(0)."))
        with np.errstate(all="ignore"):
            return float(self.score(got, true))

    def problem(self, reading: Any, true: Array) -> str:
        """Why the result reaches none of the bands, or "" if it reaches one."""
        try:
            score, limit = self.score_of(reading, true), max(self.bands)
        except Mismatch as mismatch:
            return str(mismatch)
        if score <= limit:
            return ""
        digits = next((n for n in range(4, 17) if float(f"{score:.{n}g}") > limit), 4)
        shown = f"{score:.{digits}g}"
        return tr(
            "Your {name} is {score}, which is above {limit:g}.",
            name=self.name,
            score=shown,
            limit=limit,
        )


@dataclass(frozen=True)
class Case:
    """One call, with what its result is held to."""

    args: tuple[Any, ...]
    expected: Any  # the reading of the right result; None where only properties are judged
    tolerance: Tolerance
    properties: Sequence[Property] = ()
    score: Score | None = None  # with one, `expected` holds the true values

    def problem(self, result: CallResult, part: Any = None) -> str:
        """What is wrong with the attempt, or "" if nothing is."""
        if result.failure:
            return result.failure.describe()
        if result.unreadable:
            return result.unreadable
        if callable(part):
            return self._fault(part, result.reading)
        for each in self.properties if part is None else ():
            if fault := self._fault(each, result.reading):
                return fault
        if self.score:
            return self.score.problem(result.reading, self.expected)
        if self.expected is None:
            return ""
        return difference(result.reading, self.expected, self.tolerance, part)

    def faults(self, result: CallResult) -> tuple[str, ...]:
        """What each property finds, without the numbers that differ between equal faults."""
        if not result.was_read:
            return ()
        found = (self._fault(each, result.reading) for each in self.properties)
        return tuple(re.sub(r"-?\d[\d.e+-]*(, -?\d[\d.e+-]*)*", "#", fault) for fault in found)

    def _fault(self, holds: Property, reading: Any) -> str:
        try:
            # A copy that is plain data, so that it is the same in the judge and in a notebook.
            result = decode(encode(reading, _refuse), _refuse)
            returned = holds(result, *copy.deepcopy(self.args))
        except Mismatch as mismatch:
            return str(mismatch) or not_asked_for(reading)
        except Exception:  # the same property works on the reference's result
            return not_asked_for(reading)
        if returned is not None:
            raise TypeError(f"{holds.__name__} must return nothing, and raise Mismatch on a fault")
        return ""

    def show_results(self, result: CallResult, part: Any = None) -> tuple[str, str]:
        """The right result and the attempt's. Either is "" where there is none to show."""
        expected, returned = self.expected, result.reading
        if result.unreadable and not result.returned_none:
            # What is expected is a reading, which a result that has none must not be set beside.
            return "", "" if result.result is None else show(result.result)
        if type(expected) is dict and isinstance(returned, dict) and part in expected:
            expected, returned = expected[part], returned.get(part)
        expected = written_like(returned, expected)
        return (
            "" if self.expected is None or self.score or callable(part) else show(expected),
            "" if result.failure else show(returned),
        )


def _refuse(value: Any) -> None:
    raise Mismatch(
        tr("The result holds {value}. Use lists, arrays or tables.", value=kind_of(value))
    )


@dataclass(frozen=True)
class KnownMistake:
    """A wrong solution, known by its results."""

    name: str
    hint: str
    results: Sequence[CallResult]  # one for each case
    tolerances: Sequence[Tolerance]


@dataclass(frozen=True)
class Sheet:
    """An exercise's cases and known mistakes, hidden or released."""

    name: str
    parameters: Sequence[str]
    read: Reader | None
    cases: Sequence[Case]
    mistakes: Sequence[KnownMistake]
    builds_on: Sequence[str]
    rules_out: Sequence[str]
    requires: Sequence[str]

    @property
    def watched(self) -> list[str]:
        return [*self.rules_out, *self.requires, *map(result_of, self.requires)]

    def show_call(self, case: Case) -> str:
        use = use_of(case.args)
        as_code = use.as_code if use else ()
        arguments = ", ".join(
            f"{name}={arg if name in as_code else _show_argument(arg)}"
            for name, arg in zip(self.parameters, case.args, strict=False)
            if not use or name in re.findall(r"\w+", use.shown)
        )
        # Its name says nothing of a file that the student has never seen.
        files = [
            f"{arg.name}: {arg.text!r}"
            for arg in case.args
            if isinstance(arg, File) and len(arg.text) <= _LONGEST_FILE_SHOWN
        ]
        call = use.shown if use else f"{self.name}({arguments})"
        comments = [arguments, *files] if use and arguments else files
        return f"{call}  # {', '.join(comments)}" if comments else call


def _show_argument(arg: Any) -> str:
    if isinstance(arg, EarlierAnswer):
        return arg.name
    return show(arg.name if isinstance(arg, File) else arg)
''',
"runtime.error_hints": r'''"""Advice on errors that students often meet, as from old code or a Chinese keyboard."""

import re

from .failures import Failure, Kind
from .wording import listed, sentences, tr, translatable

# Each pattern is tried on the error's name and message, with the line that raised below them.
_ERROR_HINTS = {
    r"np\.mat`|'numpy' has no attribute 'mat'"
    r"|import name 'mat' from 'numpy'|name 'mat' is not": translatable(
        "`np.mat` was removed in NumPy 2. Use arrays and `@` for matrix products, or `np.asmatrix`."
    ),
    r"np\.(NaN|NAN)`|'numpy' has no attribute '(NaN|NAN)'": translatable(
        "`np.NaN` was removed in NumPy 2. Write `np.nan`."
    ),
    r"np\.(Inf|Infinity|infty|PINF|NINF)`": translatable("NumPy 2 spells infinity `np.inf`."),
    r"'numpy' has no attribute '(int|float|object|str|complex)'|np\.float_`": translatable(
        "NumPy no longer has `np.int`, `np.float` and the like. Use Python's `int` or `float`."
    ),
    r"(has no attribute|import name) 'trapz'|np\.trapz`": translatable(
        "`np.trapz` is now called `np.trapezoid`. Check that the exercise allows it."
    ),
    r"only 0-dimensional arrays can be converted.*\n.*\bmath\.": translatable(
        "The functions of `math` take no arrays: use numpy's."
    ),
    r"only 0-dimensional arrays can be converted": translatable(
        "Something here needs a single number but was given an array. If the array holds just "
        "one, `.item()` takes it out."
    ),
    r"unexpected keyword argument 'normalize'": translatable(
        "scikit-learn removed `normalize=`. Leave it out; `StandardScaler` does the scaling now."
    ),
    r"^NotImplementedError": translatable(
        "This line is left over from a stub. Write that answer, or delete the line if you have."
    ),
    r"truth value of an? (array|Series|DataFrame)": translatable(
        "`if`, `and`, `or` and `not` need one truth value, but got a whole array. For "
        "arrays, use `&`, `|`, `~` or `np.where`. "
        "Put brackets around each comparison: `(a == 1) & (b == 1)`."
    ),
    r"could not be broadcast|mismatch in its core dimension|shapes .* not aligned"
    r"|same number of dimensions|input array dimensions .* must match"
    r"|inconsistent numbers of": translatable(
        "Two arrays on this line have shapes that do not fit. Print the `.shape` of each."
    ),
    r"Cannot cast ufunc .* from dtype\('float\d+'\) to dtype\('int": translatable(
        "An in-place operation tried to put fractions into an array of whole numbers. Make "
        "a new array, or convert with `.astype(float)` first."
    ),
    r"no attribute '_validate_params'|\.(fit|fit_transform)\(\) missing \d+ required": translatable(
        "A scikit-learn class must be called to make a model, as in `Model()`, and `fit` "
        "must then be given all its data."
    ),
    r"Expected (a )?2D array, got 1D|Expected a 2-dimensional container": translatable(
        "scikit-learn wants a row per sample and a column per feature: see `.reshape(-1, 1)`."
    ),
    r"ufunc 'bitwise_xor' not supported|unsupported operand type\(s\) for \^": translatable(
        "In Python a power is written `**`; `^` means something else."
    ),
    r"'Axes' object has no attribute '(xlabel|ylabel|title|show)'": translatable(
        "That is pyplot's spelling. An Axes has `set_xlabel`, `set_ylabel` and `set_title`."
    ),
    r"^UnboundLocalError.*'(\w+)'.*\n.*\b\1\(": translatable(
        "A variable in this function has taken the name of a function that it calls. Rename it."
    ),
    r"^UnboundLocalError": translatable(
        "This line reads a variable that the function has not yet given a value."
    ),
    r"object is not callable\n.*(\)|\b\d+) *\(": translatable(
        "Python reads a bracket straight after a value as a call. To multiply, write `*`."
    ),
    r"'(numpy\.\w+|int|float|list|tuple)' object is not callable": translatable(
        "Something on this line is used as a function, but holds numbers."
    ),
    r"Improper input: .*N=\d+ must not exceed"
    r"|not a proper array of floats|object too deep": translatable(
        "The solver needs one flat array with a number for each point, and at least as many points "
        "as coefficients."
    ),
    r"Singular matrix": translatable(
        "This matrix has no inverse. Print it, and compare it with the formula."
    ),
    r"can't multiply sequence by non-int": translatable(
        "A list or tuple does no arithmetic: wrap it in `np.array`."
    ),
    r"^(TypeError|AttributeError): .*'NoneType'": translatable(
        "A value on this line is None. Find where it was given that value."
    ),
    r"^ZeroDivisionError": translatable("A denominator on this line was zero."),
    r"^NameError": translatable("This name is not defined when the notebook runs from the top."),
    r"^ModuleNotFoundError": translatable(
        "That package is not installed here. Use those that the notebook imports."
    ),
    r"^StdinNotImplementedError": translatable(
        "The code waits for someone to type, and nobody can while work is graded."
    ),
    r"missing \d+ required positional.*\n.*\bargs *= *\[": translatable(
        "A solver's `args=` must be a tuple, not a list."
    ),
    r"positional arguments? but|missing \d+ required positional": translatable(
        "A function was called with the wrong number of arguments. Compare the call with "
        "its `def`, and that with the stub."
    ),
}

# For code that was typed with a Chinese keyboard's punctuation.
_FULL_WIDTH = {
    "（）【】［］｛｝": translatable("`{typed}` is a full-width bracket. Python needs `{plain}`."),
    "，、": translatable("`{typed}` is a full-width comma. Python needs `{plain}`."),
    "：": translatable("`{typed}` is a full-width colon. Python needs `{plain}`."),
    "“”‘’＂＇「」": translatable(
        "`{typed}` is a curly or full-width quote. Python needs `{plain}`."
    ),
    "。；！＝＋－＊／＜＞％＠．": translatable(
        "`{typed}` is a full-width character. Python needs `{plain}`."
    ),
    "\u3000": translatable("This line has a full-width space. Python needs ordinary spaces."),
}
_TYPED = "".join(_FULL_WIDTH)
TO_PLAIN = str.maketrans(_TYPED, '()[][]{},,:""\'\'"\'"".;!=+-*/<>%@. ')
# Python names the character itself, unless it took it for part of a number or of a string.
_UNNAMED = re.compile("unterminated string|invalid .* literal")


def error_hint(failure: Failure) -> str:
    """The advice for a library's or Python's own message, or ""."""
    if failure.kind is Kind.ENDLESS:
        if names := listed(f"`{name}`" for name in failure.subject.split()):
            return tr(
                "Nothing in this loop changes what its condition tests: {names}.", names=names
            )
        return tr("This loop's condition is always true, and it has no `break` or `return`.")
    text = f"{failure.name}: {failure.message}\n{failure.place.text if failure.place else ''}"
    return _full_width_hint(failure) or next(
        (tr(hint) for pattern, hint in _ERROR_HINTS.items() if re.search(pattern, text)), ""
    )


def _full_width_hint(failure: Failure) -> str:
    """The hint for a syntax error that a full-width character caused, or ""."""
    if failure.kind is not Kind.SYNTAX:
        return ""
    suspects = "".join(
        chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-F]{4})", failure.message)
    )
    if failure.place and _UNNAMED.match(failure.message):
        line = failure.place.text.partition("#")[0]
        suspects = "".join(
            re.findall("[“”‘’]" if "string" in failure.message else r"(?<=\d).", line)
        )
    for typed in suspects:
        for characters, hint in _FULL_WIDTH.items():
            if typed in characters:
                return sentences(
                    tr(hint, typed=typed, plain=typed.translate(TO_PLAIN)),
                    tr("Switch your keyboard to English, and type it again."),
                )
    return ""
''',
"runtime.diagnosis": r'''"""Explaining a wrong answer from its results."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .calling import CallResult, use_of
from .containers import words_in
from .error_hints import error_hint
from .required_calls import result_of
from .sheet import Case, KnownMistake, Sheet
from .source_locations import Place
from .values import Array, Mismatch, Tolerance, conform, difference, flatten, plain
from .watching import Sighting
from .wording import tr


@dataclass(frozen=True)
class Shortcut:
    """A call that the exercise rules out, or the lack of one that it requires."""

    sentence: str
    place: Place | None = None

    def describe(self) -> str:
        return f"{self.sentence}\n{self.place.describe() if self.place else ''}".strip()


def shortcut_taken(
    sheet: Sheet,
    seen: Mapping[str, Sighting],
    results: Sequence[CallResult],
    slips: Sequence[str] = (),
) -> Shortcut | None:
    """The rule on calls that the answer broke, if any. `slips` names mistakes that earn marks."""
    for name in filter(seen.__contains__, sheet.rules_out):
        called, place = seen[name].called, seen[name].place
        if called:
            sentence = tr(
                "Your answer calls `{called}` from `{name}`, which this exercise rules out.",
                called=called,
                name=name,
            )
        else:
            sentence = tr("Your answer calls `{name}`, which this exercise rules out.", name=name)
        return Shortcut(sentence, place)
    finished = any(result.failure is None and result.result is not None for result in results)
    for name in sheet.requires:
        if finished and name not in seen:
            return Shortcut(
                tr(
                    "Your answer never calls `{name}`, which this exercise asks you to use.",
                    name=name,
                )
            )
        if name not in seen or result_of(name) in seen:
            continue
        # A dropped result is an ordinary error, unless numbers from elsewhere would earn marks.
        if not all(map(Case.problem, sheet.cases, results)) or diagnose(sheet, results)[0] in slips:
            sentence = tr("Your answer calls `{name}`, but gets its result elsewhere.", name=name)
            return Shortcut(sentence, seen[name].place)
    return None


def diagnose(sheet: Sheet, results: Sequence[CallResult]) -> tuple[str, str]:
    """The name of the known mistake, if the evidence is strong, and a hint. Either may be ""."""
    if len(results) == len(sheet.cases) and not ignores_arguments(sheet.cases, results):
        matches = [mistake for mistake in sheet.mistakes if _matches(mistake, sheet.cases, results)]
        if len(matches) == 1:
            return matches[0].name, matches[0].hint
    return "", _observe(sheet.cases, results)


def _matches(mistake: KnownMistake, cases: Sequence[Case], results: Sequence[CallResult]) -> bool:
    known = mistake.results
    if all(result.failure or result.returned_none for result in results):
        # Many programs give the same error, but few give the same sizes in it on every call.
        messages = list(map(_message, results))
        varies = all(messages) and len(set(messages)) > 1
        return varies and all(map(str.__eq__, messages, map(_message, known)))
    return (
        all(map(same_outcome, results, known, mistake.tolerances))
        and all(
            case.faults(result) == own.faults or tolerance.atol == np.inf
            for case, result, own, tolerance in zip(
                cases, results, known, mistake.tolerances, strict=True
            )
        )
        and any(map(_is_telling, known))
    )


def _is_telling(known: CallResult) -> bool:
    """Whether few faults would give this. Many give None, nan, zeros or a division by zero."""
    if known.failure:
        return known.failure.name != ZeroDivisionError.__name__
    if known.reading is None:
        return any(known.faults) or bool(known.unreadable and not known.returned_none)
    values = known.reading
    return not isinstance(values, np.ndarray) or bool(values[np.isfinite(values)].any())


def _message(result: CallResult) -> str:
    return result.failure.message if result.failure else ""


def same_outcome(result: CallResult, known: CallResult, tolerance: Tolerance) -> bool:
    """Whether a call gave a known mistake's result, or failed in the same way."""
    if tolerance.atol == np.inf:  # rounding decides the result, and whether there is one
        return True
    if not (result.was_read and known.was_read):
        return error_pattern(result) == error_pattern(known)
    return known.reading is None or not difference(result.reading, known.reading, tolerance)


def error_pattern(result: CallResult) -> str:
    """What went wrong, without the details that differ between equivalent programs."""
    if result.failure is None:
        return result.unreadable
    if result.failure.was_stopped:
        return result.failure.kind
    if result.failure.name == ZeroDivisionError.__name__:
        return result.failure.name
    return re.sub(r"\d+", "#", f"{result.failure.name}: {result.failure.message}")


def ignores_arguments(cases: Sequence[Case], results: Sequence[CallResult]) -> bool:
    """Whether it returned the same result for calls whose right results differ."""
    if any(map(_expects_none, cases)):
        pairs = [pair for pair in zip(cases, results, strict=False) if not pair[1].failure]
        texts = {str(r.result) if _expects_none(case) else repr(r.result) for case, r in pairs}
        return len(texts) == 1 and len({_expects_none(case) for case, _ in pairs}) > 1
    returned, expected = set(), set()
    for case, result in zip(cases, results, strict=False):
        if not result.was_read:
            continue
        # Words that a `read` chose, such as "no line", can be alike for results that differ.
        words = words_in if result.reading is result.result else lambda value: ""
        try:
            returned.add((flatten(own := plain(result.reading)).tobytes(), words(own)))
        except Mismatch:
            return False
        # Properties have no one right result, and each call is taken to need its own.
        right = flatten(case.expected).round(6).tobytes(), words(case.expected)
        expected.add(id(case) if case.expected is None else right)
    return len(returned) == 1 and len(expected) > 1


def _expects_none(case: Case) -> bool:
    """Whether None is its right result. Such a call gives the `repr` of what is returned."""
    use = use_of(case.args)
    is_repr = use is not None and use.shown.startswith("repr(")
    return is_repr and isinstance(case.expected, str) and case.expected == "None"


def _observe(cases: Sequence[Case], results: Sequence[CallResult]) -> str:
    """Advice that follows from what can be seen, with no guess at the code."""
    for result in results:
        if result.failure and (hint := error_hint(result.failure)):
            return hint
    finished = [result for result in results if result.failure is None]
    if any(result.returned_none for result in finished):
        if all(result.returned_none for result in finished):
            return tr(
                "Your function returned None. Is `return` missing? Printing is not returning."
            )
        return tr("For some inputs your function returned None. Does every branch end in `return`?")
    is_nan = any(isinstance(r.result, float) and np.isnan(r.result) for r in finished)
    if len(finished) == len(cases) and ignores_arguments(cases, results) and not is_nan:
        return tr("Your function returns the same thing whatever it is given.")
    pairs = []
    for case, result in zip(cases, results, strict=False):
        if not result.was_read or case.score:
            return ""
        try:
            pairs.append((flatten(conform(result.reading, case.expected)), flatten(case.expected)))
        except Mismatch:
            return ""
    with np.errstate(all="ignore"):
        return _pattern(pairs, cases[0].tolerance) if pairs else ""


def _pattern(pairs: Sequence[tuple[Array, Array]], tolerance: Tolerance) -> str:
    got, expected = (np.concatenate(side) for side in zip(*pairs, strict=True))
    got, expected = got[np.isfinite(expected)], expected[np.isfinite(expected)]  # empty cells
    if not np.isfinite(got).all():
        return tr("For some inputs your result holds nan or inf. Find the first line with one.")
    wrong = ~tolerance.accepts(got, expected)
    # One or two numbers fit almost any pattern.
    if len(np.unique(expected[wrong].round(9))) < min(3, max(2, len(got))):
        return ""
    if all(tolerance.accepts(mine[::-1], right).all() for mine, right in pairs):
        return tr("Your numbers are right, but in reverse order.")
    if tolerance.accepts(-got, expected).all():
        return tr(
            "Your numbers are right except for their sign. Is a subtraction the wrong way round?"
        )
    sizeable = np.abs(expected) > 1e-9
    factor = float(np.median(got[sizeable] / expected[sizeable])) if sizeable.any() else 0
    if factor and np.allclose(got, factor * expected, rtol=1e-6, atol=1e-9):
        return tr(
            "Your result is always {factor:.9g} times the right one. Check constant factors.",
            factor=factor,
        )
    offset = float(np.median(got - expected))
    if np.allclose(got - expected, offset, rtol=1e-6, atol=0):
        return tr("Your result is always off by {offset:+.6g}.", offset=offset)
    if (got == got.round()).all() and (np.abs(got - expected) < 1).all():
        return tr(
            "Your results are whole numbers where fractions belong. Look for rounding, `//`, or "
            "an integer array that results are stored in."
        )
    rounded = [np.isclose(got, expected.round(places), rtol=1e-14, atol=0) for places in range(7)]
    if (np.any(rounded, axis=0) | ~wrong).all():
        return tr(
            "Your results look rounded. Return full precision, and round only when you print."
        )
    return ""
''',
"runtime.signs": r'''"""Plain signs of a fault, in a wrong answer's code or results. Each states a fact, not a guess."""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Number
from pathlib import PurePath
from typing import Any

import numpy as np

from .calling import CallResult, File, below_stub_line
from .failures import Kind
from .sheet import Sheet
from .values import Mismatch, Tolerance, difference, plain
from .wording import sentences, tr

NUMBER, NUMBERS = "number", "numbers"
_EXACT = Tolerance(1e-12, 0)


@dataclass(frozen=True)
class Sign:
    sentence: str
    line: int = 0  # in the function's source, if it is about one
    name: str = ""  # a short one, for a class report


def sort_of(value: Any) -> str:
    """Roughly what a value is. One of the same sort might be used in its place."""
    if isinstance(value, str | File | PurePath):
        return "text"
    if isinstance(value, Number | np.generic):
        return NUMBER
    is_sequence = isinstance(value, list | tuple) and not any(type(v) is str for v in value[:1])
    if is_sequence or hasattr(type(value), "__array__"):
        return NUMBERS
    return "function" if callable(value) else type(value).__name__


def _signs_in_code(
    function: ast.FunctionDef, args: Sequence[Any], sorts: Mapping[str, str]
) -> Iterator[Sign]:
    """Signs in the function's source. `args` are one call's, and `sorts` the notebook's."""
    if line := below_stub_line(function):
        sentence = tr("The stub's `raise` line is still there, so the code below it never runs.")
        yield Sign(sentence, line, "code below the stub's line")
        return
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    read = {node.id: node for node in reversed(names) if isinstance(node.ctx, ast.Load)}
    if read.keys() & {"locals", "vars", "eval"}:
        return
    parameters = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    local = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    local |= {*parameters, *(node.arg for node in nodes if isinstance(node, ast.arg))}
    updated = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign)}
    wanted = dict(zip(parameters, map(sort_of, args), strict=False))
    for name in [each for each in parameters if each not in {*read, *updated}][:1]:
        alike = (n for n in read if n not in local and sorts.get(n) == wanted.get(name, ""))
        if outside := sorted((read[n] for n in alike), key=lambda node: node.lineno):
            sentence = tr(
                "Your function never uses its parameter `{name}`, but reads the notebook's "
                "variable `{variable}`.",
                name=name,
                variable=outside[0].id,
            )
            yield Sign(sentence, outside[0].lineno, "a global in place of a parameter")
        else:
            yield Sign(tr("Your function never uses its parameter `{name}`.", name=name))
    assigned = (n.targets[0] for n in nodes if isinstance(n, ast.Assign))
    unread = [t for t in assigned if isinstance(t, ast.Name) and t.id not in {*read, "_", "fig"}]
    for target in unread[:1]:
        sentence = tr("`{variable}` is given a value that is never used.", variable=target.id)
        yield Sign(sentence, target.lineno)


def run_together(name: str, known: Collection[str]) -> list[tuple[str, str]]:
    """Each pair of known names that this one is made of, as `ax` is of `a` and `x`."""
    halves = ((name[:cut], name[cut:]) for cut in range(1, len(name)))
    return [(left, right) for left, right in halves if left in known and right in known]


def _missing_operator(results: Sequence[CallResult], known: Sequence[str]) -> Iterator[Sign]:
    """An undefined name that is two known names run together."""
    failure = results[0].failure if results else None
    if failure and failure.kind is Kind.UNDEFINED:
        for left, right in run_together(failure.subject, known)[:1]:
            sentence = tr(
                "Python reads `{name}` as one name. To multiply, write `{left} * {right}`.",
                name=failure.subject,
                left=left,
                right=right,
            )
            yield Sign(sentence, name="a product without `*`")


def _signs_in_results(
    sheet: Sheet, results: Sequence[CallResult], again: Callable[[], CallResult]
) -> Iterator[Sign]:
    """Signs in what the calls returned. `again` repeats the first call."""
    if not results or not all(tried.was_read for tried in results):
        return
    for position, name in enumerate(sheet.parameters):
        pairs = zip(results, sheet.cases, strict=False)
        if all(_equal(tried.result, case.args[position : position + 1]) for tried, case in pairs):
            yield Sign(tr("Your function returns its argument `{name}` unchanged.", name=name))
            return
    repeated = again()
    first = results[0].reading
    if not repeated.failure and _equal(first, [first]) and not _equal(repeated.reading, [first]):
        yield Sign(
            tr(
                "Two equal calls gave different results. Look for randomness, or for a variable "
                "that lives on from one call to the next."
            )
        )


def _equal(value: Any, other: Sequence[Any]) -> bool:
    """Whether the value has the numbers of the one item of `other`."""
    try:
        return bool(other) and not difference(value, plain(other[0]), _EXACT)
    except Mismatch:
        return False


def signs(
    sheet: Sheet,
    results: Sequence[CallResult],
    function: ast.FunctionDef | None,
    sorts: Mapping[str, str],
    again: Callable[[], CallResult],
) -> list[Sign]:
    """The two most telling signs, at most."""
    found = list(_signs_in_results(sheet, results, again))
    if function:
        nodes = list(ast.walk(function))
        known = [node.arg for node in nodes if isinstance(node, ast.arg)]
        known += [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        found = list(_missing_operator(results, known)) or [
            *_signs_in_code(function, sheet.cases[0].args, sorts),
            *found,
        ]
    return found[:2]


def with_signs(hint: str, found: Sequence[Sign]) -> str:
    """The signs, and then the general advice unless a sign has already named the fault."""
    advice = "" if any(sign.name for sign in found) else hint
    return sentences(*(sign.sentence for sign in found), advice)
''',
"selfcheck.figures": r'''"""Showing a given cell's figure, with alt text or with sliders."""

import html
import sys
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any

# While a slider draws, the function that shows its figure.
_show: ContextVar[Any] = ContextVar("show")


def running_shell() -> Any:
    """IPython's shell, or None in a plain script."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def show_figure(alt: str) -> None:
    """In place of `plt.show()`. `alt` describes the figure for those who cannot see it."""
    display_figure(alt)


def display_figure(alt: str) -> None:
    """Do the work of `show_figure`. The grader replaces this, after notebooks imported that."""
    import matplotlib.pyplot as plt

    shell, figure = running_shell(), plt.gcf()
    data = shell.display_formatter.format(figure)[0] if shell else {}
    if "image/png" not in data:
        plt.show()
        return
    from IPython import display

    plt.close(figure)
    data["text/plain"] = alt
    if hasattr(shell, "kernel"):  # JupyterLab and Colab give alt text only to HTML
        source = f"data:image/png;base64,{data['image/png']}"
        data["text/html"] = f'<img alt="{html.escape(alt)}" src="{source}" style="max-width:100%">'
    show: Any = _show.get(display.display)
    show(data, raw=True)


def slider(draw: Callable[..., object], **choices: Sequence[Any]) -> None:
    """Call `draw`, with a slider for each `keyword=(values, start)` where the notebook allows.

    A third item is the slider's name, which is otherwise the keyword.
    """
    starts = {name: start for name, (_, start, *_) in choices.items()}
    try:
        kernel = running_shell().kernel
        import ipywidgets
    except (AttributeError, ImportError):
        kernel = None
    if kernel is None:
        draw(**starts)
        return
    from IPython import display

    # The figure is an ordinary output, so it is saved, and is seen where widgets are not.
    screen: Any = display
    output = screen.DisplayHandle()
    controls: dict[str, Any] = {}

    def redraw(show: Any) -> None:
        token = _show.set(show)
        try:
            draw(**{name: control.value for name, control in controls.items()})
        finally:
            _show.reset(token)

    for name, (values, start, *named) in choices.items():
        options = {_label(value): value for value in values} | {_label(start): start}
        controls[name] = ipywidgets.SelectionSlider(
            options=sorted(options.items(), key=lambda option: option[1]),
            value=start,
            description=named[0] if named else name.replace("_", " "),
            continuous_update=False,
            style={"description_width": "initial"},
        )
        controls[name].observe(lambda _: redraw(output.update), "value")
    screen.display(*controls.values())
    redraw(output.display)


def _label(value: Any) -> str:
    return value if isinstance(value, str) else f"{value:g}"
''',
"selfcheck.fonts": r'''"""Drawing Chinese in figures with an installed font, and never as empty boxes."""

import logging
import re
import warnings
from contextlib import suppress
from functools import cache, wraps
from typing import Any

from ..runtime.wording import tr

HAN = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")  # with its punctuation
_SIMPLIFIED = (
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN"),
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "SimHei", "Heiti SC"),
)
_TRADITIONAL = (
    *("Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "Source Han Sans TW"),
    *("Microsoft JhengHei", "PingFang TC", "Heiti TC"),
)
# Before 3.11, matplotlib sees only the first face in a collection: Noto's is the Japanese one.
_EITHER = (
    *("Noto Sans CJK JP", "PingFang HK", "Arial Unicode MS", "WenQuanYi Micro Hei"),
    *("WenQuanYi Zen Hei", "Droid Sans Fallback", "SimSun"),
)


def figure_text(chinese: str, english: str) -> str:
    """The Chinese where a font can draw it, and otherwise the English."""
    return chinese if chinese_font() else english


@cache
def chinese_font() -> str:
    """The name of an installed font that has Chinese characters, or ""."""
    from matplotlib import font_manager

    manager = font_manager.fontManager
    own = _TRADITIONAL if tr("en") == "zh-Hant" else ()

    def best() -> str:
        names = {font.name for font in manager.ttflist}
        return next((n for n in (*own, *_SIMPLIFIED, *_TRADITIONAL, *_EITHER) if n in names), "")

    if not best():  # matplotlib's list is made once, so it lacks any font installed since
        with suppress(OSError):
            for path in set(font_manager.findSystemFonts()) - {f.fname for f in manager.ttflist}:
                with suppress(Exception):  # not a font that matplotlib can use
                    manager.addfont(path)
    return best()


def allow_chinese() -> None:
    """Give each Chinese label that font when it is laid out, whichever font it asked for."""
    # An absent font, such as SimHei, would be reported for every label and tick.
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    with suppress(ImportError, AttributeError):
        from matplotlib import text

        labels: Any = text.Text
        if not hasattr(labels._get_layout, "allows_chinese"):
            labels._get_layout = _with_chinese_font(labels._get_layout)


def _with_chinese_font(lay_out: Any) -> Any:
    @wraps(lay_out)
    def laid_out(label: Any, *arguments: Any, **options: Any) -> Any:
        text = label.get_text()
        is_chinese = not text.isascii() and HAN.search(text)
        if is_chinese and (font := chinese_font()):
            # Text with a formula in it gets only the first font. DejaVu has ŷ and the like.
            wanted = [font, "DejaVu Sans"] if "$" in text else ["DejaVu Sans", font]
            asked = label.get_fontfamily()
            if asked != wanted and not _has_chinese(asked[0]):
                label.set_fontfamily(wanted)
        elif is_chinese and not _has_chinese(label.get_fontproperties().get_name()):
            warnings.filterwarnings("ignore", "Glyph .* missing from")  # one for each character
            _say_no_font()
        return lay_out(label, *arguments, **options)

    vars(laid_out)["allows_chinese"] = True
    return laid_out


@cache
def _say_no_font() -> None:
    print(tr("No font here has Chinese characters, so they appear as boxes. That costs no points."))


@cache
def _has_chinese(family: str) -> bool:
    """Whether this family is here and has Chinese characters, so that a label may keep it."""
    from matplotlib import font_manager

    paths = (font.fname for font in font_manager.fontManager.ttflist if font.name == family)
    return any(font_manager.get_font(path).get_char_index(ord("数")) for path in paths)
''',
"selfcheck.sealed": r'''"""A value's self-check. Each known mistake is encrypted, so only its own numbers reveal it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..runtime.values import Array, Tolerance, numbers_in

_OPENED = bytes(8)  # how the text begins, once the right key has been found
_WIDTH = 2.3  # of a bin, in tolerances: one on each side, and room for a rounded offset
_OFFSETS = 8  # few, so that an offset says little about its number


@dataclass(frozen=True)
class Bins:
    """Sorts numbers into bins about as wide as a tolerance allows."""

    tolerance: Tolerance
    offsets: Sequence[float]

    @classmethod
    def centred_on(cls, values: Array, tolerance: Tolerance) -> "Bins":
        eighths = np.round((0.5 - _position(values, tolerance)) * _OFFSETS) % _OFFSETS
        return cls(tolerance, (eighths / _OFFSETS).tolist())

    def of(self, values: Array) -> Array:
        bins: Array = np.floor(_position(values, self.tolerance) + self.offsets)
        return bins


def _position(values: Array, tolerance: Tolerance) -> Array:
    """On a scale on which the tolerance is the same for numbers of any size."""
    rtol, atol = max(tolerance.rtol, 1e-9), max(tolerance.atol, 1e-12)
    with np.errstate(all="ignore"):
        position: Array = np.sign(values) * np.log1p(np.abs(values) * rtol / atol) / rtol / _WIDTH
    return position


@dataclass(frozen=True)
class SealedMistake:
    """Its name and hint, encrypted with the bins that its numbers fall in."""

    bins: Bins
    telling: Sequence[bool]  # for each number, whether it is part of the key
    sealed: bytes

    @classmethod
    def of(
        cls, values: Array, bins: Bins, telling: Sequence[bool], name: str, hint: str
    ) -> "SealedMistake":
        text = _OPENED + json.dumps([name, hint]).encode()
        return cls(bins, telling, cls(bins, telling, text)._cipher(values))

    def open(self, values: Array) -> tuple[str, str] | None:
        """The name and the hint, if these are the mistake's numbers."""
        text = self._cipher(values) if values.size == len(self.telling) else b""
        if not text.startswith(_OPENED):
            return None
        name, hint = json.loads(text.removeprefix(_OPENED))
        return name, hint

    def _cipher(self, values: Array) -> bytes:
        """Encrypt or decrypt `sealed`, with these numbers' bins as the key."""
        key = repr((self.bins.of(values)[list(self.telling)] + 0.0).tolist()).encode()
        stream = hashlib.shake_256(key).digest(len(self.sealed))
        return bytes(a ^ b for a, b in zip(self.sealed, stream, strict=True))


@dataclass(frozen=True)
class ValueSheet:
    """What a self-check knows about an answer that is a value."""

    name: str
    blank: Any  # zeros, in the right shape; None where that would give the value away
    low: Any
    high: Any
    mistakes: Sequence[SealedMistake] = ()

    def mistake_in(self, answer: Any) -> tuple[str, str] | None:
        """The name and the hint of the one known mistake that has these numbers."""
        values = numbers_in(answer, self.blank)
        opened = [found for each in self.mistakes if (found := each.open(values))]
        return opened[0] if len(opened) == 1 else None
''',
"selfcheck.self_checks": r'''"""The checks that students run in their own notebook."""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from functools import cache, partial
from io import StringIO
from typing import Any

import numpy as np

from ..runtime.calling import (
    CallResult,
    EarlierAnswer,
    Use,
    functions_in,
    global_names,
    is_stub,
    make_call,
    methods_of,
    settled,
    source_of,
)
from ..runtime.containers import PlainTable
from ..runtime.diagnosis import diagnose, shortcut_taken
from ..runtime.failures import Failure, Kind
from ..runtime.plain_data import decode
from ..runtime.sheet import Case, KnownMistake, Score, Sheet
from ..runtime.signs import signs, sort_of, with_signs
from ..runtime.source_locations import INSTRUCTORS
from ..runtime.values import Mismatch, Tolerance, conform, flatten, show, unless_repeated
from ..runtime.watching import CallWatch
from ..runtime.wording import listed, tr
from .figures import running_shell
from .sealed import Bins, SealedMistake, ValueSheet

# Answers that the grader has found right, by name. `answered` need not try them again.
found_right: dict[str, Any] = {}

# The classes that a self-check stored as data may name.
_OF_CALLS = (CallResult, Case, Failure, KnownMistake, PlainTable, Score, Sheet, Tolerance, Use)
_OF_VALUES = (Bins, SealedMistake, ValueSheet)
RECORDS = {kind.__name__: kind for kind in (*_OF_CALLS, *_OF_VALUES)}

_FAILED = "\x1b[1;31m✗ {}\x1b[0m"  # in bold red


class NotRightYet(AssertionError):
    """A self-check failed in a cell of the instructor's, run by the grader."""


class SelfChecks:
    """The functions that a notebook imports from selfcheck.py."""

    def __init__(
        self,
        names: Collection[str],
        sheet_for: Callable[[str], Sheet | ValueSheet],
        optional: Collection[str],
    ) -> None:
        self._names, self._sheet_for, self._optional = names, sheet_for, optional
        self._passed: dict[str, Any] = {}

    def self_check(self, name: str) -> None:
        """Try your answer to an exercise, and explain a wrong one."""
        caller = sys._getframe(1)
        is_attempted = not is_stub(caller.f_globals.get(name))
        problem = self.problem(name, caller.f_globals)
        if not is_attempted and name in self._optional:
            print(tr("{name} is optional, and not attempted.", name=name))
        elif not is_attempted:
            print(tr("{name}: not attempted yet.", name=name), file=sys.stderr)
        elif problem:
            heading = tr("{name} is not right yet.", name=name)
            if caller.f_code.co_filename.startswith(INSTRUCTORS):  # `build` tries the solutions
                raise NotRightYet(f"{heading}\n{problem}")
            # An exception would stop Run All. nbgrader's Validate fails a cell for stderr too,
            # but not every editor gives that a colour.
            print(_FAILED.format(heading), problem, sep="\n", file=sys.stderr)
        else:
            print(tr("{name}: {result}", name=name, result=self._what_passed(name)))

    def progress(self) -> None:
        """Run every self-check again, and list the results."""
        if getattr(running_shell(), "is_grading", False):
            return  # the verdicts say more
        namespace = sys._getframe(1).f_globals
        graded = [name for name in self._names if name not in self._optional]
        groups = defaultdict(list)
        for name in [name for name in namespace if name in graded]:
            with redirect_stdout(StringIO()):
                problem = self.problem(name, namespace)
            if is_stub(namespace[name]):
                groups[problem].append(name)
            elif problem:
                groups[_FAILED.format(tr("Not right yet."))].append(name)
            else:
                groups[self._what_passed(name)].append(name)
        if absent := [name for name in graded if name not in namespace]:
            groups[tr("Not checked: the answer's cell has not run, or raised an error.")] = absent
        for state, names in groups.items():
            print(f"{state}\n    {listed(names)}")
        print(tr("Written answers are not in this list. Check that you have typed each one."))

    def _what_passed(self, name: str) -> str:
        """What passing this self-check shows, and what it does not."""
        sheet = self._sheet_for(name)
        if name in self._optional:
            return tr("Passed the examples.")
        if isinstance(sheet, ValueSheet) and sheet.blank is None:
            return tr("It has a value, which is not checked until grading.")
        if isinstance(sheet, ValueSheet):
            return tr("The shape and size look right. The numbers are not checked until grading.")
        if score := sheet.cases[0].score:
            return tr(
                "It runs. Its points are not checked: they depend on its {name} at grading.",
                name=score.name,
            )
        return tr("Passed the examples. Grading tries other inputs too.")

    def answered(self, *names: str) -> bool:
        """Whether these answers pass their self-checks. If not, say which are awaited."""
        namespace = sys._getframe(1).f_globals
        waiting = [name for name in names if not self._passes(name, namespace)]
        if waiting:
            print(
                tr(
                    "This cell is waiting for {names} to pass the self-check.",
                    names=listed(waiting),
                )
            )
        return not waiting

    def _passes(self, name: str, namespace: dict[str, Any]) -> bool:
        for known in (found_right, self._passed):
            if name in known and known[name] is namespace.get(name):
                return True
        return not self.problem(name, namespace, explain=False)

    def problem(self, name: str, namespace: dict[str, Any], explain: bool = True) -> str:
        """What is wrong with the notebook's answer, or "" if it passes."""
        if name not in self._names:
            raise LookupError(
                tr(
                    "There is no self-check for `{name}`. If that is spelt right, run this "
                    "notebook again from its first cell.",
                    name=name,
                )
            )
        sheet, answer = self._sheet_for(name), namespace.get(name)
        self._passed.pop(name, None)
        if is_stub(answer):
            return tr("Not attempted yet.")
        if isinstance(sheet, ValueSheet):
            problem = _problem_of_value(sheet, settled(answer))
        else:
            problem = self._try_calls(sheet, answer, namespace, explain)
        if not problem:
            self._passed[name] = answer
        return problem

    def _try_calls(
        self, sheet: Sheet, answer: Any, namespace: dict[str, Any], explain: bool
    ) -> str:
        if not callable(answer):
            return tr("`{name}` is not a function now. Was the name used again?", name=sheet.name)
        watch = CallWatch(sheet.watched, namespace)
        right = [name for name in self._passed if name != sheet.name]
        results = []
        for case in sheet.cases:
            results.append(tried := make_call(answer, case.args, sheet.read, watch, right))
            ruled_out = next(filter(watch.seen.__contains__, sheet.rules_out), "")
            if not explain and (problem := ruled_out or case.problem(tried)):
                return problem
        shortcut = shortcut_taken(sheet, watch.seen, results)
        pairs = zip(sheet.cases, results, strict=True)
        failed = [(case, result) for case, result in pairs if case.problem(result)]
        if not shortcut and not failed:
            return ""
        used = _names_used(answer, namespace)
        used |= {arg.name for case, _ in failed for arg in case.args if type(arg) is EarlierAnswer}
        for earlier in sheet.builds_on:
            if earlier in used and not self._passes(earlier, namespace):
                return tr(
                    "It uses `{earlier}`: get that through its self-check first.", earlier=earlier
                )
        if shortcut:
            return shortcut.describe()
        case, tried = failed[0]
        mistake, hint = diagnose(sheet, results)
        if not mistake:
            again = partial(make_call, answer, sheet.cases[0].args, sheet.read, watch)
            sorts = {name: sort_of(namespace[name]) for name in used & namespace.keys()}
            found = signs(sheet, results, source_of(answer), sorts, again)
            hint = with_signs(hint, found)
        expected, returned = case.show_results(tried)
        lines = [tr("Call:     {call}", call=sheet.show_call(case))]
        lines += [tr("Expected: {expected}", expected=expected)] if expected else []
        lines += [tr("Returned: {returned}", returned=returned)] if returned else []
        lines += [unless_repeated(case.problem(tried), expected, returned)]
        lines += [tr("Hint: {hint}", hint=hint)] if hint else []
        return "\n".join(filter(None, lines))


def _problem_of_value(sheet: ValueSheet, answer: Any) -> str:
    if known := sheet.mistake_in(answer):
        _, hint = known
        return tr("Hint: {hint}", hint=hint)
    if sheet.blank is None:
        return ""
    try:
        values = flatten(conform(answer, sheet.blank))
    except Mismatch as mismatch:
        return str(mismatch)
    if np.all((values >= np.ravel(sheet.low)) & (values <= np.ravel(sheet.high))):
        return ""
    return tr(
        "{answer} is not plausible here. Check the order of the values, and their units.",
        answer=show(answer),
    )


def _names_used(function: Any, namespace: dict[str, Any]) -> set[str]:
    """The global names that a function or class mentions, itself or through helpers."""
    used: set[str] = set()
    pending = [function]
    while pending:
        value = pending.pop()
        for each in methods_of(value).values() if isinstance(value, type) else [value]:
            if getattr(each, "__globals__", None) is namespace:
                names = global_names(each.__code__) - used
                used |= names
                pending += map(namespace.get, names)
    return used


@cache
def unpack(code: str, data: str) -> Sheet | ValueSheet:
    """Read a stored self-check: `data` is its JSON, and `code` the functions that it names."""

    def resolve(reference: tuple[str, dict[str, Any] | None]) -> Any:
        name, fields = reference
        if fields is None:
            return functions_in(code)[name]
        if "kind" in fields:
            fields["kind"] = Kind(fields["kind"])
        return RECORDS[name](**fields)

    sheet: Sheet | ValueSheet = decode(json.loads(data), resolve)
    return sheet
''',
}

SHEETS = {
"doubling_time": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","doubling_time","parameters",["list","years","counts"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","0AcAAAAAAADTBwAAAAAAANYHAAAAAAAA",3],["array","<i8","ZAAAAAAAAADIAAAAAAAAAJABAAAAAAAA",3]],"expected",["array","<f8","AAAAAAAACEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAYAAAAAAAAACQAAAAAAAAA=",4],["array","<i8","AwAAAAAAAAALAAAAAAAAABQAAAAAAAAAlgAAAAAAAAA=",4]],"expected",["array","<f8","o0vNWBNv+j8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAYn0AAAAAAACqfQAAAAAAARJ9A",3],["array","<f8","AAAAAAAA+D8AAAAAAAAAQAAAAAAAACJA",3]],"expected",["array","<f8","Uc04T22HEEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","doublings_a_year","hint","You return the slope, which is doublings per year. How many years does one doubling take?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","kfufwXte4z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DJL8kND5zj8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","natural_logarithm","hint","This is the time to grow e \u2248 2.718 times, not twice. `np.log` is the natural logarithm.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","I9Gyi/VPEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HURCxmkRA0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mNgho6jYF0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","common_logarithm","hint","This is the time to grow ten times, not twice. Which base does your logarithm have?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AvueR3vuI0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zY1tQu/zFUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pE16hD90K0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","natural_rate","hint","You return the slope through the natural logarithms. The base should be 2, and even then the slope is doublings per year rather than years per doubling.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","e1s8/gOTzT8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fNMV6OrZ2j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DubXWId4xT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","base_changed_twice","hint","Your result has an extra factor of ln 2. That factor belongs with natural logarithms only.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","dfMBP7KiAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5OMsT5RS8j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qasf3QDqBkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","two_over_slope","hint","Your result is twice as large as it should be. When a count doubles, by how much does its log2 rise?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAGEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o0vNWBNvCkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jbOOT22HIEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","yearly_factor","hint","This is the factor by which the counts grow in a year, not the time a doubling takes.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","9KuU+aIo9D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BOZCYSdX+D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HbZGZw3s8j8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_logarithm","hint","Your line is fitted to the counts themselves. Fit it to their logarithms.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6lD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","REw0SeZ4rz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LdCsdJCK9j8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","logarithm_of_years","hint","You take the logarithm of the years as well. Only the counts need one.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","0bk0e4izYT8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","k+PAPklA5T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","RUna4hl6aD8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","positions_for_years","hint","Your result is in rows of the table rather than years. Are the years used as x?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","XudYPsj74T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mQIlRzLC6D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","line_returned","hint","You return a slope and an intercept. One step remains: turn the slope into years per doubling.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T/ql4i3LqCEwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","kfufwXte4z8tuu0p1sz2Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DJL8kND5zj+tiQW+4hN+wA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_for_slope","hint","Your result comes from the line's intercept rather than its slope. Which is first in the pair?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","bCUqU8nSWL8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BUWEY7x05j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","3lqwesgFYb8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","years_from_counts","hint","You fit the years to the logarithms, which gives another line unless the fit is perfect. The year is x, and the logarithm is y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ND1ytV/49z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TWVR2EW5DkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","reversed_and_inverted","hint","Your line has the logarithm as x and the year as y. Are the two swapped?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Ah+n2x5c5T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mRWeWCaq0D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_and_last_counts","hint","Your result comes from the first and last counts alone. Fit a line through all of them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iOIjnPWt9j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","q36+kIIFEUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]]],"builds_on",["list","predict","mse","cal_a_b","plot_fit"],"rules_out",["list"],"requires",["list"]]]]''',
),
"plot_fit": (
r'''from __future__ import annotations
from ..runtime.plain_data import decode as _decode
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers
from json import loads as _loads
from matplotlib.colors import to_rgba_array as to_rgba_array
import numpy as np

def axes_in(result: Any) -> Any:
    """The Axes that a result is or leads to, so that a wrong `return` costs only its own check."""
    if isinstance(result, (list, tuple)) and result:
        return axes_in(result[-1])
    if hasattr(result, "get_xlabel"):
        return result
    if hasattr(result, "gca"):  # a Figure, or pyplot itself
        return result.gca()
    if hasattr(result, "axes") and hasattr(result.axes, "get_xlabel"):  # something drawn
        return result.axes
    raise Mismatch("The result is not a matplotlib Axes. Return the Axes that you drew on.")

def axis_labels(ax: Any) -> tuple[str, str]:
    """The labels across and up, whether the Axes or its Figure holds them."""
    return (
        ax.get_xlabel().strip() or ax.figure.get_supxlabel().strip(),
        ax.get_ylabel().strip() or ax.figure.get_supylabel().strip(),
    )

def background_of(ax: Any) -> Array:
    """The colour behind the data, on a white page."""
    layers = [ax.figure.patch, ax.patch] if ax.axison and ax.get_frame_on() else [ax.figure.patch]
    colour = np.ones(3)
    for layer in layers:
        if layer.get_visible():
            rgba = numbers(layer.get_facecolor())
            colour += rgba[3] * (rgba[:3] - colour)
    return colour

def enters_view(starts: Array, ends: Array, ax: Any) -> bool:
    """Whether any of these segments, or points, is within the limits of an Axes that is shown."""
    if not (ax.get_visible() and ax.figure.get_visible()):
        return False
    low, high = np.sort(numbers([ax.get_xlim(), ax.get_ylim()])).T
    margin = (high - low) / 1000
    with np.errstate(all="ignore"):  # a gap in a line is NaN
        spans = np.where(ends == starts, 1e-100, ends - starts)
        crossings = (np.array([low - margin, high + margin])[:, None] - starts) / spans
    first, last = crossings.min(axis=0).max(axis=1), crossings.max(axis=0).min(axis=1)
    return bool((np.maximum(first, 0) <= np.minimum(last, 1)).any())

LEAST_CONTRAST = _decode(_loads('0.01'), None)

def stands_out(colours: Any, background: Array | None, alpha: Any = None) -> Any:
    """For each colour, whether it shows. Against a background of None, any but a clear one does."""
    rgba = to_rgba_array(colours, alpha)
    contrast = 1 if background is None else np.abs(rgba[:, :3] - background).max(axis=1)
    return rgba[:, 3] * contrast >= LEAST_CONTRAST if len(rgba) else np.array([False])

def line_shows(line: Any, background: Array | None) -> bool:
    has_stroke = line.get_linestyle() != "None" and line.get_linewidth() > 0
    return bool(has_stroke and stands_out(line.get_color(), background, line.get_alpha()).any())

MARKERS_WITHOUT_A_FACE = _decode(_loads('["tuple", "x", "+", "1", "2", "3", "4", "|", "_"]'), None)

def markers_show(line: Any, background: Array | None) -> bool:
    marker, alpha = str(line.get_marker()).strip().lower(), line.get_alpha()
    if marker in ("", "none") or line.get_markersize() <= 0:
        return False
    face = stands_out(line.get_markerfacecolor(), background, alpha).any()
    edge = stands_out(line.get_markeredgecolor(), background, alpha).any()
    has_face, has_edge = marker not in MARKERS_WITHOUT_A_FACE, line.get_markeredgewidth() > 0
    return bool((has_face and face) or (has_edge and edge))

def has_an_inside(marker: Any) -> bool:
    """Whether the path of a scatter's marker encloses anything, as a cross does not."""
    is_closed = marker.codes is None or marker.CLOSEPOLY in marker.codes
    return len(marker.vertices) > 2 and is_closed

def parts_show(shape: Any, count: int, background: Array | None) -> Any:
    """For each of the `count` parts of a collection or patch, whether its face or edge shows."""
    if hasattr(shape, "get_array") and shape.get_array() is not None:
        shape.update_scalarmappable()
        background = None  # one end of a colour map may well be white
    faces = np.resize(stands_out(numbers(shape.get_facecolor()), background), count)
    edges = np.resize(stands_out(numbers(shape.get_edgecolor()), background), count)
    edges &= np.resize(numbers(shape.get_linewidth()) > 0, count)
    if hasattr(shape, "get_sizes") and len(shape.get_sizes()):
        faces &= any(has_an_inside(path) for path in shape.get_paths())
    return (faces | edges) & shape.get_visible()

def rows_of(points: Any) -> Array:
    return numbers(points).reshape(-1, 2)

def shading_on(ax: Any) -> list[Array]:
    """The outlines of what `fill_between`, `fill` and `stairs` have visibly drawn."""
    fills = [
        (each, each.get_paths())
        for each in ax.collections
        if not hasattr(each, "get_segments")
        and not (hasattr(each, "get_sizes") and len(each.get_sizes()))
    ]
    fills += [(patch, [patch.get_path()]) for patch in ax.patches]
    return [
        rows_of(path.vertices)
        for shape, paths in fills
        if parts_show(shape, len(paths), background_of(ax)).any()
        for path in paths
    ]

def stroke_of(line: Any) -> Array:
    if not hasattr(line, "get_slope"):
        return rows_of(line.get_path().vertices)  # unlike the data, it has the corners of steps
    # An axline keeps its place apart from its data, and has no ends.
    start, other = numbers(line.get_xy1()).ravel(), line.get_xy2()
    if other is None:
        other = start + np.append(1, numbers(line.get_slope()))
    return rows_of(start + np.outer([-1000, 1000], numbers(other).ravel() - start))

def drawn_on(ax: Any) -> tuple[list[Array], list[Array]]:
    """The markers and the strokes that can be seen on an Axes, each as arrays of (x, y) rows."""
    markers, strokes = [], []
    # On a picture or on shading, even the background's own colour shows.
    background = None if len(ax.images) or shading_on(ax) else background_of(ax)
    for line in ax.get_lines():
        if line.get_visible() and markers_show(line, background):
            markers.append(rows_of(line.get_xydata()))
        if line.get_visible() and line_shows(line, background):
            strokes.append(stroke_of(line))
    for collection in ax.collections:
        if hasattr(collection, "get_segments"):
            parts = [rows_of(part) for part in collection.get_segments()]
            shown = parts_show(collection, len(parts), background)
            strokes += [parts[index] for index in np.flatnonzero(shown)]
        elif hasattr(collection, "get_sizes") and len(collection.get_sizes()):
            points = rows_of(collection.get_offsets())
            has_size = np.resize(numbers(collection.get_sizes()) > 0, len(points))
            markers.append(points[has_size & parts_show(collection, len(points), background)])
    markers = [each for each in markers if enters_view(each, each, ax)]
    return markers, [each for each in strokes if enters_view(each[:-1], each[1:], ax)]

def is_empty(ax: Any) -> bool:
    """Whether no line and no points were drawn on an Axes, visibly or not."""
    return not (len(ax.get_lines()) or len(ax.collections))

def equation_of(stroke: Array) -> Any:
    """The slope and intercept of a stroke, or None if it is bent, upright or a single point."""
    xs, ys = stroke[np.isfinite(stroke).all(axis=1)].T
    if len(xs) < 2 or np.ptp(xs) == 0:
        return None
    left, right = xs.argmin(), xs.argmax()
    rise = (ys[right] - ys[left]) / (xs[right] - xs[left])
    heights_at_zero = ys - rise * xs
    straight = np.ptp(heights_at_zero) <= 1e-5 * np.abs(ys).max()
    return np.array([rise, heights_at_zero[left]]) if straight else None

def line_among(strokes: list[Array], a: float, b: float) -> str:
    """The line that was asked for, if it is there, or else the last sloping one."""
    lines = [line for line in map(equation_of, strokes) if line is not None]
    # The slope is read back from the stroke's ends, which may be in single precision.
    if not any(np.allclose(line, (a, b), rtol=1e-4) for line in lines):
        sloping = [line for line in lines if line[0] != 0]  # a level line is taken for decoration
        if not sloping:
            # It names the line, or a figure that lacks only this would read alike on every call.
            return f"no straight, sloping line in place of y = {a:.5g}x{b:+.5g}"
        a, b = sloping[-1].round(8) + 0
    return f"slope {a:.5g}, intercept {b:.5g}"

def read_plot(result: Any, x: Array, y: Array, a: float, b: float) -> dict[str, Any]:
    """What a figure shows. Anything drawn besides the points and the line is passed over."""
    if isinstance(result, (list, tuple, np.ndarray)) and len(result) == 1:
        return read_plot(result[0], x, y, a, b)
    ax = axes_in(result)
    markers, strokes = drawn_on(ax)
    if is_empty(ax):
        raise Mismatch(
            "The Axes that you returned has no points and no line on it. Is it the one that you "
            "drew on? `plt.subplots()` makes a new one, and so does `plt.gca()` after `plt.show()`."
        )
    spots = np.vstack([np.empty((0, 2)), *markers])
    marked = [np.isclose(spots, point).all(axis=1).any() for point in np.column_stack([x, y])]
    x_text, y_text = axis_labels(ax)
    return {
        "points with no marker": marked.count(False),
        "the line": line_among(strokes, a, b),
        "the x label": "present" if x_text else "missing",
        "the y label": "present" if y_text else "missing",
        "the result": "an Axes" if hasattr(result, "get_xlabel") else "not the Axes itself",
    }''',
r'''["ref",["tuple","Sheet",["dict","name","plot_fit","parameters",["list","x","y","a","b"],"read",["ref",["tuple","read_plot",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AwAAAAAAAAAIAAAAAAAAAAEAAAAAAAAA",3],["array","<i8","BwAAAAAAAAAFAAAAAAAAAAIAAAAAAAAA",3],0.5,3.25],"expected",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","slope 0.5, intercept 3.25","the x label","present","the y label","present","the result","an Axes"],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","figure_returned","hint","What you return is not the Axes that you drew on. Keep the `ax` of `fig, ax = plt.subplots()`, and return that alone. After `plt.show()`, `plt.gca()` gives a new, empty Axes.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","slope 0.5, intercept 3.25","the x label","present","the y label","present","the result","not the Axes itself"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","unlabelled","hint","Neither axis has a label. A title or a legend does not label an axis, and `set_xlabel` is a method to call, not a name to assign to.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","slope 0.5, intercept 3.25","the x label","missing","the y label","missing","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","points_unmarked","hint","No marker can be seen on a data point. Are the arguments `x` and `y` drawn, in that order, as visible markers? By default `plot` joins points and does not mark them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAACEA="],"the line","slope 0.5, intercept 3.25","the x label","present","the y label","present","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","line_missing","hint","No straight, sloping line can be seen. Call `plot` with some x values first and their predictions second, in a visible style.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","no straight, sloping line in place of y = 0.5x+3.25","the x label","present","the y label","present","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","line_refitted","hint","You draw the least-squares line of the data. Draw the line that `a` and `b` describe, even when it fits badly.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","slope 0.26923, intercept 3.5897","the x label","present","the y label","present","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","line_roles_swapped","hint","The line that you draw has slope `b` and intercept `a`. Are they swapped?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","slope 3.25, intercept 0.5","the x label","present","the y label","present","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","line_without_intercept","hint","The line that you draw passes through the origin. Where is `b`?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAAAAA="],"the line","slope 0.5, intercept 0","the x label","present","the y label","present","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","axes_swapped","hint","Your figure has y on the horizontal axis and x on the vertical axis. Plotting calls take the horizontal values first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","points with no marker",["array","<f8","AAAAAAAACEA="],"the line","slope 2, intercept -6.5","the x label","present","the y label","present","the result","an Axes"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]]],"builds_on",["list","predict","mse","cal_a_b"],"rules_out",["list"],"requires",["list"]]]]''',
),
"mse": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","mse","parameters",["list","y","y_hat"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAFAAAAAAAAAAYAAAAAAAAA",3],["array","<i8","AgAAAAAAAAADAAAAAAAAAAkAAAAAAAAA",3]],"expected",["array","<f8","0u7jqqqqEkA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAAAQQAAAAAAAAADAAAAAAAAA8D8AAAAAAAAIQA==",5],["array","<f8","AAAAAAAACEAAAAAAAADwPwAAAAAAAALAAAAAAAAABEAAAAAAAAAMQA==",5]],"expected",["array","<f8","AAAAAACADEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AwAAAAAAAAAHAAAAAAAAAAQAAAAAAAAA",3],["array","<f8","FK5H4XoUCEDsUbgehesbQFCNl24SAxBA",3]],"expected",["array","<f8","nMxskhE9Jj8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your result is m times too large. Are the squares summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAALEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAADQMUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qdxELc2tQD8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squares_not_added","hint","You return one number for each point. They still have to be added up.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T+3RHBUVVX1PwAAAAAAAAhA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA9D/NzMzMzMz8P5qZmZmZmYk/zczMzMzM3D+amZmZmZmpPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iOjOmex5AT+42wGc7HkhP1TkEHFzKsk+",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squares_not_averaged","hint","You return each point's squared residual. The exercise asks for their mean.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAQQAAAAAAAACJA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAGUAAAAAAAAAiQAAAAAAAALA/AAAAAAAAAkAAAAAAAADQPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LUMc6+I2Gj8tQxzr4jY6Pz+rzJTW3+I+",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your result is half the mean. Some books divide by 2m; the mean squared error does not.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","WyI4qqqqAkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACA/D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bNk5kBE9Fj8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_fewer","hint","You divide by m \u2212 1, as a sample variance does. This is a plain mean over all m points.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAHEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAADQEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qdxELc2tMD8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","averaged_twice","hint","Your result is m times too small. Do you divide by m something that is already a mean?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t/kUOo7j+D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM5j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Zap/G8KmDT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","square_root","hint","This is the root mean squared error. The exercise asks for it without the square root.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","d0jWhi9IAUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0g6ozAcz/j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","n1f4jiytij8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","length_not_squared","hint","You divide the square root of the sum of squares by m. A norm includes that square root.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","qrrkC5z08z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AyNGB9gC6z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Zoq3pKbNfj8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","absolute_values","hint","This is the mean absolute error. The residuals should be squared.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM+D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ukkMAiuHhj8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_squared","hint","This is the mean residual, in which positive and negative values cancel. Where is the square?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","dSWDVVVV5b8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA0L8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uf75ylodYz8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mean_overshoot","hint","This is the mean of \u0177 \u2212 y, in which positive and negative values cancel. Where is the square?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","dSWDVVVV5T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA0D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uf75ylodY78="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled_not_squared","hint","Your residuals are doubled rather than squared. In Python a power is `**`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t0RwVFVV9b8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4L8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UOqpy1odcz8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mean_squared","hint","You square the mean residual, after the signs have cancelled. Square each residual first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","HZz3G8dx3D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAsD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","4o4GX+3V1j4="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sum_squared","hint","You square the sum of the residuals, after the signs have cancelled. Square each first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t0RwVFVV9T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA1D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qoTcGHIg8T4="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared_apart","hint","You average a difference of squares, which is not the square of the difference.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","HKpzVlVVJcA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz5b8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cytd6ZCusD8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","prediction_squared","hint","Only `y_hat` is squared in your result. Check your brackets: `**` is done before `-`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","8irGVFVVO8A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmamFcA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GJ2HblHvM8A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","caret_for_power","hint","In Python `^` is not a power, but an operation on the bits of integers. A power is `**`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t0RwVFVV9b8="]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","TypeError","message","ufunc 'bitwise_xor' not supported for the input types, and the inputs could not be safely coerced to any supported types according to the casting rule ''safe''"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","TypeError","message","ufunc 'bitwise_xor' not supported for the input types, and the inputs could not be safely coerced to any supported types according to the casting rule ''safe''"]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","variance_of_residuals","hint","This is the variance of the residuals, which stays small even if every prediction is much too high. Their mean should not be subtracted.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","yWC9OI7jEEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9aRBJWKGJT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_square_only","hint","Only the first residual counts in your result. Is `return` inside the loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA9D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iOjOmex5AT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_square_only","hint","Only the last residual counts in your result. Is the total overwritten, not added to?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqT8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VOQQcXMqyT4="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_square_missed","hint","The first residual is missing from your sum. Python counts from 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","LhEcVVVVEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACAAkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Sh/GaZbeIT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_square_missed","hint","The last residual is missing from your sum. `range(m)` already stops at m \u2212 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SbuPq6qq+j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZkZDEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","C4moxGfYJT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","every_pair","hint","Each prediction is compared with every y. Compare it only with its own.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","HKpzVlVVLUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","16NwPQp3IUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","k/13bQTwFkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","every_pair_over_m","hint","Your sum has a square for every pairing of a prediction with a y. Pair each prediction only with its own y, in one loop or in two flat arrays.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAARkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzURUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","h9eaUgM0MUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-12]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"co2_forecast": (
r'''''',
r'''["ref",["tuple","ValueSheet",["dict","name","co2_forecast","blank",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4],"low",["array","<f8","AAAAAABAb0A="],"high",["array","<f8","AAAAAABAf0A="],"mistakes",["list",["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.06]]],"offsets",["list",0.125,0.75,0.75,0.375]]]],"telling",["list",true,true,true,true],"sealed",["bytes","/0Rtq2Wx/+/6fYcazM5xLNlX6WTWmidVJdueTvxJpEoom/POwu5c/7iFI8VopSmEiiKZ579zFr0VQghRtGuUf0w/rlTt7IXpfpTaFhvwZ7TplxESmjUjpNgwWMw2c7vcEcI6AMQHTCKdGtfZHw9fiEF326xUnmvxjS3QL4Jc8xu+o8y6pzatciO9fQV+JkBT0xbjepJLzboxhQ2l7A=="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.06]]],"offsets",["list",0.375,0.75,0.5,0.0]]]],"telling",["list",true,true,true,true],"sealed",["bytes","ghy5K+eYlA7JehbG5c1dfH+xyMyhvRDSW30V8maMu6TaVuUbKCy7ZoxqAAO5pwOi3xYWS0WDREtdmiG5I7OGbB2ea7SKFSmArJ/P1B8cEsB20/K1NrUfy2pPrumC+PSa2WYB3IczsK9XxtyRwgrKEV7Kik7quFmhlxbES0u5h/GFbB8npTvSsioyrVNIA5sUN58xeohgSc/+oSQ="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],"offsets",["list",0.5,0.5,0.5,0.5]]]],"telling",["list",false,false,true,false],"sealed",["bytes","+jZmMsz4K7S6jdFpNaMZqvKuitZ3rtjfCQqPERQQB07pw0h91PZani5ECXRbiwF73RDFM3nbGN0csniES3qDBUqJcHZdaTYXwb7FU5zoZ6hKqcDWl351cCBHUzsstVNqHKoRqJraSmH5z2c+EYlmDWjeCgaoEpcfGI9E4eo/SqNkgQ=="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.02]]],"offsets",["list",0.5,0.75,0.875,0.125]]]],"telling",["list",true,true,true,true],"sealed",["bytes","yreVWl5tYEWaaWS+yjgiNFz4MqN8WulMW3LqUX5xh8DLFl4qmq4JB7uKLBrPzk/M8LsQ1AreCuDDkt/H2mmUYJGtXYuBBu2fp93DVV3Qvi9FbrWHYYUd7GjpW67vnUKmPg=="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.02]]],"offsets",["list",0.75,0.5,0.0,0.25]]]],"telling",["list",true,true,true,true],"sealed",["bytes","wWf0Hfiqypd7ksJlb4TXlnM2945qg3J1NU/6uu2VIIWjZ6ejyFAuIDz/yE/7k7F2IY2/fWr7XU58gpooOK7OW3HzTLFXbcCapuJ2EBmWF/FwB0g85rJs991QC6XMoqGy1ga3kw/JZ9a/jKzuSRwTRjH14C8="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.02]]],"offsets",["list",0.375,0.875,0.25,0.75]]]],"telling",["list",true,true,true,true],"sealed",["bytes","L4q8gmW0AJFo3FMUMRl64YGdDKYcUbCfC+NdZwTBzFAL2gPDLCmMyxEyVGTDYsAdkDgxdL7AVUmszfEsaWcsZzhlBIWa8Ajz66lYsBDdnANi8PLHORRy9bvKIXOFeTfwzC6+RMBSwtSeMJZhBKKvpXihiQUQlVWdSg8="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.02]]],"offsets",["list",0.25,0.125,0.125,0.0]]]],"telling",["list",true,true,true,true],"sealed",["bytes","81VIXR1uiu/dbvOKmKfiT38P02rg6wEIN3ng1UsnoUohgReSgNWxKO8Nd+2WM1SH29a+hCe5P1XRbtc6yzK1c0ZS+ulneeyRMm/WoEOp/Gs+hRC3paCRrpMuS+Kt4mdLEEw3cyr/drLJK9yMI8WlpFI="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.02]]],"offsets",["list",0.25,0.5,0.75,0.875,0.125,0.375,0.625,0.875]]]],"telling",["list",true,true,true,true,true,true,true,true],"sealed",["bytes","r30bM370A8T7B9sUE+12GuoDHbUZ2pGSmIex3ygmh4gWSCZ5pXug7nrTl7teTxicjLLLvQsXPJDWtPmVJP/v0Drsvl4pjicTYpc0k2BV/7kmwDVEuswJAyCeFNEpBGxX8f3ffMcq7FMPAtlIGBpuhn1g"]]]]]]]]''',
),
"fahrenheit_fit": (
r'''''',
r'''["ref",["tuple","ValueSheet",["dict","name","fahrenheit_fit","blank",["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2],"low",["array","<f8","AAAAAAAA8D8AAAAAAAAAAA==",2],"high",["array","<f8","AAAAAAAAJEAAAAAAAABZQA==",2],"mistakes",["list",["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.001,"atol",0.0]]],"offsets",["list",0.0,0.875]]]],"telling",["list",true,true],"sealed",["bytes","u9xtiKV2NfMEm8F9u1wYZzHz9MKgf0sIiqN7Z3eeHRnYCJnd0o+2sxmJfiMNqhAUwFKSPrFVDstQG+zZQT9pwezQyYW6YnfBw2xDPKa5x9v2mCsteyQSYs3hf4fKPT+rsmRCIEgjyEiXnPVwNoaisvyAg6m0SR0V4FY="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.001,"atol",0.0]]],"offsets",["list",0.125,0.625]]]],"telling",["list",true,true],"sealed",["bytes","+qZWeQeHWI9KdqhHpLmQZe65NsAFJ6d+8ZQFcD8n5BcoZuULVing3VLzb0L6gXzRiFFEfZyBf2CbRCaJl9NFpdBCFIccn1Dkk9zYXoyZ60nUtIJ93S3hnBUrXQKEjt/PwIHPNJoSbSoNG43BGcJx8zPREoAlX2i3NJV3KJzJgjuP6gEIIUa94bPj3MVPPK5oXzGA/+8ha40nbbbvGT74GI/J"]]]]]]]]''',
),
"temperature_fit": (
r'''''',
r'''["ref",["tuple","ValueSheet",["dict","name","temperature_fit","blank",["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2],"low",["array","<f8","AAAAAAAAAAAAAAAAAAAkwA==",2],"high",["array","<f8","mpmZmZmZuT8AAAAAAAAkQA==",2],"mistakes",["list",["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.001,"atol",0.0]]],"offsets",["list",0.625,0.875]]]],"telling",["list",true,true],"sealed",["bytes","42AUFhDZXIMgSF6viCDy0QJ16D25uAx+RVaMYgl4o9EV2q/kVkUO/3WTXIF3W/dXGCRnD7/OKxqSfP6eOFDn0r2I2aavYrVG8gV6fD4sm8jbcFDR5yCE3DMFlKPnoT3EOhtKR+/S0MP4PTmaC7IY6Q=="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.001,"atol",0.0]]],"offsets",["list",0.625,0.625]]]],"telling",["list",true,true],"sealed",["bytes","r3gR5YtxFzRots8jqA3jd0GDord9HO+hE4KpDNAPFDtvbuXGrHaW17WCmJmSiEpKyWfsIDjgAhZC/fn78QFO8xV52I7LZ00OZ8J/e0jtAXCGb7QlirRfCXIa7V7h7tG6o3/gNHZ+u9U0Nr41H6xhIH7kIxypHA=="]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.001,"atol",0.0]]],"offsets",["list",0.25,0.625]]]],"telling",["list",true,true],"sealed",["bytes","kMx+fQskX3Ha9PCd0+p4q8bXu6Jiw6z/eQdKETZVCMsYktkfXrcqQTk5uGQGnXeUS2MrCMBMPSaxQ+D51EVGfH5i9VBEWOF111aV9KN9WheK0SfBYa6iHWpozuusXZgCdw/agyOKBwuN8o2TnEREhDp5"]]]],["ref",["tuple","SealedMistake",["dict","bins",["ref",["tuple","Bins",["dict","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.005,"atol",0.0]]],"offsets",["list",0.0,0.5]]]],"telling",["list",true,false],"sealed",["bytes","YwDR8jwaf1oS90IDdv2JqQAa2kOLl+yr8NG+GCTTuVSM8nP6zFf0GajFrHH2FtWIkGP2iiY8pdEmaupzY5QH4xpHiEZASWSo/g7Zxn8BvOcbHdkn77TipVqIgsPNCuslXV3SsQ=="]]]]]]]]''',
),
"cal_a_b": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","cal_a_b","parameters",["list","x","y"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAA",3],["array","<i8","AwAAAAAAAAAHAAAAAAAAAAgAAAAAAAAA",3]],"expected",["array","<f8","AAAAAAAA+D8AAAAAAAAEQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAADEAAAAAAAADwPwAAAAAAACBAAAAAAAAAGEAAAAAAAAAEQA==",5],["array","<f8","AAAAAAAAHEAAAAAAAAAjQAAAAAAAAPC/AAAAAAAAEUAAAAAAAAAYQA==",5]],"expected",["array","<f8","D2jhmW1K9b8YZvxWRnolQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","ZAAAAAAAAACQAQAAAAAAAPoAAAAAAAAAhAMAAAAAAAA=",4],["array","<f8","MzMzMzMz8z8AAAAAAAD4P5qZmZmZmfE/ZmZmZmZm/j8=",4]],"expected",["array","<f8","P4qjoSEEUD9TGyDBIlnwPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","swapped","hint","You return the intercept first. The order is (a, b): slope, then intercept.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABEAAAAAAAAD4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GGb8VkZ6JUAPaOGZbUr1vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UxsgwSJZ8D/XA72iIQRQPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","x_from_y","hint","Your line predicts x from y. Are the two swapped?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D91JYNVVVXlvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","RI4Sk+6Z5b+N++KUsbQeQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LZeNzjmHjEAK20/GGMOLwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","uncentred","hint","Your slope is that of the best line through the origin. Are the means subtracted from x and y before you multiply?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","WyI4qqqqAkDxMQRyHMfhPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JCKXYLrO4T89LkcbiYAGQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Z2JY9YdBZT/mpUQNBLPWPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","forced_through_origin","hint","This is the best line through the origin, but the intercept must be fitted too.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","WyI4qqqqAkAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JCKXYLrO4T8AAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Z2JY9YdBZT8AAAAAAAAAAA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","denominator_uncentred","hint","Your slope's denominator is the sum of x\u00b2. It should measure x from its mean.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T/JYL04juMUQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lb5KHWhO1r/jR+PtlHQaQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AlYR+Pw8Nj8KPllzeI/0Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","numerator_uncentred","hint","Your slope's numerator is the sum of x\u00b7y. It should measure both from their means.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAJUAAAAAAAIAywA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","p+LOni7/AEAx1x7Nwy8OwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jGpLcQ+efj+1erkV44j6vw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","spread_of_y","hint","Your slope is divided by the spread of y. Which variable belongs in the denominator?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8uERxVVVUTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","RI4Sk+6Z5b+zYKBz0PAfQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LZeNzjmHjEDJdr6f7PsWwQ==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","upside_down","hint","Your slope is the reciprocal of the right one. Are the numerator and the denominator swapped?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","dSWDVVVV5T+SwXpxHMcRQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","gJR9/EoM6L8uKhSv05wgQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5j+k3773j0DZzvfTU8EZwQ==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_negated","hint","Your slope has the wrong sign. Is one of the subtractions reversed?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+L8AAAAAAAAjQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9T8Mqa+ilxXcvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUL9GfnnYdkD9Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","never_falls","hint","Your line rises even when the data fall. Does an absolute value or a root lose the sign?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAEQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9T8Mqa+ilxXcvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD9TGyDBIlnwPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mixed_divisors","hint","Your slope is m/(m \u2212 1) times too large. `np.cov` divides by m \u2212 1 and `np.var` by m: the top and bottom of the fraction need the same divisor.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAkAAAAAAAADoPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","nPWt/wid+r//C1+6pEUoQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zI/RgddaVT84b9t4KWXsPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mixed_divisors_reversed","hint","Your slope is (m \u2212 1)/m of the right one. Is the covariance divided by m but the variance by m \u2212 1? They need the same divisor.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D+l3cdVVVUNQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gww7rVcI8b+SFEfU+j0jQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Xk91cjIGSD/ErrNCDfbxPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sum_over_mean","hint","Your slope is m times too large. Is a sum divided by a mean, such as a variance?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAEkAAAAAAAAASwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JSkC/widGsDRsu4fC4xAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2StdoSEEcD+u1F0g2w7Ivw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mean_over_sum","hint","Your slope is m times too small. Is a mean divided by a sum?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8uERxVVVUTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gww7rVcI0b+3o6ydMBIZQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","P4qjoSEEMD+AB4pI4i/1Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","correlation","hint","Your slope is the correlation coefficient, which has no units and is always between \u22121 and 1. The denominator should involve x alone.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","D+116Hq26z9MK2yjjdUPQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+1S6YBVU7r+9z4Y230IiQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MoEy+ME67j/aVUj5CUR4wA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","deviation_for_variance","hint","You divide the covariance by the standard deviation of x, rather than by its square.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","EX9/EOru/T+aC7fX3Sf6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zSUTv3uiCsDmvXuRGiIzQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tizHelbR0j9XtaSjHPddwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","ratio_of_spreads","hint","Your slope is the spread of y over the spread of x, which ignores how they vary together.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","bl3/6Hq2+z8xrbCNNlb/Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","4YzM6dN29j91j2I8J+bnvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","c2uQZ0T0UD8g20t9zfDvPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","raw_sums_without_m","hint","Your slope is the raw-sums formula without m, the number of points, in the numerator and the denominator.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABkDqSgarqqravw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0l3p5xOa9z8FlF2bU7rwvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DO4QKtJVcD909ci+4ivMvw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","means_without_m","hint","You subtract a product of means from a sum, in the numerator and the denominator. That product should count once for each of the m points.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAkAAAAAAAADoPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MbSLgEIx3D/6/TB8I2YKQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","g2jOYM/hYz89QW/lfSDbPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squares_for_squared_sum","hint","Your denominator has the sum of the squares of x where the square of the sum belongs.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8uERxVVVUTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","C7ZYJALi27/PjHbDU+sbQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vsPSoKamPT827b1TXNDzPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","means_floored","hint","Your means are rounded down to whole numbers. `//` drops the fraction, and `/` keeps it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm9j+amZmZmZkJQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1tfCRVEU9b9iOI2jKIokQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1YoJ0fgNUD9nsuLIwRTjPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_floored","hint","Your slope is rounded down to a whole number. `//` drops the fraction, and `/` keeps it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D+l3cdVVVUNQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAMCamZmZmRkrQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAADNzMzMzMz2Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","ratios_summed","hint","You divide at each point and then add up. Add up the numerator and the denominator separately, and divide once.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM3D/NzMzMzMwTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iKEwg4x7GsD51FaRdnpAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qcw+mkfjYr96ccGdNAIDQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","eight_in_means","hint","Your means are right only for eight points, as in the CO2 table. Count the points given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","as+XpFPzAEBbc8Z+tljZPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VWYasllc47843EduTToTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MduE/d7+XD+dprhyQj3WPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","eight_in_raw_sums","hint","Your formula takes m to be 8, as in the CO2 table. Count the points that you are given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","kroy4uHhAUB8p8LS0tLSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DJvuJedlkb/l8Ob8VhsKQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mwYd+KDXYT8ikla5ptnQPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sum_of_one_factor","hint","You return a slope for each point, and all are 0. There is one slope, and its numerator is a sum that encloses the whole product.","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3],["array","<f8","AAAAAAAAGEAAAAAAAAAYQAAAAAAAABhA",3]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5],["array","<f8","mpmZmZmZFECamZmZmZkUQJqZmZmZmRRAmpmZmZmZFECamZmZmZkUQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4],["array","<f8","zczMzMzM9j/NzMzMzMz2P83MzMzMzPY/zczMzMzM9j8=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_level","hint","Your slope is always 0. Its numerator should be one sum, with one product for each point.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAYQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAACamZmZmZkUQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAADNzMzMzMz2Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","products_not_summed","hint","You return a slope for each point. Is the sum missing from the numerator?","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","hRRa27Zt6z9uuimSJEmyvwkptLZt2+Y/",3],["array","<f8","AAAAAAAAEEDS7uOqqqoYQC4RHFVVVRFA",3]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","l7MkbPIupb/fR/tAbnbcv4YyH9OE5Oe/EX3hD+t/qr8KvCRpFqOnvw==",5],["array","<f8","v07iWopLFUDOGQ++SRIcQG7Dxd1ikiBAOv40gzJ4FUB7eAG8JmAVQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","ONalvaR3KT+2TugXbrvFvsRYRAj6ICM/QbRX/9b3RD8=",4],["array","<f8","WKoshoKE9T8qnVlcLdH2P9gZ+LQ31vU/YCAIkKGT8j8=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squares_not_summed","hint","You return a slope for each point. Is the sum missing from the denominator?","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAACAD0AAAAAAAIBPQClcj8L1KARA",3],["array","<f8","AAAAAACACcAAAAAAAKBhwLgehetRuL4/",3]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAABAVcDiDNX//0QQwGrLkJUlEwfAGDINebq1KcBlS6DS0tIswA==",5],["array","<f8","ZmZmZmaidkCBtjBmpjs2QLHyFe6mQzFAq9uPygOSTUAOYaF7e2tQQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","xZUOMbmsbT/pJjEIrBwCQMyHwAqZb4s/RCzrszJjWD8=",4],["array","<f8","0jWTb7a5sb/NzMzMzCONwKbwoNl1ZxDA3R6t/63z6T8=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","nothing_summed","hint","You return a slope for each point. The numerator and the denominator are each a sum.","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAAAAAkAAAAAAAAAIwDMzMzMzM/M/",3],["array","<f8","AAAAAAAA6D8AAAAAAAAqQJqZmZmZmQlA",3]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","l2bCSJIkBcAAAAAAAMD1vxeHjngN5fm/AAAAAAAA4L8AAAAAAADgvw==",5],["array","<f8","AAAAAABAMEAAAAAAALglQBeHjngN5SdAAAAAAAAAHUAAAAAAAAAdQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","D9b/OcyXRz/6fmq8dJN4v/yp8dJNYmA/zUiS9IPtTz8=",4],["array","<f8","PzVeukkM8j8zMzMzMzMPQDMzMzMzM+M/GxSL54Ve8D8=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_only","hint","You return the slope alone. The intercept must be returned with it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_and_last","hint","Your line joins the first point to the last. The fit must use every point.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SbuPq6qq+j+3RHBUVVX1Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAMQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","eekmMQisTD/NzMzMzMzxPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_from_two_points","hint","Your slope comes from the first and last points alone. The fit must use every point.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SbuPq6qq+j/JYL04juMAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D9mZmZmZmbuPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","eekmMQisTD9mZmZmZgbxPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_point_missed","hint","The first point is missing from your sums. Python counts from 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","v0IH2Ymd8D+/QgfZiZ0MQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","B/bS8/L09L/qXif1ZU0lQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pLhisGOTUT8WrbOMmnDvPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_missed","hint","The last point is missing from your sums. `range(m)` already stops at m \u2212 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t6LmDg8P/z9K6sqIh4f3Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SFDbCoqk9r+RKLSs+y8mQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","PB9vyLcdUD/hPIMj1E7wPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_point_only","hint","Your sums include only the first point. Is `return` inside the loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAkAAAAAAAADoPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","l2bCSJIkBcAAAAAAAEAwQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D9b/OcyXRz8/NV66SQzyPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_only","hint","Your sums include only the last point. Are the totals overwritten, not added to?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz8z+amZmZmZkJQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4L8AAAAAAAAdQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zUiS9IPtTz8bFIvnhV7wPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_sign","hint","In your intercept, a\u00b7x\u0304 is added where it should be subtracted.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAjQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b8Mqa+ilxXcvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD9GfnnYdkD9Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_negated","hint","Your intercept has the wrong sign. Is a subtraction reversed?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAEwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b8YZvxWRnolwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD9TGyDBIlnwvw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","means_swapped","hint","In your intercept, the means of x and y are swapped.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D/S7uOqqqoawA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b+8TAP1HBsmQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD/oaFVL+sd5QA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_from_sums","hint","Your intercept is m times too large. Are sums used for means?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAeQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b+df7vs19hKQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD/cTnTAIlkQQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_half_averaged","hint","Your intercept uses the sum of y where its mean belongs. Does the division by m cover both terms?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAtQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b+lzBfFvFY/QA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD9uoOFJ4i8VQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_at_centre","hint","Your intercept is \u0233: the line's height at x\u0304, rather than at 0. Was x centred before its mean was taken?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAYQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b+amZmZmZkUQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD/NzMzMzMz2Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_zero","hint","Your intercept is always 0. It should come from the means of x and y as they were given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b8AAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD8AAAAAAAAAAA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_for_each_point","hint","You return an intercept for each point. There is only one, made from the means.","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","AAAAAAAA+D8="],["array","<f8","AAAAAAAA+D8AAAAAAAAQQAAAAAAAAABA",3]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","D2jhmW1K9b8="],["array","<f8","Pyt68Y9QJ0BPejqyTaklQCHPiZhtSiNAg9oUNNJ3KEDwsD8/QqciQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","1wO9oiEEUD8="],["array","<f8","071O6sui8T+AKm7cYr7xP7JYRscuYes/BkZe1sRS8D8=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_without_slope","hint","Your intercept is \u0233 \u2212 x\u0304. The slope is missing from it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D+l3cdVVVUNQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b9mZmZmZmbuPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD8zMzMzM7F5wA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","through_first_point","hint","Your intercept puts the line through the first point. Which point does the least-squares line always pass through?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAD4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","D2jhmW1K9b8/K3rxj1AnQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1wO9oiEEUD/TvU7qy6LxPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","centred_on_sums","hint","You use the sums of x and y where their means belong. Divide each by the number of points.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABEAAAAAAAADgPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TbSzATu78j8+boXRKKTyPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","r6+IsfIqaz+FSsarWC7NPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",0.0]]]]]]]],"builds_on",["list","predict","mse"],"rules_out",["list","numpy.polyfit","numpy.ma.polyfit","numpy.polynomial.Polynomial.fit","numpy.polynomial.polynomial.polyfit","numpy.polynomial.chebyshev.chebfit","numpy.polynomial.legendre.legfit","numpy.polynomial.laguerre.lagfit","numpy.polynomial.hermite.hermfit","numpy.polynomial.hermite_e.hermefit","scipy.interpolate","scipy.signal.detrend","scipy.signal.savgol_filter","scipy.stats.linregress","scipy.stats.mstats.linregress","statistics.linear_regression","numpy.linalg.lstsq","scipy.linalg.lstsq","scipy.sparse.linalg.lsqr","scipy.sparse.linalg.lsmr","scipy.optimize","seaborn.regression","sklearn"],"requires",["list"]]]]''',
),
"fit_weighted": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","fit_weighted","parameters",["list","x","y","weights"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAA",3],["array","<i8","AQAAAAAAAAAEAAAAAAAAAAIAAAAAAAAA",3],["array","<i8","AQAAAAAAAAACAAAAAAAAAAUAAAAAAAAA",3]],"expected",["array","<f8","NW6c2jr0y78UTfPQb7YGQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAAAQAAAAAAAABBAAAAAAAAAHEA=",4],["array","<f8","AAAAAAAABEAAAAAAAAAIQAAAAAAAACJAAAAAAAAAIEA=",4],["array","<f8","AAAAAAAA4D8AAAAAAAAAQAAAAAAAAAAAAAAAAAAA+D8=",4]],"expected",["array","<f8","fIXzE0gl7z/zS+3aGJryPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","weights_ignored","hint","This is the ordinary least-squares line. The weights have no effect on it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","7a2XkiRJwj+XZsJIkiQBQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Osy4JUmS8D8AAAAAAAAAQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","plain_means","hint","Your line passes through the ordinary means. Solve the equation for b again, with the weights in it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","UWF5S8oBwb9iNTOGexUEQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","gOcCip3Y7T9BvfgmduICQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","weights_squared","hint","Your weights are squared. Each one multiplies a residual that is already squared.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","P/MRr+3Y37+czJH4iVkMQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","QQICejq37z+LiEHkHdXwPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]]],"builds_on",["list"],"rules_out",["list","numpy.polyfit","numpy.ma.polyfit","numpy.polynomial.Polynomial.fit","numpy.polynomial.polynomial.polyfit","numpy.polynomial.chebyshev.chebfit","numpy.polynomial.legendre.legfit","numpy.polynomial.laguerre.lagfit","numpy.polynomial.hermite.hermfit","numpy.polynomial.hermite_e.hermefit","scipy.interpolate","scipy.signal.detrend","scipy.signal.savgol_filter","scipy.stats.linregress","scipy.stats.mstats.linregress","statistics.linear_regression","numpy.linalg.lstsq","scipy.linalg.lstsq","scipy.sparse.linalg.lsqr","scipy.sparse.linalg.lsmr","scipy.optimize","seaborn.regression","sklearn"],"requires",["list"]]]]''',
),
"predict": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","predict","parameters",["list","x","a","b"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAQAAAAAAAAA",3],0.5,3.0],"expected",["array","<f8","AAAAAAAACEAAAAAAAAAMQAAAAAAAABRA",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAABEAAAAAAAADwvwAAAAAAAB1AAAAAAAAACEA=",4],-1.5,2.001],"expected",["array","<f8","lkOLbOf7+781XrpJDAIMQHNoke18vyHAy6FFtvP9A8A=",4],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","roles_swapped","hint","Your line has slope `b` and intercept `a`. Which of the two should multiply x?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8AAAAAAAAMQAAAAAAAAClA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","hetRuB4FDEA1XrpJDAIMwMHKoUW2AypAUI2XbhIDEkA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_intercept","hint","Your line always passes through the origin. Is the intercept added?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADgPwAAAAAAAABA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADsAAAAAAAAD4PwAAAAAAwCXAAAAAAAAAEsA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_subtracted","hint","Your line crosses the y-axis at \u2212b. Check the sign of the intercept.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACMAAAAAAAAAEwAAAAAAAAPC/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gy/dJAYBF8DVeOkmMQjgv42XbhKDwCnAGy/dJAYBGsA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_scaled","hint","The slope multiplies your intercept as well as x. Check your brackets.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAAQAAAAAAAAAxA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qMZLN4kBG8CgGi/dJAb4v1TjpZvEwCvAqMZLN4kBHsA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stored_like_x","hint","With whole-number x your predictions lose their fractions. Are they stored in an array of integers? A copy of `x`, or `np.zeros_like(x)`, has the same type as `x`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEAAAAAAAAAIQAAAAAAAABRA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lkOLbOf7+781XrpJDAIMQHNoke18vyHAy6FFtvP9A8A=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_prediction_only","hint","You return the prediction for the first x alone. Is `return` inside a loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lkOLbOf7+78="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_prediction_only","hint","You return the prediction for the last x alone. Does each one overwrite the one before?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAFEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","y6FFtvP9A8A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
}

TRANSLATIONS = {}

for _name, _source in RUNTIME.items():
    _name = f"_selfcheck.{_name}"
    if _name not in sys.modules:
        _module = sys.modules[_name] = ModuleType(_name)
        _module.__package__ = _name.rpartition(".")[0]
        for _package in ("_selfcheck", _module.__package__):
            sys.modules.setdefault(_package, ModuleType(_package))
        exec(compile(_source, f"<{_name}>", "exec"), vars(_module))

from _selfcheck.selfcheck.figures import show_figure, slider
from _selfcheck.selfcheck.fonts import allow_chinese, figure_text
from _selfcheck.selfcheck.self_checks import SelfChecks, unpack
from _selfcheck.runtime.wording import translations

translations.update(TRANSLATIONS)
allow_chinese()
_checks = SelfChecks(SHEETS, lambda name: unpack(*SHEETS[name]), ['fit_weighted'])
self_check, answered, progress = _checks.self_check, _checks.answered, _checks.progress
