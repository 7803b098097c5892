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
"classify": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","classify","parameters",["list","X","theta","threshold"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAkAAAAAAAAA",3,2],["array","<f8","AAAAAAAA6L8AAAAAAADQPw==",2],0.5],"expected",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAJAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAA=",5,2],["array","<f8","AAAAAAAA6L8AAAAAAADQPw==",2],0.7],"expected",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAAJAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAA=",5,2],["array","<f8","AAAAAAAA6L8AAAAAAADQPw==",2],0.4],"expected",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPw==",5],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","strictly_above","hint","A probability exactly equal to the threshold gives 0, and should give 1. Check your comparison, and that your `sigmoid(0)` is exactly 0.5.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPw==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_one_half","hint","Your threshold is always a probability of 0.5, which is a score of 0. Where is `threshold` used?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","rounded","hint","You answer 1 when the probability is above 0.5, as rounding does. `threshold` should decide, and a probability equal to it gives 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","score_compared","hint","You compare the score with the threshold. Compare the probability with it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","labels_inverted","hint","Your zeros and ones are swapped. A high probability should give 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAA==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","comparison_reversed","hint","You answer 1 when the probability is at most the threshold. Is the comparison reversed?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAA==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","probability_of_zero","hint","You compare \u03c3(\u2212z), the probability of a 0, with the threshold. Check the score's sign.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","threshold_mirrored","hint","You compare with 1 \u2212 threshold. A higher threshold should give fewer ones.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","probabilities_returned","hint","You return the probabilities. One more step turns each into 0 or 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","V+7pEFaI1D8AAAAAAADgP9nbjvKRKeo/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8AAAAAAADgP1fu6RBWiNQ/o/3Lkln94T+7BGjaTAXcPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8AAAAAAADgP1fu6RBWiNQ/o/3Lkln94T+7BGjaTAXcPw==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","zeros_not_set","hint","Probabilities below the threshold are returned unchanged. They should become 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","V+7pEFaI1D8AAAAAAADwPwAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADgP1fu6RBWiNQ/o/3Lkln94T+7BGjaTAXcPw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwP1fu6RBWiNQ/AAAAAAAA8D8AAAAAAADwPw==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","minus_one_for_zero","hint","Your labels are \u22121 and 1. In this course they are 0 and 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwvw==",5]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPw==",5]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_row_only","hint","You return one label, that of the first row. Is `return` inside your loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAA=",1]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8=",1]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8=",1]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]]],"builds_on",["list","sigmoid"],"rules_out",["list"],"requires",["list"]]]]''',
),
"fit_classifier": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers

def read_model(model: Any, X_train: Array, y_train: Array) -> dict[str, Array]:
    if not hasattr(model, "fit"):
        raise Mismatch(
            "The result is not a model. Return the model itself, and not its weights, its "
            "predictions or its score."
        )
    if hasattr(model, "steps"):
        raise Mismatch("The result is a pipeline. Return a LogisticRegression alone.")
    if not hasattr(model, "coef_"):
        raise Mismatch(
            "The model has no `coef_`. Is it a LogisticRegression, and was `fit` called?"
        )
    return {"coef_": numbers(model.coef_), "intercept_": numbers(model.intercept_)}''',
r'''["ref",["tuple","Sheet",["dict","name","fit_classifier","parameters",["list","X_train","y_train"],"read",["ref",["tuple","read_model",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAUAAAAAAAAABgAAAAAAAAA=",7,1],["array","<i8","AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",7]],"expected",["dict","coef_",["array","<f8","pXJSGXhO6r8=",1,1],"intercept_",["array","<f8","J5Lg9MsLAEA=",1]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","exSuR+F6pD+kcD0K16MKQClcj8L1KOQ/XI/C9Shc8z9SuB6F61EIQIXrUbgehQVAH4XrUbge7T9cj8L1KFzfP/YoXI/C9eg/rkfhehSuAUBcj8L1KFz7P65H4XoUru8/FK5H4XoU9j89CtejcD3aP83MzMzMzOw/mpmZmZmZ6T+4HoXrUbjuP7gehetRuM4/9ihcj8L19D/NzMzMzMzcv1yPwvUoXPs/hetRuB6F27/D9Shcj8IFQFK4HoXrURBA",12,2],["array","<i8","AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA",12]],"expected",["dict","coef_",["array","<f8","e2SdGucVbj+3zj7d4I7tPw==",1,2],"intercept_",["array","<f8","F7VegDtI+b8=",1]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","no_penalty","hint","These weights have little or no penalty. Leave `C` and `penalty` at their defaults.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","pKoJou4D9L8=",1,1],"intercept_",["array","<f8","E2HD0yvlCEA=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","QpWaPdAKwL+693DJcSf1Pw==",1,2],"intercept_",["array","<f8","M4rlllbD/r8=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.03,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0.03,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","strong_penalty","hint","Your penalty is ten times the default. Leave `C` as it is.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","NsgkI2dh078=",1,1],"intercept_",["array","<f8","CacFL/oK4z8=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","l5APejarnj8zxLEubqPVPw==",1,2],"intercept_",["array","<f8","pvJ2hNOC6r8=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_intercept","hint","Your model has no intercept. X has no column of ones here, so the model must add its own.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","yhr1EI3u1L8=",1,1],"intercept_",["array","<f8","AAAAAAAAAAA=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","knnkDwae4r9O0ZFc/kPmPw==",1,2],"intercept_",["array","<f8","AAAAAAAAAAA=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","ones_column_added","hint","You add a column of ones, and get one coefficient too many. The model adds the intercept.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Tdu/stKkRL9yv0NRoE/qvw==",1,2],"intercept_",["array","<f8","kfKTap8OAEA=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","8WjjiLX4BD8hAg6hSs1uPzuNtFTeju0/",1,3],"intercept_",["array","<f8","DcNHxJRI+b8=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","intercept_penalised","hint","Your intercept is penalised too, as the `liblinear` solver does. Keep the default solver.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","IqZEEr2M3r8=",1,1],"intercept_",["array","<f8","qWqCqPsA5D8=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","+n5qvHST1L+bVZ+rrdjoPw==",1,2],"intercept_",["array","<f8","EojX9Qt25b8=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","classes_balanced","hint","Your model gives the rarer class more weight. Leave `class_weight` at its default.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Ew8om3KF6r8=",1,1],"intercept_",["array","<f8","x53Swfo/AkA=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","k6mCUUmdoL8zbf/KSpPtPw==",1,2],"intercept_",["array","<f8","VryReeSP878=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scaled_again","hint","You standardise the rows before fitting, so the weights do not apply to the rows as given. Only `split_and_scale` should scale them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","AwmKH2Pu778=",1,1],"intercept_",["array","<f8","9fOmIhXG1r8=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","9DehEAGHoD+XHHdKB+vwPw==",1,2],"intercept_",["array","<f8","8WPMXUvI178=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","split_again","hint","You split the rows again, and fit three quarters of them. They are all training rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","pI0j1uJT778=",1,1],"intercept_",["array","<f8","38Mlx52SCkA=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","5BQdyeU/zL8SwqONI9bwPw==",1,2],"intercept_",["array","<f8","smMjEK/r7r8=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","prepared_again","hint","You split and scale the rows again. That has been done before your function is called.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","+1dWmpQC8L8=",1,1],"intercept_",["array","<f8","q7LviuB/4D8=",1]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Y3/ZPXlYyL8VAOMZNHTxPw==",1,2],"intercept_",["array","<f8","Akht4uR+y78=",1]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]],["ref",["tuple","KnownMistake",["dict","name","linear_regression","hint","This is the least-squares line through the labels. Check the name of the class.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","7PoFu2Hbxr8=",1],"intercept_",["array","<f8","z4O7s3bb7j8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","fgBSmzi5j78J/reSHRvNPw==",2],"intercept_",["array","<f8","J4Oj5NU5wj8="]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.025]]]]]]]],"builds_on",["list","split_and_scale"],"rules_out",["list"],"requires",["list"]]]]''',
),
"load_tumours": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
import numpy as np

def cell_as_number(cell: Any) -> float:
    try:
        return float(cell)
    except (TypeError, ValueError):
        return float("nan")

