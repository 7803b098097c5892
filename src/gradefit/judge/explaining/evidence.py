"""Gathering what can be shown about one wrong answer, and writing it into its verdict."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from gradefit.edits.describing import as_typed, differences
from gradefit.edits.normal_form import NormalForm, without_comments
from gradefit.exercises.credit import Evidence, give_method_marks
from gradefit.exercises.practice import for_practice
from gradefit.exercises.verdict import LineChange, Outcome, marked
from gradefit.judge.answers import AnswerResult, Question
from gradefit.judge.code_cells import code_cell
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.edit_runner import EditRunner
from gradefit.judge.explaining.search import EditSearch
from gradefit.judge.explaining.tracing import first_square, steps_reached
from gradefit.judge.programs import run_program
from gradefit.judge.session import Session
from gradefit.judge.stand_ins import install_stand_ins
from gradefit.notebooks.parsing import parse, parse_cell
from gradefit.notebooks.syntax import used_names
from gradefit.runtime.calling import CallResult, quietly
from gradefit.runtime.diagnosis import ignores_arguments
from gradefit.runtime.error_hints import error_hint
from gradefit.runtime.signs import Sign, signs, with_signs
from gradefit.runtime.source_locations import Place

_FULL, _FOR_A_HINT = 900, 400  # in units of `EditRunner.work`
_LEAST_WORKING = 7  # names, numbers and operators in a real attempt


@dataclass
class Explanation:
    """The work on one wrong answer, in a new session of its own."""

    question: Question
    answer: AnswerResult
    draft: Draft
    session: Session
    places: list[Place | None] = field(default_factory=list)  # those of the changes come first

    def write(self, slip_percent: float) -> None:
        """Add all that can be shown to the answer's verdict, and then its method marks."""
        exercise, evidence = self.draft.exercise, self._evidence
        verdict, mistake = self.answer.verdict, evidence.mistake
        whole, *pruned = self.draft.forms()
        install_stand_ins(self.session, self.draft.stand_ins)
        run_program(self.session, self.draft.context)
        with quietly():
            search = None if mistake and mistake.other_method else self._begin(whole)
            sorts = search.runner.sorts if search else {}
            sorts = {whole.spelt(name): sort for name, sort in sorts.items()}
            # Before the search, which may leave edited code in this worker.
            seen = [] if mistake or exercise.is_value else self._signs(sorts)
            was_stopped = any(failure.was_stopped for failure in self.answer.failures)
            is_traced = not was_stopped and not exercise.is_value
            square = first_square(self.draft, self.session, [*self._failing]) if is_traced else None
            if search:
                searches = [(whole, search)]
                for form in pruned if evidence.declared_share is None else []:
                    if (live := self._begin(form)) and live.acts_as_typed:
                        searches.append((form, live))
                self._add_edits(searches)
            if verdict.outcome is Outcome.NOT_ATTEMPTED:
                if not evidence.is_mended and not evidence.steps:
                    return
                verdict.outcome = Outcome.WRONG
            if not mistake and not exercise.is_value:
                verdict.hint = with_signs(verdict.hint, [sign for _, sign in seen])
                verdict.error = next((sign.name for _, sign in seen if sign.name), "")
                self.places += [self.draft.place(n, sign.line) for n, sign in seen if sign.line]
            is_explained = verdict.changes or (square and evidence.declared_share is not None)
            if exercise.routes and not is_explained and not was_stopped:
                self._add_steps()
        if square:  # it comes before any step that is off
            verdict.steps, place = square
            self.places = self.places if verdict.changes else [place]
        if not mistake and not verdict.error:
            verdict.error = next((f.name for f in self.answer.failures if error_hint(f)), "")
        if verdict.changes:
            stuck = verdict.places if was_stopped else []
            verdict.places = marked(*self.places[: len(verdict.changes)])
            verdict.places += [each for each in stuck if each not in verdict.places]
        else:
            verdict.places = list(dict.fromkeys([*verdict.places, *marked(*self.places)]))[:2]
        give_method_marks(verdict, evidence, slip_percent)

    @cached_property
    def _evidence(self) -> Evidence:
        """At first, what is known before any more code is run."""
        draft, verdict = self.draft, self.answer.verdict
        named = (each for each in self.draft.exercise.mistakes if each.name == verdict.mistake)
        mistake, uses = next(named, None), draft.uses_arguments()
        is_long = all(map(parse, draft.texts)) and draft.size(draft.texts) >= _LEAST_WORKING
        if mistake and mistake.share and not (mistake.other_method or uses or is_long):
            mistake, verdict.mistake, verdict.hint = None, "", ""  # it speaks of absent work
        return Evidence(mistake, uses, is_long and (uses or draft.builds_on_an_answer()))

    @cached_property
    def _failing(self) -> dict[int, CallResult]:
        key, results = self.draft.exercise.key, enumerate(self.answer.results)
        return {n: result for n, result in results if any(key.checks_failed(n, result))}

    def _begin(self, form: NormalForm) -> EditSearch | None:
        """None where the answer is only numbers."""
        trees = [parse(text) for text in form.texts]
        if all(trees) and used_names(filter(None, trees)) <= {*self.draft.vocabulary.modules}:
            return None
        runner = EditRunner(self.question, self.session, self.draft.libraries(form.texts))
        return EditSearch(self.draft, form.texts, runner, self._is_right, self.answer.results)

    def _add_edits(self, searches: list[tuple[NormalForm, EditSearch]]) -> None:
        """Where a known mistake has settled the mark, a short search for its line is enough."""
        may_earn = self._evidence.declared_share is None
        for form, search in searches:
            is_last = search is searches[-1][1]
            if mended := search.one_edit(_FULL if may_earn and is_last else _FOR_A_HINT):
                self._evidence.is_mended = True
                self._add_changes(form, search, mended)
                return
        for form, search in [] if self._evidence.mistake else searches[::-1]:
            if mended := search.two_edits():
                self._evidence.steps = 1  # all else is right
                self._add_changes(form, search, mended)
                return

    def _add_changes(self, form: NormalForm, search: EditSearch, mended: list[str]) -> None:
        """An edit that would mislead earns its marks, but is not shown."""
        if search.idles_a_condition(mended):
            return
        for cell, (before, after) in enumerate(zip(form.texts, mended, strict=True)):
            typed = without_comments(self.draft.texts[cell]).split("\n")
            for change in differences(form.spelt(before), form.spelt(after))[:3]:
                if self.draft.upsets_order(change.before, change.after):
                    continue
                place = self.draft.place(cell, form.typed_line(cell, change.line, change.column))
                each = as_typed(change, "".join(typed[place.line - 1 : place.line]))
                self.places.append(place)
                self.answer.verdict.changes.append(
                    LineChange(place.cell, place.line, each.before, each.after, each.summary)
                )

    def _is_right(self, texts: Sequence[str]) -> bool:
        """Judged also on the practice calls, which code can have learnt nothing of in the search.

        Where there are none, it is judged in a new worker.
        """
        if not (practice := for_practice(self.draft.exercise)):
            self.session.close()
        self._run(texts)
        for exercise in filter(None, (self.draft.exercise, practice)):
            question = replace(self.question, exercise=exercise, points=1, stuck=set())
            if not question.try_in(self.session, [], None).is_right:
                self.session.close()  # it comes back without the edited code
                return False
        return True

    def _run(self, texts: Sequence[str]) -> None:
        for own, text in zip(self.draft.code_cells, texts, strict=True):
            cell = code_cell(text, own.number, is_students=True)
            self.session.run(cell, cell.statements, repeat=False)

    def _signs(self, sorts: Mapping[str, str]) -> list[tuple[int, Sign]]:
        """The signs of common errors in a function, each after the place of its cell."""
        sheet, results = self.draft.exercise.key.sheet, self.answer.results
        found = [
            (cell, node)
            for cell, text in enumerate(self.draft.texts)
            for node in parse_cell(text)
            if isinstance(node, ast.FunctionDef) and node.name == self.draft.exercise.name
        ]
        cell, function = found[-1] if found else (0, None)

        def again() -> CallResult:
            self._run(self.draft.texts)
            call = partial(self.question.call, self.session, sheet.cases[0].args)
            call()
            return call(reseed=False)

        outside = {name: sorts[name] for name in self.draft.variables if name in sorts}
        return [(cell, each) for each in signs(sheet, results, function, outside, again)]

    def _add_steps(self) -> None:
        reached = steps_reached(self.draft, self.session, self._failing)
        if reached is None:
            return
        if reached.place or not self._evidence.mistake:  # or else its hint has said more
            self.answer.verdict.steps = reached.sentences
        if not ignores_arguments(self.draft.exercise.key.sheet.cases, self.answer.results):
            self._evidence.steps = max(self._evidence.steps, reached.share)
        self.places.append(reached.place)
