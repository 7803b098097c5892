"""Releasing assignments: the folder for students, and the rows in the gradebook."""

from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, GradefitError, Refusals
from gradefit.exercises.rules import refuse_unwatched_names
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.registration import register
from gradefit.release.blueprint import Blueprint, make_blueprint
from gradefit.release.leaks import refuse_leaks
from gradefit.release.quoted import refuse_stale_figures
from gradefit.release.writing import write_handouts, write_release


def build(course: Course, assignments: list[str]) -> list[tuple[Blueprint, bool]]:
    """Release the assignments without running them, and stop at the first that is refused."""
    return release(course, prepare(course, assignments))


def prepare(
    course: Course, assignments: list[str], refusals: Refusals = STOP_AT_ONCE
) -> list[Blueprint]:
    """The blueprint of each assignment that leaks nothing, and whose figures and rules hold."""
    sound = []
    for name in assignments:
        with refusals.apart(name):
            blueprint = make_blueprint(course, name)
            refuse_leaks(course, blueprint)
            refuse_stale_figures(course, blueprint)
            refuse_unwatched_names(name, blueprint.exercises.values())
            sound.append(blueprint)
    return sound


def release(
    course: Course,
    blueprints: list[Blueprint],
    refusals: Refusals = STOP_AT_ONCE,
    drop_marks: bool = False,
) -> list[tuple[Blueprint, bool]]:
    """Register and write each one. Returns its blueprint, and whether its release changed."""
    built = []
    if blueprints:
        with open_gradebook(course) as gradebook:
            for blueprint in blueprints:
                with refusals.apart(blueprint.assignment, GradefitError, OSError):
                    register(course, gradebook, blueprint, drop_marks)
                    changed = write_release(course, blueprint.assignment, blueprint.release_files())
                    write_handouts(course, blueprint.assignment)
                    built.append((blueprint, changed))
    return built
