"""One run of a student's code. When its worker is lost, a new one is brought to the same point."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from gradefit.judge.code_cells import CodeCell, Failed
from gradefit.judge.compiling import compile_code
from gradefit.judge.loops import Loop, loop_around
from gradefit.judge.remote import Link, as_local
from gradefit.notebooks import outputs
from gradefit.notebooks.parsing import as_python, syntax_error
from gradefit.notebooks.statements import Statement, split
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.source_locations import Place, place_at
from gradefit.sandbox import messages
from gradefit.sandbox.messages import Reply, Request
from gradefit.sandbox.trace_file import Frame
from gradefit.sandbox.worker import FigureNeeded, Function, Raised, Stopped, Worker

_CATCHES = re.compile(r"^\s*(except|finally)\b|\bsuppress\(")


@dataclass
class Budget:
    """The time that one or more sessions may use, and what they have learned of endless loops."""

    seconds: float
    used: float = 0
    # Functions that have run out of time or memory, and are cut short from then on.
    stuck: set[Function] = field(default_factory=set)


@dataclass
class CellResult:
    outputs: list[NotebookNode]
    failures: list[Failed]
    finished: list[Statement]  # those that a new worker can repeat
    displaced: bool = False


class Session:
    def __init__(
        self,
        start_worker: Callable[[Any], Worker],
        plan: NotebookPlan,
        budget: Budget,
        keeps_functions: bool = False,
        deferred: Sequence[str] = (),
    ) -> None:
        """The figures of the `deferred` cells, named by file, are shown as digests: see `draw`."""
        self.plan, self.limits, self.budget = plan, plan.limits, budget
        self.link = Link(self.operate, self.limits.call_seconds)
        self.trusted: list[str] = []  # answers that are right, and so are not blamed for errors
        # The answers whose names the student may use for something else below these cells.
        self.reused_after: dict[str, CodeCell] = {}
        self.on_call: Callable[[Any, Any, Any], None] | None = None
        self._start_worker = partial(start_worker, self.link.answer)
        self._begin = messages.Begin(
            [*plan.stubs], plan.functions, plan.mentions, keeps_functions, [*deferred]
        )
        self._history: list[Request[Any]] = []
        self._sources: dict[str, list[str]] = {}  # the student's lines, by file name
        self._worker: Worker | None = None

    def close(self) -> None:
        if self._worker:
            self.budget.used += self._worker.seconds_used
            worker, self._worker = self._worker, None
            worker.close()

    @property
    def scratch(self) -> Path:
        assert self._worker is not None
        return self._worker.scratch

    def end_code(self) -> Path | None:
        """End the student's processes. Returns their folder, which lasts until `close`."""
        if self._worker is None:
            return None
        self._worker.kill()
        return self._worker.scratch

    def run(
        self,
        cell: CodeCell,
        statements: Sequence[Statement],
        shown: bool = False,
        seconds: float | None = None,
        repeat: bool = True,
    ) -> CellResult:
        """Run these statements of a cell. After one that is stopped, only definitions follow."""
        if cell.is_students:
            self._sources[cell.filename] = cell.source.split("\n")
        request = self._request(cell, statements, shown)
        try:
            self.allow(seconds or self.limits.cell_seconds)
            result = self._result(cell, statements, self.request(request))
        except Raised as raised:  # the worker itself is in a bad way
            failed = [Failed(cell, each, raised.failure) for each in statements[:1]]
            return CellResult([error_output(raised.failure)], failed, [])
        except Stopped as stopped:
            result = self._stopped(cell, statements, stopped)
        if repeat and result.finished:
            self.remember(self._request(cell, result.finished, False))
        return result

    def draw(self, cell: CodeCell, digest: str) -> list[NotebookNode]:
        """The picture for a digest that this cell, the latest, has shown."""
        try:
            return self._result(cell, [], self.request(messages.Draw(digest))).outputs
        except (Raised, Stopped):
            raise FigureNeeded(cell.filename) from None

    def _request(
        self, cell: CodeCell, statements: Sequence[Statement], shown: bool
    ) -> messages.RunCell | messages.RunGiven:
        if not cell.is_students:
            code = compile_code(tuple(statements), cell.filename, self.plan, cell.source)
            return messages.RunGiven(code, shown)
        python = as_program(statements)
        if [*statements] == [each for each in split(cell.source) if not each.is_comment]:
            python = as_python(cell.source)
        reused = [name for name, test in self.reused_after.items() if test.number < cell.number]
        return messages.RunCell(cell.filename, cell.source, python, shown, [*self.trusted], reused)

    def _result(
        self, cell: CodeCell, statements: Sequence[Statement], ran: messages.CellRan
    ) -> CellResult:
        try:
            shown = outputs.rebuilt(ran.outputs, cell.number)
        except Exception:
            raise Stopped(Kind.NONSENSE) from None
        result = CellResult(shown, [], list(statements), ran.displaced)
        for line, reported in ran.failures[:100]:
            if (statement := _at(line, statements)) is None:
                continue
            failure = self.checked(reported)
            if reported.kind is Kind.NO_MEMORY:
                result.outputs = [*_without_errors(shown), error_output(failure)]
                result.finished = _around(statement, statements)
            result.failures.append(Failed(cell, statement, failure))
        return result

    def _stopped(
        self, cell: CodeCell, statements: Sequence[Statement], stopped: Stopped
    ) -> CellResult:
        failure = self.failure_of(stopped, cell)
        lines = [frame.line for frame in stopped.stack if frame.filename == cell.filename]
        statement = _at(lines[0], statements) if lines else None
        shown = []
        if isinstance(stopped.reply, messages.CellRan):
            with suppress(Exception):
                shown = _without_errors(outputs.rebuilt(stopped.reply.outputs, cell.number))
        reached = stopped.kind is not Kind.NOTEBOOK_TIME
        finished = _around(statement, statements) if reached else []
        if self._worker and any(statement is None or s.line > statement.line for s in finished):
            self._worker.kill()  # its successor runs the definitions that follow
        blamed = [statement] if statement else statements
        failures = [Failed(cell, each, failure) for each in blamed]
        return CellResult([*shown, error_output(failure)], failures, finished)

    def vouch_for(self, name: str) -> None:
        """Note that this answer, which has just been tried, is right."""
        self.trusted.append(name)
        self.remember(messages.Vouch(name))
        with suppress(Stopped, Raised):
            self.allow(self.limits.call_seconds)
            self.request(messages.Vouch(name))

    def remember(self, request: Request[Any]) -> None:
        """Have every later worker of this session make this request too."""
        self._history.append(request)

    def allow(self, seconds: float, stuck: set[Function] | None = None) -> None:
        """Start the clock for the next requests. `stuck` is in place of the budget's."""
        while self._worker is None or not self._worker.alive:
            self._check_budget()
            self._restart()
        self._check_budget()
        self._stuck = self.budget.stuck if stuck is None else stuck
        self._worker.allow(seconds, self._stuck, self._is_endless)

    def _is_endless(self, frame: Frame) -> bool:
        """Whether waiting is of no use. Code that catches errors may leave a loop by one."""
        loop = self._loop_around(frame)
        lines = (line for source in self._sources.values() for line in source)
        return bool(loop and loop.is_endless) and not any(map(_CATCHES.search, lines))

    def _loop_around(self, frame: Frame) -> Loop | None:
        return loop_around("\n".join(self._sources.get(frame.filename, [])), frame.line)

    def _check_budget(self) -> None:
        used = self.budget.used + (self._worker.seconds_used if self._worker else 0)
        if used > self.budget.seconds:
            raise Stopped(Kind.NOTEBOOK_TIME, f"{self.budget.seconds:g}")

    def request(self, message: Request[Reply]) -> Reply:
        assert self._worker is not None
        if not self._worker.alive:
            raise Stopped(Kind.NONSENSE)
        try:
            return self._worker.request(message)
        except Stopped as stopped:
            self._suspect(stopped.stuck_in[-1:])
            raise

    def _suspect(self, functions: list[Function]) -> None:
        for stuck in (self._stuck, self.budget.stuck):
            stuck.update(functions)

    def _restart(self) -> None:
        self.close()
        worker = self._worker = self._start_worker()
        worker.begin(self._begin)
        for request in list(self._history):
            self._check_budget()
            worker.allow(2 * self.limits.cell_seconds)
            try:
                worker.request(request)
            except Stopped:
                self._history = [other for other in self._history if other is not request]
                worker.kill()
                return
            except Raised:
                pass

    def operate(self, operation: str, /, *args: Any, **kwargs: Any) -> Any:
        """Look up a student's name, or do something with an object that stays in the worker."""
        request = messages.Operate(operation, self.link.encode(args), self.link.encode(kwargs))
        try:
            reply = self.request(request)
        except Raised as raised:
            raise as_local(raised) from None
        result = self.link.decode(reply.value)
        if self.on_call:
            print(reply.printed, end="")  # for a test that captures what the function prints
            if operation == "call":
                self.on_call(args, kwargs, result)
        return result

    def checked(self, failure: Failure) -> Failure:
        """A failure that the worker has reported, as the student will read it."""
        if failure.kind is not Kind.NO_MEMORY:
            return failure
        self.end_code()  # which frees what the student's code has hoarded
        # Where the answer is to be held, its next call must not be cut short as if it were slow.
        if failure.place and failure.function.isidentifier() and not self.limits.is_short_of_memory:
            self._suspect([Function(f"<cell {failure.place.cell}>", failure.function)])
        return replace(failure, kind=Kind.MEMORY, subject=f"{self.limits.memory_mb:g}")

    def failure_of(self, stopped: Stopped, cell: CodeCell | None = None) -> Failure:
        """Why the code was stopped, with the student's line or, failing that, the cell."""
        own = [frame for frame in stopped.stack if frame.filename in self._sources]
        stuck = [frame for frame in own if Function.of(frame) in stopped.stuck_in]
        place, function = Place(cell.number, 0, "") if cell else None, ""
        kind, subject = stopped.kind, stopped.subject
        if own:
            filename, line, function = (stuck or own)[-1]
            for frame in stuck if kind in (Kind.TIME, Kind.CUT_SHORT) else []:
                if loop := self._loop_around(frame):
                    filename, line, function = frame.filename, loop.line, frame.function
                if loop and loop.is_endless:
                    kind, subject = Kind.ENDLESS, " ".join(loop.names)
                    break
            place = place_at(filename, line, "".join(self._sources[filename][line - 1 : line]))
        return Failure(kind, subject, place=place, function=function)


