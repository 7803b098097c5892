"""Gathering what can be shown about one wrong answer, and writing it into its verdict."""

import ast
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from gradefit.edits.describing import as_typed, differences
from gradefit.edits.normal_form import NormalForm, without_comments
from gradefit.exercises.credit import Evidence, give_method_marks, method_marks
from gradefit.exercises.parts import Mistake
from gradefit.exercises.two_mistakes import two_mistakes
from gradefit.exercises.verdict import LineChange, Outcome, Verdict, marked
from gradefit.judge.answers import AnswerResult, Question
from gradefit.judge.code_cells import code_cell
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.edit_runner import EditRunner
from gradefit.judge.explaining.search import EditSearch
from gradefit.judge.explaining.steps_reached import steps_reached
from gradefit.judge.session import Session
from gradefit.notebooks.parsing import parse, parse_cell
from gradefit.notebooks.syntax import used_names
from gradefit.runtime.calling import CallResult, quietly
from gradefit.runtime.diagnosis import diagnose, ignores_arguments
from gradefit.runtime.error_hints import error_hint
from gradefit.runtime.signs import Sign, signs, with_signs
from gradefit.runtime.source_locations import Place
from gradefit.runtime.wording import sentences, tr, translatable

_FULL, _FOR_A_HINT = 1400, 400

_TOGETHER = translatable(
    "Your results are those of two known mistakes together. Each hint reads as if alone."
)
_FURTHER = translatable(
    "After one small change, your results are those of a known mistake, which follows."
)


class _SearchBudget(NamedTuple):
    """The work for one edit and then for two, in units of `EditRunner.work`."""

    for_one: int
    for_two: int
    may_earn: bool  # an edit could raise the mark, so it must be proved in a new worker


def _budget_for(evidence: Evidence, verdict: Verdict, slip_percent: float) -> _SearchBudget:
    """Search in full wherever an edit could earn more than the known mistakes in `evidence`."""

    def would_earn(edits: int) -> bool:
        now, then = (
            method_marks(each, verdict.max_points, slip_percent)[0]
            for each in (evidence, replace(evidence, edits=edits))
        )
        return then > max(now, verdict.points)

    if any(each.other_method for each in evidence.mistakes):
        return _SearchBudget(0, 0, may_earn=False)
    if len(evidence.mistakes) != 1:
        return _SearchBudget(_FULL, _FULL, may_earn=True)
    if would_earn(1):
        return _SearchBudget(_FULL, _FULL if would_earn(2) else 0, may_earn=True)
    return _SearchBudget(_FOR_A_HINT, 0, may_earn=False)


class _Finding(NamedTuple):
    """What came of searching one form of the answer."""

    form: NormalForm
    mended: list[str]  # the form's own texts, if no edit mends them
    evidence: Evidence


