"""The repaired cells as a new notebook, in which only text and pictures are the student's."""

from itertools import count
from typing import Any

from nbformat import NotebookNode, from_dict

from gradefit.repair.cells import Slot


def to_notebook(slots: list[Slot], released: NotebookNode) -> NotebookNode:
    reserved = {cell.get("id") for cell in released.cells}
    new_ids = (name for number in count(1) if (name := f"own-{number}") not in reserved)
    cells = []
    for slot in slots:
        original: dict[str, Any] = slot.released.node if slot.released else {}
        cell = {
            "id": original.get("id") or next(new_ids),
            "cell_type": slot.cell.cell_type,
            "metadata": original.get("metadata", {}),
            "source": slot.cell.source,
        }
        if slot.cell.cell_type == "code":
            cell |= {"outputs": [], "execution_count": None}
        elif pictures := {**original.get("attachments", {}), **slot.cell.attachments}:
            cell["attachments"] = pictures
        cells.append(cell)
    document = {"nbformat": 4, "nbformat_minor": 5, "metadata": released.metadata, "cells": cells}
    notebook: NotebookNode = from_dict(document)  # a deep copy
    return notebook
