"""Releasing assignments: the folder for students, and the rows in the gradebook."""

from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.registration import register
from gradefit.release.blueprint import Blueprint, make_blueprint
from gradefit.release.leaks import refuse_leaks
from gradefit.release.writing import write_release


def build(course: Course, assignments: list[str]) -> list[tuple[Blueprint, bool]]:
    """Each blueprint, and whether its release changed. Nothing is written until all are sound."""
    blueprints = [make_blueprint(course, assignment) for assignment in assignments]
    for blueprint in blueprints:
        refuse_leaks(course, blueprint)
    with open_gradebook(course) as gradebook:
        register(gradebook, blueprints)
    return [(blueprint, write_release(course, blueprint)) for blueprint in blueprints]
