"""Reading what is drawn on an Axes, however it was drawn."""

from typing import Any

import numpy as np

from gradefit.exercises import Array, Mismatch, numbers
from grader_tests.visibility import background_of, enters_view, line_shows, markers_show, parts_show


def axes_in(result: Any) -> Any:
    """The Axes that a result is or leads to, so that a wrong `return` costs only its own check."""
    if isinstance(result, (list, tuple)) and result:
        return axes_in(result[-1])
    if hasattr(result, "get_xlabel"):
        return result
    if hasattr(result, "gca"):  # a Figure, or pyplot itself
        return result.gca()
    if hasattr(result, "axes") and hasattr(result.axes, "get_xlabel"):  # something drawn
        return result.axes
    raise Mismatch("The result is not a matplotlib Axes. Return the Axes that you drew on.")


def is_empty(ax: Any) -> bool:
    """Whether no line and no points were drawn on an Axes, visibly or not."""
    return not (len(ax.get_lines()) or len(ax.collections))


def drawn_on(ax: Any) -> tuple[list[Array], list[Array]]:
    """The markers and the strokes that can be seen on an Axes, each as arrays of (x, y) rows."""
    markers, strokes = [], []
    # On a picture or on shading, even the background's own colour shows.
    background = None if len(ax.images) or shading_on(ax) else background_of(ax)
    for line in ax.get_lines():
        if line.get_visible() and markers_show(line, background):
            markers.append(rows_of(line.get_xydata()))
        if line.get_visible() and line_shows(line, background):
            strokes.append(stroke_of(line))
    for collection in ax.collections:
        if hasattr(collection, "get_segments"):
            parts = [rows_of(part) for part in collection.get_segments()]
            shown = parts_show(collection, len(parts), background)
            strokes += [parts[index] for index in np.flatnonzero(shown)]
        elif hasattr(collection, "get_sizes") and len(collection.get_sizes()):
            points = rows_of(collection.get_offsets())
            has_size = np.resize(numbers(collection.get_sizes()) > 0, len(points))
            markers.append(points[has_size & parts_show(collection, len(points), background)])
    markers = [each for each in markers if enters_view(each, each, ax)]
    return markers, [each for each in strokes if enters_view(each[:-1], each[1:], ax)]


def shading_on(ax: Any) -> list[Array]:
    """The outlines of what `fill_between`, `fill` and `stairs` have visibly drawn."""
    fills = [
        (each, each.get_paths())
        for each in ax.collections
        if not hasattr(each, "get_segments")
        and not (hasattr(each, "get_sizes") and len(each.get_sizes()))
    ]
    fills += [(patch, [patch.get_path()]) for patch in ax.patches]
    return [
        rows_of(path.vertices)
        for shape, paths in fills
        if parts_show(shape, len(paths), background_of(ax)).any()
        for path in paths
    ]


def stroke_of(line: Any) -> Array:
    if not hasattr(line, "get_slope"):
        return rows_of(line.get_path().vertices)  # unlike the data, it has the corners of steps
    # An axline keeps its place apart from its data, and has no ends.
    start, other = numbers(line.get_xy1()).ravel(), line.get_xy2()
    if other is None:
        other = start + np.append(1, numbers(line.get_slope()))
    return rows_of(start + np.outer([-1000, 1000], numbers(other).ravel() - start))


def rows_of(points: Any) -> Array:
    return numbers(points).reshape(-1, 2)


def axis_labels(ax: Any) -> tuple[str, str]:
    """The labels across and up, whether the Axes or its Figure holds them."""
    return (
        ax.get_xlabel().strip() or ax.figure.get_supxlabel().strip(),
        ax.get_ylabel().strip() or ax.figure.get_supylabel().strip(),
    )