def syntax_failures(cell: CodeCell) -> list[Failed]:
    """One for each statement of the cell that is not Python."""
    failures = []
    for statement in (each for each in split(cell.source) if each.is_broken):
        error = syntax_error(as_python(statement.text)) or SyntaxError("invalid syntax")
        lines = statement.text.split("\n")
        offset = min(error.lineno or 1, len(lines)) - 1
        place = place_at(cell.filename, statement.line + offset, lines[offset])
        failure = Failure(Kind.SYNTAX, "", type(error).__name__, str(error.msg), place)
        failures.append(Failed(cell, statement, failure))
    return failures


def as_program(statements: Sequence[Statement]) -> str:
    """The statements alone, each on the lines that it has in its cell."""
    program, line = "", 1
    for statement in statements:
        program += "\n" * (statement.line - line) or ("; " if program else "")
        program += statement.python
        line = statement.line + statement.python.count("\n")
    return f"{program}\n"


def _at(line: int, statements: Sequence[Statement]) -> Statement | None:
    return next((each for each in statements if each.line <= line <= each.last_line), None)


def _around(stopped: Statement | None, statements: Sequence[Statement]) -> list[Statement]:
    """The statements above the one that was stopped, and the definitions below it."""
    line = stopped.line if stopped else 0
    return [s for s in statements if s is not stopped and (s.line < line or s.is_inert)]


def _without_errors(shown: list[NotebookNode]) -> list[NotebookNode]:
    return [output for output in shown if output.output_type != "error"]


def error_output(failure: Failure) -> NotebookNode:
    name, message = (failure.name, failure.message)
    if failure.was_stopped:
        name, message = "Stopped", failure.sentence
    return outputs.error(name, message, failure.describe().splitlines())