def read_table(result: Any, path: Any) -> dict[str, Any]:
    """Text is converted and noted, so that it does not hide what else is right or wrong."""
    if not isinstance(result, (tuple, list)) or len(result) != 2:
        raise Mismatch("The result should be a pair: X, then y.")
    X, y = (np.asarray(part, dtype=object) for part in result)
    text = any(isinstance(cell, str) for part in (X, y) for cell in part.flat)
    convert = np.vectorize(cell_as_number, otypes=[float])
    return {
        "X": convert(X),
        "y": convert(y),
        "the type of the values": "text" if text else "number",
    }''',
r'''["ref",["tuple","Sheet",["dict","name","load_tumours","parameters",["list","path"],"read",["ref",["tuple","read_table",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["file","gap-in-row-3-of-5.csv","127707,10,1,7,3,9,6,4,2,2,4\n1129835,7,2,6,3,3,4,3,2,10,2\n1282383,9,7,2,5,8,?,5,9,1,2\n449095,4,1,6,10,4,2,3,2,4,4\n127707,8,7,9,5,6,9,8,4,4,2\n"]],"expected",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["file","gap-in-first-rating.csv","196404,10,7,8,5,5,9,7,7,8,4\n838597,?,4,10,5,1,6,5,8,1,2\n1267679,1,4,1,6,10,9,10,1,4,2\n919222,5,8,3,4,7,10,10,6,1,4\n501593,4,5,1,7,5,8,6,7,2,2\n196404,5,5,3,4,1,1,7,8,6,4\n"]],"expected",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["file","last-row-repeats-first.csv","1154955,3,2,9,9,6,1,1,4,5,4\n211343,7,5,3,2,7,8,1,2,5,2\n1154955,4,9,6,5,5,7,6,2,8,2\n1154955,3,2,9,9,6,1,1,4,5,4\n"]],"expected",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","first_row_as_header","hint","The first row is missing. The file has no header, but `read_csv` assumes one.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",3,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",4,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",3,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","left_as_text","hint","A column that held a `?` is still text. Look at `.dtypes`: convert it, or tell `read_csv` what marks a missing value.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","text"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","text"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","question_marks_kept","hint","The rows with a `?` are still there, as text. pandas does not know that `?` means missing until you say so, and `replace` and `dropna` return a new table.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAIkAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPh/AAAAAAAAFEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","text"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA+H8AAAAAAAAQQAAAAAAAACRAAAAAAAAAFEAAAAAAAADwPwAAAAAAABhAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",6,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","text"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gaps_kept","hint","Each `?` became nan, but its row is still there. `dropna` returns a new table, and leaves the old one as it was.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAIkAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPh/AAAAAAAAFEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA+H8AAAAAAAAQQAAAAAAAACRAAAAAAAAAFEAAAAAAAADwPwAAAAAAABhAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",6,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gaps_as_zero","hint","You replace each `?` with 0, which is not a rating. Drop those rows instead.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAIkAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAAAAAAAAAAAFEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAAAAAAAAAAAAQQAAAAAAAACRAAAAAAAAAFEAAAAAAAADwPwAAAAAAABhAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",6,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gaps_as_mean","hint","You replace each `?` with its column's mean. This exercise asks you to drop those rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAIkAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAgQAAAAAAAABVAAAAAAAAAFEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAQQAAAAAAAACRAAAAAAAAAFEAAAAAAAADwPwAAAAAAABhAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",6,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","columns_dropped","hint","You drop the columns that hold a `?`. Drop the rows instead.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABBAAAAAAAAAAEAAAAAAAAAAQAAAAAAAABxAAAAAAAAAAEAAAAAAAAAYQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAJEAAAAAAAAAiQAAAAAAAABxAAAAAAAAAAEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAQQAAAAAAAACBAAAAAAAAAHEAAAAAAAAAiQAAAAAAAABRAAAAAAAAAGEAAAAAAAAAgQAAAAAAAABBAAAAAAAAAEEA=",5,8],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAHEAAAAAAAAAgQAAAAAAAABRAAAAAAAAAFEAAAAAAAAAiQAAAAAAAABxAAAAAAAAAHEAAAAAAAAAgQAAAAAAAABBAAAAAAAAAJEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAUQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAIEAAAAAAAAAIQAAAAAAAABBAAAAAAAAAHEAAAAAAAAAkQAAAAAAAACRAAAAAAAAAGEAAAAAAAADwPwAAAAAAABRAAAAAAAAA8D8AAAAAAAAcQAAAAAAAABRAAAAAAAAAIEAAAAAAAAAYQAAAAAAAABxAAAAAAAAAAEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",6,8],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","labels_not_dropped","hint","Incomplete rows are dropped from X but not from y, so the labels no longer match the rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_column_cleaned","hint","You drop a row only when bare nuclei is missing. Any of the nine ratings may be.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA+H8AAAAAAAAQQAAAAAAAACRAAAAAAAAAFEAAAAAAAADwPwAAAAAAABhAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",6,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",6],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_column_filtered","hint","You look for `?` only in bare nuclei, so one elsewhere cannot be turned into a number. Any of the nine ratings may be missing.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","could not convert string to float: '?'"]]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_column_filtered_as_integers","hint","A `?` outside bare nuclei is still there when you convert to integers. Any of the nine ratings may be missing.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","invalid literal for int() with base 10: '?'"]]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","id_kept","hint","X has ten columns: the first is the id, which is not a feature.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAALAt/0AAAAAAAAAkQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAIQAAAAAAAACJAAAAAAAAAGEAAAAAAAAAQQAAAAAAAAABAAAAAAAAAAEAAAAAAaz0xQQAAAAAAABxAAAAAAAAAAEAAAAAAAAAYQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAkQAAAAAAcaRtBAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAALAt/0AAAAAAAAAgQAAAAAAAABxAAAAAAAAAIkAAAAAAAAAUQAAAAAAAABhAAAAAAAAAIkAAAAAAAAAgQAAAAAAAABBAAAAAAAAAEEA=",4,10],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAKD5B0EAAAAAAAAkQAAAAAAAABxAAAAAAAAAIEAAAAAAAAAUQAAAAAAAABRAAAAAAAAAIkAAAAAAAAAcQAAAAAAAABxAAAAAAAAAIEAAAAAA31czQQAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAiQAAAAAAAACRAAAAAAAAA8D8AAAAAAAAQQAAAAABsDSxBAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAGSdHkEAAAAAAAAQQAAAAAAAABRAAAAAAAAA8D8AAAAAAAAcQAAAAAAAABRAAAAAAAAAIEAAAAAAAAAYQAAAAAAAABxAAAAAAAAAAEAAAAAAoPkHQQAAAAAAABRAAAAAAAAAFEAAAAAAAAAIQAAAAAAAABBAAAAAAAAA8D8AAAAAAADwPwAAAAAAABxAAAAAAAAAIEAAAAAAAAAYQA==",5,10],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAIufMUEAAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAiQAAAAAAAABhAAAAAAAAA8D8AAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAeMwJQQAAAAAAABxAAAAAAAAAFEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAACLnzFBAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAIufMUEAAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAiQAAAAAAAABhAAAAAAAAA8D8AAAAAAADwPwAAAAAAABBAAAAAAAAAFEA=",4,10],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","class_kept","hint","X has ten columns: the last is the diagnosis, which belongs only in y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAEEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAGEAAAAAAAAAIQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAJEAAAAAAAAAAQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAYQAAAAAAAACRAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAQQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBAAAAAAAAAAEA=",4,10],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAEEAAAAAAAADwPwAAAAAAABBAAAAAAAAA8D8AAAAAAAAYQAAAAAAAACRAAAAAAAAAIkAAAAAAAAAkQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAIEAAAAAAAAAIQAAAAAAAABBAAAAAAAAAHEAAAAAAAAAkQAAAAAAAACRAAAAAAAAAGEAAAAAAAADwPwAAAAAAABBAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAUQAAAAAAAABRAAAAAAAAACEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAcQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAQQA==",5,10],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAcQAAAAAAAABRAAAAAAAAACEAAAAAAAAAAQAAAAAAAABxAAAAAAAAAIEAAAAAAAADwPwAAAAAAAABAAAAAAAAAFEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIkAAAAAAAAAYQAAAAAAAABRAAAAAAAAAFEAAAAAAAAAcQAAAAAAAABhAAAAAAAAAAEAAAAAAAAAgQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAEEA=",4,10],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_score_lost","hint","X has eight columns: the last rating is missing. A slice stops before its end.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAABxAAAAAAAAAAEAAAAAAAAAYQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAABBAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQA==",4,8],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAiQAAAAAAAACRAAAAAAAAA8D8AAAAAAAAUQAAAAAAAACBAAAAAAAAACEAAAAAAAAAQQAAAAAAAABxAAAAAAAAAJEAAAAAAAAAkQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAABRAAAAAAAAAFEAAAAAAAAAIQAAAAAAAABBAAAAAAAAA8D8AAAAAAADwPwAAAAAAABxAAAAAAAAAIEA=",5,8],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABxAAAAAAAAAFEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAgQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAQQAAAAAAAACJAAAAAAAAAGEAAAAAAAAAUQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAYQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQA==",4,8],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","columns_shifted","hint","X starts with the id and lacks the last rating. The ratings begin in the second column.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAALAt/0AAAAAAAAAkQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAIQAAAAAAAACJAAAAAAAAAGEAAAAAAAAAQQAAAAAAAAABAAAAAAGs9MUEAAAAAAAAcQAAAAAAAAABAAAAAAAAAGEAAAAAAAAAIQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAABAAAAAABxpG0EAAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAABBAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAALAt/0AAAAAAAAAgQAAAAAAAABxAAAAAAAAAIkAAAAAAAAAUQAAAAAAAABhAAAAAAAAAIkAAAAAAAAAgQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAKD5B0EAAAAAAAAkQAAAAAAAABxAAAAAAAAAIEAAAAAAAAAUQAAAAAAAABRAAAAAAAAAIkAAAAAAAAAcQAAAAAAAABxAAAAAAN9XM0EAAAAAAADwPwAAAAAAABBAAAAAAAAA8D8AAAAAAAAYQAAAAAAAACRAAAAAAAAAIkAAAAAAAAAkQAAAAAAAAPA/AAAAAGwNLEEAAAAAAAAUQAAAAAAAACBAAAAAAAAACEAAAAAAAAAQQAAAAAAAABxAAAAAAAAAJEAAAAAAAAAkQAAAAAAAABhAAAAAAGSdHkEAAAAAAAAQQAAAAAAAABRAAAAAAAAA8D8AAAAAAAAcQAAAAAAAABRAAAAAAAAAIEAAAAAAAAAYQAAAAAAAABxAAAAAAKD5B0EAAAAAAAAUQAAAAAAAABRAAAAAAAAACEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAcQAAAAAAAACBA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAIufMUEAAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAiQAAAAAAAABhAAAAAAAAA8D8AAAAAAADwPwAAAAAAABBAAAAAAHjMCUEAAAAAAAAcQAAAAAAAABRAAAAAAAAACEAAAAAAAAAAQAAAAAAAABxAAAAAAAAAIEAAAAAAAADwPwAAAAAAAABAAAAAAIufMUEAAAAAAAAQQAAAAAAAACJAAAAAAAAAGEAAAAAAAAAUQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAYQAAAAAAAAABAAAAAAIufMUEAAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAiQAAAAAAAABhAAAAAAAAA8D8AAAAAAADwPwAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","classes_unchanged","hint","y still holds 2 and 4. It should hold 0 for benign and 1 for malignant.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAAEEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAAEA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAAEEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAAEAAAAAAAAAQQA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAEEA=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","benign_as_one","hint","Your 1 stands for benign. It should stand for malignant, which is 4 in the file.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","never_malignant","hint","Every label is 0. In the file, malignant is the number 4: what do you compare with?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","repeats_dropped","hint","You drop rows that repeat an earlier one. Drop only those with a `?`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBA",3,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","pair_swapped","hint","You return y first. The order is (X, y).","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"y",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAHEAAAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAQQAAAAAAAABBA",4,9],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"y",["array","<f8","AAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAQAAAAAAAACBAAAAAAAAACEAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAQQAAAAAAAABRA",4,9],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scores_recoded_too","hint","Ratings of 2 and 4 have become 0 and 1 as well. Recode the class column alone.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAADwPwAAAAAAABxAAAAAAAAACEAAAAAAAAAiQAAAAAAAABhAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAHEAAAAAAAAAAAAAAAAAAABhAAAAAAAAACEAAAAAAAAAIQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAAAAAAAAAAACRAAAAAAAAA8D8AAAAAAADwPwAAAAAAABhAAAAAAAAAJEAAAAAAAADwPwAAAAAAAAAAAAAAAAAACEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAADwPwAAAAAAAPA/",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAAJEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAFEAAAAAAAAAUQAAAAAAAACJAAAAAAAAAHEAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAGEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAJEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAFEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAcQAAAAAAAACRAAAAAAAAAJEAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAUQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAUQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAcQAAAAAAAAAAAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAHEAAAAAAAAAgQAAAAAAAABhA",5,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"the type of the values","number"]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X",["array","<f8","AAAAAAAACEAAAAAAAAAAAAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAABRAAAAAAAAAHEAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAAAAAAAAAAAcQAAAAAAAACBAAAAAAAAA8D8AAAAAAAAAAAAAAAAAABRAAAAAAAAA8D8AAAAAAAAiQAAAAAAAABhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAAAAAAAAAAACBAAAAAAAAACEAAAAAAAAAAAAAAAAAAACJAAAAAAAAAIkAAAAAAAAAYQAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAABRA",4,9],"y",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8=",4],"the type of the values","number"]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-09]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"log_loss": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","log_loss","parameters",["list","X","y","theta"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP7/////////",3,2],["array","<i8","AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA",3],["array","<f8","AAAAAAAA0D8AAAAAAADgPw==",2]],"expected",["array","<f8","c4MOq1n26T8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D89CtejcD0EQBSuR+F6FAJAAAAAAAAA8D8AAAAAAAAEQGZmZmZmZu4/AAAAAAAA8D9I4XoUrkf1PwAAAAAAAPg/AAAAAAAA8D8fhetRuB7xP+F6FK5H4co/AAAAAAAA8D89CtejcD3av+F6FK5H4f4/",5,3],["array","<i8","AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",5],["array","<f8","7FG4HoXr0b9I4XoUrkfhP3E9CtejcM2/",3]],"expected",["array","<f8","Hfc+OTBH4T8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAAIwAAAAAAAAPA/AAAAAAAACEA=",2,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAA==",2],["array","<f8","AAAAAAAA4D8AAAAAAAAIQA==",2]],"expected",["array","<f8","A2YZPRIAIkA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAAIwAAAAAAAAPA/AAAAAAAACEA=",2,2],["array","<i8","AAAAAAAAAAABAAAAAAAAAA==",2],["array","<f8","AAAAAAAA4D8AAAAAAAAIQA==",2]],"expected",["array","<f8","BSefOQs9Ij8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAAEAAAAAAAAA/f////////8BAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAD9/////////wEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAP3/////////AQAAAAAAAAADAAAAAAAAAA==",100,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA=",100],["array","<f8","AAAAAAAA4D8AAAAAAAAIQA==",2]],"expected",["array","<f8","A2YZPRIAIkA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your loss is m times too large. Are the cases summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZyoGQMN4A0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bejiRvyYBUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAMkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","O6V5gww9Mj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FcYWghwgjEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","negated","hint","This is the mean log-likelihood, which is negative. The loss has the opposite sign.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","c4MOq1n26b8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Hfc+OTBH4b8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAIsA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mav2Nwg9Ir8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAIsA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","log_likelihood","hint","This is the log-likelihood. To get the loss, divide it by m and change its sign.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZyoGQMN4A8A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bejiRvyYBcA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAMsA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","O6V5gww9Mr8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FcYWghwgjMA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your loss is half the right one. Divide by m here, not by 2m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","c4MOq1n22T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","voa1ODBH0T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAEkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mav2Nwg9Ej8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAEkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","averaged_twice","hint","Your loss is m times too small. Do you divide a mean by m again?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","N01lcuZO0T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZL158xmluz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAEkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mav2Nwg9Ej8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CtejcD0Ktz8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_columns","hint","You divide by the number of weights. The mean is over the cases, which are the rows of X.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZyoGQMN48z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","u8vlCfvL7D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAIkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mav2Nwg9Ij8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FcYWghwgfEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","base_two","hint","Your logarithms are to base 2. The exercise asks for natural logarithms.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","TJBsCVS68j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AXFm2k/t6D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uXAgJAv4KUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","/l+HxwRQKj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uXAgJAv4KUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","base_ten","hint","Your logarithms are to base 10. The exercise asks for natural logarithms.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","fiogTfKM1j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7om6ft0Dzj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","omKcvwlFD0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","L9BsWemuDz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","omKcvwlFD0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","positives_only","hint","Cases labelled 0 add nothing to your loss. The formula has a term for each label.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZX6Rd96r2z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8QArlECbxD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HOviNhoAEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","oCtbNRmfAz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HOviNhoAEUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","second_term_negated","hint","Cases labelled 0 lower your loss rather than raise it. Does the leading minus sign cover both terms, and are they joined by a plus?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gq8vyExYqz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ktqlvD/my78="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V5V9VwT/378="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6hKeaAjbEL8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V5V9VwT/378="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_term_negated","hint","Cases labelled 1 lower your loss rather than raise it. Check the sign of their term.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Gq8vyExYq78="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ktqlvD/myz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V5V9VwT/3z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6hKeaAjbED8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","V5V9VwT/3z8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","labels_swapped","hint","Your two terms are swapped: you use ln(1 \u2212 p) for label 1, and ln p for label 0. Check which term goes with which label, and the sign of the score.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Xc4UVgSh7D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IADJWJM17j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0vvG155ZIj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","A2YZPRIAIkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0vvG155ZIj8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","same_logarithm","hint","You use \u2212ln p for every case, whatever its label. What probability does a label of 0 have?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","c4MOq1n24T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JWmP+3wi5T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jq89syQAEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BcwyeiQAEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jq89syQAEUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_minus_logarithm","hint","Your second term holds 1 \u2212 ln p where it needs ln(1 \u2212 p). Check the brackets.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","KfM7v7uknr8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","4But5A8I7r8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VU0QdR8ADkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qpYZ2xAAE8A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VU0QdR8ADkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_logarithm","hint","You average the probabilities themselves. Where are the logarithms?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","JzEpugXd378="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5VvvnAUI478="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0vvG155ZIr8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rVRkNdz+778="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0vvG155ZIr8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared_error","hint","This is the mean squared error of the probabilities. The log loss is a different cost.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","qxT2RSYm1D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","u8FNz4a/xj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IQclzLT97z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","30E63BHFWT4="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IQclzLT97z8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scores_added_up","hint","All your cases share one score, the sum over the whole of X. Each row needs its own.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","vzuPEDnL5z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","hEvyHMRg6z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","g6Pk1TkG6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mZchYD0G6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+H8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","all_pairs","hint","Every label is paired with every probability. A column of shape (m, 1) times an array of shape (m,) broadcasts to (m, m): print the shapes.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","4cGTOT0v6D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HUwb8vVD6D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jq89syQAEkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","BcwyeiQAEkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jq89syQAEkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","large_epsilon","hint","An epsilon of 1e-5 inside the logarithm makes the loss of a confident mistake too small. Keep it at 1e-6 or below, or leave it out.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","1d+j4iX26T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JP34dgtH4T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","a7ddaK7TIUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","j4BiSHTtID8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","a7ddaK7TIUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","product_first","hint","You multiply the probabilities and then take the logarithm. With many rows the product rounds to 0: take the logarithms first, and add them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","c4MOq1n26T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Hfc+OTBH4T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAIkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Mav2Nwg9Ij8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+H8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mean_for_each_class","hint","You average each class by itself, and add the two. Take one mean over all m cases.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","CFWsEhOR/D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iQSV6X6L8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAMkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","O6V5gww9Mj8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","x9eeWRIAMkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.70388699e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.62919013e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.50020874e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0137073718]]]]]]]],"builds_on",["list","sigmoid"],"rules_out",["list","sklearn"],"requires",["list"]]]]''',
),
"softmax_gradient": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","softmax_gradient","parameters",["list","X","y","Theta"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAEAAAAAAAAA//////////8BAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAA==",4,2],["array","<i8","AAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAA=",4],["array","<f8","AAAAAAAA4D8AAAAAAAAAAAAAAAAAAPC/mpmZmZmZyT8AAAAAAADwPwAAAAAAAAAA",2,3]],"expected",["array","<f8","Qy+rybYAwj8p5YAg6mXRP4ldaYZFZtq/xpIoah+B3L/tP0QA9rXuP4r2L0tmdeC/",2,3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAEAAAAAAAAA//////////8=",2,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAA==",2],["array","<f8","AAAAAAAA4D8AAAAAAAAAAAAAAAAAAPC/mpmZmZmZyT8AAAAAAADwPwAAAAAAAAAA",2,3]],"expected",["array","<f8","JEQhlAOurL865OPtobGpvy+UAsHSL7s/uucc41qy2j+wm1RfVlvXv1CrrhskuKq/",2,3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAEAAAAAAAAA//////////8=",2,2],["array","<i8","AgAAAAAAAAAAAAAAAAAAAA==",2],["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAwf0AAAAAAACB/QAAAAAAAMH9A",2,3]],"expected",["array","<f8","ZpaVClBR2r9BU9zci1TQP8ZHmF2I+cM/tqSCDuOj4j+u6uTANpjIvxTUkryq+9i/",2,3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","downhill","hint","Every sign is reversed. Return the gradient of the cost, not of the log-likelihood.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qy+rybYAwr8p5YAg6mXRv4ldaYZFZto/xpIoah+B3D/tP0QA9rXuv4r2L0tmdeA/",2,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JEQhlAOurD865OPtobGpPy+UAsHSL7u/uucc41qy2r+wm1RfVlvXP1CrrhskuKo/",2,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZpaVClBR2j9BU9zci1TQv8ZHmF2I+cO/tqSCDuOj4r+u6uTANpjIPxTUkryq+9g/",2,3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your gradient is m times too large. The cost is a mean.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qy+rybYA4j9HNh0i6mXxP+jN8oZFZvq/xpIoah+B/L9eF3b/9bUOQPvNYUpmdQDA",2,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IhLZlQOuvL88FizsobG5vy+UAsHSL8s/WneT4lqy6j+wm1RfVlvnv1Pd9hkkuLq/",2,3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZpaVClBR6r/i4lLci1TgPwhnhVyI+dM/tqSCDuOj8j9ty/fBNpjYvxTUkryq++i/",2,3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"sigmoid": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","sigmoid","parameters",["list","z"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",1.5],"expected",["array","<f8","2duO8pEp6j8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4L8AAAAAAAAAAAAAAAAAAAhA",3]],"expected",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AgAAAAAAAAD8/////////w==",2]],"expected",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA0D8AAAAAAAD0vwAAAAAAAARAAAAAAAAAFEA=",2,2]],"expected",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAgjMAAAAAAAAAuwAAAAAAAAC5AAAAAAAAgjEA=",4]],"expected",["array","<f8","AAAAAAAAAACZj005W4eUPiSut1v//+8/AAAAAAAA8D8=",4],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","mirrored","hint","Your curve falls where it should rise: it is 1 \u2212 \u03c3(z). Check the sign in the exponent.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","nJDENbhZxz8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cIW31C/r4z8AAAAAAADgPw/bCTs0SKg/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","JeCTKxWEvj8hrAgvqGzvPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uwRo2kwF3D9lxUX1o9/oP8DsOxJxa7M/QI6XgvZpez8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8krrdb///vP35sfjsKiZQ+AAAAAAAAAAA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","nan_far_right","hint","Large positive scores give nan. There e^z overflows, and inf / inf is nan. Which form of the sigmoid has only one exponential?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAB+bH47ComUPiSut1v//+8/AAAAAAAA+H8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","nan_far_left","hint","Large negative scores give nan. There e^\u2212z overflows, and inf / inf or 0 \u00d7 inf is nan.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+H9+bH47ComUPiSut1v//+8/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","nan_at_both_ends","hint","Scores far from 0 give nan on both sides: an exponential overflows, and inf / inf or 0 \u00d7 inf is nan. Multiplying by a mask does not remove a nan.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+H9+bH47ComUPiSut1v//+8/AAAAAAAA+H8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","python_overflow","hint","Python's own exponential raises an error when it overflows. numpy's gives inf instead, which is fine in a denominator.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","OverflowError","message","math range error"]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stored_as_integers","hint","Integer scores give 0 in place of a fraction. Is the result stored in an array of the same type as `z`, as `np.zeros_like(z)` or a copy of `z` would be?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAB+bH47ComUPiSut1v//+8/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","rounded_to_labels","hint","You return 0 or 1. The sigmoid gives the probability itself, not a label.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","step_function","hint","Your function jumps from 0 to 1 at z = 0. The sigmoid gives a probability, not a label.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_brackets","hint","You return 1 + e^\u2212z, which is the denominator alone. Division is done before addition: are the brackets missing?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","Tzg/7vCR8z8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6fT2xpQwBUAAAAAAAAAAQF2e1obty/A/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IoWZU1Uq8j8bDeAtkMxLQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","TDCDzvd1/D9pGAR3HPYRQOPfZ1w4UPE/+UWuQJkb8D8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA+H/2KFwvzfBIQawJN1MAAPA/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","minus_in_denominator","hint","Your denominator is 1 \u2212 e^\u2212z, which is 0 at z = 0. Check the sign between its two terms.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","JiDkxHCY9D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","4j1JsvWp+L8AAAAAAAD4f2g3n9+c1vA/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7cAQpBiB8j9NaR486hqTvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SE3cpk8VEkC3vfF2A7PZvxCpL2xJbvE/EI7dLskb8D8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAB+bH47ComUvqwJN1MAAPA/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","minus_outside","hint","Your denominator is 1 \u2212 e^z. The minus sign belongs inside the exponential.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","W95XEMNh0r8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8Z4k2fpUBEAAAAAAAAD4fy3bIdqb06q/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","40v3JsUIxL+lefCoa0zwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","kZq4TZ8qDMCdJwHewGz2PwCR+sKW5La/ASL1hS3Je78=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D+sCTdTAADwP35sfjsKiZS+AAAAAAAAAAA=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","odds","hint","You return e^z, which is the odds and can exceed 1. Is the 1 in the denominator missing?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","bvZJ5j/tEUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2hSX/LJo4z8AAAAAAADwP+oZDL/lFTRA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uzznuGSOHUAilwq6VcGSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZR8iPV6L9D+OxlA3GFbSP7Vug9pvXShAiiE5mTiNYkA=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAB+bH47ComUPvYoXK/M8EhBAAAAAAAA+H8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","plain_tanh","hint","This is tanh, which runs from \u22121 to 1. A probability runs from 0 to 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","nsSeePn27D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZBIP11OT3b8AAAAAAAAAADEZRRF91+8/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","QlgRXlDZ7j8F6K1wgfrvvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","hCu8pX5Zzz/QBHG7IyXrv8eh9SVYku8/08dElkH/7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","twice_as_steep","hint","Your curve is \u03c3(2z), which is twice too steep. If you use tanh, check what goes inside it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","T2JPvHx77j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bwbvE1Y20T8AAAAAAADgP5mMooi+6+8/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IawIL6hs7z8i619IPfo1Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cIW31C/r4z/A7DsScWuzP+PQ+hIsye8/6WMiy6D/7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sign_lost","hint","Negative scores get the same probability as positive ones. After an absolute value, the negative side needs a formula of its own.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cIW31C/r4z8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D8hrAgvqGzvPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9lxUX1o9/oP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8krrdb///vPySut1v//+8/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","clipped_at_ten","hint","Your curve stops changing beyond \u00b110, but the true curve is still approaching 0 and 1 there. Do not clip the scores.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0q4FZzfNBz/SrgVnN80HP+ljIsug/+8/6WMiy6D/7z8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","short_e","hint","You use 2.718 for e, which is only accurate to four digits. Use `np.exp`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","gXTDTGEp6j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cH/2b9Mp2D8AAAAAAADgP/lUIENfe+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H765sE8v7D9PRdHT5WySPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tXePMUz94T8rW9pfLILMPxD4oMBrku0/TL5i2CTJ7z8=",2,2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAB+bH47ComUPiSut1v//+8/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]],["ref",["tuple","KnownMistake",["dict","name","flattened","hint","A two-dimensional array is returned with only one dimension. Keep the shape of `z`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","2duO8pEp6j8=",1]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","H/WQVqAp2D8AAAAAAADgP09iT7x8e+4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+4ONWn0v7D/fe+oe+mqSPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","o/3Lkln94T9t6ugqcIHMP2iCuN2Rku0/49D6EizJ7z8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAB+bH47ComUPiSut1v//+8/AAAAAAAA8D8=",4]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1e-06]]]]]]]],"builds_on",["list"],"rules_out",["list","scipy.special.expit","scipy.special.log_expit","scipy.special.softmax","scipy.special.log_softmax","scipy.stats","sklearn"],"requires",["list"]]]]''',
),
"split_and_scale": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers

