"""Starting quickly, by importing only the parts of nbgrader and nbconvert that a command uses.

Their packages import all their modules, and with them a web server, a kernel client and setuptools.
"""

import ast
import atexit
import gc
import importlib
import importlib.util
import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

_ON_DEMAND = {
    *("nbgrader", "nbgrader.auth", "nbgrader.preprocessors"),
    *("nbconvert", "nbconvert.exporters", "nbconvert.filters", "nbconvert.preprocessors"),
    "gradefit.exercises",  # reading a verdict needs no numpy
}
_ON_FIRST_USE = {"bs4"}  # nbconvert needs it only to embed an image
# jsonschema loads each of these that it finds, one of them for a second, to check formats that no
# notebook has.
_LEFT_OUT = ("rfc3987_syntax", "rfc3986_validator", "isoduration")


def quicken_imports() -> None:
    """For a process of gradefit's own, before it has imported much."""
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    atexit.register(gc.freeze)  # nor is there any need to search them on the way out
    for name in _LEFT_OUT:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    # All of nbgrader imports these, and only its own zip_collect calls them.
    _import_on_call("setuptools.archive_util", "unpack_archive", "unpack_tarfile", "unpack_zipfile")
    sys.meta_path.insert(0, _OnDemandFinder)


def is_own_process() -> bool:
    """Whether this is one of gradefit's commands, and so none of nbgrader's."""
    return any(finder is _OnDemandFinder for finder in sys.meta_path)


def _import_on_call(name: str, *functions: str) -> None:
    """Stand in for a module, until one of these functions is called or another name is wanted."""
    stand_in = ModuleType(name)

    def find(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    def call(function: str, /, *args: Any, **kwargs: Any) -> Any:
        return find(function)(*args, **kwargs)

    vars(stand_in).update({each: partial(call, each) for each in functions}, __getattr__=find)
    sys.modules.setdefault(name, stand_in)


class _OnDemandFinder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _ON_DEMAND | _ON_FIRST_USE else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            if name in _ON_DEMAND:
                spec.loader = _OnDemandLoader(name, spec.loader.path)
            else:
                spec.loader = importlib.util.LazyLoader(spec.loader)
        return spec


class _OnDemandLoader(SourceFileLoader):
    """Runs a package's `__init__` only for a name that none of its modules provides."""

    def exec_module(self, module: ModuleType) -> None:
        homes = {
            alias.asname or alias.name: ("." * node.level + node.module, alias.name)
            for node in ast.parse(self.get_data(self.path)).body
            if isinstance(node, ast.ImportFrom) and node.module
            for alias in node.names
        }

        def find(name: str) -> Any:
            if name in homes:
                return getattr(importlib.import_module(homes[name][0], self.name), homes[name][1])
            if name.isidentifier() and importlib.util.find_spec(f".{name}", self.name):
                return importlib.import_module(f".{name}", self.name)
            del vars(module)["__getattr__"]
            SourceFileLoader.exec_module(self, module)
            return getattr(module, name)

        vars(module)["__getattr__"] = find
