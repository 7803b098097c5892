"""Recording given cells' figures instead of drawing them: the judge may have their pictures."""

import copy
import hashlib
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from operator import call, getitem
from typing import Any, NamedTuple, NoReturn
from unittest.mock import patch

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib_inline.config import InlineBackend

from gradefit.runtime.source_locations import GIVEN_CELL
from gradefit.sandbox import private_names
from gradefit.sandbox.inside.output_capture import outputs
from gradefit.sandbox.inside.shell import Shell
from gradefit.sandbox.messages import DEFERRED
from gradefit.selfcheck import figures

# Used as a plain dict, since its own methods check every entry and are slow.
_SETTINGS: Any = matplotlib.rcParams
_PLAIN = (type(None), bool, int, float, str, range, slice, type(...))
# Numbers that agree in this many bits are within a hundredth of a pixel of each other, unless they
# spread over less than this share of their size.
_BITS, _LEAST_SPREAD = 26, 1e-3
_SUBPLOTS = inspect.signature(plt.subplots)
Gcf = private_names.find("matplotlib._pylab_helpers:Gcf")  # pyplot's open figures


class _Made(NamedTuple):
    """What one of the recording's calls returned."""

    number: int


class Recording:
    """The calls made on some figures, from the first `plt.subplots` until they are shown."""

    def __init__(self, give_up: Callable[[], NoReturn]) -> None:
        """`give_up` is called when only a real figure will do."""
        self.give_up = give_up
        self._calls: list[tuple[Callable[..., Any], Any, Any]] = []
        self._style = dict(dict.items(_SETTINGS))
        self._is_open = True

    def add(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Undrawn":
        """Record a call. What it would return can only be used in further calls."""
        if not self._is_open or not dict.__eq__(self._style, _SETTINGS):
            self.give_up()
        self._calls.append((function, _mapped(args, self._kept), _mapped(kwargs, self._kept)))
        return Undrawn(self, _Made(len(self._calls) - 1))

    def tripwire(self) -> "Undrawn":
        """A placeholder that calls `give_up` on any use at all."""
        closed = copy.copy(self)
        closed._is_open = False
        return Undrawn(closed, _Made(0))

    def _kept(self, value: Any) -> Any:
        kind = type(value)
        if kind is Undrawn and value._recording is self:
            return value._made
        if kind is np.ndarray and not value.dtype.hasobject:
            return copy.copy(value)
        if kind not in _PLAIN and not issubclass(kind, np.number | np.bool_ | np.str_):
            self.give_up()
        return value

    def close(self) -> str:
        """A digest of all that the figures' look depends on."""
        self._is_open = False
        calls = [
            (f.__name__, _described(args), _described(named)) for f, args, named in self._calls
        ]
        return hashlib.sha256(repr((self._style, calls)).encode()).hexdigest()

    def play(self) -> None:
        """Make the calls, in the style that was set then."""
        made: list[Any] = []

        def real(value: Any) -> Any:
            return made[value.number] if type(value) is _Made else value

        with matplotlib.rc_context():
            dict.update(_SETTINGS, self._style)
            for function, args, kwargs in self._calls:
                made.append(function(*_mapped(args, real), **_mapped(kwargs, real)))


class Undrawn:
    """A placeholder for a figure, or a part or a method of one. Reading it calls `give_up`."""

    _recording: Recording
    _made: _Made

    def __init__(self, recording: Recording, made: _Made) -> None:
        vars(self).update(_recording=recording, _made=made)

    @property  # type: ignore[misc]
    def __class__(self) -> NoReturn:  # type: ignore[override]
        """What `isinstance` asks for."""
        self._recording.give_up()

    def __getattr__(self, name: str) -> "Undrawn":
        if name.startswith(("_", "get")):
            self._recording.give_up()
        return self._recording.add(getattr, self, name)

    def __getitem__(self, key: Any) -> "Undrawn":
        return self._recording.add(getitem, self, key)

    def __call__(self, /, *args: Any, **kwargs: Any) -> "Undrawn":
        return self._recording.add(call, self, *args, **kwargs)


def _read(undrawn: Undrawn, *args: Any) -> NoReturn:
    undrawn._recording.give_up()


for _name in {*dir(int), *dir(list), "__enter__", "__matmul__", "__rmatmul__"}.difference(
    vars(Undrawn), ("__new__", "__getattribute__", "__init_subclass__", "__subclasshook__")
):
    if _name.startswith("__") and not _name.startswith("__class"):
        setattr(Undrawn, _name, _read)


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of nested lists, tuples and dicts, with everything else in them changed."""
    if type(value) in (list, tuple):
        return type(value)([_mapped(item, change) for item in value])
    if type(value) is dict:
        return {change(key): _mapped(item, change) for key, item in value.items()}
    return change(value)


def _described(value: Any) -> Any:
    """What the digest takes of a value. It is rounded, so that two right answers agree."""
    kind = type(value)
    if kind in (list, tuple):
        if value and all(isinstance(item, float) for item in value):
            return kind.__name__, _described(np.array(value))
        return kind(map(_described, value))
    if kind is dict:
        return {key: _described(item) for key, item in value.items()}
    if isinstance(value, float | np.ndarray):
        array = np.asarray(value)
        content = (_rounded(array) if array.dtype == float else array).tobytes()
        return array.dtype.str, array.shape, hashlib.sha256(content).digest()
    return value.item() if isinstance(value, np.integer) else value


def _rounded(numbers: Any) -> Any:
    with np.errstate(all="ignore"):
        finite = numbers[np.isfinite(numbers)]
        if finite.size > 1 and np.ptp(finite) < _LEAST_SPREAD * np.abs(finite).max():
            return numbers
        fraction, exponent = np.frexp(numbers)
        return np.ldexp(np.round(fraction * 2**_BITS), exponent - _BITS) + 0.0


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
