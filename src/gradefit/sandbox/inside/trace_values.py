"""Recording the values that an answer's expressions come to."""

import builtins
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from gradefit.runtime.calling import make_call, quietly
from gradefit.runtime.values import Array, Mismatch, flatten, numbers, plain
from gradefit.sandbox.habits import patches
from gradefit.sandbox.inside.run_cells import Cells
from gradefit.sandbox.messages import RESULT_SITE, TRACE, TraceValues

_SINGLE = (int, float, np.integer, np.floating, np.bool_)


def _altered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _altered(each) for key, each in value.items()}
    return [*map(_altered, value)] if isinstance(value, list | tuple) else 1.37 * value + 0.19


def trace_values(
    request: TraceValues, cells: Cells, args: Sequence[Any] | None
) -> dict[int, tuple[Array, Array, Array]]:
    """Each site's first value, its last, and its single numbers, up to any error."""
    first: dict[int, Array] = {}
    last: dict[int, Any] = {}
    each_time: dict[int, list[Any]] = {}
    most = request.most_numbers

    def as_numbers(value: Any) -> Array:
        with suppress(Exception):
            if len(value) <= most if isinstance(value, list | tuple) else np.size(value) <= most:
                # A copy, since the answer may go on to change its array in place.
                flat = numbers(list(value.values()) if isinstance(value, dict) else value).flatten()
                return flat if flat.size <= most else np.empty(0)
        return np.empty(0)

    def trace(site: int, value: Any) -> Any:
        if site not in first:
            first[site], each_time[site] = as_numbers(value), []
        last[site] = value
        if isinstance(value, _SINGLE) and len(each_time[site]) < most:
            each_time[site].append(value)
        return _altered(value) if site == request.altered else value

    setattr(builtins, TRACE, trace)
    patches.reseed()
    with quietly(), suppress(Exception):
        for code in request.cells:
            cells.evaluate(code)
    if args is not None and callable(function := cells.names.namespace.get(request.name)):
        with suppress(Mismatch):
            trace(RESULT_SITE, flatten(plain(make_call(function, args, None).result)))
    traced = {n: (first[n], as_numbers(last[n]), as_numbers(each_time[n])) for n in first}
    return {site: values for site, values in traced.items() if any(each.size for each in values)}
