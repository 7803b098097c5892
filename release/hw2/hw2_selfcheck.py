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
"hessian": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","hessian","parameters",["list","x"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAABgAAAAAAAAA=",4]],"expected",["array","<f8","AAAAAAAA8D8AAAAAAAAKQAAAAAAAAApAAAAAAACALEA=",2,2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAABMAAAAAAAADgPwAAAAAAAPA/",3]],"expected",["array","<f8","AAAAAAAA8D8WtflUVVXVvxa1+VRVVdW/AAAAAAAABEA=",2,2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAACEAAAAAAAAD4PwAAAAAAAABAAAAAAAAAIECamZmZmZnJPw==",5]],"expected",["array","<f8","AAAAAAAA8D+F61G4HoUHQIXrUbgehQdAnu+nxku3L0A=",2,2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your matrix is m times too large. Is the factor 1/m missing?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAEEAAAAAAAAAqQAAAAAAAACpAAAAAAACATEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEAAAAAAAADwvwAAAAAAAPC/AAAAAAAAHkA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAFEBmZmZmZmYtQGZmZmZmZi1Aw/UoXI/SU0A=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled","hint","Your matrix is twice as large as it should be. The half in J cancels the 2 from the square.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEAAAAAAAAAaQAAAAAAAABpAAAAAAACAPEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEB1JYNVVVXlv3Ulg1VVVeW/AAAAAAAAFEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAECF61G4HoUXQIXrUbgehRdAnu+nxku3P0A=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_first","hint","Your diagonal entries are swapped. The intercept's row and column come first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACALEAAAAAAAAAKQAAAAAAAAApAAAAAAAAA8D8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABEAWtflUVVXVvxa1+VRVVdW/AAAAAAAA8D8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","nu+nxku3L0CF61G4HoUHQIXrUbgehQdAAAAAAAAA8D8=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","square_of_mean","hint","Your last entry is the square of the mean. It should be the mean of the squares.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAKQAAAAAAAAApAAAAAAAAgJUA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8WtflUVVXVvxa1+VRVVdW/HZz3G8dxvD8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D+F61G4HoUHQIXrUbgehQdARGlv8IVJIUA=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","square_of_sum","hint","Your last entry squares the sum of x. Square each value first, and then add them up.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAKQAAAAAAAAApAAAAAAAAgRUA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8WtflUVVXVvxa1+VRVVdW/FrX5VFVV1T8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D+F61G4HoUHQIXrUbgehQdAlkOLbOebRUA=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","corner_too_small","hint","Your first entry is 1/m. Before the division by m, it is a sum of m ones.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA0D8AAAAAAAAKQAAAAAAAAApAAAAAAACALEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1T8WtflUVVXVvxa1+VRVVdW/AAAAAAAABEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZyT+F61G4HoUHQIXrUbgehQdAnu+nxku3L0A=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","corner_too_large","hint","Your first entry is m. The factor 1/m applies to it too.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAEEAAAAAAAAAKQAAAAAAAAApAAAAAAACALEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACEAWtflUVVXVvxa1+VRVVdW/AAAAAAAABEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAFECF61G4HoUHQIXrUbgehQdAnu+nxku3L0A=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","diagonal_only","hint","Your top right and bottom left entries are 0, which is true only when x has mean 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAACALEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAABEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAnu+nxku3L0A=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","bottom_left_missing","hint","Your bottom left entry is 0. It should equal the top right one.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAKQAAAAAAAAAAAAAAAAACALEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8WtflUVVXVvwAAAAAAAAAAAAAAAAAABEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D+F61G4HoUHQAAAAAAAAAAAnu+nxku3L0A=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated","hint","Your entries are cut to whole numbers. An array made from integers cannot hold fractions.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhAAAAAAAAALEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAALkA=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]]],"builds_on",["list","cost","gradient"],"rules_out",["list"],"requires",["list"]]]]''',
),
"newton_step": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","newton_step","parameters",["list","x","y","w"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAABgAAAAAAAAA=",4],["array","<i8","AwAAAAAAAAACAAAAAAAAAAcAAAAAAAAACQAAAAAAAAA=",4],["array","<f8","AAAAAAAA4D8AAAAAAAAAQA==",2]],"expected",["array","<f8","B1989+Wx5T9JDIZjK4L2Pw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8L8AAAAAAADgPwAAAAAAAAhA",3],["array","<f8","AAAAAAAAEEAAAAAAAAAMQAAAAAAAAADA",3],["array","<f8","AAAAAAAA8L8AAAAAAAD4Pw==",2]],"expected",["array","<f8","l2bCSJIkCUCXZsJIkiT5vw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","added","hint","Your step increases the cost. Check its sign.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","8UEHETSc1D/b+TxO6r4EQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TDNhJEmSFMCmmTCSJEkSQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","step_alone","hint","You return H\u207b\u00b9\u2207J itself. Return the weights that result from taking the step.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","HXzx3ZfHxr8Pd2o4qfviPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TDNhJEmSEMBMM2EkSZIIQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","change_alone","hint","You return the change in the weights. Return the new weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","HXzx3ZfHxj8Pd2o4qfvivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TDNhJEmSEEBMM2EkSZIIwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_inverted","hint","You multiply the gradient by H. Newton's step uses the inverse of H.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAADYOsAAAAAAAPpcwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","yWC9OI4jFcDyKsZUVT01wA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","reciprocals","hint","You take the reciprocal of each entry of H. On an array, `1 / H` and `H ** -1` are not the matrix inverse.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qb34JnZiDcB+BDPjwxXtPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","n7uwd3d3H8CmirnWpGz1Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","elementwise_product","hint","You multiply H\u207b\u00b9 and the gradient entry by entry. `*` is not the matrix product.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","pOJ7VgQNGcByb/qKoOEhQNuyrpfHVgBAbcu6Xh5bwb8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","/7DBnIKX7z8W26SisT4NQNi9sl5Owfe/v6gP6kNj8b8=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","elementwise_division","hint","You divide the gradient by H entry by entry. With a matrix, dividing means solving a system of equations.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA9L9AjP46sRPbvwDPBRQ7saO/cJzSyWso9z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4j/NzMzMzMwbwM3MzMzMzOw/gbdZH4Pz4b8=",2,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","ignores_mixed_terms","hint","Each derivative is divided by its own curvature alone. The whole of H is needed.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA9L9wnNLJayj3Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4j+Bt1kfg/Phvw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gradient_summed","hint","Your step is m times too large. The gradient and H must both be averaged over m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","bi6C78tj8z91uFPDSd3Xvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","egDmtW3bJkDyzJG2bdsewA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","hessian_summed","hint","Your step is m times too small. The gradient and H must each be divided by m just once.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","kl+afXls4T8AHDnaiqD9Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","/ZxuGIZh2D8MjEWe53nePw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_curvature","hint","You subtract the gradient as it is. Newton's step also uses the Hessian.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA9L8AAAAAAIAXwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4j/S7uOqqioWwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]]],"builds_on",["list","cost","gradient","standardize","hessian"],"rules_out",["list","numpy.polyfit","numpy.ma.polyfit","numpy.polynomial.Polynomial.fit","numpy.polynomial.polynomial.polyfit","numpy.polynomial.chebyshev.chebfit","numpy.polynomial.legendre.legfit","numpy.polynomial.laguerre.lagfit","numpy.polynomial.hermite.hermfit","numpy.polynomial.hermite_e.hermefit","scipy.interpolate","scipy.signal.detrend","scipy.signal.savgol_filter","scipy.stats.linregress","scipy.stats.mstats.linregress","statistics.linear_regression","scipy.optimize.curve_fit","scipy.optimize.leastsq","scipy.optimize.least_squares","scipy.optimize.lsq_linear","scipy.optimize.nnls","scipy.optimize.minimize","scipy.optimize.fmin","scipy.optimize.fmin_bfgs","scipy.optimize.fmin_cg","scipy.optimize.fmin_l_bfgs_b","scipy.optimize.fmin_ncg","scipy.optimize.fmin_powell","scipy.optimize.fmin_slsqp","scipy.optimize.fmin_tnc","scipy.optimize.root","scipy.optimize.fsolve","sklearn.linear_model"],"requires",["list"]]]]''',
),
"fit_house_prices": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers

