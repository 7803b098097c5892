"""What collecting did, and telling the instructor."""

from dataclasses import dataclass, field
from enum import Enum

from gradefit import terminal


class Change(Enum):
    """What collecting did to one student's work, as the summary says it."""

    NEW = "{count} new"
    REPLACED = (
        "{count} replaced by a newer attempt: {students}. The earlier attempts are in attempts/."
    )
    DISPLACED = (
        "{count} replaced, though the work there may be newer: {students}. "
        "It is in attempts/, and --student brings it back."
    )
    RETIMED = "{count} time corrected: {students}."
    UNCHANGED = "{count} unchanged"
    SUPERSEDED = (
        "{count} left alone, as a newer attempt counts: {students}. "
        "To make this download count, add --force."
    )
    REPEATED = (
        "{count} left alone, as the download holds their earlier work: {students}. "
        "If it is an old download, all is well. If they handed that work in again, add --force."
    )


@dataclass
class Summary:
    heading: str
    changes: dict[str, Change] = field(default_factory=dict)  # by student
    missing: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    to_look_at: list[str] = field(default_factory=list)

    @property
    def needs_a_look(self) -> bool:
        in_doubt = {Change.DISPLACED, Change.REPEATED}.intersection(self.changes.values())
        return bool(self.to_look_at or in_doubt)

    def show(self) -> None:
        terminal.say(self.heading, "bold")
        for change in Change:
            if ids := sorted(student for student, own in self.changes.items() if own is change):
                terminal.say(f"  {change.value.format(count=len(ids), students=', '.join(ids))}")
        if self.missing:
            terminal.say(f"  {len(self.missing)} missing: {'; '.join(self.missing)}")
        for remark in self.remarks:
            terminal.say(remark)
        if self.to_look_at:
            terminal.say("Please look at:", "bold yellow")
        for problem in self.to_look_at:
            terminal.say(f"  {problem}")
