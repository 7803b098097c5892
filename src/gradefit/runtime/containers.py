"""Tables, sets, text and the keys of dicts, for comparing results. It never imports pandas."""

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
