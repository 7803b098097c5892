"""Running the notebook's cells, and running them again."""

import ast
import math
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple
from typing import IO, Any

from gradefit.notebooks.syntax import DEFINITIONS, IMPORTS, top_level
from gradefit.sandbox.inside.answers import Answers
from gradefit.sandbox.inside.outputs import MAX_TEXT_PER_CELL
from gradefit.sandbox.inside.shell import Shell, outputs
from gradefit.sandbox.last_value import last_value
from gradefit.selfcheck.attempts import failure_from, quietly


class Cells:
    def __init__(self, shell: Shell, answers: Answers, console: IO[bytes]) -> None:
        """`console` is the file behind descriptors 1 and 2."""
        self._shell = shell
        self._answers = answers
        self._console = console

    def run(self, source: str, filename: str, wanted: bool) -> tuple[Any, Any, Any, int]:
        """Returns the cell's outputs, its failure, its last value, and the line that failed."""
        students = filename.startswith("<cell")
        self._shell.rewrite = self._answers.rewrite if students else None
        outputs.take()
        outputs.wanted = wanted
        try:
            ran = self._shell.run_named(source, filename)
        finally:
            outputs.wanted = True
        self._console.seek(0)
        outputs.write("stdout", self._console.read(MAX_TEXT_PER_CELL).decode(errors="replace"))
        self._console.truncate(0)
        shown = outputs.take()
        error = ran.error_before_exec or ran.error_in_exec
        if error is None:
            return shown, None, None if students else last_value(ran.result), 0
        failure = astuple(failure_from(error, self._shell.user_ns))
        steps = traceback.walk_tb(error.__traceback__)
        line = next((line for frame, line in steps if frame.f_code.co_filename == filename), None)
        ordinary = isinstance(error, Exception) and not isinstance(error, MemoryError)
        if students and line is not None:
            self._salvage(source, filename, line, ordinary)
        return shown, failure, None, line or 0

    def _salvage(self, source: str, filename: str, line: int, go_on: bool) -> None:
        """An answer below a line that fails, such as an import, is still the student's answer."""
        answered = self._answers.bound()  # lines that never ran for the student replace none
        with self._unseen():
            for statement in self._statements(source):
                if statement.lineno > line and (go_on or _only_defines(statement)):
                    self._execute(statement, filename)
        self._shell.user_ns.update(answered)

    def run_around(self, source: str, filename: str, stopped_at: int) -> None:
        """Run a cell that had to be stopped: up to that line, and then only its definitions."""
        self._shell.remember(source, filename)
        with self._unseen():
            for statement in self._statements(source, stopped_at):
                self._execute(statement, filename)

    def work_out_again(self, name: str, cells: list[Any], fixed: dict[str, Any]) -> Any:
        """The value that these cells give to `name` while the `fixed` names stay as they are."""
        namespace = self._shell.user_ns
        before = dict(namespace)
        namespace.pop(name, None)
        try:
            with self._unseen():
                for source, filename, stopped_at in cells:
                    for statement in self._statements(source, stopped_at):
                        namespace.update(fixed)
                        self._execute(statement, filename)
            return namespace.get(name)
        finally:
            namespace.clear()
            namespace.update(before)

    @contextmanager
    def _unseen(self) -> Iterator[None]:
        outputs.wanted = False
        try:
            with quietly():
                yield
        finally:
            outputs.wanted = True

    def _statements(self, source: str, stopped_at: float | None = None) -> list[ast.stmt]:
        try:
            cell = self._answers.rewrite(ast.parse(self._shell.transform_cell(source)))
        except (SyntaxError, ValueError):
            return []
        last = math.inf if stopped_at is None else stopped_at
        return [each for each in cell.body if (each.end_lineno or 0) < last or _only_defines(each)]

    def _execute(self, statement: ast.stmt, filename: str) -> None:
        with suppress(Exception, SystemExit):
            exec(compile(ast.Module([statement], []), filename, "exec"), self._shell.user_ns)


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return not any(isinstance(node, ast.Call) for node in top_level([statement]))
    return isinstance(statement, (*DEFINITIONS, *IMPORTS)) or Answers.is_hook(statement)
