"""What needs no change to the notebook, since grading copes with it, but is worth a record."""

import re

from gradefit.notebooks.parsing import MOST_CHARACTERS, parse
from gradefit.repair.cells import Role, Slot
from gradefit.repair.log import Log, Repair

_HABITS = {
    Repair.COLAB: re.compile(r"(from|import) +google(\.| +import +)colab\b"),
    Repair.INSTALL: re.compile(
        r"([!%].{0,40}\b)?(pip3?|conda|mamba|apt|apt-get) +(-\S+ +)*install\b"
    ),
}


def note_habits(slots: list[Slot], log: Log) -> None:
    code = [slot for slot in slots if slot.cell.cell_type == "code" and slot.holds_work]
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
