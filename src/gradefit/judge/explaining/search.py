"""Looking for one small edit, or two, with which an answer passes every check."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, starmap

import numpy as np

from gradefit.edits import Edit, Vocabulary, applied, small_edits
from gradefit.edits.code import Change
from gradefit.edits.describing import tokens_added
from gradefit.exercises.key import Key
from gradefit.judge.explaining.edit_runner import MOST_LINES, Candidate, EditRunner, Run, effort
from gradefit.judge.explaining.leads import Single, complementary, promising
from gradefit.runtime.calling import CallResult
from gradefit.runtime.values import flatten

# In units of `EditRunner.work`. Most edits that work are among the first few.
_FIRST_BATCH, _LARGEST_BATCH, _WORK_AFTER_EACH_FIRST = 16, 96, 350
_MOST_PROOFS = 7
_CASES_BEFORE_FIRST_PROOF = 3  # the first proof usually succeeds, and runs every case anyway
# The most of the mended code that the edits may have written, or they would be the answer.
_MOST_ADDED = {1: 0.45, 2: 0.35}


@dataclass(frozen=True)
class Mended:
    texts: list[str]
    halves: list[list[str]]  # where there are two edits: the code with just one or the other

    @property
    def edits(self) -> int:
        return 2 if self.halves else 1


class EditSearch:
    def __init__(
        self,
        key: Key,
        texts: list[str],
        vocabulary: Vocabulary,
        runner: EditRunner,
        is_right: Callable[[list[str]], bool],
        size: Callable[[list[str]], int],
        results: Sequence[CallResult],
    ) -> None:
        """`is_right` judges edited code afresh, and `size` measures it. `results` are unedited."""
        self._key, self._texts = key, texts
        self.runner, self._is_right, self._size = runner, is_right, size
        cases = key.sheet.cases

        def passes(n: int) -> bool:
            return n < len(results) and not any(key.checks_failed(n, results[n]))

        self._probe, *self._others = sorted(
            range(len(cases)), key=lambda n: (passes(n), effort(cases[n].args))
        )
        [self._start] = runner.run(texts, [()], self._probe)
        unedited = (Run(key, self._probe, each) for each in results[self._probe : self._probe + 1])
        self.is_faithful = all(map(self._start.is_like, unedited))  # to the answer as it was typed
        self._vocabulary = replace(vocabulary, sorts=runner.sorts)
        self._work_of_one = 1 if self._start.is_too_long else max(1, runner.work)
        # A mended answer takes about as long as the student's own, or as the size of the case says.
        own = 0 if self._start.is_too_long else runner.lines
        self._most_lines = min(MOST_LINES, 1000 + 4 * own + 10 * effort(cases[self._probe].args))
        self._singles: list[Single] = []
        self._proofs = 0

    def one_edit(self, work: float) -> Mended | None:
        edits = self._edits_of(self._texts, self._start)
        texts = self._first_right(self._texts, edits, work, 1, self._singles)
        return Mended(texts, []) if texts else None

    def two_edits(self, work: float) -> Mended | None:
        """Call it after `one_edit`, whose results show where to go on from."""
        limit = self.runner.work + work
        pairs = complementary(self._start, self._singles)
        if texts := self._first_right(self._texts, pairs, work / 4, 2):
            pair = next(each for each in pairs if applied(self._texts, each) == texts)
            return Mended(texts, [applied(self._texts, [edit]) for edit in pair])
        for first, run in promising(self._start, self._singles):
            if (left := limit - self.runner.work) <= 0:
                break
            half = applied(self._texts, [first])
            share = min(left, _WORK_AFTER_EACH_FIRST * (2 if self._is_stuck else 1))
            seconds, hopeless = self._edits_of(half, run), self._raising_after(first)
            if texts := self._first_right(half, seconds, share, 2, hopeless=hopeless):
                return Mended(texts, [half])
        return None

    def _raising_after(self, made: Edit) -> set[Change]:
        """The edits that made working code raise an error, moved to allow for the one `made`."""
        shift, found = len(made.new) - (made.end - made.start), set()
        for edit, run in [] if self._is_stuck else self._singles:
            if not run.result.failure:
                continue
            if edit.cell != made.cell or edit.end < made.start:
                found.add(edit.change)
            elif edit.start > made.end:
                found.add(edit._replace(start=edit.start + shift, end=edit.end + shift).change)
        return found

    def past_the_error(self) -> list[str] | None:
        """The code with the likeliest edit that lets it give a result, where it gave none."""
        had_none = not self._start.result.was_read
        working = chain(
            (edit for edit, run in self._singles if run.numbers is not None),
            (edit for edit, run in self._singles if had_none and run.result.was_read),
        )
        first = next(working, None) if self._is_stuck else None
        if not first or first.cost > 1:
            return None
        edited = applied(self._texts, [first])
        return edited if self._is_small(edited, 1) else None

    @property
    def _is_stuck(self) -> bool:
        return self._start.numbers is None

    def _edits_of(self, texts: list[str], run: Run) -> Iterator[Candidate]:
        """Each single edit, the likeliest first. Those on the line that raised come sooner."""

        def rank(edit: Edit) -> float:
            line = texts[edit.cell].count("\n", 0, edit.start) + 1
            return edit.cost - 0.6 * (line == run.error_line)

        def in_cell(cell: int, text: str) -> Iterable[Edit]:
            edits = (edit._replace(cell=cell) for edit in small_edits(text, self._vocabulary))
            return sorted(edits, key=rank) if run.error_line else edits

        return ((edit,) for edit in heapq.merge(*starmap(in_cell, enumerate(texts)), key=rank))

    def _first_right(
        self,
        texts: list[str],
        candidates: Iterable[Candidate],
        work: float,
        edits: int,
        record: list[Single] | None = None,
        hopeless: Collection[Change] = (),
    ) -> list[str] | None:
        """The `hopeless` candidates count as work, but are not run."""
        runner, limit = self.runner, self.runner.work + work
        waiting, share = iter(candidates), _FIRST_BATCH
        while runner.work < limit and not runner.has_given_up:
            count = math.ceil(min(share, limit - runner.work) / self._work_of_one)
            if not (batch := list(islice(waiting, count))):
                break
            share = min(_LARGEST_BATCH, share + _FIRST_BATCH)
            count = len(batch)
            batch = [each for each in batch if not any(edit.change in hopeless for edit in each)]
            runner.pass_over(count - len(batch))
            runs = runner.run(texts, batch, self._probe, self._most_lines)
            if record is not None:
                record += (Single(edit, run) for [edit], run in zip(batch, runs, strict=True))
            for candidate, run in zip(batch, runs, strict=True):
                if self._is_a_fix(candidate, run, edits) and self._holds(texts, candidate, edits):
                    return applied(texts, candidate)
        return None

    def _holds(self, texts: list[str], candidate: Candidate, edits: int) -> bool:
        """Whether a candidate that passes one case is the mended answer."""
        cases = self._others if self._proofs else self._others[:_CASES_BEFORE_FIRST_PROOF]
        for position, case in enumerate(cases):
            [run] = self.runner.run(texts, [candidate], case)
            if not run.passes and not run.is_too_long:
                self._others.insert(0, self._others.pop(position))  # it may stop the next one too
                return False
        edited = applied(texts, candidate)
        if not self._is_small(edited, edits) or self._proofs == _MOST_PROOFS:
            return False
        self._proofs += 1
        return self._is_right(edited)

    def _is_a_fix(self, candidate: Candidate, run: Run, edits: int) -> bool:
        """A value has one input, so an unlikely edit must be exact, or it may pass by chance."""
        if not run.passes or not self._key.exercise.is_value:
            return run.passes
        right, own = flatten(self._key.sheet.cases[self._probe].expected), run.numbers
        is_likely = edits == 1 and candidate[0].cost < 2
        return is_likely or (own is not None and bool(np.allclose(own, right, rtol=1e-7)))

    def _is_small(self, edited: list[str], edits: int) -> bool:
        added = sum(map(tokens_added, self._texts, edited))
        return added <= _MOST_ADDED[edits] * self._size(edited)
