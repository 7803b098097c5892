"""The numbers on the class report."""

import statistics
from collections import Counter
from dataclasses import dataclass, field

from gradefit.gradebook.result import Result, Status
from gradefit.pages.lines import Line

BINS = 10
# With fewer students, chance alone often gives a correlation of 0.4.
FEWEST_FOR_SEPARATION = 20


@dataclass(frozen=True)
class Distribution:
    scores: list[float]  # sorted
    out_of: float
    is_final: bool  # or else the automatic points alone

    @classmethod
    def of(cls, results: list[Result]) -> "Distribution | None":
        """The final scores once all are in, and until then the automatic ones."""
        marked = [result for result in results if result.has_marks]
        if not marked:
            return None
        if marked[0].max_auto_score and any(r.status is Status.UNMARKED for r in marked):
            scores = sorted(r.auto_score for r in marked if r.auto_score is not None)
            return cls(scores, marked[0].max_auto_score, False) if scores else None
        scores = sorted(result.score for result in marked if result.score is not None)
        return cls(scores, marked[0].max_score, True) if scores and marked[0].max_score else None

    @property
    def mean(self) -> float:
        return statistics.fmean(self.scores)

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @property
    def counts(self) -> list[int]:
        """The scores in each bin, from its lower edge. The last takes full marks and above."""
        places = (int(round(score * BINS / self.out_of, 9)) for score in self.scores)
        counted = Counter(max(0, min(BINS - 1, place)) for place in places)
        return [counted[place] for place in range(BINS)]


@dataclass
class ExerciseTally:
    name: str
    max_points: float
    by_marker: bool
    submissions: int = 0
    not_attempted: int = 0
    points: list[float] = field(default_factory=list)  # of those that have a mark
    rest: list[float] = field(default_factory=list)  # their automatic points on the other exercises

    def add(self, line: Line, result: Result) -> None:
        self.submissions += 1
        self.not_attempted += line.not_attempted
        if (earned := line.mark.points) is not None:
            self.points.append(earned)
            self.rest.append(round(result.auto_total - (0 if self.by_marker else earned), 4))

    @property
    def unmarked(self) -> int:
        return self.submissions - len(self.points)

    @property
    def has_mean(self) -> bool:
        """Whether a mean says anything: blank written answers get their 0 before the others."""
        return len(self.points) > (self.not_attempted if self.unmarked else 0)

    @property
    def mean(self) -> float:
        return statistics.fmean(self.points)

    @property
    def full_marks(self) -> float:
        return sum(earned >= self.max_points for earned in self.points) / len(self.points)

    @property
    def separation(self) -> float | None:
        """The item-rest correlation. None with too few marks, or where all are the same."""
        if len(self.points) < FEWEST_FOR_SEPARATION:
            return None
        if len(set(self.points)) == 1 or len(set(self.rest)) == 1:
            return None
        return statistics.correlation(self.points, self.rest)
