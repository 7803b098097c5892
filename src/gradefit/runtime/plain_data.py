"""Values as JSON, for self-checks and for messages. Decoding trusts nothing, and runs nothing."""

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