def fitted_line(model: Any, area: Array, price: Array) -> dict[str, Array]:
    if not hasattr(model, "predict"):
        raise Mismatch("The result is not a model: it has no `predict` method.")
    if not hasattr(model, "fit_intercept"):
        raise Mismatch("The model is not a plain `LinearRegression`.")
    if not hasattr(model, "coef_"):
        raise Mismatch("The model has not been fitted.")
    if not hasattr(model, "rank_"):  # set by LinearRegression.fit, and by no other linear model
        raise Mismatch("The model is not a default `LinearRegression`, fitted by its own `fit`.")
    return {"the slope": numbers(model.coef_), "the intercept": numbers(model.intercept_)}''',
r'''["ref",["tuple","Sheet",["dict","name","fit_house_prices","parameters",["list","area","price"],"read",["ref",["tuple","fitted_line",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","MgAAAAAAAABGAAAAAAAAAFoAAAAAAAAAeAAAAAAAAACgAAAAAAAAAA==",5],["array","<i8","jAAAAAAAAACWAAAAAAAAAOYAAAAAAAAABAEAAAAAAACGAQAAAAAAAA==",5]],"expected",["dict","the slope",["array","<f8","b/Zig+BUAkA=",1],"the intercept",["array","<f8","pbcFbIPgIkA="]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAADARkAAAAAAAMBLQAAAAAAAYFBAAAAAAADgUkAAAAAAAGBVQAAAAAAA4FdAAAAAAABgWkAAAAAAAOBcQAAAAAAAYF9AAAAAAADwYEAAAAAAADBiQA==",11],["array","<f8","AAAAAAAAIkAAAAAAAAAoQAAAAAAAACZAAAAAAAAAMEAAAAAAAAAuQAAAAAAAADNAAAAAAAAAOEAAAAAAAAA2QAAAAAAAADtAAAAAAAAAOUAAAAAAAAA/QA==",11]],"expected",["dict","the slope",["array","<f8","4XoUrkfhyj8=",1],"the intercept",["array","<f8","ybL4/hrx678="]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","swapped","hint","Your model predicts area from price. `fit` takes the features first, then the targets.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","8TzArLPO2j8=",1],"the intercept",["array","<f8","JJiH4IEHjr8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","4dUPPWvrEUA=",1],"the intercept",["array","<f8","wROjfHsiI0A="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_intercept","hint","Your line is forced through the origin. Keep the model's default parameters.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","irl764n/AkA=",1],"the intercept",["array","<f8","AAAAAAAAAAA="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","L/DfM0fTyT8=",1],"the intercept",["array","<f8","AAAAAAAAAAA="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_row","hint","Your model saw one observation with m features. It needs a row for each house, and one column.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",5,5],"the intercept",["array","<f8","AAAAAACAYUAAAAAAAMBiQAAAAAAAwGxAAAAAAABAcEAAAAAAAGB4QA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",11,11],"the intercept",["array","<f8","AAAAAAAAIkAAAAAAAAAoQAAAAAAAACZAAAAAAAAAMEAAAAAAAAAuQAAAAAAAADNAAAAAAAAAOEAAAAAAAAA2QAAAAAAAADtAAAAAAAAAOUAAAAAAAAA/QA==",11]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","standardised","hint","Your model was fitted to standardised areas, so it cannot predict from square metres.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","Y4+awD4oVkA=",1],"the intercept",["array","<f8","AAAAAABAbUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","8YQ9cSmQGkA=",1],"the intercept",["array","<f8","TdE2o4suM0A="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","splits_again","hint","Your model saw only three quarters of the rows. The split is made outside your function.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","u1sf9ykuBUA=",1],"the intercept",["array","<f8","lCWEWEcbRcA="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","2VgSa7RGyz8=",1],"the intercept",["array","<f8","OflVAidw1r8="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","holds_out_a_fifth","hint","Your model saw only four fifths of the rows. Fit to all that you are given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","R4LboBd6AUA=",1],"the intercept",["array","<f8","SHZb2ImdOUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the slope",["array","<f8","wZvYvcEJzT8=",1],"the intercept",["array","<f8","VMi2iP+WAcA="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","never_fitted","hint","The model that you return has learnt nothing yet. Is `fit` called on that same model?","results",["list",["ref",["tuple","CallResult",["dict","unreadable","The model has not been fitted."]]],["ref",["tuple","CallResult",["dict","unreadable","The model has not been fitted."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_the_model","hint","Return the fitted model itself, and nothing else: not its coefficients or predictions.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","The result is not a model: it has no `predict` method."]]],["ref",["tuple","CallResult",["dict","unreadable","The result is not a model: it has no `predict` method."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",0.0]]]]]]]],"builds_on",["list","standardize"],"rules_out",["list"],"requires",["list"]]]]''',
),
"cost": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","cost","parameters",["list","x","y","w"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAA",3],["array","<i8","AwAAAAAAAAABAAAAAAAAAAgAAAAAAAAA",3],["array","<f8","AAAAAAAA4D8AAAAAAAD0Pw==",2]],"expected",["array","<f8","AAAAAACA/z8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAADwvwAAAAAAAAhAAAAAAAAAAEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAABEA=",7],["array","<f8","AAAAAAAAAAAAAAAAAADgPwAAAAAAAPA/AAAAAAAA+D8AAAAAAAAAQAAAAAAAAARAAAAAAAAACEA=",7],["array","<f8","MzMzMzMz07+amZmZmZn5Pw==",2]],"expected",["array","<f8","tuutmkpDBkA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAAAEAAAAAAAADgPwAAAAAAAPg/AAAAAAAAGEA=",4],["array","<f8","AAAAAAAA8D8AAAAAAAAQQAAAAAAAAARAAAAAAAAACMA=",4],["array","<f8","mpmZmZmZAUCamZmZmZnZvw==",2]],"expected",["array","<f8","H4XrUbie+T8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","no_half","hint","Your result is the whole mean squared error. J is half of it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACAD0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LbhZm0pDFkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbieCUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_averaged","hint","Your result is m times too large. Is the sum divided by the number of points?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACgF0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6M0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbieGUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","plain_sum","hint","Your result is the sum of the squared differences. Divide it by 2m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACgJ0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6Q0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbieKUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","multiplied_by_m","hint","Your sum is multiplied by m, not divided. Python reads `1 / 2 * m` as `(1 / 2) * m`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAC4MUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7FG4HoULYUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbieOUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared_after_summing","hint","Positive and negative differences h \u2212 y cancel in your result. Square each one before you add them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","dSWDVVVV4D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","nut/qTTkCEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtejcD0Khz8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_squared","hint","Your differences h \u2212 y are added up without being squared.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","6koGq6qq0r8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","thS2veIr3j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzoz8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","absolute_errors","hint","Your result uses the absolute values of h \u2212 y. J uses their squares.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq7j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","XT2yr/iK7z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm6D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_first","hint","Your line takes `w[0]` as its slope. Here `w[0]` is the intercept, and `w[1]` the slope.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAgEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rx7ZV3zF7T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","16NwPQrbQEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","every_pair","hint","Each prediction is compared with every y, not just its own. A column minus a flat array is an m\u00d7m table: print the shape of h \u2212 y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAoMUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SOF6FK5HPEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","w/UoXI8CLkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mean_of_every_pair","hint","You average over every pairing of a prediction with a y. A column minus a flat array is an m\u00d7m table: print the shape of h \u2212 y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAADgFkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","KVyPwvUoEEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","w/UoXI8CDkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","brackets_missing","hint","Only part of the prediction is subtracted from y. Put brackets around all of it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","DtU5q6riPUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uTJNfcVXLkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtejcD0aIEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_weights","hint","Your sum is divided by 4 however many points there are. m counts points, not weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACgB0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6I0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbieCUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_for_each_point","hint","You return a term for each point. J is one number: their sum.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","6koGq6qq0D91JYNVVVXlP0m7j6uqqvA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","baEFkyRJkj/fcEWA2FTaPwAAAAAAAOw/7FG4HoXrwT/ePPYvIDbzP51RWIHYVLo/7FG4HoXroT8=",7]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6lD8AAAAAAADgP+xRuB6F67k/XI/C9Shc7z8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_predictions","hint","With whole-number data, your predictions lose their fractions. An array made like `x` holds integers when `x` does.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","WyI4qqqqBkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tuutmkpDBkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbie+T8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","cost_without_intercept","hint","Your predictions leave out the intercept, `w[0]`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","pd3HVVUVA0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","t/91LL7iCEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZnZDkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","cost_of_last_point","hint","Only the last point counts in your result. Is a total overwritten, not added to?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SbuPq6qq8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7FG4HoXroT8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","XI/C9Shc7z8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"gradient": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","gradient","parameters",["list","x","y","w"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAA",3],["array","<i8","AwAAAAAAAAABAAAAAAAAAAgAAAAAAAAA",3],["array","<f8","AAAAAAAA4D8AAAAAAAD0Pw==",2]],"expected",["array","<f8","i9p8qqqq4r+l3cdVVVUDwA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAADwvwAAAAAAAAhAAAAAAAAAAEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAABEA=",7],["array","<f8","AAAAAAAAAAAAAAAAAADgPwAAAAAAAPA/AAAAAAAA+D8AAAAAAAAAQAAAAAAAAARAAAAAAAAACEA=",7],["array","<f8","MzMzMzMz07+amZmZmZn5Pw==",2]],"expected",["array","<f8","FYU/vuIr7j/NzMzMzMwSQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAAAEAAAAAAAADgPwAAAAAAAPg/AAAAAAAAGEA=",4],["array","<f8","AAAAAAAA8D8AAAAAAAAQQAAAAAAAAARAAAAAAAAACMA=",4],["array","<f8","mpmZmZmZAUCamZmZmZnZvw==",2]],"expected",["array","<f8","MzMzMzMzsz8AAAAAAIAOQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your derivatives are m times too large. Are they summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA/L8AAAAAAAAdwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZmGkAzMzMzM3NAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz0z8AAAAAAIAuQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled","hint","Your derivatives are twice as large as they should be. The half in J cancels the 2 from the square.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SbuPq6qq8r8uERxVVVUTwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","02VSv+Ir/j/NzMzMzMwiQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzwz8AAAAAAIAeQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your derivatives are half the right size. Differentiating the square cancels J's half.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","6koGq6qq0r+3RHBUVVXzvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","thS2veIr3j/NzMzMzMwCQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzoz8AAAAAAID+Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","points_downhill","hint","Both signs are wrong. The gradient uses h \u2212 y: prediction minus true value.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4j+l3cdVVVUDQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYU/vuIr7r/NzMzMzMwSwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzs78AAAAAAIAOwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","swapped","hint","Your derivatives are in the wrong order. The intercept's comes first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","pd3HVVVVA8CL2nyqqqrivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzMEkAVhT++4ivuPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACADkAzMzMzMzOzPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","reads_slope_first","hint","Your predictions take `w[0]` as the slope. Here `w[0]` is the intercept.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t0RwVFVV+b/S7uOqqqoXwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","4B41OqiD2r9/ZpRXfMUBwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzMD0AAAAAAAPA4QA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_first_throughout","hint","You put the slope first, both in `w` and in your result. Here the intercept comes first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","0u7jqqqqF8C3RHBUVVX5vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","f2aUV3zFAcDgHjU6qIPavw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAADwOEDNzMzMzMwPQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_factor_x","hint","Your two derivatives are equal. The slope's has one more factor, from the chain rule.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4r+L2nyqqqrivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYU/vuIr7j8VhT++4ivuPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzsz8zMzMzMzOzPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","product_of_means","hint","The slope's derivative multiplies the mean of h \u2212 y by the mean of x. Multiply each difference by its own x first, and then average.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4r+SwXpxHMf1vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYU/vuIr7j9XHSA1edz5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzsz8AAAAAAADIPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","only_y_times_x","hint","In the slope's derivative, only y is multiplied by x. Put brackets around all of h \u2212 y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4r9p93FVVdUhwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYU/vuIr7j9wjxod1EHtvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzsz+amZmZmRkOQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared_errors","hint","Your differences h \u2212 y are still squared. Differentiating removes the square.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACAD0DkVYypqgonQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LbhZm0pDFkBdo4qHnPstQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbieCUCamZmZmUkpQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_derivatives","hint","Your derivatives are cut to whole numbers. An array made from integers, such as `np.array([0, 0])`, cannot hold fractions.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAQQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAIQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_totals","hint","Your running totals lose their fractions at each point. Start them as floats: an array such as `np.array([0, 0])` holds only whole numbers.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FrX5VFVV1b9bIjiqqqoCwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jj0OkiRJ4j9MM2EkSZIQQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAMQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","whole_predictions","hint","With whole-number data, your predictions lose their fractions. Are they stored in an array of the same type as `x`?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8L9bIjiqqqoKwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYU/vuIr7j/NzMzMzMwSQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzsz8AAAAAAIAOQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gradient_without_intercept","hint","Your predictions leave out the intercept, `w[0]`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","t0RwVFVV8b9bIjiqqqoMwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","yGYeK77i8z/yzJG2bdsUQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAcAAAAAAAAD7vw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gradient_of_last_point","hint","Only the last point counts in your result. Is a total overwritten, not added to?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq6r9bIjiqqqoKwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZuT8AAAAAAADQPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm5j/NzMzMzMwQQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","product_of_sums","hint","The slope's derivative multiplies the sum of h \u2212 y by the sum of x. Multiply each difference by its own x first, and then add.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq4r8uERxVVVUQwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYU/vuIr7j9wMyYO6qAmQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzsz8AAAAAAADoPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","terms_not_added","hint","You return a term for each point. Each derivative is one number: the sum of its terms.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","6koGq6qq2r91JYNVVVXlP4vafKqqquq/6koGq6qq2r+3RHBUVVX1P1siOKqqqgrA",2,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bropkiRJsj/DoxgWX/HVvwAAAAAAAOA/mpmZmZmZyT+QcOXiK77iPwXDBRVf8cW/mpmZmZmZuT9uuimSJEmiP8OjGBZf8dU/AAAAAAAA+D+amZmZmZnZPzEAXOIrvgJABcMFFV/xxb8AAAAAAADQPw==",2,7]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZuT8AAAAAAADgv83MzMzMzMy/ZmZmZmZm5j+amZmZmZnJPwAAAAAAANC/mpmZmZmZ1b/NzMzMzMwQQA==",2,4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-07]]]]]]]],"builds_on",["list","cost"],"rules_out",["list"],"requires",["list"]]]]''',
),
"best_rate": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","best_rate","parameters",["list","x","y","w"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAA",3],["array","<i8","BAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA",3],["array","<f8","AAAAAAAA4D8AAAAAAAD4Pw==",2]],"expected",["array","<f8","TPm/DI5+0j8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAAAMAAAAAAAADgPwAAAAAAAPA/AAAAAAAAEEA=",4],["array","<f8","AAAAAAAA8D8AAAAAAAAIQAAAAAAAAARAAAAAAAAAHEA=",4],["array","<f8","AAAAAAAA8L8AAAAAAAAAQA==",2]],"expected",["array","<f8","7FQ4A9VP4D8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","half_the_rate","hint","Your rate is half of the best one. Check the factor 1/2 when you differentiate.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","C9rSDY5+wj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TMXBA9VP0D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","twice_the_rate","hint","Your rate is twice the best one, so the step ends at the cost where it began.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","q2lJDY5+4j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CqbUBNVP8D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]]],"builds_on",["list","cost","gradient","hessian"],"rules_out",["list"],"requires",["list"]]]]''',
),
"huber_gradient": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","huber_gradient","parameters",["list","x","y","w","delta"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAA",3],["array","<i8","AgAAAAAAAAAMAAAAAAAAAP3/////////",3],["array","<f8","AAAAAAAA4D8AAAAAAADwPw==",2],2],"expected",["array","<f8","1JUMVlVVxb9Ju4+rqqryPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8L8AAAAAAADgPwAAAAAAAABAAAAAAAAACEA=",4],["array","<f8","AAAAAAAAGEAAAAAAAADwP5qZmZmZmck/AAAAAAAAIkA=",4],["array","<f8","AAAAAAAA8D8zMzMzMzPTvw==",2],0.5],"expected",["array","<f8","ZmZmZmZmzr+amZmZmZnFvw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","no_limit","hint","This is the gradient of the squared cost. What is the slope of L beyond `delta`?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i9p8qqqq6r8AAAAAAAAMQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZkZC8DNzMzMzKwVwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sign_lost","hint","Large errors of both signs push your line the same way. What is the derivative of an absolute value?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SbuPq6qq8j9bIjiqqqoOQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM0D8zMzMzMzPVPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"standardize": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","standardize","parameters",["list","x"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAAAEAAAAAAAAAkQAAAAAAAAAhA",3]],"expected",["array","<f8","eUC4hkL56r8D8dMbYnr2P3BQU6+B++G/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","BAAAAAAAAAABAAAAAAAAAAkAAAAAAAAABAAAAAAAAAAUAAAAAAAAAA==",5]],"expected",["array","<f8","M/xl/1Uq4b/JWN9TSHjvvxik/zais8o/M/xl/1Uq4b+2Q+zhBZD9Pw==",5],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA+L8AAAAAAADQPwAAAAAAABDAAAAAAAAACEA=",4]],"expected",["array","<f8","zAI3nEOD17+TyI8PsmDUP99K+qSojfW/IBBDBk1W9j8=",4],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","sample_deviation","hint","Your \u03c3 divides by m \u2212 1. Use the population standard deviation, which divides by m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","hekE/x4G5r9Ebdkpb1ryPwfiW6l+Xd2/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vUJtu9O03r/e9AYWwiXsv9NTbwP64cc/vUJtu9O03r+zodWoC3H6Pw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BM+m69Vc1L9dk9N2yqXRP7XUKMFuqvK/jTy1nzFY8z8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","variance","hint","You divide by the variance. The standard deviation is its square root.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","3zilk9dQzr/5pLpQXkPZPxQR0A3lNcS/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JPPXSjl2tL+MSZuEtMHCv3A8PCBZ1J8/JPPXSjl2tL8QziNWsZ7RPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","h/eqAqZtwr8OxqHhQfG/P4fyPdeC5OC/qHe0G8SB4T8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_brackets","hint","Only the mean is divided by \u03c3. Division comes before subtraction, so brackets are needed.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","F2/0yTsL4z/ggYW8szAhQP0OLOSdhfk/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MGWeZMTwBkBrdNbAufPAv5gyTzJieB9AMGWeZMTwBkDEv76MGN4yQA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","touCQxx59L/hNFT3jhveP9tFwSGOPA7AE1OW33HDCUA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","only_centred","hint","Your values keep their old spread. Divide them by \u03c3.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAACMAAAAAAAAAUQAAAAAAAAADA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzMDMBmZmZmZmYawGZmZmZmZvY/zczMzMzMDMDNzMzMzMwoQA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA7r8AAAAAAADqPwAAAAAAgAvAAAAAAACADEA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","only_scaled","hint","Your values do not have mean 0. Is the mean subtracted?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","cFBTr4H74T8D8dMbYnoGQHlAuIZC+eo/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6KDPcJgS4z9HEVlxmBLDP0B7P3/rdPU/6KDPcJgS4z+ZVa+NPtcHQA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","dys8SWnP4r/KTu5gjBS5Pym/d2GMFPm/1pvFSWnP8j8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","min_max","hint","Your values run from 0 to 1, which is min-max scaling. Use the mean and \u03c3 instead.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAMA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FBHQDeU1xD8AAAAAAAAAABpsFb2G8to/FBHQDeU1xD8AAAAAAADwPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CSm0tm3b1j+FFFrbtm3jPwAAAAAAAAAAAAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_range","hint","You divide by the range of x, rather than by its standard deviation.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA2L8AAAAAAADkPwAAAAAAANC/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GccddqxAyL8W7PbBSDvWv5M+VOr33LI/GccddqxAyL/1iQSfW+LkPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OPY4SJIkwb+QE45v27a9P+SE49u2bd+/jj0OkiRJ4D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sum_of_squares","hint","Your \u03c3 is \u221am times too large. Average the squared deviations before taking the root.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZOJt3YEl37+zV7rjlvTpP0Ps8+irw9S/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","/2FautO0zr89ZZAWwiXcv1AVlQX64bc//2FautO0zr9TMUyoC3HqPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DSIkm0ODx7+TyI8PsmDEPyFq56OojeW/3/BVB01W5j8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stored_as_integers","hint","Whole-number data give you whole-number results. An array made like `x`, or `x` itself, cannot hold fractions when `x` holds integers.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","eUC4hkL56r8D8dMbYnr2P3BQU6+B++G/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zAI3nEOD17+TyI8PsmDUP99K+qSojfW/IBBDBk1W9j8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_extras","hint","You return the mean and \u03c3 as well. Return the standardised values alone.","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","eUC4hkL56r8D8dMbYnr2P3BQU6+B++G/",3],["array","<f8","AAAAAAAAFEA="],["array","<f8","S7BZquJ4DEA="]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","M/xl/1Uq4b9GGgVWSHjvvxik/zais8o/M/xl/1Uq4b+2Q+zhBZD9Pw==",5],["array","<f8","ZmZmZmZmHkA="],["array","<f8","FN2jzEDYGkA="]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","zAI3nEOD17+TyI8PsmDUP99K+qSojfW/IBBDBk1W9j8=",4],["array","<f8","AAAAAAAA4r8="],["array","<f8","zz13xBlqBEA="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-09]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"Optimization": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers

