"""Recording given cells' figures instead of drawing them: the judge may have their pictures."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NoReturn
from unittest.mock import patch

import matplotlib.pyplot as plt
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib_inline.config import InlineBackend

from gradefit.runtime.source_locations import GIVEN_CELL
from gradefit.sandbox import private_names
from gradefit.sandbox.inside.figure_recorder import Recording
from gradefit.sandbox.inside.output_capture import outputs
from gradefit.sandbox.inside.shell import Shell
from gradefit.sandbox.messages import DEFERRED
from gradefit.selfcheck import figures

_SUBPLOTS = inspect.signature(plt.subplots)
Gcf = private_names.find("matplotlib._pylab_helpers:Gcf")  # pyplot's open figures


class DeferredFigures:
    """Records a cell's figures, and leaves a digest of each among its outputs."""

    def __init__(self, shell: Shell, cells: list[str], give_up: Callable[[str], NoReturn]) -> None:
        """`give_up` is told the cell whose figure should have been real. It ends the worker."""
        self._shell, self._give_up = shell, give_up
        self._cells = cells if hasattr(Gcf, "figs") else []
        self._machinery = _machinery(shell) if self._cells else []
        self._cell = ""
        self._open: Recording | None = None
        self._while_open = ExitStack()
        self._shown: dict[str, Recording] = {}  # by the latest cell, under their digests

    @contextmanager
    def in_cell(self, filename: str) -> Iterator[None]:
        self._cell, self._shown = filename, {}
        with ExitStack() as stack:
            if filename in self._cells and _machinery(self._shell) == self._machinery:
                start = partial(self._start, plt.subplots)
                stack.enter_context(patch.object(plt, "subplots", start))
                stack.callback(self._end_cell)
            yield

    def _start(self, subplots: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        is_given = sys._getframe(1).f_code.co_filename.startswith(GIVEN_CELL)
        if not is_given or (self._open is None and Gcf.figs):
            return subplots(*args, **kwargs)
        recording = self._open or self._begin()
        made = recording.add(subplots, *args, **kwargs)
        try:
            named = _SUBPLOTS.bind(*args, **kwargs).arguments
            grid = np.empty((named.get("nrows", 1), named.get("ncols", 1)), object)
        except (TypeError, ValueError):
            recording.give_up()
        is_squeezed = named.get("squeeze", True)
        if is_squeezed and grid.size == 1:
            return made[0], made[1]
        grid = grid.squeeze() if is_squeezed else grid
        for place in np.ndindex(grid.shape):
            grid[place] = made[1][place]
        return made[0], grid

    def _begin(self) -> Recording:
        recording = self._open = Recording(partial(self._give_up, self._cell))
        # All of pyplot finds its figures here, so it cannot be used behind the recording's back.
        self._while_open.enter_context(patch.object(Gcf, "figs", recording.tripwire()))
        for owner, name in ((plt, "show"), (figures, "display_figure")):
            show = partial(self._show, getattr(owner, name))
            self._while_open.enter_context(patch.object(owner, name, show))
        return recording

    def _show(self, show: Callable[..., Any], /, *args: Any, **kwargs: Any) -> None:
        recording, self._open = self._open, None
        self._while_open.close()
        if recording is None:  # through a name that was bound earlier
            show(*args, **kwargs)
            return
        recording.add(show, *args, **kwargs)
        digest = recording.close()
        self._shown[digest] = recording
        outputs.add_bundle("display_data", {DEFERRED: digest})

    def _end_cell(self) -> None:
        if self._open:
            plt.show()

    def draw(self, digest: str) -> list[dict[str, Any]]:
        """The outputs of one of the latest cell's recordings."""
        outputs.take()
        outputs.wanted = True
        try:
            if Gcf.figs:
                self._give_up(self._cell)
            self._shown[digest].play()
        except Exception:
            self._give_up(self._cell)
        drawn = outputs.take()
        # A warning or an error belongs at the line that caused it, and a figure left open later.
        if Gcf.figs or any(output["output_type"] != "display_data" for output in drawn):
            self._give_up(self._cell)
        return drawn


def _machinery(shell: Shell) -> list[object]:
    """What students change, besides the style settings, that bears on how a figure comes out."""
    assert shell.display_formatter is not None
    formatters = shell.display_formatter.formatters.values()
    return [
        [(each.enabled, each.type_printers.get(Figure)) for each in formatters],
        InlineBackend.instance().close_figures,
        plt.isinteractive(),
        [font for font in font_manager.fontManager.ttflist if not font.fname.startswith("/usr/")],
        dict(vars(Axes)),
        dict(vars(Figure)),
    ]
