"""A piece of code that the worker runs, and what came of it."""

import re
from dataclasses import dataclass, field

from nbformat import NotebookNode

from gradefit.sandbox.last_value import LastValue
from gradefit.selfcheck.attempts import Failure
from gradefit.selfcheck.watching import GIVEN_CELL


@dataclass(eq=False)
class Step:
    """A cell, or one visible stretch of a test cell."""

    source: str
    number: int
    is_students: bool
    is_test: bool = False
    as_released: bool = False
    is_added: bool = False  # a cell of the student's own, not an answer cell
    failure: Failure | None = None
    stopped_at: int | None = None  # the line; 0 if it is not known
    stuck_in: list[str] = field(default_factory=list)
    outputs: list[NotebookNode] = field(default_factory=list)
    last_value: LastValue = None

    @property
    def filename(self) -> str:
        return f"<cell {self.number}>" if self.is_students else f"{GIVEN_CELL} {self.number}>"

    def mentions(self, name: str) -> bool:
        """Whether the student wrote this name here."""
        return self.is_students and not self.as_released and name in self.source

    def defines(self, name: str) -> bool:
        """By its text, since a cell that failed may not even parse."""
        pattern = re.compile(rf"\s*(def|class)\s+{name}\b|(\S[\w ,]*[ ,(])?{name}\b[\w ,)]*=(?!=)")
        lines = self.source.split("\n") if self.mentions(name) else []
        return any(pattern.match(line[:200]) for line in lines if name in line)
