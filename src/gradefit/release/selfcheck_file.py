"""Writing the stand-alone selfcheck.py of a release."""

import ast
import dataclasses
import inspect
import math
from collections.abc import Iterable, Sequence
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from gradefit.errors import GradefitError
from gradefit.exercises.declaration import Declaration
from gradefit.names import SELF_CHECK_FILE
from gradefit.notebooks.syntax import IMPORTS, bound_names, used_names
from gradefit.selfcheck import (
    attempts,
    diagnosis,
    error_hints,
    self_checks,
    sheet,
    values,
    watching,
)

_RUNTIME = (values, watching, attempts, sheet, error_hints, diagnosis, self_checks)
_HEADER = '''"""The self-checks of this assignment. Keep this file beside the notebook.

It is generated, and holds no solutions: only example calls, their results, and hints.
"""

from __future__ import annotations
'''
_FOOTER = """_checks = SelfChecks(lambda name: SHEETS[name]())
self_check, answered = _checks.self_check, _checks.answered
"""


def selfcheck_source(exercises: Iterable[Declaration]) -> str:
    imports, bodies = set(), []
    for module in _RUNTIME:
        text = inspect.getsource(module)
        statements = [each for each in ast.parse(text).body if isinstance(each, IMPORTS)]
        imports |= {line for line in map(ast.unparse, statements) if "gradefit" not in line}
        bodies.append("\n".join(text.split("\n")[statements[-1].end_lineno :]).strip())
    writer = _Writer(bound_names(ast.parse("\n".join([*imports, *bodies])).body))
    sheets = [
        f"    {exercise.name!r}: lambda: {writer.literal(exercise.self_check_sheet, 1)},"
        for exercise in exercises
    ]
    table = "\n".join(["SHEETS = {", *sheets, "}"])
    everything = "\n".join([_HEADER, *sorted(imports | writer.imports)])
    return "\n\n\n".join([everything, *bodies, *writer.definitions.values(), table, _FOOTER])


class _Writer:
    """Python source for sheets, and for the `read` functions that they name."""

    def __init__(self, taken: set[str]) -> None:
        self.imports: set[str] = set()
        self.definitions: dict[str, str] = {}
        self._taken = taken
        self._included: dict[str, Any] = {}

    def literal(self, value: Any, depth: int = 0, exact: bool = False) -> str:
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, float):
            return _number(value, exact)
        if value is None or isinstance(value, int | str):
            return repr(value)
        if isinstance(value, np.ndarray):
            items = self.literal(value.tolist(), depth, exact)
            return f"np.array({items}{'' if value.size else f', {value.dtype.name!r}'})"
        if isinstance(value, FunctionType):
            return self._include(value.__name__, value)
        if isinstance(value, dict):
            pairs = (f"{key!r}: {self.literal(item, depth, exact)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        if dataclasses.is_dataclass(value):
            return self._record(value, depth)
        if isinstance(value, tuple):
            return (
                f"({''.join(f'{self.literal(item, depth, exact)}, ' for item in value).rstrip()})"
            )
        if isinstance(value, Sequence):
            if len(value) and dataclasses.is_dataclass(value[0]) and depth < 3:
                return _spread("[", [self.literal(item, depth + 1) for item in value], "]", depth)
            return f"[{', '.join(self.literal(item, depth, exact) for item in value)}]"
        raise GradefitError(f"A self-check cannot hold a {type(value).__name__}: use arrays.")

    def _record(self, value: Any, depth: int) -> str:
        parts = [
            f"{field.name}={self.literal(held, depth + 1, exact=field.name in ('args', 'rtol'))}"
            for field in dataclasses.fields(value)
            if (held := getattr(value, field.name)) is not field.default
        ]
        name = type(value).__name__
        return (
            _spread(f"{name}(", parts, ")", depth) if depth == 1 else f"{name}({', '.join(parts)})"
        )

    def _include(self, name: str, value: Any) -> str:
        """Make `name` mean `value` in the file, along with all that it needs."""
        home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
        package = (home or "").partition(".")[0]
        if self._included.get(name) is value:
            return name
        own = isinstance(value, FunctionType) and package == "grader_tests"
        if package in ("reference_impl", "grader_tests") and not own:
            raise GradefitError(f"A `read` function uses {name}, which must not be released.")
        if name in self._taken and any(vars(module).get(name) is value for module in _RUNTIME):
            return name
        if name in self._taken or name in self._included:
            raise GradefitError(
                f"{SELF_CHECK_FILE} would hold two things named {name}: rename yours."
            )
        self._included[name] = value
        if isinstance(value, ModuleType):
            self.imports.add(f"import {home} as {name}")
        elif own:
            self._include_function(name, value)
        elif callable(value):
            self.imports.add(f"from {home} import {value.__name__} as {name}")
        else:
            self.definitions[name] = f"{name} = {self.literal(value, exact=True)}"
        return name

    def _include_function(self, name: str, function: FunctionType) -> None:
        if function.__qualname__ != name or name == "<lambda>":
            raise GradefitError(
                f"Write {function.__qualname__} with `def`, at the top of a module."
            )
        text = inspect.getsource(function).strip()
        definition = ast.parse(text).body[0]
        assert isinstance(definition, ast.FunctionDef)
        local = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
        needed = used_names([*definition.body, *definition.args.defaults]) - local
        compiled = _global_names(function.__code__) | used_names(definition.args.defaults)
        for each in sorted(needed & compiled & set(function.__globals__)):
            self._include(each, function.__globals__[each])
        self.definitions[name] = text


def _global_names(code: Any) -> set[str]:
    nested = (each for each in code.co_consts if inspect.iscode(each))
    return set(code.co_names).union(*map(_global_names, nested))


def _number(value: float, exact: bool) -> str:
    if not math.isfinite(value):
        return "np.nan"  # which of nan and inf an overflow gives can differ between machines
    # The last digits of a result differ between machines too, and a release must not.
    return repr(value if exact else float(f"{round(value, 12):.9g}") + 0.0)


def _spread(opening: str, parts: list[str], closing: str, depth: int) -> str:
    indent = "    " * depth
    return "\n".join([opening, *(f"{indent}    {part}," for part in parts), indent + closing])