def read_split(result: Any, X: Array, y: Array) -> dict[str, Array]:
    names = ("X_train", "X_test", "y_train", "y_test")
    if not isinstance(result, (tuple, list)) or len(result) != len(names):
        raise Mismatch(f"The result should have four parts: {', '.join(names)}.")
    return {name: numbers(part) for name, part in zip(names, result, strict=True)}''',
r'''["ref",["tuple","Sheet",["dict","name","split_and_scale","parameters",["list","X","y"],"read",["ref",["tuple","read_split",null]],"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","BwAAAAAAAAACAAAAAAAAAAUAAAAAAAAACwAAAAAAAAADAAAAAAAAAAYAAAAAAAAAAQAAAAAAAAA=",7,1],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA=",7]],"expected",["dict","X_train",["array","<f8","1AjkrxwT879XtotAJxr6PyP1UjwkGNg/F043KBgQsD+pyGBGKhzsvw==",5,1],"X_test",["array","<f8","xITJOyQY+L8XTjcoGBDQvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","j8L1KFyPCkBmZmZmZmbWP3sUrkfhepS/KVyPwvUovD/Xo3A9CtcFQIXrUbgehQNAexSuR+F6CEAzMzMzMzPrP5qZmZmZmbm/exSuR+F6tL8fhetRuB7xPz0K16NwPdo/ZmZmZmZmAkAAAAAAAADQPz0K16NwPfY/hetRuB6FAUDD9Shcj8L9PwrXo3A9Cre/w/UoXI/C9b9xPQrXo3DxP+F6FK5H4eI/4XoUrkfh4j8pXI/C9SgEQFK4HoXrUeC/uB6F61G45j9SuB6F61HgP83MzMzMzPy/w/UoXI/C9T8=",14,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",14]],"expected",["dict","X_train",["array","<f8","YIdaaCEA8T+I8HGemPL+PxopQodMu/q/vZPQD4OW3z9FzaFW4nv2v+kfHGoWE8E/XUVOeGwY478u7MRAMsjyv2MVuDrVQdA/fr+gnqGc+T9xa0LCRkXNv4mvkmkWE+G/t5h+DbEv9D96EuXGhefHv1AjZ0BBsvY/IvzSdb1R67/AiCdLjjOvP8wwfrITwui/yWpaLLwAxL8xmYAYTn3kvw==",10,2],"X_test",["array","<f8","LKDCpAc04T/Jg8La9wz3v5u1ygLcsuk/vZPQD4OW778OO/vm2KPkv0yY/l9U1va/U8DOMUby7T/qXXoD5QEAwA==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","scaled_before_split","hint","Your scaler is fitted on the test rows too: it uses the means and standard deviations of all of X. Split first, and fit it on the training rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","CV14FJ1b7r8JXXgUnVv+P3PHMGETPeQ/LCuPZhM91D9zxzBhEz3kvw==",5,1],"X_test",["array","<f8","c8cwYRM99L8AAAAAAAAAAA==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","EA4w0g9T8D/kAsi3FEMBQBvFScx51/6/BtmRbnTD6j+6UktKrEL6v5mBZ848MeA/oHmMNOmd6L8iP9ErVC3mvxRQ0SbB+sI/4TrvlEih/T/5VCX8GNTXv8Ft0As1Eru/tRVe9qnC8z8Da6wv2C7LP5WawQivd/Y/Iunsx5qP2b84quweTbOuv7a1rmbX3NS/VAG1IK3U0r9XFY7eeBDKvw==",10,2],"X_test",["array","<f8","B7+Bh3EQ3T8s6jgj7wHuv/8nHM3Tsec/Fkqq3xqy4L8VDHx/Ykjqvzm7czC0ne2/YJoaT6FG7D/wgHh+zTn3vw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","refitted_on_test","hint","Your test rows are scaled by their own means and standard deviations. The scaler should be fitted once: is `fit` or `fit_transform` called on the test rows too?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1AjkrxwT879XtotAJxr6P+hSGjkkGNg/mowRJhgQsD/HGf1HKhzsvw==",5,1],"X_test",["array","<f8","AAAAAAAA8L8AAAAAAADwPw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","YIdaaCEA8T+I8HGemPL+PxopQodMu/q//rK9DoOW3z9FzaFW4nv2v90ls3IWE8E/XUVOeGwY478u7MRAMsjyvyhzfzfVQdA/fr+gnqGc+T9r7o3GRkXNv2xe9mcWE+G/t5h+DbEv9D90lTDLhefHv1AjZ0BBsvY/QE1vd71R67+CdNJ3jjOvP67f4bATwui/z+cOKLwAxL/weZMZTn3kvw==",10,2],"X_test",["array","<f8","uXEHwRWWyj9yzfR9/pywP1ArVFC0P+Q/FP/7fCk29T9ArXnAAvn6v76YVthGG7o/wVJdwMsM6z93tWDSreH3vw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_scaled","hint","Your rows are not scaled. `transform` returns a new array: is it kept?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","AAAAAAAAAEAAAAAAAAAmQAAAAAAAABxAAAAAAAAAGEAAAAAAAAAIQA==",5,1],"X_test",["array","<f8","AAAAAAAA8D8AAAAAAAAUQA==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","16NwPQrXBUCF61G4HoUDQM3MzMzMzPy/w/UoXI/C9T/D9Shcj8L1v3E9CtejcPE/exSuR+F6lL8pXI/C9Si8Pz0K16NwPfY/hetRuB6FAUDhehSuR+HiP+F6FK5H4eI/exSuR+F6CEAzMzMzMzPrP4/C9ShcjwpAZmZmZmZm1j8fhetRuB7xPz0K16NwPdo/uB6F61G45j9SuB6F61HgPw==",10,2],"X_test",["array","<f8","w/UoXI/C/T8K16NwPQq3v2ZmZmZmZgJAAAAAAAAA0D+amZmZmZm5v3sUrkfherS/KVyPwvUoBEBSuB6F61Hgvw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","test_not_scaled","hint","Your test rows are not scaled. They must be on the same scale as the training rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1AjkrxwT879XtotAJxr6P+hSGjkkGNg/mowRJhgQsD/HGf1HKhzsvw==",5,1],"X_test",["array","<f8","AAAAAAAA8D8AAAAAAAAUQA==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","YIdaaCEA8T+I8HGemPL+PxopQodMu/q//rK9DoOW3z9FzaFW4nv2v90ls3IWE8E/XUVOeGwY478u7MRAMsjyvyhzfzfVQdA/fr+gnqGc+T9r7o3GRkXNv2xe9mcWE+G/t5h+DbEv9D90lTDLhefHv1AjZ0BBsvY/QE1vd71R67+CdNJ3jjOvP67f4bATwui/z+cOKLwAxL/weZMZTn3kvw==",10,2],"X_test",["array","<f8","w/UoXI/C/T8K16NwPQq3v2ZmZmZmZgJAAAAAAAAA0D+amZmZmZm5v3sUrkfherS/KVyPwvUoBEBSuB6F61Hgvw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scaled_to_unit_range","hint","Your training features run from 0 to 1. Standardising gives mean 0 and deviation 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","AAAAAAAAAAAAAAAAAADwP27zKXQcx+E/IxmsF8dx3D8jGawXx3G8Pw==",5,1],"X_test",["array","<f8","IxmsF8dxvL/aEsFRVVXVPw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","3DGvAgBQ7D8AAAAAAADwPwAAAAAAAAAAVYlPjdkq4T8AAAAAAAC2P3mll94f69o/AAAAAABA1j8AAAAAAAAAANwxrwIA8OM/l9B2rweR7D+5Y14FAODdP6jP5Th9Xso/AAAAAABg7j+PMV6QgFPUPwAAAAAAAPA/qM/lOH1euj/cMa8CAPDhP/PMqlMOe8A/uWNeBQBg3z+tXD1haPnFPw==",10,2],"X_test",["array","<f8","AAAAAADg5j+tXD1haPm1vwAAAAAAoOk/aGCBO5LDrj8AAAAAAEDVPwyx2RUj4LS/AAAAAAAA6z/hE+PjsAfRvw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sample_deviation","hint","Your standard deviation divides by m \u2212 1, as pandas does. `StandardScaler` divides by m.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","GM9/k5YP8b8ta80cs1j3P7/Jwhn0jNU/Jvm2BfC7rD+cDNgfciTpvw==",5,1],"X_test",["array","<f8","v8nCGfSM9b8IiDAb8LvMvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","YjoAJMsg8D9nkqLfCFz9Px9w8pUfXPm/VISC74n33T/h5RLcglT1v03CIhLHMsA/P8GL35Ad4r/iDoqcdNHxv+s3E9OF2M4/wRygqCpM+D/U3EQMv8TLv76J3xzHMuC/ZeDCsoAm8z/AZUYmfa3Gv1PgS34XiPU/wdP5Ktjq6b8sTPgIqZmtP1KoG+bTfOe/3CCkuPT5wr+/95IhInDjvw==",10,2],"X_test",["array","<f8","3upzlAdS4D9S8cFjJt71v1z/MghBYeg/VISC74n37b97rPCZspTjv62gzLNQqvW/d7vBxN1o7D96VxxSNV/+vw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_scale_for_all","hint","You use one mean and one deviation for the whole table. Each feature needs its own.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1AjkrxwT879XtotAJxr6P+hSGjkkGNg/mowRJhgQsD/HGf1HKhzsvw==",5,1],"X_test",["array","<f8","xITJOyQY+L+ajBEmGBDQvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1TmrqjzG9T/Ftj0oxSryP9TUFeB5SQHAvB1E35vu0j/bae981Bn9v9WbapD2/bU/vkJydI3d6L9029fknaHlv9aMkKq7bNQ/VMTpJFsd7j9vNm//PmHTv282b/8+YdO/E88bHxTh+T8cZRYEA8a5v102tq4DHf0/q3aPZD1S378oKEUr9wKyP3iY9s39Vdy/MGUBj3/Ryr/+OA56PlzXvw==",10,2],"X_test",["array","<f8","kP1mQazn5T/uOsA4XZvqv5S+72P1bPA/E+s7XP4l4r8FxMExDdvqv9exvj+tW+q/jEU2BIUp8z8JBkrpHYfyvw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","training_parts_first","hint","You return X_train, y_train, X_test, y_test. Both parts of X should come first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1AjkrxwT879XtotAJxr6P+hSGjkkGNg/mowRJhgQsD/HGf1HKhzsvw==",5,1],"X_test",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_train",["array","<f8","xITJOyQY+L+ajBEmGBDQvw==",2,1],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","YIdaaCEA8T+I8HGemPL+PxopQodMu/q//rK9DoOW3z9FzaFW4nv2v90ls3IWE8E/XUVOeGwY478u7MRAMsjyvyhzfzfVQdA/fr+gnqGc+T9r7o3GRkXNv2xe9mcWE+G/t5h+DbEv9D90lTDLhefHv1AjZ0BBsvY/QE1vd71R67+CdNJ3jjOvP67f4bATwui/z+cOKLwAxL/weZMZTn3kvw==",10,2],"X_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_train",["array","<f8","zC85pAc04T/Jg8La9wz3v3jneQXcsuk//rK9DoOW77/NGw7o2KPkv0yY/l9U1va/cRFrM0by7T/qXXoD5QEAwA==",4,2],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","fifth_held_back","hint","You use 20% of the rows for testing. Leave `test_size` at its default, a quarter.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1AjkrxwT879XtotAJxr6P+hSGjkkGNg/mowRJhgQsD/HGf1HKhzsvw==",5,1],"X_test",["array","<f8","xITJOyQY+L+ajBEmGBDQvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","UqxkEdR66z8LFMolAiP6vwly7ZeRku8/agOHgt9n/j8JL8kaWFv8v1K4u1owaeM/OJMEG7YR+L9kSU5gGR/SP4D+EFXXBea/61xq56iB7L9mKNXb8tPFPxfOHC8wnfk/WpXpPM9E1L8zYQM7YTbUv+EtykuCAPM/cKkxvrvXcb+MYGczHIn1P584JcVsTuO/uTC57jnymL+vveS5nQHhv40p1KrILs+/B6kEWYlY2r8=",11,2],"X_test",["array","<f8","v7EtJNw73T9+ycaDLRbyv4EQoBEyMec/yqGH0sUj579E9Vr5+pTnvy1YLkQc5fG/",3,2],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAA==",11],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","three_tenths_held_back","hint","You use 30% of the rows for testing. Leave `test_size` at its default, a quarter.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","WZqlrsbD9z93jpY96F22P2gjdCNuxtC/ZvqhqQn49L8=",4,1],"X_test",["array","<f8","GD3Y3n4TAMB/kcglK5Ljv0w6qbODj/q/",3,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8=",4],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","ehdzAJIz+b8fKFw0CSPsP0LZjLpz5PS/6paZqXuq2z87RgWQ0hPfv0iv3ajbCvO/1btwziUo2D/ns9Fz6gYCQH/EKyAfury/K11u7rdP2b9A/us/32T2PwVzkc4C5aE/CE2e9Lbw+D+TRnmkyV7pv9qMFS0nPsc/glmAOg4x5r/HqKWYB9mjvyetbN3V5OC/",9,2],"X_test",["array","<f8","7QhMTLxI5T/GKUIDFFf4v12FGNj45u0/7fKMAQKr7r/KYf+OCxvhv1SeimVEE/i/ymH/jgsb8T+vTGz8kbsBwIXo1oyIKfM/oP/9rY1WBUA=",5,2],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",9],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPw==",5]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","seed_42","hint","This is the split for `random_state=42`. The exercise asks for 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","ZJ5sNbFhzj+CD/MfsWGuv9NFEtYp4+S/8NRtmoiI+z9XrRJNHPDzvw==",5,1],"X_test",["array","<f8","4+MTsvMW4T8cAss6sWHuvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAA==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","AGxI9QCKm7+Ls/nqcBXdvy9hn8beB+E/HcbFzYCF8L9idw08713yP9OQ6bdMSf4/xhHvKc6L6b8xv8vzfaTpv13In3/tdgDAPJv65Tic5D/M+iANn1vrv1Nh6OgjVvC/xhHvKc6LyT815GVuOqn5P3w6aMBqdte/ln/KhKGGz7/bmVMTjhr2P6Uu+Lhf06s/ikaQrdv+6j805K/7VHbkvw==",10,2],"X_test",["array","<f8","DB7Hi1zy+78gJbiJQT3VPxPrtyNa+u8/4CqRPL5K+L+FtISEQQz5P4svfyoTw+C/aX/SFvgG0r85SphI7a7Vvw==",4,2],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","seed_1","hint","This is the split for `random_state=1`. The exercise asks for 0.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","1AjkrxwT87/oUho5JBjYP8cZ/UcqHOy/V7aLQCca+j+ajBEmGBCwPw==",5,1],"X_test",["array","<f8","xITJOyQY+L+ajBEmGBDQvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAA==",5],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","TmIxZiLXrb8VseMa+gLaP+nloBn+UuC/ZZuGbhdW67/9/+7Tp0vdv2iGv+y/yt+/as4sz6TJlD/VJ/NusGDQPyUcYe7mq/s/TVVvRxcfp7//1R1qX/n5vw/qx8s/r/0/STZPXCtd9b/KKQmiUY71Px7PPsGLv+g/xG5MDTzw679DJabyE0rzP5dS+rYenfq/eLgdGhZj0D/6f5N1UVexPw==",10,2],"X_test",["array","<f8","z3KPW4Ly+D+1hSnCNKnsP6124qxnzN0/UzTebxdWC0Bo1b7r+fvwPwFl+PR93c2/0UU7VVt99T+1Q7I2fBkPQA==",4,2],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stratified","hint","Your split is stratified. That is often useful, but here you should pass only `random_state`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","uYQJxGfCvT8eWOlJ9C3ov0SkCYgHHPk/IlSIyxoK2j+JpTeSumP1vw==",5,1],"X_test",["array","<f8","zCiWW1q98L+LIwfTzVHGvw==",2,1],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAAAAAAAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","ooCKNglW7T8bSUBUM971v3N7MMYTY+a/slBCG0YC7b/yJVRweKH3v4KBEF71H9Y/uJzg1VH5+7+bQr62RE/kPyhnB+CPkPY/61ZLEUuQ3L8aVLhxzZXJvyYQfvudmtG/LgPOUrIczD9Ljp7PPl74P1Rv7F2svfA/AiXLajam/D87Y6k/DL6WP2FcHikqdNi/TxzlBX1O4D8MiUGB81ntvw==",10,2],"X_test",["array","<f8","w5mh6dOH0b9paKj2jj/Iv2nIFWqP//M/L3tlIMe9tj8H7oK5xM7kv9E8oVNngOa/3An+0C/+6D+T0XWf67Thvw==",4,2],"y_train",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8=",10],"y_test",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","not_shuffled","hint","You test on the last quarter of the rows. Let `train_test_split` shuffle them first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","AAAAAAAA3D8AAAAAAADyvwAAAAAAAMi/AAAAAAAA+z8AAAAAAADqvw==",5,1],"X_test",["array","<f8","AAAAAAAAwD8AAAAAAAD3vw==",2,1],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",5],"y_test",["array","<f8","AAAAAAAAAAAAAAAAAADwPw==",2]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","xpyQa33Q9D9dXi01SvDdv9/AR3FMvu+/MVh5G/7n57/leEe++arsP6xI+QeZbf8/JGkOe2f18T8epVS6ojG9P4iV+kcZwPC/2U8xlDT77r9u+P6CtDHPv9wJvLRdeNm/oYzI4sQ44z+adUowarHivwciD22Vmpi/t/eAqwLG+j+ZUNp+phzTPwjl4EaIWu+/atl7bQ2X/r+9Qhe7GizZPw==",10,2],"X_test",["array","<f8","iddx09FX4r/PiVZRMCHIvxPbF6/9Deg/QvjlBiJ/979/cNtK8Wnfv5S1l37TBdK/ysWUHyO2AcBd0TmB4aPmPw==",4,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA=",10],"y_test",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",4]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]],["ref",["tuple","KnownMistake",["dict","name","trains_on_a_quarter","hint","You train on a quarter of the rows, and test on the rest. Leave the sizes at their defaults.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","AAAAAAAAAAA=",1,1],"X_test",["array","<f8","AAAAAAAAAMAAAAAAAAAAQAAAAAAAAPC/AAAAAAAAIEAAAAAAAAAQQAAAAAAAAAhA",6,1],"y_train",["array","<f8","AAAAAAAA8D8=",1],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",6]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","X_train",["array","<f8","OF+RBIZx9j9u5BXjV8fxv4FmxpG9dOG/+kGfwCLcyb/wV1x3Tm7rv63MKTvcAvU/",3,2],"X_test",["array","<f8","Pf8LPqy7wT9Jg7rM2RwfwCVx2nzxn+A/rcwpO9wCBcCU2/Y96u/4v9u6YfywgR7ArFs1tnS45j/WMVP/xUgswMBJ7D0Jiuw/naBNDp+OPkBgfTSDlT4IwEiWgiSiYixAC6He51MyBcA4bSEj+zMkQKAbFnov1Pe/SnXHg6n9EsDGzYDlzi3Rv8M8dfbfxDpAp8mtxX7B7r8mBnkk+zMEQOkiSwdn1/I/ldybviLcGUA=",11,2],"y_train",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3],"y_test",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPw==",11]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-05]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"train_logistic": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","train_logistic","parameters",["list","X","y","theta","lr","iter"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAD//////////wEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAQAAAAAAAAA",3,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3],["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2],0.3,1],"expected",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAD//////////wEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAQAAAAAAAAA",3,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3],["array","<f8","AAAAAAAA4D+amZmZmZnJvw==",2],0.1,2],"expected",["array","<f8","kBac/kKo3T8TJdBJt9HYvw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D/D9Shcj8L5P+F6FK5H4fo/AAAAAAAA8D8zMzMzMzPjv1K4HoXrUeC/AAAAAAAA8D+4HoXrUbjuPx+F61G4HtU/AAAAAAAA8D+uR+F6FK7/P/YoXI/C9fw/AAAAAAAA8D+uR+F6FK73P8P1KFyPwgNAAAAAAAAA8D/D9Shcj8IFQAAAAAAAABBA",6,3],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA",6],["array","<f8","4XoUrkfh2r/D9Shcj8LVP7gehetRuN6/",3],0.2,5],"expected",["array","<f8","M91+CJAS2r+1CTfmY9HiP/ZlCeya4pk/",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AQAAAAAAAAD//////////wEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAQAAAAAAAAA",3,2],["array","<i8","AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3],["array","<f8","rHsJChLRhz/QNnWhLfSPPw==",2],1e-08,40],"expected",["array","<f8","VoqIlgjRhz9mtkBG7fOPPw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","summed","hint","Your step is m times too large. Is the gradient summed rather than averaged?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzw7/NzMzMzMzwvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","peXGSIRz2j8lUz1N8Z7lvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pYaHRxpQ77+GYXFM13LUPwflppv+6+E/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lwg/rfXQhz8Y5dOLbPOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","wrong_sign","hint","Your steps go the wrong way, and raise the loss. Add the step if you use y \u2212 p, and subtract it if you use p \u2212 y.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqT9mZmZmZmbWPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ehRTjm554T+wCfR/ytWYPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rEYHCAyg5r9tbl4yFKvevwgJrHcTB/u/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GnBifBvRhz+56z39bfSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","summed_and_wrong_sign","hint","Your steps go the wrong way, and are m times too large. Check the sign of y \u2212 p, and whether the gradient is averaged.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzwz/NzMzMzMzwPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Jxfk4DJE5T+D440n3XHiPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Rj+/lCZyAsAjeqVuX2oVwMJc/2yz3iDA",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2vGrZS7Rhz8Ivaq37vSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","halved","hint","Your step is half the right size. Do you divide by 2m?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZmb9mZmZmZmbGvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1LTNhXjB3j+T31FMphbTvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0h8b+odq2L9w/QqFRwzhP6/VqejLr8G/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","xwP/Tw3Rhz++NUhyDfSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","doubled","hint","Your step is twice the right size. The log loss has no square, so its gradient has no 2.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZub9mZmZmZmbmvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","KzB7ESHZ2z9AmeYgX2fhvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WBYI31SU4L/jXC3xLCPiP9d2ghkt6cY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","dJebI//Qhz+9G8LqrPOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","averaged_twice","hint","Your step is m times too small. Do you divide a mean by m again?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","CRXLFhERkb/cXkzf3d29vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","dF5oUGIn3z8bfQSyYg7Rvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","plBkTS9o2b+f13JDYEDbP2stzEI7p9W/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mU0B4g7Rhz/Wpg8vGPSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","divided_by_columns","hint","You divide the gradient by the number of weights. m is the number of rows of X.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","MzMzMzMzs7/NzMzMzMzgvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+wUCN2ex3D80S05iGgrevw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WBYI31SU4L/jXC3xLCPiP9d2ghkt6cY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","5RAS3QPRhz8Um8kWzfOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_learning_rate","hint","Your steps are those of a learning rate of 1, whatever `lr` is. Where is it used?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","1JUMVlVVxb9Ju4+rqqryvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","GJu2fK021D8wJoH2uOn1vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mIevI8zM67/OK6br7NjYP5fbDCP8bN4/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SJOuQMRL5D9wgV9+AjsGwA==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_short","hint","You take one step too few. How many times does your loop run when `iter` is 1?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAAAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uEG1DRiu3j8OcqJTE2HTvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","J0nDaNf22L8ZrOeNW5jiP+BZe9Kb55S/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AIJh1AjRhz8q1JHi7vOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_step_over","hint","You take one step too many. How many times does your loop run when `iter` is 1?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","pvJQvTD3rb/cViclDAzhvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NWB0nzrb3D8//oFbP2ndvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NNEV3Hdb27+jnmERk9XiP6TQqn3X868/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rJKvWAjRhz+jmO+p6/OPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","single_step","hint","You return the weights after one step, whatever `iter` is. Is `return` inside the loop, or does each step start from the original weights?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uEG1DRiu3j8OcqJTE2HTvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zv8Bj9Wx2L+iHok0fTjdP3IjSzegvdK/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iSEMzxHRhz9MM24FLPSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stops_early","hint","Your weights stop moving when the steps are small. Take all `iter` steps, with no test for convergence.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","kBac/kKo3T8TJdBJt9HYvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","M91+CJAS2r+1CTfmY9HiP+yd6PKa4pk/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iSEMzxHRhz9MM24FLPSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","starts_at_zero","hint","Your run starts from zeros. Start from the `theta` that you are given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","QOiZkVPRnL8vR0vC3jTLvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Av91HZONtL9OKIuVrYK8P9V1XBjf89M/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6p9bRFLlcb5Dl9MrR1Gfvg==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","starts_at_one","hint","Your run starts from ones. Start from the `theta` that you are given.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","VTTbt4hf6z+RMbHYqi3XPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","opreOgnp7D+GW029v4jiPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","YVJbblnT4z8oSSPbAxHjP61mtI3zwuY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","MEhimP//7z+546g3/v/vPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","second_ones_column","hint","You add a column of ones, and so return one weight too many. X already holds any that the model needs.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb+amZmZmZmpv2ZmZmZmZta/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","laDO+1CAor/tK4bg9a/dPwnF+F6zxNi/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ScC1AUJlgD/fzAaeHV7av95Wm3sfqeI/VG/sXaw9lD8=",4]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","pPQnEtjncr5WioiWCNGHP2a2QEbt848/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","stale_errors","hint","Every step of yours repeats the first. Are the probabilities computed inside the loop, from the newest weights?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","cINqGzBc3T9PF3jaWfXZvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CqQkIRroz7/PwRdMGojtP+boiZgmLd0/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VoqIlgjRhz9mtkBG7fOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_sigmoid","hint","These are the steps of linear regression: your residuals use the scores. What turns a score into a probability?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZuT+amZmZmZm5vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+RgCOY7j4D8Dr63XqBLGvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","b0P0ujF8x7+AbUESncXhP0GkkHg61o+/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Lks36iHRhz9+UxHUFPSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","mirrored_sigmoid","hint","Your probabilities are \u03c3(\u2212z), the chance of a 0. Check the sign of the score.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","UIlOQxIF3j89wmFQQ+fevw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","iel/Dxem4r+9NsUqeGbXP93a4EmtZdK/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","8Dw7mAnRhz+dTUy58POPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","errors_from_labels","hint","Your residuals compare y with 0/1 predictions. They should compare it with the probabilities.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZyb8zMzMzMzPjvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HX453t3d3T9RsWwRERHRvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","//hNjCW/2L+YbhKDwMrZP4bOLon6N8K/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DkpOJQDRhz/zss1dsPOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","errors_from_rounding","hint","Your probabilities are turned into 0 or 1 before the residuals are calculated. Use them as they are.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZuT+amZmZmZm5vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","HX453t3d3T9RsWwRERHRvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","//hNjCW/2L+YbhKDwMrZP4bOLon6N8K/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DkpOJQDRhz/zss1dsPOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","scores_added_up","hint","All your rows share one score, the sum over the whole of X. Each row needs its own, as a matrix product gives.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","//d60wGE3T+bbzXMf1Hcvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","sbkmgSYy37+H5Xb/vTPhPzQf9pNI2qe/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vNfVlAfRhz+FJxh47POPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","sigmoid_of_features","hint","You apply the sigmoid to X, and multiply by the weights afterwards. Check the brackets.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZuT+amZmZmZm5vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CYf1flfP4D/st1OTEKfTvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","CzjmnYyvzL9NFecDXbboPwIUDK9wx80/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","1imb4SLRhz8RiXp1GfSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","squared_error_gradient","hint","Your residuals have an extra factor p(1 \u2212 p). In the gradient of the log loss it cancels.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZib9mZmZmZma2vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Tyk/QRNV3z+zjvSzotfPvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vE4voDOD2b/mQX9D1grcP+syzG4FC9S/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","gEC6rA/Rhz9iX3ONHfSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","features_left_out","hint","All your weights move by the same amount. Each weight's step needs the residuals multiplied by its own column of X.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb+amZmZmZmpvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","EkEjeEZy3T93F1OpDLXOvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","bu7T5G4f0782gmklaITdP0WSRCJ59ta/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VoqIlgjRhz8uXtIuJPSPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","columns_added_up","hint","Your gradient is summed over the columns as well as the rows, so all the weights move by the same amount. It should have one entry for each weight.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ2b+amZmZmZnZvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zkuQ1OxI0j//gDz434Pavw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rxcunoaXtL+7ZeKx+r7lP4ZT+MnX+cG/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","re8JO8jQhz+JJ+TP4/OPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_weight_at_a_time","hint","Within a step, you update later weights with earlier ones that have already changed. Compute the whole gradient first, then update them together.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb/rCAN2BQDWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SZ7mQren3T9L9lbEs7vYvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ZVUmKouq2b+IaOGj3z3jP8lSSW9IO18/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VoqIlgjRhz9mtkBG7fOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","one_row_at_a_time","hint","You update the weights after every row, which is stochastic descent. Here one step uses the mean over all the rows.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","yb7+AHj/ob8c5h8LPp7jvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","RHz65DVq2z/T9zbXEr3jvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","P3mcxTJt7b+J92UuRfnTP1CtFLvjiOY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lwg/rfXQhz8Y5dOLbPOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","each_row_its_share","hint","Your weights change while you are still going through the rows. Finish the sum over the rows first, and update once.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","OYM2bm6iob+n09hjxJPSvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","zEQRUrfT3T+SuytiqCjYvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","uoOtGeYS2r+ihmypTqriP2rXoAn2WpY/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VoqIlgjRhz9mtkBG7fOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","gradient_not_reset","hint","Each of your steps also holds all the earlier ones. Is the gradient's sum set back to zero at the start of every step?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","inc+C1tW3D9UyqXQ/WXfvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","jypnSEWe27/WGSbtIunvPxXmcsAE9+0/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OWLeQFDQhz+TsKU+Bu+PPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","step_replaces_weights","hint","Your step replaces the weights. It should be added to them.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","qhRZcOFuiL85LoU1BRq5vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","lD5ozt4/gL+qALLsVoqkP0J18nCi4LU/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","y34LJYujHL4T/NFGAA5Jvg==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]],["ref",["tuple","KnownMistake",["dict","name","separate_bias","hint","You train a bias of your own beside the weights. X already holds any column of ones that the model needs, so `theta` is all there is to train.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZqb9mZmZmZmbWvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7SuG4PWv3T8Jxfhes8TYvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","38wGnh1e2r/eVpt7H6niP1Rv7F2sPZQ/",3]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VoqIlgjRhz9mtkBG7fOPPw==",2]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",2.4e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",1.6e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",8e-06]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",3.2e-12]]]]]]]],"builds_on",["list","sigmoid","log_loss"],"rules_out",["list","sklearn"],"requires",["list"]]]]''',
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
_checks = SelfChecks(SHEETS, lambda name: unpack(*SHEETS[name]), ['softmax_gradient'])
self_check, answered, progress = _checks.self_check, _checks.answered, _checks.progress
