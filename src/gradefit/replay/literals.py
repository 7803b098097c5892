"""Values as Python source that makes them again exactly."""

import io
import math
from typing import Any

import numpy as np

from gradefit.runtime.calling import EarlierAnswer, File
from gradefit.runtime.containers import PlainTable, is_pandas
from gradefit.runtime.values import seed_of

FOLDER = "failing-calls"
MOST_NUMBERS = 1000  # a longer array is read from a file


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
