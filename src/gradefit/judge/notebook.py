"""Running one repaired notebook from top to bottom, and judging each test cell."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from nbformat import NotebookNode

from gradefit.errors import GraderFault
from gradefit.exercises.declaration import Declaration
from gradefit.exercises.scoring import current_judge
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.declared import Examination, better
from gradefit.judge.hidden import Namespace
from gradefit.judge.ordinary import PlainTest
from gradefit.judge.session import Session
from gradefit.judge.step import Step
from gradefit.judge.timing import judge_time
from gradefit.notebooks import cells
from gradefit.notebooks.outputs import Allowance
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import bound_names
from gradefit.release.blueprint import Blueprint
from gradefit.sandbox.last_value import LastValue
from gradefit.sandbox.worker import Stopped


@dataclass
class Test:
    cell: NotebookNode
    steps: list[Step]  # those that its answer may be worked out from
    unanswered: set[str]  # when its cell was reached
    verdict: Verdict | None = None
    plain: PlainTest | None = None  # an ordinary test that passed, and awaits its score
    found_late: set[str] = field(default_factory=set)

    @property
    def id(self) -> str:
        return cells.grade_id(self.cell)

    @property
    def name(self) -> str:
        return cells.exercise_name(self.cell)


class NotebookRun:
    def __init__(self, session: Session, blueprint: Blueprint, name: str) -> None:
        self.session, self.blueprint, self.name = session, blueprint, name
        self._plan = plan = blueprint.notebooks[name]
        self._namespace = Namespace(session, blueprint, plan)
        self._solved = {cells.grade_id(cell): cell.source for cell in plan.source.cells}
        self._released = {cell.source for cell in plan.released.cells}
        self.tests: list[Test] = []

    def run(self, notebook: NotebookNode) -> None:
        """Fills in the outputs of every cell but the tests."""
        allowance = Allowance(self.session.limits.output_mb)
        code = (cell for cell in notebook.cells if cell.cell_type == "code")
        runnable = (cell for cell in code if cell.source.strip() or cells.is_test(cell))
        for number, cell in enumerate(runnable, start=1):
            cell.execution_count = number
            name = cells.grade_id(cell)
            if cells.is_test(cell):
                unanswered = self.session.reach_test(name)
                self.tests.append(Test(cell, list(self.session.steps), unanswered))
                self._judge(self.tests[-1], unanswered, first_time=True)
            else:
                step = Step(cell.source, number, is_students=not cells.is_instructors(cell))
                step.as_released = cell.source in self._released
                step.is_added = not name and not step.as_released
                cell.outputs = allowance.keep(self.session.run(step).outputs)
                self._namespace.forget(self._solved[name] if name else "")
        for test in self.tests:
            if test.verdict and (test.verdict.outcome is not Outcome.RIGHT or test.verdict.notes):
                self._look_again(test, test.verdict)

    def verdicts(self, solutions_value: Callable[[str], LastValue]) -> dict[str, Verdict]:
        """By cell id. Call it after the session is closed, since it may need a worker itself."""
        found = {}
        for test in self.tests:
            if test.plain and not test.verdict:
                test.verdict = test.plain.score(partial(solutions_value, test.id))
            assert test.verdict is not None
            found[test.id] = test.verdict
        return found

    def stopped_cells(self) -> list[str]:
        """An error in an answer cell is left to that answer's verdict."""
        notes = []
        for step in self.session.steps:
            failure = step.failure
            if not step.is_students or not failure or "was not run" in failure.message:
                continue
            noted_by_repair = failure.name in ("SyntaxError", "IndentationError")
            if not failure.name or (step.is_added and not noted_by_repair):
                what = f"raised {failure.name:.60}" if failure.name else failure.message
                notes.append(f"Cell {step.number} {what}. The other cells were still graded.")
        return notes[:10]

    def _look_again(self, test: Test, first: Verdict) -> None:
        """An answer, or a helper, that was only defined further down still counts."""
        unanswered = self.session.return_to_test(test.id)
        late = test.unanswered - unanswered
        if exercise := self.blueprint.exercises.get(test.name):
            late &= {test.name, *(each.name for each in exercise.builds_on)}
        else:
            late &= self._asked_before(test)
        later = self.session.steps[len(test.steps) :]
        written_later = test.name in test.unanswered and any(s.defines(test.name) for s in later)
        lacked_helper = "NameError" in first.as_text()
        if not late and not (exercise and (written_later or lacked_helper)):
            return
        if written_later or test.name in late:
            test.steps = list(self.session.steps)
        test.found_late = late
        self._judge(test, unanswered, first_time=False)
        if test.verdict:
            test.verdict = better(first, test.verdict)
            if test.name in late and test.verdict is not first:
                test.verdict.notes.append("Your answer was found further down than its test.")

    def _asked_before(self, test: Test) -> set[str]:
        names: set[str] = set()
        for cell in self._plan.source.cells:
            if cells.grade_id(cell) == test.id:
                break
            if cells.is_answer(cell) and cell.cell_type == "code":
                names |= bound_names(parse_cell(cell.source))
        return names

    def _judge(self, test: Test, unanswered: set[str], first_time: bool) -> None:
        segments, number = self._plan.tests[test.id], test.cell.execution_count
        exercise = self.blueprint.exercises.get(test.name)
        if exercise is None:
            test.plain = PlainTest(
                self.session, self._namespace, test.name, cells.points(test.cell), number
            )
            test.verdict = test.plain.run(segments, unanswered)
            return
        test.verdict = None
        for segment in segments:
            if segment.hidden:
                self._run_hidden(test, exercise, segment.source, unanswered)
            elif first_time:  # the self-check: it earns nothing, so it needs no more than a call
                step = Step(segment.source, number, is_students=False, is_test=True)
                self.session.run(step, self.session.limits.call_seconds, repeatable=False)
        if test.verdict is None:
            raise GraderFault(f"The hidden part of {test.id} gave no verdict.")

    def _run_hidden(
        self, test: Test, exercise: Declaration, source: str, unanswered: set[str]
    ) -> None:
        session, placeholder = self.session, object()

        def judge(graded: Declaration, answer: Any) -> None:
            if graded.name != exercise.name or answer is not placeholder:
                raise GraderFault(f"{test.id} must call `{exercise.name}.grade({exercise.name})`.")
            earlier = {t.name: t.verdict for t in self.tests if t.verdict and t is not test}
            points = cells.points(test.cell)
            test.verdict = Examination(
                session, exercise, points, earlier, unanswered, test.steps, test.found_late
            ).verdict()

        self._namespace.deferred = {exercise.name: placeholder}
        token = current_judge.set(judge)
        try:
            with judge_time(session.limits.notebook_seconds):
                self._namespace.run(source)
        except (Exception, Stopped) as error:
            if isinstance(error, GraderFault):
                raise
            if test.verdict is None:  # with a verdict, that is the score
                raise GraderFault(f"The hidden part of {test.id} failed: {error!r:.300}") from error
        finally:
            current_judge.reset(token)
            self._namespace.deferred = {}
