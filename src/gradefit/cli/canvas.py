"""`gradefit export --canvas`. Imported only when asked for."""

import typer

from gradefit import terminal
from gradefit.cli.feedback import grade_for_early_results
from gradefit.cli.options import class_list, is_confirmed
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.result import number_text
from gradefit.gradebook.standings import load_results
from gradefit.lms.canvas_api.client import CanvasClient
from gradefit.lms.canvas_api.link import CanvasLink
from gradefit.lms.canvas_api.objects import CanvasAssignment, points_possible, supported
from gradefit.lms.canvas_api.posting import Poster, Update
from gradefit.lms.export import automatic_part, scale_factor
from gradefit.pages.feedback import write_batch
from gradefit.status.sent import Route, option_flags, record_sent


def post_grades(
    course: Course,
    assignment: str,
    overwrite: list[str],
    *,
    auto_only: bool,
    early: bool,
    scale: bool | None,
    yes: bool,
) -> None:
    client = CanvasClient(course.settings.canvas_course)
    with course.locked():
        link = CanvasLink.load(course, assignment)
        remotes = {remote.id: remote for remote in client.assignments()}
        if link is None or link.assignment_id not in remotes:
            raise GradefitError(f"First run `gradefit collect {assignment} --canvas`.")
        remote = supported(remotes[link.assignment_id])
        if early:
            grade_for_early_results(course, [assignment])
        results = load_results(course, assignment)
        results = list(map(automatic_part, results)) if auto_only or early else results
        overwrite = list(map(class_list(course).id_of, overwrite))
        factor = scale_factor(results, repr(remote.heading), points_possible(remote), scale)
        batch = write_batch(course, assignment, "*", early)

        poster = Poster(course, assignment, client, remote, link, batch.pages, factor, overwrite)
        terminal.say(f"{assignment}, to {remote.heading!r} at {client.address}:", "bold")
        updates = poster.plan(results)
        _show_plan(updates)
        if poster.canvas_deducts:
            terminal.say("Canvas's own late policy is on, and will apply to these grades.")
        needs_a_look = poster.show_left_out()
        if updates:
            terminal.say(_who_will_see(remote, updates), "bold")
            if not (yes or is_confirmed("Post these to Canvas?")):
                raise GradefitError("Nothing was posted. Answer y, or add --yes.")
            sent = poster.post(updates)
            needs_a_look |= poster.show_left_out()
            terminal.say(f"Posted for {sent} of {len(updates)}.")
        else:
            terminal.say("There is nothing to post.")
        failed = {student for group in poster.failed.values() for student in group}
        settled = [result for result in results if result.student not in failed]
        cautions = record_sent(
            course,
            assignment,
            Route.CANVAS,
            ("export", assignment, "--canvas", *option_flags(scale)),
            results=settled,
            pages={
                r.student.id: batch.stamps.get(r.student.id, "") if r.score is not None else ""
                for r in settled
            },
            left_out={result.student.id for result in settled} - poster.delivered,
        )
        terminal.warn(*cautions)
    if needs_a_look or cautions:
        raise typer.Exit(1)


def _who_will_see(remote: CanvasAssignment, updates: list[Update]) -> str:
    if not remote.post_manually:
        return (
            "Students will see these grades and pages at once. To look first, set the "
            "assignment's posting policy to manual in Canvas."
        )
    hidden = "will not see these grades and pages until you choose Post Grades in Canvas."
    shown = [update.result.student.label for update in updates if update.submission.posted_at]
    if not shown:
        return f"Students {hidden}"
    at_once = f"These will see theirs at once, as their grades are posted: {'; '.join(shown)}."
    return at_once if len(shown) == len(updates) else f"{at_once} The others {hidden}"


def _show_plan(updates: list[Update]) -> None:
    rows = [
        (
            update.result.student.label,
            number_text(update.submission.entered_score, places=2) or "–",
            number_text(update.score, places=2),
            "attach" if update.attaches else "already there",
        )
        for update in updates
    ]
    if rows:
        terminal.table(["Student", "In Canvas", "New grade", "Feedback"], rows)
