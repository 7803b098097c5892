"""Rebuilding a notebook: the student's cells in their order, and each released cell once."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import count
from typing import Any

from nbformat import NotebookNode, from_dict

from gradefit.notebooks.parsing import MOST_CHARACTERS, parse
from gradefit.notebooks.statements import split
from gradefit.repair.additions import additions
from gradefit.repair.aligning import align
from gradefit.repair.compared_cells import Cell, ReleasedCell, Role, Slot, unfenced
from gradefit.repair.messages import Log, Repair
from gradefit.repair.recognising import is_from_earlier_release, without_retired
from gradefit.repair.written_answers import gather_written_answers

_HABITS = {
    Repair.COLAB: re.compile(r"(from|import) +google(\.| +import +)colab\b"),
    Repair.INSTALL: re.compile(
        r"([!%].{0,40}\b)?(pip3?|conda|mamba|apt|apt-get) +(-\S+ +)*install\b"
    ),
}


def rebuild(cells: list[Cell], release: list[ReleasedCell], log: Log) -> list[Slot]:
    is_earlier = is_from_earlier_release(cells, release)
    cells = without_retired(cells, release) if is_earlier else cells
    aligned = align(cells, release)
    own_code = [slot.cell for slot in _worked_code(aligned) if not slot.released]
    too_early = _unmatch_early_tests(aligned, release)
    slots = []
    for slot in _with_deleted(aligned, release):
        if slot.put_back and slot.released:
            repair = Repair.MOVED if slot.released in too_early else Repair.DELETED
            if not (is_earlier and slot.released.role is Role.GIVEN):  # it may be new
                log.add(repair, slot.released.grade_id)
            slots.append(slot)
        elif slot.released:
            slots += _restored(slot.cell, slot.released, own_code, log)
        elif not slot.copy_of or _keep_copy(slot.cell, slot.copy_of, log):
            slots.append(slot)
    _switch_on_answers(slots, log)
    gather_written_answers(slots, log)
    _note_habits(slots, log)
    return slots


def _worked_code(slots: list[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.cell.cell_type == "code" and slot.holds_work]


def _unmatch_early_tests(slots: list[Slot], release: list[ReleasedCell]) -> list[ReleasedCell]:
    """The tests that lie above their answers. Each stays as their own cell, and is put back."""
    places = {slot.released: place for place, slot in enumerate(slots)}
    too_early, answer_place = [], -1
    for released in release:
        if released.role is Role.ANSWER:
            answer_place = places.get(released, -1)
        elif released.role is Role.TEST and places.get(released, answer_place) < answer_place:
            place = places[released]
            slots[place] = Slot(replace(slots[place].cell, grade_id=""), copy_of=released)
            too_early.append(released)
    return too_early


def _with_deleted(aligned: list[Slot], release: list[ReleasedCell]) -> list[Slot]:
    missing = _missing_after(aligned, release)
    slots: list[Slot] = []
    own: list[Slot] = []
    above = None
    for slot in aligned:
        if slot.released:
            slots += [*_between(above, own, missing[above]), slot]
            above, own = slot.released, []
        else:
            own.append(slot)
    return slots + _between(above, own, missing[above])


def _missing_after(
    slots: list[Slot], release: list[ReleasedCell]
) -> dict[ReleasedCell | None, list[ReleasedCell]]:
    """The deleted cells, by the nearest cell above them that is still in its place."""
    present = {slot.released: slot for slot in slots}
    missing: dict[ReleasedCell | None, list[ReleasedCell]] = defaultdict(list)
    anchor = answer = None
    for released in release:
        if released in present:
            anchor = anchor if present[released].is_moved else released
            answer = released if released.role is Role.ANSWER else None
        elif released.grade_id:
            follows_answer = answer and released.role is Role.TEST  # even one that was moved
            missing[answer if follows_answer else anchor].append(released)
    return missing


def _between(
    above: ReleasedCell | None, own: list[Slot], missing: list[ReleasedCell]
) -> list[Slot]:
    """What lies between two matched cells: deleted cells, then their own, then deleted tests."""
    restored = [Slot(released, released, put_back=True) for released in missing]
    if above and any(above.asks_for & slot.cell.defined for slot in own):
        return own + restored
    cut = len(missing)
    for position, released in reversed(list(enumerate(missing))):
        if released.role is Role.TEST:
            cut = position
        elif released.cell_type == "code" or released.takes_answer:
            break
    return restored[:cut] + own + restored[cut:]


def _keep_copy(cell: Cell, released: ReleasedCell, log: Log) -> bool:
    """Whether to keep a copied cell. Given code runs again, as it did for them; a stub must not."""
    if released.grade_id and cell.grade_id == released.grade_id:
        log.add(Repair.COPIED, released.grade_id)
    runs = released.cell_type == "code" and not released.takes_answer
    return runs or not released.is_untouched(cell)


def _restored(cell: Cell, released: ReleasedCell, own_code: list[Cell], log: Log) -> list[Slot]:
    name = released.grade_id
    if not name:
        return [Slot(cell, released)]
    if cell.grade_id != name:
        log.add(Repair.METADATA, name)
    if cell.cell_type != released.cell_type:
        log.add(Repair.TYPE, name)
    original = Slot(released, released)
    if released.is_untouched(cell):
        return [original]
    if released.role in (Role.TEST, Role.GIVEN):
        before, after = additions(cell, released)
        log.add(Repair.EDITED, name)
        if before or after:
            log.add(Repair.ADDED, name)
        return [*map(Slot, before), original, *map(Slot, after)]
    source = cell.source
    if released.cell_type == "code" and cell.cell_type != "code":
        if released.asks_for and any(
            released.asks_for == released.answers_in(own) for own in own_code
        ):
            return [Slot(cell), original]  # an attempt that they switched off for a new one
        source = unfenced(source)
    return [Slot(replace(cell, cell_type=released.cell_type, source=source), released)]


def _switch_on_answers(slots: list[Slot], log: Log) -> None:
    """Make code of a markdown or raw cell of their own that is an exercise's only answer."""
    work = [slot for slot in slots if slot.holds_work]
    code = [slot.cell for slot in _worked_code(work)]
    stubs = [slot.released for slot in slots if slot.released and slot.released.asks_for]
    for slot in reversed(work):
        if not slot.released and slot.cell.cell_type != "code" and slot.cell.defined:
            source = unfenced(slot.cell.source)
            names = {name for each in split(source) if each.node for name in each.defines}
            found = [stub for stub in stubs if stub.asks_for & names]
            if found and not any(stub.answers_in(cell) for stub in found for cell in code):
                slot.cell = Cell("code", source)
                code.append(slot.cell)
                log.add(Repair.TYPE, found[0].grade_id)


def _note_habits(slots: list[Slot], log: Log) -> None:
    """Record what grading copes with, and so needs no change to the notebook."""
    code = _worked_code(slots)
    for slot in code:
        lines = slot.cell.line_set - (slot.released.line_set if slot.released else frozenset())
        for repair, habit in _HABITS.items():
            if any(map(habit.match, lines)):
                log.add(repair)
        source = slot.cell.source
        if not slot.released and len(source) <= MOST_CHARACTERS and not parse(source):
            log.add(Repair.NOT_PYTHON)
    elsewhere = {name for slot in code if not slot.released for name in slot.cell.defined}
    for slot in slots:
        stub = slot.released
        if stub and stub.role is Role.ANSWER and stub.asks_for & elsewhere and not slot.holds_work:
            log.add(Repair.ANSWER_ELSEWHERE, stub.grade_id)


def to_notebook(slots: list[Slot], released: NotebookNode) -> NotebookNode:
    """The repaired cells as a new notebook, in which only text and pictures are the student's."""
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
