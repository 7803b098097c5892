"""Which assignment in Canvas is gradefit's, and how their points compare."""

import math

from gradefit.errors import GradefitError
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.lms import canvas, titles
from gradefit.lms.canvas_api.objects import CanvasAssignment
from gradefit.lms.person import Platform, tidy


def choose_assignment(
    remotes: list[CanvasAssignment], assignment: str, log: AttemptLog, chosen: str | None
) -> CanvasAssignment:
    """The one that is chosen, or else was saved, or else is titled like the assignment."""
    headings = [titles.Heading(i, tidy(each.name), str(each.id)) for i, each in enumerate(remotes)]
    wanted = chosen or log.columns.get(Platform.CANVAS)
    if wanted:
        # A whole heading gives a title and an id. Anything else may be either.
        named = [heading for heading in canvas.headings([wanted]) if heading.id]
        plain = titles.Heading(0, tidy(wanted), tidy(wanted))
        found = titles.successors(headings, plain)
        found = found or [each for saved in named for each in titles.successors(headings, saved)]
    else:
        found = titles.resembling(headings, assignment)
    if len(found) != 1:
        listed = ", ".join(repr(remotes[each.index].heading) for each in found or headings)
        raise GradefitError(
            f"No one assignment in Canvas fits {wanted or assignment!r}. "
            f"Choose with --column and a title or a number: {listed or '–'}."
        )
    return supported(remotes[found[0].index])


def supported(remote: CanvasAssignment) -> CanvasAssignment:
    if remote.group_category_id or remote.anonymous_grading or remote.moderated_grading:
        raise GradefitError(
            f"{remote.heading!r} is a group assignment, or is graded anonymously or with a "
            "moderator. gradefit does not support those."
        )
    return remote


def scale_factor(remote: CanvasAssignment, ours: float, scale: bool | None) -> float:
    """What to multiply scores by. Where the maximums differ, the instructor must choose."""
    theirs = remote.points_possible or 0
    if remote.grading_type in ("pass_fail", "not_graded"):
        raise GradefitError(f"{remote.heading!r} takes no points. Change that in Canvas.")
    if scale is False or math.isclose(ours, theirs, abs_tol=0.005):
        return 1
    if scale and ours and theirs:
        return theirs / ours
    raise GradefitError(
        f"The work is out of {ours:g} points here, and {remote.heading!r} out of {theirs:g}. "
        "Add --scale if both are above 0, or --no-scale to post the points as they are."
    )
