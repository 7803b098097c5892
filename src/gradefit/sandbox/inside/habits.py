"""Making what students habitually write harmless, and their randomness repeatable."""

import builtins
import faulthandler
import getpass
import logging
import os
import random
import sys
from pathlib import Path
from types import ModuleType
from typing import IO, Any

import numpy as np
from IPython.core.error import StdinNotImplementedError

from gradefit.sandbox.inside import paths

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
    # Each missing font, such as SimHei, would be reported for every label.
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    _provide_colab()
    paths.install()
    vars(np.random.bit_generator)["randbits"] = _entropy.getrandbits  # for default_rng()
    seed = random.Random.seed

    def repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable_seed  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed


def settle_in(scratch: Path, trace: IO[bytes]) -> None:
    """Done by each worker."""
    reseed()
    paths.redirect_into(scratch)
    leave, worker = os._exit, os.getpid()

    def exit_with_trace(status: int) -> None:
        if os.getpid() == worker:
            faulthandler.dump_traceback(trace, all_threads=False)
        leave(status)

    os._exit = exit_with_trace  # type: ignore[assignment]


def _no_input(*args: Any, **kwargs: Any) -> str:
    raise StdinNotImplementedError("input is not available while a notebook is graded")


def _provide_colab() -> None:
    def nothing(*args: Any, **kwargs: Any) -> dict[str, Any]:
        return {}

    parts = {
        "drive": ("mount", "flush_and_unmount"),
        "files": ("upload", "download", "view"),
        "auth": ("authenticate_user",),
        "output": ("clear", "enable_custom_widget_manager"),
    }
    colab = sys.modules["google.colab"] = ModuleType("google.colab")
    for name, functions in parts.items():
        part = sys.modules[f"google.colab.{name}"] = vars(colab)[name] = ModuleType(name)
        vars(part).update(dict.fromkeys(functions, nothing))
    try:
        import google  # type: ignore[import-not-found]
    except ImportError:
        google = sys.modules["google"] = ModuleType("google")
    google.colab = colab
