"""Whether something that is drawn can be seen. These are released with the self-checks."""

from typing import Any

import numpy as np
from matplotlib.colors import to_rgba_array

from gradefit.exercises import Array, numbers

LEAST_CONTRAST = 0.01  # under three of a screen's 255 levels
MARKERS_WITHOUT_A_FACE = ("x", "+", "1", "2", "3", "4", "|", "_")


def background_of(ax: Any) -> Array:
    """The colour behind the data, on a white page."""
    layers = [ax.figure.patch, ax.patch] if ax.axison and ax.get_frame_on() else [ax.figure.patch]
    colour = np.ones(3)
    for layer in layers:
        if layer.get_visible():
            rgba = numbers(layer.get_facecolor())
            colour += rgba[3] * (rgba[:3] - colour)
    return colour


def stands_out(colours: Any, background: Array | None, alpha: Any = None) -> Any:
    """For each colour, whether it shows. Against a background of None, any but a clear one does."""
    rgba = to_rgba_array(colours, alpha)
    contrast = 1 if background is None else np.abs(rgba[:, :3] - background).max(axis=1)
    return rgba[:, 3] * contrast >= LEAST_CONTRAST if len(rgba) else np.array([False])


def line_shows(line: Any, background: Array | None) -> bool:
    has_stroke = line.get_linestyle() != "None" and line.get_linewidth() > 0
    return bool(has_stroke and stands_out(line.get_color(), background, line.get_alpha()).any())


def markers_show(line: Any, background: Array | None) -> bool:
    marker, alpha = str(line.get_marker()).strip().lower(), line.get_alpha()
    if marker in ("", "none") or line.get_markersize() <= 0:
        return False
    face = stands_out(line.get_markerfacecolor(), background, alpha).any()
    edge = stands_out(line.get_markeredgecolor(), background, alpha).any()
    has_face, has_edge = marker not in MARKERS_WITHOUT_A_FACE, line.get_markeredgewidth() > 0
    return bool((has_face and face) or (has_edge and edge))


def parts_show(shape: Any, count: int, background: Array | None) -> Any:
    """For each of the `count` parts of a collection or patch, whether its face or edge shows."""
    if hasattr(shape, "get_array") and shape.get_array() is not None:
        shape.update_scalarmappable()
        background = None  # one end of a colour map may well be white
    faces = np.resize(stands_out(numbers(shape.get_facecolor()), background), count)
    edges = np.resize(stands_out(numbers(shape.get_edgecolor()), background), count)
    edges &= np.resize(numbers(shape.get_linewidth()) > 0, count)
    if hasattr(shape, "get_sizes") and len(shape.get_sizes()):
        faces &= any(has_an_inside(path) for path in shape.get_paths())
    return (faces | edges) & shape.get_visible()


def has_an_inside(marker: Any) -> bool:
    """Whether the path of a scatter's marker encloses anything, as a cross does not."""
    is_closed = marker.codes is None or marker.CLOSEPOLY in marker.codes
    return len(marker.vertices) > 2 and is_closed


def enters_view(starts: Array, ends: Array, ax: Any) -> bool:
    """Whether any of these segments, or points, is within the limits of an Axes that is shown."""
    if not (ax.get_visible() and ax.figure.get_visible()):
        return False
    low, high = np.sort(numbers([ax.get_xlim(), ax.get_ylim()])).T
    margin = (high - low) / 1000
    with np.errstate(all="ignore"):  # a gap in a line is NaN
        spans = np.where(ends == starts, 1e-100, ends - starts)
        crossings = (np.array([low - margin, high + margin])[:, None] - starts) / spans
    first, last = crossings.min(axis=0).max(axis=1), crossings.max(axis=0).min(axis=1)
    return bool((np.maximum(first, 0) <= np.minimum(last, 1)).any())
