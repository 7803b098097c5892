"""`python -m translating COMMAND CATALOG`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from gradefit.cli.course_template import write_course
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.releasing import build
from gradefit.languages import Language
from translating.catalog import Entry, entries, save
from translating.english import catalog_names
from translating.leftovers import english_in_tests
from translating.listing import fill as fill_in
from translating.listing import listing
from translating.traditional import to_traditional

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _known(name: str) -> str:
    if name not in catalog_names():
        raise typer.BadParameter(f"choose one of {', '.join(catalog_names())}")
    return name


Name = Annotated[str, typer.Argument(metavar="CATALOG", callback=_known)]


@app.command()
def update(name: Name) -> None:
    """Bring a catalog up to date with the English, derive zh-Hant, and list what is left to do."""
    every = entries(name)
    _save_and_report(name, every, [entry for entry in every if entry.problems])


@app.command()
def fill(name: Name, translations: Annotated[Path, typer.Argument(exists=True)]) -> None:
    """Put in a file of `@id translation`, and list those that differ from their English."""
    every = entries(name)
    for short_id in fill_in(every, translations.read_text("utf-8")):
        print(f"Left out @{short_id}, which is no single passage's id. Has its English changed?")
    _save_and_report(name, every, [entry for entry in every if entry.chinese and entry.problems])


@app.command()
def show(name: Name, traditional: bool = False, english: bool = True) -> None:
    """Print a catalog in reading order."""
    every = entries(name)
    for entry in every if traditional else ():
        entry.chinese = to_traditional(entry.chinese, entry.passage.english, name)
    lines = listing(every, every) if english else (entry.chinese for entry in every)
    print("\n".join(line for line in lines if not line.startswith("  !! ")))


@app.command()
def preview(assignment: Name, folder: Path, traditional: bool = False) -> None:
    """Write and build a Chinese course that has only this assignment."""
    try:
        write_course(folder, Language.TRADITIONAL if traditional else Language.SIMPLIFIED)
        for other in set(folder.glob("source/*/")) - {folder / "source" / assignment}:
            shutil.rmtree(other)
        [(blueprint, _)] = build(Course.find(folder), [assignment])
    except GradefitError as error:
        raise SystemExit(str(error)) from None
    for text in english_in_tests(blueprint):
        print(f"Still in English, in {text}")


def _save_and_report(name: str, every: list[Entry], shown: list[Entry]) -> None:
    save(name, every)
    left = sum(bool(entry.problems) for entry in every)
    print(*listing(every, shown), f"{name}: {left} of {len(every)} passages need work.", sep="\n")
    raise typer.Exit(1 if left else 0)


app()
