"""Comparing the values that an answer computes with the steps of a solution."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from gradefit.exercises.key import Key
from gradefit.exercises.packing import packed_use
from gradefit.exercises.parts import Quantity, Route
from gradefit.runtime.calling import fresh_arguments, quietly, use_of
from gradefit.runtime.values import Array, Mismatch, flatten, numbers, plain

MOST_NUMBERS = 600  # in a value that is compared
_INPUTS = 4
_MOST_PARTS = 4  # of a step that may be worked out one number at a time, in separate variables
_MOST_TRIES = 60  # at finding a culprit


@dataclass(frozen=True, eq=False)
class WorkedStep:
    """One step of a route, worked out."""

    label: str
    forms: list[list[Array]]  # each form's value, for each of the inputs

    @property
    def varies(self) -> bool:
        return len({each.round(9).tobytes() for each in self.forms[0]}) > 1

    def is_in(self, n: int, call: Mapping[int, "Traced"]) -> bool:
        """Whether the call on the nth input has this step's value."""
        return any(_holds([form[n]], [call]) for form in self.forms)

    def input_off(self, calls: "Calls") -> int | None:
        return next((n for n, call in enumerate(calls) if not self.is_in(n, call)), None)


@dataclass(frozen=True)
class WorkedSteps:
    cases: list[int]  # the inputs, by their place among the hidden cases
    routes: list[list[WorkedStep]]
    result: list[WorkedStep]  # the right one, if it is numbers; then each of them, if they are few


@dataclass(frozen=True)
class Traced:
    """What one expression of an answer came to, in one call."""

    first: Array
    last: Array
    each_time: Array  # where it is one number, as in a loop
    turns: int  # how often it was worked out
    shape: tuple[int, ...]  # of its first value

    def has(self, value: Array) -> bool:
        candidates = (self.first, self.last, self.each_time[: value.size])
        return any(own.size == value.size and _is_close(own, value) for own in candidates)


Calls = Sequence[Mapping[int, Traced]]  # for each input, by the expression's number
Turns = dict[int, Array]  # an expression's numbers, in some of the times that it is worked out
Retrace = Callable[[int, int, Turns], Mapping[int, Traced]]  # from an input, a site and its turns


@dataclass(frozen=True)
class Followed:
    """How far an answer follows a route."""

    route: list[WorkedStep]
    reached: list[WorkedStep]
    steps_off: list[WorkedStep]  # up to the one after the last that is reached
    missed: WorkedStep | None  # that last one: the answer may have had no need of the others

    @property
    def share(self) -> float:
        """Of the route's steps, those that held across several inputs."""
        return sum(step.varies for step in self.reached) / len(self.route)


def work_out_steps(key: Key) -> WorkedSteps:
    """Work out each route on the few hidden cases whose steps differ most from each other."""
    routes, cases = key.exercise.routes, key.sheet.cases
    if not routes:
        return WorkedSteps([], [], [])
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
    joined = [list(map(_joined, zip(*each, strict=True))) for each in by_route]
    result = []
    with suppress(Mismatch):
        right = [flatten(plain(key.results[index])) for index in chosen]
        result = [WorkedStep("", [right])] if all(each.size for each in right) else []
        if len(sizes := {each.size for each in right}) == 1 and 1 < min(sizes) <= _MOST_PARTS:
            result += [WorkedStep("", [list(part[:, None])]) for part in np.transpose(right)]
    return WorkedSteps(chosen, joined, result)


def _values(route: Route, args: Sequence[object]) -> list[Quantity]:
    with quietly(), np.errstate(all="ignore"), fresh_arguments(args, {}) as fresh:
        return [
            Quantity(step.label, tuple(numbers(form).ravel() for form in step.forms))
            for step in route(*fresh)
        ]


def _joined(on_each_input: Sequence[Quantity]) -> WorkedStep:
    by_form = zip(*(step.forms for step in on_each_input), strict=True)
    return WorkedStep(on_each_input[0].label, [list(values) for values in by_form])


def follow(steps: WorkedSteps, calls: Calls) -> list[Followed]:
    """The routes along which the answer gets furthest."""
    followed = sorted((_follow(r, calls) for r in steps.routes), key=lambda f: -len(f.reached))
    furthest = max(each.share for each in followed)
    return [each for each in followed if each.share == furthest]


def sites_with_a_step(steps: WorkedSteps, first_call: Mapping[int, Traced]) -> list[int]:
    """The expressions that have a step's value, or one number of it, for the first input."""
    values = [form[0] for route in steps.routes for step in route for form in step.forms]
    values += [part for v in values if 1 < v.size <= _MOST_PARTS for part in v.reshape(-1, 1)]
    return [site for site, traced in first_call.items() if any(map(traced.has, values))]


