"""Merging one file: the instructor's edits and the new version's, given the base of both.

None stands for a file, cell or field that is not there. In a conflict, the instructor's stays.
"""

import json
import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

from merge3 import Merge3

from gradefit.updating.versions import Cell, cells_by_name, readable, readable_cell

_DATA = (".csv",)  # rows of two data sets must not be mixed


@dataclass(frozen=True)
class Conflict:
    place: str
    mine: str
    new: str


@dataclass
class FileMerge:
    """Merges one file, and collects its conflicts. `mine` is the instructor's version."""

    path: str
    conflicts: list[Conflict] = field(default_factory=list)

    def file(self, base: str | None, mine: str | None, new: str | None) -> str | None:
        if mine is None:
            return new if base is None else None  # what was dropped stays dropped
        if base is not None and new is not None and self.path.endswith(".ipynb"):
            return self._notebook(base, mine, new)
        was, own, wanted = (readable(self.path, text) for text in (base, mine, new))
        if own == wanted or was == wanted:
            return mine
        if own == was:
            return new
        is_text = "\N{REPLACEMENT CHARACTER}" not in mine and not self.path.endswith(_DATA)
        if base is not None and new is not None and is_text:
            return self._lines(was, own, wanted, self.path)
        self.conflicts.append(Conflict(self.path, own, wanted))
        return mine

    def _lines(self, base: str, mine: str, new: str, place: str) -> str:
        merged: list[str] = []
        for kind, *sides in _groups(*(text.splitlines(True) for text in (base, mine, new))):
            lines = _merge_adjacent(*sides) if kind == "conflict" else sides[0]
            if lines is None:
                where = f"{place}, line {len(merged) + 1}"
                self.conflicts.append(Conflict(where, "".join(sides[1]), "".join(sides[2])))
            merged += sides[1] if lines is None else lines
        return "".join(merged)

    def _fields(self, base: Any, mine: Any, new: Any, place: str) -> Any:
        if new in (base, mine):
            return mine
        if isinstance(mine, dict) and isinstance(new, dict):
            base = base or {}
            merged = {
                key: self._fields(base.get(key), mine.get(key), new.get(key), f"{place}, {key}")
                for key in mine | new
            }
            return {key: value for key, value in merged.items() if value is not None}
        if mine == base or not (mine or base):  # JupyterLab adds empty fields
            return new
        self.conflicts.append(Conflict(place, json.dumps(mine), json.dumps(new)))
        return mine

    def _notebook(self, *texts: str) -> str:
        notebooks = [json.loads(text) for text in texts]
        base, mine, new = map(cells_by_name, notebooks)
        answers = (n for n, c in base.items() if c["metadata"].get("nbgrader", {}).get("solution"))
        dropped = [name for name in answers if name not in mine]
        cells = (
            self._cell(base.get(name), mine.get(name), new.get(name), name, dropped)
            for name in _order(list(base), list(mine), list(new))
        )
        before, own, after = (notebook["metadata"] for notebook in notebooks)
        metadata = self._fields(before, own, after, self.path)
        merged = notebooks[1] | {"cells": list(filter(None, cells)), "metadata": metadata}
        if merged == notebooks[1]:
            return texts[1]
        return json.dumps(merged, indent=1, sort_keys=True, ensure_ascii=False) + "\n"

    def _cell(
        self, base: Cell | None, mine: Cell | None, new: Cell | None, name: str, dropped: list[str]
    ) -> Cell | None:
        place = f"{self.path}, cell {name}"
        was, own, wanted = map(readable_cell, (base, mine, new))
        if mine is None:
            if base is None and any(_refers_to(wanted, each) for each in dropped):
                self.conflicts.append(Conflict(f"{place} (it uses what you dropped)", "", wanted))
                return None
            return new if base is None else None
        if base is None or new is None:
            if own == was:
                return None
            if wanted not in (was, own):
                self.conflicts.append(Conflict(place, own, wanted))
            return mine
        if own == was and new["cell_type"] != base["cell_type"]:
            return new
        metadata = self._fields(base["metadata"], mine["metadata"], new["metadata"], place)
        merged = mine | {"metadata": metadata}
        pictures = [cell.get("attachments") for cell in (base, mine, new)]
        if attachments := self._fields(pictures[0], pictures[1], pictures[2], place):
            merged["attachments"] = attachments
        sources = ["".join(c["source"]).replace("\r\n", "\n").rstrip() for c in (base, mine, new)]
        before, kept, after = (f"{source}\n" for source in sources)
        if (source := self._lines(before, kept, after, place)) != kept:
            merged["source"] = source.rstrip().splitlines(True)
            merged |= {"outputs": [], "execution_count": None} if "outputs" in mine else {}
        return merged


def _merge_adjacent(base: list[str], mine: list[str], new: list[str]) -> list[str] | None:
    """The lines with both sides' edits, or None if they overlap. merge3 refuses adjacent ones."""
    edits = sorted(
        (start, end, side[first:last])
        for side in (mine, new)
        for kind, start, end, first, last in SequenceMatcher(None, base, side).get_opcodes()
        if kind != "equal"
    )
    if any(a[1] > b[0] or a[:2] == b[:2] for a, b in pairwise(edits)):
        return None
    merged = list(base)
    for start, end, lines in reversed(edits):
        merged[start:end] = lines
    return merged


def _refers_to(text: str, name: str) -> bool:
    """Whether it calls or quotes the name, which may also be an ordinary word."""
    return bool(re.search(rf"""[`"']{re.escape(name)}[`"']|\b{re.escape(name)}\(""", text))


def _order(base: list[str], mine: list[str], new: list[str]) -> list[str]:
    """Every cell's name. Where both put cells in one place, the instructor's come first."""
    order: list[str] = []
    for kind, *sides in _groups(base, mine, new):
        order += [*sides[1], *sides[2]] if kind == "conflict" else sides[0]
    for at, name in enumerate(mine):  # one that the new version removes may have been edited
        if name not in order:
            order.insert(order.index(mine[at - 1]) + 1 if at else 0, name)
    return list(dict.fromkeys(order))


def _groups(base: list[str], mine: list[str], new: list[str]) -> list[Any]:
    return list(Merge3(base, mine, new).merge_groups())
