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
"encode": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","encode","parameters",["list","table","categories"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["frame",["index",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA",3],"int64"],null],["index",["tuple",["objects",["tuple",2],["list","size","view"]],"str"],null],["tuple",["array","<i8","RgAAAAAAAABfAAAAAAAAADwAAAAAAAAA",3],"int64"],["tuple",["objects",["tuple",3],["list","sea","park","sea"]],"str"]],["dict","view",["list","park","sea"]]],"expected",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["frame",["index",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA",3],"int64"],null],["index",["tuple",["objects",["tuple",3],["list","size","view","floor"]],"str"],null],["tuple",["array","<i8","RgAAAAAAAABfAAAAAAAAADwAAAAAAAAA",3],"int64"],["tuple",["objects",["tuple",3],["list","sea","park","sea"]],"str"],["tuple",["array","<i8","AgAAAAAAAAACAAAAAAAAAAUAAAAAAAAA",3],"int64"]],["dict","view",["list","sea","seaside","park"],"floor",["list",2,5]]],"expected",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["frame",["index",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA",3],"int64"],null],["index",["tuple",["objects",["tuple",2],["list","size","view"]],"str"],null],["tuple",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3],"float64"],["tuple",["objects",["tuple",3],["list","road","seaside",NaN]],"str"]],["dict","view",["list","sea","seaside"]]],"expected",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["frame",["index",["tuple",["array","<i8","CAAAAAAAAAAAAAAAAAAAAAUAAAAAAAAA",3],"int64"],null],["index",["tuple",["objects",["tuple",3],["list","size","view","owner"]],"str"],null],["tuple",["array","<i8","RgAAAAAAAABfAAAAAAAAADwAAAAAAAAA",3],"int64"],["tuple",["objects",["tuple",3],["list","sea","park","sea"]],"str"],["tuple",["objects",["tuple",3],["list","Li","Ada","Sam"]],"str"]],["dict","view",["list","park","sea"]]],"expected",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","leaving_the_table","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\n\ndef leaving_the_table(\n    encode: Callable[..., pd.DataFrame], table: pd.DataFrame, categories: Categories\n) -> pd.DataFrame:\n    \"\"\"encode(table, categories)\"\"\"\n    before = table.copy()\n    result = encode(table, categories)\n    if not table.equals(before):\n        raise Mismatch(\"Your function changes `table`. Start from a copy, and return a new table.\")\n    return result","shown","encode(table, categories)"]]],["frame",["index",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA",3],"int64"],null],["index",["tuple",["objects",["tuple",2],["list","size","view"]],"str"],null],["tuple",["array","<i8","RgAAAAAAAABfAAAAAAAAADwAAAAAAAAA",3],"int64"],["tuple",["objects",["tuple",3],["list","sea","park","sea"]],"str"]],["dict","view",["list","sea"]]],"expected",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","levels_from_table","hint","Your columns follow the levels that occur in this table. Use the levels that are listed in `categories`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_road",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","every_text_column","hint","You encode every text column, with the levels that occur in it. `categories` must decide both the columns and the levels.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","floor",["array","<f8","AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_road",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","owner_Ada",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","owner_Li",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA",3]],["tuple","owner_Sam",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","originals_kept","hint","The original columns are still in your table. `drop` returns a new table, and leaves the old one unchanged.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view",["list","sea","park","sea"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view",["list","sea","park","sea"]],["tuple","floor",["array","<f8","AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view",["list","road","seaside",null]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view",["list","sea","park","sea"]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view",["list","sea","park","sea"]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","other_columns_lost","hint","You return only the 0/1 columns. Keep the columns that are not in `categories` too.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_level_dropped","hint","The first level has no column. In this exercise, every listed level gets one.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","first_column_only","hint","Only the first column in `categories` is encoded. Is `return` inside the loop?","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","floor",["array","<f8","AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_column_only","hint","Only the last column in `categories` is encoded. Does your loop start again from the original table each time?","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view",["list","sea","park","sea"]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","level_names_only","hint","Your new columns are named after the level alone. Put the column's name and `_` in front, so that two columns can have the same level.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","index_not_kept","hint","Your new columns have the index 0, 1, 2, \u2026, but the table has another index. pandas joins rows by their index, so give both parts the same one.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5AAAAAAAAA+H8AAAAAAAD4fw==",5]],["tuple","owner",["list","Li","Ada","Sam",null,null]],["tuple","view_park",["array","<f8","AAAAAAAA+H8AAAAAAAAAAAAAAAAAAPh/AAAAAAAA8D8AAAAAAAAAAA==",5]],["tuple","view_sea",["array","<f8","AAAAAAAA+H8AAAAAAADwPwAAAAAAAPh/AAAAAAAAAAAAAAAAAADwPw==",5]]],"rows",["list",8,0,5,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","assigned_by_index","hint","You assign columns that have the index 0, 1, 2, \u2026, but the table has another index. pandas matches rows by their index, so assign a list or an array, or keep the table's index.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAA+H8AAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAA+H8AAAAAAAAAAAAAAAAAAPh/",3]],["tuple","view_sea",["array","<f8","AAAAAAAA+H8AAAAAAADwPwAAAAAAAPh/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","rows_dropped","hint","You remove the rows that have an empty cell. Keep every row.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAS0A=",1]],["tuple","view_sea",["array","<f8","AAAAAAAAAAA=",1]],["tuple","view_seaside",["array","<f8","AAAAAAAA8D8=",1]]],"rows",["list",1]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","empty_cells_filled","hint","You put 0 into the empty cells of the other columns. Leave those columns as they are.","results",["list",["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_2",["array","<f8","AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA",3]],["tuple","floor_5",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAAAAAAAAAAAAAIBLQAAAAAAAAFRA",3]],["tuple","view_sea",["array","<f8","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",3]],["tuple","view_seaside",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]]],"rows",["list",0,1,2]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","owner",["list","Li","Ada","Sam"]],["tuple","view_park",["array","<f8","AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",8,0,5]]]]]]],["ref",["tuple","CallResult",["dict","reading",["ref",["tuple","PlainTable",["dict","columns",["list",["tuple","size",["array","<f8","AAAAAACAUUAAAAAAAMBXQAAAAAAAAE5A",3]],["tuple","view_sea",["array","<f8","AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/",3]]],"rows",["list",0,1,2]]]]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]]],"builds_on",["list"],"rules_out",["list"],"requires",["list"]]]]''',
),
"k_folds": (
r'''from __future__ import annotations
from ..runtime.values import Mismatch as Mismatch
from ..runtime.values import numbers as numbers
import numpy as np

def k_arrays_of_positions(folds: Any, m: int, k: int, rng: Rng) -> None:
    if len(folds) != k:
        raise Mismatch(f"There should be {k} folds, but there are {len(folds)}.")
    for fold in folds:
        if np.ndim(fold) != 1 or (len(fold) and np.asarray(fold).dtype.kind not in "iu"):
            raise Mismatch("Each fold must be a flat array of integers, to be used as an index.")

def each_row_once(folds: Any, m: int, k: int, rng: Rng) -> None:
    rows = [int(row) for fold in folds for row in numbers(fold).ravel()]
    if outside := [row for row in rows if not 0 <= row < m]:
        raise Mismatch(f"There is no row {outside[0]}: the positions go from 0 to {m - 1}.")
    if len(set(rows)) < len(rows):
        raise Mismatch(f"Row {max(rows, key=rows.count)} occurs more than once.")
    if missing := set(range(m)) - set(rows):
        raise Mismatch(f"Row {min(missing)} is in no fold.")

def even_sizes(folds: Any, m: int, k: int, rng: Rng) -> None:
    sizes = [len(fold) for fold in folds]
    if max(sizes) - min(sizes) > 1:
        raise Mismatch(f"One fold has {max(sizes)} rows, and another has only {min(sizes)}.")

def shuffled(folds: Any, m: int, k: int, rng: Rng) -> None:
    """Small folds can be evenly spaced by chance. For these sizes, that chance is below 1e-8."""
    large = [np.sort(numbers(fold)) for fold in folds if len(fold) >= 8]
    if len(large) >= 3 and all(np.ptp(np.diff(fold)) == 0 for fold in large):
        raise Mismatch("The rows of each fold follow a regular pattern, so they are not shuffled.")''',
r'''["ref",["tuple","Sheet",["dict","name","k_folds","parameters",["list","m","k","rng"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",9,3,["generator",9,["dict","bit_generator","PCG64","state",["dict","state",["int","0x5c825305a71610470134c9550ad417cf"],"inc",["int","0x23d92c8736db43580eebf9808748d9db"]],"has_uint32",0,"uinteger",0]]],"expected",null,"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],"properties",["tuple",["ref",["tuple","k_arrays_of_positions",null]],["ref",["tuple","each_row_once",null]],["ref",["tuple","even_sizes",null]],["ref",["tuple","shuffled",null]]]]]],["ref",["tuple","Case",["dict","args",["tuple",11,4,["generator",11,["dict","bit_generator","PCG64","state",["dict","state",["int","0x6b00d0fb170ad4f8a9bbfcf88690096e"],"inc",["int","0x5f8ac07ffe071c3b00016928186734b"]],"has_uint32",0,"uinteger",0]]],"expected",null,"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],"properties",["tuple",["ref",["tuple","k_arrays_of_positions",null]],["ref",["tuple","each_row_once",null]],["ref",["tuple","even_sizes",null]],["ref",["tuple","shuffled",null]]]]]],["ref",["tuple","Case",["dict","args",["tuple",6,4,["generator",6,["dict","bit_generator","PCG64","state",["dict","state",["int","0xf9e9d9de00cec02c0221da5fecc3221c"],"inc",["int","0x2422da21591a8d02c94be043bd69356b"]],"has_uint32",0,"uinteger",0]]],"expected",null,"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],"properties",["tuple",["ref",["tuple","k_arrays_of_positions",null]],["ref",["tuple","each_row_once",null]],["ref",["tuple","even_sizes",null]],["ref",["tuple","shuffled",null]]]]]],["ref",["tuple","Case",["dict","args",["tuple",26,3,["generator",26,["dict","bit_generator","PCG64","state",["dict","state",["int","0xa0e15a89b0d41092c012f6e8ff69f695"],"inc",["int","0xa9ab5935658a7eb2c96815173fc10da1"]],"has_uint32",0,"uinteger",0]]],"expected",null,"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],"properties",["tuple",["ref",["tuple","k_arrays_of_positions",null]],["ref",["tuple","each_row_once",null]],["ref",["tuple","even_sizes",null]],["ref",["tuple","shuffled",null]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","with_three_generators","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nimport copy as copy\nimport numpy as np\n\ndef follows_generator(draw: Callable[[Rng], Any], rng: Rng) -> Any:\n    \"\"\"The result of `draw(rng)`, which an equal generator must repeat and another must not.\"\"\"\n    results = [list(draw(each)) for each in (copy.deepcopy(rng), rng, np.random.default_rng(99))]\n    first, again, other = (\n        [numbers(part).round(9).tolist() for part in result] for result in results\n    )\n    if first != again:\n        raise Mismatch(\"The same seed gave two different results. Take all randomness from `rng`.\")\n    if first == other:\n        raise Mismatch(\"Two different seeds gave the same result. It must depend on `rng`.\")\n    return results[0]\n\ndef with_three_generators(k_folds: Any, m: int, k: int, rng: Rng) -> Any:\n    \"\"\"k_folds(m, k, rng), then with the same seed again, and then with another seed\"\"\"\n    return follows_generator(lambda each: k_folds(m, k, each), rng)","shown","k_folds(m, k, rng), then with the same seed again, and then with another seed"]]],24,3,["generator",1,["dict","bit_generator","PCG64","state",["dict","state",["int","0x9c5b484bfedb756c2a6e7d6f320fbc7e"],"inc",["int","0x922af2da2645f895a19857b95740937b"]],"has_uint32",0,"uinteger",0]]],"expected",null,"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],"properties",["tuple",["ref",["tuple","k_arrays_of_positions",null]],["ref",["tuple","each_row_once",null]],["ref",["tuple","even_sizes",null]],["ref",["tuple","shuffled",null]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","not_shuffled","hint","Your folds hold the rows in their original order. Shuffle the positions with `rng`, and divide the shuffled ones.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","","The rows of each fold follow a regular pattern, so they are not shuffled."]]]],["ref",["tuple","CallResult",["dict","unreadable","Two different seeds gave the same result. It must depend on `rng`."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","shuffled_after_dividing","hint","You shuffle inside each fold, so it keeps the same rows. Shuffle first, and then divide.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","","The rows of each fold follow a regular pattern, so they are not shuffled."]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","","The rows of each fold follow a regular pattern, so they are not shuffled."]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","own_seed","hint","Your folds are shuffled, but always in the same way. Use the `rng` that you are given, and set no seed of your own.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","unreadable","Two different seeds gave the same result. It must depend on `rng`."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","extra_rows_dropped","hint","When k does not divide m, you lose the extra rows. Some folds need one more row.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # is in no fold.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # is in no fold.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # is in no fold.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","extra_rows_in_last_fold","hint","One fold gets all the extra rows. Give each extra row to a different fold.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","One fold has # rows, and another has only #",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","One fold has # rows, and another has only #",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","One fold has # rows, and another has only #",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","equal_parts_only","hint","`np.split` makes only equal parts. Look at `np.array_split`.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","array split does not result in an equal division"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","array split does not result in an equal division"]]]]]],["ref",["tuple","CallResult",["dict","failure",["ref",["tuple","Failure",["dict","kind",["same","raised"],"name","ValueError","message","array split does not result in an equal division"]]]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","","",""]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","counted_from_one","hint","Your positions go up to m. The first row is 0, and the last is m \u2212 1.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","There is no row #: the positions go from # to #","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","There is no row #: the positions go from # to #","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","There is no row #: the positions go from # to #","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","There is no row #: the positions go from # to #","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","There is no row #: the positions go from # to #","",""]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","drawn_with_replacement","hint","Some rows are drawn several times, and others never. Shuffle all the positions once, and then divide them.","results",["list",["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # occurs more than once.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # occurs more than once.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # occurs more than once.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # occurs more than once.","",""]]]],["ref",["tuple","CallResult",["dict","faults",["tuple","","Row # occurs more than once.","",""]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]]]]]]],"builds_on",["list"],"rules_out",["list","sklearn"],"requires",["list"]]]]''',
),
"bootstrap_slope": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","bootstrap_slope","parameters",["list","x","y","repeats","rng"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","resampled","code","from __future__ import annotations\nfrom ..runtime.plain_data import decode as _decode\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nfrom json import loads as _loads\nimport numpy as np\n\nMANY = _decode(_loads('2500'), None)\n\ndef ends_and_width(interval: Any) -> dict[str, float]:\n    \"\"\"The width shows a 90% interval more surely than either end does.\"\"\"\n    if interval is None:\n        raise Mismatch(\"It returned None. Is `return` missing?\")\n    ends = numbers(list(interval) if np.iterable(interval) else interval).ravel()\n    if ends.size != 2:\n        raise Mismatch(f\"Expected two numbers, `(low, high)`, but found {ends.size}.\")\n    return {\"low\": ends[0], \"high\": ends[1], \"the width\": ends[1] - ends[0]}\n\ndef measured(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    return ends_and_width(bootstrap_slope(x, y, repeats, rng))\n\ndef resampled(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    found = measured(bootstrap_slope, x, y, repeats, rng)\n    # A formula can come near the right interval, but its width stays. With a few samples, a right\n    # width is far smaller, and even an answer that ignores `repeats` moves by more than this.\n    width = found[\"the width\"]\n    least = 1e-3 if repeats == MANY else 1e-5  # the data with a far point gives a steadier width\n    others = (measured(bootstrap_slope, x, y, n, np.random.default_rng(n)) for n in (2, 3, 5, 40))\n    if abs(width) > 1e-9 and all(abs(each[\"the width\"] / width - 1) < least for each in others):\n        raise Mismatch(\n            \"Your interval hardly changes with `rng` or `repeats`. Draw new samples, and take \"\n            \"percentiles of their slopes.\"\n        )\n    return found","shown","bootstrap_slope(x, y, repeats, rng)"]]],["array","<f8","AAAAAAAAAEDNzMzMzMwkQGZmZmZmZhBAzczMzMzMI0DNzMzMzMwUQM3MzMzMzAhAAAAAAAAABEAAAAAAAAAnQJqZmZmZmSFAZmZmZmZmEkDNzMzMzMwYQM3MzMzMzAxAzczMzMzMFkAAAAAAAAAoQM3MzMzMzCVAzczMzMzMGkCamZmZmZkgQDMzMzMzMx1AMzMzMzMzH0DNzMzMzMwiQA==",20],["array","<f8","mpmZmZmZHUDNzMzMzMw5QGZmZmZmZitAAAAAAACAN0BmZmZmZmYrQDMzMzMzMyhAZmZmZmZmJ0BmZmZmZuY8QDMzMzMzszNAZmZmZmZmKEDNzMzMzMwwQGZmZmZmZilAMzMzMzMzL0BmZmZmZuY+QAAAAAAAADhAAAAAAACAMEDNzMzMzMwzQJqZmZmZGTVAZmZmZmbmMUAzMzMzMzM4QA==",20],2500,["generator",5,["dict","bit_generator","PCG64","state",["dict","state",["int","0xe500c1d129ce9183d973b921e554efee"],"inc",["int","0xaf6f7b8c936ab4a44f020b7b2d10234d"]],"has_uint32",0,"uinteger",0]]],"expected",["dict","low",["array","<f8","bM01UAn9+j8="],"high",["array","<f8","AMbxSxaiAUA="],"the width",["array","<f8","a5xIjkaO4D8="]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0603197886]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","resampled","code","from __future__ import annotations\nfrom ..runtime.plain_data import decode as _decode\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nfrom json import loads as _loads\nimport numpy as np\n\nMANY = _decode(_loads('2500'), None)\n\ndef ends_and_width(interval: Any) -> dict[str, float]:\n    \"\"\"The width shows a 90% interval more surely than either end does.\"\"\"\n    if interval is None:\n        raise Mismatch(\"It returned None. Is `return` missing?\")\n    ends = numbers(list(interval) if np.iterable(interval) else interval).ravel()\n    if ends.size != 2:\n        raise Mismatch(f\"Expected two numbers, `(low, high)`, but found {ends.size}.\")\n    return {\"low\": ends[0], \"high\": ends[1], \"the width\": ends[1] - ends[0]}\n\ndef measured(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    return ends_and_width(bootstrap_slope(x, y, repeats, rng))\n\ndef resampled(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    found = measured(bootstrap_slope, x, y, repeats, rng)\n    # A formula can come near the right interval, but its width stays. With a few samples, a right\n    # width is far smaller, and even an answer that ignores `repeats` moves by more than this.\n    width = found[\"the width\"]\n    least = 1e-3 if repeats == MANY else 1e-5  # the data with a far point gives a steadier width\n    others = (measured(bootstrap_slope, x, y, n, np.random.default_rng(n)) for n in (2, 3, 5, 40))\n    if abs(width) > 1e-9 and all(abs(each[\"the width\"] / width - 1) < least for each in others):\n        raise Mismatch(\n            \"Your interval hardly changes with `rng` or `repeats`. Draw new samples, and take \"\n            \"percentiles of their slopes.\"\n        )\n    return found","shown","bootstrap_slope(x, y, repeats, rng)"]]],["array","<i8","CQAAAAAAAAAIAAAAAAAAAAoAAAAAAAAAAQAAAAAAAAAFAAAAAAAAAAMAAAAAAAAABAAAAAAAAAAAAAAAAAAAAA0AAAAAAAAACwAAAAAAAAAMAAAAAAAAAAIAAAAAAAAABgAAAAAAAAAHAAAAAAAAAHgAAAAAAAAA",15],["array","<i8","PQAAAAAAAAA0AAAAAAAAAEAAAAAAAAAADQAAAAAAAAAjAAAAAAAAABgAAAAAAAAAGQAAAAAAAAABAAAAAAAAAFAAAAAAAAAARwAAAAAAAABPAAAAAAAAAA4AAAAAAAAALAAAAAAAAAAvAAAAAAAAABQAAAAAAAAA",15],200,["generator",6,["dict","bit_generator","PCG64","state",["dict","state",["int","0xf9e9d9de00cec02c0221da5fecc3221c"],"inc",["int","0x2422da21591a8d02c94be043bd69356b"]],"has_uint32",0,"uinteger",0]]],"expected",["dict","low",["array","<f8","kRo2cUJm0L8="],"high",["array","<f8","IPO/ZPx2GUA="],"the width",["array","<f8","7N4GjGB9GkA="]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.278268835]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","with_three_generators","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nimport copy as copy\nimport numpy as np\n\ndef follows_generator(draw: Callable[[Rng], Any], rng: Rng) -> Any:\n    \"\"\"The result of `draw(rng)`, which an equal generator must repeat and another must not.\"\"\"\n    results = [list(draw(each)) for each in (copy.deepcopy(rng), rng, np.random.default_rng(99))]\n    first, again, other = (\n        [numbers(part).round(9).tolist() for part in result] for result in results\n    )\n    if first != again:\n        raise Mismatch(\"The same seed gave two different results. Take all randomness from `rng`.\")\n    if first == other:\n        raise Mismatch(\"Two different seeds gave the same result. It must depend on `rng`.\")\n    return results[0]\n\ndef ends_and_width(interval: Any) -> dict[str, float]:\n    \"\"\"The width shows a 90% interval more surely than either end does.\"\"\"\n    if interval is None:\n        raise Mismatch(\"It returned None. Is `return` missing?\")\n    ends = numbers(list(interval) if np.iterable(interval) else interval).ravel()\n    if ends.size != 2:\n        raise Mismatch(f\"Expected two numbers, `(low, high)`, but found {ends.size}.\")\n    return {\"low\": ends[0], \"high\": ends[1], \"the width\": ends[1] - ends[0]}\n\ndef measured(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    return ends_and_width(bootstrap_slope(x, y, repeats, rng))\n\ndef with_three_generators(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> str:\n    \"\"\"bootstrap_slope(x, y, repeats, rng), then with the same seed, and then with another seed\"\"\"\n    follows_generator(lambda each: measured(bootstrap_slope, x, y, repeats, each).values(), rng)\n    return \"a result that depends only on the seed\"","shown","bootstrap_slope(x, y, repeats, rng), then with the same seed, and then with another seed"]]],["array","<f8","AAAAAAAAAEDNzMzMzMwkQGZmZmZmZhBAzczMzMzMI0DNzMzMzMwUQM3MzMzMzAhAAAAAAAAABEAAAAAAAAAnQJqZmZmZmSFAZmZmZmZmEkDNzMzMzMwYQM3MzMzMzAxAzczMzMzMFkAAAAAAAAAoQM3MzMzMzCVAzczMzMzMGkCamZmZmZkgQDMzMzMzMx1AMzMzMzMzH0DNzMzMzMwiQA==",20],["array","<f8","mpmZmZmZHUDNzMzMzMw5QGZmZmZmZitAAAAAAACAN0BmZmZmZmYrQDMzMzMzMyhAZmZmZmZmJ0BmZmZmZuY8QDMzMzMzszNAZmZmZmZmKEDNzMzMzMwwQGZmZmZmZilAMzMzMzMzL0BmZmZmZuY+QAAAAAAAADhAAAAAAACAMEDNzMzMzMwzQJqZmZmZGTVAZmZmZmbmMUAzMzMzMzM4QA==",20],20,["generator",7,["dict","bit_generator","PCG64","state",["dict","state",["int","0x9d0aecc4e7b188919ae2415a6b292038"],"inc",["int","0xc4751896ce8acebf66887f5ac070d959"]],"has_uint32",0,"uinteger",0]]],"expected","a result that depends only on the seed","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.519572879]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","with_one_sample","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nimport numpy as np\n\ndef ends_and_width(interval: Any) -> dict[str, float]:\n    \"\"\"The width shows a 90% interval more surely than either end does.\"\"\"\n    if interval is None:\n        raise Mismatch(\"It returned None. Is `return` missing?\")\n    ends = numbers(list(interval) if np.iterable(interval) else interval).ravel()\n    if ends.size != 2:\n        raise Mismatch(f\"Expected two numbers, `(low, high)`, but found {ends.size}.\")\n    return {\"low\": ends[0], \"high\": ends[1], \"the width\": ends[1] - ends[0]}\n\ndef measured(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    return ends_and_width(bootstrap_slope(x, y, repeats, rng))\n\ndef with_one_sample(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> str:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    if not abs(measured(bootstrap_slope, x, y, repeats, rng)[\"the width\"]) < 1e-9:\n        raise Mismatch(\"One sample has one slope, so `repeats=1` should give two equal ends.\")\n    return \"two equal ends\"","shown","bootstrap_slope(x, y, repeats, rng)"]]],["array","<f8","AAAAAAAAAEDNzMzMzMwkQGZmZmZmZhBAzczMzMzMI0DNzMzMzMwUQM3MzMzMzAhAAAAAAAAABEAAAAAAAAAnQJqZmZmZmSFAZmZmZmZmEkDNzMzMzMwYQM3MzMzMzAxAzczMzMzMFkAAAAAAAAAoQM3MzMzMzCVAzczMzMzMGkCamZmZmZkgQDMzMzMzMx1AMzMzMzMzH0DNzMzMzMwiQA==",20],["array","<f8","mpmZmZmZHUDNzMzMzMw5QGZmZmZmZitAAAAAAACAN0BmZmZmZmYrQDMzMzMzMyhAZmZmZmZmJ0BmZmZmZuY8QDMzMzMzszNAZmZmZmZmKEDNzMzMzMwwQGZmZmZmZilAMzMzMzMzL0BmZmZmZuY+QAAAAAAAADhAAAAAAACAMEDNzMzMzMwzQJqZmZmZGTVAZmZmZmbmMUAzMzMzMzM4QA==",20],1,["generator",8,["dict","bit_generator","PCG64","state",["dict","state",["int","0xef2a56f3d7d6ee4bcb774663521e4fdb"],"inc",["int","0x2dbe862f9cfbbb0f307b8deb1f8c182d"]],"has_uint32",0,"uinteger",0]]],"expected","two equal ends","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.2512412]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","with_replacement","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nimport numpy as np\n\ndef ends_and_width(interval: Any) -> dict[str, float]:\n    \"\"\"The width shows a 90% interval more surely than either end does.\"\"\"\n    if interval is None:\n        raise Mismatch(\"It returned None. Is `return` missing?\")\n    ends = numbers(list(interval) if np.iterable(interval) else interval).ravel()\n    if ends.size != 2:\n        raise Mismatch(f\"Expected two numbers, `(low, high)`, but found {ends.size}.\")\n    return {\"low\": ends[0], \"high\": ends[1], \"the width\": ends[1] - ends[0]}\n\ndef measured(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> dict[str, float]:\n    \"\"\"bootstrap_slope(x, y, repeats, rng)\"\"\"\n    return ends_and_width(bootstrap_slope(x, y, repeats, rng))\n\ndef with_replacement(bootstrap_slope: Any, x: Array, y: Array, repeats: int, rng: Rng) -> str:\n    \"\"\"bootstrap_slope(x, y, repeats, rng), several times\"\"\"\n    # Half the points, drawn without replacement, give nearly the right interval. But such a slope\n    # is that of a subset, and by chance a right one is so less than once in 1,000 samples.\n    sums = np.zeros((1, 5))\n    for terms in np.column_stack([np.ones(len(x)), x, y, x * x, x * y]):\n        sums = np.vstack([sums, sums + terms])\n    m, sx, sy, sxx, sxy = sums[sums[:, 0] > 2].T\n    of_subsets = (m * sxy - sx * sy) / (m * sxx - sx * sx)\n    found = (measured(bootstrap_slope, x, y, repeats, rng)[\"low\"] for _ in range(3))\n    if all(np.abs(of_subsets - slope).min() < 1e-11 for slope in found):\n        raise Mismatch(\"None of your samples holds a point twice. Draw m points, with replacement.\")\n    return \"samples that can hold a point twice\"","shown","bootstrap_slope(x, y, repeats, rng), several times"]]],["array","<f8","AAAAAAAAAEDNzMzMzMwkQGZmZmZmZhBAzczMzMzMI0DNzMzMzMwUQM3MzMzMzAhAAAAAAAAABEAAAAAAAAAnQJqZmZmZmSFAZmZmZmZmEkDNzMzMzMwYQM3MzMzMzAxAzczMzMzMFkAAAAAAAAAoQM3MzMzMzCVA",15],["array","<f8","mpmZmZmZHUDNzMzMzMw5QGZmZmZmZitAAAAAAACAN0BmZmZmZmYrQDMzMzMzMyhAZmZmZmZmJ0BmZmZmZuY8QDMzMzMzszNAZmZmZmZmKEDNzMzMzMwwQGZmZmZmZilAMzMzMzMzL0BmZmZmZuY+QAAAAAAAADhA",15],1,["generator",10,["dict","bit_generator","PCG64","state",["dict","state",["int","0x18504328e69bb30209650ce8b3d6511b"],"inc",["int","0x74bc556fb888cfb4812e24e03af2a1c9"]],"has_uint32",0,"uinteger",0]]],"expected","samples that can hold a point twice","tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.51246326]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","ninety_percent","hint","Your interval is a little too narrow. To keep 95% of the slopes, cut 2.5% from each end.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","yM1wAz6/+z8="],"high",["array","<f8","zTtO0ZFcAUA="],"the width",["array","<f8","SKeufJbn2z8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","dZMYBFYOzb8="],"high",["array","<f8","oWez6nM1GUA="],"the width",["array","<f8","PSzUmuYdGkA="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0603197886]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.278268835]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.519572879]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.2512412]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.51246326]]]]]]],["ref",["tuple","KnownMistake",["dict","name","fractions_as_percentiles","hint","Both your ends are among the lowest slopes. `np.percentile` takes numbers from 0 to 100.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","aJHtfD819j8="],"high",["array","<f8","qDXNO07R+T8="],"the width",["array","<f8","d76fGi/dzD8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","FvvL7snD1r8="],"high",["array","<f8","Di2yne+n0r8="],"the width",["array","<f8","HThnRGlvsD8="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.120639577]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.556537669]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.03914576]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",2.50248239]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",3.02492652]]]]]]],["ref",["tuple","KnownMistake",["dict","name","own_seed","hint","Your samples are always the same. Use the `rng` that you are given, and set no seed of your own.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","YcPTK2UZ+z8="],"high",["array","<f8","KzBkdaunAUA="],"the width",["array","<f8","6znpfeNr4D8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","097gC5Op0r8="],"high",["array","<f8","ukkMAitHGUA="],"the width",["array","<f8","qFfKMsRxGkA="]]]]],["ref",["tuple","CallResult",["dict","unreadable","Two different seeds gave the same result. It must depend on `rng`."]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0603197886]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.278268835]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.519572879]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.2512412]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.51246326]]]]]]],["ref",["tuple","KnownMistake",["dict","name","fixed_repeats","hint","The number of your samples does not follow `repeats`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","Z9Xnaiv2+j8="],"high",["array","<f8","BcWPMXetAUA="],"the width",["array","<f8","RGlv8IXJ4D8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","kDF3LSEf0L8="],"high",["array","<f8","Tx4Wak1zGUA="],"the width",["array","<f8","hXzQs1l1GkA="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","unreadable","One sample has one slope, so `repeats=1` should give two equal ends."]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.120639577]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.556537669]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.03914576]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",2.50248239]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",3.02492652]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_point_never_drawn","hint","Your samples never hold the last point. `rng.integers(0, m)` already stops at m \u2212 1.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","5fIf0m9f+j8="],"high",["array","<f8","/pqsUQ+RAUA="],"the width",["array","<f8","L4Zyol2F4T8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","AJF++zowF0A="],"high",["array","<f8","m1Wfq62YGUA="],"the width",["array","<f8","v30dOGdE4z8="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0603197886]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.278268835]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.519572879]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.2512412]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.51246326]]]]]]],["ref",["tuple","KnownMistake",["dict","name","no_replacement","hint","Every sample has the slope of the original data. Draw with replacement, and fit the line to the sample.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","VJxZAXR+/z8="],"high",["array","<f8","VJxZAXR+/z8="],"the width",["array","<f8","AAAAAAAAAAA="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","nBBu/twht78="],"high",["array","<f8","nBBu/twht78="],"the width",["array","<f8","AAAAAAAAAAA="]]]]],["ref",["tuple","CallResult",["dict","unreadable","Two different seeds gave the same result. It must depend on `rng`."]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","unreadable","None of your samples holds a point twice. Draw m points, with replacement."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-07]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1e-07]]]]]]],["ref",["tuple","KnownMistake",["dict","name","half_without_replacement","hint","Each of your samples is a part of the data, with no point twice. A sample has as many points as the data, drawn with replacement.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","1zTvOEVH+j8="],"high",["array","<f8","dEaU9gbfAUA="],"the width",["array","<f8","IbByaJHt4j8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","GJXUCWgi1L8="],"high",["array","<f8","LpCg+DHmGUA="],"the width",["array","<f8","nMQgsHIoG0A="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","unreadable","None of your samples holds a point twice. Draw m points, with replacement."]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.120639577]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.556537669]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.03914576]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",2.50248239]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",3.02492652]]]]]]],["ref",["tuple","KnownMistake",["dict","name","pairs_broken","hint","Your slopes lie around zero, because x and y are drawn separately. Draw one set of positions, and use it for both.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","E/JBz2bV7b8="],"high",["array","<f8","eqUsQxzr7j8="],"the width",["array","<f8","x0s3iUFg/j8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","BoGVQ4tsCcA="],"high",["array","<f8","N4lBYOXQA0A="],"the width",["array","<f8","ObTIdr6fFkA="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.726825687]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.25744123]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",8.12615822]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",36.3412844]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",41.6526643]]]]]]],["ref",["tuple","KnownMistake",["dict","name","standard_deviations","hint","Your interval goes about two standard deviations to each side of the mean slope. Use percentiles, which need not be symmetric.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","sP7PYb48+z8="],"high",["array","<f8","UrgehevRAUA="],"the width",["array","<f8","5+PaUDHO4D8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","3NeBc0aUDcA="],"high",["array","<f8","sVBrmndcIEA="],"the width",["array","<f8","Njy9UpbBJ0A="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0603197886]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.278268835]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.519572879]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.2512412]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.51246326]]]]]]],["ref",["tuple","KnownMistake",["dict","name","ends_exchanged","hint","Your higher end comes first. Return `(low, high)`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","Wp4Hd2etAUA="],"high",["array","<f8","EojX9Qv2+j8="],"the width",["array","<f8","RGlv8IXJ4L8="]]]]],["ref",["tuple","CallResult",["dict","reading",["dict","low",["array","<f8","Y3/ZPXmYGUA="],"high",["array","<f8","7lpCPujZ0L8="],"the width",["array","<f8","EqW9wRemGsA="]]]]],["ref",["tuple","CallResult",["dict","reading","a result that depends only on the seed"]]],["ref",["tuple","CallResult",["dict","reading","two equal ends"]]],["ref",["tuple","CallResult",["dict","reading","samples that can hold a point twice"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0603197886]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.278268835]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.519572879]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.2512412]]],["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.51246326]]]]]]]],"builds_on",["list"],"rules_out",["list","scipy.stats.bootstrap"],"requires",["list"]]]]''',
),
"fair_error": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","fair_error","parameters",["list","X","y","alpha","folds"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAFEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAEEA=",7,1],["array","<f8","AAAAAAAACEAAAAAAAAAUQAAAAAAAABBAAAAAAAAAIkAAAAAAAAAgQAAAAAAAAChAAAAAAAAAHEA=",7],1,["list",["array","<i8","AAAAAAAAAAADAAAAAAAAAAUAAAAAAAAA",3],["array","<i8","AQAAAAAAAAAGAAAAAAAAAA==",2],["array","<i8","AgAAAAAAAAAEAAAAAAAAAA==",2]]],"expected",["array","<f8","tLne9DaPAEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA8D8AAAAAAAA0QAAAAAAAAPh/AAAAAAAAJEAAAAAAAAAIQAAAAAAAAERAAAAAAAAAFEAAAAAAAAA+QAAAAAAAABhAAAAAAACAUUAAAAAAAAAiQAAAAAAAAPh/AAAAAAAAEEAAAAAAAIBWQA==",7,2],["array","<f8","AAAAAAAACEAAAAAAAAAUQAAAAAAAABBAAAAAAAAAIkAAAAAAAAAgQAAAAAAAAChAAAAAAAAAHEA=",7],3,["list",["array","<i8","AAAAAAAAAAADAAAAAAAAAAUAAAAAAAAA",3],["array","<i8","AQAAAAAAAAAGAAAAAAAAAA==",2],["array","<i8","AgAAAAAAAAAEAAAAAAAAAA==",2]]],"expected",["array","<f8","EA3mCkpUDEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","prepared_once","hint","Your means and standard deviations come from all the rows, so the test fold leaks into them. Work them out again for each fit.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","TMf3IF+1B0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+wDmUkN4F0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","filled_once","hint","You fill the empty cells with means of all the rows, so the test fold leaks into them. Take those means from the training rows too.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","tLne9DaPAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","+CRFngPfDUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]],["ref",["tuple","KnownMistake",["dict","name","empty_cells_skipped","hint","Your standard deviations leave out the empty cells. Fill those first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","tLne9DaPAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","/MPYOh+DD0A="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-09]]]]]]]],"builds_on",["list","Ridge"],"rules_out",["list"],"requires",["list"]]]]''',
),
"fit_prices": (
r'''from __future__ import annotations
import numpy as np

def root_mean_squared_error(predicted: Array, true: Array) -> float:
    return float(np.sqrt(np.mean((predicted - true) ** 2)))''',
r'''["ref",["tuple","Sheet",["dict","name","fit_prices","parameters",["list","train","table"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","learnt_predictions","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\nfrom ..runtime.values import numbers as numbers\nimport numpy as np\n\ndef fitted_model(fit_prices: Any, train: pd.DataFrame) -> Any:\n    predict = fit_prices(train.copy())\n    if not callable(predict):\n        raise Mismatch(\"`fit_prices` must return a function, which takes a table.\")\n    return predict\n\ndef predictions(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> Any:\n    \"\"\"fit_prices(train)(table)\"\"\"\n    return fitted_model(fit_prices, train)(table.copy())\n\ndef unexplained(fit_prices: Any, changed: pd.DataFrame, train: pd.DataFrame) -> float:\n    \"\"\"The share of the spread of `train`'s log prices that a model of `changed` leaves.\"\"\"\n    houses = train.head(400)\n    try:\n        predicted = predictions(fit_prices, changed, houses.drop(columns=\"price_usd\"))\n        true = np.log(houses[\"price_usd\"].to_numpy())\n        errors = numbers(predicted).ravel() - true\n    except Exception:  # a fair model may refuse a table that makes no sense\n        return np.nan\n    return float(np.abs(errors - errors.mean()).mean() / np.abs(true - true.mean()).mean())\n\ndef follows_rows(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> bool:\n    \"\"\"fit_prices(train), with the prices in `train` shuffled, and then with its rows shuffled\"\"\"\n    shuffled = train.sample(frac=1, random_state=0).set_axis(train.index)\n    # A good model leaves 0.3. With nothing learnt, a fixed price for each square metre leaves 0.7.\n    if unexplained(fit_prices, train.assign(price_usd=shuffled[\"price_usd\"]), train) < 0.6:\n        raise Mismatch(\n            \"Your predictions stay accurate when the prices in `train` are shuffled. Learn from \"\n            \"`train`, not from the notebook's `sales` or `log_prices`.\"\n        )\n    if (\n        unexplained(fit_prices, shuffled, train) > 0.9\n        and unexplained(fit_prices, train, train) < 0.8\n    ):\n        raise Mismatch(\n            \"Your model fails when the rows of `train` come in another order. Take the features \"\n            \"from `train`, not from the notebook's `sales`.\"\n        )\n    return True\n\ndef follows_train(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> bool:\n    \"\"\"fit_prices(train)(table), with every price in `train` doubled\"\"\"\n    prices = train[\"price_usd\"]\n    try:\n        changed = predictions(fit_prices, train.assign(price_usd=2 * prices), table)\n    except Exception:  # a fair model may refuse prices that are implausibly high\n        changed = predictions(fit_prices, train.assign(price_usd=prices // 2), table)\n    if not abs(np.nanmean(numbers(changed)) - np.log(prices).mean()) > 0.2:  # it should be log 2\n        raise Mismatch(\n            \"Your predictions do not rise when every price in `train` is doubled. Learn from \"\n            \"`train`, not from the notebook's `sales` or `log_prices`.\"\n        )\n    return True\n\ndef row_by_row(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> bool:\n    \"\"\"fit_prices(train)(table), and then with only some rows of `table`\"\"\"\n    predict = fitted_model(fit_prices, train)\n    together = numbers(predict(table.copy())).ravel()\n    with_empty_cells = np.flatnonzero(table.isna().any(axis=1))\n    for rows in (np.union1d(with_empty_cells, range(2, 8)), [9]):\n        apart = numbers(predict(table.iloc[rows].copy())).ravel()\n        if not np.allclose(apart, together[rows], equal_nan=True):\n            raise Mismatch(\n                \"Your prediction for a house changes with the other rows of the table. Take \"\n                \"levels, means and standard deviations from `train` only.\"\n            )\n    return True\n\ndef learnt_predictions(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> Any:\n    \"\"\"fit_prices(train)(table)\"\"\"\n    predicted = predictions(fit_prices, train, table)\n    # Any other result has a plainer fault, which its score reports.\n    if np.size(predicted) == len(table) and np.isfinite(numbers(predicted)).all():\n        follows_train(fit_prices, train, table)\n        follows_rows(fit_prices, train, table)\n        row_by_row(fit_prices, train, table)\n    return predicted","shown","fit_prices(train)(table)"]]],["frame",["index",["tuple",["array","<i8","kAEAAAAAAACRAQAAAAAAAJIBAAAAAAAAkwEAAAAAAACUAQAAAAAAAJUBAAAAAAAAlgEAAAAAAACXAQAAAAAAAJgBAAAAAAAAmQEAAAAAAACaAQAAAAAAAJsBAAAAAAAAnAEAAAAAAACdAQAAAAAAAJ4BAAAAAAAAnwEAAAAAAACgAQAAAAAAAKEBAAAAAAAAogEAAAAAAACjAQAAAAAAAKQBAAAAAAAApQEAAAAAAACmAQAAAAAAAKcBAAAAAAAAqAEAAAAAAACpAQAAAAAAAKoBAAAAAAAAqwEAAAAAAACsAQAAAAAAAK0BAAAAAAAArgEAAAAAAACvAQAAAAAAALABAAAAAAAAsQEAAAAAAACyAQAAAAAAALMBAAAAAAAAtAEAAAAAAAC1AQAAAAAAALYBAAAAAAAAtwEAAAAAAAC4AQAAAAAAALkBAAAAAAAAugEAAAAAAAC7AQAAAAAAALwBAAAAAAAAvQEAAAAAAAC+AQAAAAAAAL8BAAAAAAAAwAEAAAAAAADBAQAAAAAAAMIBAAAAAAAAwwEAAAAAAADEAQAAAAAAAMUBAAAAAAAAxgEAAAAAAADHAQAAAAAAAMgBAAAAAAAAyQEAAAAAAADKAQAAAAAAAMsBAAAAAAAAzAEAAAAAAADNAQAAAAAAAM4BAAAAAAAAzwEAAAAAAADQAQAAAAAAANEBAAAAAAAA0gEAAAAAAADTAQAAAAAAANQBAAAAAAAA1QEAAAAAAADWAQAAAAAAANcBAAAAAAAA2AEAAAAAAADZAQAAAAAAANoBAAAAAAAA2wEAAAAAAADcAQAAAAAAAN0BAAAAAAAA3gEAAAAAAADfAQAAAAAAAOABAAAAAAAA4QEAAAAAAADiAQAAAAAAAOMBAAAAAAAA5AEAAAAAAADlAQAAAAAAAOYBAAAAAAAA5wEAAAAAAADoAQAAAAAAAOkBAAAAAAAA6gEAAAAAAADrAQAAAAAAAOwBAAAAAAAA7QEAAAAAAADuAQAAAAAAAO8BAAAAAAAA8AEAAAAAAADxAQAAAAAAAPIBAAAAAAAA8wEAAAAAAAD0AQAAAAAAAPUBAAAAAAAA9gEAAAAAAAD3AQAAAAAAAPgBAAAAAAAA+QEAAAAAAAD6AQAAAAAAAPsBAAAAAAAA/AEAAAAAAAD9AQAAAAAAAP4BAAAAAAAA/wEAAAAAAAAAAgAAAAAAAAECAAAAAAAAAgIAAAAAAAADAgAAAAAAAAQCAAAAAAAABQIAAAAAAAAGAgAAAAAAAAcCAAAAAAAACAIAAAAAAAAJAgAAAAAAAAoCAAAAAAAACwIAAAAAAAAMAgAAAAAAAA0CAAAAAAAADgIAAAAAAAAPAgAAAAAAABACAAAAAAAAEQIAAAAAAAASAgAAAAAAABMCAAAAAAAAFAIAAAAAAAAVAgAAAAAAABYCAAAAAAAAFwIAAAAAAAAYAgAAAAAAABkCAAAAAAAAGgIAAAAAAAAbAgAAAAAAABwCAAAAAAAAHQIAAAAAAAAeAgAAAAAAAB8CAAAAAAAAIAIAAAAAAAAhAgAAAAAAACICAAAAAAAAIwIAAAAAAAAkAgAAAAAAACUCAAAAAAAAJgIAAAAAAAAnAgAAAAAAACgCAAAAAAAAKQIAAAAAAAAqAgAAAAAAACsCAAAAAAAALAIAAAAAAAAtAgAAAAAAAC4CAAAAAAAALwIAAAAAAAAwAgAAAAAAADECAAAAAAAAMgIAAAAAAAAzAgAAAAAAADQCAAAAAAAANQIAAAAAAAA2AgAAAAAAADcCAAAAAAAAOAIAAAAAAAA5AgAAAAAAADoCAAAAAAAAOwIAAAAAAAA8AgAAAAAAAD0CAAAAAAAAPgIAAAAAAAA/AgAAAAAAAEACAAAAAAAAQQIAAAAAAABCAgAAAAAAAEMCAAAAAAAARAIAAAAAAABFAgAAAAAAAEYCAAAAAAAARwIAAAAAAABIAgAAAAAAAEkCAAAAAAAASgIAAAAAAABLAgAAAAAAAEwCAAAAAAAATQIAAAAAAABOAgAAAAAAAE8CAAAAAAAAUAIAAAAAAABRAgAAAAAAAFICAAAAAAAAUwIAAAAAAABUAgAAAAAAAFUCAAAAAAAAVgIAAAAAAABXAgAAAAAAAA==",200],"int64"],null],["index",["tuple",["objects",["tuple",13],["list","area_m2","basement_m2","lot_m2","quality","condition","year_built","garage_cars","baths","bedrooms","neighbourhood","building_type","central_air","price_usd"]],"str"],null],["tuple",["array","<f8","mpmZmZlZU0AzMzMzM2NtQDMzMzMzU1RAAAAAAAAQYUAzMzMzMzNiQDMzMzMzo21AMzMzMzPjYkBmZmZmZnZqQAAAAAAAEGRAMzMzMzNjZkCamZmZmflmQJqZmZmZWWFAAAAAAAAwY0AAAAAAAGBYQJqZmZmZSW1AmpmZmZnpYEAAAAAAAKBZQM3MzMzMrF5AMzMzMzMDZUAAAAAAAEBcQAAAAAAAwFpAZmZmZmamXkCamZmZmflhQAAAAAAAYGNAzczMzMysX0BmZmZmZjZiQM3MzMzM7GNAAAAAAAAgUEDNzMzMzAxbQDMzMzMzk3BAMzMzMzPzVkAAAAAAAOBbQAAAAAAAEGlAzczMzMwcY0DNzMzMzJxhQAAAAAAAAGBAzczMzMyMY0BmZmZmZiZoQGZmZmZmxmJAZmZmZmYWYEAAAAAAAGBjQJqZmZmZeVRAAAAAAAAAV0AAAAAAANBgQJqZmZmZaWJAAAAAAACwbEAzMzMzM2NnQGZmZmZmdmtAAAAAAACgXEAAAAAAAEBNQGZmZmZmZldAmpmZmZkpcUAzMzMzMyNlQDMzMzMzc1lAmpmZmZlZYUAzMzMzMxNUQDMzMzMz81JAZmZmZmaGWEDNzMzMzCxhQGZmZmZmBl9AMzMzMzOTWkAzMzMzM9NpQJqZmZmZuWBAzczMzMzMS0AAAAAAAFBkQGZmZmZmBlhAAAAAAADwY0CamZmZmSlgQAAAAAAAEGRAzczMzMxMYUDNzMzMzJxgQDMzMzMzM1JAMzMzMzNTZ0AAAAAAAEBeQM3MzMzMTFZAAAAAAACwYkCamZmZmalvQGZmZmZmJntAmpmZmZk5ZUAAAAAAAIBdQAAAAAAAYFlAZmZmZmZmV0BmZmZmZiZYQDMzMzMz82JAzczMzMy8bEDNzMzMzNxmQDMzMzMzs1xAzczMzMzsXUDNzMzMzNxiQAAAAAAAYFlAzczMzMzMV0AzMzMzMzNiQDMzMzMzk2NAZmZmZmZmV0AAAAAAADBiQM3MzMzMHGBAAAAAAABAXkAzMzMzM0NtQJqZmZmZWWlAZmZmZmbWYECamZmZmTlfQGZmZmZmlmBAmpmZmZlZY0AAAAAAALBoQAAAAAAAIGFAmpmZmZm5VEDNzMzMzCxfQJqZmZmZuVdAMzMzMzMTX0DNzMzMzIxfQAAAAAAAwFpAzczMzMwsVUDNzMzMzLxjQDMzMzMz01dAAAAAAAAAZUAAAAAAAABXQDMzMzMz82JAZmZmZmZGaEDNzMzMzKxgQM3MzMzM7GFAAAAAAABgWECamZmZmTlfQDMzMzMzg2NAzczMzMxsa0DNzMzMzOxWQJqZmZmZ+VxAMzMzMzMTVEAAAAAAANBhQDMzMzMzM1dAAAAAAACAWUBmZmZmZqZYQM3MzMzMrFpAZmZmZmaWbECamZmZmTlfQAAAAAAAwFFAZmZmZmYucEAAAAAAADBlQGZmZmZmZmBAmpmZmZkZVkCamZmZmRlXQAAAAAAAQFtAMzMzMzPTUUDNzMzMzAxZQGZmZmZmRl5AZmZmZmYWZkAzMzMzM8NmQJqZmZmZ6WBAMzMzMzPzUkBmZmZmZgZWQGZmZmZm9mFAmpmZmZl5WUBmZmZmZiZYQDMzMzMzk2RAMzMzMzOTWkDNzMzMzHxkQDMzMzMz42FAMzMzMzNTXEDNzMzMzLRyQDMzMzMz82JAZmZmZmY2ZEAAAAAAACBiQAAAAAAAMGVAzczMzMwsY0DNzMzMzAxrQM3MzMzM3GBAZmZmZmYWYkBmZmZmZjZkQJqZmZmZWVVAMzMzMzNjZEAzMzMzM3NgQDMzMzMzY2NAAAAAAACwZkAzMzMzM4NgQDMzMzMzI2ZAmpmZmZmJaUCamZmZmflZQJqZmZmZGVtAAAAAAAAgVUDNzMzMzGxrQJqZmZmZGVZAzczMzMwMX0AAAAAAAKBfQDMzMzMzw2NAzczMzMwsY0CamZmZmZldQJqZmZmZmV9AzczMzMysZEAzMzMzM2NgQGZmZmZm5lxAZmZmZmbWYUAAAAAAABBjQAAAAAAA4GpAMzMzMzNDYEBmZmZmZhZiQDMzMzMz81FAMzMzMzODY0AzMzMzM1NTQGZmZmZmZl9AzczMzMx8YUAzMzMzM3NZQA==",200],"float64"],["tuple",["array","<f8","mpmZmZlZU0CamZmZmZleQGZmZmZm5kFAzczMzMyMUUAAAAAAAIBTQDMzMzMzo21AAAAAAADAUUBmZmZmZiZLQJqZmZmZWVhAzczMzMysU0CamZmZmflmQM3MzMzMLGFAAAAAAAAwY0AAAAAAAGBYQDMzMzMzo2lAZmZmZmbmUEAAAAAAAKBZQJqZmZmZeV5AMzMzMzPzVUBmZmZmZoZYQAAAAAAAAAAAAAAAAACgXEDNzMzMzKxSQAAAAAAAgFNAzczMzMysX0BmZmZmZjZiQDMzMzMz01JAMzMzMzNzREDNzMzMzCxaQDMzMzMz42FAMzMzMzPzVkAAAAAAAOBbQM3MzMzM7FtAMzMzMzODYkDNzMzMzGxSQAAAAAAAAFBAzczMzMyMY0AAAAAAAKBdQAAAAAAAoGJAAAAAAAAgVUAzMzMzMzNPQJqZmZmZeVRAAAAAAAAAV0AAAAAAAOBfQDMzMzMzM1JAAAAAAABwbUAAAAAAAKBQQAAAAAAA8GRAmpmZmZmZTEAAAAAAAEBNQGZmZmZmZldAAAAAAADQY0AzMzMzMxNUQM3MzMzMjEpAmpmZmZlZYUAzMzMzMxNUQDMzMzMz81JAZmZmZmaGWECamZmZmdlQQGZmZmZmBl9AMzMzMzOTWkCamZmZmflgQJqZmZmZuWBAzczMzMxMQ0DNzMzMzIxTQGZmZmZm5kRAzczMzMzsVEBmZmZmZiZcQAAAAAAAEGRAzczMzMxMUkDNzMzMzJxgQDMzMzMzM1JAmpmZmZn5VkAAAAAAAEBNQM3MzMzMTFZAAAAAAACAUkDNzMzMzCxfQAAAAAAAOHJAMzMzMzPzU0AAAAAAAIBdQJqZmZmZWUlAZmZmZmZmV0BmZmZmZiZYQM3MzMzMzFxAmpmZmZnpYkBmZmZmZsZSQJqZmZmZ2UtAZmZmZmZGXUBmZmZmZsZgQAAAAAAAYFlAzczMzMzMV0AzMzMzMyNiQDMzMzMzk2NAZmZmZmZmV0CamZmZmZlVQM3MzMzMHGBAAAAAAABATUAzMzMzMxNfQJqZmZmZ+VtAAAAAAAAATUCamZmZmVlJQDMzMzMzc2BAmpmZmZlZY0BmZmZmZoZXQDMzMzMzk1FAMzMzMzMTVEDNzMzMzCxfQJqZmZmZuVdAMzMzMzMTX0BmZmZmZuZPQAAAAAAAAAAAzczMzMwsVUCamZmZmYljQDMzMzMz01dAmpmZmZmZZEAAAAAAAABXQJqZmZmZuVVAZmZmZmamW0DNzMzMzKxgQJqZmZmZeVVAzczMzMyMQEAzMzMzMzNPQJqZmZmZKWNAMzMzMzNTXEAzMzMzM3NGQJqZmZmZ+VxAMzMzMzMTVEAzMzMzM7NhQDMzMzMzM1dAAAAAAACAWUCamZmZmXlYQM3MzMzMrFpAmpmZmZkpYEBmZmZmZsZXQJqZmZmZmU9AAAAAAAAgW0AzMzMzMxNjQJqZmZmZKWBAzczMzMyMUUDNzMzMzExWQDMzMzMzc1hAMzMzMzPTUUAAAAAAAIBKQAAAAAAAgDhAAAAAAAAAAADNzMzMzExWQDMzMzMz01JAAAAAAAAATUBmZmZmZgZWQM3MzMzMjFFAmpmZmZl5WUAAAAAAAAAAAM3MzMzMjFVAMzMzMzMTVEAAAAAAAAAAAGZmZmZmpltAMzMzMzNTXEDNzMzMzGxjQDMzMzMz82JAzczMzMz8Y0AAAAAAACBiQM3MzMzMLFVAMzMzMzMTY0AAAAAAACBhQJqZmZmZGVFAMzMzMzMTVEAzMzMzM5NSQGZmZmZmxlRAAAAAAABAVEDNzMzMzCxQQDMzMzMzY2NAZmZmZmaGUkAzMzMzM4NgQM3MzMzMbF5AAAAAAABAW0AzMzMzM3NZQGZmZmZm5lpAmpmZmZmZI0AAAAAAAEBnQJqZmZmZGVZAzczMzMyMSkAAAAAAAKBfQDMzMzMzw2NAmpmZmZnZUECamZmZmZldQAAAAAAAYF9AAAAAAABgVUCamZmZmflbQGZmZmZm5lxAMzMzMzPTUUAAAAAAAEBXQDMzMzMzs1pAZmZmZmZmT0AAAAAAACBVQDMzMzMz81FAMzMzMzOTVEAzMzMzM1NTQGZmZmZmZk9AmpmZmZlZYUBmZmZmZmZXQA==",200],"float64"],["tuple",["array","<i8","rQQAAAAAAABzBAAAAAAAAJ0CAAAAAAAAvwMAAAAAAAD3BAAAAAAAAAsFAAAAAAAA9AAAAAAAAAA+BwAAAAAAAOYEAAAAAAAA+gIAAAAAAACWBAAAAAAAAFoDAAAAAAAAyAQAAAAAAAB8AwAAAAAAAKYCAAAAAAAAzQIAAAAAAAAtAgAAAAAAANsBAAAAAAAA/AMAAAAAAAB8AwAAAAAAAHwCAAAAAAAA/QUAAAAAAADcAAAAAAAAABsEAAAAAAAAjwIAAAAAAAB8AwAAAAAAAFIDAAAAAAAAjgEAAAAAAABGAwAAAAAAAFoDAAAAAAAAWgMAAAAAAADrAwAAAAAAAJQEAAAAAAAAYgEAAAAAAAAWAwAAAAAAAHwDAAAAAAAANgMAAAAAAAD2AwAAAAAAAOgCAAAAAAAAGAMAAAAAAACyAgAAAAAAAMsCAAAAAAAAigMAAAAAAAC5AgAAAAAAAMUCAAAAAAAAngQAAAAAAACUAwAAAAAAAGMGAAAAAAAAqQEAAAAAAACwAAAAAAAAAIcDAAAAAAAAvgQAAAAAAAD5BAAAAAAAAHwDAAAAAAAAbwMAAAAAAACdAgAAAAAAACMCAAAAAAAA+AIAAAAAAADoBAAAAAAAAC8DAAAAAAAAVwMAAAAAAAA1AwAAAAAAAMwCAAAAAAAA9gEAAAAAAABdAwAAAAAAAMwCAAAAAAAAgAQAAAAAAACYAwAAAAAAAE0DAAAAAAAAlQUAAAAAAABGAwAAAAAAAEQDAAAAAAAARAIAAAAAAACcAAAAAAAAAIoDAAAAAAAAlAEAAAAAAACjAwAAAAAAAI0OAAAAAAAASgMAAAAAAAChAgAAAAAAAIsAAAAAAAAAiwQAAAAAAAARBAAAAAAAAHwDAAAAAAAAVAYAAAAAAABWBAAAAAAAAOwAAAAAAAAAbgUAAAAAAADxAwAAAAAAAP4CAAAAAAAAigIAAAAAAABVBQAAAAAAALcDAAAAAAAAPQMAAAAAAAB8AwAAAAAAAFsEAAAAAAAAnAAAAAAAAABHBQAAAAAAAAUFAAAAAAAA8QEAAAAAAACOAAAAAAAAAHQEAAAAAAAAUAIAAAAAAABqCgAAAAAAAPgAAAAAAAAAcAMAAAAAAABEAgAAAAAAACkFAAAAAAAAyQEAAAAAAABOAQAAAAAAAC8CAAAAAAAA1AIAAAAAAABRAwAAAAAAAIgFAAAAAAAA5wQAAAAAAACKAwAAAAAAAEwDAAAAAAAA1gEAAAAAAADnAgAAAAAAACYFAAAAAAAA3gEAAAAAAADhAwAAAAAAAK4DAAAAAAAADgMAAAAAAACcAAAAAAAAAOsDAAAAAAAAogUAAAAAAADaAwAAAAAAANECAAAAAAAArwIAAAAAAADpAwAAAAAAAOECAAAAAAAACAcAAAAAAABzAwAAAAAAAOYBAAAAAAAA5QIAAAAAAADKKQAAAAAAACgEAAAAAAAAKQMAAAAAAAA5AgAAAAAAANsDAAAAAAAAEQMAAAAAAADiAQAAAAAAAPgAAAAAAAAAPgMAAAAAAADCAgAAAAAAAMECAAAAAAAAMwEAAAAAAAD5AgAAAAAAACMDAAAAAAAA8QMAAAAAAACdAgAAAAAAAC0DAAAAAAAAoQMAAAAAAAA1AwAAAAAAAJgCAAAAAAAAKAEAAAAAAAB+BAAAAAAAABMJAAAAAAAAcAQAAAAAAADXBAAAAAAAAGkDAAAAAAAAVQMAAAAAAABMBAAAAAAAAJ4BAAAAAAAAMwUAAAAAAADDBAAAAAAAAIoCAAAAAAAAYAMAAAAAAADvAAAAAAAAAGQFAAAAAAAArwUAAAAAAABjBAAAAAAAAFoGAAAAAAAAgQMAAAAAAACWAwAAAAAAAFsDAAAAAAAAOgMAAAAAAABbBAAAAAAAAOgCAAAAAAAAfAMAAAAAAACzAwAAAAAAAC8DAAAAAAAAqQMAAAAAAAAzAwAAAAAAAH4DAAAAAAAAqgQAAAAAAABtBAAAAAAAAFoEAAAAAAAAtwMAAAAAAADoAwAAAAAAAAQEAAAAAAAAugMAAAAAAAD6BAAAAAAAAMkCAAAAAAAAFAMAAAAAAACfAgAAAAAAAOsDAAAAAAAA/wIAAAAAAAC5BAAAAAAAAA==",200],"int64"],["tuple",["array","<i8","BQAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAkAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAJAAAAAAAAAAYAAAAAAAAACQAAAAAAAAAFAAAAAAAAAAgAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAgAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAkAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAcAAAAAAAAACQAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAcAAAAAAAAACgAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAEAAAAAAAAAAYAAAAAAAAACAAAAAAAAAAHAAAAAAAAAAYAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAJAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAIAAAAAAAAAAoAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAQAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAYAAAAAAAAACAAAAAAAAAAHAAAAAAAAAAYAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAEAAAAAAAAAAcAAAAAAAAACQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAUAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAACQAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAFAAAAAAAAAAcAAAAAAAAACAAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABAAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAYAAAAAAAAACAAAAAAAAAAHAAAAAAAAAAQAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABgAAAAAAAAAHAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAYAAAAAAAAACAAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAkAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAcAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAGAAAAAAAAAA==",200],"int64"],["tuple",["array","<i8","BwAAAAAAAAAFAAAAAAAAAAgAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABgAAAAAAAAAHAAAAAAAAAAUAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAkAAAAAAAAABQAAAAAAAAAJAAAAAAAAAAUAAAAAAAAABAAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAkAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAgAAAAAAAAABgAAAAAAAAAIAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAMAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAgAAAAAAAAABgAAAAAAAAAEAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAMAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAJAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAACAAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAgAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABQAAAAAAAAADAAAAAAAAAAcAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAUAAAAAAAAABgAAAAAAAAADAAAAAAAAAAQAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAgAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAACQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAGAAAAAAAAAAkAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAEAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAFAAAAAAAAAA==",200],"int64"],["tuple",["array","<i8","wAcAAAAAAADLBwAAAAAAALQHAAAAAAAAcgcAAAAAAACUBwAAAAAAANcHAAAAAAAA0wcAAAAAAACmBwAAAAAAAKQHAAAAAAAA0wcAAAAAAADXBwAAAAAAAM0HAAAAAAAA1gcAAAAAAACkBwAAAAAAANQHAAAAAAAA1wcAAAAAAACFBwAAAAAAAMYHAAAAAAAA1QcAAAAAAACfBwAAAAAAAKMHAAAAAAAAswcAAAAAAAC6BwAAAAAAANMHAAAAAAAA1QcAAAAAAACvBwAAAAAAAHsHAAAAAAAAeQcAAAAAAACuBwAAAAAAANAHAAAAAAAApwcAAAAAAADDBwAAAAAAAJ4HAAAAAAAA1AcAAAAAAAB/BwAAAAAAAIgHAAAAAAAA1QcAAAAAAACGBwAAAAAAAMkHAAAAAAAAoAcAAAAAAACZBwAAAAAAALQHAAAAAAAAygcAAAAAAADWBwAAAAAAANUHAAAAAAAA0wcAAAAAAABsBwAAAAAAALMHAAAAAAAAdgcAAAAAAAC0BwAAAAAAAKsHAAAAAAAA1AcAAAAAAACtBwAAAAAAAIQHAAAAAAAAygcAAAAAAAC0BwAAAAAAAIoHAAAAAAAApgcAAAAAAAC4BwAAAAAAANUHAAAAAAAAqwcAAAAAAADUBwAAAAAAALkHAAAAAAAAlAcAAAAAAADPBwAAAAAAALoHAAAAAAAAlAcAAAAAAAB7BwAAAAAAAKsHAAAAAAAA1AcAAAAAAADPBwAAAAAAAIgHAAAAAAAAkwcAAAAAAAC0BwAAAAAAAKYHAAAAAAAAdgcAAAAAAADLBwAAAAAAANcHAAAAAAAAgwcAAAAAAADVBwAAAAAAALIHAAAAAAAAsAcAAAAAAACtBwAAAAAAAKYHAAAAAAAAzgcAAAAAAAC5BwAAAAAAANUHAAAAAAAAzAcAAAAAAACgBwAAAAAAAKwHAAAAAAAAqgcAAAAAAACuBwAAAAAAALwHAAAAAAAAoQcAAAAAAABsBwAAAAAAALAHAAAAAAAAtAcAAAAAAADJBwAAAAAAAMQHAAAAAAAAgAcAAAAAAACyBwAAAAAAANgHAAAAAAAA1gcAAAAAAACvBwAAAAAAALkHAAAAAAAArgcAAAAAAADWBwAAAAAAAMoHAAAAAAAA0QcAAAAAAACKBwAAAAAAAKMHAAAAAAAAqwcAAAAAAADTBwAAAAAAALkHAAAAAAAA2AcAAAAAAADKBwAAAAAAAM4HAAAAAAAAwAcAAAAAAADYBwAAAAAAAGIHAAAAAAAAdgcAAAAAAACABwAAAAAAAM4HAAAAAAAAzgcAAAAAAACzBwAAAAAAAKgHAAAAAAAAtAcAAAAAAADWBwAAAAAAAKoHAAAAAAAAowcAAAAAAADGBwAAAAAAAKcHAAAAAAAA1QcAAAAAAACmBwAAAAAAAIUHAAAAAAAA0AcAAAAAAACzBwAAAAAAAMQHAAAAAAAAaAcAAAAAAACFBwAAAAAAALYHAAAAAAAAtAcAAAAAAACcBwAAAAAAALgHAAAAAAAAugcAAAAAAACgBwAAAAAAAJwHAAAAAAAAdgcAAAAAAACiBwAAAAAAANkHAAAAAAAAygcAAAAAAACeBwAAAAAAAM4HAAAAAAAAqQcAAAAAAAClBwAAAAAAAKMHAAAAAAAA1QcAAAAAAADGBwAAAAAAAK8HAAAAAAAA1gcAAAAAAACoBwAAAAAAALMHAAAAAAAA1wcAAAAAAADGBwAAAAAAAIAHAAAAAAAAtwcAAAAAAACUBwAAAAAAAIYHAAAAAAAAzAcAAAAAAADPBwAAAAAAANYHAAAAAAAAkwcAAAAAAAC9BwAAAAAAAKIHAAAAAAAAzQcAAAAAAAC5BwAAAAAAAMgHAAAAAAAAoQcAAAAAAAC8BwAAAAAAAKYHAAAAAAAAngcAAAAAAACpBwAAAAAAANgHAAAAAAAAqwcAAAAAAADVBwAAAAAAANcHAAAAAAAA1wcAAAAAAACjBwAAAAAAAKUHAAAAAAAA1QcAAAAAAAC0BwAAAAAAANMHAAAAAAAAwgcAAAAAAACeBwAAAAAAAKEHAAAAAAAAyQcAAAAAAACiBwAAAAAAAJMHAAAAAAAA1QcAAAAAAAC6BwAAAAAAAA==",200],"int64"],["tuple",["array","<f8","AAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhAAAAAAAAA+H8AAAAAAAAAQAAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAACEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQA==",200],"float64"],["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAABAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAA==",200],"int64"],["tuple",["array","<i8","AgAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAAEAAAAAAAAAAMAAAAAAAAABAAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAIAAAAAAAAABAAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAAFAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAIAAAAAAAAABQAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAYAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAIAAAAAAAAABAAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAABAAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAFAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAMAAAAAAAAABAAAAAAAAAACAAAAAAAAAAIAAAAAAAAABgAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAMAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABAAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAEAAAAAAAAABAAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAADAAAAAAAAAA==",200],"int64"],["tuple",["objects",["tuple",200],["list","Mitchel","NoRidge","CollgCr","IDOTRR","Crawfor","NridgHt","NridgHt","Timber","NAmes","CollgCr","Timber","CollgCr","NridgHt","NAmes","StoneBr","Gilbert","OldTown","StoneBr","CollgCr","NAmes","Edwards","NWAmes","NPkVill","CollgCr","NridgHt","NAmes","BrkSide","Crawfor","NAmes","NoRidge","NAmes","Edwards","Edwards","Crawfor","IDOTRR","OldTown","NridgHt","Crawfor","SawyerW","NAmes","BrkSide","CollgCr","CollgCr","Somerst","SawyerW","NridgHt","OldTown","Crawfor","OldTown","MeadowV","NAmes","NridgHt","NAmes","Edwards","Veenker","CollgCr","IDOTRR","NAmes","Sawyer","CollgCr","NAmes","NridgHt","Edwards","OldTown","CollgCr","Sawyer","Crawfor","SWISU","Sawyer","Gilbert","CollgCr","SawyerW","BrkSide","BrDale","OldTown","OldTown","NoRidge","Edwards","IDOTRR","CollgCr","MeadowV","Mitchel","Sawyer","NAmes","NoRidge","NWAmes","Somerst","Veenker","NAmes","NAmes","NAmes","NAmes","NWAmes","NAmes","OldTown","ClearCr","BrDale","NoRidge","NWAmes","OldTown","MeadowV","Somerst","NridgHt","ClearCr","MeadowV","NAmes","NridgHt","CollgCr","StoneBr","OldTown","Edwards","Sawyer","CollgCr","CollgCr","NridgHt","CollgCr","Gilbert","StoneBr","Somerst","OldTown","IDOTRR","IDOTRR","NWAmes","Somerst","BrDale","NAmes","CollgCr","Somerst","Sawyer","NAmes","SawyerW","NAmes","Gilbert","NAmes","OldTown","SawyerW","ClearCr","Timber","IDOTRR","BrkSide","NWAmes","CollgCr","Edwards","MeadowV","Sawyer","OldTown","Edwards","OldTown","Edwards","Somerst","CollgCr","NAmes","CollgCr","Sawyer","NAmes","NAmes","Blmngtn","SawyerW","Mitchel","NridgHt","Crawfor","Mitchel","CollgCr","SawyerW","OldTown","CollgCr","Crawfor","IDOTRR","Timber","Somerst","Gilbert","Crawfor","NWAmes","Crawfor","NoRidge","Mitchel","Gilbert","NAmes","Veenker","NAmes","NAmes","NAmes","NridgHt","NAmes","CollgCr","CollgCr","Timber","NAmes","NAmes","Gilbert","Sawyer","Edwards","SawyerW","IDOTRR","NAmes","SawyerW","NAmes","OldTown","Somerst","Sawyer"]],"str"],["tuple",["objects",["tuple",200],["list","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","Twnhs","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","TwnhsE","1Fam","1Fam","Duplex","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","Duplex","1Fam","TwnhsE","1Fam","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","Twnhs","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","Duplex","1Fam","1Fam","1Fam","1Fam","2fmCon","Duplex","1Fam","1Fam","1Fam","1Fam","Twnhs","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","Twnhs","TwnhsE","1Fam","1Fam","2fmCon","1Fam","1Fam","1Fam","1Fam","1Fam","Twnhs","1Fam","1Fam","1Fam","Twnhs","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","Duplex","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","Duplex","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","Duplex","Duplex","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","Duplex","1Fam","1Fam","Duplex","1Fam","1Fam","2fmCon","1Fam","1Fam","1Fam","1Fam","Twnhs","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam"]],"str"],["tuple",["objects",["tuple",200],["list","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","N","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y"]],"str"],["tuple",["array","<i8","jEkCAAAAAADQbAQAAAAAAAjJAQAAAAAAWA8CAAAAAADIIAMAAAAAAF1PBwAAAAAAjK0CAAAAAADo6wMAAAAAANm1AgAAAAAAbFkDAAAAAAAofAYAAAAAAKhPAwAAAAAAiPUEAAAAAACE9wEAAAAAANi4BQAAAAAAurUCAAAAAACkrwEAAAAAACA8AwAAAAAAJDMDAAAAAABYDwIAAAAAAERCAQAAAAAA1KECAAAAAAA4PgIAAAAAACC/AgAAAAAA+tUCAAAAAACYLgIAAAAAAMR6AgAAAAAA7mABAAAAAAA0qwIAAAAAAAguBgAAAAAA/EcCAAAAAAA4uwIAAAAAADi1AwAAAAAAkNADAAAAAAA4wQEAAAAAAOh0AgAAAAAAEA8EAAAAAAAQkgMAAAAAAOjxAgAAAAAAcIgCAAAAAADgpQEAAAAAAHS3AQAAAAAAmC4CAAAAAACkowMAAAAAAETSAgAAAAAAWGIJAAAAAAAolAIAAAAAAHjOBAAAAAAAUL0BAAAAAABoPAEAAAAAAFgPAgAAAAAA8DcFAAAAAABIFAMAAAAAAJg0AQAAAAAAlEQEAAAAAAAY8AEAAAAAALTWAQAAAAAA+B4CAAAAAADE/QEAAAAAAHAFAwAAAAAAYOQBAAAAAAAwVwUAAAAAAPBJAgAAAAAAeOYAAAAAAACg/QIAAAAAAKhVAgAAAAAA0PUCAAAAAACghgEAAAAAAEjoAQAAAAAAwM4CAAAAAAAA7gIAAAAAAOAoAQAAAAAA8EkCAAAAAADM0gEAAAAAAEjoAQAAAAAADPIBAAAAAAAwVwUAAAAAAK7RAgAAAAAAfU0CAAAAAAAcrwIAAAAAAMxuAQAAAAAA7CACAAAAAADc+QEAAAAAAPgeAgAAAAAAuGoFAAAAAAAw5gIAAAAAAMBRAgAAAAAA/L4DAAAAAABEPAIAAAAAAGg2AgAAAAAAYOQBAAAAAAAA6AMAAAAAAIwqAwAAAAAAZA0CAAAAAADwSQIAAAAAALRsAgAAAAAAhrQBAAAAAADwugQAAAAAAIh+AwAAAAAAoAMCAAAAAADoegEAAAAAAGB5AwAAAAAASrsEAAAAAACo0gIAAAAAABjwAQAAAAAAsK0BAAAAAAAKkwMAAAAAAOwgAgAAAAAA/EEDAAAAAABU5gEAAAAAAFBAAQAAAAAA6PcBAAAAAABADQMAAAAAAPBJAgAAAAAAoPEEAAAAAAB4XQIAAAAAAHSxAgAAAAAAjCoDAAAAAADobgMAAAAAABAbAgAAAAAABDwBAAAAAAA4PgIAAAAAAAJBAwAAAAAAtMQEAAAAAACcXQEAAAAAAMxPAgAAAAAAfAkCAAAAAADYRwMAAAAAAJQFAgAAAAAAWA8CAAAAAADQeAIAAAAAAJQFAgAAAAAAAOIEAAAAAACAMgIAAAAAACgdAQAAAAAAvBwEAAAAAACwmwQAAAAAAJirAgAAAAAA2sMAAAAAAAA4wQEAAAAAABCYAgAAAAAAiAcCAAAAAACg6gEAAAAAADjBAQAAAAAAgLUBAAAAAABU5gEAAAAAAGxlAQAAAAAAhOQAAAAAAADY0AEAAAAAAKBIAwAAAAAAaDYCAAAAAAC8qwEAAAAAAEANAwAAAAAASAECAAAAAACghgEAAAAAADjBAQAAAAAAIL8CAAAAAAAA4gQAAAAAAJguAgAAAAAAiHgEAAAAAADo8QIAAAAAAPgeAgAAAAAAkNADAAAAAACIAAQAAAAAAGi5AQAAAAAAuHwCAAAAAABsWQMAAAAAADDsAQAAAAAA4BwDAAAAAAB4XQIAAAAAAICpAwAAAAAAzMAEAAAAAACMrQIAAAAAAABrAwAAAAAAVFcEAAAAAAD4mwIAAAAAAMijAgAAAAAAIMUBAAAAAAAY5AMAAAAAAIwwAgAAAAAAvCgCAAAAAAC4fAIAAAAAAL6aBQAAAAAA4J8CAAAAAAD4GAMAAAAAAOjxAgAAAAAABgsEAAAAAADQ+wEAAAAAAPBJAgAAAAAAgK8CAAAAAADgIgIAAAAAAIh+AwAAAAAA0HgCAAAAAADAUQIAAAAAALCtAQAAAAAAuHwCAAAAAAAcnAEAAAAAAAhGAgAAAAAAqMwDAAAAAAA8ZwIAAAAAAA==",200],"int64"]],["frame",["index",["tuple",["array","<i8","OAQAAAAAAAA5BAAAAAAAADoEAAAAAAAAOwQAAAAAAAA8BAAAAAAAAD0EAAAAAAAAPgQAAAAAAAA/BAAAAAAAAEAEAAAAAAAAQQQAAAAAAABCBAAAAAAAAEMEAAAAAAAARAQAAAAAAABFBAAAAAAAAEYEAAAAAAAARwQAAAAAAABIBAAAAAAAAEkEAAAAAAAASgQAAAAAAABLBAAAAAAAAEwEAAAAAAAATQQAAAAAAABOBAAAAAAAAE8EAAAAAAAAUAQAAAAAAABRBAAAAAAAAFIEAAAAAAAAUwQAAAAAAABUBAAAAAAAAFUEAAAAAAAAVgQAAAAAAABXBAAAAAAAAFgEAAAAAAAAWQQAAAAAAABaBAAAAAAAAFsEAAAAAAAAXAQAAAAAAABdBAAAAAAAAF4EAAAAAAAAXwQAAAAAAABgBAAAAAAAAGEEAAAAAAAAYgQAAAAAAABjBAAAAAAAAGQEAAAAAAAAZQQAAAAAAABmBAAAAAAAAGcEAAAAAAAAaAQAAAAAAABpBAAAAAAAAGoEAAAAAAAAawQAAAAAAABsBAAAAAAAAG0EAAAAAAAAbgQAAAAAAABvBAAAAAAAAHAEAAAAAAAAcQQAAAAAAAByBAAAAAAAAHMEAAAAAAAAdAQAAAAAAAB1BAAAAAAAAHYEAAAAAAAAdwQAAAAAAAB4BAAAAAAAAHkEAAAAAAAAegQAAAAAAAB7BAAAAAAAAHwEAAAAAAAAfQQAAAAAAAB+BAAAAAAAAH8EAAAAAAAAgAQAAAAAAACBBAAAAAAAAIIEAAAAAAAAgwQAAAAAAACEBAAAAAAAAIUEAAAAAAAAhgQAAAAAAACHBAAAAAAAAA==",80],"int64"],null],["index",["tuple",["objects",["tuple",12],["list","area_m2","basement_m2","lot_m2","quality","condition","year_built","garage_cars","baths","bedrooms","neighbourhood","building_type","central_air"]],"str"],null],["tuple",["array","<f8","mpmZmZnZXUAAAAAAAJBhQJqZmZmZqWVAZmZmZmaGWkAAAAAAAHBnQJqZmZmZWWNAMzMzMzPzUkDNzMzMzCxVQAAAAAAAIFpAZmZmZmYGWkDNzMzMzMxlQAAAAAAAwF5AMzMzMzPzUkBmZmZmZkZtQDMzMzMz82ZAMzMzMzOTWkBmZmZmZmZfQJqZmZmZiWBAAAAAAACAUkCamZmZmUliQAAAAAAAMGVAAAAAAABAVEAzMzMzM8NnQDMzMzMzs2tAzczMzMwcaEDNzMzMzNxiQM3MzMzMDF9AmpmZmZm5UEAAAAAAACBiQJqZmZmZ2WRAAAAAAACQa0DNzMzMzDxjQAAAAAAAgGlAmpmZmZmZZEAAAAAAACBcQDMzMzMzs1pAmpmZmZk5ZECamZmZmRljQAAAAAAAoGBAMzMzMzMDZkCamZmZmdlkQJqZmZmZOWRAZmZmZmbGXEDNzMzMzJxgQAAAAAAAQGRAAAAAAAAgbEBmZmZmZoZhQM3MzMzMjFdAzczMzMycY0BmZmZmZvZiQM3MzMzMrGNAzczMzMysWEDNzMzMzAxcQM3MzMzMrF9AzczMzMwMaUDNzMzMzCxhQJqZmZmZuWBAMzMzMzNTV0AzMzMzM5NdQDMzMzMzU2VAAAAAAADAXUAzMzMzMzNcQJqZmZmZeVRAmpmZmZmZWUAAAAAAAPBsQM3MzMzMrFtAmpmZmZnpakBmZmZmZkZrQGZmZmZm5l9AzczMzMyMZUAzMzMzM/NcQJqZmZmZeV9AMzMzMzMTY0AzMzMzM5NnQJqZmZmZKWpAAAAAAAAgWkAzMzMzM9NfQAAAAAAAkGBAZmZmZmaWakCamZmZmdleQA==",80],"float64"],["tuple",["array","<f8","AAAAAAAA+H/NzMzMzIxRQM3MzMzMDFdAZmZmZmaGWkAAAAAAAEBnQM3MzMzMTEtAMzMzMzPzUkDNzMzMzCxVQAAAAAAAIFpAZmZmZmZGUUDNzMzMzCxZQAAAAAAAwF5AMzMzMzPzUkAAAAAAAOBVQAAAAAAAQFhAMzMzMzOTWkDNzMzMzMxOQGZmZmZmhlxAAAAAAACAUkDNzMzMzJxiQAAAAAAAMGVAzczMzMzsU0DNzMzMzCxXQAAAAAAAwFhAzczMzMwcaEDNzMzMzNxiQAAAAAAAUGBAAAAAAAAAAAAAAAAAACBiQJqZmZmZ2WRAzczMzMxsWEDNzMzMzDxjQAAAAAAAEGlAmpmZmZkZVkAzMzMzMxNUQGZmZmZmBllAZmZmZmZGVUCamZmZmZlQQJqZmZmZuVdAZmZmZmaGUEAAAAAAAGBYQJqZmZmZOWRAMzMzMzOTXECamZmZmdlBQAAAAAAAIFdAzczMzMzsXUDNzMzMzCxSQAAAAAAAAAAAzczMzMysYEBmZmZmZqZVQM3MzMzMrGNAZmZmZmbmV0AAAAAAACBSQAAAAAAAYFtAMzMzMzNzVUAAAAAAAABNQJqZmZmZOV9AzczMzMxMR0AzMzMzM5NdQDMzMzMzU2VAzczMzMyMUUAAAAAAAIBWQJqZmZmZeVRAmpmZmZmZSUAAAAAAAPBsQJqZmZmZuVBAzczMzMxMVkCamZmZmZlcQAAAAAAAoF5AzczMzMyMZUAzMzMzM/NcQAAAAAAAwE9AMzMzMzNzW0AzMzMzM7NTQDMzMzMzE1xAzczMzMwsWEAzMzMzM5NYQGZmZmZmBlBAAAAAAADwakCamZmZmVlfQA==",80],"float64"],["tuple",["array","<i8","+gIAAAAAAADFAAAAAAAAAL4DAAAAAAAAiAEAAAAAAADMBAAAAAAAANoBAAAAAAAAEwMAAAAAAAC1BAAAAAAAABkDAAAAAAAASAQAAAAAAADnAgAAAAAAALYGAAAAAAAAOAQAAAAAAABwAQAAAAAAAIEDAAAAAAAATQMAAAAAAABmAwAAAAAAAKUCAAAAAAAAygIAAAAAAADwAwAAAAAAAJYEAAAAAAAAAwMAAAAAAADbAwAAAAAAAOoDAAAAAAAACwUAAAAAAACGBAAAAAAAACACAAAAAAAAaAIAAAAAAACnAgAAAAAAAKADAAAAAAAAOQQAAAAAAABpBAAAAAAAAFQFAAAAAAAAOQIAAAAAAABaAwAAAAAAAHwDAAAAAAAAagYAAAAAAAB8AwAAAAAAAGcCAAAAAAAA7gMAAAAAAABpBAAAAAAAAGICAAAAAAAABAQAAAAAAACeAwAAAAAAAG4DAAAAAAAAmQQAAAAAAADaAgAAAAAAANMCAAAAAAAAlAMAAAAAAAAPBAAAAAAAAEsEAAAAAAAAHQQAAAAAAABEAgAAAAAAAAwDAAAAAAAAJwUAAAAAAACKAgAAAAAAAEsDAAAAAAAAcAEAAAAAAABUBQAAAAAAACAEAAAAAAAAOQIAAAAAAAAQAgAAAAAAALgEAAAAAAAA2gEAAAAAAABiBQAAAAAAAOsDAAAAAAAAdAMAAAAAAADFBAAAAAAAALICAAAAAAAAIwQAAAAAAAC5AgAAAAAAAH8CAAAAAAAALAQAAAAAAABfBAAAAAAAAKsEAAAAAAAAnQIAAAAAAAChAwAAAAAAAOMCAAAAAAAAOwYAAAAAAAAjBgAAAAAAAA==",80],"int64"],["tuple",["array","<i8","BgAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAJAAAAAAAAAAgAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABAAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAgAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAIAAAAAAAAAAoAAAAAAAAABAAAAAAAAAAHAAAAAAAAAAcAAAAAAAAACgAAAAAAAAAIAAAAAAAAAAcAAAAAAAAAAwAAAAAAAAAJAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAGAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAUAAAAAAAAACAAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAHAAAAAAAAAAcAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAgAAAAAAAAABgAAAAAAAAAEAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAgAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAKAAAAAAAAAAQAAAAAAAAABwAAAAAAAAAIAAAAAAAAAAUAAAAAAAAACQAAAAAAAAAFAAAAAAAAAAYAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAgAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAYAAAAAAAAACgAAAAAAAAAFAAAAAAAAAA==",80],"int64"],["tuple",["array","<i8","BQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABwAAAAAAAAAEAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAADAAAAAAAAAAcAAAAAAAAABQAAAAAAAAAGAAAAAAAAAAYAAAAAAAAACQAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAcAAAAAAAAABwAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAUAAAAAAAAABgAAAAAAAAADAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAQAAAAAAAAABQAAAAAAAAAFAAAAAAAAAAUAAAAAAAAAAgAAAAAAAAAHAAAAAAAAAAcAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAUAAAAAAAAABgAAAAAAAAAGAAAAAAAAAAYAAAAAAAAABQAAAAAAAAAGAAAAAAAAAA==",80],"int64"],["tuple",["array","<i8","uQcAAAAAAADQBwAAAAAAANAHAAAAAAAAuAcAAAAAAADYBwAAAAAAAIUHAAAAAAAAqwcAAAAAAACqBwAAAAAAANYHAAAAAAAAnAcAAAAAAAC2BwAAAAAAANUHAAAAAAAAvwcAAAAAAAC1BwAAAAAAAM4HAAAAAAAAqAcAAAAAAACxBwAAAAAAAIEHAAAAAAAAtAcAAAAAAADTBwAAAAAAANYHAAAAAAAAswcAAAAAAADTBwAAAAAAAM4HAAAAAAAA1gcAAAAAAADKBwAAAAAAAM8HAAAAAAAAnQcAAAAAAADVBwAAAAAAANYHAAAAAAAA1AcAAAAAAACyBwAAAAAAAMYHAAAAAAAAiwcAAAAAAACqBwAAAAAAAKMHAAAAAAAAWgcAAAAAAACzBwAAAAAAAIMHAAAAAAAAygcAAAAAAACiBwAAAAAAAMEHAAAAAAAAywcAAAAAAADQBwAAAAAAAMkHAAAAAAAAogcAAAAAAADSBwAAAAAAAKQHAAAAAAAApAcAAAAAAADOBwAAAAAAANYHAAAAAAAAuAcAAAAAAACFBwAAAAAAAKUHAAAAAAAArgcAAAAAAACGBwAAAAAAAMkHAAAAAAAAigcAAAAAAACoBwAAAAAAANQHAAAAAAAAhgcAAAAAAABtBwAAAAAAAKQHAAAAAAAA1AcAAAAAAADUBwAAAAAAAJ0HAAAAAAAA1QcAAAAAAADJBwAAAAAAALoHAAAAAAAA2gcAAAAAAACnBwAAAAAAAHoHAAAAAAAArgcAAAAAAAC4BwAAAAAAANUHAAAAAAAAuAcAAAAAAACkBwAAAAAAALkHAAAAAAAA1wcAAAAAAACnBwAAAAAAAA==",80],"int64"],["tuple",["array","<f8","AAAAAAAAAEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAIQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAABBAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAhAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAIQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAAAAACEAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAACEAAAAAAAADwPw==",80],"float64"],["tuple",["array","<i8","AQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAA==",80],"int64"],["tuple",["array","<i8","AwAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAAFAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAABAAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAMAAAAAAAAABAAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAMAAAAAAAAABAAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAAEAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAA==",80],"int64"],["tuple",["objects",["tuple",80],["list","Sawyer","Newtown","CollgCr","MeadowV","Timber","OldTown","IDOTRR","Sawyer","Edwards","Edwards","NWAmes","Gilbert","Mitchel","MeadowV","NoRidge","NAmes","Sawyer","SWISU","Mitchel","NridgHt","Timber","NAmes","NridgHt","NoRidge","NridgHt","NoRidge","NAmes","BrkSide","NridgHt","Somerst","Gilbert","NAmes","SawyerW","OldTown","Sawyer","NAmes","OldTown","NWAmes","BrkSide","Gilbert","OldTown","StoneBr","Veenker","Gilbert","SawyerW","ClearCr","Gilbert","NAmes","Edwards","Gilbert","NridgHt","Mitchel","IDOTRR","NAmes","NAmes","SWISU","SawyerW","OldTown","Crawfor","NridgHt","BrkSide","OldTown","NAmes","Somerst","NridgHt","NAmes","Somerst","NoRidge","Sawyer","StoneBr","NAmes","IDOTRR","ClearCr","NWAmes","NridgHt","Edwards","NAmes","Edwards","NridgHt","Timber"]],"str"],["tuple",["objects",["tuple",80],["list","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","1Fam","Duplex","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","Duplex","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","TwnhsE","1Fam","1Fam","1Fam","1Fam","Duplex","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam","1Fam"]],"str"],["tuple",["objects",["tuple",80],["list","Y","Y","Y","Y","Y","Y","N","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","N","Y","Y","Y","N","Y","Y","Y","N","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y","Y"]],"str"]]],"expected",["array","<f8","bYCIw4i/J0Bb7swEwxEoQBP55BcUvChAvaIA9nacJ0DHhPMEHbApQIQMiSBz+idAoIYUqGo3J0A2/umrUMEnQEExDR4B5ydAx1CpbR4iJkCZj1oXbTAoQBjt8UI6aChA9XhrqjivJ0BvRJzz+NonQABuu3WjIClAw0gvavdjJ0DcUyjB0fAnQNVNGIM9EChAsc7nkmCUJ0DWbyamCx0pQOE/gocOwilAzjBa7JtwJ0DWbyamCx0pQIykOKLW3yhAuSjEbX4ZKkCoQ11aw/MoQO4G0VrRPihALrdqjfdhJkAR2VHmMBEpQGpT0EjfyydAUI/I0uLrKEBXMrbGVgIoQG5LicnABilAyS5i6Y2MJ0A2/umrUMEnQDb+6atQwSdA1U0Ygz0QKEB5ncNrTRkoQPhrV43K0idAWR7/YDtbKEDudmJ70pInQPjGa7mODClApq4h3XSUKEBWPaqrTBYoQFke/2A7WyhADZTKyuXlKECEBxc8ljwoQLL8rylG/CZATfMzmgGDJ0B5eZUQBzwoQAl58wr6XSlA+2B01CzLJ0DZL46AwBUnQBM8z+nDlCdAJTCMqhWoKEDMkqV7QvcnQHLChNGspChAWE7nL5kfJ0BBMQ0eAecnQCI59HHIFSlAV/IMdbOWJ0BZRcn1AFcnQKdaC7PQdidAHEcHfxrSJ0Bn/oeqTnEqQMVTNHtFoCdAwyIrZFMvKUBImFjP/5kpQLFzLiAP+CdAJLVQMjnFKUCxi/3AsOMnQJbzIJj+gCdApzCl5ItcKECnMKXki1woQJ+RCI1gfylA6DI1Cd54J0AV4cvpV88nQD9LoT2o9SdAqLCt+rc+KkBWPaqrTBYoQA==",80],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.0]]],"score",["ref",["tuple","Score",["dict","score",["ref",["tuple","root_mean_squared_error",null]],"name","RMSE","bands",["dict",0.32,1,0.2,2,0.152,1,0.142,1]]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","predicts_dollars","hint","Your predictions are prices in dollars. Return the natural logarithm of the price.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAOBFAUEAAAAAIIsDQQAAAABgAwpBAAAAAECw/kAAAAAA0HAUQQAAAABglwJBAAAAAODR9kAAAAAAwMj8QAAAAACgIAJBAAAAAEBT90AAAAAAYH8GQQAAAACAxwdBAAAAAECHAEEAAAAAYJEDQQAAAACA2BBBAAAAAEB4/0AAAAAAYIQBQQAAAADg6ANBAAAAAEDD/0AAAAAA8LcRQQAAAABAJBRBAAAAAAAa/UAAAAAAoA0RQQAAAADQHhFBAAAAAFDoF0EAAAAA8AgRQQAAAADgwwVBAAAAAIBu8UAAAAAAwEIRQQAAAAAAMBFBAAAAAIAaD0EAAAAAAB4EQQAAAACQfBFBAAAAAMBuAkEAAAAAAL3/QAAAAADgZABBAAAAACDQBEEAAAAA4JcEQQAAAABAyPpAAAAAAMCVCEEAAAAAQJH/QAAAAADADQ5BAAAAAADbCkEAAAAAoKQFQQAAAAAgrApBAAAAACDFCkEAAAAA4JEFQQAAAACABvpAAAAAAMA2A0EAAAAAIPYGQQAAAACghBJBAAAAAACtAUEAAAAAgIn5QAAAAADAkwBBAAAAAICoCEEAAAAAYOICQQAAAABgTgpBAAAAAEAZ+kAAAAAAIOkEQQAAAADwLhNBAAAAAIDC/EAAAAAAwEXzQAAAAABAGv5AAAAAAKAOBUEAAAAA0MkaQQAAAACAD/ZAAAAAAOAjD0EAAAAA0EoSQQAAAACgkABBAAAAALACEUEAAAAAoLwBQQAAAABAa/1AAAAAAGAVB0EAAAAAYJIHQQAAAACAFxNBAAAAAADlAEEAAAAAIGUBQQAAAAAAdQJBAAAAAHARGkEAAAAA4FkGQQ==",80]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0.9,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","base_ten","hint","Your predictions are logarithms to base 10. Use the natural logarithm, `np.log`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","tMh2vp+aFEA3iUFg5dAUQDeJQWDlUBVATDeJQWBlFECamZmZmRkWQAisHFpkuxRA/Knx0k3iE0BiEFg5tEgUQOOlm8QgsBRA7FG4HoXrE0Cq8dJNYhAVQClcj8L1KBVAukkMAiuHFEBSuB6F69EUQN0kBoGVwxVAcT0K16NwFEBU46WbxKAUQAwCK4cW2RRA2/l+arx0FEAnMQisHNoVQPp+arx0ExZA5/up8dJNFEBiEFg5tMgVQJhuEoPAyhVArBxaZDtfFkBiEFg5tMgVQBsv3SQGARVA0SLb+X5qE0Dn+6nx0s0VQM3MzMzMzBVAObTIdr6fFUCR7Xw/Nd4UQIcW2c730xVAnu+nxku3FEDb+X5qvHQUQFCNl24SgxRAIbByaJHtFECcxCCwcugUQClcj8L1KBRAnu+nxks3FUCmm8QgsHIUQKrx0k1ikBVArBxaZDtfFUDl0CLb+f4UQEJg5dAiWxVAd76fGi9dFUCwcmiR7fwUQOkmMQisHBRAfT81XrrJFEB/arx0kxgVQCGwcmiR7RVAvp8aL92kFED6fmq8dBMUQNV46SYxiBRAuB6F61E4FUCoxks3icEUQLx0kxgEVhVABFYOLbIdFEBWDi2yne8UQLByaJHt/BVAYhBYObRIFEBKDAIrh5YTQHe+nxovXRRAppvEILDyFEDFILByaJEWQG3n+6nx0hNAVOOlm8SgFUCcxCCwcugVQNV46SYxiBRASOF6FK7HFUDZzvdT46UUQG3n+6nxUhRAz/dT46UbFUC+nxov3SQVQHsUrkfh+hVAqvHSTWKQFEAEVg4tsp0UQLgehetRuBRAoBov3SSGFkBaZDvfTw0VQA==",80]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",1.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","features_ignored","hint","You predict about the same price for every house. Fit a model to the features, and check that its penalty is not too large.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","WyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQFslWBzODChAWyVYHM4MKEBbJVgczgwoQA==",80]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",0,"atol",0.05]]]]]]]],"builds_on",["list","encode","Ridge","k_folds","choose_alpha"],"rules_out",["list"],"requires",["list"]]]]''',
),
"choose_alpha": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","choose_alpha","parameters",["list","X","y","alphas","folds"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAA=",4,1],["array","<i8","AAAAAAAAAAACAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAA=",4],["list",50,0.5,2],["list",["array","<i8","AAAAAAAAAAACAAAAAAAAAA==",2],["array","<i8","AwAAAAAAAAABAAAAAAAAAA==",2]]],"expected",["array","<f8","AAAAAAAAAEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<i8","AgAAAAAAAAADAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAAAAAAAAAAA",6,1],["array","<i8","DQAAAAAAAAAMAAAAAAAAAAsAAAAAAAAADQAAAAAAAAAMAAAAAAAAAA4AAAAAAAAA",6],["list",30,0.4,6,3.5,18,0.1,0.01,60],["list",["array","<i8","AwAAAAAAAAABAAAAAAAAAA==",2],["array","<i8","AgAAAAAAAAAFAAAAAAAAAA==",2],["array","<i8","BAAAAAAAAAAAAAAAAAAAAA==",2]]],"expected",["array","<f8","mpmZmZmZ2T8="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","AAAAAAAA4D8zMzMzMzMLQM3MzMzMzBJAAAAAAAAAEEAzMzMzMzMdQGZmZmZmZhBAAAAAAAAADEBmZmZmZmb2P2ZmZmZmZhJAzczMzMzMFEAzMzMzMzPjvzMzMzMzMw9AMzMzMzMzF0CamZmZmZn5Pw==",7,2],["array","<f8","zczMzMzMJ0CamZmZmZkNQDMzMzMzMxVAAAAAAAAAHEAAAAAAAAAMQM3MzMzMzCxAAAAAAAAAFEA=",7],["list",0.01,0.4,10,3.5,1,18,2,60],["list",["array","<i8","BAAAAAAAAAAFAAAAAAAAAAAAAAAAAAAA",3],["array","<i8","BgAAAAAAAAABAAAAAAAAAA==",2],["array","<i8","AwAAAAAAAAACAAAAAAAAAA==",2]]],"expected",["array","<f8","AAAAAAAAMkA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","MzMzMzMzB0BmZmZmZmYCQGZmZmZmZg5AAAAAAAAAGEAzMzMzMzP7P5qZmZmZmRlAAAAAAAAAFEDNzMzMzMwAQAAAAAAAABhAzczMzMzM7D+amZmZmZnpP5qZmZmZmRdAMzMzMzMz+z+amZmZmZnpPzMzMzMzMxFAmpmZmZmZ2T8AAAAAAADwPwAAAAAAAAxAzczMzMzMDECamZmZmZnZv83MzMzMzAxAMzMzMzMz8z+amZmZmZnZvzMzMzMzMxlAzczMzMzMDEDNzMzMzMz8P5qZmZmZmQlA",9,3],["array","<f8","ZmZmZmZmJUBmZmZmZmYuQGZmZmZmZiZAAAAAAAAAGkBmZmZmZmYmQJqZmZmZmSRAMzMzMzMzLEDNzMzMzMwnQM3MzMzMzCRA",9],["list",1,2,0.01,18,30,6,3.5,0.4],["list",["array","<i8","AwAAAAAAAAAHAAAAAAAAAAIAAAAAAAAA",3],["array","<i8","CAAAAAAAAAAFAAAAAAAAAAQAAAAAAAAA",3],["array","<i8","AAAAAAAAAAABAAAAAAAAAAYAAAAAAAAA",3]]],"expected",["array","<f8","AAAAAAAADEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]],["ref",["tuple","Case",["dict","args",["tuple",["array","<f8","mpmZmZmZCUBmZmZmZmYCQM3MzMzMzBRAMzMzMzMz8z+amZmZmZn5P5qZmZmZmbm/mpmZmZmZGUCamZmZmZkBQM3MzMzMzBBAZmZmZmZmAkAzMzMzMzPjP5qZmZmZmfk/zczMzMzM/D8zMzMzMzPTv2ZmZmZmZh5AAAAAAAAA4D+amZmZmZkRQDMzMzMzMwNAZmZmZmZmGEBmZmZmZmb+Pw==",10,2],["array","<f8","MzMzMzOzMEDNzMzMzMwyQDMzMzMzMy9AmpmZmZkZM0AAAAAAAAAzQM3MzMzMzC5AmpmZmZmZKkBmZmZmZmY0QGZmZmZm5jJAZmZmZmbmNUA=",10],["list",1,30,0.01,18,200,60,0.1,10],["list",["array","<i8","BAAAAAAAAAAJAAAAAAAAAAYAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA==",5],["array","<i8","AwAAAAAAAAAHAAAAAAAAAAUAAAAAAAAAAgAAAAAAAAAIAAAAAAAAAA==",5]]],"expected",["array","<f8","AAAAAAAAJEA="],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","training_error","hint","You choose by the training error. Leave each fold out of the fit that predicts it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","fitted_on_the_fold","hint","You fit to one fold, and test on the other rows. Fit to the other rows, and test on the fold.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAGEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAJEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAJEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","own_folds","hint","You divide the rows into blocks, in their original order. Use the positions in `folds`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAGEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","largest_error","hint","You choose the penalty with the largest error. Choose the one with the smallest.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA4D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAaUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_position","hint","You return the position of the best penalty in `alphas`. Return the penalty itself.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAFEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAGEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAHEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","returns_error","hint","You return the smallest error. Return the penalty that gives it.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA/T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OK4/vMAi5j8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","gdyPJb3BMEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","n4EF7kg2G0A="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NfdncYw9AUA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","roots_averaged","hint","You average the RMSEs of the folds. Average their mean squared errors, with no root.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAMkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAMkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","absolute_errors","hint","You average the sizes of the residuals. Average their squares.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAPkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAMkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","last_fold_only","hint","Only the last fold's error counts. Does your loop keep the errors of the earlier folds?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAASUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAMkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","best_single_fold","hint","You choose by the smallest error on any one fold. First average over all the folds.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAASUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAPkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAMkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","errors_not_reset","hint","Each penalty's mean includes the errors of the earlier penalties. Start a new list of errors for each penalty.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAADEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAPkA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_the_first","hint","You always return the first penalty in `alphas`. Print each penalty's mean error, and see which is smallest.","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAASUA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAPkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","exSuR+F6hD8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAA8D8="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]],["ref",["tuple","KnownMistake",["dict","name","always_the_last","hint","You always return the last penalty in `alphas`. Does your code keep the smallest error so far, and the penalty that gave it?","results",["list",["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAAEA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAATkA="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","mpmZmZmZ2T8="]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","AAAAAAAAJEA="]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]],["ref",["tuple","Tolerance",["dict","rtol",1e-07,"atol",0.0]]]]]]]],"builds_on",["list","Ridge"],"rules_out",["list","sklearn.model_selection","sklearn.linear_model.RidgeCV"],"requires",["list"]]]]''',
),
"Ridge": (
r'''''',
r'''["ref",["tuple","Sheet",["dict","name","Ridge","parameters",["list","alpha","X","y","X_new"],"read",null,"cases",["list",["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","fitted","code","from __future__ import annotations\n\ndef fitted(Ridge: Any, alpha: float, X: Array, y: Array, X_new: Array) -> dict[str, Any]:\n    \"\"\"model = Ridge(alpha); model.fit(X, y)\"\"\"\n    model = Ridge(alpha)\n    model.fit(X, y)\n    return {\"coef_\": model.coef_, \"intercept_\": model.intercept_}","shown","model = Ridge(alpha); model.fit(X, y)"]]],2.5,["array","<i8","AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA=",5,2],["array","<i8","BAAAAAAAAAAFAAAAAAAAAAwAAAAAAAAAAQAAAAAAAAAGAAAAAAAAAA==",5],["array","<i8","BQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",2,2]],"expected",["dict","coef_",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"intercept_",["array","<f8","nfUIuXumBUA="]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","predicted","code","from __future__ import annotations\n\ndef predicted(Ridge: Any, alpha: float, X: Array, y: Array, X_new: Array) -> Any:\n    \"\"\"model = Ridge(alpha); model.fit(X, y); model.predict(X_new)\"\"\"\n    model = Ridge(alpha)\n    model.fit(X, y)\n    return model.predict(X_new)","shown","model = Ridge(alpha); model.fit(X, y); model.predict(X_new)"]]],2.5,["array","<i8","AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA=",5,2],["array","<i8","BAAAAAAAAAAFAAAAAAAAAAwAAAAAAAAAAQAAAAAAAAAGAAAAAAAAAA==",5],["array","<i8","BQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",2,2]],"expected",["array","<f8","gKQ+f5DrJ0Cd9Qi5e6YFQA==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","chained","code","from __future__ import annotations\nfrom ..runtime.values import Mismatch as Mismatch\n\ndef chained(Ridge: Any, alpha: float, X: Array, y: Array, X_new: Array) -> Any:\n    \"\"\"Ridge(alpha).fit(X, y).coef_\"\"\"\n    model = Ridge(alpha)\n    if model.fit(X, y) is not model:\n        raise Mismatch(\"`fit` must return the object itself. End it with `return self`.\")\n    return model.coef_","shown","Ridge(alpha).fit(X, y).coef_"]]],2.5,["array","<i8","AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA=",5,2],["array","<i8","BAAAAAAAAAAFAAAAAAAAAAwAAAAAAAAAAQAAAAAAAAAGAAAAAAAAAA==",5],["array","<i8","BQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",2,2]],"expected",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","fitted","code","from __future__ import annotations\n\ndef fitted(Ridge: Any, alpha: float, X: Array, y: Array, X_new: Array) -> dict[str, Any]:\n    \"\"\"model = Ridge(alpha); model.fit(X, y)\"\"\"\n    model = Ridge(alpha)\n    model.fit(X, y)\n    return {\"coef_\": model.coef_, \"intercept_\": model.intercept_}","shown","model = Ridge(alpha); model.fit(X, y)"]]],0,["array","<f8","mpmZmZmZBUCamZmZmZnJP83MzMzMzOw/MzMzMzMz4z8=",4,1],["array","<f8","AAAAAAAAK0BmZmZmZmYmQAAAAAAAADBAmpmZmZmZKUA=",4],["array","<f8","MzMzMzMzA0AzMzMzMzPjP83MzMzMzPw/",3,1]],"expected",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]],["ref",["tuple","Case",["dict","args",["used",["ref",["tuple","Use",["dict","name","predicted","code","from __future__ import annotations\n\ndef predicted(Ridge: Any, alpha: float, X: Array, y: Array, X_new: Array) -> Any:\n    \"\"\"model = Ridge(alpha); model.fit(X, y); model.predict(X_new)\"\"\"\n    model = Ridge(alpha)\n    model.fit(X, y)\n    return model.predict(X_new)","shown","model = Ridge(alpha); model.fit(X, y); model.predict(X_new)"]]],4,["array","<f8","mpmZmZmZE0AzMzMzMzMLQM3MzMzMzBBAmpmZmZmZE0AAAAAAAADwP5qZmZmZmbm/MzMzMzMzC0CamZmZmZkTQM3MzMzMzBBAMzMzMzMzE0AzMzMzMzMZQJqZmZmZmdk/",3,4],["array","<f8","MzMzMzMzJUBmZmZmZmYlQDMzMzMzMyxA",3],["array","<f8","AAAAAAAAEkDNzMzMzMz0PwAAAAAAABBAMzMzMzMz+z9mZmZmZmb+PzMzMzMzM/s/ZmZmZmZmIEAzMzMzMzMPQGZmZmZmZuY/AAAAAAAACECamZmZmZkNQJqZmZmZmRNA",3,4]],"expected",["array","<f8","KiW6HdBQKEAWkKyypZkoQGmhCbn3XSZA",3],"tolerance",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],"mistakes",["list",["ref",["tuple","KnownMistake",["dict","name","InterceptPenalised","hint","Your penalty also makes the intercept smaller. Only the d weights are penalised.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","fHmFLnZVAkBGdiTljgHHvw==",2],"intercept_",["array","<f8","Qs/d44mW7D8="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","OP6fHjZYKEBCz93jiZbsPw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","fHmFLnZVAkBGdiTljgHHvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Idr5RL/4IUB2Kb9WU3UxQO2FXW/22iRA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","MeanAsIntercept","hint","Your intercept is the mean of y, which is right only for centred features. `predict` gets features that are not centred.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"intercept_",["array","<f8","ZmZmZmZmFkA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","muctwyS1LUBmZmZmZmYWQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","AAAAAADAKkA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","IJ6AgXtdJ0AMCXMWUaYnQF8a0ByjaiVA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","InterceptZero","hint","Your weights are right, but your intercept is always 0. Does it use the means of `X` and `y` from before they were centred?","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"intercept_",["array","<f8","AAAAAAAAAAA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Z7T6j/GBIkAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","AAAAAAAAAAA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qf5LsgsPvr9T1NRL926ZPz9kPt6zd/G/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","InterceptSign","hint","Your intercept adds the mean of Xw to the mean of y. Check that sign.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"intercept_",["array","<f8","/ygkeMf8IEA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","WpWOg1y/MUD/KCR4x/wgQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","rV0k/nLnK0A="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","FhdH5SZqJkACgjl6/LImQFWTloBOdyRA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","OneMeanForAll","hint","You subtract one mean from the whole of `X`. Each column has its own mean: use `axis=0`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","yreIOVJH/z+qCpa1EP7hvw==",2],"intercept_",["array","<f8","vx6f0rmhB0A="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","SeHVzSBVKEC/Hp/SuaEHQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","yreIOVJH/z+qCpa1EP7hvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","wdDZuLR0KECVcULXdDsoQMhcGVQbuCZA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","NotCentred","hint","Your weights come from `X` as it is. Subtract each column's mean first.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","6QpbWNwk9z9GDJZFvGDzvw==",2],"intercept_",["array","<f8","38wi80yME0A="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","yvK/phjRJUDfzCLzTIwTQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6QpbWNwk9z9GDJZFvGDzvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","l3Nwg7bpzD8=",1],"intercept_",["array","<f8","C/cldshAKkA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rcxKScUZKEBOFHwurgwpQJ1wZT9BWCZA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","AlphaAddedEverywhere","hint","You add alpha to every entry of the matrix. It belongs only on the diagonal.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","dPArWqkVAkAh2W1hJ3bzvw==",2],"intercept_",["array","<f8","HfyKVmolCkA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","67zXWqm1KkAd/IpWaiUKQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","dPArWqkVAkAh2W1hJ3bzvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict"]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",Infinity]]]]]]],["ref",["tuple","KnownMistake",["dict","name","PenaltySubtracted","hint","You subtract the penalty from the matrix. It must be added.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","7uvAOSNKC0Dy0k1iEFj5vw==",2],"intercept_",["array","<f8","yJi7lpAP+j8="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","0m9fB84ZMUDImLuWkA/6Pw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","7uvAOSNKC0Dy0k1iEFj5vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Dci5qHFaKUD1CxsKROgqQKh//5w4myZA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","PenaltyTimesM","hint","Your penalty is m times too strong. The first term of the cost is a sum, not a mean.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Odrtiks78T9ipYz8HbHNvw==",2],"intercept_",["array","<f8","inGjbaHoDkA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","VNx+GnMIIkCKcaNtoegOQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Odrtiks78T9ipYz8HbHNvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","v5AfO7kUKEBGxUmrayooQOkOYmcKhSZA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","AlphaIgnored","hint","Your penalty is always 1. Use the `alpha` that was given to `Ridge`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","DajUeCv7AUAWQFTBeCvnvw==",2],"intercept_",["array","<f8","MWi2ZZ9DA0A="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","vbfYoybYKUAxaLZln0MDQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","DajUeCv7AUAWQFTBeCvnvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","3vRpQH1e2j8=",1],"intercept_",["array","<f8","TiQ9sfPXKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","rXYDu1B/KEDUztX7MvkoQLK5ap4jViZA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","FeaturesScaled","hint","You standardise the features inside the class, which changes the penalty. Only subtract the means.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","S8QhPFYg+j+XvnLlNZTfvw==",2],"intercept_",["array","<f8","a4EcGGnHCUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","2RyMfW7JJUBrgRwYaccJQA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","S8QhPFYg+j+XvnLlNZTfvw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","ELnP4KWiJ0B1PwLasZApQMQJTKd1cyZA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","PredictsWithoutIntercept","hint","Your `predict` does not add the intercept.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"intercept_",["array","<f8","nfUIuXumBUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Z7T6j/GBIkAAAAAAAAAAAA==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","Qf5LsgsPvr9T1NRL926ZPz9kPt6zd/G/",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]],["ref",["tuple","KnownMistake",["dict","name","NewRowsCentred","hint","Your `predict` centres the new rows. The means are already in `intercept_`.","results",["list",["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2],"intercept_",["array","<f8","nfUIuXumBUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","NS9/bC9VHUBh5tjNzrr+vw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","tWHBu2R1/z+eDS5a1nbivw==",2]]]],["ref",["tuple","CallResult",["dict","reading",["dict","coef_",["array","<f8","Z93FT3HJ4D8=",1],"intercept_",["array","<f8","U6LbAY2YKUA="]]]]],["ref",["tuple","CallResult",["dict","reading",["array","<f8","6yi9Je8aKUDXk6+6xGMpQCqlDMEWKCdA",3]]]]],"tolerances",["list",["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]],["ref",["tuple","Tolerance",["dict","rtol",1e-06,"atol",1e-08]]]]]]]],"builds_on",["list"],"rules_out",["list","sklearn"],"requires",["list"]]]]''',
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
_checks = SelfChecks(SHEETS, lambda name: unpack(*SHEETS[name]), ['fair_error'])
self_check, answered, progress = _checks.self_check, _checks.answered, _checks.progress