@dataclass
class Explanation:
    """The work on one wrong answer."""

    question: Question
    answer: AnswerResult
    draft: Draft
    open_session: Callable[[], Session]
    variables: Collection[str]  # the notebook's

    def write_into(self, verdict: Verdict, slip_percent: float) -> None:
        exercise, results = self.question.exercise, self.answer.results
        evidence = Evidence(
            self._named(verdict.mistake) or two_mistakes(exercise.key, results) or ()
        )
        places: list[Place | None] = []
        budget = _budget_for(evidence, verdict, slip_percent)
        whole, *pruned = self.draft.forms()
        with self.draft.session(self.open_session) as session, quietly():
            search = self._begin(whole, session, budget)
            sorts = search.runner.sorts if search else {}
            sorts = {whole.spelt(name): sort for name, sort in sorts.items()}
            # Before the search, which closes this worker when it proves an edit.
            seen = [] if evidence.mistakes else self._signs(session, sorts)
            if search:
                findings = [self._search(whole, search, evidence, budget)]
                for form in pruned if findings[0].evidence.edits != 1 else []:
                    again = self._begin(form, session, budget)
                    if again and again.is_faithful:
                        findings.append(self._search(form, again, evidence, budget))
                best = max(
                    findings[::-1], key=lambda each: method_marks(each.evidence, 100, 100)[0]
                )
                evidence = best.evidence
                places += self._add_changes(verdict, best)
            if verdict.outcome is Outcome.NOT_ATTEMPTED and not verdict.changes:
                return
            if not evidence.mistakes and not exercise.is_value:
                verdict.hint = with_signs(verdict.hint, [sign for _, sign in seen])
                verdict.error = next((sign.name for _, sign in seen if sign.name), "")
                places += [self.draft.place(cell, sign.line) for cell, sign in seen if sign.line]
            was_stopped = any(failure.was_stopped for failure in self.answer.failures)
            if exercise.routes and evidence.edits != 1 and not was_stopped:
                places += self._add_steps(verdict, evidence, session)
        if evidence.mistakes:
            verdict.mistake = " + ".join(each.name for each in evidence.mistakes)
            hints = [each.hint for each in evidence.mistakes]
            if evidence.has_further_fault:
                hints = [verdict.hint, tr(_FURTHER), *hints]
            elif len(hints) > 1:
                hints = [tr(_TOGETHER), *hints]
            verdict.hint = sentences(*hints)
        elif not verdict.error:
            verdict.error = next((f.name for f in self.answer.failures if error_hint(f)), "")
        if verdict.changes:
            verdict.places = marked(*places[: len(verdict.changes)])
        else:
            verdict.places = list(dict.fromkeys([*verdict.places, *marked(*places)]))[:2]
        if verdict.outcome is Outcome.NOT_ATTEMPTED:
            verdict.outcome = Outcome.WRONG
        give_method_marks(verdict, evidence, slip_percent)

    def _named(self, name: str) -> tuple[Mistake, ...]:
        return tuple(each for each in self.question.exercise.mistakes if each.name == name)[:1]

    def _has_working(self, texts: Sequence[str]) -> bool:
        """Whether the answer is more than numbers typed in."""
        trees = [parse(text) for text in texts]
        names = used_names(tree for tree in trees if tree)
        return not all(trees) or bool(names - {*self.draft.vocabulary.modules})

    def _begin(
        self, form: NormalForm, session: Session, budget: _SearchBudget
    ) -> EditSearch | None:
        if not budget.for_one or not self._has_working(form.texts):
            return None
        return EditSearch(
            self.question.exercise.key,
            form.texts,
            self.draft.vocabulary,
            EditRunner(self.question, session, self.draft.libraries(form.texts)),
            partial(self._is_right if budget.may_earn else self._is_right_in, session),
            self.draft.size,
            self.answer.results,
        )

    def _search(
        self, form: NormalForm, search: EditSearch, known: Evidence, budget: _SearchBudget
    ) -> _Finding:
        mended = search.one_edit(budget.for_one)
        if not mended and budget.for_two:
            mended = search.two_edits(budget.for_two)
        evidence = replace(known, edits=mended.edits if mended else 0)
        if not evidence.mistakes:
            past = None if mended else search.past_the_error()
            halves = [past] if past else []
            if mended and sum(map(len, map(differences, form.texts, mended.texts))) > 1:
                halves = mended.halves  # on one line, the first edit may itself have made a mistake
            found = (self._named(self._mistake_in(texts, search.runner)) for texts in halves)
            evidence.mistakes = tuple(dict.fromkeys(each for named in found for each in named))
            evidence.has_further_fault = len(evidence.mistakes) == 1
        return _Finding(form, mended.texts if mended else form.texts, evidence)

    def _add_changes(self, verdict: Verdict, finding: _Finding) -> list[Place]:
        places, form = [], finding.form
        for cell, (before, after) in enumerate(zip(form.texts, finding.mended, strict=True)):
            typed = without_comments(self.draft.texts[cell]).split("\n")
            for change in differences(form.spelt(before), form.spelt(after))[:3]:
                place = self.draft.place(cell, form.typed_line(cell, change.line, change.column))
                each = as_typed(change, "".join(typed[place.line - 1 : place.line]))
                places.append(place)
                verdict.changes.append(
                    LineChange(place.cell, place.line, each.before, each.after, each.summary)
                )
        return places

    def _mistake_in(self, texts: list[str], runner: EditRunner) -> str:
        sheet = self.question.exercise.key.sheet
        runs = (runner.run(texts, [()], case)[0] for case in range(len(sheet.cases)))
        return diagnose(sheet, [run.result for run in runs])[0]

    def _is_right(self, searching: Session, texts: Sequence[str]) -> bool:
        """Judged in a new worker, which has seen nothing of the search."""
        searching.close()  # a judge has one worker at a time; this one comes back if need be
        with self.draft.session(self.open_session) as session:
            return self._is_right_in(session, texts)

    def _is_right_in(self, session: Session, texts: Sequence[str]) -> bool:
        self._run(texts, session)
        question = replace(self.question, points=1, stuck=set())
        is_right = question.try_in(session, [], None).is_right
        if not is_right:
            session.close()  # it comes back without the edited code
        return is_right

    def _run(self, texts: Sequence[str], session: Session) -> None:
        for own, text in zip(self.draft.code_cells, texts, strict=True):
            cell = code_cell(text, own.number, is_students=True)
            session.run(cell, cell.statements, repeat=False)

    def _signs(self, session: Session, sorts: Mapping[str, str]) -> list[tuple[int, Sign]]:
        """The signs of common errors in the answer, each after the place of its cell."""
        if self.question.exercise.is_value:
            return []
        name, sheet = self.question.exercise.name, self.question.exercise.key.sheet
        found = [
            (cell, node)
            for cell, text in enumerate(self.draft.texts)
            for node in parse_cell(text)
            if isinstance(node, ast.FunctionDef) and node.name == name
        ]
        cell, function = found[-1] if found else (0, None)

        def again() -> CallResult:
            self._run(self.draft.texts, session)
            call = partial(self.question.call, session, sheet.cases[0].args)
            call()
            return call(reseed=False)

        outside = {name: sorts[name] for name in self.variables if name in sorts}
        return [
            (cell, each) for each in signs(sheet, self.answer.results, function, outside, again)
        ]

    def _add_steps(
        self, verdict: Verdict, evidence: Evidence, session: Session
    ) -> list[Place | None]:
        exercise = self.question.exercise
        reached = steps_reached(self.draft, session)
        if reached is None:
            return []
        verdict.steps = reached.sentences
        if not ignores_arguments(exercise.key.sheet.cases, self.answer.results):
            evidence.steps = reached.share
        return [reached.place]
