"""What an author has declared about one exercise."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from gradefit.exercises.parts import Check, Close, Mistake, Picture, Route
from gradefit.selfcheck.attempts import Reader


class Definition:
    is_value = False

    def __init__(
        self,
        reference: Callable[..., Any],
        *,
        compare: Close,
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
        self.compare = compare
        self.read = read
        self.needs_exact: list[Self] = list(needs_exact)
        everything = [
            each for direct in (*builds_on, *needs_exact) for each in (*direct.builds_on, direct)
        ]
        self.builds_on: list[Self] = list(dict.fromkeys(everything))
        self.rules_out = list(rules_out)
        self.requires = list(requires)
        self.picture = picture
        self.equivalent = dict(equivalent or {})
        self.checks: list[Check] = []
        self.mistakes: list[Mistake] = []
        self.routes: list[Route] = []