def final_weights(result: Any, x: Array, y: Array, w: Array, lr: float, iter: int) -> Any:
    several = isinstance(result, tuple | list) and len(result) > 1
    if several and any(numbers(item).size == w.size for item in result):
        raise Mismatch("The result holds more than one set of numbers.")
    return result''',
r'''["ref",["tuple","Sheet",["dict","name","Optimization","parameters",["list","x","y","w","lr","iter"],"read",["ref",["tuple","final_weights",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAABQAAAAAAAAA=",4],["array","<i8","AgAAAAAAAAAEAAAAAAAAAAUAAAAAAAAACwAAAAAAAAA=",4],["array","<f8","AAAAAAAA+D8AAAAAAADgPw==",2],0.1,1],"expected",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAABQAAAAAAAAA=",4],["array","<i8","AgAAAAAAAAAEAAAAAAAAAAUAAAAAAAAACwAAAAAAAAA=",4],["array","<f8","ZmZmZmZm5r8zMzMzMzPzPw==",2],0.05,2],"expected",["array","<f8","1XjpJjFo2r+xjoBdj9r+Pw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAAAEQAAAAAAAAPA/",3],["array","<f8","mpmZmZmZCUAAAAAAAADwvwAAAAAAAABA",3],["array","<f8","MzMzMzMz0z/NzMzMzMwAQA==",2],0.1,6],"expected",["array","<f8","Tt5EUNzBwD9J4JV4zoPdPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAABQAAAAAAAAA=",4],["array","<i8","AgAAAAAAAAAEAAAAAAAAAAUAAAAAAAAACwAAAAAAAAA=",4],["array","<f8","mpmZmZmZ8T8zMzMzMzPzPw==",2],1e-08,300],"expected",["array","<f8","be6e8p6Z8T/RH9yVRDPzPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAABQAAAAAAAAA=",4],["array","<i8","AgAAAAAAAAAEAAAAAAAAAAUAAAAAAAAACwAAAAAAAAA=",4],["array","<f8","mpmZmZmZ8T8zMzMzMzPzPw==",2],0.3,3],"expected",["array","<f8","Mk4qt0DsAkA3skTKwxQVQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your step is m times too large. Is the gradient summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzBUAzMzMzMzMTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HVpkO99P079SuB6F69H1Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Rlu2Ut/E8D/YK+Ap2hjQvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6Oyu/a6Z8T/ygXi4eDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","yJi7lpCtZUDEsS5uo/uDQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","averaged_twice","hint","Your step is m times too small. Is a mean divided by m a second time?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmYm+T+amZmZmZnoPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","M0mm76e5478/5XceBc32Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ovcxGsXvtT/VgYMoJUX0Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vYcy8ZqZ8T9t1YWKNzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","s3yfotHK9D//rvCq3kz8Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled","hint","Your step is twice as large as it should be. The half in J cancels the 2 that comes from differentiating the square.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZAEAzMzMzMzMFQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ukkMAisH0L9mZmZmZpYBQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NHuR6uqX4j+etrTFNmOZPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","QUOkS6SZ8T+T2tX1VTPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","63O1FftNMUB4CyQofiJOQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your step is half as large as it should be. J is divided by 2m, but its gradient is divided by m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMxM+j+amZmZmZnwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mov/JAZN4b85n7YdhfH5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","3QnQmEQbqz/LKvA+XHzvPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","A0QcRpyZ8T+CqYfkOzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rUpDCQqu9T8AFTNnIgH9Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","m_minus_one","hint","Your step is a little too large: the gradient is divided by m \u2212 1 rather than m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","gxE9ISIi/j9Q3gnu7u7+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V9NLRZAO1r84DM0S8I0AQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jJVUSiit1T9cSQf4KR/JPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tAr2uqCZ8T/Iop9fSjPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","KqkT0EQYE0AyVTAqqRMsQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","uphill","hint","Your steps increase the cost. Check two signs: the gradient uses prediction minus true value, and the step is subtracted.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm8z9mZmZmZmbivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VypFfj/N8b9cj8L1KFyLPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5wn483USC0ClwH5fjsIhQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","xkSUQJSZ8T9yeDnTITPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Cc9bp1cvH8D5c8BkmQo/wA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_learning_rate","hint","Your steps are as large as the whole gradient. Where is `lr` used?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACAEUAAAAAAAIAmQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZma+MsCamZmZmdNRwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UtFY+zsOXkAiGAeXDtloQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qW/su41ZMvnUUkt5WAlR+Q==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzEzUV0BmZmZmpth1QA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","learning_rate_twice","hint","Your steps are far too small: the gradient is multiplied by `lr` twice.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ihcj8J1+D9xPQrXo3DjPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TfQVflLY5b8TsGcZ8/TzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MDxmCBbzyj8YITzaOOL8Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T8zMzMzMzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZKGMp9T79D97tEDU4Hr8Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_short","hint","You take one step too few. How many times does your loop run when `iter` is 1?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAADgPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM4L9cj8L1KNz6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9t61jqVksz/Sfoo0CIviPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tYpA7Z6Z8T+n9MCFRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MQisHFok6z+q8dJNYhDHvw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_extra","hint","You take one step too many. How many times does your loop run when `iter` is 1?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbje/D9xPQrXo1D6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bs/nNO9e1b9uB9lo73IAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","KMjNRYMhyT+G2tFgnF3XPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JlL9956Z8T8eGUijRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rIkS6KQb0L/ZkU1menESwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","single_step","hint","Your result is one step from the start, whatever `iter` is. Is `return` inside the loop, is the update outside it, or does every step begin again from the first `w`?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM4L9cj8L1KNz6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pHA9CtejwD/Ezz3ziyX5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uv33npmZ8T9dXk5DMzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","w/UoXI/C+T9cj8L1KNwGQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stale_gradient","hint","Every step reuses the gradient at the start. Calculate it again in each step, from the current weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm1r/D9Shcj0IBQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtejcD0K578fhetRuB7xvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T/RH9yVRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtejcD0KBUBxPQrXo7AYQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","starts_at_zero","hint","Your descent starts from zero. It should start from the `w` that it is given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ4T+amZmZmZn9Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","KVyPwvWo2z/hehSuR6H2Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","EVpOw2mh5D9YrBA36Ampvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ArFf7yBN8T41rcet+hgNPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","dZMYBFZWEEDSRfk4iUMrQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_simultaneous","hint","Your weights move one after another, so a later derivative sees a weight that has already changed. Calculate all the derivatives first, and remember that `new = w` makes no copy.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8K16NwPSr4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZotGbOdD2r/rAKnJY3j+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WCM8U0ivvj++wdUJgZ/dPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T/RH9yVRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","y1+lqwmM/j/rUsg6wYMIQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_moves_last","hint","The intercept's derivative is calculated after the rest of `w` has moved. All the derivatives of a step must use the same old weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+G6+D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5RHwLMCF379Lmz/gYPP+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8W6D3yin0z+69/5zicTZPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T/RH9yVRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AK358Zf22D/o1s6kC0EMQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_frozen","hint","The intercept never moves. It has a derivative of its own, and needs updating too.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm5r8hzIo0Myv/Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz0z/3Ej/TBjjXPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T/RH9yVRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T+ZB9lH4SkSQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","only_intercept_moves","hint","Only the intercept moves. Every weight has a derivative of its own, and needs updating.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8AAAAAAADgPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ihcj8L11r8zMzMzMzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UGrU6HrH37/NzMzMzMwAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T8zMzMzMzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6gQ0ETa8AUAzMzMzMzPzPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","predicts_without_intercept","hint","Your predictions leave out the intercept, `w[0]`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA/z+amZmZmZn+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","w/UoXI/C3b8zMzMzMzP9Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","L/viQ2pJxT/Rl3Yb6KLfPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","YDR1aKKZ8T9EpKZdTDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZkZCEBmZmZmZiYYQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","same_derivative","hint","Every weight moves by the same amount. In a slope's derivative, each prediction minus true value is multiplied by that slope's feature.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzPpPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uB6F61E42L+4HoXrUVj4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HxcFXLj10b+mFkK1Xk/4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T8HiDiMODPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uY0G8Bb4+T9SJ6CJsJH7Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","broadcast","hint","Each prediction is compared with every y, not just its own. A column minus a flat array is an m\u00d7m table: print the shapes of your predictions and of y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D/NzMzMzMzuPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","wcqhRbYz2L/D9ShcjzL3Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jCk+Iadmrr/ziXTzGJvvPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T9SJARQMTPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+8vuycOqA0AtQxzr4lbnPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_weights","hint","Your weights are cut to whole numbers at each step. An array made from integers, such as `np.array([0, 0])`, cannot hold fractions.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAIQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_gradient","hint","Your gradient is cut to whole numbers. Is it stored in an array of integers?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz+z8AAAAAAAD4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM3L9mZmZmZmb+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZyT8zMzMzMzPjPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vAfovpyZ8T/eWbvtQjPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEDNzMzMzMwQQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sums_carry_over","hint","Each step also holds the gradients of all earlier steps. Are your running totals set back to zero inside the loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","RIts5/tpzr9t9QeQwkEDQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fNY/zIEV6T9FkJQ+vk77vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","sZ5i7r2c8T8kOQ0PaT3zPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ORU+lbKg9T8tQxzr4kbrPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","point_by_point","hint","Your weights move after every point, which is stochastic descent. One batch step averages over all m points before anything moves.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","L26jAbwFAkAAAAAAAAAIQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lw/cF8SGs7/Hcr8BNe4BQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","oDjbN1Lx8j9SGSzAavHdvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6Oyu/a6Z8T/ygXi4eDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","McIlEatFV0AEHhhA2LSHQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","moves_while_summing","hint","Your weights change while you are still going through the points. Finish the sum over all m of them, and then take one step.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","64/N4ZwZ/D+9kKvkpeP2Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FWEMquIt278aymD34/f9Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","kaB0+UEjxD++y9BusHTbPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T/RH9yVRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8GVoXR+t9T/xrJPphpwCQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_only","hint","Only the last point affects your steps. Does the inner loop overwrite its total, rather than add to it?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM+j8AAAAAAAD2Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2/l+aryU4r+PwvUoXL/8Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mYYbz+u4zT9H6wMk9UEAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tqodrJyZ8T8IJWmKQjPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rfpcbcUO9j9KDAIrh74EQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","rescaled","hint","Your steps are those for standardised features. Use the features as they are given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm/j8D8ujwV5voPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ppvEILByuL/EEHMox032Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vXkF/eAX6j8r8Dmj8n7SPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Y7HycKeZ8T/jecJ1OTPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","sAPnjCjtD0Dqjxdvtw4EQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","jumps_to_the_end","hint","You return the best fit, however few steps are asked for. Return the weights after exactly `iter` steps.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","korvWRE0/D9uoGWChpP6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","korvWRE0/D9uoGWChpP6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8oG61EqtEEC/QgfZiZ0AwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","korvWRE0/D9uoGWChpP6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","korvWRE0/D9uoGWChpP6Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_extras","hint","Your function returns more than the final weights, such as a history. Return the weights alone.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stops_when_the_cost_rises","hint","When a step would raise the cost, you keep the earlier weights. Here you must take every step, so that you can see what too large a learning rate does.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1XjpJjFo2r+xjoBdj9r+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Tt5EUNzBwD9J4JV4zoPdPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","be6e8p6Z8T/RH9yVRDPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T8zMzMzMzPzPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stops_early","hint","A run of small steps ends too soon. Small steps do not mean that the weights are at the minimum: take all `iter` of them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1XjpJjFo2r+xjoBdj9r+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Tt5EUNzBwD9J4JV4zoPdPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uv33npmZ8T9dXk5DMzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mk4qt0DsAkA3skTKwxQVQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","summed_and_doubled","hint","Your step is 2m times too large, as for the plain sum of squares. J divides that by 2m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZmDkAzMzMzMzMiQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UI2XbhKD/r+4HoXrUTgXwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ru9oiM/CBkCyAo3j0VfRPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NkDEYcSZ8T/Ung47vjPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GCZTBaPMmECfq63YXwG3QA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled_from_zero","hint","Your descent starts from zero rather than from `w`, and its steps are twice too large.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T+amZmZmZkNQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H4XrUbge5D9SuB6F61H/Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","A+Dp3z+38T+sClHhr1nSvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","hMUNKRJNAT+m0ti03xgdPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","nu+nxkvvSkA1XrpJDKtoQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","whole_path","hint","You return the weights after every step. Return only the last ones.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ/D8zMzMzMzP5Pw==",1,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM4L9cj8L1KNz6P9V46SYxaNq/sY6AXY/a/j8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pHA9CtejwD/Ezz3ziyX5PwdYJmKjSqg/c7kDbVkr8z+tCEFCqYGXP/zJJ0qTue0/4rPKS0TYoj9WGeQze17nP/betY6lZLM/0n6KNAiL4j9O3kRQ3MHAP0nglXjOg90/",6,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uv33npmZ8T9dXk5DMzPzPy4vp6GZmfE/qle6UDMz8z/nkgWnmZnxP9SC1WAzM/M/oPZjrJmZ8T8hfEFuMzPzP1hawrGZmfE/S6dcfjMz8z80jHG0mZnxP5igyIszM/M/7e/PuZmZ8T/Cy+ObMzPzP6VTLr+ZmfE/D8VPqTMz8z+Chd3BmZnxPznwarkzM/M/Ouk7x5mZ8T+G6dbGMzPzP/NMmsyZmfE/sBTy1jMz8z/PfknPmZnxP/0NXuQzM/M/iOKn1JmZ8T8nOXn0MzPzP0BGBtqZmfE/dDLlATQz8z/5qWTfmZnxP55dABI0M/M/1dsT4pmZ8T/rVmwfNDPzP44/cueZmfE/FYKHLzQz8z9Go9DsmZnxP2J78zw0M/M/ItV/75mZ8T+Mpg5NNDPzP9s43vSZmfE/ttEpXTQz8z+TnDz6mZnxPwPLlWo0M/M/cM7r/JmZ8T8t9rB6NDPzPygySgKamfE/eu8ciDQz8z/hlagHmpnxP6QaOJg0M/M/mfkGDZqZ8T/xE6SlNDPzP3Yrtg+amfE/Gz+/tTQz8z8ujxQVmpnxP2g4K8M0M/M/5/JyGpqZ8T+SY0bTNDPzP8MkIh2amfE/31yy4DQz8z98iIAimpnxPwmIzfA0M/M/NOzeJ5qZ8T9WgTn+NDPzPxAejiqamfE/gKxUDjUz8z/JgewvmpnxP82lwBs1M/M/geVKNZqZ8T/30NsrNTPzPzpJqTqamfE/RMpHOTUz8z8We1g9mpnxP271Ykk1M/M/z962QpqZ8T+77s5WNTPzP4dCFUiamfE/5RnqZjUz8z9kdMRKmpnxPw5FBXc1M/M/HNgiUJqZ8T9cPnGENTPzP9U7gVWamfE/hWmMlDUz8z+xbTBYmpnxP9Ni+KE1M/M/atGOXZqZ8T/8jROyNTPzPyI17WKamfE/Sod/vzUz8z/bmEtompnxP3Oyms81M/M/t8r6apqZ8T/BqwbdNTPzP28uWXCamfE/6tYh7TUz8z8okrd1mpnxPzjQjfo1M/M/BMRmeJqZ8T9h+6gKNjPzP70nxX2amfE/r/QUGDYz8z91iyODmpnxP9gfMCg2M/M/Ur3ShZqZ8T8mGZw1NjPzPwohMYuamfE/T0S3RTYz8z/DhI+QmpnxP509I1M2M/M/e+jtlZqZ8T/GaD5jNjPzP1ganZiamfE/FGKqcDYz8z8QfvudmpnxPz2NxYA2M/M/yeFZo5qZ8T+LhjGONjPzP6UTCaaamfE/tLFMnjYz8z9ed2ermpnxP97cZ642M/M/FtvFsJqZ8T8r1tO7NjPzP/IMdbOamfE/VQHvyzYz8z+rcNO4mpnxP6L6Wtk2M/M/Y9QxvpqZ8T/MJXbpNjPzPxw4kMOamfE/GR/i9jYz8z/4aT/GmpnxP0NK/QY3M/M/sc2dy5qZ8T+QQ2kUNzPzP2kx/NCamfE/um6EJDcz8z9GY6vTmpnxPwdo8DE3M/M//sYJ2ZqZ8T8xkwtCNzPzP7cqaN6amfE/fox3Tzcz8z+TXBfhmpnxP6i3kl83M/M/TMB15pqZ8T/2sP5sNzPzPwQk1OuamfE/H9wZfTcz8z+9hzLxmpnxP23VhYo3M/M/mbnh85qZ8T+WAKGaNzPzP1EdQPmamfE/5PkMqDcz8z8KgZ7+mpnxPw0lKLg3M/M/5rJNAZuZ8T83UEPINzPzP58WrAabmfE/hEmv1Tcz8z9XegoMm5nxP650yuU3M/M/NKy5DpuZ8T/7bTbzNzPzP+wPGBSbmfE/JZlRAzgz8z+lc3YZm5nxP3KSvRA4M/M/XdfUHpuZ8T+cvdggODPzPzoJhCGbmfE/6bZELjgz8z/ybOImm5nxPxPiXz44M/M/q9BALJuZ8T9g28tLODPzP4cC8C6bmfE/igbnWzgz8z8/Zk40m5nxP9f/Umk4M/M/+MmsOZuZ8T8BK255ODPzP9T7WzybmfE/TiTahjgz8z+NX7pBm5nxP3hP9ZY4M/M/RcMYR5uZ8T/FSGGkODPzP/4md0ybmfE/73N8tDgz8z/aWCZPm5nxPzxt6ME4M/M/k7yEVJuZ8T9mmAPSODPzP0sg41mbmfE/s5Fv3zgz8z8oUpJcm5nxP928iu84M/M/4LXwYZuZ8T8H6KX/ODPzP5kZT2ebmfE/VOERDTkz8z91S/5pm5nxP34MLR05M/M/La9cb5uZ8T/LBZkqOTPzP+YSu3SbmfE/9TC0Ojkz8z+fdhl6m5nxP0IqIEg5M/M/e6jIfJuZ8T9sVTtYOTPzPzMMJ4KbmfE/uU6nZTkz8z/sb4WHm5nxP+N5wnU5M/M/yKE0ipuZ8T8wcy6DOTPzP4EFk4+bmfE/Wp5Jkzkz8z85afGUm5nxP6eXtaA5M/M/Fpugl5uZ8T/RwtCwOTPzP87+/pybmfE/Hrw8vjkz8z+HYl2im5nxP0jnV845M/M/P8a7p5uZ8T+V4MPbOTPzPxz4aqqbmfE/vwvf6zkz8z/UW8mvm5nxPwwFS/k5M/M/jb8ntZuZ8T82MGYJOjPzP2nx1rebmfE/X1uBGToz8z8hVTW9m5nxP61U7SY6M/M/2riTwpuZ8T/Wfwg3OjPzP7bqQsWbmfE/JHl0RDoz8z9vTqHKm5nxP02kj1Q6M/M/J7L/z5uZ8T+bnfthOjPzP+AVXtWbmfE/xMgWcjoz8z+8Rw3Ym5nxPxLCgn86M/M/datr3ZuZ8T877Z2POjPzPy0PyuKbmfE/ieYJnToz8z8KQXnlm5nxP7IRJa06M/M/wqTX6puZ8T8AC5G6OjPzP3sINvCbmfE/KTasyjoz8z9XOuXym5nxP3cvGNg6M/M/D55D+JuZ8T+gWjPoOjPzP8gBov2bmfE/7lOf9Toz8z+BZQADnJnxPxd/ugU7M/M/XZevBZyZ8T9leCYTOzPzPxX7DQucmfE/jqNBIzsz8z/OXmwQnJnxP9ycrTA7M/M/qpAbE5yZ8T8FyMhAOzPzP2P0eRicmfE/L/PjUDsz8z8bWNgdnJnxP3zsT147M/M/+ImHIJyZ8T+mF2tuOzPzP7Dt5SWcmfE/8xDXezsz8z9pUUQrnJnxPx088os7M/M/IbWiMJyZ8T9qNV6ZOzPzP/3mUTOcmfE/lGB5qTsz8z+2SrA4nJnxP+FZ5bY7M/M/b64OPpyZ8T8LhQDHOzPzP0vgvUCcmfE/WH5s1Dsz8z8DRBxGnJnxP4Kph+Q7M/M/vKd6S5yZ8T/PovPxOzPzP5jZKU6cmfE/+c0OAjwz8z9RPYhTnJnxP0bHeg88M/M/CaHmWJyZ8T9w8pUfPDPzP8IERV6cmfE/vesBLTwz8z+eNvRgnJnxP+cWHT08M/M/V5pSZpyZ8T81EIlKPDPzPw/+sGucmfE/XjukWjwz8z/sL2BunJnxP6w0EGg8M/M/pJO+c5yZ8T/VXyt4PDPzP133HHmcmfE//4pGiDwz8z85Kcx7nJnxP0yEspU8M/M/8YwqgZyZ8T92r82lPDPzP6rwiIacmfE/w6g5szwz8z9jVOeLnJnxP+3TVMM8M/M/P4aWjpyZ8T86zcDQPDPzP/fp9JOcmfE/ZPjb4Dwz8z+wTVOZnJnxP7HxR+48M/M/jH8CnJyZ8T/bHGP+PDPzP0XjYKGcmfE/KBbPCz0z8z/9Rr+mnJnxP1JB6hs9M/M/2nhuqZyZ8T+fOlYpPTPzP5LczK6cmfE/yWVxOT0z8z9LQCu0nJnxPxZf3UY9M/M/A6SJuZyZ8T9AivhWPTPzP9/VOLycmfE/jYNkZD0z8z+YOZfBnJnxP7euf3Q9M/M/UZ31xpyZ8T8EqOuBPTPzPy3PpMmcmfE/LtMGkj0z8z/lMgPPnJnxP1j+IaI9M/M/npZh1JyZ8T+l942vPTPzP3rIENecmfE/zyKpvz0z8z8zLG/cnJnxPxwcFc09M/M/64/N4ZyZ8T9GRzDdPTPzP6TzK+ecmfE/k0Cc6j0z8z+AJdvpnJnxP71rt/o9M/M/OYk575yZ8T8KZSMIPjPzP/Hsl/ScmfE/NJA+GD4z8z/NHkf3nJnxP4GJqiU+M/M/hoKl/JyZ8T+rtMU1PjPzPz/mAwKdmfE/+K0xQz4z8z8bGLMEnZnxPyLZTFM+M/M/03sRCp2Z8T9v0rhgPjPzP4zfbw+dmfE/mf3TcD4z8z9EQ84UnZnxP+b2P34+M/M/IXV9F52Z8T8QIluOPjPzP9nY2xydmfE/XRvHmz4z8z+SPDoinZnxP4dG4qs+M/M/bm7pJJ2Z8T/UP065PjPzPyfSRyqdmfE//mppyT4z8z/fNaYvnZnxPyeWhNk+M/M/u2dVMp2Z8T91j/DmPjPzP3TLszedmfE/nroL9z4z8z8tLxI9nZnxP+yzdwQ/M/M/5ZJwQp2Z8T8V35IUPzPzP8HEH0WdmfE/Y9j+IT8z8z96KH5KnZnxP4wDGjI/M/M/MozcT52Z8T/a/IU/PzPzPw++i1KdmfE/AyihTz8z8z/HIepXnZnxP1EhDV0/M/M/gIVIXZ2Z8T96TChtPzPzP1y391+dmfE/yEWUej8z8z8VG1ZlnZnxP/Fwr4o/M/M/zX60ap2Z8T8/ahuYPzPzP4biEnCdmfE/aJU2qD8z8z9iFMJynZnxP7aOorU/M/M/G3ggeJ2Z8T/fub3FPzPzP9Pbfn2dmfE/LbMp0z8z8z+vDS6AnZnxP1beROM/M/M/aHGMhZ2Z8T+ACWDzPzPzPyHV6oqdmfE/zQLMAEAz8z/9BpqNnZnxP/ct5xBAM/M/tWr4kp2Z8T9EJ1MeQDPzP27OVpidmfE/blJuLkAz8z8mMrWdnZnxP7tL2jtAM/M/A2RkoJ2Z8T/ldvVLQDPzP7vHwqWdmfE/MnBhWUAz8z90KyGrnZnxP1ybfGlAM/M/UF3QrZ2Z8T+plOh2QDPzPwnBLrOdmfE/078Dh0Az8z/BJI24nZnxPyC5b5RAM/M/nVY8u52Z8T9K5IqkQDPzP1a6msCdmfE/l932sUAz8z8PHvnFnZnxP8EIEsJAM/M/x4FXy52Z8T8OAn7PQDPzP6OzBs6dmfE/OC2Z30Az8z9cF2XTnZnxP4UmBe1AM/M/FHvD2J2Z8T+vUSD9QDPzP/GsctudmfE//EqMCkEz8z+pENHgnZnxPyZ2pxpBM/M/YnQv5p2Z8T9QocIqQTPzPz6m3uidmfE/nZouOEEz8z/3CT3unZnxP8fFSUhBM/M/r22b852Z8T8Uv7VVQTPzP2jR+fidmfE/PurQZUEz8z9EA6n7nZnxP4vjPHNBM/M//WYHAZ6Z8T+1DliDQTPzP7XKZQaemfE/AgjEkEEz8z+R/BQJnpnxPywz36BBM/M/SmBzDp6Z8T95LEuuQTPzPwLE0ROemfE/o1dmvkEz8z/f9YAWnpnxP/BQ0stBM/M/l1nfG56Z8T8afO3bQTPzP1C9PSGemfE/Z3VZ6UEz8z8IIZwmnpnxP5GgdPlBM/M/5VJLKZ6Z8T/emeAGQjPzP522qS6emfE/CMX7FkIz8z9WGgg0npnxP1W+ZyRCM/M/Mky3Np6Z8T9/6YI0QjPzP+uvFTyemfE/qRSeREIz8z+jE3RBnpnxP/YNClJCM/M/f0UjRJ6Z8T8gOSViQjPzPzipgUmemfE/bTKRb0Iz8z/wDOBOnpnxP5ddrH9CM/M/qXA+VJ6Z8T/kVhiNQjPzP4Wi7VaemfE/DoIznUIz8z8+BkxcnpnxP1t7n6pCM/M/9mmqYZ6Z8T+Fprq6QjPzP9ObWWSemfE/0p8myEIz8z+L/7dpnpnxP/zKQdhCM/M/RGMWb56Z8T9JxK3lQjPzPyCVxXGemfE/c+/I9UIz8z/Z+CN3npnxP8DoNANDM/M/kVyCfJ6Z8T/qE1ATQzPzP0rA4IGemfE/Nw28IEMz8z8m8o+EnpnxP2E41zBDM/M/31XuiZ6Z8T+uMUM+QzPzP5e5TI+emfE/2FxeTkMz8z9z6/uRnpnxPyVWyltDM/M/LE9al56Z8T9PgeVrQzPzP+SyuJyemfE/eKwAfEMz8z/B5GefnpnxP8albIlDM/M/eUjGpJ6Z8T/v0IeZQzPzPzKsJKqemfE/PcrzpkMz8z/qD4OvnpnxP2b1DrdDM/M/x0Eysp6Z8T+07nrEQzPzP3+lkLeemfE/3RmW1EMz8z84Ce+8npnxPysTAuJDM/M/FDuev56Z8T9UPh3yQzPzP82e/MSemfE/ojeJ/0Mz8z+FAlvKnpnxP8tipA9EM/M/YTQKzZ6Z8T8ZXBAdRDPzPxqYaNKemfE/QocrLUQz8z/S+8bXnpnxP5CAlzpEM/M/i18l3Z6Z8T+5q7JKRDPzP2eR1N+emfE/B6UeWEQz8z8g9TLlnpnxPzDQOWhEM/M/2FiR6p6Z8T9+yaV1RDPzP7WKQO2emfE/p/TAhUQz8z9t7p7ynpnxP9Ef3JVEM/M/",300,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","w/UoXI/C+T9cj8L1KNwGQDEIrBxaJOs/qvHSTWIQx78yTiq3QOwCQDeyRMrDFBVA",3,2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_eight_points","hint","Your gradient is divided by 8, the size of the CO\u2082 table, however many points there are. Take m from the arguments.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMxM+j+amZmZmZnwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mov/JAZN4b85n7YdhfH5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ykfrXJPdsj/g+guYGwfzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","A0QcRpyZ8T+CqYfkOzPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rUpDCQqu9T8AFTNnIgH9Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_two","hint","Your summed gradient is divided by 2, rather than by m, the number of points.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZAEAzMzMzMzMFQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ukkMAisH0L9mZmZmZpYBQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jJVUSiit1T9cSQf4KR/JPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","QUOkS6SZ8T+T2tX1VTPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","63O1FftNMUB4CyQofiJOQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","swapped","hint","You return the slope first. Return `[intercept, slope]`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz+T+amZmZmZn8Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","sY6AXY/a/j/VeOkmMWjavw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SeCVeM6D3T9O3kRQ3MHAPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0R/clUQz8z9t7p7ynpnxPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","N7JEysMUFUAyTiq3QOwCQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_first","hint","Your line takes `w[0]` as its slope. Here `w[0]` is the intercept, and `w[1]` the slope.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM/j8zMzMzMzPlPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+Fa7z8uzrW7SWT6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rJaz+Maw5b+eBSX1M1//Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AYG1B62Z8T+57jnyODPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mQfZR+GZFkCMWPbqBHAEQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","crossed_derivatives","hint","Each weight moves by the other's derivative. The one with the factor x is the slope's.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZBEAzMzMzMzPpPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","arx0kxhEwD8nMQisHBr4Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","gG0WkkCR+78Y7Kd7dOX9Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","N4ZC/KqZ8T8HiDiMODPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","idnkU3SKBEBcj8L1KCz4Pw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","slope_first_and_doubled","hint","Your line takes `w[0]` as its slope, and your steps are twice too large. Here `w[0]` is the intercept, and the gradient has no factor 2.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzMAkBmZmZmZmbqPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmYm+j+YbhKDwCr9Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","evKzCPqY7b8j2xqNU58BQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jDYic8CZ8T9jeJGuPjPzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gy/dJIa8UECGyVTBqCgzQA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]]],"builds_on",["list","cost","gradient"],"rules_out",["list"],"requires",["list"]]]]''',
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
_checks = SelfChecks(SHEETS, lambda name: unpack(*SHEETS[name]), ['best_rate', 'huber_gradient'])
self_check, answered, progress = _checks.self_check, _checks.answered, _checks.progress
