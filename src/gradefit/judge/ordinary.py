"""Judging ordinary nbgrader tests: by their errors, and then by their last values.

They run as in nbgrader, in a second run of the notebook. That run's outputs are thrown away, so the
first, which students see, has never met a hidden part.
"""

import ast
import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial

from nbformat import NotebookNode

from gradefit.errors import GraderFault
from gradefit.exercises.verdict import CheckResult, Outcome, Verdict
from gradefit.judge.answers import has_answer, verdict_on_failure, without_answer
from gradefit.judge.code_cells import CellStatement, CodeCell, Failed
from gradefit.judge.compiling import compile_code
from gradefit.judge.guards import timed_statements
from gradefit.judge.hidden import Namespace
from gradefit.judge.programs import Programs, Version, run_program
from gradefit.judge.second_tries import FOUND_LATER
from gradefit.judge.session import Session
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import all_nodes, imported_modules
from gradefit.release.blueprint import Blueprint
from gradefit.release.hidden_parts import runnable_segments
from gradefit.release.plan import NotebookPlan
from gradefit.release.stripping import Segment, whole_source
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.source_locations import GIVEN_CELL, TEST_CELL
from gradefit.runtime.wording import sentences, tr
from gradefit.sandbox import messages
from gradefit.sandbox.ordinary_results import LastValue
from gradefit.sandbox.worker import Raised, Stopped

_LEAST_SECRET = 12  # characters of a string in a hidden part


@dataclass
class OrdinaryResult:
    """How an ordinary test cell ended."""

    failure: Failure | None = None
    value: LastValue = None
    call: str = ""
    returned: str = ""
    visible_line: str = ""  # at which it failed; "" for a hidden one
    always_equal: bool = False
    unanswered: str = ""  # a name that it uses, and that has no answer
    is_found_later: bool = False  # it did better with answers from below the test
    needs: list[CellStatement] = field(default_factory=list)

    @property
    def rank(self) -> tuple[bool, bool, float]:
        """Orders results by how well the test went."""
        number = self.value if isinstance(self.value, float | bool) else math.inf
        return not self.failure, not self.unanswered, -1 if math.isnan(number) else number


class OrdinaryTests:
    def __init__(self, session: Session, blueprint: Blueprint, programs: Programs) -> None:
        self._session, self._plan, self._programs = session, session.plan, programs
        self._namespace = Namespace(session, blueprint)

    def run(self, late: Collection[str]) -> dict[str, OrdinaryResult]:
        """Each test's result, by cell id. Names in `late` keep their last definition throughout."""
        results: dict[str, OrdinaryResult] = {}
        session, programs = self._session, self._programs
        session.remember(_preparation(self._plan))
        functions = [name for name in late if name in self._plan.functions]
        last = Version(programs, len(programs.pieces))
        for name in sorted(late, key=lambda name: (name not in functions, name)):
            ready = () if name in functions else functions
            run_program(session, last.needs(name, {}, ready).pieces)
        for cell in programs.code_cells:
            if len(results) == len(self._plan.ordinary):
                break
            if cell.test in self._plan.ordinary:
                results[cell.test] = self._run(cell, last.end if late else programs.end_at(cell))
            elif not cell.test:
                was_cut_short = cell.failure and cell.failure.kind is Kind.CUT_SHORT
                statements = cell.statements if was_cut_short else cell.finished
                statements = [s for s in statements if not (s.binds and s.binds <= {*late})]
                session.budget.stuck.clear()  # nbgrader gives every cell its full time
                session.run(cell, statements)  # even with none, for its place in `In`
                self._namespace.forget(cell)
        return results

    def _run(self, cell: CodeCell, end: int) -> OrdinaryResult:
        segments = self._plan.tests[cell.test]
        reads = {name for each in _statements(segments) for name in each.reads}
        try:
            if cell.test in self._plan.in_judge:
                result = self._run_in_parts(cell, segments)
            else:
                result = self._run_in_worker(cell, segments, begins_cell=True)
        except Stopped as stopped:
            result = OrdinaryResult(self._session.failure_of(stopped))
        if result.failure:
            result.needs = self._programs.dependencies.needs(reads, end).pieces
            answers = sorted(reads & self._plan.stubs.keys())
            result.unanswered = next((n for n in answers if self._is_unanswered(n, end)), "")
            _hide_secrets(result, segments)
        return result

    def _is_unanswered(self, name: str, end: int) -> bool:
        return not has_answer(self._session, name) or self._programs.is_stub_at(name, end)

    def _run_in_parts(self, cell: CodeCell, segments: list[Segment]) -> OrdinaryResult:
        """The hidden parts run in the judge, and the visible ones in the worker."""
        result = self._run_in_worker(cell, [], begins_cell=True)
        for segment in runnable_segments(segments):
            if segment.hidden:
                result = OrdinaryResult(*self._namespace.run(segment.source, cell.test))
            else:
                result = self._run_in_worker(cell, [segment], begins_cell=False)
            if result.failure:
                break
        return result

    def _run_in_worker(
        self, cell: CodeCell, segments: list[Segment], begins_cell: bool
    ) -> OrdinaryResult:
        session = self._session
        # Its place among the tests, unlike its cell's number, is the same for the whole class.
        filename = f"{TEST_CELL} {self._plan.ordinary.index(cell.test) + 1}>"
        lines = [line if not s.hidden else "" for s in segments for line in s.source.split("\n")]
        statements = _statements(segments)
        compiled = partial(compile_code, statements, filename, self._plan, "\n".join(lines))
        timed = timed_statements(statements, self._plan)
        request = messages.RunTest(compiled(), begins_cell, compiled(timed) if timed else None)
        self._namespace.forget_names(request.code.binds)
        try:
            session.allow(session.limits.cell_seconds, stuck=set())
            ran = session.request(request)
        except Raised as raised:
            return OrdinaryResult(session.checked(raised.failure))
        failure = ran.failure and session.checked(ran.failure)
        if not (failure and failure.was_stopped):
            session.remember(request)
        line = "".join(lines[ran.line - 1 : ran.line]).strip() if ran.line > 0 else ""
        call, returned = ran.call[:1000], ran.returned[:1000]
        return OrdinaryResult(failure, ran.value, call, returned, line, ran.always_equal)


