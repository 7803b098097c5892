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
"normal_equation": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","normal_equation","parameters",["list","X","y"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA=",5,2],["array","<i8","BAAAAAAAAAAFAAAAAAAAAAwAAAAAAAAAAQAAAAAAAAAGAAAAAAAAAA==",5]],"expected",["array","<f8","ulpZaAh7AUCQD7xSfeQDQCve7gOVs+u/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAAAAQAAAAAAAABJA",3,1],["array","<f8","AAAAAAAACEAAAAAAAAAEQAAAAAAAAPC/",3]],"expected",["array","<f8","tMye27ZtD0BH4icGL6fwvw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D/NzMzMzMwMQGZmZmZmZg5AmpmZmZmZCUBmZmZmZmb+PzMzMzMzMwdAmpmZmZmZ2b8zMzMzMzMDQJqZmZmZmdk/AAAAAAAAAIAAAAAAAAAAQGZmZmZmZgJAZmZmZmZmAkCamZmZmZnJv5qZmZmZmQVAAAAAAAAACECamZmZmZnpPzMzMzMzM9M/",6,3],["array","<f8","zczMzMzMGkDNzMzMzMzsP5qZmZmZmSRAzczMzMzMIkCamZmZmZn5vwAAAAAAAOC/",6]],"expected",["array","<f8","zeJqCZ5PGEDOcH8Fm8gDwJviFpi6gPg/DhovGoj+2L8=",4],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","no_ones","hint","Your model has no intercept. `X` arrives without a column of ones.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ylzPxgAHB0APcSDi7mXVvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","j6dZp+DltD8=",1]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","XVTmQdXj8782XD9YIbAIQBJ7c//iZ6G/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_last","hint","Your intercept comes last, and should come first. Is your column of ones the first column?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","kA+8Un3kA0Ar3u4DlbPrv7paWWgIewFA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","R+InBi+n8L+0zJ7btm0PQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","znB/BZvIA8Cb4haYuoD4Pw4aLxqI/ti/zeJqCZ5PGEA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_dropped","hint","The intercept is missing from your result. Return it first, and then one weight for each feature.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","kA+8Un3kA0Ar3u4DlbPrvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","R+InBi+n8L8=",1]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","znB/BZvIA8Cb4haYuoD4Pw4aLxqI/ti/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_apart","hint","Your result has two parts. Return all the weights in one array, intercept first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","ulpZaAh7AUA="],["array","<f8","kA+8Un3kA0Ar3u4DlbPrvw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","tMye27ZtD0A="],["array","<f8","R+InBi+n8L8=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["list",["array","<f8","zeJqCZ5PGEA="],["array","<f8","znB/BZvIA8Cb4haYuoD4Pw4aLxqI/ti/",3]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_feature_overwritten","hint","Your ones replace the first feature. They should be an extra column.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAGkAAAAAAAADgvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8=",1]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fOq7z6/F6z8racU3FE4KQJZXMvBxwPK/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mean_as_intercept","hint","Your intercept is the mean of y, which is right only for centred features.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZmFkCQD7xSfeQDQCve7gOVs+u/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D9H4icGL6fwvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzMEEDOcH8Fm8gDwJviFpi6gPg/DhovGoj+2L8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_inverse","hint","You multiply by A\u1d40A, where the formula has its inverse.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAABMlUAAAAAAAOqrQAAAAAAASqZA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACAO0AAAAAAACBUQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","arx0k5hTl0BWn6ut2KyeQNv5fmrcIapAiPTb12F4rUA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","reciprocals","hint","You take the reciprocal of each entry of A\u1d40A. On an array, `** -1` and `1 /` are not the matrix inverse.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","kAtzJ33SMkCTdVFX68IfQCaD7XHwuiJA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Osy4JUmS/D/9YYM5BS/nPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IWOkzSedLUA8H1SYrXsnQN5Ra7MUCRxAghVtr4EMGUA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","elementwise_product","hint","You multiply the inverse and A\u1d40y entry by entry. `*` is not the matrix product.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i08BMJ5/O0DYkTTJ2S0swO9qXnqgcibAKMyDDbK5E8BxMIJjIj0gQMCyGXqgcua/ldQqdgu/GsAhKkMLvxrzv3AfoJhIDxxA",3,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAEkCOPQ6SJEnivzrMuCVJkvS/GI5h+tBYzz8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TlSAOcTmQECs+PqquXSzvwrXo3A9xDfAQZMvLnYPD8DJSZMYJVwbwKWL7pReeKI/KUyMI95bGUCAMEuW7hEAwE0TU3XRSiHAlUsOmLo9mj808+SaApUqQP0OybniHAnAKMV9mkm6/7/QC/7Vn1iHv91INNzboBHARipKETILGEA=",4,4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_predictions","hint","You return the m predictions. Return the weights that make them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","JbWK3cKvEkDlPdalqT4SQLXzohsGiCZA67rWL+8J3T+tRTRP6DAcQA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mqDAGutDC0C2Bp2tD439P3qcZ8HLKei/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9gJYiR6JHkChlzKxN/itv4dtizIbLCVAuGFOrxh8IEAYMPWxihDvvwSS5WH31s2/",6]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","standardised","hint","Your weights are those for standardised features. Give them in the units of the data: the normal equation needs no scaling.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZmFkAv/egn3iEMQHrwRUERJ/C/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8snVHr5Hn7vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzMEEAUUsjfB9kLwC9Yw6gYZf0/CzFu1Tst4L8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_features","hint","Your features are cut to whole numbers. Is the design matrix an array of integers?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ulpZaAh7AUCQD7xSfeQDQCve7gOVs+u/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEAAAAAAAADwvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Myzro/jRFUBdkl4vqMr+v2aNtDPQjQRAVlxFFM0i878=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","two_features_only","hint","You always use exactly two features. `X` may have any number of columns.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ulpZaAh7AUCQD7xSfeQDQCve7gOVs+u/",3]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","IndexError","message","index 1 is out of bounds for axis 1 with size 1"]]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","nPNbjU9NF0BETVck5NMEwE/naURZPfU/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_feature_only","hint","You fit a line to the first feature alone. Every column of `X` needs a weight.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ6T8zMzMzMzMDQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tMye27ZtD0BH4icGL6fwvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","dvlawJkUIkBB1Qnk6YcJwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_feature_at_a_time","hint","Each of your slopes is fitted as if its feature were the only one. Solve for all the weights together.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz+z8zMzMzMzMDQAAAAAAAAOC/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tMye27ZtD0BH4icGL6fwvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","S7xNyYMCEkBB1Qnk6YcJwJXGeUmtUQdAbM0PiWZx0b8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_m","hint","Your weights are m times too small. The 1/m cancels when the gradient is set to zero.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","BUqvcg342z/ZLKa4+9PfP4qXSQJEKca/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","eIgUPc/z9D/glyiyPjTWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","3kFHBhQ18D8TQf+xzmDav6eMFbvRVdA/iRVQEbCpsL8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",1e-05,"atol",1e-07]]]]]]]],"builds_on",["list"],"rules_out",["list","numpy.polyfit","numpy.ma.polyfit","numpy.polynomial.Polynomial.fit","numpy.polynomial.polynomial.polyfit","numpy.polynomial.chebyshev.chebfit","numpy.polynomial.legendre.legfit","numpy.polynomial.laguerre.lagfit","numpy.polynomial.hermite.hermfit","numpy.polynomial.hermite_e.hermefit","scipy.interpolate","scipy.signal.detrend","scipy.signal.savgol_filter","scipy.stats.linregress","scipy.stats.mstats.linregress","statistics.linear_regression","scipy.optimize.curve_fit","scipy.optimize.leastsq","scipy.optimize.least_squares","scipy.optimize.lsq_linear","scipy.optimize.nnls","scipy.optimize.minimize","scipy.optimize.fmin","scipy.optimize.fmin_bfgs","scipy.optimize.fmin_cg","scipy.optimize.fmin_l_bfgs_b","scipy.optimize.fmin_ncg","scipy.optimize.fmin_powell","scipy.optimize.fmin_slsqp","scipy.optimize.fmin_tnc","scipy.optimize.root","scipy.optimize.fsolve","sklearn"],"requires",["list"]]]]''',
),
"minibatch_descent": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","minibatch_descent","parameters",["list","X","y","w","lr","size","epochs"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAACAAAAAAAAAA==",4,2],["array","<i8","AgAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABgAAAAAAAAA=",4],["array","<f8","AAAAAAAA4D8AAAAAAADwPwAAAAAAAPC/",3],0.1,2,1],"expected",["array","<f8","SOF6FK5H9D/2KFyPwnX6Pylcj8L1KOM/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAA=",5,2],["array","<i8","AgAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABgAAAAAAAAAHAAAAAAAAAA==",5],["array","<f8","AAAAAAAA4D8AAAAAAADwPwAAAAAAAPC/",3],0.1,3,2],"expected",["array","<f8","jW9atvfl9D+g8hqBmSv+Pw+1FxhMOOY/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAA==",5,1],["array","<i8","AgAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABgAAAAAAAAAHAAAAAAAAAA==",5],["array","<f8","AAAAAAAA8D8AAAAAAAAAAA==",2],0.05,8,3],"expected",["array","<f8","8fPfg9eu9z+w5ZXrbTPpPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","last_rows_dropped","hint","The rows that are left over are never used. They form a last, smaller batch.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SOF6FK5H9D/2KFyPwnX6Pylcj8L1KOM/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BdmZ37ya8D+L6VtJn/T1P8r65GDqcss/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_size","hint","Your last batch is divided by `size`, although it has fewer rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","SOF6FK5H9D/2KFyPwnX6Pylcj8L1KOM/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","nb+mWk3/8z88wieluZj8P420lvpgluI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1Vf8S/cf9T+pi/h0k/3gPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_an_epoch","hint","Your weights change only once in each epoch. Take a step after every batch.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ7T+amZmZmZn1P5qZmZmZmbm/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Ece6uI0G8j9YyjLEsS78P6hXyjLEsc4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8fPfg9eu9z+w5ZXrbTPpPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]]],"builds_on",["list","gradient_descent"],"rules_out",["list"],"requires",["list"]]]]''',
),
"err_func": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","err_func","parameters",["list","p","x","y"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAADwPwAAAAAAAALA",3],["array","<i8","AQAAAAAAAAACAAAAAAAAAAMAAAAAAAAABQAAAAAAAAA=",4],["array","<i8","AgAAAAAAAAAAAAAAAAAAAAcAAAAAAAAACQAAAAAAAAA=",4]],"expected",["array","<f8","AAAAAAAABsAAAAAAAAD8PwAAAAAAAPy/AAAAAAAAGUA=",4],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAACEAAAAAAAADwvw==",2],["array","<f8","AAAAAAAA4D8AAAAAAADwvwAAAAAAAABA",3],["array","<f8","AAAAAAAA8D8AAAAAAAAUwAAAAAAAABJA",3]],"expected",["array","<f8","AAAAAAAA4L8AAAAAAADwPwAAAAAAAOA/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAADAAAAAAAAAEEA=",4],["array","<f8","AAAAAAAA+L8AAAAAAAAAAAAAAAAAAABA",3],["array","<f8","AAAAAAAACEAAAAAAAAAYQAAAAAAAAPA/",3]],"expected",["array","<f8","AAAAAAAA5D8AAAAAAAAAwAAAAAAAABxA",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","wrong_sign","hint","You return the residuals, y minus the polynomial. `err_func` has the opposite sign: the polynomial minus y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABkAAAAAAAAD8vwAAAAAAAPw/AAAAAAAAGcA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8AAAAAAADwvwAAAAAAAOC/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA5L8AAAAAAAAAQAAAAAAAABzA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","constant_first","hint","You take `p[0]` as the constant term. It belongs to the highest power.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABsAAAAAAAAAawAAAAAAAwDfAAAAAAADgTcA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAAAiQAAAAAAAAAzA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAANMAAAAAAAAAUwAAAAAAAADhA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","powers_too_high","hint","Every power of x is one too high. With n coefficients, the powers run from n \u2212 1 to 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABsAAAAAAAAAMQAAAAAAAgCFAAAAAAADQUEA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA6L8AAAAAAAAiQAAAAAAAABZA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAADgIMAAAAAAAAAYwAAAAAAAAC5A",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared","hint","Your differences are squared. `leastsq` does the squaring itself.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAABAHkAAAAAAAIAIQAAAAAAAgAhAAAAAAACIQ0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA0D8AAAAAAADwPwAAAAAAANA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA2T8AAAAAAAAQQAAAAAAAgEhA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","unsigned","hint","Your differences have lost their signs. Do not take absolute values.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABkAAAAAAAAD8PwAAAAAAAPw/AAAAAAAAGUA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8AAAAAAADwPwAAAAAAAOA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA5D8AAAAAAAAAQAAAAAAAABxA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sum_of_squares","hint","You return the sum of squares. `leastsq` needs the m separate differences.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAABgSkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACySkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","y_not_subtracted","hint","You return the polynomial's values. Subtract y from them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA6L8AAAAAAAD8PwAAAAAAABVAAAAAAACALkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8AAAAAAAAQwAAAAAAAABRA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADUAAAAAAAAAQQAAAAAAAACBA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","parabola_only","hint","You always use exactly three coefficients. `p` may have any length.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABsAAAAAAAAD8PwAAAAAAAPy/AAAAAAAAGUA=",4]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","IndexError","message","index 2 is out of bounds for axis 0 with size 2"]]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAABsAAAAAAAAAgwAAAAAAAAPA/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-09]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"fit_poly": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers
import numpy as np

