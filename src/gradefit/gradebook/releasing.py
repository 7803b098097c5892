"""Releasing assignments: the folder for students, and the rows in the gradebook."""

from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, GradefitError, Refusals
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.registration import register
from gradefit.release.blueprint import Blueprint, make_blueprint
from gradefit.release.handouts import write_handouts
from gradefit.release.leaks import refuse_leaks
from gradefit.release.quoted import refuse_stale_figures
from gradefit.release.writing import write_release


def build(
    course: Course,
    assignments: list[str],
    refusals: Refusals = STOP_AT_ONCE,
    drop_marks: bool = False,
) -> list[tuple[Blueprint, bool]]:
    """Release each assignment that is sound. Returns its blueprint, and whether it changed."""
    sound, built = [], []
    for name in assignments:
        with refusals.apart(name):
            blueprint = make_blueprint(course, name)
            refuse_leaks(course, blueprint)
            refuse_stale_figures(course, blueprint)
            sound.append(blueprint)
    if sound:
        with open_gradebook(course) as gradebook:
            for blueprint in sound:
                with refusals.apart(blueprint.assignment, GradefitError, OSError):
                    register(course, gradebook, blueprint, drop_marks)
                    changed = write_release(course, blueprint)
                    write_handouts(course, blueprint.assignment)
                    built.append((blueprint, changed))
    return built
