"""One notebook's run. When a worker is lost, a new one is brought to the same point."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from gradefit.judge.handles import Link
from gradefit.judge.step import Step
from gradefit.notebooks import outputs
from gradefit.sandbox.launching import Launcher, Sandbox
from gradefit.sandbox.worker import Raised, Stopped, Worker, as_failure, as_names
from gradefit.selfcheck.attempts import Failure, describe_line


class Session:
    def __init__(
        self,
        sandbox: Sandbox,
        launcher: Launcher,
        copy_files: Callable[[Path], None],
        stubs: dict[str, str],
    ) -> None:
        self.limits = sandbox.limits
        self.link = Link(self._operate, self.limits.call_seconds)
        self.steps: list[Step] = []
        # Functions that ran out of time or memory are cut short from then on: in cells at once,
        # and in hidden tests after they have had their full time in one.
        self.stuck_in_cells: set[str] = set()
        self.stuck_in_tests: set[str] = set()
        self._suspects = self.stuck_in_cells
        # Right answers that came in another container than the reference's.
        self.unusual_forms: set[str] = set()
        self.on_call: Callable[[Any, Any, Any], None] | None = None
        self._new_worker = partial(Worker, sandbox, launcher, copy_files, self.link)
        self._stubs = stubs
        self._history: list[Step | tuple[str, str]] = []  # what a new worker repeats
        self._worker: Worker | None = None
        self._seconds_before = 0.0

    def close(self) -> None:
        if self._worker:
            self._seconds_before += self._worker.seconds_used
            worker, self._worker = self._worker, None
            worker.close()

    @property
    def scratch(self) -> Path:
        assert self._worker is not None
        return self._worker.scratch

    def run(self, step: Step, seconds: float | None = None, repeatable: bool = True) -> Step:
        """Run a cell, and fill in what came of it."""
        self.steps.append(step)
        try:
            self.allow(seconds or self.limits.cell_seconds, in_test=False)
            self._run(step, wanted=True)
        except Stopped as stopped:
            step.failure = self.failure_of(stopped, step)
            self._mark_stopped(step, stopped)
            if isinstance(stopped.reply, tuple):
                step.outputs = [o for o in stopped.reply[0] if o.output_type != "error"]
            step.outputs.append(_error(step.failure))
        if repeatable:
            self._history.append(step)
        return step

    def _run(self, step: Step, wanted: bool) -> None:
        def check(reply: Any) -> Any:
            shown, failure, value, line = tuple.__iter__(reply)
            if type(value) not in (type(None), bool, float, str) or type(line) is not int:
                raise ValueError("not the result of a cell")
            return outputs.rebuilt(shown, step.number), failure and as_failure(failure), value, line

        try:
            shown, failure, value, line = self.request(
                ("run", step.source, step.filename, wanted), check
            )
        except Raised as raised:
            shown, failure, value, line = [_error(raised.failure)], raised.failure, None, 0
        assert self._worker is not None
        if (failure and failure.name == "MemoryError") or self._worker.meter.memory_share() > 0.9:
            failure = self.out_of_memory(failure or Failure("", ""))
            shown = [*(o for o in shown if o.output_type != "error"), _error(failure)]
            step.stopped_at, step.stuck_in = line, [failure.function]
        if wanted:
            step.outputs, step.failure, step.last_value = shown, failure, value

    def _mark_stopped(self, step: Step, stopped: Stopped) -> None:
        lines = [frame.line for frame in stopped.stack if frame.filename == step.filename]
        step.stopped_at = lines[0] if lines else 0
        step.stuck_in = stopped.stuck_in or [frame.function for frame in stopped.stack]

    def reach_test(self, test: str) -> set[str]:
        """Note the answers as they are bound here. Returns the names that have none."""
        return self._unanswered(("reach_test", test))

    def return_to_test(self, test: str) -> set[str]:
        """After the last cell: bind each name as at that test, or else to its last definition."""
        return self._unanswered(("return_to_test", test))

    def _unanswered(self, request: tuple[str, str]) -> set[str]:
        names: set[str] = set()
        with suppress(Stopped, Raised):  # the test itself will meet the same trouble, and report it
            self.allow(self.limits.call_seconds)
            names = self.request(request, as_names)
        self._history.append(request)
        return names

    def allow(self, seconds: float, in_test: bool = True) -> None:
        """Start the clock for the next requests."""
        while self._worker is None or not self._worker.alive:
            self._check_budget()
            self._restart()
        self._check_budget()
        self.link.withdraw_functions()
        self._suspects = self.stuck_in_tests if in_test else self.stuck_in_cells
        self._worker.allow(seconds, self._suspects)

    def _suspect(self, functions: list[str]) -> None:
        self._suspects.update(functions)
        self.stuck_in_cells.update(functions)

    def _check_budget(self) -> None:
        used = self._seconds_before + (self._worker.seconds_used if self._worker else 0)
        if used > self.limits.notebook_seconds:
            limit = f"{self.limits.notebook_seconds:g} s"
            raise Stopped(
                f"was not run, because the notebook had used all its time ({limit})", True
            )

    def request(self, message: tuple[Any, ...], check: Callable[[Any], Any] = lambda r: r) -> Any:
        assert self._worker is not None
        if not self._worker.alive:
            raise Stopped("had to be stopped")
        try:
            return self._worker.request(message, check)
        except Stopped as stopped:
            self._suspect(stopped.stuck_in[-1:])
            raise

    def _restart(self) -> None:
        self.close()
        self.link.generation += 1
        worker = self._worker = self._new_worker()
        worker.begin(self._stubs)
        for entry in list(self._history):
            worker.allow(2 * self.limits.cell_seconds)
            try:
                self._repeat(entry)
            except Stopped as stopped:
                if isinstance(entry, Step) and entry.stopped_at is None:
                    self._mark_stopped(entry, stopped)
                elif isinstance(entry, Step) and entry.stopped_at:
                    entry.stopped_at = 0
                else:
                    self._history = [other for other in self._history if other is not entry]
                worker.kill()
            except Raised:
                pass
            if (
                not worker.alive
                or self._seconds_before + worker.seconds_used > self.limits.notebook_seconds
            ):
                return

    def _repeat(self, entry: Step | tuple[str, str]) -> None:
        if isinstance(entry, tuple):
            self.request(entry)
        elif entry.stopped_at is None:
            self._run(entry, wanted=False)
        else:
            self.request(("run_around", entry.source, entry.filename, entry.stopped_at))

    def _operate(self, operation: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        def check(reply: Any) -> Any:
            result, printed = tuple.__iter__(reply)
            return result, str.__str__(printed)

        try:
            result, printed = self.request(("operate", operation, args, kwargs), check)
        except Raised as raised:
            raise self.link.as_local(raised) from None
        if self.on_call:
            print(printed, end="")  # for a test that captures what the function prints
            if operation == "call":
                self.on_call(args, kwargs, result)
        return result

    def out_of_memory(self, failure: Failure) -> Failure:
        """What the student's code has hoarded goes with the worker."""
        assert self._worker is not None
        self._worker.kill()
        self._suspect([failure.function])
        what = f"ran out of memory (the limit is {self.limits.memory_mb:g} MB)"
        return replace(failure, name="", message=what, out_of_resources=True)

    def failure_of(self, stopped: Stopped, step: Step | None = None) -> Failure:
        """With the student's line, or failing that the cell in which it happened."""
        sources = {
            each.filename: each.source.splitlines() for each in self.steps if each.is_students
        }
        own = [frame for frame in stopped.stack if frame.filename in sources]
        stuck = [frame for frame in own if frame.function in stopped.stuck_in]
        where, function = f"In cell {step.number}." if step else "", ""
        if own:
            filename, line, function = (stuck or own)[-1]
            where = (
                describe_line(filename, line, "".join(sources[filename][line - 1 : line])) or where
            )
        return Failure("", stopped.what, where, function, stopped.out_of_resources)

    def last_defining(self, name: str) -> Step | None:
        return next((step for step in reversed(self.steps) if step.defines(name)), None)

    def failed_definition(self, name: str) -> Step | None:
        """The last cell that tried to define this name and failed."""
        failed = (step for step in reversed(self.steps) if step.failure)
        return next((step for step in failed if step.defines(name)), None)


def _error(failure: Failure) -> Any:
    lines = failure.describe("This cell").splitlines()
    return outputs.error(failure.name or "Stopped", failure.message, lines)
