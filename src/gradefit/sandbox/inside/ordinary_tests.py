"""Running an ordinary nbgrader test beside the student's own objects."""

import builtins
import importlib
import inspect
import os
import sys
import traceback
import unittest
from collections.abc import Callable
from contextlib import nullcontext, suppress
from types import ModuleType
from typing import Any

from gradefit.runtime.failures import Kind, failure_from
from gradefit.runtime.source_locations import INSTRUCTORS, is_own_module
from gradefit.runtime.values import show
from gradefit.sandbox.habits import patches, paths
from gradefit.sandbox.inside.always_equal import Compared
from gradefit.sandbox.inside.run_cells import Cells
from gradefit.sandbox.inside.shell import outputs
from gradefit.sandbox.last_value import last_value
from gradefit.sandbox.messages import CALLEE, COMPARED, PrepareTests, RunTest, TestRan

_MOST_DESCRIBED = 500  # calls of one test; describing more would slow a long loop


def prepare(cells: Cells, request: PrepareTests) -> None:
    """Take copies of the tests' helpers while no student code has yet touched them."""
    outputs.wanted = False
    given = cells.names.given
    owners: list[Any] = [unittest.TestCase]
    with cells.instructors(request.code):
        for _, code in request.code.statements:
            with suppress(Exception):  # it needs an earlier line, and is copied when its cell runs
                cells.evaluate(code, given)
    for name in request.modules:
        with suppress(Exception):
            owners.append(importlib.import_module(name))
    owners += [value for value in given.values() if isinstance(value, ModuleType)]
    cells.originals.remember(owners)
    patches.reseed()


def run_test(cells: Cells, request: RunTest) -> TestRan:
    outputs.wanted = False
    ran = _Run(cells, request).result(usual_settings=False)
    if ran.failure and ran.failure.kind is Kind.WARNING:
        again = _Run(cells, request).result(usual_settings=True)
        return ran if again.failure else again
    return ran


class _Run:
    def __init__(self, cells: Cells, request: RunTest) -> None:
        self._cells, self._code, self._answers = cells, request.code, cells.names.answers
        self._namespace = cells.names.namespace
        self._compared = Compared()
        self._paths: set[str] = set()
        self._calls = 0
        self._last_call: tuple[str, Any] | None = None
        mentioned = {*self._code.mentions, *cells.names.mentions}
        protected = mentioned & {*cells.names.given, *vars(builtins)}
        self._slots = cells.originals.slots(mentioned)
        self._slots += [(sys.modules["__main__"], name) for name in protected - {*self._answers}]

    def result(self, usual_settings: bool) -> TestRan:
        cells, value, failure, line = self._cells, None, None, 0
        settings = cells.surroundings.instructors() if usual_settings else nullcontext()
        sys.settrace(None)  # a trace function can jump over an assert
        sys.setprofile(None)
        with cells.instructors(self._code), settings, paths.as_written(self._paths):
            vars(builtins).update({CALLEE: self._callee, COMPARED: self._compared})
            try:
                for _, code in self._code.statements:
                    value = cells.evaluate(code)
            except BaseException as error:  # pytest's failures are no Exceptions
                failure = failure_from(error, self._namespace)
                frames = traceback.walk_tb(error.__traceback__)
                own = [n for frame, n in frames if frame.f_code.co_filename == self._code.filename]
                line = own[-1] if own else 0
            call, returned = self._last_seen() if failure else ("", "")
            cells.shell.end_cell("")
        value = last_value(value) if self._code.shows_last and not failure else None
        return TestRan(failure, line, value, call, returned, self._compared.found_one())

    def _last_seen(self) -> tuple[str, str]:
        if self._last_call:
            return self._last_call[0], show(self._last_call[1])
        for name in self._answers:
            if name in self._code.mentions and not callable(self._namespace.get(name, show)):
                return name, show(self._namespace[name])
        return "", ""

    def _callee(self, function: Any) -> Any:
        """A student's function is called through a guard, which undoes its changes to helpers."""
        if not _is_students(function):
            return function

        def guarded(*args: Any, **kwargs: Any) -> Any:
            given = (*args, *kwargs.values())
            self._paths.update(os.fsdecode(a) for a in given if isinstance(a, str | os.PathLike))
            call = self._describe(function, args, kwargs)
            before = [(owner, name, vars(owner).get(name, self)) for owner, name in self._slots]
            try:
                result = function(*args, **kwargs)
            finally:
                self._put_back(before)
            self._last_call = call, result
            return result

        return guarded

    def _describe(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
        self._calls += 1
        if self._calls > _MOST_DESCRIBED:
            return f"{getattr(function, '__name__', '')}(…)"
        shown = [*map(show, args), *(f"{key}={show(value)}" for key, value in kwargs.items())]
        return f"{getattr(function, '__name__', '')}({', '.join(shown)})"

    def _put_back(self, before: list[tuple[Any, str, Any]]) -> None:
        for owner, name, value in before:
            if owner.__dict__.get(name, self) is not value:
                delattr(owner, name) if value is self else setattr(owner, name, value)


def _is_students(function: Callable[..., Any]) -> bool:
    if isinstance(function, type):
        function = function.__init__  # type: ignore[misc]
    with suppress(ValueError):
        function = inspect.unwrap(function)
    file = getattr(getattr(function, "__code__", None), "co_filename", None)
    if not isinstance(file, str) or file.startswith(INSTRUCTORS):
        return False
    return file.startswith("<cell") or is_own_module(file)
