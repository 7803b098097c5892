"""A self-check as data, which both the source notebook and the release then read."""

import ast
import dataclasses
import inspect
import json
import re
from collections.abc import Callable, Sequence
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from gradefit.errors import GradefitError
from gradefit.exercises.parts import docstring_of
from gradefit.names import COURSE_PACKAGES, SELF_CHECK_FILE, TESTS_PACKAGE
from gradefit.notebooks.syntax import used_names
from gradefit.runtime.plain_data import encode
from gradefit.runtime.sheet import Sheet
from gradefit.runtime.tables import PlainTable
from gradefit.runtime.uses import Use
from gradefit.selfcheck.sealed import ValueSheet
from gradefit.selfcheck.unpacking import RECORDS

_RESULTS = ("expected", "reading")


class Packed(NamedTuple):
    code: str  # the source of its functions, such as `read`, and of all that they need
    data: str


def pack(sheet: Sheet | ValueSheet) -> Packed:
    code = _Code()

    def refer(value: Any) -> tuple[str, dict[str, Any] | None]:
        if isinstance(value, FunctionType):
            return code.include(value.__name__, value), None
        if isinstance(value, PlainTable):
            return PlainTable.__name__, {"columns": list(value.items()), "rows": value.rows}
        if type(value) not in RECORDS.values():
            raise GradefitError(
                f"A self-check cannot hold a {type(value).__name__}: use arrays or tables."
            )
        fields = dataclasses.fields(value)
        held = ((f.name, getattr(value, f.name), f.default) for f in fields)
        return type(value).__name__, {n: _stored(n, v) for n, v, usual in held if v is not usual}

    data = json.dumps(encode(sheet, refer), separators=(",", ":"))
    return Packed(code.source(), data)


@cache
def packed_use(function: Callable[..., Any]) -> Use:
    code = _Code()
    return Use(code.include(function.__name__, function), code.source(), docstring_of(function))


def _stored(field: str, value: Any) -> Any:
    """Results lose their last digits, which differ between machines: a release must not."""
    if field == "atol":
        return float(f"{value:.9g}")
    if field == "results":
        return list(value)
    return _rounded(value) if field in _RESULTS else value


def _rounded(value: Any) -> Any:
    if isinstance(value, PlainTable):
        return PlainTable(_rounded(dict(value)).items(), value.rows)
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    if not isinstance(value, np.ndarray):
        return value
    short = np.array([float(f"{round(n, 12):.9g}") + 0.0 for n in value.ravel().tolist()])
    # Whether an overflow gives nan or inf can differ too.
    return np.where(np.isfinite(short), short, np.nan).reshape(value.shape)


class _Code:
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

    def _include_function(self, name: str, function: FunctionType) -> None:
        if function.__qualname__ != name or name == "<lambda>":
            raise GradefitError(
                f"Write {function.__qualname__} with `def`, at the top of a module."
            )
        text = inspect.getsource(function).strip()
        definition = ast.parse(text).body[0]
        assert isinstance(definition, ast.FunctionDef)
        defaults: Sequence[ast.expr] = definition.args.defaults
        local = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
        needed = used_names([*definition.body, *defaults]) - local
        compiled = _global_names(function.__code__) | used_names(defaults)
        for each in sorted(needed & compiled & set(function.__globals__)):
            self.include(each, function.__globals__[each])
        self._definitions.append(text)


def _refuse(value: Any) -> None:
    raise GradefitError(
        f"A function that is released cannot use a constant {type(value).__name__}."
    )


def _global_names(code: CodeType) -> set[str]:
    nested = (each for each in code.co_consts if inspect.iscode(each))
    return set(code.co_names).union(*map(_global_names, nested))
