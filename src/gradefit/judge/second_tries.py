"""Trying again an answer that was not right where it stood.

Each version of the answer (see `Programs.versions`) is tried:

1. with the student's own earlier answers;
2. with stand-ins for the earlier answers that are faulty, or must be exact;
3. with stand-ins also for right ones that give or take an unusual container, or use a faulty one.

Each time it first gets only the statements that it needs, which is quick, and then everything
above it. Every try is in a new worker, so nothing that the student's code learns in one reaches
another. A scored answer has only these tries, since the notebook's own run could keep the hidden
rows in a file or an output.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.verdict import Outcome
from gradefit.judge.answers import AnswerResult, Question
from gradefit.judge.code_cells import CellStatement, CodeCell
from gradefit.judge.dependencies import Needs
from gradefit.judge.programs import Programs, Version, run_program
from gradefit.judge.session import Session
from gradefit.judge.stand_ins import install_stand_ins
from gradefit.runtime.wording import listed, tr, translatable

FOUND_LATER = translatable("Your answer was found further down than its test.")
RUN_ALONE = translatable(
    "This fails where it stands, but works when only the lines that it needs are run, "
    "so it was marked that way."
)
# It must stay true whatever mark a person later gives the earlier answer.
_WAS_FAULTY = translatable(
    "This builds on {names}. It was marked with the course's version in place of yours, so that "
    "no problem there costs you points here."
)
_WAS_INEXACT = translatable(
    "This was marked with an exact {names} in place of yours, which is right but inexact."
)
_WAS_UNUSUAL = translatable(
    "This was marked with the usual {names} in place of yours, which is right, but gives or takes "
    "other shapes or types than this answer expects."
)


class Program(NamedTuple):
    """What a try runs. Two tries of the same program end alike, so only one is made."""

    pieces: tuple[CellStatement, ...]
    stand_ins: tuple[Declaration, ...] = ()
    # Earlier answers whose names, below their tests, mean whatever the student binds to them.
    reused: tuple[str, ...] = ()
    in_own_style: tuple[str, ...] = ()  # stand-ins that take and give what the student's own do


@dataclass(eq=False)
class Retry:
    """One try of an answer, and what came of it."""

    version: Version
    program: Program
    result: AnswerResult
    used: set[str] = field(default_factory=set)  # of the stand-ins
    is_replay: bool = False  # of everything above the answer

    @property
    def points(self) -> float:
        return self.result.verdict.points


@dataclass(eq=False)
class Progress:
    """An exercise's tries so far."""

    question: Question
    test: CodeCell
    at_test: Version
    first: AnswerResult
    # The exercises above it, and any other that it is declared to build on.
    earlier: dict[str, "Progress"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.exercise = self.question.exercise
        self.name = self.exercise.name
        # The best try of each version. The first is the best of all.
        self.finalists = [Retry(self.at_test, Program(()), self.first)]

    @property
    def best(self) -> Retry:
        return self.finalists[0]

    @property
    def right(self) -> dict[str, Version]:
        """The version in which each earlier answer is right."""
        return {name: e.best.version for name, e in self.earlier.items() if e.best.result.is_right}

    @property
    def faulty(self) -> list[Declaration]:
        """The earlier answers that this one should not pay for."""
        return [
            each.exercise
            for each in self.earlier.values()
            if not each.best.result.is_right or each.exercise in self.exercise.needs_exact
        ]

    @property
    def leans_on_a_fault(self) -> bool:
        """Whether it was marked with a faulty answer of the student's: two errors may cancel."""
        wrong = self.earlier.keys() - self.right.keys() - self.best.used
        return bool(wrong and wrong & self.best.version.needs(self.name, {}).reads)


def settle_all(
    programs: Programs, all_progress: Sequence[Progress], open_session: Callable[[bool], Session]
) -> None:
    """`open_session` is told whether its session is for a replay."""
    for progress in all_progress:
        progress.earlier = {
            each.name: each
            for each in all_progress
            if each.test.number < progress.test.number
            or each.exercise in progress.exercise.builds_on
        }
    for progress in all_progress:  # each before those below it, which may use it
        if not progress.first.is_right:
            _SecondTries(progress, open_session).settle(programs)


class _SecondTries:
    """The tries of one answer."""

    def __init__(self, progress: Progress, open_session: Callable[[bool], Session]) -> None:
        self._progress, self._open_session = progress, open_session
        self._name, self._exercise = progress.name, progress.exercise
        self._earlier = progress.earlier
        self._right, self._faulty = progress.right, progress.faulty
        self._tries: dict[Program, Retry] = {}

    def settle(self, programs: Programs) -> None:
        progress, finalists = self._progress, list[Retry]()
        first = progress.best
        for version in programs.versions(self._name, progress.test):
            unhelped = start = first if version == progress.at_test else None
            best = self._right_with_stand_ins(version) if start else None
            if best is None:
                unhelped = best = self._best_try(version, [], start)
                for stand_ins in self._stand_ins():
                    best = self._best_try(version, stand_ins, best)
            if unhelped and start and self._exercise.score:
                progress.first = unhelped.result
            if best is None or best in finalists:
                continue
            if any(_only_breaks(self._name, best, earlier) for earlier in finalists):
                continue
            self._add_notes(best, unhelped or first)
            finalists.append(best)
            if best.result.is_right:
                break
        progress.finalists = sorted(finalists, key=_rank, reverse=True)

    def _right_with_stand_ins(self, version: Version) -> Retry | None:
        """The try that settles most answers, which is therefore made before the others."""
        if self._exercise.score or not self._faulty:
            return None
        retry = self._try(version, self._faulty, is_replay=False)
        return retry if retry and retry.result.is_right else None

    def _stand_ins(self) -> Iterator[list[Declaration]]:
        if self._faulty:
            yield self._faulty
        # Two right answers may still not fit: one gives, or takes, only some kinds of container.
        results = [self._progress.first, *(each.result for each in self._tries.values())]
        raised_in = {failure.function for result in results for failure in result.failures}
        awkward = [
            each.exercise
            for each in self._earlier.values()
            if each.exercise not in self._faulty
            if each.name in raised_in or each.best.result.is_unusual or each.leans_on_a_fault
        ]
        if awkward:
            yield [*self._faulty, *awkward]

    def _best_try(
        self, version: Version, stand_ins: list[Declaration], best: Retry | None
    ) -> Retry | None:
        for is_replay in (False, True):
            for form in (version, version._replace(tidied=True)):
                if best and best.result.is_right:
                    return best
                again = self._try(form, stand_ins, is_replay)
                if again and (best is None or self._is_better(again, best)):
                    best = again
        return best

    def _is_better(self, again: Retry, best: Retry) -> bool:
        """Whether it earns more or, on a tie, its faults are more surely the student's own."""
        new, old = again.result.verdict, best.result.verdict
        if new.outcome is Outcome.NOT_ATTEMPTED or new.points != old.points:
            return new.points > old.points
        if old.outcome is Outcome.NOT_ATTEMPTED:
            return True
        if new.signature == old.signature:
            return False
        if best.result.failures and not again.result.failures:
            return True
        has_help = bool(again.used - self._right.keys())
        return has_help and not (again.is_replay and again.result.failures and best.used)

    def _try(self, version: Version, stand_ins: list[Declaration], is_replay: bool) -> Retry | None:
        """None if there is nothing to try that could end otherwise than an earlier try."""
        needs = version.needs(self._name, self._right, {each.name for each in stand_ins})
        make = self._everything_above if is_replay else self._only_what_is_needed
        program = make(version, stand_ins, needs)
        home = version.programs.definition(self._name, version.end)
        if program is None or (stand_ins and not program.stand_ins):
            return None
        if not home and not any(piece.statement.imports_everything for piece in program.pieces):
            return None
        if program not in self._tries:
            with closing(self._open_session(is_replay)) as session:
                session.trusted = list(self._right)
                session.reused_after = {name: self._earlier[name].test for name in program.reused}
                used = install_stand_ins(session, program.stand_ins, program.in_own_style)
                failed = run_program(session, program.pieces)
                result = self._progress.question.try_in(
                    session, failed, home.cell if home else None
                )
            self._tries[program] = Retry(version, program, result, used, is_replay)
        return self._tries[program]

    def _only_what_is_needed(
        self, version: Version, stand_ins: list[Declaration], needs: Needs
    ) -> Program | None:
        if not (self._exercise.score or self._exercise.is_value or stand_ins):
            at_test = self._progress.at_test
            # The first try shared its worker with the faulty answers above it.
            is_exposed = self._progress.first.failures or at_test.calls_may_change(needs)
            if not ((self._faulty and is_exposed) or at_test.may_differ_from(needs, self._name)):
                return None
        return Program(tuple(needs.pieces), tuple(e for e in stand_ins if e.name in needs.reads))

    def _everything_above(
        self, version: Version, stand_ins: list[Declaration], needs: Needs
    ) -> Program | None:
        exercise, pieces = self._exercise, version.everything(self._name)
        reused = [
            each.name
            for each in self._earlier.values()
            if each.name in needs.reads and not version.tidied
            if any(each.name in s.binds and cell.number > each.test.number for cell, s in pieces)
        ]
        has_raised = any(each.result.has_raised for each in self._tries.values())
        if not (reused or has_raised or exercise.is_value or version.shares_state(needs)):
            return None
        # A faulty answer may have spoilt the first try. If this one uses it, a stand-in will serve.
        may_be_spoilt = self._faulty and needs.reads.isdisjoint(e.name for e in self._faulty)
        was_first_try = version == self._progress.at_test
        if was_first_try and not (stand_ins or reused or exercise.score or may_be_spoilt):
            return None
        # An earlier answer that is right only in another version is put right at its test.
        for name, its_version in reversed(self._right.items()):
            each = self._earlier[name]
            if not each.first.is_right and each.exercise not in stand_ins:
                position = sum(cell.number < each.test.number for cell, _ in pieces)
                pieces[position:position] = its_version.needs(name, self._right).pieces
        mentioned = {n for cell, s in pieces if cell.is_students for n in s.reads | s.words}
        wanted = [each for each in stand_ins if each.name in (*mentioned, *exercise.takes_answers)]
        # An error may come of a stand-in's style. The student's own must end, to show theirs.
        styled = [
            each.name
            for each in wanted
            if has_raised and not version.tidied
            if not any(f.was_stopped for f in self._earlier[each.name].best.result.failures)
        ]
        return Program(tuple(pieces), tuple(wanted), tuple(reused), tuple(styled))

    def _add_notes(self, best: Retry, unhelped: Retry) -> None:
        notes, first_points = best.result.verdict.notes, self._progress.first.verdict.points
        if best.points > unhelped.points:
            notes += self._explain_help(best)
        if best.points > first_points and best.version.end > self._progress.at_test.end:
            notes.append(tr(FOUND_LATER))
        elif unhelped.points > first_points and not unhelped.program.reused:
            notes.append(tr(RUN_ALONE))

    def _explain_help(self, best: Retry) -> list[str]:
        """Name only the stand-ins without which the mark would be lower."""
        needed = [each for each in best.program.stand_ins if each.name in best.used]
        for each in list(needed):
            if others := [other for other in needed if other is not each]:
                without = self._try(best.version, others, best.is_replay)
                if without and without.points >= best.points:
                    needed = others
        helped: dict[str, list[str]] = {_WAS_FAULTY: [], _WAS_INEXACT: [], _WAS_UNUSUAL: []}
        for each in sorted(needed, key=attrgetter("name")):
            helped[self._why_replaced(each)].append(f"`{each.name}`")
        return [tr(reason, names=listed(names)) for reason, names in helped.items() if names]

    def _why_replaced(self, earlier: Declaration) -> str:
        if earlier.name not in self._right or self._earlier[earlier.name].leans_on_a_fault:
            return _WAS_FAULTY
        return _WAS_INEXACT if earlier in self._exercise.needs_exact else _WAS_UNUSUAL


def _rank(retry: Retry) -> tuple[float, bool, int]:
    is_attempted = retry.result.verdict.outcome is not Outcome.NOT_ATTEMPTED
    return retry.points, is_attempted, retry.version.end


def _only_breaks(name: str, later: Retry, earlier: Retry) -> bool:
    """Whether later cells merely make the same answer raise, which must not earn method marks."""
    if earlier.result.has_raised or not later.result.has_raised or later.points > earlier.points:
        return False
    home, version = earlier.version.programs.definition(name, earlier.version.end), later.version
    if not home or version.end < earlier.version.end or home not in version.needs(name, {}).pieces:
        return False
    return all(not f.place or f.place.cell <= home.cell.number for f in later.result.failures)
