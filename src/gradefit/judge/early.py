"""Early results: what a student may learn of their marks while they can still hand in again.

A worker that has seen a graded call could put it in any text that it reports. So an early verdict
takes from the graded one only numbers, outcomes and the names of the author's checks and mistakes.
Its other text comes from practice calls, in a new worker that has no stand-ins, since those would
give out right results.
"""

import ast
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from gradefit.exercises.practice import SELF_CHECK, for_practice
from gradefit.exercises.verdict import CheckResult, MarkedLine, Outcome, Verdict
from gradefit.judge.answers import AnswerResult, Question, without_answer
from gradefit.judge.code_cells import CellStatement, CodeCell, Failed
from gradefit.judge.holding import held
from gradefit.judge.programs import Programs, Version, run_program
from gradefit.judge.scratch import Files
from gradefit.judge.second_tries import Progress
from gradefit.judge.session import Session, syntax_failures
from gradefit.runtime.signs import signs, with_signs
from gradefit.runtime.wording import listed, tr, translatable
from gradefit.sandbox.worker import Function

_MEND_FIRST = translatable(
    "This uses your {names}. A mistake there costs no points here, but it may affect what is "
    "shown, so mend that first."
)


class Practice:
    """Tries one notebook's wrong answers on their practice calls."""

    def __init__(
        self,
        programs: Programs,
        all_progress: Sequence[Progress],
        open_session: Callable[[], Session],
        files: Files,
    ) -> None:
        self._all_progress = {progress.name: progress for progress in all_progress}
        self._open_session, self._files = open_session, files
        self._stuck: set[Function] = set()
        # Which statements failed in the graded run could tell of its calls.
        self._programs = Programs(list(map(_not_yet_run, programs.code_cells)), programs.plan)

    def early_verdict(self, verdict: Verdict) -> Verdict:
        """A new verdict, so that no part of the graded one is shown unless it is copied here."""
        early = Verdict(verdict.exercise, verdict.outcome, verdict.points, verdict.max_points)
        early.method_marks = verdict.method_marks
        progress = self._all_progress.get(verdict.exercise)
        if progress is None or verdict.outcome in (Outcome.RIGHT, Outcome.NOT_ATTEMPTED):
            return early
        practice = self._practise(progress, verdict)
        mistakes = {each.name: each.hint for each in progress.exercise.mistakes}
        early.hint = mistakes.get(verdict.mistake, practice.hint)
        early.places = self._on_own_lines(_found_lines(progress, verdict) or practice.places)
        early.checks = _with_practice_calls(verdict.checks, practice.checks)
        early.summary = (
            "" if practice.checks or practice.outcome is Outcome.NOT_ATTEMPTED else practice.summary
        )
        early.notes, early.plot = practice.notes, practice.plot
        return early

    def _practise(self, progress: Progress, graded: Verdict) -> Verdict:
        """The verdict on the practice calls, for the version of the answer that was marked."""
        retry = next((r for r in progress.finalists if r.result.verdict is graded), progress.best)
        name, version = progress.name, self._afresh(retry.version)
        earlier = [p for p in self._all_progress.values() if p.test.number < progress.test.number]
        right = {p.name: self._afresh(p.best.version) for p in earlier if p.best.result.is_right}
        needs = version.needs(name, right)
        verdict = Verdict(name, graded.outcome, 0, 0)
        faulty = [p.name for p in earlier if p.name in needs.reads and p.name not in right]
        # Of a value, only an error that left it undefined is shown.
        if not (progress.exercise.is_value and graded.checks):
            with closing(self._open_session()) as session:
                session.trusted = list(right)
                pieces = version.everything(name) if retry.is_replay else needs.pieces
                failed = [each for cell in version.programs.code_cells for each in cell.failures]
                failed += run_program(session, pieces)
                home = version.programs.definition(name, version.end)
                result = self._try(progress.question, session, failed, home)
            if graded.outcome is Outcome.HELD:
                failures = [*result.failures, *(each.failure for each in failed)]
                return held(result.verdict, failures, needs.pieces, self._files, session.limits)
            if not any(failure.function in faulty for failure in result.failures):
                verdict = result.verdict
        if faulty:
            verdict.notes.append(tr(_MEND_FIRST, names=listed(f"`{each}`" for each in faulty)))
        return verdict

    def _try(
        self, graded: Question, session: Session, failed: list[Failed], home: CellStatement | None
    ) -> AnswerResult:
        name, exercise = graded.exercise.name, for_practice(graded.exercise)
        if exercise is None:
            return AnswerResult(without_answer(name, name, 0, failed))
        question = replace(graded, exercise=exercise, stuck=self._stuck)
        result = question.try_in(session, failed, home.cell if home else None)
        verdict, function = result.verdict, home and home.statement.node
        if isinstance(function, ast.FunctionDef) and verdict.checks and not verdict.mistake:
            sheet = exercise.key.sheet
            again = partial(question.call, session, sheet.cases[0].args, reseed=False)
            verdict.hint = with_signs(
                verdict.hint, signs(sheet, result.results, function, {}, again)
            )
        return result

    def _afresh(self, version: Version) -> Version:
        """The same version of the notebook, with no record of how its graded run went."""
        last = self._programs.code_cells[len(version.programs.code_cells) - 1]
        return version._replace(programs=self._programs.version_after(last).programs)

    def _on_own_lines(self, places: Sequence[MarkedLine]) -> list[MarkedLine]:
        """Those that are lines of the student's, with the text that the notebook has there."""
        own = {c.number: c.source.split("\n") for c in self._programs.code_cells if c.is_students}
        return [
            replace(place, text=own[place.cell][place.line - 1].strip())
            for place in places
            if 0 < place.line <= len(own.get(place.cell, ()))
        ]


def _not_yet_run(cell: CodeCell) -> CodeCell:
    fresh = replace(cell, failures=[], finished=[], displaced_an_answer=False)
    fresh.failures = syntax_failures(fresh) if fresh.is_students else []
    return fresh


def _found_lines(progress: Progress, verdict: Verdict) -> list[MarkedLine]:
    """The graded verdict's marked lines, unless they only show where a graded call raised.

    An answer can choose the line at which it raises, and so spell out a graded argument.
    """
    has_raised = not verdict.checks or any(each.result.failures for each in progress.finalists)
    return verdict.places if verdict.changes or not has_raised else []


def _with_practice_calls(
    graded: Sequence[CheckResult], practice: Sequence[CheckResult]
) -> list[CheckResult]:
    """Each check's label and outcome and, if it failed, a practice call of it that fails too."""
    failing = {check.label: check for check in practice if not check.passed}
    checks = [
        replace(failing[check.label], share=check.share)
        if not check.passed and check.label in failing
        else CheckResult(check.label, check.share, check.passed)
        for check in graded
    ]
    if checks and not any(check.problem for check in checks):
        checks += [replace(c, share=0) for c in failing.values() if c.label == tr(SELF_CHECK)]
    return checks
