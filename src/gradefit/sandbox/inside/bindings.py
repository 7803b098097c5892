"""Restoring the instructor's globals, the answers and the stand-ins when a student rebinds them."""

import ast
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType
from typing import Any

from gradefit.notebooks.syntax import DEFINITIONS, definitions
from gradefit.runtime.calling import is_stub
from gradefit.runtime.source_locations import is_own_module
from gradefit.sandbox.inside.stand_ins import in_own_style
from gradefit.sandbox.messages import GIVEN, Begin, Compiled

_MISSING = object()


class Bindings:
    def __init__(self, namespace: dict[str, Any], begin: Begin) -> None:
        self.namespace = namespace
        self.given: dict[str, Any] = {}  # as the instructor's code last bound them
        self.stand_ins: dict[str, Any] = {}
        self.reused: list[str] = []  # the answers that are not restored
        self.answers, self.mentions = begin.answers, begin.mentions
        self._codes: dict[FunctionType, CodeType] = {}  # of the given functions
        self._functions, self._keep = begin.functions, begin.keeps_functions
        self._finished: dict[str, Any] = {}  # each function's latest definition
        self._builtins = frozenset(name for name in vars(builtins) if not name.startswith("_"))
        # The instructor's code looks here first: it holds just the names that are rebound now.
        self._rebound: dict[str, Any] = {}

    def set_stand_ins(self, stand_ins: dict[str, Any], arities: dict[str, int]) -> None:
        self.stand_ins, self._plain_stand_ins, self._arities = {**stand_ins}, stand_ins, arities
        self._restore_stand_ins()

    def after_students(self, statement: ast.stmt) -> None:
        if isinstance(statement, DEFINITIONS) and (name := statement.name) in self.stand_ins:
            own, plain = self.namespace.get(name), self._plain_stand_ins[name]
            self.stand_ins[name] = in_own_style(name, own, plain, self._arities)
        for name in self._functions:
            value = self.namespace.get(name)
            is_new = value is not self._finished.get(name)
            if is_new and callable(value) and (name in definitions([statement]) or _is_own(value)):
                self._finished[name] = value
        if self._keep:
            self.namespace.update(self.displaced())
        self._restore_stand_ins()
        self._find_rebound()

    def displaced(self) -> dict[str, Any]:
        """The answers whose names now hold a result, or a library's function, or nothing."""
        return {
            name: function
            for name, function in self._finished.items()
            if self.namespace.get(name) is not function
            and name not in (*self.stand_ins, *self.reused)
            and not is_stub(function)
        }

    @contextmanager
    def answers_in_place(self) -> Iterator[None]:
        displaced = self.displaced()
        theirs = {name: self.namespace[name] for name in displaced if name in self.namespace}
        self.namespace.update(displaced)
        try:
            yield
        finally:
            self.namespace.update(theirs)

    @contextmanager
    def instructors(self, code: Compiled) -> Iterator[None]:
        """Restore the instructor's names while this code runs, and protect those that it binds."""
        for name in self.given.keys() - self.namespace.keys():  # deleted, and their code needs it
            self.namespace[name] = self.given[name]
        self._find_rebound()
        for function, original in self._codes.items():
            function.__code__ = original
        for name in self._rebound.keys() & code.binds:
            self.namespace[name] = self._rebound.pop(name)
        before = dict(self.namespace) if "*" in code.binds else None
        try:
            with self.answers_in_place():
                yield
        finally:
            protected = {*code.protects, *self._builtins.intersection(code.binds)}
            if before is not None:
                changed = (n for n, v in self.namespace.items() if before.get(n, _MISSING) is not v)
                protected |= set(changed).difference(code.binds)
            for name in code.binds:
                self.given.pop(name, None)
            self.given.update((n, self.namespace[n]) for n in protected if n in self.namespace)
            functions = (each for each in self.given.values() if type(each) is FunctionType)
            self._codes = {each: self._codes.get(each, each.__code__) for each in functions}
            for name in self._finished.keys() & code.binds:
                del self._finished[name]
            self._restore_stand_ins()
            self._find_rebound()

    def _restore_stand_ins(self) -> None:
        self.namespace.update((n, v) for n, v in self.stand_ins.items() if n not in self.reused)

    def _find_rebound(self) -> None:
        self._rebound.clear()
        for name in self._builtins.intersection(self.namespace) - self.given.keys():
            self._rebound[name] = getattr(builtins, name, None)
        for name, value in self.given.items():
            if self.namespace.get(name, _MISSING) is not value:
                self._rebound[name] = value
        setattr(builtins, GIVEN, self._rebound)


def _is_own(function: Any) -> bool:
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    return is_own_module(getattr(module, "__file__", None) or "")
