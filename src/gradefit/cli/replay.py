"""`gradefit replay`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal


def replay(
    assignment: str,
    student: Annotated[str, typer.Argument(help="The student's id.")],
    to: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a folder in which a student's notebook and failing calls can be run again."""
    from gradefit.course import Course

    course = Course.find()
    name, *_ = course.assignments(assignment)

    from gradefit.replay.folder import write_replay

    with course.locked():
        done = write_replay(course, name, student, to)
    for notebook in done.notebooks:
        terminal.say(f"Notebook: {notebook}")
    terminal.say(f"Failing calls: {done.calls}")
    if done.without_calls:
        names = ", ".join(done.without_calls)
        terminal.say(f"There is no call to replay for {names}. The feedback gives the reason.")
    terminal.say("Running it runs the student's code with your own rights. Read it first.", "bold")
