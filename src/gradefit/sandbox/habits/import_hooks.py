"""Adjusting a library as it is imported, so that only notebooks that use it pay for it."""

import importlib.util
import sys
from collections.abc import Callable
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Adjustment = Callable[[Any], None]


def after_import(name: str, adjust: Adjustment) -> None:
    """Call `adjust` with the module: now if it is loaded, or else when it is."""
    if name in sys.modules:
        adjust(sys.modules[name])
        return
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    _finder.watched[name] = adjust


class _Finder(MetaPathFinder):
    def __init__(self) -> None:
        self.watched: dict[str, Adjustment] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.watched:
            return None
        adjust = self.watched.pop(name)  # so that the search below passes over this finder
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.watched[name] = adjust
        if spec and spec.loader:
            spec.loader = _AdjustingLoader(spec.loader, adjust)
        return spec


class _AdjustingLoader(Loader):
    def __init__(self, loader: Loader, adjust: Adjustment) -> None:
        self._loader, self._adjust = loader, adjust

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        self._adjust(module)


_finder = _Finder()
