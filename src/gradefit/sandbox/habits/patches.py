"""Making what students habitually write harmless, and their randomness repeatable."""

import builtins
import getpass
import logging
import random
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from IPython.core.error import StdinNotImplementedError

from gradefit.sandbox.habits import in_series, old_numpy, paths
from gradefit.sandbox.habits.headless_patches import adjust_libraries
from gradefit.sandbox.private_names import check_loaded_libraries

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
    in_series.install()
    old_numpy.install()
    adjust_libraries()
    check_loaded_libraries()
    vars(np.random.bit_generator)["randbits"] = _entropy.getrandbits  # for default_rng()
    seed = random.Random.seed

    def repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable_seed  # type: ignore[method-assign]
    bound: Any = random.seed
    random.seed = bound.__self__.seed  # it was bound before the line above


def _no_input(*args: Any, **kwargs: Any) -> str:
    raise StdinNotImplementedError("input is not available while a notebook is graded")


def _upload(*args: Any, **kwargs: Any) -> dict[str, bytes]:
    """As if the student had chosen the data files beside the notebook."""
    data = (
        path
        for path in sorted(Path().iterdir())
        if path.is_file() and path.suffix not in (".py", ".md")
    )
    return {path.name: path.read_bytes() for path in data}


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
    vars(colab)["files"].upload = _upload
    try:
        import google  # type: ignore[import-not-found]
    except ImportError:
        google = sys.modules["google"] = ModuleType("google")
    google.colab = colab