def defined_late(programs: Programs, test: CodeCell, result: OrdinaryResult) -> set[str]:
    """The answers and missing names that a test needs, and that are defined below it."""
    reads = {name for each in _statements(programs.plan.tests[test.test]) for name in each.reads}
    in_cells = (each.failure for cell, _ in result.needs for each in cell.failures)
    undefined = {f.subject for f in (result.failure, *in_cells) if f and f.kind is Kind.UNDEFINED}
    names = programs.plan.stubs.keys() | undefined
    end = len(programs.pieces)
    used = reads | programs.dependencies.needs(reads, programs.end_at(test)).reads
    used |= programs.dependencies.needs(reads, end).reads
    last = {name: programs.definition(name, end) for name in used & names}
    return {name for name, piece in last.items() if piece and piece.cell.number > test.number}


def _hide_secrets(result: OrdinaryResult, segments: Sequence[Segment]) -> None:
    """Blank out a hidden part's strings, which the student's code can reach, return and raise."""
    nodes = all_nodes(parse_cell(whole_source(segments)))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    hidden = "\n".join(segment.source for segment in segments if segment.hidden)
    secrets = {text for text in texts if isinstance(text, str) and text in hidden}

    def hide(text: str) -> str:
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _LEAST_SECRET:
                text = text.replace(secret, "…")
        return text

    result.returned = hide(result.returned)
    if (failure := result.failure) and failure.function:
        place = failure.place and replace(failure.place, text=hide(failure.place.text))
        result.failure = replace(failure, message=hide(failure.message), place=place)


def _statements(segments: Sequence[Segment]) -> tuple[Statement, ...]:
    return tuple(each for each in split(whole_source(segments)) if each.node)


@cache
def _preparation(plan: NotebookPlan) -> messages.PrepareTests:
    # A module that the notebook itself writes must not be imported before that.
    written = " ".join(c.source for c in plan.source.cells if "%%writefile" in c.source)

    def is_ready(module: str) -> bool:
        return f"{module.partition('.')[0]}.py" not in written

    given = [s for s in plan.given if all(map(is_ready, imported_modules(filter(None, [s.node]))))]
    run_there = (plan.tests[test] for test in plan.ordinary if test not in plan.in_judge)
    nodes = [s.node for s in (*given, *(s for t in run_there for s in _statements(t))) if s.node]
    modules = sorted(filter(is_ready, {"numpy.testing", *imported_modules(nodes)}))
    return messages.PrepareTests(compile_code(tuple(given), f"{GIVEN_CELL} 0>", plan, ""), modules)


def ordinary_verdict(
    test: NotebookNode,
    result: OrdinaryResult,
    failed: Sequence[Failed],
    solution: Callable[[], OrdinaryResult],
) -> Verdict:
    """`solution` gives how the test ends for the source's own answers."""
    name, points = cells.exercise_name(test), cells.points(test)
    if result.unanswered:
        return without_answer(name, result.unanswered, points, failed)
    if result.failure:
        return _on_failure(name, points, result.failure, result)
    if result.always_equal and not solution().always_equal:
        summary = tr("Your code gave the test an object that passes for any value.")
        return Verdict(name, Outcome.WRONG, 0, points, summary)
    verdict = _on_last_value(name, points, result, solution)
    if result.is_found_later:
        verdict.notes.append(tr(FOUND_LATER))
    return verdict


def _on_failure(name: str, points: float, failure: Failure, result: OrdinaryResult) -> Verdict:
    in_own_code = failure.function or failure.was_stopped
    line = result.visible_line
    opening = (
        tr("A visible test failed, at `{line}`.", line=line)
        if line
        else tr("A hidden test failed.")
    )
    verdict = verdict_on_failure(name, points, failure, sentences(opening, failure.describe()))
    if failure.kind is Kind.ASSERTION and not in_own_code:
        verdict.outcome, verdict.summary = Outcome.WRONG, sentences(opening, failure.message)
    if result.call and not line and not in_own_code:
        label = tr("The last result tested")
        verdict.checks = [CheckResult(label, 1, False, result.call, "", result.returned)]
        verdict.signature = f"{result.call} {result.returned}"
    return verdict


def _on_last_value(
    name: str, points: float, result: OrdinaryResult, solution: Callable[[], OrdinaryResult]
) -> Verdict:
    """nbgrader gives full marks for any value that it cannot read as a score. Here the source
    solution decides: a cell may end in a message or a table, if it ends so for the solution."""
    value = result.value
    if isinstance(value, float) and math.isfinite(value) and value > points > 0:
        raise GraderFault(f"The test of {name} gave {value:g} points, out of {points:g}.")
    if isinstance(value, str):
        earned = points if value == solution().value else 0
    elif isinstance(value, float):
        earned = min(value, points) if 0 <= value < math.inf else 0
    else:
        earned = 0 if value is False else points
    if earned == points:
        return Verdict(name, Outcome.RIGHT, points, points)
    outcome = Outcome.PARTLY_RIGHT if earned else Outcome.WRONG
    summary = tr("The test ended with the value {value}.", value=repr(value)[:200])
    return Verdict(name, outcome, earned, points, summary)
