"""Held exercises: those that the grader's surroundings kept it from marking."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from gradefit.gradebook.result import Result, Student


@dataclass(frozen=True)
class HeldWork:
    """Who waits for a person, and for what."""

    by_package: dict[str, list[Student]]
    by_reason: dict[tuple[str, str], list[Student]]  # by exercise and reason

    @classmethod
    def of(cls, results: Iterable[Result]) -> "HeldWork":
        by_package: dict[str, list[Student]] = defaultdict(list)
        by_reason: dict[tuple[str, str], list[Student]] = defaultdict(list)
        for result in results:
            holds = [(mark.name, mark.hold) for mark in result.marks if mark.hold and mark.is_held]
            for package in dict.fromkeys(hold.package for _, hold in holds if hold.package):
                by_package[package].append(result.student)
            for key in dict.fromkeys((name, h.reason) for name, h in holds if not h.package):
                by_reason[key].append(result.student)
        return cls(dict(by_package), dict(by_reason))

    def sentences(self) -> list[str]:
        """For the terminal: a line for each package, and for each other reason."""
        for_packages = [
            f"Answers by {_ids(students)} are held, because they need the package {package!r}. "
            "If you trust it, install it and grade again. Or run `gradefit mark`."
            for package, students in self.by_package.items()
        ]
        return for_packages + [
            f"The exercise {exercise} by {_ids(students)} is held: run `gradefit mark`. {reason}"
            for (exercise, reason), students in self.by_reason.items()
        ]


def _ids(students: list[Student]) -> str:
    return ", ".join(student.id for student in students)
