"""Running an ordinary nbgrader test beside the student's own objects."""

import builtins
import dis
import importlib
import inspect
import os
import sys
import traceback
import unittest
from collections.abc import Callable
from contextlib import nullcontext, suppress
from types import CodeType, ModuleType
from typing import Any

from gradefit.runtime.failures import Kind, failure_from
from gradefit.runtime.source_locations import INSTRUCTORS, is_own_module
from gradefit.runtime.values import show
from gradefit.sandbox.habits import patches, paths
from gradefit.sandbox.inside.always_equal import Compared
from gradefit.sandbox.inside.run_cells import Cells
from gradefit.sandbox.messages import (
    CALLEE,
    COMPARED,
    STATEMENT,
    Compiled,
    PrepareTests,
    RunTest,
    TestRan,
)
from gradefit.sandbox.ordinary_results import CallLog, call_text, last_value

_MOST_DESCRIBED = 500  # calls of one test; describing more would slow a long loop


def prepare(cells: Cells, request: PrepareTests) -> None:
    """Take copies of the tests' helpers while no student code has yet touched them."""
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
    if request.begins_cell:
        cells.shell.begin_cell(request.code.source)
    run = _Run(cells, request.timed or request.code, is_timed=request.timed is not None)
    ran = run.result(usual_settings=False)
    if run.changed_a_helper:  # in a call that had no guard, so the result cannot be trusted
        ran = _Run(cells, request.code).result(usual_settings=False)
    if ran.failure and ran.failure.kind is Kind.WARNING:
        again = _Run(cells, request.code).result(usual_settings=True)
        return ran if again.failure else again
    return ran


class _Run:
    def __init__(self, cells: Cells, code: Compiled, is_timed: bool = False) -> None:
        self._cells, self._code, self._answers = cells, code, cells.names.answers
        self._is_timed, self.changed_a_helper = is_timed, False
        self._namespace = cells.names.namespace
        self._compared = Compared()
        self._paths: set[str] = set()
        self._log = CallLog()
        mentioned = {*self._code.mentions, *cells.names.mentions}
        protected = mentioned & {*cells.names.given, *vars(builtins)}
        self._slots = cells.originals.slots(mentioned)
        self._slots += [(sys.modules["__main__"], name) for name in protected - {*self._answers}]

    def result(self, usual_settings: bool) -> TestRan:
        cells, value, failure, line = self._cells, None, None, 0
        call = "", ""
        settings = cells.surroundings.instructors() if usual_settings else nullcontext()
        sys.settrace(None)  # a trace function can jump over an assert
        sys.setprofile(None)
        with cells.instructors(self._code), settings, paths.as_written(self._paths):
            guards = {CALLEE: self._callee, COMPARED: self._compared.watch}
            vars(builtins).update(guards | {STATEMENT: self._log.begin_statement})
            before = self._helpers()
            try:
                for _, code in self._code.statements:
                    self._log.begin_statement("<module>")
                    value = cells.evaluate(code)
            except BaseException as error:  # pytest's failures are no Exceptions
                failure, call = failure_from(error, self._namespace), self._log.failed_on(error)
                frames = traceback.walk_tb(error.__traceback__)
                if own := [
                    (f, n) for f, n in frames if f.f_code.co_filename == self._code.filename
                ]:
                    frame, line = own[-1]
                    call = call if call[0] else self._value_read(frame.f_code, line)
            if self._is_timed:
                main, bound = sys.modules["__main__"], self._code.binds
                others = [slot for slot in before if slot[0] is not main or slot[1] not in bound]
                self.changed_a_helper = self._put_back(others)
            cells.shell.end_cell()
        value = last_value(value) if self._code.shows_last and not failure else None
        return TestRan(failure, line, value, *call, self._compared.found_one())

    def _value_read(self, code: CodeType, line: int) -> tuple[str, str]:
        """The name and value of the answer that this line reads, if it reads just one."""
        steps = (
            s for s in dis.get_instructions(code) if s.positions and s.positions.lineno == line
        )
        read = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        match list(read.intersection(self._answers, self._namespace)):
            case [name] if not callable(self._namespace[name]):
                return name, show(self._namespace[name])
        return "", ""

    def _callee(self, function: Any) -> Any:
        """A student's function is called through a guard, which undoes its changes to helpers."""
        if not _is_students(function):
            return function

        def guarded(*args: Any, **kwargs: Any) -> Any:
            for argument in (*args, *kwargs.values()):
                if type(argument) not in (int, float) and isinstance(argument, str | os.PathLike):
                    self._paths.add(os.fsdecode(argument))
            self._log.begin_call()
            name = getattr(function, "__name__", "")
            is_described = self._log.count <= _MOST_DESCRIBED
            call = call_text(name, args, kwargs) if is_described else f"{name}(…)"
            before = self._helpers()
            try:
                result = function(*args, **kwargs)
            finally:
                self._put_back(before)
            self._log.end_call(call, result)
            return result

        return guarded

    def _helpers(self) -> list[tuple[Any, str, Any]]:
        """Each helper's owner, name and value. This object stands for an absent value."""
        return [(owner, name, owner.__dict__.get(name, self)) for owner, name in self._slots]

    def _put_back(self, before: list[tuple[Any, str, Any]]) -> bool:
        """Returns whether any had changed."""
        changed = False
        for owner, name, value in before:
            if owner.__dict__.get(name, self) is not value:
                delattr(owner, name) if value is self else setattr(owner, name, value)
                changed = True
        return changed


def _is_students(function: Callable[..., Any]) -> bool:
    if isinstance(function, type):
        function = function.__init__  # type: ignore[misc]
    if hasattr(function, "__wrapped__"):
        with suppress(ValueError):
            function = inspect.unwrap(function)
    file = getattr(getattr(function, "__code__", None), "co_filename", None)
    if not isinstance(file, str) or file.startswith(INSTRUCTORS):
        return False
    return file.startswith("<cell") or is_own_module(file)