def fitted_values(result: Any, x: Array, y: Array, n: int) -> dict[str, Array]:
    # Right fits differ in their coefficients far more than in their values.
    if isinstance(result, tuple) and len(result) > 1 and numbers(result[0]).size > 1:
        raise Mismatch("The result is a tuple with more in it than the coefficients.")
    p = numbers(result).ravel()
    if p.size != n:
        raise Mismatch(f"Expected {n} coefficients, but found {p.size}.")
    return {"the polynomial's values at x": np.polyval(p, x)}''',
r'''["ref",["tuple","Sheet",["dict","name","fit_poly","parameters",["list","x","y","n"],"read",["ref",["tuple","fitted_values",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAFAAAAAAAAAA==",5],["array","<i8","AgAAAAAAAAABAAAAAAAAAAYAAAAAAAAABQAAAAAAAAATAAAAAAAAAA==",5],3],"expected",["dict","the polynomial's values at x",["array","<f8","mkij4RgSAEDB/YAHBpD+P+NEqt7QOgxAxxncOUF1G0BueDAYErAyQA==",5]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAAEQAAAAAAAAAhAAAAAAAAAEkAAAAAAAAAYQAAAAAAAABxA",6],["array","<f8","AAAAAAAAFEAAAAAAAAAQQAAAAAAAAOA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAADA",6],2],"expected",["dict","the polynomial's values at x",["array","<f8","W1Fzh4eHEkBbUXOHh4cJQO6tL6+vrwVAJLl4T1BQ9D8dCP709fXFv25FzR0eHvK/",6]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAAAMAAAAAAAADwvwAAAAAAAOA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAABBA",6],["array","<f8","AAAAAAAAGMAAAAAAAADwPwAAAAAAAAhAAAAAAAAAAAAAAAAAAAAAQAAAAAAAABzA",6],3],"expected",["dict","the polynomial's values at x",["array","<f8","OsVPiCVSFMAUpqGmk8Xmv/HURBtXjgJA+1ORpzggA0BYAJUi4P3xP/UDDeznKxzA",6]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","ZmZmZmZm7j/Xo3A9CtfrP1K4HoXrUeg/uB6F61G4rj89CtejcD3iP83MzMzMzNw/exSuR+F65D+kcD0K16PAP7gehetRuM4/UrgehetR2D8=",10],["array","<f8","cT0K16NwFEAK16NwPQoHQAAAAAAAAPA/AAAAAAAAEEAUrkfhehQAQGZmZmZmZhNAXI/C9Shc3z8pXI/C9SgXQAAAAAAAAB5AuB6F61G4GkA=",10],6],"expected",["dict","the polynomial's values at x",["array","<f8","uc1tJeg9FEBI5Fhq/2MIQM2APoe1tec/IUad8zL+D0Beefs5Jqf+P3PFWra1xRNAI5SM1jAX5z+jDXZ5KRsXQN1Ys0JPPh5AcujCgtorGkA=",10]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","n_as_degree","hint","You return one coefficient too many. `n` counts the coefficients; it is not the degree.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","Expected 3 coefficients, but found 4."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 2 coefficients, but found 3."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 3 coefficients, but found 4."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 6 coefficients, but found 7."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_too_few","hint","You return one coefficient too few. A polynomial of degree k has n = k + 1 of them.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","Expected 3 coefficients, but found 2."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 2 coefficients, but found 1."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 3 coefficients, but found 2."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 6 coefficients, but found 5."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_a_parabola","hint","You always fit three coefficients. Fit `n` of them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","QfUPIhkSAEDB/YAHBpD+P8sw7gbROgxA/KawUkF1G0BE+YIWErAyQA==",5]]]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 2 coefficients, but found 3."]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","Rs8tdCVSFMBz1qcck8Xmv4ANiBBXjgJAZr6DnzggA0Dzkv/J3/3xP5sAw/LnKxzA",6]]]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 6 coefficients, but found 3."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","whole_tuple","hint","You return a tuple, as `leastsq` does. Return only the part that holds the coefficients.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","The result is a tuple with more in it than the coefficients."]]],["ref",["tuple","CallResult",["dict","unreadable","The result is a tuple with more in it than the coefficients."]]],["ref",["tuple","CallResult",["dict","unreadable","The result is a tuple with more in it than the coefficients."]]],["ref",["tuple","CallResult",["dict","unreadable","The result is a tuple with more in it than the coefficients."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_for_each_point","hint","You return a number for each point. Return the polynomial's n coefficients.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","Expected 3 coefficients, but found 5."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 2 coefficients, but found 6."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 3 coefficients, but found 6."]]],["ref",["tuple","CallResult",["dict","unreadable","Expected 6 coefficients, but found 10."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","lowest_power_first","hint","Your coefficients are in reverse order. The highest power comes first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","7yB2ptB56z+rCaLuA5D+PwltOZfi6htAjLlrCfkQMECTOgFNhCVHQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","nYAmwoaHEkCze/KwUAsqQN4CCYofoy9AvsEXJlM1OEAGgZVDi0xAQGN/2T15GENA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","EsKjjSOWCEChvmVOl8Xmv+cYkL3e/dE/VYfcDDcgA0B1kxgEVo4iQAYSFD/G3EBA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","74/3qpVJD0BDkIMSZlr1v5VliGNdHC3Asp3vp8YNd8DY8PRKWU5NwGZmZmZm5lnAl/+QfvtqQ8B1kxgEViBzwI/C9Shcr2vAhxbZzvcfYcA=",10]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]],["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]],["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]],["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_the_start","hint","Your coefficients are all 1. Return those that `leastsq` finds.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","AAAAAAAA8D8AAAAAAAAIQAAAAAAAABxAAAAAAAAAKkAAAAAAAAA/QA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","AAAAAAAAAEAAAAAAAAAMQAAAAAAAABBAAAAAAAAAFkAAAAAAAAAcQAAAAAAAACBA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","AAAAAAAACEAAAAAAAADwPwAAAAAAAPw/AAAAAAAACEAAAAAAAAAcQAAAAAAAADVA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","GJ2HblExFUDJHqFmSG0RQBFI0+r16ApAQzegSnIF8T/SCy2hcfcBQGIAl7Zu2fw/j7emivOxBEDTDE7pBWTyP/BS6pJxDPU/afLeYo+6+T8=",10]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","x_and_y_swapped","hint","Your polynomial predicts x from y. Does the order of `args` match the parameters of the function that you give to `leastsq`?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","34lZL4Zyor/QfqSIDKvcPwmnBS/6Cu0/lBPtKqR89T8csRafAiABQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","H4DUJk5OEkDB/1ayY2MLQP/KSpNSUAhAkdCWcyku/j8sn+V5cHfnPxpuwOeHEaK/",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","Atnr3R/v6b8vqG+Z02Xnvz7t8Ndkjc6/3bWEfNCzmT/WOQZkr3fmP9DVVuwvOwVA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","e9rhr8ka6D+RJ0nXTL7nPyKOdXEbDec/7ncoCvSJ1j8EHEKVmj3lP6gAGM+goeM/4Sh5dY4B5j+cbW5MT1jaP+BnXDgQkt8/N6YnLPGA4j8=",10]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]],["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]],["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]],["ref",["tuple","Tolerance",["dict","rtol",0.01,"atol",0.01]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared_twice","hint","Your fit minimises the fourth powers of the differences. `leastsq` squares them itself, so do not square them first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","djdPdcgNBUB6qkNuhpsDQD90QX3LHA9Am6xRD9HIG0A0ETY8veoxQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","Yr68APtoD0DF/rJ78nAFQDwUBfpEHgJAP6n26XhM8D9b07zjFB3Nv5FEL6NY7vC/",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","k2+2uTF9EsACgjl6/N7mv2+BBMWPMf4/tmeWBKgp/j9enWNA9nriP4nvxKwXAx3A",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","tJPBUfLqE0AicY+lD50IQHbgnBGlveg/1NSytb6ID0Ae/pqsUQ/+P5mesMQDqhNAxvmbUIiA5j8wDcNHxDQXQDVj0XR2ch5AQkP/BBcrGkA=",10]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.035]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.03505]]]]]]],["ref",["tuple","KnownMistake",["dict","name","flat_line","hint","Your polynomial is flat, at the mean of y. Each point needs its own prediction, compared with its own y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","ZmZmZmZmGkBmZmZmZmYaQGZmZmZmZhpAZmZmZmZmGkBmZmZmZmYaQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","AAAAAAAA/D8AAAAAAAD8PwAAAAAAAPw/AAAAAAAA/D8AAAAAAAD8PwAAAAAAAPw/",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","riglBKuq8r+uKCUEq6ryv64oJQSrqvK/riglBKuq8r+uKCUEq6ryv64oJQSrqvK/",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","ObTIdr4fEEA5tMh2vh8QQDm0yHa+HxBAObTIdr4fEEA5tMh2vh8QQDm0yHa+HxBAObTIdr4fEEA5tMh2vh8QQDm0yHa+HxBAObTIdr4fEEA=",10]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0018]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0007]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.001]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.000701]]]]]]],["ref",["tuple","KnownMistake",["dict","name","penalised","hint","Your coefficients are too small where they need to be large. Do you add a penalty (a regularisation term)? This exercise has none.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","/fZ14JwRAEAAb4EExY/+P+3YCMTrOgxAaMu5FFd1G0CrJoi6D7AyQA==",5]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","npj1YiiHEkCeXinLEIcJQAFNhA1PrwVAx/SEJR5Q9D+lg/V/DvPFv3YyOEpeHfK/",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","io7k8h9SFMBLWYY41sXmvyBGCI82jgJAx9eeWRIgA0A9fm/Tn/3xP+s56X3jKxzA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","the polynomial's values at x",["array","<f8","qMZLN4lBFkCqglFJnYABQMX+snvysOA/n82qz9XWEEDP91PjpRsEQEku/yH9dhNAw2SqYFRS9T8u/yH99vUXQOY/pN++ThxAOGdEaW8wGEA=",10]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.036]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.014]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.02]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.2103]]]]]]]],"builds_on",["list","normal_equation","err_func"],"rules_out",["list"],"requires",["list","scipy.optimize.leastsq"]]]]''',
),
"gradient_descent": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers

def final_weights(result: Any, x: Array, y: Array, w: Array, lr: float, iter: int) -> Any:
    several = isinstance(result, tuple | list) and len(result) > 1
    if several and any(numbers(item).size == w.size for item in result):
        raise Mismatch("The result holds more than one set of numbers.")
    return result''',
r'''["ref",["tuple","Sheet",["dict","name","gradient_descent","parameters",["list","X","y","w","lr","iter"],"read",["ref",["tuple","final_weights",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAIAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAA=",5,2],["array","<i8","AgAAAAAAAAAHAAAAAAAAAAkAAAAAAAAABgAAAAAAAAAIAAAAAAAAAA==",5],["array","<f8","AAAAAAAA+D8AAAAAAADgPzMzMzMzM9O/",3],0.1,1],"expected",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8AAAAAAAAEQAAAAAAAAPA/",3,1],["array","<f8","mpmZmZmZCUAAAAAAAADwvwAAAAAAAABA",3],["array","<f8","MzMzMzMz0z/NzMzMzMwAQA==",2],0.1,2],"expected",["array","<f8","B1gmYqNKqD9zuQNtWSvzPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAAAECamZmZmZkFQM3MzMzMzARAMzMzMzMzB0CamZmZmZkBQM3MzMzMzPw/AAAAAAAABECamZmZmZnZP5qZmZmZmbm/zczMzMzMAEAzMzMzMzPTPwAAAAAAAOC/MzMzMzMz8z9mZmZmZmYKQJqZmZmZmfk/AAAAAAAAAACamZmZmZnxP5qZmZmZmek/",6,3],["array","<f8","MzMzMzMzG0CamZmZmZkFQJqZmZmZmbk/zczMzMzM7L8AAAAAAAAcQGZmZmZmZhRA",6],["array","<f8","cT0K16Nw5T+uR+F6FK4BQIXrUbgehQPAZmZmZmZm+j8=",4],0.05,6],"expected",["array","<f8","Txcnk1ol6D+lw7/fmsH1PxwcNtsmBvW/dQoLUTKnA0A=",4],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAIAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAA=",5,2],["array","<i8","AgAAAAAAAAAHAAAAAAAAAAkAAAAAAAAABgAAAAAAAAAIAAAAAAAAAA==",5],["array","<f8","mpmZmZmZ8T/NzMzMzMzsP2ZmZmZmZuY/",3],1e-08,300],"expected",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAIAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAA=",5,2],["array","<i8","AgAAAAAAAAAHAAAAAAAAAAkAAAAAAAAABgAAAAAAAAAIAAAAAAAAAA==",5],["array","<f8","mpmZmZmZ8T/NzMzMzMzsP2ZmZmZmZuY/",3],0.3,3],"expected",["array","<f8","UuPvKN/9AkBytspdldUPQHsvvmiPlwpA",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your step is m times too large. Is the gradient summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","hetRuB6FDUApXI/C9SgVQFyPwvUoXBBA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9P3UeOkmsT8OLbKd76fUPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rs61WB8pGMBF/HkJBAgtwN+oFabv0S3Axs7KrJQkHsA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Y+u+CL+Z8T8jtg8Hds3sP66b5cH8ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SnuDL0wJfUDOiNLeoNGRQDVeukmMrIdA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","averaged_twice","hint","Your step is m times too small. Is a mean divided by m a second time?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","1xLyQc9m+T82PL1SliHmP5tVn6ut2L+/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","sB1cnxEjyT/t+bOCUz38Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","PBikJf705j+qs/+mHOgAQB9HtYC3LQHAwAwhQrfS/T8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pXN2GZuZ8T/nvdGR08zsP41RJWpsZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UPql8jR49T/mH56hj9T2P/mmAlGk6fM/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled","hint","Your step is twice as large as it should be. The half in J cancels the 2 that comes from differentiating the square.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwCA0CHFtnO91MDQLKd76fGS/c/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FYXY/5Lynr+1WuEPn2HjPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+Dol96b/5z+QVapBIV3iP55mMjCzDum/blA9ym8uBkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ULrbkqiZ8T91x3R+EM3sP4klUouiZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Dq81pQbkNEAod0QqMfRIQOF5qdiY10BA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your step is half as large as it should be. J is divided by 2m, but its gradient is divided by m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gy/dJAaB+z+HFtnO91PvP5huEoPAysE/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rL2jVC9wwz8cCfK7AsT5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Yh4YkT8w6D8fpW1XQ139PyfoYS7KmPu/UFbrSB5dAUA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","xyHqV52Z8T+PJ1m53czsP0eyw291ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V/jpLj/G9T8Nd+T+2eX2P2PwMO2bW/c/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","m_minus_one","hint","Your step is a little too large: the gradient is divided by m \u2212 1 rather than m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","4XoUrkdhAEApXI/C9Sj7P4XrUbgehek/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iUFg5dAii7+sHFpkO5/rPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","s0m9KPP/5z+RItfyb9zyP5pvK1oMAPO/zqI9f1ZQBEA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+oa69qKZ8T+xrysc98zsPxikz/2LZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BVdQgy8ZEUBSI/ykPXQhQOu/98zM9xlA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","uphill","hint","Your steps increase the cost. Check two signs: the gradient uses prediction minus true value, and the step is subtracted.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","y6FFtvP98D8dWmQ730/dvwwCK4cW2fK/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","g2EUkjlH5z9AougFyH0KQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ygj2/3TK6L8TvHeNw2TnPwA7Fl/dBhzAvh08blNn+r8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Pon4HJKZ8T9JF7TzqszsP6XOq1NIZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","hMJWv4jMJsCEvk+wWuQ8wO4h4Xt/0zTA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_learning_rate","hint","Your steps are as large as the whole gradient. Where is `lr` used?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","hetRuB6FF0ApXI/C9SgkQPYoXI/C9SBA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","X45HPumTFkBhRE+IiAgcQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","a5p3nC1Z8MArhxbZFOj/wDVeukmAPQHBxLEubrDV98A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","KSD4+o6Ka/ZDOZL3QPaA9q74U7H7X3b2",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1xLyQc9mXkDG3LWEfKByQD0K16NwvWhA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","learning_rate_twice","hint","Your steps are far too small: the gradient is multiplied by `lr` twice.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","bAn5oGez+D8bnl4pyxDjP5oIG55eKcu/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UZBHjHgU0T9sA7m8IO//Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","O25WT3b75T+sduodsHsBQOTL+oM3wgLAJ4dwSHqD+z8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T/NzMzMzMzsP2ZmZmZmZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1U33dFTZ9T+hK3TSuWr3Px7ZZKYXmfU/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_short","hint","You take one step too few. How many times does your loop run when `iter` is 1?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D8AAAAAAADgPzMzMzMzM9O/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pHA9CtejwD/Ezz3ziyX5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmvEZlxF6D97Mpy+4Dv4P950yw7xz/a/lT+la6IOA0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","PEbcEKGZ8T85zueI7szsP0vsW1+EZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","u2HboswG5T91sP7PYb7Uv5gXYB+duto/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_extra","hint","You take one step too many. How many times does your loop run when `iter` is 1?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","qpog6j4AAECd9L7xtWf4P8Gtu3mqQ+o/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rQhBQqmBlz/8ySdKk7ntPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ayPtMjsM6D8heUIK+WvzPy0Nuoy0Z/O/yyg7oucrBEA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rg2ZG6GZ8T9oNuPC7szsPwQQ5pKEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","v3B8J0Wv2b9iP5MWkRUGwBhQHP6ibfG/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","single_step","hint","Your result is one step from the start, whatever `iter` is. Is `return` inside the loop, is the update outside it, or does every step begin again from the first `w`?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pHA9CtejwD/Ezz3ziyX5Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fM/HAzFj5z9pjNZR1RQBQIiFWtO84wDAz6HKOF8//j8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uv33npmZ8T/lgMrpzMzsP0N4K4BmZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","oBov3SQG/T/pJjEIrBwEQN9PjZduEgFA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stale_gradient","hint","Every step reuses the gradient at the start. Calculate it again in each step, from the current weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6pL8T1DJKfrHwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OUVHcvmP8D8hyEEJMy38P588LNSa5t2/krOwpx2+CEA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Vg4tsp3vCUArhxbZzvcWQDVeukkMAhRA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","starts_at_zero","hint","Your descent starts from zero. It should start from the `w` that it is given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F65D+uR+F6FK73Pz0K16NwPfI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","oYCXYAu20D+yne+nxkunPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fO5GF4I51z8CZw0EHwjEP/Z2Ecc2gPE/l8FskLZC6j8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","W5rtdeUh9D4lvH0cMEcHPykc7E4x7gE/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MQdBR6taDECeCOI8nMAgQFwea0YGORlA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_simultaneous","hint","Your weights move one after another, so a later derivative sees a weight that has already changed. Calculate all the derivatives first, and remember that `new = w` makes no copy.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+wA+eMKO31PwbxgR3/BdI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LBkhb4K+pj8lAKTbt5/zPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NS+lM9IQ6D+Rw/ViB5n1PwXwgeNTLPO/tt0dfNXgAkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FPUXtG9i9z+NmtCgeLD0P5Oom7Q+L/k/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_moves_last","hint","The intercept's derivative is calculated after the rest of `w` has moved. All the derivatives of a step must use the same old weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","i+B/K9mx+T+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GSfh6WW5xD+HutWU4ATzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZsXLLnNl5j/7UuS1t/D1P/kegYEY3/S/iGy9MrGxA0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","F2kzZd9Jwz/pYP2fw6QCQNpIyPYQYwJA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_frozen","hint","The intercept never moves. It has a derivative of its own, and needs updating too.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+D+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz0z/tK821gc7yPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cT0K16Nw5T9Q3gnu7g72P0dvPMiAxvS/K/Lz+CC4A0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T8FWJpK9dMIQLC+y1ao/wVA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","only_intercept_moves","hint","Only the intercept moves. Every weight has a derivative of its own, and needs updating.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z8AAAAAAADgPzMzMzMzM9O/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WmQ730+Nl7/NzMzMzMwAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","O1sX6QvC7z+uR+F6FK4BQIXrUbgehQPAZmZmZmZm+j8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T/NzMzMzMzsP2ZmZmZmZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","kE5d+SxPBUDNzMzMzMzsP2ZmZmZmZuY/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","predicts_without_intercept","hint","Your predictions leave out the intercept, `w[0]`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","TmIQWDm0AEBU46WbxCD8P5MYBFYOLeo/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jmKzftfJtT8MsbgHOu3zPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bRI66hOp6z9xmewC0nz4P+azGwEF3PK/uYcIKKIxBEA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5+8QjKSZ8T8amj59/MzsP8iqzouPZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","A1pfyfpyBEDYbnFDQgoQQMNyOn/J/AtA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","same_derivative","hint","Every weight moves by the same amount. In a slope's derivative, each prediction minus true value is multiplied by that slope's feature.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z9qvHSTGATuP0SLbOf7qcE/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qqJCwGfYNb+dnjVHb8v8Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","W2VXbiqB6z9hfU0gNjIDQNK15RL9AALAzdE+salu/T8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T+E7Q7G28zsPx2HqF91ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o7xFFh9V+j9viRLj6yH3PzxW36+47vM/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","broadcast","hint","Each prediction is compared with every y, not just its own. A column minus a flat array is an m\u00d7m table: print the shapes of your predictions and of y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z9U46WbxCD0P8UgsHJokd0/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","k5uefGUanD+m7DagjF73Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","F3F+5lM36z+w+V194Yr+P2RPbTZ3sP2/0As1Erp+/j8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T/IyasQ4szsP0lv0Sx9ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BLHHnwOmBEDhndcz35wGQDLCgMqdvgRA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_weights","hint","Your weights are cut to whole numbers at each step. An array made from integers, such as `np.array([0, 0])`, cannot hold fractions.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_gradient","hint","Your gradient is cut to whole numbers. Is it stored in an array of integers?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZmZmZmZm/j9mZmZmZmb2PwAAAAAAAOA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZyT/NzMzMzMz0Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtejcD0K5z8pXI/C9Sj4PwrXo3A9Cve/zczMzMzMAkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","3nU25J+Z8T8iGt1B7MzsP3fX2ZB/ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMz+z8AAAAAAAAIQAAAAAAAAARA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sums_carry_over","hint","Each step also holds the gradients of all earlier steps. Are your running totals set back to zero inside the loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","f432CM1fv78730+Nl27lPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2JqoAyv34z+CNEo01Br0v5mt/P8mHt4/pRUAX+GXDUA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","QuOyn/+d8T+DEeJnr+DsP/GyweoReOY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Tejk+5jF6D/4+CkzSjy1v9CX3v5cNPU/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","point_by_point","hint","Your weights move after every point, which is stochastic descent. One batch step averages over all m points before anything moves.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","J71vfO2ZAUAMyF7v/njvPwN9Ik+Srv0/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","EgJcCvS7wj/esFtuqprHPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtVR/oPi8z94+BezuA7Vv9USlYcxu+Y/PoXxDWQhAkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Y+u+CL+Z8T8jtg8Hds3sP66b5cH8ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","EjElkiiUlsB9sffiawmPwE4oRMBZybXA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","moves_while_summing","hint","Your weights change while you are still going through the points. Finish the sum over all m of them, and then take one step.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","rqDEQggz/T/tyMMIAhDyP7utIhNYj9s/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vRKVhefQsj/5ZGq3Ak/zPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mSc/+Dy+6D8nDJCJEE72P/DnylZNdvS/aixI0OuRA0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","XUJwIhtE9T8584orV+30Pz6cPDy2e/w/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_only","hint","Only the last point affects your steps. Does the inner loop overwrite its total, rather than add to it?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","wcqhRbbz+T8CK4cW2c7nP3npJjEIrKy/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","luTUXNuM0T/JSrzRAZgAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qnoV81Ut7j+uR+F6FK4BQIs8YlcHHgHAlqWlCxTl/T8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ntaG7ZuZ8T/gwIEc1szsP3laG7ZvZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","XdfUHpuJ9z/u4dxwaUb6P7uuqT02E/c/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","rescaled","hint","Your steps are those for standardised features. Use the features as they are given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","16NwPQrX/z9lVP1wrobiPxAtPZB4VsG/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fT81XrpJ4D+XNqDOqtn1Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OYWNmeGS9j8/5XceBc3yPzMN9YEFjPi/XlrcmAHzAkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tUe5RaqZ8T/ET+Hd0czsP8+wN4JrZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","owG8BRJUEkDYO1BlIBj4P6ShTpIR9PQ/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","jumps_to_the_end","hint","You return the best fit, however few steps are asked for. Return the weights after exactly `iter` steps.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","WG/wXwIyur+ACg3lwNL5P4XeTX1BXwBA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8oG61EqtEEC/QgfZiZ0AwA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","hIJzwltKCEAzO6R7Srz4vwgow6fv2/A/C2hcFwIp9j8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WG/wXwIyur+ACg3lwNL5P4XeTX1BXwBA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WG/wXwIyur+ACg3lwNL5P4XeTX1BXwBA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_extras","hint","Your function returns more than the final weights, such as a history. Return the weights alone.","results",["list",["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]],["ref",["tuple","CallResult",["dict","unreadable","The result holds more than one set of numbers."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stops_when_the_cost_rises","hint","When a step would raise the cost, you keep the earlier weights. Here you must take every step, so that you can see what too large a learning rate does.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","B1gmYqNKqD9zuQNtWSvzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Txcnk1ol6D+lw7/fmsH1PxwcNtsmBvW/dQoLUTKnA0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ8T/NzMzMzMzsP2ZmZmZmZuY/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stops_early","hint","A run of small steps ends too soon. Small steps do not mean that the weights are at the minimum: take all `iter` of them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","B1gmYqNKqD9zuQNtWSvzPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Txcnk1ol6D+lw7/fmsH1PxwcNtsmBvW/dQoLUTKnA0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uv33npmZ8T/lgMrpzMzsP0N4K4BmZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UuPvKN/9AkBytspdldUPQHsvvmiPlwpA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","summed_and_doubled","hint","Your step is 2m times too large, as for the plain sum of squares. J divides that by 2m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","hetRuB6FF0ApXI/C9SgkQPYoXI/C9SBA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ukkMAiuH9j+yne+nxkv1Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0gDeAsnhncCi0R3EHjGtwGt9kdD2iK/AFLNeDKXIpcA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UAs1deSZ8T/AO/Q7H87sP/xNGRmTZ+Y/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Lv8h/fZtsEAOvjCZqiHEQARWDi2y17pA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled_from_zero","hint","Your descent starts from zero rather than from `w`, and its steps are twice too large.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F69D+uR+F6FK4HQD0K16NwPQJA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rF7tRCMB3z+x3vbtNReiPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","z82Po1/Z2T/aTR6GvgrKv7YfnXjWJ/U/xQv50qEU8D8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","urHXn9QhBD8M2MYCHEcXP3svgWQj7hE/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","P47myMovSkCSIFwBhRpgQHQjLCridFVA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","whole_path","hint","You return the weights after every step. Return only the last ones.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",1,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pHA9CtejwD/Ezz3ziyX5PwdYJmKjSqg/c7kDbVkr8z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fM/HAzFj5z9pjNZR1RQBQIiFWtO84wDAz6HKOF8//j8dKDRsOy3oPzyQaSv+AABAJviuWvwK/r8nI7qpeX0AQMzzQGHZZ+g/Mq64OCp3/T99R2SK/yz7vwrNItI+hwFAPgaiXFdi6D9pAwu7g9P6P2OCVGkP1Pi/UzrcN4xcAkBma8RmXEXoP3synL7gO/g/3nTLDvHP9r+VP6Vrog4DQE8XJ5NaJeg/pcO/35rB9T8cHDbbJgb1v3UKC1EypwNA",6,4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Uv33npmZ8T/lgMrpzMzsP0N4K4BmZuY/55IFp5mZ8T/8NMgGzczsPx+K8JlmZuY/oPZjrJmZ8T+1eDwjzczsP5wrLLNmZuY/NIxxtJmZ8T/NLDpAzczsP3g98cxmZuY/7e/PuZmZ8T/k4DddzczsP1RPtuZmZuY/pVMuv5mZ8T/8lDV6zczsPzFhewBnZuY/Ouk7x5mZ8T8USTOXzczsPw1zQBpnZuY/80yazJmZ8T/MjKezzczsP4oUfDNnZuY/q7D40ZmZ8T/kQKXQzczsP2YmQU1nZuY/QEYG2pmZ8T/89KLtzczsP0I4BmdnZuY/+alk35mZ8T8UqaAKzszsPx5Ky4BnZuY/jj9y55mZ8T8rXZ4nzszsP/tbkJpnZuY/RqPQ7JmZ8T/koBJEzszsP3j9y7NnZuY//wYv8pmZ8T/8VBBhzszsP1QPkc1nZuY/k5w8+pmZ8T8TCQ5+zszsPzAhVudnZuY/TACb/5mZ8T8rvQubzszsPwwzGwFoZuY/BWT5BJqZ8T9DcQm4zszsP+lE4BpoZuY/mfkGDZqZ8T/7tH3UzszsP2XmGzRoZuY/Ul1lEpqZ8T8TaXvxzszsP0L44E1oZuY/5/JyGpqZ8T8rHXkOz8zsPx4KpmdoZuY/n1bRH5qZ8T9D0XYrz8zsP/oba4FoZuY/WLovJZqZ8T9ahXRIz8zsP9YtMJtoZuY/7U89LZqZ8T8Tyehkz8zsP1PPa7RoZuY/pbObMpqZ8T8rfeaBz8zsPzDhMM5oZuY/OkmpOpqZ8T9CMeSez8zsPwzz9edoZuY/86wHQJqZ8T9a5eG7z8zsP+gEuwFpZuY/qxBmRZqZ8T9ymd/Yz8zsP8QWgBtpZuY/QKZzTZqZ8T8q3VP1z8zsP0G4uzRpZuY/+AnSUpqZ8T9CkVES0MzsPx3KgE5pZuY/sW0wWJqZ8T9aRU8v0MzsP/rbRWhpZuY/RgM+YJqZ8T9y+UxM0MzsP9btCoJpZuY//macZZqZ8T+JrUpp0MzsP7L/z5tpZuY/k/ypbZqZ8T9C8b6F0MzsPy+hC7VpZuY/TGAIc5qZ8T9apbyi0MzsPwuz0M5pZuY/BMRmeJqZ8T9xWbq/0MzsP+jElehpZuY/mVl0gJqZ8T+JDbjc0MzsP8TWWgJqZuY/Ur3ShZqZ8T+hwbX50MzsP6DoHxxqZuY/CiExi5qZ8T9ZBSoW0czsPx2KWzVqZuY/n7Y+k5qZ8T9xuScz0czsP/mbIE9qZuY/WBqdmJqZ8T+JbSVQ0czsP9Wt5WhqZuY/7K+qoJqZ8T+hISNt0czsP7K/qoJqZuY/pRMJppqZ8T+51SCK0czsP47Rb5xqZuY/Xndnq5qZ8T9xGZWm0czsPwtzq7VqZuY/8gx1s5qZ8T+JzZLD0czsP+eEcM9qZuY/q3DTuJqZ8T+hgZDg0czsP8OWNelqZuY/QAbhwJqZ8T+4NY790czsP6Co+gJrZuY/+Gk/xpqZ8T/Q6Ysa0szsP3y6vxxrZuY/sc2dy5qZ8T+JLQA30szsP/lb+zVrZuY/RmOr05qZ8T+g4f1T0szsP9VtwE9rZuY//sYJ2ZqZ8T+4lftw0szsP7F/hWlrZuY/typo3pqZ8T/QSfmN0szsP42RSoNrZuY/TMB15pqZ8T/o/faq0szsP2qjD51rZuY/BCTU65qZ8T+gQWvH0szsP+dES7ZrZuY/mbnh85qZ8T+49Wjk0szsP8NWENBrZuY/UR1A+ZqZ8T/QqWYB08zsP59o1elrZuY/CoGe/pqZ8T/nXWQe08zsP3t6mgNsZuY/nxasBpuZ8T//EWI708zsP1iMXx1sZuY/V3oKDJuZ8T+4VdZX08zsP9UtmzZsZuY/EN5oEZuZ8T/PCdR008zsP7E/YFBsZuY/pXN2GZuZ8T/nvdGR08zsP41RJWpsZuY/XdfUHpuZ8T//cc+u08zsP2lj6oNsZuY/8mziJpuZ8T8XJs3L08zsP0V1r51sZuY/q9BALJuZ8T/PaUHo08zsP8IW67ZsZuY/YzSfMZuZ8T/nHT8F1MzsP58osNBsZuY/+MmsOZuZ8T//0Twi1MzsP3s6depsZuY/sS0LP5uZ8T8Whjo/1MzsP1dMOgRtZuY/aZFpRJuZ8T8uOjhc1MzsPzNe/x1tZuY//iZ3TJuZ8T/nfax41MzsP7D/OjdtZuY/torVUZuZ8T/+MaqV1MzsP40RAFFtZuY/SyDjWZuZ8T8W5qey1MzsP2kjxWptZuY/BIRBX5uZ8T8umqXP1MzsP0U1ioRtZuY/vOefZJuZ8T9GTqPs1MzsPyFHT55tZuY/UX2tbJuZ8T/+kRcJ1czsP57oirdtZuY/CuELcpuZ8T8WRhUm1czsP3r6T9FtZuY/n3YZepuZ8T8u+hJD1czsP1cMFettZuY/V9p3f5uZ8T9FrhBg1czsPzMe2gRuZuY/ED7WhJuZ8T9dYg591czsPw8wnx5uZuY/pdPjjJuZ8T8WpoKZ1czsP4zR2jduZuY/XTdCkpuZ8T8tWoC21czsP2jjn1FuZuY/Fpugl5uZ8T9FDn7T1czsP0X1ZGtuZuY/qjCun5uZ8T9dwnvw1czsPyEHKoVuZuY/Y5QMpZuZ8T91dnkN1szsP/0Y755uZuY/+CkarZuZ8T8tuu0p1szsP3q6KrhuZuY/sI14spuZ8T9FbutG1szsP1bM79FuZuY/afHWt5uZ8T9dIulj1szsPzLetOtuZuY//obkv5uZ8T901uaA1szsPw/weQVvZuY/tupCxZuZ8T+MiuSd1szsP+sBPx9vZuY/b06hypuZ8T9Fzli61szsP2ijejhvZuY/BOSu0puZ8T9cglbX1szsP0S1P1JvZuY/vEcN2JuZ8T90NlT01szsPyDHBGxvZuY/Ud0a4JuZ8T+M6lER18zsP/3YyYVvZuY/CkF55ZuZ8T+knk8u18zsP9nqjp9vZuY/wqTX6puZ8T9c4sNK18zsP1aMyrhvZuY/Vzrl8puZ8T90lsFn18zsPzKej9JvZuY/D55D+JuZ8T+MSr+E18zsPw6wVOxvZuY/pDNRAJyZ8T+k/ryh18zsP+rBGQZwZuY/XZevBZyZ8T+7srq+18zsP8fT3h9wZuY/FfsNC5yZ8T909i7b18zsP0R1GjlwZuY/qpAbE5yZ8T+Mqiz418zsPyCH31JwZuY/Y/R5GJyZ8T+jXioV2MzsP/yYpGxwZuY/G1jYHZyZ8T+7Eigy2MzsP9iqaYZwZuY/sO3lJZyZ8T/TxiVP2MzsP7W8LqBwZuY/aVFEK5yZ8T+LCppr2MzsPzFearlwZuY//eZRM5yZ8T+jvpeI2MzsPw5wL9NwZuY/tkqwOJyZ8T+7cpWl2MzsP+qB9OxwZuY/b64OPpyZ8T/TJpPC2MzsP8aTuQZxZuY/A0QcRpyZ8T/q2pDf2MzsP6KlfiBxZuY/vKd6S5yZ8T+jHgX82MzsPx9HujlxZuY/dAvZUJyZ8T+70gIZ2czsP/xYf1NxZuY/CaHmWJyZ8T/ShgA22czsP9hqRG1xZuY/wgRFXpyZ8T/qOv5S2czsP7R8CYdxZuY/V5pSZpyZ8T8C7/tv2czsP5COzqBxZuY/D/6wa5yZ8T+6MnCM2czsPw0wCrpxZuY/yGEPcZyZ8T/S5m2p2czsP+lBz9NxZuY/XfcceZyZ8T/qmmvG2czsP8ZTlO1xZuY/FVt7fpyZ8T8CT2nj2czsP6JlWQdyZuY/zr7Zg5yZ8T8ZA2cA2szsP353HiFyZuY/Y1Tni5yZ8T/SRtsc2szsP/sYWjpyZuY/G7hFkZyZ8T/q+tg52szsP9cqH1RyZuY/sE1TmZyZ8T8Br9ZW2szsP7Q85G1yZuY/aLGxnpyZ8T8ZY9Rz2szsP5BOqYdyZuY/IRUQpJyZ8T8xF9KQ2szsP2xgbqFyZuY/tqodrJyZ8T/pWkat2szsP+kBqrpyZuY/bg58sZyZ8T8BD0TK2szsP8UTb9RyZuY/A6SJuZyZ8T8Zw0Hn2szsP6ElNO5yZuY/vAfovpyZ8T8xdz8E28zsP343+QdzZuY/dGtGxJyZ8T9IKz0h28zsP1pJviFzZuY/CQFUzJyZ8T8Bb7E928zsP9fq+TpzZuY/wmSy0ZyZ8T8ZI69a28zsP7P8vlRzZuY/esgQ15yZ8T8w16x328zsP48OhG5zZuY/D14e35yZ8T9Ii6qU28zsP2wgSYhzZuY/yMF85JyZ8T9gP6ix28zsP0gyDqJzZuY/XFeK7JyZ8T8YgxzO28zsP8XTSbtzZuY/Fbvo8ZyZ8T8wNxrr28zsP6HlDtVzZuY/zR5H95yZ8T9I6xcI3MzsP3330+5zZuY/YrRU/5yZ8T9gnxUl3MzsP1kJmQh0ZuY/GxizBJ2Z8T93UxNC3MzsPzYbXiJ0ZuY/03sRCp2Z8T8wl4de3MzsP7O8mTt0ZuY/aBEfEp2Z8T9IS4V73MzsP4/OXlV0ZuY/IXV9F52Z8T9g/4KY3MzsP2vgI290ZuY/tgqLH52Z8T93s4C13MzsP0fy6Ih0ZuY/bm7pJJ2Z8T+PZ37S3MzsPyQErqJ0ZuY/J9JHKp2Z8T9Iq/Lu3MzsP6Gl6bt0ZuY/u2dVMp2Z8T9fX/AL3czsP323rtV0ZuY/dMuzN52Z8T93E+4o3czsP1nJc+90ZuY/CWHBP52Z8T+Px+tF3czsPzXbOAl1ZuY/wcQfRZ2Z8T+ne+li3czsPxHt/SJ1ZuY/eih+Sp2Z8T9fv11/3czsP46OOTx1ZuY/D76LUp2Z8T93c1uc3czsP2ug/lV1ZuY/xyHqV52Z8T+PJ1m53czsP0eyw291ZuY/gIVIXZ2Z8T+m21bW3czsPyPEiIl1ZuY/FRtWZZ2Z8T++j1Tz3czsP//VTaN1ZuY/zX60ap2Z8T9308gP3szsP3x3ibx1ZuY/YhTCcp2Z8T+Oh8Ys3szsP1mJTtZ1ZuY/G3ggeJ2Z8T+mO8RJ3szsPzWbE/B1ZuY/09t+fZ2Z8T++78Fm3szsPxGt2Al2ZuY/aHGMhZ2Z8T/Wo7+D3szsP+2+nSN2ZuY/IdXqip2Z8T+O5zOg3szsP2pg2Tx2ZuY/2ThJkJ2Z8T+mmzG93szsP0ZynlZ2ZuY/bs5WmJ2Z8T++Ty/a3szsPyOEY3B2ZuY/JjK1nZ2Z8T/VAy333szsP/+VKIp2ZuY/u8fCpZ2Z8T/ttyoU38zsP9un7aN2ZuY/dCshq52Z8T+m+54w38zsP1hJKb12ZuY/LI9/sJ2Z8T+9r5xN38zsPzRb7tZ2ZuY/wSSNuJ2Z8T/VY5pq38zsPxFts/B2ZuY/eojrvZ2Z8T/tF5iH38zsP+1+eAp3ZuY/MuxJw52Z8T8FzJWk38zsP8mQPSR3ZuY/x4FXy52Z8T+9DwrB38zsP0YyeT13ZuY/gOW10J2Z8T/Vwwfe38zsPyJEPld3ZuY/FHvD2J2Z8T/tdwX738zsP/5VA3F3ZuY/zd4h3p2Z8T8ELAMY4MzsP9tnyIp3ZuY/hkKA452Z8T8c4AA14MzsP7d5jaR3ZuY/GtiN652Z8T/VI3VR4MzsPzQbyb13ZuY/0zvs8J2Z8T/s13Ju4MzsPxAtjtd3ZuY/aNH5+J2Z8T8EjHCL4MzsP+w+U/F3ZuY/IDVY/p2Z8T8cQG6o4MzsP8lQGAt4ZuY/2Zi2A56Z8T809GvF4MzsP6Vi3SR4ZuY/bi7EC56Z8T/sN+Dh4MzsPyIEGT54ZuY/JpIiEZ6Z8T8E7N3+4MzsP/4V3ld4ZuY/3/WAFp6Z8T8coNsb4czsP9ono3F4ZuY/dIuOHp6Z8T8zVNk44czsP7Y5aIt4ZuY/LO/sI56Z8T9LCNdV4czsP5NLLaV4ZuY/wYT6K56Z8T8ETEty4czsPxDtaL54ZuY/eehYMZ6Z8T8bAEmP4czsP+z+Ldh4ZuY/Mky3Np6Z8T8ztEas4czsP8gQ8/F4ZuY/x+HEPp6Z8T9LaETJ4czsP6QiuAt5ZuY/f0UjRJ6Z8T9jHELm4czsP4E0fSV5ZuY/OKmBSZ6Z8T8bYLYC4szsP/7VuD55ZuY/zT6PUZ6Z8T8zFLQf4szsP9rnfVh5ZuY/haLtVp6Z8T9LyLE84szsP7b5QnJ5ZuY/Gjj7Xp6Z8T9jfK9Z4szsP5ILCIx5ZuY/05tZZJ6Z8T96MK124szsP24dzaV5ZuY/i/+3aZ6Z8T8zdCGT4szsP+u+CL95ZuY/IJXFcZ6Z8T9LKB+w4szsP8jQzdh5ZuY/2fgjd56Z8T9i3BzN4szsP6TikvJ5ZuY/bY4xf56Z8T96kBrq4szsP4D0Vwx6ZuY/JvKPhJ6Z8T+SRBgH48zsP1wGHSZ6ZuY/31XuiZ6Z8T9KiIwj48zsP9mnWD96ZuY/c+v7kZ6Z8T9iPIpA48zsP7W5HVl6ZuY/LE9al56Z8T968Idd48zsP5LL4nJ6ZuY/5LK4nJ6Z8T+SpIV648zsP27dp4x6ZuY/eUjGpJ6Z8T+pWIOX48zsP0rvbKZ6ZuY/Mqwkqp6Z8T9inPez48zsP8eQqL96ZuY/x0Eysp6Z8T96UPXQ48zsP6Oibdl6ZuY/f6WQt56Z8T+RBPPt48zsP4C0MvN6ZuY/OAnvvJ6Z8T+puPAK5MzsP1zG9wx7ZuY/zZ78xJ6Z8T/BbO4n5MzsPzjYvCZ7ZuY/hQJbyp6Z8T95sGJE5MzsP7V5+D97ZuY/Pma5z56Z8T+RZGBh5MzsP5GLvVl7ZuY/0vvG156Z8T+pGF5+5MzsP22dgnN7ZuY/i18l3Z6Z8T/BzFub5MzsP0qvR417ZuY/IPUy5Z6Z8T/YgFm45MzsPybBDKd7ZuY/2FiR6p6Z8T+RxM3U5MzsP6NiSMB7ZuY/kbzv756Z8T+peMvx5MzsP390Ddp7ZuY/JlL9956Z8T/ALMkO5czsP1uG0vN7ZuY/3rVb/Z6Z8T/Y4MYr5czsPziYlw18ZuY/lxm6Ap+Z8T/wlMRI5czsPxSqXCd8ZuY/LK/HCp+Z8T+o2Dhl5czsP5FLmEB8ZuY/5BImEJ+Z8T/AjDaC5czsP21dXVp8ZuY/eagzGJ+Z8T/YQDSf5czsP0lvInR8ZuY/MgySHZ+Z8T/w9DG85czsPyWB5418ZuY/6m/wIp+Z8T8HqS/Z5czsPwKTrKd8ZuY/fwX+Kp+Z8T/A7KP15czsP3806MB8ZuY/N2lcMJ+Z8T/YoKES5szsP1tGrdp8ZuY/zP5pOJ+Z8T/vVJ8v5szsPzdYcvR8ZuY/hWLIPZ+Z8T8HCZ1M5szsPxNqNw59ZuY/PcYmQ5+Z8T8fvZpp5szsP/B7/Cd9ZuY/0ls0S5+Z8T/XAA+G5szsP20dOEF9ZuY/i7+SUJ+Z8T/vtAyj5szsP0kv/Vp9ZuY/QyPxVZ+Z8T8HaQrA5szsPyVBwnR9ZuY/2Lj+XZ+Z8T8fHQjd5szsPwFTh459ZuY/kRxdY5+Z8T/XYHz55szsP91kTKh9ZuY/JrJqa5+Z8T/vFHoW58zsP1oGiMF9ZuY/3hXJcJ+Z8T8HyXcz58zsPzcYTdt9ZuY/l3kndp+Z8T8efXVQ58zsPxMqEvV9ZuY/Kw81fp+Z8T82MXNt58zsP+871w5+ZuY/5HKTg5+Z8T/vdOeJ58zsP8tNnCh+ZuY/ndbxiJ+Z8T8HKeWm58zsP0jv10F+ZuY/MWz/kJ+Z8T8e3eLD58zsPyUBnVt+ZuY/6s9dlp+Z8T82keDg58zsPwETYnV+ZuY/f2Vrnp+Z8T9ORd7958zsP90kJ49+ZuY/N8nJo5+Z8T8GiVIa6MzsP7k27Kh+ZuY/8CwoqZ+Z8T8ePVA36MzsPzbYJ8J+ZuY/hcI1sZ+Z8T828U1U6MzsPxLq7Nt+ZuY/PSaUtp+Z8T9OpUtx6MzsP+/7sfV+ZuY/0ruhvp+Z8T9lWUmO6MzsP8sNdw9/ZuY/ix8AxJ+Z8T8enb2q6MzsP6cfPCl/ZuY/Q4NeyZ+Z8T82UbvH6MzsPyTBd0J/ZuY/2Bhs0Z+Z8T9NBbnk6MzsPwDTPFx/ZuY/kHzK1p+Z8T9lubYB6czsP93kAXZ/ZuY/SeAo3J+Z8T99bbQe6czsP7n2xo9/ZuY/3nU25J+Z8T81sSg76czsP5UIjKl/ZuY/ltmU6Z+Z8T9NZSZY6czsPxKqx8J/ZuY/K2+i8Z+Z8T9lGSR16czsP+67jNx/ZuY/5NIA95+Z8T99zSGS6czsP8rNUfZ/ZuY/nDZf/J+Z8T+UgR+v6czsP6ffFhCAZuY/McxsBKCZ8T9NxZPL6czsP4Px2ymAZuY/6i/LCaCZ8T9leZHo6czsPwCTF0OAZuY/opMpD6CZ8T98LY8F6szsP9yk3FyAZuY/Nyk3F6CZ8T+U4Ywi6szsP7i2oXaAZuY/8IyVHKCZ8T+slYo/6szsP5XIZpCAZuY/hCKjJKCZ8T9k2f5b6szsP3HaK6qAZuY/PYYBKqCZ8T98jfx46szsP+57Z8OAZuY/9elfL6CZ8T+UQfqV6szsP8qNLN2AZuY/in9tN6CZ8T+s9fey6szsP6af8faAZuY/Q+PLPKCZ8T/DqfXP6szsP4KxthCBZuY/+0YqQqCZ8T987Wns6szsP1/DeyqBZuY/kNw3SqCZ8T+UoWcJ68zsP9xkt0OBZuY/SUCWT6CZ8T+rVWUm68zsP7h2fF2BZuY/3tWjV6CZ8T/DCWND68zsP5SIQXeBZuY/ljkCXaCZ8T/bvWBg68zsP3CaBpGBZuY/T51gYqCZ8T+TAdV868zsP02sy6qBZuY/5DJuaqCZ8T+rtdKZ68zsP8pNB8SBZuY/nJbMb6CZ8T/DadC268zsP6ZfzN2BZuY/MSzad6CZ8T/bHc7T68zsP4JxkfeBZuY/6Y84faCZ8T/y0cvw68zsP16DVhGCZuY/ovOWgqCZ8T+rFUAN7MzsP9skkiqCZuY/N4mkiqCZ8T/DyT0q7MzsP7c2V0SCZuY/7+wCkKCZ8T/afTtH7MzsP5RIHF6CZuY/qFBhlaCZ8T/yMTlk7MzsP3Ba4XeCZuY/PeZunaCZ8T8K5jaB7MzsP0xsppGCZuY/9UnNoqCZ8T/CKaud7MzsP8kN4qqCZuY/it/aqqCZ8T/a3ai67MzsP6Ufp8SCZuY/Q0M5sKCZ8T/ykabX7MzsP4IxbN6CZuY/+6aXtaCZ8T8KRqT07MzsP15DMfiCZuY/kDylvaCZ8T8h+qER7czsPzpV9hGDZuY/SaADw6CZ8T/aPRYu7czsP7f2MSuDZuY/AQRiyKCZ8T/y8RNL7czsP5MI90SDZuY/lplv0KCZ8T8KphFo7czsP28avF6DZuY/Tv3N1aCZ8T8hWg+F7czsP0wsgXiDZuY/45Lb3aCZ8T85Dg2i7czsPyg+RpKDZuY/nPY546CZ8T/yUYG+7czsP6XfgauDZuY/VFqY6KCZ8T8JBn/b7czsP4HxRsWDZuY/6e+l8KCZ8T8hunz47czsP10DDN+DZuY/olME9qCZ8T85bnoV7szsPzoV0fiDZuY/N+kR/qCZ8T9RIngy7szsPxYnlhKEZuY/70xwA6GZ8T8JZuxO7szsP5PI0SuEZuY/qLDOCKGZ8T8hGupr7szsP2/alkWEZuY/PEbcEKGZ8T85zueI7szsP0vsW1+EZuY/9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",300,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","oBov3SQG/T/pJjEIrBwEQN9PjZduEgFAu2HboswG5T91sP7PYb7Uv5gXYB+duto/UuPvKN/9AkBytspdldUPQHsvvmiPlwpA",3,3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_last","hint","You treat the last weight as the intercept. It is the first. Is your column of ones the first column?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FK5H4XoUAEAX2c73U+PxP3sUrkfheoS/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7ZliZIIHz7+17eZvY+/+Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","46cHQr/htb/7NLQi5hEFQGfTMs621fy/f8RtPPHv9z8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","4DJEoaeZ8T/LRikZ58zsP+khQ1xzZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LV3BNuJJDUDmRkcobHUJQEWduYeE7/w/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_column_of_ones","hint","`w` has one more entry than `X` has columns: the intercept. Put a column of ones in front of `X` before you multiply them.","results",["list",["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 3 is different from 2)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 2 is different from 1)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 4 is different from 3)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 3 is different from 2)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 3 is different from 2)"]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_column_of_ones_with_dot","hint","`w` has one more entry than `X` has columns: the intercept. Put a column of ones in front of `X` before you multiply them.","results",["list",["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","shapes (5,2) and (3,) not aligned: 2 (dim 1) != 3 (dim 0)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","shapes (3,1) and (2,) not aligned: 1 (dim 1) != 2 (dim 0)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","shapes (6,3) and (4,) not aligned: 3 (dim 1) != 4 (dim 0)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","shapes (5,2) and (3,) not aligned: 2 (dim 1) != 3 (dim 0)"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","shapes (5,2) and (3,) not aligned: 2 (dim 1) != 3 (dim 0)"]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_moves_first","hint","The features' derivatives are calculated after the intercept has moved. All the derivatives of a step must use the same old weights.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+wA+eMKO31P41/n3HhQOA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LBkhb4K+pj8lAKTbt5/zPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zbjCHoc/6D/ewZmpWrz1PzNM8eEnCPW//CorE5+nA0A=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ExpWK/If+z+zga5c81P/PzbFRs0VLf8/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_features","hint","Your gradient is divided by the number of features. m is the number of rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","w/UoXI/CBEApXI/C9SgHQFK4HoXrUf4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9P3UeOkmsT8OLbKd76fUPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+Dol96b/5z+QVapBIV3iP55mMjCzDum/blA9ym8uBkA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fkIsUayZ8T82IgFrIc3sP2pxr5SxZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Y3/ZPXnBRkBLOsrBbKtbQIPAyqHFdVJA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_weights","hint","Your gradient is divided by the number of weights. m is the number of rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","16NwPQrXAUAVG9Is+cUAQP4l62gDnfI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iUFg5dAii7+sHFpkO5/rPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SYqfMVnd5z+OdS//OrrtP7zKHMNKUvC/2m284HgjBUA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","h1/7E6aZ8T+eNRc2Bc3sP1NjnYWYZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","gQTFjzEXJkCz6nO1FYs5QNEi2/l+mjFA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_ten_rows","hint","Your gradient is divided by 10, the number of delivery rounds, however many rows there are. Take m from the arguments.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gy/dJAaB+z+HFtnO91PvP5huEoPAysE/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","YB+duvJZyj9Vh9wMN8D8Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AF9qgcZH6D97Tc3td9v7PxLPI5BcCPq/BrJDoQrsAUA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","xyHqV52Z8T+PJ1m53czsP0eyw291ZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V/jpLj/G9T8Nd+T+2eX2P2PwMO2bW/c/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_weight_frozen","hint","The last weight never moves. With d features there are d + 1 weights to update.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3PzMzMzMzM9O/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WmQ730+Nl7/NzMzMzMwAQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NKHXDGFW6j8G0knfOY73P5xl3PVOXPG/ZmZmZmZm+j8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsP2ZmZmZmZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TWcng6NkAEAjLZW3I5wDQGZmZmZmZuY/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_features","hint","Your features are cut to whole numbers. Is the design matrix an array of integers?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","NV66SQwC/z+HFtnO91P3P+XQItv5fuI/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","i2zn+6nxwj/+JetoA532Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","J3tO8e2K6z/1Jkw52/P5PyzhLMwSMu6/oJdAAF8gAUA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","9ak6FqGZ8T9QguWl7szsPyf+IHmEZuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UuPvKN/9AkBytspdldUPQHsvvmiPlwpA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"loo_error": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","loo_error","parameters",["list","x","y","n"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAABAAAAAAAAAA=",4],["array","<i8","AQAAAAAAAAACAAAAAAAAAAYAAAAAAAAABwAAAAAAAAA=",4],2],"expected",["array","<f8","JNOAxQqAEkA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAACEAAAAAAAADgPwAAAAAAAABAAAAAAAAACEAAAAAAAADwvwAAAAAAABRA",6],["array","<f8","AAAAAAAAEEAAAAAAAADwPwAAAAAAAOA/AAAAAAAAHEAAAAAAAAAIQAAAAAAAACZA",6],3],"expected",["array","<f8","jQcAM4TILUA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","training_error","hint","Your result is the training error. Is the point really missing from the fit that predicts it? `np.delete` returns a new array.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","zczMzMzM7D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lQuVfy1v/T8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scored_on_all","hint","Each of your fits is tested on all the points. Test it only on the point that was left out.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AJbw3xdS+j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","m5lPDH8MDkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scored_on_the_rest","hint","Each of your fits is tested on its own training points. Test it on the point that was left out.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","c93vq83a5D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qM2TxsN2+D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","left_out_by_value","hint","Points that share an x are left out together. Leave out by position, not by value.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","m58sxgqAEkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H7qgvmVOL0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your result is m times too large. Are the squared residuals summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","9aJ2vwqAMkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","04TtJ2NWVkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your result is half the right one. Unlike the cost J, this is a plain mean.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","9aJ2vwqAAkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jQcAM4TIHUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","m_minus_one","hint","You divide by m \u2212 1. Each fit uses m \u2212 1 points, but there are m squared residuals to average.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Byl4CrmqGEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AtTUsrXeMUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_n","hint","You divide by `n`, the number of coefficients. Divide by m, the number of points.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","m58sxgqAIkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OQmlL4TIPUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","truncated_predictions","hint","With whole-number data, your predictions are cut to whole numbers. An array made like `y` holds integers when `y` does.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAE0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2gBsQITILUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","root","hint","You return the square root of the mean squared error. Do not take the root.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Bpp0AGk0AUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qYL2jyrfDkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","absolute_errors","hint","You average the absolute values of the residuals. Average their squares.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","LczngTRI/T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5SX/k7/LB0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_squared","hint","Your residuals are averaged without being squared, so those of opposite sign cancel.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","FPEQpUEa6D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MDIaXOdd6j8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_averaged","hint","You return all m squared residuals. Return their mean.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA0D+2j8tuHMf1P3+a//xjjhJAAAAAAACAKEA=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","PRb0QUO9zT9gJidm/zTHP5QRF4BGsR1ADVTGv89IK0AqrFRQUW0eQAjlfRzNIU5A",6]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","n_as_degree","hint","Your polynomials have one coefficient too many. `n` is not the degree.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","jDGwjuN4UkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2VpfJLT8akA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_coefficient_short","hint","Your polynomials have one coefficient too few. `fit_poly` takes `n` as it is.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","cjEG1nEcJ0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","LgJjfQPbMkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_skipped","hint","The last point is never left out. Check where your loop ends.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","LwFTYceqAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8D0S5cFEF0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_point_only","hint","Only the first point is left out. Is `return` inside the loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA0D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","PRb0QUO9zT8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_only","hint","Only the last point's residual counts. Does the loop overwrite its total, or add to it?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAACACEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","W0OpvYgWJEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0.0001,"atol",0.0]]]]]]]],"builds_on",["list","normal_equation","err_func","fit_poly"],"rules_out",["list"],"requires",["list"]]]]''',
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
_checks = SelfChecks(SHEETS, lambda name: unpack(*SHEETS[name]), ['minibatch_descent'])
self_check, answered, progress = _checks.self_check, _checks.answered, _checks.progress
