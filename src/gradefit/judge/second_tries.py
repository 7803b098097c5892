"""Trying again an answer that was not right where it stood.

Each try is in a new worker, which runs only the statements that the answer needs and is then
thrown away. So nothing that the student's code learns in one try reaches another. In order:

1. Each of the answer's versions: at its test or last, and with or without stray lines.
2. The same, with stand-ins for the earlier answers that are faulty, or must be exact.
3. The same, with stand-ins also for right ones that give or take an unusual container.

The best mark counts. A scored answer has only these tries, since the notebook's own run could keep
the hidden rows in a file or an output.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.answers import AnswerResult, Question
from gradefit.judge.code_cells import CellStatement, CodeCell
from gradefit.judge.dependencies import imports_everything
from gradefit.judge.holding import held
from gradefit.judge.programs import Programs, Version, run_program
from gradefit.judge.session import Session
from gradefit.judge.stand_ins import explain, install_stand_ins
from gradefit.runtime.failures import Kind
from gradefit.runtime.wording import tr, translatable

FOUND_LATER = translatable("Your answer was found further down than its test.")
RUN_ALONE = translatable(
    "This fails where it stands, but works when only the lines that it needs are run, "
    "so it was marked that way."
)


@dataclass
class Retry:
    version: Version
    stand_ins: list[Declaration]
    tried: AnswerResult
    used: set[str] = field(default_factory=set)  # of the stand-ins


@dataclass
class Progress:
    """An exercise's tries so far."""

    question: Question
    test: CodeCell
    first: AnswerResult
    was_displaced: bool  # above its test, the name of some answer was used again
    best: Retry = field(init=False)
    programs_run: dict[object, Retry] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.question.exercise.name


