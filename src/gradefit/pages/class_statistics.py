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
        """Final scores and provisional ones are never mixed."""
        marked = [result for result in results if result.has_marks]
        if not marked:
            return None
        if marked[0].max_auto_score and any(r.status is Status.UNMARKED for r in marked):
            return cls(sorted(r.auto_score or 0 for r in marked), marked[0].max_auto_score, False)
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
        """Each bin holds its lower edge, and the last also holds full marks and extra credit."""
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
            self.rest.append(round((result.auto_score or 0) - (0 if self.by_marker else earned), 4))

    @property
    def unmarked(self) -> int:
        return self.submissions - len(self.points)

    @property
    def has_mean(self) -> bool:
        """Blank written answers get their 0 at once, and alone would make a mean of 0."""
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
