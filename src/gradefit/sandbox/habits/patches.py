"""Making what students habitually write work while it is graded, and alike on every machine."""

import builtins
import getpass
import inspect
import io
import logging
import math
import os
import random
import sys
import warnings
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import psutil
from IPython.core.error import StdinNotImplementedError
from matplotlib import RcParams, rcsetup
from matplotlib.mathtext import MathTextParser
from matplotlib.text import Text
from wrapt import register_post_import_hook

from gradefit.numpy_names import REMOVED, STARRED
from gradefit.sandbox.habits import in_series, paths
from gradefit.sandbox.private_names import check_loaded_libraries

_CORES = 4  # on every machine, since answers divide their work by it
# Not 0 or 42: an answer that forgets to pass the seed it was told to would get it by luck.
_SEED = 271_828_183
_entropy = random.Random(_SEED)


def reseed() -> None:
    _entropy.seed(_SEED)
    random.seed(_SEED)
    np.random.seed(_SEED)


def accommodate() -> None:
    """Done once, in the warm process."""
    builtins.input = getpass.getpass = _no_input
    _provide_colab()
    paths.install()
    in_series.install()
    _restore_numpy_names()
    _fix_core_count()
    _adjust_matplotlib()
    _do_without_latex()
    register_post_import_hook(_adjust_tqdm, "tqdm")
    check_loaded_libraries()
    _seed_new_generators()


def _seed_new_generators() -> None:
    vars(np.random.bit_generator)["randbits"] = _entropy.getrandbits  # for default_rng()
    seed = random.Random.seed

    def repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable_seed  # type: ignore[method-assign]
    bound: Any = random.seed
    random.seed = bound.__self__.seed  # it was bound before the line above


def _nothing(*args: Any, **kwargs: Any) -> None:
    """In place of a function that has no use while work is graded."""


def _no_input(*args: Any, **kwargs: Any) -> str:
    raise StdinNotImplementedError("input is not available while a notebook is graded")


def _upload(*args: Any, **kwargs: Any) -> dict[str, bytes]:
    """As if the student had chosen the data files beside the notebook."""
    files = filter(Path.is_file, sorted(Path().iterdir()))
    return {path.name: path.read_bytes() for path in files if path.suffix not in (".py", ".md")}


def _provide_colab() -> None:
    parts = {
        "drive": ("mount", "flush_and_unmount"),
        "files": ("upload", "download", "view"),
        "auth": ("authenticate_user",),
        "output": ("clear", "enable_custom_widget_manager"),
    }
    colab = sys.modules["google.colab"] = ModuleType("google.colab")
    for name, functions in parts.items():
        part = sys.modules[f"google.colab.{name}"] = vars(colab)[name] = ModuleType(name)
        vars(part).update(dict.fromkeys(functions, _nothing))
    vars(colab)["files"].upload = _upload
    try:
        import google  # type: ignore[import-not-found]
    except ImportError:
        google = sys.modules["google"] = ModuleType("google")
    google.colab = colab


def _restore_numpy_names() -> None:
    """An old name calls the new function itself, so what is ruled out stays ruled out."""
    isin = inspect.unwrap(np.isin)
    with_other_arguments = {
        "asfarray": lambda a, dtype=float: np.asarray(a, dtype=np.result_type(dtype, 1.0)),
        "asscalar": lambda a: a.item(),
        "in1d": lambda *args, **kwargs: isin(*args, **kwargs).ravel(),
        "msort": partial(np.sort, axis=0),
    }
    modules = {"np": np, "math": math, "warnings": warnings}
    for old, new in REMOVED.items():
        vars(np).setdefault(old, with_other_arguments.get(old) or eval(new, modules))

    look_up, exported = vars(np)["__getattr__"], vars(np).pop("__all__")

    def with_star_import(name: str) -> Any:
        """`from numpy import *` must not replace a notebook's own `product` or `mat`."""
        if name == "__all__":
            return [*exported, *sorted(STARRED - sys._getframe(1).f_globals.keys())]
        return look_up(name)

    vars(np)["__getattr__"] = with_star_import


def _fix_core_count() -> None:
    answers: dict[str, Callable[..., object]] = {
        "cpu_count": lambda: _CORES,
        "process_cpu_count": lambda: _CORES,
        "sched_getaffinity": lambda pid: set(range(_CORES)),
    }
    vars(os).update({name: answer for name, answer in answers.items() if hasattr(os, name)})
    psutil.cpu_count = lambda logical=True: _CORES


def _adjust_matplotlib() -> None:
    """Figures are inline, and nobody is there to watch or click."""
    # Each missing font, such as SimHei, would be reported for every label.
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    vars(matplotlib)["use"] = _nothing
    vars(plt).update(switch_backend=_nothing, pause=_nothing, waitforbuttonpress=_nothing)
    styles = plt.style.library
    styles.update({name.replace("-v0_8", ""): style for name, style in styles.items()})


def _do_without_latex() -> None:
    """Once LaTeX is asked for, a label that matplotlib cannot set itself is drawn as typed."""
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
