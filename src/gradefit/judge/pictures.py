"""The pictures of the solved notebook's given cells, for students whose cells draw the same."""

import io
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import nbformat
from nbformat import NotebookNode
from PIL import Image

from gradefit.files import cache_folder, write_atomically
from gradefit.release.blueprint import Blueprint
from gradefit.sandbox.messages import DEFERRED

_MOST_KEPT = 100  # versions of assignments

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
        known, found, filled = self.of_cell[source], list[tuple[str, Any]](), []
        for output in shown:
            if (digest := output.get("data", {}).get(DEFERRED)) is None:
                filled.append(output)
                continue
            # No more are looked up than the cell has, so that a worker cannot try out guesses.
            picture = dict(known).get(digest) if len(found) < len(known) else None
            found.append((digest, draw(digest) if picture is None else nbformat.from_dict(picture)))
            filled += found[-1][1]
        if self.is_learning:
            self.of_cell[source] = found
        return filled


class _Stored(msgspec.Struct):
    name: str  # of its file, so that another file copied over it is known
    notebooks: dict[str, dict[str, list[tuple[str, Outputs]]]]  # each one's `of_cell`


class _Picture(msgspec.Struct, forbid_unknown_fields=True):
    png: bytes = msgspec.field(name="image/png")
    alt_text: str = msgspec.field(name="text/plain")


def load_pictures(blueprint: Blueprint) -> dict[str, Pictures] | None:
    """Each notebook's pictures, or None if they have not been drawn as things now stand."""
    file = _file(blueprint)
    try:
        stored = msgspec.json.decode(file.read_bytes(), type=_Stored)
    except (OSError, ValueError, RecursionError):
        return None
    figures = (each for nb in stored.notebooks.values() for cell in nb.values() for each in cell)
    if stored.name == file.name and all(_is_picture(o) for _, shown in figures for o in shown):
        return {name: Pictures(of_cell) for name, of_cell in stored.notebooks.items()}
    return None


def _is_picture(output: dict[str, Any]) -> bool:
    """Whether the output is a whole PNG image with its alt text, and nothing else."""
    try:
        png = msgspec.convert(output["data"], _Picture).png
        Image.open(io.BytesIO(png), formats=["PNG"]).verify()  # the checksums
        Image.open(io.BytesIO(png), formats=["PNG"]).load()
    except Exception:  # Pillow raises many kinds
        return False
    return output == {"output_type": "display_data", "data": output["data"], "metadata": {}}


def store_pictures(blueprint: Blueprint, pictures: dict[str, Pictures]) -> None:
    file = _file(blueprint)
    stored = _Stored(file.name, {name: each.of_cell for name, each in pictures.items()})
    with suppress(OSError):  # they are then drawn again next time
        write_atomically(file, msgspec.json.encode(stored))
        for old in sorted(file.parent.glob("*.json"), key=os.path.getmtime)[:-_MOST_KEPT]:
            old.unlink()


def _file(blueprint: Blueprint) -> Path:
    return cache_folder() / "pictures" / f"{blueprint.cache_key}.json"
