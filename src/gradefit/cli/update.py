"""`gradefit update`."""

import difflib
import tempfile
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.course_template import write_course
from gradefit.cli.options import is_confirmed
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.languages import Language

if TYPE_CHECKING:
    from gradefit.updating.planning import Plan
    from gradefit.updating.versions import Base


def update(
    assignments: Annotated[
        list[str] | None,
        typer.Argument(metavar="ASSIGNMENT", help="Update these too, though work is in."),
    ] = None,
    leave: Annotated[
        list[str] | None, typer.Option(metavar="ASSIGNMENT", help="Leave this one as it is.")
    ] = None,
    diff: Annotated[bool, typer.Option("--diff", help="Show each line that would change.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Bring this version's notebooks and tests into your course, and keep your edits."""
    from gradefit.updating import applying
    from gradefit.updating.planning import make_plan

    course = Course.find()
    named = [course.assignments(name)[0] for name in assignments or []]
    plan = None
    if course.unfinished_update.exists():
        terminal.say("Finishing the update that was cut short.")
    else:
        left = [course.assignments(name)[0] for name in leave or []]
        terminal.say("Trying the update on a copy of the course…")
        plan = make_plan(course, *_versions(course), named, left)
        _show(course, plan, diff)
        if not plan.changes:
            terminal.say("Nothing was changed." if plan.left else "The course is up to date.")
            raise typer.Exit(bool(plan.unbuildable))
        if not (yes or is_confirmed("Update the course?")):
            raise GradefitError("Nothing was changed. To go ahead unasked, add --yes.")
    with course.locked(is_updating=True):
        if not course.unfinished_update.exists():
            if plan is None:
                raise GradefitError("Another command has finished that update meanwhile.")
            applying.begin(course, plan, named)
        plan, backup = applying.finish(course)
    terminal.say(f"Updated. The files as they were are in {backup}.")
    if has_conflicts := any(change.conflicts for change in plan.changes):
        terminal.say(f"Both sides of each conflict are in {applying.CONFLICTS_FILE} there.")
    terminal.say("Run `gradefit build`, and `gradefit grade` for work that is in.")
    raise typer.Exit(has_conflicts or bool(plan.unbuildable))


def _versions(course: Course) -> tuple["Base", "Base"]:
    """What the course was made from, and what this version makes in the same language."""
    from gradefit.updating.versions import BASE_FILE, Base, guess_base, load

    @cache
    def new_course(language: Language) -> Base:
        with tempfile.TemporaryDirectory() as folder:
            write_course(Path(folder), language)
            return load(Path(folder, BASE_FILE), Base)

    if (course.root / BASE_FILE).exists():
        base = load(course.root / BASE_FILE, Base)
    else:
        base = guess_base(course.root, new_course(course.settings.language))
    return base, new_course(base.language)


def _show(course: Course, plan: "Plan", diff: bool) -> None:
    from gradefit.updating.versions import read_text, readable

    written = [change for change in plan.changes if change.action]
    for change in written if diff else []:
        texts = read_text(course.root / change.path), change.text
        before, after = (readable(change.path, text).splitlines(True) for text in texts)
        terminal.say("".join(difflib.unified_diff(before, after, change.path, change.path)))
    if written:
        terminal.table(["File", "Would be"], [(change.path, change.action) for change in written])
    for conflict in (each for change in plan.changes for each in change.conflicts):
        terminal.warn(f"Conflict, in which yours stays: {conflict.place}")
    for reason in dict.fromkeys(plan.left.values()):
        names = [name for name in plan.left if plan.left[name] == reason]
        verb = "are" if names[1:] else "is"
        terminal.warn(f"{', '.join(names)} {verb} left alone. {reason}")
    for path, users in plan.waiting.items():
        terminal.say(f"{path} is left alone, for the sake of {', '.join(users)}.")
