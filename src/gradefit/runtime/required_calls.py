"""Whether an answer uses the result of a required call, or only makes the call."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .values import Array, Mismatch, flatten, plain
from .watching import CallWatch

_MOST_CALLS = 100  # after these, results are left alone, so that a loop that waits for one ends
_SOLVER = "scipy.optimize.leastsq"


def result_of(name: str) -> str:
    """The name that a watch sees when the result of the call `name` is used."""
    return f"result of {name}"


def note_results_used(watch: CallWatch, result: Any, run: Callable[[CallWatch], Any]) -> None:
    """Run the answer again with other numbers in each required call's result, and compare.

    Any doubt counts as use.
    """
    for name, sighting in list(watch.seen.items()):
        if result_of(name) not in watch.names or result_of(name) in watch.seen:
            continue
        spoiler = _Spoiler(name)
        again = CallWatch([name], watch.namespace, spoiler.spoil)
        try:
            is_same = _as_bytes(result) == _as_bytes(run(again))
        except (Exception, SystemExit):
            is_same = False
        finally:
            spoiler.restore()
        if not is_same or spoiler.missed_one or name not in again.seen:
            watch.seen[result_of(name)] = sighting


def _as_bytes(result: Any) -> bytes:
    numbers = flatten(plain(result))
    if not numbers.size:
        raise Mismatch
    return numbers.tobytes()


class _Spoiler:
    """Overwrites the arrays in results."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.missed_one = False
        self._calls = 0
        self._originals: list[tuple[Array, Array]] = []
        self._rng = np.random.default_rng(0)

    def spoil(self, result: Any, variables: dict[str, Any]) -> None:
        if self._name == _SOLVER and _had_nothing_to_fit(result, variables):
            return  # left alone, so that using this result does not count
        self._calls += 1
        parts = list(_parts(result))
        if not parts or not all(map(_can_overwrite, parts)) or self._calls > _MOST_CALLS:
            self.missed_one = True
            return
        for array in parts:
            self._originals.append((array, array.copy()))
            array[...] = self._rng.uniform(1, 100, array.shape)

    def restore(self) -> None:
        """Put the numbers back, since the notebook may have kept an array."""
        for array, original in reversed(self._originals):
            array[...] = original


def _had_nothing_to_fit(result: Any, variables: dict[str, Any]) -> bool:
    """Whether `leastsq` was told each unknown's value, by a function such as `p - best`.

    In a real fit, some residual is left over, or depends on several unknowns.
    """

    def residuals(unknowns: Array) -> Array:
        return np.array(variables["func"](unknowns.copy(), *variables["args"]), float).ravel()

    try:
        found = result[0]
        left = residuals(found)
        if not np.allclose(left, 0):
            return False
        changes = np.array([residuals(found + step) - left for step in np.eye(found.size)])
    except Exception:
        return False
    if found.size == 1:  # one equation may be a real one, unless it is the unknown less a number
        return bool(np.allclose(np.abs(changes), 1, atol=1e-3))
    return bool((np.count_nonzero(changes, axis=0) <= 1).all())


def _parts(result: Any) -> Iterator[Any]:
    """The parts of a result, less its status codes and messages."""
    if isinstance(result, tuple | dict):
        for part in result.values() if isinstance(result, dict) else result:
            yield from _parts(part)
    elif not isinstance(result, int | str | None):
        yield result


def _can_overwrite(part: Any) -> bool:
    return isinstance(part, np.ndarray) and part.dtype.kind in "iuf" and part.flags.writeable
