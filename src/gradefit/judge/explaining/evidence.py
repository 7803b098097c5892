"""Gathering what can be shown about one wrong answer, and writing it into its verdict."""

import ast
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from gradefit.edits.describing import differences
from gradefit.exercises.credit import Evidence, give_method_marks
from gradefit.exercises.parts import Mistake
from gradefit.exercises.two_mistakes import two_mistakes
from gradefit.exercises.verdict import LineChange, Outcome, Verdict, marked
from gradefit.judge.answers import AnswerResult, Question
from gradefit.judge.code_cells import code_cell
from gradefit.judge.explaining.budgets import SearchBudget, budget_for
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.edit_runner import Candidates
from gradefit.judge.explaining.search import EditSearch, Mended
from gradefit.judge.explaining.steps_reached import steps_reached
from gradefit.judge.session import Session
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import used_names
from gradefit.runtime.calling import CallResult, quietly
from gradefit.runtime.diagnosis import diagnose, ignores_arguments
from gradefit.runtime.error_hints import error_hint
from gradefit.runtime.signs import Sign, signs, with_signs
from gradefit.runtime.source_locations import Place
from gradefit.runtime.wording import sentences, tr, translatable

_TOGETHER = translatable(
    "Your results are those of two known mistakes together. Each hint reads as if alone."
)
_FURTHER = translatable(
    "After one small change, your results are those of a known mistake, which follows."
)


