"""Judging one repaired notebook: its run from top to bottom, and then its tests' other tries."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

from nbformat import NotebookNode

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.answers import AnswerResult, Question, without_answer
from gradefit.judge.code_cells import CodeCell, Failed, read_code_cells, up_to
from gradefit.judge.early import Practice
from gradefit.judge.explaining.draft import draft_of
from gradefit.judge.explaining.evidence import Explanation
from gradefit.judge.holding import held
from gradefit.judge.old_numpy_note import note_old_numpy
from gradefit.judge.ordinary import OrdinaryResult, OrdinaryTests, defined_late, ordinary_verdict
from gradefit.judge.pictures import Pictures
from gradefit.judge.programs import Programs
from gradefit.judge.scratch import Files
from gradefit.judge.second_tries import Progress, settle_all
from gradefit.judge.session import Budget, CellResult, Session, error_output, syntax_failures
from gradefit.notebooks import cells
from gradefit.notebooks.outputs import Allowance
from gradefit.release.blueprint import Blueprint
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.failures import Kind
from gradefit.runtime.wording import sentences, tr
from gradefit.sandbox.worker import Function, Worker

_PASSED = OrdinaryResult().rank
_SELF_CHECK = re.compile(r"""self_check\(["']\w+["']\)""")


class NotebookRun:
    def __init__(
        self,
        start_worker: Callable[[Any], Worker],
        blueprint: Blueprint,
        plan: NotebookPlan,
        notebook: NotebookNode,
        files: Files,
        with_self_checks: bool,
    ) -> None:
        self._new_worker = start_worker
        self._workers: list[Worker] = []
        self._blueprint, self._plan, self._files = blueprint, plan, files
        self._with_self_checks = with_self_checks
        self.code_cells = list(read_code_cells(notebook, plan, files.names_in))
        if not with_self_checks:
            self.code_cells = _without_optional_work(notebook, self.code_cells, plan)
        self._programs = Programs(self.code_cells, self._plan)
        self._held = partial(held, files=files, limits=plan.limits)
        self._stuck_in_calls: set[Function] = set()
        self._declared: list[Progress] = []
        self.printed: dict[str, str] = {}  # by the visible part of each ordinary test
        self.written: dict[str, bytes] = {}  # by its code, by relative POSIX path
        self.verdicts: dict[str, Verdict] = {}  # by the id of the test cell

    @property
    def was_disturbed(self) -> bool:
        """Whether one of its workers was killed from outside."""
        return any(worker.was_killed for worker in self._workers)

    def run(self, pictures: Pictures) -> None:
        """Fill in the cells' outputs, and try each declared exercise at its test.

        Raises FigureNeeded if a cell that has `pictures` turns out to need a real figure.
        """
        given = (cell for cell in self.code_cells if not cell.is_students and not cell.test)
        deferred = [cell.filename for cell in given if cell.source in pictures.of_cell]
        limits, exercises = self._plan.limits, self._blueprint.exercises
        allowance = Allowance(limits.output_mb)
        with closing(self._open(Budget(limits.notebook_seconds), False, deferred)) as session:
            for cell in self.code_cells:
                cell.node.execution_count = cell.number
                exercise = exercises.get(cells.exercise_name(cell.node)) if cell.test else None
                if exercise:
                    result = self._run_test_cell(session, cell)
                else:
                    result = session.run(cell, cell.statements, True, repeat=not cell.test)
                broken = syntax_failures(cell) if not cell.test else []
                cell.failures, cell.finished = [*broken[:10], *result.failures], result.finished
                cell.displaced_an_answer = result.displaced
                if exercise:
                    self._declared.append(self._first_try(session, exercise, cell))
                elif cell.test:
                    streams = (o.text for o in result.outputs if o.output_type == "stream")
                    self.printed[cell.test] = "".join(streams)
                else:
                    shown = [*(error_output(each.failure) for each in broken[:1]), *result.outputs]
                    if cell.filename in deferred:
                        shown = pictures.filled_in(cell.source, shown, partial(session.draw, cell))
                    cell.node.outputs = allowance.keep(shown)
            self.written |= self._files.written_in(session.end_code())

    def _run_test_cell(self, session: Session, cell: CodeCell) -> CellResult:
        """That of a declared exercise. It earns nothing, so it needs no more time than a call."""
        rest = cell.statements
        if not self._with_self_checks:
            rest = [each for each in rest if not _SELF_CHECK.fullmatch(each.python)]
        if not rest:
            return CellResult([], [], [])
        return session.run(cell, rest, True, self._plan.limits.call_seconds, repeat=False)

    def _start_worker(self, answer: Any) -> Worker:
        self._workers.append(self._new_worker(answer))
        return self._workers[-1]

    def _open(self, budget: Budget, keeps_functions: bool, deferred: Sequence[str] = ()) -> Session:
        return Session(self._start_worker, self._plan, budget, keeps_functions, deferred)

    def _first_try(self, session: Session, exercise: Declaration, test: CodeCell) -> Progress:
        name, points = exercise.name, cells.points(test.node)
        question = Question(exercise, points, self._blueprint.has_self_checks, self._stuck_in_calls)
        failed, end = self._failed(before=test.number), self._programs.end_at(test)
        # A scored answer is tried only in workers that are thrown away: see second_tries.
        if exercise.score or self._programs.is_stub_at(name, end):
            first = AnswerResult(without_answer(name, name, points, failed))
        else:
            home = self._programs.definition(name, end)
            first = question.try_in(session, failed, home.cell if home else None)
        if first.is_right:
            session.vouch_for(name)
        return Progress(question, test, self._programs.version_after(test), first)

    def _failed(self, before: int) -> list[Failed]:
        return [each for cell in up_to(self.code_cells, before - 1) for each in cell.failures]

    def ordinary_results(self) -> dict[str, OrdinaryResult]:
        """How each ordinary test ends, by the id of its cell."""
        if not self._plan.ordinary:
            return {}
        results = self._run_ordinary((), keeps_functions=False)
        lost = [s for s in self.code_cells if s.test in results and results[s.test].rank < _PASSED]
        late = {s.test: defined_late(self._programs, s, results[s.test]) for s in lost}
        was_displaced = any(cell.displaced_an_answer for cell in self.code_cells)
        if lost and (was_displaced or any(late.values())):
            again = self._run_ordinary(set().union(*late.values()), keeps_functions=True)
            for test, names in late.items():
                if again[test].rank > results[test].rank:
                    results[test] = replace(again[test], is_found_later=bool(names))
        return results

    def _run_ordinary(
        self, late: Collection[str], keeps_functions: bool
    ) -> dict[str, OrdinaryResult]:
        budget = Budget(self._plan.limits.notebook_seconds)
        with closing(self._open(budget, keeps_functions)) as session:
            results = OrdinaryTests(session, self._blueprint, self._programs).run(late)
            self.written |= self._files.written_in(session.end_code())
        return results

    def judge(self, solution: Callable[[str], OrdinaryResult]) -> None:
        """Work out the verdicts. `solution` gives how an ordinary test ends when solved."""
        declared, ordinary = self._declared_verdicts(), self.ordinary_results()
        for cell in self.code_cells:
            if result := ordinary.get(cell.test):
                failed = self._failed(before=cell.number)
                verdict = ordinary_verdict(cell.node, result, failed, partial(solution, cell.test))
                if result.failure:
                    verdict = self._held(verdict, [result.failure], result.needs)
                self.verdicts[cell.test] = verdict
            elif cell.test:
                self.verdicts[cell.test] = declared[cells.exercise_name(cell.node)]
        note_old_numpy(self.verdicts, self.code_cells)

    def _declared_verdicts(self) -> dict[str, Verdict]:
        """By exercise, after second tries and with method marks."""
        # Each kind of work has its own time, so that slow replays cannot starve the others.
        seconds = self._plan.limits.notebook_seconds
        short, replays = (Budget(seconds, stuck={*self._stuck_in_calls}) for _ in range(2))
        settle_all(
            self._programs,
            self._declared,
            lambda is_replay: self._open(replays if is_replay else short, True),
        )
        open_session = partial(self._open, Budget(seconds), True)
        return {each.name: self._final_verdict(each, open_session) for each in self._declared}

    def _final_verdict(self, progress: Progress, open_session: Callable[[], Session]) -> Verdict:
        """That of the version which earns most, unless a person must look at one of them."""
        question, best = progress.question, progress.best.result.verdict
        if best.outcome is Outcome.RIGHT:
            return best
        right, faulty = progress.right, progress.faulty
        for retry in progress.finalists if best.outcome is not Outcome.SHORTCUT else []:
            version = retry.version._replace(tidied=False)
            needs = version.needs(progress.name, right, {e.name for e in faulty}, effects=False)
            verdict = self._held(best, retry.result.failures, needs.pieces)
            if verdict.outcome is Outcome.HELD:
                return verdict
        for retry in progress.finalists:
            verdict, version = retry.result.verdict, retry.version
            # A scored answer's bands are all its credit, and no edit is the right one.
            if verdict.outcome is Outcome.SHORTCUT or question.exercise.score:
                continue
            if draft := draft_of(
                question.exercise, version, right, faulty, retry.program.stand_ins
            ):
                # Code too deeply nested to edit keeps its checks.
                with suppress(RecursionError), closing(open_session()) as session:
                    explanation = Explanation(question, retry.result, draft, session)
                    explanation.write(self._blueprint.slip_percent)
        return max((each.result.verdict for each in progress.finalists), key=attrgetter("points"))

    def early_verdicts(self) -> dict[str, Verdict]:
        """What may be shown of the verdicts before the deadline."""
        open_session = partial(self._open, Budget(self._plan.limits.notebook_seconds), True)
        practice = Practice(self._programs, self._declared, open_session, self._files)
        return {test: practice.early_verdict(each) for test, each in self.verdicts.items()}

    def notes(self) -> list[str]:
        """On the student's cells that failed. An error in an answer is left to its verdict."""
        problems = (_what_went_wrong(cell) for cell in self.code_cells if cell.is_students)
        went_on = tr("The other cells were still graded.")
        return [sentences(problem, went_on) for problem in problems if problem][:10]


def _what_went_wrong(cell: CodeCell) -> str:
    failures = [each.failure for each in cell.failures]
    stops = [f for f in failures if f.was_stopped and f.kind is not Kind.NOTEBOOK_TIME]
    errors = [f for f in failures if not f.was_stopped and f.kind is not Kind.SYNTAX]
    if stops:
        return sentences(tr("Cell {cell} was stopped.", cell=cell.number), stops[0].sentence)
    if errors and not cell.answer:
        return tr("Cell {cell} raised {name}.", cell=cell.number, name=errors[0].name)
    return ""


def _without_optional_work(
    notebook: NotebookNode, code: Sequence[CodeCell], plan: NotebookPlan
) -> list[CodeCell]:
    """Less the optional cells and those added among them, unless graded work may rest on one."""
    places = [n for n, node in enumerate(notebook.cells) if cells.is_optional(node)]
    stretch = notebook.cells[places[0] : places[-1] + 1] if places else []
    among = {id(node) for node in stretch if not cells.grade_id(node)}
    inside = [cell for cell in code if id(cell.node) in among]
    outside = [cell for cell in code if cell.is_students and cell not in inside]
    used = {name for cell in outside for each in cell.statements for name in each.reads}
    is_needed = any(
        each.defines & used or each.changes & plan.stubs.keys() or each.imports_everything
        for cell in inside
        if cell.is_students
        for each in cell.statements
    )
    return [cell for cell in code if cell not in inside or (is_needed and cell.is_students)]
