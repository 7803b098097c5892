"""Which packages a worker can import, and which large ones a keeper loads ahead for it."""

from collections.abc import Collection
from functools import cache
from importlib.machinery import PathFinder

from gradefit.names import PRIVATE_PACKAGES
from gradefit.runtime.source_locations import is_within
from gradefit.sandbox.places import import_path

# Libraries that students import unasked.
# Few sets, since each judge may start a keeper for every one. The smallest that serves is used.
_SETS: tuple[tuple[str, ...], ...] = (
    (),
    ("pandas",),
    (
        "pandas",
        "scipy.integrate",
        "scipy.interpolate",
        "scipy.optimize",
        "scipy.signal",
        "scipy.stats",
        "seaborn",
        "sklearn",
        "sklearn.linear_model",
        "sklearn.metrics",
        "sklearn.model_selection",
        "sklearn.preprocessing",
    ),
)
_import_path = cache(import_path)


def is_installed(package: str) -> bool:
    """Whether workers can find this package. A student chose the name, so nothing is imported."""
    parts = package.split(".")
    if parts[0] in PRIVATE_PACKAGES or not all(part.isidentifier() for part in parts):
        return False
    folders = _import_path()
    for part in parts:
        if (spec := PathFinder.find_spec(part, folders)) is None:
            return False
        folders = list(spec.submodule_search_locations or [])
    return True


def extras_for(imported: Collection[str], loaded: Collection[str]) -> tuple[str, ...]:
    """What to load ahead for a notebook with these imports, beyond what the zygote has."""
    wanted = _covering(imported) - _covering(loaded)
    return next(each for each in _SETS if wanted.issubset(each))


def _covering(modules: Collection[str]) -> set[str]:
    return {each for each in _SETS[-1] if any(is_within(m, each) for m in modules)}
