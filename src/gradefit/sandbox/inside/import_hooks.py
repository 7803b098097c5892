"""Adjusting a library as it is imported, so that only notebooks that use it pay for it."""

import importlib.util
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Surrounding = Callable[[ModuleType], AbstractContextManager[object]]


def after_import(name: str, adjust: Callable[[Any], None]) -> None:
    """Call `adjust` with the module: now if it is loaded, or else when it is."""

    @contextmanager
    def adjusted(module: ModuleType) -> Iterator[None]:
        yield
        adjust(module)

    if name in sys.modules:
        adjust(sys.modules[name])
    else:
        around_import(name, adjusted)


def around_import(name: str, surrounding: Surrounding) -> None:
    """Run the module's own code within `surrounding`, if it is ever imported."""
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    _finder.watched[name] = surrounding


class _Finder(MetaPathFinder):
    def __init__(self) -> None:
        self.watched: dict[str, Surrounding] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.watched:
            return None
        surrounding = self.watched.pop(name)  # so that the search below passes over this finder
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.watched[name] = surrounding
        if spec and spec.loader:
            spec.loader = _SurroundingLoader(spec.loader, surrounding)
        return spec


class _SurroundingLoader(Loader):
    def __init__(self, loader: Loader, surrounding: Surrounding) -> None:
        self._loader, self._surrounding = loader, surrounding

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        module.__loader__ = module.__spec__.loader = self._loader
        with self._surrounding(module):
            self._loader.exec_module(module)


_finder = _Finder()
