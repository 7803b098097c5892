"""Looking for one small edit, or two, with which an answer passes every check."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, compress

import numpy as np

from gradefit.edits import Edit, applied, small_edits
from gradefit.edits.code import NO_EDIT
from gradefit.edits.describing import tokens_added
from gradefit.edits.expressions import as_constants
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.edit_runner import MOST_LINES, EditRunner, Run, effort
from gradefit.runtime.calling import CallResult
from gradefit.runtime.values import flatten

# In units of `EditRunner.work`. Most edits that work are among the first few.
_FIRST_BATCH, _LARGEST_BATCH, _FOR_REMOVALS, _AFTER_EACH_LEAD = 16, 96, 100, 200
_MOST_PROOFS = 7
# A lead is an edit that mends something, and from which a second edit is looked for.
_MOST_LEADS, _DEAREST_LEAD = 3, 2.4
_CASES_BEFORE_FIRST_PROOF = 3  # the first proof usually succeeds, and runs every case anyway
# The most of the mended code that the edits may have written, or they would be the answer.
_MOST_ADDED_BY_ONE, _MOST_ADDED_BY_TWO = 0.45, 0.35
_CONDITION = re.compile(r"(?<=if ).+(?=:$)", re.MULTILINE)


class EditSearch:
    def __init__(
        self,
        draft: Draft,
        texts: list[str],
        runner: EditRunner,
        is_right: Callable[[list[str]], bool],
        results: Sequence[CallResult],
    ) -> None:
        """`texts` are a form of the draft, and give `results`. `is_right` judges code afresh."""
        self._draft, self._texts = draft, texts
        self.runner, self._is_right = runner, is_right
        self._key = key = draft.exercise.key
        cases = key.sheet.cases

        def passes(n: int) -> bool:
            return n < len(results) and not any(key.checks_failed(n, results[n]))

        self._probe, *self._others = sorted(
            range(len(cases)), key=lambda n: (passes(n), effort(cases[n].args))
        )
        before = runner.work
        [self._start] = runner.run(texts, [NO_EDIT], self._probe)
        was_tried = self._probe < len(results)
        self.acts_as_typed = not was_tried or self._start.is_like(
            Run(key, self._probe, results[self._probe])
        )
        self._vocabulary = replace(draft.vocabulary, sorts=runner.sorts)
        self._work_of_one = 1 if self._start.is_too_long else max(1, runner.work - before)
        # A mended answer takes about as long as the student's own, or as the size of the case says.
        own = 0 if self._start.is_too_long else runner.lines
        self._most_lines = min(MOST_LINES, 1000 + 4 * own + 10 * effort(cases[self._probe].args))
        self._tried: dict[Run, Edit] = {}  # the likeliest edit for each result
        self._proofs = 0

    def one_edit(self, work: float) -> list[str] | None:
        """The code with the likeliest edit that mends it.

        An edit may pass only by making something do nothing, so a removal that passes goes first.
        """
        edits = self._edits()
        for edit in self._passing(edits, work):
            later = [] if edit.removes else edits[edits.index(edit) :]
            removals = self._passing([each for each in later if each.removes], _FOR_REMOVALS)
            for each in chain(removals, [edit]):
                if self._is_proved(each):
                    return applied(self._texts, each)
        return None

    def two_edits(self) -> list[str] | None:
        """Go on from the few edits that `one_edit` has seen mend something."""
        key, probe = self._key, self._probe
        if key.exercise.is_value:
            return None  # two edits would too often hit its one result by chance
        known = [Run(key, probe, each.results[probe]) for each in key.sheet.mistakes]
        gains = {edit: run.gain_on(self._start, known) for run, edit in self._tried.items()}
        leads = sorted(filter(gains.get, gains), key=lambda edit: edit.cost - gains[edit])
        for first in (each for each in leads[:_MOST_LEADS] if not self._cancels(each)):
            half, runner = applied(self._texts, first), self.runner
            runs = [runner.run(half, [NO_EDIT], case)[0] for case in range(len(key.sheet.cases))]
            if all(run.passes for run in runs):
                continue  # it has been refused as the only edit
            is_right, results = partial(self._are_two_mended, half), [run.result for run in runs]
            rest = EditSearch(self._draft, half, runner, is_right, results)
            if mended := rest.one_edit(_AFTER_EACH_LEAD):
                return mended
        return None

    def idles_a_condition(self, mended: list[str]) -> bool:
        """Whether an edited `if` might as well always go one way, so that it passes by accident."""
        cases = (self._probe, *self._others)
        fixed = (
            Edit(*found.span(), constant, 0, cell)
            for cell, text in enumerate(mended)
            for found in _CONDITION.finditer(text)
            if f"if {found[0]}:" not in self._texts[cell]
            for constant in ("True", "False")
        )
        return any(all(self.runner.run(mended, [e], n)[0].passes for n in cases) for e in fixed)

    def _are_two_mended(self, half: list[str], edited: list[str]) -> bool:
        """A second edit on the line of the first may only be making up for it."""
        typed, first, both = ({*"\n".join(e).split("\n")} for e in (self._texts, half, edited))
        is_apart = first - typed <= both
        return is_apart and self._is_small(edited, _MOST_ADDED_BY_TWO) and self._is_right(edited)

    def _edits(self) -> list[Edit]:
        """Each single edit, the likeliest first. Those on the line that raised come sooner."""
        raised = self._start.error_line

        def rank(edit: Edit) -> float:
            ends = (edit.start, edit.end) if raised else ()
            lines = {self._texts[edit.cell].count("\n", 0, each) + 1 for each in ends}
            return edit.cost - 0.6 * (lines == {raised})

        found = (
            edit._replace(cell=cell) if cell else edit
            for cell, text in enumerate(self._texts)
            for edit in small_edits(text, self._vocabulary)
        )
        return sorted(found, key=rank)

    def _passing(self, edits: list[Edit], work: float) -> Iterator[Edit]:
        """Those that pass the cases tried here, until so much work has been done.

        A value has one input, so an edit may come within its tolerance by chance. Those that are
        not exact come last, the nearest first, and only if one of them is a likely slip.
        """
        near: dict[Edit, float] = {}
        runner, limit, share = self.runner, self.runner.work + work, _FIRST_BATCH
        while edits and runner.work < limit and not runner.has_given_up:
            count = math.ceil(min(share, limit - runner.work) / self._work_of_one)
            batch, edits = edits[:count], edits[count:]
            share = min(_LARGEST_BATCH, share + _FIRST_BATCH)
            runs = runner.run(self._texts, batch, self._probe, self._most_lines)
            for edit, run in zip(batch, runs, strict=True):
                if run.made_nan and self._start.result.was_read and not self._start.made_nan:
                    continue  # no comparison with NaN is true, which can pass for a condition
                if edit.cost <= _DEAREST_LEAD:
                    self._tried.setdefault(run, edit)
                if run.passes and (gap := self._gap(run)):
                    near[edit] = gap
                elif run.passes and self._passes_others(edit):
                    yield edit
        if any(edit.cost < 2 for edit in near):
            yield from filter(self._passes_others, sorted(near, key=near.__getitem__))

    def _gap(self, run: Run) -> float:
        """How far a value is from the right one. It is 0 if it is exact, and for a function."""
        if not self._key.exercise.is_value:
            return 0
        right, own = flatten(self._key.sheet.cases[self._probe].expected), run.numbers
        if own is None:
            return math.inf
        return (
            0 if np.allclose(own, right, rtol=1e-7) else float(np.abs(own - right).max().round(12))
        )

    def _passes_others(self, edit: Edit) -> bool:
        for case in self._others[: None if self._proofs else _CASES_BEFORE_FIRST_PROOF]:
            [run] = self.runner.run(self._texts, [edit], case)
            if not run.passes and not run.is_too_long:
                self._others.sort(key=case.__ne__)  # it may stop the next one too
                return False
        return True

    def _is_proved(self, edit: Edit) -> bool:
        edited = applied(self._texts, edit)
        if self._proofs == _MOST_PROOFS or not self._is_small(edited, _MOST_ADDED_BY_ONE):
            return False
        self._proofs += 1
        return not self._cancels(edit) and self._is_right(edited)

    def _is_small(self, edited: list[str], most: float) -> bool:
        added = sum(map(tokens_added, self._texts, edited))
        return not added or added <= most * self._draft.size(edited)

    def _cancels(self, edit: Edit) -> bool:
        """Whether the edit makes a sum or a product that might as well be 0 or 1, as `x - x` is."""
        edited = applied(self._texts, edit)
        constants = [*as_constants(edited[edit.cell], edit)]
        for case in (self._probe, *self._others):
            if not constants:
                break
            own, *runs = self.runner.run(edited, [NO_EDIT, *constants], case)
            constants = [*compress(constants, map(own.is_like, runs))]
        return bool(constants)
