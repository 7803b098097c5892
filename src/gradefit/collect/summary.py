"""What collecting did, and telling the instructor."""

from collections import defaultdict
from dataclasses import dataclass, field

from gradefit import terminal
from gradefit.collect.placing import Change

_LINES = {
    Change.NEW: "{count} new",
    Change.REPLACED: "{count} replaced by a newer attempt: {students}. "
    "The earlier attempts are in attempts/.",
    Change.DISPLACED: "{count} replaced, though the work there may be newer: {students}. "
    "It is in attempts/, and --student brings it back.",
    Change.RETIMED: "{count} time corrected: {students}.",
    Change.UNCHANGED: "{count} unchanged",
    Change.SUPERSEDED: "{count} left alone, as a newer attempt counts: {students}. "
    "To make this download count, add --force.",
    Change.REPEATED: "{count} left alone, as the download holds their earlier work: {students}. "
    "If it is an old download, all is well. If they handed that work in again, add --force.",
}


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
        students = defaultdict(list)
        for student, change in sorted(self.changes.items()):
            students[change].append(student)
        for change in filter(students.__contains__, Change):
            ids = students[change]
            terminal.say(f"  {_LINES[change].format(count=len(ids), students=', '.join(ids))}")
        if self.missing:
            terminal.say(f"  {len(self.missing)} missing: {'; '.join(self.missing)}")
        for remark in self.remarks:
            terminal.say(remark)
        if self.to_look_at:
            terminal.say("Please look at:", "bold yellow")
        for problem in self.to_look_at:
            terminal.say(f"  {problem}")
