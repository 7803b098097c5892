"""Finding the expression that stands where a missed step belongs.

Nearness of values proves nothing. An expression is the culprit only if, given the step's value in
the same turn of any loop, it leads on to a later step or to the right result, on every input.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from gradefit.exercises.solution_steps import Calls, Followed, Traced, WorkedStep
from gradefit.runtime.values import Array

_MOST_TRIES = 60

Turns = dict[int, Array]  # an expression's numbers, in some of the times that it is worked out
Retrace = Callable[[int, int, Turns], Mapping[int, Traced]]  # from an input, a site and its turns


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
    """The earliest culprit. `sites`, in the order in which they ran, say which are variables."""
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
