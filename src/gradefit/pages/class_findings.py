"""What a class's marks and verdicts show, gathered one student at a time."""

import hashlib
import statistics
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from gradefit.course import Course
from gradefit.exercises.verdict import LineChange, Outcome, Verdict
from gradefit.gradebook.result import Result, Status, Student
from gradefit.judge.graded import read_graded, verdicts
from gradefit.pages.copying.traces import Trace, traces
from gradefit.pages.lines import Line

BINS = 10
# With fewer students, chance alone often gives a correlation of 0.4.
FEWEST_FOR_SEPARATION = 20
Place = tuple[str, str]  # notebook and cell
_NO_MISTAKE = (Outcome.RIGHT, Outcome.NOT_ATTEMPTED, Outcome.HELD)
_EXPLAINS_ITSELF = (*_NO_MISTAKE, Outcome.SHORTCUT)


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
class ExerciseStatistics:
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
    def mean(self) -> float:
        return statistics.fmean(self.points)

    @property
    def full_marks(self) -> float:
        return sum(earned >= self.max_points for earned in self.points) / len(self.points)

    @property
    def separation(self) -> float | None:
        """The item-rest correlation. None with too few marks, or where all are the same."""
        points, rest = self.points, [rest for _, rest in self._counted]
        if len(points) < FEWEST_FOR_SEPARATION:
            return None
        if len(set(points)) == 1 or len(set(rest)) == 1:
            return None
        return statistics.correlation(points, rest)


@dataclass
class Group:
    """Students who went wrong in the same way on one exercise."""

    place: Place
    exercise: str
    mistake: str = ""
    hint: str = ""
    raised: str = ""  # for a recognised error, what one of its students' code raised
    changes: list[LineChange] = field(default_factory=list)  # that its first student needs
    students: list[Student] = field(default_factory=list)
    lost: float = 0
    marked: int = 0  # by a person
    alike: bool = True


@dataclass
class Reading:
    """What the report needs of one student's graded notebooks."""

    verdicts: dict[Place, Verdict] = field(default_factory=dict)
    traces: list[Trace] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)  # the names of any such notebooks


def read_work(course: Course, result: Result) -> Reading:
    reading = Reading()
    for name in dict.fromkeys(mark.notebook for mark in result.marks):
        try:
            graded = read_graded(course, result.student.id, result.assignment, name)
            explained = verdicts(graded)
        except Exception:  # the marks are in the gradebook, and still count
            reading.unreadable.append(name)
            continue
        reading.verdicts |= {(name, cell): verdict for cell, verdict in explained.items()}
        reading.traces += traces(graded, explained)
    return reading


class Findings:
    """The students who need something, or went wrong alike, in groups."""

    def __init__(self, several_notebooks: bool) -> None:
        self._several_notebooks = several_notebooks
        self._named: dict[Hashable, Group] = {}
        self._same_change: dict[Hashable, Group] = {}
        self._unexplained: dict[Hashable, Group] = {}
        self.exercises: dict[Place, ExerciseStatistics] = {}
        self.attention: dict[str, list[Student]] = defaultdict(list)  # by cause
        self.unmarked: dict[str, list[Student]] = defaultdict(list)  # by question
        self.look_again: dict[str, list[Student]] = defaultdict(list)  # by cell
        self.notices: dict[str, list[Student]] = defaultdict(list)  # by their text
        self.missing: list[Student] = []
        self.lost_on: dict[str, list[str]] = defaultdict(list)  # exercises, by student id
        self.method_marks = 0.0  # of the whole class

    @property
    def mistakes(self) -> list[Group]:
        return _commonest_first(self._named)

    @property
    def same_change(self) -> list[Group]:
        return _commonest_first(self._same_change)

    @property
    def unexplained(self) -> list[Group]:
        return _commonest_first(self._unexplained)

    def add(self, result: Result, reading: Reading) -> None:
        student = result.student
        if result.status is Status.MISSING:
            self.missing.append(student)
        elif result.status is Status.NEEDS_ATTENTION:
            self.attention[result.problem].append(student)
        for notice in result.notices:
            self.notices[notice].append(student)
        for cell in result.look_again:
            self.look_again[cell].append(student)
        for notebook in reading.unreadable:
            cause = (
                f"The graded copy of {notebook}.ipynb cannot be read, so its mistakes are not "
                "counted here. Run `gradefit grade --force`."
            )
            self.attention[cause].append(student)
        for mark in result.marks:
            self._add_line(Line(mark, reading.verdicts.get((mark.notebook, mark.cell))), result)

    def _add_line(self, line: Line, result: Result) -> None:
        mark, verdict, student = line.mark, line.verdict, result.student
        place = (mark.notebook, mark.cell)
        name = f"{mark.notebook}: {line.name}" if self._several_notebooks else line.name
        if place not in self.exercises:
            self.exercises[place] = ExerciseStatistics(name, mark.max_points, mark.by_marker)
        self.exercises[place].add(line, result)
        if mark.awaits_marker and mark.manual is None and not mark.hold:
            self.unmarked[name].append(student)
        if line.lost:
            self.lost_on[student.id].append(name)
        self.method_marks += line.method_marks if result.has_marks else 0
        if verdict and verdict.outcome not in _NO_MISTAKE:
            kind = kind_of(verdict, result.sender or student.id)
            for group in self._groups_for(verdict, place, name, kind):
                group.students.append(student)
                group.marked += mark.manual is not None
                group.lost += line.lost

    def _groups_for(self, verdict: Verdict, place: Place, exercise: str, kind: str) -> list[Group]:
        """The group for the answer's most specific diagnosis, or one for each named mistake."""

        def named(title: str, hint: str, *key: str) -> Group:
            group = self._named.setdefault(
                (place, title, *key), Group(place, exercise, title, hint)
            )
            # An answer with a second fault gets a longer hint, which speaks of both.
            group.hint = min(group.hint, hint, key=len)
            return group

        if verdict.outcome is Outcome.SHORTCUT:
            rule = verdict.signature or verdict.summary
            return [named(verdict.outcome.label, rule, rule)]
        if verdict.mistake:
            names = verdict.mistake.split(" + ")
            return [named(name.replace("_", " "), verdict.hint) for name in names]
        if verdict.error:
            group = named(verdict.error, verdict.hint, verdict.hint)
            if verdict.outcome is Outcome.ERROR:
                group.raised = group.raised or verdict.summary
            return [group]
        if verdict.changes:
            key = (place, *sorted(change.summary for change in verdict.changes))
            return [
                self._same_change.setdefault(key, Group(place, exercise, changes=verdict.changes))
            ]
        return [self._unexplained.setdefault((place, kind), Group(place, exercise))]


def _commonest_first(groups: dict[Hashable, Group]) -> list[Group]:
    return sorted(groups.values(), key=lambda group: (-len(group.students), -group.lost))


def kind_of(verdict: Verdict, student: str) -> str:
    """The same for unexplained answers that gave the same results, and "" for any other answer.

    One that gave no result to compare, as with a syntax error, is a kind of its own.
    """
    if verdict.outcome in _EXPLAINS_ITSELF or verdict.mistake or verdict.error or verdict.changes:
        return ""
    # A problem tells shapes apart, which the signature does not. Later lines quote the code.
    problems = [check.problem.partition("\n")[0] for check in verdict.checks]
    same = (verdict.signature, problems) if verdict.signature and problems else student
    return hashlib.sha256(ascii(same).encode()).hexdigest()[:16]
