"""The forms in which right work may hold one quantity, for `step`."""

from typing import Any


def either_sign(*values: Any) -> list[Any]:
    return [*values, *(-value for value in values)]


def sum_or_mean(m: int, *sums: Any) -> list[Any]:
    return [*sums, *(total / m for total in sums)]