@dataclass
class Explanation:
    """The work on one wrong answer."""

    question: Question
    tried: AnswerResult
    draft: Draft
    open_session: Callable[[], Session]
    variables: Collection[str]  # the notebook's

    def write_into(self, verdict: Verdict, slip_percent: float) -> None:
        exercise, results = self.question.exercise, self.tried.results
        evidence = Evidence(
            self._named(verdict.mistake) or two_mistakes(exercise.key, results) or ()
        )
        places: list[Place | None] = []
        budget = budget_for(evidence, verdict, slip_percent)
        with self.draft.session(self.open_session) as session, quietly():
            candidates = Candidates(self.question, session, self.draft.libraries)
            search = self._begin(candidates, session, budget) if budget.for_one else None
            # Before the search, whose proof would leave this worker to be made again.
            seen = [] if evidence.mistakes else self._signs(session, candidates.sorts)
            if search:
                places += self._search(verdict, evidence, search, candidates, budget)
            if verdict.outcome is Outcome.NOT_ATTEMPTED and not verdict.changes:
                return
            if not evidence.mistakes and not exercise.is_value:
                verdict.hint = with_signs(verdict.hint, [sign for _, sign in seen])
                verdict.error = next((sign.name for _, sign in seen if sign.name), "")
                places += [self.draft.place(cell, sign.line) for cell, sign in seen if sign.line]
            was_stopped = any(failure.was_stopped for failure in self.tried.failures)
            if exercise.routes and evidence.edits != 1 and not was_stopped:
                places += self._add_steps(verdict, evidence, session)
        if evidence.mistakes:
            verdict.mistake = " + ".join(each.name for each in evidence.mistakes)
            hints = [each.hint for each in evidence.mistakes]
            opening = [_TOGETHER] if len(hints) > 1 else [_FURTHER] * evidence.has_further_fault
            on_first_fault = verdict.hint if evidence.has_further_fault else ""
            verdict.hint = sentences(on_first_fault, *map(tr, opening), *hints)
        elif not verdict.error:
            verdict.error = next((f.name for f in self.tried.failures if error_hint(f)), "")
        if verdict.changes:
            verdict.places = marked(*places[: len(verdict.changes)])
        else:
            verdict.places = list(dict.fromkeys([*verdict.places, *marked(*places)]))[:2]
        if verdict.outcome is Outcome.NOT_ATTEMPTED:
            verdict.outcome = Outcome.WRONG
        give_method_marks(verdict, evidence, slip_percent)

    def _named(self, name: str) -> tuple[Mistake, ...]:
        return tuple(each for each in self.question.exercise.mistakes if each.name == name)[:1]

    def _has_working(self) -> bool:
        """Whether the answer is more than numbers typed in."""
        trees = [parse_cell(text) for text in self.draft.texts]
        names = used_names(statement for tree in trees for statement in tree)
        return not all(trees) or bool(names - {*self.draft.vocabulary.modules})

    def _begin(
        self, candidates: Candidates, session: Session, budget: SearchBudget
    ) -> EditSearch | None:
        if not self._has_working():
            return None
        draft, key = self.draft, self.question.exercise.key
        is_right = partial(self._is_right if budget.may_earn else self._is_right_in, session)
        return EditSearch(
            key, draft.texts, draft.vocabulary, candidates, is_right, self.tried.results
        )

    def _search(
        self,
        verdict: Verdict,
        evidence: Evidence,
        search: EditSearch,
        candidates: Candidates,
        budget: SearchBudget,
    ) -> list[Place]:
        draft = self.draft
        mended = search.one_edit(budget.for_one)
        if not mended and budget.for_two:
            mended = search.two_edits(budget.for_two)
        if not evidence.mistakes:
            past = None if mended else search.past_the_error()
            halves = [past] if past else []
            if mended and sum(map(len, map(differences, draft.texts, mended.texts))) > 1:
                halves = mended.halves  # on one line, the first edit may itself have made a mistake
            found = (self._named(self._mistake_in(texts, candidates)) for texts in halves)
            evidence.mistakes = tuple(dict.fromkeys(each for named in found for each in named))
            evidence.has_further_fault = len(evidence.mistakes) == 1
        if mended is None:
            return []
        evidence.edits = mended.edits
        return self._add_changes(verdict, mended)

    def _add_changes(self, verdict: Verdict, mended: Mended) -> list[Place]:
        places = []
        for cell, (before, after) in enumerate(zip(self.draft.texts, mended.texts, strict=True)):
            for each in differences(before, after)[:3]:
                places.append(self.draft.place(cell, each.line))
                number = self.draft.code_cells[cell].number
                verdict.changes.append(
                    LineChange(number, each.line, each.before, each.after, each.summary)
                )
        return places

    def _mistake_in(self, texts: list[str], candidates: Candidates) -> str:
        sheet = self.question.exercise.key.sheet
        runs = (candidates.run(texts, [()], case)[0] for case in range(len(sheet.cases)))
        return diagnose(sheet, [run.result for run in runs])[0]

    def _is_right(self, searching: Session, texts: Sequence[str]) -> bool:
        """Judged in a new worker, which has seen nothing of the search."""
        searching.close()  # a judge has one worker at a time; this one comes back if need be
        with self.draft.session(self.open_session) as session:
            return self._is_right_in(session, texts)

    def _is_right_in(self, session: Session, texts: Sequence[str]) -> bool:
        self._run(texts, session)
        question = Question(self.question.exercise, 1, self.question.reads_in_worker, set())
        is_right = question.try_in(session, [], None).is_right
        if not is_right:
            session.close()  # it comes back without the edited code
        return is_right

    def _run(self, texts: Sequence[str], session: Session) -> None:
        for own, text in zip(self.draft.code_cells, texts, strict=True):
            cell = code_cell(text, own.number, is_students=True)
            session.run(cell, cell.statements, repeat=False)

    def _signs(self, session: Session, sorts: Mapping[str, str]) -> list[tuple[int, Sign]]:
        """Each with the place of its cell."""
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
        return [(cell, each) for each in signs(sheet, self.tried.results, function, outside, again)]

    def _add_steps(
        self, verdict: Verdict, evidence: Evidence, session: Session
    ) -> list[Place | None]:
        exercise = self.question.exercise
        reached = steps_reached(exercise, self.draft, session)
        if reached is None:
            return []
        verdict.steps = reached.sentences
        if not ignores_arguments(exercise.key.sheet.cases, self.tried.results):
            evidence.steps = reached.share
        return [reached.place]
