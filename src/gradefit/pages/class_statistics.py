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
    # Of those that have a mark: it, their automatic points on the others, and whether it is blank.
    _marked: list[tuple[float, float, bool]] = field(default_factory=list)

    def add(self, line: Line, result: Result) -> None:
        self.submissions += 1
        self.not_attempted += line.not_attempted
        if (earned := line.mark.points) is not None:
            rest = round(result.auto_total - (0 if self.by_marker else earned), 4)
            self._marked.append((earned, rest, line.not_attempted))

    @property
    def unmarked(self) -> int:
        return self.submissions - len(self._marked)

    @property
    def _counted(self) -> list[tuple[float, float]]:
        """Blank written answers get their 0 at once, so they wait until the others have marks."""
        waiting = self.by_marker and self.unmarked
        return [(earned, rest) for earned, rest, blank in self._marked if not (blank and waiting)]

    @property
    def points(self) -> list[float]:
        return [earned for earned, _ in self._counted]

    @property
    def rest(self) -> list[float]:
        return [rest for _, rest in self._counted]

    @property
    def has_mean(self) -> bool:
        return bool(self._counted)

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
