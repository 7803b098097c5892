"""Values as Python source that makes them again exactly."""

import io
import math
from typing import Any

import numpy as np

from gradefit.selfcheck.attempts import File

FOLDER = "failing-calls"
MOST_NUMBERS = 1000  # a longer array is read from a file


class NotData(Exception):
    """The value is an object, whose source could give away the tests or the reference."""


class Literals:
    """Writes values as source that needs only `np`, and gathers the files that it reads."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def source(self, value: Any) -> str:
        if isinstance(value, File):
            return repr(self._file(value.name, value.text.encode()))
        if type(value) is np.ndarray:
            return self._array(value)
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