def _follow(route: list[WorkedStep], calls: Calls) -> Followed:
    reached = [step for step in route if any(_holds(form, calls) for form in step.forms)]
    after = route.index(reached[-1]) + 1 if reached else 0
    off = [step for step in route[: after + 1] if step.input_off(calls) is not None]
    return Followed(route, reached, off, next((s for s in route[after:] if s in off), None))


def _holds(values: list[Array], calls: Calls) -> bool:
    """Whether one expression has these values, one in each call; or several, between them."""
    for site in calls[0]:
        if all(site in call and call[site].has(v) for call, v in zip(calls, values, strict=True)):
            return True
    size = values[0].size
    if not 1 < size <= _MOST_PARTS or any(value.size != size for value in values):
        return False
    return all(_holds([value[n : n + 1] for value in values], calls) for n in range(size))


def _is_close(own: Array, value: Array) -> bool:
    with np.errstate(all="ignore"):
        scale = np.abs(value).max(initial=0)
        return bool((np.abs(own - value) <= 1e-7 * scale + 1e-12).all())


class Culprit(NamedTuple):
    site: int
    step: WorkedStep
    shown: int  # an input on which the step is off
    own: Array
    right: Array  # the form of the step that fits there
    share: float  # of the route's other steps, that are right once this one is; 1 if all is then
    is_doubtful: bool  # it is another step, rightly worked out, and the result stays wrong


def find_culprit(
    followed: Sequence[Followed],
    result: list[WorkedStep],
    calls: Calls,
    sites: Mapping[int, bool],
    retrace: Retrace,
) -> Culprit | None:
    """The earliest expression that stands where a missed step belongs.

    Nearness of values proves nothing. An expression is the culprit only if, given the step's value
    in the same turn of any loop, it leads on to a later step or the right result, on every input.
    `sites`, in the order in which they ran, say which are variables.
    """
    suspects = [site for site in sites if not _holds_any(site, result, calls)]
    kept = [part for part in result if part.varies and part.input_off(calls) is None]
    tries = (
        (each, step, form, site, placed)
        for each in followed
        for step in each.steps_off
        for form, site in product(step.forms, suspects)
        for placed in _placings(form, [call.get(site) for call in calls], sites[site])
        if not _starts_right(site, placed[1], each.reached, calls)
    )
    for each, step, form, site, (own, turns) in islice(tries, _MOST_TRIES):
        shown = step.input_off(calls) or 0
        later = [*each.route[each.route.index(step) + 1 :], *result]
        # One that was there before, or merely repeats the value put in, shows nothing.
        given = {site: _once(form[shown])}
        gained = [s for s in later if s.input_off(calls) is not None and not s.is_in(shown, given)]
        for n in range(len(calls)):
            after = retrace(n, site, turns[n])
            gained = [s for s in gained if s.is_in(n, after)]
            if not gained or not all(s.is_in(n, after) for s in (*each.reached, *kept)):
                break
        else:
            steps = [s for s in (*each.reached, *gained) if s.varies and s not in result]
            is_only_fault = steps and result and result[0] in gained
            share = 1 if is_only_fault else len(steps) / len(each.route)
            is_doubtful = not is_only_fault and _holds_any(site, each.reached, calls)
            return Culprit(site, step, shown, own[shown], form[shown], share, is_doubtful)
    return None


def _holds_any(site: int, steps: Sequence[WorkedStep], calls: Calls) -> bool:
    own = [{site: call[site]} if site in call else {} for call in calls]
    return any(step.input_off(own) is None for step in steps if step.varies)


def _starts_right(site: int, turns: list[Turns], reached: list[WorkedStep], calls: Calls) -> bool:
    """Whether it is right in a loop's first turn, so that a later one only inherits a fault."""
    if all(0 in each for each in turns):
        return False
    firsts = [{site: _once(call[site].first)} for call in calls]
    return _holds_any(site, reached, firsts)


def _once(value: Array) -> Traced:
    return Traced(value, value, value, 1, ())


def _placings(
    form: list[Array], traced: list[Traced | None], is_variable: bool
) -> Iterator[tuple[list[Array], list[Turns]]]:
    """Each way in which a site could hold the step: what it has there, and what it should have."""
    pairs = [(each, value) for each, value in zip(traced, form, strict=True) if each]
    if len(pairs) < len(form):
        return
    is_repeated = any(each.turns > 1 for each, _ in pairs)
    if is_repeated and not is_variable:  # a variable's line is that of its last assignment
        if all(each.first.size == value.size for each, value in pairs):
            yield [each.first for each, _ in pairs], [{0: value} for value in form]
        if all(each.each_time.size >= value.size > 1 for each, value in pairs):
            own = [each.each_time[: value.size] for each, value in pairs]
            yield own, [dict(enumerate(np.reshape(value, (-1, 1)))) for value in form]
    if all(each.last.size == value.size for each, value in pairs):
        yield [each.last for each, _ in pairs], [{each.turns - 1: value} for each, value in pairs]
