"""Where the parts of a verdict's plot go in an SVG. The template draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gradefit.exercises.verdict import Plot
from gradefit.runtime.wording import tr

WIDTH, HEIGHT = 420, 280
LEFT, RIGHT, TOP, BOTTOM = 62, 408, 10, 236
MOST_POINTS = 400  # of one series
# A wild answer may stretch the view by this many times its height; further out it is cut off.
MOST_STRETCH = 3

Series = Sequence[Sequence[float]]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    start: float  # in pixels
    end: float

    def place(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + max(-1e3, min(1e3, share)) * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        rough = (self.high - self.low) / 6
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
        counts = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [(self.place(n * step), _label(n * step)) for n in counts]


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    data: list[tuple[float, float]]
    yours: list[tuple[float, float]]
    right: list[tuple[float, float]]
    caveat: str


def lay_out(plot: Plot) -> Chart | None:
    """None if there is nothing to compare."""
    data, yours, right = map(_thinned, (plot.data, plot.yours, plot.right))
    if not yours or not right:
        return None
    x = Axis(*_view([*data, *right], yours, 0), LEFT, RIGHT)
    y = Axis(*_view([*data, *right], yours, 1), BOTTOM, TOP)
    heights = [point[1] for point in yours]
    placed = [[(x.place(a), y.place(b)) for a, b in series] for series in (data, yours, right)]
    if min(heights) > y.high or max(heights) < y.low:
        caveat = (
            tr("Yours lies far above this view, from {low:.4g} to {high:.4g}.")
            if min(heights) > y.high
            else tr("Yours lies far below this view, from {low:.4g} to {high:.4g}.")
        ).format(low=min(heights), high=max(heights))
    elif min(heights) < y.low or max(heights) > y.high:
        caveat = tr("Yours runs out of this view.")
    elif len(yours) == len(right) and max(map(math.dist, placed[1], placed[2])) < 1.5:
        caveat = tr("At this scale the two look alike; the numbers show the difference.")
    else:
        caveat = ""
    return Chart(x, y, placed[0], placed[1], placed[2], caveat)


def _thinned(series: Series) -> Series:
    if len(series) <= MOST_POINTS:
        return series
    return [*series[:-1][:: math.ceil(len(series) / MOST_POINTS)], series[-1]]


def _view(known: Series, yours: Series, index: int) -> tuple[float, float]:
    low, high = min(p[index] for p in known), max(p[index] for p in known)
    reach = MOST_STRETCH * _extent(low, high)
    lowest, highest = min(p[index] for p in yours), max(p[index] for p in yours)
    if highest >= low - reach and lowest <= high + reach:
        low, high = max(min(low, lowest), low - reach), min(max(high, highest), high + reach)
    margin = 0.05 * _extent(low, high)
    return low - margin, high + margin


def _extent(low: float, high: float) -> float:
    """A level line still needs some room."""
    return (abs(high) or 1.0) if math.isclose(low, high, abs_tol=1e-12) else high - low


def _label(value: float) -> str:
    return f"{value:.6g}".replace("e+0", "e").replace("e+", "e").replace("-", "−")
