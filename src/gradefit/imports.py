"""Starting quickly, by importing only the parts of nbgrader and nbconvert that a command uses.

Their packages import all their modules, and with them a web server and a kernel client.
"""

import ast
import gc
import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

_ON_DEMAND = {
    *("nbgrader", "nbgrader.auth", "nbgrader.preprocessors"),
    *("nbconvert", "nbconvert.exporters", "nbconvert.filters", "nbconvert.preprocessors"),
}


def quicken_imports() -> None:
    """For a process of gradefit's own, before it has imported much."""
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    # If it finds this optional package, jsonschema spends a second on a grammar that no notebook
    # needs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    sys.meta_path.insert(0, _OnDemandFinder)


def is_own_process() -> bool:
    """Whether this is one of gradefit's commands, and so none of nbgrader's."""
    return any(finder is _OnDemandFinder for finder in sys.meta_path)


class _OnDemandFinder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _ON_DEMAND else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _OnDemandLoader(name, spec.loader.path)
        return spec


class _OnDemandLoader(SourceFileLoader):
    """Runs a package's `__init__` only for a name that none of its modules provides."""

    def exec_module(self, module: ModuleType) -> None:
        homes = {
            alias.asname or alias.name: (f".{node.module}", alias.name)
            for node in ast.parse(self.get_data(self.path)).body
            if isinstance(node, ast.ImportFrom) and node.level == 1 and node.module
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
