"""Comparing values, whatever their containers."""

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
