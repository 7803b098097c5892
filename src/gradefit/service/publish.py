"""Publishing an assignment, and saying what that means for its students."""

from datetime import UTC, datetime

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.due_dates import in_utc, set_published, time_text
from gradefit.gradebook.result import Status
from gradefit.gradebook.rows import extensions
from gradefit.gradebook.standings import Standings


def publish_assignment(course: Course, assignment: str, is_published: bool) -> None:
    with course.locked(), open_gradebook(course) as gradebook:
        standings = Standings(course, gradebook, assignment)
        rows, now = standings.rows, in_utc(datetime.now(UTC))
        if rows.due is None:
            raise GradefitError(
                f"{assignment} has no due date, so the service does not offer it. "
                f"Set one: gradefit due {assignment} TIME"
            )
        set_published(rows, is_published)
        if not is_published:
            terminal.say(f"{assignment} is open again, and its full feedback is hidden.")
            terminal.warn("Students who have read theirs have seen the graded calls.")
            return
        terminal.say(f"{assignment} is closed, and students see their full feedback.")
        if now < rows.due:
            terminal.warn(
                f"It is not due until {time_text(course, rows.due)}. "
                f"To open it again: gradefit publish {assignment} --undo"
            )
        for student, length in sorted(extensions(rows).items()):
            if now <= rows.due + length:
                who, ends = ", ".join(standings.team(student)), time_text(course, rows.due + length)
                terminal.say(f"It stays open, with no full feedback, until {ends} for {who}.")
        if waiting := sum(result.status is Status.UNMARKED for result in standings.results()):
            terminal.say(f"Totals that are provisional until `gradefit mark` is done: {waiting}.")
