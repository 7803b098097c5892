"""Running the notebook's cells."""

import ast
import base64
import builtins
import inspect
import linecache
import marshal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from IPython.utils.capture import capture_output

from gradefit.notebooks.parsing import captured_as
from gradefit.runtime.calling import is_stub
from gradefit.runtime.failures import Failure, failure_from
from gradefit.sandbox.inside.bindings import Bindings
from gradefit.sandbox.inside.deferred_figures import DeferredFigures
from gradefit.sandbox.inside.originals import Originals, Surroundings
from gradefit.sandbox.inside.output_capture import MAX_TEXT_PER_CELL, outputs
from gradefit.sandbox.inside.shell import Shell, show_error
from gradefit.sandbox.messages import CellRan, Compiled, RunCell, RunGiven

_EVALUATE = builtins.eval  # a student may replace it


class Cells:
    def __init__(
        self, shell: Shell, names: Bindings, figures: DeferredFigures, console: IO[bytes]
    ) -> None:
        """`console` is the file behind descriptors 1 and 2."""
        self.shell, self.names = shell, names
        self.originals, self.surroundings = Originals(), Surroundings()
        self._figures, self._console = figures, console

    def run_students(self, cell: RunCell) -> CellRan:
        """Run a student's cell. The lines below one that fails still run, unseen."""
        failures: list[tuple[int, Failure]] = []
        answered: dict[str, Any] = {}
        namespace, self.names.reused = self.names.namespace, cell.reused
        before = {name: namespace.get(name) for name in self.names.answers}

        def after(statement: ast.stmt, error: BaseException | None) -> bool:
            if error and not failures:
                outputs.wanted = False
                now = ((name, namespace.get(name)) for name in before)
                answered.update((n, v) for n, v in now if v is not before[n] and not is_stub(v))
            if error:
                failures.append((statement.lineno, failure_from(error, namespace, cell.trusted)))
            # Lines that never ran for the student replace no answer that did.
            namespace.update(answered)
            self.names.after_students(statement)
            return not isinstance(error, KeyboardInterrupt | MemoryError)

        with self._collecting(cell.shown) as shown, ExitStack() as stack:
            if (name := captured_as(cell.source)) is not None:
                captured = stack.enter_context(capture_output())
                namespace.update({name: captured} if name else {})
            ran = self.shell.run_named(cell.source, cell.filename, cell.python, after)
        if ran.error_before_exec:
            failures.append((1, failure_from(ran.error_before_exec, namespace)))
        return CellRan(shown, failures, bool(self.names.displaced()))

    def run_given(self, cell: RunGiven) -> CellRan:
        """Run the instructor's cell, as it would run had the student changed nothing."""
        with (
            self._collecting(cell.shown) as shown,
            self.instructors(cell.code),
            self.surroundings.instructors(),
        ):
            self.shell.begin_cell(cell.code.source)
            with self._figures.in_cell(cell.code.filename):
                failures = self._run_until_error(cell)
            self.shell.end_cell()
        return CellRan(shown, failures, False)

    def _run_until_error(self, cell: RunGiven) -> list[tuple[int, Failure]]:
        for line, code in cell.code.statements:
            try:
                value = self.evaluate(code)
                is_last = cell.code.shows_last and line == cell.code.statements[-1][0]
                if is_last and value is not None:
                    self.shell.show_result(value)
            except BaseException as error:
                show_error(error)
                return [(line, failure_from(error, self.names.namespace))]
        return []

    def draw(self, digest: str) -> CellRan:
        """Draw a figure that the latest given cell has only recorded."""
        with self.originals.in_place(()), self.surroundings.instructors():
            return CellRan(self._figures.draw(digest), [], False)

    @contextmanager
    def instructors(self, code: Compiled) -> Iterator[None]:
        lines = code.source.splitlines(keepends=True)
        linecache.cache[code.filename] = (len(code.source), None, lines, code.filename)
        with (
            self.originals.in_place({*code.mentions}),
            self.names.instructors(code),
            self.shell.builtin_trap,
        ):
            yield

    def evaluate(self, marshalled: str, into: dict[str, Any] | None = None) -> Any:
        code = marshal.loads(base64.b64decode(marshalled))
        value = _EVALUATE(code, self.names.namespace, into)
        return self.shell.loop_runner(value) if code.co_flags & inspect.CO_COROUTINE else value

    @contextmanager
    def _collecting(self, wanted: bool) -> Iterator[list[dict[str, Any]]]:
        """Yields a list that holds the cell's outputs afterwards."""
        shown: list[dict[str, Any]] = []
        outputs.take()
        outputs.wanted = wanted
        try:
            yield shown
        finally:
            outputs.wanted = wanted
            self._console.seek(0)
            outputs.write("stdout", self._console.read(MAX_TEXT_PER_CELL).decode(errors="replace"))
            self._console.truncate(0)
            shown += outputs.take()
