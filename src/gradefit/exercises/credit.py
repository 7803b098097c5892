"""Method marks: the least that an answer earns for what is shown to be right in it."""

from dataclasses import dataclass

from gradefit.exercises.parts import Mistake
from gradefit.exercises.scoring import points_for
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.runtime.wording import sentences, tr

# Each as a multiple of the share for one slip.
_FOR_TWO, _FOR_ALL_STEPS = 0.5, 0.8
_MOST = 0.95  # a wrong answer never earns everything


@dataclass
class Evidence:
    """What running the student's code has shown."""

    mistakes: tuple[Mistake, ...] = ()  # the one or two known ones that its results match
    edits: int = 0  # small edits after which it passes every check
    has_further_fault: bool = False  # its one known mistake shows only after an edit
    steps: float = 0  # the share of a solution's steps that it gets right


def method_marks(evidence: Evidence, max_points: float, slip_percent: float) -> tuple[float, str]:
    """The points that the strongest evidence earns, and why."""
    if any(mistake.other_method for mistake in evidence.mistakes):
        return 0, ""
    is_slip = [m.slip for m in evidence.mistakes] == [True] and not evidence.has_further_fault
    is_two = len(evidence.mistakes) + evidence.has_further_fault == 2
    reasons = [
        (evidence.edits == 1, tr("One small change to your code makes it right.")),
        (is_slip, tr("Your results are those of right work with one slip.")),
        (_FOR_TWO * (evidence.edits == 2), tr("Two small changes to your code make it right.")),
        (_FOR_TWO * is_two, tr("Your results are those of right work with two mistakes.")),
        (_FOR_ALL_STEPS * evidence.steps, tr("Some of the steps in your code are right.")),
    ]
    multiple, reason = max(reasons, key=lambda pair: pair[0])
    return points_for(min(_MOST, multiple * slip_percent / 100), max_points), reason


def give_method_marks(verdict: Verdict, evidence: Evidence, slip_percent: float) -> None:
    """Raise the verdict's points to what the evidence earns, if that is more."""
    points, reason = method_marks(evidence, verdict.max_points, slip_percent)
    if points > verdict.points:
        verdict.method_marks, verdict.points = round(points - verdict.points, 2), points
        verdict.method = sentences(
            reason, tr("Method marks bring this answer to {points:g} points.", points=points)
        )
        if verdict.outcome is Outcome.WRONG:
            verdict.outcome = Outcome.PARTLY_RIGHT
