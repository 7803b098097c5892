"""One graded cell of one student: the gradebook's mark, and the verdict that explains it."""

from dataclasses import dataclass

from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.gradebook.result import Mark
from gradefit.runtime.wording import tr


@dataclass(frozen=True)
class Line:
    mark: Mark
    verdict: Verdict | None  # a written answer has none

    @property
    def name(self) -> str:
        return self.mark.name

    @property
    def lost(self) -> float:
        earned = self.mark.points
        return 0 if earned is None else max(0, round(self.mark.max_points - earned, 4))

    @property
    def not_attempted(self) -> bool:
        if self.verdict:
            return self.verdict.outcome is Outcome.NOT_ATTEMPTED and not self.overridden
        # nbgrader gives an untouched written answer an automatic 0.
        return self.mark.by_marker and self.mark.auto == 0 and not self.mark.manual

    @property
    def overridden(self) -> bool:
        mark = self.mark
        return not (mark.by_marker or mark.hold) and mark.manual not in (None, mark.auto)

    @property
    def _is_the_tests_mark(self) -> bool:
        return not (self.mark.hold or self.overridden)

    @property
    def method_marks(self) -> float:
        """Those of its points that are method marks. A marker's own mark has none."""
        return self.verdict.method_marks if self.verdict and not self.overridden else 0

    @property
    def was_held(self) -> bool:
        """Whether the tests could not judge it. A marker may have marked it since."""
        return self.verdict is not None and self.verdict.outcome is Outcome.HELD

    @property
    def needs_explaining(self) -> bool:
        went_wrong = self.verdict is not None and self.verdict.outcome is not Outcome.RIGHT
        return not (self.mark.by_marker or self.was_held) and (went_wrong or self.lost > 0)

    @property
    def state(self) -> str:
        """Which sign and colour it gets."""
        if self.verdict and self._is_the_tests_mark:
            signs = {Outcome.RIGHT: "right", Outcome.PARTLY_RIGHT: "partly", Outcome.HELD: "blank"}
            otherwise = "partly" if self.verdict.points else "wrong"
            return "blank" if self.not_attempted else signs.get(self.verdict.outcome, otherwise)
        if self.mark.points is None:
            return "waiting"
        if self.not_attempted:
            return "blank"
        return "right" if not self.lost else "partly" if self.mark.points > 0 else "wrong"

    @property
    def label(self) -> str:
        if self.mark.is_held:
            return tr("held for your marker")
        if self.verdict and self._is_the_tests_mark:
            return self.verdict.outcome.label
        labels = {
            "waiting": tr("not marked yet"),
            "blank": tr("not attempted"),
            "right": tr("full marks"),
        }
        return labels.get(
            self.state, tr("some marks") if self.state == "partly" else tr("no marks")
        )
