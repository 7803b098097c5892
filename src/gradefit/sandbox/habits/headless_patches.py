"""Making libraries work without a screen, LaTeX or widgets, and alike on every machine."""

import io
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from typing import Any

import psutil
from wrapt import register_post_import_hook

_CORES = 4  # on every machine, since answers divide their work by it


def adjust_libraries() -> None:
    _fix_core_count()
    _adjust_matplotlib()
    _do_without_latex()
    register_post_import_hook(_adjust_tqdm, "tqdm")


def _fix_core_count() -> None:
    answers: dict[str, Callable[..., object]] = {
        "cpu_count": lambda: _CORES,
        "process_cpu_count": lambda: _CORES,
        "sched_getaffinity": lambda pid: set(range(_CORES)),
    }
    vars(os).update({name: answer for name, answer in answers.items() if hasattr(os, name)})
    psutil.cpu_count = lambda logical=True: _CORES


def _adjust_matplotlib() -> None:
    import matplotlib
    import matplotlib.pyplot as plt

    def nothing(*args: Any, **kwargs: Any) -> None:
        """Figures are inline, and nobody is there to watch or click."""

    vars(matplotlib)["use"] = nothing
    vars(plt).update(switch_backend=nothing, pause=nothing, waitforbuttonpress=nothing)
    styles = plt.style.library
    styles.update({name.replace("-v0_8", ""): style for name, style in styles.items()})


def _do_without_latex() -> None:
    """Once LaTeX is asked for, a label that matplotlib cannot set itself is drawn as typed."""
    from matplotlib import RcParams, rcsetup
    from matplotlib.mathtext import MathTextParser
    from matplotlib.text import Text

    text: Any = Text
    parser: Any = MathTextParser
    parse, set_usetex = parser.parse, text.set_usetex

    def leniently(self: Any, s: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return parse(self, s, *args, **kwargs)
        except ValueError:
            return parse(self, s.replace("\\$", "$").replace("$", "\\$"), *args, **kwargs)

    def decline(wanted: Any) -> bool:
        if wanted is not None and rcsetup.validate_bool(wanted):
            parser.parse = leniently
        return False

    RcParams.validate["text.usetex"] = decline
    text.set_usetex = lambda self, usetex: set_usetex(self, decline(usetex))


def _adjust_tqdm(package: Any) -> None:
    """Bars are not shown: they would fill the feedback with timings."""
    bar = package.tqdm
    bar.monitor_interval = 0
    start = bar.__init__

    def start_unseen(self: Any, *args: Any, display: bool = True, **kwargs: Any) -> None:
        start(self, *args, **kwargs | {"file": io.StringIO()})

    bar.__init__ = start_unseen
    for name in ("notebook", "autonotebook", "gui", "tk", "rich", "_tqdm_notebook"):
        form = module_from_spec(ModuleSpec(f"tqdm.{name}", None))
        vars(form).update(dict.fromkeys(("tqdm", "tqdm_notebook", "tqdm_gui"), bar))
        vars(form).update(dict.fromkeys(("trange", "tnrange", "tgrange"), package.trange))
        sys.modules[form.__name__] = vars(package)[name] = form
    package.tqdm_notebook = package.tqdm_gui = bar
