"""Exercise and Value, the classes with which authors declare exercises."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar, overload

from gradefit.exercises.definition import Definition
from gradefit.exercises.key import Key, gives_away, work_out_key, work_out_self_check
from gradefit.exercises.packing import Packed, pack
from gradefit.exercises.parts import (
    SLIP_SHARE,
    CallMaker,
    Check,
    Close,
    Mistake,
    Picture,
    call,
    docstring_of,
)
from gradefit.exercises.scoring import MOST_FOR_A_CONSTANT, score_locally
from gradefit.exercises.solution_steps import WorkedSteps, work_out_steps
from gradefit.exercises.value_check import work_out_value_check
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.runtime.sheet import Score, Sheet
from gradefit.runtime.wording import tr
from gradefit.selfcheck.sealed import ValueSheet

Function = TypeVar("Function", bound=Callable[..., Any])


class Declaration(Definition):
    """The base of Exercise and Value: mistakes, steps, the answer key and judging."""

    @overload
    def mistake(self, function: Function) -> Function: ...
    @overload
    def mistake(
        self,
        *,
        within: Close | None = None,
        share: float | None = None,
        slip: bool = False,
        other_method: bool = False,
    ) -> Callable[[Function], Function]: ...
    def mistake(
        self,
        function: Any = None,
        *,
        within: Close | None = None,
        share: float | None = None,
        slip: bool = False,
        other_method: bool = False,
    ) -> Any:
        """Declare a wrong solution. Its docstring is the hint. It keeps `share` of the points."""
        if share is None and (slip or other_method):
            share = SLIP_SHARE if slip else 0

        def declare(wrong: Function) -> Function:
            with self.authors_fault():
                name, hint = wrong.__name__, docstring_of(wrong)
                if slip and other_method:
                    raise ValueError(f"{name} cannot be both a slip and another method")
                most = MOST_FOR_A_CONSTANT if other_method else 1
                if share is not None and not 0 <= share <= most:
                    raise ValueError(f"the share of {name} must be from 0 to {most}, not {share}")
                if self.score and (share or not (within or self.properties)):
                    raise ValueError(
                        f"the mistake {name} of a scored exercise has no share, and needs "
                        "`within` or a property to be known by"
                    )
            self.mistakes.append(Mistake(name, hint, wrong, within, share, other_method))
            return wrong

        return declare if function is None else declare(function)

    def steps(self, route: Function) -> Function:
        """Declare a generator of a solution's steps. It takes the answer's arguments."""
        self.routes.append(route)
        return route

    @cached_property
    def worked_steps(self) -> WorkedSteps:
        with self.authors_fault():
            return work_out_steps(self.key)

    @cached_property
    def key(self) -> Key:
        with self.authors_fault():
            return work_out_key(self)

    @property
    def self_check_sheet(self) -> Sheet | ValueSheet:
        raise NotImplementedError

    @cached_property
    def packed(self) -> Packed:
        with self.authors_fault():
            return pack(self.self_check_sheet)

    def judge(self, answer: Any, points: float = 1) -> Verdict:
        """The verdict on trusted code, run in this process."""
        return score_locally(self.key, answer, points)

    def grade(self, answer: Any) -> None:
        """Raise AssertionError unless the answer is right. For test cells in a plain kernel."""
        verdict = self.judge(answer)
        if verdict.outcome is not Outcome.RIGHT:
            raise AssertionError(verdict.as_text())


class Exercise(Declaration):
    """An exercise whose answer is a function or a class."""

    examples: CallMaker | None = None

    def check(
        self,
        weight: float = 1,
        part: Any = None,
        compare: Close | None = None,
        practice: CallMaker | None = None,
    ) -> Callable[[Function], Function]:
        """Declare a generator of calls as a check. Its docstring is the label.

        In a scored exercise it makes one check for each band. Early results show calls from
        `practice`, or else from the check itself with another seed.
        """

        def declare(calls: Function) -> Function:
            with self.authors_fault():
                label = docstring_of(calls).removesuffix(".")
            check = Check(calls.__name__, label, weight, calls, part, compare, practice=practice)
            self.checks += _by_band(check, self.score) if self.score and part is None else [check]
            return calls

        return declare

    def self_check(self, calls: Function) -> Function:
        """Declare the generator of the calls that students get."""
        self.examples = calls
        return calls

    @cached_property
    def self_check_sheet(self) -> Sheet:
        if self.examples is None:
            raise ValueError(f"it has no @{self.name}.self_check")
        sheet = work_out_self_check(self, self.examples)
        released = [(case.args, case.expected) for case in sheet.cases]
        if self.score and gives_away(self.key.sheet.cases, released):
            raise ValueError("the self-check holds the true values of a check: give it other rows")
        return sheet


def _by_band(check: Check, score: Score) -> Iterator[Check]:
    """The check once for each band, from the loosest."""
    for limit, share in sorted(score.bands.items(), reverse=True):
        label = tr(
            "{label}: {name} of at most {limit:g}", label=check.label, name=score.name, limit=limit
        )
        band = replace(score, bands={limit: share})
        yield replace(check, label=label, weight=check.weight * share, score=band)


class OptionalExercise(Exercise):
    """An exercise that has a self-check and known mistakes, but no checks and no points."""

    is_optional = True


class Value(Declaration):
    """An exercise whose answer is a variable."""

    is_value = True

    def __init__(
        self,
        name: str,
        reference: Callable[[], Any],
        *,
        compare: Close,
        plausible: tuple[Any, Any],
        builds_on: Sequence[Declaration] = (),
        picture: Picture | None = None,
        equivalent: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(
            reference,
            name=name,
            compare=compare,
            builds_on=builds_on,
            picture=picture,
            equivalent=equivalent,
        )
        self.plausible = plausible

    def check(
        self, label: str, weight: float = 1, part: Any = None, compare: Close | None = None
    ) -> None:
        self.checks.append(Check(label, label, weight, lambda rng: [call()], part, compare))

    @cached_property
    def self_check_sheet(self) -> ValueSheet:
        return work_out_value_check(self.key, *self.plausible)
