"""Looking for one small edit, or two, with which an answer passes every check."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

import numpy as np

from gradefit.edits import Vocabulary, small_edits
from gradefit.edits.describing import size, tokens_added
from gradefit.exercises.key import Key
from gradefit.judge.explaining.candidates import Candidate, Candidates, Run, applied
from gradefit.selfcheck.attempts import Attempt
from gradefit.selfcheck.diagnosis import same_outcome
from gradefit.selfcheck.values import Array, Mismatch, conform, flatten

# In units of `Candidates.work`.
WORK_FOR_ONE, WORK_FOR_TWO, _WORK_AFTER_EACH_FIRST = 1400, 1400, 350
_MOST_PAIRS, _MOST_PROOFS = 120, 6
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
        candidates: Candidates,
        is_right: Callable[[list[str]], bool],
        attempts: Sequence[Attempt],
    ) -> None:
        """`is_right` judges edited code afresh, and `attempts` are the answer's own results."""
        self._key, self._texts, self._vocabulary = key, texts, vocabulary
        self._candidates, self._is_right = candidates, is_right
        cases = range(len(key.sheet.cases))
        failing = [n for n in cases if n >= len(attempts) or key.checks_failed(n, attempts[n])]
        self._order = sorted(cases, key=lambda n: (n not in failing, _effort(key, n)))
        self._probe = self._order[0]
        [self._start] = candidates.run(texts, [()], self._probe)
        self._singles: list[tuple[Candidate, Run]] = []
        self._proofs = 0

    def one_edit(self) -> Mended | None:
        edits = self._edits_of(self._texts, self._start)
        texts = self._first_right(self._texts, edits, WORK_FOR_ONE, 1, self._singles)
        return Mended(texts, []) if texts else None

    def two_edits(self) -> Mended | None:
        """Call it after `one_edit`, whose results show where to go on from."""
        limit = self._candidates.work + WORK_FOR_TWO
        pairs = list(self._complementary())
        if texts := self._first_right(self._texts, pairs, WORK_FOR_TWO / 4, 2):
            pair = next(each for each in pairs if applied(self._texts, each) == texts)
            return Mended(texts, [applied(self._texts, (each,)) for each in pair])
        for first, run in self._promising():
            if (left := limit - self._candidates.work) <= 0:
                break
            half = applied(self._texts, first)
            work = min(left, _WORK_AFTER_EACH_FIRST * (2 if self._is_stuck else 1))
            if texts := self._first_right(half, self._edits_of(half, run), work, 2):
                return Mended(texts, [half])
        return None

    def past_the_error(self) -> list[str] | None:
        """The code with the likeliest edit that lets it give a result, where it gave none."""
        working = (each for each, run in self._singles if self._numbers(run) is not None)
        first = next(working, None) if self._is_stuck else None
        if not first or first[0][1].cost > 1:
            return None
        edited = applied(self._texts, first)
        return edited if self._is_small(edited, 1) else None

    @property
    def _is_stuck(self) -> bool:
        return self._numbers(self._start) is None

    def _edits_of(self, texts: list[str], run: Run) -> list[Candidate]:
        """Likeliest first, and sooner on the line that raised."""
        found = []
        for cell, text in enumerate(texts):
            for edit in small_edits(text, self._vocabulary):
                is_there = run.error_line and text.count("\n", 0, edit.start) + 1 == run.error_line
                found.append((edit.cost - 0.6 * bool(is_there), cell, edit))
        return [((cell, edit),) for _, cell, edit in sorted(found, key=lambda each: each[0])]

    def _first_right(
        self,
        texts: list[str],
        candidates: Sequence[Candidate],
        work: float,
        edits: int,
        record: list[tuple[Candidate, Run]] | None = None,
    ) -> list[str] | None:
        runner, limit = self._candidates, self._candidates.work + work
        for start in range(0, len(candidates), runner.batch):
            if runner.work >= limit or runner.has_given_up:
                break
            batch = candidates[start : start + runner.batch]
            runs = runner.run(texts, batch, self._probe)
            if record is not None:
                record += zip(batch, runs, strict=True)
            left = [c for c, run in zip(batch, runs, strict=True) if self._is_a_fix(c, run, edits)]
            for case in self._order[1:]:
                runs = runner.run(texts, left, case) if left else []
                left = [
                    c for c, run in zip(left, runs, strict=True) if run.passes or run.is_too_long
                ]
            for edited in (applied(texts, each) for each in left):
                if self._is_small(edited, edits) and self._proofs < _MOST_PROOFS:
                    self._proofs += 1
                    if self._is_right(edited):
                        return edited
        return None

    def _is_a_fix(self, candidate: Candidate, run: Run, edits: int) -> bool:
        """A value has one input, so an unlikely edit must be exact, or it may pass by chance."""
        if not run.passes or not self._key.exercise.is_value:
            return run.passes
        right, own = flatten(self._key.sheet.cases[self._probe].expected), self._numbers(run)
        is_likely = edits == 1 and candidate[0][1].cost < 2
        return is_likely or (own is not None and bool(np.allclose(own, right, rtol=1e-7)))

    def _is_small(self, edited: list[str], edits: int) -> bool:
        added = sum(map(tokens_added, self._texts, edited))
        return added <= _MOST_ADDED[edits] * sum(map(size, edited))

    def _numbers(self, run: Run) -> Array | None:
        """The result on the first case, if it has the right form."""
        if run.attempt.failure or run.attempt.unreadable:
            return None
        try:
            return flatten(
                conform(run.attempt.reading, self._key.sheet.cases[self._probe].expected)
            )
        except Mismatch:
            return None

    def _distinct(self) -> dict[bytes, tuple[Array, list[tuple[Candidate, Run]]]]:
        """The single edits that changed the result, grouped by what they changed it to."""
        groups: dict[bytes, tuple[Array, list[tuple[Candidate, Run]]]] = {}
        numbers = {run: self._numbers(run) for run in {run for _, run in self._singles}}
        for candidate, run in self._singles:
            if (values := numbers[run]) is not None and np.isfinite(values).all():
                groups.setdefault(values.tobytes(), (values, []))[1].append((candidate, run))
        if (own := self._numbers(self._start)) is not None:
            groups.pop(own.tobytes(), None)
        return groups

    def _complementary(self) -> Iterator[Candidate]:
        """Pairs of edits whose effects, added or multiplied, would give the right result."""
        own, groups = self._numbers(self._start), list(self._distinct().values())
        if own is None or not own.size or not groups:
            return
        sample = np.linspace(0, own.size - 1, min(own.size, 6)).astype(int)
        right, own = flatten(self._key.sheet.cases[self._probe].expected)[sample], own[sample]
        results = np.array([values[sample] for values, _ in groups])
        with np.errstate(all="ignore"):
            fits = sum(
                np.isclose(wanted[:, None], results, rtol=1e-5, atol=1e-9).all(axis=2)
                for wanted in (right + own - results, np.nan_to_num(right * own / results))
            )
        pairs = [
            (*one, *other)
            for i, j in np.argwhere(np.triu(fits + np.transpose(fits)))
            for (one, _), (other, _) in product(groups[i][1][:3], groups[j][1][:3])
            if _are_apart(one, other)
        ]
        yield from sorted(pairs, key=lambda pair: pair[0][1].cost + pair[1][1].cost)[:_MOST_PAIRS]

    def _promising(self) -> list[tuple[Candidate, Run]]:
        """The single edits that seem to have mended something, the best first."""
        case, known = self._key.sheet.cases[self._probe], self._key.sheet.mistakes
        right = flatten(case.expected)

        def promise(values: Array, candidate: Candidate, run: Run) -> float:
            matching = case.tolerance.accepts(values, right).mean() if right.size else 0
            is_shuffled = case.tolerance.accepts(np.sort(abs(values)), np.sort(abs(right))).all()
            is_known = any(
                same_outcome(run.attempt, each.attempts[self._probe], case.tolerance)
                for each in known
            )
            with np.errstate(all="ignore"):
                gap = np.abs(values - right).sum() / (np.abs(values).sum() + np.abs(right).sum())
            nearness = 1 - float(np.nan_to_num(gap, nan=1))
            return max(matching, is_shuffled, is_known) + nearness / 2 - candidate[0][1].cost

        ranked = [(promise(v, *group[0]), *group[0]) for v, group in self._distinct().values()]
        if self._start.checks_failed < math.inf:
            better = (
                each for each in self._singles if each[1].checks_failed < self._start.checks_failed
            )
            ranked += [(2 - each[0][0][1].cost, *each) for each in islice(better, 2)]
        if self._is_stuck:  # getting further, or to a result of any form, is progress too
            start, seen = self._start, set()
            for candidate, run in self._singles:
                failure = run.attempt.failure
                is_further = bool(failure) and run.error_line > start.error_line
                has_result = not failure and not run.attempt.unreadable
                is_new = has_result and (start.attempt.failure or start.attempt.unreadable)
                if (is_new or (is_further and start.attempt.failure)) and (
                    run.error_line not in seen
                ):
                    seen.add(run.error_line)
                    ranked.append((0.2 - candidate[0][1].cost, candidate, run))
        best = sorted(ranked, key=lambda each: -each[0])
        return list({candidate: (candidate, run) for _, candidate, run in best}.values())


def _are_apart(one: Candidate, other: Candidate) -> bool:
    (cell, first), (other_cell, second) = sorted((*one, *other))
    return cell != other_cell or first.end < second.start


def _effort(key: Key, case: int) -> float:
    """A guess at how long a case takes: whole numbers are often counts of steps."""
    args = key.sheet.cases[case].args
    sizes = (np.size(each) for each in args if isinstance(each, np.ndarray))
    return sum(sizes) * max([1, *(each for each in args if type(each) is int)])
