"""What an author has declared about one exercise."""

import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from gradefit.errors import GradefitError
from gradefit.exercises.parts import Check, Close, Mistake, Picture, Route
from gradefit.names import COURSE_PACKAGES
from gradefit.runtime.calling import Reader
from gradefit.runtime.sheet import Property, Score


class Definition:
    is_value = False
    is_optional = False

    def __init__(
        self,
        reference: Callable[..., Any],
        *,
        compare: Close | Score | None = None,
        properties: Sequence[Property] = (),
        use: Callable[..., Any] | None = None,
        name: str = "",
        read: Reader | None = None,
        builds_on: Sequence[Any] = (),
        needs_exact: Sequence[Any] = (),
        rules_out: Sequence[str] = (),
        requires: Sequence[str] = (),
        picture: Picture | None = None,
        equivalent: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name or reference.__name__
        self.reference = reference
        self.file = _declaring_file()
        self.compare = compare if isinstance(compare, Close) else None
        self.score = compare if isinstance(compare, Score) else None
        self.has_mutants = not self.score  # most changes to an open-ended solution are as good
        self.takes_near_misses = False  # a mutant that passes is then noted, and is no fault
        self.properties = tuple(properties)
        self.use = use
        with self.authors_fault():
            if not (self.compare or self.score or self.properties):
                raise ValueError("it needs `compare` (a Close or a Score), `properties` or both")
            if not all(isinstance(each, Definition) for each in (*builds_on, *needs_exact)):
                raise ValueError("`builds_on` and `needs_exact` list exercises, not their names")
        self.read = read
        self.needs_exact: list[Self] = list(needs_exact)
        everything = [
            each for direct in (*builds_on, *needs_exact) for each in (*direct.builds_on, direct)
        ]
        self.builds_on: list[Self] = list(dict.fromkeys(everything))
        self.takes_answers: list[str] = []  # the earlier ones that its calls pass as arguments
        self.rules_out = list(rules_out)
        self.requires = list(requires)
        self.picture = picture
        self.equivalent = dict(equivalent or {})
        self.checks: list[Check] = []
        self.mistakes: list[Mistake] = []
        self.routes: list[Route] = []

    @contextmanager
    def authors_fault(self) -> Iterator[None]:
        """Report any error as one in this declaration, at the course's line that raised it."""
        try:
            yield
        except _AlreadyPlaced:
            raise
        except Exception as error:
            steps = traceback.extract_tb(error.__traceback__)
            own = [step for step in steps if _in_course(step.filename)]
            cause = re.sub(r"\s+", " ", str(error)).removesuffix(".")
            if own:
                line = f"line {own[-1].lineno} of {_in_course(own[-1].filename)}"
                cause = f"{line} raised {type(error).__name__}: {cause}"
            raise _AlreadyPlaced(f"{self.name}, in {self.file}: {cause}.") from error


class _AlreadyPlaced(GradefitError):
    """An author's error that names its exercise and file."""


def _declaring_file() -> str:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return _in_course(frame.f_code.co_filename) or Path(frame.f_code.co_filename).name


def _in_course(filename: str) -> str:
    """The path from the course's root, or "" for a file that is not the course's."""
    parts = Path(filename).parts
    starts = [n for n, part in enumerate(parts) if part in COURSE_PACKAGES]
    return "/".join(parts[starts[-1] :]) if starts else ""