class SecondTries:
    def __init__(
        self,
        programs: Programs,
        all_progress: Sequence[Progress],
        open_session: Callable[[], Session],
    ) -> None:
        self._programs, self._open_session = programs, open_session
        self._all_progress = {progress.name: progress for progress in all_progress}
        for progress in all_progress:
            progress.best = Retry(Version(programs.end_at(progress.test)), [], progress.first)

    def verdicts(self) -> dict[str, Verdict]:
        """By exercise. Each is settled before those below it, which may use it."""
        return {name: self._settle(progress) for name, progress in self._all_progress.items()}

    def _earlier(self, progress: Progress) -> list[Progress]:
        """The exercises above this one, and any other that it is declared to build on."""
        declared = progress.question.exercise.builds_on
        return [
            each
            for each in self._all_progress.values()
            if each.test.number < progress.test.number or each.question.exercise in declared
        ]

    def _settle(self, progress: Progress) -> Verdict:
        if progress.first.is_right:
            return progress.first.verdict
        versions = self._programs.versions(progress.name, progress.test)
        latest = [progress.best, *self._try_each(progress, versions, [])]
        if progress.question.exercise.score:
            self._first_try(progress, versions[0], latest[1:])
        unhelped = progress.best
        for stand_ins in self._stand_ins(progress):
            if not progress.best.tried.is_right:
                latest = list(self._try_each(progress, versions, stand_ins)) or latest
        best = progress.best
        verdict = best.tried.verdict
        if verdict.points > unhelped.tried.verdict.points:
            verdict.notes += self._explain_help(progress)
        if verdict.points > progress.first.verdict.points and best.version.end != versions[0].end:
            verdict.notes.append(tr(FOUND_LATER))
        elif unhelped.tried.verdict.points > progress.first.verdict.points:
            verdict.notes.append(tr(RUN_ALONE))
        if best.tried.is_right or verdict.outcome is Outcome.SHORTCUT:
            return verdict
        replaced = {each.name for each in latest[-1].stand_ins}
        needed = (
            piece
            for version in versions
            for piece in self._program(progress, version, replaced, effects=False)
        )
        return held(verdict, [f for each in latest for f in each.tried.failures], needed)

    def _first_try(self, progress: Progress, version: Version, tries: list[Retry]) -> None:
        """For a scored answer: the try that stands for the one at its test."""
        if not (tried := next((each.tried for each in tries if each.version == version), None)):
            return
        if tried.failures:  # it may need a line that its names do not lead to
            pieces = self._programs.pieces[: version.end]
            home = self._programs.definition(progress.name, version.end)
            whole = self._run(progress, version, pieces, [], home)
            if whole.tried.verdict.points > progress.best.tried.verdict.points:
                progress.best, tried = whole, whole.tried
        progress.first = tried

    def _stand_ins(self, progress: Progress) -> Iterator[list[Declaration]]:
        earlier = [each.question.exercise for each in self._earlier(progress)]
        if replaced := self.faulty(progress):
            yield replaced
        # Two right answers may still not fit: one gives, or takes, only some kinds of container.
        tries = [progress.first, *(each.tried for each in progress.programs_run.values())]
        raised_in = {failure.function for tried in tries for failure in tried.failures}
        awkward = [
            each
            for each in earlier
            if each.name in raised_in or self._all_progress[each.name].best.tried.is_unusual
            if each not in replaced
        ]
        if awkward:
            yield [*replaced, *awkward]

    def faulty(self, progress: Progress) -> list[Declaration]:
        """The earlier answers that this one should not pay for."""
        earlier = [each.question.exercise for each in self._earlier(progress)]
        inexact = progress.question.exercise.needs_exact
        return [each for each in earlier if self._is_faulty(each.name) or each in inexact]

    def _is_faulty(self, name: str) -> bool:
        return not self._all_progress[name].best.tried.is_right

    def _try_each(
        self, progress: Progress, versions: list[Version], stand_ins: list[Declaration]
    ) -> Iterator[Retry]:
        for version in versions:
            if not progress.best.tried.is_right and (
                again := self._try(progress, version, stand_ins)
            ):
                if self._is_better(again, progress.best):
                    progress.best = again
                yield again

    def _is_better(self, again: Retry, best: Retry) -> bool:
        """On a tie, the one whose faults are most surely the student's own, and the latest."""
        new, old = again.tried.verdict, best.tried.verdict
        if new.outcome is Outcome.NOT_ATTEMPTED or new.points != old.points:
            return new.points > old.points
        if old.outcome is Outcome.NOT_ATTEMPTED:
            return True
        has_help = any(map(self._is_faulty, again.used))
        is_later = again.version.end > best.version.end and again.used >= best.used
        return new.signature != old.signature and (has_help or is_later)

    def _try(
        self, progress: Progress, version: Version, stand_ins: list[Declaration]
    ) -> Retry | None:
        """None if there is nothing to try that would differ from the first try."""
        name, right = progress.name, self.right(progress)
        home = self._programs.definition(name, version.end)
        needs = self._programs.program(name, version, right, {each.name for each in stand_ins})
        wanted = [each for each in stand_ins if each.name in needs.reads]
        is_starred = any(imports_everything(piece.statement) for piece in needs.pieces)
        if (not home and not is_starred) or (stand_ins and not wanted):
            return None
        if not stand_ins and not self._differs(progress, needs.pieces, needs.reads):
            return None
        return self._run(progress, version, needs.pieces, wanted, home)

    def _run(
        self,
        progress: Progress,
        version: Version,
        pieces: list[CellStatement],
        wanted: list[Declaration],
        home: CellStatement | None,
    ) -> Retry:
        key = (*pieces, *wanted)
        if key not in progress.programs_run:
            with closing(self._open_session()) as session:
                used, session.trusted = (
                    install_stand_ins(session, wanted),
                    list(self.right(progress)),
                )
                failed = run_program(session, pieces)
                tried = progress.question.try_in(session, failed, home.cell if home else None)
            progress.programs_run[key] = Retry(version, wanted, tried, used)
        return progress.programs_run[key]

    def _differs(self, progress: Progress, program: list[CellStatement], reads: set[str]) -> bool:
        """Whether anything in the notebook's own run may have made the outcome another."""
        if progress.question.exercise.score:
            return True
        before = self._programs.pieces[: self._programs.end_at(progress.test)]
        wanted = set(program)
        if progress.was_displaced or program != [piece for piece in before if piece in wanted]:
            return True
        for cell, statement in before:
            if cell.failure and cell.failure.was_stopped:
                # A given cell that only ran into an answer's endless loop changes no other answer.
                is_bystander = not cell.is_students and cell.failure.kind is Kind.CUT_SHORT
                if not is_bystander or CellStatement(cell, statement) in wanted:
                    return True
        return any(
            imports_everything(statement) or not statement.is_inert or statement.changes & reads
            for cell, statement in set(before) - wanted
            if cell.is_students and not cell.as_released
        )

    def right(self, progress: Progress) -> dict[str, Version]:
        """The version in which each earlier answer is right."""
        earlier = self._earlier(progress)
        return {each.name: each.best.version for each in earlier if each.best.tried.is_right}

    def _program(
        self, progress: Progress, version: Version, stand_ins: set[str], effects: bool
    ) -> list[CellStatement]:
        right = self.right(progress)
        return self._programs.program(progress.name, version, right, stand_ins, effects).pieces

    def _explain_help(self, progress: Progress) -> list[str]:
        """Name only the stand-ins without which the mark would be lower."""
        best = progress.best
        needed = [each for each in best.stand_ins if each.name in best.used]
        for each in list(needed):
            if others := [other for other in needed if other is not each]:
                without = self._try(progress, best.version, others)
                if without and without.tried.verdict.points >= best.tried.verdict.points:
                    needed = others
        names = {each.name for each in needed}
        faulty = set(filter(self._is_faulty, names))
        inexact = names & {each.name for each in progress.question.exercise.needs_exact} - faulty
        return explain(faulty, inexact, names - faulty - inexact)
