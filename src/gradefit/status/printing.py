"""A course's status in words, for the terminal and the staff's page."""

import shlex
from collections.abc import Iterator
from typing import NamedTuple

from gradefit import terminal
from gradefit.gradebook.result import Status
from gradefit.status.facts import AssignmentStatus, CourseStatus, Returned
from gradefit.status.sent import Route

_MOST_NAMED = 5
_LABELS = {
    Route.UPLOAD: "Grade upload",
    Route.ZIP: "Feedback zip",
    Route.CANVAS: "Canvas",
    Route.FILE: "Grade file",
}


class Line(NamedTuple):
    label: str
    text: str
    style: str = ""


def show_status(status: CourseStatus) -> None:
    for assignment in status.in_use:
        terminal.say(assignment.name, "bold")
        for label, text, style in status_lines(assignment):
            terminal.say(f"  {label:14}{text}", style)
        terminal.say("")
    if status.not_started:
        terminal.say(f"Nothing is handed in yet for {', '.join(status.not_started)}.")
        if not status.in_use:
            first = shlex.quote(status.not_started[0])
            terminal.say(f"Next, once work is in: gradefit collect {first} DOWNLOAD", "bold")


def status_lines(status: AssignmentStatus) -> Iterator[Line]:
    handed_in, missing = status.handed_in, len(status.missing)
    absent = f"; missing: {_named(status.missing)}" if missing else ""
    yield Line("Handed in", f"{handed_in:,} of {handed_in + missing:,}{absent}")
    graded = {"final": status.counts[Status.GRADED], "provisional": status.counts[Status.UNMARKED]}
    yield Line("Graded", _counted(graded) or "none")
    written, held = status.written_to_mark, status.held
    waiting = {
        "to grade": len(status.to_grade),
        f"written answer{'s' * (written != 1)} to mark": written,
        f"held exercise{'s' * (held != 1)}": held,
        "to look at again": status.changed_under_marks,
        f"regrade request{'s' * (status.regrades != 1)}": status.regrades,
    }
    yield Line("Waiting", _counted(waiting) or "nothing")
    for cause, students in status.attention.items():
        yield Line("Attention", f"{_named(students)}: {cause}", "yellow")
    if status.is_published:
        yield Line("Published", "students see their feedback on `gradefit serve`")
    yield from _returned("Feedback", status.feedback, "not written")
    for route, returned in status.exports.items():
        yield from _returned(_LABELS[route], returned, "not exported")

    steps = [shlex.join(["gradefit", *command]) for command in status.steps]
    if status.attention:
        steps.append("mend what needs attention, and grade again")
    yield Line("Next", steps[0] if steps else "nothing to do", "bold")
    for step in steps[1:]:
        yield Line("Then", step)
    if (upload := status.exports.get(Route.UPLOAD)) and upload.file and upload.is_behind:
        yield Line(
            "Note", "Download the --into file again first: Moodle skips the rows of an old one."
        )


def _returned(label: str, returned: Returned, not_yet: str) -> Iterator[Line]:
    counts = {
        "up to date": len(returned.current),
        f"out of date ({_named(returned.outdated)})": len(returned.outdated),
        not_yet: len(returned.not_yet),
        f"left out ({_named(returned.left_out)})": len(returned.left_out),
        f"left with an old grade ({_named(returned.withdrawn)})": len(returned.withdrawn),
    }
    if text := _counted(counts):
        style = "yellow" if returned.outdated or returned.left_out or returned.withdrawn else ""
        yield Line(label, f"{returned.file}: {text}" if returned.file else text, style)


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)


def _named(students: list[str]) -> str:
    more = len(students) - _MOST_NAMED
    return ", ".join(students[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
