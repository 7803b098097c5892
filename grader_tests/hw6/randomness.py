"""Whether an answer takes all its randomness from the generator that it is given."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np

from gradefit.exercises import Mismatch, Rng, numbers


def follows_generator(draw: Callable[[Rng], Any], rng: Rng) -> Any:
    """The result of `draw(rng)`, which an equal generator must repeat and another must not."""
    results = [list(draw(each)) for each in (copy.deepcopy(rng), rng, np.random.default_rng(99))]
    first, again, other = (
        [numbers(part).round(9).tolist() for part in result] for result in results
    )
    if first != again:
        raise Mismatch("The same seed gave two different results. Take all randomness from `rng`.")
    if first == other:
        raise Mismatch("Two different seeds gave the same result. It must depend on `rng`.")
    return results[0]
