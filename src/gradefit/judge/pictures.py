"""The pictures of the solved notebook's given cells, for students whose cells draw the same."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec
import nbformat
from nbformat import NotebookNode

from gradefit import __version__
from gradefit.files import write_atomically
from gradefit.release.blueprint import Blueprint
from gradefit.sandbox.messages import DEFERRED

_FOLDER = ".gradefit/pictures"

Outputs = list[dict[str, Any]]


@dataclass
class Pictures:
    """By a given cell's source, each figure in turn: the digest of its calls, and its outputs."""

    of_cell: dict[str, list[tuple[str, Outputs]]] = field(default_factory=dict)
    is_learning: bool = False  # only ever from the solved notebook

    def filled_in(
        self, source: str, shown: list[NotebookNode], draw: Callable[[str], list[NotebookNode]]
    ) -> list[NotebookNode]:
        """A cell's outputs, with each digest's picture: the instructor's, or one from `draw`."""
        # A digest is compared with one picture alone, so that a worker cannot try out guesses.
        known, found, filled = iter(self.of_cell[source]), list[tuple[str, Any]](), []
        for output in shown:
            if (digest := output.get("data", {}).get(DEFERRED)) is None:
                filled.append(output)
                continue
            usual, picture = next(known, (None, []))
            found.append((digest, nbformat.from_dict(picture) if digest == usual else draw(digest)))
            filled += found[-1][1]
        if self.is_learning:
            self.of_cell[source] = found
        return filled


class _Stored(msgspec.Struct):
    key: str
    notebooks: dict[str, dict[str, list[tuple[str, Outputs]]]]


def load_pictures(root: Path, blueprint: Blueprint) -> dict[str, Pictures] | None:
    """Each notebook's pictures, or None if they have not been drawn as things now stand."""
    try:
        stored = msgspec.json.decode(_file(root, blueprint).read_bytes(), type=_Stored)
    except (OSError, ValueError):
        return None
    if stored.key != _key(blueprint):
        return None
    return {name: Pictures(of_cell) for name, of_cell in stored.notebooks.items()}


def store_pictures(root: Path, blueprint: Blueprint, pictures: dict[str, Pictures]) -> None:
    """The caller holds the course's lock."""
    stored = _Stored(_key(blueprint), {name: each.of_cell for name, each in pictures.items()})
    write_atomically(_file(root, blueprint), msgspec.json.encode(stored))


def _file(root: Path, blueprint: Blueprint) -> Path:
    return root / _FOLDER / f"{blueprint.assignment}.json"


def _key(blueprint: Blueprint) -> str:
    code = {
        name: [cell.source for cell in plan.source.cells if cell.cell_type == "code"]
        for name, plan in blueprint.notebooks.items()
    }
    files = {name: hashlib.sha256(data).hexdigest() for name, data in blueprint.files.items()}
    versions = [__version__, *map(version, ("matplotlib", "matplotlib-inline", "numpy"))]
    return hashlib.sha256(json.dumps([code, files, versions]).encode()).hexdigest()
