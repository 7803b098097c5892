"""Comparing the values that an answer computes with the steps of a solution."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradefit.exercises.key import Key
from gradefit.exercises.packing import packed_use
from gradefit.exercises.parts import Quantity, Route
from gradefit.runtime.calling import fresh_arguments, quietly
from gradefit.runtime.uses import use_of
from gradefit.runtime.values import Array, Mismatch, numbers

MOST_NUMBERS = 600  # in a value that is compared
_INPUTS = 4
_FURTHEST = 0.7  # a value that is further from a step is not shown as an attempt at it
_MOST_PARTS = 4  # of a step that may be worked out one number at a time, in separate variables


@dataclass(frozen=True)
class WorkedStep:
    """One step of a route, worked out."""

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
class Traced:
    """What one expression of an answer came to, in one call."""

    first: Array
    last: Array
    each_time: Array  # where it is one number, as in a loop

    def of_size(self, size: int) -> Iterator[Array]:
        values = (self.first, self.last, self.each_time[:size])
        return (value for value in values if value.size == size)


Calls = Sequence[Mapping[int, Traced]]  # for each input, by the expression's number


class Nearest(NamedTuple):
    """The expression that comes closest to a step."""

    site: int
    value: Array


@dataclass(frozen=True)
class Followed:
    """How far an answer follows a route."""

    reached: list[WorkedStep]
    share: float  # of the route's steps that held across several inputs
    missed: WorkedStep | None  # the first that is off
    shown: int = 0  # an input on which that one is off
    nearest: Nearest | None = None


def work_out_steps(key: Key) -> WorkedSteps:
    """Work out each route on the few hidden cases whose steps differ most from each other."""
    routes, cases = key.exercise.routes, key.sheet.cases
    if not routes:
        return WorkedSteps([], [])
    # Another use of the answer may stop short of some steps, or go through them twice.
    usual = packed_use(key.exercise.use) if key.exercise.use else None
    inputs = [n for n, case in enumerate(cases) if use_of(case.args) == usual] or range(len(cases))
    worked = {n: [_values(route, cases[n].args) for route in routes] for n in inputs}

    def fitness(index: int) -> tuple[int, int]:
        values = [step.forms[0] for route in worked[index] for step in route]
        usable = [each for each in values if np.isfinite(each).all() and each.size <= MOST_NUMBERS]
        return len(usable), len({each.round(9).tobytes() for each in usable if each.any()})

    best = sorted(inputs, key=fitness, reverse=True)[:_INPUTS]
    chosen = sorted(index for index in best if fitness(index)[0] == fitness(best[0])[0])
    by_route = zip(*(worked[index] for index in chosen), strict=True)
    return WorkedSteps(chosen, [list(map(_joined, zip(*each, strict=True))) for each in by_route])


def _values(route: Route, args: Sequence[object]) -> list[Quantity]:
    with quietly(), np.errstate(all="ignore"), fresh_arguments(args) as fresh:
        return [
            Quantity(step.label, tuple(numbers(form).ravel() for form in step.forms))
            for step in route(*fresh)
        ]


def _joined(on_each_input: Sequence[Quantity]) -> WorkedStep:
    by_form = zip(*(step.forms for step in on_each_input), strict=True)
    return WorkedStep(on_each_input[0].label, [list(values) for values in by_form])


def follow(steps: WorkedSteps, calls: Calls, key: Key, named: Sequence[int]) -> Followed:
    """How far the answer gets along its best route. `named` expressions are shown first."""
    arguments = [list(_numeric(key.sheet.cases[index].args)) for index in steps.cases]
    followed = [_follow(route, calls, arguments, named) for route in steps.routes]
    return max(followed, key=lambda each: (each.share, len(each.reached)))


def sites_with_a_step(steps: WorkedSteps, first_call: Mapping[int, Traced]) -> list[int]:
    """The expressions that have a step's value, or one number of it, for the first input."""
    values = [form[0] for route in steps.routes for step in route for form in step.forms]
    values += [part for v in values if 1 < v.size <= _MOST_PARTS for part in v.reshape(-1, 1)]
    return [site for site, traced in first_call.items() if any(_has(traced, v) for v in values)]


def _follow(
    route: list[WorkedStep], calls: Calls, arguments: list[list[Array]], named: Sequence[int]
) -> Followed:
    is_reached = [any(_holds(form, calls) for form in step.forms) for step in route]
    reached = [step for step, held in zip(route, is_reached, strict=True) if held]
    share = sum(step.varies for step in reached) / len(route)
    after = max((n + 1 for n, held in enumerate(is_reached) if held), default=0)
    for number, step in enumerate(route[: after + 1]):
        off = (
            n for n, call in enumerate(calls) if not any(_holds([f[n]], [call]) for f in step.forms)
        )
        if (shown := next(off, None)) is None:
            continue
        known = [*arguments[shown], *(form[shown] for each in reached for form in each.forms)]
        nearest = _nearest(step.forms[0][shown], calls[shown], known, named)
        # A step above one that is right may be one that the answer had no need of.
        if number == after or (nearest and nearest.site in named):
            return Followed(reached, share, step, shown, nearest)
    return Followed(reached, share, None)


def _holds(values: list[Array], calls: Calls) -> bool:
    """Whether one expression has these values, one in each call; or several, between them."""
    if any(
        all(_has(call.get(site), v) for call, v in zip(calls, values, strict=True))
        for site in calls[0]
    ):
        return True
    size = values[0].size
    if not 1 < size <= _MOST_PARTS or any(value.size != size for value in values):
        return False
    return all(_holds([value[n : n + 1] for value in values], calls) for n in range(size))


def _has(traced: Traced | None, value: Array) -> bool:
    return traced is not None and any(_is_close(own, value) for own in traced.of_size(value.size))


def _is_close(own: Array, value: Array) -> bool:
    with np.errstate(all="ignore"):
        scale = np.abs(value).max(initial=0)
        return own.size == value.size and bool((np.abs(own - value) <= 1e-7 * scale + 1e-12).all())


def _nearest(
    value: Array, call: Mapping[int, Traced], known: list[Array], named: Sequence[int]
) -> Nearest | None:
    """The answer's closest value that is neither an argument nor an earlier step."""
    distances = []
    for site, values in call.items():
        for own in values.of_size(value.size):
            if np.isfinite(own).all() and not any(_is_close(own, each) for each in known):
                gap = _gap(own, value) + 0.25 * (site not in named)
                is_half_built = site in named and not _is_close(own, values.last)
                distances.append((gap + 0.2 * is_half_built, site, own))
    distance, site, own = min(distances, key=lambda each: each[0], default=(1, 0, value))
    return Nearest(site, own) if distance < _FURTHEST else None


def _gap(own: Array, value: Array) -> float:
    """From 0 for equal values to 1 for wholly unlike ones. A wrong sign counts for little."""
    size = np.abs(value).sum()
    with np.errstate(all="ignore"):
        gap = min(np.abs(own - value).sum(), np.abs(own + value).sum() + 0.1 * size)
        return float(np.nan_to_num(gap / (np.abs(own).sum() + size)))


def _numeric(args: Sequence[object]) -> Iterator[Array]:
    for arg in args:
        try:
            yield numbers(arg).ravel()
        except Mismatch:
            continue
