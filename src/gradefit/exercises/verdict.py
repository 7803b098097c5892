"""The verdict on one exercise, as stored in its test cell in the graded notebook."""

from dataclasses import dataclass, field
from enum import StrEnum

from gradefit.runtime.source_locations import Place
from gradefit.runtime.values import unless_repeated
from gradefit.runtime.wording import tr, tr_count


class Outcome(StrEnum):
    RIGHT = "right"
    PARTLY_RIGHT = "partly_right"
    WRONG = "wrong"
    NOT_ATTEMPTED = "not_attempted"
    ERROR = "error"
    OUT_OF_RESOURCES = "out_of_resources"
    SHORTCUT = "shortcut"
    HELD = "held"  # the grader's surroundings were in the way, so a person decides

    @property
    def label(self) -> str:
        return {
            Outcome.RIGHT: tr("right"),
            Outcome.PARTLY_RIGHT: tr("partly right"),
            Outcome.WRONG: tr("wrong"),
            Outcome.NOT_ATTEMPTED: tr("not attempted"),
            Outcome.ERROR: tr("raised an error"),
            Outcome.OUT_OF_RESOURCES: tr("ran out of time or memory"),
            Outcome.SHORTCUT: tr("shortcut"),
            Outcome.HELD: tr("held"),
        }[self]


@dataclass
class CheckResult:
    """One named check. If it failed, the rest describes its smallest failing call."""

    label: str
    share: float  # of the exercise's points
    passed: bool
    call: str = ""
    expected: str = ""
    returned: str = ""
    problem: str = ""  # what can be seen; may run over several lines

    @property
    def further_problem(self) -> str:
        """What the problem adds to `expected` and `returned`."""
        return unless_repeated(self.problem, self.expected, self.returned)


@dataclass
class Plot:
    """The student's line or curve against the right one. Each series is a list of finite [x, y]."""

    x_label: str
    y_label: str
    data: list[list[float]]
    yours: list[list[float]]
    right: list[list[float]]


@dataclass(frozen=True)
class MarkedLine:
    """A line of the student's own that a verdict is about."""

    cell: int  # its number in the graded notebook
    line: int
    text: str


def marked(*places: Place | None) -> list[MarkedLine]:
    """The first three distinct places that are lines of the notebook."""
    lines = (MarkedLine(p.cell, p.line, p.text) for p in places if p and p.cell and p.text)
    return list(dict.fromkeys(lines))[:3]


@dataclass(frozen=True)
class LineChange:
    """One of the edits with which an answer passes every check."""

    cell: int
    line: int
    before: str  # whole lines
    after: str
    summary: str  # the same for answers that need the same edit


@dataclass
class Verdict:
    """An answer's points and their reasons, as plain text in which `backticks` mark code.

    The text may quote the student.
    """

    exercise: str
    outcome: Outcome
    points: float
    max_points: float
    summary: str = ""  # why points were lost
    checks: list[CheckResult] = field(default_factory=list)
    mistake: str = ""  # the name of the known mistake that the results match
    hint: str = ""  # that mistake's hint, or else advice on what was seen
    notes: list[str] = field(default_factory=list)  # such as help from the judge with another part
    signature: str = ""  # the same for wrong answers whose results are the same
    plot: Plot | None = None
    places: list[MarkedLine] = field(default_factory=list)
    changes: list[LineChange] = field(default_factory=list)
    steps: str = ""  # how far the answer's intermediate values are right
    method_marks: float = 0  # those of its points that the checks alone would not give
    method: str = ""  # why they were given
    error: str = ""  # a short name for a recognised error, the same for all who make it
    package: str = ""  # the absent package that it is held for

    def as_text(self) -> str:
        heading = tr_count(
            "{exercise}: {label}, {points:g} of {count:g} point.",
            "{exercise}: {label}, {points:g} of {count:g} points.",
            self.max_points,
            exercise=self.exercise,
            label=self.outcome.label,
            points=self.points,
        )
        lines = [heading, self.summary, self.method, *self.notes]
        for check in self.checks:
            if not check.passed:
                parts = {
                    tr("Call"): check.call,
                    tr("Expected"): check.expected,
                    tr("Returned"): check.returned,
                }
                lines.append(tr("Failed: {label}", label=check.label))
                lines += [f"  {name}: {text}" for name, text in parts.items() if text]
                lines += [f"  {line}" for line in check.further_problem.splitlines()]
        lines += [self.hint and tr("Hint: {hint}", hint=self.hint), self.steps]
        lines += [
            tr("Line {line} of cell {cell}: {summary}", line=c.line, cell=c.cell, summary=c.summary)
            for c in self.changes
        ]
        return "\n".join(line for line in lines if line)
