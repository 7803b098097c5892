"""Running the hidden part of a test cell, in the judge."""

import ast
import builtins
import io
import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from typing import Any

from gradefit.errors import GraderFault
from gradefit.judge.handles import Handle
from gradefit.judge.session import Session
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import bound_names
from gradefit.release.blueprint import Blueprint, NotebookPlan
from gradefit.release.writing import write_files
from gradefit.sandbox.last_value import LastValue, last_value
from gradefit.sandbox.worker import Raised
from gradefit.selfcheck.values import show


class Namespace(dict[str, Any]):
    """A hidden part's globals: its own names, then the judge's, and only then the student's."""

    def __init__(self, session: Session, blueprint: Blueprint, plan: NotebookPlan) -> None:
        super().__init__(__name__="__main__")
        self._session = session
        self._blueprint = blueprint
        self._asked_for = plan.stubs
        self._given = {name: each for each in plan.given for name in bound_names([each])}
        self._starred = [each for each in plan.given if "*" in bound_names([each])]
        self._handle_names: dict[Any, str] = {}
        self.deferred: dict[str, Any] = {}  # stands for an answer that `grade` fetches for itself
        self.last_call = self.last_result = ""

    def __missing__(self, name: str) -> Any:
        if name in self.deferred:
            return self.deferred[name]
        if name in self._given:
            return self._define(self._given[name])[name]
        if name not in self._asked_for:
            for statement in self._starred:
                if name in (imported := self._define(statement, {})):
                    return imported[name]
            if hasattr(builtins, name):
                return getattr(builtins, name)
        try:
            value = self._session.request(("look_up", name))
        except Raised as raised:
            raise self._session.link.as_local(raised) from None
        if type(value) is Handle:
            self._handle_names[value._reference] = name
        elif name in self._asked_for:
            self.last_call, self.last_result = name, show(value)
        return value

    def _define(self, statement: ast.stmt, place: dict[str, Any] | None = None) -> dict[str, Any]:
        place = self if place is None else place
        try:
            exec(compile(ast.Module([statement], []), "<given>", "exec"), place)
        except ImportError as error:
            raise GraderFault(f"A given cell's import fails in the judge: {error}") from error
        return place

    def forget(self, source: str) -> None:
        """The worker has run this code, so a hidden part's own values for its names are stale."""
        for name in _bound_by(source):
            self.pop(name, None)

    def _note_call(self, args: Any, kwargs: dict[str, Any], result: Any) -> None:
        shown = [*map(show, args[1:]), *(f"{key}={show(value)}" for key, value in kwargs.items())]
        if name := self._handle_names.get(args[0]._reference):
            self.last_call, self.last_result = f"{name}({', '.join(shown)})", show(result)

    def run(self, source: str) -> LastValue:
        """Run a hidden part. Returns its last value, as a notebook would show it."""
        statements = ast.parse(source).body
        last = statements[-1]
        shown = isinstance(last, ast.Expr) and not source.rstrip().endswith(";")
        with _as_in_a_kernel(self._blueprint.folder):
            exec(
                compile(ast.Module(statements[: -1 if shown else None], []), "<hidden>", "exec"),
                self,
            )
            if shown and isinstance(last, ast.Expr):
                return last_value(
                    eval(compile(ast.Expression(last.value), "<hidden>", "eval"), self)
                )
        return None

    def run_plain(self, source: str) -> LastValue:
        """An instructor's own asserts may use files, and what the student's functions print."""
        scratch = self._session.scratch
        with suppress(OSError):  # the student's code may have changed them
            write_files(scratch, self._blueprint.files)
        self._session.on_call = self._note_call
        try:
            with chdir(scratch):
                return self.run(source)
        finally:
            self._session.on_call = None


@cache
def _bound_by(source: str) -> set[str]:
    return bound_names(parse_cell(source))


@contextmanager
def _as_in_a_kernel(source_folder: Path) -> Iterator[None]:
    """Modules beside the notebook come from source/, never from the student's scratch folder."""
    path, loaded = sys.path[:], set(sys.modules)
    sys.path[:] = [str(source_folder), *(entry for entry in path if os.path.isabs(entry))]  # noqa: PTH117
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
    finally:
        sys.path[:] = path
        for name in sys.modules.keys() - loaded:  # another assignment may use the same name
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(source_folder)):
                del sys.modules[name]
