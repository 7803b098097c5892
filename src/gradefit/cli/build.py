"""The commands that make what goes out: `gradefit build` and `gradescope`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.course_template import template_root
from gradefit.cli.options import AnyAssignment, find_course
from gradefit.course import Course
from gradefit.errors import GradefitError, Refusals

if TYPE_CHECKING:
    from gradefit.release.blueprint import Blueprint


def build(
    assignment: AnyAssignment = None,
    drop_marks: Annotated[
        bool,
        typer.Option(
            "--drop-marks", help="Drop cells even if a person marked them, and save a copy."
        ),
    ] = False,
    no_run: Annotated[
        bool,
        typer.Option(
            "--no-run", help="Release without running the solved and untouched notebooks."
        ),
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Build even if no file of the course has changed.")
    ] = False,
) -> None:
    """Make release/ and handouts/ from source/, and register the assignments in the gradebook."""
    from gradefit.release.last_build import LastBuild

    course, assignments = find_course(assignment)
    with course.locked():
        last = LastBuild(course, (assignments, no_run))
        if last.is_current and not force:
            terminal.say(f"Nothing has changed. The handouts in {course.handouts} are up to date.")
            return
        warned_before = terminal.warnings_given
        _build(course, assignments, drop_marks, no_run)
        if terminal.warnings_given == warned_before:  # a warning is repeated until heeded
            last.record()


def _build(course: Course, assignments: list[str], drop_marks: bool, no_run: bool) -> None:
    from gradefit.audit.vetting import vetted
    from gradefit.exercises.loading import misnamed_tests
    from gradefit.gradebook import releasing
    from gradefit.gradebook.registration import point_out_removed

    with Refusals(assignments) as refusals:
        sound = releasing.prepare(course, assignments, refusals)
        if not no_run:
            sound = vetted(course, sound, refusals)
        if built := releasing.release(course, sound, refusals, drop_marks):
            _show(built)
            terminal.say(f"The handouts are in {course.handouts}.")
            point_out_removed(course)
            for name in misnamed_tests(course):
                terminal.warn(
                    f"grader_tests/{name} is not used, because no assignment has that name. "
                    "Rename it, or remove it."
                )


def _show(built: list[tuple["Blueprint", bool]]) -> None:
    from gradefit.notebooks import cells

    rows = []
    for blueprint, changed in built:
        graded = [c for plan in blueprint.notebooks.values() for c in plan.released.cells]
        tested = sum(cells.points(cell) for cell in graded if cells.is_test(cell))
        marked = sum(cells.points(cell) for cell in graded if cells.has_points(cell)) - tested
        notebooks, state = ", ".join(blueprint.notebooks), "written" if changed else "up to date"
        rows.append((blueprint.assignment, notebooks, f"{tested:g}", f"{marked:g}", state))
    terminal.table(["Assignment", "Notebooks", "Automatic", "By a marker", "Release"], rows)
    for blueprint, _ in built:
        if forgeable := blueprint.forgeable_tests():
            terminal.warn(
                f"{blueprint.assignment}: {sum(forgeable.values()):g} points rest on visible tests "
                f"alone, which a student can forge: {', '.join(forgeable)}. Add hidden tests."
            )


def gradescope(
    assignment: str,
    to: Annotated[Path, typer.Option(metavar="FILE", help="The zip to write.")],
    memory_mb: Annotated[
        int, typer.Option(min=768, help="The memory that you give it in Gradescope.")
    ] = 768,
    minutes: Annotated[int, typer.Option(min=1, help="Its time limit in Gradescope.")] = 10,
) -> None:
    """Build an assignment, and write its autograder for Gradescope."""
    from gradefit.gradescope.bundle import write_bundle

    course, [assignment] = find_course(assignment)
    if to.suffix.lower() != ".zip" or to.is_dir():
        raise GradefitError(f"--to takes a zip's name, such as autograder.zip, not {to}.")
    course.check_output(to)
    build(assignment, force=True)  # so that the handouts are of the version that is graded
    with course.locked():
        lock = template_root() / "requirements.lock"
        write_bundle(course, assignment, to, lock, memory_mb, minutes)
    if course.settings.shared_data:
        terminal.warn("The zip lacks shared_data: put what is needed beside the notebook.")
    terminal.say(
        f"Upload {to} as a programming assignment's autograder, worth the automatic points above. "
        "It holds the solutions: never give it to students."
    )
