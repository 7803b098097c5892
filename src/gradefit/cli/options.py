"""Arguments that several commands share."""

from typing import Annotated

import typer

from gradefit.languages import Language

AnyAssignment = Annotated[
    str | None, typer.Argument(metavar="[ASSIGNMENT]", help="Default: every assignment.")
]
CourseLanguage = Annotated[Language, typer.Option(help="Of all that students read.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, help="Default: as many as the cores and memory allow."),
]
Students = Annotated[
    str, typer.Option("--student", help="Only this student id, or those matching this pattern.")
]
Unconfined = Annotated[
    bool, typer.Option("--unconfined", help="Let the notebooks' code run with your own rights.")
]
