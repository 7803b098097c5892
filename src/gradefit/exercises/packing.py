"""Packing a self-check as source code and JSON, for the release and the source notebook."""

import ast
import dataclasses
import inspect
import json
import math
import re
from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from gradefit.errors import GradefitError
from gradefit.exercises.parts import docstring_of
from gradefit.names import COURSE_PACKAGES, SELF_CHECK_FILE, TESTS_PACKAGE
from gradefit.notebooks.syntax import used_names
from gradefit.runtime.calling import Use, global_names
from gradefit.runtime.containers import PlainTable, in_order
from gradefit.runtime.plain_data import encode
from gradefit.runtime.sheet import KnownMistake, Sheet
from gradefit.runtime.values import Array, Tolerance, map_arrays
from gradefit.selfcheck.sealed import ValueSheet
from gradefit.selfcheck.self_checks import RECORDS

_DIGITS, _MOST_PLACES = 9, 12
# Short decimals often give a result that ends in exactly 5, which the last bit would round up or
# down. Adding this share of a place moves the boundary to where no such result lies.
_NUDGE = math.pi / 100


class Packed(NamedTuple):
    code: str  # the source of its functions, such as `read`, and of all that they need
    data: str


def pack(sheet: Sheet | ValueSheet) -> Packed:
    code = Code()

    def refer(value: Any) -> tuple[str, dict[str, Any] | None]:
        if isinstance(value, FunctionType):
            return code.include(value.__name__, value), None
        if isinstance(value, PlainTable):
            return PlainTable.__name__, {"columns": list(value.items()), "rows": value.rows}
        if type(value) not in RECORDS.values():
            raise GradefitError(
                f"A self-check cannot hold a {type(value).__name__}: use arrays or tables."
            )
        given = [
            f.name for f in dataclasses.fields(value) if getattr(value, f.name) is not f.default
        ]
        return type(value).__name__, {name: _stored(value, name) for name in given}

    data = json.dumps(encode(sheet, refer), separators=(",", ":"))
    return Packed(code.source(), data)


@cache
def packed_use(function: Callable[..., Any]) -> Use:
    code = Code()
    return Use(code.include(function.__name__, function), code.source(), docstring_of(function))


def _stored(record: Any, field: str) -> Any:
    """A field's value, less the digits that differ between machines."""
    value = getattr(record, field)
    if isinstance(record, KnownMistake) and field == "results":
        return [
            dataclasses.replace(result, reading=rounded(result.reading, tolerance))
            for result, tolerance in zip(value, record.tolerances, strict=True)
        ]
    if field == "atol":
        return _rounded_number(value, _MOST_PLACES + _DIGITS)
    if field == "expected" and type(value) is dict and record.tolerance.only_these_keys:
        value = {key: value[key] for key in in_order(value)}  # they may have come from a set
    return rounded(value) if field == "expected" else value


def rounded(value: Any, tolerance: Tolerance | None = None) -> Any:
    """A plain value to nine digits, or to about a thousandth of `tolerance` if that is coarser."""

    def round_array(array: Array) -> Array:
        # Whether an overflow gives nan or inf can differ too.
        numbers = np.where(np.isfinite(array), array, np.nan).ravel().tolist()
        short = [_rounded_number(number, _places(number, tolerance)) for number in numbers]
        return np.reshape(short, array.shape)

    return map_arrays(round_array, value)


def _places(number: float, tolerance: Tolerance | None) -> int:
    """How many decimal places of the number can matter."""
    allowed = tolerance.atol + tolerance.rtol * abs(number) if tolerance else 0
    if not 0 < allowed < math.inf:
        return _MOST_PLACES
    return min(_MOST_PLACES, 3 - math.floor(math.log10(allowed) + _NUDGE))


def _rounded_number(number: float, places: int) -> float:
    if not number or not math.isfinite(number):
        return number + 0.0
    places = min(places, _DIGITS - 1 - math.floor(math.log10(abs(number))))
    return round(number + math.copysign(_NUDGE * 10.0**-places, number), places) + 0.0


class Code:
    """Python source for functions of grader_tests, with the names that they use."""

    def __init__(self) -> None:
        self._imports = {"from __future__ import annotations"}
        self._definitions: list[str] = []
        self._included: dict[str, Any] = {}

    def source(self) -> str:
        imports = sorted(self._imports, key=lambda line: ("__future__" not in line, line))
        return "\n\n".join(["\n".join(imports), *self._definitions]) if self._included else ""

    def include(self, name: str, value: Any) -> str:
        """Make `name` mean `value` in the source, along with all that it needs."""
        home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
        package = (home or "").partition(".")[0]
        if self._included.get(name) is value:
            return name
        own = isinstance(value, FunctionType) and package == TESTS_PACKAGE
        if package in COURSE_PACKAGES and not own:
            raise GradefitError(f"A function that is released uses {name}, which must not be.")
        if name in self._included:
            raise GradefitError(
                f"{SELF_CHECK_FILE} would hold two things named {name}: rename one."
            )
        self._included[name] = value
        if isinstance(value, ModuleType):
            self._imports.add(f"import {home} as {name}")
        elif own:
            self._include_function(name, value)
        elif callable(value):
            module = re.sub(r"^gradefit\.", "..", home)
            self._imports.add(f"from {module} import {value.__name__} as {name}")
        else:
            self._imports.add("from ..runtime.plain_data import decode as _decode")
            self._imports.add("from json import loads as _loads")
            text = json.dumps(encode(value, _refuse))
            self._definitions.append(f"{name} = _decode(_loads({text!r}), None)")
        return name

    def include_needs(self, function: FunctionType, parameters: ast.arguments) -> None:
        """Include the globals that the function's body and its parameters' defaults read."""
        defaults = filter(None, [*parameters.defaults, *parameters.kw_defaults])
        needed = global_names(function.__code__) | used_names(defaults)
        for name in sorted(needed & function.__globals__.keys()):
            self.include(name, function.__globals__[name])

    def _include_function(self, name: str, function: FunctionType) -> None:
        if function.__qualname__ != name or name == "<lambda>":
            raise GradefitError(
                f"Write {function.__qualname__} with `def`, at the top of a module."
            )
        text = inspect.getsource(function).strip()
        definition = ast.parse(text).body[0]
        assert isinstance(definition, ast.FunctionDef)
        self.include_needs(function, definition.args)
        self._definitions.append(text)


def _refuse(value: Any) -> None:
    raise GradefitError(
        f"A function that is released cannot use a constant {type(value).__name__}."
    )
