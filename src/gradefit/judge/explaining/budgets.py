"""How hard to search for edits: hardest where the student would otherwise be told least."""

from dataclasses import replace
from typing import NamedTuple

from gradefit.exercises.credit import Evidence, method_marks
from gradefit.exercises.verdict import Verdict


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
        return SearchBudget(1000, 1400, may_earn=True)
    if would_earn(1):
        return SearchBudget(600, 200 if would_earn(2) else 0, may_earn=True)
    return SearchBudget(400, 0, may_earn=False)
