"""`gradefit init`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.course_template import write_course


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a new course folder, with all five assignments."""
    write_course(folder)
    notebooks = sorted(folder.glob("release/*/*.ipynb"))
    terminal.table(
        ["Assignment", "Notebook"], [(path.parent.name, path.name) for path in notebooks]
    )
    terminal.say(f"The course is in {folder}. It holds the solutions: give students only release/.")
