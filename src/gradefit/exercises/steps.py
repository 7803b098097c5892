"""Comparing the values that an answer computes with the steps of a solution."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gradefit.exercises.key import Key
from gradefit.exercises.parts import Route
from gradefit.selfcheck.attempts import fresh_arguments, quietly
from gradefit.selfcheck.values import Array, Mismatch, numbers

MOST_NUMBERS = 600  # in a value that is compared
_INPUTS = 4
_MOST_PARTS = 4  # of a step that may be worked out one number at a time, in separate variables


@dataclass(frozen=True)
class WorkedStep:
    label: str
    forms: list[list[Array]]  # each form's value, for each of the inputs

    @property
    def varies(self) -> bool:
        return len({each.round(9).tobytes() for each in self.forms[0]}) > 1


@dataclass(frozen=True)
class WorkedSteps:
    cases: list[int]  # the inputs, by their place among the hidden cases
    routes: list[list[WorkedStep]]


@dataclass(frozen=True)
class Noted:
    """What one expression of an answer came to, in one call."""

    first: Array
    last: Array
    each_time: Array  # where it is one number, as in a loop

    def of_size(self, size: int) -> Iterator[Array]:
        values = (self.first, self.last, self.each_time[:size])
        return (value for value in values if value.size == size)


Calls = Sequence[Mapping[int, Noted]]  # for each input, by the expression's number


@dataclass(frozen=True)
class Followed:
    """How far an answer follows a route."""

    reached: list[WorkedStep]
    share: float  # of the route's steps that held across several inputs
    missed: WorkedStep | None  # the one after the last that it reached
    shown: int = 0  # an input on which that one is off
    nearest: tuple[int, Array] | None = None  # an expression, and its value there


def work_out_steps(key: Key) -> WorkedSteps:
    """On the few hidden cases whose steps differ most from each other."""
    routes, cases = key.exercise.routes, key.sheet.cases
    if not routes:
        return WorkedSteps([], [])
    worked = [[_values(route, case.args) for route in routes] for case in cases]

    def fitness(index: int) -> tuple[int, int]:
        values = [forms[0] for route in worked[index] for _, forms in route]
        usable = [each for each in values if np.isfinite(each).all() and each.size <= MOST_NUMBERS]
        return len(usable), len({each.round(9).tobytes() for each in usable if each.any()})

    best = sorted(range(len(cases)), key=fitness, reverse=True)[:_INPUTS]
    chosen = sorted(index for index in best if fitness(index)[0] == fitness(best[0])[0])
    return WorkedSteps(
        chosen,
        [
            [
                WorkedStep(step[0][0], [list(f) for f in zip(*(s[1] for s in step), strict=True)])
                for step in zip(*(worked[index][route] for index in chosen), strict=True)
            ]
            for route in range(len(routes))
        ],
    )


def _values(route: Route, args: Sequence[object]) -> list[tuple[str, list[Array]]]:
    with quietly(), np.errstate(all="ignore"), fresh_arguments(args) as fresh:
        return [(q.label, [numbers(form).ravel() for form in q.forms]) for q in route(*fresh)]


def follow(steps: WorkedSteps, calls: Calls, key: Key, named: Sequence[int]) -> Followed:
    """Along the route that the answer follows furthest. `named` expressions are shown first."""
    arguments = [list(_numeric(key.sheet.cases[index].args)) for index in steps.cases]
    followed = [_follow(route, calls, arguments, named) for route in steps.routes]
    return max(followed, key=lambda each: (each.share, len(each.reached)))


def _follow(
    route: list[WorkedStep], calls: Calls, arguments: list[list[Array]], named: Sequence[int]
) -> Followed:
    is_reached = [any(_holds(form, calls) for form in step.forms) for step in route]
    reached = [step for step, held in zip(route, is_reached, strict=True) if held]
    share = sum(step.varies for step in reached) / len(route)
    after = max((n + 1 for n, held in enumerate(is_reached) if held), default=0)
    missing = [step for step, held in zip(route, is_reached, strict=True) if not held]
    missed = route[after] if after < len(route) else next(iter(missing), None)
    if missed is None:
        return Followed(reached, share, None)
    for shown, noted in enumerate(calls):
        if not any(_holds([form[shown]], [noted]) for form in missed.forms):
            known = [*arguments[shown], *(form[shown] for step in reached for form in step.forms)]
            nearest = _nearest(missed.forms[0][shown], noted, known, named)
            return Followed(reached, share, missed, shown, nearest)
    return Followed(reached, share, None)


def _holds(values: list[Array], calls: Calls) -> bool:
    """Whether one expression has these values, one in each call; or several, between them."""
    if any(
        all(_has(noted.get(site), v) for noted, v in zip(calls, values, strict=True))
        for site in calls[0]
    ):
        return True
    size = values[0].size
    if not 1 < size <= _MOST_PARTS or any(value.size != size for value in values):
        return False
    return all(_holds([value[n : n + 1] for value in values], calls) for n in range(size))


def _has(noted: Noted | None, value: Array) -> bool:
    return noted is not None and any(_is_close(own, value) for own in noted.of_size(value.size))


def _is_close(own: Array, value: Array) -> bool:
    with np.errstate(all="ignore"):
        scale = np.abs(value).max(initial=0)
        return own.size == value.size and bool((np.abs(own - value) <= 1e-7 * scale + 1e-12).all())


def _nearest(
    value: Array, noted: Mapping[int, Noted], known: list[Array], named: Sequence[int]
) -> tuple[int, Array] | None:
    """The answer's closest value that is neither an argument nor an earlier step."""
    found = [
        (site, own)
        for site, values in noted.items()
        for own in values.of_size(value.size)
        if np.isfinite(own).all() and not any(_is_close(own, each) for each in known)
    ]

    def distance(pair: tuple[int, Array]) -> float:
        size, usual = np.abs(pair[1]).sum(), np.abs(value).sum()
        with np.errstate(all="ignore"):
            gap = min(np.abs(pair[1] - value).sum(), np.abs(pair[1] + value).sum() + 0.1 * usual)
            return float(np.nan_to_num(gap / (size + usual))) + 0.25 * (pair[0] not in named)

    return min(found, key=distance, default=None)


def _numeric(args: Sequence[object]) -> Iterator[Array]:
    for arg in args:
        try:
            yield numbers(arg).ravel()
        except Mismatch:
            continue
