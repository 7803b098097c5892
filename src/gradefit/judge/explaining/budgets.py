"""How hard to search for edits: in full wherever they could raise a mark."""

from dataclasses import replace
from typing import NamedTuple

from gradefit.exercises.credit import Evidence, method_marks
from gradefit.exercises.verdict import Verdict

_FULL, _FOR_A_HINT = 1400, 400


class SearchBudget(NamedTuple):
    """The work for one edit and then for two, in units of `Candidates.work`."""

    for_one: int
    for_two: int
    may_earn: bool  # an edit could raise the mark, so it must be proved in a new worker


def budget_for(evidence: Evidence, verdict: Verdict, slip_percent: float) -> SearchBudget:
    """`evidence` has the known mistakes that the answer's results match."""

    def would_earn(edits: int) -> bool:
        now, then = (
            method_marks(each, verdict.max_points, slip_percent)[0]
            for each in (evidence, replace(evidence, edits=edits))
        )
        return then > max(now, verdict.points)

    if any(each.other_method for each in evidence.mistakes):
        return SearchBudget(0, 0, may_earn=False)
    if len(evidence.mistakes) != 1:
        return SearchBudget(_FULL, _FULL, may_earn=True)
    if would_earn(1):
        return SearchBudget(_FULL, _FULL if would_earn(2) else 0, may_earn=True)
    return SearchBudget(_FOR_A_HINT, 0, may_earn=False)
