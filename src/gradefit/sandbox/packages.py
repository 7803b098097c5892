"""Which packages a worker can import."""

from functools import cache
from importlib.machinery import PathFinder

from gradefit.names import PRIVATE_PACKAGES
from gradefit.sandbox.readable import import_path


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


@cache
def _import_path() -> list[str]:
    return import_path()
